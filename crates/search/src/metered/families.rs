//! The least cost of each state that has an [`Address`], in a byte.
//!
//! A family has one entry in a hash table and a row of bytes, so all the children of a state cost one look-up. A byte is
//! the distance from the cost with which the family was first met. A cost that lies too far off is left to the caller.

use super::shards::{Shards, hash_of};
use crate::accounts::{Budget, Reservation};
use crate::limits::Stop;
use sharklab_rules::{Address, Value};
use std::cmp::Ordering;

/// How many bytes the rows grow by.
const BLOCK: usize = 2_048;
/// With more blocks, the start of a row would not fit in 32 bits.
const MOST_BLOCKS: usize = u32::MAX as usize / BLOCK;
/// The most families that are brought into the cache at once.
const MOST_PREFETCHED: usize = 64;
/// The byte of a member that has not been met. It is worse than any cost.
const UNMET: u8 = u8::MAX;
/// The byte of a member whose cost the caller keeps.
const ELSEWHERE: u8 = 0;
/// The byte of a family's first cost.
const MIDDLE: Value = 128;

#[derive(Clone, Copy)]
struct Row {
    /// Where its bytes start, counting through the blocks.
    start: u32,
    first_cost: i32,
}

#[derive(Default)]
pub(crate) struct Families {
    rows: Shards<u64, Row>,
    /// The family that was last asked for, which is mostly the next one as well.
    latest: Option<(u64, Row)>,
    #[expect(clippy::vec_box, reason = "one vector of all the bytes would double in a single step")]
    blocks: Vec<Box<[u8; BLOCK]>>,
    /// The length of every row, which the first address decides.
    members: Option<u8>,
    /// How many bytes are left in the last block.
    room: usize,
    /// How many members have a cost here.
    len: usize,
    reservation: Reservation,
}

impl Families {
    /// Compares `cost` with the least so far, and keeps the lesser. Gives nothing if the caller must do that itself,
    /// now and from now on.
    #[inline(always)]
    pub(crate) fn lower(
        &mut self,
        budget: &mut Budget,
        address: Address,
        cost: Value,
    ) -> Result<Option<Ordering>, Stop> {
        if *self.members.get_or_insert(address.members()) != address.members() {
            return Ok(None);
        }
        let row = match self.latest {
            Some((family, row)) if family == address.family() => row,
            _ => match self.find_or_add(budget, address, cost)? {
                Some(row) => row,
                None => return Ok(None),
            },
        };
        let place = row.start as usize + usize::from(address.member());
        let byte = &mut self.blocks[place / BLOCK][place % BLOCK];
        let known = *byte;
        let offered = cost.saturating_add(MIDDLE - Value::from(row.first_cost));

        let fits_in_a_byte = (1..Value::from(UNMET)).contains(&offered);
        if known != ELSEWHERE && fits_in_a_byte {
            *byte = known.min(offered as u8);
            self.len += usize::from(known == UNMET);
            budget.tabled += i64::from(known == UNMET);
            return Ok(Some((offered as u8).cmp(&known)));
        }
        if known != ELSEWHERE && known != UNMET {
            let is_far_worse = offered > 0;
            if is_far_worse {
                return Ok(Some(Ordering::Greater));
            }
            self.len -= 1;
            budget.forget(1);
        }
        *byte = ELSEWHERE;
        Ok(None)
    }

    /// The row of a family. A new family gets none if there is no place left for it.
    #[inline(always)]
    fn find_or_add(&mut self, budget: &mut Budget, address: Address, cost: Value) -> Result<Option<Row>, Stop> {
        let row = match self.rows.get(&address.family()) {
            Some(row) => *row,
            None if self.blocks.len() == MOST_BLOCKS => return Ok(None),
            None => self.add(budget, address, cost)?,
        };
        self.latest = Some((address.family(), row));
        Ok(Some(row))
    }

    fn add(&mut self, budget: &mut Budget, address: Address, cost: Value) -> Result<Row, Stop> {
        let members = usize::from(address.members());
        if self.room < members {
            budget.reserve(&mut self.reservation, BLOCK)?;
            self.blocks.push(Box::new([UNMET; BLOCK]));
            self.room = BLOCK;
        }
        let row = Row { start: (self.blocks.len() * BLOCK - self.room) as u32, first_cost: cost as i32 };
        self.rows.insert(budget, address.family(), row)?;
        self.room -= members;
        Ok(row)
    }

    /// Brings the rows of many families into the cache.
    #[inline]
    pub(crate) fn prefetch(&self, addresses: impl Iterator<Item = Address>) {
        if !self.rows.is_large() {
            return;
        }
        // Each run of one family is noted once, with no branch to mispredict.
        let mut families = [0; MOST_PREFETCHED];
        let mut last = 0;
        let mut previous = 0;
        for address in addresses {
            let is_new = address.family() != previous;
            last = (last + usize::from(is_new)).min(MOST_PREFETCHED - 1);
            families[last] = address.family();
            previous = address.family();
        }
        self.prefetch_rows(&mut families[..=last]);
    }

    fn prefetch_rows(&self, families: &mut [u64]) {
        for family in families.iter_mut() {
            *family = hash_of(family);
        }
        self.rows.prefetch(families, |row| self.blocks[row.start as usize / BLOCK][row.start as usize % BLOCK]);
    }

    /// Forgets every state, and frees the memory.
    pub(crate) fn clear(&mut self, budget: &mut Budget) {
        if !self.blocks.is_empty() {
            budget.forget(self.len);
            *self = Families::default();
        }
    }
}
