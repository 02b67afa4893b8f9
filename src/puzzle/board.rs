//! A board as a permutation.

use std::{fmt, iter::successors};

use serde::{Serialize, Serializer};
use smallvec::SmallVec;

use super::tiles::{MAX_CELLS, MIN_CELLS, Tiles};
use crate::{
    cantor,
    text::{counted, times},
};

/// The tiles in cell order, each exactly once: 1 to n or, on a sliding puzzle, 0 to n − 1 with 0
/// for the blank. It serializes as an array, and displays with spaces between the tiles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(pub(super) Tiles);

/// Why something is not a board, pattern or question of the puzzle, in words for the person who
/// wrote it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BoardError(pub(crate) String);

impl BoardError {
    pub(crate) fn out_of_range(tile: impl fmt::Display, cells: usize, has_blank: bool) -> Self {
        let last = match has_blank {
            true => format!("{}, and the blank is written 0", cells - 1),
            false => cells.to_string(),
        };
        Self(format!(
            "tile {tile} is out of range: tiles run from 1 to {last}"
        ))
    }

    /// The first fault among `numbers`, which are all or some of a board's `cells` tiles.
    pub(crate) fn among(numbers: &[u8], cells: usize) -> Option<Self> {
        let count = |tile: usize| numbers.iter().filter(|&&t| usize::from(t) == tile).count();
        if (0..cells).all(|tile| count(tile) == 1) {
            return Some(Self(format!(
                "tiles count from 1, and this puzzle has no blank: add 1 to each, so that they \
                 run from 1 to {cells}"
            )));
        }
        if let Some(tile) = numbers.iter().find(|&&t| t == 0 || usize::from(t) > cells) {
            return Some(Self::out_of_range(tile, cells, false));
        }
        let repeated = (1..=cells).find(|&tile| count(tile) > 1)?;
        let missing = (1..=cells).find(|&tile| numbers.len() == cells && count(tile) == 0);
        let missing = missing.map(|tile| format!(" and tile {tile} is missing"));
        Some(Self(format!(
            "tile {repeated} appears {}{}",
            times(count(repeated)),
            missing.unwrap_or_default()
        )))
    }
}

impl Board {
    /// The board with these tiles in cell order. It has no blank: a sliding puzzle's boards come
    /// from [`Puzzle::parse_board`](crate::Puzzle::parse_board).
    ///
    /// ```
    /// let error = msquare::Board::new(&[2, 3, 3]).unwrap_err();
    /// assert!(error.to_string().starts_with("tile 3 appears twice and tile 1 is missing"));
    /// ```
    pub fn new(tiles: &[u8]) -> Result<Self, BoardError> {
        Self::check_size(tiles.len())?;
        if !Self::is_permutation(tiles)
            && let Some(fault) = BoardError::among(tiles, tiles.len())
        {
            return Err(fault);
        }
        Ok(Self(Tiles::copied(tiles)))
    }

    pub(crate) fn is_permutation(tiles: &[u8]) -> bool {
        let bit = |tile: u8| 1_u64.unbounded_shl(tile.wrapping_sub(1).into());
        let present = tiles.iter().fold(0, |set, &tile| set | bit(tile));
        present.trailing_ones() as usize == tiles.len()
    }

    pub(crate) fn check_size(cells: usize) -> Result<(), BoardError> {
        if (MIN_CELLS..=MAX_CELLS).contains(&cells) {
            return Ok(());
        }
        Err(BoardError(format!(
            "a puzzle has {MIN_CELLS} to {MAX_CELLS} cells, but this has {}",
            counted(cells, "cell")
        )))
    }

    pub(crate) fn sorted(cells: usize) -> Self {
        Self(Tiles::from_fn(cells, |cell| cell as u8 + 1))
    }

    pub(super) fn sorted_with_blank(cells: usize) -> Self {
        Self(Tiles::from_fn(cells, |cell| ((cell + 1) % cells) as u8))
    }

    /// The move that sends the tile in each cell of a cycle to the next. Cells count from 0, and no
    /// two cycles share one.
    pub(crate) fn of_cycles(cells: usize, cycles: &[Vec<usize>]) -> Self {
        let mut tiles = Vec::from_iter(1..=cells as u8);
        for cycle in cycles {
            for (&from, &to) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
                tiles[to] = from as u8 + 1;
            }
        }
        Self::new(&tiles).expect("the cycles are disjoint")
    }

    /// The tiles in cell order.
    pub fn tiles(&self) -> &[u8] {
        &self.0
    }

    /// The Cantor rank: this board's 0-based place among all of its size, in lexicographic order.
    /// A blank, as 0, is the least tile. The rank is `usize::MAX` where it would be more, which
    /// takes over 20 cells on a 64-bit system.
    pub fn rank(&self) -> usize {
        cantor::rank(&self.0)
    }

    /// The board of the tiles 1 to `cells` that has this Cantor rank, if there is one.
    ///
    /// ```
    /// let last = msquare::Board::from_rank(40_319, 8).unwrap();
    /// assert_eq!(last.tiles(), [8, 7, 6, 5, 4, 3, 2, 1]);
    /// assert_eq!(last.rank(), 40_319);
    /// ```
    ///
    /// A rank tells only the order of the tiles, and not whether the least is a blank. So for a
    /// sliding puzzle's board, take 1 from each:
    ///
    /// ```
    /// let board = msquare::Puzzle::built_in("8-puzzle").unwrap().sorted();
    /// let from_one = msquare::Board::from_rank(board.rank(), 9).unwrap();
    /// let tiles: Vec<u8> = from_one.tiles().iter().map(|tile| tile - 1).collect();
    /// assert_eq!(tiles, board.tiles());
    /// ```
    pub fn from_rank(rank: usize, cells: usize) -> Option<Self> {
        Self::check_size(cells).ok()?;
        Some(Self(Tiles::copied(&cantor::unrank(rank, cells as u8)?)))
    }

    /// This board after the move that makes `result` of the sorted board. Read the other way
    /// round, it is `result` with each tile t renamed to this board's t-th.
    pub(crate) fn then(&self, result: &Self) -> Self {
        Self(self.0.then(&result.0))
    }

    /// The one move that does what `count` of this one do, if `count` is below its order: the
    /// number of repeats that bring every tile back.
    pub(crate) fn power_below_order(&self, count: u64) -> Option<Self> {
        let (mut power, mut order) = (*self, 1);
        for cell in 0..self.0.len() {
            let next = |&tile: &u8| (usize::from(tile) != cell + 1).then(|| self.0.at(tile - 1));
            let cycle: SmallVec<[u8; MAX_CELLS]> = successors(Some(self.0[cell]), next).collect();
            let length = cycle.len() as u64;
            power.0[cell] = cycle[(count.checked_sub(1)? % length) as usize];
            order *= (1..).find(|times| times * order % length == 0)?;
        }
        (count < order).then_some(power)
    }

    pub(crate) fn inverse(&self) -> Self {
        Self(self.0.inverse())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Formatting each tile by itself would take a third of an export's time.
        let (mut text, mut end) = ([b' '; 3 * MAX_CELLS], 0);
        for &tile in self.tiles() {
            text[end] = b'0' + tile / 10;
            end += usize::from(tile >= 10);
            text[end] = b'0' + tile % 10;
            end += 2;
        }
        f.write_str(str::from_utf8(&text[..end - 1]).map_err(|_| fmt::Error)?)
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
