//! Running Graphviz: with advice when it fails, and never outliving the command.

use crate::console::warn;
use crate::signals::{Listener, interrupted};
use sharklab_engine::Failure;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use wait_timeout::ChildExt;

/// How long to wait for Graphviz before looking for a signal again.
const PATIENCE: Duration = Duration::from_millis(25);
const HOW_TO_INSTALL: &str =
    "install it with `apt install graphviz`, `brew install graphviz` or `winget install graphviz`";
const HOW_TO_DRAW_LESS: &str = "draw less with --max-nodes or --labels plain, allow longer with --graphviz-timeout";

pub(crate) struct Graphviz {
    /// Its name for the kind of picture, such as `svg`.
    format: &'static str,
    timeout: Duration,
}

impl Graphviz {
    /// Fails now, before any long work, if Graphviz is not there.
    pub(crate) fn new(format: &'static str, timeout: Duration) -> Result<Self, Failure> {
        let graphviz = Graphviz { format, timeout };
        graphviz.render(&"digraph {}")?;
        Ok(graphviz)
    }

    /// Gives a temporary file with the picture of `dot`, and passes on Graphviz's warnings.
    pub(crate) fn render(&self, dot: &dyn Display) -> Result<File, Failure> {
        let _listener = Listener::new();
        let picture = self.run(dot).map_err(|error| {
            let (message, advice) = match error.kind() {
                io::ErrorKind::NotFound => {
                    ("Graphviz's `dot` is not installed, or not on the PATH".into(), HOW_TO_INSTALL)
                }
                _ => (format!("Graphviz failed: {error}"), HOW_TO_DRAW_LESS),
            };
            Failure::new(message)
                .help(format!("{advice}, or write to a file that ends in .html, which needs no Graphviz"))
        });
        // Ctrl-C in a terminal ends Graphviz too, which is then no failure of its own.
        if interrupted() { Err(Failure::interrupted()) } else { picture }
    }

    fn run(&self, dot: &dyn Display) -> io::Result<File> {
        // Files cannot fill up and block, as pipes can.
        let temporary = || tempfile::tempfile().map_err(io::Error::other);
        let (mut input, mut picture, mut messages) = (BufWriter::new(temporary()?), temporary()?, temporary()?);
        write!(input, "{dot}")?;
        input.rewind()?;
        let mut command = Command::new("dot");
        command.arg(format!("-T{}", self.format));
        command.stdin(input.get_ref().try_clone()?).stdout(picture.try_clone()?).stderr(messages.try_clone()?);
        let status = self.wait(command.spawn()?)?;

        let mut bytes = Vec::new();
        messages.rewind()?;
        messages.read_to_end(&mut bytes)?;
        let warnings = String::from_utf8_lossy(&bytes).trim().to_string();
        if !status.success() || picture.metadata()?.len() == 0 {
            return Err(io::Error::other(if warnings.is_empty() { format!("no picture, {status}") } else { warnings }));
        }
        warnings.lines().for_each(|line| warn(format!("Graphviz: {line}")));
        picture.rewind()?;
        Ok(picture)
    }

    /// Ends Graphviz at its timeout, or at a signal.
    fn wait(&self, mut child: Child) -> io::Result<ExitStatus> {
        let began = Instant::now();
        while began.elapsed() < self.timeout && !interrupted() {
            if let Some(status) = child.wait_timeout(self.timeout.min(PATIENCE))? {
                return Ok(status);
            }
        }
        child.kill()?;
        child.wait()?;
        Err(io::Error::other(format!("it did not finish within {:?}", self.timeout)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs Graphviz"]
    fn it_is_ended_at_its_timeout_and_its_errors_are_passed_on() {
        let failure = |dot: &str, timeout| Graphviz { format: "png", timeout }.render(&dot).unwrap_err().to_string();
        assert!(failure("digraph { a -> }", Duration::from_secs(60)).contains("syntax"));
        let tangle: String = (0..4_000).map(|edge| format!("{} -> {};", edge % 401, edge * 7 % 397)).collect();
        assert!(failure(&format!("digraph {{ {tangle} }}"), Duration::from_millis(1)).contains("within 1ms"));
    }
}
