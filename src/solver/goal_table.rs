//! The positions, each with its distance to the nearest goal.

use std::{ptr, sync::Arc};

use super::{
    budget::Budget,
    error::{BuildError, SearchError},
    footprint::Footprint,
    table::{DistanceTable, Id, Progress, Table, TableKind},
    tree::Tree,
};
use crate::puzzle::{Board, Goals, MAX_SEARCHED, Pattern, Puzzle};

pub(super) struct GoalTable {
    goals: Arc<Goals>,
    pub(super) positions: Table,
    /// If the tree serves as that table, the one board in reach that meets a goal.
    pub(super) solved_board: Option<Board>,
    /// Where to look a start up. A second has the arrangements that are no positions, and still
    /// reach a goal.
    look_ups: Vec<Table>,
    /// Whether `look_ups` have every arrangement of the solved board that reaches a goal.
    is_complete: bool,
    /// The goals that a start may still meet if `look_ups` do not have it.
    other_goals: Vec<Pattern>,
}

impl GoalTable {
    /// A puzzle that has a tree gets this table too only if it is small, or if the tree can serve.
    pub(super) fn beside(tree: &Tree, puzzle: &Arc<Puzzle>, goals: &Arc<Goals>) -> Option<Self> {
        let small = TableKind::hashed(puzzle, MAX_SEARCHED);
        if small.may_hold(puzzle)
            && let Ok(table) = Self::build(puzzle, goals, small, &mut |_, _| {})
        {
            return Some(table);
        }
        let (solved_board, tree) = tree.towards_only_match(&puzzle.solved, &goals.patterns)?;
        Some(Self {
            goals: Arc::clone(goals),
            positions: Arc::new(tree),
            solved_board: Some(solved_board),
            look_ups: Vec::new(),
            is_complete: false,
            other_goals: goals.patterns.clone(),
        })
    }

    /// For a puzzle with no tree, in the first kind of table that holds it.
    pub(super) fn alone(
        puzzle: &Arc<Puzzle>,
        goals: &Arc<Goals>,
        progress: Progress,
    ) -> Result<Self, BuildError> {
        let mut fault = SearchError::Arrangements;
        for (failures, kind) in TableKind::candidates(puzzle).enumerate() {
            if failures > 0 {
                let size = Footprint::of_table(puzzle, kind);
                let (tree_bytes, peak_bytes) = (size.kept_bytes, size.peak_bytes);
                tracing::info!(tree_bytes, peak_bytes, "trying another kind of table");
            }
            match Self::build(puzzle, goals, kind, progress) {
                Ok(table) => return Ok(table),
                Err(SearchError::Arrangements) => {}
                Err(other) => fault = other,
            }
        }
        Err(fault.into())
    }

    fn build(
        puzzle: &Arc<Puzzle>,
        goals: &Arc<Goals>,
        kind: TableKind,
        progress: Progress,
    ) -> Result<Self, SearchError> {
        let (solved, budget) = (&puzzle.solved, &mut Budget::unlimited());
        let positions = kind.build(puzzle, goals, progress)?;
        let mut look_ups = vec![Arc::clone(&positions)];
        let mut is_complete = puzzle.slides() || positions.len() as f64 == solved.arrangements();

        let mut other_goals = Vec::new();
        for goal in &goals.distinct {
            if !goal.is_whole() || find(&look_ups, goals, goal, budget).is_none() {
                other_goals.extend(goals.class_of(goal));
            }
        }
        // Beside a hashed table, a question can search for those itself.
        if matches!(kind, TableKind::Ranked) && !is_complete && !other_goals.is_empty() {
            let matches = |&goal| solved.arrangements_matching(goal);
            let roots = other_goals.iter().flat_map(matches);
            let roots = roots.filter(|root| positions.find(root).is_none());
            look_ups.push(kind.search(puzzle, roots, progress)?);
            is_complete = true;
        }
        Ok(Self {
            goals: Arc::clone(goals),
            positions,
            solved_board: None,
            look_ups,
            is_complete,
            other_goals,
        })
    }

    pub(super) fn is_for(&self, targets: &[Pattern]) -> bool {
        // Comparing addresses spares a question to the goals a look at every one of them.
        ptr::eq(&self.goals.patterns[..], targets) || self.goals.patterns == targets
    }

    /// Where `start` is or, failing that, the goals that are still to be tried.
    pub(super) fn look_up(
        &self,
        start: &Pattern,
        budget: &mut Budget,
    ) -> Result<(&dyn DistanceTable, Id), &[Pattern]> {
        find(&self.look_ups, &self.goals, start, budget).ok_or_else(|| {
            let solved = &self.positions.puzzle().solved;
            match self.is_complete && start.multiset() == solved.multiset() {
                true => &[][..],
                false => &self.other_goals,
            }
        })
    }
}

/// Looks `start` up as it is, and then in the other colours that the goals allow.
fn find<'t>(
    tables: &'t [Table],
    goals: &Goals,
    start: &Pattern,
    budget: &mut Budget,
) -> Option<(&'t dyn DistanceTable, Id)> {
    let find = |start: &Pattern| {
        tables
            .iter()
            .find_map(|table| Some((&**table, table.find(start)?)))
    };
    find(start).or_else(|| {
        let equivalents = goals.equivalents(start, &tables.first()?.puzzle().fixed_cells);
        // The budget stays overspent, so the caller's next payment reports this error.
        budget.spend(equivalents.len() * start.tiles().len()).ok()?;
        equivalents.iter().find_map(find)
    })
}
