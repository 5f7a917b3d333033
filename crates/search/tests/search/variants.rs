//! Weights, ties and greedy best-first search.

use crate::knapsack::Knapsack;
use crate::network::Network;
use crate::{run, run_boxed};
use sharklab_rules::Shape;
use sharklab_search::Limits;

#[test]
fn a_weighted_answer_is_within_that_many_times_the_best() {
    let mut worse = 0;
    for network in (0..1_500).map(Network::with_cycles) {
        let Some(best) = network.best_finish() else { continue };
        for weight in [1.5, 4.0] {
            let answer = run_boxed(&format!("astar:weight={weight}"), network.clone()).answer.unwrap();
            assert!(answer as f64 <= weight * best.total as f64, "{answer} for {best:?} with {weight}");
            worse += usize::from(answer > best.total);
        }
    }
    assert!(worse > 5, "a weight changed only {worse} answers");
}

#[test]
fn a_weight_saves_work_whether_the_game_minimises_or_maximises() {
    let puzzle = crate::choosing(crate::sample(4), "any-nearest");
    let [plain, weighted] = ["astar", "astar:weight=3"].map(|spec| run(spec, &puzzle, Limits::default()));
    assert!(2 * weighted.counts.expanded < plain.counts.expanded, "{weighted:?}");
    let [plain, weighted] = ["astar", "astar:weight=3"].map(|spec| run_boxed(spec, Knapsack::random(14, 4)));
    assert!(2 * weighted.counts.expanded < plain.counts.expanded, "{weighted:?} against {plain:?}");
}

#[test]
fn the_default_weight_and_tie_written_out_change_nothing() {
    let puzzle = crate::choosing(crate::sample(4), "any-nearest");
    let [plain, spelled] = ["astar", "astar:weight=1,tie=deepest"].map(|spec| run(spec, &puzzle, Limits::default()));
    assert_eq!((spelled.counts, spelled.plan), (plain.counts, plain.plan));
}

/// Each move from the start leads to a place with a move to the goal, and these are the costs of the two.
fn fan(routes: &[(i64, i64)]) -> Network {
    let goal = routes.len() + 1;
    let mut network = Network {
        is_numbered: false,
        moves: vec![Vec::new(); goal + 1],
        ranks: vec![None; goal + 1],
        bounds: vec![Some(0); goal + 1],
        has_cycles: false,
        shape: Shape::Graph,
    };
    network.ranks[goal] = Some(0);
    for (index, &(first, second)) in routes.iter().enumerate() {
        network.moves[0].push((index + 1, first));
        network.moves[index + 1].push((goal, second));
        network.bounds[index + 1] = Some(second);
    }
    network
}

#[test]
fn each_tie_break_takes_its_own_state_first() {
    let equal_routes = fan(&[(5, 5), (9, 1), (1, 9), (4, 6)]);
    for (tie, route) in [("first", 0), ("deepest", 1), ("shallowest", 2), ("last", 3)] {
        let outcome = run_boxed(&format!("astar:tie={tie}"), equal_routes.clone());
        assert_eq!((outcome.plan[0], outcome.proved), (route, true), "{tie}");
    }
}

#[test]
fn best_first_goes_by_the_estimate_alone_and_stops_at_its_first_plan() {
    let routes = fan(&[(1, 5), (90, 1), (80, 1)]);
    let outcome = run_boxed("best-first", routes.clone());
    assert_eq!((outcome.answer, outcome.proved, outcome.bound, outcome.counts.expanded), (Some(81), false, Some(6), 3));
    assert_eq!(run_boxed("best-first:h=-place", routes.clone()).answer, Some(81));
    assert_eq!(run_boxed("best-first:h=min(1, ((place - 2) * (place - 4))^2)", routes).answer, Some(91));
}
