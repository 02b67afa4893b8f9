//! Shortest solutions: the first one, or all of them.

use std::iter;

use serde::Serialize;

use super::{
    answer::{Answer, Node},
    error::QuestionError,
    shape::Place,
    solved::Solver,
};
use crate::puzzle::{Board, Question};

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

    /// Every board that the sorted board reaches, in lexicographic order, with its solution.
    ///
    /// ```
    /// # let solver = msquare::Solver::new(msquare::Puzzle::magic_squares())?;
    /// assert_eq!(solver.table().filter(|(_, solution)| solution.steps == 22).count(), 5);
    /// # Ok::<(), msquare::BuildError>(())
    /// ```
    pub fn table(&self) -> impl Iterator<Item = (Board, Solution)> {
        (0..self.board_count()).map(|k| {
            let (board, place) = self.tree.kth(&self.puzzle, None, k);
            (board, self.solution_at(place))
        })
    }

    /// The way from the sorted board to the one at `place`.
    // A function of its own lets the compiler keep the tables' addresses in registers.
    #[inline(never)]
    pub(super) fn solution_at(&self, place: Place) -> Solution {
        let path = self.tree.path(place);
        let steps = path.len();
        let moves = match self.spelled.get() {
            Some(rows) => rows[place.rank as usize * self.diameter()..][..steps].into(),
            None => self.puzzle.move_set.write(path),
        };
        Solution { steps, moves }
    }

    /// Writes out every solution of a small puzzle whose moves are one letter each. A walk waits
    /// for memory at each step and a copy only once, which pays over many questions.
    pub(crate) fn spell_in_advance(&self) {
        let (boards, width) = (self.board_count(), self.diameter());
        if self.puzzle.move_set.joined && boards.saturating_mul(width) <= MOST_SPELLED {
            self.spelled.get_or_init(|| {
                let mut rows = String::with_capacity(boards * width);
                for rank in 0..boards {
                    let Solution { steps, moves } = self.solution_at(self.tree.place(rank));
                    rows += &moves;
                    rows.extend(iter::repeat_n(' ', width - steps));
                }
                rows
            });
        }
    }

    fn between(&self, start: &Board, target: &Board) -> Result<Answer<'_>, QuestionError> {
        self.answer(&Question::between(&(*start).into(), &(*target).into()))
    }
}

impl Answer<'_> {
    /// The shortest move string; among the shortest, the first in move order.
    #[inline(always)]
    pub fn solution(&self) -> Solution {
        let mut first = self.nearest[0];
        for &other in &self.nearest[1..] {
            if self.path(other).lt(self.path(first)) {
                first = other;
            }
        }
        self.spell(first)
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

    #[inline(always)]
    pub(crate) fn steps(&self) -> usize {
        self.distance(self.nearest[0])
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

    #[inline(always)]
    pub(super) fn spell(&self, node: Node) -> Solution {
        match node {
            // The same path, without asking at each step which kind of node it is at.
            Node::Board(place) => self.solver.solution_at(place),
            Node::Arrangement { .. } => Solution {
                steps: self.distance(node),
                moves: self.solver.puzzle.move_set.write(self.path(node)),
            },
        }
    }

    /// The indices of the moves that lead from `node` to its goal.
    #[inline]
    pub(super) fn path(&self, mut node: Node) -> impl ExactSizeIterator<Item = usize> {
        (0..self.distance(node)).map(move |_| {
            let first = self.first_move(node);
            node = self
                .after(node, first)
                .expect("the first move comes closer");
            first
        })
    }
}

#[test]
fn spelling_in_advance_changes_no_solution() {
    let file = |a: &str| {
        let moves =
            format!(r#"{{"name":"{a}","cycles":"(1 2 3)"}},{{"name":"B","cycles":"(2 3 4)"}}"#);
        crate::Puzzle::from_json(&format!(r#"{{"name":"even boards","moves":[{moves}]}}"#)).unwrap()
    };
    let magic_squares = crate::Puzzle::magic_squares();
    for (puzzle, is_spelled) in [
        (magic_squares, true),
        (file("A"), true),
        (file("A'"), false),
    ] {
        let solver = Solver::new(puzzle).unwrap();
        let walked: Vec<_> = solver.table().collect();
        solver.spell_in_advance();
        assert_eq!(solver.spelled.get().is_some(), is_spelled);
        assert!(solver.table().eq(walked));
    }
}
