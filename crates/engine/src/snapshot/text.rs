//! The text that a snapshot pins: all that a rule change can alter, and nothing that differs from run to run.

use crate::catalog::{Puzzle, Search};
use crate::engine::carried_out;
use crate::render::number::{commas, counted};
use crate::render::table::Table;
use crate::render::text::{printable, wrap};
use crate::render::{Look, WIDTH, trace};
use crate::scenario::Scenario;
use crate::{AskedLimits, Engine, Expectation, Failure, Record};
use sharklab_graph_export::{DotStyle, Drawing, Labels, RecordLimits, Selection};
use sharklab_rules::Value;
use sharklab_search::{Control, Limits, Outcome, Stop};

/// The limit on states where a scenario sets none.
const STATES: u64 = 1_000_000;
const MOVES_SHOWN: usize = 6;
const NODES_SHOWN: usize = 10;
/// A graph always has the whole best plan, so a long plan would bury the rest of the snapshot.
const DOT_LINES_SHOWN: usize = 50;

/// All that a change of rules can alter in one scenario.
#[derive(Debug, serde::Serialize)]
pub struct Snapshot {
    /// The rules, the answer, the plan, each strategy's counts and a small graph.
    pub text: String,
    /// What came of the answer that the scenario expects.
    pub expectation: Expectation,
}

struct Run {
    search: Search,
    outcome: Outcome,
    record: Record,
}

impl Engine {
    /// Runs the scenario's strategies on one thread and with no clock.
    pub fn snapshot(&self, scenario: &Scenario) -> Result<Snapshot, Failure> {
        let over_moves = &scenario.puzzle;
        let scenario = &scenario.clone().stepped(false)?;
        let puzzle = &scenario.puzzle;
        let goal = puzzle.game().goal;
        let states = scenario.limits.max_states.unwrap_or(STATES);
        let limits = Limits::default().with_states(states);
        // The host does not watch these, since nothing but their count of states may end them.
        let poll = |control: &Control| self.pass_on_cancelling(control);
        let mut runs = Vec::new();
        for search in scenario.snapshot_searches(self.catalog())? {
            let outcome = carried_out(puzzle.run(&search, limits, &Control::polled(&poll)))?;
            if outcome.stop == Some(Stop::Interrupted) {
                return Err(Failure::interrupted());
            }
            runs.push(Run { record: Record::new(scenario, &search, &outcome), search, outcome });
        }
        let cost = |outcome: &Outcome| outcome.best_total().map_or(Value::MAX.into(), |answer| goal.cost(answer));
        let rank = |outcome: &&Outcome| (!outcome.proved, cost(outcome));
        let best = runs.iter().map(|run| &run.outcome).min_by_key(rank).expect("there is a strategy");
        // A plan of steps is no plan of moves, so the plan that is shown is the one of the rules.
        let moves = if puzzle.is_in_steps() {
            over_moves.run(&self.catalog().auto, limits, &Control::default()).plan
        } else {
            best.plan.clone()
        };

        let mut text = String::new();
        if let Some(title) = &scenario.title {
            text += &format!("{}\n", printable(title));
        }
        text += &format!("{}\n\nRules\n{}\n", scenario.describe(), rules(puzzle));
        text += &format!("Answer: {}\n{}\n\n", answer(best, scenario), plan(puzzle, &moves));
        text += &trace::abridged(puzzle.play(), &moves, MOVES_SHOWN, Look::default());
        let summed = if puzzle.is_in_steps() { ", summed over one search for each move" } else { "" };
        text += &format!("Strategies, within {} states each{summed}\n{}\n", commas(states), counts(&runs));
        text += &format!("Graph\n{}\n", graph(puzzle, &runs[0], limits));

        let records: Vec<&Record> = runs.iter().map(|run| &run.record).collect();
        Ok(Snapshot {
            text,
            expectation: Expectation::judge(
                scenario,
                &records,
                AskedLimits { threads: Some(1), ..AskedLimits::default() },
                self,
            )?,
        })
    }
}

fn rules(puzzle: &Puzzle) -> String {
    let game = puzzle.game();
    let mut text = String::new();
    for ((name, value), switch) in puzzle.rules().settings().iter().zip(&game.switches) {
        text += &format!("  {name} = {value}");
        if *value != switch.default {
            text += &format!("  ({} has {})", game.rules_by, switch.default);
        }
        text += "\n";
    }
    text
}

fn answer(best: &Outcome, scenario: &Scenario) -> String {
    let found = match best.best_total() {
        Some(answer) if best.proved => format!("{answer}, proved"),
        Some(answer) => format!("{answer}, not proved"),
        None if best.proved => "no plan exists, proved".into(),
        None => "none found".into(),
    };
    let is_met = |expected| best.best_total().is_some_and(|answer| scenario.puzzle.game().agrees(answer, expected));
    match scenario.expected {
        Some(expected) if !is_met(expected) => format!("{found} (the scenario expects {expected})"),
        _ => found,
    }
}

fn plan(puzzle: &Puzzle, plan: &[usize]) -> String {
    let mut play = puzzle.play();
    let mut names = Vec::new();
    for &index in plan {
        names.push(printable(&play.move_name(index)));
        play.make_move(index);
    }
    // Names are parted by commas where a space would not show where one ends.
    let are_phrases = names.iter().any(|name| name.contains(' ') && !name.ends_with(')'));
    let line = format!("Plan, {}: {}", counted(names.len(), "move"), names.join(if are_phrases { ", " } else { " " }));
    if names.is_empty() { line } else { wrap(&line, WIDTH).join("\n") }
}

fn counts(runs: &[Run]) -> String {
    let row = |Run { record, .. }: &Run| {
        [
            record.strategy.clone(),
            record.answer.map_or("-".into(), |answer| answer.to_string()),
            record.standing(),
            commas(record.generated),
            commas(record.expanded),
            commas(record.merged),
            commas(record.pruned),
            commas(record.peak_states),
        ]
    };
    let headings = ["strategy", ">answer", "result", ">generated", ">expanded", ">merged", ">pruned", ">peak states"];
    Table::of(headings, runs.iter().map(row)).text(Look::default())
}

fn graph(puzzle: &Puzzle, run: &Run, limits: Limits) -> String {
    let mut selection = Selection::default();
    selection.max_nodes = NODES_SHOWN;
    let mut style = DotStyle::default();
    style.labels = Labels::Plain;
    let first = puzzle.first_search();
    let outcome =
        if puzzle.is_in_steps() { first.run(&run.search, limits, &Control::default()) } else { run.outcome.clone() };
    let exploration = first.inner.explore(&run.search, outcome, limits, selection, RecordLimits::default());
    let exploration = exploration.expect("nothing cancels this record");
    let dot = Drawing::new(&[exploration], &style).to_string();

    let lines: Vec<&str> = dot.lines().collect();
    if lines.len() <= DOT_LINES_SHOWN {
        return lines.join("\n");
    }
    let head = lines[..DOT_LINES_SHOWN / 2].join("\n");
    let tail = lines[lines.len() - DOT_LINES_SHOWN / 2..].join("\n");
    format!("{head}\n  // {} left out\n{tail}", counted(lines.len() - DOT_LINES_SHOWN, "line"))
}
