//! The built-in games. Each plugs in through [`Kind`](crate::Kind), as a game outside this crate would.

pub(crate) mod baby;
pub(crate) mod grid;
mod lanes;
mod plane;
pub(crate) mod route;
pub(crate) mod story;
pub(crate) mod teenage;
pub(crate) mod tiles;
mod traps;
