//! The findings of a check, as text or JSON.

use super::bench::Trial;
use super::{Cause, Diagnosis, Findings, Program, Verdict};
use crate::render::number::counted;
use crate::render::text::{json_line, printable, wrap};
use crate::render::{Look, WIDTH, difference, trace};
use serde_json::{Value, json};
use sharklab_rules::Divergence;

const MOVES_SHOWN: usize = 8;
const ERROR_LINES_SHOWN: usize = 8;

fn clipped(line: &str) -> String {
    printable(line).chars().take(WIDTH - 4).collect()
}

impl Findings {
    pub(crate) fn warning(&self) -> Option<&'static str> {
        self.noisy.then_some("your program prints more than its answer. Only the last line was checked, but the judge would reject the rest")
    }

    fn count(&self) -> String {
        let skipped = match self.skipped {
            0 => String::new(),
            count => format!("; skipped {count} whose answer is slow to prove"),
        };
        format!("{} (seed {}{skipped})", counted(self.passed, "board"), self.seed)
    }

    pub(crate) fn text(&self, program: &Program, look: Look) -> String {
        let Some(Trial { puzzle, expected, reply, verdict }) = &self.failure else {
            return format!("{} all {}.\n", look.bold("Passed"), self.count());
        };
        let (heading, got) = match (verdict, reply.status, reply.last_line()) {
            (Verdict::Crash, Some(status), _) => ("Crash", format!("nothing ({status})")),
            (Verdict::Timeout, ..) => {
                ("Timeout", format!("nothing within {}", humantime::format_duration(program.timeout)))
            }
            (Verdict::NoAnswer, _, Some(line)) => ("No answer", format!("`{}`, which is not a number", clipped(line))),
            (Verdict::NoAnswer, ..) => ("No answer", "no output".into()),
            (.., line) => ("Wrong answer", line.unwrap_or_default().into()),
        };
        let mut text =
            format!("{} after passing {}. The simplest failing board found:\n\n", look.bold(heading), self.count());
        text += &format!("{}\nExpected: {expected}\nGot:      {got}\n", puzzle.board());
        let errors: Vec<&str> = reply.errors.lines().filter(|_| *verdict != Verdict::WrongAnswer).collect();
        if !errors.is_empty() {
            text += &format!("\n{}\n", look.bold("The end of its standard error"));
            errors[errors.len().saturating_sub(ERROR_LINES_SHOWN)..]
                .iter()
                .for_each(|line| text += &format!("  {}\n", clipped(line)));
        }

        text += &format!("\n{}\n", look.bold("Diagnosis"));
        if !self.answered {
            return text + "Your program gave no answer on any board. Is this the right command, and the right game?\n";
        }
        if self.diagnoses.is_empty() {
            text += "We do not know why: no known mistake fits all of its answers. Compare your own prints with\n\
                     those of `sharklab trace --tree --format numbers`.\n";
        }
        for (rank, diagnosis) in self.diagnoses.iter().enumerate() {
            let lead = if rank == 0 { "" } else { "Its answers cannot tell that from this: " };
            text += &(wrap(&format!("{lead}{}", diagnosis.explanation), WIDTH).join("\n") + "\n");
        }
        if let Some(Diagnosis { cause: Cause::Misreading(mistake), .. }) = self.diagnoses.first()
            && let Some(Divergence::At(point)) =
                mistake.position(puzzle).map(|wrong| Divergence::between(&puzzle.position(), &wrong, 1_000, || true))
        {
            text += &format!(
                "\n{}\n{}",
                look.bold("Where it goes wrong"),
                difference::text(&point, ["By the rules", "As your program plays"], look)
            );
        }
        let trace = trace::abridged(Box::new(puzzle.position()), &self.plan, MOVES_SHOWN, look);
        text + &format!("\n{}\n\n{}\n", look.bold("The right trace"), trace.trim_end())
    }

    pub(crate) fn to_json(&self) -> String {
        let diagnoses = self.diagnoses.iter().map(|Diagnosis { cause, explanation }| {
            let (name, switch) = match cause {
                Cause::Constant => ("constant-output", None),
                Cause::Misreading(mistake) => (mistake.name(), mistake.switch()),
                Cause::Circumstance(feature) => (feature.name(), None),
            };
            let mut object = json!({ "name": name, "explanation": explanation });
            if let Some((switch, value)) = switch {
                object["rules"] = json!({ switch: value });
            }
            object
        });
        let failure = self.failure.as_ref();
        json_line(&json!({
            "verdict": failure.map_or(Verdict::Passed, |trial| trial.verdict),
            "board": failure.map(|trial| trial.puzzle.board().to_string()),
            "expected": failure.map(|trial| trial.expected),
            "got": failure.and_then(|trial| trial.reply.answer()),
            "diagnosis": Value::from_iter(diagnoses),
            "seed": self.seed,
            "passed": self.passed,
            "skipped": self.skipped,
            "warnings": self.warning().as_slice(),
        }))
    }
}
