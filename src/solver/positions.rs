//! The positions: what moves make of the solved board, each with its distance to the nearest goal.

use super::{
    budget::Budget,
    error::BuildError,
    listing::for_each_match,
    orbit::{Hashed, MAX_ARRANGEMENTS},
    table::{Index, Table},
    tree::{self, Tree},
};
use crate::puzzle::{Pattern, Puzzle};

/// Enough to list the matches of goals that are tight, as they are if only one board meets them.
const LISTING_STEPS: usize = 1 << 22;
/// Below these, a search is over before anyone could read about it.
const SLOW_TREE: usize = 20_000_000;
const SLOW_TABLE: usize = 1_000_000;

pub(super) enum Positions {
    Table(Table),
    /// Each board makes a position of its own, and only this one is solved. So the tree serves.
    OneGoal(Pattern),
}

/// What a puzzle's tree or table will take, small tables aside.
pub(crate) struct Size {
    /// Its boards or, at least, its positions.
    pub(crate) count: usize,
    pub(crate) kept_bytes: usize,
    pub(crate) peak_bytes: usize,
    pub(crate) is_slow: bool,
}

impl Size {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        if puzzle.has_tree() {
            let (count, (kept_bytes, peak_bytes)) =
                (puzzle.group.size, tree::memory_needed(puzzle));
            return Self {
                count,
                kept_bytes,
                peak_bytes,
                is_slow: count >= SLOW_TREE,
            };
        }
        let count = puzzle.fewest_positions() as usize;
        let kept_bytes = match Index::candidates(puzzle).next() {
            Some(Index::Ranked) => puzzle.solved().arrangements() as usize,
            _ => count * Hashed::bytes_each(puzzle),
        };
        // A second search, from the goals, begins while the first is still held.
        let searches = if puzzle.own_goals().patterns(false) == [puzzle.solved()] {
            1
        } else {
            2
        };
        Self {
            count,
            kept_bytes,
            peak_bytes: searches * kept_bytes,
            is_slow: count >= SLOW_TABLE,
        }
    }
}

impl Positions {
    /// Beside a tree, there are positions only where they come cheaply.
    pub(super) fn beside_tree(puzzle: &Puzzle) -> Option<Self> {
        puzzle.colors().map(drop).or(puzzle.goals().map(drop))?;
        let small = Index::Hashed {
            cap: MAX_ARRANGEMENTS,
        };
        let table = small
            .may_hold(puzzle)
            .then(|| Table::build(puzzle, small, &mut |_, _| {}));
        match table {
            Some(Ok(table)) => Some(Self::Table(table)),
            _ => only_goal(puzzle).map(Self::OneGoal),
        }
    }

    pub(super) fn alone(
        puzzle: &Puzzle,
        report: &mut dyn FnMut(usize, usize),
    ) -> Result<Self, BuildError> {
        let mut fault = BuildError::TooManyPositions;
        for index in Index::candidates(puzzle) {
            match Table::build(puzzle, index, report) {
                Ok(table) => return Ok(Self::Table(table)),
                Err(BuildError::TooManyPositions) => {}
                Err(other) => fault = other,
            }
        }
        Err(fault)
    }

    pub(super) fn depth_counts<'a>(&'a self, tree: Option<&'a Tree>) -> &'a [usize] {
        match self {
            Self::Table(table) => table.orbit.depth_counts(),
            Self::OneGoal(_) => tree.map_or(&[], Tree::depth_counts),
        }
    }
}

/// The one position that is solved, if just one board makes such a position.
fn only_goal(puzzle: &Puzzle) -> Option<Pattern> {
    let (solved, mut budget) = (puzzle.solved(), Budget::of(LISTING_STEPS));
    let (mut first, mut is_alone) = (None, true);
    for goal in puzzle.own_goals().patterns(false) {
        let note = |rank| is_alone &= *first.get_or_insert(rank) == rank;
        for_each_match(&puzzle.group, &solved, goal, &mut budget, note).ok()?;
    }
    first
        .filter(|_| is_alone)
        .map(|rank| solved.then(&puzzle.group.unrank(rank)))
}
