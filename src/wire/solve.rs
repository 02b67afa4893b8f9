//! A question, and its shortest solutions.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    limits::{Listing, MAX_LISTED, whole_number},
    problem::{Code, Problem},
    schemas::BoardText,
};
use crate::{
    puzzle::{BoardInput, Pattern, Puzzle, Question},
    solver::{Budget, Solution, Solver},
};

/// From where to where. At least one board must be given. The other is then the sorted board or,
/// in letters, the puzzle's `colors` as the start and its nearest goal as the target.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Question)]
pub(crate) struct SolveRequest {
    /// The board to reach.
    pub(crate) target: Option<BoardInput>,
    /// The board to start from.
    pub(crate) start: Option<BoardInput>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct SolveParameters {
    /// The board to reach; sorted if absent.
    target: Option<BoardText>,
    /// The board to start from; sorted if absent.
    start: Option<BoardText>,
}

impl SolveRequest {
    /// Every route and command reads its question here.
    pub(crate) fn question<'p>(&self, puzzle: &'p Puzzle) -> Result<Question<'p>, Problem> {
        if self.start.is_none() && self.target.is_none() {
            let detail = "give a target to reach, a start to unscramble, or both";
            return Err(Problem::invalid(detail).at("target"));
        }
        let start = read_board(puzzle, self.start.as_ref(), "start")?;
        let target = read_board(puzzle, self.target.as_ref(), "target")?;
        let field = if target.is_some() { "target" } else { "start" };
        let question = puzzle.question(start.as_ref(), target.as_ref());
        question.map_err(|error| Problem::new(Code::InvalidBoard, error).at(field))
    }

    pub(crate) fn answer(&self, solver: &Solver, budget: &mut Budget) -> Result<Solution, Problem> {
        let answer = solver.answer_within(&self.question(solver.puzzle())?, budget)?;
        budget.spend(answer.steps())?;
        Ok(answer.solution())
    }
}

pub(crate) fn read_board(
    puzzle: &Puzzle,
    input: Option<&BoardInput>,
    field: &str,
) -> Result<Option<Pattern>, Problem> {
    let pattern = input.map(|input| puzzle.read_pattern(input)).transpose();
    pattern.map_err(|error| Problem::new(Code::InvalidBoard, error).at(field))
}

impl From<SolveParameters> for SolveRequest {
    fn from(parameters: SolveParameters) -> Self {
        Self {
            target: parameters.target.as_ref().map(Into::into),
            start: parameters.start.as_ref().map(Into::into),
        }
    }
}

/// A question, and how many of its solutions to list. At least one board must be given.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SolutionsRequest {
    target: Option<BoardInput>,
    start: Option<BoardInput>,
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
        };
        let question = request.question(solver.puzzle())?;
        let limit = match self.limit {
            Some(limit) => whole_number(&limit.to_string(), 1..=MAX_LISTED, "limit")?,
            None => MAX_LISTED,
        };
        let answer = solver.answer_within(&question, budget)?;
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
