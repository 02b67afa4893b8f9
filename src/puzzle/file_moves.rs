//! A puzzle file's moves, rotations and aliases.

use serde::Deserialize;

use super::{
    board::Board,
    board_input::BoardInput,
    cycles::Cycles,
    layout::Layout,
    moves::{Kind, Move, MoveSet, product},
    moves_input::MovesInput,
};
use crate::text::excerpt;

const LONGEST_MOVE_NAME: usize = 8;

/// The field of an entry that is at fault, and the cause.
type Fault = (&'static str, String);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MoveEntry {
    pub(super) name: String,
    pub(super) result: Option<BoardInput>,
    pub(super) cycles: Option<BoardInput>,
    sequence: Option<MovesInput>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AliasEntry {
    pub(super) name: String,
    pub(super) sequence: MovesInput,
}

pub(super) struct MoveReader<'a> {
    layout: &'a Layout,
    pub(super) set: MoveSet,
    pub(super) warnings: Vec<String>,
}

impl<'a> MoveReader<'a> {
    /// `names` are all of the file's, beginning with those of the `listed` moves.
    pub(super) fn new(layout: &'a Layout, names: &[&str], listed: usize, match_case: bool) -> Self {
        let has_twin = |name: &&str| {
            names
                .iter()
                .any(|other| other != name && other.eq_ignore_ascii_case(name))
        };
        let set = MoveSet {
            joined: names[..listed].iter().all(|name| name.len() == 1),
            match_case: match_case || names.iter().any(has_twin),
            ..MoveSet::default()
        };
        Self {
            layout,
            set,
            warnings: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, at: &str, entry: &MoveEntry, kind: Kind) -> Result<(), Fault> {
        let name = self.new_name(&entry.name)?;
        let cells = self.layout.cells();
        let result = match (&entry.result, &entry.cycles, &entry.sequence) {
            (Some(result), None, None) => {
                let board = self.layout.read_board(result);
                board.map_err(|cause| ("/result", cause.to_string()))?
            }
            (None, Some(cycles), None) => {
                let cycles = Cycles::read(cycles, Some(cells));
                cycles.map_err(|cause| ("/cycles", cause))?.result(cells)
            }
            (None, None, Some(sequence)) => product(cells, self.sequence(sequence)?.0),
            _ => {
                let cause = "a move has exactly one of `result`, `cycles` and `sequence`";
                return Err(("", cause.into()));
            }
        };
        let warning = entry.warning(result);
        self.warnings
            .extend(warning.map(|warning| format!("at {at}: {warning}")));
        match kind {
            Kind::Listed => self.set.add(Move {
                name,
                result,
                kind,
                cost: 1,
            }),
            _ => self.set.add_with_inverse(
                Move {
                    name,
                    result,
                    kind,
                    cost: 0,
                },
                true,
            ),
        }
        Ok(())
    }

    pub(super) fn add_alias(&mut self, entry: &AliasEntry) -> Result<(), Fault> {
        let name = self.new_name(&entry.name)?;
        let (steps, can_be_undone) = self.sequence(&entry.sequence)?;
        let alias = Move {
            name,
            kind: Kind::Alias,
            cost: steps.iter().map(|step| step.cost).sum(),
            result: product(self.layout.cells(), steps),
        };
        self.set.add_with_inverse(alias, can_be_undone);
        Ok(())
    }

    /// What `input` names, and whether each of those can be undone.
    fn sequence(&self, input: &MovesInput) -> Result<(Vec<&Move>, bool), Fault> {
        let indices = self.set.read(input, input.usual_limit());
        let indices = indices.map_err(|cause| {
            (
                "/sequence",
                format!("with only earlier moves to name, {cause}"),
            )
        })?;
        let can_be_undone = indices
            .iter()
            .all(|&index| self.set.inverses[index].is_some());
        let steps = indices.into_iter().map(|index| &self.set.all[index]);
        Ok((steps.collect(), can_be_undone))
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

impl MoveEntry {
    pub(super) fn result_as_cycles(&self) -> Option<Cycles> {
        let text = self
            .result
            .as_ref()
            .filter(|input| matches!(input, BoardInput::Text(_)))?;
        Cycles::read(text, None)
            .ok()
            .filter(|cycles| cycles.first_cell().is_some())
    }

    fn warning(&self, result: Board) -> Option<String> {
        let name = &self.name;
        // People begin a cycle with its lowest cell.
        if self
            .result_as_cycles()
            .is_some_and(|cycles| cycles.first_cell() == Some(1))
        {
            return Some(format!(
                "the `result` of move {name} is read as the board {result}, and not as a cycle: \
                 for cycle notation, use `cycles`"
            ));
        }
        (result == Board::sorted(result.tiles().len()))
            .then(|| format!("move {name} changes nothing"))
    }
}
