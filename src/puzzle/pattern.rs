//! A board whose tiles may be identical, or may not matter.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{
    board::{Board, BoardError},
    tiles::{MAX_CELLS, MAX_ONE_DIGIT_CELLS, Tiles},
};

/// A `?`. Numbers are the bytes up to 64, and letters their ASCII capitals, from 65.
pub(crate) const OPEN: u8 = b'Z' + 1;

/// How many there are of each tile, by its byte.
pub(crate) type Stock = [u8; OPEN as usize + 1];

/// A board in letters, where equal letters are identical tiles, or in numbers. Either kind may
/// have `?`: in a target any tile will do there, and in a start it is a tile that only `?` accepts.
///
/// Every [`Board`] is a pattern too. It displays and serializes as text, in cell order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pattern(Tiles);

pub(super) fn is_number(tile: u8) -> bool {
    usize::from(tile) <= MAX_CELLS
}

pub(super) fn spell_tile(tile: u8) -> String {
    match tile {
        OPEN => "?".into(),
        b'A'.. => char::from(tile).into(),
        number => number.to_string(),
    }
}

/// A pattern has letters, or numbers that a board could have, and either may be among `?`.
fn check_tiles(tiles: &[u8]) -> Result<(), BoardError> {
    if !tiles.iter().copied().any(is_number) {
        return Ok(());
    }
    if let Some(&letter) = tiles.iter().find(|tile| tile.is_ascii_uppercase()) {
        return Err(BoardError(format!(
            "the letter {} is among numbers: write a board in numbers or in letters, not both",
            char::from(letter)
        )));
    }
    let numbers: Vec<_> = tiles.iter().copied().filter(|&tile| tile != OPEN).collect();
    BoardError::among(&numbers, tiles.len()).map_or(Ok(()), Err)
}

impl Pattern {
    /// There must be one tile for each cell of some puzzle.
    pub(super) fn new(tiles: &[u8]) -> Result<Self, BoardError> {
        if !Board::is_permutation(tiles) {
            check_tiles(tiles)?;
        }
        Ok(Self::arranged(tiles))
    }

    /// `tiles` must be those of some pattern, in any order.
    pub(crate) fn arranged(tiles: &[u8]) -> Self {
        Self(Tiles::copied(tiles))
    }

    pub(crate) fn tiles(&self) -> &[u8] {
        &self.0
    }

    pub(crate) fn has_numbers(&self) -> bool {
        self.0.iter().any(|&tile| is_number(tile))
    }

    pub(crate) fn has_letters(&self) -> bool {
        self.0.iter().any(u8::is_ascii_uppercase)
    }

    /// Whether every cell has a number.
    #[inline]
    pub(super) fn is_board(&self) -> bool {
        is_number(self.0.greatest())
    }

    #[inline]
    pub(crate) fn as_board(&self) -> Option<Board> {
        self.is_board().then_some(Board(self.0))
    }

    /// The pattern, unless it is a board.
    pub(crate) fn unless_board(self) -> Option<Self> {
        Some(self).filter(|_| !self.is_board())
    }

    /// The board that gives each cell without a number the lowest one left.
    pub fn numbered(&self) -> Board {
        let mut left = (1..).filter(|number| !self.0.contains(number));
        Board(Tiles::from_fn(self.0.len(), |cell| match self.0[cell] {
            number if is_number(number) => number,
            _ => left.next().unwrap_or_default(),
        }))
    }

    /// This pattern after the move that makes `result` of the sorted board.
    #[inline]
    pub(crate) fn then(&self, result: &Board) -> Self {
        Self(self.0.then(&result.0))
    }

    /// The tile that [`Self::then`] would put in `cell`.
    #[inline]
    pub(crate) fn tile_after(&self, result: &Board, cell: u8) -> u8 {
        self.0.at(result.0.at(cell) - 1)
    }

    #[inline]
    pub(crate) fn tile(&self, cell: u8) -> u8 {
        self.0.at(cell)
    }

    pub(crate) fn matches(&self, target: &Self) -> bool {
        let mut cells = self.0.iter().zip(target.tiles());
        cells.all(|(&tile, &wanted)| wanted == OPEN || wanted == tile)
    }

    pub(crate) fn matches_in(&self, cells: &[u8], target: &Self) -> bool {
        let mut cells = cells.iter();
        cells.all(|&cell| [OPEN, self.tile(cell)].contains(&target.tile(cell)))
    }

    pub(super) fn count(&self, tile: u8) -> usize {
        self.0.iter().filter(|&&other| other == tile).count()
    }

    pub(crate) fn stock(&self) -> Stock {
        let mut stock: Stock = [0; _];
        for &tile in self.tiles() {
            stock[usize::from(tile)] += 1;
        }
        stock
    }

    /// The number of ways to arrange its tiles, whether or not moves reach them.
    pub(crate) fn arrangements(&self) -> f64 {
        let copies = self.stock().into_iter().flat_map(|count| 1..=count);
        let factors = copies
            .zip(1_u8..)
            .map(|(copy, cell)| f64::from(cell) / f64::from(copy));
        factors.product::<f64>().round()
    }

    pub(super) fn map(&self, rename: impl Fn(u8) -> u8) -> Self {
        Self(Tiles::from_fn(self.0.len(), |cell| rename(self.0[cell])))
    }

    /// Whether no cell has `?`.
    pub(crate) fn is_whole(&self) -> bool {
        self.0.greatest() != OPEN
    }

    /// The tiles that are left for `target`'s open cells, or one of which there are too few.
    pub(crate) fn spare_for(&self, target: &Self) -> Result<Stock, u8> {
        let mut spare = self.stock();
        for &named in target.0.iter().filter(|&&tile| tile != OPEN) {
            let left = &mut spare[usize::from(named)];
            *left = left.checked_sub(1).ok_or(named)?;
        }
        Ok(spare)
    }

    /// Some of this pattern's tiles, with `separator` between them where they need one.
    pub(super) fn spell(&self, tiles: &[u8], separator: &str) -> String {
        let apart = self.0.len() > MAX_ONE_DIGIT_CELLS && self.has_numbers();
        let tiles: Vec<_> = tiles.iter().copied().map(spell_tile).collect();
        tiles.join(if apart { separator } else { "" })
    }
}

impl From<Board> for Pattern {
    fn from(board: Board) -> Self {
        Self(board.0)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.spell(&self.0, " "))
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_string().fmt(f)
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
