//! A question reduced to its nearest goals, which is all that solving, listing and grading need.

use std::fmt;

use smallvec::SmallVec;

use super::{
    arrangements::{Arrangements, MAX_ARRANGEMENTS},
    budget::Budget,
    entry::Entry,
    error::QuestionError,
    matching::{self, Nearest},
    shape::Place,
    solved::Solver,
};
use crate::puzzle::Question;

/// What a [`Solver`] knows about one question. Ask it for the [`solution`](Self::solution), or for
/// all [`solutions`](Self::solutions).
pub struct Answer<'a> {
    pub(super) solver: &'a Solver,
    /// All at the same distance. An answer that [`Solver::answer`] gives has at least one.
    pub(super) nearest: Nodes,
    pub(super) searches: Vec<Arrangements>,
}

/// What is left to do to reach one particular goal.
#[derive(Clone, Copy)]
pub(super) enum Node {
    /// To make this board of the sorted one.
    Board(Place),
    /// To bring this arrangement back to the pattern that its search began with.
    Arrangement { search: u8, index: u32 },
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
        for target in question.targets {
            self.check_size(target.tiles())?;
            if let (Some(start), Some(target)) = (question.start.as_board(), target.as_board()) {
                if let Some(rank) = self.puzzle.group.rank_from(&start, &target) {
                    answer.nearest.push(Node::Board(self.tree.place(rank)));
                }
            } else {
                let room = MAX_ARRANGEMENTS
                    .saturating_sub(answer.searches.iter().map(Arrangements::len).sum());
                answer.include(matching::nearest(
                    self,
                    question.start,
                    target,
                    room,
                    budget,
                )?);
            }
        }
        if answer.nearest.is_empty() {
            return Err(QuestionError::Unreachable);
        }
        Ok(answer)
    }
}

impl<'a> Answer<'a> {
    /// With no goal yet, but able to walk from any node of the tree or of `searches`.
    #[inline(always)]
    pub(super) fn over(solver: &'a Solver, searches: Vec<Arrangements>) -> Self {
        Self {
            solver,
            nearest: Nodes::new(),
            searches,
        }
    }

    /// Takes in the matches of one more goal, unless it is further away than an earlier one.
    fn include(&mut self, found: Nearest) {
        let tree = &self.solver.tree;
        let distance = match &found {
            Nearest::Boards(ranks) => ranks
                .first()
                .map(|&rank| tree.packing.distance(tree.entries[rank])),
            Nearest::Arrangements(search, indices) => {
                indices.first().map(|&index| search.distance(index))
            }
        };
        let so_far = self
            .nearest
            .first()
            .map_or(usize::MAX, |&node| self.distance(node));
        let Some(distance) = distance.filter(|&distance| distance <= so_far) else {
            return;
        };
        if distance < so_far {
            self.nearest.clear();
            self.searches.clear();
        }
        match found {
            Nearest::Boards(ranks) => self
                .nearest
                .extend(ranks.iter().map(|&rank| Node::Board(tree.place(rank)))),
            Nearest::Arrangements(arrangements, indices) => {
                let search = self.searches.len() as u8;
                self.nearest
                    .extend(indices.iter().map(|&index| Node::Arrangement {
                        search,
                        index: index as u32,
                    }));
                self.searches.push(*arrangements);
            }
        }
    }

    #[inline(always)]
    fn entry(&self, node: Node) -> Entry {
        match node {
            Node::Board(place) => self.solver.tree.entry(place),
            Node::Arrangement { search, index } => {
                self.searches[usize::from(search)].get(index as usize).1
            }
        }
    }

    pub(super) fn distance(&self, node: Node) -> usize {
        self.solver.tree.packing.distance(self.entry(node))
    }

    /// The first move in order that comes closer.
    #[inline(always)]
    pub(super) fn first_move(&self, node: Node) -> usize {
        self.solver.tree.packing.first_move(self.entry(node))
    }

    /// What is left once the move at index `step` has been made. It is known if it is closer.
    #[inline(always)]
    pub(super) fn after(&self, node: Node, step: usize) -> Option<Node> {
        Some(match node {
            Node::Board(place) => Node::Board(self.solver.tree.renamings.of_place(place, step)),
            Node::Arrangement { search, index } => {
                let result = self.solver.puzzle.moves()[step].result();
                let index =
                    self.searches[usize::from(search)].after(index as usize, &result)? as u32;
                Node::Arrangement { search, index }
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
}

impl fmt::Debug for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Answer")
            .field("steps", &self.steps())
            .finish_non_exhaustive()
    }
}
