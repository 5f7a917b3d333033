//! Running Graphviz.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use wait_timeout::ChildExt;

/// How long to wait for Graphviz before asking again whether it is cancelled.
const PATIENCE: Duration = Duration::from_millis(25);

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
    /// It was cancelled, and ended.
    #[error("Graphviz was cancelled")]
    Cancelled,
    /// It made the picture, which could not be written.
    #[error("the picture could not be written: {0}")]
    Unwritable(io::Error),
}

impl Graphviz {
    /// Lays out DOT text as a picture.
    pub fn render(&self, dot: &str, image: Image) -> Result<Rendered, GraphvizError> {
        let mut bytes = Vec::new();
        let warnings = self.render_to(&dot, image, &mut bytes, &|| false)?;
        Ok(Rendered { bytes, warnings })
    }

    /// Lays out DOT, writes the picture to `out` once it is whole, and gives Graphviz's warnings.
    ///
    /// `cancelled` is asked many times a second. Once it says yes, Graphviz is ended.
    pub fn render_to(
        &self,
        dot: &dyn Display,
        image: Image,
        out: &mut dyn Write,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<String, GraphvizError> {
        // Files cannot fill up and block, as pipes can.
        let mut input = BufWriter::new(tempfile::tempfile()?);
        let mut picture = tempfile::tempfile()?;
        let mut messages = tempfile::tempfile()?;
        write!(input, "{dot}")?;
        input.rewind()?;

        let mut command = Command::new(&self.program);
        command.arg(match image {
            Image::Svg => "-Tsvg",
            Image::Png => "-Tpng",
            Image::Pdf => "-Tpdf",
        });
        command.stdin(input.get_ref().try_clone()?).stdout(picture.try_clone()?).stderr(messages.try_clone()?);
        let mut child = match command.spawn() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(GraphvizError::Missing),
            child => child?,
        };
        let ending = self.wait(&mut child, cancelled);
        if ending.is_err() {
            child.kill()?;
            child.wait()?;
        }
        let status = ending?;

        let mut bytes = Vec::new();
        messages.rewind()?;
        messages.read_to_end(&mut bytes)?;
        let warnings = String::from_utf8_lossy(&bytes).trim().to_string();
        if !status.success() || picture.metadata()?.len() == 0 {
            let message = if warnings.is_empty() { format!("no picture, {status}") } else { warnings };
            return Err(GraphvizError::Failed(message));
        }
        picture.rewind()?;
        io::copy(&mut picture, out).map_err(GraphvizError::Unwritable)?;
        Ok(warnings)
    }

    fn wait(&self, child: &mut Child, cancelled: &dyn Fn() -> bool) -> Result<ExitStatus, GraphvizError> {
        let began = Instant::now();
        loop {
            let time_left = self.timeout.saturating_sub(began.elapsed());
            let status = child.wait_timeout(time_left.min(PATIENCE))?;
            // Ctrl-C in a terminal ends Graphviz too, which is then no failure of its own.
            if cancelled() {
                return Err(GraphvizError::Cancelled);
            }
            if let Some(status) = status {
                return Ok(status);
            }
            if time_left.is_zero() {
                return Err(GraphvizError::TimedOut(self.timeout));
            }
        }
    }
}
