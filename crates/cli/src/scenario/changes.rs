//! Changes of rules, from `[rules]` or from `--set`.

use crate::catalog::{Catalog, GameType, Puzzle, Rules};
use crate::failure::{Failure, Source};
use sharklab_rules::{Misfit, Setting, SwitchError, nearest_name};
use std::fmt;
use std::ops::Range;
use toml::de::DeValue;

pub(super) fn integer(value: &DeValue) -> Option<i64> {
    value.as_integer().and_then(|integer| i64::from_str_radix(integer.as_str(), integer.radix()).ok())
}

/// A value that no switch can have becomes a word, so that the error shows what the switch does take.
pub(super) fn setting(value: &DeValue, raw: &str) -> Setting {
    let known = match value {
        DeValue::Boolean(flag) => Some(Setting::Flag(*flag)),
        DeValue::String(word) => Some(Setting::Word(word.to_string())),
        DeValue::Array(items) => {
            items.iter().map(|item| integer(item.get_ref())).collect::<Option<_>>().map(Setting::Numbers)
        }
        _ => integer(value).map(Setting::Number),
    };
    known.unwrap_or_else(|| Setting::Word(raw.into()))
}

fn owner(switch: &str, catalog: &Catalog) -> Option<GameType> {
    catalog.games().find(|game| game.has_switch(switch))
}

/// Sets a switch whose name and value stand at these places of `source`.
pub(super) fn set(
    rules: &mut Rules,
    (name, value): (&str, &Setting),
    source: Source,
    places: [Range<usize>; 2],
    catalog: &Catalog,
) -> Result<(), Failure> {
    rules.set(name, value).map_err(|error| {
        let help = match (&error, error.nearest(), owner(name, catalog)) {
            (SwitchError::Unknown { .. }, _, Some(game)) => {
                format!("that is a switch of {game}, and this is {}", rules.game())
            }
            (_, Some(flag @ ("true" | "false")), _) => format!("did you mean {flag}, without quotes?"),
            (_, Some(nearest), _) => format!("did you mean `{nearest}`? `sharklab list switches` shows them all"),
            _ => "`sharklab list switches` shows what each switch takes".into(),
        };
        let place = &places[usize::from(!matches!(error, SwitchError::Unknown { .. }))];
        Failure::new(error).help(help).at(source, place.clone())
    })
}

/// One `--set` flag.
#[derive(Clone)]
struct Change {
    name: String,
    value: Setting,
    /// The first game that has such a switch and lets it have this value.
    game: GameType,
}

/// The `--set` flags, each known to be valid for some game. They display as TOML on one line.
///
/// A switch's name belongs to its game, so a flag applies to every game that has a switch of that name.
#[derive(Clone)]
pub(crate) struct Changes(Vec<Change>);

impl Changes {
    pub(crate) fn parse(flags: &[String], catalog: &Catalog) -> Result<Self, Failure> {
        flags.iter().map(|flag| parse_one(flag, catalog)).collect::<Result<_, _>>().map(Changes)
    }

    /// Whether any of them is a switch of `game`.
    pub(crate) fn touch(&self, game: GameType) -> bool {
        self.0.iter().any(|change| game.has_switch(&change.name))
    }

    /// Fails on a switch that none of `games` has, which would otherwise do nothing in silence.
    pub(crate) fn check_all_apply(&self, games: impl IntoIterator<Item = GameType>) -> Result<(), Failure> {
        let games: Vec<GameType> = games.into_iter().collect();
        let idle = self.0.iter().find(|change| !games.iter().any(|game| game.has_switch(&change.name)));
        match (idle, games.first()) {
            (Some(Change { name, game, .. }), Some(other)) => {
                Err(Failure::new(format!("`{name}` is a switch of {game}, and the input is {other}"))
                    .help("`sharklab list switches` shows each game's switches"))
            }
            _ => Ok(()),
        }
    }

    /// The rules after those changes that are switches of their game.
    pub(crate) fn applied_to(&self, rules: &Rules) -> Result<Rules, Misfit> {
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
    let source = Source { name: "--set", text: flag };
    let Some((key, raw)) = flag.split_once('=') else {
        return Err(Failure::new("a switch needs a value")
            .help("write SWITCH=VALUE, as in choice=any")
            .at(source, 0..flag.len()));
    };
    let (name, raw) = (key.trim(), raw.trim());
    // `start=1,2` is a cell too, since shells have their own ideas about brackets.
    let texts = [raw.to_string(), format!("[{raw}]")];
    let parsed = texts.iter().find_map(|text| DeValue::parse(text).ok().filter(|_| !raw.is_empty()));
    let value = parsed.map_or_else(|| Setting::Word(raw.into()), |value| setting(value.get_ref(), raw));
    let names = catalog.games().flat_map(|game| game.switches()).map(|switch| switch.name);
    let accepting = catalog.games().find(|game| game.check_setting(name, &value).is_ok());
    // If no game accepts it, the game with the most similar switch says why.
    let Some(game) = accepting.or_else(|| owner(name, catalog)).or_else(|| owner(nearest_name(name, names)?, catalog))
    else {
        return Err(Failure::new("no game here has a switch").at(source, 0..key.len()));
    };
    set(&mut Rules::standard(game), (name, &value), source, [0..key.len(), key.len() + 1..flag.len()], catalog)?;
    Ok(Change { name: name.into(), value, game })
}
