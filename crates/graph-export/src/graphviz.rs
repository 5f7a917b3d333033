//! Running Graphviz.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::Command;
use std::time::{Duration, Instant};

/// A kind of picture that Graphviz makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Image {
    /// Scalable vector graphics.
    Svg,
    /// Pixels.
    Png,
    /// A page as large as the graph.
    Pdf,
}

/// How to run Graphviz.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Graphviz {
    /// The program: `dot`, from the `PATH`, by default.
    pub program: OsString,
    /// How long it may take: a minute by default.
    pub timeout: Duration,
}

impl Default for Graphviz {
    fn default() -> Self {
        Graphviz { program: "dot".into(), timeout: Duration::from_secs(60) }
    }
}

/// A finished picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rendered {
    /// The file's contents.
    pub bytes: Vec<u8>,
    /// What Graphviz wrote to its standard error.
    pub warnings: String,
}

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GraphvizError {
    /// The program was not found.
    #[error("Graphviz's `dot` is not installed, or not on the PATH")]
    Missing,
    /// It took longer than this, and was ended.
    #[error("Graphviz did not finish within {0:?}")]
    TimedOut(Duration),
    /// It failed, with this message.
    #[error("Graphviz failed: {0}")]
    Failed(String),
    /// It could not be run.
    #[error("Graphviz could not be run: {0}")]
    Io(#[from] io::Error),
}

fn contents(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Graphviz {
    /// Lays out DOT text as a picture.
    pub fn render(&self, dot: &str, image: Image) -> Result<Rendered, GraphvizError> {
        // Files cannot fill up and block, as pipes can.
        let (mut input, output, errors) = (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        input.write_all(dot.as_bytes())?;
        input.rewind()?;
        let mut command = Command::new(&self.program);
        command.arg(match image {
            Image::Svg => "-Tsvg",
            Image::Png => "-Tpng",
            Image::Pdf => "-Tpdf",
        });
        let mut child = match command.stdin(input).stdout(output.try_clone()?).stderr(errors.try_clone()?).spawn() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(GraphvizError::Missing),
            child => child?,
        };
        let began = Instant::now();
        let status = loop {
            if let Some(status) = child.try_wait()? {
                break status;
            }
            if began.elapsed() > self.timeout {
                child.kill()?;
                child.wait()?;
                return Err(GraphvizError::TimedOut(self.timeout));
            }
            std::thread::sleep(Duration::from_millis(5));
        };
        let (bytes, warnings) = (contents(output)?, String::from_utf8_lossy(&contents(errors)?).trim().to_string());
        if !status.success() || bytes.is_empty() {
            return Err(GraphvizError::Failed(if warnings.is_empty() {
                format!("no picture, {status}")
            } else {
                warnings
            }));
        }
        Ok(Rendered { bytes, warnings })
    }
}
