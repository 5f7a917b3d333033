//! The keys of a scenario file. The reader and the JSON Schema are both made from this declaration.

use super::Scenario;
use crate::catalog::Search;
use sharklab_rules::Total;
use std::time::Duration;

pub(super) struct Key {
    pub(super) name: &'static str,
    /// What an editor shows for it.
    pub(super) help: &'static str,
    pub(super) form: Form,
}

/// What a key takes, with the function that stores it. The first four make the puzzle, so they are read together.
#[derive(Clone, Copy)]
pub(super) enum Form {
    /// The name of a game.
    Game,
    /// The text of one board.
    Board,
    /// A table of the game's switches.
    Switches,
    /// The path of another file.
    Extends,
    Table(&'static [Key]),
    Text(fn(&mut Scenario, &str)),
    Flag(fn(&mut Scenario, bool)),
    Total(fn(&mut Scenario, Total)),
    /// A number from 1, which may be in quotes.
    Count(fn(&mut Scenario, u64)),
    /// A time with its unit.
    Time(fn(&mut Scenario, Duration)),
    /// A number of bytes with its unit.
    Size(fn(&mut Scenario, u64)),
    /// A list of strategies.
    Strategies(fn(&mut Scenario, Vec<Search>)),
}

pub(super) const GAME: Key = Key { name: "game", help: "The puzzle that the board is for", form: Form::Game };
pub(super) const BOARD: Key = Key { name: "board", help: "The board, in its game's text", form: Form::Board };
pub(super) const RULES: Key =
    Key { name: "rules", help: "Switches that differ from the standard rules", form: Form::Switches };

pub(super) const EXTENDS: Key = Key {
    name: "extends",
    help: "A file whose rules, limits and strategies hold unless this one has its own. The path starts from this file",
    form: Form::Extends,
};

/// The keys whose values a scenario takes from a file that it extends, beside its rules.
pub(super) const INHERITED: [&str; 2] = ["strategies", "limits"];

/// The keys above the first table, and the tables.
pub(super) const TOP: &[Key] = &[
    Key {
        name: "title",
        help: "Shown in tables and pictures",
        form: Form::Text(|scenario, title| scenario.title = Some(title.into())),
    },
    EXTENDS,
    GAME,
    BOARD,
    Key {
        name: "steps",
        help: "Find each next move by a search over finer steps",
        form: Form::Flag(|scenario, steps| scenario.steps = steps),
    },
    Key {
        name: "strategies",
        help: "What compare and snapshot run, each as name or name:key=value,key=value",
        form: Form::Strategies(|scenario, searches| scenario.strategies = searches),
    },
    RULES,
    Key { name: "limits", help: "What each search may spend", form: Form::Table(LIMITS) },
    Key { name: "expect", help: "What every search must agree with", form: Form::Table(EXPECT) },
];

const LIMITS: &[Key] = &[
    Key {
        name: "states",
        help: "The most states to generate",
        form: Form::Count(|scenario, states| scenario.limits.max_states = Some(states)),
    },
    Key {
        name: "time",
        help: "The longest that a search may take, as in \"10s\"",
        form: Form::Time(|scenario, time| scenario.limits.max_time = Some(time)),
    },
    Key {
        name: "memory",
        help: "The most memory that a search may use, as in \"256MiB\"",
        form: Form::Size(|scenario, bytes| scenario.limits.max_memory = Some(bytes)),
    },
];

const EXPECT: &[Key] = &[Key {
    name: "answer",
    help: "The best total; solve, compare and snapshot fail on another",
    form: Form::Total(|scenario, answer| scenario.expected = Some(answer)),
}];

/// Whether a scenario has a table of this name.
pub(crate) fn is_table(name: &str) -> bool {
    TOP.iter().any(|key| key.name.eq_ignore_ascii_case(name) && matches!(key.form, Form::Switches | Form::Table(_)))
}
