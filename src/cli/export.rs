//! `msquare export`.

use std::io::{self, IsTerminal, Write};

use rayon::prelude::*;

use super::{Outcome, load};
use crate::{
    puzzle::Pattern,
    solver::{Budget, Solution, Solver},
    wire::solve::work_out,
};

/// 21! does not fit in 64 bits.
const MOST_RANKED_CELLS: usize = 20;
/// Rows are made in batches of about this size, each of which threads share in so many parts.
const BATCH_BYTES: usize = 512 << 10;
const PARTS: usize = 32;
/// With fewer rows, an export is over before anyone could read a progress bar.
const MANY_ROWS: usize = 1_000_000;

#[derive(clap::Args)]
#[group(id = "export")]
pub(super) struct Args {
    /// Solve from each board, and not to it [default: on a puzzle with goals]
    #[arg(long)]
    unscramble: bool,
    #[command(flatten)]
    puzzle: load::PuzzleArg,
}

pub(super) fn run(args: &Args) -> Outcome {
    let solver = load::build_for_command(args.puzzle.read_and_warn()?)?;
    let (puzzle, count, mut out) = (solver.puzzle(), solver.board_count(), io::stdout());
    match puzzle.has_tree() || puzzle.colors().is_none() {
        true => writeln!(out, "cantor_rank,board,steps,moves")?,
        false => writeln!(out, "pattern,steps,moves")?,
    }
    let are_starts = args.unscramble || puzzle.has_goals();
    let is_watched = count >= MANY_ROWS && !out.is_terminal();
    let bar = load::progress_bar(is_watched, count, "rows written")?;
    let part =
        BATCH_BYTES.div_ceil(PARTS * (size_of::<Pattern>() + solver.longest_solution_bytes()));
    let (mut boards, mut made, mut rows) = (solver.boards(), Vec::<Vec<u8>>::new(), 0);
    loop {
        let batch = Vec::from_iter(boards.by_ref().take(PARTS * part));
        let parts = batch
            .par_chunks(part)
            .map(|boards| csv_rows(&solver, boards, are_starts));
        // One batch is written while the next is made, so a slow reader loses no time.
        let write = || made.iter().try_for_each(|text| out.write_all(text));
        let (written, next) = rayon::join(write, || parts.collect::<Outcome<_>>());
        written?;
        if batch.is_empty() {
            return Ok(out.flush()?);
        }
        // It first shows once a batch has been taken, and `head` has gone by then.
        if rows > 0 {
            bar.set_position(rows as u64);
        }
        (made, rows) = (next?, rows + batch.len());
    }
}

/// A move's name starts with a letter or a digit and has no comma or double quote, so it is no
/// formula and needs no quoting.
fn csv_rows(solver: &Solver, boards: &[Pattern], are_starts: bool) -> Outcome<Vec<u8>> {
    let (puzzle, mut text) = (solver.puzzle(), Vec::new());
    for pattern in boards {
        let question = match are_starts {
            true => puzzle.question(Some(pattern), None)?,
            false => puzzle.question(None, Some(pattern))?.as_held(),
        };
        let answer = work_out(solver, &question, &mut Budget::unlimited())?;
        let Solution { steps, moves } = answer.solution();
        match pattern.as_board() {
            Some(board) if puzzle.cells() > MOST_RANKED_CELLS => write!(text, ",{board}")?,
            Some(board) => write!(text, "{},{board}", board.rank())?,
            None => write!(text, "{pattern}")?,
        }
        writeln!(text, ",{steps},{moves}")?;
    }
    Ok(text)
}
