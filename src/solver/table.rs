//! The table of positions: an orbit whose roots are the goals, under an index that suits its size.

use std::collections::HashSet;

use super::{
    budget::Budget,
    error::BuildError,
    orbit::{Hashed, MAX_ARRANGEMENTS, Orbit, Ranked, all_arrangements},
};
use crate::puzzle::{MAX_BOARDS, MAX_REACHED, Pattern, Puzzle};

pub(super) struct Table {
    pub(super) orbit: Box<dyn Orbit>,
    /// The goals that a start may still meet if it is no position.
    strays: Vec<Pattern>,
    /// The other arrangements that lead to one of those. Only a large table has it, as beside a
    /// small one a question can search for itself.
    pub(super) beyond: Option<Box<dyn Orbit>>,
}

/// What a table knows of a start.
pub(super) enum Entry<'a> {
    Position(usize),
    Beyond(usize),
    /// It meets one of these goals, or none.
    Unknown(&'a [Pattern]),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Index {
    Hashed { cap: usize },
    Ranked,
}

impl Table {
    pub(super) fn build(
        puzzle: &Puzzle,
        index: Index,
        report: &mut dyn FnMut(usize, usize),
    ) -> Result<Self, BuildError> {
        let (solved, goals) = (puzzle.solved(), puzzle.own_goals().patterns(false));
        // Any move is undone by repeating it, so what leads to the solved board is what it leads
        // to.
        let mut orbit = index.search(puzzle, [solved].into_iter(), report)?;
        let is_partial =
            (orbit.depth_counts().iter().sum::<usize>() as f64) < solved.arrangements();
        let (mut whole, open): (Vec<_>, Vec<_>) = goals.iter().partition(|goal| goal.is_whole());
        whole.retain(|goal| orbit.find(goal).is_some());
        if whole != [solved] || !open.is_empty() {
            let all = orbit.in_order().map(|id| orbit.get(id));
            let roots = whole.iter().copied().chain(matching(all, &open));
            orbit = index.search(puzzle, roots, report)?;
        }

        let mut covered = HashSet::new();
        for goal in whole {
            if covered.insert(goal) && puzzle.any_colors {
                covered.extend(goal.renamings_like(&solved, &[]));
            }
        }
        let strays = goals.iter().filter(|goal| !covered.contains(goal));
        let strays: Vec<_> = strays.copied().collect();
        let mut beyond = None;
        if index == Index::Ranked && is_partial && !strays.is_empty() {
            let whole = strays.iter().copied().filter(Pattern::is_whole);
            let roots = whole.chain(matching(all_arrangements(&solved), &open));
            let roots = roots.filter(|root| orbit.find(root).is_none());
            beyond = Some(index.search(puzzle, roots, report)?);
        }
        Ok(Self {
            orbit,
            strays,
            beyond,
        })
    }

    /// `start` may be in any lettering that the puzzle allows.
    pub(super) fn look_up(&self, puzzle: &Puzzle, start: &Pattern) -> Entry<'_> {
        let position = self.orbit.find(start).or_else(|| {
            let colors = puzzle.colors().filter(|_| puzzle.any_colors)?;
            let letterings = start.renamings_like(&colors, &puzzle.group.fixed);
            letterings.iter().find_map(|start| self.orbit.find(start))
        });
        match (position, &self.beyond) {
            (Some(id), _) => Entry::Position(id),
            (None, Some(beyond)) if start.stock() == puzzle.solved().stock() => beyond
                .find(start)
                .map_or(Entry::Unknown(&[]), Entry::Beyond),
            (None, _) => Entry::Unknown(&self.strays),
        }
    }
}

fn matching(
    all: impl Iterator<Item = Pattern>,
    goals: &[Pattern],
) -> impl Iterator<Item = Pattern> {
    let all = all.take_while(|_| !goals.is_empty());
    all.filter(|arrangement| goals.iter().any(|goal| arrangement.matches(goal)))
}

impl Index {
    /// In the order to try them. A small hash table comes first, as it takes no room for the
    /// arrangements that are out of reach.
    pub(super) fn candidates(puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        let [small, large] = [MAX_ARRANGEMENTS, MAX_REACHED].map(|cap| Self::Hashed { cap });
        [small, Self::Ranked, large]
            .into_iter()
            .filter(|index| index.may_hold(puzzle))
    }

    pub(super) fn may_hold(self, puzzle: &Puzzle) -> bool {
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
        Err(BuildError::TableTooDeep)
    }
}
