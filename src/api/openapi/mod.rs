//! The OpenAPI description: what the routes declare, completed for the loaded puzzle.

mod errors;
pub(super) mod schema;

use std::sync::Arc;

use axum::{body::Bytes, extract::State, response::Response};
use serde_json::{Value, json};

use super::{
    Shared, routes,
    wire::{JSON, respond, to_json},
};
use crate::{
    puzzle::{Board, Puzzle},
    solver::Solver,
};

pub(super) struct Description {
    json: Bytes,
    yaml: Bytes,
}

impl Description {
    /// Made on first use, so that start-up does not wait for it.
    fn of(shared: &Shared) -> &Self {
        shared.description.get_or_init(|| {
            let document = describe(&shared.solver);
            let yaml = yaml_serde::to_string(&document).expect("all JSON can be written as YAML");
            Self {
                json: to_json(&document).into(),
                yaml: yaml.into(),
            }
        })
    }
}

/// This description, as JSON
#[utoipa::path(
    get, path = "/openapi.json", tag = "operations",
    responses((status = OK, description = "The OpenAPI document.", body = Object)),
)]
pub(super) async fn openapi_json(State(shared): State<Arc<Shared>>) -> Response {
    respond(JSON, Description::of(&shared).json.clone())
}

/// This description, as YAML
#[utoipa::path(
    get, path = "/openapi.yaml", tag = "operations",
    responses((status = OK, description = "The OpenAPI document.", content_type = "application/yaml")),
)]
pub(super) async fn openapi_yaml(State(shared): State<Arc<Shared>>) -> Response {
    respond("application/yaml", Description::of(&shared).yaml.clone())
}

/// A board that any puzzle reaches. On Magic Squares it is the contest's sample.
pub(super) fn example_target(puzzle: &Puzzle) -> Board {
    let moves = [1, 2, 0, 1, 2, 2, 1].map(|index| &puzzle.moves()[index % puzzle.moves().len()]);
    (moves.iter()).fold(puzzle.sorted(), |board, step| board.then(&step.result()))
}

fn describe(solver: &Solver) -> Value {
    let declared = json!(routes::documented().into_openapi());
    let mut document = json!({
        "openapi": declared["openapi"],
        "info": {
            "title": "msquare",
            "version": env!("CARGO_PKG_VERSION"),
            "description": introduction(solver),
            "license": {"name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE")},
        },
        "servers": [{"url": ".", "description": "Where this description is served."}],
        "tags": [
            {"name": "questions", "description": "These refuse unknown and repeated input."},
            {"name": "operations", "description": "Probes, metrics and this description."},
        ],
        "paths": declared["paths"],
        "components": declared["components"],
    });
    schema::complete(&mut document, solver);
    errors::complete(&mut document);
    document
}

fn introduction(solver: &Solver) -> String {
    let puzzle = solver.puzzle();
    // Descriptions are CommonMark, where a backslash keeps any punctuation as text.
    let name = (puzzle.name().chars()).flat_map(|c| {
        let plain = if c.is_control() { ' ' } else { c };
        c.is_ascii_punctuation()
            .then_some('\\')
            .into_iter()
            .chain([plain])
    });
    let moves: Vec<_> = puzzle.moves().iter().map(|known| known.name()).collect();
    format!(
        "Optimal solutions for {}: {} cells, {} reachable boards, at most {} steps.\n\n\
         The moves are `{}`. A board lists its tiles in cell order. The sorted board is `{}`, and \
         its rows are seen as `{}`.\n\n\
         Bodies are read as JSON whatever their Content-Type, up to 64 KiB unless a route says \
         more. Every error is an RFC 9457 problem. Responses may gain fields and error codes.",
        name.collect::<String>(),
        puzzle.cells(),
        solver.board_count(),
        solver.diameter(),
        moves.join(" "),
        puzzle.sorted(),
        json!(puzzle.layout().collect::<Vec<_>>()),
    )
}
