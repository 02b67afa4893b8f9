//! `msquare scramble`.

use std::io::{self, BufWriter, Write};

use clap::{builder::RangedU64ValueParser, value_parser};

use super::{Outcome, load, questions::flag};
use crate::{
    solver::Budget,
    wire::scramble::{Draw, Drawn, MAX_SEED, random_seed},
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
    /// Draw targets for this start [default: the sorted board]
    #[arg(long, value_name = "BOARD")]
    start: Option<String>,
    /// Draw starts for this target, which may be a pattern
    #[arg(long, value_name = "BOARD", conflicts_with = "start")]
    target: Option<String>,
    /// Draw starts by their distance to the nearest goal [default: on a puzzle with no tree]
    #[arg(long, conflicts_with_all = ["start", "target"])]
    to_goal: bool,
    /// Print one JSON object a line, and not CSV
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: load::PuzzleArg,
}

pub(super) fn run(args: &Args) -> Outcome {
    let puzzle = args.puzzle.read_and_warn()?;
    let draw = Draw {
        steps: args.steps,
        count: args.count,
        seed: args.seed.unwrap_or_else(random_seed),
        start: flag(&puzzle, &args.start, "start")?,
        target: flag(&puzzle, &args.target, "target")?,
        to_goal: args.to_goal.then_some(true),
    };
    let solver = load::build_for_command(puzzle)?;
    let results = draw
        .results(&solver, &mut Budget::unlimited())
        .map_err(|fault| {
            let field = fault
                .pointer
                .as_deref()
                .unwrap_or_default()
                .trim_start_matches('/');
            format!("--{}: {fault}", field.replace('_', "-"))
        })?;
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
        writeln!(out, "{start},{target},{steps},{moves}{last}")?;
    }
    Ok(out.flush()?)
}
