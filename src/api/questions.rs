//! The routes that ask the solver.

use std::sync::Arc;

use axum::{
    extract::State,
    http::{HeaderName, header::CACHE_CONTROL},
    response::Response,
};
use serde::Deserialize;
use utoipa::IntoParams;

use super::{
    engine::Engine,
    extract::{Posted, Query},
    openapi::QuestionErrors,
    response::{JSON, Json, respond, to_json},
};
use crate::{
    solver::{Budget, Solution},
    wire::{
        batch::{BatchRequest, BatchResponse},
        play::{ApplyRequest, ApplyResponse, VerifyRequest, VerifyResponse},
        problem::Problem,
        puzzle::PuzzleResponse,
        scramble::{ScrambleParameters, ScrambleResponse},
        solve::{SolutionsRequest, SolutionsResponse, SolveParameters, SolveRequest},
    },
};

const FOR_AN_HOUR: Caching = [(CACHE_CONTROL, "public, max-age=3600")];
const NO_STORE: Caching = [(CACHE_CONTROL, "no-store")];

type Caching = [(HeaderName, &'static str); 1];

/// Solve a board
///
/// Gives the shortest move string from `start` to `target`; among the shortest, the first in move
/// order.
#[utoipa::path(
    post, path = "/solve", tag = "questions",
    request_body = SolveRequest,
    responses((status = OK, description = "The solution.", body = Solution), QuestionErrors),
)]
pub(super) async fn solve(
    State(engine): State<Arc<Engine>>,
    body: Posted<SolveRequest>,
) -> Result<Json<Solution>, Problem> {
    engine
        .answer(move |engine, budget| counted(&body.read(engine, budget)?, engine, budget))
        .await
}

/// Solve a board, cacheably
///
/// The same answer as `POST /solve`, which may be cached for an hour.
#[utoipa::path(
    get, path = "/solve", tag = "questions",
    params(SolveParameters),
    responses((status = OK, description = "The solution.", body = Solution), QuestionErrors),
)]
pub(super) async fn solve_by_query(
    State(engine): State<Arc<Engine>>,
    Query(parameters): Query<SolveParameters>,
) -> Result<(Caching, Json<Solution>), Problem> {
    let request = parameters.request().map_err(Problem::in_query)?;
    let solution = engine.answer(move |engine, budget| counted(&request, engine, budget));
    Ok((FOR_AN_HOUR, solution.await.map_err(Problem::in_query)?))
}

fn counted(
    request: &SolveRequest,
    engine: &Engine,
    budget: &mut Budget,
) -> Result<Solution, Problem> {
    let solution = request.answer(&engine.solver, budget)?;
    engine.boards_solved.inc();
    Ok(solution)
}

/// Solve many boards
///
/// A question that has no answer gets an error in its place, and the others are answered. A fault
/// in the body's shape, or too much work in all, fails the whole call.
#[utoipa::path(
    post, path = "/solve/batch", tag = "questions",
    request_body = BatchRequest,
    responses((status = OK, description = "A result for each.", body = BatchResponse), QuestionErrors),
)]
pub(super) async fn solve_batch(
    State(engine): State<Arc<Engine>>,
    body: Posted<BatchRequest>,
) -> Result<Json<BatchResponse>, Problem> {
    let job = move |engine: &Engine, budget: &mut Budget| {
        let response = body.read(engine, budget)?.answer(&engine.solver, budget)?;
        engine.boards_solved.inc_by(response.solved() as u64);
        Ok(response)
    };
    engine.answer(job).await
}

/// List the shortest solutions
#[utoipa::path(
    post, path = "/solutions", tag = "questions",
    request_body = SolutionsRequest,
    responses((status = OK, description = "The solutions.", body = SolutionsResponse), QuestionErrors),
)]
pub(super) async fn list_solutions(
    State(engine): State<Arc<Engine>>,
    body: Posted<SolutionsRequest>,
) -> Result<Json<SolutionsResponse>, Problem> {
    engine
        .answer(move |engine, budget| body.read(engine, budget)?.answer(&engine.solver, budget))
        .await
}

/// Play moves
#[utoipa::path(
    post, path = "/apply", tag = "questions",
    request_body = ApplyRequest,
    responses((status = OK, description = "Where they end.", body = ApplyResponse), QuestionErrors),
)]
pub(super) async fn apply_moves(
    State(engine): State<Arc<Engine>>,
    body: Posted<ApplyRequest>,
) -> Result<Json<ApplyResponse>, Problem> {
    engine
        .answer(move |engine, budget| body.read(engine, budget)?.answer(&engine.solver, budget))
        .await
}

/// Grade a move string
#[utoipa::path(
    post, path = "/verify", tag = "questions",
    request_body = VerifyRequest,
    responses((status = OK, description = "A grade and a hint.", body = VerifyResponse), QuestionErrors),
)]
pub(super) async fn verify_moves(
    State(engine): State<Arc<Engine>>,
    body: Posted<VerifyRequest>,
) -> Result<Json<VerifyResponse>, Problem> {
    engine
        .answer(move |engine, budget| body.read(engine, budget)?.answer(&engine.solver, budget))
        .await
}

/// Draw random boards
///
/// Draws different boards, uniformly. It draws the target or, given `target` or `to_goal`, the
/// start. One seed gives the same boards on every replica and in every release, and a smaller
/// `count` gives a prefix of a larger one.
#[utoipa::path(
    get, path = "/scramble", tag = "questions",
    params(ScrambleParameters),
    responses((status = OK, description = "The boards.", body = ScrambleResponse), QuestionErrors),
)]
pub(super) async fn scramble(
    State(engine): State<Arc<Engine>>,
    Query(parameters): Query<ScrambleParameters>,
) -> Result<(Caching, Json<ScrambleResponse>), Problem> {
    let caching = parameters.seed.as_ref().map_or(NO_STORE, |_| FOR_AN_HOUR);
    let drawn = engine.answer(move |engine, budget| parameters.answer(&engine.solver, budget));
    Ok((caching, drawn.await.map_err(Problem::in_query)?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
pub(super) struct NoParameters {}

/// Describe the puzzle
#[utoipa::path(
    get, path = "/puzzle", tag = "questions",
    responses((status = OK, description = "The puzzle.", body = PuzzleResponse), QuestionErrors),
)]
pub(super) async fn describe_puzzle(
    State(engine): State<Arc<Engine>>,
    _: Query<NoParameters>,
) -> Response {
    let write = || to_json(&PuzzleResponse::from(&*engine.solver)).into();
    respond(JSON, engine.puzzle_json.get_or_init(write).clone())
}
