//! What a change of rules, or an edit of scenarios, does to puzzles.

mod difference;
mod edit;
mod hunt;
mod report;

pub use difference::{Difference, Figures, Verdict};
pub use report::Report;

use crate::catalog::Rules;
use crate::scenario::{Changes, to_toml};
use crate::{AskedLimits, Engine, Failure, Oracle, Scenario};
use difference::{Pair, RuleChange};
use edit::Edit;
use hunt::Hunt;
use serde::Deserialize;

/// Each input may have rules of its own. Only under so many sets of them is a board looked for.
const MOST_HUNTS: usize = 3;

/// A request to show what a change does.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Diff {
    /// Switches to change on the later side, each as `SWITCH=VALUE`.
    pub set: Vec<String>,
    /// Whether to search for a board that notices a change of rules, if no input does.
    pub hunt: bool,
    /// The seed of that search.
    pub seed: u64,
    /// Whether to leave the trees uncounted, which can take far longer than their answers.
    pub answers_only: bool,
    /// They win over the scenarios'. Each count and each proof has 10 seconds unless a time is set.
    pub limits: AskedLimits,
}

/// A scenario before and after an edit. One that was added or removed lacks a side.
pub type Versions = (Option<Scenario>, Option<Scenario>);

impl Engine {
    /// Compares each scenario with itself under the request's switches.
    pub fn diff(&self, scenarios: Vec<Scenario>, request: &Diff) -> Result<Report, Failure> {
        let changes = Changes::parse(&request.set, self.catalog())?;
        changes.check_all_apply(scenarios.iter().map(|scenario| scenario.puzzle.game()))?;
        let mut report = Report { heading: format!("With {changes}"), ..Report::default() };
        let mut pairs = Vec::new();
        for scenario in scenarios {
            let before = scenario.puzzle.clone();
            match scenario.changed(&changes) {
                Ok(_) if !changes.touch(before.game()) => report.other_game += 1,
                Ok(after) => pairs.push(Pair { before, after }),
                Err(failure) => report.failures.push(failure),
            }
        }
        self.compare_pairs(pairs, request, report)
    }

    /// Compares the two versions of each scenario.
    pub fn diff_versions(&self, versions: Vec<Versions>, request: &Diff) -> Result<Report, Failure> {
        let changes = Changes::parse(&request.set, self.catalog())?;
        changes.check_all_apply(versions.iter().flat_map(|(_, after)| after).map(|after| after.puzzle.game()))?;
        let mut report = Report { heading: "Before and after".into(), is_of_versions: true, ..Report::default() };
        let mut pairs = Vec::new();
        for (before, after) in versions {
            report.edits.extend(before.iter().zip(&after).flat_map(|(before, after)| Edit::all(before, after)));
            match (before, after.map(|after| after.changed(&changes)).transpose()) {
                (_, Err(failure)) => report.failures.push(failure),
                (before, Ok(None)) => report.removed.extend(before.map(|before| before.name)),
                (None, Ok(Some(after))) => report.added.push(after.name),
                (Some(before), Ok(Some(after))) if before.puzzle == after.puzzle => report.unchanged.push(after.name),
                (Some(before), Ok(Some(after))) => pairs.push(Pair { before: before.puzzle, after }),
            }
        }
        self.compare_pairs(pairs, request, report)
    }

    /// Searches for a board of `game` on which the request's switches change the standard answer.
    pub fn diff_game(&self, game: &str, request: &Diff) -> Result<Report, Failure> {
        self.diff_rules(Rules::standard(self.catalog().game(game)?), request)
    }

    /// Does the same where the rules `before` need not be the standard ones.
    pub fn diff_rules(&self, before: Rules, request: &Diff) -> Result<Report, Failure> {
        let changes = Changes::parse(&request.set, self.catalog())?;
        changes.check_all_apply([before.game()])?;
        let change = RuleChange { after: changes.applied_to(&before).map_err(Failure::new)?, before };
        self.hunt(vec![change], request, Report { heading: format!("With {changes}"), ..Report::default() })
    }

    fn difference(&self, pair: &Pair, request: &Diff) -> Result<Difference, Failure> {
        Difference::of(
            pair,
            !request.answers_only,
            request.limits.or(pair.after.limits).or_ten_seconds().resolve(),
            self,
        )
    }

    /// Compares each pair, and follows up a change of rules that none of them notices.
    fn compare_pairs(&self, pairs: Vec<Pair>, request: &Diff, mut report: Report) -> Result<Report, Failure> {
        let mut rule_changes = Vec::new();
        for pair in pairs {
            if self.host.cancelled() {
                report.left_out += 1;
                continue;
            }
            match self.difference(&pair, request) {
                Ok(difference) => report.differences.push(difference),
                Err(failure) => report.failures.push(failure.about(&pair.after.name)),
            }
            let change = RuleChange::between(&pair.before, &pair.after.puzzle);
            rule_changes.extend(change.filter(|change| !rule_changes.contains(change)));
        }
        report.left_out += report.failures.len();

        let is_noticed = report.differences.iter().any(|input| input.verdict == Verdict::Changed);
        if is_noticed || rule_changes.is_empty() || report.differences.is_empty() || self.host.cancelled() {
            return Ok(report);
        }
        let certainly = if report.is_undecided() { " for certain" } else { "" };
        report.unnoticed = Some(format!("No input notices the change{certainly}."));
        // The rules that are nearest to the standard ones make the clearest example.
        rule_changes.sort_by_key(|change| change.before.changes().len());
        if request.hunt { self.hunt(rule_changes, request, report) } else { Ok(report) }
    }

    fn hunt(&self, changes: Vec<RuleChange>, request: &Diff, mut report: Report) -> Result<Report, Failure> {
        for change in changes.into_iter().take(MOST_HUNTS) {
            let limits = request.limits.resolve();
            let hunt = self.working("the search for a board", limits, |control| {
                Hunt::run(change, request.seed, limits, control, self)
            })?;
            let Some(pair) = &hunt.found else {
                report.hunts.push(hunt);
                continue;
            };
            // The scenario gets the rules that the inputs have in their files, so that it can join them.
            let puzzle = if report.is_of_versions { &pair.after.puzzle } else { &pair.before };
            let title = format!("A board that notices {}", hunt.change);
            report.scenario = Some(to_toml(&title, puzzle, Oracle::new(self).answer(puzzle)));
            report.separating = Some((puzzle.board().to_string(), self.difference(pair, request)?));
            break;
        }
        Ok(report)
    }
}
