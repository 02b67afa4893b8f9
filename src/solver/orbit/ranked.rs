//! An orbit with a byte for every arrangement, at its rank, for tens of millions of them.

use std::{
    mem,
    sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed},
};

use rayon::prelude::*;

use super::{
    Orbit,
    ranking::{Cursor, Ranking, Shift},
};
use crate::{
    puzzle::{Pattern, Puzzle},
    solver::{Budget, BuildError, QuestionError},
};

const UNSEEN: u8 = u8::MAX;
/// Arrangements are counted, and shared among threads, in spans of this many.
const SPAN: usize = 1 << 14;

pub(in crate::solver) struct Ranked {
    ranking: Ranking,
    /// While a level is filled, every thread that writes to a byte writes the same.
    distances: Vec<AtomicU8>,
    depth_counts: Vec<usize>,
    /// For each distance, the number in each span.
    levels: Vec<Vec<u16>>,
    /// The same for all distances together.
    seen: Vec<u16>,
    /// The spans that have gained any since they were counted. A long, thin search skips the rest.
    gained: Vec<AtomicBool>,
    moves: Vec<Shift>,
    undo: Vec<Shift>,
}

impl Ranked {
    /// A byte can hold a few more, so a level past this one is still seen.
    pub(in crate::solver) const DEEPEST: usize = 250;

    /// Holds the roots alone, which are arrangements of `model`.
    pub(in crate::solver) fn new(
        puzzle: &Puzzle,
        model: &Pattern,
        roots: impl Iterator<Item = Pattern>,
    ) -> Result<Self, BuildError> {
        let ranking = Ranking::of(model);
        let mut distances = Vec::new();
        distances
            .try_reserve_exact(ranking.size())
            .map_err(|_| BuildError::OutOfMemory)?;
        distances.resize_with(ranking.size(), || UNSEEN.into());
        let spans = distances.len().div_ceil(SPAN);
        let mut orbit = Self {
            seen: vec![0; spans],
            gained: (0..spans).map(|_| false.into()).collect(),
            ranking,
            distances,
            depth_counts: Vec::new(),
            levels: Vec::new(),
            moves: puzzle
                .moves()
                .iter()
                .map(|step| Shift::of(&step.result()))
                .collect(),
            undo: puzzle.undoing().iter().map(Shift::of).collect(),
        };
        for rank in roots.filter_map(|root| orbit.ranking.rank(&root)) {
            orbit.record(rank, 0);
        }
        orbit.count_level();
        Ok(orbit)
    }

    fn record(&self, rank: usize, distance: u8) {
        self.distances[rank].store(distance, Relaxed);
        let gained = &self.gained[rank / SPAN];
        // A needless write would take the line from the other cores' caches.
        if !gained.load(Relaxed) {
            gained.store(true, Relaxed);
        }
    }

    /// Counts the next distance, and keeps it unless it is empty and not the first.
    fn count_level(&mut self) -> bool {
        let distance = self.levels.len() as u8;
        let count = |(span, gained): (&mut [AtomicU8], &mut AtomicBool)| {
            let is_new = |found: &mut AtomicU8| u16::from(*found.get_mut() == distance);
            match mem::take(gained.get_mut()) {
                true => span.iter_mut().map(is_new).sum(),
                false => 0,
            }
        };
        let spans = self.distances.par_chunks_mut(SPAN).zip(&mut self.gained);
        let level: Vec<u16> = spans.map(count).collect();
        let total = level.iter().copied().map(usize::from).sum();
        if total > 0 || distance == 0 {
            self.seen
                .iter_mut()
                .zip(&level)
                .for_each(|(seen, new)| *seen += new);
            self.depth_counts.push(total);
            self.levels.push(level);
        }
        total > 0
    }

    /// Visits, on all threads, each arrangement that has `distance` in the spans that `may_hold`
    /// one.
    fn for_each_at(
        &self,
        distance: u8,
        may_hold: impl Fn(usize) -> bool + Sync,
        visit: impl Fn(&Cursor, usize) + Sync,
    ) {
        let spans = self.distances.par_chunks(SPAN).enumerate();
        spans
            .filter(|&(span, _)| may_hold(span))
            .for_each(|(span, distances)| {
                let mut cursor = self.ranking.cursor();
                for (offset, found) in distances.iter().enumerate() {
                    if found.load(Relaxed) == distance {
                        let rank = span * SPAN + offset;
                        cursor.seek(rank);
                        visit(&cursor, rank);
                    }
                }
            });
    }

    fn at(&self, rank: usize) -> u8 {
        self.distances[rank].load(Relaxed)
    }
}

impl Orbit for Ranked {
    /// Only start-up builds one, so it has no budget to keep to.
    fn grow(&mut self, _: &mut Budget) -> Result<bool, QuestionError> {
        let last = self.levels.len() - 1;
        let (closer, next) = (last as u8, last as u8 + 1);
        let unseen = self.distances.len() - self.depth_counts.iter().sum::<usize>();
        // Undoing tries every move. Looking for a way forward stops at the first, and so is less
        // work once those that are left are not many more.
        if unseen > 2 * self.depth_counts[last] {
            let may_hold = |span: usize| self.levels[last][span] > 0;
            self.for_each_at(closer, may_hold, |cursor, _| {
                for further in self.undo.iter().map(|undo| cursor.after(undo)) {
                    if self.at(further) == UNSEEN {
                        self.record(further, next);
                    }
                }
            });
        } else {
            let may_hold = |span: usize| usize::from(self.seen[span]) < SPAN;
            self.for_each_at(UNSEEN, may_hold, |cursor, rank| {
                let leads_closer = |step| self.at(cursor.after(step)) == closer;
                if self.moves.iter().any(leads_closer) {
                    self.record(rank, next);
                }
            });
        }
        Ok(self.count_level())
    }

    fn depth_counts(&self) -> &[usize] {
        &self.depth_counts
    }

    fn get(&self, rank: usize) -> Pattern {
        self.ranking.unrank(rank)
    }

    fn find(&self, pattern: &Pattern) -> Option<usize> {
        self.ranking
            .rank(pattern)
            .filter(|&rank| self.at(rank) != UNSEEN)
    }

    fn distance(&self, rank: usize) -> usize {
        self.at(rank).into()
    }

    fn in_order(&self) -> Box<dyn Iterator<Item = usize> + '_> {
        Box::new((0..self.distances.len()).filter(|&rank| self.at(rank) != UNSEEN))
    }

    fn kth(&self, distance: Option<usize>, mut k: usize) -> usize {
        let mut first = 0;
        for &count in distance.map_or(&self.seen, |distance| &self.levels[distance]) {
            let Some(left) = k.checked_sub(count.into()) else {
                break;
            };
            (k, first) = (left, first + SPAN);
        }
        let is_wanted = |&rank: &usize| match distance {
            Some(distance) => self.distance(rank) == distance,
            None => self.at(rank) != UNSEEN,
        };
        (first..)
            .filter(is_wanted)
            .nth(k)
            .expect("the range is endless")
    }
}
