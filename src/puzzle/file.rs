//! The puzzle file format.

use std::fmt::Display;

use serde::Deserialize;

use super::{
    board::Board,
    board_input::BoardInput,
    cycles::Cycles,
    definition::{MAX_REACHED, Puzzle},
    faults::check_held,
    file_moves::{AliasEntry, MoveEntry, MoveReader},
    goals::{Goals, MOST_GOALS, closure},
    group::{Group, MAX_BOARDS},
    layout::Layout,
    moves::{Kind, Move, MoveSet},
    pattern::Pattern,
    pieces::Pieces,
};
use crate::{
    json::{self, JsonError, Object},
    text::{grouped, roughly},
};

/// For each of the moves, the rotations and the aliases.
const MAX_MOVES: usize = 128;
const MAX_GOALS: usize = 64;
const MAX_HOLDS: usize = 512;
const MAX_ANY_COLORS: usize = 6;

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
    #[serde(default)]
    rotations: Vec<Object<MoveEntry>>,
    #[serde(default)]
    aliases: Vec<Object<AliasEntry>>,
    #[serde(default)]
    match_case: bool,
    #[serde(default)]
    any_colors: bool,
    #[serde(default)]
    colors_only: bool,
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
        let cells = layout.cells();
        let MoveReader {
            set: move_set,
            warnings,
            ..
        } = file.moves(&layout)?;
        let colors = file.colors(&layout)?;
        let goals = file.goals(&layout, colors)?;
        let results: Vec<_> = move_set.of_kind(Kind::Listed).map(Move::result).collect();
        let group = Group::of(results.iter().copied(), cells);
        let colors_only = file.colors_only || group.size as u64 > MAX_BOARDS;
        if colors_only {
            check_positions(&group, colors)?;
        }

        let holds = holds(&move_set, cells)?;
        let sorted = [Board::sorted(cells).into()];
        let (in_numbers, in_letters) = match (&colors, goals.as_deref()) {
            (None, goals) => (goals.unwrap_or(&sorted), &[][..]),
            (colors, goals) => (&sorted[..], goals.unwrap_or(colors.as_slice())),
        };
        let in_every_way = |listed, any_letters_of| {
            let cause = format!(
                "in all holds and letterings, the limit is {} goals",
                grouped(MOST_GOALS as u64)
            );
            Goals::new(listed, &holds, any_letters_of).ok_or_else(|| fault_at("/goals", cause))
        };
        Ok(Self {
            in_numbers: in_every_way(in_numbers, None)?,
            in_letters: in_every_way(in_letters, colors.filter(|_| file.any_colors))?,
            pieces: colors.and_then(|_| Pieces::of(&results, cells)),
            aliases: file
                .aliases
                .iter()
                .map(|Object(alias)| alias.sequence.to_string())
                .collect(),
            name: file.name,
            description: file.description,
            match_case: file.match_case,
            any_colors: file.any_colors,
            colors_only,
            layout,
            move_set,
            group,
            holds,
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
        for (field, least, found) in [
            ("moves", 1, file.moves.len()),
            ("rotations", 0, file.rotations.len()),
            ("aliases", 0, file.aliases.len()),
        ] {
            if !(least..=MAX_MOVES).contains(&found) {
                let cause =
                    format!("a puzzle has {least} to {MAX_MOVES} {field}, but this has {found}");
                return Err(fault_at(&format!("/{field}"), cause));
            }
        }
        Ok(file)
    }

    /// The moves and then the rotations, each with its place.
    fn entries(&self) -> impl Iterator<Item = (String, &MoveEntry)> {
        let lists = [("moves", &self.moves), ("rotations", &self.rotations)];
        lists.into_iter().flat_map(|(field, entries)| {
            let entries = entries.iter().enumerate();
            entries.map(move |(index, Object(entry))| (format!("/{field}/{index}"), entry))
        })
    }

    fn moves<'a>(&self, layout: &'a Layout) -> Result<MoveReader<'a>, PuzzleError> {
        let names = self.entries().map(|(_, entry)| entry.name.as_str());
        let aliases = self.aliases.iter().map(|Object(alias)| alias.name.as_str());
        let names: Vec<_> = names.chain(aliases).collect();
        let mut reader = MoveReader::new(layout, &names, self.moves.len(), self.match_case);
        for (index, (at, entry)) in self.entries().enumerate() {
            let kind = if index < self.moves.len() {
                Kind::Listed
            } else {
                Kind::Rotation
            };
            let read = reader.add(&at, entry, kind);
            read.map_err(|(field, cause)| self.board_fault(&(at + field), cause))?;
        }
        for (index, Object(alias)) in self.aliases.iter().enumerate() {
            let read = reader.add_alias(alias);
            read.map_err(|(field, cause)| fault_at(&format!("/aliases/{index}{field}"), cause))?;
        }
        Ok(reader)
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

    fn colors(&self, layout: &Layout) -> Result<Option<Pattern>, PuzzleError> {
        let Some(colors) = &self.colors else {
            return match (self.any_colors, self.colors_only) {
                (true, _) => Err(fault_at("/any_colors", "this needs `colors`")),
                (_, true) => Err(fault_at("/colors_only", "this needs `colors`")),
                _ => Ok(None),
            };
        };
        let colors = layout
            .read(colors)
            .map_err(|cause| fault_at("/colors", cause))?;
        match colors.letters().len() {
            0 => Err(fault_at(
                "/colors",
                "write this in letters, such as \"RRGG\"",
            )),
            found if self.any_colors && found > MAX_ANY_COLORS => {
                let cause = format!(
                    "this needs `colors` of up to {MAX_ANY_COLORS} letters, but they have {found}"
                );
                Err(fault_at("/any_colors", cause))
            }
            _ => Ok(Some(colors)),
        }
    }

    fn goals(
        &self,
        layout: &Layout,
        colors: Option<Pattern>,
    ) -> Result<Option<Vec<Pattern>>, PuzzleError> {
        let Some(goals) = &self.goals else {
            return Ok(None);
        };
        if !(1..=MAX_GOALS).contains(&goals.len()) {
            let cause = format!(
                "goals are 1 to {MAX_GOALS} patterns, but this has {}",
                goals.len()
            );
            return Err(fault_at("/goals", cause));
        }
        let read = |(index, input)| {
            let fault = |cause: &dyn Display| fault_at(&format!("/goals/{index}"), cause);
            let goal: Pattern = layout.read(input).map_err(|cause| fault(&cause))?;
            match (colors, goal.has_letters()) {
                (None, false) => Ok(goal),
                (None, true) => Err(fault(&"in letters, goals need `colors`")),
                (Some(_), false) => Err(fault(&"beside `colors`, write this in letters too")),
                (Some(colors), true) => check_held(&colors, &goal)
                    .map(|()| goal)
                    .map_err(|cause| fault(&format!("with `colors` as the start, {cause}"))),
            }
        };
        goals
            .iter()
            .enumerate()
            .map(read)
            .collect::<Result<_, _>>()
            .map(Some)
    }
}

/// A puzzle with no tree is limited by its positions, as far as those can be told with no search.
fn check_positions(group: &Group, colors: Option<Pattern>) -> Result<(), PuzzleError> {
    let most = grouped(MAX_BOARDS);
    let Some(colors) = colors else {
        let boards = group.spelled_size();
        let cause = format!(
            "these moves reach {boards} boards, and the limit is {most} (12!). If some tiles are \
             identical, say so in `colors`"
        );
        return Err(fault_at("/moves", cause));
    };
    let (all, reached) = (colors.arrangements(), group.fewest_arrangements(&colors));
    if all <= MAX_BOARDS as f64 || reached <= MAX_REACHED as f64 {
        return Ok(());
    }
    let cause = format!(
        "these letters have {} arrangements, and the limit is {most}. Failing that, moves may \
         reach {} positions, but these reach {} or more",
        roughly(all),
        grouped(MAX_REACHED as u64),
        roughly(reached)
    );
    Err(fault_at("/colors", cause))
}

fn holds(move_set: &MoveSet, cells: usize) -> Result<Vec<Board>, PuzzleError> {
    let turned = |hold: &Board| {
        let rotations = move_set.of_kind(Kind::Rotation);
        rotations
            .map(|rotation| hold.then(&rotation.result))
            .collect()
    };
    let cause = format!("the limit is {MAX_HOLDS} ways to hold a puzzle, and these give more");
    closure(Board::sorted(cells), MAX_HOLDS, turned).ok_or_else(|| fault_at("/rotations", cause))
}
