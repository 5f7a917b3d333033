//! Containers for a game's nodes and states, within the memory limit.

mod backward;
mod frontier;
mod marks;
mod path;
mod queue;
mod seen;
mod table;

pub use backward::Backward;
pub use frontier::Frontier;
pub use marks::Marks;
pub use path::Path;
pub use queue::Queue;
pub use seen::Seen;
pub(crate) use table::Table;
