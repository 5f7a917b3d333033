//! Snapshots: the text that pins a scenario, and what matters in a change of that text.

mod change;
mod text;

pub use change::{answers, first_other_move, headlines, is_snapshot};
pub use text::Snapshot;
