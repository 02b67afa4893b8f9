//! `msquare solve`, in a judge's format or as JSON.

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    process::ExitCode,
};

use serde_json::json;

use super::{
    Outcome,
    answers::Format,
    load,
    on_demand::OnDemand,
    questions::{self, Questions},
};
use crate::wire::problem::Code;

#[derive(clap::Args)]
#[group(id = "solve")]
pub(super) struct Args {
    #[command(flatten)]
    questions: questions::Args,
    /// What each answer has
    #[arg(long, value_enum, default_value_t, conflicts_with = "json")]
    format: Format,
    /// Print -1 or "unsolvable" for an unreachable or faulty board, and go on
    #[arg(long)]
    keep_going: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Outcome<ExitCode> {
    let puzzle = args.questions.puzzle.read_and_warn()?;
    let mut questions = Questions::new(&args.questions, &puzzle)?;
    let mut solver = OnDemand::new(&puzzle);
    let (mut out, mut code) = (BufWriter::new(io::stdout().lock()), ExitCode::SUCCESS);
    let (mut says_direction, is_watched) = (io::stderr().is_terminal(), io::stdout().is_terminal());

    while let Some(question) = questions.next(&mut out)? {
        let solution = match question {
            Ok(question) => {
                let answer = solver.answer(&question)?;
                if says_direction {
                    out.flush()
                        .and_then(|()| writeln!(io::stderr(), "{question}:"))
                        .ok();
                    // Once is enough where the answers go to a file.
                    says_direction = is_watched;
                }
                answer.map(|answer| answer.solution())
            }
            Err(fault) => Err(fault),
        };
        match solution {
            Ok(solution) if args.json => writeln!(out, "{}", serde_json::to_string(&solution)?)?,
            Ok(solution) => args.format.write(&mut out, Some(&solution))?,
            Err(fault) if !args.keep_going => return Err(questions.placed(&fault).into()),
            Err(fault) => {
                if fault.code != Code::Unreachable {
                    load::say(questions.placed(&fault));
                    code = ExitCode::FAILURE;
                }
                let error = json!({"error": {"code": fault.code, "detail": fault.detail}});
                match args.json {
                    true => writeln!(out, "{error}")?,
                    false => args.format.write(&mut out, None)?,
                }
            }
        }
    }
    out.flush()?;
    Ok(code)
}
