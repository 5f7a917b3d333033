//! The files on disk that inputs name: those that scenarios extend, and maps.

use super::{name_of, path_of};
use crate::output::resolve;
use sharklab_engine::Failure;
use sharklab_engine::scenario::{self, Shelf};
use sharklab_rules::NamedFile;
use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

/// It remembers each file that was extended, and whether that is a variant: one with no board.
#[derive(Default)]
pub(crate) struct Disk(BTreeMap<PathBuf, bool>);

impl Disk {
    pub(super) fn extended(&self) -> impl Iterator<Item = &PathBuf> {
        self.0.keys()
    }

    pub(super) fn is_variant(&self, name: &str) -> bool {
        self.0.get(&resolve(&path_of(name))) == Some(&true)
    }
}

impl Shelf for Disk {
    /// If the scenario is a link, the path starts from the file that it leads to.
    fn read(&mut self, from: &str, path: &str) -> Result<NamedFile, Failure> {
        let path = resolve(&resolve(&path_of(from)).with_file_name("").join(path));
        let name = shortest_name(&path);
        let opened = if path.is_file() { File::open(&path) } else { return Err(missing(&name)) };
        let text =
            scenario::decode(&name, opened.map_err(|error| Failure::new(format!("cannot read {name}: {error}")))?)?;
        self.0.insert(path, scenario::is_variant(&text));
        Ok(NamedFile { name, text })
    }
}

/// The name of a whole path, from the working directory if it is below that.
pub(crate) fn shortest_name(path: &Path) -> String {
    name_of(path.strip_prefix(resolve(Path::new("."))).unwrap_or(path))
}

pub(crate) fn missing(name: &str) -> Failure {
    Failure::new(format!("there is no file {name}")).help("the path starts from the folder of the file that gives it")
}
