//! Tuned searches that `bfs` and `auto` hand some games to. A plugin can do the same.

mod descent;
mod layers;
mod openings;
mod tree;
mod waves;

pub use descent::{Descent, Extent};
pub use layers::Layers;
pub use tree::search_large_tree;
pub use waves::search_with_aids;
