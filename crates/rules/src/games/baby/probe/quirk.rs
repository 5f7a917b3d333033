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
    /// It sorts each fish's distance, row and column as one text, as JavaScript's `sort` does unless told otherwise.
    SortsAsText,
    /// It chooses among the fish that it can reach as if nothing stood in the way, and counts the real route or not.
    StraightDistance {
        counts_route: bool,
    },

    // Where the board ends.
    /// The shark can swim through an empty row and column before the first ones, or after the last ones.
    Margin {
        before: bool,
        after: bool,
    },
    FirstLinesClosed,
    LastLinesClosed,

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

    // What is printed.
    Clock(Clock),
}

/// How a program miscounts the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clock {
    OffForEachMeal(i64),
    /// The search that finds no meal adds its greatest distance, and this much more.
    CountsLastSearch(i64),
    CountsMeals,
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
    /// It replaces the best so far if it is higher or further left.
    AboveOrLeft,
    /// It replaces the best so far only if it is neither lower nor further right.
    AboveAndLeft,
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

    /// Whether a trace can show it, which takes that the shark swims to each meal on the real board and clock.
    pub(super) fn can_be_traced(&self) -> bool {
        use Quirk::*;
        !matches!(
            self,
            WalledOffAt(_) | StraightDistance { counts_route: false } | NineUnderShark | Margin { .. } | Clock(_)
        )
    }
}
