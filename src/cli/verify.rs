//! `msquare verify`, whose exit code is the grade.

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use super::{
    load,
    outcome::Outcome,
    questions::{self, Questions},
};
use crate::{solver::Verdict, text::counted, wire::verify::VerifyResponse};

const SHORTEST: u8 = 0;
const LONGER: u8 = 3;
const UNSOLVED: u8 = 4;

#[derive(clap::Args)]
#[group(id = "verify")]
pub(super) struct Args {
    /// The move string to grade
    #[arg(long)]
    moves: String,
    #[command(flatten)]
    questions: questions::Args,
    /// Print what POST /verify gives
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Outcome<ExitCode> {
    let puzzle = args.questions.puzzle.read_and_warn()?;
    let mut questions = Questions::new(&args.questions, &puzzle)?;
    let solver = load::build_for_command(puzzle)?;
    let moves = solver
        .puzzle()
        .parse_moves(&args.moves)
        .map_err(|error| format!("--moves: {error}"))?;
    let mut asked = Vec::new();
    while asked.len() < 2
        && let Some(ends) = questions.next(solver.puzzle(), &mut io::sink())?
    {
        // Checked here, so that a fault is given its own line.
        let ends = ends.and_then(|ends| ends.question(solver.puzzle()).map(drop).map(|()| ends));
        asked.push(ends.map_err(|fault| questions.placed(&fault))?);
    }
    let [ends] = &asked[..] else {
        return Err("the input has more than one question, and --moves answers only one".into());
    };

    let verdict = solver.grade(&ends.question(solver.puzzle())?, &moves)?;
    let (code, mut text) = in_words(&verdict, moves.len());
    if args.json {
        text = serde_json::to_string(&VerifyResponse::new(verdict, moves.len()))?;
    }
    match writeln!(io::stdout(), "{text}") {
        // A reader that has gone must not turn a wrong answer into a pass.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(code.into()),
    }
}

fn in_words(verdict: &Verdict, move_count: usize) -> (u8, String) {
    let (
        given,
        Verdict {
            best, remaining, ..
        },
    ) = (counted(move_count, "move"), verdict);
    let (code, mut text) = match verdict {
        Verdict { optimal: true, .. } => (SHORTEST, format!("shortest: solved in {given}")),
        Verdict { solved: true, .. } => (
            LONGER,
            format!(
                "longer: solved in {given}, where the least is {}",
                best.steps
            ),
        ),
        _ => (
            UNSOLVED,
            format!(
                "unsolved: after {given}, the rest takes {} ({})",
                remaining.steps, remaining.moves
            ),
        ),
    };
    if let Some(index) = verdict.first_mistake {
        text += &format!("; move {} is the first mistake", index + 1);
    }
    (code, text)
}
