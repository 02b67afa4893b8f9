//! A question, and its first shortest solution.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    fields::{BoardInput, BoardText},
    problem::{Code, Problem},
};
use crate::{
    puzzle::{self, Puzzle},
    solver::{self, Budget, Solver},
};

/// From where to where. At least one board must be given. The other is then the sorted board or,
/// in letters, the puzzle's `colors` as the start and its nearest goal as the target.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Question {
    /// The board to reach.
    pub(crate) target: Option<BoardInput>,
    /// The board to start from.
    pub(crate) start: Option<BoardInput>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct QuestionParameters {
    /// The board to reach; sorted if absent.
    target: Option<BoardText>,
    /// The board to start from; sorted if absent.
    start: Option<BoardText>,
}

/// The shortest move string; among the shortest, the first in move order.
#[derive(Serialize, ToSchema)]
pub(crate) struct Solution {
    /// The number of moves.
    pub(crate) steps: usize,
    /// Names are joined if all of the puzzle's are one character long, and otherwise have single
    /// spaces between them.
    pub(crate) moves: String,
}

impl Question {
    /// Reads the boards, and lends them to `solve` as a question.
    #[inline(always)]
    pub(super) fn ask<T>(
        &self,
        puzzle: &Puzzle,
        solve: impl FnOnce(&puzzle::Question) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        if self.start.is_none() && self.target.is_none() {
            let detail = "give a target to reach, a start to unscramble, or both";
            return Err(Problem::invalid(detail).at("target"));
        }
        // Matches, because an `Option<Pattern>` is copied whole even when it is `None`.
        let start = match &self.start {
            Some(input) => Some(&input.read(puzzle, "start")?),
            None => None,
        };
        let target = match &self.target {
            Some(input) => Some(&input.read(puzzle, "target")?),
            None => None,
        };
        let field = if target.is_some() { "target" } else { "start" };
        let question = puzzle.question(start, target);
        solve(&question.map_err(|error| Problem::new(Code::InvalidBoard, error).at(field))?)
    }

    #[inline]
    pub(crate) fn answer(&self, solver: &Solver, budget: &mut Budget) -> Result<Solution, Problem> {
        self.ask(solver.puzzle(), |question| {
            let answer = solver.answer_within(question, budget)?;
            budget.spend(answer.steps())?;
            Ok(answer.solution().into())
        })
    }
}

impl From<QuestionParameters> for Question {
    fn from(parameters: QuestionParameters) -> Self {
        Self {
            target: parameters.target.as_ref().map(Into::into),
            start: parameters.start.as_ref().map(Into::into),
        }
    }
}

impl From<solver::Solution> for Solution {
    fn from(solver::Solution { steps, moves }: solver::Solution) -> Self {
        Self { steps, moves }
    }
}
