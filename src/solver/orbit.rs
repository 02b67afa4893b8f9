//! A breadth-first search backwards from some patterns, over their own arrangements.

use std::{hash::BuildHasher, ops::Range};

use foldhash::fast::FixedState;
use hashbrown::{HashTable, hash_table::Entry};

use super::{budget::Budget, error::QuestionError};
use crate::puzzle::{Board, OPEN, Pattern, Puzzle};

/// For the search that one question may make.
pub(super) const MAX_ARRANGEMENTS: usize = 250_000;

/// Each arrangement has an id, and a distance to the nearest root.
pub(super) struct Orbit {
    cells: usize,
    /// The arrangements in the order of their ids, which is that of their distances.
    tiles: Vec<u8>,
    ids: HashTable<u32>,
    /// For each distance that is complete, the id after its last.
    ends: Vec<usize>,
    expanded: usize,
    cap: usize,
    undo: Vec<Board>,
}

impl Orbit {
    /// Holds the roots alone, and may grow to `cap` arrangements.
    pub(super) fn new(
        puzzle: &Puzzle,
        roots: impl IntoIterator<Item = Pattern>,
        cap: usize,
    ) -> Self {
        let mut orbit = Self {
            cells: puzzle.cells(),
            tiles: Vec::new(),
            ids: HashTable::with_capacity(112),
            ends: Vec::new(),
            expanded: 0,
            cap,
            undo: puzzle.undoing(),
        };
        roots.into_iter().for_each(|root| orbit.insert(&root));
        orbit.ends.push(orbit.len());
        orbit
    }

    /// Completes the next distance, or returns false if there is none. After running out of
    /// `budget`, it goes on from there.
    pub(super) fn grow(&mut self, budget: &mut Budget) -> Result<bool, QuestionError> {
        let known = self.furthest().end;
        while self.expanded < known {
            if self.len() > self.cap {
                return Err(QuestionError::TooManyArrangements);
            }
            budget.spend(self.undo.len())?;
            let closer = self.get(self.expanded);
            for step in 0..self.undo.len() {
                self.insert(&closer.then(&self.undo[step]));
            }
            self.expanded += 1;
        }
        if self.len() > known {
            self.ends.push(self.len());
        }
        Ok(self.len() > known)
    }

    fn insert(&mut self, pattern: &Pattern) {
        let (id, new) = (self.len() as u32, pattern.tiles());
        let tiles = |&id: &u32| &self.tiles[id as usize * self.cells..][..self.cells];
        let slot = self
            .ids
            .entry(hash(new), |id| tiles(id) == new, |id| hash(tiles(id)));
        if let Entry::Vacant(slot) = slot {
            slot.insert(id);
            self.tiles.extend_from_slice(new);
        }
    }

    pub(super) fn len(&self) -> usize {
        self.ids.len()
    }

    fn tiles(&self, id: usize) -> &[u8] {
        &self.tiles[id * self.cells..][..self.cells]
    }

    pub(super) fn get(&self, id: usize) -> Pattern {
        Pattern::arranged(self.tiles(id))
    }

    pub(super) fn find(&self, pattern: &Pattern) -> Option<usize> {
        let is_same = |&id: &u32| self.tiles(id as usize) == pattern.tiles();
        let id = self.ids.find(hash(pattern.tiles()), is_same)?;
        Some(*id as usize)
    }

    pub(super) fn distance(&self, id: usize) -> usize {
        self.ends.partition_point(|&end| end <= id)
    }

    /// The ids at the greatest distance that is complete.
    pub(super) fn furthest(&self) -> Range<usize> {
        match self.ends[..] {
            [.., first, end] => first..end,
            _ => 0..self.ends[0],
        }
    }

    /// The ids at `distance`, or all, in the order that scrambles are drawn in: by cells, with `?`
    /// first.
    pub(super) fn in_order(&self, distance: Option<usize>) -> Vec<usize> {
        let is_wanted = |&id: &usize| distance.is_none_or(|wanted| self.distance(id) == wanted);
        let mut ids: Vec<_> = (0..self.len()).filter(is_wanted).collect();
        let key = |id| self.tiles(id).iter().map(|tile| tile % OPEN);
        ids.sort_unstable_by(|&a, &b| key(a).cmp(key(b)));
        ids
    }
}

fn hash(tiles: &[u8]) -> u64 {
    FixedState::default().hash_one(tiles)
}
