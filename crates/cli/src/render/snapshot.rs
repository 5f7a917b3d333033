//! The text that `snapshots/` pins: all that a rule change can alter, and nothing that differs from run to run.

use super::table::Table;
use super::text::{commas, counted, printable, wrap};
use super::{Look, WIDTH, trace};
use crate::Registry;
use crate::failure::Failure;
use crate::record::{self, Record};
use crate::scenario::Scenario;
use sharklab_graph_export::{DotStyle, Exploration, Labels, Selection};
use sharklab_rules::Rules;
use sharklab_search::Limits;

/// The limit on states where a scenario sets none.
const STATES: u64 = 1_000_000;
const MOVES_SHOWN: usize = 6;
const NODES_SHOWN: usize = 10;
/// A graph always has the whole best plan, so a long plan would bury the rest of the snapshot.
const DOT_LINES_SHOWN: usize = 50;

pub(crate) fn text(scenario: &Scenario, registry: &Registry) -> Result<String, Failure> {
    let (puzzle, look) = (&scenario.puzzle, Look::default());
    let limits = Limits::default().with_states(scenario.limits.max_states.unwrap_or(STATES));
    // `auto` is free to change from release to release.
    let mut searches = scenario.searches(&[], registry)?;
    searches.retain(|search| search.name() != "auto");
    let runs: Vec<_> = searches.iter().map(|search| (search, search.run(puzzle, limits))).collect();
    let cost = |answer: Option<i64>| answer.map_or(i64::MAX, |answer| puzzle.game().goal().cost(answer));
    let Some((_, best)) = runs.iter().min_by_key(|(_, outcome)| (!outcome.proved, cost(outcome.answer))) else {
        let failure =
            Failure::new(format!("{} names no strategy but `auto`, which snapshots leave out", scenario.name));
        return Err(failure.help("add another to its `strategies`"));
    };

    let title = scenario.title.as_deref().map_or(String::new(), |title| printable(title) + "\n");
    let judge = Rules::judge(puzzle.game()).settings();
    let rules = puzzle.rules().settings().into_iter().zip(judge).map(|((name, value), (_, default))| {
        format!(
            "  {name} = {value}{}\n",
            if value == default { String::new() } else { format!("  (the judge has {default})") }
        )
    });
    let answer = best.answer.map_or("none found".into(), |answer| {
        format!("{answer}, {}", if best.proved { "proved" } else { "not proved" })
    });
    let expected = scenario.expected.filter(|&expected| Some(expected) != best.answer);
    let expected = expected.map_or(String::new(), |expected| format!(" (the scenario expects {expected})"));
    let cells: Vec<String> = record::meals(puzzle, &best.plan).iter().map(|meal| meal.cell().to_string()).collect();
    let plan = wrap(&format!("Plan, {}: {}", counted(cells.len(), "move"), cells.join(" ")), WIDTH).join("\n");

    let rows = runs.iter().map(|(search, outcome)| {
        let (record, counts) = (Record::new(scenario, search, outcome), outcome.counts);
        let [generated, expanded, merged, pruned, peak] =
            [counts.generated, counts.expanded, counts.merged, counts.pruned, counts.peak_states].map(commas);
        [
            search.to_string(),
            record.answer.map_or("-".into(), |answer| answer.to_string()),
            record.standing(),
            generated,
            expanded,
            merged,
            pruned,
            peak,
        ]
    });
    let table = Table::of(
        ["strategy", ">answer", "result", ">generated", ">expanded", ">merged", ">pruned", ">peak states"],
        rows,
    );

    let (mut selection, mut style) = (Selection::default(), DotStyle::default());
    (selection.max_nodes, style.labels) = (NODES_SHOWN, Labels::Plain);
    let (search, outcome) = runs[0].clone();
    let dot = Exploration::repeating(outcome, search, puzzle, limits, selection).to_dot(&style).text;
    let mut dot: Vec<&str> = dot.lines().collect();
    let left_out = format!("  // {} left out", counted(dot.len().saturating_sub(DOT_LINES_SHOWN), "line"));
    if dot.len() > DOT_LINES_SHOWN {
        dot.splice(DOT_LINES_SHOWN / 2..dot.len() - DOT_LINES_SHOWN / 2, [left_out.as_str()]);
    }

    Ok(format!(
        "{title}{}\n\nRules\n{}\nAnswer: {answer}{expected}\n{plan}\n\n{}Strategies, within {} states each\n{}\nGraph\n{}\n",
        scenario.describe(),
        rules.collect::<String>(),
        trace::abridged(puzzle, &best.plan, MOVES_SHOWN, look),
        commas(limits.states.unwrap_or(STATES)),
        table.text(look),
        dot.join("\n"),
    ))
}
