//! The tables that answer every pair of boards on a small sliding puzzle.
//!
//! Slides act on cells, so renaming the tiles of both boards changes no solution, as long as the
//! blank stays the blank. Rename them so that the target's tiles are in order. All that is then
//! left of the target is the cell of its blank, so one table for each cell is enough.

use std::{collections::BTreeMap, sync::Arc};

use super::table::{DistanceTable, Id, Ranked};
use crate::puzzle::{BLANK, Pattern, Puzzle, Question};

/// Nine tables of 9! bytes take 3 MB and a tenth of a second. Ten of 10! would take ten times that.
const MAX_CELLS: usize = 9;

/// By the cell of the target's blank. A table that proved too deep for its bytes is `None`, and
/// leaves its questions to a search.
#[derive(Default)]
pub(super) struct TargetTables(BTreeMap<usize, Option<Ranked>>);

impl TargetTables {
    /// The number of tables that `puzzle` can have.
    pub(super) fn count_for(puzzle: &Puzzle) -> usize {
        match puzzle.slides() && puzzle.cells() <= MAX_CELLS {
            true => puzzle.cells(),
            false => 0,
        }
    }

    /// Builds the table for targets whose blank is in this cell, unless it is there.
    pub(super) fn build(&mut self, puzzle: &Arc<Puzzle>, blank: usize) {
        if blank < Self::count_for(puzzle) {
            let root = Pattern::from_fn(puzzle.cells(), |cell| match cell == blank {
                true => BLANK,
                false => cell as u8 + u8::from(cell < blank),
            });
            let search = || Ranked::search(puzzle, &root, [root].into_iter(), &mut |_, _| {});
            self.0.entry(blank).or_insert_with(|| search().ok());
        }
    }

    /// The table for `question`, if it is between two boards.
    pub(super) fn table_for(&self, question: &Question) -> Option<&Ranked> {
        let target = question.target?;
        let table = self.0.get(&target.blank()?)?.as_ref()?;
        (question.start.is_board() && target.is_board()).then_some(table)
    }

    /// That table, and the start's place in it if it has a way to the target.
    pub(super) fn look_up(&self, question: &Question) -> Option<(&Ranked, Option<Id>)> {
        let (table, target) = (self.table_for(question)?, question.target?);
        let mut names = [BLANK; MAX_CELLS];
        let tiles = target.tiles().iter().filter(|&&tile| tile != BLANK);
        for (name, &tile) in (1..).zip(tiles) {
            names[usize::from(tile)] = name;
        }
        let start = question.start.map(|tile| names[usize::from(tile)]);
        Some((table, table.find(&start)))
    }
}
