//! The files as they were at a git revision, through links and submodules.
//!
//! What git has no history of, since it lies outside the repository or is ignored, is taken as it is now.

use crate::git::{self, Entry, Kind, Repository};
use crate::input::{self, name_of, path_from_bytes, path_of};
use crate::output::{MOST_LINKS, resolve};
use sharklab_engine::Failure;
use sharklab_engine::scenario::{self, Shelf, decode};
use sharklab_rules::NamedFile;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Component, Path, PathBuf};

pub(super) struct Revision {
    /// What the name of an old file begins with, as in `HEAD:`.
    pub(super) prefix: String,
    root: PathBuf,
    /// By whole path. A submodule's are added when it is first entered.
    entries: BTreeMap<PathBuf, Entry>,
    /// The files that were taken as they are now.
    pub(super) without_history: BTreeSet<String>,
    /// The files with no board that scenarios extended.
    variants: BTreeSet<PathBuf>,
}

impl Revision {
    /// `revision` is one of the working directory's repository, also for an `input` in a submodule of that.
    pub(super) fn open(revision: &str, input: &Path) -> Result<Self, Failure> {
        let is_folder = input.is_dir() && !input.is_symlink();
        let folder = if is_folder { input.into() } else { Path::new(".").join(input).with_file_name("") };
        let innermost = Repository::around(&folder).or_else(|failure| {
            Repository::around(input)
                .map_err(|_| failure.help(format!("--since needs {} to be in a git repository", input.display())))
        })?;
        let working = Repository::around(Path::new(".")).ok();
        let outer = |inner: &Repository| if Some(inner) == working.as_ref() { None } else { inner.superproject() };
        let nested: Vec<Repository> = std::iter::successors(Some(innermost), outer).collect();

        let known = nested.into_iter().rev().find_map(|repository| Some((repository.commit(revision)?, repository)));
        let Some((commit, repository)) = known else {
            return Err(Failure::new(format!("git knows no revision `{revision}`"))
                .help("name a commit, a branch or a tag, such as HEAD or main; a shallow clone may lack it"));
        };
        Ok(Revision {
            prefix: format!("{revision}:"),
            entries: repository.entries(&commit)?.into_iter().collect(),
            root: repository.0,
            without_history: BTreeSet::new(),
            variants: BTreeSet::new(),
        })
    }

    /// The inputs that were at or below `path`, each spelled from `path` on.
    pub(super) fn members(&mut self, path: &Path, endings: &[&str]) -> Result<Vec<PathBuf>, Failure> {
        let mut files = Vec::new();
        let mut waiting = vec![(path.to_path_buf(), Vec::new())];
        while let Some((member, mut above)) = waiting.pop() {
            let whole = self.locate(&member)?;
            let Some(names) = self.children(&whole) else {
                if above.is_empty() || input::has_ending(&member, endings) {
                    files.push(member);
                }
                continue;
            };
            // A link may lead back to a folder above it.
            if !above.contains(&whole) {
                above.push(whole);
                let shown = names.into_iter().filter(|name| !input::is_hidden(name.as_os_str()));
                waiting.extend(shown.map(|name| (member.join(name), above.clone())));
            }
        }
        Ok(files)
    }

    /// The text that the file at `path` had, if there was such a file.
    pub(super) fn text(&mut self, path: &Path) -> Result<Option<String>, Failure> {
        let whole = self.locate(path)?;
        let bytes = match self.entries.get(&whole) {
            Some(entry) if entry.kind == Kind::File => entry.contents()?,
            None if whole.is_file() && (!whole.starts_with(&self.root) || git::ignores(&whole)) => {
                self.without_history.insert(input::shortest_name(&whole));
                fs::read(&whole).map_err(|error| Failure::new(format!("cannot read {}: {error}", name_of(path))))?
            }
            _ => return Ok(None),
        };
        decode(&format!("{}{}", self.prefix, name_of(path)), &bytes[..]).map(Some)
    }

    pub(super) fn is_variant(&mut self, path: &Path) -> bool {
        self.locate(path).is_ok_and(|whole| self.variants.contains(&whole))
    }

    /// The names in a folder. Gives nothing if `whole` was no folder.
    fn children(&self, whole: &Path) -> Option<Vec<PathBuf>> {
        if !whole.starts_with(&self.root) {
            return Some(fs::read_dir(whole).ok()?.flatten().map(|entry| entry.file_name().into()).collect());
        }
        let is_folder = whole == self.root || self.entries.get(whole)?.kind == Kind::Folder;
        let below = self.entries.range(whole.to_path_buf()..).map_while(|(path, _)| path.strip_prefix(whole).ok());
        is_folder.then(|| below.filter(|rest| rest.components().count() == 1).map(PathBuf::from).collect())
    }

    /// The whole path that `path` led to, by the links as they were.
    fn locate(&mut self, path: &Path) -> Result<PathBuf, Failure> {
        let mut whole = resolve(Path::new("."));
        let mut rest = path.to_path_buf();
        let mut links = 0;
        while let Some(first) = rest.components().next() {
            if first == Component::ParentDir {
                whole.pop();
            } else if first != Component::CurDir {
                whole.push(first);
            }
            rest = rest.components().skip(1).collect();
            if let Some(target) = self.enter(&whole)? {
                links += 1;
                if links > MOST_LINKS {
                    return Err(Failure::new(format!("{}{} is a circle of links", self.prefix, name_of(path))));
                }
                whole.pop();
                rest = target.join(rest);
            }
        }
        Ok(whole)
    }

    /// Gives where `whole` led, if it was a link. If it was a submodule, its entries are added.
    fn enter(&mut self, whole: &Path) -> Result<Option<PathBuf>, Failure> {
        let Some(entry) = self.entries.get_mut(whole) else {
            let has_no_history = || !whole.starts_with(&self.root) || git::ignores(whole);
            return Ok(fs::read_link(whole).ok().filter(|_| has_no_history()));
        };
        match entry.kind {
            Kind::Link => return Ok(Some(path_from_bytes(&entry.contents()?))),
            // One that is not checked out has not changed if its commit has not.
            Kind::Submodule if git::absent_submodule(whole).as_ref() == Some(&entry.object) => {
                entry.kind = Kind::Folder
            }
            Kind::Submodule => {
                let inside = Repository(whole.into()).entries(&entry.object).map_err(|_| {
                    Failure::new(format!("cannot read the submodule {}{}", self.prefix, input::shortest_name(whole)))
                        .help(format!("it must be checked out, and have fetched the commit {}", entry.object))
                })?;
                entry.kind = Kind::Folder;
                self.entries.extend(inside);
            }
            Kind::File | Kind::Folder => {}
        }
        Ok(None)
    }
}

impl Shelf for Revision {
    fn read(&mut self, from: &str, path: &str) -> Result<NamedFile, Failure> {
        let from = self.locate(&path_of(from.strip_prefix(&self.prefix).unwrap_or(from)))?;
        let whole = self.locate(&from.with_file_name("").join(path))?;
        let name = format!("{}{}", self.prefix, input::shortest_name(&whole));
        let text = self.text(&whole)?.ok_or_else(|| input::missing(&name))?;
        if scenario::is_variant(&text) {
            self.variants.insert(whole);
        }
        Ok(NamedFile { name, text })
    }
}
