//! Ways to get a game wrong that are exact enough to predict a program's answers.

use crate::model::game::Value;
use crate::model::switch::{Setting, Switch};
use std::any::Any;
use std::fmt;
use std::sync::Arc;

/// One way to get a game wrong. Near variants share a name, and are never combined with each other.
#[derive(Clone)]
pub struct Mistake {
    name: &'static str,
    change: Change,
    as_if: String,
    rule: String,
    constant: Option<Value>,
}

/// How a mistaken game differs from the right one.
#[derive(Clone)]
enum Change {
    Switch(&'static str, Setting),
    /// Only the game's own examiner knows what this means.
    Quirk(Arc<dyn Any + Send + Sync>),
}

impl Mistake {
    /// The mistake of playing as if `switch` had this `value`.
    ///
    /// `as_if` follows the words "your program answers as if", and `rule` is the rule that it breaks, as a sentence.
    pub fn of_switch(
        name: &'static str,
        switch: &'static str,
        value: Setting,
        as_if: impl Into<String>,
        rule: &str,
    ) -> Self {
        Mistake { name, change: Change::Switch(switch, value), as_if: as_if.into(), rule: rule.into(), constant: None }
    }

    /// A mistake that no switch describes. The examiner gets `quirk` back when it is asked for a prediction.
    pub fn of_quirk(name: &'static str, quirk: impl Any + Send + Sync, as_if: impl Into<String>, rule: &str) -> Self {
        Mistake { name, change: Change::Quirk(Arc::new(quirk)), as_if: as_if.into(), rule: rule.into(), constant: None }
    }

    /// Says that it gives `answer` on every board. It is then only mentioned, since many a broken program does the same.
    pub fn always_answering(self, answer: Value) -> Self {
        Mistake { constant: Some(answer), ..self }
    }

    /// Fits mistakes that are written for the default rules to a check in which `switch` has the value `wanted`.
    pub fn adapt_all(mistakes: &mut Vec<Mistake>, switch: &Switch, wanted: &Setting) {
        mistakes.retain(|mistake| mistake.switch() != Some((switch.name, wanted)));
        // The judge's rule is no longer the lesson, and the likeliest mistake is to miss the change.
        let rule = format!("This check has `{}` = {wanted}.", switch.name);
        for mistake in mistakes.iter_mut() {
            if mistake.switch().is_some_and(|(name, _)| name == switch.name) {
                mistake.rule.clone_from(&rule);
            }
        }
        let as_if = format!("`{}` were still {}, as for the judge", switch.name, switch.default);
        mistakes.insert(0, Mistake::of_switch("rule-not-changed", switch.name, switch.default.clone(), as_if, &rule));
    }

    /// A short name, in lower case with hyphens.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What the program does, to follow "your program answers as if".
    pub fn as_if(&self) -> &str {
        &self.as_if
    }

    /// The rule that it breaks, as a sentence.
    pub fn rule(&self) -> &str {
        &self.rule
    }

    /// The answer that it gives on every board, if it has only one.
    pub fn constant(&self) -> Option<Value> {
        self.constant
    }

    /// The switch that reproduces it, if one does.
    pub fn switch(&self) -> Option<(&'static str, &Setting)> {
        match &self.change {
            Change::Switch(name, value) => Some((name, value)),
            Change::Quirk(_) => None,
        }
    }

    pub(super) fn quirk<Quirk: Any>(&self) -> Option<&Quirk> {
        match &self.change {
            Change::Switch(..) => None,
            Change::Quirk(quirk) => (&**quirk as &dyn Any).downcast_ref(),
        }
    }
}

/// Mistakes are told apart by their words.
impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.as_if == other.as_if && self.rule == other.rule
    }
}

impl Eq for Mistake {}

impl fmt::Debug for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mistake").field("name", &self.name).field("as_if", &self.as_if).finish_non_exhaustive()
    }
}

/// What a mistaken program does on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prediction {
    /// It prints this.
    Answer(Value),
    /// It crashes, or never ends.
    NoAnswer,
    /// It may do anything, as when it reads past the end of a table. Or finding out would take too long.
    Unknown,
}
