//! A breadth-first search backwards from some patterns, its roots, over their own arrangements.
//! It serves one question about a pattern, and the table of all positions.

mod hashed;
mod ranked;
mod ranking;

use std::panic::{RefUnwindSafe, UnwindSafe};

pub(super) use hashed::Hashed;
pub(super) use ranked::Ranked;
use ranking::Ranking;

use super::{budget::Budget, error::QuestionError};
use crate::puzzle::Pattern;

/// For the search that one question may make, and for a table beside a tree.
pub(super) const MAX_ARRANGEMENTS: usize = 250_000;

/// Each arrangement that has been found has an id, and a distance to the nearest root.
pub(super) trait Orbit: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Completes the next distance, or returns false if there is none.
    fn grow(&mut self, budget: &mut Budget) -> Result<bool, QuestionError>;

    /// The number at each distance that is complete.
    fn depth_counts(&self) -> &[usize];

    fn get(&self, id: usize) -> Pattern;

    fn find(&self, pattern: &Pattern) -> Option<usize>;

    fn distance(&self, id: usize) -> usize;

    /// Once it has stopped growing, this prepares for the two below.
    fn put_in_order(&mut self) {}

    /// All ids in lexicographic order: by cells, with `?` first.
    fn in_order(&self) -> Box<dyn Iterator<Item = usize> + '_>;

    /// The `k`-th in that order among those at `distance` or, given none, among all.
    fn kth(&self, distance: Option<usize>, k: usize) -> usize;
}

/// Every arrangement of `model`, of which there must be under 2^32.
pub(super) fn all_arrangements(model: &Pattern) -> impl Iterator<Item = Pattern> {
    let ranking = Ranking::of(model);
    (0..ranking.size()).map(move |rank| ranking.unrank(rank))
}
