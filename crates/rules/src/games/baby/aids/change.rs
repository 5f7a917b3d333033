//! The two ways in which annealing changes a tour.

use crate::games::baby::moves::fish_set::Fish;

/// A change to a tour. Its numbers are places in it.
#[derive(Clone, Copy)]
pub(super) enum Change {
    /// 2-opt: the fish from `first` to `last` are eaten in reverse.
    Reverse { first: usize, last: usize },
    /// Or-opt: they are eaten just after the fish at `after` instead.
    Shift { first: usize, last: usize, after: usize, reversed: bool },
}

impl Change {
    /// The first place of the tour that it touches.
    pub(super) fn first_place(self) -> usize {
        match self {
            Change::Reverse { first, .. } => first,
            Change::Shift { first, after, .. } => first.min(after + 1),
        }
    }

    pub(super) fn last_place(self) -> usize {
        match self {
            Change::Reverse { last, .. } => last,
            Change::Shift { last, after, .. } => last.max(after),
        }
    }

    /// The place from which a fish comes to `place`.
    pub(super) fn source(self, place: usize) -> usize {
        if place < self.first_place() || place > self.last_place() {
            return place;
        }
        match self {
            Change::Reverse { first, last } => first + last - place,
            Change::Shift { first, last, after, reversed } => {
                let length = last - first + 1;
                let lands_at = if after < first { after + 1 } else { after + 1 - length };
                match place.checked_sub(lands_at) {
                    None => place + length,
                    Some(offset) if offset >= length => place - length,
                    Some(offset) if reversed => last - offset,
                    Some(offset) => first + offset,
                }
            }
        }
    }

    pub(super) fn apply(self, tour: &mut [Fish]) {
        match self {
            Change::Reverse { first, last } => tour[first..=last].reverse(),
            Change::Shift { first, last, after, reversed } => {
                if reversed {
                    tour[first..=last].reverse();
                }
                if after < first {
                    tour[after + 1..=last].rotate_right(last - first + 1);
                } else {
                    tour[first..=after].rotate_left(last - first + 1);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_fish_of_a_changed_tour_is_where_its_source_says() {
        let mut changes = Vec::new();
        for first in 1..7 {
            for last in first..7 {
                changes.push(Change::Reverse { first, last });
                for after in (0..first - 1).chain(last + 1..7) {
                    changes.extend([false, true].map(|reversed| Change::Shift { first, last, after, reversed }));
                }
            }
        }
        for change in changes {
            let mut tour = [0, 1, 2, 3, 4, 5, 6];
            change.apply(&mut tour);
            assert_eq!(tour, std::array::from_fn(|place| change.source(place)));
        }
    }
}
