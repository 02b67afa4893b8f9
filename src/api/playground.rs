//! The playground at `/`, embedded in the binary.

use std::sync::Arc;

use axum::{
    http::{Uri, header},
    response::{IntoResponse, Response},
    routing::{MethodRouter, get},
};

use super::{Shared, app::not_found};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'";

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$((concat!("/assets/", $name), include_str!(concat!("../pages/playground/", $name)))),*]
    };
}

const ASSETS: &[(&str, &str)] = embed![
    "address.js",
    "api.js",
    "board.css",
    "board.js",
    "chart.js",
    "dom.js",
    "editor.js",
    "game.js",
    "icon.svg",
    "keys.js",
    "main.js",
    "move-buttons.js",
    "notation.js",
    "player.js",
    "share.js",
    "style.css",
];

pub(super) fn routes() -> [(&'static str, MethodRouter<Arc<Shared>>); 2] {
    [("/", get(page)), ("/assets/{file}", get(asset))]
}

async fn page() -> Response {
    serve(
        "text/html; charset=utf-8",
        include_str!("../pages/playground/index.html"),
    )
}

async fn asset(uri: Uri) -> Response {
    let Some((path, text)) = ASSETS.iter().find(|(path, _)| *path == uri.path()) else {
        return not_found(uri).await.into_response();
    };
    let media_type = match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    serve(media_type, text)
}

fn serve(media_type: &'static str, text: &'static str) -> Response {
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, text).into_response()
}
