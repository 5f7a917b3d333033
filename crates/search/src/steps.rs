//! Playing a whole game in which each move is found by a search over finer steps.

use crate::control::Control;
use crate::limits::{Limits, Stop};
use crate::outcome::{Counts, Outcome};
use crate::search::Search;
use sharklab_rules::{BoxedGame, Steps};
use web_time::Instant;

impl Search<BoxedGame> {
    /// Searches for one move of `steps` after another, until the game is over. The limits are for all of them together.
    ///
    /// The counts and the times are summed over these searches, one for each move. There is an answer if the game was played to its end, and it is proved if every search was.
    /// One that is not proved may be higher or lower than that of the rules, since other moves make another game. The
    /// plan is then those of all the searches in a row, each after its length.
    ///
    /// ```
    /// use sharklab_rules::{BabyShark, Kind};
    /// use sharklab_search::{Control, Limits, Registry};
    ///
    /// let board = BabyShark::read("3\n1 0 1\n0 0 0\n0 9 0\n")?;
    /// let mut steps = BabyShark::steps(&board, &Default::default())?;
    ///
    /// let played = Registry::builtin().parse("astar")?.run_steps(&mut *steps, Limits::default(), &Control::default());
    /// assert_eq!((played.answer, played.proved), (Some(5), true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn run_steps(&self, steps: &mut dyn Steps, limits: Limits, control: &Control) -> Outcome {
        let began = Instant::now();
        // The best total of one search is the value of one move, which says nothing of the answer.
        control.hide_best();
        let mut plans = Vec::new();
        let error = self.check(&steps.game()).err();
        let mut whole =
            Outcome { proved: true, stop: error.as_ref().map(|_| Stop::Error), error, ..Outcome::default() };
        while whole.stop.is_none() && !steps.is_over() {
            match what_is_left(limits, whole.counts, began, control) {
                Ok(limits) => whole = joined(whole, self.run_with(&steps.game(), limits, control, None)),
                Err(stop) => whole.stop = Some(stop),
            }
            if whole.answer.is_none() || whole.stop.is_some() {
                break;
            }
            steps.follow(&whole.plan).expect("a plan of the search for a move makes a move");
            plans.push(whole.plan.len());
            plans.append(&mut whole.plan);
        }

        // A strategy that is not exact may have given up although there is a move.
        whole.answer = (whole.error.is_none() && steps.is_over()).then(|| steps.total());
        whole.proved &= whole.answer.is_some() && whole.stop.is_none();
        whole.bound = whole.answer.filter(|_| whole.proved);
        whole.improvements = Vec::from_iter(whole.answer.map(|answer| (whole.elapsed, answer)));
        whole.plan = if whole.answer.is_some() { plans } else { Vec::new() };
        whole
    }
}

/// The limits for the next search, unless one of them is used up.
fn what_is_left(mut limits: Limits, so_far: Counts, began: Instant, control: &Control) -> Result<Limits, Stop> {
    if let Some(stop) = control.halted() {
        return Err(stop);
    }
    if let Some(states) = &mut limits.states {
        *states = states.checked_sub(so_far.generated).filter(|&left| left > 0).ok_or(Stop::States)?;
    }
    if let Some(time) = &mut limits.time {
        *time = time.checked_sub(began.elapsed()).ok_or(Stop::Time)?;
    }
    Ok(limits)
}

/// The outcome of the `latest` search, with the work and the doubts of the `earlier` ones added.
fn joined(earlier: Outcome, mut latest: Outcome) -> Outcome {
    latest.proved &= earlier.proved;
    latest.elapsed += earlier.elapsed;
    latest.fault = earlier.fault.or(latest.fault);
    latest.peak_bytes = latest.peak_bytes.max(earlier.peak_bytes);

    let Counts { generated, expanded, merged, pruned, peak_states } = earlier.counts;
    latest.counts.generated += generated;
    latest.counts.expanded += expanded;
    latest.counts.merged += merged;
    latest.counts.pruned += pruned;
    latest.counts.peak_states = latest.counts.peak_states.max(peak_states);
    latest
}
