//! Having a game read its boards, and telling the user how they were read.

use super::{Reading, Shelf};
use crate::Engine;
use crate::catalog::{Board, Catalog, GameType};
use crate::failure::{Failure, Source};
use sharklab_rules::{Found, Likeness, ReadError, Text};
use std::cell::RefCell;
use std::cmp::Reverse;
use std::ops::Range;

/// More notes of one kind than this are only counted.
const NOTES_SHOWN: usize = 10;
/// The most characters that a note quotes.
const QUOTED_CHARACTERS: usize = 60;

/// The boards of a file that is no scenario. Unless a game is named, the likeliest reads them.
pub(super) fn bare_boards(
    source: Source,
    reading: Reading,
    shelf: &mut dyn Shelf,
    engine: &Engine,
) -> Result<Vec<Board>, Failure> {
    let named = reading.game.map(|name| engine.catalog().game(name)).transpose()?;
    let shelf = RefCell::new(shelf);
    let open = |path: &str| shelf.borrow_mut().read(source.name, path).map_err(Failure::into_message);
    let text = Text::among_files(source.text, &open);
    let likeliest = || likeliest(&text, source.name, engine.catalog());
    let game = named.or_else(likeliest).ok_or_else(|| Failure::new("there is no game to read a board"))?;
    check_length(source.name, source.text, game)?;

    let passage = Passage { text: source.text, source, engine, start: 0, is_verbatim: true };
    let found = game.find_boards(&text, named.is_some()).map_err(|mut error| {
        let meant = reading.changes.and_then(|changes| changes.other_game(game)).filter(|_| named.is_none());
        if let Some(meant) = meant.filter(|meant| meant.find_boards(&text, true).is_ok()) {
            error.help = format!("this was read as {game}; to read it as {meant}, pass `game` {meant}");
        }
        passage.failure(error)
    })?;
    if found.boards.len() > game.most_boards {
        let message =
            format!("{} holds {} boards, and the limit is {}", source.name, found.boards.len(), game.most_boards);
        return Err(Failure::new(message).help("split it into several files: a folder is an input too"));
    }
    passage.explain(&found);
    Ok(found.boards)
}

/// The first of the games that `text` is most like. An ending that is one game's own, such as `.maze`, goes before that.
///
/// A game that a user added and that can read it comes first, since a built-in one may have much the same form.
pub(super) fn likeliest<'c>(text: &Text, name: &str, catalog: &'c Catalog) -> Option<&'c GameType> {
    let ending = name.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).unwrap_or_default();
    catalog.games().min_by_key(|game| {
        let likeness = if text.as_str().len() > game.most_bytes { Likeness::None } else { (game.likeness)(text) };
        let is_own = likeness >= Likeness::Valid && catalog.added_games.contains(&game.name);
        // Any game's rows can be saved as a table, so those endings tell nothing.
        let is_named = game.endings.contains(&ending.as_str()) && !["csv", "tsv"].contains(&ending.as_str());
        Reverse((is_own, is_named, likeness))
    })
}

fn check_length(name: &str, text: &str, game: &GameType) -> Result<(), Failure> {
    if text.len() <= game.most_bytes {
        return Ok(());
    }
    let failure = Failure::new(format!("{name} is larger than the limit of {} MiB", game.most_bytes >> 20));
    Err(failure.help("only a grid or a route may be longer than 4 MiB"))
}

/// The one board of a scenario. `text` is the value of the string that stands at `string` in `source`.
pub(super) fn in_scenario(
    text: &str,
    string: Range<usize>,
    source: Source,
    game: &GameType,
    engine: &Engine,
) -> Result<Board, Failure> {
    check_length(source.name, text, game)?;
    let offset = source.text[string.clone()].find(text);
    let start = string.start + offset.unwrap_or(0);
    let passage = Passage { text, source, engine, start, is_verbatim: offset.is_some() };
    let found = game.find_boards(&Text::new(text), true).map_err(|error| passage.failure(error))?;
    passage.explain(&found);
    found.only().map_err(|error| passage.failure(error))
}

/// Text that a game reads, and where it stands in its file.
struct Passage<'a> {
    text: &'a str,
    source: Source<'a>,
    engine: &'a Engine,
    /// The byte of the file at which it starts.
    start: usize,
    /// Whether the file holds it as it is. A string with escapes does not, so all its places are its start.
    is_verbatim: bool,
}

impl Passage<'_> {
    fn in_file(&self, offset: usize) -> usize {
        if self.is_verbatim { self.start + offset } else { self.start }
    }

    fn failure(&self, mut error: ReadError) -> Failure {
        if let Some(file) = error.file.take() {
            return Failure::misread(error, Source::from(&*file));
        }
        error.span = self.in_file(error.span.start)..self.in_file(error.span.end);
        Failure::misread(error, self.source)
    }

    /// Notes what was skipped, and what may have been meant otherwise.
    fn explain(&self, found: &Found<Board>) {
        let name = self.source.name;
        for skipped in found.skipped.iter().take(NOTES_SHOWN) {
            let quote: String = self.text[skipped.span.clone()].chars().take(QUOTED_CHARACTERS).collect();
            self.note_at(skipped.span.start, &format!("skipped `{quote}`"));
        }
        if found.skipped.len() > NOTES_SHOWN {
            self.engine.note(format!("{name}: skipped text in {} more places", found.skipped.len() - NOTES_SHOWN));
        }
        for doubt in found.doubts.iter().take(NOTES_SHOWN) {
            self.note_at(doubt.span.start, &doubt.message);
        }
        if found.doubts.len() > NOTES_SHOWN {
            self.engine.note(format!("{name}: likewise in {} more places", found.doubts.len() - NOTES_SHOWN));
        }
    }

    fn note_at(&self, offset: usize, text: &str) {
        self.engine.note(format!("{}:{}: {text}", self.source.name, self.source.line_of(self.in_file(offset))));
    }
}
