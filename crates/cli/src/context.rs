//! What every command is given.

use crate::catalog::Catalog;
use crate::output::Files;

pub(crate) struct Context<'a> {
    /// The games and strategies that there are.
    pub(crate) catalog: &'a Catalog,
    /// The files that this command reads and writes.
    pub(crate) files: Files,
}

impl<'a> Context<'a> {
    pub(crate) fn new(catalog: &'a Catalog) -> Self {
        Context { catalog, files: Files::default() }
    }
}
