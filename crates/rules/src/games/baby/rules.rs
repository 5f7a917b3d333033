//! The switches of Baby Shark.

use crate::games::plane::Neighbours;
use crate::{switches, words};

words! {
    pub(crate) enum Choice {
        Nearest = "nearest",
        AnyNearest = "any-nearest",
        Any = "any",
    }
}

words! {
    pub(crate) enum TieBreak {
        TopLeft = "top-left",
        LeftTop = "left-top",
        Smallest = "smallest",
        FirstFound = "first-found",
    }
}

words! {
    pub(crate) enum GrowthCount {
        Restart = "restart",
        Running = "running",
    }
}

words! {
    pub(crate) enum StartCell {
        Empty = "empty",
        Fish = "fish",
    }
}

switches! {
    /// The setting of each switch of Baby Shark.
    pub struct Rules {
        /// Which edible fish the shark may go to: the one that wins the tie, any that is tied for nearest, or any that a
        /// route reaches.
        pub(crate) choice: Choice = Choice::Nearest,
        /// The order of equally near fish: by row and then column, by column and then row, by size and then top-left, or
        /// as a queue meets them when it tries neighbours in reading order.
        pub(crate) tie_break: TieBreak = TieBreak::TopLeft,
        /// The shark's size before its first meal.
        pub(crate) start_size: i64 = 2,
        /// A shark of this size or more does not grow.
        pub(crate) max_size: Option<i64> = None,
        /// With "running", the count of meals is not reset when the shark grows.
        pub(crate) growth_count: GrowthCount = GrowthCount::Restart,
        /// If true, a fish of the shark's own size is edible.
        pub(crate) eat_equal: bool = false,
        /// If false, a fish of the shark's own size blocks it, unless it is edible.
        pub(crate) pass_equal: bool = true,
        /// If true, the shark can cross larger fish.
        pub(crate) pass_larger: bool = false,
        /// With "fish", the start cell holds a fish of size 9. The cell under the shark is never a target.
        pub(crate) start_cell: StartCell = StartCell::Empty,
        /// With 8, the shark also steps diagonally, in one second, whatever stands beside the step.
        pub(crate) neighbours: Neighbours = Neighbours::Four,
    }
}
