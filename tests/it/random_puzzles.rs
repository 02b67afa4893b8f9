//! Seeded puzzles of up to 64 cells whose moves reach few boards, and questions about them.

use fastrand::Rng;

use crate::naive::{Move, Tiles, WILDCARD};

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

pub(crate) fn any_path(random: &mut Rng, moves: &[impl Move], most: usize) -> String {
    (0..random.usize(..=most))
        .map(|_| char::from(b'A' + random.u8(..moves.len() as u8)))
        .collect()
}

/// Where up to 40 random moves lead, leaving out those that cannot be made.
pub(crate) fn walked(random: &mut Rng, start: &[u8], moves: &[impl Move]) -> Tiles {
    (0..random.usize(..=40)).fold(start.to_vec(), |tiles, _| {
        random.choice(moves).unwrap().after(&tiles).unwrap_or(tiles)
    })
}

/// Turns none, a few or most of the tiles into wildcards.
pub(crate) fn with_wildcards(random: &mut Rng, mut tiles: Tiles) -> Tiles {
    let share = [0, 0, 2, 5, 8][random.usize(..5)];
    tiles
        .iter_mut()
        .filter(|_| random.u8(..10) < share)
        .for_each(|tile| *tile = WILDCARD);
    tiles
}

pub(crate) fn any_start(random: &mut Rng, cells: u8) -> Tiles {
    let tiles = match random.u8(..=6) {
        ..2 => shuffled(random, 1..=cells),
        letters => (0..cells).map(|_| b'A' + random.u8(..letters)).collect(),
    };
    with_wildcards(random, tiles)
}

pub(crate) fn any_target(random: &mut Rng, start: &[u8], moves: &[impl Move]) -> Tiles {
    let tiles = match random.u8(..4) {
        0 => shuffled(random, start.to_vec()),
        _ => walked(random, start, moves),
    };
    with_wildcards(random, tiles)
}

pub(crate) fn any_moves(random: &mut Rng) -> Vec<Tiles> {
    let cells = random.u8(4..=8);
    match random.bool() {
        true => (0..random.usize(2..=4))
            .map(|_| shuffled(random, 1..=cells))
            .collect(),
        false => small_group(random, 20_000),
    }
}

pub(crate) fn any_goals(random: &mut Rng, colors: &[u8], moves: &[impl Move]) -> Vec<Tiles> {
    let mut goals: Vec<_> = (0..random.usize(..4))
        .map(|_| any_target(random, colors, moves))
        .collect();
    goals.retain(|goal| goal.iter().any(|&tile| tile != WILDCARD));
    if goals.is_empty() {
        goals.push(colors.into());
    }
    goals
}

/// `goal` in every one-for-one renaming of the first three letters that `colors` has.
pub(crate) fn recolorings(goal: &[u8], colors: &[u8]) -> Vec<Tiles> {
    let is_there = |letter: u8| colors.contains(&letter);
    let orders = [b"ABC", b"ACB", b"BAC", b"BCA", b"CAB", b"CBA"].into_iter();
    let orders = orders.filter(|order| order.map(is_there) == b"ABC".map(is_there));
    let rename = |order: &[u8; 3], tile: u8| {
        if tile == WILDCARD {
            tile
        } else {
            order[usize::from(tile - b'A')]
        }
    };
    orders
        .map(|order| goal.iter().map(|&tile| rename(order, tile)).collect())
        .collect()
}
