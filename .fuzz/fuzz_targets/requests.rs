//! Sends its input to every route that takes any, as a body and as a query.
#![no_main]

use std::sync::LazyLock;

use axum::{
    Router,
    body::{self, Body},
    http::{Request, StatusCode},
};
use msquare::{Puzzle, Solver};
use serde_json::Value;
use tokio::runtime::{Builder, Runtime};
use tower::ServiceExt;

static RUNTIME: LazyLock<Runtime> =
    LazyLock::new(|| Builder::new_current_thread().enable_all().build().unwrap());

/// Small, because a search on a built-in puzzle with no tree can take a second.
const NO_TREE: &str = r#"{
    "name": "no tree", "layout": [[1, 2, 3, 4], [8, 7, 6, 5]],
    "colors": "RGBYRGBY", "colors_only": true,
    "moves": [{"name": "R", "cycles": "(1 2 3 4)"}, {"name": "U", "cycles": "(2 3 6 7)(5 8)"}]
}"#;

/// It has a gap, and its jump has no opposite, so that some boards are dead ends.
const SLIDING: &str = r#"{
    "name": "sliding", "layout": [[1, 2, 3], [4, 5, 6], [7, 0, 0]],
    "moves": [{"name": "U", "slide": [-1, 0]}, {"name": "D", "slide": [1, 0]},
              {"name": "L", "slide": [0, -1]}, {"name": "J", "slide": [-1, 2]}]
}"#;

static ROUTERS: LazyLock<Vec<Router>> = LazyLock::new(|| {
    let built_in = ["magic-squares", "m12", "pocket-cube"].map(|s| Puzzle::built_in(s).unwrap());
    let puzzles = built_in
        .into_iter()
        .chain([NO_TREE, SLIDING].map(|file| Puzzle::from_json(file).unwrap()));
    puzzles
        .map(|puzzle| msquare::router(Solver::new(puzzle).unwrap().into()))
        .collect()
});

fn requests(input: &[u8]) -> impl Iterator<Item = Request<Body>> {
    let posts = ["/solve", "/solve/batch", "/solutions", "/apply", "/verify"]
        .map(|path| Request::post(path).body(input.to_vec().into()));
    let gets = ["/solve?", "/scramble?", "/puzzle?"]
        .map(|path| Request::get([path.as_bytes(), input].concat()).body(Body::empty()));
    // What is no URI never gets past the HTTP server.
    posts.into_iter().chain(gets).flatten()
}

async fn check(router: Router, request: Request<Body>) {
    let (head, answer) = router.oneshot(request).await.unwrap().into_parts();
    let answer = body::to_bytes(answer, usize::MAX).await.unwrap();
    let answer: Value = serde_json::from_slice(&answer).unwrap();
    if head.status != StatusCode::OK {
        assert!(head.status.is_client_error(), "{answer}");
        assert_eq!(answer["status"], head.status.as_u16(), "{answer}");
        assert!(answer["code"].is_string(), "{answer}");
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    RUNTIME.block_on(async {
        for router in ROUTERS.iter() {
            for request in requests(input) {
                check(router.clone(), request).await;
            }
        }
    });
});
