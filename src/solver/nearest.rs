//! The nearest ways from any of a question's starts to any of its targets.
//!
//! A tight pattern is matched by few boards, which are listed and looked up in the tree (`RRGGBBYY`
//! has 16). A loose one has few arrangements, which are searched (`RRRRGGGG` has 70). Which is less
//! work is hard to foresee, so each is tried under a cap that doubles, up to 16 million steps. With
//! no tree there is only the search, which has no such cap.

use std::{collections::HashSet, mem, sync::Arc};

use smallvec::SmallVec;

use super::{
    Solver,
    answer::{Answer, TableRef},
    budget::Budget,
    error::SearchError,
    table::{DistanceTable, Hashed, Id},
    tree::Tree,
};
use crate::puzzle::{Pattern, Question, QuestionError};

/// What a target costs that needs no more than one try.
const STEPS_PER_TARGET: usize = 16;
const FIRST_CAP: usize = 512;
/// On up to 12 cells, one of the two ways always takes fewer steps than this.
const LAST_CAP: usize = 1 << 24;

/// Some of a question's starts, each behind its index among them all.
type Starts<'s> = SmallVec<[(usize, &'s Pattern); 1]>;
/// The index of a start, and where a table has it.
type Place = (usize, Id);

pub(super) fn answer<'a>(
    solver: &'a Solver,
    question: &Question,
    budget: &mut Budget,
) -> Result<Answer<'a>, QuestionError> {
    if let Some((table, id)) = solver.target_tables.look_up(question) {
        budget.spend(STEPS_PER_TARGET)?;
        return Ok(Answer::at(table, id.ok_or(QuestionError::Unreachable)?));
    }
    let targets = question.targets();
    let goal_table = solver.goal_table(&targets);
    // Numbers say which board a start is, which in letters takes a listing to find out.
    if let (Some(tree), Some(start)) = (&solver.tree, question.start.as_board())
        && let Some(rank) = goal_table.and_then(|own| tree.rank_between(&start, &own.solved_board?))
    {
        budget.spend(STEPS_PER_TARGET)?;
        return Ok(Answer::at(tree, rank));
    }
    let (puzzle, starts) = (&solver.puzzle, question.starts());
    if puzzle.is_colors_only() && starts.iter().any(Pattern::has_numbers) {
        return Err(QuestionError::NoTree);
    }
    let mut nearest = Nearest {
        solver,
        found: Answer {
            nearest: SmallVec::new(),
            start: 0,
        },
        steps: usize::MAX,
        held_bytes: 0,
        limit: None,
        in_any_colors: question.target.is_none() && puzzle.file.any_colors && !puzzle.has_tree(),
    };
    let (mut open, mut open_targets) = (Starts::new(), &[][..]);
    for (index, start) in starts.iter().enumerate() {
        match goal_table.map_or(Err(&targets[..]), |table| table.look_up(start, budget)) {
            Ok((table, id)) => nearest.admit(TableRef::Shared(table), [(index, id)]),
            Err(untried) => {
                budget.spend(STEPS_PER_TARGET + untried.len())?;
                if !untried.is_empty() {
                    open.push((index, start));
                    open_targets = untried;
                }
            }
        }
    }
    // A start must agree with the target in the cells that no move changes. On a cube, that rules
    // out hundreds of goals, which for the usual single start is worth a tight loop of its own.
    let (open, fixed, mut searched) = (&open[..], &puzzle.fixed_cells[..], HashSet::new());
    let is_likely = |target: &&Pattern| match open {
        [(_, start)] => start.matches_in(fixed, target),
        _ => true,
    };
    for target in open_targets.iter().filter(is_likely) {
        let may_meet = |(_, start): &(_, &Pattern)| {
            start.matches_in(fixed, target) && start.spare_for(target).is_ok()
        };
        let starts: Starts = open.iter().copied().filter(may_meet).collect();
        if !starts.is_empty() && !searched.contains(target) {
            nearest.consider(starts, target, budget)?;
            if nearest.in_any_colors {
                searched.extend(puzzle.goal_set(true).class_of(target));
            }
        }
    }
    match nearest.limit {
        // What is just as near counts too, since it may come first in move order.
        Some((searched, fault)) if searched < nearest.steps => Err(fault),
        _ if nearest.found.nearest.is_empty() => Err(QuestionError::Unreachable),
        _ => Ok(nearest.found),
    }
}

struct Nearest<'a> {
    solver: &'a Solver,
    found: Answer<'a>,
    /// The distance of what has been found.
    steps: usize,
    /// The memory of the searches that `found` keeps.
    held_bytes: usize,
    /// The least distance beyond which a search gave up, and why. Another start or target may
    /// still be within that distance, and then the limit has hidden nothing.
    limit: Option<(usize, QuestionError)>,
    /// Whether the search from a goal stands for those from its recolourings, which are the same
    /// but for their letters.
    in_any_colors: bool,
}

impl<'a> Nearest<'a> {
    /// One search from the target serves all the starts.
    fn consider(
        &mut self,
        mut starts: Starts,
        target: &Pattern,
        budget: &mut Budget,
    ) -> Result<(), QuestionError> {
        budget.spend(STEPS_PER_TARGET * starts.len())?;
        let Some(tree) = &self.solver.tree else {
            let mut search = self.new_search(target)?;
            match self.search(&mut search, &starts, budget) {
                Ok(places) => self.keep(search, places),
                Err(SearchError::Work) => return Err(QuestionError::TooMuchWork),
                Err(limit) => self.give_up(&search, limit.into()),
            }
            return Ok(());
        };
        let (mut unfinished, mut cap) = (None, FIRST_CAP);
        let mut fault = QuestionError::TooManyMatches;
        loop {
            for start in mem::take(&mut starts) {
                let mut capped = Budget::of(cap);
                // A listing can fail only by reaching its cap.
                if self.list(tree, start, target, &mut capped).is_err() {
                    starts.push(start);
                }
                budget.spend(cap - capped.left())?;
            }
            if starts.is_empty() {
                return Ok(());
            }
            let mut search = unfinished.map_or_else(|| self.new_search(target), Ok)?;
            let mut capped = Budget::of(cap.saturating_mul(starts.len()));
            match self.search(&mut search, &starts, &mut capped) {
                Ok(places) => {
                    self.keep(search, places);
                    return Ok(());
                }
                // Whatever stops the search, a longer listing may still succeed. If none does,
                // these two mean that the pattern is too much for both ways; others name a limit.
                Err(SearchError::Work | SearchError::Arrangements) => {}
                Err(limit) => fault = limit.into(),
            }
            if cap >= LAST_CAP {
                self.give_up(&search, fault);
                return Ok(());
            }
            (unfinished, cap) = (Some(search), 2 * cap);
        }
    }

    fn give_up(&mut self, search: &Hashed, fault: QuestionError) {
        self.limit = Some((search.depth_counts().len() - 1, fault));
    }

    /// Nothing further away than this can be the answer, so no later search goes beyond it.
    fn horizon(&self) -> usize {
        let searched = self.limit.map_or(usize::MAX, |(searched, _)| searched);
        self.steps.min(searched)
    }

    /// Looks up each board that, as a move, makes `start` match `target`.
    fn list(
        &mut self,
        tree: &'a Tree,
        (index, start): (usize, &Pattern),
        target: &Pattern,
        budget: &mut Budget,
    ) -> Result<(), QuestionError> {
        let (mut ranks, mut least) = (SmallVec::<[Id; 8]>::new(), self.steps);
        tree.for_each_match(start, target, budget, |rank| {
            let distance = tree.distance(rank);
            if distance < least {
                least = distance;
                ranks.clear();
            }
            if distance == least {
                ranks.push(rank);
            }
        })?;
        let places = ranks.into_iter().map(|rank| (index, rank));
        self.admit(TableRef::Shared(tree), places);
        Ok(())
    }

    fn new_search(&self, target: &Pattern) -> Result<Hashed, SearchError> {
        let puzzle = &self.solver.puzzle;
        let mut limits = self.solver.search_limits();
        let fitting =
            self.solver.search_bytes().saturating_sub(self.held_bytes) / Hashed::bytes_each(puzzle);
        limits.arrangements = fitting.clamp(1, limits.arrangements);
        Hashed::new(puzzle, [*target], limits)
    }

    /// Searches on from a target, until one of `starts` matches or the horizon is reached.
    fn search(
        &self,
        search: &mut Hashed,
        starts: &Starts,
        budget: &mut Budget,
    ) -> Result<Vec<Place>, SearchError> {
        let is_exact = search.pattern(0).is_whole() && !self.in_any_colors;
        loop {
            budget.spend(starts.len()).or(Err(SearchError::Work))?;
            let (level, mut places) = (search.last_level(), Vec::new());
            for &(index, start) in starts {
                // If only the start itself matches, the level need not be read.
                if is_exact {
                    let id = search.find(start).filter(|id| level.contains(id));
                    places.extend(id.map(|id| (index, id)));
                } else {
                    let is_match = |&id: &Id| match self.in_any_colors {
                        true => start.matches_recolored(&search.pattern(id)),
                        false => start.matches(&search.pattern(id)),
                    };
                    places.extend(level.clone().filter(is_match).map(|id| (index, id)));
                }
            }
            let is_far_enough = search.depth_counts().len() > self.horizon();
            if !places.is_empty() || is_far_enough || !search.grow(budget)? {
                return Ok(places);
            }
        }
    }

    fn keep(&mut self, search: Hashed, places: Vec<Place>) {
        if !places.is_empty() {
            let bytes = search.len() * Hashed::bytes_each(search.puzzle());
            self.admit(TableRef::Own(Arc::new(search)), places);
            self.held_bytes += bytes;
        }
    }

    /// Takes in `places`, which are all at one distance, unless something nearer has been found.
    fn admit(&mut self, table: TableRef<'a>, places: impl IntoIterator<Item = Place>) {
        for (start, id) in places {
            let (found, distance) = (&mut self.found, table.distance(id));
            if distance < self.steps {
                found.nearest.clear();
                (self.steps, found.start, self.held_bytes) = (distance, start, 0);
            }
            if distance == self.steps {
                found.nearest.push((table.clone(), id));
                found.start = found.start.min(start);
            }
        }
    }
}
