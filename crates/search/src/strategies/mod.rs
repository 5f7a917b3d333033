//! The built-in strategies, one to a file. Each file opens with the textbook's loop, and its tuning comes after.
//!
//! All but `memo` are written against the public API, so any of them can be copied as the start of a plugin. A plugin
//! can also run one as a phase of its own search, as `auto` does:
//!
//! ```
//! use sharklab_rules::Game;
//! use sharklab_search::strategies::{AStar, Greedy};
//! use sharklab_search::{Params, Run, Stop, Strategy};
//!
//! fn greedy_then_astar<G: Game>(run: &mut Run<G>) -> Result<(), Stop> {
//!     Greedy::configure(&mut Params::default()).search(run)?;
//!     AStar::configure(&mut Params::default()).search(run)
//! }
//! ```

mod astar;
mod auto;
mod beam;
mod best_first;
mod bfs;
mod bidirectional;
mod branch_bound;
mod dfs;
mod greedy;
mod ida_star;
mod iddfs;
mod jps;
mod mcts;
mod memo;
pub mod phases;
mod ucs;

pub use astar::AStar;
pub use auto::Auto;
pub use beam::Beam;
pub use best_first::BestFirst;
pub use bfs::Bfs;
pub use bidirectional::Bidirectional;
pub use branch_bound::BranchBound;
pub use dfs::Dfs;
pub use greedy::Greedy;
pub use ida_star::IdaStar;
pub use iddfs::Iddfs;
pub use jps::Jps;
pub use mcts::Mcts;
pub use memo::Memo;
pub use ucs::Ucs;
