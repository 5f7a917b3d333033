//! Finding and reading inputs: files, folders, built-in samples and standard input.

mod disk;
mod folder;
mod names;
mod origin;

pub(crate) use disk::{Disk, missing, shortest_name};
pub(crate) use folder::{has_ending, is_hidden, walk};
pub(crate) use names::{file_of, name_of, path_from_bytes, path_of, relative_name};

use crate::context::Context;
use crate::flags::InputFlags;
use origin::Origin;
use sharklab_engine::Failure;
use sharklab_engine::scenario::{Changes, Reading, Scenario};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// The inputs of a command. One that cannot be read does not hide the others.
pub(crate) struct Inputs {
    pub(crate) scenarios: Vec<Scenario>,
    pub(crate) failures: Vec<Failure>,
    /// The files among them that have no board, and are only extended.
    pub(crate) variants: Vec<String>,
    /// Whether results need names: there is more than one input, or a folder.
    pub(crate) several: bool,
}

/// Reads inputs under their own rules. No paths means standard input.
pub(crate) fn read_all(paths: &[PathBuf], flags: &InputFlags, context: &Context) -> Result<Inputs, Failure> {
    let named_game = flags.game.as_deref();
    let several = paths.len() > 1 || paths.iter().any(|path| path.is_dir());
    let mut inputs = Inputs { scenarios: Vec::new(), failures: Vec::new(), variants: Vec::new(), several };
    let mut disk = Disk::default();
    let mut unread = Vec::new();
    let changes = Changes::parse(&flags.set, context.engine.catalog())?;
    let reading = Reading { game: named_game, changes: Some(&changes) };
    let mut picked_from = HashMap::new();
    for origin in Origin::all(paths, &context.engine.catalog().endings()) {
        let name = origin.as_ref().map(Origin::name).unwrap_or_default();
        if let Ok(origin) = &origin {
            // An input that is also an output ends the whole command, since going on would write over it.
            origin.claim(&context.files)?;
        }
        match origin.and_then(|origin| origin.read(reading, &mut disk, &mut picked_from, &context.engine)) {
            Ok(scenarios) => inputs.scenarios.extend(scenarios),
            Err(failure) => unread.push((name, failure)),
        }
    }
    disk.extended().try_for_each(|path| context.files.will_read(path))?;
    // A variant may lie among the scenarios that extend it.
    for (name, failure) in unread {
        if disk.is_variant(&name) && !inputs.scenarios.is_empty() {
            inputs.variants.push(name);
        } else {
            inputs.failures.push(failure);
        }
    }
    inputs.several |= inputs.scenarios.len() > 1;
    if !inputs.several
        && let Some(failure) = inputs.scenarios.first().and_then(|only| other_game(only, named_game))
    {
        inputs.scenarios.clear();
        inputs.failures.push(failure);
    }
    Ok(inputs)
}

/// The failure for a command's only input, if `--game` contradicts it.
fn other_game(scenario: &Scenario, named_game: Option<&str>) -> Option<Failure> {
    let own_game = scenario.puzzle.game();
    let named_game = named_game.filter(|&game| game != own_game.name)?;
    let message = format!("{} is for {own_game}, not {named_game}", scenario.name);
    Some(Failure::new(message).help("leave out --game: it is for bare boards"))
}

/// Reads inputs, and applies `--set` to those of each switch's own game.
pub(crate) fn load_all(paths: &[PathBuf], flags: &InputFlags, context: &Context) -> Result<Inputs, Failure> {
    let changes = Changes::parse(&flags.set, context.engine.catalog())?;
    let mut inputs = read_all(paths, flags, context)?;
    changes.check_all_apply(inputs.scenarios.iter().map(|scenario| scenario.puzzle.game()))?;
    for scenario in std::mem::take(&mut inputs.scenarios) {
        match scenario.changed(&changes) {
            Ok(scenario) => inputs.scenarios.push(scenario),
            Err(failure) => inputs.failures.push(failure),
        }
    }
    Ok(inputs)
}

/// For commands that take exactly one input.
pub(crate) fn load_one(path: Option<&Path>, flags: &InputFlags, context: &Context) -> Result<Scenario, Failure> {
    if let Some(folder) = path.filter(|path| path.is_dir()) {
        return Err(Failure::new(format!("{} is a folder", folder.display())).help("this command takes one file"));
    }
    let mut inputs = load_all(path.map(PathBuf::from).as_slice(), flags, context)?;
    if let Some(failure) = inputs.failures.pop() {
        return Err(failure);
    }
    if let [first, .., last] = &inputs.scenarios[..] {
        let count = inputs.scenarios.len();
        let message = format!("{} holds {count} boards, and this command takes one", file_of(&first.name));
        return Err(Failure::new(message).help(format!("pick one by its name, from {} to {}", first.name, last.name)));
    }
    inputs.scenarios.pop().ok_or_else(|| Failure::new("there is no input"))
}
