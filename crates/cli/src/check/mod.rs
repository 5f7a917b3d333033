//! Finding a small board on which someone's program is wrong, and saying why.

mod diagnosis;
mod findings;
mod mend;
mod report;
mod simplest;
mod source;
mod trials;

pub(crate) use findings::Findings;
pub(crate) use source::{Built, SourceFile};
pub(crate) use trials::Program;

use crate::console::{note, quote};
use crate::signals::interrupted;
use bytesize::ByteSize;
use diagnosis::{Cause, Diagnosis};
use findings::Fault;
use sharklab_engine::catalog::{Puzzle, Rules};
use sharklab_engine::{Failure, Oracle};
use source::Violation;
use std::time::Duration;
use trials::{Bench, Mark, Trial, Verdict};

/// How many failing boards a build with sanitizers is run on.
const SANITIZED_BOARDS: usize = 6;

/// What is checked.
pub(crate) struct Subject<'a> {
    pub(crate) program: &'a Program,
    /// The program's source, if that is known.
    pub(crate) source: Option<&'a SourceFile>,
    /// What was built here from that source. Without it, the source is only read for hints.
    pub(crate) built: Option<&'a Built>,
    /// How long it may take on one board.
    pub(crate) limit: Duration,
    /// Whether that is the judge's limit.
    pub(crate) is_judges_limit: bool,
}

pub(crate) struct Settings {
    pub(crate) rules: Rules,
    /// The user's own boards, each with its name.
    pub(crate) own: Vec<(String, Puzzle)>,
    pub(crate) seed: u64,
    /// How many boards are generated.
    pub(crate) boards: usize,
    pub(crate) threads: usize,
    /// How long to look for a mend.
    pub(crate) mend_time: Duration,
}

/// Checks a program. If Ctrl-C comes after a failure has been found, the findings have what is known by then.
pub(crate) fn check(subject: &Subject, settings: &Settings, oracle: &Oracle) -> Result<Findings, Failure> {
    let findings = find_and_explain(subject, settings, oracle);
    // A run that ends by itself may have left something running in the background.
    Mark::of_all_runs().end_bearers();
    findings
}

fn find_and_explain(subject: &Subject, settings: &Settings, oracle: &Oracle) -> Result<Findings, Failure> {
    let Settings { rules, seed, threads, .. } = settings;
    let mut bench = Bench::new(subject.program, subject.limit, rules, oracle, *seed, *threads);
    let hunt = bench.hunt(&mut puzzles(settings), &Trial::failed);
    let passed = bench.trials.iter().take_while(|trial| !trial.failed()).filter(|trial| trial.passed()).count();
    let skipped = bench.skipped;

    let mut fault = match bench.trials.iter().find(|trial| trial.failed()) {
        Some(first) => {
            note(format!("found a failing board ({}); looking for the cause", first.verdict.label().to_lowercase()));
            Some(investigate(&mut bench, subject, settings)?)
        }
        None => hunt.map(|_| extra_output(&bench))?,
    };
    if bench.trials.is_empty() {
        return Err(nothing_to_try(rules, skipped));
    }
    let warnings = warnings(&bench, subject);
    let Subject { limit, is_judges_limit, source, built, .. } = *subject;
    if let (Some(fault), Some(source), Some(_)) = (&mut fault, source, built)
        && !settings.mend_time.is_zero()
        && !interrupted()
    {
        quote(&report::failing_board(&fault.trial, limit));
        fault.mending = unless_interrupted(|| mend::search(source, &bench, settings))?;
    }
    Ok(Findings { seed: *seed, limit, is_judges_limit, is_built: built.is_some(), passed, skipped, warnings, fault })
}

/// The fault of a program whose answers are all right, if it prints more than those.
fn extra_output(bench: &Bench) -> Option<Fault> {
    let simplest =
        bench.trials.iter().filter(|trial| trial.is_rejected()).min_by_key(|trial| trial.puzzle.complexity())?;
    Some(Fault::of_extra_output(Trial { verdict: Verdict::ExtraOutput, ..simplest.clone() }))
}

/// The user's own boards, then the samples, then generated boards.
fn puzzles(settings: &Settings) -> impl Iterator<Item = Puzzle> + Send {
    let game = settings.rules.game();
    let samples = game.samples.iter().filter_map(move |sample| game.read(sample.board).ok());
    let boards = samples.chain(game.challenges(settings.seed).take(settings.boards));
    let own = settings.own.iter().map(|(_, puzzle)| puzzle.clone());
    own.chain(boards.filter_map(|board| Puzzle::new(board, settings.rules.clone()).ok()))
}

fn nothing_to_try(rules: &Rules, skipped: usize) -> Failure {
    if skipped > 0 {
        Failure::new("no board's answer could be proved quickly under these rules").help("try more with --boards")
    } else {
        Failure::new(format!("{} has no board that fits these rules", rules.game())).help("give some with --input")
    }
}

/// Gives the result of a step, or none if Ctrl-C has cut it short.
fn unless_interrupted<T>(step: impl FnOnce() -> Result<T, Failure>) -> Result<Option<T>, Failure> {
    if interrupted() {
        return Ok(None);
    }
    let result = step();
    if interrupted() { Ok(None) } else { result.map(Some) }
}

/// Learns what it can about a program that has failed.
fn investigate(bench: &mut Bench, subject: &Subject, settings: &Settings) -> Result<Fault, Failure> {
    let mut diagnosis = unless_interrupted(|| diagnosis::diagnose(bench))?;
    let ever_answered = bench.trials.iter().any(|trial| trial.reply.answer().is_some());
    let ever_ended = bench.trials.iter().any(|trial| !trial.reply.was_stopped());
    let prints_more = bench.trials.iter().any(|trial| trial.reply.has_extra_output());
    let mut violation = None;
    if let Some(diagnosis) = &mut diagnosis {
        let file_read = subject.source.and_then(SourceFile::file_read).filter(|_| ignores_input(bench, diagnosis));
        if let Some(line) = file_read {
            *diagnosis = Diagnosis { causes: vec![Cause::file_read(&line)], ..Diagnosis::default() };
        } else {
            unless_interrupted(|| simplest::look_for(bench, diagnosis))?;
            violation = unless_interrupted(|| sanitize(bench, subject, diagnosis))?.flatten();
        }
    }

    let trial = simplest::so_far(&bench.trials).expect("a failure is never forgotten").clone();
    let failures = || bench.trials.iter().filter(|trial| trial.failed());
    let own = settings.own.iter().find_map(|(name, puzzle)| {
        failures().find(|trial| trial.puzzle == *puzzle).map(|trial| (name.clone(), trial.clone()))
    });
    let mut other_verdicts = vec![Verdict::WrongAnswer, Verdict::Crash, Verdict::NoAnswer, Verdict::Timeout];
    other_verdicts.retain(|&verdict| verdict != trial.verdict && failures().any(|other| other.verdict == verdict));
    let plan = bench.oracle.solve(&trial.puzzle).map(|outcome| outcome.plan).unwrap_or_default();
    Ok(Fault {
        trial,
        plan,
        own,
        diagnosis,
        violation,
        ever_answered,
        ever_ended,
        prints_more,
        other_verdicts,
        mending: None,
    })
}

/// Whether the program behaves as if it never saw the board. A line that opens a file may well be switched off.
fn ignores_input(bench: &Bench, diagnosis: &Diagnosis) -> bool {
    diagnosis.causes.iter().any(Cause::is_constant)
        || (diagnosis.causes.is_empty() && !bench.trials.iter().any(Trial::passed))
}

/// Asks sanitizers about a program that crashes, or that known mistakes do not predict.
fn sanitize(bench: &Bench, subject: &Subject, diagnosis: &Diagnosis) -> Result<Option<Violation>, Failure> {
    let Some(source) = subject.source.filter(|_| subject.built.is_some()) else { return Ok(None) };
    let is_predicted = !diagnosis.mistakes.is_empty() && !diagnosis.is_partial;
    let is_suspect = |trial: &&Trial| match trial.verdict {
        Verdict::Crash => true,
        Verdict::WrongAnswer | Verdict::NoAnswer => !is_predicted,
        Verdict::Timeout => diagnosis.causes.is_empty(),
        Verdict::Passed | Verdict::ExtraOutput | Verdict::Stalled => false,
    };
    let mut suspects: Vec<&Trial> = bench.trials.iter().filter(is_suspect).collect();
    if suspects.is_empty() {
        return Ok(None);
    }
    suspects.sort_by_key(|trial| {
        (trial.verdict != Verdict::Crash, trial.verdict == Verdict::Timeout, trial.puzzle.complexity())
    });
    let inputs = suspects.iter().take(SANITIZED_BOARDS).map(|trial| trial.puzzle.board().to_string());
    source.sanitize(&Vec::from_iter(inputs))
}

/// What the judge would reject although the check does not, and what the check could not do.
fn warnings(bench: &Bench, subject: &Subject) -> Vec<String> {
    let game = bench.rules.game();
    let replies = || bench.trials.iter().map(|trial| &trial.reply);
    let mut warnings = Vec::new();
    if replies().any(|reply| reply.has_extra_output()) && bench.trials.iter().any(Trial::failed) {
        warnings
            .push("your program also prints more than its answer, which the judge rejects. Take that out first".into());
    }
    if let Some(built) = subject.built {
        warnings.extend(built.warnings.iter().cloned());
        let held = replies().filter_map(|reply| reply.usage).map(|usage| usage.memory).max().unwrap_or(0);
        if let Some(judge) = game.judge.filter(|judge| held > judge.memory) {
            warnings.push(format!(
                "your program held {}, and the judge allows {}",
                ByteSize(held),
                ByteSize(judge.memory)
            ));
        }
    }
    if game.challenges(bench.seed).next().is_none() {
        warnings
            .push(format!("{game} has no generator of boards, so only its samples and those of --input were tried"));
    }
    warnings
}
