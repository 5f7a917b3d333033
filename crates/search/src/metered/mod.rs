//! Collections that reserve their memory before they take it, and that know no game.
//!
//! They grow in small steps, so that neither memory nor time ever jumps past a limit.

mod ancestors;
mod buckets;
mod families;
mod pool;
mod radix_heap;
mod shards;
mod totals;

pub(crate) use ancestors::Ancestors;
pub(crate) use buckets::{Buckets, Key};
pub(crate) use families::Families;
pub(crate) use pool::Pool;
pub(crate) use radix_heap::{Entry, RadixHeap};
pub(crate) use shards::{Fingerprints, Shards, hash_of};
pub(crate) use totals::Totals;
