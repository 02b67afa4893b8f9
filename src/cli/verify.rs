//! `msquare verify`, whose exit code is the grade.

use std::{
    fmt::Write as _,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use super::{
    Outcome,
    answers::{Answers, Claim},
    load,
    questions::{self, Questions},
};
use crate::{
    puzzle::{Puzzle, Question, QuestionError},
    solver::{Budget, Solution, Solver, Verdict},
    text::{counted, excerpt},
    wire::{
        play::VerifyResponse,
        problem::{Code, Problem},
        solve::work_out,
    },
};

const SHORTEST: u8 = 0;
const LONGER: u8 = 3;
const WRONG: u8 = 4;

#[derive(clap::Args)]
#[group(id = "verify")]
#[command(group(clap::ArgGroup::new("to_grade").required(true)))]
pub(super) struct Args {
    /// The move string to grade
    #[arg(long, group = "to_grade")]
    moves: Option<String>,
    /// Grade this file's answers, one for each question, in the form that solve prints
    #[arg(long, value_name = "FILE", group = "to_grade", conflicts_with = "json")]
    answers: Option<PathBuf>,
    #[command(flatten)]
    questions: questions::Args,
    /// Print what POST /verify gives
    #[arg(long)]
    json: bool,
}

/// An exit code, with its word and its reason.
struct Grade(u8, &'static str, String);

pub(super) fn run(args: &Args) -> Outcome<ExitCode> {
    let puzzle = args.questions.puzzle.read_and_warn()?;
    let questions = Questions::new(&args.questions, &puzzle)?;
    let mut report = String::new();
    let code = match &args.answers {
        Some(path) => grade_file(path, &puzzle, questions, &mut report),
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

    let (solver, budget) = (
        &mut Solver::without_tables(puzzle.clone()),
        &mut Budget::unlimited(),
    );
    load::build_for_question(solver, question)?;
    let verdict = work_out(solver, question, budget)?.grade(solver, question, &moves, budget)?;
    let Grade(code, word, reason) = in_words(&verdict);
    match args.json {
        true => *report = serde_json::to_string(&VerifyResponse::from(verdict))? + "\n",
        false => writeln!(report, "{word}: {reason}")?,
    }
    Ok(code)
}

/// The worst grade. An error is the judge's fault, and never comes from what the file holds.
fn grade_file(
    path: &Path,
    puzzle: &Puzzle,
    mut questions: Questions,
    report: &mut String,
) -> Outcome<u8> {
    let unreadable = |error| format!("--answers {path:?}: {error}");
    let mut answers = Answers::open(path, puzzle).map_err(unreadable)?;
    let solver = &mut Solver::without_tables(puzzle.clone());
    let (mut worst, mut number) = (SHORTEST, 0);
    while let Some(question) = questions.next(&mut io::sink())? {
        let question = question.map_err(|fault| questions.placed(&fault))?;
        load::build_for_question(solver, &question)?;
        let grade = grade_claim(solver, &question, answers.next().map_err(unreadable)?);
        let Grade(code, word, reason) = grade.map_err(|fault| questions.placed(&fault))?;
        (worst, number) = (worst.max(code), number + 1);
        let word = if code == WRONG { "wrong" } else { word };
        writeln!(report, "{number}: {word}: {reason}")?;
    }
    if let Some(extra) = answers.ahead {
        let (line, text) = (extra.number, excerpt(&extra.text.unwrap_or_default()));
        writeln!(report, "wrong: line {line}: {text} is one answer too many")?;
        worst = WRONG;
    }
    Ok(worst)
}

fn grade_claim(solver: &Solver, question: &Question, claim: Claim) -> Result<Grade, Problem> {
    let budget = &mut Budget::unlimited();
    let best = match work_out(solver, question, budget) {
        Err(fault) if fault.code == Code::Unreachable => None,
        best => Some(best?),
    };
    let reason = match (claim, best) {
        (Claim::Unreadable(reason), _) => reason,
        (Claim::NoSolution, None) => {
            return Ok(Grade(SHORTEST, "right", "there is no solution".into()));
        }
        (Claim::Moves(_), None) => "there is no solution, so the answer is -1".into(),
        (Claim::NoSolution, Some(best)) => {
            format!(
                "-1, but it can be solved in {}",
                counted(best.steps(), "move")
            )
        }
        (Claim::Moves(moves), Some(best)) => match best.grade(solver, question, &moves, budget) {
            Ok(verdict) => return Ok(in_words(&verdict)),
            Err(error @ QuestionError::OffTheBoard { .. }) => error.to_string(),
            // No way on was found from where the moves end, so that is not the target.
            Err(_) => "the moves do not reach the target".into(),
        },
    };
    Ok(Grade(WRONG, "wrong", reason))
}

fn in_words(verdict: &Verdict) -> Grade {
    let (given, least) = (counted(verdict.move_count, "move"), verdict.best.steps);
    let Solution { steps, moves } = &verdict.remaining;
    let mistake = verdict.first_mistake.map_or(String::new(), |index| {
        format!("; move {} is the first mistake", index + 1)
    });
    if verdict.optimal {
        Grade(SHORTEST, "shortest", format!("solved in {given}"))
    } else if verdict.solved && verdict.move_count < least {
        let reason =
            format!("solved in {given} by turning the whole puzzle, and takes {least} without");
        Grade(LONGER, "turned", reason + &mistake)
    } else if verdict.solved {
        let reason = format!("solved in {given}, where the least is {least}");
        Grade(LONGER, "longer", reason + &mistake)
    } else {
        let reason = format!("after {given}, it takes {steps} more to solve ({moves})");
        Grade(WRONG, "unsolved", reason + &mistake)
    }
}
