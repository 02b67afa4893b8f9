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
        wire::{Json, MovesInput, Question},
    },
    puzzle::{Board, BoardInput},
    solver::Solution,
};

/// A question, and moves to grade as its answer. At least one board must be given.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct VerifyRequest<'a> {
    #[schema(value_type = schema::MovesInput)]
    moves: MovesInput,
    #[serde(borrow)]
    #[schema(value_type = Option<schema::BoardInput>)]
    target: Option<BoardInput<'a>>,
    #[serde(borrow)]
    #[schema(value_type = Option<schema::BoardInput>)]
    start: Option<BoardInput<'a>>,
}

/// The grade, and what to do next. `board` is where the moves end, `remaining` solves it to the
/// target, and `best` solves the start to the target.
#[derive(Serialize, ToSchema)]
pub(super) struct VerifyResponse {
    /// Whether the moves end at the target.
    solved: bool,
    /// Whether they are one of the shortest solutions.
    optimal: bool,
    /// How many moves were given.
    move_count: usize,
    /// The 0-based index of the first move that did not bring the target one step closer.
    #[schema(required)]
    first_mistake: Option<usize>,
    #[schema(value_type = schema::Board)]
    board: Board,
    /// The name of the first move of `remaining`.
    #[schema(required)]
    next_move: Option<String>,
    #[schema(value_type = schema::Solution)]
    remaining: Solution,
    #[schema(value_type = schema::Solution)]
    best: Solution,
}

/// Grade a move string
#[utoipa::path(
    post, path = "/verify", tag = "questions",
    request_body = VerifyRequest,
    responses((status = OK, description = "The grade and a hint.", body = VerifyResponse)),
)]
pub(super) async fn verify_moves(
    State(shared): State<Arc<Shared>>,
    body: Posted,
) -> Result<Json<VerifyResponse>, Problem> {
    let (text, puzzle) = (body.text(&shared)?, shared.solver.puzzle());
    let VerifyRequest {
        moves,
        target,
        start,
    } = parse(&text, &shared)?;
    let [start, target] = Question { target, start }.boards(puzzle, Source::Body)?;
    let moves = moves.read(puzzle)?;
    let verdict = (shared.solver.verify(&start, &target, &moves))
        .map_err(|error| Problem::from_question(error, Source::Body))?;
    Ok(Json(VerifyResponse {
        solved: verdict.solved,
        optimal: verdict.optimal,
        move_count: moves.len(),
        first_mistake: verdict.first_mistake,
        board: verdict.board,
        next_move: verdict.next_move,
        remaining: verdict.remaining,
        best: verdict.best,
    }))
}
