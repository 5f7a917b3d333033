//! Boards on a terminal. Every role has a mark as well as a colour.

use super::text::{pad, width, wrap};
use super::{Look, WIDTH};
use anstyle::{AnsiColor, Style};
use sharklab_rules::{Picture, Role, Tile};

const GAP: usize = 4;

fn marked(tile: &Tile, look: Look) -> (String, Style) {
    let text = look.spell(&tile.text);
    match tile.role {
        Role::Empty => (" . ".into(), Style::new().dimmed()),
        Role::Player => (format!(" {text} "), AnsiColor::Cyan.on_default().bold().invert()),
        Role::Target => (format!("[{text}]"), AnsiColor::Yellow.on_default().bold()),
        Role::Route => (format!("({text})"), AnsiColor::Green.on_default().bold()),
        Role::Blocked => (format!(" {text} "), AnsiColor::Red.on_default()),
        _ => (format!(" {text} "), Style::new()),
    }
}

/// A board with the numbers of its rows and columns.
pub(crate) fn lines(picture: &Picture, look: Look) -> Vec<String> {
    let rows: Vec<Vec<_>> =
        picture.rows().iter().map(|row| row.iter().map(|tile| marked(tile, look)).collect()).collect();
    let (origin, cols) = (picture.origin(), rows.first().map_or(0, Vec::len));
    let digits = |number: usize| number.to_string().len();
    let room = rows.iter().flatten().map(|(text, _)| width(text)).fold(digits(origin.col + cols) + 1, usize::max);
    let margin = digits(origin.row + rows.len().saturating_sub(1));
    let faint = |text: String| look.paint(Style::new().dimmed(), &text);

    let numbers: String = (0..cols).map(|col| format!("{:>1$} ", origin.col + col, room - 1)).collect();
    let row = |(index, tiles): (usize, &Vec<(String, Style)>)| {
        let tiles = tiles.iter().map(|(text, style)| pad("", room - width(text)) + &look.paint(*style, text));
        faint(format!("{:>margin$} ", origin.row + index)) + &tiles.collect::<String>()
    };
    std::iter::once(faint(pad("", margin + 1) + &numbers)).chain(rows.iter().enumerate().map(row)).collect()
}

/// A board with words above and below it.
pub(crate) struct Panel<'a> {
    pub(crate) caption: &'a str,
    pub(crate) picture: &'a Picture,
    pub(crate) text: &'a str,
}

/// Indented panels: side by side if they fit, and otherwise one below the other.
pub(crate) fn panels(panels: &[Panel], look: Look) -> String {
    let share = (WIDTH - 2 + GAP) / panels.len() - GAP;
    let block = |panel: &Panel| {
        let board = lines(panel.picture, look);
        let room = board.iter().map(|line| width(line)).fold(share, usize::max);
        [wrap(&look.spell(panel.caption), room), board, wrap(&look.spell(panel.text), room)].concat()
    };
    let blocks: Vec<Vec<String>> = panels.iter().map(block).collect();
    let widths: Vec<usize> =
        blocks.iter().map(|block| block.iter().map(|line| width(line)).max().unwrap_or(0) + GAP).collect();
    let beside = |at: usize| {
        blocks.iter().zip(&widths).map(|(block, &room)| pad(block.get(at).map_or("", |line| line), room)).collect()
    };
    let lines: Vec<String> = if widths.iter().sum::<usize>() + 2 <= WIDTH + GAP {
        (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(beside).collect()
    } else {
        blocks.concat()
    };
    lines.iter().map(|line| format!("  {line}").trim_end().to_string() + "\n").collect()
}
