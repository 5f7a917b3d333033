//! Running someone's program on one board.

use crate::failure::Failure;
use crate::signals::interrupted;
use process_wrap::std::{ChildWrapper, CommandWrap};
use serde::Serialize;
use sharklab_rules::Value;
use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

/// How much of the end of each stream is kept.
const KEPT_BYTES: usize = 32 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Passed,
    WrongAnswer,
    Crash,
    Timeout,
    NoAnswer,
}

pub(crate) struct Program {
    pub(crate) command: Vec<OsString>,
    pub(crate) timeout: Duration,
}

/// What a program did.
#[derive(Clone, Debug)]
pub(crate) struct Reply {
    /// None if it timed out.
    pub(crate) status: Option<ExitStatus>,
    /// The ends of its two streams.
    pub(crate) output: String,
    pub(crate) errors: String,
}

impl Reply {
    fn lines(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.output.lines().map(|line| line.trim_start_matches('\u{FEFF}').trim()).filter(|line| !line.is_empty())
    }

    pub(crate) fn last_line(&self) -> Option<&str> {
        self.lines().next_back()
    }

    /// The last line, if the program ended well and that is a number.
    pub(crate) fn answer(&self) -> Option<Value> {
        self.last_line().filter(|_| self.status.is_some_and(|status| status.success()))?.parse().ok()
    }

    /// Whether it printed more than its answer.
    pub(crate) fn is_noisy(&self) -> bool {
        self.answer().is_some() && self.lines().nth(1).is_some()
    }

    pub(crate) fn verdict(&self, expected: Value) -> Verdict {
        match (self.status, self.answer()) {
            (None, _) => Verdict::Timeout,
            (Some(status), _) if !status.success() => Verdict::Crash,
            (_, None) => Verdict::NoAnswer,
            (_, Some(answer)) if answer == expected => Verdict::Passed,
            _ => Verdict::WrongAnswer,
        }
    }
}

/// The end of a stream that another thread drains.
struct Tail {
    bytes: Arc<Mutex<Vec<u8>>>,
    closed: mpsc::Receiver<()>,
}

impl Tail {
    fn of(stream: Option<impl Read + Send + 'static>) -> io::Result<Self> {
        let (bytes, (open, closed)) = (Arc::new(Mutex::new(Vec::new())), mpsc::channel());
        let kept = bytes.clone();
        std::thread::Builder::new().spawn(move || {
            let (_open, mut stream, mut block) = (open, stream, [0; 8 << 10]);
            while let Some(Ok(count @ 1..)) = stream.as_mut().map(|stream| stream.read(&mut block)) {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend(&block[..count]);
                let excess = kept.len().saturating_sub(KEPT_BYTES);
                kept.drain(..excess);
            }
        })?;
        Ok(Tail { bytes, closed })
    }

    /// A process that left the group may hold the stream open for ever, so this does not wait long.
    fn text(self) -> String {
        let _ = self.closed.recv_timeout(Duration::from_millis(500));
        String::from_utf8_lossy(&self.bytes.lock().unwrap_or_else(PoisonError::into_inner)).into()
    }
}

/// Ends the program and everything that it started, however the run ends.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // Both fail only if nothing is left to end.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

impl Program {
    pub(crate) fn run(&self, input: &str) -> Result<Reply, Failure> {
        let reply = self.try_run(input).map_err(|error| {
            let help = "the command runs with no shell: write each word after `--`, as in `-- python3 mine.py` or `-- ./a.out`";
            Failure::new(format!("cannot run `{}`: {error}", self.command[0].display())).help(help)
        })?;
        if interrupted() { Err(Failure::interrupted()) } else { Ok(reply) }
    }

    fn try_run(&self, input: &str) -> io::Result<Reply> {
        // From a file, as the judge gives it: a program that never reads it blocks nobody.
        let mut board = tempfile::tempfile()?;
        board.write_all(input.as_bytes())?;
        board.rewind()?;
        let mut command = CommandWrap::with_new(&self.command[0], |command| {
            command.args(&self.command[1..]).stdin(board).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let (began, mut group) = (Instant::now(), Group(command.spawn()?));
        let (output, errors) = (Tail::of(group.0.stdout().take())?, Tail::of(group.0.stderr().take())?);
        let status = loop {
            match group.0.try_wait()? {
                None if began.elapsed() < self.timeout && !interrupted() => {
                    std::thread::sleep(
                        (began.elapsed() / 16).clamp(Duration::from_micros(200), Duration::from_millis(10)),
                    );
                }
                status => break status,
            }
        };
        drop(group);
        Ok(Reply { status, output: output.text(), errors: errors.text() })
    }
}
