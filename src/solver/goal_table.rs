//! The positions, each with its distance to the nearest goal, under an index that suits their size.

use std::{ptr, sync::Arc};

use super::{
    budget::Budget,
    error::{BuildError, SearchError},
    table::{DistanceTable, Hashed, Id, Limits, Progress, Ranked},
    tree::Tree,
};
use crate::puzzle::{Goals, MAX_BOARDS, MAX_REACHED, MAX_SEARCHED, Pattern, Puzzle};

/// A ranked table is the smaller and the faster once this share of all arrangements is in reach.
const DENSE: f64 = 0.25;

pub(super) type Table = Arc<dyn DistanceTable>;

pub(super) struct GoalTable {
    goals: Arc<Goals>,
    pub(super) positions: Table,
    /// Where to look a start up. A second has the arrangements that are no positions, and still
    /// reach a goal.
    look_ups: Vec<Table>,
    /// Whether those have every arrangement of the solved board that reaches a goal.
    is_complete: bool,
    /// The goals that a start may still meet if it is in none of those.
    other_goals: Vec<Pattern>,
}

#[derive(Clone, Copy)]
pub(super) enum Index {
    Hashed(Limits),
    Ranked,
}

impl GoalTable {
    /// Beside a tree, there are positions only where they come cheaply.
    pub(super) fn beside(tree: &Tree, puzzle: &Arc<Puzzle>, goals: &Arc<Goals>) -> Option<Self> {
        let small = Index::hashed(MAX_SEARCHED);
        let table = small
            .may_hold(puzzle)
            .then(|| Self::build(puzzle, goals, small, &mut |_, _| {}));
        table.and_then(Result::ok).or_else(|| {
            Some(Self {
                goals: Arc::clone(goals),
                positions: Arc::new(tree.towards_only_match(&puzzle.solved, &goals.patterns)?),
                look_ups: Vec::new(),
                is_complete: false,
                other_goals: goals.patterns.clone(),
            })
        })
    }

    /// For a puzzle with no tree, under the first index that holds it.
    pub(super) fn alone(
        puzzle: &Arc<Puzzle>,
        goals: &Arc<Goals>,
        progress: Progress,
    ) -> Result<Self, BuildError> {
        let mut fault = SearchError::Arrangements;
        for index in Index::candidates(puzzle) {
            match Self::build(puzzle, goals, index, progress) {
                Ok(table) => return Ok(table),
                Err(SearchError::Arrangements) => {}
                Err(other) => fault = other,
            }
        }
        Err(fault.into())
    }

    fn build(
        puzzle: &Arc<Puzzle>,
        goals: &Arc<Goals>,
        index: Index,
        progress: Progress,
    ) -> Result<Self, SearchError> {
        let (solved, expected) = (&puzzle.solved, puzzle.fewest_positions as usize);
        let mut search = |roots: &mut dyn Iterator<Item = Pattern>| {
            index.search(puzzle, roots, expected, &mut Budget::unlimited(), progress)
        };
        let positions = measure(puzzle, solved, goals, &mut search)?;
        let mut look_ups = vec![Arc::clone(&positions)];
        let mut is_complete = puzzle.slides() || positions.len() as f64 == solved.arrangements();

        let is_position = |goal| find(&look_ups, goals, goal, &mut Budget::unlimited()).is_some();
        let others = goals
            .distinct
            .iter()
            .filter(|goal| !(goal.is_whole() && is_position(goal)));
        let other_goals: Vec<_> = others.flat_map(|goal| goals.class_of(goal)).collect();
        // Beside a hashed table, a question can search for those itself.
        if matches!(index, Index::Ranked) && !is_complete && !other_goals.is_empty() {
            let roots = other_goals
                .iter()
                .flat_map(|&goal| solved.arrangements_matching(goal));
            look_ups.push(search(
                &mut roots.filter(|root| positions.find(root).is_none()),
            )?);
            is_complete = true;
        }
        Ok(Self {
            goals: Arc::clone(goals),
            positions,
            look_ups,
            is_complete,
            other_goals,
        })
    }

    pub(super) fn is_for(&self, targets: &[Pattern]) -> bool {
        // Comparing addresses spares a question to the goals a look at every one of them.
        ptr::eq(&self.goals.patterns[..], targets) || self.goals.patterns == targets
    }

    /// Where `start` is or, failing that, the goals that are still to be tried.
    pub(super) fn look_up(
        &self,
        start: &Pattern,
        budget: &mut Budget,
    ) -> Result<(&dyn DistanceTable, Id), &[Pattern]> {
        find(&self.look_ups, &self.goals, start, budget).ok_or_else(|| {
            let solved = &self.positions.puzzle().solved;
            match self.is_complete && start.multiset() == solved.multiset() {
                true => &[][..],
                false => &self.other_goals,
            }
        })
    }
}

fn find<'t>(
    tables: &'t [Table],
    goals: &Goals,
    start: &Pattern,
    budget: &mut Budget,
) -> Option<(&'t dyn DistanceTable, Id)> {
    let find = |start: &Pattern| {
        tables
            .iter()
            .find_map(|table| Some((&**table, table.find(start)?)))
    };
    find(start).or_else(|| {
        let equivalents = goals.equivalents(start, &tables.first()?.puzzle().fixed_cells);
        budget.spend(equivalents.len() * start.tiles().len()).ok()?;
        equivalents.iter().find_map(find)
    })
}

/// What moves make of `model`, each with its distance to the nearest of `goals`. With slides, it
/// is each arrangement of `model` that reaches one.
pub(super) fn measure(
    puzzle: &Puzzle,
    model: &Pattern,
    goals: &Goals,
    mut search: impl FnMut(&mut dyn Iterator<Item = Pattern>) -> Result<Table, SearchError>,
) -> Result<Table, SearchError> {
    if puzzle.slides() {
        let goals = goals.patterns.iter();
        return search(&mut goals.flat_map(|&goal| model.arrangements_matching(goal)));
    }
    // Any move is undone by repeating it, so what leads to the model is what the model leads to.
    let orbit = search(&mut [*model].into_iter())?;
    // A goal that has the model's very tiles is matched by no other arrangement.
    let is_exact = |goal: &&Pattern| goal.is_whole() || goal.multiset() == model.multiset();
    let exact = goals.patterns.iter().filter(is_exact).copied();
    let exact: Vec<_> = exact.filter(|goal| orbit.find(goal).is_some()).collect();
    let loose: Vec<_> = goals
        .distinct
        .iter()
        .filter(|goal| !is_exact(goal))
        .collect();
    if exact == [*model] && loose.is_empty() {
        return Ok(orbit);
    }
    let all = orbit
        .entries()
        .map(|(_, position)| position)
        .take_while(|_| !loose.is_empty());
    let matches = all.filter(|position| loose.iter().any(|goal| goals.is_met_by(goal, position)));
    search(&mut exact.into_iter().chain(matches))
}

impl Index {
    fn hashed(arrangements: usize) -> Self {
        let depth = u16::MAX.into();
        Self::Hashed(Limits {
            arrangements,
            depth,
        })
    }

    /// In the order to try them. A small hash table comes first where most arrangements are out
    /// of reach, as it takes no space for those.
    pub(super) fn candidates(puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        let is_sparse = puzzle.fewest_positions < DENSE * puzzle.solved.arrangements();
        let small = is_sparse.then(|| Self::hashed(MAX_SEARCHED));
        let all = small
            .into_iter()
            .chain([Self::Ranked, Self::hashed(MAX_REACHED)]);
        all.filter(|index| index.may_hold(puzzle))
    }

    fn may_hold(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Hashed(limits) => puzzle.fewest_positions <= limits.arrangements as f64,
            Self::Ranked => puzzle.solved.arrangements() <= MAX_BOARDS as f64,
        }
    }

    /// About the bytes that one table of the puzzle's positions takes.
    pub(super) fn bytes(self, puzzle: &Puzzle) -> usize {
        match self {
            Self::Hashed(_) => puzzle.fewest_positions as usize * Hashed::bytes_each(puzzle),
            Self::Ranked => puzzle.solved.arrangements() as usize,
        }
    }

    pub(super) fn search(
        self,
        puzzle: &Arc<Puzzle>,
        roots: impl Iterator<Item = Pattern>,
        expected: usize,
        budget: &mut Budget,
        progress: Progress,
    ) -> Result<Table, SearchError> {
        Ok(match self {
            Self::Hashed(limits) => {
                Arc::new(Hashed::new(puzzle, roots, expected, limits)?.complete(budget, progress)?)
            }
            Self::Ranked => Arc::new(Ranked::search(puzzle, roots, progress)?),
        })
    }
}
