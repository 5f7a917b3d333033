//! The files that a scenario extends.

use super::keys;
use super::value::parse;
use crate::failure::{Failure, Source};
use sharklab_rules::NamedFile;
use std::ops::Range;
use toml::de::DeTable;

/// A longer chain of files is refused.
const MOST_ANCESTORS: usize = 16;

/// Where the files are that inputs name: those that scenarios extend, and maps. `()` has none.
pub trait Shelf {
    /// Reads the file that the one named `from` calls `path`.
    fn read(&mut self, from: &str, path: &str) -> Result<NamedFile, Failure>;
}

impl Shelf for () {
    fn read(&mut self, _: &str, path: &str) -> Result<NamedFile, Failure> {
        Err(Failure::new(format!("there is no {path} here")).help("copy what that file says into this one"))
    }
}

impl<'a> From<&'a NamedFile> for Source<'a> {
    fn from(file: &'a NamedFile) -> Self {
        Source { name: &file.name, text: &file.text }
    }
}

/// The file that `scenario`, whose table is `top`, extends, the one that this extends, and so on.
pub(super) fn ancestors(scenario: Source, top: &DeTable, shelf: &mut dyn Shelf) -> Result<Vec<NamedFile>, Failure> {
    let mut ancestors: Vec<NamedFile> = Vec::new();
    let mut link = extends(scenario, top)?;
    while let Some((path, span)) = link {
        let source = ancestors.last().map_or(scenario, Source::from);
        let blame = |failure: Failure| failure.at(source, span.clone());
        let parent = shelf.read(source.name, &path).map_err(blame)?;
        if let Some(first) = ancestors.iter().position(|earlier| earlier.name == parent.name) {
            let circle: Vec<&str> = ancestors[first..].iter().chain([&parent]).map(|file| file.name.as_str()).collect();
            let failure = Failure::new(format!("`extends` goes round in a circle: {}", circle.join(" → ")));
            return Err(blame(failure.help("remove `extends` from one of these")));
        }
        if ancestors.len() == MOST_ANCESTORS {
            let failure = Failure::new(format!("{} extends more than {MOST_ANCESTORS} files", scenario.name));
            return Err(blame(failure.help("join some of them")));
        }
        link = extends(Source::from(&parent), &parse(Source::from(&parent))?)?;
        ancestors.push(parent);
    }
    Ok(ancestors)
}

/// The path that a file gives for `extends`, with its place.
fn extends(source: Source, top: &DeTable) -> Result<Option<(String, Range<usize>)>, Failure> {
    let Some(entry) = top.get(keys::EXTENDS.name) else { return Ok(None) };
    match entry.get_ref().as_str() {
        Some(path) => Ok(Some((path.into(), entry.span()))),
        None => Err(Failure::new("this must be one path in quotes").at(source, entry.span())),
    }
}

/// Whether `text` has no board, and so is of use only to scenarios that extend it.
pub fn is_variant(text: &str) -> bool {
    // A map is no variant, and would take long to refuse as TOML.
    !text.starts_with("type octile")
        && parse(Source { name: "", text }).is_ok_and(|top| !top.contains_key(keys::BOARD.name))
}
