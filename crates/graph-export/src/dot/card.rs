//! The label of a state in a tree: a head, the board, and some lines below it.

use super::look::Look;
use super::markup::{bold, coloured, text};
use super::panel::{Appearance, Panel};
use crate::colours::{Colours, MERGE, MUTED, WHITE};
use crate::model::{Fate, Palette, Tiles};
use crate::words::{BEST, ordinal};
use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;
use sharklab_rules::Role;
use thousands::Separable;

/// A state names this many of the other ways by which it was reached, and counts the rest.
const MOST_ARRIVALS: usize = 3;
/// The heights of a tile and of a line of text in a frame, in points.
const LINE_HEIGHT: usize = 22;
/// Room enough for the average character of a line, in points: in plain type, in bold, and outside ASCII.
const PLAIN_WIDTH: usize = 7;
const BOLD_WIDTH: usize = 9;
const WIDE_WIDTH: usize = 13;
/// The room beside the longest line of a card, and for its thickest frame, in points.
const PADDING: usize = 14;
const FRAME: usize = 4;

/// One line of a card.
struct Line {
    markup: String,
    /// Room enough for it, in points.
    width: usize,
    colours: Colours,
}

impl Line {
    fn plain(words: &str, colours: Colours) -> Self {
        Line { markup: text(words), width: width_of(words, PLAIN_WIDTH), colours }
    }

    /// The line as a row of a table, whose one cell has these further `attributes`.
    fn row(&self, attributes: &str) -> String {
        let Colours { paper, ink } = self.colours;
        format!(r#"<TR><TD BGCOLOR="{paper}"{attributes}>{}</TD></TR>"#, coloured(ink, &self.markup))
    }
}

fn width_of(words: &str, ascii_width: usize) -> usize {
    words.chars().map(|c| if c.is_ascii() { ascii_width } else { WIDE_WIDTH }).sum()
}

/// What is written on a card at one time.
struct Card {
    look: Look,
    head: Line,
    foot: Vec<Line>,
}

/// Room for all that is ever written on a card, so that it has one size in every frame.
#[derive(Default)]
struct Room {
    /// In points.
    width: usize,
    foot_lines: usize,
}

impl Panel<'_> {
    /// The attributes of a state's node. `tile_width` is in points.
    pub(super) fn node_attributes(&self, node: NodeIndex, tile_width: usize) -> String {
        let board = Some(&self.exploration.graph[node].board).filter(|board| self.boards && !board.cells.is_empty());
        let board_row = board.map_or(String::new(), |board| {
            let table = board_table(board, &self.exploration.palette, tile_width);
            format!(r#"<TR><TD CELLPADDING="0">{table}</TD></TR>"#)
        });
        let card = self.appearance(node).map(|appearance| self.card(node, appearance));
        if let (Some(card), None) = (&card, self.time) {
            return self.still_card(card, &board_row);
        }

        let room = self.room(node);
        let width = room.width.max(board.map_or(0, |board| board.cols * tile_width));
        let rows = 1 + board.map_or(0, |board| board.rows().len()) + room.foot_lines;
        let size = format!(r#"WIDTH="{}" HEIGHT="{}""#, width + FRAME, rows * LINE_HEIGHT + FRAME);
        let Some(mut card) = card else {
            return format!(r#"style=invis, label=<<TABLE BORDER="0" {size}><TR><TD></TD></TR></TABLE>>"#);
        };
        card.foot.resize_with(room.foot_lines, || Line::plain("", card.look.colours()));
        let line_size = format!(r#" WIDTH="{width}" HEIGHT="{LINE_HEIGHT}""#);
        let head = card.head.row(&line_size);
        let foot: String = card.foot.iter().map(|line| line.row(&line_size)).collect();
        format!("label=<<TABLE {} {size}>{head}{board_row}{foot}</TABLE>>", self.card_attributes(card.look))
    }

    /// A card that is only as large as what it shows.
    fn still_card(&self, card: &Card, board_row: &str) -> String {
        let head = card.head.row("");
        // The lines that explain are the longest, and would touch the frame.
        let padding = if self.explain { r#" CELLPADDING="4""# } else { "" };
        let foot: String = card.foot.iter().map(|line| line.row(padding)).collect();
        format!("label=<<TABLE {}>{head}{board_row}{foot}</TABLE>>", self.card_attributes(card.look))
    }

    fn card_attributes(&self, look: Look) -> String {
        // A background hides the hairlines that a PNG has between rows. Snapshots pin the plain style, which has none.
        let background = if self.explain { format!(r#" BGCOLOR="{}""#, look.colours().paper) } else { String::new() };
        look.card() + &background
    }

    fn room(&self, node: NodeIndex) -> Room {
        let history = &self.exploration.graph[node].history;
        let mut room = Room::default();
        // Other ways to a state only add lines, so each status is measured with all of them.
        let at_the_end = Panel { time: Some(u64::MAX), ..*self };
        for time in history.statuses().iter().map(|status| status.since).chain([u64::MAX]) {
            let Some(appearance) = (Panel { time: Some(time), ..*self }).appearance(node) else { continue };
            let card = at_the_end.card(node, appearance);
            let longest = card.foot.iter().map(|line| line.width).fold(card.head.width, usize::max);
            room.width = room.width.max(longest + PADDING);
            room.foot_lines = room.foot_lines.max(card.foot.len());
        }
        room
    }

    fn card(&self, node: NodeIndex, appearance: Appearance) -> Card {
        let Appearance { status, look, order } = appearance;
        let colours = look.colours();
        let order = order.map_or(String::new(), |order| ordinal(order) + "  ");
        let total = format!("{} {}", self.exploration.vocabulary.total, self.exploration.shown(status.total));
        let width = width_of(&order, BOLD_WIDTH) + width_of(&total, BOLD_WIDTH);
        let head = Line { markup: order + &bold(&text(&total)), width, colours };

        let mut foot = Vec::new();
        if self.explain {
            foot.extend(self.exploration.figures(&status).map(|figures| Line::plain(&figures, colours)));
        }
        for verdict in self.verdict(appearance) {
            let line = Line::plain(&verdict, colours);
            foot.push(if look == Look::Plan { Line { markup: bold(&line.markup), ..line } } else { line });
        }
        if self.explain {
            let ways = self.first_way(node, appearance).into_iter().chain(self.arrivals(node));
            foot.extend(ways.map(|way| Line::plain(&way, Colours::new(WHITE, MERGE))));
        }
        let hidden = self.exploration.graph[node].hidden;
        if hidden > 0 && (self.time.is_none() || status.fate.is_expanded()) {
            let line = Line::plain(&format!("+ {} hidden", hidden.separate_with_commas()), Colours::new(WHITE, MUTED));
            foot.push(Line { markup: format!("<I>{}</I>", line.markup), ..line });
        }
        Card { look, head, foot }
    }

    fn verdict(&self, Appearance { status, look, .. }: Appearance) -> Vec<String> {
        match (look, status.fate) {
            (Look::Plan, Fate::DeadEnd) => vec![BEST.into()],
            // Its colour says so, and a word would take up a line in every later frame.
            (_, Fate::Waiting) if self.time.is_some() => Vec::new(),
            _ if self.explain => self.exploration.verdict(&status),
            _ => Vec::from_iter(self.exploration.brief_verdict(&status)),
        }
    }

    /// As in "first reached at time 17", where the best plan came by a better way and the card shows that total.
    /// The state's moves off the plan count from the first total.
    fn first_way(&self, node: NodeIndex, appearance: Appearance) -> Option<String> {
        let first = self.exploration.graph[node].history.conclusion()?.total;
        let is_replaced = appearance.look == Look::Plan && first != appearance.status.total;
        is_replaced.then(|| format!("first reached {}", self.exploration.at_total(first)))
    }

    /// The other ways by which a state was reached, as in "also from #5, at time 17".
    fn arrivals(&self, node: NodeIndex) -> Vec<String> {
        let graph = &self.exploration.graph;
        let mut merges: Vec<_> = graph.edges_directed(node, petgraph::Incoming).collect();
        merges.retain(|edge| edge.weight().merge && self.shows_move(edge.source(), node, edge.weight()));
        merges.sort_by_key(|edge| (edge.weight().generated_at, edge.id()));

        let mut lines = Vec::new();
        for edge in merges.iter().take(MOST_ARRIVALS) {
            let source = graph[edge.source()].order.map_or("the plan".into(), ordinal);
            lines.push(format!("also from {source}, {}", self.exploration.at_total(edge.weight().total)));
        }
        if merges.len() > MOST_ARRIVALS {
            lines.push(format!("and from {} more", merges.len() - MOST_ARRIVALS));
        }
        lines
    }
}

fn board_table(board: &Tiles, palette: &Palette, tile_width: usize) -> String {
    let mut table =
        r##"<TABLE BORDER="0" CELLBORDER="1" CELLSPACING="0" CELLPADDING="1" COLOR="#d8dce3" BGCOLOR="#ffffff">"##
            .to_string();
    for tiles in board.rows() {
        table += "\n      <TR>";
        for tile in tiles.iter().map(|&number| palette.tile(number)) {
            let Colours { paper, ink } = Colours::of_tile(tile.role);
            let background = if tile.role == Role::Plain { String::new() } else { format!(r#" BGCOLOR="{paper}""#) };
            let markup = coloured(ink, &text(&tile.text));
            table += &format!(r#"<TD WIDTH="{tile_width}" HEIGHT="{LINE_HEIGHT}"{background}>{markup}</TD>"#);
        }
        table += "</TR>";
    }
    table + "</TABLE>"
}
