//! Boards, patterns, moves and the ways people write them. Nothing here searches.

mod board;
mod board_input;
mod board_text;
mod cycles;
mod definition;
mod faults;
mod file;
mod file_moves;
mod goals;
mod group;
mod layout;
mod moves;
mod moves_input;
mod notation;
mod pattern;
mod pieces;
mod question;
mod schreier_sims;
mod tiles;
mod written;

pub use board::{Board, BoardError};
pub(crate) use board_input::BoardInput;
pub use definition::Puzzle;
pub(crate) use faults::End;
pub use file::PuzzleError;
pub(crate) use group::{Digit, Group};
pub use moves::Move;
pub(crate) use moves::{Kind, product};
pub(crate) use moves_input::MovesInput;
pub use notation::UnknownMove;
pub use pattern::Pattern;
pub(crate) use pattern::{OPEN, Stock};
pub(crate) use pieces::Misfits;
pub use question::Question;
pub(crate) use question::Target;
