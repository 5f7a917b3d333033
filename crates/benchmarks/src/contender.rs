//! Timing the programs that compete.

use crate::Result;
use crate::board::Board;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;
use wait4::Wait4;

/// A program that reads a board and prints up to three numbers: those of a [`Measurement`], with `-` for one that it lacks.
pub(crate) struct Contender {
    program: PathBuf,
    arguments: Vec<String>,
}

/// One run of a contender.
#[derive(Clone, Debug)]
pub(crate) struct Measurement {
    /// The first number printed.
    pub(crate) answer: Option<i64>,
    /// The second: the states made, or the nanoseconds that a solve takes.
    pub(crate) detail: f64,
    /// The third: no answer is better than this.
    pub(crate) bound: Option<i64>,
    /// The time of the whole process.
    pub(crate) seconds: f64,
    /// The peak resident memory of the process.
    pub(crate) mebibytes: f64,
}

/// What a [`race`] goes by.
pub(crate) type Clock = fn(&Measurement) -> f64;

/// The seconds of the whole process.
pub(crate) const WHOLE_PROCESS: Clock = |run| run.seconds;
/// The seconds of one solve, for a contender that repeats it and times itself.
pub(crate) const IN_PROCESS: Clock = |run| run.detail / 1e9;

impl Measurement {
    pub(crate) fn is_proved(&self) -> bool {
        self.answer.is_some() && self.answer == self.bound
    }
}

impl Contender {
    pub(crate) fn new(program: PathBuf) -> Self {
        Contender { program, arguments: Vec::new() }
    }

    /// The same program with more arguments.
    pub(crate) fn with(&self, more: &[&str]) -> Contender {
        let mut arguments = self.arguments.clone();
        arguments.extend(more.iter().map(|word| word.to_string()));
        Contender { program: self.program.clone(), arguments }
    }

    pub(crate) fn run(&self, board: &Board) -> Result<Measurement> {
        let mut input = tempfile::tempfile()?;
        input.write_all(board.text.as_bytes())?;
        input.rewind()?;
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdin(input).stdout(Stdio::piped());

        let began = Instant::now();
        let mut child = command.spawn()?;
        let output = std::io::read_to_string(child.stdout.take().ok_or("no output")?)?;
        let ending = child.wait4()?;
        let seconds = began.elapsed().as_secs_f64();
        if !ending.status.success() {
            return Err(format!("{command:?} failed on {}", board.name).into());
        }

        let number = |index| output.split_whitespace().nth(index).filter(|&word| word != "-").map(str::parse::<i64>);
        Ok(Measurement {
            answer: number(0).transpose()?,
            detail: number(1).unwrap_or(Ok(0))? as f64,
            bound: number(2).transpose()?,
            seconds,
            mebibytes: ending.rusage.maxrss as f64 / f64::from(1 << 20),
        })
    }
}

/// Runs the contenders in turn, `rounds` times, and checks each answer.
///
/// Gives each one's [`summary`]. A busy spell lasts seconds, so short runs need many rounds.
pub(crate) fn race<const N: usize>(
    contenders: [&Contender; N],
    board: &Board,
    rounds: usize,
    clock: Clock,
) -> Result<[Measurement; N]> {
    let mut expected = board.answer;
    let mut runs = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (contender, own_runs) in contenders.iter().zip(&mut runs) {
            let run = contender.run(board)?;
            let Contender { program, arguments } = contender;
            let answer = run.answer.ok_or_else(|| format!("{program:?} {arguments:?} gives no answer"))?;
            let expected = *expected.get_or_insert(answer);
            if answer != expected {
                return Err(
                    format!("{program:?} {arguments:?} answers {answer} on {}, not {expected}", board.name).into()
                );
            }
            own_runs.push(run);
        }
    }
    let summaries: Vec<Measurement> = runs.iter().filter_map(|runs| summary(runs, clock)).collect();
    summaries.try_into().map_err(|_| "there were no rounds".into())
}

/// The fastest of the runs, with the median of their memory.
///
/// Whatever else the machine does can only slow a run down. Memory instead strays both ways, by a quarter of a mebibyte,
/// since the system loads a program at another address each time.
fn summary(runs: &[Measurement], clock: Clock) -> Option<Measurement> {
    let fastest = runs.iter().min_by(|a, b| clock(a).total_cmp(&clock(b)))?;
    let mut peaks: Vec<f64> = runs.iter().map(|run| run.mebibytes).collect();
    peaks.sort_by(f64::total_cmp);
    Some(Measurement { mebibytes: peaks[peaks.len() / 2], ..*fastest })
}

/// Races on each board, and gives each contender's seconds for all of them.
pub(crate) fn total_times<const N: usize>(
    contenders: [&Contender; N],
    boards: &[Board],
    rounds: usize,
    clock: Clock,
) -> Result<[f64; N]> {
    let mut totals = [0.0; N];
    for board in boards {
        let seconds = race(contenders, board, rounds, clock)?.each_ref().map(clock);
        eprintln!("{}: {:.2?}", board.name, seconds.map(std::time::Duration::from_secs_f64));
        for (total, seconds) in totals.iter_mut().zip(seconds) {
            *total += seconds;
        }
    }
    Ok(totals)
}
