//! A sweep's runs as JSON Lines, written as they finish so that nothing is lost to a kill.

use super::Measurement;
use crate::catalog::Catalog;
use crate::console::note;
use crate::failure::Failure;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

const FORMAT: u32 = 1;
const OPENING: &[u8] = b"{\"format\":";
/// Far more than the plan of the largest board takes.
const LONGEST_LINE: u64 = 64 << 20;

#[derive(Serialize, Deserialize)]
struct Line<M> {
    format: u32,
    #[serde(flatten)]
    run: M,
}

/// A journal's runs, and how many of its bytes they take. A last line that a kill cut short is left out.
fn parse(path: &Path, file: &File, catalog: &Catalog) -> Result<(Vec<Measurement>, u64), Failure> {
    let (mut reader, mut runs, mut whole) = (BufReader::new(file), Vec::new(), 0);
    let (name, mut line) = (path.display(), Vec::new());
    for number in 1.. {
        line.clear();
        let read = (&mut reader).take(LONGEST_LINE).read_until(b'\n', &mut line);
        let length = read.map_err(|error| Failure::new(format!("cannot read {name}: {error}")))? as u64;
        let text = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&line);
        let version = serde_json::from_slice::<Line<()>>(text).map(|line| line.format);
        match serde_json::from_slice::<Line<Measurement>>(text) {
            _ if length == 0 => break,
            _ if text.trim_ascii().is_empty() => {}
            _ if version.is_ok_and(|format| format > FORMAT) => {
                return Err(
                    Failure::new(format!("{name}:{number}: a later sharklab wrote this line")).help("upgrade sharklab")
                );
            }
            Ok(line) => runs.push(Measurement { game: catalog.game(&line.run.record.game).ok(), ..line.run }),
            Err(_) if !text.ends_with(b"\n") && text.iter().zip(OPENING).all(|(a, b)| a == b) => {
                note(format!("{name}:{number}: the last line was cut short, so that run does not count"));
                break;
            }
            Err(error) => {
                let help = "a journal is a file that `compare --journal` wrote; remove the line, or name another file";
                return Err(Failure::new(format!("{name}:{number}: this is not a run ({error})")).help(help));
            }
        }
        whole += length;
    }
    Ok((runs, whole))
}

pub(crate) fn read(path: &Path, catalog: &Catalog) -> Result<Vec<Measurement>, Failure> {
    let file = File::open(path).map_err(|error| Failure::new(format!("cannot read {}: {error}", path.display())))?;
    Ok(parse(path, &file, catalog)?.0)
}

pub(crate) struct Journal {
    file: File,
    path: PathBuf,
}

impl Journal {
    /// Opens or creates a journal to append to, and gives the runs that it has.
    pub(crate) fn resume(path: &Path, catalog: &Catalog) -> Result<(Self, Vec<Measurement>), Failure> {
        let fail = |error| Failure::unwritable(path.display(), error);
        let mut file = File::options().read(true).write(true).create(true).truncate(false).open(path).map_err(fail)?;
        if !file.metadata().map_err(fail)?.is_file() {
            return Err(
                Failure::new(format!("{} is not a file", path.display())).help("a journal is read back, to resume")
            );
        }
        let (runs, whole) = parse(path, &file, catalog)?;
        file.set_len(whole).map_err(fail)?;
        let mut last = [b'\n'];
        if whole > 0 {
            std::io::Seek::seek(&mut file, std::io::SeekFrom::End(-1))
                .and_then(|_| file.read_exact(&mut last))
                .map_err(fail)?;
        }
        let mut file = File::options().append(true).open(path).map_err(fail)?;
        file.write_all(if last == [b'\n'] { b"" } else { b"\n" }).map_err(fail)?;
        Ok((Journal { file, path: path.into() }, runs))
    }

    pub(crate) fn append(&mut self, run: &Measurement) -> Result<(), Failure> {
        let line = crate::render::text::json_line(&Line { format: FORMAT, run });
        self.file.write_all(line.as_bytes()).map_err(|error| Failure::unwritable(self.path.display(), error))
    }
}
