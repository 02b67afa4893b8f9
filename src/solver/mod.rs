//! The solver: a BFS tree of boards, tables of positions, and the questions that they answer.
//! It reads no request, but its limits on a search are sized for the server.

mod answer;
mod budget;
mod build;
mod error;
mod footprint;
mod goal_table;
mod grade;
mod nearest;
mod scramble;
mod table;
mod target_tables;
mod tree;
mod unreachable;

use std::{fmt, sync::Arc};

pub use self::{
    answer::{Answer, Solution, Solutions},
    error::BuildError,
    grade::Verdict,
    scramble::{Anchor, Scramble},
};
pub(crate) use self::{
    budget::Budget,
    footprint::Footprint,
    scramble::{Draw, Given},
    unreachable::Cause,
};
use self::{
    goal_table::GoalTable,
    table::{DistanceTable, Hashed, Limits},
    target_tables::TargetTables,
    tree::Tree,
};
use crate::puzzle::{
    Board, MAX_SEARCHED, MAX_SOLUTION_BYTES, Move, Pattern, Puzzle, Question, QuestionError,
};

/// This holds one whole search on 64 cells, or two on 24. The server sets it aside for each worker
/// (`api/lane.rs`), and has no room for more.
const MAX_SEARCH_MEMORY: usize = 22_000_000;

/// A puzzle with the BFS tree of all its boards or, if those are too many or it slides, a table of
/// its positions. Its answers never change once it is built, so share it in an `Arc`, with no lock.
pub struct Solver {
    puzzle: Arc<Puzzle>,
    tree: Option<Tree>,
    /// One for each of the puzzle's sets of goals, where its positions are known.
    goal_tables: Vec<GoalTable>,
    target_tables: TargetTables,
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
        let mut solver = Self::with_main_tables(puzzle, &mut report)?;
        solver.build_target_tables();
        Ok(solver)
    }

    /// Writes out every solution of a small puzzle whose moves are one letter each, in at most
    /// 1 MiB. A walk waits for memory at each step and a copy only once, which pays in a program
    /// that solves many boards. [`routes`](crate::routes) does this itself.
    #[must_use]
    pub fn spelled_in_advance(self) -> Self {
        self.format_in_advance();
        self
    }

    pub(crate) fn format_in_advance(&self) {
        self.tree.iter().for_each(Tree::format_in_advance);
    }

    /// The puzzle that this solver answers for.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The shortest way from `start` to `target`; among the shortest, the first in move order.
    pub fn solve(&self, start: &Board, target: &Board) -> Result<Solution, QuestionError> {
        Ok(self.answer(&self.between(start, target))?.solution())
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
        Ok(self.answer(&self.between(start, target))?.solutions(limit))
    }

    /// Works out a question in boards or patterns.
    ///
    /// ```
    /// # let solver = msquare::Solver::new(msquare::Puzzle::magic_squares())?;
    /// let puzzle = solver.puzzle();
    /// let top_row = puzzle.parse_pattern("8765/????")?;
    /// let question = puzzle.question(None, Some(&top_row))?;
    /// assert_eq!(solver.answer(&question)?.solution().moves, "A");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn answer(&self, question: &Question) -> Result<Answer<'_>, QuestionError> {
        self.check(question)?;
        self.answer_within(question, &mut Budget::unlimited())
    }

    /// The same for a question whose boards this puzzle has read, with a limit on the work.
    #[inline(always)]
    pub(crate) fn answer_within(
        &self,
        question: &Question,
        budget: &mut Budget,
    ) -> Result<Answer<'_>, QuestionError> {
        match (&self.tree, question.as_boards()) {
            // This is the contest's question: one rank, and one node of the tree.
            (Some(tree), Some((start, target))) => match tree.rank_between(&start, &target) {
                Some(rank) => Ok(Answer::at(tree, rank)),
                None => Err(QuestionError::Unreachable),
            },
            _ => nearest::answer(self, question, budget),
        }
    }

    /// The cause in words, for a question that is [unreachable](QuestionError::Unreachable):
    /// another orientation, the cells of pieces that do not exist, or a twist or a swap.
    pub fn why_unreachable(&self, question: &Question) -> String {
        let cause = (self.check(question))
            .and_then(|()| Cause::of(self, question, &mut Budget::unlimited()));
        cause.map_or_else(|error| error.to_string(), |cause| cause.message)
    }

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
        Ok(self.apply_to_pattern(&(*start).into(), moves)?.numbered())
    }

    /// The pattern that `moves` make of `start`.
    pub fn apply_to_pattern(
        &self,
        start: &Pattern,
        moves: &[&Move],
    ) -> Result<Pattern, QuestionError> {
        self.puzzle.play(start, moves, |_| {})
    }

    /// `start`, and the board after each of `moves`.
    pub fn trace(&self, start: &Board, moves: &[&Move]) -> Result<Vec<Board>, QuestionError> {
        let mut boards = Vec::new();
        self.puzzle
            .play(&(*start).into(), moves, |now| boards.extend(now.as_board()))?;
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
        self.grade(&self.between(start, target), moves)
    }

    /// Like [`Solver::verify`], for a question in boards or patterns.
    pub fn grade(&self, question: &Question, moves: &[&Move]) -> Result<Verdict, QuestionError> {
        self.answer(question)?
            .grade(self, question, moves, &mut Budget::unlimited())
    }

    /// Draws `count` different boards, uniformly, from those exactly `steps` moves away from
    /// `anchor` or, without `steps`, from all that moves connect with it. For the same kind of
    /// draw, a seed gives the same boards in every release. A smaller `count` gives a prefix of a
    /// larger one.
    ///
    /// ```
    /// # let solver = msquare::Solver::new(msquare::Puzzle::magic_squares())?;
    /// let anchor = msquare::Anchor::Target(solver.puzzle().sorted());
    /// let drawn = solver.scramble(anchor, Some(10), 3, 42)?;
    /// assert!(drawn.iter().all(|scramble| scramble.solution.steps == 10));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scramble(
        &self,
        anchor: Anchor,
        steps: Option<usize>,
        count: usize,
        seed: u64,
    ) -> Result<Vec<Scramble>, QuestionError> {
        let given = match anchor {
            Anchor::Start(start) => Given::Start(start),
            Anchor::Target(target) => Given::Target(target.into()),
        };
        self.draw(Draw::new(given, steps, count, seed))
    }

    /// Like [`Solver::scramble`], but draws starts from the arrangements of a pattern.
    ///
    /// ```
    /// # let solver = msquare::Solver::new(msquare::Puzzle::magic_squares())?;
    /// let target = solver.puzzle().parse_pattern("RRRR/GGGG")?;
    /// let drawn = solver.scramble_pattern(&target, Some(4), 1, 42)?;
    /// let question = solver.puzzle().question(drawn[0].pattern.as_ref(), Some(&target))?;
    /// assert_eq!(solver.answer(&question)?.solution().steps, 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scramble_pattern(
        &self,
        target: &Pattern,
        steps: Option<usize>,
        count: usize,
        seed: u64,
    ) -> Result<Vec<Scramble>, QuestionError> {
        self.draw(Draw::new(Given::Target(*target), steps, count, seed))
    }

    /// Like [`Solver::scramble`], but draws [positions](Solver::position_counts) by their distance
    /// to the nearest goal.
    ///
    /// ```
    /// let solver = msquare::Solver::new(msquare::Puzzle::built_in("rings").unwrap())?;
    /// let level = solver.scramble_to_goal(Some(5), 1, 42)?.remove(0);
    /// let question = solver.puzzle().question(level.pattern.as_ref(), None)?;
    /// assert_eq!(solver.answer(&question)?.solution().steps, 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scramble_to_goal(
        &self,
        steps: Option<usize>,
        count: usize,
        seed: u64,
    ) -> Result<Vec<Scramble>, QuestionError> {
        self.draw(Draw::new(Given::Goals, steps, count, seed))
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
        self.tree.iter().flat_map(|tree| {
            let ranks = (0..tree.len()).map(|k| tree.kth(None, k));
            ranks.map(|rank| (tree.board(rank), tree.solution(rank)))
        })
    }

    /// The boards or positions that [`Self::board_count`] counts, in lexicographic order.
    pub(crate) fn boards(&self) -> Box<dyn Iterator<Item = Pattern> + '_> {
        match &self.puzzle.chain {
            Some(chain) => Box::new(chain.boards().map(Pattern::from)),
            None => self.goal_tables[0].positions.patterns(),
        }
    }

    /// The number of boards at each distance from the sorted board, from 0 up. With no tree, this
    /// and the next two are about positions, and their distance to the nearest goal.
    pub fn depth_counts(&self) -> Vec<usize> {
        self.main_counts().to_vec()
    }

    /// The number of boards that moves can make of the sorted board.
    pub fn board_count(&self) -> usize {
        self.main_counts().iter().sum()
    }

    /// The greatest of those distances. With a tree no question needs more steps, and with none
    /// a question that names a target may.
    pub fn diameter(&self) -> usize {
        self.main_counts().len() - 1
    }

    /// The number of positions at each distance from the nearest goal, from 0 up. A position is
    /// what moves can make of the colours or, if the goals are in numbers, of the sorted board. On
    /// a sliding puzzle it is any board that reaches a goal.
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
        Some(self.position_table()?.depth_counts())
    }

    /// An upper bound on the length of any solution that the tree or the table gives.
    pub(crate) fn longest_solution_bytes(&self) -> usize {
        self.diameter() * self.bytes_per_move()
    }

    /// An upper bound on the memory that the searches for one question or draw take. A search has
    /// no more arrangements than the tree has boards, and one may be kept while the next runs.
    pub(crate) fn search_bytes(&self) -> usize {
        let two_whole = |tree: &Tree| 2 * tree.len() * Hashed::bytes_each(&self.puzzle);
        MAX_SEARCH_MEMORY.min(self.tree.as_ref().map_or(usize::MAX, two_whole))
    }

    fn bytes_per_move(&self) -> usize {
        let names = self.puzzle.moves().iter().map(|step| step.name().len());
        names.max().unwrap_or(0) + 1
    }

    fn search_limits(&self) -> Limits {
        // A command may search with no table built, and then goes as deep as any table can.
        let diameter = self.has_main_tables().then(|| self.diameter());
        Limits {
            expected: 100,
            arrangements: MAX_SEARCHED,
            depth: (MAX_SOLUTION_BYTES / self.bytes_per_move())
                .max(diameter.unwrap_or(u16::MAX.into())),
        }
    }

    /// Every question is valid, but a program may have taken it or a board from another puzzle.
    fn check(&self, question: &Question) -> Result<(), QuestionError> {
        let mut boards = [question.start].into_iter().chain(question.target);
        boards.try_for_each(|board| self.puzzle.check_board(&board))?;
        match question.suits(&self.puzzle) {
            true => Ok(()),
            false => Err(QuestionError::ForeignQuestion),
        }
    }

    fn between(&self, start: &Board, target: &Board) -> Question<'_> {
        Question::new(&self.puzzle, (*start).into(), Some((*target).into()))
    }

    fn draw(&self, draw: Draw) -> Result<Vec<Scramble>, QuestionError> {
        Ok(draw.scrambles(self, &mut Budget::unlimited())?.collect())
    }

    /// The table whose goals are just these targets.
    fn goal_table(&self, targets: &[Pattern]) -> Option<&GoalTable> {
        self.goal_tables.iter().find(|table| table.is_for(targets))
    }

    fn position_table(&self) -> Option<&dyn DistanceTable> {
        Some(
            &*self
                .goal_table(&self.puzzle.goal_set(true).patterns)?
                .positions,
        )
    }

    fn main_counts(&self) -> &[usize] {
        match (&self.tree, self.goal_tables.first()) {
            (Some(tree), _) => tree.depth_counts(),
            (None, table) => table.map_or(&[], |table| table.positions.depth_counts()),
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut solver = f.debug_struct("Solver");
        solver.field("puzzle", &self.puzzle).finish_non_exhaustive()
    }
}
