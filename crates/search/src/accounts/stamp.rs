//! Telling the nodes of one pass from those of another.

/// The pass that a node belongs to, and in the lowest bit whether a table has recorded the node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stamp(u32);

impl Stamp {
    /// The stamp of the next pass.
    pub(super) fn next(self) -> Stamp {
        Stamp(self.0.wrapping_add(2))
    }

    /// The pass alone.
    #[inline]
    pub(crate) fn pass(self) -> Stamp {
        Stamp(self.0 & !1)
    }

    /// The same pass, on a node that a table has recorded.
    #[inline]
    pub(crate) fn recorded(self) -> Stamp {
        Stamp(self.0 | 1)
    }

    #[inline]
    pub(crate) fn is_recorded(self) -> bool {
        self == self.recorded()
    }
}
