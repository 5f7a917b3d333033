//! Running strategies side by side, on one board or on many.
//!
//! A sweep turns boards into jobs, and jobs into measurements, which a journal may keep. The measurements become a
//! [`Comparison`], which is cut into groups, summed up, and written as tables or drawn as plots.

mod boards;
mod caveats;
mod extent;
mod group;
mod head_to_head;
mod job;
mod measurement;
mod metric;
mod plans;
mod plots;
mod report;
mod results;
mod shortfall;
mod statistics;
mod summary;
mod sweep;
mod tables;
mod timing;

pub use boards::{Boards, Series, Shard};
pub use group::Grouping;
pub use measurement::{Measurement, WholeRun, digest};
pub use metric::Metric;
pub use plans::{PlanStore, PlanText};
pub use results::Comparison;
pub use sweep::{Compare, Journal};

use crate::{Engine, Failure, Scenario};

impl Engine {
    /// Runs the strategies on each scenario. Notes tell of runs that contradict each other, or an expected answer.
    pub fn compare(&self, scenarios: Vec<Scenario>, request: &Compare) -> Result<Comparison, Failure> {
        self.sweep(&Boards::given(scenarios, request.steps)?, request, PlanStore::in_memory(), None)
    }

    /// Does the same on any boards, and only the runs that `journal` lacks. If it is cancelled, it gives what there is.
    pub fn sweep(
        &self,
        boards: &Boards,
        request: &Compare,
        plans: PlanStore,
        journal: Option<&mut dyn Journal>,
    ) -> Result<Comparison, Failure> {
        let asked = self.catalog().searches(&request.strategies)?;
        sweep::Sweep { boards, request, asked, engine: self }.run(journal, plans)
    }

    /// Runs nothing, and sums up the runs of journals. Of the request, only `strategies`, `by` and `group` count.
    pub fn sum_up(&self, runs: Vec<Measurement>, request: &Compare, plans: PlanStore) -> Result<Comparison, Failure> {
        let mut comparison = Comparison::new(runs, request.by, request.group.unwrap_or(Grouping::Size), plans, self);
        comparison.shortfalls = shortfall::all(&comparison.runs);
        let expectations = comparison.open_expectations();
        if !request.strategies.is_empty() && !comparison.is_empty() {
            comparison.select(&request.strategies, self.catalog())?;
        }
        Ok(comparison.judged(&expectations, self))
    }
}
