//! Boards, moves and the ways people write them. Nothing here searches.

mod board;
mod board_json;
mod board_text;
mod file;
mod layout;
mod moves;
mod moves_input;

pub use board::{Board, BoardError};
pub(crate) use board::{MAX_CELLS, factorial};
pub(crate) use board_json::BoardInput;
pub use file::PuzzleError;
use layout::Layout;
pub use moves::{Move, UnknownMove};
pub(crate) use moves_input::MovesInput;

/// A permutation puzzle: a layout of 2 to 12 cells, and moves in tie-break order.
#[derive(Clone, Debug)]
pub struct Puzzle {
    name: String,
    layout: Layout,
    moves: Vec<Move>,
    /// Whether every move has a one-character name, so that names need no separator.
    joins_names: bool,
}

impl Puzzle {
    /// Magic Squares (IOI'96): a 2×4 board with the moves A, B and C.
    pub fn magic_squares() -> Self {
        Self::from_json(include_str!("../../puzzles/magic-squares.json"))
            .expect("the built-in puzzle file is valid")
    }

    /// The name that the puzzle's file gives it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of cells on a board.
    pub fn cells(&self) -> usize {
        self.layout.cells()
    }

    /// The sorted board as seen, row by row, which shows the cell order.
    pub fn layout(&self) -> impl Iterator<Item = &[u8]> {
        self.layout.rows()
    }

    /// The moves, in tie-break order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The board `1 2 3 …`.
    pub fn sorted(&self) -> Board {
        Board::sorted(self.cells())
    }

    /// Reads a board written in cell order or as rows.
    ///
    /// ```
    /// let puzzle = msquare::Puzzle::magic_squares();
    /// assert_eq!(puzzle.parse_board("2684/1375")?, puzzle.parse_board("2 6 8 4 5 7 3 1")?);
    /// assert!(puzzle.parse_board("2684 1375").is_err()); // rows or cell order?
    /// # Ok::<(), msquare::BoardError>(())
    /// ```
    pub fn parse_board(&self, text: &str) -> Result<Board, BoardError> {
        self.read_board(&BoardInput::from(text))
    }

    /// A board that any puzzle reaches. On Magic Squares it is the contest's sample.
    pub(crate) fn example(&self) -> Board {
        let moves = [1, 2, 0, 1, 2, 2, 1].map(|index| self.moves[index % self.moves.len()].result);
        moves
            .iter()
            .fold(self.sorted(), |board, step| board.then(step))
    }

    pub(crate) fn read_board(&self, input: &BoardInput) -> Result<Board, BoardError> {
        self.layout.read(input)
    }
}
