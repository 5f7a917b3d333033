//! Random numbers that repeat on every platform and release.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

/// A seeded stream of numbers.
///
/// Only the cipher's raw words are used, because `rand` may change its ranges and shuffles between releases.
#[derive(Debug)]
pub struct Random(ChaCha8Rng);

/// The cipher cannot be cloned, lest a secret stream be used twice. Ours is no secret.
impl Clone for Random {
    fn clone(&self) -> Self {
        Random(ChaCha8Rng::deserialize_state(&self.0.serialize_state()))
    }
}

impl Random {
    /// The stream for `seed`.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Random(ChaCha8Rng::from_seed(key))
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `end - 1`, or 0 if `end` is 0.
    pub fn below(&mut self, end: usize) -> usize {
        ((u128::from(self.bits()) * end as u128) >> 64) as usize
    }

    /// A number from `low` to `high`, both included. `high` must not be below `low`.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Random;

    #[test]
    fn a_clone_goes_on_from_the_same_place() {
        let mut random = Random::new(1);
        for _ in 0..100 {
            assert_eq!(random.clone().below(1 << 30), random.below(1 << 30));
        }
    }
}
