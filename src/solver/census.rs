//! Running counts that find the k-th board of a distance without reading the whole table.

use std::ops::Range;

use crate::puzzle::Group;

/// A count is kept for each span of up to this many boards, and a draw reads about one span.
const LONGEST_SPAN: usize = 1 << 16;

pub(super) struct Census {
    span: usize,
    /// For each distance, its boards before each span, and then its total.
    running: Vec<Vec<u32>>,
}

impl Census {
    pub(super) fn new(group: &Group) -> Self {
        let span = group.run_within(LONGEST_SPAN);
        Self {
            span,
            running: Vec::new(),
        }
    }

    /// Records the next distance, from its number of boards in each stretch of `stretch` boards.
    pub(super) fn add_level(&mut self, counts: &[u16], stretch: usize) {
        let running = counts.chunks(self.span / stretch).scan(0, |total, span| {
            *total += span.iter().copied().map(u32::from).sum::<u32>();
            Some(*total)
        });
        self.running.push([0].into_iter().chain(running).collect());
    }

    pub(super) fn levels(&self) -> usize {
        self.running.len()
    }

    pub(super) fn total(&self, distance: usize) -> usize {
        self.running[distance]
            .last()
            .map_or(0, |&total| total as usize)
    }

    /// The boards at `distance` among one digit's run of `ranks`, unless that is less than a span.
    pub(super) fn count(&self, distance: usize, ranks: &Range<usize>) -> Option<usize> {
        let before = |rank| self.running[distance][rank / self.span] as usize;
        (ranks.len() >= self.span).then(|| before(ranks.end) - before(ranks.start))
    }
}
