//! Where results go: a stream, or a file that is replaced only once the result is whole.

mod files;
mod flag;
mod path;

pub(crate) use files::Files;
pub(crate) use flag::{OutputFlag, open_new_scenario, refuse_picture_name};
pub(crate) use path::{MOST_LINKS, resolve};

use crate::console::note;
use sharklab_engine::Failure;
use sharklab_engine::render::Look;
use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

enum Sink {
    /// Standard output, a device or a pipe, none of which can be replaced.
    Stream(BufWriter<Box<dyn Write>>),
    /// The result waits in a file without a name, which leaves nothing behind if the process is killed.
    Spool { spool: BufWriter<File>, target: PathBuf },
    /// A pipe that nobody reads any longer. That is no error, and the command still owes its verdict.
    Closed,
}

/// A destination for one result. End it with [`finish`](Output::finish) or [`finish_part`](Output::finish_part).
/// Dropping it leaves an old file as it was.
pub(crate) struct Output {
    sink: Sink,
    name: String,
    colour: bool,
}

impl Output {
    /// Opens `path`, or standard output if there is none or it is `-`.
    ///
    /// This fails now, before any long work, if the file cannot be written or the command has another use for it.
    pub(crate) fn open(path: Option<&Path>, files: &Files) -> Result<Self, Failure> {
        match path {
            Some(path) if path != Path::new("-") && !path::is_standard_output(path) => {
                files.will_write(path)?;
                Output::file(path)
            }
            _ => {
                files.will_write_standard_output()?;
                Ok(Output::standard())
            }
        }
    }

    fn standard() -> Self {
        let colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        let stream: Box<dyn Write> = if colour { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
        Output { sink: Sink::Stream(BufWriter::new(stream)), name: "standard output".into(), colour }
    }

    fn file(path: &Path) -> Result<Self, Failure> {
        let name = path.display().to_string();
        match Sink::open(path) {
            Ok(sink) => Ok(Output { sink, name, colour: false }),
            Err(error) => {
                Err(Failure::unwritable(name, error).help("name a file in a folder that exists and can be written"))
            }
        }
    }

    /// What its reader can show.
    pub(crate) fn look(&self) -> Look {
        Look { colour: self.colour, ascii: false }
    }

    /// Whether its reader has gone, so that writing more is in vain.
    pub(crate) fn is_closed(&self) -> bool {
        matches!(self.sink, Sink::Closed)
    }

    /// Lets `write` stream any amount into it.
    pub(crate) fn stream(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
        let result = match &mut self.sink {
            Sink::Stream(stream) => write(stream),
            Sink::Spool { spool, .. } => write(spool),
            Sink::Closed => Ok(()),
        };
        match result {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                self.sink = Sink::Closed;
                Ok(())
            }
            result => result.map_err(|error| Failure::unwritable(&self.name, error)),
        }
    }

    pub(crate) fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.stream(|writer| writer.write_all(bytes.as_ref()))
    }

    /// Writes `value` as one line of JSON.
    pub(crate) fn write_json(&mut self, value: &impl serde::Serialize) -> Result<(), Failure> {
        self.stream(|writer| Ok(serde_json::to_writer(writer, value)?))?;
        self.write("\n")
    }

    /// Lets a reader see what has been written so far.
    pub(crate) fn flush(&mut self) -> Result<(), Failure> {
        self.stream(|writer| writer.flush())
    }

    /// Writes all of a whole result, and finishes.
    pub(crate) fn finish_with(mut self, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.write(bytes)?;
        self.finish()
    }

    /// The result is whole, so a file is put in place.
    pub(crate) fn finish(mut self) -> Result<(), Failure> {
        self.flush()?;
        if let Sink::Spool { spool, target } = &mut self.sink {
            replace(target, spool.get_mut()).map_err(|error| Failure::unwritable(&self.name, error))?;
        }
        Ok(())
    }

    /// [Finishes](Output::finish) a result that is `whole`, and any other [as a part](Output::finish_part).
    pub(crate) fn finish_if(self, whole: bool) -> Result<(), Failure> {
        if whole { self.finish() } else { self.finish_part() }
    }

    /// What was written is only a part of the result. A file is left as it was, and the part goes to standard output.
    pub(crate) fn finish_part(mut self) -> Result<(), Failure> {
        self.flush()?;
        if let Sink::Spool { spool, .. } = &mut self.sink {
            let spool = spool.get_mut();
            let mut standard = Output::standard();
            standard.stream(|writer| copy_whole(spool, writer))?;
            standard.flush()?;
        }
        self.abandon()
    }

    /// There is no whole result, and no part that is worth showing. A file is left as it was.
    pub(crate) fn abandon(mut self) -> Result<(), Failure> {
        if let Sink::Spool { .. } = self.sink {
            note(format!("{} was not written, since the result is not whole", self.name));
        }
        self.flush()
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        match File::options().append(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() || path::is_descriptor(path) => {
                return Ok(Sink::Stream(BufWriter::new(Box::new(file))));
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        // Through a link, the file that it names is replaced.
        let target = path::resolve(path);
        let spool = BufWriter::new(tempfile::tempfile_in(path::folder_of(&target))?);
        Ok(Sink::Spool { spool, target })
    }
}

fn copy_whole(file: &mut File, writer: &mut dyn Write) -> io::Result<()> {
    file.rewind()?;
    io::copy(file, writer)?;
    Ok(())
}

/// Puts a copy of `contents` at `target` in one step, so that a reader sees either the old file or the new.
fn replace(target: &Path, contents: &mut File) -> io::Result<()> {
    // It is created like any file, so that it gets the usual permissions and not a temporary file's.
    let create = |path: &Path| File::create_new(path);
    let mut fresh = tempfile::Builder::new().prefix(".sharklab").make_in(path::folder_of(target), create)?;
    if let Ok(old) = fs::metadata(target) {
        fresh.as_file().set_permissions(old.permissions())?;
    }
    copy_whole(contents, fresh.as_file_mut())?;
    fresh.as_file().sync_all()?;
    fresh.persist(target)?;
    Ok(())
}
