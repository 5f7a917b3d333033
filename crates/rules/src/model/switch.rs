//! Rule switches: their values, their descriptions and their errors.

use crate::model::grid::Cell;
use crate::model::name::lasting;
use crate::model::random::Random;
use serde::Serialize;
use std::fmt;

/// The value of a switch, in the shapes that TOML and JSON can write. It displays as TOML.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Setting {
    /// `true` or `false`.
    Flag(bool),
    /// A whole number.
    Number(i64),
    /// A word, such as `"wrap"`.
    Word(String),
    /// A list of numbers, such as the cell `[0, 0]`.
    Numbers(Vec<i64>),
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Setting::Flag(flag) => write!(f, "{flag}"),
            Setting::Number(number) => write!(f, "{number}"),
            Setting::Word(word) => write!(f, "{word:?}"),
            Setting::Numbers(numbers) => write!(f, "{numbers:?}"),
        }
    }
}

/// The word of a switch that leaves the choice to the board.
const AUTO: &str = "auto";

/// The values that a switch takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Domain {
    /// `true` or `false`.
    Flag,
    /// One of these words.
    Words(&'static [&'static str]),
    /// One of these numbers.
    Numbers(&'static [i64]),
    /// A number from 1.
    Count,
    /// A number from 1, or `"unlimited"`.
    Limit,
    /// `[row, column]`.
    Cell,
    /// A number from 0.
    Amount,
    /// Any name.
    Name,
    /// What another domain has, or `"auto"`.
    OrAuto(&'static Domain),
}

impl Domain {
    /// Every value, as `--set` takes it, if they are few enough to list.
    pub fn choices(&self) -> Option<Vec<String>> {
        match self {
            Domain::Flag => Some(vec!["true".into(), "false".into()]),
            Domain::Words(words) => Some(words.iter().map(ToString::to_string).collect()),
            Domain::Numbers(numbers) => Some(numbers.iter().map(ToString::to_string).collect()),
            Domain::OrAuto(domain) => Some([vec![AUTO.into()], domain.choices()?].concat()),
            _ => None,
        }
    }
}

impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Domain::Flag => f.write_str("true or false"),
            Domain::Words(words) => f.write_str(&listed(words.iter().map(|word| format!("{word:?}")), "or")),
            Domain::Numbers(numbers) => f.write_str(&listed(numbers.iter(), "or")),
            Domain::Amount => f.write_str("a number from 0"),
            Domain::Count => f.write_str("a number from 1"),
            Domain::Limit => f.write_str("a number from 1, or \"unlimited\""),
            Domain::Cell => f.write_str("a cell, as [row, column]"),
            Domain::Name => f.write_str("a name"),
            Domain::OrAuto(domain) => write!(f, "{domain}, or \"{AUTO}\""),
        }
    }
}

/// Joins items as a sentence would: "a, b or c".
pub(crate) fn listed(items: impl Iterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A rule that can be changed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Switch {
    /// Its key in `[rules]` and `--set`.
    pub name: &'static str,
    /// What it does.
    pub help: &'static str,
    /// The values that it takes.
    pub domain: Domain,
    /// Its value under the standard rules.
    pub default: Setting,
}

impl Switch {
    /// Describes a switch whose standard value is `default`. [`switches!`](crate::switches) calls this for each field.
    pub fn new<V: SwitchValue>(name: &'static str, help: &'static str, default: &V) -> Self {
        Switch { name, help, domain: V::DOMAIN, default: default.to_setting() }
    }

    /// A value drawn at random, for tests of the rules. A number is at most `largest`, and a cell is on a board of `size`.
    pub(crate) fn draw(&self, largest: usize, size: (usize, usize), random: &mut Random) -> Setting {
        match self.domain {
            Domain::Flag => Setting::Flag(self.default == Setting::Flag(false)),
            Domain::Words(words) => Setting::Word(words[random.below(words.len())].into()),
            Domain::Numbers(numbers) => Setting::Number(numbers[random.below(numbers.len())]),
            Domain::Amount => Setting::Number(random.between(0, largest) as i64),
            Domain::Count | Domain::Limit => Setting::Number(random.between(1, largest) as i64),
            Domain::Cell => Setting::Numbers(vec![random.below(size.0) as i64, random.below(size.1) as i64]),
            Domain::Name => self.default.clone(),
            Domain::OrAuto(&domain) => Switch { domain, ..self.clone() }.draw(largest, size, random),
        }
    }
}

/// Why a switch could not be set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SwitchError {
    /// The game has no switch of that name.
    #[error("there is no switch `{name}`")]
    #[non_exhaustive]
    Unknown {
        /// The name given.
        name: String,
        /// The game's switch with the most similar name. It is empty if the game has no switches.
        nearest: &'static str,
    },
    /// The switch does not take that value.
    #[error("`{name}` takes {domain}, not {value}")]
    #[non_exhaustive]
    Invalid {
        /// The switch.
        name: &'static str,
        /// The value given.
        value: Setting,
        /// What it takes.
        domain: Domain,
        /// The most similar word that it takes, if a word was given.
        nearest: Option<&'static str>,
    },
}

impl SwitchError {
    /// The valid name or word that is most like the one given.
    pub fn nearest(&self) -> Option<&'static str> {
        match self {
            SwitchError::Unknown { nearest: "", .. } => None,
            SwitchError::Unknown { nearest, .. } => Some(nearest),
            SwitchError::Invalid { nearest, .. } => *nearest,
        }
    }

    /// The error for a `name` that is none of `switches`.
    pub fn unknown(name: &str, switches: &[Switch]) -> Self {
        let nearest = nearest_name(name, switches.iter().map(|switch| switch.name));
        SwitchError::Unknown { name: name.into(), nearest: nearest.unwrap_or_default() }
    }

    /// The error for a `value` that is outside the `domain` of the switch `name`.
    pub fn invalid(name: &'static str, value: &Setting, domain: Domain) -> Self {
        let words: &[&str] = match domain {
            Domain::Words(words) => words,
            Domain::Flag => &["true", "false"],
            Domain::Limit => &["unlimited"],
            _ => &[],
        };
        let nearest = match value {
            Setting::Word(word) => nearest_name(word, words.iter().copied()),
            _ => None,
        };
        SwitchError::Invalid { name, value: value.clone(), domain, nearest }
    }
}

/// The candidate that `given` is most likely a misspelling of.
pub fn nearest_name<'a>(given: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // No name is longer, and the comparisons take time for each character.
    let given: String = given.chars().take(64).flat_map(char::to_lowercase).collect();
    let likeness =
        |name: &str| strsim::jaro_winkler(&given, name) + strsim::normalized_damerau_levenshtein(&given, name);
    candidates.into_iter().min_by(|a, b| likeness(b).total_cmp(&likeness(a)))
}

/// A type that a switch can have. [`words!`](crate::words) declares one for a choice among words.
#[diagnostic::on_unimplemented(note = "a switch is a bool, a u32, an i64, an Option<i64>, a Cell or an enum of words!")]
pub trait SwitchValue: Sized {
    /// The settings that it can hold.
    const DOMAIN: Domain;

    /// Reads a setting, if that is within the domain.
    fn from_setting(setting: &Setting) -> Option<Self>;

    /// Writes it as a setting.
    fn to_setting(&self) -> Setting;
}

impl SwitchValue for bool {
    const DOMAIN: Domain = Domain::Flag;

    fn from_setting(setting: &Setting) -> Option<Self> {
        if let Setting::Flag(flag) = setting { Some(*flag) } else { None }
    }

    fn to_setting(&self) -> Setting {
        Setting::Flag(*self)
    }
}

/// A number from 0.
impl SwitchValue for u32 {
    const DOMAIN: Domain = Domain::Amount;

    fn from_setting(setting: &Setting) -> Option<Self> {
        if let Setting::Number(amount) = setting { (*amount).try_into().ok() } else { None }
    }

    fn to_setting(&self) -> Setting {
        Setting::Number((*self).into())
    }
}

/// A number from 1.
impl SwitchValue for i64 {
    const DOMAIN: Domain = Domain::Count;

    fn from_setting(setting: &Setting) -> Option<Self> {
        if let Setting::Number(count @ 1..) = setting { Some(*count) } else { None }
    }

    fn to_setting(&self) -> Setting {
        Setting::Number(*self)
    }
}

/// A number from 1, or no limit.
impl SwitchValue for Option<i64> {
    const DOMAIN: Domain = Domain::Limit;

    fn from_setting(setting: &Setting) -> Option<Self> {
        match setting {
            Setting::Word(word) if word == "unlimited" => Some(None),
            other => i64::from_setting(other).map(Some),
        }
    }

    fn to_setting(&self) -> Setting {
        match self {
            Some(count) => Setting::Number(*count),
            None => Setting::Word("unlimited".into()),
        }
    }
}

impl SwitchValue for Cell {
    const DOMAIN: Domain = Domain::Cell;

    fn from_setting(setting: &Setting) -> Option<Self> {
        let Setting::Numbers(numbers) = setting else { return None };
        let [row, col] = numbers[..] else { return None };
        Some(Cell::new(row.try_into().ok()?, col.try_into().ok()?))
    }

    fn to_setting(&self) -> Setting {
        Setting::Numbers(vec![self.row as i64, self.col as i64])
    }
}

/// Any name. One that reads as a number or a flag is taken as it is written.
impl SwitchValue for &'static str {
    const DOMAIN: Domain = Domain::Name;

    fn from_setting(setting: &Setting) -> Option<Self> {
        Some(lasting(&match setting {
            Setting::Word(word) => word.clone(),
            Setting::Numbers(numbers) => numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(","),
            other => other.to_string(),
        }))
    }

    fn to_setting(&self) -> Setting {
        Setting::Word((*self).into())
    }
}

/// A value, or with `"auto"` none, so that the board decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OrAuto<V>(pub(crate) Option<V>);

impl<V: SwitchValue> SwitchValue for OrAuto<V> {
    const DOMAIN: Domain = Domain::OrAuto(&V::DOMAIN);

    fn from_setting(setting: &Setting) -> Option<Self> {
        match setting {
            Setting::Word(word) if word == AUTO => Some(OrAuto(None)),
            other => Some(OrAuto(Some(V::from_setting(other)?))),
        }
    }

    fn to_setting(&self) -> Setting {
        self.0.as_ref().map_or(Setting::Word(AUTO.into()), V::to_setting)
    }
}
