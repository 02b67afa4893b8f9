//! `msquare export`.

use std::io::{self, BufWriter, Write};

use super::{Outcome, load};
use crate::{
    puzzle::{Board, Pattern},
    solver::{Budget, Solution, Solver},
    wire::solve::work_out,
};

const BOARD_COLUMNS: &str = "cantor_rank,board,steps,moves";
/// 21! does not fit in 64 bits.
const MOST_RANKED_CELLS: usize = 20;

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
    let mut out = BufWriter::new(io::stdout().lock());
    // A move's name starts with a letter or a digit and has no comma or double quote, so it is no
    // formula and needs no quoting.
    let puzzle = solver.puzzle();
    if puzzle.has_tree() {
        writeln!(out, "{BOARD_COLUMNS}")?;
        for (board, mut solution) in solver.table() {
            if args.unscramble || puzzle.has_goals() {
                solution = unscrambled(&solver, board.into())?;
            }
            write_board(board, &solution, &mut out)?;
        }
    } else {
        let in_letters = puzzle.colors().is_some();
        writeln!(
            out,
            "{}",
            if in_letters {
                "pattern,steps,moves"
            } else {
                BOARD_COLUMNS
            }
        )?;
        for (position, solution) in solver.positions() {
            match position.as_board() {
                Some(board) => write_board(board, &solution, &mut out)?,
                None => writeln!(out, "{position},{},{}", solution.steps, solution.moves)?,
            }
        }
    }
    Ok(out.flush()?)
}

fn unscrambled(solver: &Solver, start: Pattern) -> Outcome<Solution> {
    let question = solver.puzzle().question(Some(&start), None)?;
    Ok(work_out(solver, &question, &mut Budget::unlimited())?.solution())
}

fn write_board(board: Board, solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    if board.tiles().len() <= MOST_RANKED_CELLS {
        write!(out, "{}", board.rank())?;
    }
    writeln!(out, ",{board},{},{}", solution.steps, solution.moves)
}
