//! What a search needs of a game.

use crate::error::SpecError;
use crate::formula::Formula;
use crate::heuristic::Guide;
use crate::strategy::Ability;
use sharklab_rules::{Game, Goal};

#[derive(Clone, Debug)]
pub(crate) struct Requirements {
    /// The strategy's name.
    pub(crate) name: &'static str,
    pub(crate) handles_cycles: bool,
    pub(crate) needs: Option<Ability>,
    /// The formulas among its parameters.
    pub(crate) formulas: Vec<Formula>,
    /// Its formula is among the `formulas`.
    pub(crate) guide: Option<Guide>,
}

impl Requirements {
    /// What it takes to work out `formula` in every state of a game.
    pub(crate) fn of_formula(formula: &Formula) -> Self {
        Requirements { name: "audit", handles_cycles: true, needs: None, formulas: vec![formula.clone()], guide: None }
    }

    /// Says why the search cannot be run on `game`, if it cannot.
    pub(crate) fn check(&self, game: &impl Game) -> Result<(), SpecError> {
        let has_cycles = game.has_cycles();
        if has_cycles && game.goal() == Goal::Maximise {
            return Err(SpecError::maximised_cycles());
        }
        if has_cycles && !self.handles_cycles {
            let message = format!("`{}` does not say that it can search a game with cycles", self.name);
            let help = "choose another strategy; or make it skip repeated states, and set its `HANDLES_CYCLES`";
            return Err(SpecError::new(message, help));
        }
        if let Some(Err(objection)) = (self.needs == Some(Ability::Jumps)).then(|| game.can_jump()) {
            let message = format!("`{}` needs the jumps of a grid of floor and walls, and {objection}", self.name);
            return Err(SpecError::new(message, "use `astar`"));
        }
        if self.needs == Some(Ability::MovesBackwards) && !(has_cycles && game.goals().is_some()) {
            let message =
                format!("`{}` needs a game that can move backwards from its goals, and this one cannot", self.name);
            return Err(SpecError::new(
                message,
                "choose another strategy; or give the game `goals`, `expand_back` and `has_cycles`",
            ));
        }
        self.formulas.iter().try_for_each(|formula| formula.check(game.measures()))
    }
}
