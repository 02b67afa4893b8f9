//! Shortest solutions: the first one, or all of them.

use serde::Serialize;

use super::{Node, QuestionError, Solver};
use crate::puzzle::{Board, factorial};

/// The shortest move string, and among the shortest the first in move order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The number of moves.
    pub steps: usize,
    /// The moves' names: joined if all of the puzzle's are one character long, else with spaces.
    pub moves: String,
}

/// Shortest move strings, in move order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solutions {
    /// The number of moves in each.
    pub steps: usize,
    /// The move strings.
    pub solutions: Vec<String>,
    /// Whether none was left out.
    pub complete: bool,
}

impl Solver {
    /// The shortest way from `start` to `target`; among the shortest, the first in move order.
    pub fn solve(&self, start: &Board, target: &Board) -> Result<Solution, QuestionError> {
        Ok(self.spell(self.locate(start, target)?))
    }

    /// The first `limit` of the shortest ways from `start` to `target`.
    ///
    /// ```
    /// # let solver = msquare::Solver::new(msquare::Puzzle::magic_squares())?;
    /// let (start, target) = (solver.puzzle().sorted(), solver.puzzle().parse_board("26845731")?);
    /// let all = solver.solutions(&start, &target, 1000)?;
    /// assert_eq!((all.steps, all.solutions.len(), all.complete), (7, 4, true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solutions(
        &self,
        start: &Board,
        target: &Board,
        limit: usize,
    ) -> Result<Solutions, QuestionError> {
        let node = self.locate(start, target)?;
        let mut solutions = Vec::new();
        let complete = self.list_paths(node, &mut Vec::new(), &mut solutions, limit);
        Ok(Solutions {
            steps: node.distance(),
            solutions,
            complete,
        })
    }

    /// Every board that the sorted board reaches, in Cantor order, with its solution.
    ///
    /// ```
    /// # let solver = msquare::Solver::new(msquare::Puzzle::magic_squares())?;
    /// assert_eq!(solver.table().filter(|(_, solution)| solution.steps == 22).count(), 5);
    /// # Ok::<(), msquare::BuildError>(())
    /// ```
    pub fn table(&self) -> impl Iterator<Item = (Board, Solution)> {
        let cells = self.puzzle.cells();
        (0..factorial(cells)).filter_map(move |rank| {
            let solution = self.spell(self.tree.node(rank)?);
            Some((Board::unrank(rank, cells), solution))
        })
    }

    pub(super) fn spell(&self, mut node: Node) -> Solution {
        let steps = node.distance();
        let moves = self.puzzle.write_moves((0..steps).map(|_| {
            let first = node.first_move();
            node = self.tree.after(node, first);
            first
        }));
        Solution { steps, moves }
    }

    /// Returns whether all paths fitted. Only moves that come closer are followed, so every
    /// branch ends in a solution and the work is bounded by the answer.
    fn list_paths(
        &self,
        node: Node,
        path: &mut Vec<usize>,
        paths: &mut Vec<String>,
        limit: usize,
    ) -> bool {
        if paths.len() == limit {
            return false;
        }
        if node.distance() == 0 {
            paths.push(self.puzzle.write_moves(path.iter().copied()));
            return true;
        }
        let so_far = path.len();
        (node.first_move()..self.puzzle.moves().len()).all(|first| {
            let rest = self.tree.after(node, first);
            if rest.distance() >= node.distance() {
                return true;
            }
            path.truncate(so_far);
            path.push(first);
            self.list_paths(rest, path, paths, limit)
        })
    }
}
