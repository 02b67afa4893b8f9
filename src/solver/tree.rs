//! How the tree is stored and walked.

use std::ops::Range;

use super::{
    census::Census,
    entry::{Entry, Packing},
    renamings::Renamings,
    shape::Place,
};
use crate::puzzle::{Board, Puzzle};

pub(super) struct Tree {
    /// One for each reachable board, by rank.
    pub(super) entries: Vec<Entry>,
    pub(super) packing: Packing,
    pub(super) renamings: Renamings,
    pub(super) census: Census,
}

impl Tree {
    pub(super) fn place(&self, rank: usize) -> Place {
        self.renamings.shape.place(rank)
    }

    #[inline(always)]
    pub(super) fn entry(&self, place: Place) -> Entry {
        self.entries[place.rank as usize]
    }

    /// The indices of the moves that lead to the board at `place`.
    #[inline(always)]
    pub(super) fn path(&self, mut place: Place) -> impl ExactSizeIterator<Item = usize> {
        (0..self.packing.distance(self.entry(place))).map(
            #[inline(always)]
            move |_| {
                let first = self.packing.first_move(self.entry(place));
                place = self.renamings.of_place(place, first);
                first
            },
        )
    }

    /// The `k`-th board in lexicographic order among those at `distance` or, given none, among all,
    /// with its place. Each value of a digit covers one run of ranks, and one run of that order.
    pub(super) fn kth(
        &self,
        puzzle: &Puzzle,
        distance: Option<usize>,
        mut k: usize,
    ) -> (Board, Place) {
        let (mut board, mut rank) = (puzzle.sorted(), 0);
        for digit in puzzle.group.digits() {
            for value in digit.in_order(&board) {
                let first = rank + value * digit.weight;
                let Some(left) = k.checked_sub(self.count(distance, first..first + digit.weight))
                else {
                    (board, rank) = (board.then(&digit.choices[value]), first);
                    break;
                };
                k = left;
            }
        }
        (board, self.place(rank))
    }

    fn count(&self, distance: Option<usize>, ranks: Range<usize>) -> usize {
        let Some(distance) = distance else {
            return ranks.len();
        };
        let counted = self.census.count(distance, &ranks);
        counted.unwrap_or_else(|| self.packing.count_at(distance, &self.entries[ranks]))
    }
}
