//! The words that pictures, JSON and the explorer put around a graph and on its states.

use crate::model::{Cause, Exploration, Fate, Status};
use foldhash::HashSet;
use sharklab_rules::{Goal, Total, Value};
use sharklab_search::{Estimate, Reason, Stop};
use thousands::Separable;

/// A plan of more terms than this is not written out as a sum.
const LONGEST_SUM: usize = 12;

/// Of more passes than this, the middle ones are left out.
const MOST_PASSES_NAMED: usize = 8;

/// Two figures that differ by less than this are written alike.
const TOLERANCE: f64 = 0.005;

/// What is said of the last state of the best plan.
pub(crate) const BEST: &str = "★ best";

/// A place in the order of expansion, as in "#1,024".
pub(crate) fn ordinal(order: u64) -> String {
    format!("#{}", order.separate_with_commas())
}

/// As in "1 cell" or "1,024 cells".
pub(crate) fn counted(count: u64, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", count.separate_with_commas())
}

/// A figure to at most two decimal places.
fn figure(value: f64) -> String {
    rounded(value).to_string()
}

/// An h or an f, which counts in the units of a game with so many decimals.
pub(crate) fn estimate(units: f64, decimals: u32) -> String {
    match decimals {
        0 => figure(units),
        _ => Total::shown(units.round() as Value, decimals).to_string(),
    }
}

/// The limit of a pass, as in "depth 3".
pub(crate) fn limit(limit: Reason, decimals: u32) -> String {
    match limit {
        Reason::Depth(depth) => format!("depth {depth}"),
        Reason::Width(width) => format!("width {width}"),
        Reason::Threshold(threshold) => format!("threshold {}", Total::shown(threshold, decimals)),
        _ => String::new(),
    }
}

fn rounded(value: f64) -> f64 {
    // Adding zero turns −0 into 0.
    (value * 100.0).round() / 100.0 + 0.0
}

impl Exploration {
    /// A value in a sentence, as in "1,024.5".
    pub(crate) fn written(&self, value: Value) -> String {
        self.shown(value).separate_with_commas()
    }

    /// An h or an f.
    pub(crate) fn figure(&self, units: f64) -> String {
        estimate(units, self.outcome.decimals)
    }

    /// As in "depth 3", for the pass that is under way at `time`.
    pub(crate) fn limit_at(&self, time: u64) -> Option<String> {
        let &(_, latest) = self.passes.iter().rfind(|&&(began, _)| began < time.max(1))?;
        Some(limit(latest, self.outcome.decimals))
    }

    /// As in "3 passes: depth 0, 1, 2", if there were several.
    pub(crate) fn passes(&self) -> Option<String> {
        let limits: Vec<String> = self.passes.iter().map(|&(_, each)| limit(each, self.outcome.decimals)).collect();
        let [first, later @ ..] = &limits[..] else { return None };
        let mut numbers: Vec<&str> = later.iter().filter_map(|each| each.rsplit(' ').next()).collect();
        if numbers.len() > MOST_PASSES_NAMED {
            numbers.splice(MOST_PASSES_NAMED - 2..numbers.len() - 1, ["…"]);
        }
        (!later.is_empty())
            .then(|| format!("{} passes: {first}, {}", limits.len().separate_with_commas(), numbers.join(", ")))
    }

    /// As in "Teenage Shark: best score 76 = 12 + 14 + …".
    pub(crate) fn headline(&self) -> String {
        format!("{}: {}", self.subject, self.result())
    }

    /// As in "best score 76 = 12 + 14 + …".
    pub(crate) fn result(&self) -> String {
        let Some(answer) = self.outcome.answer else {
            let ending = if self.outcome.proved { "no plan exists" } else { "no plan was finished" };
            return ending.into();
        };
        let quality = if self.outcome.proved { "best" } else { "best found" };
        let terms: Vec<Total> =
            self.terms.iter().skip_while(|&&term| term == 0).map(|&term| self.shown(term)).collect();
        let counts_steps = self.has_goals && terms.iter().all(|&term| term == 1.into());
        let is_rounded = self.shown(answer) != self.outcome.total(answer);
        let detail = match terms.len() {
            _ if counts_steps => String::new(),
            0 | 1 => String::new(),
            2..=LONGEST_SUM if !is_rounded => {
                format!(" = {}", terms.iter().map(Total::to_string).collect::<Vec<_>>().join(" + "))
            }
            _ => format!(" in {} moves", self.outcome.plan.len().separate_with_commas()),
        };
        format!("{quality} {} {}{detail}", self.vocabulary.total, self.written(answer))
    }

    /// As in "dfs: all 18 states, proved".
    pub(crate) fn summary(&self) -> String {
        format!("{}: {}", self.strategy, self.tally())
    }

    /// As in "bfs: 31 cells expanded, proved".
    pub(crate) fn wave_summary(&self) -> String {
        format!("{}: {}", self.strategy, self.wave_tally())
    }

    /// As in "all 18 states, proved".
    fn tally(&self) -> String {
        let is_whole = self.hidden() == 0;
        let nodes = self.graph.node_count() as u64;
        let drawn = nodes.separate_with_commas();
        let generated = self.outcome.counts.generated.separate_with_commas();
        let states = if self.outcome.counts.generated == 0 {
            "not begun".into()
        } else if !is_whole {
            format!("{drawn} of {generated} generated states")
        } else if nodes != self.outcome.counts.generated {
            format!("{drawn} states, from {generated} generated")
        } else if nodes == 1 {
            "the only state".into()
        } else {
            format!("all {generated} states")
        };
        format!("{states}, {}", self.ending())
    }

    /// As in "31 cells expanded, proved", or "90 expansions of 12 cells, proved".
    fn wave_tally(&self) -> String {
        let expansions = self.outcome.counts.expanded;
        let expanded = self.graph.node_weights().filter(|state| state.order.is_some());
        let cells = expanded.map(|state| (state.cell, &state.name)).collect::<HashSet<_>>().len() as u64;
        let cell = if self.network.is_some() { "place" } else { "cell" };
        let work = if self.hidden() > 0 {
            format!("{}, drawn in part", counted(expansions, "expansion"))
        } else if cells == expansions {
            format!("{} expanded", counted(cells, cell))
        } else {
            format!("{} of {}", counted(expansions, "expansion"), counted(cells, cell))
        };
        format!("{work}, {}", self.ending())
    }

    fn ending(&self) -> String {
        let stop = match self.outcome.stop {
            Some(Stop::Interrupted) => "interrupted, ".into(),
            Some(limit) => format!("stopped by the limit on {limit}, "),
            None => String::new(),
        };
        let proof = if self.outcome.proved { "proved" } else { "not proved" };
        let record = if self.omissions.unrecorded_states > 0 { ", recorded in part" } else { "" };
        format!("{stop}{proof}{record}")
    }

    /// As in "g 7 + h 35 = f 42", if the strategy went by a bound or an estimate.
    pub(crate) fn figures(&self, status: &Status) -> Option<String> {
        self.figures_with(status, |g, h, f| format!("g {g} + h {h} = f {f}"))
    }

    /// The same, where `as_sum` writes a g and an h that add up to f.
    pub(crate) fn figures_with(&self, status: &Status, as_sum: fn(Total, &str, &str) -> String) -> Option<String> {
        let guide = self.guide(status)?;
        let g = self.shown(status.total);
        let h = self.figure(guide.h);
        let f = self.figure(guide.f);
        let is_sum = self.figure(status.total as f64 + guide.h) == f;
        Some(if is_sum { as_sum(g, &h, &f) } else { format!("g {g}, h {h}, f {f}") })
    }

    /// What g, h and f are, if any state has them. A wave shows no g, which is its large number.
    pub(crate) fn key_to_figures(&self, for_wave: bool) -> Option<String> {
        self.statuses().find(|status| self.guide(status).is_some())?;
        let total = self.vocabulary.total;
        let h = match self.goal {
            _ if self.guesses() => "an estimate of",
            Goal::Minimise => "a lower bound on",
            Goal::Maximise => "an upper bound on",
        };
        let f = match self.formula(if for_wave { total } else { "g" }) {
            Some(formula) => format!("f = {formula}"),
            None => "the strategy goes by f".into(),
        };
        let g = if for_wave { String::new() } else { format!("g is the {total} so far, ") };
        Some(format!("{g}h is {h} the rest, and {f}."))
    }

    /// How f follows from h and the total, which is called `g`, as in "g + 2 × h".
    ///
    /// A strategy reports only its figures, so the formula is read off them, and is given only if it fits them all.
    fn formula(&self, g: &str) -> Option<String> {
        let estimates = || self.statuses().filter_map(|status| Some((status.total as f64, status.estimate?)));
        let tolerance = TOLERANCE / self.number(1.0);
        let fits = |g_weight: f64, h_weight: f64| {
            estimates().all(|(total, Estimate { h, f })| (g_weight * total + h_weight * h - f).abs() < tolerance)
        };
        if fits(1.0, 1.0) {
            return Some(format!("{g} + h"));
        }
        if fits(0.0, 1.0) {
            return Some("h".into());
        }

        let (total, largest) = estimates().max_by(|(_, one), (_, other)| one.h.abs().total_cmp(&other.h.abs()))?;
        let weight = (largest.f - total) / largest.h;
        if weight >= 1.0 {
            fits(1.0, rounded(weight)).then(|| format!("{g} + {} × h", figure(weight)))
        } else {
            let divisor = rounded(weight.recip());
            (divisor.is_finite() && fits(1.0, divisor.recip())).then(|| format!("{g} + h / {}", figure(divisor)))
        }
    }

    /// Whether the search expanded more states after it had reached its best goal.
    pub(crate) fn went_on_after_goal(&self) -> bool {
        self.has_goals
            && !self.is_from_both_ends()
            && self.plan_found_at().is_some_and(|found| found < self.outcome.counts.expanded)
    }

    /// The fate in a word or two. Nothing needs saying of a state that was expanded and has moves.
    pub(crate) fn fate_word(&self, fate: Fate) -> Option<&'static str> {
        match fate {
            Fate::Expanded => None,
            Fate::DeadEnd if self.has_goals => Some("goal"),
            Fate::DeadEnd => Some("dead end"),
            Fate::Stuck => Some("dead end, no goal"),
            Fate::Pruned => Some("pruned"),
            Fate::Merged => Some("merged"),
            Fate::Waiting => Some("waiting"),
        }
    }

    fn status_word(&self, status: &Status) -> Option<&'static str> {
        if status.cause == Some(Cause::Given(Reason::Jumped)) {
            Some("jumped over")
        } else {
            self.fate_word(status.fate)
        }
    }

    /// What its states with the fate [`Fate::Pruned`] are called, if it has any.
    pub(crate) fn pruned_word(&self) -> Option<&'static str> {
        self.status_word(self.statuses().find(|status| status.fate == Fate::Pruned)?)
    }

    /// The fate with the state's own bound, as in "pruned, ≥ 49".
    pub(crate) fn brief_verdict(&self, status: &Status) -> Option<String> {
        let word = self.status_word(status)?;
        let sign = if self.goal == Goal::Maximise { '≤' } else { '≥' };
        Some(match status.own_bound() {
            Some(bound) => format!("{word}, {sign} {}", self.written(bound)),
            None => word.into(),
        })
    }

    /// The fate with its cause, as in "pruned: at least 49, and the best plan then took 47". It is in short lines.
    pub(crate) fn verdict(&self, status: &Status) -> Vec<String> {
        let Some(word) = self.status_word(status) else { return Vec::new() };
        let cause = match status.cause {
            Some(Cause::Given(reason)) => self.reason(reason, status),
            Some(Cause::StartedOver) => Some("the search\nstarted over".into()),
            Some(Cause::HiddenTwin { made_at, total }) => {
                Some(format!("also reached\nfrom {}, {}", ordinal(made_at), self.at_total(total)))
            }
            None => None,
        };
        match cause {
            Some(cause) => format!("{word}: {cause}").lines().map(String::from).collect(),
            None => vec![word.into()],
        }
    }

    /// What a pruned state lost to, in two lines.
    fn reason(&self, reason: Reason, status: &Status) -> Option<String> {
        let (at_best, took) = match self.goal {
            Goal::Minimise => ("at least", "took"),
            Goal::Maximise => ("at most", "had"),
        };
        let f = || self.guide(status).map(|guide| self.figure(guide.f));
        Some(match reason {
            Reason::Bound { best } => {
                let bound = self.written(status.bound?);
                format!("{at_best} {bound}, and\nthe best plan then {took} {}", self.written(best))
            }
            Reason::Estimate { best } => {
                format!("f is {}, and\nthe best plan then {took} {}", f()?, self.written(best))
            }
            Reason::Threshold(threshold) => {
                format!("f is {}, and\nthe threshold then was {}", f()?, self.written(threshold))
            }
            Reason::Width(width) => format!("no room in\na beam of width {}", width.separate_with_commas()),
            Reason::Depth(depth) => format!("deeper than\nthe limit of {}", depth.separate_with_commas()),
            Reason::Tie => "it cannot\nwin the tie".into(),
            Reason::NoPlan => "no plan\npasses through it".into(),
            Reason::NotChosen => "another\nmove was followed".into(),
            Reason::Dominated => "another\nmove is at least as good".into(),
            _ => return None,
        })
    }

    /// As in "at time 17".
    pub(crate) fn at_total(&self, total: Value) -> String {
        format!("at {} {}", self.vocabulary.total, self.shown(total))
    }
}
