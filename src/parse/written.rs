//! Tiles and rows as they were written, before a layout says what they mean.

use smallvec::SmallVec;

use crate::puzzle::MAX_CELLS;

const ROW_END: u8 = u8::MAX;
/// Enough for a layout of 64 rows of 64 places. What follows is only counted.
const MOST_KEPT: usize = MAX_CELLS * (MAX_CELLS + 1);

#[derive(Clone, Default)]
pub(crate) struct Written {
    /// The tiles, with a mark after each row. A board in cell order has no rows.
    marked: SmallVec<[u8; 16]>,
    count: u32,
    rows: u32,
}

impl Written {
    pub(super) fn count(&self) -> usize {
        self.count as usize
    }

    /// The count without the zeros, which in a layout are no cells.
    pub(super) fn filled(&self) -> usize {
        self.count() - self.marked.iter().filter(|&&tile| tile == 0).count()
    }

    pub(super) fn row_count(&self) -> usize {
        self.rows as usize
    }

    pub(super) fn push(&mut self, tile: u8) {
        self.keep(tile);
        self.count += 1;
    }

    pub(super) fn end_row(&mut self) {
        if self.marked.last().is_some_and(|&last| last != ROW_END) {
            self.keep(ROW_END);
            self.rows += 1;
        }
    }

    fn keep(&mut self, byte: u8) {
        if self.marked.len() < MOST_KEPT {
            self.marked.push(byte);
        }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.marked.len() == self.count() + self.row_count()
    }

    pub(super) fn forget_rows(&mut self) {
        self.marked.retain(|byte| *byte != ROW_END);
        self.rows = 0;
    }

    /// The rows or, if none was ended, all tiles as one.
    pub(super) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.marked
            .split(|&byte| byte == ROW_END)
            .filter(|row| !row.is_empty())
    }

    pub(super) fn in_cell_order(&self) -> Option<&[u8]> {
        (self.rows == 0).then_some(&self.marked)
    }
}
