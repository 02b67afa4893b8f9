//! What written tiles mean on a puzzle's layout.

use std::borrow::Cow;

use super::{
    board_input::BoardInput,
    board_text::{Alphabet, TileText},
    written::Written,
};
use crate::puzzle::{BLANK, Board, BoardError, Layout, MAX_CELLS, Pattern, is_number};

pub(super) fn read_layout(input: &BoardInput) -> Result<Layout, BoardError> {
    let too_large = |what| {
        BoardError(format!(
            "a layout has at most {MAX_CELLS} rows of {MAX_CELLS} places, but this has more {what}"
        ))
    };
    let written = match input {
        BoardInput::Stray { written, .. } if written.row_count() > MAX_CELLS => {
            Cow::Borrowed(&**written)
        }
        _ => input.written(None)?,
    };
    if written.row_count() > MAX_CELLS {
        return Err(too_large("rows"));
    }
    let rows: Vec<_> = written.rows().map(<[u8]>::to_vec).collect();
    let width = rows.first().map_or(0, Vec::len);
    let mut cells = rows.iter().flatten().copied().filter(|&cell| cell != 0);
    Board::check_size(cells.clone().count())?;
    if !written.is_whole() || width > MAX_CELLS {
        return Err(too_large("places"));
    }
    let is_grid = written.row_count() > 0 && rows.iter().all(|row| row.len() == width);
    if !is_grid || !cells.all(is_number) {
        return Err(BoardError(
            "a layout is a list of equally long rows of numbers, with 0 where there is no cell, \
             such as [[1,2,3],[0,4,0]]"
                .into(),
        ));
    }
    Layout::new(rows)
}

pub(super) struct BoardReader<'a> {
    pub(super) layout: &'a Layout,
    pub(super) has_blank: bool,
}

impl BoardReader<'_> {
    fn cells(&self) -> usize {
        self.layout.cells()
    }

    fn alphabet(&self) -> Alphabet {
        Alphabet {
            cells: self.cells(),
            has_blank: self.has_blank,
        }
    }

    pub(super) fn read_board(&self, input: &BoardInput) -> Result<Board, BoardError> {
        let fault = || BoardError("this must be a board of numbers, with no letters or ?".into());
        self.check_minus_signs(input)?;
        self.read(input)?.as_board().ok_or_else(fault)
    }

    #[inline(always)]
    pub(super) fn read(&self, input: &BoardInput) -> Result<Pattern, BoardError> {
        let (mut text, alphabet) = (None, self.alphabet());
        let written = match input {
            BoardInput::Text(typed) => {
                Cow::Owned(text.insert(TileText::new(typed, alphabet)).read()?)
            }
            _ => input.written(Some(alphabet))?,
        };
        if written.count() != self.cells() {
            return Err(self.miscounted(input, &written));
        }
        let Some(tiles) = written.in_cell_order() else {
            return self.read_rows(&written);
        };
        match &text {
            Some(text) => self.unambiguous(text, self.pattern(tiles)?),
            None => self.pattern(tiles),
        }
    }

    /// This is no part of [`Self::read`], because a puzzle file only gets a warning for it.
    #[inline(always)]
    pub(super) fn check_minus_signs(&self, input: &BoardInput) -> Result<(), BoardError> {
        match input {
            BoardInput::Text(text) if self.has_blank && text.contains('-') => {
                TileText::new(text, self.alphabet()).check_minus_signs(&self.layout.row_lengths)
            }
            _ => Ok(()),
        }
    }

    #[inline(always)]
    fn pattern(&self, tiles: &[u8]) -> Result<Pattern, BoardError> {
        if !self.has_blank {
            return Pattern::new(tiles);
        }
        // Among numbers, people also write the blank as x, or as the tile that is missing.
        let written = Pattern::arranged(tiles);
        let blanks = [b'X', self.cells() as u8];
        let is_blank = |tile| written.has_numbers() && blanks.contains(&tile);
        Pattern::with_blank(
            written
                .map(|tile| if is_blank(tile) { BLANK } else { tile })
                .tiles(),
        )
    }

    /// The number of tiles on a line, if that is fewer than a board has. The line may be a row of
    /// `expected` tiles.
    pub(super) fn tiles_in_row(&self, line: &str, expected: usize) -> Option<usize> {
        let text = TileText::new(line, self.alphabet());
        let (words, tiles) = (text.words.len(), text.word_lengths().sum());
        // Only the whole board shows that each word is one tile, as in `01 02 03`.
        let is_padded = || words > 1 && line.split_whitespace().all(|word| word.starts_with('0'));
        let is_tile_a_word = words == expected && (tiles < self.cells() || is_padded());
        Some(if is_tile_a_word { words } else { tiles }).filter(|&tiles| tiles < self.cells())
    }

    fn miscounted(&self, input: &BoardInput, written: &Written) -> BoardError {
        let hint = match input {
            _ if self.has_blank => ". The blank counts as one, and is written 0 or _",
            // A last dot reads as a decimal point.
            BoardInput::Text(text) if text.contains('.') => {
                ". Write ? for a tile that does not matter"
            }
            _ => "",
        };
        let (expected, found) = (self.cells(), written.count());
        BoardError(match self.odd_row(input, written) {
            Some((row, found, expected)) => {
                let fault = if found < expected { "short" } else { "long" };
                format!("row {row} is {fault}: it takes {expected} tiles, but has {found}{hint}")
            }
            None => format!("a board has {expected} tiles, but this has {found}{hint}"),
        })
    }

    /// If the board has the right number of rows, the first of a wrong length: its number, its
    /// length and the right one. Single tiles on their own lines are no rows.
    fn odd_row(&self, input: &BoardInput, written: &Written) -> Option<(usize, usize, usize)> {
        let expected = &self.layout.row_lengths;
        let found: Vec<_> = match input {
            BoardInput::Text(text) if written.row_count() == 0 => {
                let tiles = |line| TileText::new(line, self.alphabet()).word_lengths().sum();
                text.lines().map(tiles).filter(|&tiles| tiles > 0).collect()
            }
            _ => written.rows().map(<[u8]>::len).collect(),
        };
        if found.len() != expected.len() || found.len() == 1 || found.len() == written.count() {
            return None;
        }
        let row = (0..found.len()).find(|&row| found[row] != expected[row])?;
        Some((row + 1, found[row], expected[row]))
    }

    fn unambiguous(&self, text: &TileText, pattern: Pattern) -> Result<Pattern, BoardError> {
        if !text.is_grouped_by(&self.layout.row_lengths)
            || pattern.then(&self.layout.seen.inverse()) == pattern
            || self.are_faces(&Vec::from_iter(text.word_lengths()))
        {
            return Ok(pattern);
        }
        Err(BoardError(format!(
            "this is ambiguous, as it is grouped like the rows: write {} for rows as seen, or {} \
             for cell order",
            self.as_rows(pattern),
            pattern.format(pattern.tiles(), ","),
        )))
    }

    fn read_rows(&self, written: &Written) -> Result<Pattern, BoardError> {
        let pattern = self.pattern(&written.rows().collect::<Vec<_>>().concat())?;
        let groups: Vec<_> = written.rows().map(<[u8]>::len).collect();
        if groups == self.layout.row_lengths {
            return Ok(pattern.then(&self.layout.seen.inverse()));
        }
        if self.are_faces(&groups) {
            return Ok(pattern);
        }
        let lengths: Vec<_> = self
            .layout
            .row_lengths
            .iter()
            .map(usize::to_string)
            .collect();
        Err(BoardError(format!(
            "the rows do not fit: a board has rows of {} tiles, such as {}",
            lengths.join(", "),
            self.as_rows(self.layout.seen.into()),
        )))
    }

    /// Whether groups of these lengths, in cell order, are the faces of a layout with gaps: no
    /// other cell lies in the rectangle around a group or, if it is part of one row, beside that.
    fn are_faces(&self, lengths: &[usize]) -> bool {
        let spots = self.layout.coordinates();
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
        let has_gaps = self.layout.rows.iter().any(|row| row.contains(&0));
        has_gaps
            && lengths.len() > 1
            && lengths != self.layout.row_lengths
            && lengths.iter().all(&mut is_face)
    }

    fn as_rows(&self, written: Pattern) -> String {
        let mut rest = written.tiles();
        let format =
            |&length: &usize| written.format(rest.split_off(..length).unwrap_or_default(), ",");
        let rows: Vec<_> = self.layout.row_lengths.iter().map(format).collect();
        if rows.len() == self.cells() {
            // Without brackets, one tile to a row is cell order.
            return format!("[[{}]]", rows.join("],["));
        }
        rows.join("/")
    }
}
