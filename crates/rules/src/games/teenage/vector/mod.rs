//! Swimming many states at once, one in each byte of a vector register.
//!
//! A fish's step is a chain of dependent loads, so one state leaves most of the processor idle. Here the states are
//! transposed, so that a register holds the spot of one rank in every state. Vectors cannot look up who is at a spot, so a
//! step compares its landing with every other fish. That is quadratic, and still the faster way.
//!
//! The kernel is written once over `fearless_simd`, and compiled once for each [`Unit`]. Every function that handles a
//! vector is `inline(always)`: only so does it get the processor features of the kernel that calls it.

mod kernel;
mod lookups;
mod transpose;
mod unit;

pub(super) use kernel::{GROUP, Kernel, Workspace};
pub(super) use unit::Unit;
