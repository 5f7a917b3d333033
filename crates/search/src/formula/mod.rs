//! Heuristics that users write as arithmetic over a game's measures.

mod expression;
mod number;
mod parser;
mod view;
mod words;

pub(crate) use view::StateView;
pub use view::{CustomMeasure, View};

use crate::error::{SpecError, suggest};
use expression::Expression;
use number::{Fault, Number};
use sharklab_rules::Measure;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// An estimate of what a state's remaining moves add to the total, such as `max(left, nearest)`. It displays as it is
/// written.
///
/// It has the value that Python gives the same text, with `^` as the power, or it has none.
#[derive(Clone, Debug)]
pub struct Formula {
    text: String,
    expression: Arc<Expression>,
    /// Where the text names a measure.
    names: Vec<Range<usize>>,
    custom: Vec<CustomMeasure>,
}

impl Formula {
    /// Reads a formula that may use `custom` measures beside a game's own. Its names are [checked](Formula::check)
    /// when the game is known.
    pub fn parse(text: &str, custom: &[CustomMeasure]) -> Result<Formula, SpecError> {
        let text = text.trim();
        let (expression, names) = parser::parse(text)?;
        Ok(Formula { text: text.into(), expression: Arc::new(expression), names, custom: custom.to_vec() })
    }

    /// All that a formula can name in a game that has `own` measures.
    pub fn measures(own: &[Measure], custom: &[CustomMeasure]) -> Vec<Measure> {
        let mut all = own.to_vec();
        all.push(view::BOUND);
        for measure in custom {
            all.retain(|earlier| earlier.name != measure.description.name);
            all.push(measure.description);
        }
        all
    }

    /// Checks that a game with `own` measures has each one that the formula names.
    pub fn check(&self, own: &[Measure]) -> Result<(), SpecError> {
        let known: Vec<&str> = Formula::measures(own, &self.custom).iter().map(|measure| measure.name).collect();
        for span in &self.names {
            let name = &self.text[span.clone()];
            if !known.contains(&name) {
                let error = SpecError::new(format!("this game has no measure `{name}`"), suggest(name, &known));
                return Err(error.at(&self.text, span.clone()));
            }
        }
        Ok(())
    }

    /// The formula's value for one state, which is finite.
    pub(crate) fn evaluate(&self, view: &mut dyn View) -> Result<f64, SpecError> {
        let mut failure = None;
        let mut look_up = |name| {
            let measured = self.measure(view, &self.text[name]).map_err(|error| failure = Some(error));
            Number::measured(measured.ok().flatten().unwrap_or(f64::NAN))
        };
        match self.expression.evaluate(&mut look_up) {
            Ok(number) => Ok(number.value),
            Err(fault) => Err(failure.unwrap_or_else(|| self.explain(fault, view))),
        }
    }

    fn measure(&self, view: &mut dyn View, name: &str) -> Result<Option<f64>, SpecError> {
        let Some(custom) = self.custom_measure(name) else { return Ok(view.measure(name)) };
        (custom.work_out)(view).map(Some).map_err(|message| SpecError::new(format!("`{name}` failed: {message}"), ""))
    }

    fn custom_measure(&self, name: &str) -> Option<&CustomMeasure> {
        self.custom.iter().rfind(|custom| custom.description.name == name)
    }

    /// Whether it names a measure [of boxed states](CustomMeasure::of_boxed_states).
    pub fn needs_boxed_game(&self) -> bool {
        let mut named = self.names.iter().filter_map(|span| self.custom_measure(&self.text[span.clone()]));
        named.any(|measure| measure.needs_boxed_game)
    }

    /// The value of each measure that the formula names, in the order of their first mention.
    pub(crate) fn measured(&self, view: &mut dyn View) -> Result<Vec<(String, f64)>, SpecError> {
        let mut values: Vec<(String, f64)> = Vec::new();
        for span in &self.names {
            let name = &self.text[span.clone()];
            if values.iter().any(|(earlier, _)| earlier == name) {
                continue;
            }
            let Some(value) = self.measure(view, name)? else {
                let message = format!("the game lists the measure `{name}`, and gives no value for it");
                return Err(SpecError::new(message, "work it out in `Game::measure`").at(&self.text, span.clone()));
            };
            values.push((name.into(), value));
        }
        Ok(values)
    }

    /// Says with which values of its measures the formula has no value.
    fn explain(&self, fault: Fault, view: &mut dyn View) -> SpecError {
        let values: Vec<String> = match self.measured(view) {
            Ok(values) => values.iter().map(|(name, value)| format!("{name} = {value}")).collect(),
            Err(error) => return error,
        };
        let state = if values.is_empty() { String::new() } else { format!(" where {}", values.join(" and ")) };
        let (what, help) = match fault {
            Fault::NotFinite => {
                ("has no finite value", "it needs one for every state: guard it, as in `a / b if b else 0`")
            }
            Fault::TooLarge => ("reaches a whole number of 2^53 or more", "write a factor as a decimal, as in `2.0`"),
        };
        SpecError::new(format!("the formula {what}{state}"), help).at(&self.text, 0..self.text.len())
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
