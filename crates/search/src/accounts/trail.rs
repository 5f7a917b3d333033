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
    /// A 1, and then the codes of the latest moves, with the last one in the lowest bits.
    pub(crate) word: NonZeroU64,
    /// The word before it, or 0 if there is none since the last link.
    pub(crate) full: u64,
    /// The moves before those.
    pub(crate) earlier: Option<Arc<Link>>,
}

pub(crate) struct Link {
    trail: Trail,
    /// Links are metered by counting these references.
    _meter: Arc<Meter>,
}

impl Drop for Link {
    /// Frees the chain in a loop, since it may be too long for recursion.
    fn drop(&mut self) {
        let mut next = self.trail.earlier.take();
        while let Some(mut link) = next.and_then(Arc::into_inner) {
            next = link.trail.earlier.take();
        }
    }
}

impl Trail {
    pub(crate) const EMPTY: Trail = Trail { word: NonZeroU64::MIN, full: 0, earlier: None };

    /// This trail and one more move.
    #[inline(always)]
    pub(crate) fn then(self, index: u32, meter: &Arc<Meter>) -> Trail {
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
    pub(crate) fn moves(&self) -> Vec<usize> {
        let mut latest_first = Vec::new();
        let mut next = Some(self);
        while let Some(trail) = next {
            latest_first.push(trail.word);
            latest_first.extend(NonZeroU64::new(trail.full));
            next = trail.earlier.as_ref().map(|link| &link.trail);
        }
        let mut moves = Vec::with_capacity(latest_first.iter().map(|word| word.ilog2() as usize).sum());
        for word in latest_first.into_iter().rev() {
            decode(word, &mut moves);
        }
        moves
    }
}

/// Appends the moves of one word.
fn decode(word: NonZeroU64, moves: &mut Vec<usize>) {
    let mut codes = word.get() << word.leading_zeros() << 1;
    let mut bits_left = word.ilog2();
    while bits_left > 0 {
        // The code of move 0 is a lone 1. Games without choices have nothing else, so a run of them is read at once.
        let mut length = codes.leading_ones();
        if length > 0 {
            moves.resize(moves.len() + length as usize, 0);
        } else {
            length = 2 * codes.leading_zeros() + 1;
            moves.push((codes >> (64 - length)) as usize - 1);
        }
        codes <<= length;
        bits_left -= length;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use sharklab_rules::Random;

    #[test]
    fn moves_come_back_as_they_were_pushed_and_a_long_chain_is_freed_without_recursion() {
        let meter = Arc::new(Meter::default());
        let mut random = Random::new(1);
        let limits = (0..1_000_000).map(|step| [1, 3, 70_000, 1 << 31][step / 100 % 4]);
        let moves: Vec<usize> = limits.map(|limit| random.below(limit)).collect();
        let trail = moves.iter().fold(Trail::EMPTY, |trail, &index| trail.then(index as u32, &meter));
        assert_eq!(trail.moves(), moves);
        drop(trail);
        assert_eq!(Arc::strong_count(&meter), 1);
    }
}
