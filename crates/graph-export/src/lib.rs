//! What a search really explored, as a [`petgraph`] graph, and from there as DOT, JSON or an offline HTML explorer.
//!
//! ```
//! use sharklab_graph_export::{DotStyle, Drawing, Exploration, Selection};
//! use sharklab_rules::{Instance, TeenageShark};
//! use sharklab_search::{Limits, Registry};
//!
//! let text = "12 6 14 5 4 5 6 7\n15 1 11 7 3 7 7 5\n10 3 8 3 16 6 1 1\n5 8 2 7 13 6 9 2\n";
//! let puzzle = Instance::<TeenageShark>::read(text)?;
//! let search = Registry::builtin().parse("bfs")?;
//!
//! let exploration = Exploration::of(&search, &puzzle, Limits::default(), Selection::default());
//! assert_eq!(exploration.graph().node_count(), 18);
//! assert!(Drawing::new(&[exploration], &DotStyle::default()).to_string().contains("best score 76"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `record` listens to a search and builds the graph that `model` describes. `dot`, `html` and `json` write that graph
// out, and share `words` and `colours`. The explorer's script is in `explorer/`, and starts in `main.js`.
mod colours;
mod dot;
mod html;
mod json;
mod model;
mod printable;
mod record;
mod words;

pub use dot::{Direction, DotStyle, Drawing, Labels};
pub use html::{Page, explorer_data, to_html, write_html};
pub use model::{Expansion, Expansions, Exploration, Fate, Listed, Move, Omissions, State};
pub use petgraph;
pub use printable::{is_unprintable, printable};
pub use record::{RecordLimits, Selection};
