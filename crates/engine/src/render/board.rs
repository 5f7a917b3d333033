//! Boards on a terminal. Every role has a mark as well as a colour.

use super::look::{Look, WIDTH};
use super::text::{indented, pad, printable, width, wrap};
use anstyle::{AnsiColor, Style};
use sharklab_rules::{Picture, Role, Tile};

/// The columns between two panels.
const GAP: usize = 4;
/// The columns before the first panel.
const INDENT: usize = 2;

/// A tile as it is printed.
struct Mark {
    text: String,
    style: Style,
}

impl Mark {
    fn of(tile: &Tile, look: Look) -> Self {
        let text = look.spell(&printable(&tile.text));
        let (text, style) = match tile.role {
            Role::Empty => (" . ".into(), Style::new().dimmed()),
            Role::Player => (format!(" {text} "), AnsiColor::Cyan.on_default().bold().invert()),
            Role::Target => (format!("[{text}]"), AnsiColor::Yellow.on_default().bold()),
            Role::Route => (format!("({text})"), AnsiColor::Green.on_default().bold()),
            Role::Blocked => (format!(" {text} "), AnsiColor::Red.on_default()),
            _ => (format!(" {text} "), Style::new()),
        };
        Mark { text, style }
    }
}

fn digits(number: usize) -> usize {
    number.to_string().len()
}

/// A board with the numbers of its rows and columns. An empty picture has no lines, and a lone tile needs no numbers.
pub(crate) fn lines(picture: &Picture, look: Look) -> Vec<String> {
    let marks_of = |row: &Vec<Tile>| row.iter().map(|tile| Mark::of(tile, look)).collect();
    let rows: Vec<Vec<Mark>> = picture.rows().iter().map(marks_of).collect();
    let Some(first_row) = rows.first() else { return Vec::new() };
    if picture.area() == 1 {
        return vec![look.paint(first_row[0].style, &first_row[0].text)];
    }
    let origin = picture.origin();
    let cols = origin.col..origin.col + first_row.len();
    let widest_mark = rows.iter().flatten().map(|mark| width(&mark.text)).max().unwrap_or(0);
    let cell_width = widest_mark.max(digits(cols.end) + 1);
    let margin = digits(origin.row + rows.len() - 1);
    let faint = |text: &str| look.paint(Style::new().dimmed(), text);

    let mut heading = " ".repeat(margin + 1);
    for col in cols {
        heading += &format!("{col:>0$} ", cell_width - 1);
    }
    let mut lines = vec![faint(&heading)];
    for (row, marks) in (origin.row..).zip(&rows) {
        let mut line = faint(&format!("{row:>margin$} "));
        for mark in marks {
            line += &" ".repeat(cell_width - width(&mark.text));
            line += &look.paint(mark.style, &mark.text);
        }
        lines.push(line);
    }
    lines
}

/// A board with words above and below it.
pub(crate) struct Panel<'a> {
    pub(crate) caption: &'a str,
    pub(crate) picture: &'a Picture,
    pub(crate) text: &'a str,
}

impl Panel<'_> {
    /// The words are wrapped to `room`, or to the board if that is wider.
    fn lines(&self, room: usize, look: Look) -> Vec<String> {
        let board = lines(self.picture, look);
        let room = room.max(widest(&board));
        [prose(self.caption, room, look), board, prose(self.text, room, look)].concat()
    }
}

/// A game's words, wrapped to `room`.
pub(crate) fn prose(text: &str, room: usize, look: Look) -> Vec<String> {
    text.lines().flat_map(|line| wrap(&look.spell(&printable(line)), room)).collect()
}

fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| width(line)).max().unwrap_or(0)
}

/// Indented panels: side by side if they fit, and otherwise one below the other.
pub(crate) fn panels(panels: &[Panel], look: Look) -> String {
    // The last panel needs no gap after it.
    let room = WIDTH - INDENT + GAP;
    let blocks: Vec<Vec<String>> = panels.iter().map(|panel| panel.lines(room / panels.len() - GAP, look)).collect();
    let needed: usize = blocks.iter().map(|block| widest(block) + GAP).sum();
    indented(&if needed <= room { side_by_side(&blocks) } else { blocks.concat() })
}

fn side_by_side(blocks: &[Vec<String>]) -> Vec<String> {
    let height = blocks.iter().map(Vec::len).max().unwrap_or(0);
    let mut lines = vec![String::new(); height];
    for block in blocks {
        let room = widest(block) + GAP;
        for (index, line) in lines.iter_mut().enumerate() {
            *line += &pad(block.get(index).map_or("", String::as_str), room);
        }
    }
    lines
}
