//! `msquare scramble`.

use std::io::{self, BufWriter, Write};

use clap::{builder::RangedU64ValueParser, value_parser};

use super::{load, outcome::Outcome, questions::flag};
use crate::{
    solver::Budget,
    wire::scramble::{Draw, MAX_SEED, random_seed},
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
            format!("--{field}: {fault}")
        })?;
    if args.seed.is_none() {
        writeln!(
            io::stderr(),
            "msquare: --seed {} draws these again",
            draw.seed
        )?;
    }

    let mut out = BufWriter::new(io::stdout().lock());
    for (row, drawn) in results.enumerate() {
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&drawn)?)?;
            continue;
        }
        let pattern = drawn.pattern.map(|pattern| format!(",{}", pattern.0));
        if row == 0 {
            writeln!(
                out,
                "start,target,steps,moves{}",
                pattern.as_ref().map_or("", |_| ",pattern")
            )?;
        }
        let (start, target, pattern) = (drawn.start.0, drawn.target.0, pattern.unwrap_or_default());
        writeln!(
            out,
            "{start},{target},{},{}{pattern}",
            drawn.steps, drawn.moves
        )?;
    }
    Ok(out.flush()?)
}
