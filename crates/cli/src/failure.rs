//! How a command ends, and how it says what went wrong.

use crate::render::text::printable;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use sharklab_search::SpecError;
use std::ops::Range;
use std::{fmt, io};

/// The exit codes. Where several apply, the later one here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Done = 0,
    Limit = 3,
    Mismatch = 1,
    BadInput = 2,
    Interrupted = 130,
}

impl Exit {
    pub(crate) fn and(self, other: Exit) -> Exit {
        let order = [Exit::Interrupted, Exit::BadInput, Exit::Mismatch, Exit::Limit];
        order.into_iter().find(|&exit| exit == self || exit == other).unwrap_or(Exit::Done)
    }
}

/// Text that an error can point into.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub(crate) name: &'a str,
    pub(crate) text: &'a str,
}

impl Source<'_> {
    /// Counted from 1.
    pub(crate) fn line_of(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }
}

/// The lines around an error's cause.
#[derive(Debug)]
struct Place {
    name: String,
    first_line: usize,
    excerpt: String,
    span: Range<usize>,
}

/// Why a command could not do its work. It displays as the command would print it, without colour.
#[derive(Debug)]
pub struct Failure {
    message: String,
    help: Option<String>,
    place: Option<Box<Place>>,
    pub(crate) exit: Exit,
}

impl Failure {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Failure { message: message.to_string(), help: None, place: None, exit: Exit::BadInput }
    }

    pub(crate) fn interrupted() -> Self {
        Failure { exit: Exit::Interrupted, ..Failure::new("interrupted") }
    }

    pub(crate) fn help(self, help: impl fmt::Display) -> Self {
        Failure { help: Some(help.to_string()), ..self }
    }

    /// Points at bytes of `source`.
    pub(crate) fn at(self, source: Source, span: Range<usize>) -> Self {
        // A line may be megabytes long.
        const CONTEXT: usize = 2_000;
        let text = source.text;
        let floor = |offset: usize| (0..=offset.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let (start, end) = (floor(span.start), floor(span.end.clamp(span.start, span.start + CONTEXT)));
        let from = text[..start].rfind('\n').map_or(0, |newline| newline + 1).max(floor(start.saturating_sub(CONTEXT)));
        let to = text[end..].find('\n').map_or(text.len(), |newline| end + newline).min(floor(end + CONTEXT));
        // Replaced byte for byte, so that the span holds.
        let hide =
            |c: char| if c.is_control() && c != '\n' && c != '\t' { "?".repeat(c.len_utf8()) } else { c.to_string() };
        let (name, excerpt) = (printable(source.name), text[from..to].chars().map(hide).collect());
        let place = Place { name, first_line: source.line_of(start), excerpt, span: start - from..end - from };
        Failure { place: Some(Box::new(place)), ..self }
    }

    /// With colour codes. A closed pipe has nothing to say.
    pub(crate) fn styled(&self) -> Option<String> {
        (self.exit != Exit::Done).then(|| self.render(Renderer::styled()))
    }

    fn render(&self, renderer: Renderer) -> String {
        let message = printable(&self.message);
        let mut group = Group::with_title(Level::ERROR.primary_title(&message));
        if let Some(place) = &self.place {
            let snippet = Snippet::source(&place.excerpt).path(&place.name).line_start(place.first_line);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(place.span.clone())));
        }
        let help = self.help.as_deref().map(printable);
        renderer.render(&[group.elements(help.as_deref().map(|help| Level::HELP.message(help)))])
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Renderer::plain()))
    }
}

impl std::error::Error for Failure {}

/// A failure to write the results. Nobody reading any longer is not an error.
pub(crate) fn unwritable(place: impl fmt::Display, error: io::Error) -> Failure {
    let exit = if error.kind() == io::ErrorKind::BrokenPipe { Exit::Done } else { Exit::BadInput };
    Failure { exit, ..Failure::new(format!("cannot write to {place}: {error}")) }
}

pub(crate) fn bad_strategy(error: SpecError) -> Failure {
    Failure::new(error.message).help(error.help)
}
