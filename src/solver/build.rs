//! Building a solver in parts, so that a command waits only for the tables that it needs.

use std::sync::Arc;

use super::{
    BuildError, Solver, goal_table::GoalTable, table::Progress, target_tables::TargetTables,
    tree::Tree,
};
use crate::puzzle::{Pattern, Puzzle, Question};

impl Solver {
    /// It has no counts, and answers only what does not [need](Self::needs_main_tables) the main
    /// tables. So it is for `cli::on_demand` alone, which lets nothing else reach it.
    pub(crate) fn without_tables(puzzle: Puzzle) -> Self {
        Self {
            puzzle: Arc::new(puzzle),
            tree: None,
            goal_tables: Vec::new(),
            target_tables: TargetTables::default(),
        }
    }

    /// The main tables are the tree, if the puzzle has one, and those of distances to its goals.
    pub(crate) fn with_main_tables(puzzle: Puzzle, progress: Progress) -> Result<Self, BuildError> {
        let mut solver = Self::without_tables(puzzle);
        let puzzle = &solver.puzzle;
        if let Some(chain) = &puzzle.chain {
            solver.tree = Some(Tree::build(puzzle, chain, progress)?);
        }
        for goals in puzzle.goal_sets().filter(|_| puzzle.has_goals()) {
            solver.goal_tables.extend(match &solver.tree {
                Some(tree) => GoalTable::beside(tree, puzzle, goals),
                None => Some(GoalTable::alone(puzzle, goals, progress)?),
            });
        }
        Ok(solver)
    }

    pub(crate) fn has_main_tables(&self) -> bool {
        self.tree.is_some() || !self.goal_tables.is_empty()
    }

    /// Whether they hold the way to `target`, or to the goals if there is none.
    pub(crate) fn needs_main_tables(&self, target: Option<&Pattern>) -> bool {
        let is_goal = |target, in_any_orientation| {
            let variants = self.puzzle.variants(target, in_any_orientation);
            (self.puzzle.goal_sets()).any(|goals| goals.patterns == *variants)
        };
        self.puzzle.has_tree()
            || target.is_none_or(|target| is_goal(target, true) || is_goal(target, false))
    }

    pub(crate) fn build_target_tables(&mut self) {
        for blank in 0..self.puzzle.cells() {
            self.target_tables.build(&self.puzzle, blank);
        }
    }

    /// Builds the one target table that answers `question`, and tells whether there is such a one.
    pub(crate) fn build_target_table_for(&mut self, question: &Question) -> bool {
        let target = question.target.filter(Pattern::is_board);
        if let Some(blank) = target.and_then(|target| target.blank()) {
            self.target_tables.build(&self.puzzle, blank);
        }
        self.target_tables.table_for(question).is_some()
    }
}
