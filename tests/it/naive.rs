//! The textbook search, as an oracle. It keeps whole strings and shares no code with the solver.

use std::collections::{HashMap, VecDeque};

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

pub(crate) type Tiles = Vec<u8>;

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

/// Every shortest string to each board that `start` reaches, sorted. Moves are called A, B, C….
/// Only the first `keep` strings of each board are kept.
pub(crate) fn search(start: &[u8], moves: &[Tiles], keep: usize) -> HashMap<Tiles, Vec<String>> {
    let mut found = HashMap::from([(start.to_vec(), vec![String::new()])]);
    let mut queue = VecDeque::from([(start.to_vec(), String::new())]);
    while let Some((board, path)) = queue.pop_front() {
        for (name, result) in ('A'..).zip(moves) {
            let (board, path) = (play(&board, result), format!("{path}{name}"));
            let paths = found.entry(board.clone()).or_default();
            if paths.len() < keep && paths.first().is_none_or(|first| first.len() == path.len()) {
                paths.push(path.clone());
                queue.push_back((board, path));
            }
        }
    }
    found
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
