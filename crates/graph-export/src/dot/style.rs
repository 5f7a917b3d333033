//! The choices in drawing a graph.

/// Which way moves run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Direction {
    /// Left to right.
    #[default]
    Right,
    /// Top to bottom.
    Down,
}

/// What nodes show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Labels {
    /// Boards if there are few enough to read.
    #[default]
    Auto,
    /// Boards, however many.
    Boards,
    /// Totals only.
    Plain,
}

/// How to draw a graph.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DotStyle {
    /// Any text, shown above the result.
    pub title: Option<String>,
    /// Which way moves run.
    pub direction: Direction,
    /// What nodes show.
    pub labels: Labels,
    /// Whether states also show g, h and f, why they were dropped, and from where else they were reached.
    pub explain: bool,
    /// Whether to draw the search on the board or the network itself rather than as a tree, if the game is a walk over one.
    pub wave: bool,
}
