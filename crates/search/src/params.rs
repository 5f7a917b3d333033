//! A strategy's parameters, declared and read in one place.

use crate::error::{SpecError, suggest};
use crate::formula::{CustomMeasure, Formula};
use crate::heuristic::Heuristic;
use sharklab_rules::Bound;

const BOUNDS: [(&str, Bound); 4] =
    [("none", Bound::None), ("quick", Bound::Quick), ("tight", Bound::Tight), ("patterns", Bound::Patterns)];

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
    /// The strategy's name, for errors.
    strategy: &'static str,
    given: Vec<(String, String)>,
    custom_measures: Vec<CustomMeasure>,
    pub(crate) declared: Vec<Param>,
    /// The formulas that were read.
    pub(crate) formulas: Vec<Formula>,
    /// What is wrong with the first value that could not be read.
    invalid: Option<SpecError>,
}

impl Params {
    pub(crate) fn new(strategy: &'static str, given: Vec<(String, String)>, custom: &[CustomMeasure]) -> Self {
        Params { strategy, given, custom_measures: custom.to_vec(), ..Params::default() }
    }

    /// Checks that the strategy asked for every key that was given, and that every value could be read.
    pub(crate) fn check(&self) -> Result<(), SpecError> {
        let names: Vec<&str> = self.declared.iter().map(|param| param.name).collect();
        for (key, _) in &self.given {
            if !names.contains(&key.as_str()) {
                let message = format!("`{}` has no parameter `{key}`", self.strategy);
                return Err(SpecError::new(message, suggest(key, &names)));
            }
        }
        self.invalid.clone().map_or(Ok(()), Err)
    }

    /// Declares a parameter, and gives the text of its value if the user wrote one.
    fn declare(&mut self, param: &Param) -> Option<String> {
        self.declared.push(param.clone());
        let (_, text) = self.given.iter().find(|(key, _)| key == param.name)?;
        Some(text.clone())
    }

    fn read<T>(&mut self, param: Param, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let text = self.declare(&param)?;
        let value = parse(&text);
        if value.is_none() {
            self.refuse(&param, &text);
        }
        value
    }

    fn refuse(&mut self, param: &Param, text: &str) {
        let message = format!("`{}` of `{}` cannot be `{text}`", param.name, self.strategy);
        self.invalid.get_or_insert(SpecError::new(message, format!("it takes {}", param.takes)));
    }

    fn read_count(&mut self, name: &'static str, default: Option<usize>, help: &'static str) -> Option<usize> {
        let param = Param { name, takes: "a number from 1", default: default.map(|count| count.to_string()), help };
        self.read(param, |text| text.replace('_', "").parse().ok().filter(|&count| count > 0))
    }

    fn read_real(&mut self, param: Param, least: f64) -> Option<f64> {
        self.read(param, |text| text.parse().ok().filter(|real| (least..f64::INFINITY).contains(real)))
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

    /// A number from 0 that may be left out.
    pub fn optional_number(&mut self, name: &'static str, help: &'static str) -> Option<usize> {
        self.read(Param { name, takes: "a number from 0", default: None, help }, |text| {
            text.replace('_', "").parse().ok()
        })
    }

    /// A finite number from 0 that may have a fraction.
    pub fn real(&mut self, name: &'static str, default: f64, help: &'static str) -> f64 {
        let param = Param { name, takes: "a decimal from 0", default: Some(default.to_string()), help };
        self.read_real(param, 0.0).unwrap_or(default)
    }

    /// A finite number from 1 that may have a fraction. It is 1 when it is left out.
    pub fn factor(&mut self, name: &'static str, help: &'static str) -> f64 {
        let param = Param { name, takes: "a decimal from 1", default: Some("1".into()), help };
        self.read_real(param, 1.0).unwrap_or(1.0)
    }

    /// `true` or `false`.
    pub fn flag(&mut self, name: &'static str, default: bool, help: &'static str) -> bool {
        let param = Param { name, takes: "true or false", default: Some(default.to_string()), help };
        self.read(param, |text| text.parse().ok()).unwrap_or(default)
    }

    /// One of `choices`, by its word. `takes` lists the words for people, as in "left or right".
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        name: &'static str,
        default: T,
        choices: &[(&str, T)],
        takes: &'static str,
        help: &'static str,
    ) -> T {
        let default_word = choices.iter().find(|(_, choice)| *choice == default).map(|(word, _)| word.to_string());
        let param = Param { name, takes, default: default_word, help };
        let parse = |text: &str| choices.iter().find(|(word, _)| *word == text).map(|(_, choice)| *choice);
        self.read(param, parse).unwrap_or(default)
    }

    /// The parameter `bound`.
    pub fn bound(&mut self, default: Bound) -> Bound {
        self.choice(
            "bound",
            default,
            &BOUNDS,
            "none, quick, tight or patterns",
            "how hard to work for each state's bound",
        )
    }

    /// The parameter `until`. It gives whether to stop at the first goal, in a game that has goals.
    pub fn stops_at_first_goal(&mut self) -> bool {
        let help = "in a game with goals, whether to stop at the first or to go on until the best is proved";
        self.choice("until", true, &[("goal", true), ("proved", false)], "goal or proved", help)
    }

    /// The parameters `bound` and `h`. With neither, a game's own guess comes before its bound.
    pub fn heuristic(&mut self, default: Bound) -> Heuristic {
        let names_bound = self.given.iter().any(|(key, _)| key == "bound");
        let heuristic = Heuristic::new(self.bound(default)).taking_guesses(!names_bound);
        let help = "an estimate of the rest, to order states by in place of the bound";
        let Some(text) = self.declare(&Param { name: "h", takes: "a formula", default: None, help }) else {
            return heuristic;
        };
        match Formula::parse(&text, &self.custom_measures) {
            Ok(formula) => {
                self.formulas.push(formula.clone());
                heuristic.with_formula(formula)
            }
            Err(error) => {
                self.invalid.get_or_insert(error);
                heuristic
            }
        }
    }
}
