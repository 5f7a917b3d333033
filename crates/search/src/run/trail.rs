//! The moves that lead to a node, in a few bits each.
//!
//! The latest moves are Elias gamma codes in two words that the node owns, so most children cost a shift and no
//! allocation. Full words move into a shared link, which is freed with the last node below it.

use super::meter::Meter;
use std::num::NonZeroU64;
use std::sync::Arc;

/// What a link takes from the allocator.
pub(super) const LINK_BYTES: u64 = 64;

#[derive(Clone)]
pub(crate) struct Trail {
    /// A 1, and then the codes, the latest lowest.
    pub(super) word: NonZeroU64,
    /// The word before it, or 0.
    pub(super) full: u64,
    pub(super) earlier: Option<Arc<Link>>,
}

pub(super) struct Link {
    trail: Trail,
    /// Links are metered by counting these references.
    _meter: Arc<Meter>,
}

impl Drop for Link {
    /// A loop, because the game decides how long a chain is.
    fn drop(&mut self) {
        let mut next = self.trail.earlier.take();
        while let Some(mut link) = next.and_then(Arc::into_inner) {
            next = link.trail.earlier.take();
        }
    }
}

impl Trail {
    pub(super) const EMPTY: Trail = Trail { word: NonZeroU64::MIN, full: 0, earlier: None };

    /// This trail and one more move.
    #[inline(always)]
    pub(super) fn then(self, index: u32, meter: &Arc<Meter>) -> Trail {
        let code = NonZeroU64::MIN.saturating_add(index.into());
        let length = 2 * code.ilog2() + 1;
        let Trail { word, full, earlier } = self;
        if word.get() >> (64 - length) == 0 {
            Trail { word: code | word.get() << length, full, earlier }
        } else if full == 0 {
            Trail { word: code | 1 << length, full: word.get(), earlier }
        } else {
            Trail { word: code | 1 << length, full: 0, earlier: Some(Trail::spill(word, full, earlier, meter)) }
        }
    }

    #[cold]
    fn spill(word: NonZeroU64, full: u64, earlier: Option<Arc<Link>>, meter: &Arc<Meter>) -> Arc<Link> {
        Arc::new(Link { trail: Trail { word, full, earlier }, _meter: meter.clone() })
    }

    /// The moves, first to last.
    pub(super) fn moves(&self) -> Vec<usize> {
        let trails = std::iter::successors(Some(self), |trail| trail.earlier.as_ref().map(|link| &link.trail));
        let words: Vec<NonZeroU64> =
            trails.flat_map(|trail| [Some(trail.word), NonZeroU64::new(trail.full)]).flatten().collect();
        let mut moves = Vec::with_capacity(words.iter().map(|word| word.ilog2() as usize).sum());
        for word in words.into_iter().rev() {
            let (mut codes, mut left) = (word.get() << word.leading_zeros() << 1, word.ilog2());
            while left > 0 {
                // The code of a first move is a lone 1, and games without choices have nothing else.
                let firsts = codes.leading_ones();
                let length = if firsts > 0 { firsts } else { 2 * codes.leading_zeros() + 1 };
                match firsts {
                    0 => moves.push((codes >> (64 - length)) as usize - 1),
                    _ => moves.resize(moves.len() + firsts as usize, 0),
                }
                (codes, left) = (codes << length, left - length);
            }
        }
        moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use sharklab_rules::Random;

    #[test]
    fn moves_come_back_as_they_were_pushed_and_a_long_chain_is_freed_without_recursion() {
        let (meter, random) = (Arc::new(Meter::default()), &mut Random::new(1));
        let limits = (0..1_000_000).map(|step| [1, 3, 70_000, 1 << 31][step / 100 % 4]);
        let moves: Vec<usize> = limits.map(|limit| random.below(limit)).collect();
        let trail = moves.iter().fold(Trail::EMPTY, |trail, &index| trail.then(index as u32, &meter));
        assert_eq!(trail.moves(), moves);
        drop(trail);
        assert_eq!(Arc::strong_count(&meter), 1);
    }
}
