//! The explorer: one offline page, made of the files in `explorer/` and the graphs as data.

mod data;

use crate::model::Exploration;
use crate::printable::is_unprintable;
use data::Run;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::{self, Write};

/// The page, in which each slot is a name between two of [`SLOT_MARK`].
const PAGE: &str = include_str!("../../explorer/page.html");
const SLOT_MARK: &str = "@@";
const STYLE: &str = include_str!("../../explorer/page.css");

/// Pairs the name by which a module is imported with its source.
macro_rules! modules {
    ($($file:literal),* $(,)?) => {
        &[$((concat!("#", $file), include_str!(concat!("../../explorer/", $file)))),*]
    };
}

const MODULES: &[(&str, &str)] = modules![
    "camera.js",
    "clock.js",
    "details.js",
    "dom.js",
    "gestures.js",
    "keys.js",
    "looks.js",
    "main.js",
    "pane.js",
    "search.js",
    "strips.js",
    "tree-painter.js",
    "tree-view.js",
    "wave-view.js",
];

/// The characters that would end a `data:` URL or be read as an escape in it.
const SPECIAL_IN_URL: &AsciiSet = &CONTROLS.add(b'%').add(b'#');

/// One page that needs no network and no Graphviz, and plays the explorations side by side.
pub fn to_html(explorations: &[Exploration], title: Option<&str>) -> String {
    let mut bytes = Vec::new();
    write_html(explorations, title, &mut bytes).expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("the page is UTF-8")
}

/// Writes what [`to_html`] gives, a state at a time.
pub fn write_html(explorations: &[Exploration], title: Option<&str>, out: &mut dyn Write) -> io::Result<()> {
    let game = explorations.first().map(|first| first.subject.as_str());
    let title = escape(title.or(game).unwrap_or_default());
    // Slots are filled in one pass, so that a title which looks like a slot stays text.
    for (index, part) in PAGE.split(SLOT_MARK).enumerate() {
        let is_slot = index % 2 == 1;
        match part {
            "title" if is_slot => write!(out, "{title}")?,
            "style" if is_slot => write!(out, "<style>\n{STYLE}</style>")?,
            "modules" if is_slot => write_inert_json(out, &import_map())?,
            "data" if is_slot => write_inert_json(out, &explorations.iter().map(Run::new).collect::<Vec<_>>())?,
            _ => write!(out, "{part}")?,
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct ImportMap {
    imports: BTreeMap<&'static str, String>,
}

/// A page that is opened from a file may not import other files, so each module's name maps to a URL that holds it.
fn import_map() -> ImportMap {
    let url = |source| format!("data:text/javascript,{}", utf8_percent_encode(source, SPECIAL_IN_URL));
    ImportMap { imports: MODULES.iter().map(|&(name, source)| (name, url(source))).collect() }
}

fn escape(text: &str) -> String {
    let printable: String = text.chars().filter(|&c| c == '\n' || c == '\t' || !is_unprintable(c)).collect();
    printable.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Writes JSON with no `<` or `&` in it, which is therefore plain text in any element.
fn write_inert_json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    struct EscapeMarkup;

    impl serde_json::ser::Formatter for EscapeMarkup {
        fn write_string_fragment<W: Write + ?Sized>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
            out.write_all(
                fragment.replace(is_unprintable, " ").replace('<', "\\u003c").replace('&', "\\u0026").as_bytes(),
            )
        }
    }

    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, EscapeMarkup))?)
}
