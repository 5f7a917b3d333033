//! The game's words as single bytes, numbered so that the hot loops need not look at any switch.

use crate::model::grid::Cell;

/// A cell, with its row in the high half of the byte and its column in the low half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot(pub(crate) u8);

impl Spot {
    /// No cell. It reads as row 15 and column 15, which no board has.
    pub(crate) const NOWHERE: Spot = Spot(0xFF);

    pub(crate) fn of(cell: Cell) -> Self {
        Spot((cell.row << 4 | cell.col) as u8)
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::new(self.index() >> 4, self.index() & 15)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// A direction from 0 to 7, numbered so that a blocked fish always turns by adding 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Heading(u8);

impl Heading {
    /// The bits of a byte that a heading takes.
    pub(crate) const BITS: u8 = 0b111;

    /// The heading in the low bits of `byte`.
    #[inline]
    pub(crate) fn new(byte: u8) -> Self {
        Heading(byte & Self::BITS)
    }

    pub(crate) fn all() -> impl Iterator<Item = Heading> {
        (0..8).map(Heading)
    }

    #[inline]
    pub(crate) fn byte(self) -> u8 {
        self.0
    }

    /// Always below 8, in a way that the compiler can see.
    #[inline]
    pub(crate) fn index(self) -> usize {
        (self.0 & Self::BITS).into()
    }
}

/// A fish's place in the swimming order of the full board, from 0. It never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(pub(crate) u8);

impl Slot {
    /// Slots come in groups of this many. A [`PackedFish`] has room only for its place within a group.
    pub(crate) const GROUP: u8 = 32;
}

/// A fish's place in the swimming order of those that still live, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rank(pub(crate) u8);

impl Rank {
    /// What an empty cell holds.
    pub(crate) const NOBODY: Rank = Rank(0xFF);

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// A fish in two bytes: its [`Spot`], and then its place in its group of [`Slot`]s above its [`Heading`].
///
/// It is a bare array so that a list of fish can be read as bytes.
pub(crate) type PackedFish = [u8; 2];

/// What fills a list of fish after the last one.
pub(crate) const NO_FISH: PackedFish = [Spot::NOWHERE.0, 0];

/// The parts of a [`PackedFish`].
pub(crate) trait FishBytes {
    fn pack(spot: Spot, heading: Heading, slot: Slot) -> Self;
    fn spot(self) -> Spot;
    fn heading(self) -> Heading;
    /// Its slot, given which group of slots it is in.
    fn slot_in(self, group: u8) -> Slot;
    fn move_to(&mut self, spot: Spot);
    /// Changes its heading by flipping these bits of it.
    fn flip_heading(&mut self, bits: u8);
}

impl FishBytes for PackedFish {
    fn pack(spot: Spot, heading: Heading, slot: Slot) -> Self {
        [spot.0, (slot.0 % Slot::GROUP) << 3 | heading.0]
    }

    #[inline]
    fn spot(self) -> Spot {
        Spot(self[0])
    }

    #[inline]
    fn heading(self) -> Heading {
        Heading::new(self[1])
    }

    #[inline]
    fn slot_in(self, group: u8) -> Slot {
        Slot(group * Slot::GROUP + (self[1] >> 3))
    }

    #[inline]
    fn move_to(&mut self, spot: Spot) {
        self[0] = spot.0;
    }

    #[inline]
    fn flip_heading(&mut self, bits: u8) {
        self[1] ^= bits;
    }
}
