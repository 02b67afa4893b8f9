//! Tiles and rows as they were written, before a layout says what they mean.

use super::tiles::MAX_CELLS;

const ROW_END: u8 = u8::MAX;
/// Enough for a layout of 64 rows of 64 places. What follows is only counted.
const MOST_KEPT: usize = MAX_CELLS * (MAX_CELLS + 1);

#[derive(Clone)]
pub(crate) struct Written {
    /// The tiles, with a mark after each row. A board in cell order has no rows.
    marked: Vec<u8>,
    count: u32,
    rows: u32,
}

impl Default for Written {
    fn default() -> Self {
        Self {
            marked: Vec::with_capacity(8),
            count: 0,
            rows: 0,
        }
    }
}

impl Written {
    pub(super) fn count(&self) -> usize {
        self.count as usize
    }

    pub(super) fn row_count(&self) -> usize {
        self.rows as usize
    }

    #[inline]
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

    #[inline]
    fn keep(&mut self, byte: u8) {
        if self.marked.len() < self.marked.capacity() {
            self.marked.push(byte);
        } else {
            self.grow_and_keep(byte);
        }
    }

    #[cold]
    fn grow_and_keep(&mut self, byte: u8) {
        let kept = self.marked.len();
        if kept < MOST_KEPT {
            // `keep` fills whatever room there is, so the room must not pass the limit.
            self.marked.reserve_exact(kept.min(MOST_KEPT - kept));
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

#[test]
fn tiles_past_the_limit_are_only_counted() {
    let mut written = Written::default();
    (0..MOST_KEPT).for_each(|_| written.push(1));
    assert!(written.is_whole());
    written.push(1);
    assert_eq!(
        (written.is_whole(), written.count()),
        (false, MOST_KEPT + 1)
    );
}
