//! The built-in strategies, one to a file.

mod astar;
mod auto;
mod beam;
mod bfs;
mod branch_bound;
mod dfs;
mod greedy;
mod ida_star;
mod mcts;
mod memo;

pub(crate) use astar::AStar;
pub(crate) use auto::Auto;
pub(crate) use beam::Beam;
pub(crate) use bfs::Bfs;
pub(crate) use branch_bound::BranchBound;
pub(crate) use dfs::Dfs;
pub(crate) use greedy::Greedy;
pub(crate) use ida_star::IdaStar;
pub(crate) use mcts::Mcts;
pub(crate) use memo::Memo;
