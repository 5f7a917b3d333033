//! Everything that goes to standard error: notes, warnings, mismatches, errors and progress.

mod progress;

pub(crate) use progress::{Progress, show_progress};

use crate::exit::Exit;
use anstyle::{AnsiColor, Style};
use sharklab_engine::render::text::printable;
use sharklab_engine::{Failure, Level, Note};
use std::io::Write;

fn print_line(text: &str) {
    progress::clear_progress();
    // If standard error itself fails, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{text}");
}

fn remark(label: &str, colour: AnsiColor, text: &str) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    print_line(&format!("{style}{label}{style:#}: {}", printable(text)));
}

pub(crate) fn note(text: impl AsRef<str>) {
    remark("note", AnsiColor::Cyan, text.as_ref());
}

pub(crate) fn warn(text: impl AsRef<str>) {
    remark("warning", AnsiColor::Yellow, text.as_ref());
}

/// Prints what another program has said, line by line.
pub(crate) fn quote(text: &str) {
    for line in text.lines() {
        print_line(&printable(line));
    }
}

/// The flag for a field of the engine's requests.
fn flag_for(option: &str) -> String {
    format!("--{}", option.replace('_', "-"))
}

pub(crate) fn say(said: Note) {
    let level = said.level;
    let text = said.spelled(flag_for);
    match level {
        Level::Note => note(text),
        Level::Warning => warn(text),
        Level::Mismatch => remark("mismatch", AnsiColor::Red, &text),
    }
}

/// Prints each failure, and gives the exit code that they call for.
pub(crate) fn report(failures: impl IntoIterator<Item = Failure>) -> Exit {
    let mut exit = Exit::Done;
    for failure in failures {
        print_line(&failure.spelled(flag_for).styled());
        exit = Exit::BadInput;
    }
    exit
}
