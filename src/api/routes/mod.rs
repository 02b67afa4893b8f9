//! One file a route. One registration makes both the route and its OpenAPI entry.

mod apply;
mod batch;
mod probes;
mod puzzle;
mod scramble;
mod solutions;
mod solve;
mod verify;

use std::sync::Arc;

pub(super) use batch::BatchLimits;
pub(super) use solve::solve;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Shared, metrics, openapi};

pub(super) fn documented() -> OpenApiRouter<Arc<Shared>> {
    OpenApiRouter::new()
        .routes(routes!(solve::solve, solve::solve_by_query))
        .routes(routes!(batch::solve_batch))
        .routes(routes!(solutions::list_solutions))
        .routes(routes!(apply::apply_moves))
        .routes(routes!(verify::verify_moves))
        .routes(routes!(scramble::scramble))
        .routes(routes!(puzzle::describe_puzzle))
        .routes(routes!(probes::health))
        .routes(routes!(probes::readiness))
        .routes(routes!(metrics::metrics))
        .routes(routes!(openapi::openapi_json))
        .routes(routes!(openapi::openapi_yaml))
}
