//! Bringing a board: by typing, as a file, from a generator or with a brush.

use super::{Reply, reply};
use crate::input::{Input, NAME, check_length};
use serde::Deserialize;
use serde_json::{Map, json};
use sharklab_engine::catalog::Puzzle;
use sharklab_engine::scenario::decode;
use sharklab_engine::{Engine, Failure, Scenario, Source};
use sharklab_rules::{BoardOrder, Cell};

/// A board with more cells is edited as text.
const MOST_DRAWN_CELLS: usize = 64 * 64;
/// A generated board with a longer side would hardly fit the limit on text.
const LONGEST_SIDE: usize = 256;

/// Which game a text is for, even if it lacks a switch that it needs.
#[derive(Deserialize)]
pub(super) struct Recognise {
    input: Input,
}

impl Recognise {
    pub(super) fn run(self, engine: &Engine) -> Reply {
        let source = self.input.source()?;
        let named = self.input.game.as_deref().filter(|_| !engine.is_scenario(source));
        reply(&named.or_else(|| Some(engine.game_of(source)?.name)))
    }
}

/// All that the page shows of a puzzle before any search.
#[derive(Deserialize)]
pub(super) struct Open {
    input: Input,
}

impl Open {
    pub(super) fn run(self, engine: &Engine) -> Reply {
        let catalog = engine.catalog();
        let (scenario, boards) = self.input.as_written(engine)?;
        let scenario = self.input.settle(scenario, engine)?;
        let Scenario { puzzle, steps, title, .. } = &scenario;
        let searched = scenario.clone().stepped(false)?;
        let suits = |name: &&str| catalog.search(name).is_ok_and(|search| searched.puzzle.check(&search).is_ok());
        let board = puzzle.board();
        let is_small = board.size().is_some_and(|(rows, cols)| rows * cols <= MOST_DRAWN_CELLS);
        let settings = puzzle.rules().settings().iter().map(|(name, value)| (name.to_string(), json!(value)));
        reply(&json!({
            "title": title,
            "description": scenario.describe(),
            "boards": boards,
            "settings": Map::from_iter(settings),
            "has_steps": puzzle.has_steps(),
            "steps": steps,
            "rivals": Vec::from_iter(searched.rivals(catalog)?.iter().map(ToString::to_string)),
            "suited": Vec::from_iter(catalog.strategies().map(|entry| entry.name).filter(suits)),
            "brushes": board.brushes(),
            "sketch": is_small.then(|| board.sketch()),
        }))
    }
}

/// The text of a file that was dropped on the page.
#[derive(Deserialize)]
pub(super) struct Decode {
    /// Its ending may tell the game.
    name: String,
    bytes: Vec<u8>,
}

impl Decode {
    pub(super) fn run(self, engine: &Engine) -> Reply {
        let text = decode(&self.name, &self.bytes[..])?;
        check_length(&text)?;
        let [by_name, by_text] = [&self.name, NAME].map(|name| engine.game_of(Source { name, text: &text }));
        let game = by_name.filter(|_| by_name != by_text).map(ToString::to_string);
        reply(&Input { text, game, ..Input::default() })
    }
}

/// The board that `sharklab generate` gives.
#[derive(Deserialize)]
pub(super) struct Generate {
    game: String,
    size: Option<(usize, usize)>,
    pieces: Option<usize>,
    seed: u64,
}

impl Generate {
    pub(super) fn run(self, engine: &Engine) -> Reply {
        if self.size.is_some_and(|(rows, cols)| rows.max(cols) > LONGEST_SIDE) {
            let message = format!("the lab generates boards with sides of up to {LONGEST_SIDE}");
            return Err(Failure::new(message).help("`sharklab generate` makes larger ones"));
        }
        let order = BoardOrder::new(self.size, self.pieces);
        let board = engine.catalog().game(&self.game)?.generate(&order, self.seed).map_err(Failure::new)?;
        reply(&Input::of_board(&board, engine)?)
    }
}

/// The text after one stroke of a brush. A scenario stays one.
#[derive(Deserialize)]
pub(super) struct Paint {
    input: Input,
    brush: usize,
    /// Each is a row and a column.
    cells: Vec<(usize, usize)>,
}

impl Paint {
    pub(super) fn run(self, engine: &Engine) -> Reply {
        let (scenario, _) = self.input.as_written(engine)?;
        let cells: Vec<Cell> = self.cells.iter().map(|&(row, col)| Cell::new(row, col)).collect();
        let board = scenario.puzzle.board().painted(self.brush, &cells)?;
        if !engine.is_scenario(self.input.source()?) {
            return reply(&Input::of_board(&board, engine)?);
        }
        let puzzle = Puzzle::new(board, scenario.puzzle.rules().clone()).map_err(Failure::new)?;
        reply(&Input::of_scenario(&Scenario { puzzle, ..scenario }, engine)?)
    }
}
