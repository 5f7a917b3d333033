//! Holding a formula against the truth on one puzzle after another.

mod counterexample;
mod findings;
mod report;

pub use counterexample::{Counterexample, Exhibit};
pub use findings::Findings;

use crate::catalog::Puzzle;
use crate::render::number::counted;
use crate::scenario::Changes;
use crate::{AskedLimits, Engine, Failure, Scenario};
use serde::Deserialize;
use sharklab_search::{self as search, Formula, Limits, Stop};
use std::cell::Cell;

/// A random board that generates more states than this is too large, and another takes its place.
const SMALL_STATES: u64 = 10_000;
/// Once so many boards have been too large, the rest are all small.
const MOST_TOO_LARGE: usize = 10;
/// How many boards may be drawn for each one that is wanted.
const DRAWS_PER_BOARD: usize = 10;

/// A request to hold a heuristic against the true remaining cost of every state.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Audit {
    /// A formula over the game's measures.
    pub heuristic: String,
    /// Whether to audit the search for each move, also if a scenario does not ask for that.
    pub steps: bool,
    /// They win over the scenarios'. Each scenario has 10 seconds unless a time is set.
    pub limits: AskedLimits,
}

/// Random boards to audit on.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sample {
    /// The name of their game.
    pub game: String,
    /// Switches to change, each as `SWITCH=VALUE`.
    pub set: Vec<String>,
    /// How many there are.
    pub boards: usize,
    /// Another seed gives other boards.
    pub seed: u64,
}

impl Engine {
    /// Audits each scenario. One that cannot be audited does not hide the others.
    pub fn audit(&self, scenarios: Vec<Scenario>, request: &Audit) -> Result<Findings, Failure> {
        let mut findings = Findings::new(self.formula(&request.heuristic)?);
        for scenario in scenarios {
            let limits = request.limits.or(scenario.limits).or_ten_seconds().resolve();
            let audited = scenario.stepped(request.steps).and_then(|scenario| {
                findings.add(&scenario, self.examine(&scenario, &findings.formula, limits)?);
                findings.subject = format!("{} ({})", scenario.name, scenario.describe());
                Ok(())
            });
            findings.failures.extend(audited.err());
        }
        if findings.puzzles > 1 {
            findings.subject = counted(findings.puzzles, "input");
        }
        Ok(findings)
    }

    /// Audits random boards, which can show a fault and cannot rule one out. A limit on time is for them all together.
    pub fn audit_sample(&self, sample: &Sample, request: &Audit) -> Result<Findings, Failure> {
        let mut findings = Findings::new(self.formula(&request.heuristic)?);
        findings.is_sample = true;
        let game = self.catalog().game(&sample.game)?;
        let changes = Changes::parse(&sample.set, self.catalog())?;
        changes.check_all_apply([game])?;
        let limits =
            AskedLimits { max_states: request.limits.max_states.or(Some(SMALL_STATES)), ..request.limits }.resolve();
        // Small boards give the clearest counterexamples. Some faults show only over the long walks of sparse ones.
        let mut larger = game.larger_boards(sample.seed, |_, random| random.between(2, 8));
        let too_large = Cell::new(0);
        let mut next_larger = || if too_large.get() < MOST_TOO_LARGE { larger.next() } else { None };
        let boards = game.small_boards(sample.seed).flat_map(|small| [Some(small), next_larger()]).flatten();
        let random_scenario = |board| {
            let scenario = Scenario::bare("A random board", Puzzle::standard(board).map_err(Failure::new)?);
            scenario.changed(&changes)?.stepped(request.steps)
        };
        self.working("audit", limits, |control| {
            for board in boards.take(sample.boards.saturating_mul(DRAWS_PER_BOARD)) {
                self.show(&format!("audited {} boards", findings.puzzles));
                let scenario = random_scenario(board)?;
                let audit = self.examine(&scenario, &findings.formula, limits)?;
                if audit.stop != Some(Stop::States) || request.limits.max_states.is_some() {
                    findings.add(&scenario, audit);
                } else {
                    too_large.update(|count| count + 1);
                }
                if findings.puzzles == sample.boards || (findings.puzzles == 0 && too_large.get() > 2 * MOST_TOO_LARGE)
                {
                    break;
                }
                if let Some(stop) = control.poll() {
                    findings.audit.stop = Some(stop);
                    break;
                }
            }
            Ok::<(), Failure>(())
        })?;

        // Where every board has many states, as in sliding tiles, one is audited whole.
        if let Some(board) = game.small_boards(sample.seed).next().filter(|_| findings.puzzles == 0) {
            let scenario = random_scenario(board)?;
            findings
                .add(&scenario, self.examine(&scenario, &findings.formula, request.limits.or_ten_seconds().resolve())?);
        }
        if findings.puzzles == 0 {
            return Err(Failure::new(format!("{game} has no generator of boards")).help("name inputs to audit on"));
        }
        let rules = if sample.set.is_empty() { String::new() } else { format!(", {changes}") };
        let steps = if request.steps { ", in steps" } else { "" };
        findings.subject = format!("{} of {game}{rules}{steps}", counted(findings.puzzles, "random board"));
        Ok(findings)
    }

    /// Reads a formula, which may name the catalog's measures.
    pub fn formula(&self, text: &str) -> Result<Formula, Failure> {
        Formula::parse(text, &self.catalog().measures).map_err(Failure::refused)
    }

    /// Audits every state of one puzzle or, in steps, of the search for each move as the rules play it.
    fn examine(&self, scenario: &Scenario, formula: &Formula, limits: Limits) -> Result<search::Audit, Failure> {
        let audit = self.working(&scenario.name, limits, |control| {
            let Some(mut steps) = scenario.puzzle.chosen_steps() else {
                return scenario.puzzle.inner.audit(formula, limits, control);
            };
            let mut whole = search::Audit::default();
            for meal in 1.. {
                let mut audit = search::Audit::take(&steps.game(), formula, limits, control)?;
                audit.inadmissibility.iter_mut().for_each(|fault| fault.state.meal = Some(meal));
                audit.inconsistency.iter_mut().for_each(|fault| fault.before.meal = Some(meal));
                whole.absorb(audit);
                steps.make_best_move();
                if steps.is_over() {
                    break;
                }
                whole.stop = whole.stop.or(control.poll());
                if whole.stop.is_some() {
                    break;
                }
            }
            Ok(whole)
        });
        audit.map_err(Failure::refused)
    }
}
