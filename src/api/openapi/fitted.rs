//! The schemas whose sizes or examples come from the loaded puzzle.

use serde_json::{Value, json};
use utoipa::{
    ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type, schema::ArrayItems},
};

use crate::{
    puzzle::{Board, Pattern, Question},
    solver::{Solution, Solver},
    wire::{
        batch::BatchRequest,
        play::{ApplyRequest, VerifyRequest},
        schemas::BoardText,
        scramble::{Distance, most_steps},
        solve::{SolutionsRequest, SolveRequest, example},
    },
};

type Component = (String, RefOr<Schema>);

pub(super) fn components(solver: &Solver) -> Vec<Component> {
    let (puzzle, board) = (solver.puzzle(), solver.puzzle().example());
    let (from, to) = match puzzle.has_tree() {
        true => (puzzle.sorted().into(), Pattern::from(board)),
        false => (
            puzzle.solved(),
            puzzle.solved().then(&puzzle.moves()[0].result()),
        ),
    };
    let answer = solver.answer(&Question::between(from, to));
    let solution = answer.expect("moves made the example").solution();
    let (question, moves) = (example(puzzle), &solution.moves);
    let with = |field: &str, value: Value| {
        let mut body = question.clone();
        body[field] = value;
        body
    };
    let mut questions = vec![question.clone(), json!({"scramble": moves})];
    if puzzle.has_tree() {
        let spell = |board: &Board, tile: &dyn Fn(u8) -> String| {
            let tiles: Vec<_> = board.tiles().iter().copied().map(tile).collect();
            tiles.join(" ")
        };
        let is_low = |number: u8| usize::from(number) <= puzzle.cells() / 2;
        let color = |number| if is_low(number) { "R" } else { "G" }.to_owned();
        let low_only = |number: u8| {
            if is_low(number) {
                number.to_string()
            } else {
                "?".into()
            }
        };
        questions.push(json!({"target": spell(&board, &low_only)}));
        questions.push(
            json!({"start": spell(&puzzle.sorted(), &color), "target": spell(&board, &color)}),
        );
    }
    vec![
        fitted::<Board>(vec![json!(board)], |schema| {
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
            steps.maximum = Some(most_steps(solver).into());
        }),
        shown::<BoardText>(json!(
            to.as_board()
                .map_or(to.to_string(), |board| board.to_string())
        )),
        shown::<Solution>(json!(solution)),
        shown::<BatchRequest>(json!({"requests": questions})),
        fitted::<SolveRequest>(questions, |_| {}),
        shown::<SolutionsRequest>(with("limit", json!(10))),
        shown::<ApplyRequest>(json!({"moves": moves, "trace": true})),
        shown::<VerifyRequest>(with("moves", json!(moves))),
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
