//! The playground at `/` and the API reference at `/docs`, embedded in the binary. Their URLs are
//! all relative, so that they work under any prefix.

mod folder;

use std::sync::{Arc, LazyLock};

use axum::{
    Router,
    extract::{OriginalUri, Request},
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use include_dir::{Dir, include_dir};

use self::folder::Folder;

// These are made on first use, so that start-up does not wait for their hashes.
static PLAYGROUND: LazyLock<Folder> = LazyLock::new(playground);
static REFERENCE: LazyLock<Folder> = LazyLock::new(reference);

pub(crate) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let playground = get(async |request| PLAYGROUND.serve(request).await);
    let reference = get(async |request| REFERENCE.serve(request).await);
    Router::new()
        .route("/", get(front_page))
        .route("/index.html", playground.clone())
        .route("/assets/{file}", playground)
        .route("/docs", get(Redirect::temporary("docs/")))
        .route("/docs/", reference.clone())
        .route("/docs/{file}", reference)
}

async fn front_page(OriginalUri(uri): OriginalUri, request: Request) -> Response {
    match uri.path().rsplit('/').next() {
        // Nested at `/m`, the page would look for its files outside `/m`, and axum has no `/m/`.
        Some(prefix) if !prefix.is_empty() => {
            let query = uri.query().map(|query| format!("?{query}"));
            let location = format!("./{prefix}/index.html{}", query.unwrap_or_default());
            Redirect::temporary(&location).into_response()
        }
        _ => PLAYGROUND.serve(request).await,
    }
}

fn playground() -> Folder {
    static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/pages/playground");
    let mut folder = Folder::new(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    );
    for file in FILES.files() {
        folder.add(&file.path().to_string_lossy(), file.contents());
    }
    folder
}

/// Swagger UI, in a page of our own.
fn reference() -> Folder {
    // Its own initializer needs a further script, for a top bar that is not shown.
    const INITIALIZER: &[u8] = br##"SwaggerUIBundle({
        url: "../openapi.json", dom_id: "#swagger-ui", deepLinking: true, validatorUrl: "none",
    });"##;
    // It styles its elements inline, and its style sheet holds images.
    let mut folder = Folder::new(
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
         frame-ancestors 'none'",
    );
    folder.add("index.html", &include_bytes!("reference.html")[..]);
    folder.add("swagger-initializer.js", INITIALIZER);
    for name in ["swagger-ui.css", "index.css", "swagger-ui-bundle.js"] {
        let file = utoipa_swagger_ui::serve(name, Arc::default())
            .ok()
            .flatten();
        folder.add(name, file.expect("Swagger UI has it").bytes);
    }
    folder
}
