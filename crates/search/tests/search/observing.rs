//! What observers are told.

use crate::network::Network;
use crate::{Variant, all_variants};
use sharklab_rules::{AnyGame, BoxedGame, Shape, TeenageShark, Value};
use sharklab_search::{
    Birth, Control, Estimate, Limits, Observer, Outcome, Reason, Registry, Search, Tag, fingerprint,
};

/// All that was heard. A state's tag is its index in `births`.
#[derive(Default)]
struct Log {
    births: Vec<Birth>,
    expanded: u64,
    merged: u64,
    pruned: u64,
    finished: Vec<Tag>,
    dead_ends: Vec<Tag>,
    estimates: Vec<(Tag, Estimate)>,
    reasons: Vec<Reason>,
}

impl Observer for Log {
    fn generated(&mut self, birth: Birth) -> Tag {
        self.births.push(birth);
        self.births.len() as Tag - 1
    }

    fn expanded(&mut self, _: Tag) {
        self.expanded += 1;
    }

    fn merged(&mut self, _: Tag) {
        self.merged += 1;
    }

    fn pruned(&mut self, _: Tag, _: Option<Value>, reason: Option<Reason>) {
        self.pruned += 1;
        self.reasons.extend(reason);
    }

    fn finished(&mut self, state: Tag) {
        self.finished.push(state);
    }

    fn dead_end(&mut self, state: Tag) {
        self.dead_ends.push(state);
    }

    fn estimated(&mut self, state: Tag, estimate: Estimate) {
        self.estimates.push((state, estimate));
    }
}

fn observe<A>(search: &Search<A>, game: &A) -> (Outcome, Log) {
    let mut log = Log::default();
    let outcome = search.run_with(game, Limits::default(), &Control::default(), Some(&mut log));
    (outcome, log)
}

fn log_of<A: AnyGame>(spec: &str, game: &A) -> Log {
    observe(&Registry::builtin().parse(spec).unwrap(), game).1
}

#[test]
fn an_observer_changes_no_count_and_can_follow_every_move_to_its_goal_or_dead_end() {
    let variants = all_variants(&BoxedGame::new(Network::with_cycles(0)));
    for network in (0..60).map(Network::with_cycles) {
        let game = BoxedGame::new(network.clone());
        for Variant { search, .. } in &variants {
            let (outcome, log) = observe(search, &game);
            let counts = search.run(&game, Limits::default()).counts;
            assert_eq!(outcome.counts, counts, "{search}");
            assert_eq!((log.expanded, log.merged, log.pruned), (counts.expanded, counts.merged, counts.pruned));

            if log.births.iter().any(|birth| birth.is_backward) {
                continue;
            }
            let mut places: Vec<usize> = Vec::new();
            for birth in &log.births {
                let place = birth.parent.map_or(0, |(parent, index)| network.moves[places[parent as usize]][index].0);
                assert_eq!(birth.fingerprint, fingerprint(&place), "{search}");
                places.push(place);
            }
            assert!(log.finished.iter().all(|&tag| network.ranks[places[tag as usize]].is_some()), "{search}");
            assert!(log.dead_ends.iter().all(|&tag| network.moves[places[tag as usize]].is_empty()), "{search}");
        }
    }
}

#[test]
fn estimates_are_told_in_the_games_own_units() {
    // The shark has eaten fish 12, and the others are worth 124.
    let puzzle = crate::sample::<TeenageShark>(3);
    for (spec, h, f) in [
        ("astar", 124.0, 136.0),
        ("ida-star", 124.0, 136.0),
        ("astar:weight=2", 124.0, 74.0),
        ("beam:h=bound / 8", 15.5, 27.5),
        ("best-first", 124.0, 124.0),
    ] {
        let (tag, estimate) = log_of(spec, &puzzle).estimates[0];
        assert_eq!((tag, estimate.h, estimate.f), (0, h, f), "{spec}");
    }
}

#[test]
fn each_pruned_state_comes_with_what_it_lost_to() {
    for shape in [Shape::Graph, Shape::Tree] {
        let mut grid = Network { shape, ..Network::grid(4, &[(2, 0)]) };
        grid.bounds[8] = Some(Value::MAX);
        let game = BoxedGame::new(grid);
        for (spec, reason) in [
            ("dfs:until=proved", Reason::Bound { best: 2 }),
            ("iddfs", Reason::Depth(1)),
            ("ida-star", Reason::Threshold(1)),
            ("beam:width=1", Reason::Width(1)),
            ("greedy", Reason::NotChosen),
            ("beam:width=9", Reason::NoPlan),
        ] {
            let log = log_of(spec, &game);
            assert!(log.reasons.contains(&reason), "{spec}: {:?}", log.reasons);
            assert_eq!(log.reasons.len() as u64, log.pruned, "{spec}");
        }
    }
}
