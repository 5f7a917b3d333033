//! A page that holds the explorer, and needs no other file.

use crate::printable::is_unprintable;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::{self, Write};

/// In a page's markup, each slot is a name between two of these.
const SLOT_MARK: &str = "@@";

/// The characters that would end a `data:` URL or be read as an escape in it.
const SPECIAL_IN_URL: &AsciiSet = &CONTROLS.add(b'%').add(b'#');

/// Pairs the name by which each module of a crate's folder is imported, as in `#explorer/dom.js`, with its source.
#[macro_export]
macro_rules! modules {
    ($folder:literal: $($file:literal),* $(,)?) => {
        &[$((concat!("#", $folder, "/", $file), include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $file)))),*]
    };
}

/// What a page has beside the explorer.
pub struct Page {
    /// The document. Its slots are `@@title@@`, `@@style@@`, `@@modules@@`, `@@explorer@@` and `@@data@@`.
    pub markup: &'static str,
    /// Its own style, which follows the explorer's.
    pub style: &'static str,
    /// Its own [modules](crate::modules).
    pub modules: &'static [(&'static str, &'static str)],
}

impl Page {
    /// Writes it with this title, and with `data` as JSON. Both stay text, whatever they hold.
    pub fn write(&self, title: &str, data: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
        // Slots are filled in one pass, so that a title which looks like a slot stays text.
        for (index, part) in self.markup.split(SLOT_MARK).enumerate() {
            let is_slot = index % 2 == 1;
            match part {
                "title" if is_slot => write!(out, "{}", escape(title))?,
                "style" if is_slot => write!(out, "<style>\n{}{}</style>", super::STYLE, self.style)?,
                "modules" if is_slot => write_inert_json(out, &self.import_map())?,
                "explorer" if is_slot => write!(out, "{}", super::MARKUP)?,
                "data" if is_slot => write_inert_json(out, data)?,
                _ => write!(out, "{part}")?,
            }
        }
        Ok(())
    }

    /// A page that is opened from a file may not import other files, so each module's name maps to a URL that holds it.
    fn import_map(&self) -> ImportMap {
        let url = |source| format!("data:text/javascript,{}", utf8_percent_encode(source, SPECIAL_IN_URL));
        let modules = super::MODULES.iter().chain(self.modules);
        ImportMap { imports: modules.map(|&(name, source)| (name, url(source))).collect() }
    }
}

#[derive(Serialize)]
struct ImportMap {
    imports: BTreeMap<&'static str, String>,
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
