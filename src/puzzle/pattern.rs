//! A board whose tiles may be identical, or may not matter.

use std::{borrow::Cow, fmt, iter};

use serde::{Serialize, Serializer};

use super::{
    board::{Board, BoardError},
    tiles::{MAX_CELLS, MAX_ONE_DIGIT_CELLS, Tiles},
};

/// A `?`. Numbers are the bytes up to 64, and letters their ASCII capitals, from 65.
pub(crate) const WILDCARD: u8 = b'Z' + 1;

/// The gap that a sliding puzzle's tiles move into.
pub(crate) const BLANK: u8 = 0;

/// How many there are of each tile, by its byte.
pub(crate) type Multiset = [u8; WILDCARD as usize + 1];

/// A board in letters, where equal letters are identical tiles, or in numbers. Either kind may
/// have `?`: in a target any tile will do there, and in a start it is a tile that only `?` accepts.
///
/// Every [`Board`] is a pattern too. It displays and serializes as text, in cell order, with 0 for
/// the blank of a sliding puzzle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pattern(Tiles);

pub(crate) fn is_number(tile: u8) -> bool {
    (1..=MAX_CELLS).contains(&tile.into())
}

pub(crate) fn format_tile(tile: u8) -> Cow<'static, str> {
    match tile {
        b'A'.. => "ABCDEFGHIJKLMNOPQRSTUVWXYZ?"[usize::from(tile - b'A')..][..1].into(),
        number => number.to_string().into(),
    }
}

/// A pattern has letters, or numbers that a board could have, and either may be among `?`.
fn check_tiles(tiles: &[u8]) -> Result<(), BoardError> {
    if tiles.iter().all(|&tile| usize::from(tile) > MAX_CELLS) {
        return Ok(());
    }
    if let Some(&letter) = tiles.iter().find(|tile| tile.is_ascii_uppercase()) {
        return Err(BoardError(format!(
            "the letter {} is among numbers: write a board in numbers or in letters, not both",
            char::from(letter)
        )));
    }
    let numbers: Vec<_> = tiles
        .iter()
        .copied()
        .filter(|&tile| tile != WILDCARD)
        .collect();
    BoardError::among(&numbers, tiles.len()).map_or(Ok(()), Err)
}

impl Pattern {
    /// There must be one tile for each cell of some puzzle.
    #[inline(always)]
    pub(crate) fn new(tiles: &[u8]) -> Result<Self, BoardError> {
        if !Board::is_permutation(tiles) {
            check_tiles(tiles)?;
        }
        Ok(Self::arranged(tiles))
    }

    /// The same for a sliding puzzle, where one tile is the blank or a `?` stands for it.
    pub(crate) fn with_blank(tiles: &[u8]) -> Result<Self, BoardError> {
        let pattern = Self::arranged(tiles);
        // Among numbers, any other tile is most likely meant as the blank.
        let is_stray = |&&tile: &&u8| usize::from(tile) > tiles.len() && tile != WILDCARD;
        if let Some(&tile) = tiles
            .iter()
            .find(is_stray)
            .filter(|_| pattern.has_numbers())
        {
            return Err(BoardError::out_of_range(
                format_tile(tile),
                tiles.len(),
                true,
            ));
        }
        match pattern.count(BLANK) {
            0 if pattern.is_whole() => {
                return Err(BoardError(
                    "this board has no blank: write it as 0 or _".into(),
                ));
            }
            0 | 1 => {}
            found => {
                return Err(BoardError(format!(
                    "this board has {found} blanks, but it must have just one"
                )));
            }
        }
        if pattern.has_numbers() {
            let last = tiles.len() as u8;
            let numbered = pattern.map(|tile| if tile == BLANK { last } else { tile });
            check_tiles(numbered.tiles())?;
        }
        Ok(pattern)
    }

    /// `tiles` must be those of some pattern, in any order.
    pub(crate) fn arranged(tiles: &[u8]) -> Self {
        Self(Tiles::copied(tiles))
    }

    /// The same, from the tile of each cell.
    pub(crate) fn from_fn(cells: usize, tile: impl FnMut(usize) -> u8) -> Self {
        Self(Tiles::from_fn(cells, tile))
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

    /// Whether every cell has a number or the blank.
    pub(crate) fn is_board(&self) -> bool {
        usize::from(self.0.greatest()) <= MAX_CELLS
    }

    pub(crate) fn as_board(&self) -> Option<Board> {
        self.is_board().then_some(Board(self.0))
    }

    pub(crate) fn has_blank(&self) -> bool {
        self.0.has_zero()
    }

    /// The pattern, unless it is a board.
    pub(crate) fn unless_board(self) -> Option<Self> {
        Some(self).filter(|_| !self.is_board())
    }

    /// The board that gives each letter and `?` the lowest number left.
    pub fn numbered(&self) -> Board {
        let mut left = (1..).filter(|number| !self.0.contains(number));
        Board(Tiles::from_fn(self.0.len(), |cell| match self.0[cell] {
            b'A'.. => left.next().unwrap_or_default(),
            number => number,
        }))
    }

    /// This pattern after the move that makes `result` of the sorted board.
    pub(crate) fn then(&self, result: &Board) -> Self {
        Self(self.0.then(&result.0))
    }

    /// The tile that [`Self::then`] would put in `cell`.
    pub(crate) fn tile_after(&self, result: &Board, cell: u8) -> u8 {
        self.0.at(result.0.at(cell) - 1)
    }

    pub(crate) fn tile(&self, cell: u8) -> u8 {
        self.0.at(cell)
    }

    /// The cell of the blank, from 0.
    pub(crate) fn blank(&self) -> Option<usize> {
        self.0.iter().position(|&tile| tile == BLANK)
    }

    /// This pattern if it shows the blank, and otherwise each way to put that on a `?`.
    pub(super) fn with_blank_placed(self) -> impl Iterator<Item = Self> {
        let tile = self.blank().map_or(WILDCARD, |_| BLANK);
        let cells = (0..self.0.len()).filter(move |&cell| self.0[cell] == tile);
        cells.map(move |cell| {
            let mut placed = self;
            placed.0[cell] = BLANK;
            placed
        })
    }

    pub(crate) fn matches(&self, target: &Self) -> bool {
        let mut cells = self.0.iter().zip(target.tiles());
        cells.all(|(&tile, &wanted)| wanted == WILDCARD || wanted == tile)
    }

    pub(crate) fn matches_in(&self, cells: &[u8], target: &Self) -> bool {
        let mut cells = cells.iter();
        cells.all(|&cell| [WILDCARD, self.tile(cell)].contains(&target.tile(cell)))
    }

    pub(crate) fn count(&self, tile: u8) -> usize {
        self.0.iter().filter(|&&other| other == tile).count()
    }

    pub(crate) fn multiset(&self) -> Multiset {
        let mut multiset: Multiset = [0; _];
        for &tile in self.tiles() {
            multiset[usize::from(tile)] += 1;
        }
        multiset
    }

    /// The number of ways to arrange its tiles, whether or not moves reach them.
    pub(crate) fn arrangements(&self) -> f64 {
        let copies = self.multiset().into_iter().flat_map(|count| 1..=count);
        let factors = copies
            .zip(1_u8..)
            .map(|(copy, cell)| f64::from(cell) / f64::from(copy));
        factors.product::<f64>().round()
    }

    pub(crate) fn map(&self, mut rename: impl FnMut(u8) -> u8) -> Self {
        Self::from_fn(self.0.len(), |cell| rename(self.0[cell]))
    }

    /// Whether no cell has `?`.
    pub(crate) fn is_whole(&self) -> bool {
        self.0.greatest() != WILDCARD
    }

    /// The tiles that are left for `target`'s wildcards, or one of which there are too few.
    pub(crate) fn spare_for(&self, target: &Self) -> Result<Multiset, u8> {
        let mut spare = self.multiset();
        for &named in target.0.iter().filter(|&&tile| tile != WILDCARD) {
            let left = &mut spare[usize::from(named)];
            *left = left.checked_sub(1).ok_or(named)?;
        }
        Ok(spare)
    }

    /// Each arrangement of this pattern's tiles that matches `target`.
    pub(crate) fn arrangements_matching(&self, target: Self) -> impl Iterator<Item = Self> + use<> {
        let first = self.spare_for(&target).ok().map(|spare| {
            let copies = (0..)
                .zip(spare)
                .map(|(tile, count)| vec![tile; count.into()]);
            copies.collect::<Vec<_>>().concat()
        });
        let orders = iter::successors(first, |tiles| next_permutation(tiles.clone()));
        orders.map(move |mut spare| {
            target.map(|tile| match tile {
                WILDCARD => spare.pop().unwrap_or(tile),
                named => named,
            })
        })
    }

    /// Some of this pattern's tiles, with `separator` between them where they need one.
    pub(crate) fn format(&self, tiles: &[u8], separator: &str) -> String {
        let apart = self.0.len() > MAX_ONE_DIGIT_CELLS && self.has_numbers();
        let tiles: Vec<_> = tiles.iter().copied().map(format_tile).collect();
        tiles.join(if apart { separator } else { "" })
    }
}

/// The same tiles in the next order, lexicographically.
fn next_permutation(mut tiles: Vec<u8>) -> Option<Vec<u8>> {
    let pivot = tiles.windows(2).rposition(|pair| pair[0] < pair[1])?;
    let greater = tiles.iter().rposition(|&tile| tile > tiles[pivot])?;
    tiles.swap(pivot, greater);
    tiles[pivot + 1..].reverse();
    Some(tiles)
}

impl From<Board> for Pattern {
    fn from(board: Board) -> Self {
        Self(board.0)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.format(&self.0, " "))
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
