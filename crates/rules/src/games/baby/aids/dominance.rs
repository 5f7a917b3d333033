//! Which moves need not be tried.
//!
//! If another edible fish lies on a shortest route to a target, the shark loses nothing by eating it on the way. So only
//! the direct targets matter: those to which no shortest route leads over a meal. The nearest always are.

use crate::games::baby::moves::compact::{Compact, StateRef, Target};
use crate::games::baby::moves::pond::Spot;

#[derive(Default)]
pub(super) struct Scratch {
    marks: Vec<Mark>,
    layer: Vec<Spot>,
    next_layer: Vec<Spot>,
    targets: Vec<Target>,
}

/// What the search knows of a spot.
#[derive(Clone, Copy)]
struct Mark {
    distance: u32,
    /// Whether a shortest route that goes on from here has had a meal.
    after_meal: bool,
}

const UNSEEN: Mark = Mark { distance: u32::MAX, after_meal: false };

/// Searches breadth first, also over edible fish, until every shortest route has had a meal.
pub(super) fn direct_targets<'a>(compact: &Compact, state: StateRef, scratch: &'a mut Scratch) -> &'a [Target] {
    let Scratch { marks, layer, next_layer, targets } = scratch;
    let pond = &compact.pond;
    let diet = compact.stage(state.meals).diet;
    let start = compact.spots[state.at as usize];
    marks.clear();
    marks.resize(pond.contents.len(), UNSEEN);
    marks[start as usize].distance = 0;
    layer.clear();
    layer.push(start);
    targets.clear();

    let mut distance = 0;
    while layer.iter().any(|&spot| !marks[spot as usize].after_meal) {
        distance += 1;
        next_layer.clear();
        for &spot in layer.iter() {
            let after_meal = marks[spot as usize].after_meal;
            for next in pond.open_around(spot, diet) {
                let mark = &mut marks[next as usize];
                if mark.distance > distance {
                    mark.distance = distance;
                    next_layer.push(next);
                }
                mark.after_meal |= after_meal && mark.distance == distance;
            }
        }
        for &spot in next_layer.iter() {
            let mark = &mut marks[spot as usize];
            if !mark.after_meal && diet.eats(compact.content(state, spot)) {
                targets.push(Target { fish: compact.fish_at(spot) as u32, distance });
                mark.after_meal = true;
            }
        }
        std::mem::swap(layer, next_layer);
    }
    targets
}
