//! Seeded puzzles of up to 64 cells whose moves reach few boards.

use fastrand::Rng;

use crate::naive::Tiles;

/// Moves that act on a few small sets of pieces at once. A piece may have several stickers, and so
/// be turned, and a set may be repeated. The cells are then shuffled, and some never move.
pub(crate) fn small_group(random: &mut Rng, most_boards: usize) -> Vec<Tiles> {
    let mut moves = vec![Vec::new(); random.usize(1..=4)];
    let mut boards = 1;
    for _ in 0..random.usize(1..=4) {
        let (pieces, stickers) = (random.usize(1..=6), random.usize(1..=3));
        let (copies, first) = (random.usize(1..=3), moves[0].len());
        let more = (1..=pieces).product::<usize>() * stickers.pow(pieces as u32);
        if boards * more > most_boards || first + copies * pieces * stickers > 60 {
            continue;
        }
        boards *= more;
        for result in &mut moves {
            let mut order: Vec<_> = (0..pieces).map(|p| (p, random.usize(..stickers))).collect();
            random.shuffle(&mut order);
            for copy in 0..copies {
                for &(piece, turn) in &order {
                    let piece = first + (copy * pieces + piece) * stickers;
                    result.extend((0..stickers).map(|sticker| piece + (sticker + turn) % stickers));
                }
            }
        }
    }
    let cells = random.usize(moves[0].len().max(2)..=moves[0].len() + 4);
    let cells = if random.u8(..8) == 0 { 64 } else { cells };
    let mut names: Vec<_> = (0..cells).collect();
    random.shuffle(&mut names);
    let rename = |result: Vec<usize>| {
        let mut renamed = vec![0; cells];
        for cell in 0..cells {
            renamed[names[cell]] = names[*result.get(cell).unwrap_or(&cell)] as u8 + 1;
        }
        renamed
    };
    moves.into_iter().map(rename).collect()
}

pub(crate) fn shuffled<T>(random: &mut Rng, items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    random.shuffle(&mut items);
    items
}
