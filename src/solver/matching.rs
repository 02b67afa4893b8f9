//! The nearest ways in which a start can come to match a target.
//!
//! A tight pattern is matched by few boards, which are listed digit by digit and looked up in the
//! tree. A loose one has few arrangements, which are searched. Which is less work is hard to
//! foresee, so the two take equal turns and the first to finish answers.

use smallvec::SmallVec;

use super::{arrangements::Arrangements, budget::Budget, error::QuestionError, solved::Solver};
use crate::puzzle::{OPEN, Pattern, Stock};

/// A turn is this many steps, so a very tight pattern is done before the search has begun.
const TURN: usize = 64;
/// For the listing. No pattern on 12 cells needs as many before one of the two has finished.
const MOST_STEPS: usize = 16_000_000;

/// The matches at the least distance, or none if no moves lead to the target.
pub(super) enum Nearest {
    /// The ranks of boards that, as a move, make the start match.
    Boards(SmallVec<[usize; 1]>),
    /// The indices of the target's arrangements that the start matches.
    Arrangements(Box<Arrangements>, Vec<usize>),
}

pub(super) fn nearest(
    solver: &Solver,
    start: &Pattern,
    target: &Pattern,
    room: usize,
    budget: &mut Budget,
) -> Result<Nearest, QuestionError> {
    let mut race = Race {
        solver,
        start,
        target,
        budget,
        room,
        steps: 0,
        closest: usize::MAX,
        boards: SmallVec::new(),
        search: None,
        searched: 0,
        matched: Vec::new(),
    };
    let fixed = &solver.puzzle.group.fixed;
    // This rules out most of a puzzle's goals at once, as each holds a cube another way.
    let could_match = |&cell: &u8| [OPEN, start.tile(cell)].contains(&target.tile(cell));
    if fixed.iter().all(could_match)
        && let Ok(mut spare) = start.spare_for(target)
        && race.place(fixed, |cell| start.tile(cell), &mut spare)
        && let Err(stop) = race.list(0, 0, start, &spare)
    {
        return match (stop, race.search) {
            (Stop::Failed(error), _) => Err(error),
            (Stop::Searched, search) => Ok(Nearest::Arrangements(
                search.expect("it has finished"),
                race.matched,
            )),
        };
    }
    Ok(Nearest::Boards(race.boards))
}

enum Stop {
    Searched,
    Failed(QuestionError),
}

struct Race<'a> {
    solver: &'a Solver,
    start: &'a Pattern,
    target: &'a Pattern,
    budget: &'a mut Budget,
    /// The search gives up at this many arrangements.
    room: usize,

    steps: usize,
    closest: usize,
    boards: SmallVec<[usize; 1]>,

    search: Option<Box<Arrangements>>,
    searched: usize,
    matched: Vec<usize>,
}

impl Race<'_> {
    /// Lists the matching boards whose first `depth` digits make `rank`. As a move, those digits
    /// make `tiles` of the start.
    fn list(
        &mut self,
        depth: usize,
        rank: usize,
        tiles: &Pattern,
        spare: &Stock,
    ) -> Result<(), Stop> {
        self.steps += 1;
        if self.steps.is_multiple_of(TURN) {
            self.take_turn()?;
        }
        let Some(digit) = self.solver.puzzle.group.digits().get(depth) else {
            let tree = &self.solver.tree;
            let distance = tree.packing.distance(tree.entries[rank]);
            if distance < self.closest {
                self.closest = distance;
                self.boards.clear();
            }
            if distance == self.closest {
                self.boards.push(rank);
            }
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
                    depth + 1,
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

    /// Lets the search catch up with the listing.
    fn take_turn(&mut self) -> Result<(), Stop> {
        self.budget.spend(2 * TURN).map_err(Stop::Failed)?;
        if self.steps > MOST_STEPS {
            return Err(Stop::Failed(QuestionError::TooManyMatches));
        }
        let puzzle = &self.solver.puzzle;
        let mut checked = self.search.as_ref().map_or(0, |search| search.len());
        let search = self
            .search
            .get_or_insert_with(|| Arrangements::of(*self.target, puzzle).into());
        loop {
            self.matched.extend(
                (checked..search.len()).filter(|&index| self.start.matches(search.get(index).0)),
            );
            checked = search.len();
            let least = self.matched.first().map(|&index| search.distance(index));
            if search
                .complete_to()
                .is_none_or(|distance| Some(distance) == least)
            {
                return Err(Stop::Searched);
            }
            if self.searched >= self.steps || search.len() > self.room {
                return Ok(());
            }
            search.expand_next();
            self.searched += puzzle.moves().len();
        }
    }
}
