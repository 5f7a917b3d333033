//! The mistakes that no switch describes. `mistakes.rs` says each in words.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quirk {
    // Which fish the shark goes for.
    /// Of equally near fish, it prefers by these keys in turn, and then the first that a queue meets.
    Ties {
        keys: &'static [Key],
        queue: [Step; 4],
    },
    /// It prefers by this key before it looks at the distance.
    BeforeDistance(Key),
    /// It goes for the smallest fish, and never through another edible fish.
    SizeBeforeDistance,
    /// It chooses among the fish that it can reach as if nothing stood in the way, and counts the real route or not.
    StraightDistance {
        counts_route: bool,
    },

    // What becomes of an edible fish that is walled off.
    QuitsIfWalledOff,
    ForgetsWalledOff,
    /// Its distance keeps this first value, so the shark goes there at once.
    WalledOffAt(i64),

    // Which cells stay marked.
    /// The start cell keeps a number, which blocks a smaller shark or not, and which a larger one eats or not.
    StartHolds {
        number: u8,
        blocks: bool,
        edible: bool,
    },
    /// Each cell where the shark has eaten keeps a 9, and perhaps the start cell too.
    TrailOfNines {
        with_start: bool,
        edible: bool,
    },
    NineUnderShark,

    // How the shark grows.
    /// It needs so many meals more than its size.
    ExtraMeals(i64),
    GrowsEvery(i64),
    CountsSizes,
}

/// What makes one fish better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Top,
    Bottom,
    Left,
    Right,
    Smallest,
    Largest,
    /// The queue meets it later.
    Last,
}

/// A step to a neighbouring cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Up,
    Left,
    Right,
    Down,
}

impl Quirk {
    /// Whether the program never ends once its shark is large enough to eat a 9.
    pub(super) fn eats_its_mark_for_ever(&self) -> bool {
        matches!(self, Quirk::NineUnderShark | Quirk::TrailOfNines { edible: true, .. })
    }

    /// Whether a trace can show it, which takes that the shark swims to each meal.
    pub(super) fn can_be_traced(&self) -> bool {
        !matches!(self, Quirk::WalledOffAt(_) | Quirk::StraightDistance { counts_route: false } | Quirk::NineUnderShark)
    }
}
