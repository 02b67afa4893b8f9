//! The boards that moves can reach, and the rank that numbers them.
//!
//! Choose the tile of the first cell, then that of the second, and so on. Each cell that still has
//! a choice gives one digit of the rank. If every board is reachable, this is the Cantor rank.

use std::fmt;

use smallvec::SmallVec;

use super::{board::Board, pattern::Pattern, schreier_sims::transversals, tiles::MAX_CELLS};
use crate::text::{grouped, roughly};

/// 12!, at two bytes a board about a gigabyte.
pub(crate) const MAX_BOARDS: u64 = 479_001_600;
/// Each digit has at least two values.
const MAX_DIGITS: usize = MAX_BOARDS.ilog2() as usize;

#[derive(Clone)]
pub(crate) struct Group {
    digits: Vec<Digit>,
    /// The cells that give no digit, from 0.
    others: Vec<u8>,
    /// The cells that no move changes.
    pub(crate) fixed: Vec<u8>,
    /// This and the weights stop at `usize::MAX`, far past the limit up to which ranks are used.
    pub(crate) size: usize,
    has_every_board: bool,
    /// The board of rank 0.
    pub(super) sorted: Board,
}

#[derive(Clone)]
pub(crate) struct Digit {
    /// The cell whose tile is chosen, from 0.
    pub(crate) cell: u8,
    /// For each value of the digit, the lexicographically least board that makes that choice and
    /// leaves the earlier cells sorted.
    pub(crate) choices: Vec<Board>,
    /// The number of boards that the later digits tell apart.
    pub(crate) weight: usize,
    /// The cells whose tiles the choice settles, such as all three stickers of a cube's corner.
    pub(crate) settled: Vec<u8>,
    /// By the tile in `cell`: the digit, and the renaming that undoes its choice. Tiles are from 0.
    undo: [Option<(u8, [u8; MAX_CELLS])>; MAX_CELLS],
}

impl Group {
    pub(super) fn of(moves: impl Iterator<Item = Board>, cells: usize) -> Self {
        let stages = transversals(moves, cells);
        let mut digits: Vec<Digit> = Vec::new();
        let (mut size, mut fixed) = (1_usize, Vec::from_iter(0..cells as u8));
        // From the last cell, since a choice is made least by the digits after it.
        for (cell, boards) in stages
            .into_iter()
            .enumerate()
            .rev()
            .filter(|(_, b)| b.len() > 1)
        {
            let least = |board: Board| {
                digits.iter().fold(board, |b, digit| {
                    b.then(&digit.choices[digit.in_order(&b)[0]])
                })
            };
            let choices: Vec<_> = boards.into_iter().map(least).collect();
            let is_moved = |at: u8| choices.iter().any(|board| board.0.at(at) != at + 1);
            let settled = fixed.extract_if(.., |at| is_moved(*at)).collect();
            let digit = Digit::new(cell as u8, choices, size, settled);
            size = size.saturating_mul(digit.choices.len());
            digits.insert(0, digit);
        }
        let gives_none = |&cell: &u8| digits.iter().all(|digit| digit.cell != cell);
        let others = (0..cells as u8).filter(gives_none).collect();
        Self {
            has_every_board: (1..=cells).try_fold(1, usize::checked_mul) == Some(size),
            digits,
            others,
            fixed,
            size,
            sorted: Board::sorted(cells),
        }
    }

    /// The number of boards in words, however many they are.
    pub(super) fn spelled_size(&self) -> String {
        match self.size {
            usize::MAX => roughly(
                self.digits
                    .iter()
                    .map(|digit| digit.choices.len() as f64)
                    .product(),
            ),
            size => grouped(size as u64).to_string(),
        }
    }

    /// At least this many arrangements of `pattern` are in reach, and mostly just so many. Each is
    /// made by as many boards as leave the pattern alone, and those need a choice for each digit
    /// that leaves its settled cells alone.
    pub(super) fn fewest_arrangements(&self, pattern: &Pattern) -> f64 {
        let share = |digit: &Digit| {
            let keeps = |choice: &&Board| {
                digit
                    .settled
                    .iter()
                    .all(|&cell| pattern.tile_after(choice, cell) == pattern.tile(cell))
            };
            digit.choices.len() as f64 / digit.choices.iter().filter(keeps).count() as f64
        };
        self.digits.iter().map(share).product::<f64>().round()
    }

    pub(crate) fn digits(&self) -> &[Digit] {
        &self.digits
    }

    /// The number of boards that the last digits tell apart, taking as many as stay within `most`.
    pub(crate) fn run_within(&self, most: usize) -> usize {
        let mut runs = [self.size]
            .into_iter()
            .chain(self.digits.iter().map(|digit| digit.weight));
        runs.find(|&run| run <= most).unwrap_or(1)
    }

    /// Moves act on cells, not on tiles. So renaming the tiles until `start` is sorted turns any
    /// question into one about a single board. This is its rank, if moves reach it.
    #[inline]
    pub(crate) fn rank_from(&self, start: &Board, target: &Board) -> Option<usize> {
        let renaming = start.inverse();
        match self.has_every_board {
            true => Some(cantor_rank(&renaming, target)),
            false => sift(&self.digits, &self.others, &renaming, target),
        }
    }

    /// The rank of `renaming.then(board)`, which are both known to rank below `run`.
    #[inline]
    pub(crate) fn rank_within(&self, run: usize, renaming: &Board, board: &Board) -> usize {
        let first = self.digits.partition_point(|digit| digit.weight >= run);
        sift(&self.digits[first..], &[], renaming, board).expect("both are reachable")
    }

    pub(crate) fn unrank(&self, rank: usize) -> Board {
        self.digits.iter().fold(self.sorted, |board, digit| {
            board.then(&digit.choices[rank / digit.weight % digit.choices.len()])
        })
    }
}

/// What [`sift`] gives if every board is reachable, in half the instructions. A tree then
/// has at most 12 cells, so a word holds four bits for each tile: the smaller tiles still unused.
#[inline]
fn cantor_rank(renaming: &Board, board: &Board) -> usize {
    let (mut smaller, mut rank) = (0xBA98_7654_3210_u64, 0);
    let cells = board.tiles().len();
    for (cell, &tile) in board.tiles().iter().enumerate() {
        let bit = 4 * (renaming.0.at(tile - 1) - 1);
        rank = rank * (cells - cell) + (smaller >> bit) as usize % 16;
        smaller = smaller.wrapping_sub(0x1111_1111_1110 << bit);
    }
    rank
}

/// Reads each digit off its cell and undoes its choice. A reachable board then has its `others`
/// sorted too.
#[inline]
fn sift(digits: &[Digit], others: &[u8], renaming: &Board, board: &Board) -> Option<usize> {
    let mut undone = [&[0; MAX_CELLS]; MAX_DIGITS];
    let tile_in = |cell: u8, undone: &[&[u8; MAX_CELLS]]| {
        let tile = renaming.0.at(board.0.at(cell) - 1) - 1;
        let tile = undone
            .iter()
            .fold(tile, |tile, undo| undo[usize::from(tile) % MAX_CELLS]);
        usize::from(tile) % MAX_CELLS
    };
    let mut rank = 0;
    for (at, digit) in digits.iter().enumerate() {
        let (value, undo) = digit.undo[tile_in(digit.cell, &undone[..at])].as_ref()?;
        rank += usize::from(*value) * digit.weight;
        undone[at] = undo;
    }
    let is_sorted = |&cell: &u8| tile_in(cell, &undone[..digits.len()]) == usize::from(cell);
    others.iter().all(is_sorted).then_some(rank)
}

impl Digit {
    fn new(cell: u8, choices: Vec<Board>, weight: usize, settled: Vec<u8>) -> Self {
        let mut undo = [None; MAX_CELLS];
        for (value, choice) in (0..).zip(&choices) {
            let inverse = choice.inverse();
            let renaming =
                std::array::from_fn(|tile| inverse.tiles().get(tile).map_or(0, |t| t - 1));
            undo[usize::from(choice.0.at(cell)) - 1] = Some((value, renaming));
        }
        Self {
            cell,
            choices,
            weight,
            settled,
            undo,
        }
    }

    /// This digit's values in the lexicographic order of their boards, given the board that the
    /// earlier digits chose. Where every board is reachable, that is 0, 1, 2 and so on.
    pub(crate) fn in_order(&self, earlier: &Board) -> SmallVec<[usize; 32]> {
        let mut values: SmallVec<_> = (0..self.choices.len()).collect();
        values.sort_unstable_by_key(|&value: &usize| {
            earlier.0.at(self.choices[value].0.at(self.cell) - 1)
        });
        values
    }
}

impl fmt::Debug for Group {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Group")
            .field("size", &self.size)
            .finish_non_exhaustive()
    }
}

#[test]
fn where_every_board_is_reachable_the_rank_is_the_cantor_rank() {
    let group = crate::Puzzle::magic_squares().group;
    assert_eq!(group.size, 40_320);
    for rank in 0..group.size {
        let board = Board::from_rank(rank, 8).unwrap();
        assert_eq!(group.rank_from(&group.sorted, &board), Some(rank));
        assert_eq!(group.unrank(rank), board);
    }
}
