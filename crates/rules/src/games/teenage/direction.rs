//! The eight directions in which fish and shark face.

use std::fmt;

/// One of eight directions, counted counter-clockwise from up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Direction(u8);

/// How far one step goes along each axis: -1, 0 or 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offset {
    pub(super) down: isize,
    pub(super) right: isize,
}

impl Direction {
    /// The direction that the judge numbers 1.
    pub(super) const UP: Direction = Direction(0);

    const ARROWS: [char; 8] = ['↑', '↖', '←', '↙', '↓', '↘', '→', '↗'];

    /// The direction that is `turns` times 45° counter-clockwise from up.
    pub(super) fn from_turns(turns: usize) -> Self {
        Direction((turns % 8) as u8)
    }

    /// The direction that an arrow shows, be it thin or thick.
    pub(crate) fn from_arrow(arrow: char) -> Option<Self> {
        let thin = match arrow {
            '⬆' => '↑',
            '⬅' => '←',
            '⬇' => '↓',
            '➡' => '→',
            other => other,
        };
        Self::ARROWS.iter().position(|&known| known == thin).map(Self::from_turns)
    }

    /// How many times 45° it is counter-clockwise from up.
    pub(super) fn turns(self) -> usize {
        usize::from(self.0)
    }

    /// The judge's number for it, from 1 to 8.
    pub(crate) fn number(self) -> u8 {
        self.0 + 1
    }

    /// The direction after `turns` turns of 45° counter-clockwise.
    pub(super) fn counter_clockwise(self, turns: usize) -> Self {
        Self::from_turns(self.turns() + turns)
    }

    /// The direction after `turns` turns of 45° clockwise.
    pub(super) fn clockwise(self, turns: usize) -> Self {
        self.counter_clockwise(8 - turns % 8)
    }

    /// Where one step in this direction goes.
    pub(super) fn offset(self) -> Offset {
        const DOWN: [isize; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        const RIGHT: [isize; 8] = [0, -1, -1, -1, 0, 1, 1, 1];
        Offset { down: DOWN[self.turns()], right: RIGHT[self.turns()] }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Self::ARROWS[self.turns()])
    }
}
