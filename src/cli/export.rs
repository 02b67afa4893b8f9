//! `msquare export`.

use std::io::{self, BufWriter, Write};

use super::{Outcome, load};
use crate::solver::Solver;

/// 21! does not fit in 64 bits.
const MOST_RANKED_CELLS: usize = 20;

#[derive(clap::Args)]
#[group(id = "export")]
pub(super) struct Args {
    /// Solve from each board to the sorted one or the goals, and not from the sorted one to each
    #[arg(long)]
    unscramble: bool,
    #[command(flatten)]
    puzzle: load::PuzzleArg,
}

pub(super) fn run(args: &Args) -> Outcome {
    let solver = load::build_for_command(args.puzzle.read_and_warn()?)?;
    let mut out = BufWriter::new(io::stdout().lock());
    // A move's name starts with a letter or a digit and has no comma or double quote, so it is no
    // formula and needs no quoting.
    if solver.puzzle().has_tree() {
        write_boards(&solver, args.unscramble, &mut out)?;
    } else {
        writeln!(out, "pattern,steps,moves")?;
        for (pattern, solution) in solver.positions_in_order() {
            writeln!(out, "{pattern},{},{}", solution.steps, solution.moves)?;
        }
    }
    Ok(out.flush()?)
}

fn write_boards(solver: &Solver, unscramble: bool, out: &mut impl Write) -> Outcome {
    writeln!(out, "cantor_rank,board,steps,moves")?;
    for (board, mut solution) in solver.table() {
        if unscramble {
            let question = solver.puzzle().question(Some(&board.into()), None)?;
            solution = solver.answer(&question)?.solution();
        }
        if solver.puzzle().cells() <= MOST_RANKED_CELLS {
            write!(out, "{}", board.rank())?;
        }
        writeln!(out, ",{board},{},{}", solution.steps, solution.moves)?;
    }
    Ok(())
}
