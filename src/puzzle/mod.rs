//! Boards, patterns, moves and the ways people write them. Nothing here searches.

mod board;
mod board_input;
mod board_text;
mod cycles;
mod definition;
mod file;
mod group;
mod layout;
mod moves;
mod moves_input;
mod pattern;
mod question;
mod schreier_sims;
mod tiles;
mod written;

pub use board::{Board, BoardError};
pub(crate) use board_input::BoardInput;
pub use definition::Puzzle;
pub use file::PuzzleError;
pub(crate) use group::{Digit, Group};
pub(crate) use moves::product;
pub use moves::{Move, UnknownMove};
pub(crate) use moves_input::MovesInput;
pub use pattern::Pattern;
pub(crate) use pattern::{OPEN, Stock};
pub use question::Question;
