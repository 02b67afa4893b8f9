//! Drawing random questions.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    fields::{Board, BoardInput, BoardText},
    limits::{MAX_LISTED, whole_number},
    problem::Problem,
};
use crate::solver::{Anchor, Budget, Solver};

/// Every JSON reader holds numbers up to this one exactly.
pub(crate) const MAX_SEED: u64 = (1 << 53) - 1;
/// A draw reads part of the tree, which is seldom in the cache.
const STEPS_PER_DRAW: usize = 200;

/// A number of moves.
#[derive(Deserialize, ToSchema)]
#[schema(value_type = u32)]
pub(crate) struct Distance(String);

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct ScrambleParameters {
    /// The exact distance; any if absent.
    steps: Option<Distance>,
    /// How many boards, 1 if absent. No more than exist at that distance.
    #[param(value_type = Option<u32>, minimum = 1, maximum = 1000)]
    count: Option<String>,
    /// Random if absent.
    #[param(value_type = Option<u64>, maximum = 9_007_199_254_740_991_u64)]
    pub(crate) seed: Option<String>,
    /// The start; sorted if absent.
    start: Option<BoardText>,
    /// The target. Not together with `start`.
    target: Option<BoardText>,
}

/// Drawn questions with their answers.
#[derive(Serialize, ToSchema)]
pub(crate) struct ScrambleResponse {
    /// The seed that draws these again.
    seed: u64,
    /// All different.
    results: Vec<Scramble>,
}

/// A drawn question with its answer.
#[derive(Serialize, ToSchema)]
pub(crate) struct Scramble {
    start: Board,
    target: Board,
    /// The number of moves.
    steps: usize,
    /// The solution.
    moves: String,
}

impl ScrambleParameters {
    pub(crate) fn answer(
        &self,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Result<ScrambleResponse, Problem> {
        let read = |text: Option<&String>, range, name| {
            text.map(|text| whole_number(text, range, name)).transpose()
        };
        let steps = self.steps.as_ref().map(|steps| &steps.0);
        let steps = read(steps, 0..=solver.diameter() as u64, "steps")?.map(|steps| steps as usize);
        let count = read(self.count.as_ref(), 1..=MAX_LISTED, "count")?.unwrap_or(1) as usize;
        let seed = read(self.seed.as_ref(), 0..=MAX_SEED, "seed")?;
        let seed = seed.unwrap_or_else(|| fastrand::u64(..=MAX_SEED));
        let board = |text: &Option<BoardText>, field| {
            BoardInput::read(
                text.as_ref().map(Into::into).as_ref(),
                solver.puzzle(),
                field,
            )
        };
        let anchor = match (&self.start, &self.target) {
            (start, None) => Anchor::Start(board(start, "start")?),
            (None, target) => Anchor::Target(board(target, "target")?),
            _ => {
                let detail = "give start or target, not both: the other one is drawn";
                return Err(Problem::invalid(detail).at("target"));
            }
        };
        budget.spend(count * STEPS_PER_DRAW)?;
        let drawn = solver.scramble(anchor, steps, count, seed)?;
        let results = drawn.into_iter().map(|drawn| Scramble {
            start: Board(drawn.start),
            target: Board(drawn.target),
            steps: drawn.solution.steps,
            moves: drawn.solution.moves,
        });
        let results = results.collect();
        Ok(ScrambleResponse { seed, results })
    }
}
