//! Which jobs a comparison has, and running those that are still to do.

use super::boards::{Boards, Shard};
use super::extent::Extent;
use super::group::Grouping;
use super::job::{Job, puzzle_digest};
use super::measurement::{Measurement, WholeRun, digest};
use super::metric::Metric;
use super::plans::{PlanStore, PlanText};
use super::results::{Comparison, open_expectation};
use super::shortfall::Shortfall;
use super::timing::Repeats;
use crate::catalog::Search;
use crate::render::number::{commas, counted};
use crate::{AskedLimits, Engine, Expectation, Failure};
use serde::Deserialize;
use sharklab_search::SpecError;
use std::collections::HashMap;

/// How often a strategy is timed on a single board, unless the request says otherwise.
const RUNS_ON_ONE_BOARD: u64 = 3;

/// A request to run strategies side by side.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Compare {
    /// By default they are each scenario's, or those that suit its game. The others are held against the first.
    pub strategies: Vec<String>,
    /// Whether to search in steps, also where a scenario does not ask for that.
    pub steps: bool,
    /// They win over the scenarios'. Each run has 10 seconds unless a time is set.
    pub limits: AskedLimits,
    /// How often to time each strategy. By default a short run is repeated until its time is steady.
    pub runs: Option<u64>,
    /// What tables rank by and plots show.
    pub by: Option<Metric>,
    /// What is summed up together.
    pub group: Option<Grouping>,
    /// The share of the boards to run.
    pub shard: Option<Shard>,
    /// Any text by which journals can tell this sweep from one that has the same boards under other rules.
    pub tag: String,
}

/// Where a sweep keeps its runs as they finish, so that it can go on after a kill.
pub trait Journal {
    /// A digest of the code that makes the runs. A run is done only if the same code made it.
    fn program(&self) -> Result<String, Failure>;

    /// Opens it, and gives the runs that it has. Their plans go to `plans`.
    fn resume(&mut self, plans: &mut PlanStore) -> Result<Vec<Measurement>, Failure>;

    /// Keeps one more run.
    fn append(&mut self, run: WholeRun) -> Result<(), Failure>;
}

pub(super) struct Sweep<'a> {
    pub(super) boards: &'a Boards,
    pub(super) request: &'a Compare,
    /// The strategies that the request names.
    pub(super) asked: Vec<Search>,
    pub(super) engine: &'a Engine,
}

impl Sweep<'_> {
    pub(super) fn run(&self, journal: Option<&mut dyn Journal>, plans: PlanStore) -> Result<Comparison, Failure> {
        let Sweep { engine, request, .. } = *self;
        let places = request.shard.unwrap_or(Shard::WHOLE).places(self.boards.count());
        let job_counts = self.job_counts()?;
        let own_jobs: usize = places.iter().map(|&place| job_counts[place]).sum();
        let extent = self.extent(job_counts.iter().sum());

        let mut runner = Runner { extent, journal: None, program: None, plans, last_replay: None, errors: Vec::new() };
        let mut earlier = HashMap::new();
        if let Some(journal) = journal.filter(|_| self.boards.count() > 0) {
            let runs = journal.resume(&mut runner.plans)?;
            runner.program = Some(journal.program()?);
            runner.journal = Some(journal);
            earlier.extend(runs.into_iter().map(|run| (run.job.clone(), run)));
            self.say_how_many_are_done(&places, own_jobs, &earlier, &runner.program)?;
            earlier.retain(|_, run| run.program == runner.program);
        }

        let mut runs = Vec::new();
        let mut open_expectations = Vec::new();
        for &place in places.iter().take_while(|_| !engine.host.cancelled()) {
            let first = runs.len();
            for job in self.jobs(place)?.iter().take_while(|_| !engine.host.cancelled()) {
                let label = format!("[{}/{own_jobs}] {} {}", runs.len() + 1, job.scenario.name, job.search);
                engine.show(&label);
                runs.push(match earlier.remove(&job.digest()) {
                    Some(run) => job.take_over(run),
                    None => runner.measure(job, &label, engine)?,
                });
            }
            if open_expectation(&runs[first..]).is_some() && !engine.host.cancelled() {
                open_expectations.push(Expectation::judge(&self.boards.scenario(place)?, &[], request.limits, engine)?);
            }
        }

        let done = runs.iter().filter(|run| !run.record.interrupted()).count();
        let mut comparison =
            Comparison::new(runs, request.by, request.group.unwrap_or(Grouping::Game), runner.plans, engine);
        comparison.failures = runner.errors.into_iter().map(|(_, error)| Failure::refused(error)).collect();
        if done < own_jobs {
            let text = format!("interrupted after {} of {}", commas(done), counted(own_jobs, "run"));
            comparison.shortfalls.push(Shortfall { runs: own_jobs - done, text });
        }
        Ok(comparison.judged(&open_expectations, engine))
    }

    /// How many jobs each board has. Random boards of one size are alike, so the first stands for all.
    fn job_counts(&self) -> Result<Vec<usize>, Failure> {
        let alike = self.boards.series().map_or(1, |series| series.boards);
        let mut counts = Vec::new();
        for place in (0..self.boards.count()).step_by(alike) {
            counts.resize(
                place + alike,
                self.boards.scenario(place)?.searches(&self.asked, self.engine.catalog())?.len(),
            );
        }
        Ok(counts)
    }

    fn extent(&self, runs: usize) -> Extent {
        Extent {
            runs,
            shard: self.request.shard.unwrap_or(Shard::WHOLE),
            random: self.boards.series(),
            strategies: self.asked.iter().map(Search::to_string).collect(),
            flags: digest(&self.request.tag),
        }
    }

    /// The jobs of the board at `place`.
    fn jobs(&self, place: usize) -> Result<Vec<Job>, Failure> {
        let scenario = self.boards.scenario(place)?;
        let is_alone = self.boards.count() == 1;
        let mut limits = self.request.limits.or(scenario.limits).or_ten_seconds();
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
            side: self.boards.side(place),
            search,
            limits: limits.resolve(),
            repeats: self.request.runs.map_or(usual_repeats, Repeats::Exactly),
            place: (place, search_place),
        };
        Ok(scenario.searches(&self.asked, self.engine.catalog())?.into_iter().enumerate().map(job).collect())
    }

    fn say_how_many_are_done(
        &self,
        places: &[usize],
        own_jobs: usize,
        earlier: &HashMap<String, Measurement>,
        program: &Option<String>,
    ) -> Result<(), Failure> {
        if earlier.is_empty() {
            return Ok(());
        }
        let mut known = Vec::new();
        for &place in places {
            known.extend(self.jobs(place)?.iter().filter_map(|job| earlier.get(&job.digest())));
        }
        let done = known.iter().filter(|run| run.program == *program).count();
        if done < known.len() {
            let runs = counted(known.len() - done, "run");
            self.engine.note(format!(
                "the journal has {runs} by another build of this program or its plugins, which this one makes again"
            ));
        }
        if done > 0 {
            self.engine.note(format!("the journal has {} of the {} already", commas(done), counted(own_jobs, "run")));
        }
        Ok(())
    }
}

/// Runs jobs, and puts each result where it is wanted.
struct Runner<'a> {
    extent: Extent,
    journal: Option<&'a mut dyn Journal>,
    program: Option<String>,
    plans: PlanStore,
    last_replay: Option<Replay>,
    /// The first error of each strategy that had one.
    errors: Vec<(String, SpecError)>,
}

/// A plan that has been written out. The next strategy often has the same, and a replay can take longer than a search.
struct Replay {
    board: usize,
    indices: Vec<usize>,
    text: PlanText,
}

impl Runner<'_> {
    fn measure(&mut self, job: &Job, label: &str, engine: &Engine) -> Result<Measurement, Failure> {
        let timings = job.time(label, engine);
        let strategy = job.search.to_string();
        if let Some(error) = &timings.typical().error
            && self.errors.iter().all(|(other, _)| *other != strategy)
        {
            self.errors.push((strategy, error.clone()));
        }
        let mut run = Measurement { program: self.program.clone(), ..job.measurement(&timings, &self.extent) };
        let journal = self.journal.as_mut().filter(|_| !run.record.interrupted() && run.record.error.is_none());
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
                journal.append(WholeRun { run: &run, plan: &replay.text })?;
            }
            run.plan = self.plans.put(&replay.text)?;
        }
        Ok(run)
    }
}
