//! A board as a permutation, and its Cantor rank.

use std::{array, fmt};

use serde::{Serialize, Serializer};

use crate::text::counted;

pub(crate) const MIN_CELLS: usize = 2;
pub(crate) const MAX_CELLS: usize = 12;

pub(crate) const fn factorial(n: usize) -> usize {
    if n == 0 { 1 } else { n * factorial(n - 1) }
}

/// The tiles 1 to n in cell order, each exactly once. It serializes as an array, and displays
/// with spaces between the tiles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// Cells past the board's own hold their sorted tiles, so composing needs no length.
    tiles: [u8; MAX_CELLS],
    cells: u8,
}

/// Why something is not a board of the puzzle, in words for the person who wrote it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BoardError(pub(super) String);

impl BoardError {
    pub(super) fn out_of_range(tile: impl fmt::Display, cells: usize) -> Self {
        Self(format!(
            "tile {tile} is out of range: tiles run from 1 to {cells}"
        ))
    }

    fn not_a_permutation(tiles: &[u8]) -> Self {
        let cells = tiles.len();
        let times = |tile: usize| tiles.iter().filter(|&&t| usize::from(t) == tile).count();
        if (0..cells).all(|tile| times(tile) == 1) {
            return Self(format!(
                "tiles count from 1, not from 0: add 1 to each, so that they run from 1 to {cells}"
            ));
        }
        if let Some(tile) = tiles.iter().find(|&&t| t == 0 || usize::from(t) > cells) {
            return Self::out_of_range(tile, cells);
        }
        let repeated = (1..=cells).find(|&t| times(t) > 1).unwrap_or_default();
        let missing = (1..=cells).find(|&t| times(t) == 0).unwrap_or_default();
        let often = match times(repeated) {
            2 => "twice".to_owned(),
            more => format!("{more} times"),
        };
        Self(format!(
            "tile {repeated} appears {often} and tile {missing} is missing"
        ))
    }
}

impl Board {
    /// The board with these tiles in cell order.
    ///
    /// ```
    /// let error = msquare::Board::new(&[2, 3, 3]).unwrap_err();
    /// assert_eq!(error.to_string(), "tile 3 appears twice and tile 1 is missing");
    /// ```
    pub fn new(tiles: &[u8]) -> Result<Self, BoardError> {
        Self::check_size(tiles.len())?;
        let present = (tiles.iter()).fold(0_u32, |set, &tile| set | 1 << tile.min(31));
        if present != (2 << tiles.len()) - 2 {
            return Err(BoardError::not_a_permutation(tiles));
        }
        let mut board = Self::sorted(tiles.len());
        board.tiles[..tiles.len()].copy_from_slice(tiles);
        Ok(board)
    }

    pub(super) fn check_size(cells: usize) -> Result<(), BoardError> {
        if (MIN_CELLS..=MAX_CELLS).contains(&cells) {
            return Ok(());
        }
        Err(BoardError(format!(
            "a puzzle has {MIN_CELLS} to {MAX_CELLS} cells, but this has {}",
            counted(cells, "cell")
        )))
    }

    pub(crate) fn sorted(cells: usize) -> Self {
        let tiles = array::from_fn(|cell| cell as u8 + 1);
        let cells = cells as u8;
        Self { tiles, cells }
    }

    /// The tiles in cell order.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..usize::from(self.cells)]
    }

    /// The Cantor rank: this board's 0-based place among all of its size, in lexicographic order.
    pub fn rank(&self) -> usize {
        // Nibble t of `smaller` counts the tiles below t that have not been passed yet.
        let mut smaller = 0xFEDC_BA98_7654_3210_u64 << 4;
        let mut rank = 0;
        for (choices, &tile) in (1..=self.tiles().len()).rev().zip(self.tiles()) {
            rank = rank * choices + (smaller >> (4 * tile) & 0xF) as usize;
            smaller -= 0x1111_1111_1111_1110 << (4 * tile);
        }
        rank
    }

    /// The board of `cells` cells with this Cantor rank, if there is one.
    ///
    /// ```
    /// let last = msquare::Board::from_rank(40_319, 8).unwrap();
    /// assert_eq!(last.tiles(), [8, 7, 6, 5, 4, 3, 2, 1]);
    /// assert_eq!(last.rank(), 40_319);
    /// ```
    pub fn from_rank(rank: usize, cells: usize) -> Option<Self> {
        let exists = (MIN_CELLS..=MAX_CELLS).contains(&cells) && rank < factorial(cells);
        exists.then(|| Self::unrank(rank, cells))
    }

    pub(crate) fn unrank(mut rank: usize, cells: usize) -> Self {
        let mut board = Self::sorted(cells);
        // From the right: each digit becomes a tile, and the tiles after it make room.
        for (choices, cell) in (1..=cells).zip((0..cells).rev()) {
            let tile = (rank % choices) as u8 + 1;
            rank /= choices;
            board.tiles[cell] = tile;
            for later in &mut board.tiles[cell + 1..cells] {
                *later += u8::from(*later >= tile);
            }
        }
        board
    }

    /// This board after the move that makes `result` of the sorted board. Read the other way
    /// round, it is `result` with each tile t renamed to this board's t-th.
    pub(crate) fn then(&self, result: &Self) -> Self {
        let mut board = *self;
        for (tile, &cell) in board.tiles.iter_mut().zip(&result.tiles) {
            *tile = self.tiles[usize::from(cell) - 1];
        }
        board
    }

    pub(crate) fn inverse(&self) -> Self {
        let mut inverse = *self;
        for (cell, &tile) in (1..).zip(&self.tiles) {
            inverse.tiles[usize::from(tile) - 1] = cell;
        }
        inverse
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.tiles[0])?;
        (self.tiles()[1..].iter()).try_for_each(|tile| write!(f, " {tile}"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.tiles().fmt(f)
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.tiles().serialize(serializer)
    }
}
