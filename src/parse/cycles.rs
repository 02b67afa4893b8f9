//! Cycle notation: `(1 2 3)` sends the tile in cell 1 to cell 2.

use std::fmt::Display;

use super::board_input::BoardInput;
use crate::{
    puzzle::{Board, MAX_CELLS, MAX_ONE_DIGIT_CELLS},
    text::excerpt,
};

const HOW: &str = "write cycles of cell numbers in round brackets, such as \"(1 2 3)(4 5)\"";

/// Disjoint cycles of cells, counted from 1.
pub(super) struct Cycles(Vec<Vec<usize>>);

impl Cycles {
    /// Reads cycles on `cells` cells, or on as many as they need.
    pub(super) fn read(input: &BoardInput, cells: Option<usize>) -> Result<Self, String> {
        let most = cells.unwrap_or(MAX_CELLS);
        let no_cell =
            |cell: &dyn Display| format!("there is no cell {cell}: cells run from 1 to {most}");
        let cycles: Vec<Vec<usize>> = match input {
            BoardInput::Text(text) => parse(text, cells)?,
            BoardInput::Array(written) if written.row_count() > 0 => {
                let cycle = |row: &[u8]| row.iter().copied().map(usize::from).collect();
                written.rows().map(cycle).collect()
            }
            BoardInput::Stray { number, .. } => return Err(no_cell(number)),
            _ => return Err(HOW.into()),
        };
        let mut seen = [false; MAX_CELLS + 1];
        for &cell in cycles.iter().flatten() {
            match cell {
                0 => return Err("cells count from 1, not from 0: add 1 to each".into()),
                cell if cell > most => return Err(no_cell(&cell)),
                cell if std::mem::replace(&mut seen[cell], true) => {
                    return Err(format!(
                        "cell {cell} occurs twice, but cycles must be disjoint: for one move after \
                         another, use `sequence`"
                    ));
                }
                _ => {}
            }
        }
        Ok(Self(cycles))
    }

    pub(super) fn first_cell(&self) -> Option<usize> {
        self.0.iter().flatten().next().copied()
    }

    pub(super) fn highest_cell(&self) -> usize {
        self.0.iter().flatten().copied().max().unwrap_or(0)
    }

    pub(super) fn result(&self, cells: usize) -> Board {
        let from_zero = |cycle: &Vec<usize>| cycle.iter().map(|cell| cell - 1).collect();
        Board::of_cycles(cells, &Vec::from_iter(self.0.iter().map(from_zero)))
    }
}

fn parse(text: &str, cells: Option<usize>) -> Result<Vec<Vec<usize>>, String> {
    let separates = |c: char| c.is_whitespace() || c == ',';
    let cycles = text
        .trim_end_matches(separates)
        .split_inclusive(')')
        .map(|cycle| {
            let inside = cycle
                .trim_start_matches(separates)
                .strip_prefix('(')?
                .strip_suffix(')')?;
            Some(
                inside
                    .split(separates)
                    .filter(|word| !word.is_empty())
                    .collect(),
            )
        });
    let cycles: Vec<Vec<&str>> = cycles.collect::<Option<_>>().ok_or(HOW)?;
    // With no separator anywhere, (12)(34) can only be the textbooks' way to write (1 2)(3 4).
    let joined = cycles.iter().all(|cycle| cycle.len() < 2);
    let is_large = cells.is_some_and(|cells| cells > MAX_ONE_DIGIT_CELLS);
    if joined && is_large && cycles.iter().flatten().any(|word| word.len() > 1) {
        return Err("from 10 cells on, put spaces or commas between the cells of a cycle".into());
    }
    let cell = |word: &str| {
        word.parse()
            .map_err(|_| format!("{} is not a cell: {HOW}", excerpt(word)))
    };
    let read = |cycle: Vec<&str>| {
        cycle
            .iter()
            .flat_map(|word| word.split_inclusive(|_| joined))
            .map(cell)
            .collect()
    };
    cycles.into_iter().map(read).collect()
}
