//! Playing moves.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    fields::{Board, BoardInput, MovesInput},
    problem::Problem,
};
use crate::solver::{Budget, Solver};

/// Moves to play, from `start` or from the sorted board.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ApplyRequest {
    moves: MovesInput,
    start: Option<BoardInput>,
    /// Whether to list every board on the way; false if absent.
    trace: Option<bool>,
}

/// Where the moves end.
#[derive(Serialize, ToSchema)]
pub(crate) struct ApplyResponse {
    board: Board,
    /// With `trace`: the start, and the board after each move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    boards: Option<Vec<Board>>,
}

impl ApplyRequest {
    pub(crate) fn answer(
        self,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Result<ApplyResponse, Problem> {
        let start = BoardInput::read(self.start.as_ref(), solver.puzzle(), "start")?;
        let moves = self.moves.read(solver.puzzle(), budget)?;
        let boards = solver.trace(&start, &moves)?;
        Ok(ApplyResponse {
            board: Board(boards[moves.len()]),
            boards: (self.trace == Some(true)).then(|| boards.into_iter().map(Board).collect()),
        })
    }
}
