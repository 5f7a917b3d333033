//! What a check found, and its form in JSON.

use super::diagnosis::{Cause, Diagnosis};
use super::mend::{Mend, Mending};
use super::source::Violation;
use super::trials::{Trial, Verdict};
use serde_json::{Value, json};
use sharklab_engine::render::text::json_line;
use std::time::Duration;

pub(crate) struct Findings {
    pub(super) seed: u64,
    /// How long the program could take on one board.
    pub(super) limit: Duration,
    /// Whether that is the judge's limit.
    pub(super) is_judges_limit: bool,
    /// Whether the program was built here, and not given as a command.
    pub(super) is_built: bool,
    /// How many boards passed before the first failure.
    pub(super) passed: usize,
    /// How many boards were left out because their answer is slow to prove.
    pub(super) skipped: usize,
    pub(crate) warnings: Vec<String>,
    pub(super) fault: Option<Fault>,
}

/// All that is known of why a program fails.
pub(super) struct Fault {
    /// The failure on the simplest board.
    pub(super) trial: Trial,
    /// The best plan on that board.
    pub(super) plan: Vec<usize>,
    /// The first of the user's own boards that failed, with its name.
    pub(super) own: Option<(String, Trial)>,
    /// None if Ctrl-C came first.
    pub(super) diagnosis: Option<Diagnosis>,
    pub(super) violation: Option<Violation>,
    /// Whether the program gave a number on any board.
    pub(super) ever_answered: bool,
    /// Whether it ended by itself on any board.
    pub(super) ever_ended: bool,
    /// Whether it printed more than its answer on any board.
    pub(super) prints_more: bool,
    /// The verdicts, other than that of `trial`, that it got on some board.
    pub(super) other_verdicts: Vec<Verdict>,
    /// None if no mend was looked for.
    pub(super) mending: Option<Mending>,
}

impl Fault {
    /// That of a program whose answers are all right.
    pub(super) fn of_extra_output(trial: Trial) -> Self {
        Fault {
            trial,
            plan: Vec::new(),
            own: None,
            diagnosis: Some(Diagnosis::default()),
            violation: None,
            ever_answered: true,
            ever_ended: true,
            prints_more: true,
            other_verdicts: Vec::new(),
            mending: None,
        }
    }

    pub(super) fn mend(&self) -> Option<&Mend> {
        if let Some(Mending::Found(mend)) = &self.mending { Some(mend) } else { None }
    }
}

impl Findings {
    /// The failure on the simplest board.
    pub(crate) fn failure(&self) -> Option<&Trial> {
        self.fault.as_ref().map(|fault| &fault.trial)
    }

    pub(crate) fn to_json(&self) -> String {
        let failure = self.failure();
        let fault = self.fault.as_ref();
        let undiagnosed = Diagnosis::default();
        let diagnosis = fault.and_then(|fault| fault.diagnosis.as_ref()).unwrap_or(&undiagnosed);
        let mend = fault.and_then(Fault::mend);
        let guess = diagnosis.guess.as_ref().filter(|_| mend.is_none()).map(|guess| {
            json!({ "names": guess.names, "explanation": guess.explanation, "matches": guess.matches, "boards": guess.boards })
        });
        let sanitizer = fault.and_then(|fault| fault.violation.as_ref()).map(|Violation { line, what }| {
            json!({ "file": line.file, "line": line.number, "code": line.code, "message": what })
        });
        json_line(&json!({
            "verdict": failure.map_or(Verdict::Passed, |trial| trial.verdict),
            "board": failure.map(|trial| trial.puzzle.board().to_string()),
            "expected": failure.map(|trial| trial.expected),
            "got": failure.and_then(|trial| trial.reply.answer()),
            "diagnosis": Value::from_iter(diagnosis.causes.iter().map(cause_to_json)),
            "alternatives": Value::from_iter(diagnosis.alternatives.iter().map(cause_to_json)),
            "guess": guess,
            "mend": mend,
            "sanitizer": sanitizer,
            "other_verdicts": fault.map_or(&[][..], |fault| &fault.other_verdicts),
            "failed_input": fault.and_then(|fault| fault.own.as_ref()).map(|(name, _)| name),
            "seed": self.seed,
            "passed": self.passed,
            "skipped": self.skipped,
            "warnings": self.warnings,
        }))
    }
}

fn cause_to_json(cause: &Cause) -> Value {
    let mut object = json!({ "name": cause.name, "explanation": cause.explanation });
    if let Some((switch, value)) = &cause.switch {
        object["rules"] = json!({ *switch: value });
    }
    object
}
