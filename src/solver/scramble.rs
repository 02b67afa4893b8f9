//! Random boards at a chosen distance. Users keep seeds, so what a seed draws must never change.

use std::collections::HashSet;

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::{
    answer::{Answer, Node},
    budget::Budget,
    error::QuestionError,
    orbit::{MAX_ARRANGEMENTS, Orbit},
    shortest::Solution,
    solved::Solver,
};
use crate::puzzle::{Board, Pattern, product};

/// Each is drawn only when it is asked for.
type Scrambles<'a> = Box<dyn Iterator<Item = Scramble> + 'a>;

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
    /// The start as it was drawn, if the target is a pattern. The boards then number its tiles.
    pub pattern: Option<Pattern>,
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
        Ok(self.draw_boards(anchor, steps, count, seed)?.collect())
    }

    /// Like [`Solver::scramble`], but draws starts from the arrangements of a pattern.
    ///
    /// ```
    /// # let solver = msquare::Solver::new(msquare::Puzzle::magic_squares())?;
    /// let target = solver.puzzle().parse_pattern("RRRR/GGGG")?;
    /// let drawn = solver.scramble_pattern(&target, Some(4), 1, 42)?;
    /// let question = solver.puzzle().question(drawn[0].pattern.as_ref(), Some(&target))?;
    /// assert_eq!(solver.answer(&question)?.solution().steps, 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scramble_pattern(
        &self,
        target: &Pattern,
        steps: Option<usize>,
        count: usize,
        seed: u64,
    ) -> Result<Vec<Scramble>, QuestionError> {
        Ok(self
            .draw_starts(*target, steps, count, seed, &mut Budget::unlimited())?
            .collect())
    }

    pub(crate) fn draw_boards(
        &self,
        anchor: Anchor,
        steps: Option<usize>,
        count: usize,
        seed: u64,
    ) -> Result<Scrambles<'_>, QuestionError> {
        let (Anchor::Start(given) | Anchor::Target(given)) = anchor;
        self.check_size(given.tiles())?;
        check_steps(steps, self.diameter())?;
        let available = steps.map_or(self.board_count(), |steps| self.tree.depth_counts()[steps]);
        Ok(Box::new(distinct_draws(seed, available, count)?.map(
            move |k| {
                let (drawn, place) = self.tree.kth(&self.puzzle, steps, k);
                let (start, target) = match anchor {
                    Anchor::Start(start) => (start, start.then(&drawn)),
                    Anchor::Target(target) => (target.then(&drawn.inverse()), target),
                };
                Scramble {
                    start,
                    target,
                    solution: self.solution_at(place),
                    pattern: None,
                }
            },
        )))
    }

    pub(crate) fn draw_starts(
        &self,
        target: Pattern,
        steps: Option<usize>,
        count: usize,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<Scrambles<'_>, QuestionError> {
        if let Some(target) = target.as_board() {
            return self.draw_boards(Anchor::Target(target), steps, count, seed);
        }
        self.check_size(target.tiles())?;
        let mut orbit = Orbit::new(&self.puzzle, [target], MAX_ARRANGEMENTS);
        while orbit.grow(budget)? {}
        check_steps(steps, orbit.distance(orbit.len() - 1))?;
        let wanted = orbit.in_order(steps);
        let answer = Answer::over(self, vec![orbit]);
        let draws = distinct_draws(seed, wanted.len(), count)?;
        Ok(Box::new(draws.map(move |k| {
            let id = wanted[k] as u32;
            let path: Vec<_> = answer
                .path([Node::Arrangement { search: 0, id }].into())
                .collect();
            let moves = path.iter().map(|&step| &self.puzzle.moves()[step]);
            let undo = product(self.puzzle.cells(), moves).inverse();
            Scramble {
                start: target.numbered().then(&undo),
                target: target.numbered(),
                solution: self.spell(path.into_iter()),
                pattern: Some(target.then(&undo)),
            }
        })))
    }
}

fn check_steps(steps: Option<usize>, diameter: usize) -> Result<(), QuestionError> {
    match steps {
        Some(steps) if steps > diameter => Err(QuestionError::TooManySteps { diameter }),
        _ => Ok(()),
    }
}

/// `count` numbers below `available`. Only ChaCha's own stream is relied on, because libraries keep
/// the right to change how they expand a seed and how they sample a range.
fn distinct_draws(
    seed: u64,
    available: usize,
    count: usize,
) -> Result<impl Iterator<Item = usize>, QuestionError> {
    if count > available {
        return Err(QuestionError::TooManyBoards { available });
    }
    let bound = available as u64;
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut stream = ChaCha8Rng::from_seed(key);
    let unbiased_below = u64::MAX - u64::MAX % bound;
    let mut drawn = HashSet::new();
    let draws = std::iter::repeat_with(move || stream.next_u64())
        .filter(move |&word| word < unbiased_below)
        .map(move |word| (word % bound) as usize)
        .filter(move |&k| drawn.insert(k));
    Ok(draws.take(count))
}
