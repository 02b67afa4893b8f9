//! The one interface to the tree and to the two kinds of table.
//!
//! Each comes from a breadth-first search that runs backwards from some patterns, its roots.

mod hashed;
mod kind;
mod multiset_rank;
mod ranked;

use std::sync::Arc;

use smallvec::SmallVec;

pub(super) use self::{
    hashed::{Hashed, Limits},
    kind::TableKind,
    ranked::Ranked,
};
use super::answer::Solution;
use crate::puzzle::{Pattern, Puzzle};

pub(super) type Table = Arc<dyn DistanceTable>;
/// The number that a table gives to one of its patterns.
pub(super) type Id = usize;
/// Moves, as indices into the puzzle's.
pub(super) type Path = SmallVec<[u8; 32]>;
/// It is called as each level is done, with its distance and the number found so far.
pub(super) type Progress<'a> = &'a mut dyn FnMut(usize, usize);

/// Patterns, each with its distance to the nearest root.
pub(super) trait DistanceTable: Send + Sync {
    fn puzzle(&self) -> &Puzzle;

    /// The number of patterns at each distance, from 0 up.
    fn depth_counts(&self) -> &[usize];

    fn find(&self, pattern: &Pattern) -> Option<Id>;

    fn pattern(&self, id: Id) -> Pattern;

    fn distance(&self, id: Id) -> usize;

    /// The `k`-th among those at `distance` or, given none, among all. Seeds fix this order.
    fn kth(&self, distance: Option<usize>, k: usize) -> Id;

    /// All, in the order of [`Self::kth`].
    fn patterns(&self) -> Box<dyn Iterator<Item = Pattern> + '_> {
        Box::new((0..self.len()).map(|k| self.pattern(self.kth(None, k))))
    }

    fn len(&self) -> usize {
        self.depth_counts().iter().sum()
    }

    /// Where the move at index `step` leads, if it can be made and the table has its result.
    fn after(&self, id: Id, step: usize) -> Option<Id> {
        self.find(
            &self.puzzle().moves()[step]
                .action
                .apply(&self.pattern(id))?,
        )
    }

    /// The way to a root that takes, at each step, the first move in order that comes closer.
    fn path(&self, id: Id) -> Path {
        let mut pattern = self.pattern(id);
        let step_to = |distance| {
            let mut moves = (0..).zip(self.puzzle().moves());
            let closer = moves.find_map(|(index, step)| {
                let next = step.action.apply(&pattern)?;
                (self.distance(self.find(&next)?) == distance).then(|| pattern = next)?;
                Some(index)
            });
            closer.expect("the search came from a closer pattern")
        };
        (0..self.distance(id)).rev().map(step_to).collect()
    }

    fn solution(&self, id: Id) -> Solution {
        Solution::of(self.puzzle(), &self.path(id))
    }
}
