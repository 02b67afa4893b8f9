//! The tree of all boards, and the questions that it answers. Nothing here does I/O.

mod budget;
mod census;
mod renamings;
mod scramble;
mod search;
mod shortest;
mod tree;
mod verify;

use std::fmt;

pub(crate) use budget::Budget;
pub use scramble::{Anchor, Scramble};
pub use search::BuildError;
pub use shortest::{Solution, Solutions};
use tree::{Node, Tree};
pub use verify::Verdict;

use crate::puzzle::{Board, Puzzle};

/// A puzzle with the breadth-first tree of all its boards. It never changes once built, so share
/// it in an `Arc`, with no lock.
pub struct Solver {
    puzzle: Puzzle,
    tree: Tree,
}

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QuestionError {
    /// No moves lead from the start to the target.
    #[error("no moves lead from the start to the target: check both for swapped tiles")]
    Unreachable,
    /// A board or move belongs to a puzzle of another size.
    #[error("the puzzle has {expected} cells, but this has {found}")]
    WrongSize {
        /// The puzzle's cells.
        expected: usize,
        /// The board's cells.
        found: usize,
    },
    /// A scramble was asked to be further away than any board is.
    #[error("no board is more than {diameter} steps away")]
    TooManySteps {
        /// The greatest distance that occurs.
        diameter: usize,
    },
    /// A scramble was asked for more different boards than there are.
    #[error("the number of such boards is only {available}")]
    TooManyBoards {
        /// How many there are.
        available: usize,
    },
    /// A move to grade is not one of this puzzle's.
    #[error("the move at index {index} belongs to another puzzle")]
    ForeignMove {
        /// Its 0-based place among the moves that were given.
        index: usize,
    },
    /// The work would pass its limit.
    #[error("this takes more work than one call may: ask for less at once")]
    TooMuchWork,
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
        report: impl FnMut(usize, usize),
    ) -> Result<Self, BuildError> {
        let tree = search::run(&puzzle, report)?;
        Ok(Self { puzzle, tree })
    }

    /// The bytes that the tree keeps, and those that building it takes, small tables aside.
    pub(crate) fn memory_needed(puzzle: &Puzzle) -> (usize, usize) {
        search::memory_needed(puzzle)
    }

    /// The puzzle that this solver answers for.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The number of boards at each distance from the sorted board, from 0 up.
    pub fn depth_counts(&self) -> Vec<usize> {
        let count = |distance| self.tree.census.count(Some(distance));
        (0..=self.diameter()).map(count).collect()
    }

    /// The number of boards that moves can make of the sorted board.
    pub fn board_count(&self) -> usize {
        self.tree.census.count(None)
    }

    /// The most steps that any question needs.
    pub fn diameter(&self) -> usize {
        self.tree.census.diameter()
    }

    /// Moves act on cells, not on tiles. So renaming the tiles until `start` is sorted turns any
    /// question into one about the single tree.
    fn locate(&self, start: &Board, target: &Board) -> Result<Node, QuestionError> {
        self.check_size(start)?;
        self.check_size(target)?;
        let rank = start.inverse().then(target).rank();
        self.tree.node(rank).ok_or(QuestionError::Unreachable)
    }

    fn check_size(&self, board: &Board) -> Result<(), QuestionError> {
        let (expected, found) = (self.puzzle.cells(), board.tiles().len());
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
