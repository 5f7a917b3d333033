//! Putting requests to the engine. Results go back as its JSON or its text, with Python's own objects beside them.

use crate::entrant::Entrant;
use crate::errors::{Error, Raised, error_of, lock};
use crate::heuristic::{Heuristic, state_object};
use crate::host::Interpreter;
use crate::loaded::Puzzle;
use crate::problem::{Object, Problem};
use crate::state::State;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use serde_json::json;
use sharklab_engine::catalog;
use sharklab_engine::compare::{Boards, PlanStore};
use sharklab_engine::graph_export::{Drawing, to_html};
use sharklab_engine::render::Look;
use sharklab_engine::rules::{BoxedScratch, Game, Goal};
use sharklab_engine::search::AuditedState;
use sharklab_engine::{
    AskedLimits, Audit, Catalog, Compare, CustomGame, Engine, Failure, Graph, Scenario, Solve, View, limits,
};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

/// The game that every problem of a user's belongs to. A board of it is the problem's name.
const PYTHON: &str = "python";

type Objects = Vec<Object>;
/// Some actions from the start, and the states before, between and after them.
type Way = (Objects, Objects);

/// Problems and the searches to run on them, with the notes and the exceptions that have come of that.
#[pyclass(frozen)]
pub(crate) struct Lab {
    engine: Engine,
    scenarios: Vec<Scenario>,
    labels: Vec<String>,
    limits: AskedLimits,
    raised: Arc<Raised>,
    notes: Mutex<Vec<String>>,
    /// Whether a problem is in Python, so that the GIL is better kept than taken for every call.
    keeps_gil: bool,
    runs_python: bool,
}

#[pymethods]
impl Lab {
    /// `measures` are the functions that an audit can name. Each limit is written as on the command line.
    #[new]
    fn new(
        py: Python,
        problems: Vec<(String, Bound<PyAny>)>,
        entrants: Vec<Entrant>,
        measures: Vec<Heuristic>,
        limits: HashMap<String, String>,
    ) -> PyResult<Self> {
        let raised = Arc::new(Raised::default());
        let keeps_gil = problems.iter().any(|(_, problem)| !problem.is_instance_of::<Puzzle>());
        let runs_python = keeps_gil || !measures.is_empty() || entrants.iter().any(|entrant| entrant.runs_python(py));
        let mut limits = read_limits(&limits)?;
        if runs_python {
            limits.threads = Some(1);
        }

        let mut catalog = Catalog::builtin();
        let scenarios = add_problems(py, problems, &mut catalog, &raised)?;
        measures.into_iter().for_each(|measure| catalog.add_measure(measure.into_measure(raised.clone())));
        let labels: Vec<String> = entrants.iter().map(|entrant| entrant.label.clone()).collect();
        // All are read first, since a label may hide the name of a built-in strategy.
        let searches = entrants.into_iter().map(|entrant| entrant.into_search(py, &catalog, &raised));
        for (label, search) in labels.iter().zip(searches.collect::<PyResult<Vec<_>>>()?) {
            catalog.add_labelled(label, search);
        }
        let (engine, notes) = (Engine::new(catalog), Mutex::default());
        Ok(Lab { engine, scenarios, labels, limits, raised, notes, keeps_gil, runs_python })
    }

    /// The record of the one search, and the actions and the states of its plan. In steps it has only actions.
    fn solve(&self, py: Python) -> PyResult<(String, Option<Objects>, Option<Objects>)> {
        let request = Solve { strategy: self.labels.first().cloned(), limits: self.limits, ..Solve::default() };
        let solution = self.request(py, |engine| engine.solve(&self.scenarios[0], &request))?;
        let (actions, states) = match solution.indices() {
            _ if solution.record.answer.is_none() => (None, None),
            Some(indices) => Some(self.follow(py, indices)?).unzip(),
            None => (Some(solution.plan().moves.into_bound_py_any(py)?.extract()?), None),
        };
        Ok((json!(solution.record).to_string(), actions, states))
    }

    /// The records of all searches, and the command's tables.
    fn compare(&self, py: Python, runs: Option<u64>) -> PyResult<(String, String)> {
        let request = Compare { strategies: self.labels.clone(), limits: self.limits, runs, ..Compare::default() };
        self.request(py, |engine| {
            let boards = Boards::given(self.scenarios.clone(), false)?;
            let comparison = engine.sweep(&boards, &request, PlanStore::default(), None)?;
            Ok((json!(Vec::from_iter(comparison.records())).to_string(), comparison.text(Look::default())))
        })
    }

    /// The findings on a formula as JSON and as text, and the ways to its counterexample and across its inconsistency.
    fn audit(&self, py: Python, formula: String) -> PyResult<(String, String, Option<Way>, Option<Way>)> {
        let request = Audit { heuristic: formula, limits: self.limits, ..Audit::default() };
        let findings = self.request(py, |engine| {
            let mut findings = engine.audit(self.scenarios.clone(), &request)?;
            findings.failures.pop().map_or(Ok(findings), Err)
        })?;
        // A state of a search in steps is none of the game's own.
        let way_to = |state: Option<&AuditedState>| {
            state.filter(|_| !self.scenarios[0].steps).map(|state| self.follow(py, &state.plan)).transpose()
        };
        let too_high = way_to(findings.audit.inadmissibility.as_ref().map(|fault| &fault.state))?;
        let too_steep = way_to(findings.audit.inconsistency.as_ref().map(|fault| &fault.after))?;
        Ok((json!(findings).to_string(), findings.text(Look::default()), too_high, too_steep))
    }

    /// The picture of the searches. `options` is the JSON of a request for a graph.
    fn dot(&self, py: Python, options: &str, view: Option<&str>) -> PyResult<String> {
        let view: Option<View> =
            serde_json::from_value(json!(view)).map_err(|error| Error::new_err(format!("view: {error}")))?;
        let request = self.graph_request(options)?;
        self.request(py, |engine| {
            if view == Some(View::Board) {
                View::check_board(&self.scenarios[0])?;
            }
            let (explorations, style) = engine.picture(&self.scenarios[0], &request, view)?;
            Ok(Drawing::new(&explorations, &style).to_string())
        })
    }

    /// The explorer's page.
    fn html(&self, py: Python, options: &str) -> PyResult<String> {
        let mut request = self.graph_request(options)?;
        request.max_nodes.get_or_insert(Graph::MANY_NODES);
        let scenario = &self.scenarios[0];
        self.request(py, |engine| Ok(to_html(&engine.graph(scenario, &request)?, scenario.title.as_deref())))
    }

    /// The table of expansions, as JSON and as text.
    fn expansions(&self, py: Python, options: &str) -> PyResult<(String, String)> {
        let request = self.graph_request(options)?;
        let tables = self.request(py, |engine| engine.expansions(&self.scenarios[0], &request))?;
        let mut rows = Vec::new();
        for table in tables.tables() {
            for (step, row) in (1..).zip(&table.rows) {
                let [g, h, f] =
                    table.exact_figures(row).map(|figure| serde_json::from_str::<serde_json::Value>(&figure?).ok());
                rows.push(json!({
                    "strategy": table.strategy, "pass": row.pass, "step": step, "state": row.state, "g": g, "h": h, "f": f,
                    "frontier": row.frontier.states, "frontier_size": row.frontier.states.len() + row.frontier.left_out,
                }));
            }
        }
        Ok((json!(rows).to_string(), tables.text(Look::default())))
    }

    /// The notes since the last call.
    fn take_notes(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.notes))
    }

    /// The exceptions that have failed only a row, each after its message.
    fn take_exceptions(&self, py: Python) -> Vec<(String, Object)> {
        self.raised.take().into_iter().map(|(message, error)| (message, error.into_value(py).into_any())).collect()
    }
}

impl Lab {
    /// Lets `work` use the engine. A failure that comes from the user's code is raised as that code's own exception.
    fn request<T: Send>(&self, py: Python, work: impl FnOnce(&Engine) -> Result<T, Failure> + Send) -> PyResult<T> {
        let host = Arc::new(Interpreter::new(self.raised.clone(), self.runs_python));
        let engine = self.engine.with_host(host.clone());
        let result = if self.keeps_gil { work(&engine) } else { py.detach(|| work(&engine)) };
        lock(&self.notes).extend(host.notebook.take().into_iter().map(|note| note.text));
        if let Some(interruption) = self.raised.take_interruption() {
            return Err(interruption);
        }
        result.map_err(|failure| self.cause_of(failure))
    }

    fn cause_of(&self, failure: Failure) -> PyErr {
        let first = self.raised.take().into_iter().next().map(|(_, error)| error);
        self.raised.take_interruption().or(first).unwrap_or_else(|| error_of(failure))
    }

    fn graph_request(&self, options: &str) -> PyResult<Graph> {
        let options: Graph = serde_json::from_str(options).map_err(|error| Error::new_err(error.to_string()))?;
        Ok(Graph { strategies: self.labels.clone(), limits: self.limits, ..options })
    }

    /// The way along the moves that have these indices.
    fn follow(&self, py: Python, plan: &[usize]) -> PyResult<Way> {
        let game = self.scenarios[0].puzzle.plain_game();
        let (mut state, _) = game.start();
        let scratch = &mut BoxedScratch::default();
        let mut actions = Vec::new();
        let mut states = vec![state_object(py, &game, &state)?.unbind()];
        for &index in plan {
            py.check_signals()?;
            let Some((child, _)) = game.make_move(&state, scratch, index) else {
                return Err(self.cause_of(Failure::new("a state has other moves than it had in the search")));
            };
            actions.push(match child.downcast_ref::<State>() {
                Some(child) => child.action.clone_ref(py),
                None => game.move_label(&state, scratch, index).into_py_any(py)?,
            });
            states.push(state_object(py, &game, &child)?.unbind());
            state = child;
        }
        game.error().map_or(Ok((actions, states)), |message| Err(self.cause_of(Failure::new(message))))
    }
}

/// Registers the user's own problems, and gives a scenario for each problem.
fn add_problems(
    py: Python,
    problems: Vec<(String, Bound<PyAny>)>,
    catalog: &mut Catalog,
    raised: &Arc<Raised>,
) -> PyResult<Vec<Scenario>> {
    let mut defined = HashMap::new();
    let mut loaded = Vec::new();
    for (name, problem) in problems {
        match problem.cast::<Puzzle>() {
            Ok(puzzle) => loaded.push((name, Some(puzzle.get().0.clone()))),
            Err(_) => {
                defined.insert(name.clone(), Problem::new(py, problem.extract()?, raised.clone()));
                loaded.push((name, None));
            }
        }
    }
    catalog.add_custom_game(CustomGame::made_anew(PYTHON, "a problem in Python", Goal::Minimise, move |name| {
        let problem = defined[name].clone();
        Ok(move || problem.game())
    }));
    let game = catalog.game(PYTHON).map_err(error_of)?;
    let scenario = |(name, loaded): (String, Option<Scenario>)| {
        if let Some(scenario) = loaded {
            return Ok(Scenario { name, ..scenario });
        }
        let board = game.read(&name).map_err(Failure::new)?;
        Ok(Scenario::bare(name, catalog::Puzzle::standard(board).map_err(Failure::new)?))
    };
    loaded.into_iter().map(scenario).collect::<Result<_, _>>().map_err(error_of)
}

fn read_limits(written: &HashMap<String, String>) -> PyResult<AskedLimits> {
    fn read<T>(
        written: &HashMap<String, String>,
        name: &str,
        parse: fn(&str) -> Result<T, String>,
    ) -> PyResult<Option<T>> {
        written.get(name).map(|text| parse(text)).transpose().map_err(|rule| Error::new_err(format!("{name}: {rule}")))
    }
    Ok(AskedLimits {
        max_states: read(written, "max_states", limits::count)?,
        max_time: read(written, "max_time", limits::time)?,
        max_memory: read(written, "max_memory", limits::memory)?,
        threads: read(written, "threads", limits::count)?,
    })
}
