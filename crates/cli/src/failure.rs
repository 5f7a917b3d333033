//! How a command ends, and how it says what went wrong.

use crate::render::text::printable;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use sharklab_rules::ReadError;
use sharklab_search::SpecError;
use std::ops::Range;
use std::{fmt, io};

/// The most bytes that are shown on either side of a cause, since a line may be megabytes long.
const CONTEXT_BYTES: usize = 2_000;

/// The exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Done = 0,
    Mismatch = 1,
    BadInput = 2,
    Limit = 3,
    Interrupted = 130,
}

impl Exit {
    /// The code of a command to which both apply.
    pub(crate) fn and(self, other: Exit) -> Exit {
        let gravest_first = [Exit::Interrupted, Exit::BadInput, Exit::Mismatch, Exit::Limit];
        gravest_first.into_iter().find(|&exit| exit == self || exit == other).unwrap_or(Exit::Done)
    }
}

/// Text that an error can point into.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub(crate) name: &'a str,
    pub(crate) text: &'a str,
}

impl Source<'_> {
    /// The number of the line that holds a byte, counted from 1.
    pub(crate) fn line_of(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    /// The start of the character that holds a byte, or the end of the text.
    fn character_start(&self, offset: usize) -> usize {
        (0..=offset.min(self.text.len())).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(0)
    }
}

/// The lines around an error's cause.
#[derive(Debug)]
struct Excerpt {
    name: String,
    first_line: usize,
    text: String,
    /// The bytes of `text` that are the cause.
    cause: Range<usize>,
}

impl Excerpt {
    fn new(source: Source, cause: Range<usize>) -> Self {
        let start = source.character_start(cause.start);
        let end = source.character_start(cause.end.clamp(cause.start, cause.start + CONTEXT_BYTES));
        let line_start = source.text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = source.text[end..].find('\n').map_or(source.text.len(), |newline| end + newline);
        let from = line_start.max(source.character_start(start.saturating_sub(CONTEXT_BYTES)));
        let to = line_end.min(source.character_start(end + CONTEXT_BYTES));
        Excerpt {
            name: printable(source.name),
            first_line: source.line_of(start),
            text: without_controls(&source.text[from..to]),
            cause: start - from..end - from,
        }
    }
}

/// Replaces control characters byte for byte, so that places in the text still hold.
fn without_controls(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        if c.is_control() && c != '\n' && c != '\t' {
            safe += &"?".repeat(c.len_utf8());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Why a command could not do its work. It displays as the command would print it, without colour.
#[derive(Debug)]
pub struct Failure {
    message: String,
    help: Option<String>,
    excerpt: Option<Box<Excerpt>>,
    pub(crate) exit: Exit,
}

impl Failure {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Failure { message: message.to_string(), help: None, excerpt: None, exit: Exit::BadInput }
    }

    pub(crate) fn interrupted() -> Self {
        Failure { exit: Exit::Interrupted, ..Failure::new("interrupted") }
    }

    pub(crate) fn unwritable(place: impl fmt::Display, error: io::Error) -> Self {
        Failure::new(format!("cannot write to {place}: {error}"))
    }

    /// A game's complaint about the text of `source`.
    pub(crate) fn misread(error: ReadError, source: Source) -> Self {
        Failure::new(error.message).help(error.help).at(source, error.span)
    }

    /// Why a strategy or a formula cannot be used as it was written.
    pub(crate) fn refused(error: SpecError) -> Self {
        let failure = Failure::new(error.message).help(error.help);
        match error.place {
            Some(place) => failure.at(Source { name: "formula", text: &place.text }, place.span),
            None => failure,
        }
    }

    /// Adds how to mend it. Empty help is none.
    pub(crate) fn help(self, help: impl fmt::Display) -> Self {
        Failure { help: Some(help.to_string()).filter(|help| !help.is_empty()), ..self }
    }

    /// Names the input that it is about, unless it does so already.
    pub(crate) fn about(self, input: &str) -> Self {
        if self.message.starts_with(input) {
            self
        } else {
            Failure { message: format!("{input}: {}", self.message), ..self }
        }
    }

    /// Points at bytes of `source`.
    pub(crate) fn at(self, source: Source, cause: Range<usize>) -> Self {
        Failure { excerpt: Some(Box::new(Excerpt::new(source, cause))), ..self }
    }

    /// What it displays as, with colour codes.
    pub(crate) fn styled(&self) -> String {
        self.render(Renderer::styled())
    }

    fn render(&self, renderer: Renderer) -> String {
        let message = printable(&self.message);
        let mut group = Group::with_title(Level::ERROR.primary_title(&message));
        if let Some(excerpt) = &self.excerpt {
            let snippet = Snippet::source(&excerpt.text).path(&excerpt.name).line_start(excerpt.first_line);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(excerpt.cause.clone())));
        }
        let help = self.help.as_deref().map(printable);
        if let Some(help) = &help {
            group = group.element(Level::HELP.message(help));
        }
        renderer.render(&[group])
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Renderer::plain()))
    }
}

impl std::error::Error for Failure {}
