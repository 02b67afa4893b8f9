//! A hash table of arrangements, for when they are few, or few among very many.

use std::{hash::BuildHasher, ops::Range, sync::Arc};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::{DistanceTable, Id, Path, Progress};
use crate::{
    puzzle::{Action, MAX_SEARCHED, Pattern, Puzzle, WILDCARD},
    solver::{Budget, error::SearchError},
};

#[derive(Clone, Copy)]
pub(in crate::solver) struct Limits {
    /// Space for this many arrangements is taken at once.
    pub(in crate::solver) expected: usize,
    pub(in crate::solver) arrangements: usize,
    pub(in crate::solver) depth: usize,
}

pub(in crate::solver) struct Hashed {
    puzzle: Arc<Puzzle>,
    cells: usize,
    /// What the search follows, which is the inverse of each move unless it runs forwards.
    edges: Arc<[Action]>,
    limits: Limits,
    /// The arrangements in the order that they were found, so this is the search's queue too.
    tiles: Vec<u8>,
    expanded: usize,
    ids: HashTable<u32>,
    depth_counts: Vec<usize>,
    /// For each distance, its first id, and then the end of the last that is complete.
    firsts: Vec<usize>,
    /// Once the search is complete, the ids in lexicographic order, and the same by distance.
    in_order: Vec<u32>,
    by_distance: Vec<u32>,
}

impl Hashed {
    /// Holds the roots alone, at distance 0.
    pub(in crate::solver) fn new(
        puzzle: &Arc<Puzzle>,
        roots: impl IntoIterator<Item = Pattern>,
        limits: Limits,
    ) -> Result<Self, SearchError> {
        let mut table = Self {
            puzzle: Arc::clone(puzzle),
            cells: puzzle.cells(),
            edges: Arc::clone(&puzzle.undoing),
            limits,
            tiles: Vec::new(),
            expanded: 0,
            ids: HashTable::new(),
            depth_counts: Vec::new(),
            firsts: vec![0],
            in_order: Vec::new(),
            by_distance: Vec::new(),
        };
        table.reserve(limits.expected)?;
        for root in roots {
            table.insert(&root, hash(root.tiles()))?;
        }
        table.end_level();
        Ok(table)
    }

    /// Makes the search run forwards, so that distances are from the roots. Its ways are then
    /// given by [`Self::path_from_root`].
    pub(in crate::solver) fn forwards(mut self) -> Self {
        self.edges = self.puzzle.file.move_set.actions().into();
        self
    }

    /// About the bytes that each arrangement takes.
    pub(in crate::solver) fn bytes_each(puzzle: &Puzzle) -> usize {
        puzzle.cells() + 20
    }

    /// Finds the next level, or returns false if there is none. If the budget runs out, a later
    /// call goes on from there.
    pub(in crate::solver) fn grow(&mut self, budget: &mut Budget) -> Result<bool, SearchError> {
        let known = self.last_level().end;
        let mut further = Vec::with_capacity(self.edges.len());
        while self.expanded < known {
            budget.spend(self.edges.len()).or(Err(SearchError::Work))?;
            let closer = self.pattern(self.expanded);
            let patterns = self.edges.iter().filter_map(|edge| edge.apply(&closer));
            further.extend(patterns.map(|pattern| (pattern, hash(pattern.tiles()), None)));
            // Most of these are in the table already. Looking them all up before comparing any lets
            // their cache misses overlap, and the first id with a similar hash is mostly right.
            for (_, hash, likely) in &mut further {
                *likely = self.ids.find(*hash, |_| true).copied();
            }
            for (pattern, hash, likely) in &further {
                if likely.is_none_or(|id| self.tiles(id) != pattern.tiles()) {
                    self.insert(pattern, *hash)?;
                }
            }
            further.clear();
            self.expanded += 1;
        }
        if self.ids.len() == known {
            return Ok(false);
        }
        if self.depth_counts.len() > self.limits.depth {
            return Err(SearchError::Depth);
        }
        self.end_level();
        Ok(true)
    }

    /// Runs the search to its end or to the `furthest` distance, and prepares for draws.
    pub(in crate::solver) fn complete(
        mut self,
        furthest: Option<usize>,
        budget: &mut Budget,
        progress: Progress,
    ) -> Result<Self, SearchError> {
        progress(0, self.ids.len());
        while furthest != Some(self.depth_counts.len() - 1) && self.grow(budget)? {
            progress(self.depth_counts.len() - 1, self.ids.len());
        }
        for ids in [&mut self.in_order, &mut self.by_distance] {
            ids.try_reserve_exact(self.ids.len())?;
            ids.extend(0..self.ids.len() as u32);
        }
        // Seeds need `?` to sort first, but it is the highest byte. So each byte is raised by one,
        // with `?` wrapping to zero, and put back after the sort.
        self.rotate_tiles(1);
        let tiles = |&id: &u32| &self.tiles[id as usize * self.cells..][..self.cells];
        self.in_order.sort_unstable_by_key(tiles);
        self.rotate_tiles(WILDCARD);
        let mut next_slots = self.firsts.clone();
        for &id in &self.in_order {
            let slot = &mut next_slots[self.distance(id as Id)];
            self.by_distance[*slot] = id;
            *slot += 1;
        }
        Ok(self)
    }

    /// The ids at the greatest distance that is complete.
    pub(in crate::solver) fn last_level(&self) -> Range<Id> {
        let levels = self.depth_counts.len();
        self.firsts[levels - 1]..self.firsts[levels]
    }

    /// The first way to `id` in a search that ran forwards. The queue is in the order of the ways
    /// there, so the first comes through the predecessor with the lowest id.
    pub(in crate::solver) fn path_from_root(&self, mut id: Id) -> Path {
        let mut path = Path::from_elem(0, self.distance(id));
        for step in path.iter_mut().rev() {
            let pattern = self.pattern(id);
            let before =
                |(index, undo): (u8, &Action)| Some((self.find(&undo.apply(&pattern)?)?, index));
            let predecessors = (0..).zip(&*self.puzzle.undoing).filter_map(before);
            (id, *step) = predecessors.min().expect("the search came from one");
        }
        path
    }

    fn insert(&mut self, pattern: &Pattern, its_hash: u64) -> Result<(), SearchError> {
        let is_same = |&id: &u32| self.tiles(id) == pattern.tiles();
        if self.ids.find(its_hash, is_same).is_some() {
            return Ok(());
        }
        if self.ids.len() >= self.limits.arrangements {
            return Err(SearchError::Arrangements);
        }
        self.reserve(1)?;
        let (id, hasher) = (self.ids.len() as u32, hasher(&self.tiles, self.cells));
        self.ids.insert_unique(its_hash, id, hasher);
        self.tiles.extend_from_slice(pattern.tiles());
        Ok(())
    }

    /// All growth comes through here, so that a lack of memory is an error and no abort.
    fn reserve(&mut self, count: usize) -> Result<(), SearchError> {
        if self.tiles.len() + count * self.cells > self.tiles.capacity() {
            // Each buffer that is outgrown stays resident for a while, and unused space does not.
            // So a question's search grows in a few large steps, and not by doubling.
            let found = self.ids.len();
            let room = (16 * found).min(self.limits.arrangements).min(MAX_SEARCHED);
            let more = room.saturating_sub(found).max(count);
            self.tiles.try_reserve(more * self.cells)?;
        }
        let reserved = self.ids.try_reserve(count, hasher(&self.tiles, self.cells));
        reserved.or(Err(SearchError::Memory))
    }

    fn end_level(&mut self) {
        let first = self.firsts[self.depth_counts.len()];
        self.depth_counts.push(self.ids.len() - first);
        self.firsts.push(self.ids.len());
    }

    fn rotate_tiles(&mut self, by: u8) {
        for tile in &mut self.tiles {
            *tile = (*tile + by) % (WILDCARD + 1);
        }
    }

    fn tiles(&self, id: u32) -> &[u8] {
        &self.tiles[id as usize * self.cells..][..self.cells]
    }
}

impl DistanceTable for Hashed {
    fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn depth_counts(&self) -> &[usize] {
        &self.depth_counts
    }

    fn find(&self, pattern: &Pattern) -> Option<Id> {
        let is_same = |&id: &u32| self.tiles(id) == pattern.tiles();
        Some(*self.ids.find(hash(pattern.tiles()), is_same)? as Id)
    }

    fn pattern(&self, id: Id) -> Pattern {
        Pattern::arranged(self.tiles(id as u32))
    }

    fn distance(&self, id: Id) -> usize {
        self.firsts.partition_point(|&first| first <= id) - 1
    }

    fn kth(&self, distance: Option<usize>, k: usize) -> Id {
        match distance {
            Some(distance) => self.by_distance[self.firsts[distance] + k] as Id,
            None => self.in_order[k] as Id,
        }
    }
}

fn hash(tiles: &[u8]) -> u64 {
    FixedState::default().hash_one(tiles)
}

fn hasher(all: &[u8], cells: usize) -> impl Fn(&u32) -> u64 {
    move |&id| hash(&all[id as usize * cells..][..cells])
}
