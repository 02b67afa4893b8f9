//! The Cantor rank of a multiset: an arrangement's place among all, in lexicographic order.
//!
//! Read the cells in order, with the tiles still left as a state. Each cell adds the number of
//! arrangements that would have put a smaller tile there.

use crate::puzzle::{BLANK, Board, MAX_CELLS, Pattern, WILDCARD};

pub(super) struct Ranking {
    /// The letter of each tile that occurs, by its byte.
    by_tile: [Option<Letter>; WILDCARD as usize + 1],
    /// The different tiles, in order.
    tiles: Vec<u8>,
    letters: Vec<Letter>,
    /// A row for each state: the arrangements that begin with a smaller tile than each, and all.
    before: Vec<u32>,
    /// The row of the state that has every tile left.
    full: u32,
    cells: usize,
}

#[derive(Clone, Copy, Default)]
struct Letter {
    column: u32,
    /// How far back the row is that has one fewer of it.
    stride: u32,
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
    rows: [u32; MAX_CELLS + 1],
    sums: [u32; MAX_CELLS + 1],
    read: usize,
    blank: usize,
}

impl Ranking {
    /// For the arrangements of `model`, whose number must fit in 32 bits.
    pub(super) fn of(model: &Pattern) -> Self {
        let multiset = model.multiset();
        let count = |tile: u8| usize::from(multiset[usize::from(tile)]);
        let tiles: Vec<_> = [WILDCARD]
            .into_iter()
            .chain(0..WILDCARD)
            .filter(|&tile| count(tile) > 0)
            .collect();
        let width = tiles.len() + 1;
        let (mut letters, mut end) = (Vec::new(), width);
        for (column, &tile) in (0..).zip(&tiles) {
            letters.push(Letter {
                column,
                stride: end as u32,
            });
            end *= count(tile) + 1;
        }
        let mut before = vec![0; end];
        before[width - 1] = 1;
        for row in (width..end).step_by(width) {
            for (column, (&tile, letter)) in tiles.iter().zip(&letters).enumerate() {
                let stride = letter.stride as usize;
                let is_left = !(row / stride).is_multiple_of(count(tile) + 1);
                let beginning = if is_left {
                    before[row - stride + width - 1]
                } else {
                    0
                };
                before[row + column + 1] = before[row + column] + beginning;
            }
        }
        let position = |tile| tiles.iter().position(|&own| usize::from(own) == tile);
        Self {
            by_tile: std::array::from_fn(|tile| Some(letters[position(tile)?])),
            tiles,
            letters,
            before,
            full: (end - width) as u32,
            cells: model.tiles().len(),
        }
    }

    pub(super) fn size(&self) -> usize {
        self.arrangements(self.full) as usize
    }

    fn arrangements(&self, row: u32) -> u32 {
        self.before[row as usize + self.tiles.len()]
    }

    /// `None` if it has other tiles.
    pub(super) fn rank(&self, pattern: &Pattern) -> Option<usize> {
        let (mut row, mut sum) = (self.full, 0);
        for &tile in pattern.tiles() {
            let letter = self.by_tile[usize::from(tile)]?;
            let at = (row + letter.column) as usize;
            // No arrangement goes on with a tile of which none is left.
            if self.before[at] == self.before[at + 1] {
                return None;
            }
            (row, sum) = (row - letter.stride, sum + self.before[at]);
        }
        Some(sum as usize)
    }

    pub(super) fn cursor(&self) -> Cursor<'_> {
        Cursor {
            ranking: self,
            letters: [Letter::default(); _],
            rows: [self.full; _],
            sums: [0; _],
            read: 0,
            blank: 0,
        }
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
        let (ranking, rank) = (self.ranking, rank as u32);
        while rank - self.sums[self.read] >= ranking.arrangements(self.rows[self.read]) {
            self.read -= 1;
        }
        for cell in self.read..ranking.cells {
            let (row, sum) = (self.rows[cell], self.sums[cell]);
            let before = &ranking.before[row as usize..][..ranking.tiles.len()];
            let column = before
                .iter()
                .filter(|&&smaller| sum + smaller <= rank)
                .count()
                - 1;
            self.letters[cell] = ranking.letters[column];
            self.rows[cell + 1] = row - self.letters[cell].stride;
            self.sums[cell + 1] = sum + before[column];
            if ranking.tiles[column] == BLANK {
                self.blank = cell;
            }
        }
        self.read = ranking.cells;
    }

    /// The arrangement at `rank`, to which it goes forward.
    pub(super) fn unrank(&mut self, rank: usize) -> Pattern {
        self.seek(rank);
        let tile = |cell: usize| self.ranking.tiles[self.letters[cell].column as usize];
        Pattern::from_fn(self.ranking.cells, tile)
    }

    /// The cell of the blank, or 0 if there is none.
    pub(super) fn blank(&self) -> usize {
        self.blank
    }

    /// The rank after a move. The cells around those that it changes add what they did before.
    #[inline]
    pub(super) fn after(&self, shift: &Shift) -> usize {
        let end = shift.first + shift.sources.len();
        let around = self.sums[shift.first] + self.sums[self.read] - self.sums[end];
        let (mut row, mut within) = (self.rows[shift.first], 0);
        for &source in &shift.sources {
            let letter = self.letters[usize::from(source) % MAX_CELLS];
            within += self.ranking.before[(row + letter.column) as usize];
            row -= letter.stride;
        }
        (around + within) as usize
    }
}
