//! Playing given moves, and grading them.

use super::{
    answer::Answer, budget::Budget, error::QuestionError, shortest::Solution, solved::Solver,
};
use crate::puzzle::{Board, Kind, Move, Pattern, Question, product};

/// How good a move string is, and what to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether the moves end at the target.
    pub solved: bool,
    /// Whether they are one of the shortest solutions.
    pub optimal: bool,
    /// The listed moves that they stand for: a rotation is none, and an alias may be several.
    pub move_count: usize,
    /// The 0-based index of the first move that did not bring the target one step closer. A
    /// rotation is never a mistake.
    pub first_mistake: Option<usize>,
    /// Where the moves end. A start that is a pattern is [numbered](Pattern::numbered) first.
    pub board: Board,
    /// What the moves make of a start that is a pattern.
    pub pattern: Option<Pattern>,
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
        self.check_size(start.tiles())?;
        let mut boards = vec![*start];
        for (index, step) in moves.iter().enumerate() {
            self.check_size(step.result().tiles())?;
            boards.push(boards[index].then(&step.result()));
        }
        Ok(boards)
    }

    /// The pattern that `moves` make of `start`.
    pub fn apply_to_pattern(
        &self,
        start: &Pattern,
        moves: &[&Move],
    ) -> Result<Pattern, QuestionError> {
        self.check_size(start.tiles())?;
        Ok(start.then(&self.apply(&self.puzzle.sorted(), moves)?))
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
        self.grade(&Question::between((*start).into(), (*target).into()), moves)
    }

    /// Like [`Solver::verify`], for a question in boards or patterns.
    pub fn grade(&self, question: &Question, moves: &[&Move]) -> Result<Verdict, QuestionError> {
        self.grade_within(question, moves, &mut Budget::unlimited())
    }

    pub(crate) fn grade_within(
        &self,
        question: &Question,
        moves: &[&Move],
        budget: &mut Budget,
    ) -> Result<Verdict, QuestionError> {
        let best = self.answer_within(question, budget)?;
        let puzzle = &self.puzzle;
        for (index, step) in moves.iter().enumerate() {
            self.check_size(step.result().tiles())?;
            if self.listed(step).is_none() && !puzzle.move_set.all.contains(step) {
                return Err(QuestionError::ForeignMove { index });
            }
        }
        let played = product(puzzle.cells(), moves.iter().copied());
        let start = question.start.then(&played);
        let rest = match self.answer_within(&Question { start, ..*question }, budget) {
            Err(QuestionError::Unreachable) => Err(QuestionError::EndsInAnotherHold),
            rest => rest,
        }?;
        let (solved, move_count) = (rest.steps() == 0, moves.iter().map(|step| step.cost).sum());
        let optimal = solved && move_count <= best.steps();
        let next = rest.path(rest.nearest.clone()).next();
        Ok(Verdict {
            solved,
            optimal,
            move_count,
            board: question.start.numbered().then(&played),
            pattern: rest.lettered.as_deref().unwrap_or(&start).unless_board(),
            next_move: next.map(|index| puzzle.moves()[index].name().to_owned()),
            remaining: rest.solution(),
            best: best.solution(),
            first_mistake: match optimal {
                true => None,
                false => self.first_mistake(*question, best, moves, budget)?,
            },
        })
    }

    /// The index of the listed move that `step` is.
    fn listed(&self, step: &Move) -> Option<usize> {
        let is_same = |own: &Move| step.kind == Kind::Listed && own.result() == step.result();
        self.puzzle.moves().iter().position(is_same)
    }

    fn first_mistake<'s>(
        &'s self,
        mut question: Question,
        mut answer: Answer<'s>,
        moves: &[&Move],
        budget: &mut Budget,
    ) -> Result<Option<usize>, QuestionError> {
        for (index, step) in moves.iter().enumerate() {
            question.start = question.start.then(&step.result());
            if let Some(listed) = self.listed(step) {
                answer.nearest = answer.closer(&answer.nearest, listed);
                if answer.nearest.is_empty() {
                    return Ok(Some(index));
                }
                continue;
            }
            // A rotation leaves the tree. A later one may turn the puzzle back, so any hold will
            // do.
            let before = answer.steps();
            let onward = match self.answer_within(&question, budget) {
                Err(QuestionError::Unreachable) => {
                    self.answer_within(&question.in_any_hold(), budget)
                }
                onward => onward,
            };
            answer = match onward {
                Err(QuestionError::Unreachable) => {
                    return Ok((index..moves.len()).find(|&later| moves[later].cost > 0));
                }
                onward => onward?,
            };
            if step.cost > 0 && answer.steps() + step.cost > before {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }
}
