//! Choosing between the two kinds of table, and filling one with distances to some goals.

use std::sync::Arc;

use super::{Hashed, Limits, Progress, Table, ranked::Ranked};
use crate::{
    puzzle::{Goals, MAX_BOARDS, MAX_REACHED, MAX_SEARCHED, Pattern, Puzzle},
    solver::{Budget, error::SearchError},
};

/// A ranked table is the smaller and the faster once this share of all arrangements is in reach.
const DENSE: f64 = 0.25;

#[derive(Clone, Copy)]
pub(in crate::solver) enum TableKind {
    Hashed(Limits),
    Ranked,
}

impl TableKind {
    /// A hash table for up to so many of the puzzle's positions.
    pub(in crate::solver) fn hashed(puzzle: &Puzzle, arrangements: usize) -> Self {
        Self::Hashed(Limits {
            expected: puzzle.fewest_positions as usize,
            arrangements,
            depth: u16::MAX.into(),
        })
    }

    /// Those that may hold the puzzle's positions, in the order to try them. A small hash table
    /// comes first where most arrangements are out of reach, as it takes no space for those.
    pub(in crate::solver) fn candidates(puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        let is_dense = puzzle.fewest_positions >= DENSE * puzzle.solved.arrangements();
        let [small, large] = [MAX_SEARCHED, MAX_REACHED].map(|most| Self::hashed(puzzle, most));
        let all = [small, Self::Ranked, large]
            .into_iter()
            .skip(is_dense.into());
        all.filter(|kind| kind.may_hold(puzzle))
    }

    pub(in crate::solver) fn may_hold(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Hashed(limits) => limits.expected <= limits.arrangements,
            Self::Ranked => puzzle.solved.arrangements() <= MAX_BOARDS as f64,
        }
    }

    /// About the bytes that one table of the puzzle's positions takes.
    pub(in crate::solver) fn bytes(self, puzzle: &Puzzle) -> usize {
        match self {
            Self::Hashed(limits) => limits.expected * Hashed::bytes_each(puzzle),
            Self::Ranked => puzzle.solved.arrangements() as usize,
        }
    }

    /// The puzzle's positions, each with its distance to the nearest of `goals`.
    pub(in crate::solver) fn build(
        self,
        puzzle: &Arc<Puzzle>,
        goals: &Goals,
        progress: Progress,
    ) -> Result<Table, SearchError> {
        let model = &puzzle.solved;
        if puzzle.slides() {
            let matches = |&goal| model.arrangements_matching(goal);
            let roots = goals.patterns.iter().flat_map(matches);
            return self.search(puzzle, roots, progress);
        }
        // Any move is undone by repeating it, so a backward search from the solved board finds
        // just what moves make of it.
        let orbit = self.search(puzzle, [*model].into_iter(), progress)?;
        // A goal that has the model's very tiles is matched by no other arrangement.
        let is_exact = |goal: &Pattern| goal.is_whole() || goal.multiset() == model.multiset();
        let (mut exact, mut loose) = (goals.patterns.clone(), goals.distinct.clone());
        exact.retain(|goal| is_exact(goal) && orbit.find(goal).is_some());
        loose.retain(|goal| !is_exact(goal));
        if loose.is_empty() {
            if exact == [*model] {
                return Ok(orbit);
            }
            drop(orbit);
            return self.search(puzzle, exact.into_iter(), progress);
        }
        let is_met = |position: &Pattern| loose.iter().any(|goal| goals.is_met_by(goal, position));
        let matches = orbit.patterns().filter(is_met);
        self.search(puzzle, exact.into_iter().chain(matches), progress)
    }

    /// Each arrangement that leads to one of `roots`.
    pub(in crate::solver) fn search(
        self,
        puzzle: &Arc<Puzzle>,
        roots: impl Iterator<Item = Pattern>,
        progress: Progress,
    ) -> Result<Table, SearchError> {
        Ok(match self {
            Self::Hashed(limits) => Arc::new(Hashed::new(puzzle, roots, limits)?.complete(
                None,
                &mut Budget::unlimited(),
                progress,
            )?),
            Self::Ranked => Arc::new(Ranked::search(puzzle, &puzzle.solved, roots, progress)?),
        })
    }
}
