//! `msquare solve`, in the contest's format.

use std::io::{self, BufWriter, Write};

use super::{Outcome, load};
use crate::{
    puzzle::{Board, Puzzle},
    solver::Solver,
};

const MAX_INPUT_BYTES: usize = 256 << 20;

#[derive(clap::Args)]
#[group(id = "solve")]
pub(super) struct Args {
    /// The target, such as 2 6 8 4 5 7 3 1; without it, each line of standard input
    board: Vec<String>,
    /// Start from this board, not from the sorted one
    #[arg(long, value_name = "BOARD")]
    start: Option<String>,
    /// Reach this board, so that the other boards are starts
    #[arg(long, value_name = "BOARD")]
    target: Option<String>,
    /// Lines of standard input alternate start and target
    #[arg(long, conflicts_with_all = ["board", "start", "target"])]
    pairs: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: load::PuzzleArg,
}

pub(super) fn run(args: &Args) -> Outcome {
    let puzzle = args.puzzle.read()?;
    let flag = |text: &Option<String>, name: &str| {
        let board = text.as_ref().map(|text| puzzle.parse_board(text));
        board
            .transpose()
            .map_err(|error| format!("{name}: {error}"))
    };
    let (start, target) = (
        flag(&args.start, "--start")?,
        flag(&args.target, "--target")?,
    );
    let sorted = puzzle.sorted();
    let question_about = |board| match target {
        Some(target) => [board, target],
        None => [start.unwrap_or(sorted), board],
    };
    let single = match (start, target, args.board.as_slice()) {
        (Some(start), Some(target), []) => Some([start, target]),
        (Some(_), Some(_), _) => {
            return Err("--start and --target leave no room for a third board".into());
        }
        (_, _, []) => None,
        // A line break keeps "2 6 8 4" "1 3 7 5" as the two groups that they are.
        (_, _, words) => Some(question_about(puzzle.parse_board(&words.join("\n"))?)),
    };

    let mut out = BufWriter::new(io::stdout().lock());
    let mut answer = |solver: &Solver, [start, target]: [Board; 2], place: &dyn Fn() -> String| {
        let solution = solver
            .solve(&start, &target)
            .map_err(|error| format!("{}{error}", place()))?;
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&solution)?)?;
        } else {
            writeln!(out, "{}\n{}", solution.steps, solution.moves)?;
        }
        Outcome::Ok(())
    };
    if let Some(question) = single {
        answer(&load::build_for_command(puzzle)?, question, &String::new)?;
        return Ok(out.flush()?);
    }

    let input = load::read_text(io::stdin().lock(), MAX_INPUT_BYTES)?;
    if input.trim().is_empty() {
        return Err(
            "line 1: no board: give one as arguments, or one a line on standard input".into(),
        );
    }
    let solver = load::build_for_command(puzzle)?;
    let mut boards = boards(&input, solver.puzzle());
    while let Some(first) = boards.next() {
        let (line, board) = first?;
        let (line, question) = if args.pairs {
            let unpaired = || format!("line {line}: this start has no target after it");
            let (line, target) = boards.next().ok_or_else(unpaired)??;
            (line, [board, target])
        } else {
            (line, question_about(board))
        };
        answer(&solver, question, &|| format!("line {line}: "))?;
    }
    Ok(out.flush()?)
}

/// The board on each line that is not blank, with its line number.
fn boards(input: &str, puzzle: &Puzzle) -> impl Iterator<Item = Result<(usize, Board), String>> {
    let lines = input.lines().flat_map(|line| line.split('\r'));
    let filled = (1..).zip(lines).filter(|(_, text)| !text.trim().is_empty());
    filled.map(|(line, text)| match puzzle.parse_board(text) {
        Ok(board) => Ok((line, board)),
        Err(error) => Err(format!("line {line}: {error}")),
    })
}
