//! The true cause of a question that has no answer: its counts of tiles, or its pieces.

use std::cmp::Ordering;

use super::{
    Puzzle,
    board::BoardError,
    pattern::{Pattern, WILDCARD, format_tile},
    pieces::Misfits,
    question::Question,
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
        if self.slides() && !start.has_blank() {
            return Err(BoardError(
                "the start has no blank, and ? cannot stand for it: write it as 0 or _".into(),
            ));
        }
        let Some(target) = &question.target else {
            return self.check_tiles_for_goals(start);
        };
        if question.takes_targets_colors {
            check_counts(End::Target, target, &self.colors_as_in(target))
        } else if !(start.has_letters() && start.is_whole() && target.is_whole()) {
            check_supplies((start, "the start"), (target, "the target"))
        } else if question.is_start_given {
            check_counts(End::Start, start, target)
        } else {
            check_counts(End::Target, target, start)
        }
    }

    fn check_tiles_for_goals(&self, start: &Pattern) -> Result<(), BoardError> {
        let (colored, goals) = (self.in_goals_colors(start), &self.goals_as_held.patterns);
        // A letter too many has become a ?, which a goal might accept.
        let has_lost_letters =
            start.has_letters() && colored.count(WILDCARD) > start.count(WILDCARD);
        if !has_lost_letters && goals.iter().any(|goal| colored.spare_for(goal).is_ok()) {
            return Ok(());
        }
        if self.file.any_colors && start.has_letters() {
            check_counts(End::Start, start, &self.colors_as_in(start))?;
        } else if goals[0].has_letters() && goals[0].is_whole() {
            check_counts(End::Start, &colored, &goals[0])?;
        } else {
            check_supplies((&colored, "the start"), (&goals[0], "the goal"))?;
        }
        Err(BoardError(
            "the start does not have the tiles that any goal needs".into(),
        ))
    }

    /// The puzzle's colours, in the letters that `board` uses.
    fn colors_as_in(&self, board: &Pattern) -> Pattern {
        self.solved
            .recolored(&self.solved.letters(), &board.letters())
    }

    /// The pieces of `board` that the puzzle does not have, or has less often. `None` if that
    /// cannot be told.
    pub(crate) fn misfits(&self, board: &Pattern) -> Option<Misfits> {
        let pieces = self.pieces.as_ref().filter(|_| board.is_whole())?;
        if !board.has_letters() {
            return Some(pieces.misfits(board, self.turned(self.numbered)));
        }
        let goals = self.goals.patterns.iter().copied();
        let models = goals
            .filter(Pattern::is_whole)
            .chain(self.turned(self.solved));
        Some(pieces.misfits(&self.in_goals_colors(board), models))
    }

    /// The same for a question that no moves answer, with the board that they are in.
    pub(crate) fn blame(&self, question: &Question) -> Option<(End, Misfits)> {
        let own = |end, board| Some((end, self.misfits(board)?));
        let start = &question.start;
        let Some(target) = &question.target else {
            return own(End::Start, &self.in_goals_colors(start));
        };
        if question.takes_targets_colors {
            return own(End::Target, target);
        }
        let pieces = self
            .pieces
            .as_ref()
            .filter(|_| start.is_whole() && target.is_whole())?;
        let between = pieces.misfits(target, self.turned(*start));
        if between.is_empty() || self.in_goals_colors(start).multiset() != self.solved.multiset() {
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
        let models = self.goals.patterns.len() + self.orientations.len();
        models * self.pieces.as_ref().map_or(1, |pieces| pieces.count())
    }

    fn turned(&self, board: Pattern) -> impl Iterator<Item = Pattern> {
        self.orientations
            .iter()
            .map(move |orientation| board.then(orientation))
    }
}

/// A `?` in `model` stands for a colour that `board` does not use at all.
fn check_counts(end: End, board: &Pattern, model: &Pattern) -> Result<(), BoardError> {
    let (mut many, mut few) = (Vec::new(), Vec::new());
    for tile in b'A'..=WILDCARD {
        let (found, wanted) = (board.count(tile), model.count(tile));
        let counted = |name: &str| format!("{name} ({found}, not {wanted})");
        match found.cmp(&wanted) {
            Ordering::Greater => many.push(counted(&format_tile(tile))),
            Ordering::Less if tile == WILDCARD => few.push(counted("of some other colour")),
            Ordering::Less => few.push(counted(&format_tile(tile))),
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

/// Whether `start` has as many of each tile as `target` needs. Each comes with its name to show.
pub(crate) fn check_supplies(
    (start, start_name): (&Pattern, &str),
    (target, target_name): (&Pattern, &str),
) -> Result<(), BoardError> {
    start.spare_for(target).map(drop).map_err(|tile| {
        let held = match start.count(tile) {
            0 => "does not have it".into(),
            count => format!("has it only {}", times(count)),
        };
        let (tile, needed) = (format_tile(tile), times(target.count(tile)));
        BoardError(format!(
            "{target_name} needs {tile} {needed}, but {start_name} {held}"
        ))
    })
}
