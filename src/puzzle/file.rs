//! The puzzle file format.

use std::fmt::Display;

use serde::Deserialize;

use super::{
    board::Board,
    board_input::BoardInput,
    cycles::Cycles,
    definition::Puzzle,
    group::Group,
    layout::Layout,
    moves::{Move, MoveSet, product},
    moves_input::MovesInput,
    pattern::Pattern,
    question::check_held,
};
use crate::{
    json::{self, JsonError, Object},
    text::excerpt,
};

const MAX_MOVES: usize = 128;
const MAX_GOALS: usize = 64;
const LONGEST_MOVE_NAME: usize = 8;

/// The place and the cause of a fault in a puzzle file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PuzzleError(String);

fn fault_at(pointer: &str, cause: impl Display) -> PuzzleError {
    match pointer {
        "" => PuzzleError(cause.to_string()),
        _ => PuzzleError(format!("at {}: {cause}", pointer.escape_debug())),
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzleFile {
    name: String,
    description: Option<String>,
    layout: Option<BoardInput>,
    colors: Option<BoardInput>,
    goals: Option<Vec<BoardInput>>,
    moves: Vec<Object<MoveEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MoveEntry {
    name: String,
    result: Option<BoardInput>,
    cycles: Option<BoardInput>,
    sequence: Option<MovesInput>,
}

impl Puzzle {
    /// Reads a puzzle file. Show people its [`warnings`](Self::warnings).
    ///
    /// ```
    /// let puzzle = msquare::Puzzle::from_json(
    ///     r#"{"name": "LX", "moves": [{"name": "L", "result": "2341"},
    ///                                 {"name": "X", "cycles": "(1 2)"}]}"#,
    /// )?;
    /// assert_eq!(puzzle.cells(), 4);
    /// # Ok::<(), msquare::PuzzleError>(())
    /// ```
    pub fn from_json(text: &str) -> Result<Self, PuzzleError> {
        let file = PuzzleFile::read(text)?;
        let layout = file.layout()?;
        let (move_set, warnings) = file.moves(&layout)?;
        let (colors, goals) = file.colors_and_goals(&layout)?;
        let group = Group::of(move_set.moves.iter().map(Move::result), layout.cells());
        Ok(Self {
            group: group.map_err(|cause| fault_at("/moves", cause))?,
            name: file.name,
            description: file.description,
            sorted: Board::sorted(layout.cells()).into(),
            layout,
            move_set,
            colors,
            goals,
            warnings,
        })
    }
}

impl PuzzleFile {
    fn read(text: &str) -> Result<Self, PuzzleError> {
        let file: Self = json::read(text).map_err(|error| match error {
            JsonError::Syntax(message) => PuzzleError(format!("not JSON: {message}")),
            JsonError::Shape { pointer, message }
                if pointer == "/moves" && message.starts_with("invalid type") =>
            {
                let list = r#"[{"name": "A", "result": [2, 1, 3]}, …]"#;
                fault_at(
                    &pointer,
                    format!("moves are a list, as their order breaks ties: {list}"),
                )
            }
            JsonError::Shape { pointer, message } => fault_at(&pointer, message),
        })?;
        match file.moves.len() {
            1..=MAX_MOVES => Ok(file),
            found => Err(fault_at(
                "/moves",
                format!("a puzzle has 1 to {MAX_MOVES} moves, but this has {found}"),
            )),
        }
    }

    fn entries(&self) -> impl Iterator<Item = (String, &MoveEntry)> {
        self.moves
            .iter()
            .enumerate()
            .map(|(index, Object(entry))| (format!("/moves/{index}"), entry))
    }

    /// The size comes from the layout, else the colours, else a result, else the highest cell.
    fn layout(&self) -> Result<Layout, PuzzleError> {
        if let Some(rows) = &self.layout {
            return Layout::from_rows(rows).map_err(|cause| fault_at("/layout", cause));
        }
        let colors = self
            .colors
            .as_ref()
            .map(|colors| ("/colors".into(), colors));
        let mut results = self
            .entries()
            .filter_map(|(at, entry)| Some((at + "/result", entry.result.as_ref()?)));
        if let Some((at, board)) = colors.or_else(|| results.next()) {
            let layout = board
                .written(None)
                .and_then(|written| Layout::one_row(written.count()));
            return layout.map_err(|cause| self.board_fault(&at, cause));
        }
        let mut highest = 0;
        for (at, entry) in self.entries() {
            let cycles = entry
                .cycles
                .as_ref()
                .map(|cycles| Cycles::read(cycles, None));
            let cycles = cycles
                .transpose()
                .map_err(|cause| fault_at(&(at + "/cycles"), cause))?;
            highest = highest.max(cycles.map_or(0, |cycles| cycles.highest_cell()));
        }
        let cause = "no move has a `result`, or `cycles` of two cells or more, to give the size";
        Layout::one_row(highest).map_err(|_| fault_at("/moves", cause))
    }

    fn moves(&self, layout: &Layout) -> Result<(MoveSet, Vec<String>), PuzzleError> {
        let joined = self.entries().all(|(_, entry)| entry.name.len() == 1);
        let (mut set, mut warnings) = (
            MoveSet {
                moves: Vec::new(),
                joined,
            },
            Vec::new(),
        );
        let cells = layout.cells();
        for (at, entry) in self.entries() {
            let fault = |field, cause: &dyn Display| fault_at(&format!("{at}{field}"), cause);
            check_name(&entry.name, &set.moves).map_err(|cause| fault("/name", &cause))?;
            let result = match (&entry.result, &entry.cycles, &entry.sequence) {
                (Some(result), None, None) => layout
                    .read_board(result)
                    .map_err(|cause| self.board_fault(&format!("{at}/result"), cause))?,
                (None, Some(cycles), None) => Cycles::read(cycles, Some(cells))
                    .map_err(|cause| fault("/cycles", &cause))?
                    .result(cells),
                (None, None, Some(sequence)) => match set.find(&set.names(sequence)) {
                    Ok(moves) => product(cells, moves),
                    Err(unknown) => {
                        return Err(fault(
                            "/sequence",
                            &format!("only earlier moves may be named: {unknown}"),
                        ));
                    }
                },
                _ => {
                    return Err(fault(
                        "",
                        &"a move has exactly one of `result`, `cycles` and `sequence`",
                    ));
                }
            };
            warnings.extend(
                entry
                    .warning(result)
                    .map(|warning| format!("at {at}: {warning}")),
            );
            set.moves.push(Move {
                name: entry.name.clone(),
                result,
            });
        }
        Ok((set, warnings))
    }

    /// Cycles in one `result` can show as a fault in another, since the first gives the size.
    fn board_fault(&self, at: &str, cause: impl Display) -> PuzzleError {
        match self
            .entries()
            .find(|(_, entry)| entry.result_as_cycles().is_some())
        {
            Some((other, _)) if at.ends_with("/result") => fault_at(
                at,
                format!(
                    "{other}/result looks like cycle notation, which belongs in `cycles`. A `result` \
                 is a board, and read as one, {cause}"
                ),
            ),
            _ => fault_at(at, cause),
        }
    }

    fn colors_and_goals(
        &self,
        layout: &Layout,
    ) -> Result<(Option<Pattern>, Option<Vec<Pattern>>), PuzzleError> {
        let in_letters = |at: &str, input| match layout.read(input) {
            Ok(pattern) if pattern.has_letters() => Ok(pattern),
            Ok(_) => Err(fault_at(at, "write this in letters, such as \"RRGG\"")),
            Err(cause) => Err(fault_at(at, cause)),
        };
        let colors = self
            .colors
            .as_ref()
            .map(|colors| in_letters("/colors", colors))
            .transpose()?;
        let Some(goals) = &self.goals else {
            return Ok((colors, None));
        };
        if !(1..=MAX_GOALS).contains(&goals.len()) {
            let cause = format!(
                "goals are 1 to {MAX_GOALS} patterns, but this has {}",
                goals.len()
            );
            return Err(fault_at("/goals", cause));
        }
        let start = colors.ok_or_else(|| fault_at("/goals", "goals need `colors`"))?;
        let read = |(index, input)| {
            let at = format!("/goals/{index}");
            let goal = in_letters(&at, input)?;
            let held = check_held(&start, &goal).map(|()| goal);
            held.map_err(|cause| fault_at(&at, format!("with `colors` as the start, {cause}")))
        };
        Ok((
            colors,
            Some(
                goals
                    .iter()
                    .enumerate()
                    .map(read)
                    .collect::<Result<_, _>>()?,
            ),
        ))
    }
}

impl MoveEntry {
    fn result_as_cycles(&self) -> Option<Cycles> {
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

fn check_name(name: &str, earlier: &[Move]) -> Result<(), String> {
    let well_formed = name.len() <= LONGEST_MOVE_NAME
        && name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '\'');
    if !well_formed {
        return Err(format!(
            "{} is not a move name: use a letter from A to Z or a digit, and then up to {} \
             letters, digits, _ or '",
            excerpt(name),
            LONGEST_MOVE_NAME - 1
        ));
    }
    match earlier.iter().find(|other| other.is_called(name)) {
        Some(other) => Err(format!(
            "there is already a move {}, and names must differ in more than case",
            other.name
        )),
        None => Ok(()),
    }
}
