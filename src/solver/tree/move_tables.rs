//! The move tables, which take a first move off a path with three look-ups in place of a rank.
//!
//! Doing so renames the tiles of the path's last board. A renaming sends a whole stretch onto one
//! stretch, and each of its blocks onto one block.

use super::shape::{LONGEST_BLOCK, Shape, SplitRank};
use crate::{
    puzzle::{Board, StabilizerChain},
    solver::BuildError,
};

/// Where a block lands within a stretch, and which shuffle its boards undergo.
#[derive(Clone, Copy, Default)]
pub(super) struct BlockImage {
    pub(super) block: u16,
    pub(super) shuffle: u8,
}

pub(super) struct MoveTables {
    pub(super) shape: Shape,
    /// By stretch and then move: the stretch it lands on, above the index of its block map.
    stretch_images: Vec<u32>,
    map_bits: u32,
    block_maps: Vec<BlockImage>,
    /// By shuffle: where each board of a block lands.
    pub(super) shuffles: Vec<[u8; LONGEST_BLOCK]>,
}

impl MoveTables {
    /// An upper bound on their size. They are smaller where few renamings occur.
    pub(super) fn bytes_for(shape: Shape) -> usize {
        let images = shape.stretches * shape.moves;
        images * size_of::<u32>()
            + images.min(shape.stretch) * shape.blocks * size_of::<BlockImage>()
    }

    /// `undo` has the inverse of each move.
    pub(super) fn new(
        chain: &StabilizerChain,
        shape: Shape,
        undo: &[Board],
    ) -> Result<Self, BuildError> {
        // Rename the first board of a stretch. Its new rank, divided by the stretch's length, gives
        // the stretch that it lands on, and the remainder is the rank of a renaming that does the
        // rest within that stretch. The same is then done for each block.
        let mut stretch_images =
            shape.table(shape.stretches, shape.moves, |(stretch, images)| {
                let first = chain.unrank(stretch * shape.stretch);
                for (image, renaming) in images.iter_mut().zip(undo) {
                    *image = chain.rank_within(chain.size, renaming, &first) as u32;
                }
            })?;
        let map_bits = shape.stretch.next_power_of_two().ilog2();
        let mut maps = Distinct::new(shape.stretch);
        for image in &mut stretch_images {
            let (stretch, within) = (*image / shape.stretch as u32, *image % shape.stretch as u32);
            *image = stretch << map_bits | u32::from(maps.index(within as usize));
        }

        let firsts: Vec<_> = (0..shape.blocks)
            .map(|block| chain.unrank(block * shape.block))
            .collect();
        let mut block_maps = shape.table(maps.seen.len(), shape.blocks, |(map, images)| {
            let renaming = chain.unrank(maps.seen[map]);
            for (image, first) in images.iter_mut().zip(&firsts) {
                let split = shape.split(chain.rank_within(shape.stretch, &renaming, first));
                *image = BlockImage {
                    block: split.block as u16,
                    shuffle: split.board as u8,
                };
            }
        })?;
        let mut shuffles = Distinct::new(shape.block);
        for image in &mut block_maps {
            image.shuffle = shuffles.index(image.shuffle.into()) as u8;
        }

        let by_rank = block_shuffles(chain, shape.block);
        let shuffles = shuffles.seen.iter().map(|&rank| by_rank[rank]).collect();
        Ok(Self {
            shape,
            stretch_images,
            map_bits,
            block_maps,
            shuffles,
        })
    }

    /// The stretch that `stretch` lands on, and where its blocks' images begin.
    fn landing(&self, stretch: usize, first: usize) -> (usize, usize) {
        let image = self.stretch_images[stretch * self.shape.moves + first] as usize;
        (
            image >> self.map_bits,
            (image & ((1 << self.map_bits) - 1)) * self.shape.blocks,
        )
    }

    /// The stretch that `stretch` lands on, and where in it each block lands.
    pub(super) fn of_stretch(&self, stretch: usize, first: usize) -> (usize, &[BlockImage]) {
        let (stretch, map) = self.landing(stretch, first);
        (stretch, &self.block_maps[map..map + self.shape.blocks])
    }

    /// Where a path to `split` ends once its first move, `first`, is taken off.
    pub(super) fn of_rank(&self, split: SplitRank, first: usize) -> SplitRank {
        let (stretch, map) = self.landing(split.stretch as usize, first);
        let BlockImage { block, shuffle } = self.block_maps[map + split.block as usize];
        let board = self.shuffles[usize::from(shuffle)][split.board as usize % LONGEST_BLOCK];
        let in_stretch = usize::from(block) * self.shape.block + usize::from(board);
        SplitRank {
            rank: (stretch * self.shape.stretch + in_stretch) as u32,
            stretch: stretch as u32,
            block: block.into(),
            board: board.into(),
        }
    }
}

/// For each board of the first block, what it does to that block as a renaming.
fn block_shuffles(chain: &StabilizerChain, block: usize) -> Vec<[u8; LONGEST_BLOCK]> {
    let boards: Vec<_> = (0..block).map(|rank| chain.unrank(rank)).collect();
    let mut shuffles: Vec<[u8; LONGEST_BLOCK]> = Vec::with_capacity(block);
    for (rank, renaming) in boards.iter().enumerate() {
        // A rank splits into its leading digit and the rest. Both parts are lower ranks, whose
        // shuffles are known, and this one does the rest's and then the leading digit's.
        let rest = rank % chain.run_within(rank);
        shuffles.push(if rest == 0 {
            let image = |board| chain.rank_within(block, renaming, board) as u8;
            std::array::from_fn(|rank| boards.get(rank).map_or(0, image))
        } else {
            let leading = &shuffles[rank - rest];
            shuffles[rest].map(|board| leading[usize::from(board) % LONGEST_BLOCK])
        });
    }
    shuffles
}

/// Numbers the renamings that occur. Most puzzles have few, so their tables stay in the cache.
struct Distinct {
    index_by_rank: Vec<Option<u16>>,
    /// Their ranks.
    seen: Vec<usize>,
}

impl Distinct {
    fn new(ranks: usize) -> Self {
        Self {
            index_by_rank: vec![None; ranks],
            seen: Vec::new(),
        }
    }

    fn index(&mut self, rank: usize) -> u16 {
        *self.index_by_rank[rank].get_or_insert_with(|| {
            self.seen.push(rank);
            self.seen.len() as u16 - 1
        })
    }
}
