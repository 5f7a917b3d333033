//! Writing a trace as it comes, since it may be larger than memory.

use crate::render::Look;
use crate::render::text::{json_line, printable};
use crate::render::trace::Stage;
use crate::{Failure, Scenario};
use serde_json::json;
use sharklab_rules::{Play, Total};
use sharklab_search::{Control, Stop};

/// The form of a trace.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TraceFormat {
    /// Words and pictures.
    #[default]
    Text,
    /// The same in ASCII alone.
    Ascii,
    /// Only the boards, in the judge's numbers.
    Numbers,
    /// One JSON document.
    Json,
}

pub(super) struct TraceWriter<'a> {
    out: &'a mut dyn FnMut(&str) -> Result<bool, Failure>,
    format: TraceFormat,
    look: Look,
    /// Whether every small step between two moves is shown.
    detailed: bool,
    control: &'a Control<'a>,
    /// Whether more is wanted.
    pub(super) has_reader: bool,
    /// How many stages have been written.
    pub(super) stages: usize,
    /// The limit that cut the trace short.
    pub(super) stop: Option<Stop>,
}

impl<'a> TraceWriter<'a> {
    /// Writes the heading.
    pub(super) fn begin(
        out: &'a mut dyn FnMut(&str) -> Result<bool, Failure>,
        format: TraceFormat,
        look: Look,
        detailed: bool,
        scenario: &Scenario,
        control: &'a Control<'a>,
    ) -> Result<Self, Failure> {
        let has_reader = out(&match format {
            TraceFormat::Json => {
                let (name, game) = (json!(scenario.name), json!(scenario.puzzle.game().name));
                format!("{{\"scenario\":{name},\"game\":{game},\"states\":[\n")
            }
            TraceFormat::Numbers => String::new(),
            TraceFormat::Text | TraceFormat::Ascii => {
                let name = scenario.title.as_ref().unwrap_or(&scenario.name);
                look.bold(&printable(&format!("{name}: {}", scenario.describe()))) + "\n\n"
            }
        })?;
        Ok(TraceWriter { out, format, look, detailed, control, has_reader, stages: 0, stop: None })
    }

    /// Whether there is still time, memory and a reader for another stage.
    pub(super) fn goes_on(&mut self) -> bool {
        self.stop = self.control.poll();
        self.stop.is_none() && self.has_reader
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
        Failure::check_play(play)?;
        self.stages += 1;
        self.has_reader = (self.out)(&match self.format {
            TraceFormat::Json => String::from(if self.stages > 1 { "," } else { "" }) + &json_line(&stage.json()),
            TraceFormat::Numbers => stage.numbers(),
            TraceFormat::Text | TraceFormat::Ascii => stage.text(self.look),
        })?;
        Ok(())
    }

    /// Writes the last line. `finished` is whether the plan or the tree was shown to its end.
    pub(super) fn end(self, total: Option<Total>, finished: bool, summary: &str) -> Result<(), Failure> {
        (self.out)(&match self.format {
            TraceFormat::Json => format!("],\"total\":{},\"finished\":{finished}}}\n", json!(total)),
            TraceFormat::Numbers => String::new(),
            TraceFormat::Text | TraceFormat::Ascii => self.look.bold(summary) + "\n",
        })?;
        Ok(())
    }
}
