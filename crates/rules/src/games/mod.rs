//! The two sharks. Each plugs in through [`Kind`](crate::Kind), as a game outside this crate would.

pub(crate) mod baby;
mod lanes;
pub(crate) mod story;
pub(crate) mod teenage;
