//! Writing a trace as it comes, since it may be larger than memory.

use crate::failure::Failure;
use crate::output::Output;
use crate::render::Look;
use crate::render::text::printable;
use crate::render::trace::Stage;
use crate::scenario::Scenario;
use crate::supervise::Watchdog;
use serde_json::json;
use sharklab_rules::{Play, Value};
use sharklab_search::{Limits, Stop};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Ascii,
    Numbers,
    Json,
}

pub(crate) struct TraceWriter {
    output: Output,
    format: Format,
    look: Look,
    /// Whether every small step between two moves is shown.
    detailed: bool,
    watchdog: Watchdog,
    /// How many stages have been written.
    pub(crate) stages: usize,
    /// The limit that cut the trace short.
    pub(crate) stop: Option<Stop>,
}

impl TraceWriter {
    /// Writes the heading. The limits on time and memory count from now.
    pub(crate) fn begin(
        mut output: Output,
        format: Format,
        detailed: bool,
        scenario: &Scenario,
        limits: Limits,
    ) -> Result<Self, Failure> {
        let look = Look { ascii: format == Format::Ascii, ..output.look() };
        match format {
            Format::Json => {
                let name = json!(scenario.name);
                let game = json!(scenario.puzzle.game().name());
                output.write(format!("{{\"scenario\":{name},\"game\":{game},\"states\":[\n"))?;
            }
            Format::Numbers => {}
            Format::Text | Format::Ascii => {
                let name = scenario.title.as_ref().unwrap_or(&scenario.name);
                output.write(look.bold(&printable(&format!("{name}: {}", scenario.describe()))) + "\n\n")?;
            }
        }
        Ok(TraceWriter { output, format, look, detailed, watchdog: Watchdog::new(limits), stages: 0, stop: None })
    }

    /// Whether there is still time, memory and a reader for another stage.
    pub(super) fn goes_on(&mut self) -> bool {
        self.stop = self.watchdog.stop();
        self.stop.is_none() && self.has_reader()
    }

    pub(crate) fn has_reader(&self) -> bool {
        !self.output.is_closed()
    }

    /// Writes the stage of `play`, from which the move `chosen` is made if that is known.
    pub(super) fn write(
        &mut self,
        play: &dyn Play,
        depth: usize,
        chosen: Option<usize>,
        branch: Option<&[usize]>,
    ) -> Result<(), Failure> {
        let stage = Stage { depth, branch, frames: play.frames(chosen, self.detailed) };
        self.stages += 1;
        match self.format {
            Format::Json => {
                self.output.write(if self.stages > 1 { "," } else { "" })?;
                self.output.write_json(&stage.json())
            }
            Format::Numbers => self.output.write(stage.numbers()),
            Format::Text | Format::Ascii => self.output.write(stage.text(self.look)),
        }
    }

    /// Writes the last line, and gives the output back. `finished` is whether the plan or the tree was shown to its end.
    pub(crate) fn end(mut self, total: Option<Value>, finished: bool, summary: &str) -> Result<Output, Failure> {
        match self.format {
            Format::Json => self.output.write(format!("],\"total\":{},\"finished\":{finished}}}\n", json!(total)))?,
            Format::Numbers => {}
            Format::Text | Format::Ascii => self.output.write(self.look.bold(summary) + "\n")?,
        }
        Ok(self.output)
    }
}
