//! A strategy and a heuristic, in Python or built in, as one search.

use crate::errors::{Error, Raised, error_of};
use crate::heuristic::Heuristic;
use crate::problem::Object;
use crate::strategy::strategy;
use pyo3::prelude::*;
use sharklab_engine::Catalog;
use sharklab_engine::catalog::Search;
use sharklab_engine::search::{Formula, Guide};
use std::sync::Arc;

/// A formula or a function.
#[derive(FromPyObject)]
pub(crate) enum Estimate {
    Formula(String),
    Function(Heuristic),
}

/// One search to run, as `_entrants.py` describes it.
#[derive(FromPyObject)]
pub(crate) struct Entrant {
    pub(crate) label: String,
    /// The name of a built-in one, or a function.
    strategy: Object,
    heuristic: Option<Estimate>,
    is_bound: bool,
}

impl Entrant {
    pub(crate) fn runs_python(&self, py: Python) -> bool {
        self.strategy.bind(py).is_callable() || matches!(self.heuristic, Some(Estimate::Function(_)))
    }

    pub(crate) fn into_search(self, py: Python, catalog: &Catalog, raised: &Arc<Raised>) -> PyResult<Search> {
        let search = match self.strategy.extract::<String>(py) {
            Ok(spec) => catalog.search(&spec).map_err(error_of)?,
            Err(_) => strategy("strategy", "", self.strategy, raised.clone()).into(),
        };
        let formula = match self.heuristic {
            None => return Ok(search),
            Some(Estimate::Formula(text)) => Formula::parse(&text, &[]),
            Some(Estimate::Function(function)) => {
                Formula::parse(&function.name.clone(), &[function.into_measure(raised.clone())])
            }
        };
        let formula = formula.map_err(|error| Error::new_err(format!("{}: {error}; {}", self.label, error.help)))?;
        Ok(search.guided(Guide { formula, is_bound: self.is_bound }))
    }
}

/// Whether a built-in strategy goes by a heuristic, which `is_bound` or is not.
#[pyfunction]
pub(crate) fn is_informed(spec: &str, is_bound: bool) -> PyResult<bool> {
    let catalog = Catalog::default();
    let name = catalog.search(spec).map_err(error_of)?.name();
    let mut params = catalog.strategies().filter(|entry| entry.name == name).flat_map(|entry| &entry.params);
    Ok((is_bound && name == "auto") || params.any(|param| param.name == "h" || (is_bound && param.name == "bound")))
}
