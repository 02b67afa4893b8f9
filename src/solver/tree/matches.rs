//! The boards that make a start match a target, listed by backtracking down the chain.

use crate::{
    puzzle::{Level, Multiset, Pattern, QuestionError, StabilizerChain, WILDCARD},
    solver::Budget,
};

/// Visits the rank of each board that, as a move, makes `start` match `target`.
pub(super) fn for_each_match(
    chain: &StabilizerChain,
    start: &Pattern,
    target: &Pattern,
    budget: &mut Budget,
    visit: impl FnMut(usize),
) -> Result<(), QuestionError> {
    let mut backtracking = Backtracking {
        target,
        budget,
        visit,
    };
    if let Ok(mut spare) = start.spare_for(target)
        && backtracking.accepts(&chain.fixed, |cell| start.tile(cell), &mut spare)
    {
        backtracking.list(chain.levels(), 0, start, &spare)?;
    }
    Ok(())
}

struct Backtracking<'a, F> {
    target: &'a Pattern,
    budget: &'a mut Budget,
    visit: F,
}

impl<F: FnMut(usize)> Backtracking<'_, F> {
    /// Tries all choices at `levels`. The choices made so far add up to `rank`, and turn the start
    /// into `tiles`.
    fn list(
        &mut self,
        levels: &[Level],
        rank: usize,
        tiles: &Pattern,
        spare: &Multiset,
    ) -> Result<(), QuestionError> {
        self.budget.spend(1)?;
        let [level, later @ ..] = levels else {
            (self.visit)(rank);
            return Ok(());
        };
        let wanted = self.target.tile(level.cell);
        for (value, choice) in level.transversal.iter().enumerate() {
            let tile_in = |cell| tiles.tile_after(choice, cell);
            // Most choices fail on the level's own cell, before the multiset need be copied.
            let tile = tile_in(level.cell);
            if wanted != tile && (wanted != WILDCARD || spare[usize::from(tile)] == 0) {
                continue;
            }
            let mut spare = *spare;
            if self.accepts(&level.settled, tile_in, &mut spare) {
                self.list(
                    later,
                    rank + value * level.weight,
                    &tiles.then(choice),
                    &spare,
                )?;
            }
        }
        Ok(())
    }

    /// Whether the target accepts these tiles. A wildcard may take only what no other needs.
    fn accepts(&self, cells: &[u8], tile_in: impl Fn(u8) -> u8, spare: &mut Multiset) -> bool {
        cells
            .iter()
            .all(|&cell| match (self.target.tile(cell), tile_in(cell)) {
                (WILDCARD, tile) => {
                    let left = &mut spare[usize::from(tile)];
                    left.checked_sub(1).map(|fewer| *left = fewer).is_some()
                }
                (wanted, tile) => wanted == tile,
            })
    }
}
