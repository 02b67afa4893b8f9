//! A set of the boards of one block, as a bit for each.

use std::{array, hint::black_box};

/// One word serves blocks of up to 64 boards, and two the rest.
pub(super) type Mask<const WORDS: usize> = [u64; WORDS];

pub(super) fn first_boards<const WORDS: usize>(count: usize) -> Mask<WORDS> {
    array::from_fn(|word| !u64::MAX.unbounded_shl(count.saturating_sub(64 * word) as u32))
}

pub(super) fn union<const WORDS: usize>(a: Mask<WORDS>, b: Mask<WORDS>) -> Mask<WORDS> {
    array::from_fn(|word| a[word] | b[word])
}

/// Removes from `mask` those of `boards` that it holds, and returns them.
pub(super) fn take_from<const WORDS: usize>(
    mask: &mut Mask<WORDS>,
    boards: Mask<WORDS>,
) -> Mask<WORDS> {
    let taken = array::from_fn(|word| mask[word] & boards[word]);
    *mask = array::from_fn(|word| mask[word] ^ taken[word]);
    taken
}

pub(super) fn for_each_board<const WORDS: usize>(mask: Mask<WORDS>, mut visit: impl FnMut(usize)) {
    for (word, mut bits) in mask.into_iter().enumerate() {
        while bits != 0 {
            visit(64 * word + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}

/// A shuffle of a block's boards, run backwards over a mask four bits at a time. It is
/// aligned so that a vector instruction can take a mask straight from memory.
#[repr(align(16))]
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
    pub(super) fn preimage(&self, mask: &Mask<WORDS>) -> Mask<WORDS> {
        // Loading bytes from memory takes fewer instructions than shifting them out.
        let bytes = black_box(mask.map(u64::to_le_bytes));
        let (nibbles, _) = self.0.as_flattened().as_chunks();
        let images = nibbles.iter().zip(bytes.as_flattened());
        images.fold([0; WORDS], |boards, ([low, high], byte)| {
            let image = union(low[usize::from(byte % 16)], high[usize::from(byte / 16)]);
            union(boards, image)
        })
    }
}
