//! The breadth-first search: level by level, with a bit for each board and a mask for each block.

use std::mem;

use rayon::prelude::*;

use super::{
    Census, Entry, Packing, Tree,
    masks::{Mask, MaskShuffle, first_boards, for_each_board, take_from, union},
    renamings::Renamings,
    shape::Shape,
};
use crate::{puzzle::Puzzle, solver::BuildError};

/// The bytes that the tree keeps, and those that building it takes, small tables aside.
pub(in crate::solver) fn memory_needed(puzzle: &Puzzle) -> (usize, usize) {
    let shape = Shape::of(puzzle);
    let kept = puzzle.group.size * size_of::<Entry>() + Renamings::bytes_for(shape);
    let masks = 3 * shape.stretches * shape.blocks * shape.block.div_ceil(64) * size_of::<u64>();
    (kept, kept + masks)
}

impl Tree {
    pub(in crate::solver) fn build(
        puzzle: &Puzzle,
        report: &mut dyn FnMut(usize, usize),
    ) -> Result<Self, BuildError> {
        match Shape::of(puzzle).block {
            ..=64 => search::<1>(puzzle, report),
            _ => search::<2>(puzzle, report),
        }
    }
}

fn search<const WORDS: usize>(
    puzzle: &Puzzle,
    report: &mut dyn FnMut(usize, usize),
) -> Result<Tree, BuildError> {
    let shape = Shape::of(puzzle);
    let mut entries = shape.filled(puzzle.group.size, Entry::MAX)?;
    let mut unseen = shape.filled(
        shape.stretches * shape.blocks,
        first_boards::<WORDS>(shape.block),
    )?;
    let (mut last, mut next) = (Level::empty(shape)?, Level::empty(shape)?);
    let renamings = Renamings::new(puzzle)?;
    let shuffles = renamings
        .shuffles
        .iter()
        .map(|shuffle| MaskShuffle::new(&shuffle[..shape.block]));
    let shuffles: Vec<_> = shuffles.collect();
    let (packing, mut census) = (Packing::for_moves(shape.moves), Census::new(puzzle));

    entries[0] = packing.entry(0, 0);
    unseen[0][0] &= !1;
    (last.masks[0][0], last.counts[0]) = (1, 1);

    let mut found = 0;
    for distance in 0..=packing.max_distance() {
        census.add_level(&last.counts, shape.stretch);
        found += census.totals[distance];
        report(distance, found);
        if found == entries.len() {
            return Ok(Tree {
                entries,
                packing,
                renamings,
                census,
            });
        }
        let step = Step {
            renamings: &renamings,
            shuffles: &shuffles,
            last: &last,
            first_entry: packing.entry(distance + 1, 0),
        };
        step.fill_level(&mut entries, &mut unseen, &mut next);
        mem::swap(&mut last, &mut next);
    }
    Err(BuildError::TooDeep)
}

/// The boards at one distance by block, and their number by stretch.
struct Level<const WORDS: usize> {
    masks: Vec<Mask<WORDS>>,
    counts: Vec<u16>,
}

impl<const WORDS: usize> Level<WORDS> {
    fn empty(shape: Shape) -> Result<Self, BuildError> {
        Ok(Self {
            masks: shape.filled(shape.stretches * shape.blocks, [0; WORDS])?,
            counts: vec![0; shape.stretches],
        })
    }
}

/// All that threads share while they fill a level. Each stretch is written by one of them, from
/// the level before alone, so the tree does not depend on their number or order.
struct Step<'a, const WORDS: usize> {
    renamings: &'a Renamings,
    shuffles: &'a [MaskShuffle<WORDS>],
    last: &'a Level<WORDS>,
    /// The entry for this level's distance and the first of the moves.
    first_entry: Entry,
}

impl<const WORDS: usize> Step<'_, WORDS> {
    fn fill_level(
        &self,
        entries: &mut [Entry],
        unseen: &mut [Mask<WORDS>],
        next: &mut Level<WORDS>,
    ) {
        let fill =
            |(stretch, (((entries, unseen), found), count)): (_, ((_, &mut [_]), &mut _))| {
                if *count > 0 {
                    found.fill([0; WORDS]);
                }
                *count = self.fill_stretch(stretch, entries, unseen, found);
            };
        let (shape, Level { masks, counts }) = (self.renamings.shape, next);
        if shape.is_parallel() {
            let stretches = entries
                .par_chunks_mut(shape.stretch)
                .zip(unseen.par_chunks_mut(shape.blocks));
            stretches
                .zip(masks.par_chunks_mut(shape.blocks))
                .zip(counts)
                .enumerate()
                .for_each(fill);
        } else {
            let stretches = entries
                .chunks_mut(shape.stretch)
                .zip(unseen.chunks_mut(shape.blocks));
            stretches
                .zip(masks.chunks_mut(shape.blocks))
                .zip(counts)
                .enumerate()
                .for_each(fill);
        }
    }

    /// Moves are tried in order, so a board's entry gets the first that leads to the last level.
    fn fill_stretch(
        &self,
        stretch: usize,
        entries: &mut [Entry],
        unseen: &mut [Mask<WORDS>],
        found: &mut [Mask<WORDS>],
    ) -> u16 {
        let shape = self.renamings.shape;
        let mut count = 0;
        for first_move in 0..shape.moves {
            let (source, images) = self.renamings.of_stretch(stretch, first_move);
            if self.last.counts[source] == 0 {
                continue;
            }
            let source = &self.last.masks[source * shape.blocks..][..shape.blocks];
            let entry = self.first_entry | first_move as Entry;
            for (block, (image, unseen)) in images.iter().zip(&mut *unseen).enumerate() {
                let closer = &source[usize::from(image.block)];
                if *closer == [0; WORDS] || *unseen == [0; WORDS] {
                    continue;
                }
                let reached = self.shuffles[usize::from(image.shuffle)].preimage(closer);
                let fresh = take_from(unseen, reached);
                found[block] = union(found[block], fresh);
                let entries = &mut entries[block * shape.block..];
                for_each_board(fresh, |board| {
                    entries[board] = entry;
                    count += 1;
                });
            }
        }
        count
    }
}
