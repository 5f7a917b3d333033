//! Containers for many nodes. They grow in small steps, so that neither memory nor time ever jumps past a limit.

mod families;
mod frontier;
mod pool;
mod queue;
mod seen;
mod shards;
mod table;

pub use frontier::Frontier;
pub use queue::Queue;
pub use seen::Seen;
pub(crate) use table::Table;
