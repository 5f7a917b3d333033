//! Between the bytes of many states, and vectors that each hold one byte of every state.
//!
//! Both functions work in place on a *block* of 16 bytes for each lane. Numbering its bytes in binary, a round of
//! interleaving rotates each byte's number by one bit, so four rounds move the place among the 16 from one end of the
//! number to the other.

use fearless_simd::prelude::*;

/// How many bytes of each state one block holds.
pub(super) const BLOCK: usize = 16;

/// Turns the 16 bytes of one lane after another into 16 vectors.
#[inline(always)]
pub(super) fn to_vectors<S: Simd>(simd: S, block: &mut [u8]) {
    let mut vectors = load(simd, block);
    for _ in 0..4 {
        let before = vectors;
        for pair in 0..BLOCK / 2 {
            (vectors[pair], vectors[pair + BLOCK / 2]) = before[2 * pair].deinterleave(before[2 * pair + 1]);
        }
    }
    store::<S>(vectors, block);
}

/// The reverse of [`to_vectors`].
#[inline(always)]
pub(super) fn to_lanes<S: Simd>(simd: S, block: &mut [u8]) {
    let mut vectors = load(simd, block);
    for _ in 0..4 {
        let before = vectors;
        for pair in 0..BLOCK / 2 {
            (vectors[2 * pair], vectors[2 * pair + 1]) = before[pair].interleave(before[pair + BLOCK / 2]);
        }
    }
    store::<S>(vectors, block);
}

#[inline(always)]
fn load<S: Simd>(simd: S, block: &[u8]) -> [S::u8s; BLOCK] {
    let lanes = S::u8s::LEN;
    let mut vectors = [S::u8s::splat(simd, 0); BLOCK];
    for (index, vector) in vectors.iter_mut().enumerate() {
        *vector = S::u8s::from_slice(simd, &block[index * lanes..][..lanes]);
    }
    vectors
}

#[inline(always)]
fn store<S: Simd>(vectors: [S::u8s; BLOCK], block: &mut [u8]) {
    let lanes = S::u8s::LEN;
    for (index, vector) in vectors.iter().enumerate() {
        vector.store_slice(&mut block[index * lanes..][..lanes]);
    }
}
