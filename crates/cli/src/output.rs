//! Where results go: standard output, or a file that is replaced only once the result is whole.

use crate::failure::{Failure, unwritable};
use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

enum Sink {
    /// Standard output, or a device or pipe, which cannot be replaced.
    Stream(BufWriter<Box<dyn Write>>),
    /// The result waits in a file without a name, which leaves nothing behind if the process is killed.
    Spool(BufWriter<File>, PathBuf),
}

pub(crate) struct Output {
    sink: Sink,
    name: String,
    colour: bool,
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl Output {
    /// Fails now, before any long work, if `path` cannot be written or is one of `inputs`.
    pub(crate) fn open(path: Option<&Path>, inputs: &[PathBuf]) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            let colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
            let stream: Box<dyn Write> = if colour { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
            return Ok(Output { sink: Sink::Stream(BufWriter::new(stream)), name: "standard output".into(), colour });
        };
        let name = path.display().to_string();
        let refuse = |error| unwritable(&name, error).help("give -o a file in a folder that exists and can be written");
        // Through a link, the file that it names is replaced.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        if inputs.iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == target)) {
            return Err(Failure::new(format!("{name} is an input, and would be lost")).help("write to another file"));
        }
        if name.ends_with(std::path::is_separator) {
            return Err(refuse(io::ErrorKind::IsADirectory.into()));
        }
        let existing = match File::options().append(true).open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            file => Some(file.map_err(refuse)?),
        };
        let sink = match existing.filter(|file| file.metadata().is_ok_and(|metadata| !metadata.is_file())) {
            Some(device) => Sink::Stream(BufWriter::new(Box::new(device))),
            None => Sink::Spool(BufWriter::new(tempfile::tempfile_in(folder_of(&target)).map_err(refuse)?), target),
        };
        Ok(Output { sink, name, colour: false })
    }

    /// Whether colour codes are wanted.
    pub(crate) fn colour(&self) -> bool {
        self.colour
    }

    fn writer(&mut self) -> &mut dyn Write {
        match &mut self.sink {
            Sink::Stream(stream) => stream,
            Sink::Spool(spool, _) => spool,
        }
    }

    pub(crate) fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.writer().write_all(bytes.as_ref()).map_err(|error| unwritable(&self.name, error))
    }

    /// Lets a reader see what has been written so far.
    pub(crate) fn flush(&mut self) -> Result<(), Failure> {
        self.writer().flush().map_err(|error| unwritable(&self.name, error))
    }

    /// Writes the last of the result, and puts the file in place.
    pub(crate) fn finish(mut self, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.write(bytes)?;
        self.flush()?;
        match self.sink {
            Sink::Stream(_) => Ok(()),
            Sink::Spool(mut spool, target) => {
                replace(&target, spool.get_mut()).map_err(|error| unwritable(&self.name, error))
            }
        }
    }
}

fn replace(target: &Path, contents: &mut File) -> io::Result<()> {
    // Created like any file, so that it gets the usual permissions and not a temporary file's.
    let create = |path: &Path| File::create_new(path);
    let mut fresh = tempfile::Builder::new().prefix(".sharklab").make_in(folder_of(target), create)?;
    if let Ok(old) = fs::metadata(target) {
        fresh.as_file().set_permissions(old.permissions())?;
    }
    contents.rewind()?;
    io::copy(contents, fresh.as_file_mut())?;
    fresh.as_file().sync_all()?;
    fresh.persist(target).map(drop).map_err(|error| error.error)
}
