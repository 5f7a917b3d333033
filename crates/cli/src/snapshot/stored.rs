//! A snapshot as a file. The format is insta's: a header of YAML between two lines of `---`, and then the text.

use sharklab_engine::Failure;
use sharklab_engine::snapshot::is_snapshot;
use std::io::ErrorKind;
use std::path::Path;

const RULE: &str = "---\n";
const SOURCE: &str = "source: sharklab snapshot";
const INPUT_KEY: &str = "input_file: ";

pub(super) struct Stored {
    /// The lines between the two rules. It is empty if the file has no header.
    header: String,
    /// The snapshot, as insta compares it: with Unix line ends, and no white space at the end.
    pub(super) text: String,
}

impl Stored {
    /// Gives nothing if there is no such file.
    pub(super) fn read(path: &Path) -> Result<Option<Self>, Failure> {
        let contents = match std::fs::read(path) {
            Ok(bytes) => String::from_utf8_lossy(&bytes).replace("\r\n", "\n"),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(Failure::new(format!("cannot read {}: {error}", path.display()))),
        };
        let parts = contents.strip_prefix(RULE).and_then(|rest| rest.split_once(&format!("\n{RULE}")));
        let (header, text) = parts.unwrap_or(("", &contents));
        Ok(Some(Stored { header: header.into(), text: text.trim_end().into() }))
    }

    /// The file that pins `text` for `input`. It keeps the header of an `earlier` file for the same input.
    pub(super) fn new(input: &str, text: &str, earlier: Option<&Stored>) -> Self {
        let input = input.replace(std::path::MAIN_SEPARATOR, "/");
        let header = match earlier {
            Some(earlier) if earlier.input().as_ref() == Some(&input) => earlier.header.clone(),
            _ => format!("{SOURCE}\n{INPUT_KEY}{}", yaml_string(&input)),
        };
        Stored { header, text: text.trim_end().into() }
    }

    /// The input that it was made from, as its header names it.
    pub(super) fn input(&self) -> Option<String> {
        let value = self.header.lines().find_map(|line| line.strip_prefix(INPUT_KEY))?;
        if value.starts_with('"') { serde_json::from_str(value).ok() } else { Some(value.into()) }
    }

    /// Whether sharklab wrote it, be it damaged since. An empty file is nobody else's.
    pub(super) fn is_ours(&self) -> bool {
        let is_signed = self.header.lines().chain(self.text.lines()).any(|line| line == SOURCE);
        is_signed || is_snapshot(&self.text) || (self.header.is_empty() && self.text.is_empty())
    }

    /// Whether insta would take it for the same snapshot.
    pub(super) fn matches(&self, other: &Stored) -> bool {
        !self.header.is_empty() && self.text == other.text
    }

    pub(super) fn contents(&self) -> String {
        format!("{RULE}{}\n{RULE}{}\n", self.header, self.text)
    }
}

/// A path stands bare where that is safe. Anything else is quoted as JSON, which YAML also reads.
fn yaml_string(path: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "/._-".contains(c);
    let is_bare = path.starts_with(char::is_alphabetic) && path.contains(['/', '.', '-']) && path.chars().all(is_plain);
    if is_bare { path.into() } else { serde_json::Value::from(path).to_string() }
}
