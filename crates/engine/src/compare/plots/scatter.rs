//! One strategy against the first, with a mark for each board.

use super::figures::{Figures, axis_of};
use crate::compare::head_to_head::{HeadToHead, Pair};
use crate::compare::measurement::Measurement;
use crate::compare::tables::{significant, times};
use crate::render::chart::{Axis, Guide, Layout, Mark, OFF_SCALE, Plot, Series};
use crate::render::number::counted;

/// The kinds of board, each of which has a mark of its own.
const KINDS: [&str; 5] = ["same answer", "worse answer", "better answer", "one unsolved", "both unsolved"];

fn kind(pair: &Pair) -> &'static str {
    match (pair.own.solved(), pair.baseline.solved()) {
        (true, true) if pair.has_worse_answer() => "worse answer",
        (true, true) if pair.has_better_answer() => "better answer",
        (true, true) => "same answer",
        (false, false) => "both unsolved",
        _ => "one unsolved",
    }
}

pub(super) fn plot(figures: &Figures, strategy: &str) -> Plot {
    let metric = figures.cost();
    let first = figures.group.strategies[0];
    let pairs = Pair::all(figures.group, strategy);
    let cost = |run: &Measurement| if run.solved() { metric.of(run) } else { OFF_SCALE };
    let mut series = Vec::new();
    for (style, name) in KINDS.into_iter().enumerate() {
        let mark = |pair: &Pair| Mark {
            at: (cost(pair.baseline), cost(pair.own)),
            hollow: !pair.both_solved(),
            ..Mark::default()
        };
        let marks: Vec<Mark> = pairs.iter().filter(|pair| kind(pair) == name).map(mark).collect();
        if !marks.is_empty() {
            series.push(Series { name: format!("{name} ({})", marks.len()), style, line: Vec::new(), marks });
        }
    }

    let mut explanation = format!("A mark is a board. Below the diagonal, {strategy} takes less.");
    let duel = HeadToHead::new(figures.group, strategy, metric);
    if let Some(ratio) = duel.ratio {
        let boards = counted(duel.both_solved, "board");
        explanation += &format!(" Over the {boards} that both solved, it takes {} as much", times(ratio));
        if let Some((low, high)) = duel.interval {
            explanation += &format!(" (95% interval {}–{})", significant(low), significant(high));
        }
        explanation += ".";
    }
    let axis = |strategy: &str| Axis { label: format!("{strategy}: {}", metric.name()), ..axis_of(metric) };
    let guides = [(1.0, ""), (10.0, "×10"), (0.1, "÷10")].map(|(factor, label)| Guide { factor, label });
    Plot {
        caption: figures.caption(&format!("{strategy} against {first}"), &explanation),
        across: axis(first),
        up: axis(strategy),
        layout: Layout::Square(guides.into()),
        series,
    }
}
