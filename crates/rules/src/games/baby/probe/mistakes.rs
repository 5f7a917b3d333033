//! How people misread Baby Shark.

use super::quirk::Quirk;
use crate::model::switch::Setting;

/// One way to get Baby Shark wrong, exact enough to predict a program's answers.
pub(crate) struct Mistake {
    pub(crate) name: &'static str,
    pub(crate) misreading: Misreading,
    /// What the program does, to follow "your program answers as if".
    pub(crate) as_if: String,
    /// The rule that it breaks.
    pub(crate) rule: &'static str,
}

/// What a mistake does to the rules.
pub(crate) enum Misreading {
    Switch(&'static str, Setting),
    Quirk(Quirk),
}

impl Mistake {
    fn new(name: &'static str, misreading: Misreading, as_if: impl Into<String>, rule: &'static str) -> Self {
        Mistake { name, misreading, as_if: as_if.into(), rule }
    }
}

/// Every mistake that gives a definite answer, the most often seen first.
pub(crate) fn all() -> Vec<Mistake> {
    let flag = |switch, value| Misreading::Switch(switch, Setting::Flag(value));
    let word = |switch, word: &str| Misreading::Switch(switch, Setting::Word(word.into()));
    let number = |switch, number| Misreading::Switch(switch, Setting::Number(number));
    let ties = "Ties go to the topmost, then the leftmost.";
    let nearest =
        "The nearest edible fish comes first, whatever its size, and ties go to the topmost, then the leftmost.";
    let sizes = [1, 3, 4].map(|size| {
        Mistake::new(
            "wrong-start-size",
            number("start_size", size),
            format!("the shark started at size {size}"),
            "It starts at size 2.",
        )
    });
    let caps = (2..=6).map(|size| {
        let as_if = format!("the shark stopped growing at size {size}");
        Mistake::new(
            "stops-growing",
            number("max_size", size),
            as_if,
            "It grows without limit, and needs size 7 to eat a 6.",
        )
    });
    [
        ("first-found", word("tie_break", "first-found"), "the shark ate the first fish that BFS meets", ties),
        (
            "ignores-blocking-fish",
            flag("pass_larger", true),
            "the shark could swim through larger fish",
            "A larger fish is a wall, so a distance needs a BFS, not the difference of rows and columns.",
        ),
        (
            "start-not-cleared",
            word("start_cell", "fish"),
            "the 9 stayed in the start cell, as a fish of size 9",
            "The start cell is empty: set it to 0 when you read the board.",
        ),
        ("smaller-fish-wins-ties", word("tie_break", "smallest"), "the smallest of the nearest fish won a tie", ties),
        (
            "size-before-distance",
            Misreading::Quirk(Quirk::SizeBeforeDistance),
            "the shark went for the smallest fish, however far",
            nearest,
        ),
        (
            "size-before-distance",
            Misreading::Quirk(Quirk::SizeBeforeDistanceOverFish),
            "the shark went for the smallest fish, however far, swimming over other edible fish",
            nearest,
        ),
        (
            "meal-count-not-reset",
            word("growth_count", "running"),
            "the count of meals ran on after the shark grew",
            "Count from 0 again each time that it grows.",
        ),
        ("leftmost-before-topmost", word("tie_break", "left-top"), "ties went to the leftmost, then the topmost", ties),
        (
            "eats-equal-fish",
            flag("eat_equal", true),
            "the shark could eat a fish of its own size",
            "It only eats smaller fish.",
        ),
        (
            "equal-fish-block",
            flag("pass_equal", false),
            "a fish of the shark's own size blocked it",
            "It can cross such a fish.",
        ),
        (
            "swims-diagonally",
            number("neighbours", 8),
            "the shark could step diagonally",
            "It only steps up, left, right or down.",
        ),
        ("best-of-tied-fish", word("choice", "any-nearest"), "the shark broke ties to save the most time", ties),
        ("best-order", word("choice", "any"), "the shark ate in whatever order saves the most time", nearest),
    ]
    .into_iter()
    .map(|(name, misreading, as_if, rule)| Mistake::new(name, misreading, as_if, rule))
    .chain(sizes)
    .chain(caps)
    .collect()
}
