//! Where a puzzle's cells are, as people see them.

use super::board::{Board, BoardError};

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    /// The cell in each place, from 1, with 0 where there is none.
    pub(crate) rows: Vec<Vec<u8>>,
    /// The cells, read row by row.
    pub(crate) seen: Board,
    /// The number of cells in each row that has any.
    pub(crate) row_lengths: Vec<usize>,
}

impl Layout {
    pub(crate) fn new(rows: Vec<Vec<u8>>) -> Result<Self, BoardError> {
        let without_gaps = |row: &Vec<u8>| row.iter().copied().filter(|&cell| cell != 0).collect();
        let cells: Vec<Vec<u8>> = rows.iter().map(without_gaps).collect();
        let lengths = cells.iter().map(Vec::len);
        Ok(Self {
            seen: Board::new(&cells.concat())?,
            row_lengths: lengths.filter(|&length| length > 0).collect(),
            rows,
        })
    }

    pub(crate) fn one_row(cells: usize) -> Result<Self, BoardError> {
        Board::check_size(cells)?;
        Self::new(vec![Board::sorted(cells).tiles().into()])
    }

    pub(crate) fn cells(&self) -> usize {
        self.seen.tiles().len()
    }

    /// The row and the column of each cell, in cell order.
    pub(crate) fn coordinates(&self) -> Vec<(usize, usize)> {
        let mut coordinates = vec![(0, 0); self.cells()];
        for (row, places) in self.rows.iter().enumerate() {
            for (column, &cell) in places.iter().enumerate().filter(|(_, cell)| **cell != 0) {
                coordinates[usize::from(cell) - 1] = (row, column);
            }
        }
        coordinates
    }
}
