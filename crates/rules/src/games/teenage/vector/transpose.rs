//! Between the bytes of 32 states, and vectors that hold one byte of each.

use bytemuck::{cast, pod_read_unaligned};
use std::arch::x86_64::{__m256i as Vector, *};

/// Transposes the 16×16 bytes in each half of the registers: four perfect shuffles.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
fn transpose(mut rows: [Vector; 16]) -> [Vector; 16] {
    for _ in 0..4 {
        let before = rows;
        for index in 0..8 {
            rows[2 * index] = _mm256_unpacklo_epi8(before[index], before[index + 8]);
            rows[2 * index + 1] = _mm256_unpackhi_epi8(before[index], before[index + 8]);
        }
    }
    rows
}

/// Turns 16 bytes of each lane into 16 vectors.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
pub(super) fn gather<'a>(vectors: &mut [Vector], bytes_of_lane: impl Fn(usize) -> &'a [u8]) {
    let mut rows = [_mm256_setzero_si256(); 16];
    for (index, row) in rows.iter_mut().enumerate() {
        *row =
            _mm256_set_m128i(pod_read_unaligned(bytes_of_lane(index + 16)), pod_read_unaligned(bytes_of_lane(index)));
    }
    vectors.copy_from_slice(&transpose(rows));
}

/// The reverse of [`gather`].
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
pub(super) fn scatter(vectors: &[Vector], mut store: impl FnMut(usize, &[u8; 16])) {
    for (index, row) in transpose(std::array::from_fn(|index| vectors[index])).into_iter().enumerate() {
        let [low, high]: [[u8; 16]; 2] = cast(row);
        store(index, &low);
        store(index + 16, &high);
    }
}
