//! The nearest ways in which a start can come to match a target.
//!
//! A tight pattern is matched by few boards, which are listed digit by digit and looked up in the
//! tree. A loose one has few arrangements, which are searched. Which is less work is hard to
//! foresee, so each is tried under a cap that doubles.

use super::{
    budget::Budget,
    error::QuestionError,
    listing::for_each_match,
    orbit::{Hashed, Orbit},
    solved::Solver,
};
use crate::puzzle::Pattern;

const FIRST_CAP: usize = 512;
/// No pattern on 12 cells needs as many steps in both ways.
const LAST_CAP: usize = 1 << 24;

/// The matches at the least distance, or none if no moves lead to the target.
pub(super) enum Nearest {
    /// The ranks of boards that, as a move, make the start match.
    Boards(Vec<usize>),
    /// The ids of the target's arrangements that the start matches.
    Arrangements(Box<Hashed>, Vec<usize>),
}

impl Solver {
    /// A search may take `room` arrangements.
    pub(super) fn nearest(
        &self,
        start: &Pattern,
        target: &Pattern,
        room: usize,
        budget: &mut Budget,
    ) -> Result<Nearest, QuestionError> {
        let new_search = || Box::new(Hashed::new(&self.puzzle, [*target], room));
        if !self.puzzle.has_tree() {
            let mut orbit = new_search();
            let ids = nearest_arrangements(&mut orbit, start, budget)?;
            return Ok(Nearest::Arrangements(orbit, ids));
        }
        let (mut search, mut cap) = (None, FIRST_CAP);
        while cap <= LAST_CAP {
            if let Ok(ranks) = self.nearest_boards(start, target, &mut Budget::of(cap)) {
                return Ok(Nearest::Boards(ranks));
            }
            let mut orbit = search.unwrap_or_else(new_search);
            if let Ok(ids) = nearest_arrangements(&mut orbit, start, &mut Budget::of(cap)) {
                return Ok(Nearest::Arrangements(orbit, ids));
            }
            budget.spend(cap)?;
            (search, cap) = (Some(orbit), 2 * cap);
        }
        Err(QuestionError::TooManyMatches)
    }

    fn nearest_boards(
        &self,
        start: &Pattern,
        target: &Pattern,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, QuestionError> {
        let (mut ranks, mut least) = (Vec::new(), usize::MAX);
        for_each_match(&self.puzzle.group, start, target, budget, |rank| {
            let distance = self.tree().distance(rank);
            if distance < least {
                least = distance;
                ranks.clear();
            }
            if distance == least {
                ranks.push(rank);
            }
        })?;
        Ok(ranks)
    }
}

fn nearest_arrangements(
    orbit: &mut Hashed,
    start: &Pattern,
    budget: &mut Budget,
) -> Result<Vec<usize>, QuestionError> {
    loop {
        let is_match = |&id: &usize| start.matches(&orbit.get(id));
        let ids: Vec<_> = orbit.furthest().filter(is_match).collect();
        if !ids.is_empty() || !orbit.grow(budget)? {
            return Ok(ids);
        }
    }
}
