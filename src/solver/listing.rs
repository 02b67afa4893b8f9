//! The boards that make a start match a target, listed digit by digit.

use super::{budget::Budget, error::QuestionError};
use crate::puzzle::{Digit, Group, OPEN, Pattern, Stock};

/// Visits the rank of each board that, as a move, makes `start` match `target`.
pub(super) fn for_each_match(
    group: &Group,
    start: &Pattern,
    target: &Pattern,
    budget: &mut Budget,
    visit: impl FnMut(usize),
) -> Result<(), QuestionError> {
    let mut listing = Listing {
        target,
        budget,
        visit,
    };
    if let Ok(mut spare) = start.spare_for(target)
        && listing.place(&group.fixed, |cell| start.tile(cell), &mut spare)
    {
        listing.list(group.digits(), 0, start, &spare)?;
    }
    Ok(())
}

struct Listing<'a, F> {
    target: &'a Pattern,
    budget: &'a mut Budget,
    visit: F,
}

impl<F: FnMut(usize)> Listing<'_, F> {
    /// Tries all values of `digits`. Those before them make `rank` and, as a move, make `tiles` of
    /// the start.
    fn list(
        &mut self,
        digits: &[Digit],
        rank: usize,
        tiles: &Pattern,
        spare: &Stock,
    ) -> Result<(), QuestionError> {
        self.budget.spend(1)?;
        let [digit, later @ ..] = digits else {
            (self.visit)(rank);
            return Ok(());
        };
        let wanted = self.target.tile(digit.cell);
        for (value, choice) in digit.choices.iter().enumerate() {
            let tile_in = |cell| tiles.tile_after(choice, cell);
            // Most choices fail on the digit's own cell, before the stock need be copied.
            let tile = tile_in(digit.cell);
            if wanted != tile && (wanted != OPEN || spare[usize::from(tile)] == 0) {
                continue;
            }
            let mut spare = *spare;
            if self.place(&digit.settled, tile_in, &mut spare) {
                self.list(
                    later,
                    rank + value * digit.weight,
                    &tiles.then(choice),
                    &spare,
                )?;
            }
        }
        Ok(())
    }

    /// Whether the target accepts these tiles. An open cell may take only what no other needs.
    fn place(&self, cells: &[u8], tile_in: impl Fn(u8) -> u8, spare: &mut Stock) -> bool {
        cells
            .iter()
            .all(|&cell| match (self.target.tile(cell), tile_in(cell)) {
                (OPEN, tile) => {
                    let left = &mut spare[usize::from(tile)];
                    left.checked_sub(1).map(|fewer| *left = fewer).is_some()
                }
                (wanted, tile) => wanted == tile,
            })
    }
}
