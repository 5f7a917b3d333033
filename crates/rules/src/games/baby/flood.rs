//! Looking for meals with a queue: the search that works on any board under any rules, and that traces show.

use super::pond::{Diet, Pond, Spot};

/// An edible fish that a route reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sighting {
    pub(super) spot: Spot,
    pub(super) distance: u32,
}

/// How far a search goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Range {
    /// To the first distance at which there is a meal.
    Nearest,
    Everywhere,
}

/// Marks are numbered by search and never cleared, so a meal costs what its search touches and not the board's area.
#[derive(Clone, Default)]
pub(super) struct Flood {
    marks: Vec<u32>,
    round: u32,
    queue: Vec<Spot>,
    found: Vec<Sighting>,
}

impl Flood {
    /// The meals within `range` of `from`, in move order. `listen` hears of each spot entered, the spot before it and
    /// its distance.
    #[inline]
    pub(super) fn look(
        &mut self,
        pond: &Pond,
        (from, diet, range): (Spot, Diet, Range),
        content: impl Fn(Spot) -> u8,
        mut listen: impl FnMut(Spot, Spot, u32),
    ) -> &[Sighting] {
        if self.marks.len() != pond.contents.len() || self.round == u32::MAX {
            (self.marks, self.round) = (vec![0; pond.contents.len()], 0);
        }
        self.round += 1;
        self.marks[from as usize] = self.round;
        self.found.clear();
        self.queue.clear();
        self.queue.push(from);

        let (mut head, mut distance) = (0, 0);
        while head < self.queue.len() && (range == Range::Everywhere || self.found.is_empty()) {
            let (layer, known) = (head..self.queue.len(), self.found.len());
            (head, distance) = (layer.end, distance + 1);
            for index in layer {
                let at = self.queue[index];
                for spot in pond.around(at) {
                    if std::mem::replace(&mut self.marks[spot as usize], self.round) == self.round {
                        continue;
                    }
                    let content = content(spot);
                    if diet.eats(content) {
                        self.found.push(Sighting { spot, distance });
                    } else if diet.enters(content) {
                        self.queue.push(spot);
                    } else {
                        continue;
                    }
                    listen(spot, at, distance);
                }
            }
            self.found[known..].sort_by_key(|sighting| pond.rank(sighting.spot));
        }
        &self.found
    }
}
