//! A strategy's parameters, declared and read in one place.

use sharklab_rules::Bound;

const BOUNDS: [(&str, Bound); 3] = [("none", Bound::None), ("quick", Bound::Quick), ("tight", Bound::Tight)];

/// The description of one parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Param {
    /// Its key, as in `name:key=value`.
    pub name: &'static str,
    /// The values that it takes, in words.
    pub takes: &'static str,
    /// Its value when it is left out, if it has one.
    pub default: Option<String>,
    /// What it does.
    pub help: &'static str,
}

/// The `key=value` pairs that a user gave. Each getter declares a parameter and gives its value.
///
/// A getter never fails: the registry reports a bad value afterwards, and the strategy is not run.
#[derive(Debug, Default)]
pub struct Params {
    given: Vec<(String, String)>,
    pub(crate) declared: Vec<Param>,
    /// The first parameter whose value could not be read, with that value.
    pub(crate) invalid: Option<(Param, String)>,
}

impl Params {
    pub(crate) fn new(given: Vec<(String, String)>) -> Self {
        Params { given, ..Params::default() }
    }

    /// The first key given that was not declared.
    pub(crate) fn unknown(&self) -> Option<&str> {
        self.given.iter().map(|(key, _)| key.as_str()).find(|key| self.declared.iter().all(|param| param.name != *key))
    }

    fn read<T>(&mut self, param: Param, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        self.declared.push(param.clone());
        let (_, text) = self.given.iter().find(|(key, _)| key == param.name)?;
        let value = parse(text);
        if value.is_none() {
            self.invalid.get_or_insert((param, text.clone()));
        }
        value
    }

    fn read_count(&mut self, name: &'static str, default: Option<usize>, help: &'static str) -> Option<usize> {
        let param = Param { name, takes: "a number from 1", default: default.map(|count| count.to_string()), help };
        self.read(param, |text| text.replace('_', "").parse().ok().filter(|&count| count > 0))
    }

    /// A number from 1.
    pub fn count(&mut self, name: &'static str, default: usize, help: &'static str) -> usize {
        self.read_count(name, Some(default), help).unwrap_or(default)
    }

    /// A number from 1 that may be left out.
    pub fn optional_count(&mut self, name: &'static str, help: &'static str) -> Option<usize> {
        self.read_count(name, None, help)
    }

    /// A number from 0.
    pub fn number(&mut self, name: &'static str, default: u64, help: &'static str) -> u64 {
        let param = Param { name, takes: "a number from 0", default: Some(default.to_string()), help };
        self.read(param, |text| text.replace('_', "").parse().ok()).unwrap_or(default)
    }

    /// A finite number from 0 that may have a fraction.
    pub fn real(&mut self, name: &'static str, default: f64, help: &'static str) -> f64 {
        let param = Param { name, takes: "a decimal from 0", default: Some(default.to_string()), help };
        self.read(param, |text| text.parse().ok().filter(|real| (0.0..f64::INFINITY).contains(real))).unwrap_or(default)
    }

    /// `true` or `false`.
    pub fn flag(&mut self, name: &'static str, default: bool, help: &'static str) -> bool {
        let param = Param { name, takes: "true or false", default: Some(default.to_string()), help };
        self.read(param, |text| text.parse().ok()).unwrap_or(default)
    }

    /// The parameter `bound`.
    pub fn bound(&mut self, default: Bound) -> Bound {
        let word = BOUNDS.iter().find(|(_, bound)| *bound == default).map(|(word, _)| word.to_string());
        let help = "how hard to work for each state's bound";
        let param = Param { name: "bound", takes: "none, quick or tight", default: word, help };
        self.read(param, |text| BOUNDS.iter().find(|(word, _)| *word == text).map(|(_, bound)| *bound))
            .unwrap_or(default)
    }
}
