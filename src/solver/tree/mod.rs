//! The BFS tree of all boards, indexed by their rank.
//!
//! A board's node tells the way *to* it from the sorted board. Moves act on cells, so the same
//! moves solve every question that becomes that one when its tiles are renamed.

mod bfs;
mod masks;
mod matches;
mod move_tables;
mod nodes;
mod shape;

use std::{
    iter,
    sync::{Arc, OnceLock},
};

pub(super) use self::bfs::memory_needed;
use self::nodes::Nodes;
use super::{
    answer::Solution,
    budget::Budget,
    error::BuildError,
    table::{DistanceTable, Id, Path, Progress},
};
use crate::puzzle::{Board, MAX_SEARCHED, Pattern, Puzzle, QuestionError, StabilizerChain};

/// So many bytes of solutions take some tens of milliseconds to write.
const MAX_FORMATTED_BYTES: usize = 1 << 20;
/// This is ample for listing the boards that meet a goal, if only one does.
const LISTING_STEPS: usize = 1 << 22;

#[derive(Clone)]
pub(super) struct Tree {
    puzzle: Arc<Puzzle>,
    chain: Arc<StabilizerChain>,
    nodes: Arc<Nodes>,
    /// By rank, each solution in a row as long as the diameter.
    formatted: Arc<OnceLock<String>>,
    /// When the tree serves as a table of positions, the one at distance 0.
    root: Pattern,
}

impl Tree {
    pub(super) fn build(
        puzzle: &Arc<Puzzle>,
        chain: &Arc<StabilizerChain>,
        progress: Progress,
    ) -> Result<Self, BuildError> {
        let results = puzzle.moves().iter().map(|step| step.result());
        let undo: Vec<_> = results.map(|result| result.inverse()).collect();
        Ok(Self {
            puzzle: Arc::clone(puzzle),
            chain: Arc::clone(chain),
            nodes: bfs::bfs(chain, &undo, progress)?.into(),
            formatted: Arc::default(),
            root: chain.sorted.into(),
        })
    }

    /// The rank whose node tells the way from `start` to `target`, if there is one.
    pub(super) fn rank_between(&self, start: &Board, target: &Board) -> Option<Id> {
        self.chain.rank_from(start, target)
    }

    /// Visits the rank of each board that, as a move, makes `start` match `target`.
    pub(super) fn for_each_match(
        &self,
        start: &Pattern,
        target: &Pattern,
        budget: &mut Budget,
        visit: impl FnMut(Id),
    ) -> Result<(), QuestionError> {
        let Some((start, target)) = start.as_board().zip(target.as_board()) else {
            return matches::for_each_match(&self.chain, start, target, budget, visit);
        };
        let rank = self.rank_between(&start, &target);
        rank.into_iter().for_each(visit);
        Ok(())
    }

    /// The board that makes `model` match any of `goals`, if just one does, and the tree as a table
    /// of what moves make of `model`. Each board then makes a position of its own.
    pub(super) fn towards_only_match(
        &self,
        model: &Pattern,
        goals: &[Pattern],
    ) -> Option<(Board, Self)> {
        let (mut first, mut is_alone, mut budget) = (None, true, Budget::of(LISTING_STEPS));
        for goal in goals {
            let note = |rank| is_alone &= *first.get_or_insert(rank) == rank;
            self.for_each_match(model, goal, &mut budget, note).ok()?;
        }
        let (board, mut tree) = (self.chain.unrank(first.filter(|_| is_alone)?), self.clone());
        tree.root = model.then(&board);
        Some((board, tree))
    }

    /// The same for a draw towards `target`, if that is a board or has too many arrangements to
    /// search. Seeds fix which of the two ways a draw takes.
    pub(super) fn instead_of_search(&self, target: &Pattern, goals: &[Pattern]) -> Option<Self> {
        let arrangements = self.chain.fewest_arrangements(target);
        let is_large = arrangements == self.chain.size as f64 && arrangements > MAX_SEARCHED as f64;
        match target.is_board() || is_large {
            true => self.towards_only_match(target, goals).map(|(_, tree)| tree),
            false => None,
        }
    }

    /// Writes out every solution, if the moves are one letter each and the boards are few.
    pub(super) fn format_in_advance(&self) {
        let (boards, width) = (self.chain.size, self.diameter());
        if self.puzzle.file.move_set.joined && boards.saturating_mul(width) <= MAX_FORMATTED_BYTES {
            self.formatted.get_or_init(|| {
                let mut rows = String::with_capacity(boards * width);
                for path in (0..boards).map(|rank| self.path(rank)) {
                    rows += &self.puzzle.file.move_set.format(&path);
                    rows.extend(iter::repeat_n(' ', width - path.len()));
                }
                rows
            });
        }
    }

    /// The board at `rank`.
    pub(super) fn board(&self, rank: Id) -> Board {
        self.chain.unrank(rank)
    }

    fn diameter(&self) -> usize {
        self.depth_counts().len() - 1
    }
}

impl DistanceTable for Tree {
    fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn depth_counts(&self) -> &[usize] {
        &self.nodes.prefix_counts.totals
    }

    fn find(&self, start: &Pattern) -> Option<Id> {
        let (mut found, mut budget) = (None, Budget::of(LISTING_STEPS));
        let listed = self.for_each_match(start, &self.root, &mut budget, |rank| found = Some(rank));
        listed.ok().and(found)
    }

    fn pattern(&self, rank: Id) -> Pattern {
        self.root.then(&self.board(rank).inverse())
    }

    fn distance(&self, rank: Id) -> usize {
        self.nodes.distance(rank)
    }

    /// The order is lexicographic, as that of ranks is only if every board is reachable. But each
    /// digit of a rank covers one run of ranks and one run of that order, so whole runs are skipped.
    fn kth(&self, distance: Option<usize>, mut k: usize) -> Id {
        let (mut board, mut rank) = (self.chain.sorted, 0);
        for level in self.chain.levels() {
            for digit in level.in_order(&board) {
                let first = rank + digit * level.weight;
                let count = self.nodes.count(distance, first..first + level.weight);
                if k < count {
                    (board, rank) = (board.then(&level.transversal[digit]), first);
                    break;
                }
                k -= count;
            }
        }
        rank
    }

    fn after(&self, rank: Id, step: usize) -> Option<Id> {
        let tables = &self.nodes.move_tables;
        Some(tables.of_rank(tables.shape.split(rank), step).rank as Id)
    }

    fn path(&self, rank: Id) -> Path {
        self.nodes.path(rank)
    }

    fn solution(&self, rank: Id) -> Solution {
        let Some(rows) = self.formatted.get() else {
            return Solution::of(&self.puzzle, &self.path(rank));
        };
        let steps = self.distance(rank);
        let moves = rows[rank * self.diameter()..][..steps].into();
        Solution { steps, moves }
    }
}

#[test]
fn spelling_in_advance_keeps_every_solution_if_moves_are_one_letter() {
    for (name, is_kept) in [("magic-squares", true), ("magic-squares-undo", false)] {
        let solver = crate::Solver::new(Puzzle::built_in(name).unwrap()).unwrap();
        let walked: Vec<_> = solver.table().collect();
        let solver = solver.spelled_in_advance();
        let tree = solver.tree.as_ref().unwrap();
        assert_eq!(tree.formatted.get().is_some(), is_kept);
        assert!(solver.table().eq(walked));
    }
}
