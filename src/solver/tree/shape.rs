//! How ranks are cut up. Boards whose ranks differ only in the last few digits form a *block*, and
//! with some more digits a *stretch*.

use rayon::prelude::*;

use crate::{puzzle::StabilizerChain, solver::BuildError};

pub(super) const LONGEST_BLOCK: usize = 128;
const LONGEST_STRETCH: usize = 1 << 14;
/// With fewer boards than this, starting threads takes longer than the search.
const PARALLEL_FROM: usize = 500_000;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// The number of boards in a block.
    pub(super) block: usize,
    /// The number of blocks in a stretch.
    pub(super) blocks: usize,
    /// The number of boards in a stretch.
    pub(super) stretch: usize,
    pub(super) stretches: usize,
    pub(super) moves: usize,
}

impl Shape {
    pub(super) fn of(chain: &StabilizerChain, moves: usize) -> Self {
        let (block, stretch) = (
            chain.run_within(LONGEST_BLOCK),
            chain.run_within(LONGEST_STRETCH),
        );
        Self {
            block,
            blocks: stretch / block,
            stretch,
            stretches: chain.size / stretch,
            moves,
        }
    }

    pub(super) fn is_parallel(self) -> bool {
        self.stretches * self.stretch >= PARALLEL_FROM
    }

    pub(super) fn split(self, rank: usize) -> SplitRank {
        let (rank, stretch, block) = (rank as u32, self.stretch as u32, self.block as u32);
        SplitRank {
            rank,
            stretch: rank / stretch,
            block: rank % stretch / block,
            board: rank % stretch % block,
        }
    }

    /// A vector of `count` times `value`. Every page is written, so that a lack of memory shows
    /// before the search.
    pub(super) fn filled<T: Copy + Send>(
        self,
        count: usize,
        value: T,
    ) -> Result<Vec<T>, BuildError> {
        let mut items = Vec::new();
        items
            .try_reserve_exact(count)
            .map_err(|_| BuildError::OutOfMemory)?;
        if self.is_parallel() {
            items.par_extend(rayon::iter::repeat_n(value, count));
        } else {
            items.resize(count, value);
        }
        Ok(items)
    }

    /// A table with a row of `width` for each of `rows`.
    pub(super) fn table<T: Copy + Default + Send>(
        self,
        rows: usize,
        width: usize,
        fill: impl Fn((usize, &mut [T])) + Send + Sync,
    ) -> Result<Vec<T>, BuildError> {
        let mut table = self.filled(rows * width, T::default())?;
        if self.is_parallel() {
            table.par_chunks_mut(width).enumerate().for_each(fill);
        } else {
            table.chunks_mut(width).enumerate().for_each(fill);
        }
        Ok(table)
    }
}

/// A rank, and its three parts.
#[derive(Clone, Copy)]
pub(super) struct SplitRank {
    pub(super) rank: u32,
    pub(super) stretch: u32,
    pub(super) block: u32,
    pub(super) board: u32,
}
