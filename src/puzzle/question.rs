//! A start and a target that belong together.

use std::{borrow::Cow, fmt, slice};

use indexmap::IndexSet;

use super::{
    board::{Board, BoardError},
    definition::Puzzle,
    goals::Goals,
    moves::{Move, product},
    pattern::Pattern,
};

/// From where to where, in boards or patterns. [`Puzzle::question`] makes one.
#[derive(Clone, Copy, Debug)]
pub struct Question<'a> {
    pub(crate) start: Pattern,
    pub(crate) target: Target<'a>,
    pub(crate) is_start_given: bool,
    /// The start stands for itself in the target's letters, in whichever way leads there.
    pub(crate) takes_targets_letters: bool,
    pub(crate) in_any_hold: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Target<'a> {
    Given(Pattern),
    /// The nearest of these.
    Goals(&'a Goals),
}

impl Question<'_> {
    pub(crate) fn between(start: Pattern, target: Pattern) -> Self {
        Self {
            start,
            target: Target::Given(target),
            is_start_given: true,
            takes_targets_letters: false,
            in_any_hold: false,
        }
    }

    /// The same question, but the target may be met in any hold that the puzzle's
    /// [rotations](Puzzle::rotations) give.
    #[must_use]
    pub fn in_any_hold(self) -> Self {
        Self {
            in_any_hold: true,
            ..self
        }
    }

    /// The target, if there is just one and it is a board.
    #[inline]
    pub(crate) fn target_board(&self) -> Option<Board> {
        match &self.target {
            _ if self.in_any_hold => None,
            Target::Given(target) => target.as_board(),
            Target::Goals(goals) => match goals.patterns(false) {
                [goal] => goal.as_board(),
                _ => None,
            },
        }
    }

    /// The start must come to match any one of these.
    pub(crate) fn targets(&self, holds: &[Board]) -> Cow<'_, [Pattern]> {
        match &self.target {
            Target::Goals(goals) => goals.patterns(self.in_any_hold).into(),
            Target::Given(target) if self.in_any_hold => {
                let held: IndexSet<_> = holds.iter().map(|hold| target.then(hold)).collect();
                held.into_iter().collect()
            }
            Target::Given(target) => slice::from_ref(target).into(),
        }
    }
}

impl fmt::Display for Question<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.takes_targets_letters {
            true => write!(f, "from the solved board to ")?,
            false => write!(f, "from {} to ", self.start)?,
        }
        match self.target {
            Target::Given(target) => write!(f, "{target}"),
            Target::Goals(goals) => match goals.patterns(false) {
                [goal] => write!(f, "{goal}"),
                _ => write!(f, "the nearest goal"),
            },
        }
    }
}

impl Puzzle {
    /// The question from `start` to `target`. An absent start is the sorted board or, in letters,
    /// the puzzle's colours. An absent target is the nearest goal, which in numbers is the sorted
    /// board unless the file lists others.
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
        start: Option<&Pattern>,
        target: Option<&Pattern>,
    ) -> Result<Question<'a>, BoardError> {
        let given = || start.into_iter().chain(target);
        if !given().all(Pattern::is_board) {
            return self.question_in_patterns(start, target);
        }
        Ok(Question {
            start: start.copied().unwrap_or(self.sorted().into()),
            target: target.map_or(Target::Goals(&self.in_numbers), |&target| {
                Target::Given(target)
            }),
            is_start_given: start.is_some(),
            takes_targets_letters: false,
            in_any_hold: false,
        })
    }

    fn question_in_patterns<'a>(
        &'a self,
        start: Option<&Pattern>,
        target: Option<&Pattern>,
    ) -> Result<Question<'a>, BoardError> {
        let given = || start.into_iter().chain(target);
        let (solved, goals) = if !given().any(Pattern::has_letters) {
            (Some(self.sorted().into()), &self.in_numbers)
        } else if !given().any(Pattern::has_numbers) {
            (self.colors, &self.in_letters)
        } else {
            let fault = "one board is in letters and the other in numbers: write both the same way";
            return Err(BoardError(fault.into()));
        };
        let Some(first) = start
            .copied()
            .or(solved)
            .filter(|_| target.or(solved.as_ref()).is_some())
        else {
            let fault = "this puzzle has no colors, so in letters give both a start and a target";
            return Err(BoardError(fault.into()));
        };
        let question = Question {
            start: first,
            target: target.map_or(Target::Goals(goals), |&target| Target::Given(target)),
            is_start_given: start.is_some(),
            takes_targets_letters: self.any_colors
                && start.is_none()
                && target.is_some_and(|target| target.has_letters() && target.is_whole()),
            in_any_hold: false,
        };
        self.check_tiles(&question).map(|()| question)
    }

    /// The question that starts where `scramble` ends. It is played on `start`, else on the
    /// puzzle's colours unless the target is in numbers, else on the sorted board.
    ///
    /// ```
    /// let solver = msquare::Solver::new(msquare::Puzzle::magic_squares())?;
    /// let puzzle = solver.puzzle();
    /// let question = puzzle.question_after(&puzzle.parse_moves("BC")?, None, None)?;
    /// assert_eq!(solver.answer(&question)?.solution().moves, "ACABBB");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn question_after<'a>(
        &'a self,
        scramble: &[&Move],
        start: Option<&Pattern>,
        target: Option<&Pattern>,
    ) -> Result<Question<'a>, BoardError> {
        let sizes = scramble.iter().map(|step| step.result.tiles().len());
        if sizes
            .chain(start.map(|start| start.tiles().len()))
            .any(|cells| cells != self.cells())
        {
            return Err(BoardError(
                "this belongs to a puzzle of another size".into(),
            ));
        }
        // Colours that do not suit the target are left out, to be taken in its letters.
        let suits = |colors: &&Pattern| {
            target.is_none_or(|target| !target.has_numbers() && colors.spare_for(target).is_ok())
        };
        let mut question = self.question(start.or(self.colors.as_ref().filter(suits)), target)?;
        question.start = question
            .start
            .then(&product(self.cells(), scramble.iter().copied()));
        question.is_start_given = true;
        Ok(question)
    }
}
