//! The playground at `/`.

use axum::{
    Router,
    extract::OriginalUri,
    http::{Uri, header},
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use include_dir::{Dir, include_dir};

use crate::api::not_found;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'";
static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/pages/playground");

pub(super) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/", get(page))
        .route("/index.html", get(file))
        .route("/assets/{file}", get(file))
}

async fn page(OriginalUri(uri): OriginalUri) -> Response {
    match uri.path().rsplit('/').next() {
        // Nested at `/m`, the page would look for its files outside `/m`, and axum has no `/m/`.
        Some(prefix) if !prefix.is_empty() => {
            let query = uri.query().map(|query| format!("?{query}"));
            let location = format!("./{prefix}/index.html{}", query.unwrap_or_default());
            Redirect::temporary(&location).into_response()
        }
        _ => file(Uri::from_static("/index.html")).await,
    }
}

async fn file(uri: Uri) -> Response {
    let name = uri.path().rsplit('/').next().unwrap_or_default();
    let Some(file) = FILES.get_file(name) else {
        return not_found(uri).await.into_response();
    };
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, file.contents()).into_response()
}
