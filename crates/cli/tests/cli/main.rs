//! The real command, run in a temporary folder.

mod check;
mod compare;
mod diff;
mod docs;
mod graph;
mod input;
mod output;
mod solve;
mod trace;

use std::path::{Path, PathBuf};

const BABY_SAMPLE_3: &str = "4\n4 3 2 1\n0 0 0 0\n0 0 9 0\n1 2 3 4\n";
const SHARKLAB: &str = env!("CARGO_BIN_EXE_sharklab");

/// A path in the repository.
fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// A folder to work in, with a copy of `configs/`.
struct Desk(tempfile::TempDir);

#[derive(Debug)]
struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        let desk = Desk(tempfile::tempdir().unwrap());
        for file in walkdir::WalkDir::new(repository("configs"))
            .into_iter()
            .flatten()
            .filter(|entry| entry.file_type().is_file())
        {
            desk.write(file.path().strip_prefix(repository("")).unwrap(), std::fs::read(file.path()).unwrap());
        }
        desk
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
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
        let mut command = std::process::Command::new(SHARKLAB);
        command
            .args(shlex::split(line).unwrap())
            .current_dir(self.0.path())
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR");
        command
    }

    fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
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
