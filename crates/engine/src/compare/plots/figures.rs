//! What all the plots of one group share.

use crate::compare::group::Group;
use crate::compare::metric::Metric;
use crate::render::chart::{Axis, Caption, Mark, Series, Unit};

/// The most corners of a curve. A sweep may have more boards than a plot has pixels.
const MOST_STEPS: usize = 300;

pub(super) struct Figures<'a> {
    pub(super) group: &'a Group<'a>,
    /// What `--by` names.
    pub(super) by: Option<Metric>,
    /// What is missing from the results, if anything.
    pub(super) partial_mark: Option<String>,
}

impl Figures<'_> {
    /// What a run's cost is measured in.
    pub(super) fn cost(&self) -> Metric {
        self.by.unwrap_or(Metric::Time)
    }

    /// What a run's work is measured in.
    pub(super) fn work(&self) -> Metric {
        self.by.unwrap_or(Metric::Generated)
    }

    pub(super) fn caption(&self, subject: &str, explanation: &str) -> Caption {
        let mark = self.partial_mark.as_deref().unwrap_or_default();
        let explanation = format!("{}. {explanation} {mark}", self.group.describe());
        Caption { title: subject.into(), explanation: explanation.trim_end().into() }
    }

    /// A series for each strategy, from the line and the marks that `draw` gives for it.
    pub(super) fn series(&self, draw: &dyn Fn(&str) -> Drawing) -> Vec<Series> {
        let series = |(style, &strategy): (usize, &&str)| {
            let Drawing { line, marks } = draw(strategy);
            Series { name: strategy.into(), style, line, marks }
        };
        self.group.strategies.iter().enumerate().map(series).collect()
    }
}

#[derive(Default)]
pub(super) struct Drawing {
    pub(super) line: Vec<(f64, f64)>,
    pub(super) marks: Vec<Mark>,
}

pub(super) fn axis_of(metric: Metric) -> Axis {
    let unit = match metric {
        Metric::Time => Unit::Seconds,
        Metric::Expanded | Metric::Generated => Unit::Count,
        Metric::Memory => Unit::Bytes,
    };
    Axis { label: metric.name().into(), unit }
}

/// A line through `points` that keeps each one's height until the next.
pub(super) fn staircase(points: &[(f64, f64)]) -> Vec<(f64, f64)> {
    let stride = points.len().div_ceil(MOST_STEPS).max(1);
    let mut line: Vec<(f64, f64)> = Vec::new();
    for &(x, y) in points.iter().step_by(stride).chain(&points[points.len().saturating_sub(2)..]) {
        match line.last() {
            Some(&(last_x, _)) if x < last_x => continue,
            Some(&(_, last_y)) => line.push((x, last_y)),
            None => {}
        }
        line.push((x, y));
    }
    line.dedup();
    line
}
