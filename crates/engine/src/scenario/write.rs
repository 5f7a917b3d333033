//! Writing scenario files.

use super::Scenario;
use crate::catalog::Puzzle;
use crate::limits::AskedLimits;
use sharklab_rules::Total;

const MEBIBYTE: u64 = 1 << 20;

/// A scenario file for a puzzle.
pub fn to_toml(title: &str, puzzle: &Puzzle, answer: Option<Total>) -> String {
    Scenario { title: Some(title.into()), expected: answer, ..Scenario::bare("", puzzle.clone()) }.to_toml()
}

impl Scenario {
    /// A file that says all that it does, and extends no other.
    pub fn to_toml(&self) -> String {
        let puzzle = &self.puzzle;
        let mut top = Vec::from_iter(self.title.as_deref().map(|title| ("title", quoted(title))));
        top.push(("game", quoted(puzzle.game().name)));
        if self.steps {
            top.push(("steps", "true".into()));
        }
        if !self.strategies.is_empty() {
            let specs: Vec<String> = self.strategies.iter().map(ToString::to_string).collect();
            top.push(("strategies", toml::Value::from(specs).to_string()));
        }
        top.push(("board", board_string(&puzzle.board().to_string())));
        let rules = puzzle.rules().changes().into_iter().map(|(name, value)| (name, value.to_string())).collect();
        let expect = Vec::from_iter(self.expected.map(|answer| ("answer", answer.to_string())));

        let mut text = lines(&top);
        for (name, table) in [("rules", rules), ("limits", limits(self.limits)), ("expect", expect)] {
            if !table.is_empty() {
                text += &format!("\n[{name}]\n{}", lines(&table));
            }
        }
        text
    }
}

fn lines(table: &[(&str, String)]) -> String {
    table.iter().map(|(key, value)| format!("{key} = {value}\n")).collect()
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

/// The rows stand under each other, unless they need escapes.
fn board_string(board: &str) -> String {
    let needs_escapes = board.contains("\"\"\"")
        || board.contains(|letter: char| letter == '\\' || (letter.is_control() && letter != '\n'));
    if needs_escapes { quoted(board) } else { format!("\"\"\"\n{board}\"\"\"") }
}

fn limits(limits: AskedLimits) -> Vec<(&'static str, String)> {
    let size = |bytes: u64| {
        if bytes.is_multiple_of(MEBIBYTE) { format!("{}MiB", bytes / MEBIBYTE) } else { format!("{bytes}B") }
    };
    let written = [
        limits.max_states.map(|states| ("states", states.to_string())),
        limits.max_time.map(|time| ("time", quoted(&humantime::format_duration(time).to_string()))),
        limits.max_memory.map(|bytes| ("memory", quoted(&size(bytes)))),
    ];
    written.into_iter().flatten().collect()
}
