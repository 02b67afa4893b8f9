//! The true cause of a question that has no answer: its counts of tiles, or its pieces.

use std::cmp::Ordering;

use super::{
    board::BoardError,
    definition::Puzzle,
    pattern::{OPEN, Pattern, spell_tile},
    pieces::Misfits,
    question::{Question, Target},
};
use crate::text::times;

/// Which of a question's two boards is meant.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum End {
    Start,
    Target,
}

impl End {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Target => "target",
        }
    }
}

impl Puzzle {
    /// The start must hold the tiles that some target names.
    pub(super) fn check_tiles(&self, question: &Question) -> Result<(), BoardError> {
        let start = &question.start;
        let colors = self
            .colors
            .filter(|_| self.any_colors && start.has_letters());
        let in_letters_of = |board: &Pattern, model: &Pattern| match colors {
            Some(colors) => model.renamed(&colors.letters(), &board.letters()),
            None => *model,
        };
        match question.target {
            Target::Given(target) if question.takes_targets_letters => {
                check_counts(End::Target, &target, &in_letters_of(&target, start))
            }
            Target::Given(target)
                if !(start.has_letters() && start.is_whole() && target.is_whole()) =>
            {
                check_held(start, &target)
            }
            Target::Given(target) if question.is_start_given => {
                check_counts(End::Start, start, &target)
            }
            Target::Given(target) => check_counts(End::Target, &target, start),
            Target::Goals(goals) => {
                let (relettered, goals) = (goals.relettered(start), goals.patterns(false));
                // A letter too many has become a ?, which a goal might accept.
                let is_renamed = relettered.count(OPEN) == start.count(OPEN);
                if is_renamed && goals.iter().any(|goal| relettered.spare_for(goal).is_ok()) {
                    return Ok(());
                }
                match colors.or(Some(goals[0]).filter(|goal| goal.has_letters() && goal.is_whole()))
                {
                    Some(model) => check_counts(End::Start, start, &in_letters_of(start, &model)),
                    None => check_held(start, &goals[0]),
                }?;
                Err(BoardError(
                    "the start lacks tiles that the goals name".into(),
                ))
            }
        }
    }

    /// The pieces of `board` that the puzzle does not have, or has less often. `None` if that
    /// cannot be told.
    pub(crate) fn misfits(&self, board: &Pattern) -> Option<Misfits> {
        let pieces = self.pieces.as_ref().filter(|_| board.is_whole())?;
        let (solved, goals) = match board.has_letters() {
            true => (self.colors?, &self.in_letters),
            false => (self.sorted().into(), &self.in_numbers),
        };
        let whole = goals
            .patterns(true)
            .iter()
            .copied()
            .filter(Pattern::is_whole);
        let models = whole.chain(self.holds.iter().map(|hold| solved.then(hold)));
        Some(pieces.misfits(&goals.relettered(board), models))
    }

    /// The same for a question that no moves answer, with the board that they are in.
    pub(crate) fn blame(&self, question: &Question) -> Option<(End, Misfits)> {
        let own = |end, board| Some((end, self.misfits(board)?));
        let (start, target) = match &question.target {
            Target::Goals(_) => return own(End::Start, &question.start),
            Target::Given(target) if question.takes_targets_letters => {
                return own(End::Target, target);
            }
            Target::Given(target) => (&question.start, target),
        };
        let pieces = self
            .pieces
            .as_ref()
            .filter(|_| start.is_whole() && target.is_whole())?;
        let between = pieces.misfits(target, self.holds.iter().map(|hold| start.then(hold)));
        let in_colors = self
            .colors
            .is_some_and(|colors| self.in_letters.relettered(start).stock() == colors.stock());
        if between.is_empty() || (start.has_letters() && !in_colors) {
            return Some((End::Target, between));
        }
        let ends = [(End::Start, start), (End::Target, target)].into_iter();
        let mut faulty = ends.filter_map(|(end, board)| own(end, board));
        faulty
            .find(|(_, misfits)| !misfits.is_empty())
            .or(Some((End::Target, between)))
    }

    /// About the steps that [`Self::misfits`] may take.
    pub(crate) fn misfit_steps(&self) -> usize {
        let models = self.in_letters.patterns(true).len() + self.holds.len();
        self.pieces
            .as_ref()
            .map_or(0, |pieces| pieces.count() * models)
    }
}

/// A `?` in `model` stands for a colour that `board` does not use at all.
fn check_counts(end: End, board: &Pattern, model: &Pattern) -> Result<(), BoardError> {
    let (mut many, mut few) = (Vec::new(), Vec::new());
    for tile in b'A'..=OPEN {
        let (found, wanted) = (board.count(tile), model.count(tile));
        let counted = |name: &str| format!("{name} ({found}, not {wanted})");
        match found.cmp(&wanted) {
            Ordering::Greater => many.push(counted(&spell_tile(tile))),
            Ordering::Less if tile == OPEN => few.push(counted("of some other colour")),
            Ordering::Less => few.push(counted(&spell_tile(tile))),
            Ordering::Equal => {}
        }
    }
    if many.is_empty() {
        return Ok(());
    }
    let (name, many, few) = (end.name(), many.join(", "), few.join(", "));
    Err(BoardError(format!(
        "the {name} has too many {many} and too few {few}"
    )))
}

pub(super) fn check_held(start: &Pattern, target: &Pattern) -> Result<(), BoardError> {
    start.spare_for(target).map(drop).map_err(|tile| {
        let held = match start.count(tile) {
            0 => "does not hold it".into(),
            count => format!("holds it {}", times(count)),
        };
        let (name, named) = (spell_tile(tile), times(target.count(tile)));
        BoardError(format!(
            "the target names {name} {named}, but the start {held}"
        ))
    })
}
