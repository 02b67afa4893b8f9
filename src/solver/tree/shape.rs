//! How ranks are cut up. Boards whose ranks differ only in the last few digits form a *block*, and
//! with some more digits a *stretch*.

use rayon::prelude::*;

use crate::{puzzle::Puzzle, solver::BuildError};

pub(super) const LONGEST_BLOCK: usize = 128;
const LONGEST_STRETCH: usize = 1 << 14;
/// With fewer boards than this, starting threads takes longer than the search.
const PARALLEL_FROM: usize = 500_000;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// Boards in a block.
    pub(super) block: usize,
    /// Blocks in a stretch.
    pub(super) blocks: usize,
    /// Boards in a stretch.
    pub(super) stretch: usize,
    pub(super) stretches: usize,
    pub(super) moves: usize,
}

impl Shape {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let group = &puzzle.group;
        let (block, stretch) = (
            group.run_within(LONGEST_BLOCK),
            group.run_within(LONGEST_STRETCH),
        );
        Self {
            block,
            blocks: stretch / block,
            stretch,
            stretches: group.size / stretch,
            moves: puzzle.moves().len(),
        }
    }

    pub(super) fn is_parallel(self) -> bool {
        self.stretches * self.stretch >= PARALLEL_FROM
    }

    pub(super) fn place(self, rank: usize) -> Place {
        let (rank, stretch, block) = (rank as u32, self.stretch as u32, self.block as u32);
        Place {
            rank,
            stretch: rank / stretch,
            block: rank % stretch / block,
            board: rank % stretch % block,
        }
    }

    /// `count` times `value`. Writes every page, so that a lack of memory shows before the search.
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
pub(in crate::solver) struct Place {
    pub(super) rank: u32,
    pub(super) stretch: u32,
    pub(super) block: u32,
    pub(super) board: u32,
}

impl Place {
    pub(in crate::solver) fn rank(self) -> usize {
        self.rank as usize
    }
}
