//! `msquare verify`, whose exit code is the grade.

use std::{
    fmt::Write as _,
    io::{self, ErrorKind, Write},
    path::PathBuf,
    process::ExitCode,
};

use super::{
    Outcome,
    answers::Format,
    grade::Grade,
    judge::{Judge, Ties},
    on_demand::OnDemand,
    questions::{self, Questions},
};
use crate::{puzzle::Puzzle, wire::play::VerifyResponse};

#[derive(clap::Args)]
#[group(id = "verify")]
#[command(group(clap::ArgGroup::new("to_grade").required(true)))]
pub(super) struct Args {
    /// The move string to grade
    #[arg(long, group = "to_grade")]
    moves: Option<String>,
    /// Grade this file's answers, one for each question
    #[arg(long, value_name = "FILE", group = "to_grade", conflicts_with = "json")]
    answers: Option<PathBuf>,
    /// What each answer in the file has
    #[arg(long, value_enum, default_value_t, conflicts_with = "moves")]
    format: Format,
    /// Which shortest solutions in the file pass [default: first, or any on a puzzle with goals]
    #[arg(long, conflicts_with = "moves")]
    ties: Option<Ties>,
    #[command(flatten)]
    questions: questions::Args,
    /// Print what POST /verify gives
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Outcome<ExitCode> {
    let puzzle = args.questions.puzzle.read_and_warn()?;
    let questions = Questions::new(&args.questions, &puzzle)?;
    let mut report = String::new();
    let code = match &args.answers {
        Some(path) => {
            let usual = if puzzle.has_goals() {
                Ties::Any
            } else {
                Ties::First
            };
            let (format, ties) = (args.format, args.ties.unwrap_or(usual));
            Judge { format, ties }.grade_file(path, &puzzle, questions, &mut report)
        }
        None => grade_moves(args, &puzzle, questions, &mut report),
    };
    match io::stdout().write_all(report.as_bytes()) {
        // A reader that has gone must not turn a wrong answer into a pass.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(code?.into()),
    }
}

fn grade_moves(
    args: &Args,
    puzzle: &Puzzle,
    mut questions: Questions,
    report: &mut String,
) -> Outcome<u8> {
    let moves = puzzle.parse_moves(args.moves.as_deref().unwrap_or_default());
    let moves = moves.map_err(|error| format!("--moves: {error}"))?;
    let mut asked = Vec::new();
    while asked.len() < 2
        && let Some(question) = questions.next(&mut io::sink())?
    {
        asked.push(question.map_err(|fault| questions.placed(&fault))?);
    }
    let [question] = &asked[..] else {
        return Err("--moves answers one question, but the input has more: use --answers".into());
    };

    let verdict = OnDemand::new(puzzle).grade(question, &moves)?;
    let grade = Grade::of(&verdict);
    match args.json {
        true => *report = serde_json::to_string(&VerifyResponse::from(verdict))? + "\n",
        false => writeln!(report, "{grade}")?,
    }
    Ok(grade.code)
}
