//! Names that are only known at run time.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

/// `text`, for as long as the program runs, as declarations want their names. Equal texts are kept once.
pub fn lasting(text: &str) -> &'static str {
    static KEPT: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let lasting = kept.get(text).copied().unwrap_or_else(|| String::from(text).leak());
    kept.insert(lasting);
    lasting
}
