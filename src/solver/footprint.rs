//! What a puzzle's tree or table will take, told before it is built.

use super::{table::TableKind, target_tables::TargetTables, tree};
use crate::puzzle::{LARGE_TREE, Puzzle};

/// The search for a smaller table is over before anyone could read about it.
const LARGE_TABLE: usize = 1_000_000;

/// The sizes leave out tables that are small beside the main one.
pub(crate) struct Footprint {
    /// The number of its boards, or a lower bound on that of its positions.
    pub(crate) count: usize,
    pub(crate) kept_bytes: usize,
    pub(crate) peak_bytes: usize,
    pub(crate) is_slow: bool,
}

impl Footprint {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        if let Some(chain) = &puzzle.chain {
            let (kept_bytes, peak_bytes) = tree::memory_needed(chain, puzzle.moves().len());
            return Self {
                count: chain.size,
                kept_bytes,
                peak_bytes,
                is_slow: chain.size >= LARGE_TREE,
            };
        }
        let mut kinds = TableKind::candidates(puzzle);
        let first = kinds.next().expect("the file's size has been checked");
        // A hash table's size is known, but only a search shows that a ranked one is too deep.
        let fallback = kinds.next().filter(|_| matches!(first, TableKind::Ranked));
        let larger = fallback.filter(|other| other.bytes(puzzle) > first.bytes(puzzle));
        Self::of_table(puzzle, larger.unwrap_or(first))
    }

    pub(super) fn of_table(puzzle: &Puzzle, kind: TableKind) -> Self {
        let (mut kept, mut peak) = (0, 0);
        for goals in puzzle.goal_sets() {
            // Other goals take a second search, and perhaps a second table for what is no position.
            let has_other_goals = goals.patterns != [puzzle.solved];
            let has_others = puzzle.fewest_positions < puzzle.solved.arrangements();
            peak = kept + 1 + usize::from(has_other_goals);
            kept += 1 + usize::from(has_other_goals && has_others);
        }
        let count = puzzle.fewest_positions as usize;
        let for_targets = TargetTables::count_for(puzzle) * puzzle.numbered.arrangements() as usize;
        Self {
            count,
            kept_bytes: kept * kind.bytes(puzzle) + for_targets,
            peak_bytes: peak * kind.bytes(puzzle) + for_targets,
            is_slow: count >= LARGE_TABLE,
        }
    }
}
