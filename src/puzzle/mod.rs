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
    size::{LARGE_TREE, MAX_REACHED, MAX_SEARCHED, MAX_SOLUTION_BYTES},
    tiles::{MAX_CELLS, MAX_ONE_DIGIT_CELLS},
};
pub use self::{
    board::{Board, BoardError},
    error::{PuzzleError, QuestionError},
    moves::Move,
    pattern::Pattern,
    question::Question,
};
use self::{pieces::Pieces, size::Size};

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
    /// The solved board, in colours if the file has them. The positions are what moves make of it.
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
    /// A lower bound on the number of positions, which is mostly exact.
    pub(crate) fewest_positions: f64,
    /// A permutation puzzle in colours has these, only to explain why a board has no solution.
    pieces: Option<Pieces>,
}

impl Puzzle {
    pub(crate) fn new(file: PuzzleFile) -> Result<Self, PuzzleError> {
        let (moves, cells) = (file.move_set.listed(), file.layout.cells());
        let slides = moves[0].slide().is_some();
        // Slides reach half of the boards at most, and the sorted one may be in the other half.
        let mut listed = file.goals.iter().flatten().copied();
        let goal = listed.find(|goal| slides && goal.is_whole());
        let solved = file.colors.or(goal).unwrap_or(sorted(cells, slides).into());
        let size = Size::of(&file, &solved)?;

        let orientations = orientations(&file.move_set, cells)?;
        let goals = Goals::of(&file, &solved, &orientations)?;
        let mut goals_as_held = Goals::of(&file, &solved, &orientations[..1])?;
        if goals_as_held.patterns.len() == goals.patterns.len() {
            goals_as_held = Arc::clone(&goals);
        }
        let results: Vec<_> = moves.iter().map(Move::result).collect();
        let has_pieces = file.colors.is_some() && !slides;
        Ok(Self {
            solved,
            numbered: solved.numbered().into(),
            orientations,
            goals,
            goals_as_held,
            undoing: moves.iter().map(|step| step.action.inverse()).collect(),
            chain: size.chain.map(Arc::new),
            fixed_cells: size.fixed_cells,
            fewest_positions: size.fewest_positions,
            pieces: has_pieces.then(|| Pieces::of(&results, cells)).flatten(),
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
        self.file.move_set.listed()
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
        let count = 2 - usize::from(Arc::ptr_eq(&self.goals, &self.goals_as_held));
        [&self.goals, &self.goals_as_held].into_iter().take(count)
    }

    /// The patterns that a target stands for.
    pub(crate) fn variants<'a>(
        &self,
        target: &'a Pattern,
        in_any_orientation: bool,
    ) -> Cow<'a, [Pattern]> {
        let (target, as_held) = (slice::from_ref(target), &self.orientations[..1]);
        let variants = match in_any_orientation {
            true => goals::variants(target, &self.orientations, self.slides()),
            false if self.slides() => goals::variants(target, as_held, true),
            false => return target.into(),
        };
        variants.into_iter().collect()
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
    pub(crate) fn check_board(&self, board: &Pattern) -> Result<(), QuestionError> {
        let (expected, found) = (self.cells(), board.tiles().len());
        if expected != found {
            return Err(QuestionError::WrongSize { expected, found });
        }
        match board.has_blank() {
            true if !self.slides() => Err(QuestionError::WrongBlank),
            false if self.slides() && board.is_whole() => Err(QuestionError::WrongBlank),
            _ => Ok(()),
        }
    }

    /// The same for a move.
    fn check_move(&self, step: &Move) -> Result<(), QuestionError> {
        let (expected, found) = (self.cells(), step.action.cells());
        match step.slide().is_some() == self.slides() {
            _ if expected != found => Err(QuestionError::WrongSize { expected, found }),
            true => Ok(()),
            false => Err(QuestionError::WrongBlank),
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
            self.check_move(step)?;
            now = match step.action.apply(&now) {
                Some(next) => next,
                None if !now.has_blank() => return Err(QuestionError::WrongBlank),
                None => return Err(QuestionError::OffTheBoard { index }),
            };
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
