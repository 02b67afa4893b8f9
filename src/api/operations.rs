//! The routes for whoever runs the service: probes and metrics.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use axum::{extract::State, response::Response};
use prometheus::{Registry, TextEncoder};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    openapi::CommonErrors,
    response::{JSON, respond_no_cache, to_json},
};
use crate::wire::problem::{Code, Problem};

/// A probe's answer.
#[derive(Serialize, ToSchema)]
pub(super) struct Health {
    /// Always `ok`.
    #[schema(examples("ok"))]
    status: &'static str,
}

/// Liveness probe
#[utoipa::path(
    get, path = "/healthz", tag = "operations",
    responses((status = OK, description = "The server is running.", body = Health), CommonErrors),
)]
pub(super) async fn health() -> Response {
    respond_no_cache(JSON, to_json(&Health { status: "ok" }))
}

/// Readiness probe
#[utoipa::path(
    get, path = "/readyz", tag = "operations",
    responses(
        (status = OK, description = "The server wants requests.", body = Health),
        (
            status = SERVICE_UNAVAILABLE, description = "`shutting_down`: shutdown has begun.",
            body = Problem, content_type = "application/problem+json",
        ),
        CommonErrors,
    ),
)]
pub(super) async fn readiness(
    State(shutting_down): State<Arc<AtomicBool>>,
) -> Result<Response, Problem> {
    if shutting_down.load(Ordering::Relaxed) {
        let detail = "this server is shutting down: send requests to another";
        return Err(Problem::new(Code::ShuttingDown, detail));
    }
    Ok(health().await)
}

/// Prometheus metrics
#[utoipa::path(
    get, path = "/metrics", tag = "operations",
    responses((status = OK, description = "The Prometheus text format.", body = String), CommonErrors),
)]
pub(super) async fn metrics(State(registry): State<Registry>) -> Response {
    let text = TextEncoder.encode_to_string(&registry.gather());
    respond_no_cache(
        prometheus::TEXT_FORMAT,
        text.expect("gathered metrics are named and not empty"),
    )
}
