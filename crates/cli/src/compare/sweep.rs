//! Which jobs a comparison has, and running those that are still to do.

use super::boards::{Boards, Shard};
use super::extent::{Extent, Shortfall};
use super::job::{Job, puzzle_digest};
use super::journal::Journal;
use super::measurement::{Measurement, digest};
use super::plans::{PlanStore, PlanText};
use super::results::Results;
use super::timing::Repeats;
use crate::catalog::{Catalog, Search};
use crate::console::{Progress, note};
use crate::failure::Failure;
use crate::flags::LimitFlags;
use crate::render::number::{commas, counted};
use crate::signals::{Listener, interrupted};
use std::collections::HashMap;
use std::path::Path;

/// How often a strategy is timed on a single board, unless `--runs` says otherwise.
const RUNS_ON_ONE_BOARD: u64 = 3;

pub(crate) struct Sweep<'a> {
    pub(crate) boards: &'a Boards,
    pub(crate) shard: Shard,
    /// The strategies that `-s` names.
    pub(crate) asked: Vec<Search>,
    pub(crate) limits: LimitFlags,
    pub(crate) runs: Option<u64>,
    /// The flags that make another puzzle of a board, in any one spelling.
    pub(crate) puzzle_flags: String,
    pub(crate) catalog: &'a Catalog,
}

impl Sweep<'_> {
    /// Runs the jobs that the journal lacks. After Ctrl-C it gives what there is.
    pub(crate) fn run(&self, journal: Option<&Path>, plans: &mut PlanStore) -> Result<Results, Failure> {
        let places = self.shard.places(self.boards.count());
        let job_counts = self.job_counts(places.first().copied().unwrap_or(0))?;
        let own_jobs: usize = places.iter().map(|&place| job_counts[place]).sum();
        let extent = self.extent(job_counts.iter().sum());

        let mut runner = Runner { extent, journal: None, plans, last_replay: None };
        let mut earlier = HashMap::new();
        if let Some(path) = journal {
            let (journal, runs) = Journal::resume(path, self.catalog, runner.plans)?;
            runner.journal = Some(journal);
            earlier.extend(runs.into_iter().map(|run| (run.job.clone(), run)));
            self.say_how_many_are_done(&places, own_jobs, &earlier)?;
        }

        let _listener = Listener::new();
        let progress = Progress::new();
        let mut runs = Vec::new();
        for &place in places.iter().take_while(|_| !interrupted()) {
            for job in self.jobs(place)?.iter().take_while(|_| !interrupted()) {
                let label = format!("[{}/{own_jobs}] {} {}", runs.len() + 1, job.scenario.name, job.search);
                // A long run draws over this with its own figures.
                progress.show(|| label.clone());
                runs.push(match earlier.remove(&job.digest()) {
                    Some(run) => job.take_over(run),
                    None => runner.measure(job, &label)?,
                });
            }
        }

        let done = runs.iter().filter(|run| !run.record.interrupted()).count();
        let mut results = Results::new(runs);
        if done < own_jobs {
            let text = format!("interrupted after {} of {}", commas(done), counted(own_jobs, "run"));
            results.shortfalls.push(Shortfall { runs: own_jobs - done, text });
        }
        Ok(results)
    }

    /// How many jobs each board has. Random boards are alike, so the one at `sample` stands for all.
    fn job_counts(&self, sample: usize) -> Result<Vec<usize>, Failure> {
        let count = |place| Ok(self.boards.scenario(place)?.searches(&self.asked, self.catalog)?.len());
        match self.boards {
            Boards::Given(scenarios) => (0..scenarios.len()).map(count).collect(),
            Boards::Random(_) => Ok(vec![count(sample)?; self.boards.count()]),
        }
    }

    fn extent(&self, runs: usize) -> Extent {
        Extent {
            runs,
            shard: self.shard,
            random: self.boards.series(),
            strategies: self.asked.iter().map(Search::to_string).collect(),
            flags: digest(&self.puzzle_flags),
        }
    }

    /// The jobs of the board at `place`.
    fn jobs(&self, place: usize) -> Result<Vec<Job>, Failure> {
        let scenario = self.boards.scenario(place)?;
        let is_alone = self.boards.count() == 1;
        let mut limits = self.limits.or(scenario.limits).or_ten_seconds();
        // Only on one thread do counts repeat, which is what a sweep under a limit on states is for.
        if limits.max_states.is_some() && !is_alone {
            limits.threads.get_or_insert(1);
        }
        let usual_repeats = Repeats::AtLeast(if is_alone { RUNS_ON_ONE_BOARD } else { 1 });
        let puzzle = puzzle_digest(&scenario);
        let job = |(search_place, search)| Job {
            scenario: scenario.clone(),
            puzzle: puzzle.clone(),
            seed: self.boards.seed(place),
            search,
            limits: limits.resolve(),
            repeats: self.runs.map_or(usual_repeats, Repeats::Exactly),
            place: (place, search_place),
        };
        Ok(scenario.searches(&self.asked, self.catalog)?.into_iter().enumerate().map(job).collect())
    }

    fn say_how_many_are_done(
        &self,
        places: &[usize],
        own_jobs: usize,
        earlier: &HashMap<String, Measurement>,
    ) -> Result<(), Failure> {
        if earlier.is_empty() {
            return Ok(());
        }
        let mut done = 0;
        for &place in places {
            done += self.jobs(place)?.iter().filter(|job| earlier.contains_key(&job.digest())).count();
        }
        if done > 0 {
            note(format!("the journal has {} of the {} already", commas(done), counted(own_jobs, "run")));
        }
        Ok(())
    }
}

/// Runs jobs, and puts each result where it is wanted.
struct Runner<'a> {
    extent: Extent,
    journal: Option<Journal>,
    plans: &'a mut PlanStore,
    last_replay: Option<Replay>,
}

/// A plan that has been written out. The next strategy often has the same, and a replay can take longer than a search.
struct Replay {
    board: usize,
    indices: Vec<usize>,
    text: PlanText,
}

impl Runner<'_> {
    fn measure(&mut self, job: &Job, label: &str) -> Result<Measurement, Failure> {
        let timings = job.time(label)?;
        let mut run = job.measurement(&timings, &self.extent);
        let journal = self.journal.as_mut().filter(|_| !run.record.interrupted());
        if journal.is_some() || self.plans.is_wanted() {
            let board = job.place.0;
            let indices = &timings.typical().plan;
            self.last_replay.take_if(|replay| replay.board != board || replay.indices != *indices);
            let replay = self.last_replay.get_or_insert_with(|| Replay {
                board,
                indices: indices.clone(),
                text: PlanText::replay(&job.scenario.puzzle, indices),
            });
            if let Some(journal) = journal {
                journal.append(&run, &replay.text)?;
            }
            run.plan = self.plans.put(&replay.text)?;
        }
        Ok(run)
    }
}
