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
        wire::{Json, Question, whole_number},
    },
    puzzle::BoardInput,
};

const MAX_LIMIT: u64 = 1_000;

/// A question, and how many of its solutions to list. At least one board must be given.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SolutionsRequest<'a> {
    #[serde(borrow)]
    #[schema(value_type = Option<schema::BoardInput>)]
    target: Option<BoardInput<'a>>,
    #[serde(borrow)]
    #[schema(value_type = Option<schema::BoardInput>)]
    start: Option<BoardInput<'a>>,
    /// The most solutions to list.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 1000, default = 1000)]
    limit: Option<serde_json::Number>,
}

/// Shortest move strings, in move order.
#[derive(Serialize, ToSchema)]
pub(super) struct SolutionsResponse {
    /// The number of moves in each.
    steps: usize,
    /// The move strings.
    solutions: Vec<String>,
    /// Whether none was left out.
    complete: bool,
}

/// List the shortest solutions
#[utoipa::path(
    post, path = "/solutions", tag = "questions",
    request_body = SolutionsRequest,
    responses((status = OK, description = "The solutions.", body = SolutionsResponse)),
)]
pub(super) async fn list_solutions(
    State(shared): State<Arc<Shared>>,
    body: Posted,
) -> Result<Json<SolutionsResponse>, Problem> {
    let text = body.text(&shared)?;
    let SolutionsRequest {
        target,
        start,
        limit,
    } = parse(&text, &shared)?;
    let [start, target] =
        Question { target, start }.boards(shared.solver.puzzle(), Source::Body)?;
    let limit = limit.map_or(Ok(MAX_LIMIT), |limit| {
        whole_number(limit.as_f64(), 1..=MAX_LIMIT, Source::Body, "limit")
    })?;
    let found = (shared.solver.solutions(&start, &target, limit as usize))
        .map_err(|error| Problem::from_question(error, Source::Body))?;
    Ok(Json(SolutionsResponse {
        steps: found.steps,
        solutions: found.solutions,
        complete: found.complete,
    }))
}
