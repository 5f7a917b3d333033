//! A compact name for a state.

/// A state as one member of a family. No two states may have the same family and member.
///
/// A table of totals then needs one key for the family and a byte for each member. That pays where the children of a state
/// are one family, many of its members are reached, and their totals lie within about a hundred of each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    family: u64,
    member: u8,
    members: u8,
}

impl Address {
    /// Gives nothing unless `member` is below `members`, which should be the same throughout a game.
    #[inline(always)]
    pub fn new(family: u64, member: u8, members: u8) -> Option<Self> {
        (member < members).then_some(Address { family, member, members })
    }

    /// The family's name.
    #[inline(always)]
    pub fn family(self) -> u64 {
        self.family
    }

    /// Which member the state is, from 0.
    #[inline(always)]
    pub fn member(self) -> u8 {
        self.member
    }

    /// How many members a family can have.
    #[inline(always)]
    pub fn members(self) -> u8 {
        self.members
    }
}
