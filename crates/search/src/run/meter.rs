//! Memory that a strategy holds beside its nodes.

use super::Run;
use crate::limits::Stop;
use sharklab_rules::Game;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The sum of a run's allowances.
#[derive(Debug, Default)]
pub(super) struct Meter {
    pub(super) bytes: AtomicU64,
}

/// Memory that counts against the limit until this is dropped.
///
/// Nodes are metered by the run wherever they are kept. A strategy that builds anything else of size asks for it here
/// first.
#[derive(Debug, Default)]
pub struct Allowance {
    meter: Option<Arc<Meter>>,
    bytes: u64,
}

impl Allowance {
    /// Asks for `bytes` more, before allocating them.
    pub fn grow<G: Game>(&mut self, run: &mut Run<G>, bytes: usize) -> Result<(), Stop> {
        run.budget.make_room(bytes as u64)?;
        self.meter.get_or_insert_with(|| run.budget.meter.clone()).bytes.fetch_add(bytes as u64, Relaxed);
        self.bytes += bytes as u64;
        Ok(())
    }

    /// Gives `bytes` back, after freeing them.
    pub fn shrink(&mut self, bytes: usize) {
        let bytes = self.bytes.min(bytes as u64);
        self.bytes -= bytes;
        if let Some(meter) = &self.meter {
            meter.bytes.fetch_sub(bytes, Relaxed);
        }
    }
}

impl Drop for Allowance {
    fn drop(&mut self) {
        self.shrink(usize::MAX);
    }
}
