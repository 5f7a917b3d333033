//! The shortest walks between fish, for each size that the shark has on its way.

use crate::games::baby::moves::compact::Compact;
use crate::games::baby::moves::fish_set::Fish;
use crate::games::baby::moves::pond::Diet;
use crate::games::baby::spanning_tree::Regions;

/// The length of a walk that cannot be made. Hundreds of them still add up within 32 bits.
pub(super) const IMPOSSIBLE: u32 = 1 << 20;

pub(super) struct Distances {
    tables: Vec<Table>,
    /// The table that holds after each number of meals, for as long as it is not the last.
    early: Vec<usize>,
}

/// The walks of a shark with one diet, which may lead over edible fish. The start counts as a fish, after all others.
pub(super) struct Table {
    side: usize,
    lengths: Vec<u32>,
}

impl Distances {
    /// The tables for a game of this many meals.
    pub(super) fn new(compact: &Compact, meals: u32) -> Self {
        let contents: Vec<u8> = compact.pond.fish().map(|spot| compact.pond.contents[spot as usize]).collect();
        let alike = |a: Diet, b: Diet| {
            contents.iter().all(|&fish| a.eats(fish) == b.eats(fish) && a.enters(fish) == b.enters(fish))
        };
        let mut diet = compact.stage(0).diet;
        let mut tables = vec![Table::new(compact, diet)];
        let mut early = Vec::new();
        for eaten in 1..meals {
            let next = compact.stage(eaten).diet;
            if !alike(diet, next) {
                early.resize(eaten as usize, tables.len() - 1);
                diet = next;
                tables.push(Table::new(compact, diet));
            }
        }
        Distances { tables, early }
    }

    /// How many walks are made before the last table holds.
    pub(super) fn early_walks(&self) -> usize {
        self.early.len()
    }

    /// The table for the walk that follows this many meals.
    pub(super) fn after(&self, meals: usize) -> &Table {
        self.early.get(meals).map_or(self.last(), |&table| &self.tables[table])
    }

    /// The table for the last walk. No earlier one has a shorter length.
    pub(super) fn last(&self) -> &Table {
        &self.tables[self.tables.len() - 1]
    }
}

impl Table {
    fn new(compact: &Compact, diet: Diet) -> Self {
        let pond = &compact.pond;
        let side = compact.spots.len();
        let can_stand_on = |&(_, &spot): &(Fish, &u32)| spot == pond.start || diet.eats(pond.contents[spot as usize]);
        let mut lengths = vec![IMPOSSIBLE; side * side];
        let mut regions = Regions::default();
        for (from, &spot) in compact.spots.iter().enumerate().filter(can_stand_on) {
            regions.grow(pond.contents.len(), [spot].into_iter(), |spot| pond.open_around(spot, diet));
            for (to, &spot) in compact.spots.iter().enumerate().filter(can_stand_on) {
                lengths[from * side + to] = regions.distance(spot).unwrap_or(IMPOSSIBLE);
            }
        }
        Table { side, lengths }
    }

    pub(super) fn fish_count(&self) -> usize {
        self.side - 1
    }

    /// It is [`IMPOSSIBLE`] if no route joins the two, or if either is not edible.
    #[inline]
    pub(super) fn between(&self, from: Fish, to: Fish) -> u32 {
        self.lengths[from * self.side + to]
    }
}
