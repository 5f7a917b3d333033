//! A strategy with its parameters, ready for any registered game.

use sharklab_rules::{BoxedGame, Instance, Kind};
use sharklab_search::{self as search, CustomMeasure, Registry, SpecError, Strategy};
use std::any::Any;
use std::fmt;
use std::sync::Arc;

/// A `search::Search<Instance<K>>` for some game `K`.
type ErasedSearch = Arc<dyn Any + Send + Sync>;

/// It displays as it is written.
#[derive(Clone)]
pub(crate) struct Search {
    boxed: search::Search<BoxedGame>,
    compiled: Vec<ErasedSearch>,
}

impl Search {
    pub(super) fn new(boxed: search::Search<BoxedGame>, compiled: Vec<ErasedSearch>) -> Self {
        Search { boxed, compiled }
    }

    /// The strategy's name, without parameters.
    pub(crate) fn name(&self) -> &'static str {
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

impl fmt::Display for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.boxed.fmt(f)
    }
}

/// The strategies that are compiled for one game.
pub(super) trait Compiled: Any + Send + Sync {
    fn parse(&self, spec: &str) -> Result<ErasedSearch, SpecError>;
    fn add_measure(&mut self, measure: CustomMeasure);
    fn without_plugins(&self) -> Box<dyn Compiled>;
}

pub(super) struct CompiledFor<K: Kind>(Registry<Instance<K>>);

impl<K: Kind> CompiledFor<K> {
    pub(super) fn builtin() -> Self {
        CompiledFor(Registry::builtin())
    }

    pub(super) fn add<S: Strategy>(&mut self) {
        self.0 = std::mem::replace(&mut self.0, Registry::empty()).with::<S>();
    }
}

impl<K: Kind> Compiled for CompiledFor<K> {
    fn parse(&self, spec: &str) -> Result<ErasedSearch, SpecError> {
        Ok(Arc::new(self.0.parse(spec)?))
    }

    fn add_measure(&mut self, measure: CustomMeasure) {
        self.0 = std::mem::replace(&mut self.0, Registry::empty()).with_measure(measure);
    }

    fn without_plugins(&self) -> Box<dyn Compiled> {
        Box::new(Self::builtin())
    }
}

#[cfg(test)]
pub(super) struct NoStrategies;

#[cfg(test)]
impl Compiled for NoStrategies {
    fn parse(&self, spec: &str) -> Result<ErasedSearch, SpecError> {
        Ok(Arc::new(Registry::<BoxedGame>::empty().parse(spec)?))
    }

    fn add_measure(&mut self, _: CustomMeasure) {}

    fn without_plugins(&self) -> Box<dyn Compiled> {
        Box::new(NoStrategies)
    }
}
