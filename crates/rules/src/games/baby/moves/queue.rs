//! Looking for meals with a queue, for the boards and rules that bitboards decline.

use super::pond::{Diet, Pond, Spot};
use crate::games::baby::plain::Range;

/// An edible fish that a route reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sighting {
    pub(super) spot: Spot,
    pub(super) distance: u32,
}

/// The working memory of a breadth-first search.
///
/// Marks are never cleared, so a meal costs what its search touches and not the board's area.
#[derive(Default)]
pub(super) struct QueueSearch {
    /// The last search that met each spot.
    marks: Vec<u32>,
    /// How many searches there have been.
    searches: u32,
    queue: Vec<Spot>,
    found: Vec<Sighting>,
}

impl QueueSearch {
    /// The meals within `range` of `from`, in move order. `content` says what a spot holds now.
    #[inline]
    pub(super) fn find(
        &mut self,
        pond: &Pond,
        from: Spot,
        diet: Diet,
        range: Range,
        content: impl Fn(Spot) -> u8,
    ) -> &[Sighting] {
        if self.marks.len() != pond.contents.len() || self.searches == u32::MAX {
            self.marks = vec![0; pond.contents.len()];
            self.searches = 0;
        }
        self.searches += 1;
        self.marks[from as usize] = self.searches;
        self.found.clear();
        self.queue.clear();
        self.queue.push(from);

        let mut layer = 0..1;
        let mut distance = 0;
        while !layer.is_empty() && (range == Range::Everywhere || self.found.is_empty()) {
            distance += 1;
            let found_before = self.found.len();
            for index in layer.clone() {
                for spot in pond.around(self.queue[index]) {
                    if std::mem::replace(&mut self.marks[spot as usize], self.searches) == self.searches {
                        continue;
                    }
                    let content = content(spot);
                    if diet.eats(content) {
                        self.found.push(Sighting { spot, distance });
                    } else if diet.enters(content) {
                        self.queue.push(spot);
                    }
                }
            }
            self.found[found_before..].sort_by_key(|tied| pond.tie_rank(tied.spot));
            layer = layer.end..self.queue.len();
        }
        &self.found
    }
}
