//! The loaded puzzle.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    puzzle::{Board, Pattern},
    solver::Solver,
};

/// The puzzle that this server has loaded.
#[derive(Serialize, ToSchema)]
pub(crate) struct PuzzleResponse {
    /// The puzzle's name.
    name: String,
    /// Text for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    description: Option<String>,
    /// The sorted board as seen, row by row, which shows the cell order. 0 is a place with no cell.
    #[schema(value_type = Vec<Vec<u32>>)]
    layout: Vec<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Pattern, required = false)]
    colors: Option<Pattern>,
    /// The patterns that count as solved. If absent, that is `colors`, the sorted board in letters.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    goals: Option<Vec<Pattern>>,
    /// The moves, in tie-break order.
    moves: Vec<MoveResult>,
    /// The number of boards that moves can make of the sorted board.
    board_count: usize,
    /// The most steps that any question needs.
    diameter: usize,
    /// The number of boards at each distance from the sorted board, from 0 up.
    depth_counts: Vec<usize>,
}

/// A move. `result` is the board that it makes of the sorted board.
#[derive(Serialize, ToSchema)]
#[schema(as = Move)]
struct MoveResult {
    /// The move's name.
    name: String,
    result: Board,
}

impl From<&Solver> for PuzzleResponse {
    fn from(solver: &Solver) -> Self {
        let puzzle = solver.puzzle();
        let moves = puzzle.moves().iter().map(|known| MoveResult {
            name: known.name().to_owned(),
            result: known.result(),
        });
        Self {
            name: puzzle.name().to_owned(),
            layout: puzzle.layout().map(<[u8]>::to_vec).collect(),
            description: puzzle.description().map(str::to_owned),
            colors: puzzle.colors(),
            goals: puzzle.goals().map(<[_]>::to_vec),
            moves: moves.collect(),
            board_count: solver.board_count(),
            diameter: solver.diameter(),
            depth_counts: solver.depth_counts(),
        }
    }
}
