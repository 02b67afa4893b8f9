use std::sync::Arc;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    api::{
        Shared,
        extract::{Posted, parse},
        openapi::schema,
        problem::{Problem, Source},
        wire::{Json, MovesInput, board_or_sorted},
    },
    puzzle::{Board, BoardInput},
};

/// Moves to play, from `start` or from the sorted board.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ApplyRequest<'a> {
    #[schema(value_type = schema::MovesInput)]
    moves: MovesInput,
    #[serde(borrow)]
    #[schema(value_type = Option<schema::BoardInput>)]
    start: Option<BoardInput<'a>>,
    /// Whether to list every board on the way.
    #[schema(default = false)]
    trace: Option<bool>,
}

/// Where the moves end.
#[derive(Serialize, ToSchema)]
pub(super) struct ApplyResponse {
    #[schema(value_type = schema::Board)]
    board: Board,
    /// With `trace`: the start, and the board after each move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Vec<schema::Board>, required = false)]
    boards: Option<Vec<Board>>,
}

/// Play moves
#[utoipa::path(
    post, path = "/apply", tag = "questions",
    request_body = ApplyRequest,
    responses((status = OK, description = "The board after the moves.", body = ApplyResponse)),
)]
pub(super) async fn apply_moves(
    State(shared): State<Arc<Shared>>,
    body: Posted,
) -> Result<Json<ApplyResponse>, Problem> {
    let (text, puzzle) = (body.text(&shared)?, shared.solver.puzzle());
    let request: ApplyRequest = parse(&text, &shared)?;
    let start = board_or_sorted(request.start.as_ref(), puzzle, Source::Body, "start")?;
    let moves = request.moves.read(puzzle)?;
    let boards = (shared.solver.trace(&start, &moves))
        .map_err(|error| Problem::from_question(error, Source::Body))?;
    Ok(Json(ApplyResponse {
        board: boards[moves.len()],
        boards: (request.trace == Some(true)).then_some(boards),
    }))
}
