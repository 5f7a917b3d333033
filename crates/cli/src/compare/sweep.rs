//! Which jobs a comparison has, and running those that are still to do.

use super::journal::Journal;
use super::{Job, Measurement};
use crate::catalog::{Catalog, GameType, Puzzle};
use crate::console::{Progress, note};
use crate::failure::Failure;
use crate::render::number::counted;
use crate::scenario::{Changes, Scenario};
use crate::signals::{Listener, interrupted};
use sharklab_rules::BoardOrder;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::Path;

/// Every Nth board, starting with the Ith, counted from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shard(usize, usize);

impl Shard {
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let numbers = text.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
        let shard =
            numbers.filter(|&(index, count)| (1..=count).contains(&index)).map(|(index, count)| Shard(index, count));
        shard.ok_or_else(|| "this takes I/N with I from 1 to N, as in 2/4".into())
    }

    /// A board's strategies stay together, so that their times come from one machine.
    pub(crate) fn has(self, board: usize) -> bool {
        board % self.1 + 1 == self.0
    }
}

/// `5`, or `4..7` with both ends included.
pub(crate) fn sides(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = ["..=", "..", "-"].iter().find_map(|dots| text.split_once(dots)).unwrap_or((text, text));
    let range = first.parse().ok().zip(last.parse().ok()).map(|(first, last)| first..=last);
    range.filter(|range| !range.is_empty()).ok_or_else(|| "this takes a side or a range of sides, as in 4..7".into())
}

/// The boards that `generate` gives for each side and seed.
pub(crate) fn random_boards(
    game: GameType,
    sides: RangeInclusive<usize>,
    fish: Option<usize>,
    seeds: impl Iterator<Item = u64> + Clone,
    changes: &Changes,
) -> Result<Vec<Scenario>, Failure> {
    changes.check_all_apply([game])?;
    let scenario = |(side, seed)| {
        let board = game.generate(&BoardOrder::new(Some((side, side)), fish), seed).map_err(Failure::new)?;
        Scenario::bare(format!("{game}-{side}x{side}-seed-{seed}"), Puzzle::standard(board).map_err(Failure::new)?)
            .changed(changes)
    };
    sides.flat_map(|side| seeds.clone().map(move |seed| (side, seed))).map(scenario).collect()
}

/// Runs the jobs that the journal lacks. After Ctrl-C it gives what there is.
pub(crate) fn run(jobs: &[Job], journal: Option<&Path>, catalog: &Catalog) -> Result<Vec<Measurement>, Failure> {
    let (mut journal, earlier) = journal.map(|path| Journal::resume(path, catalog)).transpose()?.unzip();
    let earlier: HashMap<String, Measurement> =
        earlier.into_iter().flatten().map(|run| (run.job.clone(), run)).collect();
    let known = |job: &Job| if earlier.is_empty() { None } else { earlier.get(&job.digest()) };
    let done = jobs.iter().filter_map(known).count();
    if done > 0 {
        note(format!("the journal has {done} of the {} already", counted(jobs.len(), "run")));
    }
    let (mut results, _listener, progress) = (Vec::new(), Listener::new(), Progress::new());
    for (number, job) in (1..).zip(jobs).take_while(|_| !interrupted()) {
        if let Some(run) = known(job) {
            results.push(Measurement { place: job.place, expected: job.scenario.expected, ..run.clone() });
            continue;
        }
        let label = format!("[{number}/{}] {} {}", jobs.len(), job.scenario.name, job.search);
        // A long run draws over this with its own figures.
        progress.show(|| label.clone());
        let run = job.measure(&label)?;
        if let Some(journal) = journal.as_mut().filter(|_| !run.record.interrupted()) {
            journal.append(&run)?;
        }
        results.push(run);
    }
    Ok(results)
}
