//! How the tree is stored and walked.

use super::{
    census::Census,
    renamings::{Place, Renamings, STRETCH},
};

/// A board's distance, and the first move in order that leaves a board one step closer.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Entry(u16);

impl Entry {
    const MOVE_BITS: u32 = 7;
    pub(super) const UNREACHED: Self = Self(u16::MAX);
    pub(super) const MAX_DISTANCE: usize = Self::UNREACHED.distance() - 1;

    pub(super) fn new(distance: usize, first_move: usize) -> Self {
        Self((distance << Self::MOVE_BITS | first_move) as u16)
    }

    const fn distance(self) -> usize {
        (self.0 >> Self::MOVE_BITS) as usize
    }

    fn first_move(self) -> usize {
        usize::from(self.0 % (1 << Self::MOVE_BITS))
    }

    /// Whether the board is at `distance` or, given none, reachable at all.
    pub(super) fn is_at(self, distance: Option<usize>) -> bool {
        match distance {
            Some(distance) => self.0 >> Self::MOVE_BITS == distance as u16,
            None => self != Self::UNREACHED,
        }
    }
}

/// A reachable board.
#[derive(Clone, Copy)]
pub(super) struct Node {
    place: Place,
    entry: Entry,
}

impl Node {
    pub(super) fn distance(self) -> usize {
        self.entry.distance()
    }

    /// Means nothing at distance 0.
    pub(super) fn first_move(self) -> usize {
        self.entry.first_move()
    }
}

pub(super) struct Tree {
    /// One entry for each board, in Cantor order.
    pub(super) entries: Vec<[Entry; STRETCH]>,
    pub(super) renamings: Renamings,
    pub(super) census: Census,
}

impl Tree {
    pub(super) fn node(&self, rank: usize) -> Option<Node> {
        let node = self.at(Place::of(rank));
        node.entry.is_at(None).then_some(node)
    }

    /// What is left to solve of `node` once the move `first` has been made.
    #[inline(always)]
    pub(super) fn after(&self, node: Node, first: usize) -> Node {
        self.at(self.renamings.of_place(node.place, first))
    }

    /// The rank of the `k`-th board in Cantor order among those at `distance`.
    pub(super) fn kth_rank(&self, distance: Option<usize>, k: usize) -> usize {
        self.census
            .kth_rank(self.entries.as_flattened(), distance, k)
    }

    fn at(&self, place: Place) -> Node {
        let entry = self.entries.as_flattened()[place.rank()];
        Node { place, entry }
    }
}
