//! The schemas whose sizes or examples come from the loaded puzzle.

use serde_json::{Value, json};
use utoipa::{
    ToSchema,
    openapi::{
        ObjectBuilder, RefOr, Schema, Type,
        path::{Operation, ParameterBuilder, Paths},
        schema::ArrayItems,
    },
};

use crate::{
    puzzle::{Board, Pattern, WILDCARD},
    solver::{Solution, Solver},
    wire::{
        batch::BatchRequest,
        example::{Example, ExampleBody},
        play::{ApplyRequest, VerifyRequest},
        puzzle::MoveSlide,
        schemas::BoardText,
        scramble::{AsWritten, Distance, most_steps},
        solve::{SolutionsRequest, SolveRequest},
    },
};

type Component = (String, RefOr<Schema>);

/// Fills in the parameters that a GET cannot do without, so that `/docs` offers a call that works.
pub(super) fn parameters(solver: &Solver, paths: &mut Paths) {
    let Example { start, target, .. } = Example::of(solver);
    let can_draw = solver.position_counts().is_some_and(|counts| counts[0] > 0);
    let needs_target = solver.puzzle().has_goals() && !can_draw;
    for (path, name, board) in [
        ("/solve", "start", start),
        ("/solve", "target", target),
        ("/scramble", "target", target.filter(|_| needs_target)),
    ] {
        let operation = paths.paths.get_mut(path).and_then(|item| item.get.as_mut());
        let parameters = operation.and_then(|Operation { parameters, .. }| parameters.as_mut());
        for parameter in parameters.into_iter().flatten() {
            if let RefOr::T(parameter) = parameter
                && parameter.name == name
            {
                let example = board.map(|board| AsWritten(board).to_string().into());
                *parameter = ParameterBuilder::from(parameter.clone())
                    .example(example)
                    .build();
            }
        }
    }
}

pub(super) fn components(solver: &Solver) -> Vec<Component> {
    let (puzzle, example) = (solver.puzzle(), Example::of(solver));
    let (question, moves) = (SolveRequest::body(&example), &example.solution.moves);
    let (mut to_list, mut to_apply) = (question.clone(), ApplyRequest::body(&example));
    (to_list["limit"], to_apply["trace"]) = (json!(10), json!(true));
    let board = example
        .start
        .or(example.target)
        .unwrap_or(puzzle.solved)
        .numbered();
    let mut questions = vec![question];
    if !puzzle.has_goals() {
        let is_low = |number: u8| usize::from(number) <= puzzle.cells() / 2;
        let low_only = Pattern::from(board).map(|tile| if is_low(tile) { tile } else { WILDCARD });
        let colored =
            |board| Pattern::from(board).map(|tile| if is_low(tile) { b'R' } else { b'G' });
        questions.extend([
            json!({"scramble": moves}),
            json!({"target": low_only}),
            json!({"start": colored(puzzle.sorted()), "target": colored(board)}),
        ]);
    }
    let lowest = usize::from(!puzzle.slides());
    let mut components = vec![
        fitted::<Board>(vec![json!(board)], |schema| {
            // With `uniqueItems`, generators would make a board a set, which has no order.
            let Schema::Array(tiles) = schema else { return };
            let tile = ObjectBuilder::new().schema_type(Type::Integer);
            tiles.items = ArrayItems::from(RefOr::<Schema>::from(
                tile.minimum(Some(lowest)).maximum(Some(puzzle.cells())),
            ));
            if puzzle.slides() {
                tiles.description = Some("The tiles in cell order, with 0 for the blank.".into());
            }
            (tiles.min_items, tiles.max_items) = (Some(puzzle.cells()), Some(puzzle.cells()));
        }),
        fitted::<Distance>(vec![json!(example.solution.steps)], |schema| {
            let Schema::Object(steps) = schema else {
                return;
            };
            steps.maximum = Some(most_steps(solver).into());
        }),
        shown::<BoardText>(json!(board.to_string())),
        shown::<Solution>(json!(example.solution)),
        shown::<BatchRequest>(json!({"requests": questions})),
        fitted::<SolveRequest>(questions, |_| {}),
        shown::<SolutionsRequest>(to_list),
        shown::<ApplyRequest>(to_apply),
        shown::<VerifyRequest>(VerifyRequest::body(&example)),
    ];
    components.extend(
        puzzle
            .slides()
            .then(|| fitted::<MoveSlide>(Vec::new(), |_| {})),
    );
    components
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
