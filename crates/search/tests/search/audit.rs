//! Audits of formulas, against petgraph's Dijkstra and plain recursion.

use crate::knapsack::Knapsack;
use crate::network::Network;
use crate::run_boxed;
use sharklab_rules::{BoxedGame, Game};
use sharklab_search::{Audit, Control, Formula, Limits, SpecError, Stop};

fn try_audit(game: impl Game + Send + 'static, formula: &str, limits: Limits) -> Result<Audit, SpecError> {
    Audit::take(&BoxedGame::new(game), &Formula::parse(formula, &[])?, limits, &Control::default())
}

fn audit(game: impl Game + Send + 'static, formula: &str) -> Audit {
    try_audit(game, formula, Limits::default()).unwrap()
}

#[test]
fn counts_verdicts_and_means_are_those_that_dijkstra_gives() {
    let mut verdicts = Vec::new();
    for network in (0..300).flat_map(|seed| [Network::with_cycles(seed), Network::without_cycles(seed)]) {
        let estimate = |place: usize| if network.ranks[place].is_some() { 0 } else { place as i64 % 3 };
        let mut game = network.clone();
        game.bounds = (0..game.moves.len()).map(|place| Some(estimate(place))).collect();
        let audit = audit(game, "bound");

        let places: Vec<usize> = network.distances_from(0).into_iter().map(|(place, _)| place).collect();
        let excess = |&place: &usize| Some(estimate(place) - network.best_finish_from(place)?.total);
        let excesses: Vec<i64> = places.iter().filter_map(excess).collect();
        assert_eq!((audit.states, audit.judged), (places.len() as u64, excesses.len() as u64));
        assert_eq!(audit.inadmissible, excesses.iter().filter(|&&excess| excess > 0).count() as u64);
        let error = excesses.iter().map(|excess| excess.abs() as f64).sum::<f64>() / excesses.len() as f64;
        assert_eq!(audit.mean_error(), (!excesses.is_empty()).then_some(error));

        let is_consistent =
            |&from: &usize| network.moves[from].iter().all(|&(to, cost)| estimate(from) <= cost + estimate(to));
        assert_eq!(audit.is_consistent(), Some(places.iter().all(is_consistent)));
        verdicts.push((audit.is_admissible().unwrap(), audit.is_consistent().unwrap()));
    }
    for verdict in [(true, true), (true, false), (false, false)] {
        assert!(verdicts.contains(&verdict), "no game had the verdict {verdict:?}");
    }
}

#[test]
fn the_simplest_state_is_the_one_nearest_to_the_goal() {
    let twice_the_steps = "2 * (6 - floor(place / 4) - place % 4)";
    let audit = audit(Network::grid(4, &[(15, 0)]), twice_the_steps);
    assert_eq!((audit.states, audit.inadmissible, audit.mean_ratio()), (16, 15, Some(2.0)));
    let fault = audit.inadmissibility.unwrap();
    assert_eq!((fault.state.estimate, fault.truth, fault.moves_left), (2.0, 1.into(), 1));
    assert_eq!((fault.state.measures, fault.state.moves.len()), (vec![("place".into(), 11.0)], 5));
    let step = audit.inconsistency.unwrap();
    assert_eq!((step.before.estimate, step.value, step.after.estimate), (12.0, 1.into(), 10.0));
}

#[test]
fn in_a_game_that_maximises_a_formula_must_not_be_too_low() {
    let knapsack = || Knapsack::random(8, 4);
    assert_eq!(audit(knapsack(), "bound").is_admissible(), Some(true));
    // The start holds 5, so the most that is left anywhere is at least the answer less 5.
    let rest = run_boxed("dfs", knapsack()).answer.unwrap() - 5;
    let fault = audit(knapsack(), &(rest - 1).to_string()).inadmissibility.unwrap();
    assert!(fault.truth >= rest.into(), "{fault:?}");
}

#[test]
fn a_limit_leaves_the_verdict_open_unless_a_fault_was_found_before_it() {
    let grid = || Network::grid(20, &[(2, 0)]);
    for (limits, stop) in
        [(Limits::default().with_states(100), Stop::States), (Limits::default().with_memory(20_000), Stop::Memory)]
    {
        let open = try_audit(grid(), "0", limits).unwrap();
        assert_eq!((open.stop, open.is_admissible(), open.is_consistent()), (Some(stop), None, None));
        assert_eq!(open.mean_ratio(), None);
        assert_eq!(try_audit(grid(), "1", limits).unwrap().is_admissible(), Some(false));
    }
}

#[test]
fn audits_add_up_and_keep_the_simpler_finding() {
    let mut sum = Audit::default();
    sum.absorb(audit(Network::grid(4, &[(15, 0)]), "7 * (place == 0)"));
    sum.absorb(audit(Network::grid(2, &[(3, 0)]), "7 * (place == 0)"));
    assert_eq!((sum.states, sum.inadmissible, sum.inadmissibility.unwrap().truth), (20, 2, 2.into()));
}

#[test]
fn an_unknown_measure_or_a_value_that_is_not_finite_is_an_error() {
    let error = |formula| try_audit(Network::grid(3, &[]), formula, Limits::default()).unwrap_err().message;
    assert_eq!(error("plaec"), "this game has no measure `plaec`");
    assert_eq!(error("1 / place"), "the formula has no finite value where place = 0");
}
