//! Building and timing the programs that compete.

use crate::Result;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use wait4::Wait4;

const HOME: &str = env!("CARGO_MANIFEST_DIR");

/// A folder for compiled baselines.
pub(crate) struct Workshop(tempfile::TempDir);

/// A program that reads a board and prints its answer, perhaps with more numbers after it.
#[derive(Clone)]
pub(crate) struct Contender {
    program: PathBuf,
    arguments: Vec<String>,
}

/// One run of a contender.
#[derive(Clone, Debug)]
pub(crate) struct Lap {
    pub(crate) answer: i64,
    /// The second number printed: a tree's size, or nanoseconds a solve.
    pub(crate) detail: f64,
    /// For the whole process.
    pub(crate) seconds: f64,
    pub(crate) mebibytes: f64,
}

fn succeed(command: &mut Command) -> Result<()> {
    let status = command.status().map_err(|error| format!("cannot run {command:?}: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{command:?} failed").into()) }
}

impl Workshop {
    pub(crate) fn new() -> Result<Self> {
        Ok(Workshop(tempfile::tempdir()?))
    }

    /// Compiles a baseline at -O2, for boards of this side.
    pub(crate) fn baseline(&self, name: &str, side: usize, edit: impl Fn(String) -> String) -> Result<Contender> {
        let (source, program) = (self.0.path().join("source.cpp"), self.0.path().join(format!("{name}-{side}")));
        std::fs::write(&source, edit(std::fs::read_to_string(format!("{HOME}/baselines/{name}.cpp"))?))?;
        let compiler = std::env::var_os("CXX").unwrap_or("g++".into());
        succeed(Command::new(compiler).args(["-O2", &format!("-DN={side}"), "-o"]).arg(&program).arg(source))?;
        Ok(Contender { program, arguments: Vec::new() })
    }

    /// The `sharklab` command itself.
    pub(crate) fn command(&self) -> Result<Contender> {
        succeed(
            Command::new(env!("CARGO")).args(["build", "--quiet", "--release", "-p", "sharklab"]).current_dir(HOME),
        )?;
        let program = std::env::current_exe()?.with_file_name(format!("sharklab{}", std::env::consts::EXE_SUFFIX));
        Ok(Contender { program, arguments: Vec::new() })
    }

    /// This program again, as [`worker`](crate::worker).
    pub(crate) fn worker(&self) -> Result<Contender> {
        Ok(Contender { program: std::env::current_exe()?, arguments: vec!["worker".into()] })
    }
}

impl Contender {
    pub(crate) fn with(&self, arguments: &[&str]) -> Contender {
        let arguments = self.arguments.iter().cloned().chain(arguments.iter().map(|word| word.to_string())).collect();
        Contender { program: self.program.clone(), arguments }
    }

    pub(crate) fn run(&self, board: &str) -> Result<Lap> {
        let board = File::open(Path::new(HOME).join(format!("boards/{board}.txt")))?;
        let (mut command, mut output) = (Command::new(&self.program), String::new());
        let began = Instant::now();
        let mut child = command.args(&self.arguments).stdin(board).stdout(Stdio::piped()).spawn()?;
        child.stdout.take().ok_or("no output")?.read_to_string(&mut output)?;
        let ending = child.wait4()?;
        let seconds = began.elapsed().as_secs_f64();
        let mut words = output.split_whitespace();
        let answer =
            words.next().filter(|_| ending.status.success()).ok_or_else(|| format!("{command:?} failed"))?.parse()?;
        let detail = words.next().map_or(Ok(0.0), str::parse)?;
        Ok(Lap { answer, detail, seconds, mebibytes: ending.rusage.maxrss as f64 / f64::from(1 << 20) })
    }
}

/// Runs the contenders in turn, `rounds` times, and checks that each gives `answer`. Gives each one's best lap by `time`,
/// since whatever else the machine does can only slow a run down. A busy spell lasts seconds, so short runs need many rounds.
pub(crate) fn race<const N: usize>(
    contenders: [&Contender; N],
    (board, answer): (&str, i64),
    rounds: usize,
    time: fn(&Lap) -> f64,
) -> Result<[Lap; N]> {
    let mut best: Vec<Lap> = Vec::new();
    for (index, contender) in contenders.iter().enumerate().cycle().take(N * rounds) {
        let lap = contender.run(board)?;
        if lap.answer != answer {
            return Err(format!("{:?} answers {} on {board}, not {answer}", contender.arguments, lap.answer).into());
        }
        match best.get_mut(index) {
            Some(best) if time(&lap) < time(best) => *best = lap,
            Some(_) => {}
            None => best.push(lap),
        }
    }
    best.try_into().map_err(|_| "there were no rounds".into())
}
