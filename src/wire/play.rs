//! Playing moves, and grading them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    problem::Problem,
    solve::{SolveRequest, read_board, read_moves, work_out},
};
use crate::{
    parse::{BoardInput, MovesInput},
    puzzle::{Board, Pattern},
    solver::{Budget, Solution, Solver, Verdict},
};

/// Moves to play, from `start` or from the sorted board.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ApplyRequest {
    moves: MovesInput,
    start: Option<BoardInput>,
    /// Whether to list every board on the way; false if absent.
    trace: Option<bool>,
    /// Whether to list the moves as they were read; false if absent.
    names: Option<bool>,
}

/// Where the moves end. A start that is a pattern gives `pattern` too, and is numbered for `board`:
/// each cell that names no number gets the lowest one left.
#[derive(Serialize, ToSchema)]
pub(crate) struct ApplyResponse {
    board: Board,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Pattern, required = false)]
    pattern: Option<Pattern>,
    /// With `trace`: the start, and the board after each move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    boards: Option<Vec<Board>>,
    /// With `trace`, the same for a start that is a pattern.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    patterns: Option<Vec<Pattern>>,
    /// With `names`: the name of each move, with brackets and counts written out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    names: Option<Vec<String>>,
}

impl ApplyRequest {
    pub(crate) fn answer(
        self,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Result<ApplyResponse, Problem> {
        let puzzle = solver.puzzle();
        let start = read_board(puzzle, self.start.as_ref(), "start")?;
        let start = start.unwrap_or(puzzle.numbered);
        let moves = read_moves(puzzle, &self.moves, solver.diameter(), "moves", budget)?;
        let traced = self.trace == Some(true);
        let mut patterns = Vec::new();
        let end = puzzle.play(&start, &moves, |now| {
            patterns.extend(now.unless_board().filter(|_| traced))
        })?;
        // Numbering keeps the blank where it is, so this too can be played if there are any moves.
        let boards = match moves.is_empty() {
            true => vec![start.numbered()],
            false => solver.trace(&start.numbered(), &moves)?,
        };
        Ok(ApplyResponse {
            board: boards[moves.len()],
            pattern: end.unless_board(),
            boards: traced.then_some(boards),
            patterns: Some(patterns).filter(|patterns| !patterns.is_empty()),
            names: (self.names == Some(true))
                .then(|| moves.iter().map(|step| step.name().into()).collect()),
        })
    }
}

/// A question, and moves to grade as its answer. A board or a scramble must be given.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct VerifyRequest {
    moves: MovesInput,
    target: Option<BoardInput>,
    start: Option<BoardInput>,
    scramble: Option<MovesInput>,
    /// Whether the target may be met in any orientation; true if absent, where the puzzle has rotations.
    rotate: Option<bool>,
}

/// The grade, and what to do next. `board` is where the moves end, as is `pattern` if the start
/// is one. `remaining` solves that to the target, and `best` solves the start to the target.
#[derive(Serialize, ToSchema)]
pub(crate) struct VerifyResponse {
    /// Whether the moves end at the target.
    solved: bool,
    /// Whether they do so in as many moves as `best` has.
    optimal: bool,
    /// How many listed moves were given: a rotation is none, and an alias may be several.
    move_count: usize,
    /// The 0-based index of the first move that did not bring the target one step closer, among
    /// the names with brackets written out. Failing that, in a solution that is not optimal, it is
    /// the first rotation that changed the distance.
    #[schema(required)]
    first_mistake: Option<usize>,
    board: Board,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Pattern, required = false)]
    pattern: Option<Pattern>,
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
        let request = SolveRequest {
            target: self.target,
            start: self.start,
            scramble: self.scramble,
            rotate: self.rotate,
        };
        let question = request.question(solver.puzzle(), solver.diameter(), budget)?;
        let best = work_out(solver, &question, budget)?;
        let longest = solver.diameter().max(best.steps());
        let moves = read_moves(solver.puzzle(), &self.moves, longest, "moves", budget)?;
        match best.grade(solver, &question, &moves, budget) {
            Ok(verdict) => Ok(verdict.into()),
            Err(error) => Err(Problem::from(error).pointing_at_given(&question)),
        }
    }
}

impl From<Verdict> for VerifyResponse {
    fn from(verdict: Verdict) -> Self {
        Self {
            solved: verdict.solved,
            optimal: verdict.optimal,
            move_count: verdict.move_count,
            first_mistake: verdict.first_mistake,
            board: verdict.board,
            pattern: verdict.pattern,
            next_move: verdict.next_move,
            remaining: verdict.remaining,
            best: verdict.best,
        }
    }
}
