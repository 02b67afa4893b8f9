//! A byte for each cell, which is what boards and patterns are made of.

use std::{
    hash::{Hash, Hasher},
    num::NonZero,
    ops::{Deref, DerefMut},
};

pub(crate) const MIN_CELLS: usize = 2;
pub(crate) const MAX_CELLS: usize = 64;
/// Up to this size every digit in text is a tile.
pub(crate) const MAX_ONE_DIGIT_CELLS: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
// With the bytes first and no padding, every copy is four whole vectors and a word.
#[repr(C)]
pub(super) struct Tiles {
    /// Zero past the last cell, so that equal tiles are equal bytes.
    bytes: [u8; MAX_CELLS],
    /// Never zero, so that wrapping tiles in an `Option` or a `Result` does not shift them.
    cells: NonZero<usize>,
}

impl Tiles {
    pub(crate) fn from_fn(cells: usize, mut tile: impl FnMut(usize) -> u8) -> Self {
        let mut bytes = [0; MAX_CELLS];
        for (cell, byte) in bytes[..cells].iter_mut().enumerate() {
            *byte = tile(cell);
        }
        let cells = NonZero::new(cells).expect("a puzzle has cells");
        Self { bytes, cells }
    }

    pub(crate) fn copied(tiles: &[u8]) -> Self {
        let mut bytes = [0; MAX_CELLS];
        bytes[..tiles.len()].copy_from_slice(tiles);
        let cells = NonZero::new(tiles.len()).expect("a puzzle has cells");
        Self { bytes, cells }
    }

    /// The tile in `cell`, from 0. The remainder changes nothing, and spares a check of bounds.
    pub(crate) fn at(&self, cell: u8) -> u8 {
        self.bytes[usize::from(cell) % MAX_CELLS]
    }

    /// Over all bytes, since a loop of fixed length is a few vector instructions.
    pub(crate) fn greatest(&self) -> u8 {
        self.bytes.into_iter().fold(0, u8::max)
    }

    /// Over all bytes too, of which those past the last cell are zero.
    pub(crate) fn has_zero(&self) -> bool {
        let filled: u8 = self.bytes.map(|tile| tile.min(1)).into_iter().sum();
        usize::from(filled) < self.len()
    }

    /// These tiles after the move that makes `result` of the sorted board.
    pub(crate) fn then(&self, result: &Self) -> Self {
        Self::from_fn(result.len(), |cell| self.at(result.bytes[cell] - 1))
    }

    pub(crate) fn inverse(&self) -> Self {
        let mut inverse = *self;
        for (cell, &tile) in self.iter().enumerate() {
            inverse.bytes[usize::from(tile - 1) % MAX_CELLS] = cell as u8 + 1;
        }
        inverse
    }
}

impl Deref for Tiles {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[..self.cells.get()]
    }
}

impl DerefMut for Tiles {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[..self.cells.get()]
    }
}

impl Hash for Tiles {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(self);
    }
}
