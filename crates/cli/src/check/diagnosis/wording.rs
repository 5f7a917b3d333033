//! Each kind of cause, in words.

use super::circumstance::{Circumstance, Symptom};
use super::fit::Fit;
use crate::check::source::Line;
use crate::check::trials::{Bench, Trial, Verdict};
use sharklab_engine::render::number::counted;
use sharklab_rules::checking::{Feature, Mistake};
use sharklab_rules::{Setting, Value};

/// One thing that is wrong with a program.
pub(crate) struct Cause {
    pub(crate) name: &'static str,
    pub(crate) explanation: String,
    /// The switch that reproduces it, if one does.
    pub(crate) switch: Option<(&'static str, Setting)>,
}

/// Mistakes that predict many of a program's answers, and not all.
pub(crate) struct Guess {
    pub(crate) names: Vec<&'static str>,
    pub(crate) explanation: String,
    pub(crate) matches: usize,
    pub(crate) boards: usize,
}

impl Cause {
    const CONSTANT: &str = "constant-output";

    fn new(name: &'static str, explanation: String) -> Self {
        Cause { name, explanation, switch: None }
    }

    fn of_mistake(mistake: &Mistake, explanation: String) -> Self {
        let switch = mistake.switch().map(|(name, value)| (name, value.clone()));
        Cause { name: mistake.name(), explanation, switch }
    }

    pub(super) fn constant(answer: Value, boards: usize, known: &[Mistake]) -> Self {
        let hint = match known.iter().find(|mistake| mistake.constant() == Some(answer)) {
            Some(mistake) => {
                format!("So it would if {}. {} Otherwise, is the input read?", mistake.as_if(), mistake.rule())
            }
            None => "Is the input read, and is the best total the one that is printed?".into(),
        };
        Cause::new(
            Cause::CONSTANT,
            format!("Your program always prints the same thing: {answer}, on all {boards} boards. {hint}"),
        )
    }

    pub(crate) fn is_constant(&self) -> bool {
        self.name == Cause::CONSTANT
    }

    pub(crate) fn file_read(line: &Line) -> Self {
        let Line { file, number, code } = line;
        let explanation = format!(
            "Line {number} of {file} reads a file: `{code}`. The board comes on standard input, here as for the judge, \
             so read that instead."
        );
        Cause::new("reads-a-file", explanation)
    }

    /// The mistakes of a theory that predicted the program on `hits` of its `boards`.
    pub(super) fn mistakes(theory: &[&Mistake], hits: usize, boards: usize) -> Vec<Self> {
        let count = if hits == boards { format!("all {boards} boards") } else { format!("{hits} of {boards} boards") };
        let cause = |(index, mistake): (usize, &&Mistake)| {
            let lead = match (index, theory.len()) {
                (0, 1) => format!("On {count} your program answers as if"),
                (0, mistakes) => format!("{mistakes} mistakes together predict {count}. Your program answers as if"),
                _ => "It also answers as if".into(),
            };
            Cause::of_mistake(mistake, format!("{lead} {}. {}", mistake.as_if(), mistake.rule()))
        };
        theory.iter().enumerate().map(cause).collect()
    }

    pub(super) fn alternative(mistake: &Mistake) -> Self {
        Cause::of_mistake(mistake, format!("The answers would be the same if {}. {}", mistake.as_if(), mistake.rule()))
    }

    pub(super) fn circumstance(found: &Circumstance, symptom: Symptom, follows_another: bool) -> Self {
        let Circumstance { feature, failures, with, without } = found;
        let subject = if follows_another { "Apart from that, it" } else { "Your program" };
        let verb = if symptom == Symptom::Hang { "hangs" } else { "fails" };
        let explanation = format!(
            "{subject} {verb} only when {}: on {failures} of {with} such boards, and on none of {without} others. {}",
            feature.when, feature.hint
        );
        Cause::new(feature.name, explanation)
    }

    pub(super) fn slowness(feature: &Feature, bench: &Bench, follows_another: bool) -> Self {
        let subject = if follows_another { "It is also" } else { "Your program is" };
        let timeout = bench.trials.iter().find(|trial| trial.verdict == Verdict::Timeout);
        let board = match timeout.and_then(|trial| trial.puzzle.board().size()) {
            Some((rows, cols)) => format!("a board of {rows}×{cols}"),
            None => "one board".into(),
        };
        let ended = bench.trials.iter().filter(|trial| !trial.reply.was_stopped()).count();
        let explanation = format!(
            "{subject} too slow when {}: it took over {} on {board}, and ended in time on {}. {}",
            feature.when,
            humantime::format_duration(bench.limit()),
            counted(ended, "other"),
            feature.hint
        );
        Cause::new(feature.name, explanation)
    }
}

impl Guess {
    pub(super) fn new(theory: &[&Mistake], trials: &[Trial]) -> Self {
        let fit = Fit::of(theory, trials);
        let failures = trials.iter().filter(|trial| !trial.passed()).count();
        let as_if: Vec<&str> = theory.iter().map(|mistake| mistake.as_if()).collect();
        let explanation = format!(
            "This is only a guess. On {} of {} boards, and on {} of the {failures} that it fails, your program answers as \
             if {}.",
            fit.hits,
            trials.len(),
            fit.failures_hit,
            as_if.join(", and as if ")
        );
        let names = theory.iter().map(|mistake| mistake.name()).collect();
        Guess { names, explanation, matches: fit.hits, boards: trials.len() }
    }
}
