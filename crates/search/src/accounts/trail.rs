//! The moves that lead to a node, in a few bits each.
//!
//! The latest moves are Elias gamma codes in two words that the node owns, so most children cost a shift and no
//! allocation. Full words move into a shared link, which is freed with the last node below it.
//!
//! Each child of a node with a link counts a reference to it, which is slow, above all across threads. So a trail can
//! instead begin at an *anchor*: a trail that the run keeps, and that is named by a number. Every trail's first code is
//! that number, with 0 for the start.

use super::meter::Meter;
use std::num::NonZeroU64;
use std::sync::{Arc, Mutex, PoisonError};

/// What a link takes from the allocator.
pub(super) const LINK_BYTES: u64 = 64;
/// The code of a larger number would not fit in a word.
const MOST_ANCHORS: usize = 1 << 31;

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
    /// The trail of the start. Its only code is a lone 1, for the number 0.
    pub(crate) const EMPTY: Trail = Trail { word: NonZeroU64::new(0b11).unwrap(), full: 0, earlier: None };

    /// A trail without codes of its own.
    fn after(earlier: Option<Arc<Link>>) -> Trail {
        Trail { word: NonZeroU64::MIN, full: 0, earlier }
    }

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

    /// This trail and then `count` times the first move, whose code is a lone 1.
    pub(crate) fn then_first_moves(mut self, mut count: u64, meter: &Arc<Meter>) -> Trail {
        while count > 0 {
            // One move begins a new word if need be, and the others fill it.
            self = self.then(0, meter);
            let filling = (count - 1).min(self.word.leading_zeros().into());
            let ones = (1 << filling) - 1;
            self.word = NonZeroU64::MIN | self.word.get() << filling | ones;
            count -= 1 + filling;
        }
        self
    }

    #[cold]
    fn spill(word: NonZeroU64, full: u64, earlier: Option<Arc<Link>>, meter: &Arc<Meter>) -> Arc<Link> {
        Arc::new(Link { trail: Trail { word, full, earlier }, _meter: meter.clone() })
    }

    /// Its words, the latest first.
    fn words(&self) -> impl Iterator<Item = NonZeroU64> {
        let parts = std::iter::successors(Some(self), |trail| trail.earlier.as_ref().map(|link| &link.trail));
        parts.flat_map(|trail| [Some(trail.word), NonZeroU64::new(trail.full)]).flatten()
    }

    /// The number of the anchor at which it begins, or 0 for the start.
    fn anchor(&self) -> usize {
        self.words().last().map_or(0, |first_word| Codes::of(first_word).take_one())
    }

    /// The moves since the start or the anchor, first to last.
    pub(crate) fn moves(&self) -> Vec<usize> {
        let mut words: Vec<Codes> = self.words().map(Codes::of).collect();
        let mut moves = Vec::with_capacity(words.iter().map(|codes| codes.bits_left as usize).sum());
        if let Some(first_word) = words.last_mut() {
            let _anchor = first_word.take_one();
        }
        for codes in words.into_iter().rev() {
            codes.append_to(&mut moves);
        }
        moves
    }
}

/// The anchors of a run. Each is a link, so that it is metered.
#[derive(Default)]
pub(crate) struct Anchors(Mutex<Vec<Arc<Link>>>);

impl Anchors {
    /// Keeps `trail` until the run ends, and gives one without moves that begins there.
    pub(crate) fn add(&self, trail: Trail, meter: &Arc<Meter>) -> Trail {
        let whole = self.resolve(trail, meter);
        let mut anchors = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if anchors.len() == MOST_ANCHORS {
            return whole;
        }
        anchors.push(Trail::spill(whole.word, whole.full, whole.earlier, meter));
        Trail::after(None).then(anchors.len() as u32, meter)
    }

    /// The same plan as `trail`, with all its moves from the start.
    pub(super) fn resolve(&self, trail: Trail, meter: &Arc<Meter>) -> Trail {
        let Some(index) = trail.anchor().checked_sub(1) else { return trail };
        // A node of another run may name an anchor that this one lacks. Using it is a fault, but no reason to panic.
        let anchor = self.0.lock().unwrap_or_else(PoisonError::into_inner).get(index).cloned();
        let mut whole = anchor.map_or(Trail::EMPTY, |anchor| Trail::after(Some(anchor)));
        for index in trail.moves() {
            whole = whole.then(index as u32, meter);
        }
        whole
    }
}

/// The codes of one word that have not been read yet.
struct Codes {
    /// The next code is in the highest bits.
    bits: u64,
    bits_left: u32,
}

impl Codes {
    fn of(word: NonZeroU64) -> Self {
        Codes { bits: word.get() << word.leading_zeros() << 1, bits_left: word.ilog2() }
    }

    fn take_one(&mut self) -> usize {
        let length = 2 * self.bits.leading_zeros() + 1;
        let code = self.bits >> (64 - length);
        self.skip(length);
        code as usize - 1
    }

    fn skip(&mut self, length: u32) {
        self.bits <<= length;
        self.bits_left -= length;
    }

    fn append_to(mut self, moves: &mut Vec<usize>) {
        while self.bits_left > 0 {
            // The code of move 0 is a lone 1. Games without choices have nothing else, so a run of them is read at once.
            let first_moves = self.bits.leading_ones();
            if first_moves > 0 {
                moves.resize(moves.len() + first_moves as usize, 0);
                self.skip(first_moves);
            } else {
                moves.push(self.take_one());
            }
        }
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

    #[test]
    fn no_move_is_lost_between_anchors_and_runs_of_first_moves() {
        let meter = Arc::new(Meter::default());
        let mut random = Random::new(1);
        for _ in 0..200 {
            let anchors = Anchors::default();
            let mut trail = Trail::EMPTY;
            let mut moves = Vec::new();
            let mut anchored_at = 0;
            for _ in 0..30 {
                match random.below(8) {
                    0 => {
                        trail = anchors.add(trail, &meter);
                        anchored_at = moves.len();
                    }
                    1 => {
                        let count = random.below(200);
                        trail = trail.then_first_moves(count as u64, &meter);
                        moves.resize(moves.len() + count, 0);
                    }
                    _ => {
                        let limit = [3, 70_000, 1 << 31][random.below(3)];
                        moves.push(random.below(limit));
                        trail = trail.then(moves[moves.len() - 1] as u32, &meter);
                    }
                }
                assert_eq!(trail.moves(), moves[anchored_at..]);
                assert_eq!(anchors.resolve(trail.clone(), &meter).moves(), moves);
            }
        }
    }
}
