//! Why no moves answer a question.

use super::{budget::Budget, error::QuestionError, solved::Solver};
use crate::puzzle::{End, Misfits, Question, Target};

pub(crate) struct Cause {
    pub(crate) message: String,
    pub(crate) misfits: Option<(End, Misfits)>,
}

impl Solver {
    /// The cause in words, for a question that is [unreachable](QuestionError::Unreachable):
    /// another hold, the cells of pieces that do not exist, or a twist or a swap.
    pub fn why_unreachable(&self, question: &Question) -> String {
        let cause = self.cause(question, &mut Budget::unlimited());
        cause.map_or_else(|error| error.to_string(), |cause| cause.message)
    }

    pub(crate) fn cause(
        &self,
        question: &Question,
        budget: &mut Budget,
    ) -> Result<Cause, QuestionError> {
        let from = if question.is_start_given {
            "the start"
        } else {
            "the solved board"
        };
        let to = match question.target {
            Target::Given(_) => "the target",
            Target::Goals(_) => "a solved board",
        };
        let none = format!("no moves lead from {from} to {to}");
        self.check_size(question.start.tiles())?;
        let may_turn = !question.in_any_hold && self.puzzle.holds.len() > 1;
        if may_turn && self.answer_within(&question.in_any_hold(), budget).is_ok() {
            let message = format!(
                "{none} as it is held, but some do in another hold: set `rotate` to accept any"
            );
            return Ok(Cause {
                message,
                misfits: None,
            });
        }
        // This fails too if the budget ran out just now.
        budget.spend(self.puzzle.misfit_steps())?;
        let misfits = self.puzzle.blame(question);
        let message = match &misfits {
            None => format!("{none}: check for swapped or turned pieces"),
            Some((_, misfits)) if misfits.is_empty() => {
                format!(
                    "{none}: every piece is there, so only a twist or a swap of pieces is wrong"
                )
            }
            Some((end, misfits)) => format!("{none}: in the {}, {misfits}", end.name()),
        };
        Ok(Cause { message, misfits })
    }
}
