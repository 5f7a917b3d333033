//! A user's heuristic for a whole search, as a script gives it.

use crate::network::Network;
use sharklab_rules::{BoxedGame, BoxedState};
use sharklab_search::{Control, CustomMeasure, Formula, Guide, Limits, Outcome, Registry, Stop};

fn guide(is_bound: bool, h: impl Fn(usize) -> Result<f64, String> + Send + Sync + 'static) -> Guide {
    let of_place = move |_: &BoxedGame, state: &BoxedState| h(*state.downcast_ref().unwrap());
    Guide { formula: Formula::parse("h", &[CustomMeasure::of_boxed_states("h", "", of_place)]).unwrap(), is_bound }
}

fn run(strategy: &str, guide: Guide, network: &Network, control: &Control) -> Outcome {
    let search = Registry::builtin().parse(strategy).unwrap().guided(guide);
    search.run_with(&BoxedGame::new(network.clone()), Limits::default(), control, None)
}

#[test]
fn a_wild_guide_causes_wrong_answers_but_no_false_proof() {
    let mut wrong = 0;
    for network in (0..200).map(Network::with_cycles) {
        let best = network.best_finish().map(|finish| finish.total);
        for strategy in ["astar", "ida-star", "best-first", "beam"] {
            let wild = guide(false, |place| Ok(1e300 * (place % 2) as f64));
            let outcome = run(strategy, wild, &network, &Control::default());
            assert!(outcome.answer == best || !outcome.proved, "{strategy}");
            wrong += usize::from(outcome.answer != best);
        }
    }
    assert!(wrong > 20, "only {wrong} answers were wrong");
}

#[test]
fn a_guide_that_is_a_bound_proves_the_best_answer_although_it_has_fractions() {
    for network in (0..200).map(Network::with_cycles) {
        let best = network.best_finish().map(|finish| finish.total);
        for strategy in ["astar", "ida-star", "branch-bound", "auto"] {
            let truth = network.clone();
            let rest = move |place| truth.best_finish_from(place).map_or(1e18, |finish| finish.total as f64);
            let outcome = run(strategy, guide(true, move |place| Ok(0.9 * rest(place))), &network, &Control::default());
            assert_eq!((outcome.answer, outcome.proved), (best, true), "{strategy}");
        }
    }
}

#[test]
fn a_guide_that_fails_ends_the_run_with_its_message_unless_it_was_broken_off() {
    let grid = Network::grid(3, &[(8, 0)]);
    let outcome = run("astar", guide(false, |_| Err("oops".into())), &grid, &Control::default());
    assert_eq!((outcome.stop, outcome.error.unwrap().message.as_str()), (Some(Stop::Error), "`h` failed: oops"));

    let control: &Control = Box::leak(Box::default());
    let overdue = guide(false, |_| {
        control.halt(Stop::Time);
        control.break_off();
        Err("it was ended".into())
    });
    let outcome = run("astar", overdue, &grid, control);
    assert_eq!((outcome.stop, outcome.error, outcome.proved), (Some(Stop::Time), None, false));
}
