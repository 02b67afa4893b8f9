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
    pub(crate) start: Pattern,
    pub(crate) target: Target<'a>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Target<'a> {
    Given(Pattern),
    /// The nearest of these.
    Goals(&'a [Pattern]),
}

impl Question<'_> {
    pub(crate) fn between(start: Pattern, target: Pattern) -> Self {
        let target = Target::Given(target);
        Self { start, target }
    }

    pub(crate) fn targets(&self) -> &[Pattern] {
        match &self.target {
            Target::Given(target) => slice::from_ref(target),
            Target::Goals(goals) => goals,
        }
    }
}

impl fmt::Display for Question<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "from {} to ", self.start)?;
        match self.targets() {
            [target] => write!(f, "{target}"),
            goals => write!(f, "the nearest of {} goals", goals.len()),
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
    pub fn question<'a>(
        &'a self,
        start: Option<&Pattern>,
        target: Option<&Pattern>,
    ) -> Result<Question<'a>, BoardError> {
        let given = || start.into_iter().chain(target);
        let (solved, goals) = if !given().any(Pattern::has_letters) {
            (Some(&self.sorted), slice::from_ref(&self.sorted))
        } else if !given().any(Pattern::has_numbers) {
            let goals = self.goals().unwrap_or(self.colors.as_slice());
            (self.colors.as_ref(), goals)
        } else {
            let fault = "one board is in letters and the other in numbers: write both the same way";
            return Err(BoardError(fault.into()));
        };
        let Some(&start) = start
            .or(solved)
            .filter(|_| target.is_some() || !goals.is_empty())
        else {
            let fault = "this puzzle has no colors, so in letters give both a start and a target";
            return Err(BoardError(fault.into()));
        };
        let target = target.map_or(Target::Goals(goals), |&target| Target::Given(target));
        let question = Question { start, target };
        let is_held = |target| start.spare_for(target).is_ok();
        if !given().all(Pattern::is_board) && !question.targets().iter().any(is_held) {
            check_held(&start, &question.targets()[0])?;
        }
        Ok(question)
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
