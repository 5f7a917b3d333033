//! Containers for a game's nodes and states, within the memory limit.

mod frontier;
mod path;
mod queue;
mod seen;
mod table;

pub use frontier::Frontier;
pub use path::Path;
pub use queue::Queue;
pub use seen::Seen;
pub(crate) use table::Table;
