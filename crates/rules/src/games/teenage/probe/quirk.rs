//! The mistakes that no switch describes. `mistakes.rs` says each in words.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quirk {
    // How directions are read.
    /// Each direction is read as the one that is this many turns further on, after it is mirrored or not.
    WrongTable {
        turns: usize,
        mirrored: bool,
    },
    /// The directions 1 to 8 index a table of 0 to 7.
    Unshifted(PastTheEnd),

    // How a fish turns.
    TriesOnly(usize),
    TurnsAddUp,
    TurnsFirst,
    SkipsEight,
    NoWrapFromEight,
    Freezes(Freeze),
    /// A direction is stored without its remainder, and a crash follows when the shark takes it.
    CrashPastEight,

    // What becomes of a turn.
    TurnLostInSwap,
    TurnLostInEmptyCell,
    TurnLostWhenDisplaced,
    TurnGivenToDisplaced,
    DirectionsStayInCells,

    // Which fish swim, and when.
    DisplacedFishSkipped,
    LastFishStays,
    FirstFishStays,
    SwimInReadingOrder,
    /// The scan for a fish goes on after it has swum, from the next cell or from the next row.
    FoundAgain {
        in_same_row: bool,
    },
    NoFirstSwim,
    NoSwim,
    FirstFishSurvives,
    StaleIndex(Staleness),

    // What blocks a fish.
    FishAvoidStart,
    FishAvoidStartToo,
    FishAvoidLastCell,
    FishAvoidRowAndColumn,
    FishIgnoreSharkAtStart,
    /// The cells that the shark has left keep its mark, which is no fish's number.
    TrailStays,

    // What the shark can eat.
    EndsIfNextCellEmpty,
    SkipsDistance(usize),
    FarthestOnly,
    Greedy,

    // What is counted.
    /// A score counts only if a wall is at most so many cells ahead of the shark.
    BestOnlyAtWalls(usize),
    FirstFishTwice,
    FirstFishUncounted,
    LastMealUncounted,
    Leak(Leak),
}

/// When a fish gets a direction 0 that leads nowhere, in a program that counts directions from 1 and takes a remainder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Freeze {
    AfterEight,
    AfterSeven,
    AtEight,
}

/// Who reads a table of directions past its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PastTheEnd {
    Shark,
    Fish,
}

/// What one branch of the search leaves behind for its later siblings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Leak {
    Everything,
    /// Everything but the branch's first meal, which is put back in its cell.
    Swims,
    Directions,
    FirstMeal,
    AllMeals,
    /// As when the rows are copied, and the fish in them are shared.
    DirectionsAndMeals,
    Score,
}

/// How a program goes on whose list of positions misses that a fish was displaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Staleness {
    /// Whether the list is made afresh before each swim.
    pub(super) rebuilt: bool,
    /// Whether a fish writes its own number into its new cell, where others swap the contents of two cells.
    pub(super) writes_itself: bool,
    /// Whether directions are kept on the board, where others keep them in the list.
    pub(super) directions_on_board: bool,
}

impl Quirk {
    /// Whether a trace can show it, which takes that each move follows from the sea alone.
    pub(super) fn can_be_traced(&self) -> bool {
        use Quirk::*;
        !matches!(self, Freezes(_) | CrashPastEight | StaleIndex(_) | FishAvoidLastCell | Leak(_))
    }
}
