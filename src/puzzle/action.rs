//! What a move does. A slide is a move that depends on the blank, and cannot always be made.

use super::{board::Board, layout::Layout, pattern::Pattern};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Makes this board of the sorted one.
    Permute(Board),
    Slide {
        /// How many rows down and columns right the blank goes.
        offset: [i32; 2],
        /// By the blank's cell: the exchange of two cells that this is, if it stays on the board.
        results: Vec<Option<Board>>,
    },
}

impl Action {
    pub(crate) fn slide(layout: &Layout, offset: [i32; 2]) -> Self {
        let coordinates = layout.coordinates();
        let result = |(blank, &(row, column)): (usize, &(usize, usize))| {
            let place = (
                row.checked_add_signed(offset[0] as isize)?,
                column.checked_add_signed(offset[1] as isize)?,
            );
            let tile = coordinates.iter().position(|&other| other == place)?;
            Some(Board::of_cycles(layout.cells(), &[vec![blank, tile]]))
        };
        let results = coordinates.iter().enumerate().map(result).collect();
        Self::Slide { offset, results }
    }

    /// `pattern` after this move, unless it cannot be made there.
    pub(crate) fn apply(&self, pattern: &Pattern) -> Option<Pattern> {
        let result = match self {
            Self::Permute(result) => result,
            Self::Slide { results, .. } => results[pattern.blank()?].as_ref()?,
        };
        Some(pattern.then(result))
    }

    /// The board that this makes of the sorted one, when the blank is in the given cell.
    pub(crate) fn result(&self, blank: usize) -> Option<Board> {
        match self {
            Self::Permute(result) => Some(*result),
            Self::Slide { results, .. } => results[blank],
        }
    }

    pub(super) fn cells(&self) -> usize {
        match self {
            Self::Permute(result) => result.tiles().len(),
            Self::Slide { results, .. } => results.len(),
        }
    }

    pub(crate) fn inverse(&self) -> Self {
        match self {
            Self::Permute(result) => Self::Permute(result.inverse()),
            Self::Slide { offset, results } => {
                let mut undoing = vec![None; results.len()];
                for (blank, result) in results.iter().enumerate() {
                    if let Some(result) = result {
                        undoing[destination(blank, result)] = Some(*result);
                    }
                }
                Self::Slide {
                    offset: offset.map(i32::wrapping_neg),
                    results: undoing,
                }
            }
        }
    }
}

fn destination(blank: usize, exchange: &Board) -> usize {
    usize::from(exchange.tiles()[blank]) - 1
}

/// What the blank's round trips from `home` do to the tiles, and the number of cells that those
/// trips visit. Unlike the slides themselves, the trips generate a group, whose size is known with
/// no search.
pub(super) fn round_trips(slides: &[Action], home: usize, cells: usize) -> (Vec<Board>, usize) {
    let undoing: Vec<_> = slides.iter().map(Action::inverse).collect();
    let (out, back) = (routes(slides, home, cells), routes(&undoing, home, cells));
    let trip = |from: usize, slide: &Action| {
        let result = slide.result(from)?;
        let home_again = back[destination(from, &result)]?.inverse();
        Some(out[from]?.then(&result).then(&home_again))
    };
    let trips =
        (0..cells).flat_map(|from| slides.iter().filter_map(move |slide| trip(from, slide)));
    let visited = (0..cells).filter(|&cell| out[cell].and(back[cell]).is_some());
    (trips.collect(), visited.count())
}

/// For each cell, what one of the blank's ways there from `home` does to the sorted board.
fn routes(slides: &[Action], home: usize, cells: usize) -> Vec<Option<Board>> {
    let mut routes = vec![None; cells];
    let mut open = vec![(home, Board::sorted(cells))];
    while let Some((blank, route)) = open.pop() {
        if routes[blank].is_none() {
            routes[blank] = Some(route);
            let results = slides.iter().filter_map(|slide| slide.result(blank));
            open.extend(results.map(|result| (destination(blank, &result), route.then(&result))));
        }
    }
    routes
}
