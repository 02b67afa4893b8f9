//! A question, and its shortest solutions.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::{IntoParams, ToSchema};

use super::{
    limits::{Listing, MAX_LISTED, read_moves, truth, whole_number},
    problem::{Code, Problem},
    schemas::BoardText,
};
use crate::{
    puzzle::{BoardError, BoardInput, End, MovesInput, Pattern, Puzzle, Question, Target},
    solver::{Budget, QuestionError, Solution, Solver},
};

/// From where to where. A board or a scramble must be given. An absent start is the sorted board
/// or, in letters, the puzzle's `colors`. An absent target is the nearest goal.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Question)]
pub(crate) struct SolveRequest {
    /// The board to reach.
    pub(crate) target: Option<BoardInput>,
    /// The board to start from.
    pub(crate) start: Option<BoardInput>,
    /// Moves that are made first: on `start`, else on the puzzle's `colors` unless the target is in
    /// numbers, else on the sorted board.
    pub(crate) scramble: Option<MovesInput>,
    /// Whether the target may be met in any hold that the puzzle's rotations give; false if absent.
    pub(crate) rotate: Option<bool>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct SolveParameters {
    /// The board to reach; sorted if absent.
    target: Option<BoardText>,
    /// The board to start from; sorted if absent.
    start: Option<BoardText>,
    /// Moves that are made first.
    scramble: Option<String>,
    /// Whether the target may be met in any hold; false if absent.
    #[param(value_type = Option<bool>)]
    rotate: Option<String>,
}

impl SolveRequest {
    /// Every route and command reads its question here.
    #[inline(always)]
    pub(crate) fn question<'s>(
        &self,
        solver: &'s Solver,
        budget: &mut Budget,
    ) -> Result<Question<'s>, Problem> {
        let puzzle = solver.puzzle();
        let start = read_board(puzzle, self.start.as_ref(), "start")?;
        let target = read_board(puzzle, self.target.as_ref(), "target")?;
        let (start, target) = (start.as_ref(), target.as_ref());
        let question = match &self.scramble {
            Some(moves) => {
                let moves = read_moves(solver, moves, "scramble", budget)?;
                puzzle.question_after(&moves, start, target)
            }
            None if start.or(target).is_some() => puzzle.question(start, target),
            None => {
                let detail = "give a target to reach, a start to unscramble, both, or a scramble";
                return Err(Problem::invalid(detail).at("target"));
            }
        };
        match question {
            Ok(question) if self.rotate == Some(true) => Ok(question.in_any_hold()),
            Ok(question) => Ok(question),
            Err(error) => {
                budget.spend(puzzle.misfit_steps())?;
                Err(self.mismatch(puzzle, error, start, target))
            }
        }
    }

    /// Each board was read, but they make no question.
    #[cold]
    fn mismatch(
        &self,
        puzzle: &Puzzle,
        error: BoardError,
        start: Option<&Pattern>,
        target: Option<&Pattern>,
    ) -> Problem {
        let field = if target.is_some() { "target" } else { "start" };
        let problem = invalid_board(
            puzzle,
            error,
            self.start.as_ref().or(self.target.as_ref()),
            field,
        );
        let alone = start
            .map(|board| (End::Start, board))
            .xor(target.map(|board| (End::Target, board)));
        problem.marking(alone.and_then(|(end, board)| Some((end, puzzle.misfits(board)?))))
    }

    pub(crate) fn answer(&self, solver: &Solver, budget: &mut Budget) -> Result<Solution, Problem> {
        let question = self.question(solver, budget)?;
        // This path matches where `map_err` would copy a large value, which a batch feels.
        match solver.answer_within(&question, budget) {
            Ok(ref answer) => {
                budget.spend(answer.steps())?;
                Ok(answer.solution())
            }
            Err(error) => Err(explain(solver, &question, error, budget)),
        }
    }
}

/// Why `question` has no answer, with the cause if no moves lead there.
#[cold]
pub(crate) fn explain(
    solver: &Solver,
    question: &Question,
    error: QuestionError,
    budget: &mut Budget,
) -> Problem {
    match error {
        QuestionError::Unreachable => match solver.cause(question, budget) {
            Ok(cause) => Problem::new(Code::Unreachable, cause.message)
                .at("target")
                .marking(cause.misfits),
            Err(error) => error.into(),
        },
        QuestionError::NoTree if matches!(question.target, Target::Goals(_)) => {
            Problem::from(error).at("start")
        }
        _ => error.into(),
    }
}

#[inline]
pub(crate) fn read_board(
    puzzle: &Puzzle,
    input: Option<&BoardInput>,
    field: &str,
) -> Result<Option<Pattern>, Problem> {
    match input.map(|input| puzzle.read_pattern(input)) {
        None => Ok(None),
        Some(Ok(pattern)) => Ok(Some(pattern)),
        Some(Err(error)) => Err(invalid_board(puzzle, error, input, field)),
    }
}

#[cold]
fn invalid_board(
    puzzle: &Puzzle,
    error: BoardError,
    input: Option<&BoardInput>,
    field: &str,
) -> Problem {
    let hint = match input {
        Some(BoardInput::Text(text)) if puzzle.reads_as_moves(text) => {
            ". This reads as moves: to solve where they end, give them as `scramble`"
        }
        _ => "",
    };
    Problem::new(Code::InvalidBoard, format!("{error}{hint}")).at(field)
}

/// A question that the puzzle can be asked. On Magic Squares it is the contest's sample.
pub(crate) fn example(puzzle: &Puzzle) -> Value {
    match puzzle.has_tree() {
        true => json!({"target": puzzle.example()}),
        false => json!({"start": puzzle.solved().then(&puzzle.example())}),
    }
}

impl SolveParameters {
    pub(crate) fn request(self) -> Result<SolveRequest, Problem> {
        Ok(SolveRequest {
            target: self.target.as_ref().map(Into::into),
            start: self.start.as_ref().map(Into::into),
            scramble: self.scramble.map(MovesInput::Text),
            rotate: truth(self.rotate.as_deref(), "rotate")?,
        })
    }
}

/// A question, and how many of its solutions to list. A board or a scramble must be given.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SolutionsRequest {
    target: Option<BoardInput>,
    start: Option<BoardInput>,
    scramble: Option<MovesInput>,
    /// Whether the target may be met in any hold; false if absent.
    rotate: Option<bool>,
    /// The most solutions to list; 1000 if absent.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 1000)]
    limit: Option<serde_json::Number>,
}

/// Shortest move strings, in move order.
#[derive(Serialize, ToSchema)]
pub(crate) struct SolutionsResponse {
    /// The number of moves in each.
    steps: usize,
    /// The move strings.
    solutions: Vec<String>,
    /// Whether none was left out.
    complete: bool,
}

impl SolutionsRequest {
    pub(crate) fn answer(
        self,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Result<SolutionsResponse, Problem> {
        let request = SolveRequest {
            target: self.target,
            start: self.start,
            scramble: self.scramble,
            rotate: self.rotate,
        };
        let question = request.question(solver, budget)?;
        let limit = match self.limit {
            Some(limit) => whole_number(&limit.to_string(), 1..=MAX_LISTED, "limit")?,
            None => MAX_LISTED,
        };
        let answer = solver.answer_within(&question, budget);
        let answer = answer.map_err(|error| explain(solver, &question, error, budget))?;
        let (mut all, mut listed) = (answer.all_solutions(), Listing::with_capacity(0));
        for moves in all.by_ref().take(limit as usize) {
            budget.spend(solver.puzzle().moves().len())?;
            listed.push(moves.len(), moves, budget)?;
        }
        Ok(SolutionsResponse {
            steps: answer.steps(),
            solutions: listed.items,
            complete: all.next().is_none(),
        })
    }
}
