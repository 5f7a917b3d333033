//! What went wrong, where, and how to mend it.

use crate::render::text::printable;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::Serialize;
use sharklab_graph_export::is_unprintable;
use sharklab_rules::{Play, ReadError};
use sharklab_search::SpecError;
use std::ops::Range;
use std::{fmt, io};

/// The most bytes that are shown on either side of a cause, since a line may be megabytes long.
const CONTEXT_BYTES: usize = 2_000;

/// Text that an error can point into.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    /// What users call it, such as its file's name.
    pub name: &'a str,
    /// The whole text.
    pub text: &'a str,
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
#[derive(Debug, Serialize)]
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
        if is_unprintable(c) && c != '\n' && c != '\t' {
            safe += &"?".repeat(c.len_utf8());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Why a request could not be carried out. It displays as a compiler's error does, with a caret under the cause.
#[derive(Debug, Serialize)]
pub struct Failure {
    message: String,
    help: Option<String>,
    excerpt: Option<Box<Excerpt>>,
    /// The field of a request that it names in backticks.
    option: Option<&'static str>,
}

impl Failure {
    /// A failure with no help and no place.
    pub fn new(message: impl fmt::Display) -> Self {
        Failure { message: message.to_string(), help: None, excerpt: None, option: None }
    }

    /// The work was cancelled before it had anything to show.
    pub fn interrupted() -> Self {
        Failure::new("interrupted")
    }

    /// A result could not be written to `place`.
    pub fn unwritable(place: impl fmt::Display, error: io::Error) -> Self {
        Failure::new(format!("cannot write to {place}: {error}"))
    }

    /// A game's complaint about the text of `source`.
    pub(crate) fn misread(error: ReadError, source: Source) -> Self {
        Failure::new(error.message).help(error.help).at(source, error.span).naming("game")
    }

    /// Why a strategy or a formula cannot be used as it was written.
    pub(crate) fn refused(error: SpecError) -> Self {
        let failure = Failure::new(error.message).help(error.help);
        match error.place {
            Some(place) => failure.at(Source { name: "formula", text: &place.text }, place.span),
            None => failure,
        }
    }

    /// Fails if the game behind `play` has.
    pub(crate) fn check_play(play: &dyn Play) -> Result<(), Failure> {
        play.error().map_or(Ok(()), |message| Err(Failure::refused(SpecError::of_game(message))))
    }

    /// Adds how to mend it. Empty help is none.
    pub fn help(self, help: impl fmt::Display) -> Self {
        Failure { help: Some(help.to_string()).filter(|help| !help.is_empty()), ..self }
    }

    pub(crate) fn into_message(self) -> String {
        self.message
    }

    /// Names the input that it is about, unless it does so already.
    pub fn about(self, input: &str) -> Self {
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

    /// Says that its words name this field of a request, in backticks.
    pub(crate) fn naming(self, option: &'static str) -> Self {
        Failure { option: Some(option), ..self }
    }

    /// The same, with a front end's own name for the field of a request that it names.
    pub fn spelled(mut self, spell: impl Fn(&str) -> String) -> Self {
        if let Some(option) = self.option {
            for text in self.help.iter_mut().chain(self.excerpt.iter_mut().map(|excerpt| &mut excerpt.name)) {
                *text = text.replace(&format!("`{option}`"), &spell(option));
            }
        }
        self
    }

    /// What it displays as, with colour codes.
    pub fn styled(&self) -> String {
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
