//! Making inputs of a file's text, which is a scenario or bare boards.

use super::{Changes, Scenario, Shelf, board, file, keys};
use crate::catalog::{Board, Catalog, GameType, Puzzle, Rules};
use crate::{Engine, Failure, Source};
use sharklab_rules::{Misfit, Text, nearest_name};

/// How to read bare boards, which say less than a scenario does.
#[derive(Clone, Copy, Default)]
pub struct Reading<'a> {
    /// The name of their game, where their text does not tell.
    pub game: Option<&'a str>,
    /// Switches for a board that is no puzzle without them, such as a graph whose file names no start.
    pub changes: Option<&'a Changes>,
}

impl Engine {
    /// The inputs in a text that names no other file. If it holds several boards, each is named with its number.
    pub fn read(&self, source: Source) -> Result<Vec<Scenario>, Failure> {
        self.read_with(source, Reading::default(), &mut ())
    }

    /// Does the same where `shelf` has the files that the text names.
    pub fn read_with(&self, source: Source, reading: Reading, shelf: &mut dyn Shelf) -> Result<Vec<Scenario>, Failure> {
        if self.is_scenario(source) {
            return Ok(vec![Scenario::from_toml(Source { text: &unfenced(source.text), ..source }, shelf, self)?]);
        }

        let boards = board::bare_boards(source, reading, shelf, self)?;
        let count = boards.len();
        let scenario = |(index, board): (usize, Board)| {
            let name = if count == 1 { source.name.into() } else { numbered(source.name, index + 1) };
            let expected = board.stated_answer();
            let puzzle = reading.puzzle(board).map_err(|misfit| Failure::new(format!("{name}: {misfit}")))?;
            Ok(Scenario { expected, ..Scenario::bare(name, puzzle) })
        };
        boards.into_iter().enumerate().map(scenario).collect()
    }

    /// Whether `source` is read as a scenario, rather than as bare boards.
    pub fn is_scenario(&self, source: Source) -> bool {
        source.name.to_ascii_lowercase().ends_with(".toml") || is_meant_as_scenario(source.text, self.catalog())
    }

    /// The game that `source` is for, if it names one or has sound boards of one. It may still need some switches.
    pub fn game_of(&self, source: Source) -> Option<&GameType> {
        if self.is_scenario(source) {
            return file::game_of(Source { text: &unfenced(source.text), ..source }, self.catalog());
        }
        let text = Text::new(source.text);
        board::likeliest(&text, source.name, self.catalog()).filter(|game| game.find_boards(&text, false).is_ok())
    }

    /// The sample that has this name.
    pub fn sample(&self, name: &str) -> Result<Scenario, Failure> {
        let Some((game, sample)) = self.catalog().samples().find(|(_, sample)| sample.name == name) else {
            let nearest = nearest_name(name, self.catalog().samples().map(|(_, sample)| sample.name));
            let help = nearest.map_or(String::new(), |nearest| format!("did you mean `{nearest}`?"));
            return Err(Failure::new(format!("there is no sample `{name}`")).help(help));
        };
        let board =
            game.read(sample.board).map_err(|error| Failure::misread(error, Source { name, text: sample.board }))?;
        let scenario = Scenario::bare(name, Puzzle::standard(board).map_err(Failure::new)?);
        Ok(Scenario { expected: Some(sample.answer.into()), ..scenario })
    }
}

impl Reading<'_> {
    /// The board under the standard rules, but for each switch that it cannot do without. Other changes come later, so that
    /// a diff sees them.
    fn puzzle(self, board: Board) -> Result<Puzzle, Misfit> {
        let mut rules = Rules::standard(board.game());
        loop {
            let misfit = match Puzzle::new(board.clone(), rules.clone()) {
                Ok(puzzle) => return Ok(puzzle),
                Err(misfit) => misfit,
            };
            let mended = self.changes.map(|changes| changes.of(misfit.switch).applied_to(&rules)).transpose()?;
            rules = mended.filter(|mended| *mended != rules).ok_or(misfit)?;
        }
    }
}

/// Fences around a pasted scenario become comments of the same length.
fn unfenced(text: &str) -> String {
    if text.trim_start().starts_with("```") { text.replace("```", "###") } else { text.into() }
}

/// The name of a file's board, counted from 1.
pub fn numbered(file: &str, number: usize) -> String {
    format!("{file}#{number}")
}

/// Whether a text is a scenario, be it a damaged one. Its board would also read as a bare board, without its rules.
///
/// Each sign is enough by itself, so that no one slip hides them all. None is found in ordinary source code.
fn is_meant_as_scenario(text: &str, catalog: &Catalog) -> bool {
    let names_game = || catalog.games().any(|game| has_value(text, game.name));
    has_game_line(text) || has_table(text) || sets_a_rule(text, catalog) || (has_key(text, "board") && names_game())
}

/// Whether a line starts with `game =`, and does not go on to call a function.
fn has_game_line(text: &str) -> bool {
    text.lines().any(|line| {
        let Some(rest) = line.trim_start().strip_prefix("game") else { return false };
        let value = rest.trim_start().strip_prefix('=').map(str::trim_start);
        value.is_some_and(|value| value.starts_with(['"', '\'']) || !value.contains('('))
    })
}

/// Whether a line such as `[rules]` has a setting under it.
fn has_table(text: &str) -> bool {
    let mut under_heading = false;
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if under_heading && line.contains('=') {
            return true;
        }
        let name = line.trim_matches(|c: char| !c.is_alphanumeric());
        let is_heading = keys::is_table(name) && line.contains(['[', ']']);
        under_heading = is_heading || (under_heading && line.starts_with('#'));
    }
    false
}

/// Whether a switch is set on or just under a line that starts as `[rules]` does, however that is misspelt.
fn sets_a_rule(text: &str, catalog: &Catalog) -> bool {
    let sets_switch =
        |line: &str| catalog.games().any(|game| game.switches.iter().any(|switch| has_key(line, switch.name)));
    let mut is_under_rules = false;
    for line in text.lines() {
        let starts_rules = line.trim_start_matches([' ', '[']).starts_with("rule");
        if (starts_rules || is_under_rules) && sets_switch(line) {
            return true;
        }
        is_under_rules = starts_rules;
    }
    false
}

/// Whether `key` is given a value anywhere, as in TOML, JSON or YAML.
fn has_key(text: &str, key: &str) -> bool {
    text.split(key).skip(1).any(|rest| rest.trim_start_matches([' ', '"']).starts_with(['=', ':']))
}

/// Whether `value` follows a sign or a quote anywhere.
fn has_value(text: &str, value: &str) -> bool {
    let mut places = text.match_indices(value);
    places.any(|(start, _)| text[..start].trim_end_matches(' ').ends_with(['=', ':', '"', '\'', '“']))
}
