//! A sweep's runs as JSON Lines, written as they finish so that nothing is lost to a kill.

use super::measurement::Measurement;
use super::plans::{PlanStore, PlanText, WholeRun};
use crate::catalog::Catalog;
use crate::console::note;
use crate::failure::Failure;
use crate::render::text::json_line;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Adding a field does not change this, since readers pass over the fields that they do not know.
const FORMAT: u32 = 1;
/// How every line that we write begins.
const OPENING: &[u8] = br#"{"format":1,"scenario":""#;
/// Far more than the plan of the largest board takes.
const LONGEST_LINE: usize = 64 << 20;
/// What a folder's files must end in to count as journals.
const EXTENSION: &str = "jsonl";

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
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.'))
    {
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

pub(crate) fn read(path: &Path, catalog: &Catalog, plans: &mut PlanStore) -> Result<Vec<Measurement>, Failure> {
    let file = File::open(path).map_err(|error| unreadable(path, error))?;
    Ok(parse(path, &file, catalog, plans)?.runs)
}

fn unreadable(path: &Path, error: io::Error) -> Failure {
    Failure::new(format!("cannot read {}: {error}", path.display()))
}

fn parse(path: &Path, file: &File, catalog: &Catalog, plans: &mut PlanStore) -> Result<Contents, Failure> {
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
            run.game = catalog.game(&run.record.game).ok();
            if plans.is_wanted() {
                run.plan = plans.put(&parse_json(text, &place)?)?;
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

/// A journal that is open to append to.
pub(super) struct Journal {
    file: File,
    path: PathBuf,
}

impl Journal {
    /// Opens or creates a journal, and gives the runs that it has. A file that is no journal is left as it is.
    pub(super) fn resume(
        path: &Path,
        catalog: &Catalog,
        plans: &mut PlanStore,
    ) -> Result<(Self, Vec<Measurement>), Failure> {
        if path.exists() && !path.is_file() {
            let failure = Failure::new(format!("{} is not a file", path.display()));
            return Err(failure.help("a journal is read back, to resume"));
        }
        let unwritable = |error| Failure::unwritable(path.display(), error);
        let mut file = File::options().read(true).append(true).create(true).open(path).map_err(unwritable)?;
        let contents = parse(path, &file, catalog, plans)?;
        if let Some(length) = contents.torn_at {
            // Windows does not let a file be cut through a handle that appends.
            File::options().write(true).open(path).and_then(|file| file.set_len(length)).map_err(unwritable)?;
        } else if contents.lacks_line_break {
            file.write_all(b"\n").map_err(unwritable)?;
        }
        Ok((Journal { file, path: path.into() }, contents.runs))
    }

    pub(super) fn append(&mut self, run: &Measurement, plan: &PlanText) -> Result<(), Failure> {
        let line = json_line(&Line { format: FORMAT, run: WholeRun { run, plan } });
        self.file.write_all(line.as_bytes()).map_err(|error| Failure::unwritable(self.path.display(), error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_of_ours_is_torn_wherever_it_is_cut() {
        let run = Measurement::example("연못 \"1\"\u{1b}", "dfs", serde_json::json!({"answer": -5, "seconds": 1.5e-7}));
        let line = json_line(&Line { format: FORMAT, run: WholeRun { run: &run, plan: &PlanText::default() } });
        let whole = line.trim_end().as_bytes();
        for length in 1..whole.len() {
            assert!(is_torn(&whole[..length]), "{}", String::from_utf8_lossy(&whole[..length]));
        }
        assert!(!is_torn(whole));
    }
}
