//! Showing a plan, or a whole tree, stage by stage.

mod tree;
mod writer;

pub use writer::TraceFormat;

use crate::limits::option_for;
use crate::render::Look;
use crate::render::number::counted;
use crate::{AskedLimits, Engine, Failure, Note, Scenario, Solve, Source, Status};
use serde::Deserialize;
use sharklab_rules::Total;
use sharklab_search::Stop;
use tree::show_tree;
use writer::TraceWriter;

/// The most states of a tree that are shown unless the request says otherwise.
const TREE_STATES: u64 = 10_000;

/// A request to replay a game. By default it is of the best plan.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Trace {
    /// The strategy that finds the best plan. It is `auto` by default.
    pub strategy: Option<String>,
    /// A user's own moves, to show in place of the best plan.
    pub plan: Option<String>,
    /// Whether to show the whole tree in its place, in depth-first order.
    pub tree: bool,
    /// Whether to show every small step between two moves.
    pub detailed: bool,
    /// The form of the trace.
    pub format: TraceFormat,
    /// Whether its text may have a terminal's colour codes.
    pub colour: bool,
    /// They win over the scenario's. The search and the writing each have them in full.
    pub limits: AskedLimits,
}

impl Engine {
    /// Hands a trace to `write` piece by piece, since it may be larger than memory. That says whether it wants more.
    ///
    /// Nothing is written if there is no plan. A user's plan is written as far as it is legal, and then this fails.
    pub fn trace(
        &self,
        scenario: &Scenario,
        request: &Trace,
        write: &mut dyn FnMut(&str) -> Result<bool, Failure>,
    ) -> Result<Status, Failure> {
        let start = scenario.puzzle.play();
        if request.format == TraceFormat::Numbers
            && start.frames(None, false).iter().all(|frame| frame.numbers.is_empty())
        {
            let message = format!("{} has no boards in numbers", scenario.puzzle.game());
            return Err(Failure::new(message).help("use text, ascii or json"));
        }
        let mut write_with = |show: &dyn Fn(TraceWriter) -> Result<Status, Failure>| {
            let look = Look { colour: request.colour, ascii: request.format == TraceFormat::Ascii };
            self.working(&scenario.name, request.limits.or(scenario.limits).resolve(), |control| {
                show(TraceWriter::begin(write, request.format, look, request.detailed, scenario, control)?)
            })
        };

        if request.tree {
            let most_states = request.limits.max_states.unwrap_or(TREE_STATES);
            return write_with(&|writer| self.write_tree(scenario, most_states, writer));
        }
        if let Some(text) = &request.plan {
            let misread = |error| Failure::misread(error, Source { name: "`plan`", text }).naming("plan");
            let followed = start.follow(text).map_err(misread)?;
            let status = write_with(&|writer| self.write_plan(scenario, &followed.moves, writer))?;
            return followed.illegal.map_or(Ok(status), |error| Err(misread(error)));
        }
        let solve = Solve { strategy: request.strategy.clone(), steps: false, limits: request.limits };
        let solution = self.solve(&Scenario { steps: false, ..scenario.clone() }, &solve)?;
        if solution.record.answer.is_some() {
            return Ok(write_with(&|writer| self.write_plan(scenario, &solution.indices, writer))?.max(solution.status));
        }
        if solution.record.proved {
            self.note(format!("{}: no plan exists, so there is nothing to trace", scenario.name));
        }
        Ok(solution.status)
    }

    fn write_tree(&self, scenario: &Scenario, most_states: u64, mut writer: TraceWriter) -> Result<Status, Failure> {
        let shown = show_tree(&scenario.puzzle, most_states, &mut writer)?;
        let states = counted(writer.stages, "state");
        let best = shown.best.map_or("none".into(), |best| best.to_string());
        let mut summary = format!("{states}. Best total: {best}.");
        let mut status = Status::Done;
        if !shown.whole && writer.has_reader {
            summary += " The tree goes on.";
            status = self.cut_short(format!("the tree goes on after {states}"), writer.stop.unwrap_or(Stop::States));
        }
        writer.end(shown.best, shown.whole, &summary).map(|()| status)
    }

    fn write_plan(&self, scenario: &Scenario, plan: &[usize], mut writer: TraceWriter) -> Result<Status, Failure> {
        let mut play = scenario.puzzle.play();
        for depth in 0..=plan.len() {
            let chosen = plan.get(depth).copied();
            writer.write(&*play, depth, chosen, None)?;
            match chosen {
                Some(index) if writer.goes_on() => play.make_move(index),
                _ => break,
            }
        }
        let total = Total::new(play.total(), play.decimals());
        let moves = counted(writer.stages - 1, "move");
        let mut summary = format!("Total: {total} after {moves}.");
        let mut status = Status::Done;
        if let Some(stop) = writer.stop {
            summary += " The plan goes on.";
            status =
                self.cut_short(format!("the plan goes on after {moves}, to {}", counted(plan.len(), "move")), stop);
        } else if !play.ends_plan() && play.move_count() > 0 {
            summary += " The game is not over.";
        }
        writer.end(Some(total), play.ends_plan(), &summary).map(|()| status)
    }

    /// Notes that `stop` ended a trace, and how to see more of it.
    fn cut_short(&self, text: String, stop: Stop) -> Status {
        match option_for(stop) {
            Some(option) => self.host.note(Note::naming(option, format!("{text}; raise `{option}` to show more"))),
            None => self.note(text),
        }
        Status::Undecided
    }
}
