//! The OpenAPI description: what the routes declare, fitted to the loaded puzzle.

mod errors;
mod fitted;

use std::sync::{Arc, OnceLock};

use axum::{body::Bytes, extract::State, response::Response};
use serde_json::json;
use utoipa::{OpenApi as _, openapi::OpenApi};

pub(super) use self::errors::{CommonErrors, QuestionErrors};
use super::response::{JSON, respond_no_cache, to_json};
use crate::{solver::Solver, text::visible};

#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "msquare", license(name = "MIT OR Apache-2.0", url = "https://www.apache.org/licenses/LICENSE-2.0")),
    // Relative, so that it holds under any prefix.
    servers((url = ".", description = "Where the service is.")),
    tags(
        (name = "questions", description = "These refuse unknown and repeated input."),
        (name = "operations", description = "Probes, metrics and this description."),
    ),
)]
struct Frame;

pub(super) struct Description {
    declared: OpenApi,
    solver: Arc<Solver>,
    /// Written on first use, so that start-up does not wait for it.
    json_and_yaml: OnceLock<(Bytes, Bytes)>,
}

impl Description {
    pub(super) fn new(declared: OpenApi, solver: Arc<Solver>) -> Self {
        let json_and_yaml = OnceLock::new();
        Self {
            declared,
            solver,
            json_and_yaml,
        }
    }

    fn written(&self) -> &(Bytes, Bytes) {
        self.json_and_yaml.get_or_init(|| {
            let mut document = Frame::openapi().merge_from(self.declared.clone());
            document.info.description = Some(introduction(&self.solver));
            document.security = Some(Vec::new());
            fitted::parameters(&self.solver, &mut document.paths);
            let components = document.components.get_or_insert_default();
            components.schemas.extend(fitted::components(&self.solver));
            components.responses.extend(errors::components());
            let yaml = yaml_serde::to_string(&document).expect("all JSON can be written as YAML");
            (to_json(&document).into(), yaml.into())
        })
    }
}

/// This description, as JSON
#[utoipa::path(
    get, path = "/openapi.json", tag = "operations",
    responses((status = OK, description = "The OpenAPI document.", body = Object), CommonErrors),
)]
pub(super) async fn openapi_json(State(description): State<Arc<Description>>) -> Response {
    respond_no_cache(JSON, description.written().0.clone())
}

/// This description, as YAML
#[utoipa::path(
    get, path = "/openapi.yaml", tag = "operations",
    responses(
        (status = OK, description = "The OpenAPI document.", content_type = "application/yaml"),
        CommonErrors,
    ),
)]
pub(super) async fn openapi_yaml(State(description): State<Arc<Description>>) -> Response {
    respond_no_cache("application/yaml", description.written().1.clone())
}

fn introduction(solver: &Solver) -> String {
    let puzzle = solver.puzzle();
    // Descriptions are CommonMark, where a backslash keeps any punctuation as text.
    let as_text = |text: &str| -> String {
        let escape = |c: char| {
            c.is_ascii_punctuation()
                .then_some('\\')
                .into_iter()
                .chain([c])
        };
        visible(&text.replace(char::is_control, " "))
            .chars()
            .flat_map(escape)
            .collect()
    };
    let moves: Vec<_> = puzzle.moves().iter().map(|known| known.name()).collect();
    format!(
        "Optimal solutions for {}: {} cells, {} reachable {}, at most {} steps{}.\n\n\
         The moves are `{}`{}. A board lists its tiles in cell order. The sorted board is `{}`, and \
         its cells are seen as `{}`.\n\n\
         Bodies are read as JSON whatever their Content-Type, up to 64 KiB unless a route says \
         more. Every error is an RFC 9457 problem. Responses may gain fields and error codes.",
        as_text(puzzle.name()),
        puzzle.cells(),
        solver.board_count(),
        if puzzle.is_colors_only() {
            "positions in letters"
        } else {
            "boards"
        },
        solver.diameter(),
        if puzzle.has_tree() {
            ""
        } else {
            " from a goal"
        },
        moves.join(" "),
        if puzzle.slides() {
            ", and each moves the blank, 0"
        } else {
            ""
        },
        puzzle.sorted(),
        json!(puzzle.layout().collect::<Vec<_>>()),
    )
}
