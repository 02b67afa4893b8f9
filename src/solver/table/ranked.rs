//! A table with a byte for every arrangement, at its rank, for up to hundreds of millions.

use std::{
    mem,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU8, Ordering::Relaxed},
    },
};

use rayon::prelude::*;

use super::{
    DistanceTable, Id, Progress,
    multiset_rank::{Cursor, Ranking, Shift},
};
use crate::{
    puzzle::{Action, Pattern, Puzzle},
    solver::error::SearchError,
};

const UNSEEN: u8 = u8::MAX;
/// It is a little less than a byte holds, so that the search can tell when it goes deeper.
const DEEPEST: usize = 250;
/// Arrangements are counted, and shared among threads, in spans of this many.
const SPAN: usize = 1 << 14;

pub(in crate::solver) struct Ranked {
    puzzle: Arc<Puzzle>,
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
}

/// For each cell that the blank may be in, the moves that can be made there.
type Shifts = Vec<Vec<Shift>>;

impl Ranked {
    /// Searches from `roots`, which are arrangements of `model`.
    pub(in crate::solver) fn search(
        puzzle: &Arc<Puzzle>,
        model: &Pattern,
        roots: impl Iterator<Item = Pattern>,
        progress: Progress,
    ) -> Result<Self, SearchError> {
        let ranking = Ranking::of(model);
        let mut distances = Vec::new();
        distances.try_reserve_exact(ranking.size())?;
        distances.resize_with(ranking.size(), || UNSEEN.into());
        let spans = distances.len().div_ceil(SPAN);
        let mut table = Self {
            puzzle: Arc::clone(puzzle),
            ranking,
            distances,
            depth_counts: Vec::new(),
            levels: Vec::new(),
            seen: vec![0; spans],
            gained: (0..spans).map(|_| false.into()).collect(),
        };
        for rank in roots.filter_map(|root| table.ranking.rank(&root)) {
            table.record(rank, 0);
        }
        table.count_level();

        let moves = table.shifts(&puzzle.file.move_set.actions());
        let undoing = table.shifts(&puzzle.undoing);
        for distance in 0..=DEEPEST {
            progress(distance, table.len());
            table.fill_level(distance, &moves, &undoing);
            if !table.count_level() {
                return Ok(table);
            }
        }
        Err(SearchError::Depth)
    }

    fn shifts(&self, actions: &[Action]) -> Shifts {
        let from = |blank| {
            let results = actions.iter().filter_map(|action| action.result(blank));
            results.map(|result| Shift::of(&result)).collect()
        };
        (0..self.puzzle.cells()).map(from).collect()
    }

    /// Records every arrangement that is one step further than `last`.
    fn fill_level(&self, last: usize, moves: &Shifts, undoing: &Shifts) {
        let (closer, next) = (last as u8, last as u8 + 1);
        // Either undo every move from each of the last level, or look from each unseen one for a
        // move into that level. The second stops at its first hit, so it wins once few are unseen.
        if self.distances.len() - self.len() > 2 * self.depth_counts[last] {
            let may_hold = |span: usize| self.levels[last][span] > 0;
            self.for_each_at(closer, may_hold, |cursor, _| {
                for undo in &undoing[cursor.blank()] {
                    let further = cursor.after(undo);
                    if self.at(further) == UNSEEN {
                        self.record(further, next);
                    }
                }
            });
        } else {
            let may_hold = |span: usize| usize::from(self.seen[span]) < SPAN;
            self.for_each_at(UNSEEN, may_hold, |cursor, rank| {
                let leads_closer = |step| self.at(cursor.after(step)) == closer;
                if moves[cursor.blank()].iter().any(leads_closer) {
                    self.record(rank, next);
                }
            });
        }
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
                for (first, chunk) in (span * SPAN..).step_by(64).zip(distances.chunks(64)) {
                    // A bit for each match spares a branch for each byte.
                    let bit = |found: &AtomicU8| u64::from(found.load(Relaxed) == distance);
                    let mut matches = chunk.iter().rfold(0, |bits, found| 2 * bits + bit(found));
                    while matches != 0 {
                        let rank = first + matches.trailing_zeros() as usize;
                        cursor.seek(rank);
                        visit(&cursor, rank);
                        matches &= matches - 1;
                    }
                }
            });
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

    fn at(&self, rank: usize) -> u8 {
        self.distances[rank].load(Relaxed)
    }
}

impl DistanceTable for Ranked {
    fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn depth_counts(&self) -> &[usize] {
        &self.depth_counts
    }

    fn find(&self, pattern: &Pattern) -> Option<Id> {
        let rank = self.ranking.rank(pattern)?;
        (self.at(rank) != UNSEEN).then_some(rank)
    }

    fn pattern(&self, rank: Id) -> Pattern {
        self.ranking.cursor().unrank(rank)
    }

    fn distance(&self, rank: Id) -> usize {
        self.at(rank).into()
    }

    fn kth(&self, distance: Option<usize>, mut k: usize) -> Id {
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
        let kth = (first..).filter(is_wanted).nth(k);
        kth.expect("the range is endless")
    }

    fn patterns(&self) -> Box<dyn Iterator<Item = Pattern> + '_> {
        let mut cursor = self.ranking.cursor();
        let ranks = (0..self.distances.len()).filter(|&rank| self.at(rank) != UNSEEN);
        Box::new(ranks.map(move |rank| cursor.unrank(rank)))
    }
}
