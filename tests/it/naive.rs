//! The textbook search, as an oracle. It keeps whole strings and shares no code with the solver.

use std::collections::{BTreeMap, HashMap, VecDeque};

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

/// Numbers are themselves, and letters their ASCII.
pub(crate) type Tiles = Vec<u8>;
/// The oracle's `?`, which sorts first.
pub(crate) const WILDCARD: u8 = 0;
pub(crate) const BLANK: u8 = u8::MAX;

pub(crate) trait Move {
    /// The tiles after this move, if it can be made.
    fn after(&self, tiles: &[u8]) -> Option<Tiles>;
}

/// A move that is given by its result.
impl Move for Tiles {
    fn after(&self, tiles: &[u8]) -> Option<Tiles> {
        Some(play(tiles, self))
    }
}

#[derive(Debug)]
pub(crate) struct Slide {
    /// The row and the column of each cell.
    pub(crate) places: Vec<[i32; 2]>,
    pub(crate) offset: [i32; 2],
}

impl Move for Slide {
    fn after(&self, tiles: &[u8]) -> Option<Tiles> {
        let from = tiles.iter().position(|&tile| tile == BLANK).unwrap();
        let place = [0, 1].map(|axis| self.places[from][axis] + self.offset[axis]);
        let to = self.places.iter().position(|&other| other == place)?;
        let mut tiles = tiles.to_vec();
        tiles.swap(from, to);
        Some(tiles)
    }
}

pub(crate) fn magic_moves() -> Vec<Tiles> {
    vec![
        vec![8, 7, 6, 5, 4, 3, 2, 1],
        vec![4, 1, 2, 3, 6, 7, 8, 5],
        vec![1, 7, 2, 4, 5, 3, 6, 8],
    ]
}

pub(crate) fn play(board: &[u8], result: &[u8]) -> Tiles {
    result
        .iter()
        .map(|&cell| board[usize::from(cell) - 1])
        .collect()
}

pub(crate) fn inverse(result: &[u8]) -> Tiles {
    let place = |tile| result.iter().position(|&other| other == tile).unwrap() as u8 + 1;
    (1..=result.len() as u8).map(place).collect()
}

/// Where `path` ends, if all of its moves can be made. Moves are called A, B, C….
pub(crate) fn played(start: &[u8], path: &str, moves: &[impl Move]) -> Option<Tiles> {
    let step = |tiles: Tiles, name: u8| moves[usize::from(name - b'A')].after(&tiles);
    path.bytes().try_fold(start.to_vec(), step)
}

/// The tiles as answers write a pattern.
pub(crate) fn text(tiles: &[u8]) -> String {
    let format = |&tile: &u8| match tile {
        WILDCARD => "?".into(),
        BLANK => "0".into(),
        b'A'.. => char::from(tile).into(),
        number => number.to_string(),
    };
    let apart = tiles.len() >= 10 && tiles.iter().any(|tile| (1..b'A').contains(tile));
    Vec::from_iter(tiles.iter().map(format)).join(if apart { " " } else { "" })
}

/// The tiles of a pattern's text, or of a board's array.
pub(crate) fn tiles(written: &serde_json::Value) -> Tiles {
    let tile = |word: &str| match word.parse() {
        Ok(0) => BLANK,
        Ok(number) => number,
        Err(_) if word == "?" => WILDCARD,
        Err(_) => word.as_bytes()[0],
    };
    let text = written.to_string();
    let text = text.trim_matches(['"', '[', ']']);
    match text.contains([' ', ',']) {
        true => text.split([' ', ',']).map(tile).collect(),
        false => text.split_inclusive(|_| true).map(tile).collect(),
    }
}

pub(crate) fn meets_any(tiles: &[u8], goals: &[Tiles]) -> bool {
    let accepts = |(wanted, tile): (&u8, &u8)| wanted == tile || *wanted == WILDCARD;
    goals.iter().any(|goal| goal.iter().zip(tiles).all(accepts))
}

/// Every shortest string to each board that `start` reaches, sorted. Only the first `keep`
/// strings of each board are kept.
pub(crate) fn search(
    start: &[u8],
    moves: &[impl Move],
    keep: usize,
) -> HashMap<Tiles, Vec<String>> {
    let mut found = HashMap::from([(start.to_vec(), vec![String::new()])]);
    let mut queue = VecDeque::from([(start.to_vec(), String::new())]);
    while let Some((board, path)) = queue.pop_front() {
        for (name, step) in ('A'..).zip(moves) {
            let Some(board) = step.after(&board) else {
                continue;
            };
            let path = format!("{path}{name}");
            let paths = found.entry(board.clone()).or_default();
            if paths.len() < keep && paths.first().is_none_or(|first| first.len() == path.len()) {
                paths.push(path.clone());
                queue.push_back((board, path));
            }
        }
    }
    found
}

/// How many solutions [`shortest`] lists at most.
pub(crate) const LISTED: usize = 20;

/// The first shortest strings from `start` to any of `goals`.
pub(crate) fn shortest(start: &[u8], goals: &[Tiles], moves: &[impl Move]) -> Vec<String> {
    let found = search(start, moves, LISTED).into_iter();
    let found = found.filter(|(tiles, _)| meets_any(tiles, goals));
    let mut paths: Vec<_> = found.flat_map(|(_, paths)| paths).collect();
    let least = paths.iter().map(String::len).min();
    paths.retain(|path| Some(path.len()) == least);
    paths.sort();
    paths.truncate(LISTED);
    paths
}

/// Each of `arrangements` that reaches a goal, with its distance. Moves must not lead out of them.
pub(crate) fn distances(
    arrangements: impl IntoIterator<Item = Tiles>,
    goals: &[Tiles],
    moves: &[impl Move],
) -> BTreeMap<Tiles, usize> {
    let (mut before, mut queue) = (HashMap::<_, Vec<_>>::new(), VecDeque::new());
    for tiles in arrangements {
        for after in moves.iter().filter_map(|step| step.after(&tiles)) {
            before.entry(after).or_default().push(tiles.clone());
        }
        queue.extend(meets_any(&tiles, goals).then_some((tiles, 0)));
    }
    let mut found = BTreeMap::new();
    while let Some((tiles, distance)) = queue.pop_front() {
        let earlier = before.remove(&tiles).into_iter().flatten();
        queue.extend(earlier.map(|earlier| (earlier, distance + 1)));
        found.entry(tiles).or_insert(distance);
    }
    found
}

/// The number at each distance, from 0 up.
pub(crate) fn depth_counts(distances: &BTreeMap<Tiles, usize>) -> Vec<usize> {
    let mut counts = vec![0; distances.values().max().unwrap_or(&0) + 1];
    distances.values().for_each(|&steps| counts[steps] += 1);
    counts
}

/// The places, among `available`, that the documented method draws for a seed.
pub(crate) fn draws(seed: u8, available: usize, count: usize) -> Vec<usize> {
    let mut key = [0; 32];
    key[0] = seed;
    let (mut stream, mut drawn) = (ChaCha8Rng::from_seed(key), Vec::new());
    while drawn.len() < count {
        let k = (stream.next_u64() % available as u64) as usize;
        if !drawn.contains(&k) {
            drawn.push(k);
        }
    }
    drawn
}
