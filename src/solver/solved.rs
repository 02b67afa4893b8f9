//! A puzzle together with its tree, its positions, or both.

use std::fmt;

use super::{
    error::{BuildError, QuestionError},
    positions::Positions,
    table::Table,
    tree::Tree,
};
use crate::puzzle::Puzzle;

/// A puzzle with the breadth-first tree of all its boards or, if those are too many, a table of its
/// positions in colours. It never changes once built, so share it in an `Arc`, with no lock.
pub struct Solver {
    pub(super) puzzle: Puzzle,
    tree: Option<Tree>,
    pub(super) positions: Option<Positions>,
    /// By rank, each solution in a row as long as the diameter.
    pub(super) spelled: Option<String>,
}

impl Solver {
    /// Builds the tree or table, on all threads of the current rayon pool if the puzzle is large.
    pub fn new(puzzle: Puzzle) -> Result<Self, BuildError> {
        Self::with_progress(puzzle, |_, _| {})
    }

    /// Like [`Solver::new`], but calls `report` as each level is done, with its distance and the
    /// number of boards found so far. A tree has taken all its memory by the first call. A table
    /// may take several searches, each counting from 0.
    pub fn with_progress(
        puzzle: Puzzle,
        mut report: impl FnMut(usize, usize),
    ) -> Result<Self, BuildError> {
        let (tree, positions) = match puzzle.has_tree() {
            true => (
                Some(Tree::build(&puzzle, &mut report)?),
                Positions::beside_tree(&puzzle),
            ),
            false => (None, Some(Positions::alone(&puzzle, &mut report)?)),
        };
        Ok(Self {
            tree,
            positions,
            puzzle,
            spelled: None,
        })
    }

    /// The puzzle that this solver answers for.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The number of boards at each distance from the sorted board, from 0 up. With no tree, this
    /// and the next two are about positions.
    pub fn depth_counts(&self) -> Vec<usize> {
        self.counts().to_vec()
    }

    /// The number of boards that moves can make of the sorted board.
    pub fn board_count(&self) -> usize {
        self.counts().iter().sum()
    }

    /// The most steps that any question needs.
    pub fn diameter(&self) -> usize {
        self.counts().len() - 1
    }

    /// The number of positions at each distance from the nearest goal, from 0 up. A position is
    /// what moves can make of the colours or, if the goals are in numbers, of the sorted board.
    ///
    /// Beside a tree they are known if the puzzle has colours or goals, and has either up to
    /// 250,000 positions, or one for each board and one goal in reach.
    ///
    /// ```
    /// let solver = msquare::Solver::new(msquare::Puzzle::built_in("rings").unwrap())?;
    /// assert_eq!(solver.position_counts().unwrap().iter().sum::<usize>(), 3_150);
    /// # Ok::<(), msquare::BuildError>(())
    /// ```
    pub fn position_counts(&self) -> Option<&[usize]> {
        Some(self.positions.as_ref()?.depth_counts(self.tree.as_ref()))
    }

    fn counts(&self) -> &[usize] {
        let counts = self.tree.as_ref().map(Tree::depth_counts);
        counts
            .or_else(|| self.position_counts())
            .expect("a solver has a tree or positions")
    }

    pub(super) fn tree(&self) -> &Tree {
        self.tree
            .as_ref()
            .expect("boards are asked only of a puzzle that has a tree")
    }

    pub(super) fn position_table(&self) -> Option<&Table> {
        match &self.positions {
            Some(Positions::Table(table)) => Some(table),
            _ => None,
        }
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
