//! A question, and its first shortest solution.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    fields::{BoardInput, BoardText},
    problem::Problem,
};
use crate::{
    puzzle::{Board, Puzzle},
    solver::{self, Budget, Solver},
};

/// From where to where. Each board defaults to the sorted one, and at least one must be given.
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
    pub(super) fn boards(&self, puzzle: &Puzzle) -> Result<[Board; 2], Problem> {
        if self.start.is_none() && self.target.is_none() {
            let detail = "give a target to reach, a start to unscramble, or both";
            return Err(Problem::invalid(detail).at("target"));
        }
        Ok([
            BoardInput::read(self.start.as_ref(), puzzle, "start")?,
            BoardInput::read(self.target.as_ref(), puzzle, "target")?,
        ])
    }

    pub(crate) fn answer(&self, solver: &Solver, _: &mut Budget) -> Result<Solution, Problem> {
        let [start, target] = self.boards(solver.puzzle())?;
        Ok(solver.solve(&start, &target)?.into())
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
