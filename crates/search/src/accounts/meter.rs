//! Memory that is held beside the nodes.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The sum of one thread's reservations.
#[derive(Debug, Default)]
pub(crate) struct Meter {
    bytes: AtomicU64,
}

impl Meter {
    pub(super) fn bytes(&self) -> u64 {
        self.bytes.load(Relaxed)
    }
}

/// Bytes that count on a meter until this is dropped. [`Budget::reserve`](super::Budget::reserve) adds to them.
#[derive(Debug, Default)]
pub(crate) struct Reservation {
    meter: Option<Arc<Meter>>,
    bytes: u64,
}

impl Reservation {
    pub(super) fn grow(&mut self, meter: &Arc<Meter>, bytes: u64) {
        let meter = self.meter.get_or_insert_with(|| meter.clone());
        meter.bytes.fetch_add(bytes, Relaxed);
        self.bytes += bytes;
    }

    /// Gives `bytes` back, after they have been freed.
    pub(crate) fn shrink(&mut self, bytes: usize) {
        let bytes = self.bytes.min(bytes as u64);
        self.bytes -= bytes;
        if let Some(meter) = &self.meter {
            meter.bytes.fetch_sub(bytes, Relaxed);
        }
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.shrink(usize::MAX);
    }
}
