//! `msquare solve`, in the contest's format.

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    process::ExitCode,
};

use serde_json::json;

use super::{
    Outcome, load,
    questions::{self, Questions},
};
use crate::{
    solver::Budget,
    wire::{problem::Code, solve::explain},
};

const WHICH_WAY: &str =
    "these moves lead from the solved board to the one given; to solve that one, add --unscramble";

#[derive(clap::Args)]
#[group(id = "solve")]
pub(super) struct Args {
    #[command(flatten)]
    questions: questions::Args,
    /// Print -1 and an empty line for an unreachable or faulty board, and go on
    #[arg(long)]
    keep_going: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Outcome<ExitCode> {
    let puzzle = args.questions.puzzle.read_and_warn()?;
    let mut questions = Questions::new(&args.questions, &puzzle)?;
    let solver = load::build_for_command(puzzle)?;
    let (mut out, mut code) = (BufWriter::new(io::stdout().lock()), ExitCode::SUCCESS);
    let (mut says_direction, is_watched) = (io::stderr().is_terminal(), io::stdout().is_terminal());
    let mut may_mislead = args.questions.has_no_direction();

    while let Some(question) = questions.next(&solver, &mut out)? {
        let solution = question.and_then(|question| {
            if says_direction {
                out.flush()
                    .and_then(|()| writeln!(io::stderr(), "{question}:"))
                    .ok();
                // Once is enough where the answers go to a file.
                says_direction = is_watched;
            }
            if may_mislead && question.start.has_letters() {
                load::say(WHICH_WAY);
                may_mislead = false;
            }
            let explained = |error| explain(&solver, &question, error, &mut Budget::unlimited());
            Ok(solver.answer(&question).map_err(explained)?.solution())
        });
        match solution {
            Ok(solution) if args.json => writeln!(out, "{}", serde_json::to_string(&solution)?)?,
            Ok(solution) => writeln!(out, "{}\n{}", solution.steps, solution.moves)?,
            Err(fault) if !args.keep_going => return Err(questions.placed(&fault).into()),
            Err(fault) => {
                if fault.code != Code::Unreachable {
                    load::say(questions.placed(&fault));
                    code = ExitCode::FAILURE;
                }
                let error = json!({"error": {"code": fault.code, "detail": fault.detail}});
                match args.json {
                    true => writeln!(out, "{error}")?,
                    false => writeln!(out, "-1\n")?,
                }
            }
        }
    }
    out.flush()?;
    Ok(code)
}
