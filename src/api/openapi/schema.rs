//! The schemas, limits and examples that depend on the puzzle.

use serde_json::{Value, json};
use utoipa::ToSchema;

use super::example_target;
use crate::{api::wire::MAX_MOVES, solver::Solver};

// Names for wire types to refer to. `complete` gives them their content.
#[derive(ToSchema)]
pub(in crate::api) struct Board;
#[derive(ToSchema)]
pub(in crate::api) struct BoardInput;
#[derive(ToSchema)]
pub(in crate::api) struct MovesInput;
#[derive(ToSchema)]
pub(in crate::api) struct Solution;

pub(super) fn complete(document: &mut Value, solver: &Solver) {
    let puzzle = solver.puzzle();
    let (cells, target) = (puzzle.cells(), example_target(puzzle));
    let solution = (solver.solve(&puzzle.sorted(), &target)).expect("moves made the example");
    let moves = &solution.moves;
    let rows: Vec<_> = puzzle.layout().collect();
    let tiles = |count: usize| {
        let tile = json!({"type": "integer", "minimum": 1, "maximum": cells});
        json!({
            "type": "array", "items": tile,
            "minItems": count, "maxItems": count, "uniqueItems": true,
        })
    };

    let schemas = &mut document["components"]["schemas"];
    schemas["Board"] = tiles(cells);
    schemas["Board"]["description"] = json!(format!("The tiles 1 to {cells}, in cell order."));
    schemas["Board"]["examples"] = json!([target]);
    schemas["BoardInput"] = json!({
        "description": "A board: an array in cell order, text, or an array of the rows as seen. \
                        In text, white space and commas separate tiles, and `/` ends a row.",
        "anyOf": [
            {"$ref": "#/components/schemas/Board"},
            {"type": "string"},
            {
                "type": "array", "items": tiles(rows[0].len()),
                "minItems": rows.len(), "maxItems": rows.len(),
            },
        ],
    });
    schemas["MovesInput"] = json!({
        "description": format!("Up to {MAX_MOVES} moves in either letter case, as text or by name."),
        "anyOf": [
            {"type": "string"},
            {"type": "array", "items": {"type": "string"}},
        ],
    });
    schemas["Solution"] = json!({
        "description": "The shortest move string; among the shortest, the first in move order.",
        "type": "object",
        "required": ["steps", "moves"],
        "properties": {
            "steps": {"type": "integer", "minimum": 0, "description": "The number of moves."},
            "moves": {
                "type": "string",
                "description": "Names are joined if all of the puzzle's are one character long, \
                                and otherwise have single spaces between them.",
            },
        },
        "examples": [solution],
    });

    // Client generators pass over a `not`, where an `anyOf` would split the type in two.
    let no_board = json!({"properties": {"start": {"type": "null"}, "target": {"type": "null"}}});
    for name in ["Question", "SolutionsRequest", "VerifyRequest"] {
        schemas[name]["not"] = no_board.clone();
    }

    let paths = &mut document["paths"];
    for (path, example) in [
        ("/solve", json!({"target": target})),
        (
            "/solve/batch",
            json!({"requests": [{"target": target}, {"start": target}]}),
        ),
        ("/solutions", json!({"target": target, "limit": 10})),
        ("/apply", json!({"moves": moves, "trace": true})),
        ("/verify", json!({"target": target, "moves": moves})),
    ] {
        paths[path]["post"]["requestBody"]["content"]["application/json"]["example"] = example;
    }
    paths["/solve"]["get"]["parameters"][0]["example"] = json!(target.to_string());
    let steps = &mut paths["/scramble"]["get"]["parameters"][0];
    steps["schema"]["maximum"] = json!(solver.diameter());
    steps["example"] = json!(solution.steps);
}
