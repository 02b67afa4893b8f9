//! The Cantor rank: a permutation's place among all of its size, in lexicographic order.
//!
//! Each tile gives one digit, which is the number of smaller tiles after it. The digits are read
//! in the factorial number system, so the n! permutations get the ranks 0 to n! − 1, and a rank can
//! index a plain array.
//!
//! ```text
//! tiles       2    6    8   4  5  7  3  1
//! digit       1    4    5   2  2  2  1  0
//! weight   5040  720  120  24  6  2  1  1      rank 8585
//! ```

/// The rank of `tiles`, which are all different. It stops at `usize::MAX`.
pub(crate) fn rank(tiles: &[u8]) -> usize {
    let mut rank = 0_usize;
    for (cell, tile) in tiles.iter().enumerate() {
        let digit = tiles[cell..].iter().filter(|&later| later < tile).count();
        let base = tiles.len() - cell;
        rank = rank.saturating_mul(base).saturating_add(digit);
    }
    rank
}

/// The permutation of the tiles 1 to `cells` that has this rank, if there is one.
pub(crate) fn unrank(mut rank: usize, cells: u8) -> Option<Vec<u8>> {
    let mut digits = Vec::new();
    for base in 1..=usize::from(cells) {
        digits.push(rank % base);
        rank /= base;
    }
    let mut unused: Vec<u8> = (1..=cells).collect();
    let tiles = digits.into_iter().rev().map(|digit| unused.remove(digit));
    (rank == 0).then(|| tiles.collect())
}

/// [`rank`] in one pass, which is the form that serves a request. The tiles must be 1 to at most
/// 12, so that one word has four bits for each: the number of smaller tiles that are still unused.
pub(crate) fn quick_rank(tiles: impl ExactSizeIterator<Item = u8>) -> usize {
    let (mut smaller, mut rank) = (0xBA98_7654_3210_u64, 0);
    let cells = tiles.len();
    for (cell, tile) in tiles.enumerate() {
        let bit = 4 * (tile - 1);
        rank = rank * (cells - cell) + (smaller >> bit) as usize % 16;
        // Every greater tile now has one smaller tile fewer.
        smaller = smaller.wrapping_sub(0x1111_1111_1110 << bit);
    }
    rank
}

#[test]
fn ranks_number_the_permutations_in_lexicographic_order() {
    let all: Vec<_> = (0..).map_while(|rank| unrank(rank, 8)).collect();
    assert_eq!(all.len(), 40_320);
    assert!(all.is_sorted_by(|a, b| a < b));
    assert_eq!(all[8585], [2, 6, 8, 4, 5, 7, 3, 1]);
    for (place, tiles) in all.iter().enumerate() {
        assert_eq!(rank(tiles), place);
        assert_eq!(quick_rank(tiles.iter().copied()), place);
    }
}

#[test]
fn the_quick_rank_holds_up_to_twelve_tiles() {
    let last = 479_001_599;
    for rank in (0..last).step_by(9973).chain([last]) {
        assert_eq!(quick_rank(unrank(rank, 12).unwrap().into_iter()), rank);
    }
}
