//! Finding the earlier version of each input: in another file or folder, or at a git revision.

mod pairing;
mod revision;

pub(crate) use pairing::{Pairing, Sources};
