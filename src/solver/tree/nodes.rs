//! How the tree is stored: a node of two bytes at each board's rank.

use std::ops::Range;

use super::move_tables::MoveTables;
use crate::{puzzle::StabilizerChain, solver::table::Path};

pub(super) struct Nodes {
    pub(super) by_rank: Vec<Node>,
    pub(super) packing: Packing,
    pub(super) move_tables: MoveTables,
    pub(super) prefix_counts: PrefixCounts,
}

impl Nodes {
    pub(super) fn distance(&self, rank: usize) -> usize {
        self.packing.distance(self.by_rank[rank])
    }

    /// The moves from the sorted board to the one at `rank`, read off one node after another.
    pub(super) fn path(&self, rank: usize) -> Path {
        let mut split = self.move_tables.shape.split(rank);
        let step = |_| {
            let first = self.packing.first_move(self.by_rank[split.rank as usize]);
            split = self.move_tables.of_rank(split, first);
            first as u8
        };
        (0..self.distance(rank)).map(step).collect()
    }

    /// The number of `ranks` that are at `distance`, if one is given. They are one digit's run.
    pub(super) fn count(&self, distance: Option<usize>, ranks: Range<usize>) -> usize {
        let Some(distance) = distance else {
            return ranks.len();
        };
        let counted = self.prefix_counts.count(distance, &ranks);
        counted.unwrap_or_else(|| self.packing.count_at(distance, &self.by_rank[ranks]))
    }
}

/// What the tree keeps for a board: its distance, and the first move in order that leaves a board
/// one step closer.
pub(super) type Node = u16;

/// How a node's bits are shared. The fewer the moves, the deeper a puzzle may be.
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
        self.distance(Node::MAX)
    }

    pub(super) fn node(self, distance: usize, first_move: usize) -> Node {
        (distance << self.move_bits | first_move) as Node
    }

    fn distance(self, node: Node) -> usize {
        usize::from(node) >> self.move_bits
    }

    /// At distance 0 there is no first move, and this means nothing.
    fn first_move(self, node: Node) -> usize {
        usize::from(node) & ((1 << self.move_bits) - 1)
    }

    /// The number of `nodes` at `distance`, of which there must be fewer than 65,536.
    fn count_at(self, distance: usize, nodes: &[Node]) -> usize {
        // In 16 bits throughout, so that it vectorises well.
        let is_at = |node: &Node| u16::from(node >> self.move_bits == distance as u16);
        nodes.iter().map(is_at).sum::<u16>().into()
    }
}

/// Running counts that find the k-th board of a distance without reading the whole table.
pub(super) struct PrefixCounts {
    span: usize,
    /// For each distance, its boards before each span, and then in all.
    running: Vec<Vec<u32>>,
    pub(super) totals: Vec<usize>,
}

impl PrefixCounts {
    /// A count is kept for each span of up to this many boards, and a draw reads about one span.
    const LONGEST_SPAN: usize = 1 << 16;

    pub(super) fn new(chain: &StabilizerChain) -> Self {
        Self {
            span: chain.run_within(Self::LONGEST_SPAN),
            running: Vec::new(),
            totals: Vec::new(),
        }
    }

    /// Records the next distance, from its number of boards in each stretch of `stretch` boards.
    pub(super) fn add_level(&mut self, counts: &[u16], stretch: usize) {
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
