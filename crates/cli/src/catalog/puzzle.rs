//! Boards and puzzles of any registered game, with their types erased.

use super::game_type::{GameType, Rules};
use super::search::Search;
use super::steps;
use sharklab_graph_export::{Exploration, RecordLimits, Selection};
use sharklab_rules::checking::Examinee;
use sharklab_rules::{
    AnyGame, BoxedGame, Complexity, Game, Instance, Kind, Measure, Misfit, NoSteps, Play, Steps, Visitor,
};
use sharklab_search::{Audit, Census, Control, Formula, Limits, Outcome, SpecError, Stop};
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

/// A valid board. It displays as its game's text, by which it is also compared.
#[derive(Clone)]
pub(crate) struct Board {
    game: GameType,
    inner: Arc<dyn ErasedBoard>,
}

trait ErasedBoard: Send + Sync {
    fn text(&self) -> &dyn fmt::Display;
    fn size(&self) -> Option<(usize, usize)>;
    fn piece_count(&self) -> Option<usize>;
    fn under(&self, rules: &Rules) -> Result<Arc<dyn ErasedPuzzle>, Misfit>;
}

struct BoardOf<K: Kind>(K::Board);

impl<K: Kind> ErasedBoard for BoardOf<K> {
    fn text(&self) -> &dyn fmt::Display {
        &self.0
    }

    fn size(&self) -> Option<(usize, usize)> {
        K::size(&self.0)
    }

    fn piece_count(&self) -> Option<usize> {
        K::piece_count(&self.0)
    }

    fn under(&self, rules: &Rules) -> Result<Arc<dyn ErasedPuzzle>, Misfit> {
        Ok(Arc::new(Instance::<K>::new(self.0.clone(), rules.typed::<K>())?))
    }
}

impl Board {
    pub(super) fn new<K: Kind>(board: K::Board) -> Self {
        Board { game: GameType::of::<K>(), inner: Arc::new(BoardOf::<K>(board)) }
    }

    pub(crate) fn game(&self) -> GameType {
        self.game
    }

    /// Its rows and columns, if it is a grid.
    pub(crate) fn size(&self) -> Option<(usize, usize)> {
        self.inner.size()
    }

    /// How many pieces stand on it, if its game counts them.
    pub(crate) fn piece_count(&self) -> Option<usize> {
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
        self.game == other.game && (Arc::ptr_eq(&self.inner, &other.inner) || self.to_string() == other.to_string())
    }
}

/// A board under rules that fit it: everything that decides an answer.
#[derive(Clone)]
pub(crate) struct Puzzle {
    board: Board,
    rules: Rules,
    /// Whether a search finds each move over finer steps, rather than a whole plan over moves.
    in_steps: bool,
    inner: Arc<dyn ErasedPuzzle>,
}

/// What can be done with a puzzle only by code that knows its game.
pub(crate) trait ErasedPuzzle: Send + Sync {
    /// The start of the game, to play move by move.
    fn play(&self) -> Box<dyn Play>;
    /// The plain statement of its rules.
    fn plain_game(&self) -> BoxedGame;
    /// The label of each move of a plan, as graphs show it.
    fn labels(&self, plan: &[usize]) -> Vec<String>;
    /// How hard it is to follow by hand.
    fn complexity(&self) -> Complexity;
    /// Boards that are like its own but simpler, in the order in which to try them.
    fn simpler_boards(&self) -> Vec<Board>;
    /// The means to play it as a mistaken program would.
    fn examinee(&self) -> &dyn Examinee;
    /// The start of the game, for a search over finer steps.
    fn steps(&self) -> Result<Box<dyn Steps>, NoSteps>;
    /// What formulas can name in a search over its moves.
    fn measures_of_moves(&self) -> &'static [Measure];
    /// Says why `search` cannot search its moves, if it cannot.
    fn check_over_moves(&self, search: &Search) -> Result<(), SpecError>;
    /// Searches its moves.
    fn run_over_moves(&self, search: &Search, limits: Limits, control: &Control) -> Outcome;
    /// Holds `formula` against every state that its moves lead to.
    fn audit(&self, formula: &Formula, limits: Limits, control: &Control) -> Result<Audit, SpecError>;
    /// Counts its whole tree.
    fn census(&self, limits: Limits, control: &Control) -> Census;
    /// Records the search that gave `outcome`, by running it again. It fails only if it is cancelled.
    fn explore_within(
        &self,
        search: &Search,
        outcome: Outcome,
        limits: Limits,
        selection: Selection,
        within: RecordLimits,
    ) -> Result<Exploration, Stop>;
    /// The same, with no limits on the record.
    fn explore(&self, search: &Search, outcome: Outcome, limits: Limits, selection: Selection) -> Exploration {
        self.explore_within(search, outcome, limits, selection, RecordLimits::default())
            .expect("nothing cancels a record by default")
    }
}

impl<K: Kind> ErasedPuzzle for Instance<K> {
    fn play(&self) -> Box<dyn Play> {
        K::play(self.board(), self.rules())
    }

    fn plain_game(&self) -> BoxedGame {
        BoxedGame::new(K::game(self.board(), self.rules()))
    }

    fn labels(&self, plan: &[usize]) -> Vec<String> {
        self.accept(Labels(plan))
    }

    fn complexity(&self) -> Complexity {
        K::complexity(self.board(), self.rules())
    }

    fn simpler_boards(&self) -> Vec<Board> {
        K::simpler(self.board(), self.rules()).into_iter().map(Board::new::<K>).collect()
    }

    fn examinee(&self) -> &dyn Examinee {
        self
    }

    fn steps(&self) -> Result<Box<dyn Steps>, NoSteps> {
        K::steps(self.board(), self.rules())
    }

    fn measures_of_moves(&self) -> &'static [Measure] {
        K::game(self.board(), self.rules()).measures()
    }

    fn check_over_moves(&self, search: &Search) -> Result<(), SpecError> {
        match search.compiled_for::<K>() {
            Some(search) => search.check(self),
            None => search.boxed().check(&self.plain_game()),
        }
    }

    fn run_over_moves(&self, search: &Search, limits: Limits, control: &Control) -> Outcome {
        match search.compiled_for::<K>() {
            Some(search) => search.run_with(self, limits, control, None),
            None => search.boxed().run_with(&self.plain_game(), limits, control, None),
        }
    }

    fn audit(&self, formula: &Formula, limits: Limits, control: &Control) -> Result<Audit, SpecError> {
        Audit::take(self, formula, limits, control)
    }

    fn census(&self, limits: Limits, control: &Control) -> Census {
        Census::take(self, limits, control)
    }

    fn explore_within(
        &self,
        search: &Search,
        outcome: Outcome,
        limits: Limits,
        selection: Selection,
        within: RecordLimits,
    ) -> Result<Exploration, Stop> {
        match search.compiled_for::<K>() {
            Some(search) => Exploration::repeating_within(outcome, search, self, limits, selection, within),
            None => {
                Exploration::repeating_within(outcome, search.boxed(), &self.plain_game(), limits, selection, within)
            }
        }
    }
}

/// Replays a plan, and gives the label of each move.
struct Labels<'a>(&'a [usize]);

impl Visitor for Labels<'_> {
    type Output = Vec<String>;

    fn visit<G: Game>(self, game: &G) -> Vec<String> {
        let mut scratch = G::Scratch::default();
        let (mut state, _) = game.start();
        let mut labels = Vec::new();
        for &wanted in self.0 {
            let mut label = game.move_labels(&state, &mut scratch).into_iter().nth(wanted);
            let mut index = 0;
            game.expand(&state.clone(), &mut scratch, |child, value| {
                if index == wanted {
                    labels.push(label.take().unwrap_or_else(|| format!("{value:+}")));
                    state = child;
                }
                index += 1;
            });
        }
        labels
    }
}

impl Puzzle {
    /// Joins a board and rules of one game.
    pub(crate) fn new(board: Board, rules: Rules) -> Result<Self, Misfit> {
        assert!(board.game() == rules.game(), "a board is only joined with the rules of its own game");
        Ok(Puzzle { inner: board.inner.under(&rules)?, board, rules, in_steps: false })
    }

    /// The board with every switch at its default.
    pub(crate) fn standard(board: Board) -> Result<Self, Misfit> {
        let rules = Rules::standard(board.game());
        Puzzle::new(board, rules)
    }

    /// The same puzzle, to be searched in steps.
    pub(crate) fn in_steps(self) -> Result<Self, NoSteps> {
        self.steps()?;
        Ok(Puzzle { in_steps: true, ..self })
    }

    pub(crate) fn is_in_steps(&self) -> bool {
        self.in_steps
    }

    /// The start of the game, if it is to be searched in steps.
    pub(crate) fn chosen_steps(&self) -> Option<Box<dyn Steps>> {
        self.in_steps.then(|| self.steps().expect("`in_steps` has checked that there are steps"))
    }

    /// Says why `search` cannot search it, if it cannot.
    pub(crate) fn check(&self, search: &Search) -> Result<(), SpecError> {
        match self.chosen_steps() {
            Some(steps) => search.boxed().check(&steps.game()),
            None => self.check_over_moves(search),
        }
    }

    /// Searches it. In steps, the outcome's plan is one for [`steps::replay`].
    pub(crate) fn run(&self, search: &Search, limits: Limits, control: &Control) -> Outcome {
        match self.chosen_steps() {
            Some(steps) => steps::run(steps, search, limits, control),
            None => self.run_over_moves(search, limits, control),
        }
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn game(&self) -> GameType {
        self.board.game()
    }
}

impl Deref for Puzzle {
    type Target = dyn ErasedPuzzle;

    fn deref(&self) -> &Self::Target {
        &*self.inner
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.board == other.board
    }
}
