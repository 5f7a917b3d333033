//! A sweep's runs as JSON Lines, written as they finish so that nothing is lost to a kill.

use crate::console::note;
use serde::{Deserialize, Serialize};
use sharklab_engine::Failure;
use sharklab_engine::compare::{Journal, Measurement, PlanStore, WholeRun, digest};
use sharklab_engine::render::text::json_line;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// Adding a field does not change this, since readers pass over the fields that they do not know.
const FORMAT: u32 = 1;
/// How every line that we write begins.
const OPENING: &[u8] = br#"{"format":1,"scenario":""#;
/// Far more than the plan of the largest board takes.
const LONGEST_LINE: usize = 64 << 20;
/// What a folder's files must end in to count as journals.
const EXTENSION: &str = "jsonl";

/// The files that this program is made of, where an interpreter runs it.
pub(crate) static PROGRAM_FILES: OnceLock<Vec<PathBuf>> = OnceLock::new();

#[derive(Serialize)]
struct Line<'a> {
    format: u32,
    #[serde(flatten)]
    run: WholeRun<'a>,
}

/// What the lines of every format have.
#[derive(Deserialize)]
struct Version {
    format: u32,
}

/// What a journal's file holds.
#[derive(Default)]
struct Contents {
    runs: Vec<Measurement>,
    /// The offset of a last line that a kill cut short.
    torn_at: Option<u64>,
    /// Whether the last whole run has no line break after it.
    lacks_line_break: bool,
}

/// The journals that `path` names: itself, or those below it if it is a folder.
pub(crate) fn find(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut journals = Vec::new();
    for entry in crate::input::walk(path) {
        let entry = entry.map_err(Failure::new)?;
        if entry.file_type().is_file()
            && entry.path().extension().is_some_and(|end| end.eq_ignore_ascii_case(EXTENSION))
        {
            journals.push(entry.into_path());
        }
    }
    if journals.is_empty() {
        let help = format!("in a folder, journals are the files that end in .{EXTENSION}");
        return Err(Failure::new(format!("{} holds no journal", path.display())).help(help));
    }
    Ok(journals)
}

pub(crate) fn read(path: &Path, plans: &mut PlanStore) -> Result<Vec<Measurement>, Failure> {
    let file = File::open(path).map_err(|error| unreadable(path, error))?;
    Ok(parse(path, &file, plans)?.runs)
}

fn unreadable(path: &Path, error: io::Error) -> Failure {
    Failure::new(format!("cannot read {}: {error}", path.display()))
}

fn parse(path: &Path, file: &File, plans: &mut PlanStore) -> Result<Contents, Failure> {
    let mut reader = BufReader::new(file);
    let mut contents = Contents::default();
    let mut line = Vec::new();
    let mut offset = 0;
    for number in 1.. {
        line.clear();
        let read = (&mut reader).take(LONGEST_LINE as u64).read_until(b'\n', &mut line);
        if read.map_err(|error| unreadable(path, error))? == 0 {
            break;
        }
        let place = format!("{}:{number}", path.display());
        let text = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&line);
        if !text.trim_ascii().is_empty() {
            if line.len() < LONGEST_LINE && is_torn(text) {
                note(format!("{place}: the last line was cut short, so that run does not count"));
                contents.torn_at = Some(offset);
                break;
            }
            let mut run = parse_run(text, &place)?;
            if plans.is_wanted() {
                run.keep_plan(&parse_json(text, &place)?, plans)?;
            }
            contents.runs.push(run);
        }
        contents.lacks_line_break = !line.ends_with(b"\n");
        offset += line.len() as u64;
    }
    Ok(contents)
}

/// Whether this is the start of a line of ours, with nothing wrong but that it ends too soon.
fn is_torn(line: &[u8]) -> bool {
    let is_one_open_line = !line.ends_with(b"\n") && !line.contains(&b'\r');
    let begins_like_ours = line.starts_with(OPENING) || OPENING.starts_with(line);
    let ends_too_soon = || serde_json::from_slice::<serde_json::Value>(line).is_err_and(|error| error.is_eof());
    is_one_open_line && begins_like_ours && ends_too_soon()
}

fn parse_run(line: &[u8], place: &str) -> Result<Measurement, Failure> {
    if parse_json::<Version>(line, place)?.format > FORMAT {
        return Err(Failure::new(format!("{place}: a later sharklab wrote this line")).help("upgrade sharklab"));
    }
    parse_json(line, place)
}

fn parse_json<'a, T: Deserialize<'a>>(line: &'a [u8], place: &str) -> Result<T, Failure> {
    serde_json::from_slice(line).map_err(|error| {
        let help = if line.trim_ascii_end().contains(&b'\r') {
            "its lines end in CR alone; save it with LF or CRLF line ends"
        } else {
            "a journal is a file that `compare --journal` wrote; remove the line, or name another file"
        };
        Failure::new(format!("{place}: this is not a run ({error})")).help(help)
    })
}

/// A journal's file. It is open once it has been resumed.
pub(crate) struct JournalFile<'a> {
    path: &'a Path,
    file: Option<File>,
}

impl<'a> JournalFile<'a> {
    pub(crate) fn at(path: &'a Path) -> Self {
        JournalFile { path, file: None }
    }
}

impl Journal for JournalFile<'_> {
    /// The running program's own files change with any rule, bound or strategy that is built or plugged into it.
    fn program(&self) -> Result<String, Failure> {
        let program = match PROGRAM_FILES.get() {
            Some(files) => files.iter().map(std::fs::read).collect::<io::Result<Vec<_>>>().map(|files| files.concat()),
            None => std::env::current_exe().and_then(std::fs::read),
        };
        program.map(digest).map_err(|error| Failure::new(format!("cannot read this program's own file: {error}")))
    }

    /// It is created if there is none. A file that is no journal is left as it is.
    fn resume(&mut self, plans: &mut PlanStore) -> Result<Vec<Measurement>, Failure> {
        let path = self.path;
        if path.exists() && !path.is_file() {
            let failure = Failure::new(format!("{} is not a file", path.display()));
            return Err(failure.help("a journal is read back, to resume"));
        }
        let unwritable = |error| Failure::unwritable(path.display(), error);
        let mut file = File::options().read(true).append(true).create(true).open(path).map_err(unwritable)?;
        let contents = parse(path, &file, plans)?;
        if let Some(length) = contents.torn_at {
            // Windows does not let a file be cut through a handle that appends.
            File::options().write(true).open(path).and_then(|file| file.set_len(length)).map_err(unwritable)?;
        } else if contents.lacks_line_break {
            file.write_all(b"\n").map_err(unwritable)?;
        }
        self.file = Some(file);
        Ok(contents.runs)
    }

    fn append(&mut self, run: WholeRun) -> Result<(), Failure> {
        let file = self.file.as_mut().expect("a journal is resumed first");
        let line = json_line(&Line { format: FORMAT, run });
        file.write_all(line.as_bytes()).map_err(|error| Failure::unwritable(self.path.display(), error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_of_ours_is_torn_wherever_it_is_cut() {
        let line = include_str!("../tests/data/journal-format-1.jsonl").lines().next().unwrap();
        let line =
            line.replace("teenage-sample-1", r#"연못 \"1\"\u001b"#).replace(r#""answer":33"#, r#""answer":-1.5e-7"#);
        let whole = line.trim_end().as_bytes();
        for length in 1..whole.len() {
            assert!(is_torn(&whole[..length]), "{}", String::from_utf8_lossy(&whole[..length]));
        }
        assert!(!is_torn(whole));
    }
}
