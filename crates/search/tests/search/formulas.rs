//! Heuristics that are written as formulas.

use crate::network::Network;
use crate::run_boxed;
use sharklab_rules::{BoxedGame, TeenageShark};
use sharklab_search::{CustomMeasure, Limits, Registry, SpecError, Stop};

/// The steps from a cell of a 9×9 grid to its far corner.
const MANHATTAN: &str = "16 - floor(place / 9) - place % 9";

fn grid() -> Network {
    Network::grid(9, &[(80, 0)])
}

/// The formula of an error, with the place that it names in square brackets.
fn marked(error: &SpecError) -> String {
    let place = error.place.as_ref().unwrap();
    let (text, span) = (&place.text, place.span.clone());
    format!("{}[{}]{}", &text[..span.start], &text[span.clone()], &text[span.end..])
}

#[test]
fn a_perfect_formula_leads_each_strategy_straight_to_the_goal() {
    for strategy in ["astar:", "ida-star:", "best-first:", "beam:width=1,"] {
        let outcome = run_boxed(&format!("{strategy}h={MANHATTAN}"), grid());
        assert_eq!((outcome.answer, outcome.counts.expanded), (Some(16), 17), "{strategy}");
    }
}

#[test]
fn even_a_perfect_formula_proves_nothing_unless_the_games_bound_agrees() {
    let spec = format!("astar:h={MANHATTAN}");
    assert!(!run_boxed(&spec, grid()).proved);
    // The start gets no bound, so the proof must come from the states that are left.
    let mut bounded = grid();
    for cell in 1..81 {
        bounded.bounds[cell] = bounded.best_finish_from(cell).map(|finish| finish.total);
    }
    assert!(run_boxed(&spec, bounded).proved);
}

#[test]
fn wild_formulas_cause_wrong_answers_but_no_false_proof() {
    let mut wrong = 0;
    for network in (0..200).map(Network::with_cycles) {
        let best = network.best_finish().map(|finish| finish.total);
        for strategy in ["astar", "ida-star", "best-first", "beam"] {
            for formula in ["100 * exits", "-1e300 * place", "1e300 * (place % 2)", "place / 3"] {
                let outcome = run_boxed(&format!("{strategy}:h={formula}"), network.clone());
                assert_eq!(outcome.answer.is_some(), best.is_some(), "{strategy} with {formula}");
                assert!(outcome.answer == best || !outcome.proved, "{strategy} with {formula}");
                wrong += usize::from(outcome.answer != best);
            }
        }
    }
    assert!(wrong > 50, "only {wrong} answers were wrong");
}

#[test]
fn commas_inside_parentheses_belong_to_the_formula() {
    let search = Registry::<BoxedGame>::builtin().parse("astar: h = max(left, min(1, 2)) , weight=2").unwrap();
    assert_eq!(search.to_string(), "astar:h=max(left, min(1, 2)),weight=2");
}

#[test]
fn a_damaged_formula_is_refused_at_the_damage() {
    for (marked_formula, cause) in [
        ("[mxa](left, 1)", "no function `mxa`"),
        ("max(left, 1[]", "ends too soon"),
        ("left +[]", "ends too soon"),
        ("[]", "ends too soon"),
        ("left + [*] 2", "cannot have `*` here"),
        ("left [nearest]", "cannot have `nearest` here"),
        ("(left [2])", "cannot have `2` here"),
        ("left[)]", "cannot have `)` here"),
        ("[2left]", "not a number"),
        ("[2k]", "not a number"),
        ("left [×] 2", "cannot have `×`"),
        ("1 + [abs](left, 2) + 1", "wrong number of arguments"),
        ("left if left[]", "ends too soon"),
        ("left [?] 1 : 2", "cannot have `?`"),
        ("[print](left)", "no function `print`"),
    ] {
        let formula = marked_formula.replace(['[', ']'], "");
        let error = Registry::<BoxedGame>::builtin().parse(&format!("astar:h={formula}")).unwrap_err();
        assert!(error.message.contains(cause), "{formula}: {error:?}");
        assert_eq!(marked(&error), marked_formula);
    }
}

#[test]
fn a_formula_that_is_too_long_or_too_deep_is_refused() {
    let registry = Registry::<BoxedGame>::builtin();
    let long = registry.parse(&format!("astar:h={}1", "1+".repeat(100_000))).unwrap_err();
    let deep = registry.parse(&format!("astar:h={}1{}", "(".repeat(400), ")".repeat(400))).unwrap_err();
    assert_eq!([long.message, deep.message], ["the formula is too long", "the formula is nested too deeply"]);
}

#[test]
fn an_unknown_measure_gets_its_place_and_the_nearest_name_before_any_search() {
    let search = Registry::builtin().parse("beam:h=max(place, exist)").unwrap();
    let game = BoxedGame::new(grid());
    let error = search.check(&game).unwrap_err();
    assert_eq!(marked(&error), "max(place, [exist])");
    assert_eq!(error.help, "the nearest is `exits`, out of place, exits, bound");
    let outcome = search.run(&game, Limits::default());
    assert_eq!((outcome.counts.generated, outcome.error), (0, Some(error)));
}

#[test]
fn a_value_that_is_not_finite_ends_the_run_with_an_error_that_names_the_measures() {
    for strategy in ["astar", "ida-star", "best-first", "beam"] {
        let outcome = run_boxed(&format!("{strategy}:h=exits / (place - 9)"), grid());
        assert_eq!((outcome.stop, outcome.proved), (Some(Stop::Error), false), "{strategy}");
        assert_eq!(outcome.error.unwrap().message, "the formula has no finite value where exits = 3 and place = 9");
    }
}

#[test]
fn a_custom_measure_reads_the_games_measures_and_its_pieces() {
    let steps = CustomMeasure::new("steps", "to the far corner", |view| {
        let place = view.measure("place").unwrap() as u32;
        f64::from(16 - place / 9 - place % 9)
    });
    let search = Registry::builtin().with_measure(steps).parse("astar:h=steps").unwrap();
    assert_eq!(search.run(&BoxedGame::new(grid()), Limits::default()).counts.expanded, 17);

    // The error shows what the measure gave for the start, where the shark has eaten fish 12 of the 16.
    let sum = CustomMeasure::new("sum", "of the numbers on the board", |view| {
        view.pieces().iter().map(|piece| f64::from(piece.number)).sum()
    });
    let search = Registry::builtin().with_measure(sum).parse("astar:h=sum / 0").unwrap();
    let error = search.run(&crate::sample::<TeenageShark>(3), Limits::default()).error.unwrap();
    assert!(error.message.ends_with(&format!("sum = {}", 136 - 12)), "{error:?}");
}
