//! The breadth-first search (BFS) that fills the tree.
//!
//! The textbook's BFS takes a board off a queue, tries each move, and marks what is new in an array
//! at its Cantor rank. This one fills the same array, with two changes that make it faster:
//!
//! - It goes level by level. A board's node depends only on the level before, so no queue is
//!   needed, and threads can share the work.
//! - A level is a bit for each board, so a move is tried on a whole block of boards at once.

use std::mem;

use rayon::prelude::*;

use super::{
    masks::{Mask, MaskShuffle, first_boards, for_each_board, take_from, union},
    move_tables::MoveTables,
    nodes::{Node, Nodes, Packing, PrefixCounts},
    shape::Shape,
};
use crate::{
    puzzle::{Board, StabilizerChain},
    solver::{BuildError, table::Progress},
};

/// The bytes that the tree keeps, and those that building it takes, small tables aside.
pub(in crate::solver) fn memory_needed(chain: &StabilizerChain, moves: usize) -> (usize, usize) {
    let shape = Shape::of(chain, moves);
    let kept = chain.size * size_of::<Node>() + MoveTables::bytes_for(shape);
    let masks = 3 * shape.stretches * shape.blocks * shape.block.div_ceil(64) * size_of::<u64>();
    (kept, kept + masks)
}

/// Visits every board that the chain ranks. `undo` has the inverse of each move.
pub(super) fn bfs(
    chain: &StabilizerChain,
    undo: &[Board],
    progress: Progress,
) -> Result<Nodes, BuildError> {
    let shape = Shape::of(chain, undo.len());
    match shape.block {
        ..=64 => bfs_with_masks::<1>(chain, shape, undo, progress),
        _ => bfs_with_masks::<2>(chain, shape, undo, progress),
    }
}

fn bfs_with_masks<const WORDS: usize>(
    chain: &StabilizerChain,
    shape: Shape,
    undo: &[Board],
    progress: Progress,
) -> Result<Nodes, BuildError> {
    let mut nodes = shape.filled(chain.size, Node::MAX)?;
    let mut unseen = shape.filled(
        shape.stretches * shape.blocks,
        first_boards::<WORDS>(shape.block),
    )?;
    let (mut last, mut next) = (Frontier::empty(shape)?, Frontier::empty(shape)?);
    let move_tables = MoveTables::new(chain, shape, undo)?;
    let shuffles = move_tables
        .shuffles
        .iter()
        .map(|shuffle| MaskShuffle::new(&shuffle[..shape.block]));
    let shuffles: Vec<_> = shuffles.collect();
    let (packing, mut prefix_counts) = (Packing::for_moves(shape.moves), PrefixCounts::new(chain));

    // The root is the sorted board, which has rank 0.
    nodes[0] = packing.node(0, 0);
    unseen[0][0] &= !1;
    (last.masks[0][0], last.counts[0]) = (1, 1);

    let mut found = 0;
    for distance in 0..=packing.max_distance() {
        prefix_counts.add_level(&last.counts, shape.stretch);
        found += prefix_counts.totals[distance];
        progress(distance, found);
        if found == nodes.len() {
            return Ok(Nodes {
                by_rank: nodes,
                packing,
                move_tables,
                prefix_counts,
            });
        }
        let step = Step {
            move_tables: &move_tables,
            shuffles: &shuffles,
            last: &last,
            first_node: packing.node(distance + 1, 0),
        };
        step.fill_level(&mut nodes, &mut unseen, &mut next);
        mem::swap(&mut last, &mut next);
    }
    Err(BuildError::TooDeep)
}

/// The boards at one distance by block, and their number by stretch.
struct Frontier<const WORDS: usize> {
    masks: Vec<Mask<WORDS>>,
    counts: Vec<u16>,
}

impl<const WORDS: usize> Frontier<WORDS> {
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
    move_tables: &'a MoveTables,
    shuffles: &'a [MaskShuffle<WORDS>],
    last: &'a Frontier<WORDS>,
    /// The node for this level's distance and the first of the moves.
    first_node: Node,
}

impl<const WORDS: usize> Step<'_, WORDS> {
    fn fill_level(
        &self,
        nodes: &mut [Node],
        unseen: &mut [Mask<WORDS>],
        next: &mut Frontier<WORDS>,
    ) {
        let fill = |(stretch, (((nodes, unseen), found), count)): (_, ((_, &mut [_]), &mut _))| {
            if *count > 0 {
                found.fill([0; WORDS]);
            }
            *count = self.fill_stretch(stretch, nodes, unseen, found);
        };
        let (shape, Frontier { masks, counts }) = (self.move_tables.shape, next);
        if shape.is_parallel() {
            let stretches = nodes
                .par_chunks_mut(shape.stretch)
                .zip(unseen.par_chunks_mut(shape.blocks));
            stretches
                .zip(masks.par_chunks_mut(shape.blocks))
                .zip(counts)
                .enumerate()
                .for_each(fill);
        } else {
            let stretches = nodes
                .chunks_mut(shape.stretch)
                .zip(unseen.chunks_mut(shape.blocks));
            stretches
                .zip(masks.chunks_mut(shape.blocks))
                .zip(counts)
                .enumerate()
                .for_each(fill);
        }
    }

    /// Moves are tried in order, so a board's node gets the first that leads to the last level.
    fn fill_stretch(
        &self,
        stretch: usize,
        nodes: &mut [Node],
        unseen: &mut [Mask<WORDS>],
        found: &mut [Mask<WORDS>],
    ) -> u16 {
        let shape = self.move_tables.shape;
        let mut count = 0;
        for first_move in 0..shape.moves {
            let (source, images) = self.move_tables.of_stretch(stretch, first_move);
            if self.last.counts[source] == 0 {
                continue;
            }
            let source = &self.last.masks[source * shape.blocks..][..shape.blocks];
            let node = self.first_node | first_move as Node;
            for (block, (image, unseen)) in images.iter().zip(&mut *unseen).enumerate() {
                let closer = &source[usize::from(image.block)];
                if *closer == [0; WORDS] || *unseen == [0; WORDS] {
                    continue;
                }
                let reached = self.shuffles[usize::from(image.shuffle)].preimage(closer);
                let fresh = take_from(unseen, reached);
                found[block] = union(found[block], fresh);
                let nodes = &mut nodes[block * shape.block..];
                for_each_board(fresh, |board| {
                    nodes[board] = node;
                    count += 1;
                });
            }
        }
        count
    }
}
