//! The stabiliser chain of the moves, which numbers the boards that they reach with no gaps.
//!
//! Choose the tile of the first cell, then that of the second, and so on. Each cell that still has
//! a choice is a level of the chain, and gives one digit of the rank. If every board is reachable,
//! that is the [Cantor rank](crate::cantor).

use std::{fmt, iter};

use smallvec::SmallVec;

use super::{board::Board, pattern::Pattern, schreier_sims::transversals, tiles::MAX_CELLS};
use crate::cantor;

/// This is 12!, and so many boards make a tree of about a gigabyte.
pub(crate) const MAX_BOARDS: u64 = 479_001_600;
/// Each level has at least two choices.
const MAX_LEVELS: usize = MAX_BOARDS.ilog2() as usize;

#[derive(Clone)]
pub(crate) struct StabilizerChain {
    levels: Vec<Level>,
    /// The cells that have no level, from 0.
    others: Vec<u8>,
    /// The cells that no move changes.
    pub(crate) fixed: Vec<u8>,
    /// This and the weights stop at `usize::MAX`, far past the limit up to which ranks are used.
    pub(crate) size: usize,
    has_every_board: bool,
    /// The board of rank 0.
    pub(crate) sorted: Board,
}

#[derive(Clone)]
pub(crate) struct Level {
    /// The cell whose tile is chosen, from 0.
    pub(crate) cell: u8,
    /// For each choice, the lexicographically least board that makes it and
    /// leaves the earlier cells sorted.
    pub(crate) transversal: Vec<Board>,
    /// The number of boards that the later levels tell apart.
    pub(crate) weight: usize,
    /// The cells whose tiles the choice settles, such as all three stickers of a cube's corner.
    pub(crate) settled: Vec<u8>,
    /// By the tile in `cell`: the digit, and the renaming that undoes its choice. Tiles are from 0.
    undo: [Option<(u8, [u8; MAX_CELLS])>; MAX_CELLS],
}

impl StabilizerChain {
    pub(super) fn of(moves: impl Iterator<Item = Board>, cells: usize) -> Self {
        let by_cell = transversals(moves, cells);
        let mut levels: Vec<Level> = Vec::new();
        let (mut size, mut fixed) = (1_usize, Vec::from_iter(0..cells as u8));
        // The last cell comes first, as finding a choice's least board needs the later levels.
        for (cell, boards) in by_cell
            .into_iter()
            .enumerate()
            .rev()
            .filter(|(_, b)| b.len() > 1)
        {
            let least = |board: Board| {
                levels.iter().fold(board, |b, level| {
                    b.then(&level.transversal[level.in_order(&b)[0]])
                })
            };
            let transversal: Vec<_> = boards.into_iter().map(least).collect();
            let is_moved = |at: u8| transversal.iter().any(|board| board.0.at(at) != at + 1);
            let settled = fixed.extract_if(.., |at| is_moved(*at)).collect();
            let level = Level::new(cell as u8, transversal, size, settled);
            size = size.saturating_mul(level.transversal.len());
            levels.insert(0, level);
        }
        let has_no_level = |&cell: &u8| levels.iter().all(|level| level.cell != cell);
        let others = (0..cells as u8).filter(has_no_level).collect();
        Self {
            has_every_board: (1..=cells).try_fold(1, usize::checked_mul) == Some(size),
            levels,
            others,
            fixed,
            size,
            sorted: Board::sorted(cells),
        }
    }

    /// A lower bound, which is mostly exact, on the arrangements that moves make of `pattern`.
    /// Their number is that of all boards, divided by that of the boards which leave the pattern as
    /// it is. At each level, those can take only the choices that leave its settled cells as they
    /// are.
    pub(crate) fn fewest_arrangements(&self, pattern: &Pattern) -> f64 {
        let share = |level: &Level| {
            let keeps = |choice: &&Board| {
                level
                    .settled
                    .iter()
                    .all(|&cell| pattern.tile_after(choice, cell) == pattern.tile(cell))
            };
            level.transversal.len() as f64 / level.transversal.iter().filter(keeps).count() as f64
        };
        self.levels.iter().map(share).product::<f64>().round()
    }

    pub(crate) fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The longest run of up to `most` ranks that differ only in their last digits.
    pub(crate) fn run_within(&self, most: usize) -> usize {
        let mut runs = [self.size]
            .into_iter()
            .chain(self.levels.iter().map(|level| level.weight));
        runs.find(|&run| run <= most).unwrap_or(1)
    }

    /// Moves act on cells, not on tiles. So renaming the tiles until `start` is sorted turns any
    /// question into one about a single board. This is its rank, if moves reach it.
    pub(crate) fn rank_from(&self, start: &Board, target: &Board) -> Option<usize> {
        let renaming = start.inverse();
        match self.has_every_board {
            true => {
                let renamed = target.tiles().iter().map(|&tile| renaming.0.at(tile - 1));
                Some(cantor::quick_rank(renamed))
            }
            false => sift(&self.levels, &self.others, &renaming, target),
        }
    }

    /// The rank of `renaming.then(board)`, which are both known to rank below `run`.
    pub(crate) fn rank_within(&self, run: usize, renaming: &Board, board: &Board) -> usize {
        let first = self.levels.partition_point(|level| level.weight >= run);
        sift(&self.levels[first..], &[], renaming, board).expect("both are reachable")
    }

    /// Every board, in lexicographic order.
    pub(crate) fn boards(&self) -> Box<dyn Iterator<Item = Board> + '_> {
        let none_chosen = Box::new(iter::once(self.sorted));
        self.levels.iter().fold(none_chosen, |earlier, level| {
            Box::new(earlier.flat_map(move |board| {
                let digits = level.in_order(&board).into_iter();
                digits.map(move |digit| board.then(&level.transversal[digit]))
            }))
        })
    }

    pub(crate) fn unrank(&self, rank: usize) -> Board {
        self.levels.iter().fold(self.sorted, |board, level| {
            board.then(&level.transversal[rank / level.weight % level.transversal.len()])
        })
    }
}

/// Reads each digit off its level's cell and undoes its choice. A reachable board then has its
/// `others` sorted too.
fn sift(levels: &[Level], others: &[u8], renaming: &Board, board: &Board) -> Option<usize> {
    let mut undone = [&[0; MAX_CELLS]; MAX_LEVELS];
    let tile_in = |cell: u8, undone: &[&[u8; MAX_CELLS]]| {
        let tile = renaming.0.at(board.0.at(cell) - 1) - 1;
        let tile = undone
            .iter()
            .fold(tile, |tile, undo| undo[usize::from(tile) % MAX_CELLS]);
        usize::from(tile) % MAX_CELLS
    };
    let mut rank = 0;
    for (at, level) in levels.iter().enumerate() {
        let (value, undo) = level.undo[tile_in(level.cell, &undone[..at])].as_ref()?;
        rank += usize::from(*value) * level.weight;
        undone[at] = undo;
    }
    let is_sorted = |&cell: &u8| tile_in(cell, &undone[..levels.len()]) == usize::from(cell);
    others.iter().all(is_sorted).then_some(rank)
}

impl Level {
    fn new(cell: u8, transversal: Vec<Board>, weight: usize, settled: Vec<u8>) -> Self {
        let mut undo = [None; MAX_CELLS];
        for (value, choice) in (0..).zip(&transversal) {
            let inverse = choice.inverse();
            let renaming =
                std::array::from_fn(|tile| inverse.tiles().get(tile).map_or(0, |t| t - 1));
            undo[usize::from(choice.0.at(cell)) - 1] = Some((value, renaming));
        }
        Self {
            cell,
            transversal,
            weight,
            settled,
            undo,
        }
    }

    /// This level's digits in the lexicographic order of their boards, given the board that the
    /// earlier levels chose. Where every board is reachable, that is 0, 1, 2 and so on.
    pub(crate) fn in_order(&self, earlier: &Board) -> SmallVec<[usize; 32]> {
        let mut values: SmallVec<_> = (0..self.transversal.len()).collect();
        values.sort_unstable_by_key(|&value: &usize| {
            earlier.0.at(self.transversal[value].0.at(self.cell) - 1)
        });
        values
    }
}

impl fmt::Debug for StabilizerChain {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("StabilizerChain")
            .field("size", &self.size)
            .finish_non_exhaustive()
    }
}

#[test]
fn where_every_board_is_reachable_the_chain_gives_the_cantor_rank() {
    let chain = crate::Puzzle::magic_squares().chain.unwrap();
    assert_eq!(chain.size, 40_320);
    for rank in 0..chain.size {
        let board = Board::from_rank(rank, 8).unwrap();
        assert_eq!(chain.rank_within(chain.size, &chain.sorted, &board), rank);
        assert_eq!(chain.unrank(rank), board);
    }
}
