//! What counts as solved.

use std::{slice, sync::Arc};

use indexmap::IndexSet;

use super::{PuzzleError, PuzzleFile, board::Board, pattern::Pattern};
use crate::text::grouped;

/// Every recolouring and orientation of a goal counts towards this.
const MAX_EXPANDED_GOALS: usize = 100_000;

/// The patterns that an absent target stands for.
#[derive(Debug)]
pub(crate) struct Goals {
    /// A start is solved when it matches any of these.
    pub(crate) patterns: Vec<Pattern>,
    /// One from each class of recolourings among the patterns.
    pub(crate) distinct: Vec<Pattern>,
    /// The colours, if a start may use any letters.
    any_colors: Option<Pattern>,
}

impl Goals {
    /// The file's goals or else the `solved` board, in these orientations and in all colours.
    pub(super) fn of(
        file: &PuzzleFile,
        solved: &Pattern,
        orientations: &[Board],
    ) -> Result<Arc<Self>, PuzzleError> {
        let listed = file.goals.as_deref().unwrap_or(slice::from_ref(solved));
        let mut goals = Self {
            patterns: Vec::new(),
            distinct: Vec::new(),
            any_colors: file.colors.filter(|_| file.any_colors),
        };
        let mut all = IndexSet::new();
        for goal in variants(listed, orientations, solved.has_blank()) {
            if all.insert(goal) {
                goals.distinct.push(goal);
                all.extend(goals.class_of(&goal));
            }
            if all.len() > MAX_EXPANDED_GOALS {
                let most = grouped(MAX_EXPANDED_GOALS as u64);
                let cause = format!(
                    "in every orientation and colouring, these pass the limit of {most} goals"
                );
                return Err(PuzzleError::at("/goals", cause));
            }
        }
        goals.patterns.extend(all);
        Ok(Arc::new(goals))
    }

    /// The patterns that one of the [`distinct`](Self::distinct) goals stands for.
    pub(crate) fn class_of(&self, goal: &Pattern) -> Vec<Pattern> {
        match &self.any_colors {
            Some(colors) => goal.recolorings(&colors.letters(), |_, _| true),
            None => vec![*goal],
        }
    }

    /// Whether `position` matches any pattern in the class of `goal`.
    pub(crate) fn is_met_by(&self, goal: &Pattern, position: &Pattern) -> bool {
        match self.any_colors {
            Some(_) => position.matches_recolored(goal),
            None => position.matches(goal),
        }
    }

    /// Recolourings of `start` that the table may hold when it does not hold `start`. They have the
    /// same solutions, and agree with the puzzle's colours in the `fixed` cells.
    pub(crate) fn equivalents(&self, start: &Pattern, fixed: &[u8]) -> Vec<Pattern> {
        let recolorings = |colors| start.recolorings_like(&colors, fixed);
        self.any_colors.map_or(Vec::new(), recolorings)
    }
}

/// `targets` in each orientation or, since slides have no rotations, with the blank in each cell
/// that it may take.
pub(super) fn variants(
    targets: &[Pattern],
    orientations: &[Board],
    slides: bool,
) -> IndexSet<Pattern> {
    let targets = || targets.iter().copied();
    let turned = |orientation| targets().map(move |target| target.then(orientation));
    match slides {
        true => targets().flat_map(Pattern::with_blank_placed).collect(),
        false => orientations.iter().flat_map(turned).collect(),
    }
}
