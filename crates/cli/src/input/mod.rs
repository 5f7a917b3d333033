//! Finding and reading inputs: files, folders, built-in samples and standard input.

mod decode;
mod names;

pub(crate) use names::{file_of, relative_name};

use crate::catalog::Puzzle;
use crate::console::note;
use crate::context::Context;
use crate::failure::{Failure, Source};
use crate::flags::InputFlags;
use crate::scenario::{Changes, Scenario};
use sharklab_rules::nearest_name;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// What a folder's files must end in to count as inputs.
const EXTENSIONS: [&str; 3] = ["toml", "txt", "in"];

/// The inputs of a command. One that cannot be read does not hide the others.
pub(crate) struct Inputs {
    pub(crate) scenarios: Vec<Scenario>,
    pub(crate) failures: Vec<Failure>,
    /// Whether results need names: there is more than one input, or a folder.
    pub(crate) several: bool,
}

/// Reads inputs under their own rules. No paths means standard input.
pub(crate) fn read_all(paths: &[PathBuf], flags: &InputFlags, context: &Context) -> Result<Inputs, Failure> {
    let several = paths.len() > 1 || paths.iter().any(|path| path.is_dir());
    let mut inputs = Inputs { scenarios: Vec::new(), failures: Vec::new(), several };
    let standard_input = [PathBuf::from("-")];
    let named_game = flags.game(context.catalog)?;
    for file in (if paths.is_empty() { &standard_input } else { paths }).iter().flat_map(|path| files(path)) {
        // An input that is also an output ends the whole command, since going on would write over it.
        match &file {
            Ok(path) if path == Path::new("-") => context.files.will_read_standard_input()?,
            Ok(path) if path.exists() => context.files.will_read(path)?,
            _ => {}
        }
        let scenario = file.and_then(|file| read(&file, flags, context)).and_then(|scenario| match named_game {
            Some(game) if !several && game != scenario.puzzle.game() => {
                let message = format!("{} is for {}, not {game}", scenario.name, scenario.puzzle.game());
                Err(Failure::new(message).help("leave out --game: it is for bare boards"))
            }
            _ => Ok(scenario),
        });
        match scenario {
            Ok(scenario) => inputs.scenarios.push(scenario),
            Err(failure) => inputs.failures.push(failure),
        }
    }
    Ok(inputs)
}

/// Reads inputs, and applies `--set` to those of each switch's own game.
pub(crate) fn load_all(paths: &[PathBuf], flags: &InputFlags, context: &Context) -> Result<Inputs, Failure> {
    let changes = Changes::parse(&flags.set, context.catalog)?;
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
    inputs.scenarios.pop().ok_or_else(|| inputs.failures.pop().unwrap_or_else(|| Failure::new("there is no input")))
}

/// The path itself, or a folder's inputs in order of their names.
fn files(path: &Path) -> Vec<Result<PathBuf, Failure>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let (mut files, mut others) = (Vec::new(), 0);
    for entry in WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(visible) {
        match entry {
            Err(error) => files.push(Err(Failure::new(error))),
            Ok(entry)
                if entry.file_type().is_file()
                    && EXTENSIONS.iter().any(|wanted| has_extension(entry.path(), wanted)) =>
            {
                files.push(Ok(entry.into_path()));
            }
            Ok(entry) => others += usize::from(!entry.file_type().is_dir()),
        }
    }
    if files.is_empty() {
        let failure = Failure::new(format!("{} holds no input", path.display()));
        files.push(Err(failure.help("in a folder, inputs are the files that end in .toml, .txt or .in")));
    } else if others > 0 {
        note(format!("{}: passed over {others} that do not end in .toml, .txt or .in", path.display()));
    }
    files
}

/// Whether a file at this path below a folder is one of that folder's inputs.
pub(crate) fn is_member(path: &Path) -> bool {
    let is_hidden = path.iter().any(|part| part.to_string_lossy().starts_with('.'));
    !is_hidden && EXTENSIONS.iter().any(|wanted| has_extension(path, wanted))
}

/// Reads the inputs of a file that is not on disk, such as an earlier version of one.
pub(crate) fn from_bytes(
    name: &str,
    bytes: &[u8],
    flags: &InputFlags,
    context: &Context,
) -> Result<Vec<Scenario>, Failure> {
    Ok(vec![from_text(name, &decode::read(name, bytes)?, flags, context)?])
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn read(path: &Path, flags: &InputFlags, context: &Context) -> Result<Scenario, Failure> {
    let mut name = path.display().to_string();
    let text = if name == "-" {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(format!(
                "waiting for a board: paste one and press {end}, or name a file or a sample such as teenage-sample-1"
            ));
        }
        name = "stdin".into();
        decode::read(&name, io::stdin().lock())?
    } else {
        match (File::open(path), context.catalog.samples().find(|(_, sample)| sample.name == name)) {
            (Ok(file), _) => decode::read(&name, file)?,
            (Err(_), Some((game, sample))) => {
                let source = Source { name: &name, text: sample.board };
                let board = game.read(sample.board).map_err(|error| Failure::misread(error, source))?;
                let scenario = Scenario::bare(name, Puzzle::standard(board).map_err(Failure::new)?);
                return Ok(Scenario { expected: Some(sample.answer), ..scenario });
            }
            (Err(error), None) => {
                let sample =
                    nearest_name(&name, context.catalog.samples().map(|(_, sample)| sample.name)).unwrap_or_default();
                let help = format!("an input is a file, a folder, `-` or a built-in sample such as {sample}");
                return Err(Failure::new(format!("cannot read {name}: {error}")).help(help));
            }
        }
    };
    from_text(&name, &text, flags, context)
}

fn from_text(name: &str, text: &str, flags: &InputFlags, context: &Context) -> Result<Scenario, Failure> {
    let source = Source { name, text };
    let sets = |line: &str, key: &str, value: &[char]| {
        let rest = line.trim_start().strip_prefix(key).and_then(|rest| rest.trim_start().strip_prefix('='));
        rest.is_some_and(|rest| rest.trim_start().starts_with(value))
    };
    if has_extension(Path::new(name), "toml") || text.lines().any(|line| sets(line, "game", &['"', '\''])) {
        // Fences around a pasted scenario become comments of the same length.
        let unfenced = if text.trim_start().starts_with("```") { text.replace("```", "###") } else { text.into() };
        Scenario::from_toml(Source { text: &unfenced, ..source }, context.catalog)
    } else {
        Scenario::from_board(source, flags.game(context.catalog)?, context.catalog)
    }
}
