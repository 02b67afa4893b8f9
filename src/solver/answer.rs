//! A question reduced to its nearest goals, which is all that solving, listing and grading need.

use std::{fmt, ptr};

use smallvec::SmallVec;

use super::{
    budget::Budget,
    error::QuestionError,
    matching::Nearest,
    orbit::{Hashed, MAX_ARRANGEMENTS, Orbit},
    solved::Solver,
    table::{Entry, Table},
    tree::Place,
};
use crate::puzzle::{Pattern, Question, Target};

/// What a goal costs that needs no more than one try.
const STEPS_PER_GOAL: usize = 16;

/// What a [`Solver`] knows about one question. Ask it for the [`solution`](Self::solution), or for
/// all [`solutions`](Self::solutions).
pub struct Answer<'a> {
    pub(super) solver: &'a Solver,
    /// All at the same distance. An answer that [`Solver::answer`] gives has at least one.
    pub(super) nearest: Nodes,
    pub(super) searches: Vec<Hashed>,
    /// The start that is nearest, if the question left its letters open.
    pub(super) lettered: Option<Box<Pattern>>,
}

/// What is left to do to reach one particular goal.
#[derive(Clone, Copy)]
pub(super) enum Node {
    /// To make this board of the sorted one.
    Board(Place),
    /// To bring the arrangement with this id back to a root of its orbit.
    Arrangement(Source, u32),
}

/// Which orbit an arrangement is in.
#[derive(Clone, Copy)]
pub(super) enum Source {
    Positions,
    BeyondPositions,
    /// One of the answer's own searches.
    Search(u32),
}

pub(super) type Nodes = SmallVec<[Node; 1]>;

impl Solver {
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
        self.answer_within(question, &mut Budget::unlimited())
    }

    #[inline(always)]
    pub(crate) fn answer_within(
        &self,
        question: &Question,
        budget: &mut Budget,
    ) -> Result<Answer<'_>, QuestionError> {
        let mut answer = Answer::over(self, Vec::new());
        self.check_size(question.start.tiles())?;
        match (question.start.as_board(), question.target_board()) {
            (Some(start), Some(target)) if self.puzzle.has_tree() => {
                self.check_size(target.tiles())?;
                let rank = self.puzzle.group.rank_from(&start, &target);
                let place = self.tree().place(rank.ok_or(QuestionError::Unreachable)?);
                answer.nearest.push(Node::Board(place));
            }
            _ => self.answer_patterns(question, &mut answer, budget)?,
        }
        match answer.nearest.is_empty() {
            true => Err(QuestionError::Unreachable),
            false => Ok(answer),
        }
    }

    /// For a question with letters, with `?`, or with several targets.
    fn answer_patterns(
        &self,
        question: &Question,
        answer: &mut Answer,
        budget: &mut Budget,
    ) -> Result<(), QuestionError> {
        let start = match &question.target {
            Target::Given(target) => self.check_size(target.tiles()).map(|()| question.start)?,
            Target::Goals(goals) => goals.relettered(&question.start),
        };
        if !self.puzzle.has_tree() && start.has_numbers() {
            return Err(QuestionError::NoTree);
        }
        let all = question.targets(&self.puzzle.holds);
        let mut targets = &all[..];
        if let Some(table) = self.table_for(question) {
            answer.look_up(table, &start, budget)?;
            // What is left are the goals in other holds.
            targets = &targets[self.puzzle.own_goals().patterns(false).len()..];
        }
        if question.takes_targets_letters {
            return targets
                .iter()
                .try_for_each(|target| answer.consider_letterings(&start, target, budget));
        }
        answer.consider_all(&start, targets, budget)
    }

    /// The table of positions, if the question is about its goals.
    fn table_for(&self, question: &Question) -> Option<&Table> {
        let (table, own) = (self.position_table()?, self.puzzle.own_goals());
        let is_own = match question.target {
            Target::Goals(goals) => ptr::eq(goals, own) || goals == own,
            Target::Given(target) => own.patterns(false) == [target] && !self.puzzle.any_colors,
        };
        is_own.then_some(table)
    }
}

impl<'a> Answer<'a> {
    /// With no goal yet, but able to walk from any node of the tree or of `searches`.
    pub(super) fn over(solver: &'a Solver, searches: Vec<Hashed>) -> Self {
        Self {
            solver,
            nearest: Nodes::new(),
            searches,
            lettered: None,
        }
    }

    fn look_up(
        &mut self,
        table: &Table,
        start: &Pattern,
        budget: &mut Budget,
    ) -> Result<(), QuestionError> {
        self.nearest
            .push(match table.look_up(&self.solver.puzzle, start) {
                Entry::Position(id) => Node::Arrangement(Source::Positions, id as u32),
                Entry::Beyond(id) => Node::Arrangement(Source::BeyondPositions, id as u32),
                Entry::Unknown(goals) => return self.consider_all(start, goals, budget),
            });
        Ok(())
    }

    fn consider_all(
        &mut self,
        start: &Pattern,
        targets: &[Pattern],
        budget: &mut Budget,
    ) -> Result<(), QuestionError> {
        // This rules out most of a puzzle's goals at once, as each holds a cube another way.
        let fixed = &self.solver.puzzle.group.fixed;
        let mut likely = targets
            .iter()
            .filter(|target| start.matches_in(fixed, target));
        likely.try_for_each(|target| self.consider(start, target, budget))
    }

    /// Takes in the nearest ways from `start` to one more target.
    fn consider(
        &mut self,
        start: &Pattern,
        target: &Pattern,
        budget: &mut Budget,
    ) -> Result<(), QuestionError> {
        if let (Some(start), Some(target)) = (start.as_board(), target.as_board()) {
            let rank = self.solver.puzzle.group.rank_from(&start, &target);
            self.include_boards(rank.as_slice());
            return Ok(());
        }
        if start.spare_for(target).is_err() {
            return Ok(());
        }
        budget.spend(STEPS_PER_GOAL)?;
        let room = MAX_ARRANGEMENTS.saturating_sub(self.searches.iter().map(Hashed::len).sum());
        match self.solver.nearest(start, target, room, budget)? {
            Nearest::Boards(ranks) => self.include_boards(&ranks),
            Nearest::Arrangements(orbit, ids) => {
                if ids
                    .first()
                    .is_some_and(|&id| self.admits(orbit.distance(id)))
                {
                    let search = Source::Search(self.searches.len() as u32);
                    let node = |id| Node::Arrangement(search, id as u32);
                    self.nearest.extend(ids.into_iter().map(node));
                    self.searches.push(*orbit);
                }
            }
        }
        Ok(())
    }

    fn consider_letterings(
        &mut self,
        start: &Pattern,
        target: &Pattern,
        budget: &mut Budget,
    ) -> Result<(), QuestionError> {
        for start in start.renamings_like(target, &self.solver.puzzle.group.fixed) {
            let least = self.least();
            self.consider(&start, target, budget)?;
            if self.least() < least {
                self.lettered = Some(start.into());
            }
        }
        Ok(())
    }

    fn include_boards(&mut self, ranks: &[usize]) {
        let tree = self.solver.tree();
        for &rank in ranks {
            if self.admits(tree.distance(rank)) {
                self.nearest.push(Node::Board(tree.place(rank)));
            }
        }
    }

    /// Whether a goal at `distance` is among the nearest. Those that are further are dropped.
    fn admits(&mut self, distance: usize) -> bool {
        if distance < self.least() {
            self.nearest.clear();
            self.searches.clear();
        }
        distance <= self.least()
    }

    fn least(&self) -> usize {
        self.nearest
            .first()
            .map_or(usize::MAX, |&node| self.distance(node))
    }

    pub(crate) fn steps(&self) -> usize {
        self.distance(self.nearest[0])
    }

    pub(super) fn orbit(&self, source: Source) -> &dyn Orbit {
        let table = self.solver.position_table();
        let orbit = match source {
            Source::Search(index) => return &self.searches[index as usize],
            Source::Positions => table.map(|table| &*table.orbit),
            Source::BeyondPositions => table.and_then(|table| table.beyond.as_deref()),
        };
        orbit.expect("a node came from it")
    }

    pub(super) fn distance(&self, node: Node) -> usize {
        match node {
            Node::Board(place) => self.solver.tree().distance(place.rank()),
            Node::Arrangement(source, id) => self.orbit(source).distance(id as usize),
        }
    }

    /// What is left once the move at index `step` has been made. It is known if it is closer.
    fn after(&self, node: Node, step: usize) -> Option<Node> {
        Some(match node {
            Node::Board(place) => Node::Board(self.solver.tree().after(place, step)),
            Node::Arrangement(source, id) => {
                let orbit = self.orbit(source);
                let result = self.solver.puzzle.moves()[step].result();
                let id = orbit.find(&orbit.get(id as usize).then(&result))? as u32;
                Node::Arrangement(source, id)
            }
        })
    }

    /// Those of `nodes` that a move brings closer, as they are after it.
    pub(super) fn closer(&self, nodes: &[Node], step: usize) -> Nodes {
        let advance = |&node: &Node| {
            self.after(node, step)
                .filter(|&rest| self.distance(rest) < self.distance(node))
        };
        nodes.iter().filter_map(advance).collect()
    }

    /// The indices of the moves that lead from `nodes` to a goal: at each step, the first in order
    /// that comes closer.
    pub(super) fn path(&self, mut nodes: Nodes) -> impl ExactSizeIterator<Item = usize> {
        (0..self.distance(nodes[0])).map(move |_| {
            let mut tries = (0..).map(|step| (step, self.closer(&nodes, step)));
            let first;
            (first, nodes) = tries
                .find(|(_, rest)| !rest.is_empty())
                .expect("the range is endless");
            first
        })
    }
}

impl fmt::Debug for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Answer")
            .field("steps", &self.steps())
            .finish_non_exhaustive()
    }
}
