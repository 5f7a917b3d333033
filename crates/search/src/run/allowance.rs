//! Memory that a strategy holds beside its nodes.

use super::Run;
use crate::accounts::Reservation;
use crate::limits::Stop;
use sharklab_rules::Game;

/// Memory that counts against the limit until this is dropped.
///
/// Nodes are metered by the run wherever they are kept. A strategy that builds anything else of size asks for it here
/// first.
#[derive(Debug, Default)]
pub struct Allowance(Reservation);

impl Allowance {
    /// Asks for `bytes` more, before allocating them.
    pub fn grow<G: Game>(&mut self, run: &mut Run<G>, bytes: usize) -> Result<(), Stop> {
        run.accounts.budget.reserve(&mut self.0, bytes)
    }

    /// Gives `bytes` back, after freeing them.
    pub fn shrink(&mut self, bytes: usize) {
        self.0.shrink(bytes);
    }
}
