use std::sync::Arc;

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    api::{Shared, extract::Query, openapi::schema, problem::Problem, wire::Json},
    puzzle::Board,
};

/// The puzzle that this server has loaded.
#[derive(Serialize, ToSchema)]
pub(super) struct PuzzleResponse {
    /// The puzzle's name.
    name: String,
    /// The sorted board as seen, row by row, which shows the cell order.
    #[schema(value_type = Vec<Vec<u32>>)]
    layout: Vec<Vec<u8>>,
    /// The moves, in tie-break order.
    moves: Vec<Move>,
    /// The number of boards that moves can make of the sorted board.
    board_count: usize,
    /// The most steps that any question needs.
    diameter: usize,
    /// The number of boards at each distance from the sorted board, from 0 up.
    depth_counts: Vec<usize>,
}

/// A move. `result` is the board that it makes of the sorted board.
#[derive(Serialize, ToSchema)]
struct Move {
    /// The move's name.
    name: String,
    #[schema(value_type = schema::Board)]
    result: Board,
}

/// Describe the puzzle
#[utoipa::path(
    get, path = "/puzzle", tag = "questions",
    responses((status = OK, description = "The puzzle.", body = PuzzleResponse)),
)]
pub(super) async fn describe_puzzle(
    State(shared): State<Arc<Shared>>,
    query: Query,
) -> Result<Json<PuzzleResponse>, Problem> {
    query.take([])?;
    let (solver, puzzle) = (&shared.solver, shared.solver.puzzle());
    let moves = puzzle.moves().iter().map(|known| Move {
        name: known.name().to_owned(),
        result: known.result(),
    });
    Ok(Json(PuzzleResponse {
        name: puzzle.name().to_owned(),
        layout: puzzle.layout().map(<[u8]>::to_vec).collect(),
        moves: moves.collect(),
        board_count: solver.board_count(),
        diameter: solver.diameter(),
        depth_counts: solver.depth_counts(),
    }))
}
