//! `msquare scramble`.

use std::io::{self, BufWriter, Write};

use clap::{builder::RangedU64ValueParser, value_parser};

use super::{
    Outcome, load,
    on_demand::OnDemand,
    questions::{Rotate, flag},
};
use crate::wire::{
    problem::Problem,
    scramble::{DrawRequest, Drawn, MAX_SEED, random_seed},
};

#[derive(clap::Args)]
#[group(id = "scramble")]
pub(super) struct Args {
    /// The exact distance [default: any]
    #[arg(long)]
    steps: Option<usize>,
    /// How many different boards to draw
    #[arg(long, default_value_t = 1, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    count: usize,
    /// The same seed draws the same boards [default: random, and named on standard error]
    #[arg(long, value_parser = value_parser!(u64).range(..=MAX_SEED))]
    seed: Option<u64>,
    /// Draw targets for this start [default: the sorted board, on a puzzle without goals]
    #[arg(long, value_name = "BOARD")]
    start: Option<String>,
    /// Draw starts for this target, which may be a pattern
    #[arg(long, value_name = "BOARD", conflicts_with = "start")]
    target: Option<String>,
    /// Draw starts by their distance to the nearest goal [default: on a puzzle with goals]
    #[arg(long, conflicts_with_all = ["start", "target"])]
    to_goal: bool,
    #[command(flatten)]
    rotate: Rotate,
    /// Print one JSON object a line, and not CSV
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: load::PuzzleArg,
}

pub(super) fn run(args: &Args) -> Outcome {
    let puzzle = args.puzzle.read_and_warn()?;
    let request = DrawRequest {
        steps: args.steps,
        count: args.count,
        seed: args.seed.unwrap_or_else(random_seed),
        start: flag(&puzzle, &args.start, "start")?,
        target: flag(&puzzle, &args.target, "target")?,
        to_goal: args.to_goal.then_some(true),
        rotate: args.rotate.wish(),
    };
    let draw = request.draw(&puzzle).map_err(with_flag)?;
    let mut solver = OnDemand::new(&puzzle);
    let results = solver.draw(draw)?.map_err(with_flag)?;
    if args.seed.is_none() {
        load::say(format!("--seed {} draws these again", draw.seed));
    }

    let mut out = BufWriter::new(io::stdout().lock());
    for (row, drawn) in results.enumerate() {
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&drawn)?)?;
            continue;
        }
        let Drawn {
            start,
            target,
            steps,
            moves,
            pattern,
        } = drawn;
        if row == 0 {
            let last = pattern.map_or("", |_| ",pattern");
            writeln!(out, "start,target,steps,moves{last}")?;
        }
        let last = pattern.map_or(String::new(), |pattern| format!(",{pattern}"));
        let target = target.map_or(String::new(), |target| target.to_string());
        writeln!(out, "{start},{target},{steps},{moves}{last}")?;
    }
    Ok(out.flush()?)
}

/// The fault, behind the flag that it is about. A draw to the goals needs none.
fn with_flag(fault: Problem) -> String {
    match fault.pointer.as_deref().map(|pointer| &pointer[1..]) {
        None | Some("to_goal") => fault.to_string(),
        Some(field) => format!("--{field}: {fault}"),
    }
}
