//! A report as blocks, for a terminal or for a comment on a pull request.

use super::look::{Look, WIDTH};
use super::number::{commas, counted};
use super::table::Table;
use super::text::{fenced, markdown, printable, wrap};
use anstyle::{AnsiColor, Style};

/// GitHub takes 65,536 characters in a comment. This leaves room to say what is left out.
const COMMENT_BYTES: usize = 64_000;
/// No table or list takes more, so that what follows it is still shown.
const BLOCK_BYTES: usize = 20_000;

/// A part of a report.
pub enum Block {
    /// One line.
    Heading(String),
    /// Sentences, or items with one to a line.
    Lines(Vec<String>),
    /// Its last rows are left out of a comment that has no room for them.
    Table(Table),
    /// Printable text whose layout matters.
    Verbatim(String),
    /// A title and such text, which Markdown folds away.
    Detail(String, String),
    /// A title and the printable lines of a unified diff, which Markdown folds away.
    Diff(String, Vec<String>),
}

impl Block {
    /// For a terminal.
    pub fn text(&self, look: Look) -> String {
        match self {
            Block::Heading(heading) => look.bold(&printable(heading)) + "\n",
            Block::Lines(lines) => lines.iter().map(|line| wrap(&printable(line), WIDTH).join("\n") + "\n").collect(),
            Block::Table(table) => table.text(look),
            Block::Verbatim(text) => text.clone(),
            Block::Detail(title, text) => format!("{}\n\n{text}", look.bold(&printable(title))),
            Block::Diff(_, lines) => lines.iter().map(|line| look.paint(style_in_diff(line), line) + "\n").collect(),
        }
    }

    fn markdown(&self) -> String {
        match self {
            Block::Heading(heading) => format!("### {}\n", markdown(heading)),
            Block::Lines(lines) => shortened(lines.iter().map(|line| markdown(line) + "\n").collect(), "\n"),
            Block::Table(table) => shortened(table.markdown().split_inclusive('\n').map(String::from).collect(), ""),
            Block::Verbatim(text) => fenced("text", text),
            Block::Detail(title, text) => folded(title, &fenced("text", text)),
            Block::Diff(title, lines) => folded(title, &fenced("diff", &(lines.join("\n") + "\n"))),
        }
    }
}

/// The blocks for a terminal, with an empty line between each two.
pub fn to_text(blocks: &[Block], look: Look) -> String {
    blocks.iter().map(|block| block.text(look)).collect::<Vec<_>>().join("\n")
}

/// It fits a comment. A block for which there is no room is left out, and counted at the end.
pub fn to_markdown(blocks: &[Block]) -> String {
    let mut shown = Vec::new();
    let mut room = COMMENT_BYTES;
    for text in blocks.iter().map(Block::markdown) {
        if text.len() < room {
            room -= text.len() + 1;
            shown.push(text);
        }
    }
    if shown.len() < blocks.len() {
        let left_out = counted(blocks.len() - shown.len(), "more part");
        shown.push(format!("A comment has no room for {left_out}. The report as text has them all.\n"));
    }
    shown.join("\n")
}

/// Joins the first `lines`, and counts the rest.
fn shortened(lines: Vec<String>, separator: &str) -> String {
    let mut bytes = 0;
    let fits = |line: &&String| {
        bytes += line.len() + separator.len();
        bytes <= BLOCK_BYTES
    };
    let (shown, rest) = lines.split_at(lines.iter().take_while(fits).count());
    let more = if rest.is_empty() { String::new() } else { format!("\nAnd {} more.\n", commas(rest.len())) };
    shown.join(separator) + &more
}

/// The title stands in HTML, where Markdown's escapes would show.
fn folded(title: &str, body: &str) -> String {
    let title = printable(title).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<details><summary><code>{title}</code></summary>\n\n{body}\n</details>\n")
}

fn style_in_diff(line: &str) -> Style {
    match line.chars().next() {
        Some('-') => AnsiColor::Red.on_default(),
        Some('+') => AnsiColor::Green.on_default(),
        Some('@') => AnsiColor::Cyan.on_default(),
        _ => Style::new(),
    }
}
