//! A breadth-first search backwards from a pattern, over the pattern's own arrangements.

use foldhash::fast::FixedState;
use indexmap::{IndexMap, map::Entry::*};

use super::entry::{Entry, Packing};
use crate::puzzle::{Board, Pattern, Puzzle};

pub(super) const MAX_ARRANGEMENTS: usize = 250_000;

/// A board that matches one of these is as far from the pattern as its entry says, or closer.
pub(super) struct Arrangements {
    /// In order of distance. Entries are as in the tree, which is at least as deep.
    found: IndexMap<Pattern, Entry, FixedState>,
    expanded: usize,
    packing: Packing,
    undo: Vec<Board>,
}

impl Arrangements {
    pub(super) fn of(pattern: Pattern, puzzle: &Puzzle) -> Self {
        let packing = Packing::for_moves(puzzle.moves().len());
        let mut found = IndexMap::with_capacity_and_hasher(112, FixedState::default());
        found.insert(pattern, packing.entry(0, 0));
        let undo = puzzle
            .moves()
            .iter()
            .map(|step| step.result().inverse())
            .collect();
        Self {
            found,
            expanded: 0,
            packing,
            undo,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.found.len()
    }

    pub(super) fn get(&self, index: usize) -> (&Pattern, Entry) {
        let (pattern, &entry) = self
            .found
            .get_index(index)
            .expect("the index is one of ours");
        (pattern, entry)
    }

    pub(super) fn distance(&self, index: usize) -> usize {
        self.packing.distance(self.get(index).1)
    }

    /// The arrangement that the move with this `result` makes of the one at `index`, if it is known.
    pub(super) fn after(&self, index: usize, result: &Board) -> Option<usize> {
        self.found.get_index_of(&self.get(index).0.then(result))
    }

    /// The distance up to which all arrangements are known, or `None` once that is all there are.
    pub(super) fn complete_to(&self) -> Option<usize> {
        (self.expanded < self.len()).then(|| self.distance(self.expanded))
    }

    /// Adds those that are one move before the next in the queue.
    pub(super) fn expand_next(&mut self) {
        let (pattern, distance) = (*self.get(self.expanded).0, self.distance(self.expanded));
        self.expanded += 1;
        // Nothing is further away than the tree can record, so all of these are known.
        if distance == self.packing.max_distance() {
            return;
        }
        for (first_move, undo) in self.undo.iter().enumerate() {
            let entry = self.packing.entry(distance + 1, first_move);
            match self.found.entry(pattern.then(undo)) {
                // The lower entry is closer or, at the same distance, has the earlier move.
                Occupied(mut known) => *known.get_mut() = entry.min(*known.get()),
                Vacant(new) => _ = new.insert(entry),
            }
        }
    }
}
