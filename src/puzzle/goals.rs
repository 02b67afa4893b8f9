//! What counts as solved.

use indexmap::IndexSet;

use super::pattern::Pattern;

/// Every recolouring and orientation of a goal counts towards this.
pub(super) const MAX_EXPANDED_GOALS: usize = 100_000;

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
    pub(crate) fn exactly(patterns: Vec<Pattern>) -> Self {
        Self {
            distinct: patterns.clone(),
            patterns,
            any_colors: None,
        }
    }

    /// `goals` and, with `any_colors`, their recolourings, unless those are too many.
    pub(super) fn new(goals: Vec<Pattern>, any_colors: Option<Pattern>) -> Option<Self> {
        let mut new = Self {
            any_colors,
            ..Self::exactly(Vec::new())
        };
        let mut all = IndexSet::new();
        for goal in goals {
            if all.insert(goal) {
                new.distinct.push(goal);
                all.extend(new.class_of(&goal));
            }
            if all.len() > MAX_EXPANDED_GOALS {
                return None;
            }
        }
        new.patterns.extend(all);
        Some(new)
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

    /// Patterns that have the same solutions as `start`, and that may be positions where it is
    /// none. Those all have the colours' tiles in the `fixed` cells.
    pub(crate) fn equivalents(&self, start: &Pattern, fixed: &[u8]) -> Vec<Pattern> {
        let recolorings = |colors| start.recolorings_like(&colors, fixed);
        self.any_colors.map_or(Vec::new(), recolorings)
    }
}
