//! Which puzzle is compared with which.

use super::git;
use crate::catalog::Puzzle;
use crate::context::Context;
use crate::failure::Failure;
use crate::flags::InputFlags;
use crate::input::{self, Inputs};
use crate::scenario::{Changes, Scenario};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// What the inputs are compared with.
#[derive(Clone, Copy)]
pub(crate) enum Baseline<'a> {
    /// Themselves, before `--set`.
    Own,
    /// Another file or folder.
    Path(&'a Path),
    /// Themselves at a git revision.
    Revision(&'a str),
}

/// A scenario as it is now, and the puzzle that it had before.
pub(crate) struct Pair {
    pub(crate) before: Puzzle,
    pub(crate) after: Scenario,
}

#[derive(Default)]
pub(crate) struct Pairing {
    pub(crate) pairs: Vec<Pair>,
    /// The inputs that the baseline lacks.
    pub(crate) added: Vec<String>,
    /// The scenarios that only the baseline has.
    pub(crate) removed: Vec<String>,
    /// The inputs whose board and rules are those of the baseline, so that there is nothing to search.
    pub(crate) unchanged: Vec<String>,
    /// How many inputs are of a game that `--set` does not touch.
    pub(crate) other_game: usize,
    pub(crate) failures: Vec<Failure>,
}

/// The scenarios of a baseline, by the name under which an input finds its own.
type Earlier = BTreeMap<PathBuf, Scenario>;

/// The inputs of one `diff`.
pub(crate) struct Sources<'a> {
    pub(crate) arguments: &'a [PathBuf],
    pub(crate) flags: &'a InputFlags,
    /// They apply to the inputs, and not to the baseline.
    pub(crate) changes: &'a Changes,
    pub(crate) context: &'a Context<'a>,
}

impl Sources<'_> {
    pub(crate) fn pair_with(&self, baseline: Baseline) -> Result<Pairing, Failure> {
        let inputs = input::read_all(self.arguments, self.flags, self.context)?;
        self.changes.check_all_apply(inputs.scenarios.iter().map(|scenario| scenario.puzzle.game()))?;
        let Inputs { scenarios, failures, .. } = inputs;
        let mut pairing = Pairing { failures, ..Pairing::default() };
        match baseline {
            Baseline::Own => self.pair_with_themselves(scenarios, &mut pairing),
            Baseline::Path(base) => self.pair_with_path(scenarios, base, &mut pairing)?,
            Baseline::Revision(revision) => {
                let earlier = self.read_revision(revision, &mut pairing.failures)?;
                self.pair_by_name(scenarios, &earlier, |name| name.into(), &mut pairing);
            }
        }
        Ok(pairing)
    }

    fn pair_with_themselves(&self, scenarios: Vec<Scenario>, pairing: &mut Pairing) {
        for scenario in scenarios {
            if !self.changes.touch(scenario.puzzle.game()) {
                pairing.other_game += 1;
                continue;
            }
            let before = scenario.puzzle.clone();
            match scenario.changed(self.changes) {
                Ok(after) => pairing.pairs.push(Pair { before, after }),
                Err(failure) => pairing.failures.push(failure),
            }
        }
    }

    /// Two files go together whatever their names. Members of folders go by their paths below them.
    fn pair_with_path(&self, scenarios: Vec<Scenario>, base: &Path, pairing: &mut Pairing) -> Result<(), Failure> {
        let names_a_folder = self.arguments.iter().any(|argument| argument.is_dir());
        if !base.is_dir() && (names_a_folder || self.arguments.len() > 1) {
            let message = format!("{} is no folder, so only one file can be compared with it", base.display());
            return Err(Failure::new(message).help("compare a file with a file, or a folder with a folder"));
        }
        let key = |name: &str, arguments: &[PathBuf]| -> PathBuf {
            let board_number = &name[input::file_of(name).len()..];
            if base.is_dir() { input::relative_name(name, arguments).into() } else { board_number.into() }
        };

        let bases = [base.to_path_buf()];
        let inputs = input::read_all(&bases, self.flags, self.context)?;
        pairing.failures.extend(inputs.failures);
        let earlier: Earlier =
            inputs.scenarios.into_iter().map(|scenario| (key(&scenario.name, &bases), scenario)).collect();
        let own_key = |name: &str| {
            // A single file goes with the member of a folder whose path is the longest end of its own.
            let ends = earlier.keys().filter(|key| base.is_dir() && !names_a_folder && Path::new(name).ends_with(key));
            ends.max_by_key(|key| key.components().count()).cloned().unwrap_or_else(|| key(name, self.arguments))
        };
        self.pair_by_name(scenarios, &earlier, own_key, pairing);
        if base.is_dir() && !names_a_folder {
            // Single files say nothing of the folder's other scenarios.
            pairing.removed.clear();
        }
        Ok(())
    }

    fn read_revision(&self, revision: &str, failures: &mut Vec<Failure>) -> Result<Earlier, Failure> {
        let mut earlier = Earlier::new();
        for argument in self.arguments {
            let argument = argument.to_string_lossy();
            let file = input::file_of(&argument);
            if !Path::new(file).exists() {
                return Err(Failure::new(format!("{argument} is no file or folder, so it has no history"))
                    .help("for a scenario that was removed, name its folder"));
            }
            let prefix = format!("{revision}:");
            for old in git::files_at(revision, Path::new(file))? {
                let name = format!("{prefix}{}", old.path.display());
                match old.contents.and_then(|bytes| input::from_bytes(&name, &bytes, self.flags, self.context)) {
                    Ok(scenarios) => {
                        for scenario in scenarios {
                            let path = scenario.name[prefix.len()..].to_string();
                            // An argument such as `boards.txt#2` asks about one board of its file.
                            if file == argument || path == argument {
                                earlier.insert(PathBuf::from(&path), Scenario { name: path, ..scenario });
                            }
                        }
                    }
                    Err(failure) => failures.push(failure),
                }
            }
        }
        Ok(earlier)
    }

    fn pair_by_name(
        &self,
        scenarios: Vec<Scenario>,
        earlier: &Earlier,
        key: impl Fn(&str) -> PathBuf,
        pairing: &mut Pairing,
    ) {
        // A file that could not be read on one side would look added or removed.
        let has_read_all = pairing.failures.is_empty();
        let mut unmatched: BTreeMap<&PathBuf, &str> =
            earlier.iter().map(|(key, old)| (key, old.name.as_str())).collect();
        for scenario in scenarios {
            let key = key(&scenario.name);
            unmatched.remove(&key);
            match (earlier.get(&key), scenario.changed(self.changes)) {
                (_, Err(failure)) => pairing.failures.push(failure),
                (None, Ok(after)) if has_read_all => pairing.added.push(after.name),
                (None, Ok(_)) => {}
                (Some(old), Ok(after)) if old.puzzle == after.puzzle => pairing.unchanged.push(after.name),
                (Some(old), Ok(after)) => pairing.pairs.push(Pair { before: old.puzzle.clone(), after }),
            }
        }
        if has_read_all {
            pairing.removed = unmatched.into_values().map(String::from).collect();
        }
    }
}
