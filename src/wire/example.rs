//! A question that the loaded puzzle can answer, for the description and for messages.

use serde_json::{Map, Value, json};

use super::{
    batch::BatchRequest,
    play::{ApplyRequest, VerifyRequest},
    scramble::AsWritten,
    solve::{SolutionsRequest, SolveRequest},
};
use crate::{
    puzzle::{Move, Pattern, product},
    solver::{Solution, Solver},
};

/// On Magic Squares, the moves at these indices make the contest's sample.
const SAMPLE: [usize; 7] = [1, 2, 0, 1, 2, 2, 1];

pub(crate) struct Example {
    pub(crate) start: Option<Pattern>,
    pub(crate) target: Option<Pattern>,
    pub(crate) solution: Solution,
}

impl Example {
    pub(crate) fn of(solver: &Solver) -> Self {
        let puzzle = solver.puzzle();
        let asked = |start: Option<Pattern>, target: Option<Pattern>| {
            let question = puzzle.question(start.as_ref(), target.as_ref()).ok()?;
            let solution = solver.answer(&question).ok()?.solution();
            Some(Self {
                start,
                target,
                solution,
            })
        };
        let level = || {
            let steps = SAMPLE.len().min(solver.position_counts()?.len() - 1);
            let drawn = solver.scramble_to_goal(Some(steps), 1, 1).ok()?.pop()?;
            asked(drawn.pattern.or(Some(drawn.start.into())), None)
        };
        // On another puzzle the sample's moves may cancel out, so single moves come after it.
        let to_reach = || {
            let moves = SAMPLE.map(|index| &puzzle.moves()[index % puzzle.moves().len()]);
            let sample = puzzle.has_tree().then(|| product(puzzle.cells(), moves));
            let boards = sample
                .into_iter()
                .chain(puzzle.moves().iter().map(Move::result));
            let mut examples = boards.filter_map(|board| match puzzle.has_tree() {
                true => asked(None, Some(board.into())),
                false => asked(None, Some(puzzle.solved.then(&board))),
            });
            examples.find(|example| example.solution.steps > 0)
        };
        (level().or_else(to_reach))
            .or_else(|| asked(Some(puzzle.solved), Some(puzzle.solved)))
            .expect("a board is its own target")
    }
}

/// A kind of request, which can show a body that works.
pub(crate) trait ExampleBody {
    fn body(example: &Example) -> Value {
        let boards = [("start", example.start), ("target", example.target)].into_iter();
        let field =
            |(name, board): (&str, Option<_>)| Some((name.into(), json!(AsWritten(board?))));
        boards.filter_map(field).collect::<Map<_, _>>().into()
    }
}

impl ExampleBody for SolveRequest {}

impl ExampleBody for SolutionsRequest {}

impl ExampleBody for BatchRequest {
    fn body(example: &Example) -> Value {
        json!({"requests": [SolveRequest::body(example)]})
    }
}

impl ExampleBody for VerifyRequest {
    fn body(example: &Example) -> Value {
        let mut body = SolveRequest::body(example);
        body["moves"] = json!(example.solution.moves);
        body
    }
}

impl ExampleBody for ApplyRequest {
    fn body(example: &Example) -> Value {
        let mut body = json!({"moves": example.solution.moves});
        if let Some(start) = example.start {
            body["start"] = json!(AsWritten(start));
        }
        body
    }
}
