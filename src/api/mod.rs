//! The HTTP interface, from its table of routes. Nothing here knows of sockets.

mod body;
mod extract;
mod lane;
mod memory;
mod middleware;
mod observe;
mod openapi;
mod operations;
mod questions;
mod response;

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use axum::{Router, http::HeaderValue};
use prometheus::{IntCounter, Registry};
use utoipa_axum::{router::OpenApiRouter, routes};

use self::{lane::Lane, openapi::Description};
pub(crate) use self::{middleware::with_middleware, response::not_found};
use crate::{metrics, solver::Solver};

pub(crate) const DEFAULT_REQUEST_TIMEOUT: &str = "30s";

/// What the program that runs the API hands to it.
pub(crate) struct Settings {
    pub(crate) request_timeout: Duration,
    pub(crate) access_log: bool,
    pub(crate) cors_origins: Vec<HeaderValue>,
    pub(crate) registry: Registry,
    /// Once set, `/readyz` fails.
    pub(crate) shutting_down: Arc<AtomicBool>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            request_timeout: humantime::parse_duration(DEFAULT_REQUEST_TIMEOUT)
                .expect("the default is a duration"),
            access_log: false,
            cors_origins: Vec::new(),
            registry: metrics::registry(),
            shutting_down: Arc::default(),
        }
    }
}

/// One registration makes both a route and its OpenAPI entry.
pub(crate) fn router<S>(solver: Arc<Solver>, settings: &Settings) -> Router<S>
where
    S: Clone + Send + Sync + 'static,
{
    solver.format_in_advance();
    let help = "Boards solved by /solve and /solve/batch.";
    let solved = IntCounter::new("msquare_boards_solved_total", help);
    let solved = metrics::register(&settings.registry, solved);
    let timeout = settings.request_timeout;
    let batches = OpenApiRouter::new()
        .routes(routes!(questions::solve_batch))
        .with_state(Arc::new(Lane::batches(
            solver.clone(),
            timeout,
            solved.clone(),
        )));
    let questions = OpenApiRouter::new()
        .routes(routes!(questions::solve, questions::solve_by_query))
        .merge(batches)
        .routes(routes!(questions::list_solutions))
        .routes(routes!(questions::apply_moves))
        .routes(routes!(questions::verify_moves))
        .routes(routes!(questions::scramble))
        .routes(routes!(questions::describe_puzzle))
        .with_state(Arc::new(Lane::single_calls(
            solver.clone(),
            timeout,
            solved,
        )));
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
