//! Why no moves answer a question.

use super::{Solver, budget::Budget};
use crate::puzzle::{BLANK, End, Misfits, Pattern, Question, QuestionError};

pub(crate) struct Cause {
    pub(crate) message: String,
    pub(crate) misfits: Option<(End, Misfits)>,
}

impl Cause {
    pub(crate) fn of(
        solver: &Solver,
        question: &Question,
        budget: &mut Budget,
    ) -> Result<Self, QuestionError> {
        let puzzle = solver.puzzle();
        let from = if question.is_start_given {
            "the start"
        } else {
            "the solved board"
        };
        // Courses differ on a sliding puzzle's goal, so the one that was tried is shown.
        let (to, mend) = match (question.target, &question.targets()[..]) {
            // Both may be sound, and only held in different ways.
            (Some(_), _) if puzzle.file.any_colors && puzzle.rotations().next().is_none() => (
                "the target".into(),
                ". On this puzzle, the target must also be held as the start is",
            ),
            (Some(_), _) => ("the target".into(), ""),
            (None, [goal]) if puzzle.slides() => (
                format!("the goal {goal}"),
                ". If you mean another goal, give it as the target",
            ),
            _ => ("a solved board".into(), ""),
        };
        let mut is_answered = |other: Question| solver.answer_within(&other, budget).is_ok();
        let hint = if question.is_as_held() && is_answered(question.in_any_hold()) {
            Some(" unless the whole puzzle may end up turned: allow any orientation")
        } else if !puzzle.slides() {
            None
        } else if with_tiles_swapped(question).is_some_and(is_answered) {
            Some(": two tiles would have to swap, and no slides do that")
        } else {
            Some(": these slides cannot put the tiles in that order")
        };
        // If a question above ran out of budget, its hint may be wrong, and this then fails too.
        budget.spend(puzzle.misfit_steps())?;
        let misfits = hint.map_or_else(|| puzzle.blame(question), |_| None);
        let reason = match (hint, &misfits) {
            (Some(hint), _) => hint.to_owned(),
            (_, None) if question.target.is_some_and(|target| !target.is_whole()) => {
                ": moves cannot bring those tiles to those cells together, so try other cells"
                    .into()
            }
            (_, None) => ": this puzzle's moves cannot put the tiles in that order".into(),
            (_, Some((_, misfits))) if misfits.is_empty() => {
                ": every piece is there, so one of them is twisted or two are swapped".into()
            }
            (_, Some((end, misfits))) => format!(": in the {}, {misfits}", end.name()),
        };
        let message = format!("no moves lead from {from} to {to}{reason}{mend}");
        Ok(Self { message, misfits })
    }
}

/// The question with the first two different tiles of its start exchanged.
fn with_tiles_swapped<'a>(question: &Question<'a>) -> Option<Question<'a>> {
    let mut tiles = question.start.tiles().to_vec();
    let first = tiles.iter().position(|&tile| tile != BLANK)?;
    let second = tiles
        .iter()
        .position(|tile| ![BLANK, tiles[first]].contains(tile))?;
    tiles.swap(first, second);
    let mut swapped = *question;
    swapped.start = Pattern::arranged(&tiles);
    Some(swapped)
}
