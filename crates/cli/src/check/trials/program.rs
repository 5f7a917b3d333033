//! Running a command once.

use super::capture::Capture;
use super::environment;
use super::group::Group;
use super::reply::Reply;
use super::strays::Mark;
use crate::signals::interrupted;
use sharklab_engine::Failure;
use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

/// How often a run is asked whether to go on.
const GLANCE: Duration = Duration::from_millis(5);
/// The longest that a killed process is waited for.
const DYING_TIME: Duration = Duration::from_secs(1);

/// A shell's command that runs its arguments with 2 GiB of data, 1 MiB for each file, and no core dump.
const CONFINE: &str = r#"ulimit -d 2097152; ulimit -f 2048; ulimit -c 0; exec "$0" "$@""#;

pub(crate) struct Program {
    /// The executable and its arguments.
    pub(crate) words: Vec<OsString>,
    /// Where it runs, if not in the current folder.
    pub(crate) folder: Option<PathBuf>,
    /// What is added to a clean environment.
    pub(crate) environment: Vec<(&'static str, String)>,
    /// Whether it is held to limits on memory and output, as a program that has been changed is.
    pub(crate) is_confined: bool,
    /// How many bytes are kept from either end of what it prints.
    pub(crate) kept_bytes: usize,
    /// What to tell the user if it cannot start.
    pub(crate) help: String,
}

impl Program {
    /// A command that the user gave.
    pub(crate) fn command(words: Vec<OsString>) -> Self {
        let help =
            "the command runs with no shell: write each word after `--`, as in `-- python3 mine.py` or `-- ./a.out`";
        Program {
            words,
            folder: None,
            environment: Vec::new(),
            is_confined: false,
            kept_bytes: 16 << 10,
            help: help.into(),
        }
    }

    /// Runs it for at most `limit`.
    pub(crate) fn run(&self, input: &str, limit: Duration) -> Result<Reply, Failure> {
        self.run_while(input, &mut |time| time < limit)
    }

    /// Runs it for as long as `go_on` says so of the time that has passed.
    pub(super) fn run_while(&self, input: &str, go_on: &mut dyn FnMut(Duration) -> bool) -> Result<Reply, Failure> {
        let reply = self.watch(input, go_on).map_err(|error| {
            Failure::new(format!("cannot run `{}`: {error}", self.words[0].display())).help(&self.help)
        })?;
        if interrupted() { Err(Failure::interrupted()) } else { Ok(reply) }
    }

    fn watch(&self, input: &str, go_on: &mut dyn FnMut(Duration) -> bool) -> io::Result<Reply> {
        // The input is a file, as the judge gives it, so a program that never reads it blocks nobody.
        let mut board = tempfile::tempfile()?;
        board.write_all(input.as_bytes())?;
        board.rewind()?;
        let (output, output_pipe) = Capture::open(self.kept_bytes)?;
        let (errors, error_pipe) = Capture::open(self.kept_bytes)?;

        let shell = ["/bin/sh", "-c", CONFINE].map(OsString::from);
        let mut words = shell.iter().filter(|_| self.is_confined && cfg!(unix)).chain(&self.words);
        let mut command = Command::new(words.next().expect("a program has a name"));
        environment::clean(&mut command);
        command.args(words).envs(self.environment.iter().cloned());
        let mark = Mark::put_on(&mut command);
        command.stdin(board).stdout(output_pipe).stderr(error_pipe);
        if let Some(folder) = &self.folder {
            // A compiler that is stopped leaves its own temporary files, which then go with the folder.
            command.current_dir(folder).env("TMPDIR", folder).env("TMP", folder);
        }

        let mut group = Group::spawn(command)?;
        let began = Instant::now();
        let mut ending = group.wait(GLANCE)?;
        let floods = || self.is_confined && output.has_overflowed();
        while ending.is_none() && !interrupted() && !floods() && go_on(began.elapsed()) {
            ending = group.wait(GLANCE)?;
        }
        let time = began.elapsed();
        let status = ending.as_ref().map(|ending| ending.status);
        if ending.is_none() {
            group.kill();
            ending = group.wait(DYING_TIME)?;
        }
        // Whatever the program started may still hold the pipes open.
        drop(group);
        if status.is_none() || !output.closes_within(GLANCE) || !errors.closes_within(GLANCE) {
            mark.end_bearers();
        }
        let usage = ending.and_then(|ending| ending.usage);
        Ok(Reply { status, output: output.text(), errors: errors.text(), time, usage })
    }
}
