use std::sync::Arc;

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use crate::api::{
    Shared,
    problem::{Code, Problem},
    wire::Json,
};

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
    responses((status = OK, description = "The server is running.", body = Health)),
)]
pub(super) async fn health() -> Json<Health> {
    Json(Health { status: "ok" })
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
    ),
)]
pub(super) async fn readiness(State(shared): State<Arc<Shared>>) -> Result<Json<Health>, Problem> {
    if shared.is_shutting_down() {
        let detail = "this server is shutting down: send requests to another";
        return Err(Problem::new(Code::ShuttingDown, detail));
    }
    Ok(health().await)
}
