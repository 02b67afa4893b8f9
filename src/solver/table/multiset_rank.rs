//! The Cantor rank of a multiset: an arrangement's place among all, in lexicographic order.
//!
//! Read the cells in order, with the tiles still left as a state. Each cell adds the number of
//! arrangements that would have put a smaller tile there.

use std::{array, hint::select_unpredictable};

use crate::puzzle::{BLANK, Board, MAX_CELLS, Pattern, WILDCARD};

/// With more than 12 different tiles there are over 12! arrangements, so four bits name a column.
const COLUMNS: usize = 16;
/// A state with up to this many arrangements, of up to eight tiles, has them listed.
const MAX_TAILS: i32 = 120;

/// For one state, the arrangements that begin with a smaller tile than each. The last has them all.
type Row = [i32; COLUMNS];

pub(super) struct Ranking {
    /// The different tiles, in order.
    letters: [Letter; COLUMNS],
    /// The same, by their bytes.
    by_tile: [Option<Letter>; WILDCARD as usize + 1],
    /// The last is for the state that has every tile left.
    rows: Vec<Row>,
    /// By state: its arrangements in order, as four bits for each column, if they are few. Most
    /// ranks that a search visits differ from the last only in this tail.
    tails: Vec<Vec<u32>>,
    cells: usize,
}

#[derive(Clone, Copy, Default)]
struct Letter {
    tile: u8,
    column: u8,
    /// How far back the state is that has one fewer of it.
    stride: u16,
}

/// A move, as the sources of the cells from the first that it changes to the last.
pub(super) struct Shift {
    first: usize,
    sources: Vec<u8>,
}

/// An arrangement, with the state and the sum before each of its cells.
pub(super) struct Cursor<'a> {
    ranking: &'a Ranking,
    letters: [Letter; MAX_CELLS],
    states: [u16; MAX_CELLS + 1],
    sums: [i32; MAX_CELLS + 1],
    /// The first cell of its tail.
    tail: usize,
    blank: usize,
}

impl Ranking {
    /// For the arrangements of `model`, of which there may be up to 12!.
    pub(super) fn of(model: &Pattern) -> Self {
        let multiset = model.multiset();
        let count = |tile: u8| u16::from(multiset[usize::from(tile)]);
        let tiles = [WILDCARD].into_iter().chain(0..WILDCARD);
        let (mut letters, mut states) = (Vec::new(), 1);
        for (column, tile) in (0..).zip(tiles.filter(|&tile| count(tile) > 0)) {
            letters.push(Letter {
                tile,
                column,
                stride: states,
            });
            states *= count(tile) + 1;
        }
        // With no tile left there is one arrangement, the empty one.
        let (mut rows, mut tails) = (vec![[1; COLUMNS]], vec![vec![0]]);
        for state in 1..states {
            let left = |letter: &Letter| state / letter.stride % (count(letter.tile) + 1);
            let (mut row, mut listed) = ([0; COLUMNS], Vec::new());
            for letter in letters.iter().filter(|letter| left(letter) > 0) {
                let rest = usize::from(state - letter.stride);
                for before in &mut row[usize::from(letter.column) + 1..] {
                    *before += rows[rest][COLUMNS - 1];
                }
                listed.extend(
                    tails[rest]
                        .iter()
                        .map(|tail| tail << 4 | u32::from(letter.column)),
                );
            }
            let is_short =
                row[COLUMNS - 1] <= MAX_TAILS && letters.iter().map(left).sum::<u16>() <= 8;
            rows.push(row);
            tails.push(if is_short { listed } else { Vec::new() });
        }
        Self {
            by_tile: array::from_fn(|tile| {
                letters
                    .iter()
                    .copied()
                    .find(|letter| usize::from(letter.tile) == tile)
            }),
            letters: array::from_fn(|column| letters.get(column).copied().unwrap_or_default()),
            rows,
            tails,
            cells: model.tiles().len(),
        }
    }

    pub(super) fn size(&self) -> usize {
        self.arrangements(self.full()) as usize
    }

    /// The rank of `pattern`, unless it has other tiles.
    pub(super) fn rank(&self, pattern: &Pattern) -> Option<usize> {
        let (mut state, mut sum) = (self.full(), 0);
        for &tile in pattern.tiles() {
            let letter = self.by_tile[usize::from(tile)]?;
            let before = self.before(state, letter.column);
            // No arrangement goes on with a tile of which none is left.
            if before == self.before(state, letter.column + 1) {
                return None;
            }
            (state, sum) = (state - letter.stride, sum + before);
        }
        Some(sum as usize)
    }

    pub(super) fn cursor(&self) -> Cursor<'_> {
        Cursor {
            ranking: self,
            letters: [Letter::default(); _],
            states: [self.full(); _],
            sums: [0; _],
            tail: 0,
            blank: 0,
        }
    }

    fn full(&self) -> u16 {
        self.rows.len() as u16 - 1
    }

    fn before(&self, state: u16, column: u8) -> i32 {
        self.rows[usize::from(state)][usize::from(column) % COLUMNS]
    }

    fn arrangements(&self, state: u16) -> i32 {
        self.rows[usize::from(state)][COLUMNS - 1]
    }
}

impl Shift {
    pub(super) fn of(result: &Board) -> Self {
        let sources: Vec<_> = result.tiles().iter().map(|tile| tile - 1).collect();
        let is_changed = |&cell: &usize| usize::from(sources[cell]) != cell;
        let first = (0..sources.len()).find(is_changed).unwrap_or(0);
        let last = (0..sources.len()).rfind(is_changed).unwrap_or(0);
        Self {
            first,
            sources: sources[first..=last].into(),
        }
    }
}

impl Cursor<'_> {
    /// Goes forward to `rank`. The first cells mostly stay as they are, and are not read again.
    pub(super) fn seek(&mut self, rank: usize) {
        let (ranking, rank, mut cell) = (self.ranking, rank as i32, self.tail);
        while rank - self.sums[cell] >= ranking.arrangements(self.states[cell]) {
            cell -= 1;
        }
        let mut tail = loop {
            let (state, rest) = (usize::from(self.states[cell]), rank - self.sums[cell]);
            if let Some(&tail) = ranking.tails[state].get(rest as usize) {
                break tail;
            }
            let reached = ranking.rows[state].iter().filter(|&&before| before <= rest);
            self.put(cell, reached.count() - 1);
            cell += 1;
        };
        self.tail = cell;
        for cell in cell..ranking.cells {
            self.put(cell, tail as usize);
            tail >>= 4;
        }
    }

    fn put(&mut self, cell: usize, column: usize) {
        let (letter, cell) = (self.ranking.letters[column % COLUMNS], cell % MAX_CELLS);
        self.letters[cell] = letter;
        self.states[cell + 1] = self.states[cell] - letter.stride;
        self.sums[cell + 1] =
            self.sums[cell] + self.ranking.before(self.states[cell], letter.column);
        self.blank = select_unpredictable(letter.tile == BLANK, cell, self.blank);
    }

    /// The arrangement at `rank`, to which it goes forward.
    pub(super) fn unrank(&mut self, rank: usize) -> Pattern {
        self.seek(rank);
        Pattern::from_fn(self.ranking.cells, |cell| self.letters[cell].tile)
    }

    /// The cell of the blank, or 0 if there is none.
    pub(super) fn blank(&self) -> usize {
        self.blank
    }

    /// The rank after a move. The cells around those that it changes add what they did before.
    pub(super) fn after(&self, shift: &Shift) -> usize {
        let end = shift.first + shift.sources.len();
        let mut sum = self.sums[shift.first] + self.sums[self.ranking.cells] - self.sums[end];
        let mut state = self.states[shift.first];
        for &source in &shift.sources {
            let letter = self.letters[usize::from(source) % MAX_CELLS];
            sum += self.ranking.before(state, letter.column);
            state -= letter.stride;
        }
        sum as usize
    }
}
