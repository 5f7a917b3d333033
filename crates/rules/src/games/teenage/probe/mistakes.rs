//! How people misread Teenage Shark.

use super::generate::JUDGE_SIDE;
use super::quirk::Quirk;
use crate::model::grid::Cell;
use crate::model::switch::Setting;

/// How a program's game differs from the right one.
pub(crate) enum Misreading {
    Switch(&'static str, Setting),
    Quirk(Quirk),
}

/// One way to get the game wrong.
pub(crate) struct Mistake {
    pub(crate) name: &'static str,
    pub(crate) misreading: Misreading,
    /// What the program does, to follow "your program answers as if".
    pub(crate) as_if: String,
    /// The rule that it breaks, as a sentence.
    pub(crate) rule: &'static str,
}

/// Every mistake that gives a definite answer, the most often seen first.
pub(crate) fn all() -> Vec<Mistake> {
    let no = |switch| Misreading::Switch(switch, Setting::Flag(false));
    let word = |switch, word: &str| Misreading::Switch(switch, Setting::Word(word.into()));
    let reach = |cells| Misreading::Switch("shark_reach", Setting::Number(cells));
    let quirk = Misreading::Quirk;
    let keeps_turn = "A fish keeps the direction that it turned to, wherever it goes next.";
    let any_distance = "The shark may eat at any distance along its line.";
    let counter_clockwise = "A blocked fish turns counter-clockwise, from 1 to 2 and so on, until it finds a cell.";
    [
        ("fish-forget-turn", no("fish_keep_turn"), "a fish faced its old way again after turning", keeps_turn),
        (
            "turn-lost-in-swap",
            quirk(Quirk::TurnLostInSwap),
            "a fish forgot its turn when it swaps with another",
            keeps_turn,
        ),
        (
            "turn-lost-in-empty-cell",
            quirk(Quirk::TurnLostInEmptyCell),
            "a fish forgot its turn when it swims into an empty cell",
            keeps_turn,
        ),
        (
            "turn-lost-when-displaced",
            quirk(Quirk::TurnLostWhenDisplaced),
            "a fish forgot its turn when another fish displaces it",
            keeps_turn,
        ),
        (
            "displaced-fish-skipped",
            quirk(Quirk::DisplacedFishSkipped),
            "a fish that was displaced lost its own move",
            "Every living fish swims once, from wherever it is when its number comes.",
        ),
        (
            "directions-stay-in-cells",
            quirk(Quirk::DirectionsStayInCells),
            "two fish that swap traded their directions",
            "A direction belongs to its fish and moves with it.",
        ),
        (
            "fish-ignore-shark",
            no("fish_avoid_shark"),
            "the fish could swim into the shark's cell",
            "The shark blocks a fish, as a wall does.",
        ),
        (
            "fish-avoid-start",
            quirk(Quirk::FishAvoidStart),
            "the fish always avoided the start cell instead of the shark",
            "The blocked cell moves with the shark.",
        ),
        (
            "fish-avoid-start-too",
            quirk(Quirk::FishAvoidStartToo),
            "the fish still avoided the start cell after the shark has left it",
            "The cell that the shark leaves is empty.",
        ),
        (
            "direction-does-not-wrap",
            quirk(Quirk::NoWrapFromEight),
            "a fish gave up after trying direction 8",
            "After 8 comes 1: a fish tries all eight directions.",
        ),
        (
            "best-only-at-walls",
            quirk(Quirk::BestOnlyAtWalls),
            "a score counted only when the shark ends facing a wall",
            "A game also ends when the cells ahead are all empty. Record the best score after every meal.",
        ),
        (
            "empty-cell-stops-shark",
            no("shark_over_empty"),
            "an empty cell stopped the shark",
            "The shark passes over empty cells.",
        ),
        (
            "greedy",
            quirk(Quirk::Greedy),
            "the shark always took the largest fish in its line",
            "A smaller fish can lead to more. Try every one, and keep the best total.",
        ),
        (
            "fish-avoid-empty-cells",
            no("fish_enter_empty"),
            "a fish could not enter an empty cell",
            "Only walls and the shark block a fish.",
        ),
        (
            "first-fish-twice",
            quirk(Quirk::FirstFishTwice),
            "the first fish counted twice",
            "Add it before the search or inside it, not both.",
        ),
        ("fish-do-not-swap", no("fish_swap"), "a fish blocked another fish", "Two fish swap places."),
        (
            "fish-stops-shark",
            no("shark_over_fish"),
            "the shark could only eat the first fish in its line",
            any_distance,
        ),
        ("shark-reaches-one", reach(1), "the shark could only eat one cell ahead", any_distance),
        ("shark-reaches-two", reach(2), "the shark could only eat up to two cells ahead", any_distance),
        (
            "shark-keeps-direction",
            no("shark_takes_direction"),
            "the shark kept the first fish's direction",
            "The shark takes the direction of every fish that it eats.",
        ),
        ("fish-turn-clockwise", word("fish_turn", "clockwise"), "a blocked fish turned clockwise", counter_clockwise),
        ("fish-never-turn", word("fish_turn", "never"), "a blocked fish stayed where it is", counter_clockwise),
        (
            "highest-fish-first",
            word("fish_order", "descending"),
            "the highest number swam first",
            "The lowest number swims first.",
        ),
        (
            "edges-wrap",
            word("edges", "wrap"),
            "opposite edges were joined",
            "Edges are walls. In Python, the index -1 is the last row.",
        ),
        ("counts-fish", word("score", "count"), "every fish were worth 1", "A fish is worth its number."),
    ]
    .into_iter()
    .map(|(name, misreading, as_if, rule)| Mistake { name, misreading, as_if: as_if.into(), rule })
    .chain(wrong_starts())
    .collect()
}

fn wrong_starts() -> impl Iterator<Item = Mistake> {
    Cell::all(JUDGE_SIDE, JUDGE_SIDE).skip(1).map(|cell| Mistake {
        name: "wrong-start",
        misreading: Misreading::Switch("start", Setting::Numbers(vec![cell.row as i64, cell.col as i64])),
        as_if: format!("the shark started at {cell}"),
        rule: "The shark starts at the top left.",
    })
}
