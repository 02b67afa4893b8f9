//! What the tree keeps for a board: its distance, and the first move in order that leaves a board
//! one step closer.

pub(super) type Entry = u16;

/// How an entry's bits are shared. The fewer the moves, the deeper a puzzle may be.
#[derive(Clone, Copy)]
pub(super) struct Packing {
    move_bits: u32,
}

impl Packing {
    pub(super) fn for_moves(count: usize) -> Self {
        let move_bits = count.next_power_of_two().ilog2();
        Self { move_bits }
    }

    pub(super) fn max_distance(self) -> usize {
        self.distance(Entry::MAX)
    }

    pub(super) fn entry(self, distance: usize, first_move: usize) -> Entry {
        (distance << self.move_bits | first_move) as Entry
    }

    pub(super) fn distance(self, entry: Entry) -> usize {
        usize::from(entry) >> self.move_bits
    }

    /// Means nothing at distance 0.
    pub(super) fn first_move(self, entry: Entry) -> usize {
        usize::from(entry) & ((1 << self.move_bits) - 1)
    }

    /// The number of `entries` at `distance`, of which there must be fewer than 65,536.
    pub(super) fn count_at(self, distance: usize, entries: &[Entry]) -> usize {
        // In 16 bits throughout, so that it vectorises well.
        let is_at = |entry: &Entry| u16::from(entry >> self.move_bits == distance as u16);
        entries.iter().map(is_at).sum::<u16>().into()
    }
}
