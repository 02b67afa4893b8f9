//! Puzzles to test on, and the router called in-process.

use std::{
    process::Command,
    sync::{Arc, LazyLock},
};

use axum::{
    Router,
    body::{Body, to_bytes},
    http::{HeaderMap, Request},
};
use msquare::{Board, Puzzle, Solver};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use tower::ServiceExt;

pub(crate) static MAGIC: LazyLock<Api> = LazyLock::new(|| Api::new(Puzzle::magic_squares()));
static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

/// The binary with `args`, on a free port, whatever the tests' own environment says.
pub(crate) fn msquare(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_msquare"));
    command.args(args).env_clear().env("PORT", "0");
    command
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1996),
        failure_persistence: None,
        ..Config::default()
    }
}

pub(crate) fn any_board(cells: u8) -> impl Strategy<Value = Vec<u8>> {
    Just((1..=cells).collect::<Vec<_>>()).prop_shuffle()
}

pub(crate) fn all_boards(cells: usize) -> impl Iterator<Item = Board> {
    (0..).map_while(move |rank| Board::from_rank(rank, cells))
}

pub(crate) fn example(name: &str) -> Puzzle {
    Puzzle::built_in(name).unwrap()
}

/// A one-row puzzle whose moves are called A, B, C and so on.
pub(crate) fn puzzle_with(results: &[Vec<u8>]) -> Puzzle {
    let moves = ('A'..).zip(results);
    let moves: Vec<_> = moves
        .map(|(name, result)| json!({"name": name, "result": result}))
        .collect();
    Puzzle::from_json(&json!({"name": "test", "moves": moves}).to_string()).unwrap()
}

pub(crate) struct Api {
    pub(crate) solver: Arc<Solver>,
    pub(crate) router: Router,
}

#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) text: String,
}

impl Api {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        let solver = Arc::new(Solver::new(puzzle).unwrap());
        let router = msquare::router(Arc::clone(&solver));
        Self { solver, router }
    }

    #[track_caller]
    pub(crate) fn of(file: &Value) -> Self {
        Self::new(Puzzle::from_json(&file.to_string()).unwrap())
    }

    pub(crate) fn send(&self, request: Request<Body>) -> Reply {
        RUNTIME.block_on(async {
            let (head, body) = self
                .router
                .clone()
                .oneshot(request)
                .await
                .unwrap()
                .into_parts();
            Reply {
                status: head.status.as_u16(),
                headers: head.headers,
                text: String::from_utf8(to_bytes(body, usize::MAX).await.unwrap().into()).unwrap(),
            }
        })
    }

    pub(crate) fn call(&self, method: &str, uri: &str, body: impl Into<Body>) -> Reply {
        self.send(
            Request::builder()
                .method(method)
                .uri(uri)
                .body(body.into())
                .unwrap(),
        )
    }

    pub(crate) fn get(&self, uri: &str) -> Reply {
        self.call("GET", uri, ())
    }

    pub(crate) fn post(&self, uri: &str, body: Value) -> Reply {
        self.call("POST", uri, body.to_string())
    }
}

impl Reply {
    #[track_caller]
    pub(crate) fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{self:?}");
        assert_eq!(self.headers["content-type"], "application/json");
        serde_json::from_str(&self.text).unwrap()
    }

    /// Checks a problem. `place` is its pointer or parameter, and `says` is part of its detail.
    #[track_caller]
    pub(crate) fn refused(&self, status: u16, code: &str, place: &str, says: &str) {
        let problem: Value = serde_json::from_str(&self.text).unwrap();
        let named = problem["pointer"]
            .as_str()
            .or(problem["parameter"].as_str());
        assert_eq!(
            (
                self.status,
                problem["code"].as_str(),
                named.unwrap_or_default()
            ),
            (status, Some(code), place),
            "{problem}"
        );
        assert_eq!(self.headers["content-type"], "application/problem+json");
        assert!(
            problem["status"] == status && problem["title"].is_string(),
            "{problem}"
        );
        assert!(
            problem["detail"].as_str().unwrap().contains(says),
            "{problem}"
        );
        let length = self.text.len() - problem["cells"].to_string().len();
        assert!(length < 600, "more than an excerpt: {problem}");
    }
}
