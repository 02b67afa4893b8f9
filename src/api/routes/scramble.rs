use std::{borrow::Cow, sync::Arc};

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    api::{
        Shared,
        extract::Query,
        openapi::schema,
        problem::{Problem, Source},
        wire::{CACHE_FOR_AN_HOUR, CacheControl, Json, NO_STORE, board_or_sorted, whole_number},
    },
    puzzle::{Board, Puzzle},
    solver::Anchor,
};

const MAX_COUNT: u64 = 1_000;
/// Every JSON reader holds numbers up to this one exactly.
const MAX_SEED: u64 = (1 << 53) - 1;

/// Drawn questions with their answers.
#[derive(Serialize, ToSchema)]
pub(super) struct ScrambleResponse {
    /// The seed that draws these again.
    seed: u64,
    /// All different.
    results: Vec<Scramble>,
}

/// A drawn question with its answer.
#[derive(Serialize, ToSchema)]
struct Scramble {
    #[schema(value_type = schema::Board)]
    start: Board,
    #[schema(value_type = schema::Board)]
    target: Board,
    /// The number of moves.
    steps: usize,
    /// The solution.
    moves: String,
}

/// Draw random boards
///
/// Draws different boards, uniformly. It draws the target or, given `target`, the start. One seed
/// gives the same boards on every replica and in every release, and a smaller `count` gives a
/// prefix of a larger one.
#[utoipa::path(
    get, path = "/scramble", tag = "questions",
    params(
        ("steps" = Option<u32>, Query, description = "The exact distance; any if absent."),
        (
            "count" = Option<u32>, Query, minimum = 1, maximum = 1000,
            description = "How many boards, 1 if absent. No more than exist at that distance.",
        ),
        (
            "seed" = Option<u64>, Query, maximum = 9_007_199_254_740_991_u64,
            description = "Random if absent.",
        ),
        ("start" = Option<String>, Query, description = "The start; sorted if absent."),
        ("target" = Option<String>, Query, description = "The target. Not together with `start`."),
    ),
    responses((status = OK, description = "The boards.", body = ScrambleResponse)),
)]
pub(super) async fn scramble(
    State(shared): State<Arc<Shared>>,
    query: Query,
) -> Result<(CacheControl, Json<ScrambleResponse>), Problem> {
    let solver = &shared.solver;
    let [steps, count, seed, start, target] =
        query.take(["steps", "count", "seed", "start", "target"])?;
    let number = |text: Option<Cow<str>>, range, name| {
        // Read as a float, a large seed would lose its fraction unseen.
        let whole = text.map(|text| text.trim().trim_end_matches(".0").parse::<u64>().ok());
        let check =
            |whole: Option<u64>| whole_number(whole.map(|n| n as f64), range, Source::Query, name);
        whole.map(check).transpose()
    };
    let steps = number(steps, 0..=solver.diameter() as u64, "steps")?;
    let count = number(count, 1..=MAX_COUNT, "count")?.unwrap_or(1);
    let (seed, caching) = match number(seed, 0..=MAX_SEED, "seed")? {
        Some(seed) => (seed, CACHE_FOR_AN_HOUR),
        None => (fastrand::u64(..=MAX_SEED), NO_STORE),
    };
    let anchor = anchor(start.as_deref(), target.as_deref(), solver.puzzle())?;
    let drawn = (solver.scramble(
        anchor,
        steps.map(|steps| steps as usize),
        count as usize,
        seed,
    ))
    .map_err(|error| Problem::from_question(error, Source::Query))?;
    let results = drawn.into_iter().map(|drawn| Scramble {
        start: drawn.start,
        target: drawn.target,
        steps: drawn.solution.steps,
        moves: drawn.solution.moves,
    });
    let results = results.collect();
    Ok((caching, Json(ScrambleResponse { seed, results })))
}

fn anchor(start: Option<&str>, target: Option<&str>, puzzle: &Puzzle) -> Result<Anchor, Problem> {
    let board = |text: Option<&str>, name| {
        board_or_sorted(text.map(Into::into).as_ref(), puzzle, Source::Query, name)
    };
    match (start, target) {
        (_, None) => board(start, "start").map(Anchor::Start),
        (None, _) => board(target, "target").map(Anchor::Target),
        _ => Err(
            Problem::invalid("give start or target, not both: the other one is drawn")
                .at(Source::Query, "target"),
        ),
    }
}
