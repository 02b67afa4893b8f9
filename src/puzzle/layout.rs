//! Where a puzzle's cells are, and so what written tiles mean.

use super::{Board, BoardError, BoardInput, MAX_CELLS, board_text};
use crate::text::counted;

/// Tiles in the order they were written, in constant space however long the input is.
#[derive(Clone, Copy, Default)]
pub(crate) struct Written {
    tiles: [u8; MAX_CELLS],
    count: u32,
    /// Bit i is set if a row ends after i tiles. A board in cell order has no rows.
    row_ends: u16,
}

impl Written {
    pub(super) fn count(&self) -> usize {
        self.count as usize
    }

    pub(super) fn push(&mut self, tile: u8) {
        if let Some(slot) = self.tiles.get_mut(self.count as usize) {
            *slot = tile;
        }
        self.count += 1;
    }

    pub(super) fn end_row(&mut self) {
        self.row_ends |= 1_u16.checked_shl(self.count).unwrap_or(0);
    }

    pub(super) fn rows(&self) -> usize {
        self.row_ends.count_ones() as usize
    }

    pub(super) fn forget_rows(&mut self) {
        self.row_ends = 0;
    }

    fn has_rows_of(&self, width: usize) -> bool {
        let ends = (width..=self.count()).step_by(width);
        self.count().is_multiple_of(width) && self.row_ends == ends.map(|end| 1 << end).sum::<u16>()
    }

    fn board(&self) -> Result<Board, BoardError> {
        Board::check_size(self.count())?;
        Board::new(&self.tiles[..self.count()])
    }
}

#[derive(Clone, Debug)]
pub(super) struct Layout {
    /// The sorted board, read row by row.
    seen: Board,
    width: usize,
}

impl Layout {
    pub(super) fn from_rows(input: &BoardInput) -> Result<Self, BoardError> {
        let written = input.written(None)?;
        let seen = written.board()?;
        match written.count().checked_div(written.rows()) {
            Some(width) if written.has_rows_of(width) => Ok(Self { seen, width }),
            _ => Err(BoardError(
                "a layout is a list of equally long rows, such as [[1,2,3,4],[8,7,6,5]]".into(),
            )),
        }
    }

    /// A single row with a cell for each tile of `example`.
    pub(super) fn one_row(example: &BoardInput) -> Result<Self, BoardError> {
        let width = example.written(None)?.count();
        Board::check_size(width)?;
        let seen = Board::sorted(width);
        Ok(Self { seen, width })
    }

    pub(super) fn cells(&self) -> usize {
        self.seen.tiles().len()
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.seen.tiles().chunks(self.width)
    }

    pub(super) fn read(&self, input: &BoardInput) -> Result<Board, BoardError> {
        let written = input.written(Some(self.cells()))?;
        if written.count() != self.cells() {
            let (expected, found) = (self.cells(), written.count());
            return Err(BoardError(format!(
                "a board has {expected} tiles, but this has {found}"
            )));
        }
        let board = written.board()?;
        if written.rows() > 0 {
            return self.rows_to_cell_order(&written, board);
        }
        match input {
            BoardInput::Text(text) if self.could_be_rows(text) => Err(self.ambiguous(board)),
            _ => Ok(board),
        }
    }

    fn rows_to_cell_order(&self, written: &Written, board: Board) -> Result<Board, BoardError> {
        if written.has_rows_of(self.width) {
            return Ok(board.then(&self.seen.inverse()));
        }
        Err(BoardError(format!(
            "the rows do not fit: a board is {} of {}, such as {}",
            counted(self.rows().count(), "row"),
            counted(self.width, "tile"),
            self.as_rows(self.seen),
        )))
    }

    fn could_be_rows(&self, text: &str) -> bool {
        let readings_differ = self.seen != Board::sorted(self.cells());
        readings_differ && board_text::is_grouped_by(self.width, text, self.cells())
    }

    fn ambiguous(&self, written: Board) -> BoardError {
        BoardError(format!(
            "this is ambiguous, as it is grouped like the rows: write {} for rows as seen, \
             or {} for cell order",
            self.as_rows(written),
            self.spell(written.tiles()),
        ))
    }

    fn as_rows(&self, written: Board) -> String {
        let rows = written.tiles().chunks(self.width);
        let rows: Vec<_> = rows.map(|row| self.spell(row)).collect();
        match self.width {
            // Without brackets, one tile to a row is cell order.
            1 => format!("[[{}]]", rows.join("],[")),
            _ => rows.join("/"),
        }
    }

    fn spell(&self, tiles: &[u8]) -> String {
        let joined = self.cells() <= board_text::MAX_ONE_DIGIT_CELLS;
        let tiles: Vec<_> = tiles.iter().map(u8::to_string).collect();
        tiles.join(if joined { "" } else { "," })
    }
}
