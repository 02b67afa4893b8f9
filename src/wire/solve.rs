//! A question, and its shortest solutions.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    limits::{MAX_LISTED, payment_for_list, truth, whole_number},
    problem::{Code, Problem},
    schemas::BoardText,
};
use crate::{
    parse::{BoardInput, MovesInput},
    puzzle::{BoardError, End, Move, Pattern, Puzzle, Question, QuestionError},
    solver::{Answer, Budget, Cause, Solution, Solutions, Solver},
};

/// A move string may have this many moves, or as many as the server's own solutions do.
const MAX_MOVES: usize = 5_000;

/// From where to where. A board or a scramble must be given. An absent start is the sorted board
/// or, in letters, the puzzle's `colors`. An absent target is the nearest goal, or the sorted board
/// if the puzzle has none.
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
    /// Whether the target may be met in any orientation; true if absent, where the puzzle has rotations.
    pub(crate) rotate: Option<bool>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct SolveParameters {
    /// The board to reach; the nearest goal, or the sorted board, if absent.
    target: Option<BoardText>,
    /// The board to start from; sorted if absent.
    start: Option<BoardText>,
    /// Moves that are made first.
    scramble: Option<String>,
    /// Whether the target may be met in any orientation; true if absent, where the puzzle has rotations.
    #[param(value_type = Option<bool>)]
    rotate: Option<String>,
}

impl SolveRequest {
    /// This is `inline(always)`, like the functions that it passes through from reading a board to
    /// its rank. Each returns 70 bytes or more, and without the attribute a batch spends a clear
    /// part of its time on copying those.
    #[inline(always)]
    pub(crate) fn answer(&self, solver: &Solver, budget: &mut Budget) -> Result<Solution, Problem> {
        let question = self.question(solver.puzzle(), solver.diameter(), budget)?;
        let solution = work_out(solver, &question, budget)?.solution();
        budget.spend(solution.steps)?;
        Ok(solution)
    }

    /// Every route and command reads its question here. The scramble may be as long as `longest`.
    #[inline(always)]
    pub(crate) fn question<'p>(
        &self,
        puzzle: &'p Puzzle,
        longest: usize,
        budget: &mut Budget,
    ) -> Result<Question<'p>, Problem> {
        let start = read_board(puzzle, self.start.as_ref(), "start")?;
        let target = read_board(puzzle, self.target.as_ref(), "target")?;
        let (start, target) = (start.as_ref(), target.as_ref());
        let question = match &self.scramble {
            Some(_) => puzzle.question_to_scramble(start, target),
            None if start.or(target).is_some() => puzzle.question(start, target),
            None => {
                let detail = "the question is empty: give a target, a start or a scramble";
                return Err(Problem::invalid(detail).at("target"));
            }
        };
        let mut question = match question {
            Ok(question) => question,
            Err(error) => {
                budget.spend(puzzle.misfit_steps())?;
                return Err(self.mismatch(puzzle, error, start, target));
            }
        };
        if let Some(scramble) = &self.scramble {
            let moves = read_moves(puzzle, scramble, longest, "scramble", budget)?;
            question = question
                .after(&moves)
                .map_err(|error| Problem::from(error).at("scramble"))?;
        }
        match rotates(puzzle, self.rotate)? {
            true => Ok(question),
            false => Ok(question.as_held()),
        }
    }

    /// Each board was read, but they make no question.
    fn mismatch(
        &self,
        puzzle: &Puzzle,
        error: BoardError,
        start: Option<&Pattern>,
        target: Option<&Pattern>,
    ) -> Problem {
        let lacks_blank = start.is_some_and(|start| puzzle.slides() && !start.has_blank());
        let field = if target.is_none() || lacks_blank {
            "start"
        } else {
            "target"
        };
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
}

/// Whether any orientation will do.
#[inline(always)]
pub(crate) fn rotates(puzzle: &Puzzle, rotate: Option<bool>) -> Result<bool, Problem> {
    if rotate == Some(true) && puzzle.rotations().next().is_none() {
        let detail = "this puzzle has no rotations, so `rotate` would do nothing: leave it out";
        return Err(Problem::invalid(detail).at("rotate"));
    }
    Ok(rotate.unwrap_or(true))
}

/// The answer to `question`, or the cause of there being none.
#[inline(always)]
pub(crate) fn work_out<'s>(
    solver: &'s Solver,
    question: &Question,
    budget: &mut Budget,
) -> Result<Answer<'s>, Problem> {
    let answer = solver.answer_within(question, budget);
    answer.map_err(|error| explain(solver, question, error, budget))
}

fn explain(
    solver: &Solver,
    question: &Question,
    error: QuestionError,
    budget: &mut Budget,
) -> Problem {
    match error {
        QuestionError::Unreachable => match Cause::of(solver, question, budget) {
            Ok(cause) => Problem::new(Code::Unreachable, cause.message)
                .at("target")
                .pointing_at_given(question)
                .marking(cause.misfits),
            Err(error) => error.into(),
        },
        // With no target and no tree, only a start that the table lacks is searched for.
        QuestionError::TooManyArrangements | QuestionError::TooFar
            if question.target.is_none() && !solver.puzzle().has_tree() =>
        {
            let blame = solver
                .puzzle()
                .blame(question)
                .filter(|(_, misfits)| !misfits.is_empty());
            let fault = blame.as_ref().map_or(
                "check for swapped or turned pieces".into(),
                |(_, misfits)| misfits.to_string(),
            );
            let detail = format!("no moves make this start from the solved board: {fault}");
            Problem::new(Code::InvalidBoard, detail)
                .at("start")
                .marking(blame)
        }
        _ => error.into(),
    }
}

/// Reads a move string, which may be as long as `longest` if that is past the usual limit.
pub(super) fn read_moves<'p>(
    puzzle: &'p Puzzle,
    input: &MovesInput,
    longest: usize,
    field: &str,
    budget: &mut Budget,
) -> Result<Vec<&'p Move>, Problem> {
    let (most, names) = (MAX_MOVES.max(longest), puzzle.file.move_set.all.len());
    budget.spend(input.text().len() * names / 16)?;
    let moves = puzzle.read_moves(input, most);
    // A faulty string pays for the most moves that may have been written out before its fault.
    let written = |moves: &Vec<_>| moves.len() * (names + puzzle.cells());
    budget.spend(moves.as_ref().map_or(most, written) / 8)?;
    moves.map_err(|error| match error.is_past_limit {
        true => Problem::new(Code::TooLarge, error).at(field),
        false => Problem::new(Code::InvalidMoves, error).at(field),
    })
}

#[inline(always)]
pub(crate) fn read_board(
    puzzle: &Puzzle,
    input: Option<&BoardInput>,
    field: &str,
) -> Result<Option<Pattern>, Problem> {
    let Some(board) = input else { return Ok(None) };
    match puzzle.read_pattern(board) {
        Ok(pattern) => Ok(Some(pattern)),
        Err(error) => Err(invalid_board(puzzle, error, input, field)),
    }
}

fn invalid_board(
    puzzle: &Puzzle,
    error: BoardError,
    input: Option<&BoardInput>,
    field: &str,
) -> Problem {
    let hint = match input {
        Some(BoardInput::Text(text)) if puzzle.reads_as_moves(text) => {
            ". This looks like a scramble, and not a board"
        }
        _ => "",
    };
    Problem::new(Code::InvalidBoard, format!("{error}{hint}")).at(field)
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
    /// Whether the target may be met in any orientation; true if absent, where the puzzle has rotations.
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
        let question = request.question(solver.puzzle(), solver.diameter(), budget)?;
        let limit = match self.limit {
            Some(limit) => whole_number(&limit.to_string(), 1..=MAX_LISTED, "limit")?,
            None => MAX_LISTED,
        };
        let answer = work_out(solver, &question, budget)?;
        let pay = payment_for_list(solver.puzzle().moves().len(), budget);
        let Solutions {
            steps,
            solutions,
            complete,
        } = answer.solutions_paid_by(limit as usize, pay)?;
        Ok(SolutionsResponse {
            steps,
            solutions,
            complete,
        })
    }
}
