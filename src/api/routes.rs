//! The table of routes. One registration makes both a route and its OpenAPI entry.

use std::sync::Arc;

use axum::Router;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    engine::Engine,
    openapi::{self, Description},
    operations, questions,
    settings::Settings,
};
use crate::solver::Solver;

pub(crate) fn router<S>(solver: Arc<Solver>, settings: &Settings) -> Router<S>
where
    S: Clone + Send + Sync + 'static,
{
    let questions = OpenApiRouter::new()
        .routes(routes!(questions::solve, questions::solve_by_query))
        .routes(routes!(questions::solve_batch))
        .routes(routes!(questions::list_solutions))
        .routes(routes!(questions::apply_moves))
        .routes(routes!(questions::verify_moves))
        .routes(routes!(questions::scramble))
        .routes(routes!(questions::describe_puzzle))
        .with_state(Arc::new(Engine::new(Arc::clone(&solver), settings)));
    let probes = OpenApiRouter::new()
        .routes(routes!(operations::health))
        .routes(routes!(operations::readiness))
        .with_state(Arc::clone(&settings.shutting_down));
    let metrics = OpenApiRouter::new()
        .routes(routes!(operations::metrics))
        .with_state(settings.registry.clone());
    let (router, declared) = questions
        .merge(probes)
        .merge(metrics)
        .routes(routes!(openapi::openapi_json))
        .routes(routes!(openapi::openapi_yaml))
        .split_for_parts();
    router.with_state(Arc::new(Description::new(declared, solver)))
}
