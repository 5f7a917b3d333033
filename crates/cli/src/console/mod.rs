//! Everything that goes to standard error: notes, warnings, mismatches, errors and progress.

mod progress;

pub(crate) use progress::Progress;

use crate::failure::{Exit, Failure};
use crate::render::text::printable;
use anstyle::{AnsiColor, Style};
use std::io::Write;

fn print_line(text: &str) {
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

/// Prints each mismatch, and gives the exit code that they call for.
pub(crate) fn mismatches(texts: impl IntoIterator<Item = String>) -> Exit {
    let mut exit = Exit::Done;
    for text in texts {
        remark("mismatch", AnsiColor::Red, &text);
        exit = Exit::Mismatch;
    }
    exit
}

/// Prints each failure, and gives the exit code that they call for.
pub(crate) fn report(failures: impl IntoIterator<Item = Failure>) -> Exit {
    let mut exit = Exit::Done;
    for failure in failures {
        print_line(&failure.styled());
        exit = exit.and(failure.exit);
    }
    exit
}
