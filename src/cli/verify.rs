//! `msquare verify`, whose exit code is the grade.

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use super::{
    Outcome, load,
    questions::{self, Questions},
};
use crate::{
    solver::{Budget, Solution, Verdict},
    text::counted,
    wire::{play::VerifyResponse, solve::work_out},
};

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
    let moves = puzzle.parse_moves(&args.moves);
    let moves = moves.map_err(|error| format!("--moves: {error}"))?;
    let mut asked = Vec::new();
    while asked.len() < 2
        && let Some(question) = questions.next(&mut io::sink())?
    {
        asked.push(question.map_err(|fault| questions.placed(&fault))?);
    }
    let [question] = &asked[..] else {
        return Err("the input has more than one question, and --moves answers only one".into());
    };

    let (solver, mut budget) = (
        load::build_for_command(puzzle.clone())?,
        Budget::unlimited(),
    );
    let best = work_out(&solver, question, &mut budget)?;
    let verdict = best.grade(&solver, question, &moves, &mut budget)?;
    let (code, mut text) = in_words(&verdict);
    if args.json {
        text = serde_json::to_string(&VerifyResponse::from(verdict))?;
    }
    match writeln!(io::stdout(), "{text}") {
        // A reader that has gone must not turn a wrong answer into a pass.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(code.into()),
    }
}

fn in_words(verdict: &Verdict) -> (u8, String) {
    let (given, least) = (counted(verdict.move_count, "move"), verdict.best.steps);
    let Solution { steps, moves } = &verdict.remaining;
    let (code, mut text) = if verdict.optimal {
        (SHORTEST, format!("shortest: solved in {given}"))
    } else if verdict.solved && verdict.move_count < least {
        (
            LONGER,
            format!("turned: solved in {given} and a rotation, where it takes {least} as held"),
        )
    } else if verdict.solved {
        (
            LONGER,
            format!("longer: solved in {given}, where the least is {least}"),
        )
    } else {
        (
            UNSOLVED,
            format!("unsolved: after {given}, the rest takes {steps} ({moves})"),
        )
    };
    if let Some(index) = verdict.first_mistake {
        text += &format!("; move {} is the first mistake", index + 1);
    }
    (code, text)
}
