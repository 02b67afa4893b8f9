//! Grading a file of answers, as a contest's judge does. The report goes to the contestant, so it
//! spells out no moves.

use std::{fmt::Write as _, io, path::Path};

use super::{
    Outcome,
    answers::{Answers, Claim, Format},
    grade::{Grade, SHORTEST, WRONG, with_mistake},
    on_demand::OnDemand,
    questions::Questions,
};
use crate::{
    puzzle::{Move, Puzzle, Question},
    solver::Answer,
    text::counted,
    wire::problem::Code,
};

/// Which of several shortest solutions pass.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Ties {
    First,
    Any,
}

pub(super) struct Judge {
    pub(super) format: Format,
    pub(super) ties: Ties,
}

impl Judge {
    /// The worst grade. An error is the judge's fault, and never comes from what the file holds.
    pub(super) fn grade_file(
        &self,
        path: &Path,
        puzzle: &Puzzle,
        mut questions: Questions,
        report: &mut String,
    ) -> Outcome<u8> {
        let unreadable = |error| format!("--answers {path:?}: {error}");
        let mut answers = Answers::open(path, puzzle, self.format).map_err(unreadable)?;
        if self.format == Format::Moves {
            answers.expect(questions.count()).map_err(unreadable)?;
        }
        let mut solver = OnDemand::new(puzzle);
        let (mut worst, mut number) = (SHORTEST, 0);
        while let Some(question) = questions.next(&mut io::sink())? {
            let question = question.map_err(|fault| questions.placed(&fault))?;
            // This is the only search, so none can give up on account of what the file holds.
            let best = match solver.answer(&question)? {
                Err(fault) if fault.code == Code::Unreachable => None,
                best => Some(best.map_err(|fault| questions.placed(&fault))?),
            };
            let is_solved = best.as_ref().is_some_and(|best| best.steps() == 0);
            let claim = answers.next(is_solved).map_err(unreadable)?;
            let grade = claim.and_then(|claim| self.grade(&question, best, claim));
            let grade = grade.unwrap_or_else(|reason| Grade::new(WRONG, "wrong", reason));
            (worst, number) = (worst.max(grade.code), number + 1);
            writeln!(report, "{number}: {grade}")?;
        }
        if let Some(fault) = answers.surplus() {
            writeln!(report, "wrong: {fault}")?;
            worst = WRONG;
        }
        Ok(worst)
    }

    /// The error is the reason why `claim` is wrong.
    fn grade(
        &self,
        question: &Question,
        best: Option<Answer>,
        claim: Claim,
    ) -> Result<Grade, String> {
        let none = self.format.no_solution();
        let Some(best) = best else {
            // The goal is shown, so that a judge sees a forgotten --target.
            let reason = format!("there is no solution {question}");
            return match claim {
                Claim::NoSolution => Ok(Grade::new(SHORTEST, "right", reason)),
                _ => Err(format!("{reason}, so the answer is {none}")),
            };
        };
        let least = best.steps();
        match claim {
            Claim::Moves(moves) => self.grade_moves(question, best, &moves),
            Claim::Count(count) if count == least => Ok(Grade::shortest(count)),
            // Here the least count is the whole answer, so it is not told.
            Claim::Count(count) => Err(format!(
                "{count} is not the least number of moves {question}"
            )),
            Claim::NoSolution if self.format == Format::Count => {
                Err(format!("{none}, but it can be solved"))
            }
            Claim::NoSolution => Err(format!(
                "{none}, but it can be solved in {}",
                counted(least, "move")
            )),
        }
    }

    fn grade_moves(
        &self,
        question: &Question,
        best: Answer,
        moves: &[&Move],
    ) -> Result<Grade, String> {
        let (count, least) = (moves.len(), best.steps());
        let left = question.after(moves).map_err(|error| error.to_string())?;
        if !left.is_solved() {
            let given = counted(count, "move");
            let reason = format!("after {given}, the question {question} is not solved");
            Err(with_mistake(reason, best.first_mistake(moves)))
        } else if count > least {
            Ok(Grade::longer(count, least, best.first_mistake(moves)))
        } else if self.ties == Ties::First && !best.is_first(moves) {
            Ok(Grade::tied(count))
        } else {
            Ok(Grade::shortest(count))
        }
    }
}
