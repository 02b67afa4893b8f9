//! The positions: what moves make of the solved board, each with its distance to the nearest goal.

use std::collections::HashSet;

use super::{
    budget::Budget,
    error::BuildError,
    matching::for_each_match,
    orbit::{Hashed, MAX_ARRANGEMENTS, Orbit, Ranked},
    tree::{self, Tree},
};
use crate::puzzle::{MAX_BOARDS, MAX_REACHED, Pattern, Puzzle};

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

pub(super) struct Table {
    pub(super) orbit: Box<dyn Orbit>,
    /// The goals that a start may still meet if it is no position.
    pub(super) strays: Vec<Pattern>,
}

#[derive(Clone, Copy)]
enum Index {
    Hashed { cap: usize },
    Ranked,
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

impl Table {
    fn build(
        puzzle: &Puzzle,
        index: Index,
        report: &mut dyn FnMut(usize, usize),
    ) -> Result<Self, BuildError> {
        let (solved, goals) = (puzzle.solved(), puzzle.own_goals().patterns(false));
        // Any move is undone by repeating it, so what leads to the solved board is what it leads to.
        let mut orbit = index.search(puzzle, [solved].into_iter(), report)?;
        let (mut whole, open): (Vec<_>, Vec<_>) = goals.iter().partition(|goal| goal.is_whole());
        whole.retain(|goal| orbit.find(goal).is_some());
        if whole != [solved] || !open.is_empty() {
            let all = orbit
                .in_order()
                .take_while(|_| !open.is_empty())
                .map(|id| orbit.get(id));
            let matching = all.filter(|position| open.iter().any(|goal| position.matches(goal)));
            orbit = index.search(puzzle, whole.iter().copied().chain(matching), report)?;
        }

        let mut covered = HashSet::new();
        for goal in whole {
            if covered.insert(goal) && puzzle.any_colors {
                covered.extend(goal.renamings_like(&solved, &[]));
            }
        }
        let strays = goals
            .iter()
            .filter(|goal| !covered.contains(goal))
            .copied()
            .collect();
        Ok(Self { orbit, strays })
    }

    /// The id of the position that `start` is, in any lettering that the puzzle allows.
    pub(super) fn find(&self, puzzle: &Puzzle, start: &Pattern) -> Option<usize> {
        self.orbit.find(start).or_else(|| {
            let colors = puzzle.colors().filter(|_| puzzle.any_colors)?;
            let letterings = start.renamings_like(&colors, &puzzle.group.fixed);
            letterings.iter().find_map(|start| self.orbit.find(start))
        })
    }
}

impl Index {
    /// In the order to try them. A small hash table comes first, as it takes no room for the
    /// arrangements that are out of reach.
    fn candidates(puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        let [small, large] = [MAX_ARRANGEMENTS, MAX_REACHED].map(|cap| Self::Hashed { cap });
        [small, Self::Ranked, large]
            .into_iter()
            .filter(|index| index.may_hold(puzzle))
    }

    fn may_hold(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Hashed { cap } => puzzle.fewest_positions() <= cap as f64,
            Self::Ranked => puzzle.solved().arrangements() <= MAX_BOARDS as f64,
        }
    }

    fn search(
        self,
        puzzle: &Puzzle,
        roots: impl Iterator<Item = Pattern>,
        report: &mut dyn FnMut(usize, usize),
    ) -> Result<Box<dyn Orbit>, BuildError> {
        let (mut orbit, deepest): (Box<dyn Orbit>, _) = match self {
            Self::Hashed { cap } => (Box::new(Hashed::new(puzzle, roots, cap)), u16::MAX.into()),
            Self::Ranked => (
                Box::new(Ranked::new(puzzle, &puzzle.solved(), roots)?),
                Ranked::DEEPEST,
            ),
        };
        let mut found = 0;
        for distance in 0..=deepest {
            found += orbit.depth_counts()[distance];
            report(distance, found);
            if !orbit
                .grow(&mut Budget::unlimited())
                .map_err(|_| BuildError::TooManyPositions)?
            {
                orbit.put_in_order();
                return Ok(orbit);
            }
        }
        Err(BuildError::TableTooDeep { limit: deepest })
    }
}
