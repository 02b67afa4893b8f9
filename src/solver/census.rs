//! Running counts that find the k-th board of a distance without reading the whole table.

use super::{
    renamings::{BLOCK, STRETCH},
    tree::Entry,
};

/// A count is kept for each span of this many stretches, and a look-up reads one span at most.
const SPAN: usize = 8;

#[derive(Default)]
pub(super) struct Census {
    /// For each distance, its boards up to the end of each span.
    by_distance: Vec<Vec<u32>>,
    /// The same for all distances together.
    reachable: Vec<u32>,
}

impl Census {
    /// Records the next distance, from its number of boards in each stretch.
    pub(super) fn add_level(&mut self, stretch_counts: &[u16]) {
        let running = stretch_counts.chunks(SPAN).scan(0, |total, span| {
            *total += span.iter().copied().map(u32::from).sum::<u32>();
            Some(*total)
        });
        let running: Vec<u32> = running.collect();
        self.reachable.resize(running.len(), 0);
        for (all, level) in self.reachable.iter_mut().zip(&running) {
            *all += level;
        }
        self.by_distance.push(running);
    }

    pub(super) fn diameter(&self) -> usize {
        self.by_distance.len() - 1
    }

    /// The number of boards at `distance` or, given none, at any distance.
    pub(super) fn count(&self, distance: Option<usize>) -> usize {
        self.running(distance).last().map_or(0, |&all| all as usize)
    }

    pub(super) fn kth_rank(&self, entries: &[Entry], distance: Option<usize>, k: usize) -> usize {
        let running = self.running(distance);
        let span = running.partition_point(|&total| total as usize <= k);
        let mut to_skip = k - running[..span].last().map_or(0, |&total| total as usize);
        let mut first = span * SPAN * STRETCH;
        // Counting a block at a time vectorises; looking for the board itself does not.
        for block in entries[first..].as_chunks::<BLOCK>().0 {
            let here: u16 = block.iter().map(|e| u16::from(e.is_at(distance))).sum();
            let Some(left) = to_skip.checked_sub(here.into()) else {
                break;
            };
            to_skip = left;
            first += BLOCK;
        }
        let mut ranks = (first..entries.len()).filter(|&rank| entries[rank].is_at(distance));
        ranks.nth(to_skip).expect("k is below the count")
    }

    fn running(&self, distance: Option<usize>) -> &[u32] {
        distance.map_or(&self.reachable, |distance| &self.by_distance[distance])
    }
}
