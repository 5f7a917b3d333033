//! Reading what a process prints, however much that is.

use std::io::{self, PipeWriter, Read};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;

/// A process that left its group may hold the pipe open for ever, so the end of it is awaited only this long.
const LAST_WAIT: Duration = Duration::from_secs(2);

/// A pipe that another thread drains.
pub(super) struct Capture {
    ends: Arc<Mutex<Ends>>,
    closed: mpsc::Receiver<()>,
}

/// The start and the end of a stream. Java names an exception at the start, and Python at the end.
#[derive(Default)]
struct Ends {
    start: Vec<u8>,
    end: Vec<u8>,
    has_gap: bool,
}

impl Capture {
    /// Keeps `kept` bytes from either end of what is written to the pipe.
    pub(super) fn open(kept: usize) -> io::Result<(Self, PipeWriter)> {
        let (mut reader, writer) = io::pipe()?;
        let (still_open, closed) = mpsc::channel();
        let capture = Capture { ends: Arc::default(), closed };
        let ends = capture.ends.clone();
        std::thread::Builder::new().spawn(move || {
            let mut block = [0; 8 << 10];
            while let Ok(count @ 1..) = reader.read(&mut block) {
                ends.lock().unwrap_or_else(PoisonError::into_inner).add(&block[..count], kept);
            }
            drop(still_open);
        })?;
        Ok((capture, writer))
    }

    /// Whether more has been written than is kept.
    pub(super) fn has_overflowed(&self) -> bool {
        self.ends.lock().unwrap_or_else(PoisonError::into_inner).has_gap
    }

    pub(super) fn closes_within(&self, time: Duration) -> bool {
        self.closed.recv_timeout(time) == Err(mpsc::RecvTimeoutError::Disconnected)
    }

    pub(super) fn text(self) -> String {
        self.closes_within(LAST_WAIT);
        self.ends.lock().unwrap_or_else(PoisonError::into_inner).text()
    }
}

impl Ends {
    fn add(&mut self, bytes: &[u8], kept: usize) {
        let (first, rest) = bytes.split_at(bytes.len().min(kept - self.start.len()));
        self.start.extend(first);
        self.end.extend(rest);
        let excess = self.end.len().saturating_sub(kept);
        self.end.drain(..excess);
        self.has_gap |= excess > 0;
    }

    /// A line of dots stands for the gap, and for the two lines that it cuts.
    fn text(&self) -> String {
        if !self.has_gap {
            return String::from_utf8_lossy(&[&self.start[..], &self.end[..]].concat()).into();
        }
        let start = String::from_utf8_lossy(&self.start);
        let end = String::from_utf8_lossy(&self.end);
        let before = start.rsplit_once('\n').map_or("", |(whole_lines, _)| whole_lines);
        let after = end.split_once('\n').map_or("", |(_, whole_lines)| whole_lines);
        format!("{before}\n...\n{after}")
    }
}
