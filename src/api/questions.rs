//! The routes that ask the solver.

use std::sync::Arc;

use axum::{extract::State, response::Response};
use serde::Deserialize;
use utoipa::IntoParams;

use super::{
    extract::{JsonBody, Query},
    lane::Lane,
    openapi::QuestionErrors,
    response::{Caching, JSON, NO_CACHE, NO_STORE, Reply, respond_no_cache, to_json},
};
use crate::{
    solver::Solution,
    wire::{
        batch::{self, BatchRequest, BatchResponse},
        play::{ApplyRequest, ApplyResponse, VerifyRequest, VerifyResponse},
        problem::Problem,
        puzzle::PuzzleResponse,
        scramble::{ScrambleParameters, ScrambleResponse},
        solve::{SolutionsRequest, SolutionsResponse, SolveParameters, SolveRequest},
    },
};

/// Solve a board
///
/// Gives the shortest move string from `start` to `target`; among the shortest, the first in move
/// order.
#[utoipa::path(
    post, path = "/solve", tag = "questions",
    request_body = SolveRequest,
    responses((status = OK, description = "The solution.", body = Solution), QuestionErrors),
)]
pub(super) async fn solve(State(lane): State<Arc<Lane>>, body: JsonBody) -> Result<Reply, Problem> {
    // The body has arrived. The lane runs this job at once, or on a worker if it proves costly.
    let reply = lane.answer(body.ticket, move |solver, budget| {
        let request: SolveRequest = body.parse(budget)?;
        // This checks the boards, ranks the question and looks its solution up.
        request.answer(solver, budget)
    });
    reply.await.inspect(|_| lane.boards_solved.inc())
}

/// Solve a board, by its query
///
/// The same answer as `POST /solve`.
#[utoipa::path(
    get, path = "/solve", tag = "questions",
    params(SolveParameters),
    responses((status = OK, description = "The solution.", body = Solution), QuestionErrors),
)]
pub(super) async fn solve_by_query(
    State(lane): State<Arc<Lane>>,
    Query(parameters, ticket): Query<SolveParameters>,
) -> Result<(Caching, Reply), Problem> {
    let request = parameters.request().map_err(Problem::in_query)?;
    let reply = lane.answer(ticket, move |solver, budget| request.answer(solver, budget));
    let reply = reply.await.map_err(Problem::in_query)?;
    lane.boards_solved.inc();
    Ok((NO_CACHE, reply))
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
    State(lane): State<Arc<Lane>>,
    body: JsonBody,
) -> Result<Reply, Problem> {
    let answered = lane.run(body.ticket, move |solver, budget, output| {
        let solved = batch::answer(body.text(budget)?, solver, budget, output);
        solved.map_err(|problem| body.advise::<BatchRequest>(problem))
    });
    let (reply, solved) = answered.await?;
    lane.boards_solved.inc_by(solved as u64);
    Ok(reply)
}

/// List the shortest solutions
#[utoipa::path(
    post, path = "/solutions", tag = "questions",
    request_body = SolutionsRequest,
    responses((status = OK, description = "The solutions.", body = SolutionsResponse), QuestionErrors),
)]
pub(super) async fn list_solutions(
    State(lane): State<Arc<Lane>>,
    body: JsonBody,
) -> Result<Reply, Problem> {
    lane.answer(body.ticket, move |solver, budget| {
        let request: SolutionsRequest = body.parse(budget)?;
        request.answer(solver, budget)
    })
    .await
}

/// Play moves
#[utoipa::path(
    post, path = "/apply", tag = "questions",
    request_body = ApplyRequest,
    responses((status = OK, description = "Where they end.", body = ApplyResponse), QuestionErrors),
)]
pub(super) async fn apply_moves(
    State(lane): State<Arc<Lane>>,
    body: JsonBody,
) -> Result<Reply, Problem> {
    lane.answer(body.ticket, move |solver, budget| {
        let request: ApplyRequest = body.parse(budget)?;
        request.answer(solver, budget)
    })
    .await
}

/// Grade a move string
#[utoipa::path(
    post, path = "/verify", tag = "questions",
    request_body = VerifyRequest,
    responses((status = OK, description = "A grade and a hint.", body = VerifyResponse), QuestionErrors),
)]
pub(super) async fn verify_moves(
    State(lane): State<Arc<Lane>>,
    body: JsonBody,
) -> Result<Reply, Problem> {
    lane.answer(body.ticket, move |solver, budget| {
        let request: VerifyRequest = body.parse(budget)?;
        request.answer(solver, budget)
    })
    .await
}

/// Draw random boards
///
/// Draws different boards, uniformly. It draws the target or, given `target` or `to_goal`, the
/// start. For the same kind of draw, one seed gives the same boards on every replica and in every
/// release, and a smaller `count` gives a prefix of a larger one.
#[utoipa::path(
    get, path = "/scramble", tag = "questions",
    params(ScrambleParameters),
    responses((status = OK, description = "The boards.", body = ScrambleResponse), QuestionErrors),
)]
pub(super) async fn scramble(
    State(lane): State<Arc<Lane>>,
    Query(parameters, ticket): Query<ScrambleParameters>,
) -> Result<(Caching, Reply), Problem> {
    let caching = parameters.seed.as_ref().map_or(NO_STORE, |_| NO_CACHE);
    let drawn = lane.answer(ticket, move |solver, budget| {
        parameters.answer(solver, budget)
    });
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
    State(lane): State<Arc<Lane>>,
    _: Query<NoParameters>,
) -> Response {
    let write = || to_json(&PuzzleResponse::from(&*lane.solver)).into();
    respond_no_cache(JSON, lane.puzzle_json.get_or_init(write).clone())
}
