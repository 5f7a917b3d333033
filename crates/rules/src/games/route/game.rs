//! The moves through a graph: a state is a place, and a move follows a link.

use super::board::Board;
use super::read::suggestion;
use crate::model::game::{Bound, Game, Goal, Value};
use crate::model::kind::Misfit;
use crate::model::measure::Measure;
use crate::model::picture::{Picture, Role, Tile};
use crate::model::switch::OrAuto;
use crate::model::terrain::{Link, Network, Terrain};
use crate::model::total::Total;
use crate::model::vocabulary::Vocabulary;
use crate::switches;
use petgraph::algo::dijkstra;
use petgraph::graph::{DiGraph, NodeIndex};
use std::collections::HashMap;
use std::sync::OnceLock;

switches! {
    /// The setting of each switch of a route.
    pub struct Rules {
        /// The place to start from, in place of the file's.
        start: OrAuto<&'static str> = OrAuto(None),
        /// The place to reach, or several with commas between them, in place of the file's.
        goal: OrAuto<&'static str> = OrAuto(None),
        /// Whether every edge is one-way, as in a directed graph's edge list.
        directed: bool = false,
        /// Whether edges have their costs. Otherwise each costs 1.
        weighted: bool = true,
    }
}

const MEASURES: &[Measure] = &[
    Measure::new("table", "the place's entry in the file's h table, or 0"),
    Measure::new("exits", "how many edges leave the place"),
    Measure::new("cheapest", "the cost of the cheapest of those, or 0 at a goal"),
];

/// The search for a way from one place to any of some others.
pub struct Journey {
    board: Board,
    rules: Rules,
    start: usize,
    /// They are in rising order.
    goals: Vec<usize>,
    /// Whether the file has an h table, and these are the goals and the costs that it was written for.
    has_table: bool,
    /// Whether no h is above the true cost of the rest, once that has been checked.
    table_is_bound: OnceLock<bool>,
}

impl Journey {
    pub(super) fn new(board: &Board, rules: &Rules) -> Result<Self, Misfit> {
        let places = &board.network.places;
        let find = |switch, name: &str| {
            let unknown =
                || Misfit::new(switch, format!("no edge has the place `{name}`; {}", suggestion(name, places)));
            places.iter().position(|place| place == name).ok_or_else(unknown)
        };
        let missing = |switch| {
            let message =
                format!("the route has no {switch}: add a line `{switch}: PLACE`, or set the switch {switch}=PLACE");
            Misfit::new(switch, message)
        };
        let start = rules.start.0.map_or(board.start.ok_or_else(|| missing("start")), |name| find("start", name))?;
        let own_goals = &board.network.goals;
        let mut goals = match rules.goal.0 {
            None if own_goals.is_empty() => return Err(missing("goal")),
            None => own_goals.clone(),
            Some(name) if places.iter().any(|place| place == name) => vec![find("goal", name)?],
            Some(names) => names.split(',').map(|name| find("goal", name.trim())).collect::<Result<_, _>>()?,
        };
        goals.sort_unstable();
        goals.dedup();

        let keeps_goals = own_goals.iter().all(|goal| goals.binary_search(goal).is_ok());
        let has_table = !board.table.is_empty() && keeps_goals && rules.weighted;
        Ok(Journey { board: board.clone(), rules: *rules, start, goals, has_table, table_is_bound: OnceLock::new() })
    }

    /// A link as the rules have it.
    fn link(&self, index: usize) -> Link {
        let link = self.board.network.links[index];
        let value = if self.rules.weighted { link.value } else { 1 };
        Link { value, is_one_way: link.is_one_way || self.rules.directed, ..link }
    }

    fn links_at(&self, place: usize) -> impl Iterator<Item = Link> {
        self.board.links_at[place].iter().map(|&index| self.link(index))
    }

    /// Where each move from `place` leads, with its cost.
    fn exits(&self, place: usize) -> impl Iterator<Item = (usize, Value)> {
        let leaving = self.links_at(place).filter(move |link| link.from == place || !link.is_one_way);
        leaving.map(move |link| (if link.from == place { link.to } else { link.from }, link.value))
    }

    /// The h of a place. One that the table leaves out has 0.
    fn h(&self, place: usize) -> Option<Value> {
        self.has_table.then(|| self.board.table.get(&place).copied().unwrap_or(0))
    }

    /// The table is the user's claim, so a proof may rest on it only once it has been held against the true costs.
    fn table_is_bound(&self) -> bool {
        *self.table_is_bound.get_or_init(|| {
            // One more node leads to every goal for nothing, in a graph whose moves run backwards.
            let beyond = self.board.links_at.len();
            let moves = (0..beyond).flat_map(|from| self.exits(from).map(move |(to, cost)| (to, from, cost)));
            let edges = moves.chain(self.goals.iter().map(|&goal| (beyond, goal, 0)));
            let backwards = DiGraph::<(), Value, usize>::from_edges(edges);
            let truths = dijkstra(&backwards, NodeIndex::new(beyond), None, |edge| *edge.weight());
            truths.into_iter().all(|(place, truth)| self.h(place.index()) <= Some(truth))
        })
    }

    fn name(&self, place: usize) -> String {
        self.board.network.places[place].clone()
    }
}

impl Game for Journey {
    type State = usize;
    type Scratch = ();

    fn goal(&self) -> Goal {
        Goal::Minimise
    }

    fn start(&self) -> (usize, Value) {
        (self.start, 0)
    }

    fn expand(&self, &place: &usize, _: &mut (), mut emit: impl FnMut(usize, Value)) {
        self.exits(place).for_each(|(next, cost)| emit(next, cost));
    }

    fn is_goal(&self, place: &usize) -> Option<bool> {
        Some(self.goals.binary_search(place).is_ok())
    }

    fn has_cycles(&self) -> bool {
        true
    }

    fn bound(&self, &place: &usize, _: &mut (), effort: Bound) -> Option<Value> {
        self.h(place).filter(|_| effort != Bound::None && self.table_is_bound())
    }

    fn decimals(&self) -> u32 {
        if self.rules.weighted { self.board.decimals } else { 0 }
    }

    /// A search raises a state's bound to its parent's. As a guess, each h stays what the file says.
    fn guess(&self, &place: &usize) -> Option<Value> {
        self.h(place)
    }

    fn goals(&self) -> Option<Vec<usize>> {
        Some(self.goals.clone())
    }

    fn expand_back(&self, &place: &usize, _: &mut (), emit: &mut dyn FnMut(usize, Value)) {
        for link in self.links_at(place).filter(|link| link.to == place || !link.is_one_way) {
            emit(if link.to == place { link.from } else { link.to }, link.value);
        }
    }

    fn state_count(&self) -> Option<usize> {
        Some(self.board.links_at.len())
    }

    fn serial_number(&self, &place: &usize) -> Option<u64> {
        Some(place as u64)
    }

    fn measures(&self) -> &'static [Measure] {
        MEASURES
    }

    fn measure(&self, &place: &usize, _: &mut (), name: &str) -> Option<f64> {
        let cheapest = || self.exits(place).map(|(_, cost)| cost).min().unwrap_or(0);
        match name {
            "table" => {
                Some(Total::new(self.board.table.get(&place).copied().unwrap_or(0), self.board.decimals).to_f64())
            }
            "exits" => Some(self.exits(place).count() as f64),
            "cheapest" if self.is_goal(&place)? => Some(0.0),
            "cheapest" => Some(Total::new(cheapest(), self.decimals()).to_f64()),
            _ => None,
        }
    }

    fn picture(&self, &place: &usize, _: &mut ()) -> Picture {
        let role = if self.is_goal(&place) == Some(true) { Role::Target } else { Role::Plain };
        Picture::from_fn(1, 1, |_| Tile::new(self.name(place), role))
    }

    fn state_name(&self, &place: &usize) -> Option<String> {
        Some(self.name(place))
    }

    fn terrain(&self, most: usize) -> Option<Terrain> {
        let Network { places, links, .. } = &*self.board.network;
        let fits = places.len() <= most && links.len() / 3 <= most;
        let links = (0..links.len()).map(|index| self.link(index));
        let network = || Network { places: places.clone(), links: links.collect(), goals: self.goals.clone() };
        fits.then(network).map(Terrain::Network)
    }

    /// A second edge to one place is as in `Sibiu #2`.
    fn move_labels(&self, &place: &usize, _: &mut ()) -> Vec<String> {
        let mut edges_to = HashMap::new();
        let label = |(next, _)| match *edges_to.entry(next).and_modify(|count| *count += 1).or_insert(1) {
            1 => self.name(next),
            count => format!("{} #{count}", self.name(next)),
        };
        self.exits(place).map(label).collect()
    }

    fn vocabulary(&self) -> Vocabulary {
        Vocabulary { legend: &[(Role::Target, "goal")], ..Vocabulary::new("Route", "cost") }
    }
}
