//! An orbit in a hash table, for arrangements that are few, or few among very many.

use std::{hash::BuildHasher, ops::Range};

use foldhash::fast::FixedState;
use hashbrown::{HashTable, hash_table::Entry};

use super::Orbit;
use crate::{
    puzzle::{Board, OPEN, Pattern, Puzzle},
    solver::{Budget, QuestionError},
};

pub(in crate::solver) struct Hashed {
    cells: usize,
    /// The arrangements in the order of their ids, which is that of their distances.
    tiles: Vec<u8>,
    ids: HashTable<u32>,
    depth_counts: Vec<usize>,
    /// For each distance, its first id, and then the end of the last that is complete.
    firsts: Vec<usize>,
    expanded: usize,
    cap: usize,
    undo: Vec<Board>,
    in_order: Vec<u32>,
    by_distance: Vec<u32>,
}

impl Hashed {
    /// Holds the roots alone, and may grow to `cap` arrangements.
    pub(in crate::solver) fn new(
        puzzle: &Puzzle,
        roots: impl IntoIterator<Item = Pattern>,
        cap: usize,
    ) -> Self {
        let mut orbit = Self {
            cells: puzzle.cells(),
            tiles: Vec::new(),
            ids: HashTable::with_capacity(112),
            depth_counts: Vec::new(),
            firsts: vec![0],
            expanded: 0,
            cap,
            undo: puzzle.undoing(),
            in_order: Vec::new(),
            by_distance: Vec::new(),
        };
        for root in roots {
            orbit.insert(&root, hash(root.tiles()));
        }
        orbit.end_level();
        orbit
    }

    /// About, for each arrangement.
    pub(in crate::solver) fn bytes_each(puzzle: &Puzzle) -> usize {
        puzzle.cells() + 20
    }

    fn insert(&mut self, pattern: &Pattern, its_hash: u64) {
        let (id, new) = (self.len() as u32, pattern.tiles());
        let tiles = |&id: &u32| &self.tiles[id as usize * self.cells..][..self.cells];
        let slot = self
            .ids
            .entry(its_hash, |id| tiles(id) == new, |id| hash(tiles(id)));
        if let Entry::Vacant(slot) = slot {
            slot.insert(id);
            self.tiles.extend_from_slice(new);
        }
    }

    fn end_level(&mut self) {
        self.depth_counts
            .push(self.len() - self.firsts[self.depth_counts.len()]);
        self.firsts.push(self.len());
    }

    pub(in crate::solver) fn len(&self) -> usize {
        self.ids.len()
    }

    fn tiles(&self, id: usize) -> &[u8] {
        &self.tiles[id * self.cells..][..self.cells]
    }

    /// The ids at the greatest distance that is complete.
    pub(in crate::solver) fn furthest(&self) -> Range<usize> {
        let levels = self.depth_counts.len();
        self.firsts[levels - 1]..self.firsts[levels]
    }
}

impl Orbit for Hashed {
    /// After running out of `budget`, it goes on from there.
    fn grow(&mut self, budget: &mut Budget) -> Result<bool, QuestionError> {
        let known = self.furthest().end;
        let mut further = Vec::with_capacity(self.undo.len());
        while self.expanded < known {
            if self.len() > self.cap {
                return Err(QuestionError::TooManyArrangements);
            }
            budget.spend(self.undo.len())?;
            let closer = self.get(self.expanded);
            further.extend(self.undo.iter().map(|undo| {
                let pattern = closer.then(undo);
                (pattern, hash(pattern.tiles()), None)
            }));
            // Most are known. In a loop of their own, the look-ups wait for memory together, and
            // the first id with a like hash is nearly always the one.
            for (_, hash, likely) in &mut further {
                *likely = self.ids.find(*hash, |_| true).copied();
            }
            for (pattern, hash, likely) in &further {
                if likely.is_none_or(|id| self.tiles(id as usize) != pattern.tiles()) {
                    self.insert(pattern, *hash);
                }
            }
            further.clear();
            self.expanded += 1;
        }
        if self.len() > known {
            self.end_level();
        }
        Ok(self.len() > known)
    }

    fn depth_counts(&self) -> &[usize] {
        &self.depth_counts
    }

    fn get(&self, id: usize) -> Pattern {
        Pattern::arranged(self.tiles(id))
    }

    fn find(&self, pattern: &Pattern) -> Option<usize> {
        let is_same = |&id: &u32| self.tiles(id as usize) == pattern.tiles();
        Some(*self.ids.find(hash(pattern.tiles()), is_same)? as usize)
    }

    fn distance(&self, id: usize) -> usize {
        self.firsts.partition_point(|&first| first <= id) - 1
    }

    fn put_in_order(&mut self) {
        let mut ids: Vec<_> = (0..self.len() as u32).collect();
        // As 0, `?` sorts first.
        let exchange = |tiles: &mut [u8], old, new| {
            tiles
                .iter_mut()
                .filter(|tile| **tile == old)
                .for_each(|tile| *tile = new);
        };
        exchange(&mut self.tiles, OPEN, 0);
        ids.sort_unstable_by_key(|&id| self.tiles(id as usize));
        exchange(&mut self.tiles, 0, OPEN);
        self.in_order = ids.clone();
        ids.sort_by_key(|&id| self.distance(id as usize));
        self.by_distance = ids;
    }

    fn in_order(&self) -> Box<dyn Iterator<Item = usize> + '_> {
        Box::new(self.in_order.iter().map(|&id| id as usize))
    }

    fn kth(&self, distance: Option<usize>, k: usize) -> usize {
        match distance {
            Some(distance) => self.by_distance[self.firsts[distance] + k] as usize,
            None => self.in_order[k] as usize,
        }
    }
}

fn hash(tiles: &[u8]) -> u64 {
    FixedState::default().hash_one(tiles)
}
