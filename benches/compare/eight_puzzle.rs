//! The 8-puzzle as contest write-ups solve it: a BFS from the start, over arrays that are indexed
//! by Cantor rank, which stops at the target. The benchmark sets `msquare solve` beside it.
//!
//! `eight_puzzle 867254301 123456780` prints the steps and the moves, or -1 and an empty line.

use std::{collections::VecDeque, env};

type Board = [u8; 9];

const FACTORIALS: [usize; 10] = [1, 1, 2, 6, 24, 120, 720, 5_040, 40_320, 362_880];
const SLIDES: [(u8, isize, isize); 4] = [(b'U', -1, 0), (b'D', 1, 0), (b'L', 0, -1), (b'R', 0, 1)];

fn cantor_rank(board: &Board) -> usize {
    let mut rank = 0;
    for (cell, tile) in board.iter().enumerate() {
        let smaller = board[cell + 1..].iter().filter(|&later| later < tile);
        rank += smaller.count() * FACTORIALS[8 - cell];
    }
    rank
}

fn solve(start: Board, target: Board) -> Option<String> {
    // A last move of 0 marks a board that has not been seen.
    let mut last_moves = vec![0_u8; FACTORIALS[9]];
    let mut parents = vec![0_u32; FACTORIALS[9]];
    let (start_rank, target_rank) = (cantor_rank(&start), cantor_rank(&target));
    let blank = start.iter().position(|&tile| tile == 0)?;
    let mut queue = VecDeque::from([(start, blank as u8, start_rank as u32)]);
    last_moves[start_rank] = b'.';

    while last_moves[target_rank] == 0 {
        let (board, blank, parent) = queue.pop_front()?;
        for (name, down, right) in SLIDES {
            let (row, column) = (blank as isize / 3 + down, blank as isize % 3 + right);
            if !(0..3).contains(&row) || !(0..3).contains(&column) {
                continue;
            }
            let (mut next, cell) = (board, (row * 3 + column) as usize);
            next.swap(blank as usize, cell);
            let rank = cantor_rank(&next);
            if last_moves[rank] == 0 {
                (last_moves[rank], parents[rank]) = (name, parent);
                queue.push_back((next, cell as u8, rank as u32));
            }
        }
    }

    let (mut path, mut rank) = (String::new(), target_rank);
    while rank != start_rank {
        path.insert(0, last_moves[rank].into());
        rank = parents[rank] as usize;
    }
    Some(path)
}

fn main() {
    let [start, target] = [1, 2].map(|place| {
        let digits = env::args().nth(place).expect("a start and a target");
        let tiles: Vec<_> = digits.bytes().map(|digit| digit - b'0').collect();
        Board::try_from(tiles).expect("nine digits")
    });
    match solve(start, target) {
        Some(path) => println!("{}\n{path}", path.len()),
        None => println!("-1\n"),
    }
}
