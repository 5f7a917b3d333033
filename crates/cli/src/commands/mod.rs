//! The commands, one to a file. Each checks its flags, hands the engine a request, and writes the result.

mod audit;
mod check;
mod compare;
mod completions;
mod diff;
mod generate;
mod graph;
mod list;
mod serve;
mod snapshot;
mod solve;
mod trace;

use crate::console::report;
use crate::context::Context;
use crate::exit::Exit;
use crate::signals;
use clap::builder::PossibleValuesParser;
use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};
use sharklab_engine::catalog::Catalog;
use sharklab_engine::{Engine, Failure};
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::PathBuf;

#[derive(Parser)]
#[command(name = "sharklab", version, max_term_width = 100)]
#[command(after_help = "Examples:
  sharklab serve
  sharklab solve < board.txt
  sharklab compare baby-sample-4 --set choice=any-nearest
  sharklab graph teenage-sample-3 -o tree.html
  sharklab check 16236 mine.cpp

An INPUT is a scenario, a board in the judge's text, a folder of them, a built-in sample, or `-`.
Exit codes: 0 done, 1 a mismatch, 2 bad usage or input, 3 a limit struck, 130 interrupted.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Add the problems, heuristics and strategies of a Python file (repeatable; needs the command from pip)
    #[arg(long, value_name = "FILE", global = true, help_heading = "Python")]
    plugin: Vec<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Trace(trace::Trace),
    Compare(compare::Compare),
    Graph(graph::Graph),
    Serve(serve::Serve),
    Snapshot(snapshot::Snapshot),
    Diff(diff::Diff),
    Check(check::Check),
    Audit(audit::Audit),
    Generate(generate::Generate),
    List(list::List),
    Completions(completions::Completions),
}

/// Runs the command that `arguments` name. Only an interpreter `loads_plugins`, and it has done so already.
pub(crate) fn run(engine: &Engine, arguments: Vec<OsString>, loads_plugins: bool) -> Exit {
    let catalog = engine.catalog();
    let matches = definition(catalog).try_get_matches_from(arguments);
    let cli = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli,
        Err(usage) => return print_usage(&usage),
    };
    signals::take_over();
    let context = &Context::new(engine);
    if !cli.plugin.is_empty() && !loads_plugins {
        let help = "install the command with pip, as in `pip install .` in a clone";
        return report([Failure::new("this build has no Python, which --plugin needs").help(help)]);
    }
    if let Err(failure) = cli.plugin.iter().try_for_each(|plugin| context.files.will_read(plugin)) {
        return report([failure]);
    }
    let result = match cli.command {
        Command::Solve(command) => command.run(context),
        Command::Trace(command) => command.run(context),
        Command::Compare(command) => command.run(context),
        Command::Graph(command) => command.run(context),
        Command::Serve(command) => command.run(context),
        Command::Snapshot(command) => command.run(context),
        Command::Diff(command) => command.run(context),
        Command::Check(command) => command.run(context),
        Command::Audit(command) => command.run(context),
        Command::Generate(command) => command.run(context),
        Command::List(command) => command.run(context),
        Command::Completions(command) => command.run(definition(catalog), context),
    };
    let exit = result.unwrap_or_else(|failure| report([failure]));
    signals::end_if_interrupted();
    exit
}

/// The command line, with the catalog's games and strategies in it.
fn definition(catalog: &Catalog) -> clap::Command {
    let games: Vec<&str> = catalog.games().map(|game| game.name).collect();
    let strategies: Vec<&str> = catalog.strategies().map(|entry| entry.name).collect();
    let complete = |arg: Arg| match arg.get_id().as_str() {
        "game" => arg.value_parser(PossibleValuesParser::new(&games)),
        "problem" => arg.value_parser(PossibleValuesParser::new(catalog.games().flat_map(check::names_of))),
        "strategy" => {
            let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
            arg.help(format!("{help} [strategies: {}]", strategies.join(", ")))
        }
        _ => arg,
    };
    let mut about = String::from("Explore search on these puzzles:");
    for game in catalog.games() {
        about += &format!("\n  {game:<14} {}", game.summary);
    }
    let definition = Cli::command().about(about).mut_subcommands(|command| command.mut_args(complete));
    let examples_work = catalog.samples().any(|(_, sample)| sample.name == "baby-sample-4");
    if examples_work { definition } else { without_examples(definition).mut_subcommands(without_examples) }
}

/// Takes the examples out of a command's help. They name the sharks, which another program may not have.
fn without_examples(command: clap::Command) -> clap::Command {
    let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let kept: Vec<&str> = help.split("\n\n").filter(|paragraph| !paragraph.starts_with("Example")).collect();
    command.after_help(kept.join("\n\n"))
}

/// Prints a mistake in the arguments, or the help that they ask for.
fn print_usage(usage: &clap::Error) -> Exit {
    match usage.print() {
        _ if usage.use_stderr() => Exit::BadInput,
        Err(error) if error.kind() != ErrorKind::BrokenPipe => report([Failure::unwritable("standard output", error)]),
        _ => Exit::Done,
    }
}
