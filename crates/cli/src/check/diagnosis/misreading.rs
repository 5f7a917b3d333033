//! Whether a program plays some other game exactly.
//!
//! A theory that was picked from thousands for matching some boards has proved little by matching them. So it must then
//! predict the program on fresh boards, which are chosen for what they can refute.

use super::fit::{Fit, LEAST_ANSWERS, Theory, is_telling, least_support, predict, without};
use super::theories::{Effort, Search};
use crate::check::trials::{Bench, is_heavy};
use sharklab_engine::Failure;
use sharklab_engine::catalog::Puzzle;
use sharklab_rules::checking::{Mistake, Prediction};

/// How many theories are put to the test, one after another.
const MOST_CLIMBS: usize = 5;
const MOST_SWEEPS: usize = 2;
/// How many fresh boards are run for each mistake of a theory.
const TELLING_BOARDS: usize = 8;
/// How many boards are looked at to tell a theory from its rivals, and how many rivals it can have.
const RIVAL_CANDIDATES: usize = 400;
const MOST_RIVALS: usize = 24;
/// A mistake is named only if this many boards cannot be predicted without it.
pub(super) const LEAST_SUPPORT: usize = 5;
/// A theory is named only if it predicted this many failures before they happened.
const LEAST_FORESEEN: usize = 3;

/// The theory that fits best.
pub(super) struct Lead<'m> {
    pub(super) theory: Theory<'m>,
    /// Other theories that no board could tell from it.
    pub(super) equals: Vec<Theory<'m>>,
    /// How many failures it predicted on fresh boards.
    pub(super) foreseen: usize,
}

impl Lead<'_> {
    /// Whether every trial bears it out, and enough of them do.
    pub(super) fn is_confirmed(&self, bench: &Bench) -> bool {
        let fit = Fit::of(&self.theory, &bench.trials);
        fit.is_exact()
            && fit.explains_silences()
            && self.foreseen >= LEAST_FORESEEN
            && fit.telling_hits >= LEAST_ANSWERS
            && least_support(&self.theory, &bench.trials) >= LEAST_SUPPORT
    }
}

/// Searches for a theory and tests it, until the tests change nothing. A sweep gives only an exact fit.
pub(super) fn find_lead<'m>(
    bench: &mut Bench,
    known: &'m [Mistake],
    effort: Effort,
) -> Result<Option<Lead<'m>>, Failure> {
    let mut lead: Option<Lead> = None;
    let rounds = if effort == Effort::Sweep { MOST_SWEEPS } else { MOST_CLIMBS };
    for _ in 0..rounds {
        let mut rivals = Search::new(known, &bench.trials, bench.threads).leaders(effort);
        if rivals.first().is_none_or(Vec::is_empty) {
            return Ok(None);
        }
        let theory = rivals.remove(0);
        if lead.as_ref().is_some_and(|lead| lead.theory == theory) {
            break;
        }
        rivals.truncate(MOST_RIVALS);
        let was_exact = Fit::of(&theory, &bench.trials).is_exact();
        if effort == Effort::Sweep && !was_exact {
            return Ok(None);
        }

        let earlier_trials = bench.trials.len();
        let puzzles = telling_puzzles(bench, &theory, &mut rivals);
        bench.gather(puzzles)?;
        let fresh = Fit::of(&theory, &bench.trials[earlier_trials..]);
        lead = Some(Lead { theory, equals: rivals, foreseen: fresh.failures_hit });
        if !was_exact || fresh.is_perfect() {
            break;
        }
    }
    Ok(lead)
}

/// Fresh boards on which each mistake of `theory` matters, and on which it differs from each rival.
///
/// The rivals that stay in the list differ from it on none.
fn telling_puzzles(bench: &Bench, theory: &[&Mistake], rivals: &mut Vec<Theory>) -> Vec<Puzzle> {
    let mut still_wanted = vec![TELLING_BOARDS; theory.len()];
    // A theory that mostly predicts a crash must also be right about when there is none.
    let fit = Fit::of(theory, &bench.trials);
    let mut answers_wanted = LEAST_ANSWERS.saturating_sub(fit.telling_hits);
    let mut chosen = Vec::new();
    for (index, puzzle) in bench.fresh().filter(|puzzle| !is_heavy(puzzle)).enumerate() {
        let has_rivals = !rivals.is_empty() && index < RIVAL_CANDIDATES;
        if !has_rivals && answers_wanted == 0 && still_wanted.iter().all(|&count| count == 0) {
            break;
        }
        let prediction = predict(theory, &puzzle);
        if prediction == Prediction::Unknown {
            continue;
        }
        let differs = |other: &[&Mistake]| ![prediction, Prediction::Unknown].contains(&predict(other, &puzzle));
        let mut tells =
            answers_wanted > 0 && matches!(prediction, Prediction::Answer(answer) if is_telling(answer, &puzzle));
        answers_wanted -= usize::from(tells);
        for (mistake, count) in still_wanted.iter_mut().enumerate() {
            if *count > 0 && differs(&without(theory, mistake)) {
                *count -= 1;
                tells = true;
            }
        }
        if has_rivals {
            tells |= rivals.extract_if(.., |rival| differs(rival)).count() > 0;
        }
        if tells {
            chosen.push((prediction == Prediction::NoAnswer, puzzle));
        }
    }
    // The boards on which the program may hang come last, since only a few of those are waited for.
    chosen.sort_by_key(|(may_hang, puzzle)| (*may_hang, puzzle.complexity()));
    chosen.into_iter().map(|(_, puzzle)| puzzle).collect()
}
