//! A start and a target that belong together.

use std::fmt;

use super::{
    board::BoardError,
    definition::Puzzle,
    pattern::{Pattern, spell_tile},
};
use crate::text::times;

/// From where to where, in boards or patterns. [`Puzzle::question`] makes one.
#[derive(Clone, Copy, Debug)]
pub struct Question<'p> {
    pub(crate) start: Pattern,
    target: Option<Pattern>,
    /// The puzzle's own, which count if there is no target.
    goals: &'p [Pattern],
}

impl Question<'_> {
    pub(crate) fn between(start: impl Into<Pattern>, target: impl Into<Pattern>) -> Self {
        Self {
            start: start.into(),
            target: Some(target.into()),
            goals: &[],
        }
    }

    /// The patterns of which the start must match any one.
    pub(crate) fn targets(&self) -> &[Pattern] {
        self.target
            .as_ref()
            .map_or(self.goals, std::slice::from_ref)
    }
}

impl fmt::Display for Question<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.targets() {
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
    /// let error = puzzle.question(Some(start), Some(target)).unwrap_err();
    /// assert_eq!(error.to_string(), "the target names R 3 times, but the start holds it twice");
    /// # Ok::<(), msquare::BoardError>(())
    /// ```
    #[inline(always)]
    pub fn question(
        &self,
        start: Option<Pattern>,
        target: Option<Pattern>,
    ) -> Result<Question<'_>, BoardError> {
        let is_plain = |given: &Option<Pattern>| given.as_ref().is_none_or(Pattern::is_board);
        if is_plain(&start) && is_plain(&target) {
            return Ok(Question::between(
                self.or_sorted(start),
                self.or_sorted(target),
            ));
        }
        self.pattern_question(start, target)
    }

    #[inline(always)]
    fn or_sorted(&self, given: Option<Pattern>) -> Pattern {
        given.unwrap_or(self.sorted().into())
    }

    fn pattern_question(
        &self,
        start: Option<Pattern>,
        target: Option<Pattern>,
    ) -> Result<Question<'_>, BoardError> {
        let given = || start.iter().chain(&target);
        let question = if !given().any(Pattern::has_letters) {
            Question::between(self.or_sorted(start), self.or_sorted(target))
        } else if given().any(Pattern::has_numbers) {
            let fault = "one board is in letters and the other in numbers: write both the same way";
            return Err(BoardError(fault.into()));
        } else {
            let goals = self.goals().unwrap_or(self.colors.as_slice());
            match start.or(self.colors) {
                Some(start) if target.is_some() || !goals.is_empty() => Question {
                    start,
                    target,
                    goals,
                },
                _ => {
                    let fault =
                        "this puzzle has no colors, so in letters give both a start and a target";
                    return Err(BoardError(fault.into()));
                }
            }
        };
        match question.targets() {
            targets if targets.iter().any(|t| question.start.spare_for(t).is_ok()) => Ok(question),
            targets => check_held(&question.start, &targets[0]).map(|()| question),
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
