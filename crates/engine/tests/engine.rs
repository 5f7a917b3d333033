//! The engine as a front end with no terminal uses it.

use serde_json::json;
use sharklab_engine::compare::{Boards, PlanStore, Series};
use sharklab_engine::rules::{BoxedGame, Game, Goal, ReadError, Value};
use sharklab_engine::scenario::Changes;
use sharklab_engine::search::{CustomMeasure, CustomStrategy};
use sharklab_engine::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

fn read(engine: &Engine, text: &str) -> Scenario {
    engine.read(Source { name: "typed", text }).unwrap().remove(0)
}

fn solve(engine: &Engine, scenario: &Scenario, strategy: &str) -> Result<Solution, Failure> {
    engine.solve(scenario, &Solve { strategy: Some(strategy.into()), ..Solve::default() })
}

#[test]
fn a_request_from_json_gives_the_commands_json_and_notes_that_name_its_own_fields() {
    let notebook = Arc::new(Notebook::default());
    let engine = Engine::builtin().with_host(notebook.clone());
    let request = serde_json::from_value(json!({"strategy": "dfs", "limits": {"max_states": 12}})).unwrap();
    let solution = engine.solve(&engine.sample("teenage-sample-3").unwrap(), &request).unwrap();
    assert_eq!(solution.status, Status::Undecided);
    let run = json!(solution);
    assert_eq!(json!([run["stop"], run["answer"], run["moves"][0]]), json!(["states", 76, "eat 14"]));

    let [note] = &notebook.take()[..] else { panic!() };
    assert!(note.text.contains("raise it with `max_states`") && note.option == Some("max_states"), "{note:?}");
    read(&engine, "Sample\n2\n0 1\n9 0");
    assert_eq!(notebook.take(), [Note::new(Level::Note, "typed:1: skipped `Sample`")]);
}

/// Cancels once it has heard of so many states.
struct Impatient {
    heard: AtomicU64,
    patience: u64,
}

impl Host for Impatient {
    fn cancelled(&self) -> bool {
        self.heard.load(Relaxed) > self.patience
    }

    fn progress(&self, progress: Progress) {
        self.heard.fetch_max(progress.generated.unwrap_or(0), Relaxed);
    }
}

#[test]
fn a_host_with_no_thread_of_its_own_follows_and_cancels_a_search_and_the_engine_goes_on() {
    let engine = Engine::builtin();
    let order = rules::BoardOrder::new(Some((15, 15)), None);
    let endless = engine.catalog().game("teenage-shark").unwrap().generate(&order, 1).unwrap().to_string();
    let impatient = engine.with_host(Arc::new(Impatient { heard: AtomicU64::new(0), patience: 50_000 }));
    let record = solve(&impatient, &read(&engine, &endless), "dfs").unwrap().record;
    assert_eq!((record.stop.as_str(), record.answer.is_some()), ("interrupted", true));
    assert!((50_000..55_000).contains(&record.generated), "{}", record.generated);
    assert!(solve(&engine, &engine.sample("baby-sample-4").unwrap(), "dfs").unwrap().record.proved);
}

/// Counts the reports of progress.
#[derive(Default)]
struct Tally(AtomicU64);

impl Host for Tally {
    fn progress(&self, _: Progress) {
        self.0.fetch_add(1, Relaxed);
    }
}

#[test]
fn a_sampled_audit_gives_up_on_larger_boards_after_ten_that_were_too_large() {
    let drawn = Arc::new(Tally::default());
    let sample = audit::Sample { game: "teenage-shark".into(), boards: 40, ..Default::default() };
    let audit = Audit { heuristic: "0".into(), ..Audit::default() };
    let findings = Engine::builtin().with_host(drawn.clone()).audit_sample(&sample, &audit).unwrap();
    assert_eq!((findings.puzzles, drawn.0.load(Relaxed)), (40, 50));
}

/// Counts down to 0 by steps of one or two, each of which costs 1. Its code fails at 13, and on drawing 11.
struct Countdown {
    from: u32,
    has_failed: AtomicBool,
}

impl Game for Countdown {
    type State = u32;
    type Scratch = ();

    fn goal(&self) -> Goal {
        Goal::Minimise
    }

    fn start(&self) -> (u32, Value) {
        (self.from, 0)
    }

    fn expand(&self, &state: &u32, _: &mut (), mut emit: impl FnMut(u32, Value)) {
        if state == 13 {
            return self.has_failed.store(true, Relaxed);
        }
        (1..=2).filter_map(|step| state.checked_sub(step)).for_each(|next| emit(next, 1));
    }

    fn picture(&self, &state: &u32, _: &mut ()) -> rules::Picture {
        self.has_failed.fetch_or(state == 11, Relaxed);
        rules::Picture::from_fn(1, 1, |_| rules::Tile::new("", rules::Role::Plain))
    }

    fn error(&self) -> Option<String> {
        self.has_failed.load(Relaxed).then(|| "13 is unlucky".into())
    }
}

fn engine_of_values() -> Engine {
    let game = CustomGame::new("countdown", "down to zero", Goal::Minimise, |text| {
        let from = text.trim().parse().map_err(|_| ReadError::new(0..text.len(), "this is no number", ""))?;
        Ok(BoxedGame::new(Countdown { from, has_failed: AtomicBool::new(false) }))
    });
    let stack = CustomStrategy::new(&String::from("stack"), "the last move first", |run| {
        let mut stack = vec![run.start()?];
        while let Some(node) = stack.pop() {
            run.expand(node, &mut stack)?;
        }
        Ok(())
    });
    let mut catalog = Catalog::builtin();
    catalog
        .add_custom_game(game.with_sample("nine", 5, "9").with_generator(|_, random| Ok(random.below(11).to_string())));
    catalog.add_custom_strategy(stack);
    catalog.add_measure(CustomMeasure::new("two", "always 2", |_| 2.0));
    Engine::new(catalog)
}

#[test]
fn a_game_a_strategy_and_a_measure_can_be_values() {
    let engine = engine_of_values();
    let nine = engine.sample("nine").unwrap();
    let comparison = engine.compare(vec![nine.clone(), read(&engine, "4")], &Compare::default()).unwrap();
    let stacks = comparison.records().filter(|run| run.strategy == "stack").map(|run| (run.answer, run.proved));
    assert_eq!(
        (comparison.status, stacks.collect()),
        (Status::Done, vec![(Some(5.into()), true), (Some(2.into()), true)])
    );
    assert_eq!(solve(&engine, &engine.sample("teenage-sample-3").unwrap(), "stack").unwrap().record.generated, 18);

    let audit = Audit { heuristic: "two".into(), ..Audit::default() };
    assert_eq!(engine.audit(vec![nine.clone()], &audit).unwrap().status(), Status::Mismatch);
    assert!(engine.snapshot(&nine).unwrap().text.contains("Answer: 5, proved"));

    let (game, unchanged) =
        (engine.catalog().game("countdown").unwrap(), Changes::parse(&[], engine.catalog()).unwrap());
    let boards = Boards::random(game, Series { sizes: (1, 1), seed: 0, boards: 3 }, None, unchanged, false).unwrap();
    let request = Compare { strategies: vec!["bfs".into()], ..Compare::default() };
    assert_eq!(engine.sweep(&boards, &request, PlanStore::default(), None).unwrap().records().count(), 3);
}

#[test]
fn a_game_that_fails_ends_every_request_with_its_error() {
    let engine = engine_of_values();
    let unlucky = || read(&engine, "14");
    let mut failures: Vec<Failure> = Vec::new();
    for entry in engine.catalog().strategies().filter(|entry| entry.needs.is_none()) {
        failures.push(solve(&engine, &unlucky(), entry.name).err().expect(entry.name));
    }
    failures.push(engine.graph(&unlucky(), &Graph::default()).unwrap_err());
    failures.push(engine.graph(&read(&engine, "12"), &Graph::default()).unwrap_err());
    failures.push(engine.snapshot(&unlucky()).unwrap_err());
    failures.push(engine.trace(&unlucky(), &Trace { tree: true, ..Trace::default() }, &mut |_| Ok(true)).unwrap_err());
    failures.push(
        engine.audit(vec![unlucky()], &Audit { heuristic: "0".into(), ..Audit::default() }).unwrap().failures.remove(0),
    );
    let versions = vec![(Some(read(&engine, "4")), Some(unlucky()))];
    failures.push(engine.diff_versions(versions, &Diff::default()).unwrap().failures.remove(0));
    for failure in failures {
        assert!(failure.to_string().contains("the game failed: 13 is unlucky"), "{failure}");
    }

    let game = BoxedGame::new(Countdown { from: 14, has_failed: AtomicBool::new(false) });
    let outcome = search::Registry::builtin().parse("bfs").unwrap().run(&game, search::Limits::default());
    assert_eq!((outcome.answer, outcome.proved, outcome.bound), (None, false, None));
}
