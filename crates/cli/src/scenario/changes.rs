//! Changes of rules, from `[rules]` or from `--set`.

use crate::failure::{Failure, Source};
use sharklab_rules::{GameKind, Puzzle, PuzzleError, Rules, Setting, SwitchError, nearest_name};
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

fn owner(switch: &str) -> Option<GameKind> {
    GameKind::ALL.iter().copied().find(|game| game.switches().iter().any(|own| own.name == switch))
}

/// Sets a switch whose name and value stand at these places of `source`.
pub(super) fn set(
    rules: &mut Rules,
    (name, value): (&str, &Setting),
    source: Source,
    places: [Range<usize>; 2],
) -> Result<(), Failure> {
    rules.set(name, value).map_err(|error| {
        let help = match (&error, error.nearest(), owner(name)) {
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

/// The `--set` flags, each known to be valid for its game. They display as TOML on one line.
#[derive(Clone, Debug)]
pub(crate) struct Changes(Vec<(GameKind, String, Setting)>);

impl Changes {
    pub(crate) fn parse(flags: &[String]) -> Result<Self, Failure> {
        flags.iter().map(|flag| parse_one(flag)).collect::<Result<_, _>>().map(Changes)
    }

    pub(crate) fn touch(&self, game: GameKind) -> bool {
        self.0.iter().any(|(own, ..)| *own == game)
    }

    /// A switch that no input has would otherwise do nothing, silently.
    pub(crate) fn check_all_apply(&self, games: impl Iterator<Item = GameKind>) -> Result<(), Failure> {
        let games: Vec<GameKind> = games.collect();
        match (self.0.iter().find(|(game, ..)| !games.contains(game)), games.first()) {
            (Some((game, name, _)), Some(other)) => {
                Err(Failure::new(format!("`{name}` is a switch of {game}, and the input is {other}"))
                    .help("`sharklab list switches` shows each game's switches"))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn applied_to(&self, rules: &Rules) -> Rules {
        let mut rules = rules.clone();
        for (_, name, value) in &self.0 {
            // This fails only for the other game's switches, which are meant to be passed over.
            rules.set(name, value).ok();
        }
        rules
    }

    pub(crate) fn apply(&self, puzzle: &Puzzle) -> Result<Puzzle, PuzzleError> {
        Puzzle::new(puzzle.board().clone(), self.applied_to(puzzle.rules()))
    }
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|(_, name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", "))
    }
}

fn parse_one(flag: &str) -> Result<(GameKind, String, Setting), Failure> {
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
    let names = GameKind::ALL.iter().flat_map(|game| game.switches()).map(|switch| switch.name);
    let game = owner(name).or_else(|| owner(nearest_name(name, names)?)).unwrap_or(GameKind::TeenageShark);
    set(&mut Rules::judge(game), (name, &value), source, [0..key.len(), key.len() + 1..flag.len()])?;
    Ok((game, name.into(), value))
}
