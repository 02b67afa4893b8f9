//! A puzzle together with its tree.

use std::fmt;

use super::{
    error::{BuildError, QuestionError},
    tree::Tree,
};
use crate::puzzle::Puzzle;

/// A puzzle with the breadth-first tree of all its boards. It never changes once built, so share
/// it in an `Arc`, with no lock.
pub struct Solver {
    pub(super) puzzle: Puzzle,
    pub(super) tree: Tree,
    /// By rank, each solution in a row as long as the diameter.
    pub(super) spelled: Option<String>,
}

impl Solver {
    /// Builds the tree, on all threads of the current rayon pool if the puzzle is large.
    pub fn new(puzzle: Puzzle) -> Result<Self, BuildError> {
        Self::with_progress(puzzle, |_, _| {})
    }

    /// Like [`Solver::new`], but calls `report` as each level is done, with its distance and the
    /// number of boards found so far. All memory has been taken by the first call.
    pub fn with_progress(
        puzzle: Puzzle,
        mut report: impl FnMut(usize, usize),
    ) -> Result<Self, BuildError> {
        Ok(Self {
            tree: Tree::build(&puzzle, &mut report)?,
            puzzle,
            spelled: None,
        })
    }

    /// The puzzle that this solver answers for.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The number of boards at each distance from the sorted board, from 0 up.
    pub fn depth_counts(&self) -> Vec<usize> {
        self.tree.depth_counts().to_vec()
    }

    /// The number of boards that moves can make of the sorted board.
    pub fn board_count(&self) -> usize {
        self.puzzle.group.size
    }

    /// The most steps that any question needs.
    pub fn diameter(&self) -> usize {
        self.tree.depth_counts().len() - 1
    }

    /// At most.
    pub(crate) fn longest_solution_bytes(&self) -> usize {
        let names = self.puzzle.moves().iter().map(|step| step.name().len());
        self.diameter() * (names.max().unwrap_or(0) + 1)
    }

    pub(super) fn check_size(&self, tiles: &[u8]) -> Result<(), QuestionError> {
        let (expected, found) = (self.puzzle.cells(), tiles.len());
        if expected == found {
            Ok(())
        } else {
            Err(QuestionError::WrongSize { expected, found })
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut solver = f.debug_struct("Solver");
        solver.field("puzzle", &self.puzzle).finish_non_exhaustive()
    }
}
