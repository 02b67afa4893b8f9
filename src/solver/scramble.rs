//! Random boards at a chosen distance. Users keep seeds, so what a seed draws must never change.

use std::collections::HashSet;

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::{QuestionError, Solution, Solver};
use crate::puzzle::Board;

/// The end of a scramble that is given. The other is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// Draw targets for this start.
    Start(Board),
    /// Draw starts for this target.
    Target(Board),
}

/// A drawn question with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scramble {
    /// The board to start from.
    pub start: Board,
    /// The board to reach.
    pub target: Board,
    /// The way from one to the other.
    pub solution: Solution,
}

impl Solver {
    /// Draws `count` different boards, uniformly, from those exactly `steps` moves away from
    /// `anchor` or, without `steps`, from all that moves connect with it. A seed gives the same
    /// boards in every release, and a smaller `count` gives a prefix of a larger one.
    ///
    /// ```
    /// # let solver = msquare::Solver::new(msquare::Puzzle::magic_squares())?;
    /// let anchor = msquare::Anchor::Target(solver.puzzle().sorted());
    /// let drawn = solver.scramble(anchor, Some(10), 3, 42)?;
    /// assert!(drawn.iter().all(|scramble| scramble.solution.steps == 10));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scramble(
        &self,
        anchor: Anchor,
        steps: Option<usize>,
        count: usize,
        seed: u64,
    ) -> Result<Vec<Scramble>, QuestionError> {
        let (Anchor::Start(given) | Anchor::Target(given)) = anchor;
        self.check_size(&given)?;
        let diameter = self.diameter();
        if steps.is_some_and(|steps| steps > diameter) {
            return Err(QuestionError::TooManySteps { diameter });
        }
        let available = self.tree.census.count(steps);
        if count > available {
            return Err(QuestionError::TooManyBoards { available });
        }
        let scramble = |k| {
            let drawn = Board::unrank(self.tree.kth_rank(steps, k), self.puzzle.cells());
            let (start, target) = match anchor {
                Anchor::Start(start) => (start, start.then(&drawn)),
                Anchor::Target(target) => (target.then(&drawn.inverse()), target),
            };
            Ok(Scramble {
                start,
                target,
                solution: self.solve(&start, &target)?,
            })
        };
        let draws = distinct_draws(seed, available as u64);
        draws.take(count).map(scramble).collect()
    }
}

/// Different numbers below `bound`. Only ChaCha's own stream is relied on, because libraries keep
/// the right to change how they expand a seed and how they sample a range.
fn distinct_draws(seed: u64, bound: u64) -> impl Iterator<Item = usize> {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut stream = ChaCha8Rng::from_seed(key);
    let unbiased_below = u64::MAX - u64::MAX % bound;
    let mut drawn = HashSet::new();
    std::iter::repeat_with(move || stream.next_u64())
        .filter(move |&word| word < unbiased_below)
        .map(move |word| (word % bound) as usize)
        .filter(move |&k| drawn.insert(k))
}
