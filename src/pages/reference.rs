//! The API reference at `/docs`: Swagger UI, in a page of our own.

use std::sync::Arc;

use axum::{
    Router,
    http::{Uri, header},
    response::{Html, IntoResponse, Redirect, Response},
    routing::get,
};
use utoipa_swagger_ui::Config;

use crate::api::not_found;

/// Swagger UI styles its elements inline, and its style sheet holds images.
const POLICY: [(header::HeaderName, &str); 1] = [(
    header::CONTENT_SECURITY_POLICY,
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
     frame-ancestors 'none'",
)];

pub(super) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/docs", get(Redirect::temporary("docs/")))
        .route(
            "/docs/",
            get((POLICY, Html(include_str!("reference.html")))),
        )
        .route("/docs/{file}", get(file))
}

async fn file(uri: Uri) -> Response {
    let config = Config::from("../openapi.json")
        .use_base_layout()
        .validator_url("none");
    let name = uri.path().trim_start_matches("/docs/");
    match utoipa_swagger_ui::serve(name, Arc::new(config))
        .ok()
        .flatten()
    {
        Some(file) => (
            POLICY,
            [(header::CONTENT_TYPE, file.content_type)],
            file.bytes,
        )
            .into_response(),
        None => not_found(uri).await.into_response(),
    }
}
