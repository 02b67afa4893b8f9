//! The breadth-first tree of all boards: how it is stored and walked.

mod masks;
mod renamings;
mod search;
mod shape;

use std::ops::Range;

use renamings::Renamings;
pub(super) use search::memory_needed;
pub(super) use shape::Place;

use crate::puzzle::{Board, Puzzle};

pub(super) struct Tree {
    /// One for each reachable board, by rank.
    entries: Vec<Entry>,
    packing: Packing,
    renamings: Renamings,
    census: Census,
}

impl Tree {
    pub(super) fn place(&self, rank: usize) -> Place {
        self.renamings.shape.place(rank)
    }

    pub(super) fn distance(&self, rank: usize) -> usize {
        self.packing.distance(self.entries[rank])
    }

    pub(super) fn depth_counts(&self) -> &[usize] {
        &self.census.totals
    }

    /// What is left of the way to `place` once the move at index `step` has been made.
    pub(super) fn after(&self, place: Place, step: usize) -> Place {
        self.renamings.of_place(place, step)
    }

    /// The indices of the moves that lead to the board at `place`.
    pub(super) fn path(&self, mut place: Place) -> impl ExactSizeIterator<Item = usize> {
        (0..self.distance(place.rank())).map(move |_| {
            let first = self.packing.first_move(self.entries[place.rank()]);
            place = self.after(place, first);
            first
        })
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

/// What the tree keeps for a board: its distance, and the first move in order that leaves a board
/// one step closer.
type Entry = u16;

/// How an entry's bits are shared. The fewer the moves, the deeper a puzzle may be.
#[derive(Clone, Copy)]
struct Packing {
    move_bits: u32,
}

impl Packing {
    fn for_moves(count: usize) -> Self {
        let move_bits = count.next_power_of_two().ilog2();
        Self { move_bits }
    }

    fn max_distance(self) -> usize {
        self.distance(Entry::MAX)
    }

    fn entry(self, distance: usize, first_move: usize) -> Entry {
        (distance << self.move_bits | first_move) as Entry
    }

    fn distance(self, entry: Entry) -> usize {
        usize::from(entry) >> self.move_bits
    }

    /// Means nothing at distance 0.
    fn first_move(self, entry: Entry) -> usize {
        usize::from(entry) & ((1 << self.move_bits) - 1)
    }

    /// The number of `entries` at `distance`, of which there must be fewer than 65,536.
    fn count_at(self, distance: usize, entries: &[Entry]) -> usize {
        // In 16 bits throughout, so that it vectorises well.
        let is_at = |entry: &Entry| u16::from(entry >> self.move_bits == distance as u16);
        entries.iter().map(is_at).sum::<u16>().into()
    }
}

/// Running counts that find the k-th board of a distance without reading the whole table.
struct Census {
    span: usize,
    /// For each distance, its boards before each span, and then in all.
    running: Vec<Vec<u32>>,
    totals: Vec<usize>,
}

impl Census {
    /// A count is kept for each span of up to this many boards, and a draw reads about one span.
    const LONGEST_SPAN: usize = 1 << 16;

    fn new(puzzle: &Puzzle) -> Self {
        Self {
            span: puzzle.group.run_within(Self::LONGEST_SPAN),
            running: Vec::new(),
            totals: Vec::new(),
        }
    }

    /// Records the next distance, from its number of boards in each stretch of `stretch` boards.
    fn add_level(&mut self, counts: &[u16], stretch: usize) {
        let (mut running, mut total) = (vec![0], 0);
        for span in counts.chunks(self.span / stretch) {
            total += span.iter().copied().map(u32::from).sum::<u32>();
            running.push(total);
        }
        self.running.push(running);
        self.totals.push(total as usize);
    }

    /// The boards at `distance` among one digit's run of `ranks`, unless that is less than a span.
    fn count(&self, distance: usize, ranks: &Range<usize>) -> Option<usize> {
        let before = |rank| self.running[distance][rank / self.span] as usize;
        (ranks.len() >= self.span).then(|| before(ranks.end) - before(ranks.start))
    }
}
