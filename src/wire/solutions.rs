//! All shortest solutions of a question.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    fields::BoardInput,
    limits::{Listing, MAX_LISTED, whole_number},
    problem::Problem,
    solve::Question,
};
use crate::solver::{Budget, Solver};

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
        let Self {
            target,
            start,
            limit,
        } = self;
        let read =
            |limit: serde_json::Number| whole_number(&limit.to_string(), 1..=MAX_LISTED, "limit");
        let (limit, answer) = Question { target, start }.ask(solver.puzzle(), |question| {
            let limit = limit.map_or(Ok(MAX_LISTED), read)? as usize;
            Ok((limit, solver.answer_within(question, budget)?))
        })?;
        let (mut all, mut listed) = (answer.all_solutions(), Listing::with_capacity(0));
        for moves in all.by_ref().take(limit) {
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
