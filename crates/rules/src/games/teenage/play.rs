//! Teenage Shark, one move at a time.

use super::rank::slot_of;
use super::state::{NONE, State, cell_of, spot_of};
use super::swim::{Step, Water};
use super::tables::Tables;
use super::{Board, Rules, mistakes};
use crate::builtin::probe::mistake::Quirk;
use crate::games::story::{Meal, Scene, SharkPlay};
use crate::model::game::Value;
use crate::model::grid::Cell;
use std::any::Any;
use std::sync::Arc;

#[derive(Clone)]
pub(crate) struct Play {
    pub(super) tables: Arc<Tables>,
    quirk: Option<Quirk>,
    /// Just after the meal.
    pub(super) state: State<240, 4>,
    /// After the swim that follows it.
    pub(super) water: Water,
    /// The number of the last fish eaten.
    pub(super) eaten: u32,
    pub(crate) total: Value,
    pub(crate) moves: Vec<Meal>,
}

impl Play {
    pub(crate) fn start(board: &Board, rules: &Rules, quirk: Option<Quirk>) -> Self {
        let tables: Arc<Tables> = Tables::new(board, rules).into();
        let (state, first) = State::start(board, &tables);
        let eaten = board.fish[rules.start.row * board.cols + rules.start.col].number.into();
        let total = if quirk == Some(Quirk::FirstFishTwice) { 2 * first } else { first };
        let mut play = Play { tables, quirk, state, water: Water::default(), eaten, total, moves: Vec::new() };
        play.look_ahead();
        play
    }

    pub(crate) fn eat(&mut self, meal: Meal) {
        let rank = self.water.occupant[usize::from(spot_of(meal.cell()))];
        self.state = self.water.after_eating(&self.state, rank, &self.tables).0;
        self.eaten = meal.fish;
        self.total += meal.value;
        self.look_ahead();
    }

    fn look_ahead(&mut self) {
        self.water = self.swim(|_, _| {});
        let (water, tables, moves) = (&self.water, &self.tables, &mut self.moves);
        moves.clear();
        water.prey(self.state.shark, self.state.facing, tables, |rank| {
            let (cell, slot) = (cell_of(water.spot[usize::from(rank)]), slot_of(&self.state.alive, rank));
            moves.push(Meal::new(cell, tables.number(slot), tables.worth[usize::from(slot)].into()));
        });
        if self.quirk == Some(Quirk::Greedy) {
            *moves = moves.iter().copied().min_by_key(|meal| -meal.value).into_iter().collect();
        }
    }

    /// The board before the swim.
    pub(super) fn still_water(&self) -> Water {
        let mut water = Water::default();
        water.load(&self.state, &self.tables);
        water
    }

    pub(super) fn swim(&self, listen: impl FnMut(&Water, Step)) -> Water {
        let mut water = self.still_water();
        match self.quirk {
            None => water.swim(&self.tables, listen),
            Some(quirk) => mistakes::swim(&mut water, &self.tables, quirk, listen),
        }
        water
    }

    pub(crate) fn faces_wall(&self) -> bool {
        self.tables.ahead(self.state.shark, self.state.facing) == NONE
    }

    pub(crate) fn same_arrival(&self, other: &Play) -> bool {
        self.total == other.total && self.numbers(&self.still_water()) == other.numbers(&other.still_water())
    }

    /// A swim that no meal follows changes nothing, so it is no difference.
    pub(crate) fn same_swim(&self, other: &Play) -> bool {
        (self.moves.is_empty() && other.moves.is_empty()) || self.numbers(&self.water) == other.numbers(&other.water)
    }
}

impl SharkPlay for Play {
    fn total(&self) -> Value {
        self.total
    }

    fn moves(&self) -> &[Meal] {
        &self.moves
    }

    fn eat(&mut self, meal: Meal) {
        self.eat(meal);
    }

    fn fork(&self) -> Box<dyn SharkPlay> {
        Box::new(self.clone())
    }

    fn why_not(&self, cell: Cell) -> String {
        self.why_not(cell)
    }

    fn arrival(&self) -> Scene {
        self.arrival()
    }

    fn same_arrival(&self, other: &dyn Any) -> bool {
        other.downcast_ref().is_some_and(|other| self.same_arrival(other))
    }

    fn fish_steps(&self) -> Vec<Scene> {
        self.fish_steps()
    }

    fn outlook(&self, _chosen: Option<Meal>) -> Scene {
        self.outlook()
    }

    fn same_swim(&self, other: &dyn Any) -> bool {
        other.downcast_ref().is_some_and(|other| self.same_swim(other))
    }
}
