//! Playing moves.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    fields::{Board, BoardInput, MovesInput, PatternText},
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

/// Where the moves end. A start that is a pattern gives `pattern` too, and is numbered for `board`:
/// each cell that names no number gets the lowest one left.
#[derive(Serialize, ToSchema)]
pub(crate) struct ApplyResponse {
    board: Board,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = PatternText, required = false)]
    pattern: Option<PatternText>,
    /// With `trace`: the start, and the board after each move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    boards: Option<Vec<Board>>,
    /// With `trace`, the same for a start that is a pattern.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    patterns: Option<Vec<PatternText>>,
}

impl ApplyRequest {
    pub(crate) fn answer(
        self,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Result<ApplyResponse, Problem> {
        let puzzle = solver.puzzle();
        let start = match &self.start {
            Some(start) => start.read(puzzle, "start")?,
            None => puzzle.sorted().into(),
        };
        let moves = self.moves.read(puzzle, budget)?;
        // Played on the sorted board, they show where each of the start's tiles goes.
        let played = solver.trace(&puzzle.sorted(), &moves)?;
        let (numbered, pattern) = (start.numbered(), start.unless_board());
        let board = |played| Board(numbered.then(played));
        let as_pattern = |played| pattern.map(|pattern| PatternText(pattern.then(played)));
        let traced = Some(&played).filter(|_| self.trace == Some(true));
        Ok(ApplyResponse {
            board: board(&played[moves.len()]),
            pattern: as_pattern(&played[moves.len()]),
            boards: traced.map(|played| played.iter().map(board).collect()),
            patterns: traced.and_then(|played| played.iter().map(as_pattern).collect()),
        })
    }
}
