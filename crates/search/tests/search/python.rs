//! A formula has the value that Python gives the same text.

use crate::network::Network;
use sharklab_rules::{BoxedGame, Random};
use sharklab_search::{Birth, Control, Estimate, Limits, Observer, Registry, Tag};
use std::process::Command;

struct FirstEstimate(Option<f64>);

impl Observer for FirstEstimate {
    fn generated(&mut self, _: Birth) -> Tag {
        0
    }

    fn estimated(&mut self, _: Tag, estimate: Estimate) {
        self.0.get_or_insert(estimate.h);
    }
}

/// The value in the corner of a grid, where `place` is 0 and `exits` is 2, unless the formula is refused.
fn value(formula: &str) -> Option<f64> {
    let search = Registry::builtin().parse(&format!("astar:h={formula}")).ok()?;
    let mut first = FirstEstimate(None);
    let grid = BoxedGame::new(Network::grid(2, &[(3, 0)]));
    search.run_with(&grid, Limits::default().with_states(1), &Control::default(), Some(&mut first));
    first.0
}

#[test]
fn formulas_that_calculators_get_wrong_have_pythons_values() {
    for (formula, expected) in [
        ("ceil(100 * 7 / 100)", 7.0),
        ("2 * 5^1 % 3", 1.0),
        ("1 < 5 < 3", 0.0),
        ("-exits^2", -4.0),
        ("2^3**2", 512.0),
        ("-7 % 3", 2.0),
        ("1 // 0.1", 9.0),
        ("round(2.5) + round(3.5)", 6.0),
        ("sqrt(8 * exits)", 4.0),
        ("log(8, 2) + log10(100) + log(1)", 5.0),
        ("exits / place if place else 1e-1", 0.1),
        ("place or exits and 5", 5.0),
    ] {
        assert_eq!(value(formula), Some(expected), "{formula}");
    }
}

#[test]
fn what_python_refuses_or_a_float_would_round_is_refused() {
    for formula in ["max(0, 0/0)", "min(1, 1/place)", "sqrt(-1)", "(-8)^0.5", "log(2, 0)", "3^40 % 7", "07", "min(1)"] {
        assert_eq!(value(formula), None, "{formula}");
    }
}

fn pick<'a>(choices: &'a str, random: &mut Random) -> &'a str {
    let choices: Vec<&str> = choices.split(' ').collect();
    choices[random.below(choices.len())]
}

/// Parts are joined without parentheses, so that it is left to each reader how they group.
fn random_formula(depth: usize, random: &mut Random) -> String {
    if depth == 0 {
        return pick("0 1 2 3 5 7 10 100 0.1 .5 2.5 3. 1e-3 1e17 94906267 place exits", random).into();
    }
    let [a, b, c] = [(); 3].map(|()| random_formula(random.below(depth), random));
    match random.below(12) {
        0 => format!("({a})"),
        1 => format!("{} {a}", pick("- - + not", random)),
        2 => format!("{}({a})", pick("abs floor ceil round sqrt log log2 log10", random)),
        3 => format!("{}({a}, {b})", pick("min max min max log", random)),
        4 => format!("{a} if {b} else {c}"),
        5 => format!("{a} {} {b}", pick("< <= > >= == != and or", random)),
        6 => format!("({a} ^ {}) * 1", pick("0 1 2 3 -1 -2 .5 exits 2^2", random)),
        _ => format!("{a} {} {b}", pick("+ - * / // %", random)),
    }
}

const EVALUATE: &str = "
import sys
from math import ceil, floor, log, log2, log10, sqrt
place, exits = 0, 2
for formula in sys.argv[1:]:
    try:
        print(float(eval(formula.replace('^', '**'))))
    except Exception:
        print('refused')
";

#[test]
#[ignore = "needs Python"]
fn random_formulas_have_pythons_value_or_are_refused() {
    let mut random = Random::new(1);
    let formulas: Vec<String> = (0..10_000).map(|_| random_formula(5, &mut random)).collect();
    let output = Command::new("python3").args(["-c", EVALUATE]).args(&formulas).output().unwrap();
    let answers = String::from_utf8(output.stdout).unwrap();
    let answers: Vec<Option<f64>> = answers.lines().map(|line| line.parse().ok()).collect();
    assert_eq!(answers.len(), formulas.len());

    let mut refused_by_us_alone = 0;
    for (formula, pythons) in formulas.iter().zip(&answers) {
        match value(formula) {
            None => refused_by_us_alone += usize::from(pythons.is_some()),
            ours => assert_eq!(ours, *pythons, "{formula}"),
        }
    }
    assert!(answers.iter().flatten().count() > 7_000);
    assert!(refused_by_us_alone < 200, "{refused_by_us_alone} were refused");
}
