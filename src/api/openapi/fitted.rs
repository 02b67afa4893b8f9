//! The schemas whose sizes or examples come from the loaded puzzle.

use serde_json::{Value, json};
use utoipa::{
    ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type, schema::ArrayItems},
};

use crate::{
    puzzle::Board,
    solver::{Solution, Solver},
    wire::{
        batch::BatchRequest,
        play::{ApplyRequest, VerifyRequest},
        schemas::BoardText,
        scramble::Distance,
        solve::{SolutionsRequest, SolveRequest},
    },
};

type Component = (String, RefOr<Schema>);

pub(super) fn components(solver: &Solver) -> Vec<Component> {
    let (puzzle, target) = (solver.puzzle(), solver.puzzle().example());
    let solution = solver
        .solve(&puzzle.sorted(), &target)
        .expect("moves made the example");
    let moves = &solution.moves;
    let spell = |board: &Board, tile: &dyn Fn(usize) -> String| {
        board
            .tiles()
            .iter()
            .map(|&number| tile(number.into()))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let is_low = |number: usize| number <= puzzle.cells() / 2;
    let color = |number: usize| if is_low(number) { "R" } else { "G" }.to_owned();
    let low_only = |number: usize| {
        if is_low(number) {
            number.to_string()
        } else {
            "?".into()
        }
    };
    let questions = vec![
        json!({"target": target}),
        json!({"target": spell(&target, &low_only)}),
        json!({"start": spell(&puzzle.sorted(), &color), "target": spell(&target, &color)}),
    ];
    vec![
        fitted::<Board>(vec![json!(target)], |schema| {
            // With `uniqueItems`, generators would make a board a set, which has no order.
            let Schema::Array(tiles) = schema else { return };
            let tile = ObjectBuilder::new().schema_type(Type::Integer);
            tiles.items = ArrayItems::from(RefOr::<Schema>::from(
                tile.minimum(Some(1)).maximum(Some(puzzle.cells())),
            ));
            (tiles.min_items, tiles.max_items) = (Some(puzzle.cells()), Some(puzzle.cells()));
        }),
        fitted::<Distance>(vec![json!(solution.steps)], |schema| {
            let Schema::Object(steps) = schema else {
                return;
            };
            steps.maximum = Some(solver.diameter().into());
        }),
        shown::<BoardText>(json!(target.to_string())),
        shown::<Solution>(json!(solution)),
        shown::<BatchRequest>(json!({"requests": questions})),
        fitted::<SolveRequest>(questions, |_| {}),
        shown::<SolutionsRequest>(json!({"target": target, "limit": 10})),
        shown::<ApplyRequest>(json!({"moves": moves, "trace": true})),
        shown::<VerifyRequest>(json!({"target": target, "moves": moves})),
    ]
}

/// The schema that `T` derives, with an example.
fn shown<T: ToSchema>(example: Value) -> Component {
    fitted::<T>(vec![example], |_| {})
}

fn fitted<T: ToSchema>(examples: Vec<Value>, fit: impl FnOnce(&mut Schema)) -> Component {
    let mut derived = T::schema();
    if let RefOr::T(schema) = &mut derived {
        fit(schema);
        match schema {
            Schema::Object(object) => object.examples = examples,
            Schema::Array(array) => array.examples = examples,
            _ => {}
        }
    }
    (T::name().into(), derived)
}
