//! `auto` on games that offer a plan improver, a dominance rule or a retuned bound.

use sharklab_rules::{AnyGame, BabyShark, BoxedGame, Game, Goal, Setting, Switches, Value, probe};
use sharklab_search::{Limits, Outcome, Registry, Stop};

fn tour(side: usize, fish: usize, seed: u64) -> crate::Baby {
    crate::choosing(crate::generated(side, side, Some(fish), seed), "any")
}

#[test]
fn auto_proves_what_astar_proves_under_random_switches() {
    for (variation, seed) in probe::variations::<BabyShark>(3).take(60).zip(0..) {
        let mut rules = *variation.rules();
        rules.set("choice", &Setting::Word("any".into())).unwrap();
        rules.set("start_cell", &Setting::Word("empty".into())).unwrap();
        rules.set("pass_equal", &Setting::Flag(true)).unwrap();
        let puzzle = crate::Baby::new(tour(6 + seed as usize % 9, 22, seed).board().clone(), rules).unwrap();
        let [auto, astar] = ["auto", "astar"].map(|spec| crate::run(spec, &puzzle, Limits::default()));
        assert!(auto.proved && astar.proved);
        assert_eq!(auto.answer, astar.answer, "{puzzle:?}");
    }
}

/// The answers are those of a separately written solver.
#[test]
fn auto_proves_tours_of_60_and_100_fish_on_one_thread_or_several() {
    for (fish, seed, answer, threads) in [(60, 1, 169, 1), (60, 2, 158, 3), (100, 0, 191, 1), (100, 0, 191, 2)] {
        let puzzle = tour(20, fish, seed);
        let outcome = crate::run("auto", &puzzle, Limits::default().with_threads(threads).with_states(300_000));
        assert_eq!((outcome.answer, outcome.proved), (Some(answer), true), "{outcome:?}");
        assert_eq!(puzzle.accept(crate::Replay(&outcome.plan)).total, answer);
    }
}

#[test]
fn a_tour_that_a_limit_cuts_short_has_the_answer_inside_its_gap() {
    let puzzle = tour(20, 100, 1);
    let limits = Limits::default();
    for (limits, stop) in [(limits.with_states(20_000), Stop::States), (limits.with_memory(1 << 18), Stop::Memory)] {
        let outcome = crate::run("auto", &puzzle, limits);
        assert_eq!((outcome.stop, outcome.proved), (Some(stop), false));
        assert!(outcome.bound.unwrap() <= 207 && 207 <= outcome.answer.unwrap(), "{outcome:?}");
    }
}

/// Picks one of three numbers, for each of twelve digits, for the highest sum. It has no bound, and its states never meet.
#[derive(Clone, Copy, Default)]
struct Digits {
    has_dominance: bool,
    /// What its improver gives.
    improved_plan: Option<&'static [usize]>,
}

impl Game for Digits {
    /// The picks so far, as a number in base 3 behind a leading 1.
    type State = u32;
    type Scratch = ();

    fn goal(&self) -> Goal {
        Goal::Maximise
    }

    fn start(&self) -> (u32, Value) {
        (1, 0)
    }

    fn expand(&self, &picks: &u32, _: &mut (), mut emit: impl FnMut(u32, Value)) {
        if picks < 3u32.pow(12) {
            for pick in 0..3 {
                // The best plan picks 1 every time, but is paid for that only at the end.
                let next = 3 * picks + pick;
                let prize = if next == (3u32.pow(13) - 1) / 2 { 100 } else { 0 };
                emit(next, Value::from(pick) + prize);
            }
        }
    }

    fn has_aids(&self) -> bool {
        true
    }

    fn improve_plan(&self, _: &[usize], _: u32, _: &mut (), _: &mut dyn FnMut() -> bool) -> Option<Vec<usize>> {
        self.improved_plan.map(Vec::from)
    }

    fn dominated_moves(&self, _: &u32, _: &mut ()) -> Vec<usize> {
        if self.has_dominance { vec![0] } else { Vec::new() }
    }
}

fn auto(game: Digits) -> Outcome {
    Registry::builtin().parse("auto").unwrap().run(&BoxedGame::new(game), Limits::default().with_states(20_000))
}

#[test]
fn dominated_moves_are_counted_as_pruned_and_do_not_stand_in_the_way_of_a_proof() {
    assert_eq!(auto(Digits::default()).stop, Some(Stop::States));
    let outcome = auto(Digits { has_dominance: true, ..Digits::default() });
    assert_eq!((outcome.answer, outcome.proved), (Some(112), true));
    // The greedy plan drops two moves at each digit, and the search one at each inner state of a binary tree.
    assert_eq!(outcome.counts.pruned, 2 * 12 + (1 << 12) - 1);
}

#[test]
fn an_improved_plan_is_kept_if_it_is_legal_and_proves_nothing() {
    assert_eq!(auto(Digits::default()).answer, Some(24));
    let improved = auto(Digits { improved_plan: Some(&[1; 12]), ..Digits::default() });
    assert_eq!((improved.answer, improved.proved, improved.fault), (Some(112), false, None));

    let illegal = auto(Digits { improved_plan: Some(&[3]), has_dominance: true });
    assert!(!illegal.proved && illegal.fault.is_some(), "{illegal:?}");
}
