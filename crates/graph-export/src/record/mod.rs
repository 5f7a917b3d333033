//! From a search to an [`Exploration`].
//!
//! The best plan is replayed, so that its states are kept whatever the selection. The search then runs again while a
//! recorder listens. Its visits are assembled into a graph, and a last replay adds the boards and the labels.

mod assemble;
mod blackboard;
mod illustrate;
mod position;
mod recorder;
mod selection;
mod visit;

pub use selection::{RecordLimits, Selection};

use crate::model::{Exploration, Improvement, Move, Omissions, State, Wave};
use assemble::Skeleton;
use foldhash::HashMap;
use illustrate::Illustrator;
use petgraph::graph::DiGraph;
use position::{Facts, Start, WithStart};
use recorder::{Recorder, Recording};
use sharklab_rules::{AnyGame, Value};
use sharklab_search::{Control, Limits, Observer, Outcome, Search, SpecError, Stop};
use visit::Visit;
use web_time::Instant;

/// About what one state takes while the graph is assembled, as a visit, a node and an edge, without its board.
const BYTES_PER_STATE: u64 = 720;
const BYTES_PER_CELL: u64 = size_of::<u32>() as u64;
/// Boards are left out past this many cells, however much memory there is. They take 16 MB.
const MOST_CELLS: u64 = 4_000_000;
/// The part of the memory that states may take. Boards get what is left.
const STATES_SHARE_OF_MEMORY: f64 = 0.875;
/// The part of the time by which the search must have run again. Boards and labels get what is left.
const SEARCH_SHARE_OF_TIME: f64 = 0.8;

impl Exploration {
    /// Runs `search` on one thread and records it.
    ///
    /// It runs twice: once to find the best plan, and again to record with that plan pinned. So memory for the record
    /// follows the selection, not the search.
    pub fn of<A: AnyGame>(search: &Search<A>, game: &A, limits: Limits, selection: Selection) -> Self {
        let outcome = search.run(game, limits.with_threads(1));
        Exploration::repeating_within(outcome, search, game, limits, selection, RecordLimits::default())
            .expect("nothing cancels a record by default")
    }

    /// Records a search that has given `outcome` on one thread, by running it again to the same point within
    /// `record_limits`. It fails only if it is cancelled.
    pub fn repeating_within<A: AnyGame>(
        outcome: Outcome,
        search: &Search<A>,
        game: &A,
        limits: Limits,
        selection: Selection,
        record_limits: RecordLimits,
    ) -> Result<Self, Stop> {
        let job = Job {
            strategy: search.to_string(),
            with_start: &|work| game.accept(WithStart(work)),
            search: &|limits, control, observer| search.run_with(game, limits, control, Some(observer)),
            search_limits: limits,
            selection,
            limits: record_limits,
            began: Instant::now(),
        };
        job.run(outcome)
    }
}

type WorkAtStart<'a> = &'a mut dyn FnMut(&Start);

/// One recording, with the game's type erased, so that all that follows is compiled once.
struct Job<'a> {
    strategy: String,
    /// Builds the game and hands over its start.
    with_start: &'a dyn Fn(WorkAtStart) -> Option<String>,
    search: &'a dyn Fn(Limits, &Control, &mut dyn Observer) -> Outcome,
    search_limits: Limits,
    selection: Selection,
    limits: RecordLimits<'a>,
    began: Instant,
}

impl Job<'_> {
    fn run(self, mut outcome: Outcome) -> Result<Exploration, Stop> {
        let (facts, plan) = self.replay_plan(&outcome)?;
        let plan_length = plan.len();
        let terms = terms_of(&plan);
        let mut omissions = Omissions::default();
        let Recording { visits, improvements, passes, is_informed, .. } =
            self.record(&outcome, &facts, plan, &mut omissions)?;

        let plan_found_at = improvements.last().map(|improvement| improvement.time);
        let left_for_boards = self.limits.memory.saturating_sub(visits.len() as u64 * BYTES_PER_STATE);
        let least_for_boards = (self.limits.memory as f64 * (1.0 - STATES_SHARE_OF_MEMORY)) as u64;
        let most_cells = (left_for_boards.max(least_for_boards) / BYTES_PER_CELL).min(MOST_CELLS);
        let skeleton = Skeleton::new(visits, facts.goal, plan_found_at);

        let is_late = || self.limits.time.is_some_and(|time| self.began.elapsed() >= time);
        let must_stop = || (self.limits.cancelled)() || is_late();
        let mut illustrator = Illustrator::new(skeleton, most_cells as usize, &must_stop);
        let error = (self.with_start)(&mut |start| {
            illustrator.run(&*start.position, plan_length, outcome.decimals, &mut omissions)
        });
        outcome.error = outcome.error.or(error.map(SpecError::of_game));
        self.check_cancelled()?;

        let Illustrator { skeleton: Skeleton { mut graph, .. }, mut palette, board, backdrop, network, .. } =
            illustrator;
        number_plan_from_goal(&mut graph);
        let Facts { vocabulary, goal, has_goals, .. } = facts;
        let wave = Wave::new(&graph, &backdrop, board, &mut palette, goal, plan_found_at);
        let strategy = self.strategy;
        Ok(Exploration {
            graph,
            palette,
            wave,
            network,
            passes,
            subject: vocabulary.title.into(),
            vocabulary,
            goal,
            has_goals,
            is_informed,
            terms,
            improvements,
            strategy,
            outcome,
            omissions,
        })
    }

    fn check_cancelled(&self) -> Result<(), Stop> {
        if (self.limits.cancelled)() { Err(Stop::Interrupted) } else { Ok(()) }
    }

    /// The visits of the best plan. If there is none, that is the start alone.
    fn replay_plan(&self, outcome: &Outcome) -> Result<(Facts, Vec<Visit>), Stop> {
        let mut result = Err(Stop::Interrupted);
        (self.with_start)(&mut |start| {
            let plan = visit::replay(start, &outcome.plan, self.limits.cancelled);
            result = plan.map(|plan| (start.facts.clone(), plan));
        });
        let (facts, mut plan) = result?;
        for visit in &mut plan {
            visit.on_plan = outcome.answer.is_some();
        }
        Ok((facts, plan))
    }

    /// Runs the search again, as far as it went the first time or until the time is up.
    fn record(
        &self,
        outcome: &Outcome,
        facts: &Facts,
        plan: Vec<Visit>,
        omissions: &mut Omissions,
    ) -> Result<Recording, Stop> {
        let room = (self.limits.memory as f64 * STATES_SHARE_OF_MEMORY) as u64 / BYTES_PER_STATE;
        let room = usize::try_from(room).unwrap_or(usize::MAX);
        let selection = Selection { max_nodes: self.selection.max_nodes.min(room), ..self.selection };

        let mut limits = self.search_limits;
        limits.states = outcome.stop.map(|_| outcome.counts.generated);
        let deadline = self.limits.time.map(|time| time.mul_f64(SEARCH_SHARE_OF_TIME));
        limits.time = deadline.map(|deadline| deadline.saturating_sub(self.began.elapsed()));

        let control = Control::default();
        let mut recorder = Recorder::new(plan, selection, facts, &control, self.limits.cancelled);
        let again = (self.search)(limits, &control, &mut recorder);
        self.check_cancelled()?;
        let mut recording = recorder.finish();

        if recording.overflowed && room < self.selection.max_nodes {
            omissions.room_for_states = Some(room);
        }
        if again.stop == Some(Stop::Time) {
            omissions.unrecorded_states = outcome.counts.generated.saturating_sub(again.counts.generated);
            recording.visits[0].hidden += omissions.unrecorded_states;
        }
        end_with_answer(&mut recording.improvements, outcome, facts);
        Ok(recording)
    }
}

/// Makes the last improvement the first run's answer. A second run that a limit ends may fall short of it, or pass it.
fn end_with_answer(improvements: &mut Vec<Improvement>, outcome: &Outcome, facts: &Facts) {
    let Some(answer) = outcome.answer else { return improvements.clear() };
    improvements.retain(|improvement| !facts.goal.prefers(improvement.total, answer));
    if improvements.last().is_none_or(|last| last.total != answer) {
        improvements.push(Improvement { time: outcome.counts.expanded, total: answer });
    }
}

/// Where a search from the goals found the rest of the plan, the plan's states show the numbers of its expansions.
fn number_plan_from_goal(graph: &mut DiGraph<State, Move>) {
    let place = |state: &State| (state.cell, state.name.clone());
    let backward = graph.node_weights().filter(|state| state.is_backward && place(state) != (None, None));
    let orders: HashMap<_, u64> = backward.filter_map(|state| Some((place(state), state.order?))).collect();
    for state in graph.node_weights_mut().filter(|state| state.on_plan && state.order.is_none()) {
        state.order_from_goal = orders.get(&place(state)).copied();
    }
}

/// The start's total, and then the value of each move.
fn terms_of(plan: &[Visit]) -> Vec<Value> {
    let mut terms = Vec::with_capacity(plan.len());
    let mut before = 0;
    for visit in plan {
        terms.push(visit.total - before);
        before = visit.total;
    }
    terms
}
