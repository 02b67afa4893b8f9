//! The Schreier–Sims algorithm, which finds how many boards some moves reach without visiting them.

use super::board::Board;

/// For each cell, a board for each tile that can be brought there while all earlier cells stay
/// sorted, in the order of those tiles. Every reachable board is one product of one from each cell.
pub(super) fn transversals(moves: impl Iterator<Item = Board>, cells: usize) -> Vec<Vec<Board>> {
    let sorted = Board::sorted(cells);
    let start = |cell| {
        let mut undo = vec![None; cells];
        undo[cell] = Some(sorted);
        PartialLevel {
            generators: Vec::new(),
            undo,
        }
    };
    let mut levels: Vec<_> = (0..cells).map(start).collect();
    moves.for_each(|result| include(&mut levels, 0, result));
    let boards = |level: PartialLevel| level.undo.iter().flatten().map(Board::inverse).collect();
    levels.into_iter().map(boards).collect()
}

struct PartialLevel {
    /// These generate the boards whose earlier cells are sorted.
    generators: Vec<Board>,
    /// By tile: the inverse of one such board that has the tile in this cell.
    undo: Vec<Option<Board>>,
}

fn tile_in(cell: usize, board: &Board) -> usize {
    usize::from(board.tiles()[cell]) - 1
}

/// Makes `board`, whose cells before `cell` are sorted, a product of the levels from there on.
fn include(levels: &mut [PartialLevel], cell: usize, board: Board) {
    let sift = |rest: Board, cell| match tile_in(cell, &rest) {
        tile if tile == cell => Some(rest),
        tile => Some(levels[cell].undo[tile]?.then(&rest)),
    };
    if (cell..levels.len()).try_fold(board, sift).is_some() {
        return;
    }
    levels[cell].generators.push(board);
    let known = levels[cell].undo.iter().flatten();
    let mut products: Vec<_> = known.map(|undo| board.then(&undo.inverse())).collect();
    while let Some(product) = products.pop() {
        let level = &mut levels[cell];
        match &mut level.undo[tile_in(cell, &product)] {
            // Two ways to the same tile differ by a board that leaves this cell sorted too.
            Some(undo) => {
                let difference = undo.then(&product);
                include(levels, cell + 1, difference);
            }
            vacant => {
                *vacant = Some(product.inverse());
                products.extend(
                    level
                        .generators
                        .iter()
                        .map(|generator| generator.then(&product)),
                );
            }
        }
    }
}
