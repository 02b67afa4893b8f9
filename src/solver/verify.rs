//! Playing given moves, and grading them.

use super::{QuestionError, Solution, Solver};
use crate::puzzle::{Board, Move};

/// How good a move string is, and what to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether the moves end at the target.
    pub solved: bool,
    /// Whether they are one of the shortest solutions.
    pub optimal: bool,
    /// The 0-based index of the first move that did not bring the target one step closer.
    pub first_mistake: Option<usize>,
    /// Where the moves end.
    pub board: Board,
    /// The name of the first move of `remaining`.
    pub next_move: Option<String>,
    /// The solution from `board` to the target.
    pub remaining: Solution,
    /// The solution from the start to the target.
    pub best: Solution,
}

impl Solver {
    /// The board that `moves` make of `start`.
    ///
    /// ```
    /// # let solver = msquare::Solver::new(msquare::Puzzle::magic_squares())?;
    /// let puzzle = solver.puzzle();
    /// let board = solver.apply(&puzzle.sorted(), &puzzle.parse_moves("BCABCCB")?)?;
    /// assert_eq!(board.tiles(), [2, 6, 8, 4, 5, 7, 3, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply(&self, start: &Board, moves: &[&Move]) -> Result<Board, QuestionError> {
        Ok(self.trace(start, moves)?[moves.len()])
    }

    /// `start`, and the board after each of `moves`.
    pub fn trace(&self, start: &Board, moves: &[&Move]) -> Result<Vec<Board>, QuestionError> {
        self.check_size(start)?;
        let mut boards = vec![*start];
        for (index, step) in moves.iter().enumerate() {
            self.check_size(&step.result())?;
            boards.push(boards[index].then(&step.result()));
        }
        Ok(boards)
    }

    /// Grades `moves` as a way from `start` to `target`.
    ///
    /// ```
    /// # let solver = msquare::Solver::new(msquare::Puzzle::magic_squares())?;
    /// let puzzle = solver.puzzle();
    /// let (target, moves) = (puzzle.parse_board("26845731")?, puzzle.parse_moves("BCC")?);
    /// let verdict = solver.verify(&puzzle.sorted(), &target, &moves)?;
    /// assert_eq!((verdict.solved, verdict.first_mistake), (false, Some(2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verify(
        &self,
        start: &Board,
        target: &Board,
        moves: &[&Move],
    ) -> Result<Verdict, QuestionError> {
        let boards = self.trace(start, moves)?;
        let is_own = |step: &&Move| {
            self.puzzle
                .moves()
                .iter()
                .any(|m| m.result() == step.result())
        };
        if let Some(index) = moves.iter().position(|step| !is_own(step)) {
            return Err(QuestionError::ForeignMove { index });
        }
        let nodes = boards.iter().map(|board| self.locate(board, target));
        let nodes = nodes.collect::<Result<Vec<_>, _>>()?;
        let first_mistake =
            (nodes.windows(2)).position(|pair| pair[1].distance() >= pair[0].distance());
        let (board, end) = (boards[moves.len()], nodes[moves.len()]);
        let solved = board == *target;
        Ok(Verdict {
            solved,
            optimal: solved && first_mistake.is_none(),
            first_mistake,
            board,
            next_move: (!solved).then(|| self.puzzle.moves()[end.first_move()].name().to_owned()),
            remaining: self.spell(end),
            best: self.spell(nodes[0]),
        })
    }
}
