//! The explorer: one offline page, made of the files in `explorer/` and the graphs as data.

mod data;
mod page;

pub use page::Page;

use crate::model::Exploration;
use crate::modules;
use data::Run;
use serde::Serialize;
use std::io::{self, Write};

const MARKUP: &str = include_str!("../../explorer/explorer.html");
const STYLE: &str = include_str!("../../explorer/explorer.css");
const MODULES: &[(&str, &str)] = modules!["explorer":
    "camera.js",
    "clock.js",
    "details.js",
    "dom.js",
    "explorer.js",
    "gestures.js",
    "keys.js",
    "looks.js",
    "pane.js",
    "portrait.js",
    "search.js",
    "strips.js",
    "tree-painter.js",
    "tree-view.js",
    "wave-painter.js",
    "wave-view.js",
];

/// The page that has nothing but the explorer.
const PAGE: Page = Page {
    markup: include_str!("../../explorer/page.html"),
    style: include_str!("../../explorer/page.css"),
    modules: modules!["explorer": "main.js"],
};

/// One page that needs no network and no Graphviz, and plays the explorations side by side.
pub fn to_html(explorations: &[Exploration], title: Option<&str>) -> String {
    let mut bytes = Vec::new();
    write_html(explorations, title, &mut bytes).expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("the page is UTF-8")
}

/// Writes what [`to_html`] gives, a state at a time.
pub fn write_html(explorations: &[Exploration], title: Option<&str>, out: &mut dyn Write) -> io::Result<()> {
    let game = explorations.first().map(|first| first.subject.as_str());
    PAGE.write(title.or(game).unwrap_or_default(), &explorer_data(explorations), out)
}

/// The explorations as the explorer's script takes them, for a [`Page`] that shows them itself.
pub fn explorer_data(explorations: &[Exploration]) -> impl Serialize {
    explorations.iter().map(Run::new).collect::<Vec<_>>()
}
