//! Where an input comes from: a file, a built-in sample or standard input.

use super::{folder, names};
use crate::console::note;
use crate::output::Files;
use sharklab_engine::scenario::{Reading, Scenario, Shelf, decode, numbered};
use sharklab_engine::{Engine, Failure, Source};
use sharklab_rules::nearest_name;
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

/// What standard input is called in results and messages.
const STANDARD_INPUT: &str = "stdin";

/// A text to read, and which of its boards are wanted.
pub(super) struct Origin {
    /// A file or the name of a sample. Standard input has none.
    path: Option<PathBuf>,
    /// The number of the one board that is wanted, counted from 1.
    pick: Option<usize>,
}

impl Origin {
    /// What a command's arguments name, with folders opened. No arguments means standard input.
    pub(super) fn all(arguments: &[PathBuf], endings: &[&str]) -> Vec<Result<Origin, Failure>> {
        if arguments.is_empty() {
            return vec![Ok(Origin { path: None, pick: None })];
        }
        let mut origins = Vec::new();
        for argument in arguments {
            if argument.is_dir() {
                for member in folder::members(argument, endings) {
                    origins.push(member.map(|path| Origin { path: Some(path), pick: None }));
                }
            } else {
                origins.push(Ok(Origin::named(argument)));
            }
        }
        origins
    }

    fn named(argument: &Path) -> Self {
        let name = names::name_of(argument);
        let Some((file, number)) = names::split_number(&name) else {
            let path = if name == "-" { None } else { Some(names::path_of(&name)) };
            return Origin { path, pick: None };
        };
        // `-#2` looks like a flag, so the boards of standard input are picked by the names that they are shown with.
        let is_standard_input = file == "-" || (file == STANDARD_INPUT && !Path::new(file).exists());
        let path = if is_standard_input { None } else { Some(names::path_of(file)) };
        Origin { path, pick: Some(number) }
    }

    /// Fails if the command also writes to it.
    pub(super) fn claim(&self, files: &Files) -> Result<(), Failure> {
        match &self.path {
            None => files.will_read_standard_input(),
            Some(path) if path.exists() => files.will_read(path),
            Some(_) => Ok(()),
        }
    }

    pub(super) fn name(&self) -> String {
        self.path.as_deref().map_or(STANDARD_INPUT.into(), names::name_of)
    }

    /// Its inputs. `picked_from` keeps the texts that boards were picked from, by name, so that each is read once.
    pub(super) fn read(
        &self,
        reading: Reading,
        shelf: &mut dyn Shelf,
        picked_from: &mut HashMap<String, Vec<Scenario>>,
        engine: &Engine,
    ) -> Result<Vec<Scenario>, Failure> {
        let name = self.name();
        let mut read_text = |text: String| engine.read_with(Source { name: &name, text: &text }, reading, shelf);
        let mut read_all = || match self.path.as_ref().map(File::open) {
            None => read_text(standard_input()?),
            Some(Ok(file)) => read_text(decode(&name, file)?),
            Some(Err(error)) => Ok(vec![sample(&name, &error, engine)?]),
        };

        let Some(number) = self.pick else { return read_all() };
        if !picked_from.contains_key(&name) {
            picked_from.insert(name.clone(), read_all()?);
        }
        let scenarios = &picked_from[&name];
        let count = scenarios.len();
        if !(1..=count).contains(&number) {
            let help = match count {
                1 => "it holds one board, which needs no number".into(),
                _ => format!("its boards are {} to {}", numbered(&name, 1), numbered(&name, count)),
            };
            return Err(Failure::new(format!("{name} has no board {number}")).help(help));
        }
        Ok(vec![scenarios[number - 1].clone()])
    }
}

fn standard_input() -> Result<String, Failure> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        note(format!(
            "waiting for a board: paste one and press {end}, or name a file or one of `sharklab list samples`"
        ));
    }
    decode(STANDARD_INPUT, io::stdin().lock())
}

/// The sample that has this name, since opening a file of that name gave `error`.
fn sample(name: &str, error: &io::Error, engine: &Engine) -> Result<Scenario, Failure> {
    let help = match nearest_name(name, engine.catalog().samples().map(|(_, sample)| sample.name)) {
        Some(sample) if sample == name => return engine.sample(name),
        Some(sample) => format!("an input is a file, a folder, `-` or a built-in sample such as {sample}"),
        None => "an input is a file, a folder or `-`".into(),
    };
    Err(Failure::new(format!("cannot read {name}: {error}")).help(help))
}
