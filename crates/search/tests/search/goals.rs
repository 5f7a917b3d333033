//! Games with goals and cycles.

use crate::network::Network;
use crate::{Finish, Replay, run_boxed};
use sharklab_rules::{AnyGame, BoxedGame, Game, Shape};
use sharklab_search::{Census, Control, Limits, Outcome, Params, Registry, Run, Stop, Strategy};

#[test]
fn the_random_graphs_have_plans_ties_and_goals_that_cannot_be_reached() {
    let networks: Vec<Network> = (0..250).map(Network::with_cycles).collect();
    let has_tie = |network: &&Network| {
        let best = network.best_finish().map(|finish| finish.total);
        let is_best_goal = |&(place, cost): &(usize, i64)| network.ranks[place].is_some() && Some(cost) == best;
        network.distances_from(0).into_iter().filter(is_best_goal).count() > 1
    };
    let is_cut_off = |network: &&Network| network.best_finish().is_none() && network.ranks.iter().any(Option::is_some);
    assert!(networks.iter().filter(|network| network.best_finish().is_some()).count() > 100);
    assert!(networks.iter().filter(has_tie).count() > 10);
    assert!(networks.iter().filter(is_cut_off).count() > 20);
}

#[test]
fn bfs_marks_cells_as_it_queues_them_and_stops_at_the_layer_of_the_nearest_goal() {
    // Both goals are three steps from the corner, and the one that is met last wins the tie.
    let grid = Network::grid(10, &[(3, 2), (30, 1), (99, 0)]);
    let outcome = run_boxed("bfs", grid.clone());
    assert_eq!((grid.accept(Replay(&outcome.plan)), outcome.proved), (Finish { total: 3, rank: 1 }, true));
    assert_eq!(outcome.counts.expanded, 1 + 2 + 3 + 4);
    // The two cells between the goals have queued three cells of the next layer.
    assert_eq!(outcome.counts.generated - outcome.counts.merged, 1 + 2 + 3 + 4 + 3);
}

#[test]
fn every_exact_strategy_exhausts_an_open_grid_and_proves_that_it_has_no_plan() {
    for spec in
        ["dfs", "bfs", "memo", "branch-bound", "astar", "ida-star", "beam", "auto", "ucs", "iddfs", "bidirectional"]
    {
        let outcome = run_boxed(spec, Network::grid(8, &[]));
        assert_eq!((outcome.answer, outcome.proved, outcome.bound), (None, true, None), "{spec}");
    }
    assert_eq!(run_boxed("bfs", Network::grid(8, &[])).counts.expanded, 64);
}

#[test]
fn a_strategy_that_gets_stuck_has_not_proved_that_there_is_no_plan() {
    for spec in ["greedy", "beam:width=1", "mcts:iterations=3"] {
        let outcome = run_boxed(spec, Network::grid(8, &[]));
        assert_eq!((outcome.answer, outcome.proved), (None, false), "{spec}");
    }
}

#[test]
fn depth_first_searches_leave_out_the_move_back() {
    let corridor = Network {
        is_numbered: false,
        moves: vec![vec![(1, 1)], vec![(0, 1), (2, 1)], vec![(1, 1), (3, 1)], vec![(2, 1)]],
        ranks: vec![None, None, None, Some(0)],
        bounds: vec![Some(3), Some(2), Some(1), Some(0)],
        has_cycles: true,
        shape: Shape::Tree,
    };
    for spec in ["dfs:until=proved", "dfs:depth=9", "branch-bound", "ida-star", "ida-star:h=bound"] {
        let outcome = run_boxed(spec, corridor.clone());
        assert_eq!((outcome.counts.generated, outcome.plan), (4, vec![0, 1, 1]), "{spec}");
    }
}

#[test]
fn a_negative_move_among_cycles_is_an_error() {
    for (spec, shape) in [("astar", Shape::Graph), ("bfs", Shape::Graph), ("ida-star", Shape::Tree)] {
        let mut grid = Network { shape, ..Network::grid(3, &[(8, 0)]) };
        grid.moves[1][1].1 = -5;
        let outcome = run_boxed(spec, grid);
        assert_eq!((outcome.proved, outcome.stop), (false, Some(Stop::Error)), "{spec}");
        assert!(outcome.error.unwrap().message.contains("negative"), "{spec}");
    }
}

#[test]
fn a_census_of_a_game_with_cycles_has_an_answer_and_no_size() {
    let grid = BoxedGame::new(Network::grid(4, &[(15, 0)]));
    let census = Census::take(&grid, Limits::default(), &Control::default());
    assert_eq!((census.outcome.answer, census.outcome.proved, census.tree), (Some(6), true, None));
}

/// Offers the plan of the first moves so many times over. `CYCLES` is what it says of itself.
struct Offer<const CYCLES: bool>(usize);

impl<const CYCLES: bool> Strategy for Offer<CYCLES> {
    const NAME: &'static str = "offer";
    const SUMMARY: &'static str = "one plan";
    const HANDLES_CYCLES: bool = CYCLES;

    fn configure(params: &mut Params) -> Self {
        Offer(params.count("moves", 1, "how long the plan is"))
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        run.offer(&vec![0; self.0])?;
        Ok(())
    }
}

fn offer(moves: usize, network: Network) -> Outcome {
    let search = Registry::empty().with::<Offer<true>>().parse(&format!("offer:moves={moves}")).unwrap();
    search.run(&BoxedGame::new(network), Limits::default())
}

#[test]
fn an_offered_plan_must_end_at_its_first_goal() {
    assert_eq!(offer(1, Network::grid(3, &[(1, 0)])).answer, Some(1));
    assert!(offer(2, Network::grid(3, &[(1, 0)])).fault.unwrap().contains("after the game is over"));
    assert!(offer(2, Network::grid(3, &[(8, 0)])).fault.unwrap().contains("ends before"));
    let mut trap = Network::grid(3, &[(8, 0)]);
    trap.moves[1].clear();
    assert!(offer(1, trap).fault.unwrap().contains("dead end"));
}

#[test]
fn a_plugin_that_does_not_say_that_it_handles_cycles_is_refused_on_them() {
    let search = Registry::empty().with::<Offer<false>>().parse("offer").unwrap();
    let grid = BoxedGame::new(Network::grid(3, &[(1, 0)]));
    let error = search.check(&grid).unwrap_err();
    assert!(error.message.contains("`offer`") && error.help.contains("HANDLES_CYCLES"), "{error:?}");
    let outcome = search.run(&grid, Limits::default());
    assert_eq!((outcome.answer, outcome.proved, outcome.error), (None, false, Some(error)));
    assert_eq!(search.check(&BoxedGame::new(Network::without_cycles(1))), Ok(()));
}

#[test]
fn a_search_from_the_goals_is_refused_without_cycles_since_a_move_may_then_be_negative() {
    let outcome = run_boxed("bidirectional", Network::without_cycles(1));
    assert_eq!((outcome.proved, outcome.stop), (false, Some(Stop::Error)));
}
