//! Walks through random directed graphs, with petgraph's Dijkstra as the truth.

use crate::Finish;
use petgraph::algo::dijkstra;
use petgraph::graph::{DiGraph, NodeIndex};
use sharklab_rules::{Bound, Game, Goal, Measure, Random, Shape, Value};

/// A walk starts at place 0, and ends at a goal. Moves may be free, lead to their own place, or run side by side.
#[derive(Clone)]
pub(crate) struct Network {
    /// The moves from each place: where to, and at what cost.
    pub(crate) moves: Vec<Vec<(usize, Value)>>,
    /// The rank of each place that is a goal.
    pub(crate) ranks: Vec<Option<u32>>,
    /// The bound of each place. They are admissible, and seldom consistent.
    pub(crate) bounds: Vec<Option<Value>>,
    pub(crate) has_cycles: bool,
    pub(crate) shape: Shape,
    pub(crate) is_numbered: bool,
}

impl Network {
    pub(crate) fn with_cycles(seed: u64) -> Self {
        Network::random(seed, true)
    }

    pub(crate) fn without_cycles(seed: u64) -> Self {
        Network::random(seed, false)
    }

    /// An open square of cells, in reading order, with steps that cost 1 and goals at these cells and ranks.
    pub(crate) fn grid(side: usize, goals: &[(usize, u32)]) -> Self {
        let cells = 0..side * side;
        let steps_between = |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side);
        let moves_from = |cell| cells.clone().filter(|&to| steps_between(cell, to) == 1).map(|to| (to, 1)).collect();
        let rank_of = |cell| goals.iter().find(|(goal, _)| *goal == cell).map(|(_, rank)| *rank);
        Network {
            moves: cells.clone().map(moves_from).collect(),
            ranks: cells.clone().map(rank_of).collect(),
            bounds: vec![None; cells.len()],
            has_cycles: true,
            shape: Shape::Graph,
            is_numbered: false,
        }
    }

    fn random(seed: u64, has_cycles: bool) -> Self {
        let mut random = Random::new(seed);
        let places = 2 + random.below(13);
        let shape = [Shape::Graph, Shape::Tree][random.below(2)];
        let mut network = Network { has_cycles, shape, is_numbered: seed.is_multiple_of(2), ..Network::grid(0, &[]) };

        let costs = [1, 2, 4, 30][random.below(4)];
        for place in 0..places {
            let first_target = if has_cycles { 0 } else { place + 1 };
            let count = if first_target < places { [0, 1, 2, 3, 3, 4][random.below(6)] } else { 0 };
            let mut random_move = || (first_target + random.below(places - first_target), random.below(costs) as Value);
            network.moves.push((0..count).map(|_| random_move()).collect());
            let is_goal = random.below(if place == 0 { 40 } else { 4 }) == 0;
            network.ranks.push(if is_goal { Some(random.below(3) as u32) } else { None });
        }

        let knows_bounds = random.below(4) > 0;
        for place in 0..places {
            let bound = match network.best_finish_from(place) {
                Some(finish) => random.below(finish.total as usize + 1) as Value,
                None if random.below(3) == 0 => Goal::Minimise.worst(),
                None => random.below(costs) as Value,
            };
            network.bounds.push(knows_bounds.then_some(bound));
        }
        network
    }

    pub(crate) fn best_finish(&self) -> Option<Finish> {
        self.best_finish_from(0)
    }

    pub(crate) fn best_finish_from(&self, start: usize) -> Option<Finish> {
        let finish = |(place, total): (usize, Value)| Some(Finish { total, rank: self.ranks[place]? });
        self.distances_from(start).into_iter().filter_map(finish).min()
    }

    /// Each place that a walk from `start` can reach, with the least cost.
    pub(crate) fn distances_from(&self, start: usize) -> Vec<(usize, Value)> {
        let mut graph = DiGraph::<(), Value>::new();
        for _ in &self.moves {
            graph.add_node(());
        }
        for (from, moves) in self.moves.iter().enumerate().filter(|&(from, _)| self.ranks[from].is_none()) {
            for &(to, cost) in moves {
                graph.add_edge(NodeIndex::new(from), NodeIndex::new(to), cost);
            }
        }
        let distances = dijkstra(&graph, NodeIndex::new(start), None, |edge| *edge.weight());
        distances.into_iter().map(|(place, cost)| (place.index(), cost)).collect()
    }
}

impl Game for Network {
    type State = usize;
    type Scratch = ();

    fn goal(&self) -> Goal {
        Goal::Minimise
    }

    fn start(&self) -> (usize, Value) {
        (0, 0)
    }

    fn expand(&self, &place: &usize, _: &mut (), mut emit: impl FnMut(usize, Value)) {
        for &(to, cost) in &self.moves[place] {
            emit(to, cost);
        }
    }

    fn is_goal(&self, &place: &usize) -> Option<bool> {
        Some(self.ranks[place].is_some())
    }

    fn goal_rank(&self, &place: &usize) -> u32 {
        self.ranks[place].expect("only goals are ranked")
    }

    fn has_cycles(&self) -> bool {
        self.has_cycles
    }

    fn bound(&self, &place: &usize, _: &mut (), effort: Bound) -> Option<Value> {
        if effort == Bound::None { None } else { self.bounds[place] }
    }

    fn goals(&self) -> Option<Vec<usize>> {
        Some((0..self.ranks.len()).filter(|&place| self.ranks[place].is_some()).collect())
    }

    fn expand_back(&self, &place: &usize, _: &mut (), emit: &mut dyn FnMut(usize, Value)) {
        for (from, moves) in self.moves.iter().enumerate() {
            moves.iter().filter(|&&(to, _)| to == place).for_each(|&(_, cost)| emit(from, cost));
        }
    }

    fn state_count(&self) -> Option<usize> {
        self.is_numbered.then_some(self.moves.len())
    }

    fn serial_number(&self, &place: &usize) -> Option<u64> {
        self.is_numbered.then_some(place as u64)
    }

    fn shape(&self) -> Shape {
        self.shape
    }

    fn measures(&self) -> &'static [Measure] {
        const { &[Measure::new("place", "the place's number"), Measure::new("exits", "how many moves it has")] }
    }

    fn measure(&self, &place: &usize, _: &mut (), name: &str) -> Option<f64> {
        match name {
            "place" => Some(place as f64),
            "exits" => Some(self.moves[place].len() as f64),
            _ => None,
        }
    }
}
