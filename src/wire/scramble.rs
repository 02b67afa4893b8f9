//! Drawing random questions.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    limits::{Listing, MAX_LISTED, truth, whole_number},
    problem::{Code, Problem},
    schemas::BoardText,
    solve::read_board,
};
use crate::{
    puzzle::{Board, BoardInput, Pattern},
    solver::{Anchor, Budget, QuestionError, Solver},
};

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
    /// The start, which cannot be a pattern; sorted if absent.
    start: Option<BoardText>,
    /// The target, which may be a pattern. Not together with `start`.
    target: Option<BoardText>,
    /// Whether to draw starts by their distance to the nearest goal, where `/puzzle` has
    /// `positions`. Not together with a board. It is the default on a puzzle with no tree.
    #[param(value_type = Option<bool>)]
    to_goal: Option<String>,
}

/// Drawn questions with their answers.
#[derive(Serialize, ToSchema)]
pub(crate) struct ScrambleResponse {
    /// The seed that draws these again.
    seed: u64,
    /// All different.
    results: Vec<Drawn>,
}

/// A drawn question with its answer. For a target or a goal that is a pattern, `pattern` is the
/// start, and the boards number its tiles.
#[derive(Serialize, ToSchema)]
#[schema(as = Scramble)]
pub(crate) struct Drawn {
    pub(crate) start: Board,
    pub(crate) target: Board,
    /// The number of moves.
    pub(crate) steps: usize,
    /// The solution.
    pub(crate) moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Pattern, required = false)]
    pub(crate) pattern: Option<Pattern>,
}

/// What to draw, once it has been read from parameters or flags.
pub(crate) struct Draw {
    pub(crate) steps: Option<usize>,
    pub(crate) count: usize,
    pub(crate) seed: u64,
    pub(crate) start: Option<Pattern>,
    pub(crate) target: Option<Pattern>,
    pub(crate) to_goal: Option<bool>,
}

pub(crate) fn random_seed() -> u64 {
    fastrand::u64(..=MAX_SEED)
}

/// With no tree, a target's arrangements may be further away than any position is from a goal.
pub(crate) fn most_steps(solver: &Solver) -> u32 {
    match solver.puzzle().has_tree() {
        true => solver.diameter() as u32,
        false => u16::MAX.into(),
    }
}

impl Draw {
    pub(crate) fn results<'s>(
        &self,
        solver: &'s Solver,
        budget: &mut Budget,
    ) -> Result<impl Iterator<Item = Drawn> + use<'s>, Problem> {
        let &Self {
            steps, count, seed, ..
        } = self;
        let drawn = match (self.start, self.target) {
            (None, None) if self.to_goal.unwrap_or(!solver.puzzle().has_tree()) => {
                solver.draw_positions(steps, count, seed)?
            }
            _ if self.to_goal == Some(true) => {
                let detail = "a scramble to the goals takes no start and no target";
                return Err(Problem::invalid(detail).at("to_goal"));
            }
            (None, Some(target)) => solver.draw_starts(target, steps, count, seed, budget)?,
            (start, None) => {
                let start = start.map_or(Some(solver.puzzle().sorted()), |start| start.as_board());
                let detail = "the start of a scramble cannot be a pattern: give it as the target";
                let start =
                    start.ok_or_else(|| Problem::new(Code::InvalidBoard, detail).at("start"))?;
                match solver.draw_boards(Anchor::Start(start), steps, count, seed) {
                    Err(error @ QuestionError::NoTree) => {
                        return Err(Problem::from(error).at("start"));
                    }
                    drawn => drawn?,
                }
            }
            _ => {
                let detail = "give start or target, not both: the other one is drawn";
                return Err(Problem::invalid(detail).at("target"));
            }
        };
        Ok(drawn.map(|drawn| Drawn {
            start: drawn.start,
            target: drawn.target,
            steps: drawn.solution.steps,
            moves: drawn.solution.moves,
            pattern: drawn.pattern,
        }))
    }
}

impl ScrambleParameters {
    pub(crate) fn answer(
        &self,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Result<ScrambleResponse, Problem> {
        let number = |text: Option<&String>, range, name| {
            text.map(|text| whole_number(text, range, name)).transpose()
        };
        let board = |text: &Option<BoardText>, name| {
            let input = text.as_ref().map(BoardInput::from);
            read_board(solver.puzzle(), input.as_ref(), name)
        };
        let steps = self.steps.as_ref().map(|steps| &steps.0);
        let draw = Draw {
            steps: number(steps, 0..=most_steps(solver).into(), "steps")?
                .map(|steps| steps as usize),
            count: number(self.count.as_ref(), 1..=MAX_LISTED, "count")?.unwrap_or(1) as usize,
            seed: number(self.seed.as_ref(), 0..=MAX_SEED, "seed")?.unwrap_or_else(random_seed),
            start: board(&self.start, "start")?,
            target: board(&self.target, "target")?,
            to_goal: truth(self.to_goal.as_deref(), "to_goal")?,
        };
        budget.spend(draw.count * STEPS_PER_DRAW)?;
        let mut listed = Listing::with_capacity(draw.count);
        for drawn in draw.results(solver, budget)? {
            listed.push(drawn.moves.len(), drawn, budget)?;
        }
        Ok(ScrambleResponse {
            seed: draw.seed,
            results: listed.items,
        })
    }
}
