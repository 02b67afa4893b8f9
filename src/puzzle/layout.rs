//! Where a puzzle's cells are, and so what written tiles mean.

use std::borrow::Cow;

use super::{
    board::{Board, BoardError},
    board_input::BoardInput,
    board_text,
    pattern::{Pattern, is_number},
    tiles::MAX_CELLS,
    written::Written,
};

#[derive(Clone, Debug)]
pub(super) struct Layout {
    /// The sorted board as seen, with 0 where there is no cell.
    places: Vec<Vec<u8>>,
    /// The sorted board, read row by row.
    seen: Board,
    /// The number of cells in each row that has any.
    row_lengths: Vec<usize>,
}

impl Layout {
    pub(super) fn from_rows(input: &BoardInput) -> Result<Self, BoardError> {
        let too_large = |what| {
            BoardError(format!(
                "a layout has at most {MAX_CELLS} rows of {MAX_CELLS} places, but this has more {what}"
            ))
        };
        let written = match input {
            BoardInput::Stray { written, .. } if written.row_count() > MAX_CELLS => {
                Cow::Borrowed(written)
            }
            _ => input.written(None)?,
        };
        if written.row_count() > MAX_CELLS {
            return Err(too_large("rows"));
        }
        let places: Vec<_> = written.rows().map(<[u8]>::to_vec).collect();
        let width = places.first().map_or(0, Vec::len);
        let is_grid = written.row_count() > 0 && places.iter().all(|row| row.len() == width);
        let cells: Vec<_> = written
            .rows()
            .flatten()
            .copied()
            .filter(|&cell| cell != 0)
            .collect();
        Board::check_size(cells.len())?;
        if !written.is_whole() || width > MAX_CELLS {
            return Err(too_large("places"));
        }
        if !is_grid || !cells.iter().all(|&cell| is_number(cell)) {
            return Err(BoardError(
                "a layout is a list of equally long rows of numbers, with 0 where there is no \
                 cell, such as [[1,2,3],[0,4,0]]"
                    .into(),
            ));
        }
        let lengths = places
            .iter()
            .map(|row| row.iter().filter(|&&cell| cell != 0).count());
        Ok(Self {
            seen: Board::new(&cells)?,
            row_lengths: lengths.filter(|&length| length > 0).collect(),
            places,
        })
    }

    pub(super) fn one_row(cells: usize) -> Result<Self, BoardError> {
        Board::check_size(cells)?;
        let seen = Board::sorted(cells);
        Ok(Self {
            places: vec![seen.tiles().to_vec()],
            seen,
            row_lengths: vec![cells],
        })
    }

    pub(super) fn cells(&self) -> usize {
        self.seen.tiles().len()
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.places.iter().map(Vec::as_slice)
    }

    pub(super) fn read_board(&self, input: &BoardInput) -> Result<Board, BoardError> {
        let fault = || BoardError("this must be a board of numbers, with no letters or ?".into());
        self.read(input)?.as_board().ok_or_else(fault)
    }

    pub(super) fn read(&self, input: &BoardInput) -> Result<Pattern, BoardError> {
        let BoardInput::Text(text) = input else {
            return self.read_tiles(input);
        };
        self.read_tiles(input)
            .map_err(|error| board_text::out_of_range(text, self.cells()).unwrap_or(error))
    }

    fn read_tiles(&self, input: &BoardInput) -> Result<Pattern, BoardError> {
        let written = input.written(Some(self.cells()))?;
        if written.count() != self.cells() {
            return Err(self.miscounted(input, written.count()));
        }
        let Some(tiles) = written.in_cell_order() else {
            return self.read_rows(&written);
        };
        match input {
            BoardInput::Text(text) => self.unambiguous(text, Pattern::new(tiles)?),
            _ => Pattern::new(tiles),
        }
    }

    #[cold]
    fn miscounted(&self, input: &BoardInput, found: usize) -> BoardError {
        let hint = match input {
            // A last dot reads as a decimal point.
            BoardInput::Text(text) if text.contains('.') => {
                " (write ? for a tile that does not matter)"
            }
            _ => "",
        };
        let expected = self.cells();
        BoardError(format!(
            "a board has {expected} tiles, but this has {found}{hint}"
        ))
    }

    fn unambiguous(&self, text: &str, pattern: Pattern) -> Result<Pattern, BoardError> {
        if !board_text::is_grouped_by(&self.row_lengths, text, self.cells())
            || pattern.then(&self.seen.inverse()) == pattern
            || self.are_faces(&board_text::word_lengths(text, self.cells()))
        {
            return Ok(pattern);
        }
        Err(BoardError(format!(
            "this is ambiguous, as it is grouped like the rows: write {} for rows as seen, or {} \
             for cell order",
            self.as_rows(pattern),
            pattern.spell(pattern.tiles(), ","),
        )))
    }

    fn read_rows(&self, written: &Written) -> Result<Pattern, BoardError> {
        let pattern = Pattern::new(&written.rows().collect::<Vec<_>>().concat())?;
        let groups: Vec<_> = written.rows().map(<[u8]>::len).collect();
        if groups == self.row_lengths {
            return Ok(pattern.then(&self.seen.inverse()));
        }
        if self.are_faces(&groups) {
            return Ok(pattern);
        }
        let lengths: Vec<_> = self.row_lengths.iter().map(usize::to_string).collect();
        Err(BoardError(format!(
            "the rows do not fit: a board has rows of {} tiles, such as {}",
            lengths.join(", "),
            self.as_rows(self.seen.into()),
        )))
    }

    /// Whether groups of these lengths, in cell order, are the faces of a layout with gaps: no
    /// other cell lies in the rectangle around a group or, if it is part of one row, beside that.
    fn are_faces(&self, lengths: &[usize]) -> bool {
        let mut spots = vec![(0, 0); self.cells()];
        for (row, places) in self.places.iter().enumerate() {
            for (column, &cell) in places.iter().enumerate().filter(|(_, cell)| **cell != 0) {
                spots[usize::from(cell) - 1] = (row, column);
            }
        }
        let mut rest = &spots[..];
        let mut is_face = |&length: &usize| {
            let face = rest.split_off(..length).unwrap_or_default();
            let margin = usize::from(face.iter().all(|spot| spot.0 == face[0].0));
            let spans = |at: usize, axis: fn(&(usize, usize)) -> usize| {
                face.iter().any(|spot| axis(spot) <= at + margin)
                    && face.iter().any(|spot| at <= axis(spot) + margin)
            };
            let is_inside = |(row, column): &&(usize, usize)| {
                spans(*row, |spot| spot.0) && spans(*column, |spot| spot.1)
            };
            spots.iter().filter(is_inside).count() == length
        };
        let has_gaps = self.places.iter().any(|places| places.contains(&0));
        has_gaps
            && lengths.len() > 1
            && lengths != self.row_lengths
            && lengths.iter().all(&mut is_face)
    }

    fn as_rows(&self, written: Pattern) -> String {
        let mut rest = written.tiles();
        let spell =
            |&length: &usize| written.spell(rest.split_off(..length).unwrap_or_default(), ",");
        let rows: Vec<_> = self.row_lengths.iter().map(spell).collect();
        if rows.len() == self.cells() {
            // Without brackets, one tile to a row is cell order.
            return format!("[[{}]]", rows.join("],["));
        }
        rows.join("/")
    }
}
