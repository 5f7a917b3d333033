//! Rules and puzzles of any registered game.

use super::custom::lone_puzzle;
use super::erased::ErasedPuzzle;
use super::game_type::{Board, GameType};
use super::search::Search;

use sharklab_rules::checking::Examinee;
use sharklab_rules::{BoxedGame, Complexity, Game, Misfit, NoSteps, Play, Setting, Shape, Steps, SwitchError};
use sharklab_search::{Control, Limits, Outcome, SpecError};
use std::sync::Arc;

/// A valid setting for every switch of one game.
#[derive(Clone, PartialEq)]
pub struct Rules {
    game: GameType,
    settings: Vec<(&'static str, Setting)>,
}

impl Rules {
    /// Every switch at its default.
    pub fn standard(game: &GameType) -> Self {
        let settings = game.switches.iter().map(|switch| (switch.name, switch.default.clone())).collect();
        Rules { game: game.clone(), settings }
    }

    /// The game whose switches these are.
    pub fn game(&self) -> &GameType {
        &self.game
    }

    /// Changes one switch.
    pub fn set(&mut self, name: &str, value: &Setting) -> Result<(), SwitchError> {
        (self.game.check_setting)(name, value)?;
        for (own_name, own_value) in &mut self.settings {
            if *own_name == name {
                *own_value = value.clone();
            }
        }
        Ok(())
    }

    /// Every switch with its value.
    pub fn settings(&self) -> &[(&'static str, Setting)] {
        &self.settings
    }

    /// The switches that are not at their default.
    pub fn changes(&self) -> Vec<(&'static str, Setting)> {
        let with_defaults = self.settings.iter().zip(&self.game.switches);
        with_defaults
            .filter(|((_, value), switch)| *value != switch.default)
            .map(|(setting, _)| setting.clone())
            .collect()
    }

    /// The same, each as `SWITCH=VALUE`, which is how a request sets them.
    pub fn written_changes(&self) -> Vec<String> {
        self.changes().iter().map(|(name, value)| format!("{name}={value}")).collect()
    }
}

/// A board under rules that fit it: everything that decides an answer.
#[derive(Clone)]
pub struct Puzzle {
    board: Board,
    rules: Rules,
    /// Whether a search finds each move over finer steps, rather than a whole plan over moves.
    in_steps: bool,
    pub(crate) inner: Arc<dyn ErasedPuzzle>,
}

impl Puzzle {
    /// Joins a board and rules of one game.
    pub fn new(board: Board, rules: Rules) -> Result<Self, Misfit> {
        assert!(board.game == rules.game, "a board is only joined with the rules of its own game");
        Ok(Puzzle { inner: board.inner.under(&rules.changes())?, board, rules, in_steps: false })
    }

    /// The board with every switch at its default.
    pub fn standard(board: Board) -> Result<Self, Misfit> {
        let rules = Rules::standard(&board.game);
        Puzzle::new(board, rules)
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The game.
    pub fn game(&self) -> &GameType {
        &self.board.game
    }

    /// The start of the game, to play move by move.
    pub fn play(&self) -> Box<dyn Play> {
        self.inner.play()
    }

    /// The plain statement of its rules, in which to read states.
    pub fn plain_game(&self) -> BoxedGame {
        self.inner.plain_game()
    }

    /// How hard it is to follow by hand.
    pub fn complexity(&self) -> Complexity {
        self.inner.complexity()
    }

    /// The means to play it as a mistaken program would.
    pub fn examinee(&self) -> &dyn Examinee {
        self.inner.examinee()
    }

    /// Boards that are like its own but simpler, in the order in which to try them.
    pub(crate) fn simpler_boards(&self) -> impl Iterator<Item = Board> {
        self.inner.simpler_boards().into_iter().map(|inner| self.game().board(inner))
    }

    /// Whether each of its moves can be found by a search over finer steps.
    pub fn has_steps(&self) -> bool {
        self.inner.steps().is_ok()
    }

    /// Whether any state has more than one move. Otherwise every strategy does the same, unless it searches in steps.
    pub fn has_choices(&self) -> bool {
        self.inner.plain_game().shape() != Shape::Line
    }

    /// Whether it is to be searched in that way.
    pub fn is_in_steps(&self) -> bool {
        self.in_steps
    }

    /// The same puzzle, to be searched in steps.
    pub(crate) fn in_steps(self) -> Result<Self, NoSteps> {
        self.inner.steps()?;
        Ok(Puzzle { in_steps: true, ..self })
    }

    /// The same puzzle, to be searched over whole moves.
    pub(crate) fn over_moves(self) -> Self {
        Puzzle { in_steps: false, ..self }
    }

    /// The start of the game, if it is to be searched in steps.
    pub(crate) fn chosen_steps(&self) -> Option<Box<dyn Steps>> {
        self.in_steps.then(|| self.inner.steps().expect("`in_steps` has checked that there are steps"))
    }

    /// The puzzle of the search for the next move of `steps`.
    pub(crate) fn next_move(&self, steps: &dyn Steps) -> Puzzle {
        Puzzle { inner: lone_puzzle(steps.game()), in_steps: false, ..self.clone() }
    }

    /// Itself or, in steps, the puzzle of its first search.
    pub(crate) fn first_search(&self) -> Puzzle {
        self.chosen_steps().map_or_else(|| self.clone(), |steps| self.next_move(&*steps))
    }

    /// Whether its first search has goals.
    pub(crate) fn has_goals(&self) -> bool {
        let game = self.first_search().inner.plain_game();
        game.is_goal(&game.start().0).is_some()
    }

    /// Whether its first search can be drawn on a board or a network, of which it may have `most` cells or places.
    pub fn has_terrain(&self, most: usize) -> bool {
        let game = self.first_search().inner.plain_game();
        game.cell(&game.start().0).is_some() || game.terrain(most).is_some()
    }

    /// Says why `search` cannot search it, if it cannot.
    pub fn check(&self, search: &Search) -> Result<(), SpecError> {
        self.first_search().inner.check(search)
    }

    /// Searches it, in steps if it is to be.
    pub(crate) fn run(&self, search: &Search, limits: Limits, control: &Control) -> Outcome {
        match self.chosen_steps() {
            Some(mut steps) => search.boxed().run_steps(&mut *steps, limits, control),
            None => self.inner.run(search, &[], limits, control),
        }
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.board == other.board
    }
}
