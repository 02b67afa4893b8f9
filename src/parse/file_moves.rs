//! A puzzle file's moves, rotations and aliases.

use serde::Deserialize;

use super::{
    board::BoardReader,
    board_input::BoardInput,
    cycles::Cycles,
    moves_input::MovesInput,
    notation::{self, Source},
};
use crate::{
    puzzle::{Action, Board, Kind, Layout, Move, MoveSet, product},
    text::excerpt,
};

const LONGEST_MOVE_NAME: usize = 8;

/// The field of an entry that is at fault, and the cause.
type Fault = (&'static str, String);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenMove {
    pub(super) name: String,
    pub(super) result: Option<BoardInput>,
    pub(super) cycles: Option<BoardInput>,
    sequence: Option<MovesInput>,
    pub(super) slide: Option<[f64; 2]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenAlias {
    pub(super) name: String,
    pub(super) sequence: MovesInput,
}

pub(super) struct MoveReader<'a> {
    layout: &'a Layout,
    pub(super) set: MoveSet,
    pub(super) warnings: Vec<String>,
}

impl<'a> MoveReader<'a> {
    pub(super) fn new(layout: &'a Layout, set: MoveSet) -> Self {
        Self {
            layout,
            set,
            warnings: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, at: &str, entry: &WrittenMove, kind: Kind) -> Result<(), Fault> {
        let (name, cells) = (self.new_name(&entry.name)?, self.layout.cells());
        let action = match (&entry.result, &entry.cycles, &entry.sequence, entry.slide) {
            (Some(result), None, None, None) => Action::Permute(self.result(at, entry, result)?),
            (None, Some(cycles), None, None) => {
                let cycles = Cycles::read(cycles, Some(cells));
                Action::Permute(cycles.map_err(|cause| ("/cycles", cause))?.result(cells))
            }
            (None, None, Some(sequence), None) => {
                let indices = self.sequence(at, sequence)?;
                Action::Permute(product(
                    cells,
                    indices.iter().map(|&index| &self.set.all[index]),
                ))
            }
            (None, None, None, Some(written)) => {
                let offset = written.map(|number| number as i32);
                if offset.map(f64::from) != written {
                    let cause = "a slide is whole numbers of rows and columns, such as [-1, 0]";
                    return Err(("/slide", cause.into()));
                }
                Action::slide(self.layout, offset)
            }
            _ => {
                let cause = "a move has exactly one of `result`, `cycles`, `sequence` and `slide`";
                return Err(("", cause.into()));
            }
        };
        let mut results = (0..cells).filter_map(|blank| action.result(blank));
        if results.all(|result| result == Board::sorted(cells)) {
            self.warn(at, format!("move {name} changes nothing"));
        }
        let cost = usize::from(kind == Kind::Listed);
        let new = Move {
            name,
            action,
            kind,
            cost,
        };
        match kind {
            Kind::Listed => self.set.add(new),
            _ => self.set.add_with_inverse(new, true),
        }
        Ok(())
    }

    pub(super) fn add_alias(&mut self, at: &str, entry: &WrittenAlias) -> Result<(), Fault> {
        let name = self.new_name(&entry.name)?;
        let indices = self.sequence(at, &entry.sequence)?;
        let steps = indices.iter().map(|&index| &self.set.all[index]);
        let alias = Move {
            name,
            kind: Kind::Alias,
            cost: steps.clone().map(|step| step.cost).sum(),
            action: Action::Permute(product(self.layout.cells(), steps)),
        };
        let can_be_undone = indices
            .iter()
            .all(|&index| self.set.inverses[index].is_some());
        self.set.add_with_inverse(alias, can_be_undone);
        Ok(())
    }

    /// A `result` in round brackets may be a board or a cycle.
    fn result(
        &mut self,
        at: &str,
        entry: &WrittenMove,
        input: &BoardInput,
    ) -> Result<Board, Fault> {
        let (layout, cells) = (self.layout, self.layout.cells());
        let board = BoardReader {
            layout,
            has_blank: false,
        }
        .read_board(input);
        let board = board.map_err(|cause| ("/result", cause.to_string()))?;
        match entry.result_as_cycles(Some(cells)) {
            // Nobody means a move that does nothing.
            Some(cycles) if board == Board::sorted(cells) => return Ok(cycles.result(cells)),
            // People begin a cycle with its lowest cell.
            Some(cycles) if cycles.first_cell() == Some(1) => self.warn(
                at,
                format!(
                    "the `result` of move {} is read as the board {board}, and not as a cycle: for \
                     cycle notation, use `cycles`",
                    entry.name
                ),
            ),
            _ => {}
        }
        Ok(board)
    }

    /// Notation that a request would be refused for as ambiguous only gets a warning here, since
    /// released files have it.
    fn sequence(&mut self, at: &str, input: &MovesInput) -> Result<Vec<usize>, Fault> {
        let reading = notation::read(&self.set, input, Source::File, input.usual_limit());
        let reading = reading.map_err(|cause| ("/sequence", cause.to_string()))?;
        if let Some(doubt) = reading.doubt {
            self.warn(at, format!("in its `sequence`, {doubt}"));
        }
        Ok(reading.indices)
    }

    fn warn(&mut self, at: &str, warning: String) {
        self.warnings.push(format!("at {at}: {warning}"));
    }

    fn new_name(&self, name: &str) -> Result<String, Fault> {
        let well_formed = name.len() <= LONGEST_MOVE_NAME
            && name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '\'');
        if !well_formed {
            let cause = format!(
                "{} is not a move name: use a letter from A to Z or a digit, and then up to {} \
                 letters, digits, _ or '",
                excerpt(name),
                LONGEST_MOVE_NAME - 1
            );
            return Err(("/name", cause));
        }
        if self
            .set
            .names_at(name.as_bytes())
            .any(|(_, length)| length == name.len())
        {
            return Err(("/name", format!("there is already a move {name}")));
        }
        Ok(name.into())
    }
}

impl WrittenMove {
    pub(super) fn result_as_cycles(&self, cells: Option<usize>) -> Option<Cycles> {
        let text = self
            .result
            .as_ref()
            .filter(|input| matches!(input, BoardInput::Text(_)))?;
        Cycles::read(text, cells)
            .ok()
            .filter(|cycles| cycles.first_cell().is_some())
    }
}
