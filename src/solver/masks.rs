//! A set of the boards of one block, as a bit for each.

use std::array;

/// One word serves blocks of up to 64 boards, and two the rest.
pub(super) type Mask<const WORDS: usize> = [u64; WORDS];

pub(super) fn first_boards<const WORDS: usize>(count: usize) -> Mask<WORDS> {
    array::from_fn(|word| !u64::MAX.unbounded_shl(count.saturating_sub(64 * word) as u32))
}

fn union<const WORDS: usize>(a: Mask<WORDS>, b: Mask<WORDS>) -> Mask<WORDS> {
    array::from_fn(|word| a[word] | b[word])
}

/// A shuffle of a block's boards, run backwards over a mask four bits at a time.
pub(super) struct MaskShuffle<const WORDS: usize>([[[Mask<WORDS>; 16]; 16]; WORDS]);

impl<const WORDS: usize> MaskShuffle<WORDS> {
    pub(super) fn new(shuffle: &[u8]) -> Self {
        let mut words = [[[[0; WORDS]; 16]; 16]; WORDS];
        let nibbles = words.as_flattened_mut();
        for (board, &image) in shuffle.iter().enumerate() {
            nibbles[usize::from(image / 4)][1 << (image % 4)][board / 64] = 1 << (board % 64);
        }
        for masks in nibbles {
            for nibble in 1..16 {
                let rest = nibble & (nibble - 1);
                masks[nibble] = union(masks[rest], masks[nibble - rest]);
            }
        }
        Self(words)
    }

    /// The boards that the shuffle sends into `mask`.
    #[inline(always)]
    pub(super) fn preimage(&self, mask: Mask<WORDS>) -> Mask<WORDS> {
        let mut boards = [0; WORDS];
        for (nibbles, word) in self.0.iter().zip(mask) {
            for ([low, high], byte) in nibbles.as_chunks().0.iter().zip(word.to_le_bytes()) {
                boards = union(
                    boards,
                    union(low[usize::from(byte % 16)], high[usize::from(byte / 16)]),
                );
            }
        }
        boards
    }
}
