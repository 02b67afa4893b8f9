//! A start and a target that belong together, and all that the two stand for.

use std::{borrow::Cow, fmt, sync::Arc};

use indexmap::IndexSet;
use smallvec::{SmallVec, smallvec};

use super::{
    Puzzle,
    board::{Board, BoardError},
    error::QuestionError,
    moves::Move,
    pattern::Pattern,
};

/// From where to where, in boards or patterns. [`Puzzle::question`] makes one.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(crate) start: Pattern,
    /// Without one, the nearest goal will do.
    pub(crate) target: Option<Pattern>,
    pub(crate) is_start_given: bool,
    /// The start stands for each of its recolourings into the target's letters.
    pub(super) takes_targets_colors: bool,
    pub(super) in_any_orientation: bool,
}

impl<'a> Question<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, start: Pattern, target: Option<Pattern>) -> Self {
        Self {
            puzzle,
            start,
            target,
            is_start_given: true,
            takes_targets_colors: false,
            in_any_orientation: puzzle.orientations.len() > 1,
        }
    }

    /// The same question, but the target must be met as it is written, and in no other
    /// orientation that the puzzle's [rotations](Puzzle::rotations) give.
    #[must_use]
    pub fn as_held(mut self) -> Self {
        self.in_any_orientation = false;
        self
    }

    /// Undoes [`as_held`](Self::as_held), so that any orientation will do, as it does by default.
    #[must_use]
    pub fn in_any_hold(mut self) -> Self {
        self.in_any_orientation = self.puzzle.orientations.len() > 1;
        self
    }

    /// Whether it leaves out orientations that the puzzle has.
    pub(crate) fn is_as_held(&self) -> bool {
        !self.in_any_orientation && self.puzzle.orientations.len() > 1
    }

    /// Whether `puzzle` has the goals, colours and rotations that this question relies on.
    pub(crate) fn suits(&self, puzzle: &Puzzle) -> bool {
        let own = Question { puzzle, ..*self };
        // A clone shares its goals, which spares a look at every one of them.
        Arc::ptr_eq(&self.puzzle.goals, &puzzle.goals)
            || self.starts() == own.starts() && self.targets() == own.targets()
    }

    /// The question that is left after some moves.
    pub(crate) fn after(mut self, moves: &[&Move]) -> Result<Self, QuestionError> {
        self.start = self.puzzle.play(&self.start, moves, |_| {})?;
        Ok(self)
    }

    /// The start and the target, if each is just one board. That is the contest's question.
    #[inline(always)]
    pub(crate) fn as_boards(&self) -> Option<(Board, Board)> {
        let target = match (&self.target, &self.puzzle.goals.patterns[..]) {
            _ if self.in_any_orientation => return None,
            (Some(target), _) | (None, [target]) => target,
            _ => return None,
        };
        self.start.as_board().zip(target.as_board())
    }

    /// Any one of these may be taken as the start.
    pub(crate) fn starts(&self) -> SmallVec<[Pattern; 1]> {
        match &self.target {
            None => smallvec![self.puzzle.in_goals_colors(&self.start)],
            Some(_) if self.takes_targets_colors => {
                let (fixed, mut seen) = (&self.puzzle.fixed_cells, IndexSet::new());
                // Targets that agree in the fixed cells allow the same recolourings.
                let is_new = |target: &&Pattern| {
                    seen.insert(Vec::from_iter(fixed.iter().map(|&cell| target.tile(cell))))
                };
                let like = |target| self.start.recolorings_like(target, fixed);
                let targets = self.targets();
                targets.iter().filter(is_new).flat_map(like).collect()
            }
            Some(_) => smallvec![self.start],
        }
    }

    /// A start must come to match any one of these.
    pub(crate) fn targets(&self) -> Cow<'_, [Pattern]> {
        match &self.target {
            Some(target) => self.puzzle.variants(target, self.in_any_orientation),
            None => self.puzzle.goal_set(self.in_any_orientation).patterns[..].into(),
        }
    }

    pub(crate) fn is_solved(&self) -> bool {
        let targets = self.targets();
        let is_met = |start: &Pattern| targets.iter().any(|target| start.matches(target));
        self.starts().iter().any(is_met)
    }

    /// The start as its asker would write it, if the one at `index` among the starts was taken.
    pub(crate) fn start_as_written(&self, index: usize) -> Pattern {
        match self.takes_targets_colors {
            true => self.starts()[index],
            false => self.start,
        }
    }
}

impl fmt::Display for Question<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.takes_targets_colors {
            true => write!(f, "from the solved board to ")?,
            false => write!(f, "from {} to ", self.start)?,
        }
        match (&self.target, &self.puzzle.goals.patterns[..]) {
            (Some(target), _) | (None, [target]) => write!(f, "{target}"),
            _ => write!(f, "the nearest goal"),
        }
    }
}

impl fmt::Debug for Question<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Question({self})")
    }
}

impl Puzzle {
    /// The question from `start` to `target`, in any orientation that the puzzle's rotations give.
    /// An absent start is the sorted board or, in letters, the puzzle's colours. An absent target
    /// is the nearest goal or, if the puzzle [has none](Self::has_goals), the sorted board.
    ///
    /// ```
    /// let puzzle = msquare::Puzzle::magic_squares();
    /// let (start, target) = (puzzle.parse_pattern("RGBY/YBGR")?, puzzle.parse_pattern("RRR?/????")?);
    /// let error = puzzle.question(Some(&start), Some(&target)).unwrap_err();
    /// assert_eq!(error.to_string(), "the target needs R 3 times, but the start has it only twice");
    /// # Ok::<(), msquare::BoardError>(())
    /// ```
    #[inline(always)]
    pub fn question<'a>(
        &'a self,
        start: Option<&Pattern>,
        target: Option<&Pattern>,
    ) -> Result<Question<'a>, BoardError> {
        let mut question = Question::new(self, *start.unwrap_or(&self.numbered), target.copied());
        question.is_start_given = start.is_some();
        if !start.into_iter().chain(target).all(Pattern::is_board) {
            self.complete_patterns(&mut question)?;
        }
        Ok(question)
    }

    /// Gives a question in letters its start, and checks that the two ends have the same tiles.
    fn complete_patterns(&self, question: &mut Question) -> Result<(), BoardError> {
        let start = question.is_start_given.then_some(question.start);
        let given = [start, question.target];
        if given.iter().flatten().any(Pattern::has_letters) {
            if given.iter().flatten().any(Pattern::has_numbers) {
                let fault =
                    "one board is in letters and the other in numbers: write both the same way";
                return Err(BoardError(fault.into()));
            }
            match (self.colors(), given) {
                (Some(colors), [None, Some(target)]) => {
                    question.start = colors;
                    question.takes_targets_colors = self.file.any_colors && target.is_whole();
                }
                (None, [None, _] | [_, None]) => {
                    let fault = "this puzzle has no colours of its own, so a question in letters needs \
                         both a start and a target";
                    return Err(BoardError(fault.into()));
                }
                _ => {}
            }
        }
        self.check_tiles(question)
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
        let scrambled = self.question_to_scramble(start, target)?.after(scramble);
        scrambled.map_err(|error| BoardError(error.to_string()))
    }

    /// The question that [`Self::question_after`] plays its scramble on.
    pub(crate) fn question_to_scramble<'a>(
        &'a self,
        start: Option<&Pattern>,
        target: Option<&Pattern>,
    ) -> Result<Question<'a>, BoardError> {
        // If the target has other letters than the colours, the start is left absent, so that it
        // takes the target's.
        let suits = |colors: &&Pattern| {
            target.is_none_or(|target| !target.has_numbers() && colors.spare_for(target).is_ok())
        };
        let mut question =
            self.question(start.or(self.file.colors.as_ref().filter(suits)), target)?;
        question.is_start_given = true;
        Ok(question)
    }
}
