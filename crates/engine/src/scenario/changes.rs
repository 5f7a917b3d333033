//! Changes of rules, from `[rules]` or from a request.

use super::value;
use crate::catalog::{Catalog, GameType, Puzzle, Rules};
use crate::failure::{Failure, Source};
use sharklab_rules::{Misfit, Setting, SwitchError, nearest_name};
use std::fmt;
use std::ops::Range;

/// The first game that has this switch.
fn owner<'c>(switch: &str, catalog: &'c Catalog) -> Option<&'c GameType> {
    catalog.games().find(|game| game.has_switch(switch))
}

/// A switch and its value, as a user wrote them.
pub(super) struct Assignment<'a> {
    pub(super) name: &'a str,
    pub(super) value: &'a Setting,
    pub(super) source: Source<'a>,
    /// The bytes of `source` that are the name.
    pub(super) name_span: Range<usize>,
    /// The bytes of `source` that are the value.
    pub(super) value_span: Range<usize>,
}

impl Assignment<'_> {
    /// Sets the switch, or points at whichever of name and value is wrong.
    pub(super) fn apply(self, rules: &mut Rules, catalog: &Catalog) -> Result<(), Failure> {
        let Err(error) = rules.set(self.name, self.value) else { return Ok(()) };
        let is_unknown = matches!(error, SwitchError::Unknown { .. });
        let help = match (owner(self.name, catalog), error.nearest()) {
            (Some(game), _) if is_unknown => format!("that is a switch of {game}, and this is {}", rules.game()),
            (_, Some(flag @ ("true" | "false"))) => format!("did you mean {flag}, without quotes?"),
            (_, Some(nearest)) => format!("did you mean `{nearest}`?"),
            _ => String::new(),
        };
        let span = if is_unknown { self.name_span } else { self.value_span };
        Err(Failure::new(error).help(help).at(self.source, span))
    }
}

/// One `SWITCH=VALUE`.
#[derive(Clone)]
struct Change {
    name: String,
    value: Setting,
    /// The first game that has such a switch and lets it have this value.
    game: GameType,
}

/// Switches to change, each known to be valid for some game. They display as TOML on one line.
///
/// A switch's name belongs to its game, so a change applies to every game that has a switch of that name.
#[derive(Clone)]
pub struct Changes(Vec<Change>);

impl Changes {
    /// Reads each `SWITCH=VALUE`. The value is TOML, and a bare word is a string.
    pub fn parse(set: &[String], catalog: &Catalog) -> Result<Self, Failure> {
        let changes: Result<_, Failure> = set.iter().map(|flag| parse_one(flag, catalog)).collect();
        changes.map(Changes).map_err(|failure| failure.naming("set"))
    }

    /// Those that are of one switch.
    pub(super) fn of(&self, switch: &str) -> Changes {
        Changes(self.0.iter().filter(|change| change.name == switch).cloned().collect())
    }

    /// The game that one of them is meant for, if `game` lacks that switch.
    pub(super) fn other_game(&self, game: &GameType) -> Option<&GameType> {
        self.0.iter().find(|change| !game.has_switch(&change.name)).map(|change| &change.game)
    }

    /// Whether any of them is a switch of `game`.
    pub(crate) fn touch(&self, game: &GameType) -> bool {
        self.0.iter().any(|change| game.has_switch(&change.name))
    }

    /// Fails on a switch that none of `games` has, which would otherwise do nothing in silence.
    pub fn check_all_apply<'g>(&self, games: impl IntoIterator<Item = &'g GameType>) -> Result<(), Failure> {
        let games: Vec<&GameType> = games.into_iter().collect();
        let idle = self.0.iter().find(|change| !games.iter().any(|game| game.has_switch(&change.name)));
        match (idle, games.first()) {
            (Some(Change { name, game, .. }), Some(other)) => {
                let switches: Vec<&str> = other.switches.iter().map(|switch| switch.name).collect();
                Err(Failure::new(format!("`{name}` is a switch of {game}, and the input is {other}"))
                    .help(format!("its switches are {}", switches.join(", "))))
            }
            _ => Ok(()),
        }
    }

    /// The rules after those changes that are switches of their game.
    pub fn applied_to(&self, rules: &Rules) -> Result<Rules, Misfit> {
        let mut rules = rules.clone();
        for Change { name, value, .. } in &self.0 {
            if let Err(error @ SwitchError::Invalid { name, .. }) = rules.set(name, value) {
                return Err(Misfit::new(name, error.to_string()));
            }
        }
        Ok(rules)
    }

    pub(crate) fn apply(&self, puzzle: &Puzzle) -> Result<Puzzle, Misfit> {
        Puzzle::new(puzzle.board().clone(), self.applied_to(puzzle.rules())?)
    }
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let settings: Vec<String> =
            self.0.iter().map(|Change { name, value, .. }| format!("{name} = {value}")).collect();
        f.write_str(&settings.join(", "))
    }
}

fn parse_one(flag: &str, catalog: &Catalog) -> Result<Change, Failure> {
    let source = Source { name: "`set`", text: flag };
    let Some((key, raw)) = flag.split_once('=') else {
        return Err(Failure::new("a switch needs a value")
            .help("write SWITCH=VALUE, as in choice=any")
            .at(source, 0..flag.len()));
    };
    let name = key.trim();
    let value = value::setting_from_flag(raw.trim());
    let name_span = 0..key.len();
    let Some(game) = likeliest_game(name, &value, catalog) else {
        return Err(Failure::new("no game here has a switch").at(source, name_span));
    };
    let assignment = Assignment { name, value: &value, source, name_span, value_span: key.len() + 1..flag.len() };
    assignment.apply(&mut Rules::standard(game), catalog)?;
    Ok(Change { name: name.into(), value, game: game.clone() })
}

/// The first game that accepts a setting. If none does, the game with the most similar switch, which can say why.
fn likeliest_game<'c>(name: &str, value: &Setting, catalog: &'c Catalog) -> Option<&'c GameType> {
    if let Some(game) = catalog.games().find(|game| (game.check_setting)(name, value).is_ok()) {
        return Some(game);
    }
    let names = catalog.games().flat_map(|game| &game.switches).map(|switch| switch.name);
    owner(name, catalog).or_else(|| owner(nearest_name(name, names)?, catalog))
}
