//! The real command, run in a temporary folder.

mod check;
mod check_mends;
mod check_sources;
mod compare;
mod compare_journals;
mod compare_plots;
mod compare_reports;
mod diff;
mod docs;
mod expansions;
mod extends;
mod files;
mod graph;
mod graph_pictures;
mod grids;
mod heuristics;
mod input;
mod limits;
mod output;
mod plugins;
mod routes;
mod serve;
#[cfg(unix)]
mod since;
mod snapshot;
#[cfg(unix)]
mod snapshot_moves;
mod solve;
mod tiles;
mod trace;
mod verdicts;

use std::path::{Path, PathBuf};
use std::sync::Once;

const BABY_SAMPLE_3: &str = "4\n4 3 2 1\n0 0 0 0\n0 0 9 0\n1 2 3 4\n";
const SHARKLAB: &str = env!("CARGO_BIN_EXE_sharklab");

/// A scenario of Baby Shark's sample 3, whose answer is 14, with more lines after its board.
fn scenario(rest: &str) -> String {
    format!("game = 'baby-shark'\nboard = '''\n{BABY_SAMPLE_3}'''\n{rest}")
}

/// A path in the repository.
fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The program of an example. A whole `cargo test` has built it already, and a filtered one has not.
fn example(name: &str) -> PathBuf {
    static BUILT: Once = Once::new();
    BUILT.call_once(|| {
        let mut cargo = std::process::Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--examples"]).current_dir(repository(""));
        if !cfg!(debug_assertions) {
            cargo.arg("--release");
        }
        // Cargo sets these for a test, and build scripts that watch them would run again.
        for (variable, _) in std::env::vars() {
            if variable.starts_with("CARGO_PKG_") || variable.starts_with("CARGO_MANIFEST_") {
                cargo.env_remove(variable);
            }
        }
        assert!(cargo.status().unwrap().success());
    });
    Path::new(SHARKLAB).with_file_name("examples").join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
}

/// A folder to work in.
struct Desk {
    folder: tempfile::TempDir,
    program: PathBuf,
}

#[derive(Debug)]
struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Desk {
    fn empty() -> Self {
        Desk { folder: tempfile::tempdir().unwrap(), program: SHARKLAB.into() }
    }

    /// With a copy of `configs/`.
    fn new() -> Self {
        let desk = Desk::empty();
        for entry in walkdir::WalkDir::new(repository("configs")).into_iter().flatten() {
            if entry.file_type().is_file() {
                desk.write(entry.path().strip_prefix(repository("")).unwrap(), std::fs::read(entry.path()).unwrap());
            }
        }
        desk
    }

    /// A desk whose commands go to an example, which is a plugin with the whole command line.
    fn for_example(name: &str) -> Self {
        Desk { program: example(name), ..Desk::new() }
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(&name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, line: &str) -> std::process::Command {
        let mut command = std::process::Command::new(&self.program);
        command
            .args(shlex::split(line).unwrap())
            .current_dir(self.folder.path())
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR");
        command
    }

    fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
    }

    /// Runs a command with `--max-memory 64MiB`. On Linux it dies if the whole process takes more than 112 MiB.
    fn run_in_64_mib(&self, line: &str) -> Ran {
        let line = format!("{line} --max-memory 64MiB");
        if !cfg!(target_os = "linux") {
            return self.run(&line);
        }
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &format!("ulimit -d {} && exec \"$0\" {line}", 112 << 10)]).arg(&self.program);
        Ran::from(shell.current_dir(self.path("")).output().unwrap())
    }

    /// Runs a line in a shell whose git has an author, and none of the user's settings. `$SHARKLAB` is the command.
    fn shell(&self, line: &str) -> Ran {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-ec", line]).current_dir(self.path("")).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        shell.env("SHARKLAB", &self.program);
        for role in ["AUTHOR", "COMMITTER"] {
            shell.env(format!("GIT_{role}_NAME"), "test").env(format!("GIT_{role}_EMAIL"), "test@example.invalid");
        }
        Ran::from(shell.env("GIT_CONFIG_NOSYSTEM", "1").output().unwrap())
    }

    fn feed(&self, line: &str, input: impl Into<Vec<u8>>) -> Ran {
        Ran::from(assert_cmd::Command::from_std(self.command(line)).write_stdin(input).output().unwrap())
    }
}

impl From<std::process::Output> for Ran {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap().replace(if cfg!(windows) { '\\' } else { '/' }, "/");
        Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ran {
    #[track_caller]
    fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.out, self.err);
        self
    }

    /// It ended by a signal, and so has no exit code.
    #[track_caller]
    fn dies(self) -> Self {
        assert_eq!(self.code, None, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn prints(self, words: &str) -> Self {
        assert!(self.out.contains(words), "no `{words}` in:\n{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn says(self, words: &str) -> Self {
        assert!(self.err.contains(words), "no `{words}` in:\n{}", self.err);
        self
    }

    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error} in {self:?}"))
    }
}

/// Waits for something that another process does.
fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let happened = (0..3_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        holds()
    });
    assert!(happened, "waited in vain until {what}");
}

#[cfg(unix)]
fn signal(name: &str, process: &str) -> bool {
    let status = std::process::Command::new("sh").args(["-c", &format!("kill -{name} {process} 2>/dev/null")]).status();
    status.unwrap().success()
}
