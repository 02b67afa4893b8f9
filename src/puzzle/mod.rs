//! The model: boards, patterns, moves, goals and questions. Nothing here reads people's text.

mod action;
mod board;
mod chain;
mod error;
mod faults;
mod goals;
mod layout;
mod moves;
mod pattern;
mod pieces;
mod question;
mod recoloring;
mod schreier_sims;
mod size;
mod tiles;

use std::{borrow::Cow, hash::Hash, slice, sync::Arc};

use indexmap::IndexSet;

pub(crate) use self::{
    action::Action,
    chain::{Level, MAX_BOARDS, StabilizerChain},
    faults::{End, check_supplies},
    goals::Goals,
    layout::Layout,
    moves::{Kind, MoveSet, product},
    pattern::{BLANK, Multiset, WILDCARD, is_number},
    pieces::Misfits,
    size::{LARGE_TREE, MAX_REACHED, MAX_SEARCHED},
    tiles::{MAX_CELLS, MAX_ONE_DIGIT_CELLS},
};
pub use self::{
    board::{Board, BoardError},
    error::{PuzzleError, QuestionError},
    moves::Move,
    pattern::Pattern,
    question::Question,
};
use self::{goals::MAX_EXPANDED_GOALS, pieces::Pieces, size::Size};
use crate::text::grouped;

const MAX_ORIENTATIONS: usize = 512;

/// What a puzzle's file says, once it has been read.
#[derive(Clone, Debug)]
pub(crate) struct PuzzleFile {
    pub(crate) name: String,
    pub(crate) description: Option<String>,
    pub(crate) layout: Layout,
    pub(crate) move_set: MoveSet,
    /// Each alias's sequence, as it was written.
    pub(crate) aliases: Vec<String>,
    pub(crate) colors: Option<Pattern>,
    pub(crate) goals: Option<Vec<Pattern>>,
    pub(crate) match_case: bool,
    pub(crate) any_colors: bool,
    pub(crate) colors_only: Option<bool>,
    pub(crate) warnings: Vec<String>,
}

/// A permutation or sliding puzzle: a layout of 2 to 64 cells, and moves in tie-break order that
/// reach at most 12! boards or few enough positions.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) file: PuzzleFile,
    /// What moves make of this board are the positions.
    pub(crate) solved: Pattern,
    /// The same in numbers, which is the start if none is given.
    pub(crate) numbered: Pattern,
    /// What the rotations make of the sorted board, which is the first.
    orientations: Vec<Board>,
    goals: Arc<Goals>,
    /// The same, without those that other orientations add.
    goals_as_held: Arc<Goals>,
    /// The inverse of each move, for a search that runs backwards.
    pub(crate) undoing: Arc<[Action]>,
    /// The chain that ranks the boards, if they are kept in a tree.
    pub(crate) chain: Option<Arc<StabilizerChain>>,
    /// The cells that no move changes, from 0.
    pub(crate) fixed_cells: Vec<u8>,
    /// There are at least this many positions, and mostly just so many.
    pub(crate) fewest_positions: f64,
    /// They serve to explain a refusal, on a permutation puzzle in colours.
    pieces: Option<Pieces>,
}

impl Puzzle {
    pub(crate) fn new(file: PuzzleFile) -> Result<Self, PuzzleError> {
        let (moves, cells) = (
            &file.move_set.all[..file.move_set.listed],
            file.layout.cells(),
        );
        let slides = moves[0].slide().is_some();
        // Slides reach half of the boards at most, and the sorted one may be in the other half.
        let goal = file
            .goals
            .iter()
            .flatten()
            .find(|goal| slides && goal.is_whole());
        let solved = file
            .colors
            .or(goal.copied())
            .unwrap_or(sorted(cells, slides).into());
        let size = Size::of(&file, &solved)?;

        let orientations = orientations(&file.move_set, cells)?;
        let goals_in = |orientations: &[Board]| {
            let listed = file.goals.as_deref().unwrap_or(slice::from_ref(&solved));
            let goals = expanded(listed, orientations, slides);
            Goals::new(goals, file.colors.filter(|_| file.any_colors))
                .map(Arc::new)
                .ok_or_else(|| {
                    let most = grouped(MAX_EXPANDED_GOALS as u64);
                    let cause =
                        format!("in all orientations and colours, the limit is {most} goals");
                    PuzzleError::at("/goals", cause)
                })
        };
        let goals = goals_in(&orientations)?;
        let goals_as_held = Some(goals_in(&orientations[..1])?)
            .filter(|as_held| as_held.patterns.len() < goals.patterns.len());
        let results: Vec<_> = moves.iter().map(Move::result).collect();
        Ok(Self {
            solved,
            numbered: solved.numbered().into(),
            orientations,
            goals_as_held: goals_as_held.unwrap_or_else(|| Arc::clone(&goals)),
            goals,
            undoing: moves.iter().map(|step| step.action.inverse()).collect(),
            chain: size.chain.map(Arc::new),
            fixed_cells: size.fixed_cells,
            fewest_positions: size.fewest_positions,
            pieces: file
                .colors
                .filter(|_| !slides)
                .and_then(|_| Pieces::of(&results, cells)),
            file,
        })
    }

    /// The name that the puzzle's file gives it.
    pub fn name(&self) -> &str {
        &self.file.name
    }

    /// The file's text for people.
    pub fn description(&self) -> Option<&str> {
        self.file.description.as_deref()
    }

    /// What in the file may not mean what its author meant, each with its place.
    pub fn warnings(&self) -> &[String] {
        &self.file.warnings
    }

    /// The number of cells on a board.
    pub fn cells(&self) -> usize {
        self.file.layout.cells()
    }

    /// The cells as seen, row by row, which shows the cell order. 0 is a place with no cell.
    pub fn layout(&self) -> impl Iterator<Item = &[u8]> {
        self.file.layout.rows.iter().map(Vec::as_slice)
    }

    /// The board `1 2 3 …`. On a sliding puzzle it ends in the blank.
    pub fn sorted(&self) -> Board {
        sorted(self.cells(), self.slides())
    }

    /// The moves, in tie-break order.
    pub fn moves(&self) -> &[Move] {
        &self.file.move_set.all[..self.file.move_set.listed]
    }

    /// The ways to turn the whole puzzle. They are read like moves, and cost nothing.
    pub fn rotations(&self) -> impl Iterator<Item = &Move> {
        self.file.move_set.of_kind(Kind::Rotation)
    }

    /// The sorted board in letters.
    pub fn colors(&self) -> Option<Pattern> {
        self.file.colors
    }

    /// The patterns that the file counts as solved. If it lists none, that is the colours or the
    /// sorted board.
    pub fn goals(&self) -> Option<&[Pattern]> {
        self.file.goals.as_deref()
    }

    /// Whether its file has `colors`, `goals` or a move that slides. The commands then take a
    /// board as a start to solve, and otherwise as a target to reach, as the contest does.
    pub fn has_goals(&self) -> bool {
        self.file.colors.is_some() || self.file.goals.is_some() || self.slides()
    }

    /// Whether a [`Solver`](crate::Solver) keeps a tree of its boards. If not, it has a table of
    /// positions.
    pub fn has_tree(&self) -> bool {
        self.chain.is_some()
    }

    pub(crate) fn slides(&self) -> bool {
        self.moves()[0].slide().is_some()
    }

    /// Whether a target must be in letters.
    pub(crate) fn is_colors_only(&self) -> bool {
        !self.has_tree() && !self.slides()
    }

    pub(crate) fn goal_set(&self, in_any_orientation: bool) -> &Arc<Goals> {
        if in_any_orientation {
            &self.goals
        } else {
            &self.goals_as_held
        }
    }

    /// The goals in any orientation and, if they are fewer, as held.
    pub(crate) fn goal_sets(&self) -> impl Iterator<Item = &Arc<Goals>> {
        let differ = !Arc::ptr_eq(&self.goals, &self.goals_as_held);
        [&self.goals]
            .into_iter()
            .chain(differ.then_some(&self.goals_as_held))
    }

    /// The patterns that a target stands for.
    pub(crate) fn variants<'a>(
        &self,
        target: &'a Pattern,
        in_any_orientation: bool,
    ) -> Cow<'a, [Pattern]> {
        let count = if in_any_orientation {
            self.orientations.len()
        } else {
            1
        };
        let target = slice::from_ref(target);
        if count == 1 && !self.slides() {
            return target.into();
        }
        let variants = expanded(target, &self.orientations[..count], self.slides());
        IndexSet::<_>::from_iter(variants).into_iter().collect()
    }

    /// `start` in the tiles that the goals are written in.
    fn in_goals_colors(&self, start: &Pattern) -> Pattern {
        match self.file.colors {
            Some(colors) if start.has_numbers() => {
                let mut letters = colors.tiles().to_vec();
                letters.retain(|&tile| tile != BLANK);
                let color = |tile: u8| letters.get(usize::from(tile).checked_sub(1)?).copied();
                start.map(|tile| color(tile).unwrap_or(tile))
            }
            Some(colors) if self.file.any_colors => {
                start.recolored(&start.letters(), &colors.letters())
            }
            _ => *start,
        }
    }

    /// Whether a board may come from this puzzle. A program can hand over one from another.
    #[inline]
    pub(crate) fn check_board(&self, board: &Pattern) -> Result<(), QuestionError> {
        let (expected, found) = (self.cells(), board.tiles().len());
        if expected != found {
            return Err(QuestionError::WrongSize { expected, found });
        }
        match board.blank() {
            Some(_) if !self.slides() => Err(QuestionError::WrongBlank),
            None if self.slides() && board.is_whole() => Err(QuestionError::WrongBlank),
            _ => Ok(()),
        }
    }

    /// What `moves` make of `start`. That and each pattern on the way are shown to `visit`.
    pub(crate) fn play(
        &self,
        start: &Pattern,
        moves: &[&Move],
        mut visit: impl FnMut(&Pattern),
    ) -> Result<Pattern, QuestionError> {
        self.check_board(start)?;
        let mut now = *start;
        visit(&now);
        for (index, step) in moves.iter().enumerate() {
            self.check_board(&step.result().into())?;
            let fault = || {
                now.blank()
                    .map_or(QuestionError::WrongBlank, |_| QuestionError::OffTheBoard {
                        index,
                    })
            };
            now = step.action.apply(&now).ok_or_else(fault)?;
            visit(&now);
        }
        Ok(now)
    }
}

fn sorted(cells: usize, slides: bool) -> Board {
    match slides {
        true => Board::sorted_with_blank(cells),
        false => Board::sorted(cells),
    }
}

fn orientations(move_set: &MoveSet, cells: usize) -> Result<Vec<Board>, PuzzleError> {
    let turned = |board: &Board| {
        let rotations = move_set.of_kind(Kind::Rotation);
        rotations
            .map(|rotation| board.then(&rotation.result()))
            .collect()
    };
    closure(Board::sorted(cells), MAX_ORIENTATIONS, turned).ok_or_else(|| {
        let cause = format!("the limit is {MAX_ORIENTATIONS} orientations, and these give more");
        PuzzleError::at("/rotations", cause)
    })
}

/// `targets` in each orientation or, since slides have no rotations, with the blank in each cell
/// that it may take.
fn expanded(targets: &[Pattern], orientations: &[Board], slides: bool) -> Vec<Pattern> {
    let turned = |orientation| targets.iter().map(move |target| target.then(orientation));
    match slides {
        true => targets
            .iter()
            .flat_map(|target| target.with_blank_placed())
            .collect(),
        false => orientations.iter().flat_map(turned).collect(),
    }
}

/// `first` and all that `next` leads to from there, unless that is more than `most`.
fn closure<T: Hash + Eq>(first: T, most: usize, next: impl Fn(&T) -> Vec<T>) -> Option<Vec<T>> {
    let mut found = IndexSet::from([first]);
    let mut expanded = 0;
    while expanded < found.len() && found.len() <= most {
        found.extend(next(&found[expanded]));
        expanded += 1;
    }
    (found.len() <= most).then(|| found.into_iter().collect())
}
