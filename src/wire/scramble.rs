//! Drawing random questions.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};
use utoipa::{IntoParams, ToSchema};

use super::{
    limits::{MAX_LISTED, payment_for_list, truth, whole_number},
    problem::{Code, Problem},
    schemas::BoardText,
    solve::{read_board, rotates},
};
use crate::{
    parse::BoardInput,
    puzzle::{MAX_SEARCHED, MAX_SOLUTION_BYTES, Pattern, Puzzle, QuestionError},
    solver::{Budget, Draw, Given, Solver},
    text::grouped,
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
    /// Draws targets for this start, which cannot be a pattern.
    start: Option<BoardText>,
    /// Draws starts for this target, which may be a pattern. Not together with `start`.
    target: Option<BoardText>,
    /// With no board: whether to draw starts by their distance to the nearest goal, and not targets
    /// for the sorted board. It is true if absent, where the puzzle has goals.
    #[param(value_type = Option<bool>)]
    to_goal: Option<String>,
    /// Whether distances are to any orientation; true if absent, where the puzzle has rotations.
    #[param(value_type = Option<bool>)]
    rotate: Option<String>,
}

/// Drawn questions with their answers.
#[derive(Serialize, ToSchema)]
pub(crate) struct ScrambleResponse {
    /// The seed that draws these again.
    seed: u64,
    /// All different.
    results: Vec<Drawn>,
}

/// A drawn question with its answer. `start` and `target` can be sent back as they are. Each is an
/// array, or text if it is a pattern, and `target` is null in a draw to the goals.
#[derive(Serialize, ToSchema)]
#[schema(as = Scramble)]
pub(crate) struct Drawn {
    #[schema(value_type = BoardInput)]
    pub(crate) start: AsWritten,
    #[schema(value_type = Option<BoardInput>, required)]
    pub(crate) target: Option<AsWritten>,
    /// The number of moves.
    pub(crate) steps: usize,
    /// The solution.
    pub(crate) moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Pattern, required = false)]
    pub(crate) pattern: Option<Pattern>,
}

/// A board as an array, and any other pattern as text.
pub(crate) struct AsWritten(pub(crate) Pattern);

impl Serialize for AsWritten {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.as_board() {
            Some(board) => board.serialize(serializer),
            None => self.0.serialize(serializer),
        }
    }
}

impl fmt::Display for AsWritten {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0.as_board() {
            Some(board) => board.fmt(f),
            None => self.0.fmt(f),
        }
    }
}

/// What to draw, once it has been read from parameters or flags.
pub(crate) struct DrawRequest {
    pub(crate) steps: Option<usize>,
    pub(crate) count: usize,
    pub(crate) seed: u64,
    pub(crate) start: Option<Pattern>,
    pub(crate) target: Option<Pattern>,
    pub(crate) to_goal: Option<bool>,
    pub(crate) rotate: Option<bool>,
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

impl DrawRequest {
    /// It needs no solver, so a command can refuse a faulty request before a long search.
    pub(crate) fn draw(&self, puzzle: &Puzzle) -> Result<Draw, Problem> {
        let given = match (self.start, self.target) {
            (None, None) if self.to_goal.unwrap_or(puzzle.has_goals()) => Given::Goals,
            _ if self.to_goal == Some(true) => {
                let detail = "a draw to the goals takes no start and no target: leave them out";
                return Err(Problem::invalid(detail).at("to_goal"));
            }
            (None, Some(target)) => Given::Target(target),
            (start, None) => {
                let detail = "a draw's start cannot be a pattern: give it as the target, to draw \
                              starts for it";
                let start = start.unwrap_or(puzzle.numbered).as_board();
                Given::Start(
                    start.ok_or_else(|| Problem::new(Code::InvalidBoard, detail).at("start"))?,
                )
            }
            _ => {
                let detail = "give start or target, not both: the other one is drawn";
                return Err(Problem::invalid(detail).at("target"));
            }
        };
        Ok(Draw {
            given,
            in_any_orientation: rotates(puzzle, self.rotate)?,
            steps: self.steps,
            count: self.count,
            seed: self.seed,
        })
    }
}

pub(crate) fn results<'s>(
    draw: Draw,
    solver: &'s Solver,
    budget: &mut Budget,
) -> Result<impl Iterator<Item = Drawn> + use<'s>, Problem> {
    let scrambles = draw
        .scrambles(solver, budget)
        .map_err(|error| explain(draw, error))?;
    Ok(scrambles.map(move |drawn| Drawn {
        start: AsWritten(drawn.pattern.unwrap_or(drawn.start.into())),
        target: match draw.given {
            Given::Start(_) => Some(AsWritten(drawn.target.into())),
            Given::Target(target) => Some(AsWritten(target)),
            Given::Goals => None,
        },
        steps: drawn.solution.steps,
        moves: drawn.solution.moves,
        pattern: drawn.pattern,
    }))
}

fn explain(draw: Draw, error: QuestionError) -> Problem {
    let mut problem = Problem::from(error);
    if matches!(
        error,
        QuestionError::TooManyArrangements | QuestionError::TooFar
    ) {
        let mend = draw.steps.map_or("a small number of", |_| "fewer");
        problem.detail = format!(
            "this draw passes the limit of a search, which is {} arrangements and {} bytes of \
             moves: ask for {mend} steps",
            grouped(MAX_SEARCHED as u64),
            grouped(MAX_SOLUTION_BYTES as u64)
        );
    }
    match (draw.given, problem.pointer.as_deref()) {
        (Given::Start(_), Some("/target")) => problem.at("start"),
        _ => problem,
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
        let request = DrawRequest {
            steps: number(steps, 0..=most_steps(solver).into(), "steps")?
                .map(|steps| steps as usize),
            count: number(self.count.as_ref(), 1..=MAX_LISTED, "count")?.unwrap_or(1) as usize,
            seed: number(self.seed.as_ref(), 0..=MAX_SEED, "seed")?.unwrap_or_else(random_seed),
            start: board(&self.start, "start")?,
            target: board(&self.target, "target")?,
            to_goal: truth(self.to_goal.as_deref(), "to_goal")?,
            rotate: truth(self.rotate.as_deref(), "rotate")?,
        };
        let draw = request.draw(solver.puzzle())?;
        budget.spend(draw.count * STEPS_PER_DRAW)?;
        let drawn = results(draw, solver, budget)?;
        let mut pay = payment_for_list(0, budget);
        let paid = drawn.map(|drawn| pay(&drawn.moves).map(|()| drawn));
        Ok(ScrambleResponse {
            seed: draw.seed,
            results: paid.collect::<Result<_, _>>()?,
        })
    }
}
