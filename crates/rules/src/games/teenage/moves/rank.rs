//! From a fish's rank among the living back to its slot.

/// A 1 in each byte.
const ONES: u64 = u64::MAX / 255;

/// By byte: where its set bits are.
static PLACES: [[u8; 8]; 256] = {
    let (mut places, mut at) = ([[0; 8]; 256], 0usize);
    while at < 256 * 8 {
        let (byte, bit) = (at / 8, at % 8);
        // A clear bit is overwritten by the next that is set.
        places[byte][(byte % (1 << bit)).count_ones() as usize] = bit as u8;
        at += 1;
    }
    places
};

/// The slot of the living fish that has this rank.
#[inline(always)]
pub(crate) fn slot_of<const W: usize>(alive: &[u64; W], rank: u8) -> u8 {
    let (mut index, mut rank) = (0, u32::from(rank));
    while index + 1 < W && rank >= alive[index].count_ones() {
        (index, rank) = (index + 1, rank - alive[index].count_ones());
    }
    64 * index as u8 + nth_bit(alive[index], rank.into())
}

/// Where the set bit is that has `rank` others below it. `pdep` would do this, but is very slow on some processors.
#[inline(always)]
fn nth_bit(word: u64, rank: u64) -> u8 {
    let pairs = word - ((word >> 1) & (0x55 * ONES));
    let nibbles = (pairs & (0x33 * ONES)) + ((pairs >> 2) & (0x33 * ONES));
    // Each byte counts the bits up to its end, and those whose count is within the rank are passed over.
    let counts = ((nibbles + (nibbles >> 4)) & (0x0F * ONES)).wrapping_mul(ONES);
    let within_rank = (((rank | 0x80) * ONES - counts) >> 7) & ONES;
    let passed = (within_rank.wrapping_mul(8 * ONES) >> 56) % 64;
    let rest = rank.wrapping_sub(counts << 8 >> passed) % 8;
    passed as u8 + PLACES[usize::from((word >> passed) as u8)][rest as usize]
}

#[cfg(test)]
mod tests {
    use super::slot_of;
    use crate::model::random::Random;

    #[test]
    fn a_rank_counts_the_living_in_swimming_order() {
        let random = &mut Random::new(1);
        for odds in (1..=20).cycle().take(200) {
            let (slots, mut alive) = ((0..=254).filter(|_| random.below(odds) == 0).collect::<Vec<u8>>(), [0; 4]);
            slots.iter().for_each(|slot| alive[usize::from(slot / 64)] |= 1 << (slot % 64));
            assert_eq!((0..slots.len()).map(|rank| slot_of(&alive, rank as u8)).collect::<Vec<_>>(), slots);
        }
    }
}
