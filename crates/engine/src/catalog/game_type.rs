//! A registered game, with its type erased.

use super::erased::{AnyBoard, any_board};
use crate::failure::Failure;
use sharklab_rules::checking::{Feature, Judge, Mistake};
use sharklab_rules::{
    BoardOrder, Brush, Cell, Found, GenerateError, Goal, Kind, Likeness, Picture, Random, ReadError, Sample, Setting,
    Switch, SwitchError, Switches, Text, Total,
};
use std::fmt;
use std::ops::{Deref, RangeInclusive};
use std::sync::Arc;

/// The sides of the boards on which to look for what small ones cannot show.
const LARGER_SIDES: [usize; 9] = [5, 6, 7, 8, 12, 16, 20, 24, 32];

/// One family of puzzles. It displays as its name, by which it is also compared.
#[derive(Clone)]
pub struct GameType(pub(super) Arc<Declaration>);

type Finder = dyn Fn(&Text, bool) -> Result<Found<AnyBoard>, ReadError> + Send + Sync;
type Generator = dyn Fn(&BoardOrder, &mut Random) -> Result<AnyBoard, GenerateError> + Send + Sync;
type Series = dyn Fn(usize, &mut Random) -> Option<AnyBoard> + Send + Sync;

/// What [`Kind`] says of a game before there is a board.
#[allow(missing_docs, reason = "each field is documented in `Kind` or its `Examiner`")]
pub struct Declaration {
    pub name: &'static str,
    pub summary: &'static str,
    pub goal: Goal,
    pub rules_by: &'static str,
    pub sides: Option<RangeInclusive<usize>>,
    pub endings: &'static [&'static str],
    pub most_bytes: usize,
    pub most_boards: usize,
    pub tolerance: fn(f64) -> f64,
    pub samples: Vec<Sample>,
    pub switches: Vec<Switch>,
    pub judge: Option<Judge>,
    pub features: &'static [Feature],
    pub mistakes: fn() -> Vec<Mistake>,
    /// Says why a switch cannot have this value, if it cannot.
    pub(crate) check_setting: fn(&str, &Setting) -> Result<(), SwitchError>,
    pub(crate) likeness: Box<dyn Fn(&Text) -> Likeness + Send + Sync>,
    pub(super) find_boards: Box<Finder>,
    pub(super) generate: Box<Generator>,
    pub(super) small_board: Box<Series>,
    pub(super) challenge: Box<Series>,
}

impl Declaration {
    pub(super) fn of<K: Kind>() -> Self {
        Declaration {
            name: K::NAME,
            summary: K::SUMMARY,
            goal: K::GOAL,
            rules_by: K::RULES_BY,
            sides: K::SIDES,
            endings: K::ENDINGS,
            most_bytes: K::MOST_BYTES,
            most_boards: K::MOST_BOARDS,
            tolerance: K::tolerance,
            samples: K::SAMPLES.into(),
            switches: K::Rules::switches(),
            judge: K::examiner().judge(),
            features: K::examiner().features(),
            mistakes: || K::examiner().mistakes(),
            check_setting: |name, value| K::Rules::default().set(name, value),
            likeness: Box::new(K::likeness),
            find_boards: Box::new(|text, named| Ok(K::find_boards(text, named)?.map(any_board::<K>))),
            generate: Box::new(|order, random| K::generate(order, random).map(any_board::<K>)),
            small_board: Box::new(|index, random| K::small_board(index, random).map(any_board::<K>)),
            challenge: Box::new(|index, random| K::challenge(index, random).map(any_board::<K>)),
        }
    }
}

impl GameType {
    pub(crate) fn has_switch(&self, name: &str) -> bool {
        self.switches.iter().any(|switch| switch.name == name)
    }

    pub(super) fn board(&self, inner: AnyBoard) -> Board {
        Board { game: self.clone(), inner }
    }

    /// Whether `answer` is the one that is `expected`, which may have been rounded.
    pub(crate) fn agrees(&self, answer: Total, expected: Total) -> bool {
        answer.abs_diff(expected).to_f64() <= (self.tolerance)(expected.to_f64())
    }

    /// Reads one board.
    pub fn read(&self, text: &str) -> Result<Board, ReadError> {
        self.find_boards(&Text::new(text), true)?.only()
    }

    pub(crate) fn find_boards(&self, text: &Text, named: bool) -> Result<Found<Board>, ReadError> {
        Ok((self.find_boards)(text, named)?.map(|inner| self.board(inner)))
    }

    /// A random board, which is the same for the same order and seed.
    pub fn generate(&self, order: &BoardOrder, seed: u64) -> Result<Board, GenerateError> {
        (self.generate)(order, &mut Random::new(seed)).map(|inner| self.board(inner))
    }

    /// A series of small boards on which much can happen. It is endless, unless the game can make none.
    pub fn small_boards(&self, seed: u64) -> impl Iterator<Item = Board> + Send + use<> {
        self.series(|game| &game.small_board, seed)
    }

    /// A series of boards that are likely to expose a fault. It is endless, unless the game can make none.
    pub fn challenges(&self, seed: u64) -> impl Iterator<Item = Board> + Send + use<> {
        self.series(|game| &game.challenge, seed)
    }

    fn series(&self, which: fn(&Declaration) -> &Series, seed: u64) -> impl Iterator<Item = Board> + Send + use<> {
        let (game, mut random) = (self.clone(), Random::new(seed));
        (0..).map_while(move |index| which(&game)(index, &mut random).map(|inner| game.board(inner)))
    }

    /// A series of boards whose sides go round [`LARGER_SIDES`]. If the game lets their number be chosen, they have as
    /// many pieces as `pieces` gives for their cells. It is endless, unless the game can make none.
    pub(crate) fn larger_boards(
        &self,
        seed: u64,
        pieces: fn(usize, &mut Random) -> usize,
    ) -> impl Iterator<Item = Board> {
        let mut random = Random::new(seed);
        let fits = |side: &usize| self.sides.as_ref().is_some_and(|sides| sides.contains(side));
        LARGER_SIDES.into_iter().filter(fits).cycle().map_while(move |side| {
            let seed = random.bits();
            let generate = |pieces| self.generate(&BoardOrder::new(Some((side, side)), pieces), seed);
            generate(Some(pieces(side * side, &mut random))).or_else(|_| generate(None)).ok()
        })
    }
}

impl Deref for GameType {
    type Target = Declaration;

    fn deref(&self) -> &Declaration {
        &self.0
    }
}

impl PartialEq for GameType {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Display for GameType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

/// A valid board. It displays as its game's text.
#[derive(Clone)]
pub struct Board {
    pub(super) game: GameType,
    pub(super) inner: AnyBoard,
}

impl Board {
    /// Its game.
    pub fn game(&self) -> &GameType {
        &self.game
    }

    /// Its rows and columns, if it is a grid.
    pub fn size(&self) -> Option<(usize, usize)> {
        self.inner.size()
    }

    /// The answer under the standard rules, if its file gave one.
    pub(crate) fn stated_answer(&self) -> Option<Total> {
        self.inner.stated_answer()
    }

    /// The built-in strategies that its game finds worth comparing on it.
    pub(crate) fn strategies(&self) -> &'static [&'static str] {
        self.inner.strategies()
    }

    /// A text that tells it from every other board of its game. It ends its last line.
    pub(crate) fn identity(&self) -> String {
        let text = self.inner.identity();
        format!("{}\n", text.strip_suffix('\n').unwrap_or(&text))
    }

    /// What its game's [editor](sharklab_rules::Editor) can do to it. Without an editor, that is nothing.
    pub fn brushes(&self) -> Vec<Brush> {
        self.inner.brushes()
    }

    /// The whole of it as that editor draws it.
    pub fn sketch(&self) -> Option<Picture> {
        self.inner.sketch()
    }

    /// The board after one stroke of the brush at this index.
    pub fn painted(&self, brush: usize, cells: &[Cell]) -> Result<Board, Failure> {
        let (rows, cols) = self.size().unwrap_or_default();
        let fits_the_brush = self.brushes().get(brush).is_some_and(|brush| brush.cells == cells.len());
        if !fits_the_brush || cells.iter().any(|cell| cell.row >= rows || cell.col >= cols) {
            return Err(Failure::new("this stroke does not fit the board"));
        }
        Ok(self.game.board(self.inner.painted(brush, cells).map_err(Failure::new)?))
    }

    /// How many pieces stand on it, if its game counts them.
    pub fn piece_count(&self) -> Option<usize> {
        self.inner.piece_count()
    }
}

impl fmt::Display for Board {
    /// The text always ends its last line, whether or not the game's own does.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.inner.text().to_string();
        writeln!(f, "{}", text.strip_suffix('\n').unwrap_or(&text))
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && (Arc::ptr_eq(&self.inner, &other.inner) || self.identity() == other.identity())
    }
}
