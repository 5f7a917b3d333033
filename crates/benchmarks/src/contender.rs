//! Building and timing the programs that compete.

use crate::Result;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use wait4::Wait4;

const HOME: &str = env!("CARGO_MANIFEST_DIR");

/// The name of a file in `boards/`, and the answer that every contender must give for it.
#[derive(Clone, Copy)]
pub(crate) struct Board {
    pub(crate) name: &'static str,
    pub(crate) answer: i64,
}

/// Makes the contenders. Compiled baselines lie in a temporary folder for as long as this lives.
pub(crate) struct Programs(tempfile::TempDir);

/// A program that reads a board and prints its answer, perhaps with a second number after it.
pub(crate) struct Contender {
    program: PathBuf,
    arguments: Vec<String>,
}

/// One run of a contender.
#[derive(Clone, Debug)]
pub(crate) struct Measurement {
    pub(crate) answer: i64,
    /// The second number printed: the states made, or the nanoseconds that a solve takes.
    pub(crate) detail: f64,
    /// The time of the whole process.
    pub(crate) seconds: f64,
    /// The peak resident memory of the process.
    pub(crate) mebibytes: f64,
}

fn succeed(command: &mut Command) -> Result<()> {
    let status = command.status().map_err(|error| format!("cannot run {command:?}: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{command:?} failed").into()) }
}

/// The source of a program in `baselines/`.
pub(crate) fn baseline_source(name: &str) -> Result<String> {
    Ok(std::fs::read_to_string(format!("{HOME}/baselines/{name}.cpp"))?)
}

impl Programs {
    pub(crate) fn new() -> Result<Self> {
        Ok(Programs(tempfile::tempdir()?))
    }

    /// Compiles C++ at -O2, with these further flags, to a program called `name`.
    pub(crate) fn compile(&self, name: &str, source: &str, flags: &[&str]) -> Result<Contender> {
        let program = self.0.path().join(name);
        let source_file = program.with_extension("cpp");
        std::fs::write(&source_file, source)?;
        let compiler = std::env::var_os("CXX").unwrap_or("g++".into());
        succeed(Command::new(compiler).arg("-O2").args(flags).arg("-o").arg(&program).arg(source_file))?;
        Ok(Contender { program, arguments: Vec::new() })
    }

    /// The `sharklab` command itself.
    pub(crate) fn command(&self) -> Result<Contender> {
        let build = ["build", "--quiet", "--release", "-p", "sharklab"];
        succeed(Command::new(env!("CARGO")).args(build).current_dir(HOME))?;
        let program = std::env::current_exe()?.with_file_name(format!("sharklab{}", std::env::consts::EXE_SUFFIX));
        Ok(Contender { program, arguments: Vec::new() })
    }

    /// This program again, as [`worker`](crate::worker).
    pub(crate) fn worker(&self) -> Result<Contender> {
        Ok(Contender { program: std::env::current_exe()?, arguments: vec!["worker".into()] })
    }
}

impl Contender {
    /// The same program with more arguments.
    pub(crate) fn with(&self, more: &[&str]) -> Contender {
        let mut arguments = self.arguments.clone();
        arguments.extend(more.iter().map(|word| word.to_string()));
        Contender { program: self.program.clone(), arguments }
    }

    pub(crate) fn run(&self, board: &str) -> Result<Measurement> {
        let board = File::open(Path::new(HOME).join(format!("boards/{board}.txt")))?;
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdin(board).stdout(Stdio::piped());

        let began = Instant::now();
        let mut child = command.spawn()?;
        let output = std::io::read_to_string(child.stdout.take().ok_or("no output")?)?;
        let ending = child.wait4()?;
        let seconds = began.elapsed().as_secs_f64();
        if !ending.status.success() {
            return Err(format!("{command:?} failed").into());
        }

        let mut numbers = output.split_whitespace();
        let answer = numbers.next().ok_or_else(|| format!("{command:?} printed nothing"))?.parse()?;
        let detail = numbers.next().map_or(Ok(0.0), str::parse)?;
        Ok(Measurement { answer, detail, seconds, mebibytes: ending.rusage.maxrss as f64 / f64::from(1 << 20) })
    }
}

/// Runs the contenders in turn, `rounds` times, and checks each answer.
///
/// Gives each one's best run by `time`, since whatever else the machine does can only slow a run down. A busy spell lasts
/// seconds, so short runs need many rounds.
pub(crate) fn race<const N: usize>(
    contenders: [&Contender; N],
    board: Board,
    rounds: usize,
    time: fn(&Measurement) -> f64,
) -> Result<[Measurement; N]> {
    let mut best: Vec<Measurement> = Vec::new();
    for round in 0..rounds {
        for (index, contender) in contenders.iter().enumerate() {
            let run = contender.run(board.name)?;
            if run.answer != board.answer {
                let Board { name, answer } = board;
                return Err(format!("{:?} answers {} on {name}, not {answer}", contender.arguments, run.answer).into());
            }
            if round == 0 {
                best.push(run);
            } else if time(&run) < time(&best[index]) {
                best[index] = run;
            }
        }
    }
    best.try_into().map_err(|_| "there were no rounds".into())
}

/// The time of the whole process, to [`race`] by.
pub(crate) fn wall_time(run: &Measurement) -> f64 {
    run.seconds
}
