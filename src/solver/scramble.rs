//! Random boards at a chosen distance. Users keep seeds, so what a seed draws must never change.

use std::collections::HashSet;

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::{
    answer::{Answer, Node, Source},
    budget::Budget,
    error::QuestionError,
    orbit::{Hashed, MAX_ARRANGEMENTS, Orbit},
    positions::Positions,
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
    /// The start as it was drawn, if the target or the goal is a pattern. The boards then
    /// number its tiles.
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

    /// Like [`Solver::scramble`], but draws [positions](Solver::position_counts) by their distance
    /// to the nearest goal. Each `target` is where its solution ends.
    ///
    /// ```
    /// let solver = msquare::Solver::new(msquare::Puzzle::built_in("rings").unwrap())?;
    /// let level = solver.scramble_to_goal(Some(5), 1, 42)?.remove(0);
    /// let question = solver.puzzle().question(level.pattern.as_ref(), None)?;
    /// assert_eq!(solver.answer(&question)?.solution().steps, 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scramble_to_goal(
        &self,
        steps: Option<usize>,
        count: usize,
        seed: u64,
    ) -> Result<Vec<Scramble>, QuestionError> {
        Ok(self.draw_positions(steps, count, seed)?.collect())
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
        if !self.puzzle.has_tree() {
            return Err(QuestionError::NoTree);
        }
        let draws = distinct_draws(self.tree().depth_counts(), steps, count, seed)?;
        Ok(Box::new(draws.map(move |k| {
            let (drawn, place) = self.tree().kth(&self.puzzle, steps, k);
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
        })))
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
        if !self.puzzle.has_tree() && target.has_numbers() {
            return Err(QuestionError::NoTree);
        }
        let mut orbit = Hashed::new(&self.puzzle, [target], MAX_ARRANGEMENTS);
        while orbit.grow(budget)? {}
        orbit.put_in_order();
        self.draw_arrangements(Some(orbit), steps, count, seed)
    }

    pub(crate) fn draw_positions(
        &self,
        steps: Option<usize>,
        count: usize,
        seed: u64,
    ) -> Result<Scrambles<'_>, QuestionError> {
        let goal = match self.positions.as_ref().ok_or(QuestionError::NoPositions)? {
            Positions::Table(_) => return self.draw_arrangements(None, steps, count, seed),
            Positions::OneGoal(goal) => goal,
        };
        let tree = self.tree();
        let draws = distinct_draws(tree.depth_counts(), steps, count, seed)?;
        Ok(Box::new(draws.map(move |k| {
            let (drawn, place) = tree.kth(&self.puzzle, steps, k);
            self.level(goal.then(&drawn.inverse()), tree.path(place).collect())
        })))
    }

    /// Draws from `orbit` or, given none, from the table.
    fn draw_arrangements(
        &self,
        orbit: Option<Hashed>,
        steps: Option<usize>,
        count: usize,
        seed: u64,
    ) -> Result<Scrambles<'_>, QuestionError> {
        let source = orbit
            .as_ref()
            .map_or(Source::Positions, |_| Source::Search(0));
        let answer = Answer::over(self, orbit.into_iter().collect());
        let draws = distinct_draws(answer.orbit(source).depth_counts(), steps, count, seed)?;
        Ok(Box::new(draws.map(move |k| {
            let orbit = answer.orbit(source);
            let id = orbit.kth(steps, k);
            let node = Node::Arrangement(source, id as u32);
            self.level(orbit.get(id), answer.path([node].into()).collect())
        })))
    }

    /// The boards number the tiles where `path` ends.
    fn level(&self, start: Pattern, path: Vec<usize>) -> Scramble {
        let moves = path.iter().map(|&step| &self.puzzle.moves()[step]);
        let played = product(self.puzzle.cells(), moves);
        let target = start.then(&played).numbered();
        Scramble {
            start: target.then(&played.inverse()),
            target,
            solution: self.spell(path.into_iter()),
            pattern: start.unless_board(),
        }
    }
}

/// `count` places among those that `depth_counts` has at `steps`, or among all. Only ChaCha's own
/// stream is relied on, because libraries keep the right to change how they expand a seed and how
/// they sample a range.
fn distinct_draws(
    depth_counts: &[usize],
    steps: Option<usize>,
    count: usize,
    seed: u64,
) -> Result<impl Iterator<Item = usize> + use<>, QuestionError> {
    let diameter = depth_counts.len() - 1;
    let available = match steps {
        Some(steps) => *depth_counts
            .get(steps)
            .ok_or(QuestionError::TooManySteps { diameter })?,
        None => depth_counts.iter().sum(),
    };
    if count > available {
        return Err(QuestionError::TooManyBoards { available });
    }
    let bound = available.max(1) as u64;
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
