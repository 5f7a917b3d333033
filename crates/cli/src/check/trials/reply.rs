//! What a program did on one board, and what that comes to.

use super::group::Usage;
use serde::Serialize;
use sharklab_rules::Value;
use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Passed,
    WrongAnswer,
    Crash,
    Timeout,
    NoAnswer,
    /// Every answer is right, and some come with other output. A single trial of that kind has passed.
    ExtraOutput,
    /// It took far longer than usual, and was stopped before its limit. That is a hint, and never the verdict of a check.
    Stalled,
}

impl Verdict {
    pub(crate) fn label(self) -> &'static str {
        match self {
            Verdict::Passed => "Passed",
            Verdict::WrongAnswer => "Wrong answer",
            Verdict::Crash => "Crash",
            Verdict::Timeout | Verdict::Stalled => "Timeout",
            Verdict::NoAnswer => "No answer",
            Verdict::ExtraOutput => "Extra output",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Reply {
    /// None if it was stopped.
    pub(crate) status: Option<ExitStatus>,
    pub(crate) output: String,
    pub(crate) errors: String,
    /// The time that passed while it ran.
    pub(crate) time: Duration,
    pub(crate) usage: Option<Usage>,
}

impl Reply {
    fn lines(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.output.lines().map(|line| line.trim_start_matches('\u{FEFF}').trim()).filter(|line| !line.is_empty())
    }

    pub(crate) fn last_line(&self) -> Option<&str> {
        self.lines().next_back()
    }

    pub(crate) fn was_stopped(&self) -> bool {
        self.status.is_none()
    }

    pub(crate) fn ended_well(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    /// The last line, if the program ended well and that is a number.
    pub(crate) fn answer(&self) -> Option<Value> {
        self.last_line().filter(|_| self.ended_well())?.parse().ok()
    }

    /// Whether it printed anything before its answer, be it a blank line, a space, or the sign of `+14`.
    pub(crate) fn has_extra_output(&self) -> bool {
        self.answer().is_some_and(|answer| self.output.trim_end() != answer.to_string())
    }

    pub(super) fn verdict(&self, expected: Value) -> Verdict {
        match self.answer() {
            Some(answer) if answer == expected => Verdict::Passed,
            Some(_) => Verdict::WrongAnswer,
            None if self.was_stopped() => Verdict::Timeout,
            None if self.ended_well() => Verdict::NoAnswer,
            None => Verdict::Crash,
        }
    }
}
