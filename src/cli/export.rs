//! `msquare export`.

use std::io::{self, BufWriter, Write};

use super::{load, outcome::Outcome};

pub(super) fn run(puzzle: &load::PuzzleArg) -> Outcome {
    let solver = load::build_for_command(puzzle.read_and_warn()?)?;
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "cantor_rank,board,steps,moves")?;
    for (board, solution) in solver.table() {
        // Move names start with a letter and hold no comma or double quote, so none needs quoting.
        writeln!(
            out,
            "{},{board},{},{}",
            board.rank(),
            solution.steps,
            solution.moves
        )?;
    }
    Ok(out.flush()?)
}
