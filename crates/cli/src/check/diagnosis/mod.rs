//! Saying why a program fails, from its answers alone.
//!
//! The best explanation is a set of known mistakes that predicts every answer (`misreading.rs`). Where there is none,
//! the next best is a feature that every failing board has (`circumstance.rs`). The two combine: a program can play
//! another game exactly, except when something happens.

mod circumstance;
mod fit;
mod misreading;
mod survey;
mod theories;
mod wording;

pub(super) use fit::predict;
pub(super) use wording::{Cause, Guess};

use crate::check::trials::{Bench, Trial, Verdict, is_heavy};
use circumstance::{Circumstance, Inquiry, Symptom};
use fit::{Fit, Theory, least_support};
use misreading::{LEAST_SUPPORT, Lead};
use sharklab_engine::Failure;
use sharklab_engine::catalog::Rules;
use sharklab_rules::Value;
use sharklab_rules::checking::{Feature, Mistake, Nature};
use std::collections::HashSet;
use std::time::Duration;
use theories::Effort;

/// Output counts as constant if it stays the same over this many different right answers.
const VARIED_ANSWERS: usize = 5;
/// A theory is worth a guess if it predicted this many failures on fresh boards.
const LEAST_FORESEEN_FOR_GUESS: usize = 2;
/// It must also predict this share of the failures, and mostly by answers that take playing.
const USUALLY: f64 = 2.0 / 3.0;
/// A program labours if so many runs have each had a processor for this much longer than usual.
const LEAST_LABOURED: usize = 2;
const LABOUR: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Diagnosis {
    /// What is wrong with the program. All of these hold together.
    pub(super) causes: Vec<Cause>,
    /// Other mistakes that would give the very same answers.
    pub(super) alternatives: Vec<Cause>,
    /// The nearest fit, where nothing fits exactly.
    pub(super) guess: Option<Guess>,
    /// Whether some failures are left that no cause accounts for.
    pub(super) is_partial: bool,
    /// The mistakes among the causes, which predict the program.
    pub(super) mistakes: Vec<Mistake>,
    /// A feature among the causes that makes the program fail nearly every time.
    pub(super) threshold: Option<Feature>,
}

/// The game's known mistakes, fitted to the rules of this check.
pub(super) fn known_mistakes(rules: &Rules) -> Vec<Mistake> {
    let mut known = (rules.game().mistakes)();
    if !known.is_empty() {
        for (switch, (_, wanted)) in rules.game().switches.iter().zip(rules.settings()) {
            if *wanted != switch.default {
                Mistake::adapt_all(&mut known, switch, wanted);
            }
        }
    }
    known
}

/// Runs the program on more boards, and explains its failures as far as they allow.
pub(super) fn diagnose(bench: &mut Bench) -> Result<Diagnosis, Failure> {
    let mut diagnosis = Diagnosis::default();
    let mut known = known_mistakes(bench.rules);
    survey::survey(bench)?;
    if let Some(answer) = constant_answer(&bench.trials) {
        diagnosis.causes.push(Cause::constant(answer, bench.trials.len(), &known));
        return Ok(diagnosis);
    }

    known.retain(|mistake| mistake.constant().is_none());
    match misreading::find_lead(bench, &known, Effort::Climb)? {
        Some(lead) if lead.is_confirmed(bench) => diagnosis = Diagnosis::of_confirmed(lead, bench)?,
        _ if bench.trials.iter().all(|trial| trial.reply.answer().is_none()) => return Ok(diagnosis),
        nearest => {
            diagnosis.explain_faults(bench, parts_of(nearest.as_ref().map_or(&[], |lead| &lead.theory)))?;
            // A sweep takes seconds, so it is the last resort.
            if diagnosis.is_partial {
                match misreading::find_lead(bench, &known, Effort::Sweep)? {
                    Some(lead) if lead.is_confirmed(bench) => diagnosis = Diagnosis::of_confirmed(lead, bench)?,
                    _ => diagnosis.guess = guess(nearest, &bench.trials),
                }
            }
        }
    }
    diagnosis.explain_timeouts(bench)?;
    Ok(diagnosis)
}

fn guess(nearest: Option<Lead>, trials: &[Trial]) -> Option<Guess> {
    let Lead { theory, foreseen, .. } = nearest?;
    let failures = trials.iter().filter(|trial| trial.failed()).count();
    let fit = Fit::of(&theory, trials);
    let is_usually_right = fit.failures_hit as f64 >= USUALLY * failures as f64 && 2 * fit.telling_hits >= fit.hits;
    let is_near = is_usually_right && fit.explains_silences() && least_support(&theory, trials) >= LEAST_SUPPORT;
    (is_near && foreseen >= LEAST_FORESEEN_FOR_GUESS).then(|| Guess::new(&theory, trials))
}

fn constant_answer(trials: &[Trial]) -> Option<Value> {
    let ended = || trials.iter().filter(|trial| !trial.reply.was_stopped());
    let answer = ended().next()?.reply.answer()?;
    let right_answers: HashSet<Value> = ended().map(|trial| trial.expected).collect();
    let is_constant = ended().all(|trial| trial.reply.answer() == Some(answer));
    (is_constant && right_answers.len() >= VARIED_ANSWERS).then_some(answer)
}

/// Every subset of a theory, the smallest first.
fn parts_of<'m>(theory: &[&'m Mistake]) -> Vec<Theory<'m>> {
    let mut parts = vec![Vec::new()];
    for &mistake in theory {
        let with_it: Vec<Theory> = parts.iter().map(|part| [part, &[mistake][..]].concat()).collect();
        parts.extend(with_it);
    }
    parts.sort_by_key(Vec::len);
    parts
}

impl Diagnosis {
    /// Names the mistakes of a lead, and explains the crashes that they leave.
    fn of_confirmed(lead: Lead, bench: &mut Bench) -> Result<Self, Failure> {
        let mut diagnosis = Diagnosis::default();
        diagnosis.name_mistakes(&lead.theory, Fit::of(&lead.theory, &bench.trials).hits, bench.trials.len());
        diagnosis.name_alternatives(&lead);
        diagnosis.explain_faults(bench, vec![lead.theory])?;
        Ok(diagnosis)
    }

    fn name_mistakes(&mut self, theory: &[&Mistake], hits: usize, boards: usize) {
        self.causes.extend(Cause::mistakes(theory, hits, boards));
        self.mistakes = theory.iter().map(|&mistake| mistake.clone()).collect();
    }

    fn name_alternatives(&mut self, lead: &Lead) {
        for mistake in lead.equals.iter().flatten() {
            if self.causes.iter().chain(&self.alternatives).all(|cause| cause.name != mistake.name()) {
                self.alternatives.push(Cause::alternative(mistake));
            }
        }
    }

    fn name_circumstance(&mut self, found: &Circumstance, symptom: Symptom) {
        if self.causes.iter().all(|cause| cause.name != found.feature.name) {
            self.causes.push(Cause::circumstance(found, symptom, !self.causes.is_empty()));
        }
        if found.feature.nature == Nature::Threshold {
            self.threshold = Some(found.feature);
        }
    }

    /// Looks for a theory among `theories` that is only ever off when one thing happens.
    fn explain_faults(&mut self, bench: &mut Bench, theories: Vec<Theory>) -> Result<(), Failure> {
        for theory in theories {
            let inquiry = Inquiry { theory: &theory, symptom: Symptom::Fault };
            if !bench.trials.iter().any(|trial| inquiry.shows_symptom(trial) == Some(true)) {
                return Ok(());
            }
            self.is_partial = true;
            let Some(found) = inquiry.answer(bench)? else { continue };
            if self.mistakes.is_empty() {
                // Where the feature holds, anything may happen, so the mistakes must show elsewhere.
                let elsewhere =
                    || bench.trials.iter().filter(|trial| !inquiry.has_feature(&trial.puzzle, &found.feature));
                if least_support(&theory, elsewhere()) < LEAST_SUPPORT || !Fit::of(&theory, elsewhere()).is_exact() {
                    continue;
                }
                self.name_mistakes(&theory, Fit::of(&theory, &bench.trials).hits, bench.trials.len());
            }
            self.name_circumstance(&found, Symptom::Fault);
            self.is_partial = false;
            break;
        }
        Ok(())
    }

    /// Explains a timeout that the mistakes do not, by a feature or by the size of the board.
    fn explain_timeouts(&mut self, bench: &mut Bench) -> Result<(), Failure> {
        let mistakes = self.mistakes.clone();
        let inquiry = Inquiry { theory: &Vec::from_iter(&mistakes), symptom: Symptom::Hang };
        let is_unexplained =
            |trial: &Trial| trial.verdict == Verdict::Timeout && inquiry.shows_symptom(trial) == Some(true);
        if !bench.trials.iter().any(is_unexplained) {
            return Ok(());
        }
        let scale = bench.rules.game().features.iter().find(|feature| feature.nature == Nature::Scale);
        let stops_on_light_board =
            bench.trials.iter().any(|trial| trial.reply.was_stopped() && !is_heavy(&trial.puzzle));
        // An inquiry waits on many boards, so a program that is plainly slow is spared it.
        let is_plainly_slow = scale.is_some() && slows_with_size(&bench.trials) && labours(&bench.trials);
        if stops_on_light_board
            && !is_plainly_slow
            && let Some(found) = inquiry.answer(bench)?
        {
            self.name_circumstance(&found, Symptom::Hang);
        } else if let Some(feature) = scale.filter(|_| slows_with_size(&bench.trials)) {
            self.causes.push(Cause::slowness(feature, bench, !self.causes.is_empty()));
        } else {
            self.is_partial = true;
        }
        Ok(())
    }
}

/// Whether the program ends on the simpler half of the boards. One stall there is let off.
fn slows_with_size(trials: &[Trial]) -> bool {
    let mut trials = Vec::from_iter(trials);
    trials.sort_by_key(|trial| trial.puzzle.complexity());
    trials.truncate(trials.len() / 2);
    let count = |verdict| trials.iter().filter(|trial| trial.verdict == verdict).count();
    count(Verdict::Timeout) == 0 && count(Verdict::Stalled) <= 1
}

/// Whether the program works long on some light boards and still ends. One that hangs ends at once or never.
fn labours(trials: &[Trial]) -> bool {
    let ended = trials.iter().filter(|trial| !trial.reply.was_stopped() && !is_heavy(&trial.puzzle));
    let mut work: Vec<Duration> = ended.filter_map(|trial| trial.reply.usage).map(|usage| usage.processor).collect();
    work.sort();
    let Some(&usual) = work.get(work.len() / 2) else { return false };
    work.iter().filter(|&&time| time > usual + LABOUR).count() >= LEAST_LABOURED
}
