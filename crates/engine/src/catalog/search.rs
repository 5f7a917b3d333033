//! A strategy with its parameters, ready for any registered game.

use sharklab_rules::{BoxedGame, Instance, Kind};
use sharklab_search::{self as search, CustomMeasure, CustomStrategy, Guide, Registry};
use std::any::Any;
use std::fmt;
use std::sync::Arc;

/// A `search::Search<Instance<K>>` for some game `K`.
type ErasedSearch = Arc<dyn Any + Send + Sync>;

/// A strategy with its parameters. It displays as it is written.
#[derive(Clone)]
pub struct Search {
    pub(super) boxed: search::Search<BoxedGame>,
    pub(super) compiled: Vec<ErasedSearch>,
}

impl Search {
    /// The same search under a user's heuristic. It searches the boxed copy of each game.
    pub fn guided(self, guide: Guide) -> Self {
        Search { boxed: self.boxed.guided(guide), compiled: Vec::new() }
    }

    /// The same search, which displays as `label`.
    pub(super) fn labelled(self, label: &str) -> Self {
        Search { boxed: self.boxed.labelled(label), ..self }
    }

    /// The strategy's name, without parameters.
    pub fn name(&self) -> &'static str {
        self.boxed.name()
    }

    /// The copy that searches any game.
    pub(crate) fn boxed(&self) -> &search::Search<BoxedGame> {
        &self.boxed
    }

    /// The faster copy that is compiled for the game `K`, if there is one.
    pub(super) fn compiled_for<K: Kind>(&self) -> Option<&search::Search<Instance<K>>> {
        self.compiled.iter().find_map(|search| search.downcast_ref())
    }
}

impl From<CustomStrategy> for Search {
    fn from(strategy: CustomStrategy) -> Self {
        Search { boxed: strategy.into_search(), compiled: Vec::new() }
    }
}

impl fmt::Display for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.boxed.fmt(f)
    }
}

/// The strategies that are compiled for one game.
pub(super) trait Compiled: Any + Send + Sync {
    /// Gives nothing if the strategy is not among them.
    fn parse(&self, spec: &str) -> Option<ErasedSearch>;
    fn add_measure(&mut self, measure: CustomMeasure);
    fn remove(&mut self, name: &str);
}

impl<K: Kind> Compiled for Registry<Instance<K>> {
    fn parse(&self, spec: &str) -> Option<ErasedSearch> {
        Some(Arc::new(Registry::parse(self, spec).ok()?))
    }

    fn add_measure(&mut self, measure: CustomMeasure) {
        *self = std::mem::take(self).with_measure(measure);
    }

    fn remove(&mut self, name: &str) {
        *self = std::mem::take(self).without(name);
    }
}
