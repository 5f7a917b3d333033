//! How people get Teenage Shark wrong, in words.

use super::quirk::{Freeze, Leak, PastTheEnd, Quirk, Staleness};
use crate::games::teenage::direction::Direction;
use crate::model::checking::Mistake;
use crate::model::switch::Setting;

/// Every known mistake. The groups, and the mistakes within each, have the most often seen first.
pub(super) fn all() -> Vec<Mistake> {
    [leaks(), lost_turns(), order(), obstacles(), turning(), scoring(), meals(), tables()].concat()
}

fn switched_off(name: &'static str, switch: &'static str, as_if: &str, rule: &str) -> Mistake {
    Mistake::of_switch(name, switch, Setting::Flag(false), as_if, rule)
}

fn switched_to(name: &'static str, switch: &'static str, word: &str, as_if: &str, rule: &str) -> Mistake {
    Mistake::of_switch(name, switch, Setting::Word(word.into()), as_if, rule)
}

fn quirk(name: &'static str, quirk: Quirk, as_if: &str, rule: &str) -> Mistake {
    Mistake::of_quirk(name, quirk, as_if, rule)
}

fn leaks() -> Vec<Mistake> {
    let rule = "When the shark has a choice, each branch needs the state copied, with every row and every direction.";
    let leak = |leak, as_if| quirk("choice", Quirk::Leak(leak), as_if, rule);
    vec![
        leak(Leak::Everything, "each branch went on with the board that the branch before it left"),
        leak(Leak::Swims, "a branch put back the fish that it ate, but did not undo the swims"),
        leak(Leak::Directions, "the turns of one branch stayed in the later branches"),
        leak(Leak::FirstMeal, "the fish eaten in one branch were missing from the later branches"),
        leak(Leak::AllMeals, "every fish eaten anywhere in one branch stayed dead in the later branches"),
        leak(Leak::DirectionsAndMeals, "the turns and the meals of one branch stayed in the later branches"),
        quirk(
            "choice",
            Quirk::Leak(Leak::Score),
            "the fish eaten in one branch stayed in the score of the later branches",
            "Pass the new score to the branch, and leave your own as it is.",
        ),
    ]
}

fn lost_turns() -> Vec<Mistake> {
    let rule = "A fish keeps the direction that it turned to, wherever it goes next.";
    let own = "A direction belongs to its fish and moves with it.";
    vec![
        switched_off("fish-forget-turn", "fish_keep_turn", "a fish faced its old way again after turning", rule),
        quirk("turn-lost-in-swap", Quirk::TurnLostInSwap, "a fish forgot its turn when it swaps with another", rule),
        quirk(
            "turn-lost-in-empty-cell",
            Quirk::TurnLostInEmptyCell,
            "a fish forgot its turn when it swims into an empty cell",
            rule,
        ),
        quirk(
            "turn-lost-when-displaced",
            Quirk::TurnLostWhenDisplaced,
            "a fish forgot its turn when another fish displaces it",
            rule,
        ),
        quirk(
            "directions-stay-in-cells",
            Quirk::DirectionsStayInCells,
            "two fish that swap traded their directions",
            own,
        ),
        quirk(
            "directions-stay-in-cells",
            Quirk::TurnGivenToDisplaced,
            "a fish's new direction went to the fish that it displaces",
            own,
        ),
    ]
}

fn order() -> Vec<Mistake> {
    let once = "Every living fish swims once, from wherever it is when its number comes.";
    let lowest = "The lowest number swims first.";
    let stop = "Each fish swims once: leave both loops as soon as you have found it.";
    let mut mistakes = vec![
        quirk(
            "displaced-fish-skipped",
            Quirk::DisplacedFishSkipped,
            "a fish that was displaced lost its own move",
            once,
        ),
        quirk(
            "fish-swims-twice",
            Quirk::FoundAgain { in_same_row: false },
            "a fish that swims to a lower row were found there and swam again",
            stop,
        ),
        quirk(
            "fish-swims-twice",
            Quirk::FoundAgain { in_same_row: true },
            "a fish that swims down or to the right were found there and swam again",
            stop,
        ),
        quirk("fish-left-out", Quirk::LastFishStays, "fish 16 never swam", "The fish are numbered 1 to 16."),
        quirk("fish-left-out", Quirk::FirstFishStays, "fish 1 never swam", "The fish are numbered 1 to 16."),
        switched_to("highest-fish-first", "fish_order", "descending", "the highest number swam first", lowest),
        quirk("fish-not-sorted", Quirk::SwimInReadingOrder, "the fish swam in the order of their cells", lowest),
        quirk(
            "no-first-swim",
            Quirk::NoFirstSwim,
            "the shark moved on before the fish first swim",
            "The fish swim after every meal, the first included.",
        ),
        quirk("no-swim", Quirk::NoSwim, "the fish never swam", "Do they swim on a copy that is then thrown away?"),
        quirk(
            "first-fish-survives",
            Quirk::FirstFishSurvives,
            "the first fish swam on after it is eaten",
            "Take it off the board.",
        ),
    ];
    for variant in 0..8 {
        let staleness = Staleness {
            rebuilt: variant & 1 > 0,
            writes_itself: variant & 2 > 0,
            directions_on_board: variant & 4 > 0,
        };
        let as_if = "a displaced fish were still looked for in its old cell";
        let rule = "Your index of positions goes stale. When two fish swap, update the positions of both.";
        mistakes.push(quirk("stale-index", Quirk::StaleIndex(staleness), as_if, rule));
    }
    mistakes
}

fn obstacles() -> Vec<Mistake> {
    let blocks = "The shark blocks a fish, as a wall does.";
    let moves = "The blocked cell moves with the shark.";
    let left = "The cell that the shark leaves is empty.";
    vec![
        switched_off("fish-ignore-shark", "fish_avoid_shark", "the fish could swim into the shark's cell", blocks),
        quirk(
            "fish-ignore-shark",
            Quirk::FishIgnoreSharkAtStart,
            "the fish could swim into the shark's cell in the first round",
            blocks,
        ),
        quirk(
            "fish-avoid-start",
            Quirk::FishAvoidStart,
            "the fish always avoided the start cell instead of the shark",
            moves,
        ),
        quirk(
            "fish-avoid-start-too",
            Quirk::FishAvoidStartToo,
            "the fish still avoided the start cell after the shark has left it",
            left,
        ),
        quirk(
            "fish-avoid-last-cell",
            Quirk::FishAvoidLastCell,
            "the fish avoided the cell that the shark has just left instead of the shark",
            moves,
        ),
        switched_off(
            "fish-avoid-empty-cells",
            "fish_enter_empty",
            "a fish could not enter an empty cell",
            "Only walls and the shark block a fish, and a cell that the shark has left is empty.",
        ),
        quirk(
            "shark-trail-stays",
            Quirk::TrailStays,
            "every cell that the shark has left still blocked the fish",
            "Make such a cell empty. If the shark's mark stays there, the shark may also take it for a fish.",
        ),
        quirk(
            "fish-avoid-row-and-column",
            Quirk::FishAvoidRowAndColumn,
            "the shark blocked its whole row and its whole column",
            "It blocks one cell: a cell is free if its row differs or its column does.",
        ),
        switched_off("fish-do-not-swap", "fish_swap", "a fish blocked another fish", "Two fish swap places."),
        switched_to(
            "edges-wrap",
            "edges",
            "wrap",
            "opposite edges were joined",
            "Edges are walls. In Python, the index -1 is the last row.",
        ),
    ]
}

fn turning() -> Vec<Mistake> {
    let wraps = "After 8 comes 1: a fish tries all eight directions.";
    let turns = "A blocked fish turns counter-clockwise, from 1 to 2 and so on, until it finds a cell.";
    let no_wrap = |variant, as_if| quirk("direction-does-not-wrap", variant, as_if, wraps);
    vec![
        quirk(
            "turn-past-eight",
            Quirk::CrashPastEight,
            "it crashed whenever the shark eats a fish that has turned past direction 8",
            "After 8 comes 1: take the remainder before you store a direction.",
        ),
        no_wrap(Quirk::NoWrapFromEight, "a fish gave up after trying direction 8"),
        no_wrap(Quirk::SkipsEight, "a fish turned from direction 7 straight to 1"),
        no_wrap(Quirk::Freezes(Freeze::AfterEight), "a fish turned from direction 8 to a 0 that leads nowhere"),
        no_wrap(Quirk::Freezes(Freeze::AfterSeven), "a fish turned from direction 7 to a 0 that leads nowhere"),
        no_wrap(Quirk::Freezes(Freeze::AtEight), "direction 8 became a 0 that leads nowhere"),
        quirk("turns-add-up", Quirk::TurnsAddUp, "a blocked fish turned by 1, then 2, then 3 steps", turns),
        quirk(
            "turns-first",
            Quirk::TurnsFirst,
            "a fish turned before trying its own direction",
            "It tries that first.",
        ),
        quirk("too-few-turns", Quirk::TriesOnly(2), "a blocked fish turned only once", turns),
        quirk("too-few-turns", Quirk::TriesOnly(4), "a fish tried only four directions", turns),
        switched_to("fish-turn-clockwise", "fish_turn", "clockwise", "a blocked fish turned clockwise", turns),
        switched_to("fish-never-turn", "fish_turn", "never", "a blocked fish stayed where it is", turns),
    ]
}

fn scoring() -> Vec<Mistake> {
    let record = "A game also ends when the cells ahead are all empty. Record the best score after every meal.";
    let once = "Add it before the search or inside it, not both.";
    vec![
        quirk(
            "best-only-at-walls",
            Quirk::BestOnlyAtWalls(1),
            "a score counted only when the shark ends facing a wall",
            record,
        ),
        quirk(
            "best-only-at-walls",
            Quirk::BestOnlyAtWalls(3),
            "a score counted only when one of the three cells ahead of the shark is off the board",
            record,
        ),
        quirk("first-fish-twice", Quirk::FirstFishTwice, "the first fish counted twice", once),
        quirk("first-fish-uncounted", Quirk::FirstFishUncounted, "the first fish did not count", "It is a meal too."),
        quirk(
            "last-meal-uncounted",
            Quirk::LastMealUncounted,
            "the last meal did not count",
            "Add a fish to the score before you record the best.",
        ),
        switched_to("counts-fish", "score", "count", "every fish were worth 1", "A fish is worth its number."),
    ]
}

fn meals() -> Vec<Mistake> {
    let passes = "The shark passes over empty cells.";
    let any = "The shark may eat at any distance along its line.";
    let every = "A smaller fish can lead to more. Try every one, and keep the best total.";
    let reach = |name, cells, as_if| Mistake::of_switch(name, "shark_reach", Setting::Number(cells), as_if, any);
    vec![
        switched_off("empty-cell-stops-shark", "shark_over_empty", "an empty cell stopped the shark", passes),
        quirk(
            "ends-if-next-cell-empty",
            Quirk::EndsIfNextCellEmpty,
            "the game ended when the very next cell is empty, though later gaps are jumped",
            "The shark passes over empty cells, the first included.",
        ),
        quirk("greedy", Quirk::Greedy, "the shark always took the largest fish in its line", every),
        switched_off("fish-stops-shark", "shark_over_fish", "the shark could only eat the first fish in its line", any),
        quirk("farthest-fish-only", Quirk::FarthestOnly, "the shark could only eat the last fish in its line", any),
        reach("shark-reaches-one", 1, "the shark could only eat one cell ahead"),
        reach("shark-reaches-two", 2, "the shark could only eat up to two cells ahead"),
        quirk("shark-skips-cell", Quirk::SkipsDistance(1), "the shark could not eat one cell ahead", any),
        quirk("shark-skips-cell", Quirk::SkipsDistance(2), "the shark could not eat two cells ahead", any),
        switched_off(
            "shark-keeps-direction",
            "shark_takes_direction",
            "the shark kept the first fish's direction",
            "The shark takes the direction of every fish that it eats.",
        ),
    ]
}

/// Every way to turn or mirror the table of directions.
fn tables() -> Vec<Mistake> {
    let shift = "Directions count from 1 and your table from 0: subtract 1 as you read them.";
    let table = "Directions 1 to 8 are ↑ ↖ ← ↙ ↓ ↘ → ↗, and rows count downwards.";
    let unshifted = |variant, as_if| quirk("directions-unshifted", variant, as_if, shift);
    let mut mistakes = vec![
        unshifted(Quirk::WrongTable { turns: 1, mirrored: false }, "every direction were one step off"),
        unshifted(Quirk::Unshifted(PastTheEnd::Shark), "every direction were one step off, and the shark had no 8"),
        unshifted(Quirk::Unshifted(PastTheEnd::Fish), "every direction were one step off, and there were no 8"),
    ];
    for (mirrored, first_turn) in [(false, 2), (true, 0)] {
        for turns in first_turn..8 {
            let first = Direction::from_turns(turns);
            let entry = |index| if mirrored { first.clockwise(index) } else { first.counter_clockwise(index) };
            let arrows: Vec<String> = (0..8).map(|index| entry(index).to_string()).collect();
            let as_if = format!("the directions 1 to 8 were {}", arrows.join(" "));
            mistakes.push(quirk("wrong-direction-table", Quirk::WrongTable { turns, mirrored }, &as_if, table));
        }
    }
    mistakes
}
