//! A byte for each cell, which is what boards and patterns are made of.

use std::{
    hash::{Hash, Hasher},
    ops::{Deref, DerefMut},
};

pub(super) const MIN_CELLS: usize = 2;
pub(super) const MAX_CELLS: usize = 64;
/// Up to this size every digit in text is a tile.
pub(super) const MAX_ONE_DIGIT_CELLS: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Tiles {
    /// Zero past the last cell, so that equal tiles are equal bytes.
    bytes: [u8; MAX_CELLS],
    cells: u8,
}

impl Tiles {
    #[inline]
    pub(super) fn from_fn(cells: usize, mut tile: impl FnMut(usize) -> u8) -> Self {
        let mut bytes = [0; MAX_CELLS];
        for (cell, byte) in bytes[..cells].iter_mut().enumerate() {
            *byte = tile(cell);
        }
        let cells = cells as u8;
        Self { bytes, cells }
    }

    /// These tiles after the move that makes `result` of the sorted board.
    #[inline]
    pub(super) fn then(&self, result: &[u8]) -> Self {
        // The remainder changes nothing, and spares a check for each cell.
        Self::from_fn(result.len(), |cell| {
            self.bytes[usize::from(result[cell] - 1) % MAX_CELLS]
        })
    }
}

impl Deref for Tiles {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[..usize::from(self.cells)]
    }
}

impl DerefMut for Tiles {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[..usize::from(self.cells)]
    }
}

impl Hash for Tiles {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(self);
    }
}
