//! The commands, one to a file. Only they print.

mod check;
mod compare;
mod completions;
mod diff;
mod generate;
mod graph;
mod list;
mod snapshot;
mod solve;
mod trace;

use crate::Registry;
use crate::failure::{Exit, Failure, unwritable};
use crate::record::Record;
use crate::render::text::printable;
use anstyle::{AnsiColor, Style};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use std::io::Write;

/// Explore search on Teenage Shark (Baekjoon 19236) and Baby Shark (Baekjoon 16236)
#[derive(Parser)]
#[command(name = "sharklab", version, max_term_width = 100)]
#[command(after_help = "Examples:
  sharklab solve < board.txt
  sharklab compare baby-sample-4 --set choice=any-nearest
  sharklab graph teenage-sample-3 -o tree.html
  sharklab check baby-shark -- python3 mine.py

An INPUT is a scenario, a board in the judge's text, a folder of them, a built-in sample, or `-`.
Exit codes: 0 done, 1 a mismatch, 2 bad usage or input, 3 a limit struck, 130 interrupted.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Trace(trace::Trace),
    Compare(compare::Compare),
    Graph(graph::Graph),
    Snapshot(snapshot::Snapshot),
    Diff(diff::Diff),
    Check(check::Check),
    Generate(generate::Generate),
    List(list::List),
    Completions(completions::Completions),
}

/// The command line, with the registry's strategies in its help.
fn definition(registry: &Registry) -> clap::Command {
    let names = registry.entries().map(|entry| entry.name).collect::<Vec<_>>().join(", ");
    let name_them = |arg: clap::Arg| {
        let help = format!("{} [strategies: {names}]", arg.get_help().map(ToString::to_string).unwrap_or_default());
        if arg.get_id() == "strategy" { arg.help(help) } else { arg }
    };
    Cli::command().mut_subcommands(|command| command.mut_args(name_them))
}

pub(crate) fn run(registry: &Registry) -> Exit {
    let cli = match definition(registry).try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli,
        Err(usage) if usage.use_stderr() => return usage.print().map_or(Exit::BadInput, |()| Exit::BadInput),
        Err(help) => {
            return help.print().map_or_else(|error| report([unwritable("standard output", error)]), |()| Exit::Done);
        }
    };
    crate::supervise::handle_interrupts();
    let result = match cli.command {
        Command::Solve(command) => command.run(registry),
        Command::Trace(command) => command.run(registry),
        Command::Compare(command) => command.run(registry),
        Command::Graph(command) => command.run(registry),
        Command::Snapshot(command) => command.run(registry),
        Command::Diff(command) => command.run(registry),
        Command::Check(command) => command.run(),
        Command::Generate(command) => command.run(),
        Command::List(command) => command.run(registry),
        Command::Completions(command) => command.run(definition(registry)),
    };
    let exit = result.unwrap_or_else(|failure| report([failure]));
    if crate::supervise::interrupted() { Exit::Interrupted } else { exit }
}

/// If standard error itself fails, there is nowhere left to say so.
fn to_stderr(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

fn remark(label: &str, colour: AnsiColor, text: &str) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    to_stderr(&format!("{style}{label}{style:#}: {}", printable(text)));
}

pub(crate) fn note(text: impl AsRef<str>) {
    remark("note", AnsiColor::Cyan, text.as_ref());
}

fn warn(text: impl AsRef<str>) {
    remark("warning", AnsiColor::Yellow, text.as_ref());
}

fn mismatches(texts: impl IntoIterator<Item = String>) -> Exit {
    texts.into_iter().inspect(|text| remark("mismatch", AnsiColor::Red, text)).fold(Exit::Done, |_, _| Exit::Mismatch)
}

fn report(failures: impl IntoIterator<Item = Failure>) -> Exit {
    failures.into_iter().fold(Exit::Done, |exit, failure| {
        failure.styled().into_iter().for_each(|text| to_stderr(&text));
        exit.and(failure.exit)
    })
}

/// Says what there is to say about a run whose answer is printed alone, and gives its exit code.
fn qualify(record: &Record, expected: Option<i64>) -> Exit {
    record.caveat().into_iter().for_each(note);
    let limit = if record.finished() && record.answer.is_some() { Exit::Done } else { Exit::Limit };
    limit.and(mismatches(record.surprise(expected)))
}
