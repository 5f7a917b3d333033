//! The least cost of each state that has an [`Address`], in a byte.
//!
//! A family has one entry in a hash table and a row of bytes, so all the children of a state cost one look-up. A byte is
//! the distance from the cost with which the family was first met. A cost that lies too far off is left to the caller.

use super::shards::Shards;
use crate::limits::Stop;
use crate::run::{Allowance, Run};
use sharklab_rules::{Address, Game, Value};
use std::cmp::Ordering;

/// Bytes that the rows grow by.
const BLOCK: usize = 2_048;
/// As far as a row's start can count.
const MOST_BLOCKS: usize = u32::MAX as usize / BLOCK;
/// The most families that are brought into the cache at once.
const WARMED: usize = 64;
/// A member that has not been met. It is worse than any cost.
const UNMET: u8 = u8::MAX;
/// A member whose cost the caller keeps.
const ELSEWHERE: u8 = 0;
/// The byte of a family's first cost.
const MIDDLE: Value = 128;

#[derive(Clone, Copy)]
struct Row {
    /// Where it starts, counting through the blocks.
    start: u32,
    first_cost: i32,
}

#[derive(Default)]
pub(super) struct Families {
    rows: Shards<u64, Row>,
    /// The family last asked for, which is mostly the next as well.
    latest: Option<(u64, Row)>,
    #[expect(clippy::vec_box, reason = "one vector of all the bytes would double in a single step")]
    blocks: Vec<Box<[u8; BLOCK]>>,
    /// The length of every row, which the first address decides.
    members: Option<u8>,
    /// The bytes left in the last block.
    room: usize,
    /// The members that have a cost here.
    len: usize,
    allowance: Allowance,
}

impl Families {
    /// Compares `cost` with the least so far, and keeps the lesser. Gives nothing if the caller must do that itself,
    /// now and from now on.
    #[inline(always)]
    pub(super) fn lower<G: Game>(
        &mut self,
        run: &mut Run<G>,
        address: Address,
        cost: Value,
    ) -> Result<Option<Ordering>, Stop> {
        if *self.members.get_or_insert(address.members()) != address.members() {
            return Ok(None);
        }
        let row = match self.latest {
            Some((family, row)) if family == address.family() => row,
            _ => {
                let row = match self.rows.get(&address.family()) {
                    Some(row) => *row,
                    None if self.blocks.len() == MOST_BLOCKS => return Ok(None),
                    None => self.add(run, address, cost)?,
                };
                self.latest.insert((address.family(), row)).1
            }
        };
        let place = row.start as usize + usize::from(address.member());
        let byte = &mut self.blocks[place / BLOCK][place % BLOCK];
        let (known, offered) = (*byte, cost.saturating_add(MIDDLE - Value::from(row.first_cost)));
        if known != ELSEWHERE && (1..Value::from(UNMET)).contains(&offered) {
            *byte = known.min(offered as u8);
            self.len += usize::from(known == UNMET);
            run.budget.tabled += i64::from(known == UNMET);
            return Ok(Some((offered as u8).cmp(&known)));
        }
        if known != ELSEWHERE && known != UNMET {
            if offered > 0 {
                return Ok(Some(Ordering::Greater));
            }
            self.len -= 1;
            run.budget.forget(1);
        }
        *byte = ELSEWHERE;
        Ok(None)
    }

    #[inline]
    fn add<G: Game>(&mut self, run: &mut Run<G>, address: Address, cost: Value) -> Result<Row, Stop> {
        let members = usize::from(address.members());
        if self.room < members {
            self.allowance.grow(run, BLOCK)?;
            self.blocks.push(Box::new([UNMET; BLOCK]));
            self.room = BLOCK;
        }
        let row = Row { start: (self.blocks.len() * BLOCK - self.room) as u32, first_cost: cost as i32 };
        self.rows.insert(run, address.family(), row)?;
        self.room -= members;
        Ok(row)
    }

    /// Brings the rows of many families into the cache.
    #[inline(always)]
    pub(super) fn warm(&self, addresses: impl Iterator<Item = Address>) {
        if self.rows.is_cached() {
            return;
        }
        // Each run of one family is noted once, with no branch to mispredict.
        let (mut families, mut last, mut previous) = ([0; WARMED], 0, 0);
        for family in addresses.map(Address::family) {
            last = (last + usize::from(family != std::mem::replace(&mut previous, family))).min(WARMED - 1);
            families[last] = family;
        }
        let touch = |row: &Row| self.blocks[row.start as usize / BLOCK][row.start as usize % BLOCK];
        self.rows.warm(families[..=last].iter(), touch);
    }

    /// Forgets every state, and frees the memory.
    pub(super) fn clear<G: Game>(&mut self, run: &mut Run<G>) {
        if !self.blocks.is_empty() {
            run.budget.forget(self.len);
            *self = Families::default();
        }
    }
}
