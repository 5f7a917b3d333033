//! How people get Baby Shark wrong, in words.

use super::quirk::{Clock, Key, Quirk, Step};
use crate::games::baby::board::SHARK;
use crate::model::checking::Mistake;
use crate::model::switch::Setting;

const READING_ORDER: [Step; 4] = [Step::Up, Step::Left, Step::Right, Step::Down];
const TIES: &str = "Ties go to the topmost, then the leftmost.";
const NEAREST: &str =
    "The nearest edible fish comes first, whatever its size, and ties go to the topmost, then the leftmost.";

/// Every known mistake. The groups, and the mistakes within each, have the most often seen first.
pub(super) fn all() -> Vec<Mistake> {
    [ties(), routes(), marks(), walled_off_fish(), targets(), growth(), edges(), clocks(), queues()].concat()
}

fn flag(name: &'static str, switch: &'static str, value: bool, as_if: &str, rule: &str) -> Mistake {
    Mistake::of_switch(name, switch, Setting::Flag(value), as_if, rule)
}

fn word(name: &'static str, switch: &'static str, value: &str, as_if: &str, rule: &str) -> Mistake {
    Mistake::of_switch(name, switch, Setting::Word(value.into()), as_if, rule)
}

fn number(name: &'static str, switch: &'static str, value: i64, as_if: &str, rule: &str) -> Mistake {
    Mistake::of_switch(name, switch, Setting::Number(value), as_if, rule)
}

fn quirk(name: &'static str, quirk: Quirk, as_if: &str, rule: &str) -> Mistake {
    Mistake::of_quirk(name, quirk, as_if, rule)
}

fn ties() -> Vec<Mistake> {
    use Key::*;
    let order = |keys, winner: &str| {
        quirk("wrong-tie-break", Quirk::Ties { keys, queue: READING_ORDER }, &format!("ties went to {winner}"), TIES)
    };
    vec![
        word("first-found", "tie_break", "first-found", "the shark ate the first fish that BFS meets", TIES),
        word("smaller-fish-wins-ties", "tie_break", "smallest", "the smallest of the nearest fish won a tie", TIES),
        word("leftmost-before-topmost", "tie_break", "left-top", "ties went to the leftmost, then the topmost", TIES),
        order(&[Top, Right], "the topmost, then the rightmost"),
        order(&[Bottom, Left], "the lowest, then the leftmost"),
        order(&[Bottom, Right], "the lowest, then the rightmost"),
        order(&[Left, Bottom], "the leftmost, then the lowest"),
        order(&[Right, Top], "the rightmost, then the topmost"),
        order(&[Right, Bottom], "the rightmost, then the lowest"),
        order(&[Largest, Top, Left], "the largest fish"),
        word("best-of-tied-fish", "choice", "any-nearest", "the shark broke ties to save the most time", TIES),
    ]
}

/// The ties that depend on the order in which a BFS tries its four steps.
fn queues() -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for queue in orders_of_steps() {
        let steps = queue.map(|step| format!("{step:?}").to_lowercase()).join(", ");
        let mut add = |name, keys, winner: &str| {
            let as_if = format!("{winner} that BFS meets, trying {steps}");
            mistakes.push(quirk(name, Quirk::Ties { keys, queue }, &as_if, TIES));
        };
        if queue != READING_ORDER {
            add("first-found", &[], "the shark ate the first fish");
        }
        add("wrong-tie-break", &[Key::Last], "ties went to the last fish");
        add("wrong-tie-break", &[Key::Top], "ties went to the topmost, and then to the first fish");
        add(
            "wrong-tie-break",
            &[Key::AboveOrLeft],
            "a tied fish won by being further left even in a lower row, of those",
        );
        add(
            "wrong-tie-break",
            &[Key::AboveAndLeft],
            "a tied fish won only by being neither lower nor further right, of those",
        );
    }
    mistakes
}

fn orders_of_steps() -> Vec<[Step; 4]> {
    let mut orders = Vec::new();
    for digits in 0..4 * 4 * 4 * 4 {
        let order = [digits / 64, digits / 16, digits / 4, digits].map(|digit| READING_ORDER[digit % 4]);
        if READING_ORDER.iter().all(|step| order.contains(step)) {
            orders.push(order);
        }
    }
    orders
}

fn routes() -> Vec<Mistake> {
    let wall = "A larger fish is a wall, so a distance needs a BFS, not the difference of rows and columns.";
    let straight =
        |counts_route, as_if| quirk("ignores-blocking-fish", Quirk::StraightDistance { counts_route }, as_if, wall);
    vec![
        flag("ignores-blocking-fish", "pass_larger", true, "the shark could swim through larger fish", wall),
        straight(false, "a fish that can be reached were only as far away as on an empty board"),
        straight(true, "the shark chose the fish that would be nearest on an empty board"),
        flag(
            "equal-fish-block",
            "pass_equal",
            false,
            "a fish of the shark's own size blocked it",
            "It can cross such a fish.",
        ),
        number(
            "swims-diagonally",
            "neighbours",
            8,
            "the shark could step diagonally",
            "It only steps up, left, right or down.",
        ),
    ]
}

fn edges() -> Vec<Mistake> {
    let edge = |variant, as_if| {
        quirk("wrong-bounds", variant, as_if, "Rows and columns run from 0 to N - 1. Check your bounds.")
    };
    vec![
        edge(
            Quirk::Margin { before: false, after: true },
            "the shark could swim just outside the bottom and right edges",
        ),
        edge(Quirk::Margin { before: true, after: false }, "the shark could swim just outside the top and left edges"),
        edge(Quirk::Margin { before: true, after: true }, "the shark could swim just outside every edge"),
        edge(Quirk::FirstLinesClosed, "the shark could not enter the top row or the left column"),
        edge(Quirk::LastLinesClosed, "the shark could not enter the bottom row or the right column"),
    ]
}

fn clocks() -> Vec<Mistake> {
    let rule = "The answer is the number of steps up to the last meal.";
    let clock = |clock, as_if| quirk("time-miscounted", Quirk::Clock(clock), as_if, rule);
    vec![
        clock(Clock::OffForEachMeal(1), "the way to each meal took one second more"),
        clock(Clock::OffForEachMeal(-1), "the way to each meal took one second less"),
        clock(Clock::CountsLastSearch(0), "the last search, which finds no meal, took time too"),
        clock(Clock::CountsLastSearch(1), "every round of the last search, which finds no meal, took a second too"),
        clock(Clock::CountsMeals, "each meal took one second, however far"),
    ]
}

fn marks() -> Vec<Mistake> {
    let clear = "The start cell is empty: set it to 0 when you read the board.";
    let start = |number, blocks, edible, as_if| {
        quirk("start-not-cleared", Quirk::StartHolds { number, blocks, edible }, as_if, clear)
    };
    let trail = |with_start, edible, as_if| {
        let rule = "A cell that the shark has left is empty. Keep the shark's position apart from the board.";
        quirk("trail-of-nines", Quirk::TrailOfNines { with_start, edible }, as_if, rule)
    };
    vec![
        quirk(
            "size-ten",
            Quirk::NineUnderShark,
            "the shark ate its own 9 for ever once it reaches size 10",
            "Keep the shark's position apart from the board.",
        ),
        word("start-not-cleared", "start_cell", "fish", "the 9 stayed in the start cell, as a fish of size 9", clear),
        start(SHARK, true, false, "the 9 stayed in the start cell, as a wall that is never eaten"),
        start(SHARK, false, true, "the 9 stayed in the start cell, and the shark ate it from size 10"),
        start(2, true, true, "the shark's size stayed in the start cell, as a fish of size 2"),
        trail(true, false, "a 9 stayed in the start cell and every eaten cell, and blocked the shark until size 9"),
        trail(false, false, "a 9 stayed in every eaten cell, and blocked the shark until size 9"),
        trail(true, true, "a 9 stayed in the start cell and every eaten cell, to be eaten for ever from size 10"),
        trail(false, true, "a 9 stayed in every eaten cell, to be eaten for ever from size 10"),
    ]
}

fn walled_off_fish() -> Vec<Mistake> {
    let rule = "Pass over a fish that no route reaches, and look at it again after each meal.";
    let walled_off = |variant, as_if| quirk("walled-off-fish", variant, as_if, rule);
    vec![
        walled_off(Quirk::WalledOffAt(0), "the shark went to an edible fish that is walled off, at distance 0"),
        walled_off(Quirk::WalledOffAt(-1), "the shark went to an edible fish that is walled off, at distance -1"),
        walled_off(Quirk::QuitsIfWalledOff, "the game ended as soon as any edible fish is walled off"),
        walled_off(Quirk::ForgetsWalledOff, "an edible fish that is walled off were struck off for good"),
    ]
}

fn targets() -> Vec<Mistake> {
    vec![
        quirk(
            "size-before-distance",
            Quirk::SizeBeforeDistance,
            "the shark went for the smallest fish, however far",
            NEAREST,
        ),
        quirk(
            "size-before-distance",
            Quirk::BeforeDistance(Key::Smallest),
            "the shark went for the smallest fish, however far, swimming over other edible fish",
            NEAREST,
        ),
        quirk(
            "size-before-distance",
            Quirk::BeforeDistance(Key::Largest),
            "the shark went for the largest edible fish, however far",
            NEAREST,
        ),
        quirk(
            "position-before-distance",
            Quirk::BeforeDistance(Key::Top),
            "the shark went for the topmost, leftmost fish, however far",
            NEAREST,
        ),
        quirk(
            "sorts-as-text",
            Quirk::SortsAsText,
            "distances, rows and columns were sorted as text, so that 10 comes before 2",
            "Compare them as numbers. In JavaScript, `sort` needs a function for that.",
        ),
        flag(
            "eats-equal-fish",
            "eat_equal",
            true,
            "the shark could eat a fish of its own size",
            "It only eats smaller fish.",
        ),
        word("best-order", "choice", "any", "the shark ate in whatever order saves the most time", NEAREST),
    ]
}

fn growth() -> Vec<Mistake> {
    let grows = "The shark grows once it has eaten as many fish as its own size.";
    let start = |size| {
        number(
            "wrong-start-size",
            "start_size",
            size,
            &format!("the shark started at size {size}"),
            "It starts at size 2.",
        )
    };
    let mut mistakes = vec![
        word(
            "meal-count-not-reset",
            "growth_count",
            "running",
            "the count of meals ran on after the shark grew",
            "Count from 0 again each time that it grows.",
        ),
        quirk("wrong-growth", Quirk::ExtraMeals(1), "the shark grew one meal too late", grows),
        quirk("wrong-growth", Quirk::ExtraMeals(-1), "the shark grew one meal too early", grows),
        quirk("wrong-growth", Quirk::GrowsEvery(1), "the shark grew with every meal", grows),
        quirk("wrong-growth", Quirk::GrowsEvery(2), "the shark grew with every second meal", grows),
        quirk("wrong-growth", Quirk::CountsSizes, "each fish counted as many meals as its size", grows),
        start(1).always_answering(0),
        start(3),
    ];
    for size in 2..=6 {
        let as_if = format!("the shark stopped growing at size {size}");
        let rule = "It grows without limit, and needs size 7 to eat a 6.";
        mistakes.push(number("stops-growing", "max_size", size, &as_if, rule));
    }
    mistakes
}
