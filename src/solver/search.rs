//! The breadth-first search: level by level, with a bit for each board and a mask for each block.

use std::mem;

use rayon::prelude::*;

use super::{
    census::Census,
    renamings::{BLOCK, BLOCKS, Renamings, STRETCH, stretch_count},
    tree::{Entry, Tree},
};
use crate::puzzle::Puzzle;

/// With fewer stretches than this, starting threads takes longer than the search.
const PARALLEL_FROM: usize = 100;

/// A set of the boards of one stretch.
type Masks = [u128; BLOCKS];

/// Why a tree could not be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The system refused the memory.
    #[error("the system refused the memory that this puzzle's tree needs")]
    OutOfMemory,
    /// Some board is further away than the tree can record.
    #[error("some boards are more than {} steps away", Entry::MAX_DISTANCE)]
    TooDeep,
}

pub(super) fn memory_needed(puzzle: &Puzzle) -> (usize, usize) {
    let kept = stretch_count(puzzle) * size_of::<[Entry; STRETCH]>();
    (kept, kept + stretch_count(puzzle) * 3 * size_of::<Masks>())
}

pub(super) fn run(
    puzzle: &Puzzle,
    mut report: impl FnMut(usize, usize),
) -> Result<Tree, BuildError> {
    let stretches = stretch_count(puzzle);
    let mut entries = filled(stretches, [Entry::UNREACHED; STRETCH])?;
    let mut unseen = filled(stretches, [(1 << BLOCK) - 1; BLOCKS])?;
    let (mut last, mut next) = (Level::empty(stretches)?, Level::empty(stretches)?);
    let renamings = Renamings::new(puzzle);
    let shuffles: Vec<_> = renamings.shuffles.iter().map(MaskShuffle::new).collect();
    let mut census = Census::default();

    entries[0][0] = Entry::new(0, 0);
    unseen[0][0] &= !1;
    (last.masks[0][0], last.counts[0]) = (1, 1);

    while last.counts.iter().any(|&count| count > 0) {
        census.add_level(&last.counts);
        if census.diameter() > Entry::MAX_DISTANCE {
            return Err(BuildError::TooDeep);
        }
        report(census.diameter(), census.count(None));
        let step = Step {
            renamings: &renamings,
            shuffles: &shuffles,
            last: &last,
            distance: census.diameter() + 1,
        };
        step.fill_level(&mut entries, &mut unseen, &mut next);
        mem::swap(&mut last, &mut next);
    }
    Ok(Tree {
        entries,
        renamings,
        census,
    })
}

/// Writes every page, so that a lack of memory shows now and not deep into the search.
fn filled<T: Copy + Send>(stretches: usize, value: T) -> Result<Vec<T>, BuildError> {
    let mut items = Vec::new();
    (items.try_reserve_exact(stretches)).map_err(|_| BuildError::OutOfMemory)?;
    if stretches < PARALLEL_FROM {
        items.resize(stretches, value);
    } else {
        items.par_extend(rayon::iter::repeat_n(value, stretches));
    }
    Ok(items)
}

/// The boards at one distance, and their number, by stretch.
struct Level {
    masks: Vec<Masks>,
    counts: Vec<u16>,
}

impl Level {
    fn empty(stretches: usize) -> Result<Self, BuildError> {
        Ok(Self {
            masks: filled(stretches, [0; BLOCKS])?,
            counts: vec![0; stretches],
        })
    }
}

/// All that threads share while they fill a level. Each stretch is written by one of them, from
/// the level before alone, so the tree does not depend on their number or order.
struct Step<'a> {
    renamings: &'a Renamings,
    shuffles: &'a [MaskShuffle],
    last: &'a Level,
    distance: usize,
}

impl Step<'_> {
    fn fill_level(&self, entries: &mut [[Entry; STRETCH]], unseen: &mut [Masks], next: &mut Level) {
        let fill =
            |(stretch, (((entries, unseen), found), count)): (_, ((_, &mut Masks), &mut _))| {
                if *count > 0 {
                    found.fill(0);
                }
                *count = self.fill_stretch(stretch, entries, unseen, found);
            };
        let Level { masks, counts } = next;
        if entries.len() < PARALLEL_FROM {
            let stretches = entries.iter_mut().zip(unseen).zip(masks).zip(counts);
            stretches.enumerate().for_each(fill);
        } else {
            let stretches = entries.par_iter_mut().zip(unseen).zip(masks).zip(counts);
            stretches.enumerate().for_each(fill);
        }
    }

    /// Moves are tried in order, so a board's entry gets the first that leads to the last level.
    fn fill_stretch(
        &self,
        stretch: usize,
        entries: &mut [Entry; STRETCH],
        unseen: &mut Masks,
        found: &mut Masks,
    ) -> u16 {
        let mut count = 0;
        for first_move in 0..self.renamings.move_count {
            let (source, images) = self.renamings.of_stretch(stretch, first_move);
            if self.last.counts[source] == 0 {
                continue;
            }
            let source = &self.last.masks[source];
            let entry = Entry::new(self.distance, first_move);
            for (block, entries) in entries.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
                let closer = source[usize::from(images[block].block)];
                if closer == 0 || unseen[block] == 0 {
                    continue;
                }
                let shuffle = &self.shuffles[usize::from(images[block].shuffle)];
                let fresh = shuffle.preimage(closer) & unseen[block];
                unseen[block] ^= fresh;
                found[block] |= fresh;
                // Halves, because processors count the zeros of 64 bits at a time.
                for (first, mut bits) in [(0, fresh as u64), (64, (fresh >> 64) as u64)] {
                    while bits != 0 {
                        entries[first + bits.trailing_zeros() as usize] = entry;
                        bits &= bits - 1;
                        count += 1;
                    }
                }
            }
        }
        count
    }
}

/// A shuffle of a block's boards, run backwards over a mask four bits at a time.
struct MaskShuffle([[u128; 16]; BLOCK / 4]);

impl MaskShuffle {
    fn new(shuffle: &[u8; BLOCK]) -> Self {
        let mut nibbles = [[0; 16]; BLOCK / 4];
        for (board, &image) in shuffle.iter().enumerate() {
            nibbles[usize::from(image / 4)][1 << (image % 4)] = 1 << board;
        }
        for masks in &mut nibbles {
            for nibble in 1..16 {
                let rest = nibble & (nibble - 1);
                masks[nibble] = masks[rest] | masks[nibble - rest];
            }
        }
        Self(nibbles)
    }

    /// The boards that the shuffle sends into `mask`.
    fn preimage(&self, mask: u128) -> u128 {
        let mut boards = 0;
        for ([low, high], byte) in self.0.as_chunks().0.iter().zip(mask.to_le_bytes()) {
            boards |= low[usize::from(byte % 16)] | high[usize::from(byte / 16)];
        }
        boards
    }
}
