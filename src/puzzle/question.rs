//! A start and a target that belong together.

use std::{fmt, slice};

use super::{
    board::BoardError,
    definition::Puzzle,
    pattern::{Pattern, spell_tile},
};
use crate::text::times;

/// From where to where, in boards or patterns. [`Puzzle::question`] makes one.
#[derive(Clone, Copy, Debug)]
pub struct Question<'a> {
    pub(crate) start: &'a Pattern,
    /// The start must match any one: the target that was given, or else the puzzle's goals.
    pub(crate) targets: &'a [Pattern],
}

impl<'a> Question<'a> {
    pub(crate) fn between(start: &'a Pattern, target: &'a Pattern) -> Self {
        let targets = slice::from_ref(target);
        Self { start, targets }
    }

    /// The start must hold the tiles that some target names.
    fn checked(self) -> Result<Self, BoardError> {
        let Self { start, targets } = self;
        if targets
            .iter()
            .all(|target| start.spare_for(target).is_err())
        {
            check_held(start, &targets[0])?;
        }
        Ok(self)
    }
}

impl fmt::Display for Question<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.targets {
            [target] => write!(f, "from {} to {target}", self.start),
            goals => write!(
                f,
                "from {} to the nearest of {} goals",
                self.start,
                goals.len()
            ),
        }
    }
}

impl Puzzle {
    /// The question from `start` to `target`. In numbers, an absent one is the sorted board. In
    /// letters, an absent start is the puzzle's colours, and an absent target its nearest goal.
    ///
    /// ```
    /// let puzzle = msquare::Puzzle::magic_squares();
    /// let (start, target) = (puzzle.parse_pattern("RGBY/YBGR")?, puzzle.parse_pattern("RRR?/????")?);
    /// let error = puzzle.question(Some(&start), Some(&target)).unwrap_err();
    /// assert_eq!(error.to_string(), "the target names R 3 times, but the start holds it twice");
    /// # Ok::<(), msquare::BoardError>(())
    /// ```
    #[inline(always)]
    pub fn question<'a>(
        &'a self,
        start: Option<&'a Pattern>,
        target: Option<&'a Pattern>,
    ) -> Result<Question<'a>, BoardError> {
        let question = Question::between(
            start.unwrap_or(&self.sorted),
            target.unwrap_or(&self.sorted),
        );
        let given = || start.into_iter().chain(target);
        if start.is_none_or(Pattern::is_board) && target.is_none_or(Pattern::is_board) {
            Ok(question)
        } else if !given().any(Pattern::has_letters) {
            question.checked()
        } else if given().any(Pattern::has_numbers) {
            let fault = "one board is in letters and the other in numbers: write both the same way";
            Err(BoardError(fault.into()))
        } else {
            let goals = self.goals().unwrap_or(self.colors.as_slice());
            let targets = target.map_or(goals, slice::from_ref);
            match start.or(self.colors.as_ref()) {
                Some(start) if !targets.is_empty() => Question { start, targets }.checked(),
                _ => {
                    let fault =
                        "this puzzle has no colors, so in letters give both a start and a target";
                    Err(BoardError(fault.into()))
                }
            }
        }
    }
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
