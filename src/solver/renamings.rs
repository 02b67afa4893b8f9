//! Taking a first move off a path, by table look-up.
//!
//! It renames the tiles of the path's last board. In Cantor order, boards that differ only in
//! their last 7 cells form a *stretch*, and those that differ only in their last 5 a *block*.
//! A renaming sends a whole stretch onto one stretch, and each of its blocks onto one block.

use std::array;

use crate::puzzle::{Board, Puzzle, factorial};

const STRETCH_CELLS: usize = 7;
const BLOCK_CELLS: usize = 5;
pub(super) const STRETCH: usize = factorial(STRETCH_CELLS);
pub(super) const BLOCK: usize = factorial(BLOCK_CELLS);
pub(super) const BLOCKS: usize = STRETCH / BLOCK;
const MAP_BITS: u32 = STRETCH.next_power_of_two().ilog2();

/// The cells that the tree is built for. A smaller puzzle gets fixed cells in front, which change
/// no rank.
fn padded_cells(puzzle: &Puzzle) -> usize {
    puzzle.cells().max(STRETCH_CELLS)
}

pub(super) fn stretch_count(puzzle: &Puzzle) -> usize {
    factorial(padded_cells(puzzle)) / STRETCH
}

/// A Cantor rank in three digits.
#[derive(Clone, Copy)]
pub(super) struct Place {
    stretch: usize,
    block: usize,
    board: usize,
}

impl Place {
    pub(super) fn of(rank: usize) -> Self {
        Self {
            stretch: rank / STRETCH,
            block: rank % STRETCH / BLOCK,
            board: rank % BLOCK,
        }
    }

    pub(super) fn rank(self) -> usize {
        self.stretch * STRETCH + self.block * BLOCK + self.board
    }
}

/// Where a block lands within a stretch, and which shuffle its boards undergo.
#[derive(Clone, Copy)]
pub(super) struct BlockImage {
    pub(super) block: u8,
    pub(super) shuffle: u8,
}

pub(super) struct Renamings {
    pub(super) move_count: usize,
    /// By stretch and then move: the stretch it lands on, above the index of its block map.
    stretch_images: Vec<u32>,
    block_maps: Vec<[BlockImage; BLOCKS]>,
    /// Where each board of a block lands.
    pub(super) shuffles: Vec<[u8; BLOCK]>,
}

impl Renamings {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let cells = padded_cells(puzzle);
        let moves: Vec<_> = (puzzle.moves().iter())
            .map(|m| Board::unrank(m.result().inverse().rank(), cells))
            .collect();

        // The first board of a stretch has its last cells in order. So the rank of its image,
        // divided by the stretch's length, gives the stretch that it lands on, and the remainder
        // is the rank of the renaming among those last cells. Blocks repeat this in small.
        let mut orders = Distinct::new(STRETCH_CELLS);
        let mut stretch_images = Vec::with_capacity(stretch_count(puzzle) * moves.len());
        for stretch in 0..stretch_count(puzzle) {
            let first = Board::unrank(stretch * STRETCH, cells);
            stretch_images.extend(moves.iter().map(|renaming| {
                let rank = renaming.then(&first).rank();
                ((rank / STRETCH) << MAP_BITS | orders.index(rank % STRETCH)) as u32
            }));
        }

        let mut block_orders = Distinct::new(BLOCK_CELLS);
        let firsts: [_; BLOCKS] = array::from_fn(|b| Board::unrank(b * BLOCK, STRETCH_CELLS));
        let block_map = |renaming: &Board| {
            firsts.map(|first| {
                let rank = renaming.then(&first).rank();
                BlockImage {
                    block: (rank / BLOCK) as u8,
                    shuffle: block_orders.index(rank % BLOCK) as u8,
                }
            })
        };
        let block_maps = orders.seen.iter().map(block_map).collect();

        let boards: [_; BLOCK] = array::from_fn(|rank| Board::unrank(rank, BLOCK_CELLS));
        let shuffle = |renaming: &Board| boards.map(|board| renaming.then(&board).rank() as u8);
        Self {
            move_count: moves.len(),
            stretch_images,
            block_maps,
            shuffles: block_orders.seen.iter().map(shuffle).collect(),
        }
    }

    /// The stretch that `stretch` lands on, and where in it each block lands.
    pub(super) fn of_stretch(
        &self,
        stretch: usize,
        first: usize,
    ) -> (usize, &[BlockImage; BLOCKS]) {
        let image = self.stretch_images[stretch * self.move_count + first] as usize;
        (image >> MAP_BITS, &self.block_maps[image % (1 << MAP_BITS)])
    }

    /// Where a path to `place` ends once its first move, `first`, is taken off.
    #[inline(always)]
    pub(super) fn of_place(&self, place: Place, first: usize) -> Place {
        let (stretch, blocks) = self.of_stretch(place.stretch, first);
        let BlockImage { block, shuffle } = blocks[place.block];
        Place {
            stretch,
            block: block.into(),
            board: self.shuffles[usize::from(shuffle)][place.board].into(),
        }
    }
}

/// Numbers the renamings that occur. Most puzzles have few, so their tables stay in the cache.
struct Distinct {
    cells: usize,
    index_by_rank: Vec<Option<u16>>,
    seen: Vec<Board>,
}

impl Distinct {
    fn new(cells: usize) -> Self {
        Self {
            cells,
            index_by_rank: vec![None; factorial(cells)],
            seen: Vec::new(),
        }
    }

    fn index(&mut self, rank: usize) -> usize {
        usize::from(*self.index_by_rank[rank].get_or_insert_with(|| {
            self.seen.push(Board::unrank(rank, self.cells));
            self.seen.len() as u16 - 1
        }))
    }
}
