//! Shortest solutions: the first one, or all of them.

use std::iter;

use serde::Serialize;

use super::{
    answer::{Answer, Node, Source},
    error::QuestionError,
    solved::Solver,
    tree::Place,
};
use crate::puzzle::{Board, Pattern, Question};

/// In bytes. So many take some tens of milliseconds to write.
const MOST_SPELLED: usize = 1 << 20;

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
        Ok(self.between(start, target)?.solution())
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
        Ok(self.between(start, target)?.solutions(limit))
    }

    /// Every board that the sorted board reaches, in lexicographic order, with its solution. A
    /// puzzle with no tree has none.
    ///
    /// ```
    /// # let solver = msquare::Solver::new(msquare::Puzzle::magic_squares())?;
    /// assert_eq!(solver.table().filter(|(_, solution)| solution.steps == 22).count(), 5);
    /// # Ok::<(), msquare::BuildError>(())
    /// ```
    pub fn table(&self) -> impl Iterator<Item = (Board, Solution)> {
        let boards = if self.puzzle.has_tree() {
            self.board_count()
        } else {
            0
        };
        (0..boards).map(|k| {
            let (board, place) = self.tree().kth(&self.puzzle, None, k);
            (board, self.solution_at(place))
        })
    }

    /// Every position that the table holds, in lexicographic order, with its way to a goal.
    pub(crate) fn positions_in_order(&self) -> impl Iterator<Item = (Pattern, Solution)> {
        let answer = Answer::over(self, Vec::new());
        let orbit = self.position_table().map(|table| &table.orbit);
        orbit
            .into_iter()
            .flat_map(|orbit| orbit.in_order())
            .map(move |id| {
                let node = Node::Arrangement(Source::Positions, id as u32);
                (
                    answer.orbit(Source::Positions).get(id),
                    self.spell(answer.path([node].into())),
                )
            })
    }

    /// The way from the sorted board to the one at `place`.
    pub(super) fn solution_at(&self, place: Place) -> Solution {
        let path = self.tree().path(place);
        let Some(rows) = &self.spelled else {
            return self.spell(path);
        };
        let steps = path.len();
        let moves = rows[place.rank() * self.diameter()..][..steps].into();
        Solution { steps, moves }
    }

    /// Writes out every solution of a small puzzle whose moves are one letter each, in at most
    /// 1 MiB. A walk waits for memory at each step and a copy only once, which pays in a server.
    #[must_use]
    pub fn spelled_in_advance(mut self) -> Self {
        let (boards, width) = (self.board_count(), self.diameter());
        if self.puzzle.has_tree()
            && self.puzzle.move_set.joined
            && boards.saturating_mul(width) <= MOST_SPELLED
        {
            let mut rows = String::with_capacity(boards * width);
            for rank in 0..boards {
                let Solution { steps, moves } = self.solution_at(self.tree().place(rank));
                rows += &moves;
                rows.extend(iter::repeat_n(' ', width - steps));
            }
            self.spelled = Some(rows);
        }
        self
    }

    pub(super) fn spell(&self, path: impl ExactSizeIterator<Item = usize>) -> Solution {
        Solution {
            steps: path.len(),
            moves: self.puzzle.move_set.write(path),
        }
    }

    fn between(&self, start: &Board, target: &Board) -> Result<Answer<'_>, QuestionError> {
        self.answer(&Question::between((*start).into(), (*target).into()))
    }
}

impl Answer<'_> {
    /// The shortest move string; among the shortest, the first in move order.
    pub fn solution(&self) -> Solution {
        match self.nearest[..] {
            [Node::Board(place)] => self.solver.solution_at(place),
            _ => self.solver.spell(self.path(self.nearest.clone())),
        }
    }

    /// The first `limit` of the shortest move strings.
    pub fn solutions(&self, limit: usize) -> Solutions {
        let mut all = self.all_solutions();
        Solutions {
            steps: self.steps(),
            solutions: all.by_ref().take(limit).collect(),
            complete: all.next().is_none(),
        }
    }

    /// Only moves that come closer are followed, so every branch ends in a solution and the work
    /// is bounded by the answer.
    pub(crate) fn all_solutions(&self) -> impl Iterator<Item = String> {
        let (puzzle, steps) = (&self.solver.puzzle, self.steps());
        // For each move of the path so far: where it is made, and the moves still to try there.
        let mut branches = vec![(self.nearest.clone(), 0..puzzle.moves().len())];
        iter::from_fn(move || {
            while branches.len() <= steps {
                let (nodes, untried) = branches.last_mut()?;
                match untried
                    .map(|step| self.closer(nodes, step))
                    .find(|rest| !rest.is_empty())
                {
                    Some(rest) => branches.push((rest, 0..puzzle.moves().len())),
                    None => _ = branches.pop(),
                }
            }
            branches.pop();
            Some(
                puzzle
                    .move_set
                    .write(branches.iter().map(|(_, untried)| untried.start - 1)),
            )
        })
    }
}
