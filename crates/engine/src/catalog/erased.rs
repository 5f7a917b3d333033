//! What can be done with a board or a puzzle only by code that knows its game.

use super::custom::until_decimals_fit;
use super::search::Search;
use sharklab_graph_export::{Expansions, Exploration, RecordLimits, Selection};
use sharklab_rules::checking::Examinee;
use sharklab_rules::{
    AnyGame, BoxedGame, Brush, Cell, Complexity, Game, Instance, Kind, Misfit, NoSteps, Picture, Play, Setting, Steps,
    Switches, Total, Visitor,
};
use sharklab_search::{Audit, Census, Control, Formula, Limits, Outcome, SpecError, Stop};
use std::fmt;
use std::sync::Arc;

pub(super) type AnyBoard = Arc<dyn ErasedBoard>;

pub(super) fn any_board<K: Kind>(board: K::Board) -> AnyBoard {
    Arc::new(BoardOf::<K>(board))
}

pub(crate) trait ErasedBoard: Send + Sync {
    fn text(&self) -> &dyn fmt::Display;
    fn size(&self) -> Option<(usize, usize)>;
    fn piece_count(&self) -> Option<usize>;
    fn stated_answer(&self) -> Option<Total>;
    fn strategies(&self) -> &'static [&'static str];
    fn identity(&self) -> String;
    fn brushes(&self) -> Vec<Brush>;
    fn sketch(&self) -> Option<Picture>;
    fn painted(&self, brush: usize, cells: &[Cell]) -> Result<AnyBoard, &'static str>;
    fn under(&self, changes: &[(&str, Setting)]) -> Result<Arc<dyn ErasedPuzzle>, Misfit>;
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

    fn stated_answer(&self) -> Option<Total> {
        K::stated_answer(&self.0)
    }

    fn strategies(&self) -> &'static [&'static str] {
        K::strategies(&self.0)
    }

    fn identity(&self) -> String {
        K::identity(&self.0)
    }

    fn brushes(&self) -> Vec<Brush> {
        K::editor().map_or_else(Vec::new, |editor| editor.brushes(&self.0))
    }

    fn sketch(&self) -> Option<Picture> {
        K::editor().map(|editor| editor.picture(&self.0))
    }

    fn painted(&self, brush: usize, cells: &[Cell]) -> Result<AnyBoard, &'static str> {
        let mut board = self.0.clone();
        K::editor().ok_or("this game has no editor")?.paint(&mut board, brush, cells)?;
        Ok(any_board::<K>(board))
    }

    fn under(&self, changes: &[(&str, Setting)]) -> Result<Arc<dyn ErasedPuzzle>, Misfit> {
        let mut rules = K::Rules::default();
        for (name, value) in changes {
            rules.set(name, value).expect("each setting was checked by this game");
        }
        Ok(Arc::new(Instance::<K>::new(self.0.clone(), rules)?))
    }
}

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
    fn simpler_boards(&self) -> Vec<AnyBoard>;
    /// The means to play it as a mistaken program would.
    fn examinee(&self) -> &dyn Examinee;
    /// The start of the game, for a search over finer steps.
    fn steps(&self) -> Result<Box<dyn Steps>, NoSteps>;
    /// Says why `search` cannot search its moves, if it cannot.
    fn check(&self, search: &Search) -> Result<(), SpecError>;
    /// Searches its moves, from where those of `opening` lead.
    fn run(&self, search: &Search, opening: &[usize], limits: Limits, control: &Control) -> Outcome;
    /// Holds `formula` against every state that its moves lead to.
    fn audit(&self, formula: &Formula, limits: Limits, control: &Control) -> Result<Audit, SpecError>;
    /// Counts its whole tree.
    fn census(&self, limits: Limits, control: &Control) -> Census;
    /// Searches its moves, and tabulates the first expansions.
    fn tabulate(&self, search: &Search, limits: Limits, control: &Control, rows: usize) -> Expansions;
    /// Records the search that gave `outcome`, by running it again. It fails only if it is cancelled.
    fn explore(
        &self,
        search: &Search,
        outcome: Outcome,
        limits: Limits,
        selection: Selection,
        within: RecordLimits,
    ) -> Result<Exploration, Stop>;
}

impl<K: Kind> ErasedPuzzle for Instance<K> {
    fn play(&self) -> Box<dyn Play> {
        Instance::play(self)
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

    fn simpler_boards(&self) -> Vec<AnyBoard> {
        K::simpler(self.board(), self.rules()).into_iter().map(any_board::<K>).collect()
    }

    fn examinee(&self) -> &dyn Examinee {
        self
    }

    fn steps(&self) -> Result<Box<dyn Steps>, NoSteps> {
        K::steps(self.board(), self.rules())
    }

    fn check(&self, search: &Search) -> Result<(), SpecError> {
        match search.compiled_for::<K>() {
            Some(search) => search.check(self),
            None => search.boxed().check(&self.plain_game()),
        }
    }

    fn run(&self, search: &Search, opening: &[usize], limits: Limits, control: &Control) -> Outcome {
        match search.compiled_for::<K>() {
            Some(search) => search.after(opening).run_with(self, limits, control, None),
            None => until_decimals_fit(
                || search.boxed().after(opening).run_with(&self.plain_game(), limits, control, None),
                |outcome| outcome.error.as_ref(),
            ),
        }
    }

    fn audit(&self, formula: &Formula, limits: Limits, control: &Control) -> Result<Audit, SpecError> {
        let take = || match formula.needs_boxed_game() {
            true => Audit::take(&self.plain_game(), formula, limits, control),
            false => Audit::take(self, formula, limits, control),
        };
        until_decimals_fit(take, |audit| audit.as_ref().err())
    }

    fn census(&self, limits: Limits, control: &Control) -> Census {
        until_decimals_fit(|| Census::take(self, limits, control), |census| census.outcome.error.as_ref())
    }

    fn tabulate(&self, search: &Search, limits: Limits, control: &Control, rows: usize) -> Expansions {
        match search.compiled_for::<K>() {
            Some(search) => Expansions::of(search, self, limits, control, rows),
            None => until_decimals_fit(
                || Expansions::of(search.boxed(), &self.plain_game(), limits, control, rows),
                |table| table.outcome.error.as_ref(),
            ),
        }
    }

    fn explore(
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
                // A later search may have changed the decimals that the outcome counts in.
                let is_current = outcome.decimals == self.plain_game().decimals();
                let outcome = if is_current { outcome } else { self.run(search, &[], limits, &Control::default()) };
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
        for &index in self.0 {
            let Some((child, value)) = game.make_move(&state, &mut scratch, index) else { break };
            labels.push(
                game.move_label(&state, &mut scratch, index)
                    .unwrap_or_else(|| format!("{:+}", Total::new(value, game.decimals()))),
            );
            state = child;
        }
        labels
    }
}
