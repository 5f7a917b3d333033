//! Baby Shark, one move at a time.

use super::flood::{Flood, Range};
use super::pond::{Diet, Growth, Pond, Spot};
use super::rules::Choice;
use super::{Board, Rules};
use crate::builtin::probe::mistake::Quirk;
use crate::games::story::{Meal, Scene, SharkPlay};
use crate::model::game::Value;
use crate::model::grid::Cell;
use std::any::Any;
use std::sync::Arc;

#[derive(Clone)]
pub(crate) struct Play {
    pub(super) pond: Arc<Pond>,
    pub(super) quirk: Option<Quirk>,
    /// By spot.
    pub(super) contents: Vec<u8>,
    pub(super) shark: Spot,
    pub(super) growth: Growth,
    /// The last meal, and whether it made the shark grow.
    pub(super) last: Option<(Meal, bool)>,
    flood: Flood,
    pub(crate) total: Value,
    pub(crate) moves: Vec<Meal>,
}

impl Play {
    pub(crate) fn start(board: &Board, rules: &Rules, quirk: Option<Quirk>) -> Self {
        let pond = Arc::new(Pond::new(board, rules));
        let (contents, shark, growth) = (pond.contents.clone(), pond.start, Growth::start(rules));
        let mut play = Play {
            pond,
            quirk,
            contents,
            shark,
            growth,
            last: None,
            flood: Flood::default(),
            total: 0,
            moves: Vec::new(),
        };
        play.look();
        play
    }

    pub(crate) fn eat(&mut self, meal: Meal) {
        self.shark = self.pond.spot(meal.cell());
        self.contents[self.shark as usize] = 0;
        self.total += meal.value;
        self.last = Some((meal, self.growth.eat(&self.pond.rules)));
        self.look();
    }

    pub(super) fn diet(&self) -> Diet {
        self.pond.diet(self.growth.size)
    }

    pub(super) fn range(&self) -> Range {
        if self.pond.rules.choice == Choice::Any || self.quirk == Some(Quirk::SizeBeforeDistance) {
            Range::Everywhere
        } else {
            Range::Nearest
        }
    }

    /// The edible fish within `range`, in move order.
    pub(super) fn sightings(&self, flood: &mut Flood, range: Range, listen: impl FnMut(Spot, Spot, u32)) -> Vec<Meal> {
        self.sightings_of(self.diet(), flood, range, listen)
    }

    fn sightings_of(
        &self,
        diet: Diet,
        flood: &mut Flood,
        range: Range,
        listen: impl FnMut(Spot, Spot, u32),
    ) -> Vec<Meal> {
        let found = flood.look(&self.pond, (self.shark, diet, range), |spot| self.contents[spot as usize], listen);
        found
            .iter()
            .map(|seen| {
                Meal::new(self.pond.cell(seen.spot), self.contents[seen.spot as usize].into(), seen.distance.into())
            })
            .collect()
    }

    fn look(&mut self) {
        let mut flood = std::mem::take(&mut self.flood);
        self.moves = self.sightings(&mut flood, self.range(), |_, _, _| {});
        if self.quirk == Some(Quirk::SizeBeforeDistanceOverFish) {
            let of_size = |size| self.sightings_of(self.diet().only(size), &mut flood, Range::Nearest, |_, _, _| {});
            self.moves = (1..=8).map(of_size).find(|meals| !meals.is_empty()).unwrap_or_default();
        }
        self.flood = flood;
        if self.quirk == Some(Quirk::SizeBeforeDistance) {
            self.moves.sort_by_key(|meal| meal.fish);
        }
        if self.pond.rules.choice == Choice::Nearest {
            self.moves.truncate(1);
        }
    }

    pub(crate) fn size(&self) -> i64 {
        self.growth.size
    }

    /// Whether several edible fish are equally near.
    pub(crate) fn has_tie(&self) -> bool {
        self.sightings(&mut Flood::default(), Range::Nearest, |_, _, _| {}).len() > 1
    }

    /// Whether an edible fish is cut off by fish that block the shark.
    pub(crate) fn has_walled_off_fish(&self) -> bool {
        let (diet, mut reached) = (self.diet(), 0);
        let without_meals =
            |spot: Spot| Some(self.contents[spot as usize]).filter(|&content| !diet.eats(content)).unwrap_or(0);
        let count = |spot: Spot, _, _| reached += usize::from(diet.eats(self.contents[spot as usize]));
        Flood::default().look(&self.pond, (self.shark, diet, Range::Everywhere), without_meals, count);
        reached < self.contents.iter().filter(|&&content| diet.eats(content)).count()
    }

    /// Whether the next meal is further than it would be on an empty board.
    pub(crate) fn has_detour(&self) -> bool {
        let at = self.pond.cell(self.shark);
        self.moves
            .first()
            .is_some_and(|meal| meal.value as usize > meal.row.abs_diff(at.row) + meal.col.abs_diff(at.col))
    }

    /// A running count of meals is no difference until it changes the size.
    pub(crate) fn same_arrival(&self, other: &Play) -> bool {
        (self.total, self.shark, self.growth.size) == (other.total, other.shark, other.growth.size)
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

    fn outlook(&self, chosen: Option<Meal>) -> Scene {
        self.outlook(chosen)
    }
}
