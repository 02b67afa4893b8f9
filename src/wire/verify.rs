//! Grading moves.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    fields::{Board, BoardInput, MovesInput, PatternText},
    problem::Problem,
    solve::{Question, Solution},
};
use crate::solver::{Budget, Solver, Verdict};

/// A question, and moves to grade as its answer. At least one board must be given.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct VerifyRequest {
    moves: MovesInput,
    target: Option<BoardInput>,
    start: Option<BoardInput>,
}

/// The grade, and what to do next. `board` is where the moves end, as is `pattern` if the start
/// is one. `remaining` solves that to the target, and `best` solves the start to the target.
#[derive(Serialize, ToSchema)]
pub(crate) struct VerifyResponse {
    /// Whether the moves end at the target.
    solved: bool,
    /// Whether they are one of the shortest solutions.
    optimal: bool,
    /// How many moves were given.
    move_count: usize,
    /// The 0-based index of the first move that did not bring the target one step closer.
    #[schema(required)]
    first_mistake: Option<usize>,
    board: Board,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = PatternText, required = false)]
    pattern: Option<PatternText>,
    /// The name of the first move of `remaining`.
    #[schema(required)]
    next_move: Option<String>,
    remaining: Solution,
    best: Solution,
}

impl VerifyRequest {
    pub(crate) fn answer(
        self,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Result<VerifyResponse, Problem> {
        let Self {
            moves,
            target,
            start,
        } = self;
        Question { target, start }.ask(solver.puzzle(), |question| {
            let moves = moves.read(solver.puzzle(), budget)?;
            let verdict = solver.grade_within(question, &moves, budget)?;
            Ok(VerifyResponse::new(verdict, moves.len()))
        })
    }
}

impl VerifyResponse {
    pub(crate) fn new(verdict: Verdict, move_count: usize) -> Self {
        Self {
            solved: verdict.solved,
            optimal: verdict.optimal,
            move_count,
            first_mistake: verdict.first_mistake,
            board: Board(verdict.board),
            pattern: verdict.pattern.map(PatternText),
            next_move: verdict.next_move,
            remaining: verdict.remaining.into(),
            best: verdict.best.into(),
        }
    }
}
