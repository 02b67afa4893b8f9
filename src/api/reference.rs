//! The API reference at `/docs`: Swagger UI, embedded. Its URLs are relative, to suit any prefix.

use std::sync::Arc;

use axum::{
    http::{Uri, header},
    response::{IntoResponse, Redirect, Response},
    routing::{MethodRouter, get},
};
use utoipa_swagger_ui::Config;

use super::{Shared, app::not_found};

/// Swagger UI styles its elements inline, and its style sheet holds images.
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; \
                      img-src 'self' data:; frame-ancestors 'none'";

pub(super) fn routes() -> [(&'static str, MethodRouter<Arc<Shared>>); 3] {
    [
        ("/docs", get(Redirect::temporary("docs/"))),
        ("/docs/", get(file)),
        ("/docs/{file}", get(file)),
    ]
}

async fn file(uri: Uri) -> Response {
    let config = Config::from("../openapi.json")
        .use_base_layout()
        .validator_url("none");
    let name = uri.path().trim_start_matches("/docs/");
    let Some(file) = utoipa_swagger_ui::serve(name, Arc::new(config))
        .ok()
        .flatten()
    else {
        return not_found(uri).await.into_response();
    };
    let headers = [
        (header::CONTENT_TYPE, file.content_type.as_str()),
        (header::CONTENT_SECURITY_POLICY, POLICY),
    ];
    (headers, file.bytes).into_response()
}
