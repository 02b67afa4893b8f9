//! A question reduced to its nearest goals, which is all that solving, listing and grading need.

use std::fmt;

use smallvec::{SmallVec, smallvec};

use super::{
    arrangements::{Arrangements, MAX_ARRANGEMENTS},
    budget::Budget,
    entry::Entry,
    error::QuestionError,
    matching::{self, Nearest},
    shape::Place,
    solved::Solver,
};
use crate::puzzle::{Pattern, Question};

/// What a [`Solver`] knows about one question. Ask it for the [`solution`](Self::solution), for
/// all [`solutions`](Self::solutions), or to [`verify`](Self::verify) some moves.
pub struct Answer<'a> {
    pub(super) solver: &'a Solver,
    pub(super) question: Question<'a>,
    /// All at the same distance, and never empty.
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
    /// let top_row = puzzle.question(None, Some(puzzle.parse_pattern("8765/????")?))?;
    /// assert_eq!(solver.answer(top_row)?.solution().moves, "A");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn answer<'a>(&'a self, question: Question<'a>) -> Result<Answer<'a>, QuestionError> {
        self.answer_within(question, &mut Budget::unlimited())
    }

    #[inline(always)]
    pub(crate) fn answer_within<'a>(
        &'a self,
        question: Question<'a>,
        budget: &mut Budget,
    ) -> Result<Answer<'a>, QuestionError> {
        let (nearest, searches) = (Nodes::new(), Vec::new());
        let mut answer = Answer {
            solver: self,
            question,
            nearest,
            searches,
        };
        self.check_size(question.start.tiles())?;
        for target in question.targets() {
            self.check_size(target.tiles())?;
            if let (Some(start), Some(target)) = (question.start.as_board(), target.as_board()) {
                // Moves act on cells, not on tiles. So renaming the tiles until the start is sorted
                // turns any question into one about the single tree.
                let rank = self.puzzle.group.rank(&start.inverse(), &target);
                if let Some(rank) = rank {
                    answer.nearest.push(Node::Board(self.tree.place(rank)));
                }
            } else {
                let room = MAX_ARRANGEMENTS
                    .saturating_sub(answer.searches.iter().map(Arrangements::len).sum());
                answer.include(matching::nearest(
                    self,
                    &question.start,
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
    /// The answer to `question`, for a caller that has already found its one nearest goal.
    pub(super) fn at(solver: &'a Solver, question: Question<'a>, place: Place) -> Self {
        let (nearest, searches) = (smallvec![Node::Board(place)], Vec::new());
        Self {
            solver,
            question,
            nearest,
            searches,
        }
    }

    /// The answer from a pattern to itself, which can also walk from any of its `arrangements`.
    pub(super) fn about(solver: &'a Solver, pattern: Pattern, arrangements: Arrangements) -> Self {
        let question = Question::between(pattern, pattern);
        let nearest = smallvec![Node::Arrangement {
            search: 0,
            index: 0
        }];
        Self {
            solver,
            question,
            nearest,
            searches: vec![arrangements],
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
            .field("question", &self.question)
            .finish_non_exhaustive()
    }
}
