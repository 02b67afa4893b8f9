use std::sync::Arc;

use axum::extract::State;

use crate::{
    api::{
        Shared,
        extract::{Posted, Query, parse},
        openapi::schema,
        problem::{Problem, Source},
        wire::{CACHE_FOR_AN_HOUR, CacheControl, Json, Question},
    },
    solver::Solution,
};

/// Solve a board
///
/// Gives the shortest move string from `start` to `target`; among the shortest, the first in move
/// order.
#[utoipa::path(
    post, path = "/solve", tag = "questions",
    request_body = Question,
    responses((status = OK, description = "The solution.", body = schema::Solution)),
)]
pub(in crate::api) async fn solve(
    State(shared): State<Arc<Shared>>,
    body: Posted,
) -> Result<Json<Solution>, Problem> {
    answer(
        &parse(&body.text(&shared)?, &shared)?,
        Source::Body,
        &shared,
    )
}

/// Solve a board, cacheably
///
/// The same answer as `POST /solve`, which may be cached for an hour. Give at least one board.
#[utoipa::path(
    get, path = "/solve", tag = "questions",
    params(
        ("target" = Option<String>, Query, description = "The board to reach; sorted if absent."),
        ("start" = Option<String>, Query, description = "The board to start from; sorted if absent."),
    ),
    responses((status = OK, description = "The solution.", body = schema::Solution)),
)]
pub(super) async fn solve_by_query(
    State(shared): State<Arc<Shared>>,
    query: Query,
) -> Result<(CacheControl, Json<Solution>), Problem> {
    let [target, start] = query.take(["target", "start"])?;
    let question = Question {
        target: target.as_deref().map(Into::into),
        start: start.as_deref().map(Into::into),
    };
    Ok((
        CACHE_FOR_AN_HOUR,
        answer(&question, Source::Query, &shared)?,
    ))
}

fn answer(question: &Question, source: Source, shared: &Shared) -> Result<Json<Solution>, Problem> {
    let solution = question.solve(&shared.solver, source)?;
    shared.metrics.boards_solved.inc();
    Ok(Json(solution))
}
