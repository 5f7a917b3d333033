//! Which scenario is compared with which.

use super::revision::Revision;
use crate::context::Context;
use crate::flags::InputFlags;
use crate::input::{self, name_of, path_of};
use sharklab_engine::diff::Versions;
use sharklab_engine::scenario::{Changes, Reading};
use sharklab_engine::{Failure, Scenario, Source};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub(crate) struct Pairing {
    pub(crate) versions: Vec<Versions>,
    /// The files of which git has no history, so that both sides have them as they are now.
    pub(crate) without_history: Vec<String>,
    /// Why any file of either side could not be read.
    pub(crate) failures: Vec<Failure>,
}

/// The scenarios of a baseline, by the name under which an input finds its own.
type Earlier = BTreeMap<PathBuf, Scenario>;

/// How the inputs of one `diff` were named.
pub(crate) struct Sources<'a> {
    pub(crate) arguments: &'a [PathBuf],
    pub(crate) flags: &'a InputFlags,
    pub(crate) context: &'a Context,
}

impl Sources<'_> {
    pub(crate) fn pair_with_revision(
        &self,
        scenarios: Vec<Scenario>,
        revision: &str,
        pairing: &mut Pairing,
    ) -> Result<(), Failure> {
        let earlier = self.read_revision(revision, &scenarios, pairing)?;
        pair_by_name(scenarios, &earlier, |name| name.into(), pairing);
        Ok(())
    }

    /// Two files go together whatever their names. Members of folders go by their paths below them.
    pub(crate) fn pair_with_path(
        &self,
        scenarios: Vec<Scenario>,
        base: &Path,
        pairing: &mut Pairing,
    ) -> Result<(), Failure> {
        let names_a_folder = self.arguments.iter().any(|argument| argument.is_dir());
        let base_is_a_folder = base.is_dir();
        if !base_is_a_folder && (names_a_folder || self.arguments.len() > 1) {
            let message = format!("{} is no folder, so only one file can be compared with it", base.display());
            return Err(Failure::new(message).help("compare a file with a file, or a folder with a folder"));
        }
        let key = |name: &str, arguments: &[PathBuf]| -> PathBuf {
            let board_number = &name[input::file_of(name).len()..];
            if base_is_a_folder { input::relative_name(name, arguments).into() } else { board_number.into() }
        };

        let bases = [base.to_path_buf()];
        let inputs = input::read_all(&bases, self.flags, self.context)?;
        pairing.failures.extend(inputs.failures);
        let earlier: Earlier =
            inputs.scenarios.into_iter().map(|scenario| (key(&scenario.name, &bases), scenario)).collect();
        let is_one_to_one = !base_is_a_folder && scenarios.len() == 1 && earlier.len() == 1;
        let own_key = |name: &str| {
            if is_one_to_one {
                return earlier.keys().next().cloned().unwrap_or_default();
            }
            // A single file goes with the member of a folder whose path is the longest end of its own.
            let parts: Vec<_> = Path::new(name).components().collect();
            let mut ends = (0..parts.len()).map(|first| PathBuf::from_iter(&parts[first..]));
            let end = ends.find(|end| base_is_a_folder && !names_a_folder && earlier.contains_key(end));
            end.unwrap_or_else(|| key(name, self.arguments))
        };
        pair_by_name(scenarios, &earlier, own_key, pairing);
        let picks_a_board =
            self.arguments.iter().map(|argument| name_of(argument)).any(|name| input::file_of(&name) != name);
        if picks_a_board || (base_is_a_folder && !names_a_folder) {
            // A part says nothing of the other scenarios of the base.
            pairing.versions.retain(|(_, after)| after.is_some());
        }
        Ok(())
    }

    fn read_revision(&self, revision: &str, now: &[Scenario], pairing: &mut Pairing) -> Result<Earlier, Failure> {
        let mut earlier = Earlier::new();
        let mut unread = Vec::new();
        let mut revisions = Vec::new();
        for argument in self.arguments.iter().map(|argument| name_of(argument)) {
            let file = input::file_of(&argument);
            if !path_of(file).exists() {
                return Err(Failure::new(format!("{argument} is no file or folder, so it has no history"))
                    .help("for a scenario that was removed, name its folder"));
            }
            let mut revision = Revision::open(revision, &path_of(file))?;
            // An ignored file is in no commit, so only today's inputs tell of it.
            let files_now = now.iter().map(|scenario| input::file_of(&scenario.name));
            let mut paths: BTreeSet<PathBuf> =
                files_now.filter(|name| Path::new(name).starts_with(file)).map(path_of).collect();
            paths.extend(revision.members(&path_of(file), &self.context.engine.catalog().endings())?);
            for path in paths {
                match self.read_old_file(&path, &mut revision) {
                    // An argument such as `boards.txt#2` asks about one board of its file.
                    Ok(scenarios) => {
                        let wanted = scenarios.into_iter().filter(|old| file == argument || old.name == argument);
                        earlier.extend(wanted.map(|old| (PathBuf::from(&old.name), old)));
                    }
                    Err(failure) => unread.push((path, failure)),
                }
            }
            pairing.without_history.extend(std::mem::take(&mut revision.without_history));
            revisions.push(revision);
        }
        unread.retain(|(path, _)| !revisions.iter_mut().any(|revision| revision.is_variant(path)));
        pairing.failures.extend(unread.into_iter().map(|(_, failure)| failure));
        Ok(earlier)
    }

    /// The scenarios that a file had, under the names that they have today.
    fn read_old_file(&self, path: &Path, revision: &mut Revision) -> Result<Vec<Scenario>, Failure> {
        let Some(text) = revision.text(path)? else { return Ok(Vec::new()) };
        let name = format!("{}{}", revision.prefix, name_of(path));
        let changes = Changes::parse(&self.flags.set, self.context.engine.catalog())?;
        let reading = Reading { game: self.flags.game.as_deref(), changes: Some(&changes) };
        let mut scenarios = self.context.engine.read_with(Source { name: &name, text: &text }, reading, revision)?;
        for scenario in &mut scenarios {
            scenario.name.drain(..revision.prefix.len());
        }
        Ok(scenarios)
    }
}

fn pair_by_name(scenarios: Vec<Scenario>, earlier: &Earlier, key: impl Fn(&str) -> PathBuf, pairing: &mut Pairing) {
    let mut unmatched: BTreeSet<&PathBuf> = earlier.keys().collect();
    for scenario in scenarios {
        let key = key(&scenario.name);
        unmatched.remove(&key);
        pairing.versions.push((earlier.get(&key).cloned(), Some(scenario)));
    }
    pairing.versions.extend(unmatched.into_iter().map(|key| (earlier.get(key).cloned(), None)));
    if !pairing.failures.is_empty() {
        // A file that could not be read on one side would look added or removed.
        pairing.versions.retain(|(before, after)| before.is_some() && after.is_some());
    }
}
