//! The labels of states, and the heading with its legend.

use super::markup::{self, INK, MERGE, MUTED, PALE, PLAN, PRUNED, coloured, colours, text};
use crate::exploration::{Exploration, Fate, State};
use sharklab_rules::Role;
use thousands::Separable;

/// The frame, the background of the head and the colour of its text.
fn look(fate: Fate, on_plan: bool) -> (String, &'static str, &'static str) {
    let (colour, line, head, ink) = match fate {
        _ if on_plan => (PLAN, "BORDER=\"2\"", PLAN, "#ffffff"),
        Fate::Pruned => (PRUNED, "BORDER=\"1\" STYLE=\"dashed\"", "#fde9dc", PRUNED),
        Fate::Merged => (MERGE, "BORDER=\"1\"", "#f6e6f1", MERGE),
        Fate::Waiting => (MUTED, "BORDER=\"1\" STYLE=\"dotted\"", "#ffffff", MUTED),
        _ => ("#9ca3af", "BORDER=\"1\"", PALE, INK),
    };
    (format!("{line} COLOR=\"{colour}\" CELLBORDER=\"0\" CELLSPACING=\"0\" CELLPADDING=\"3\""), head, ink)
}

impl Exploration {
    pub(super) fn state_label(&self, state: &State, boards: bool, tile_width: usize) -> String {
        let (frame, head, ink) = look(state.fate, state.on_plan);
        let bar = |markup: String| format!("<TR><TD BGCOLOR=\"{head}\">{}</TD></TR>", coloured(ink, &markup));
        let order = state.order.map_or(String::new(), |order| format!("#{}  ", order.separate_with_commas()));
        let mut rows = vec![bar(format!("{order}<B>{} {}</B>", text(self.vocabulary.total), state.total))];
        if boards && !state.board.cells.is_empty() {
            rows.push(format!("<TR><TD CELLPADDING=\"0\">{}</TD></TR>", self.board_table(state, tile_width)));
        }
        rows.extend(
            self.verdict(state).map(|verdict| bar(if state.on_plan { format!("<B>{verdict}</B>") } else { verdict })),
        );
        if state.hidden > 0 {
            let stub = coloured(MUTED, &format!("<I>+ {} hidden</I>", state.hidden.separate_with_commas()));
            rows.push(format!("<TR><TD BGCOLOR=\"#ffffff\">{stub}</TD></TR>"));
        }
        format!("<TABLE {frame}>{}</TABLE>", rows.concat())
    }

    fn board_table(&self, state: &State, width: usize) -> String {
        let cell = |&tile: &u32| {
            let tile = &self.palette[tile as usize];
            let (paper, ink) = colours(tile.role);
            let paper = if tile.role == Role::Plain { String::new() } else { format!(" BGCOLOR=\"{paper}\"") };
            format!("<TD WIDTH=\"{width}\" HEIGHT=\"22\"{paper}>{}</TD>", coloured(ink, &text(&tile.text)))
        };
        let rows = state.board.cells.chunks(state.board.cols);
        let rows: String =
            rows.map(|row| format!("\n      <TR>{}</TR>", row.iter().map(cell).collect::<String>())).collect();
        format!(
            "<TABLE BORDER=\"0\" CELLBORDER=\"1\" CELLSPACING=\"0\" CELLPADDING=\"1\" COLOR=\"#d8dce3\" BGCOLOR=\"#ffffff\">{rows}</TABLE>"
        )
    }

    pub(super) fn heading(&self, title: Option<&str>, boards: bool) -> String {
        let row = |size: u8, markup: &str| format!("<TR><TD><FONT POINT-SIZE=\"{size}\">{markup}</FONT></TD></TR>");
        let bold = |line: &String| row(24, &format!("<B>{line}</B>"));
        let mut rows: Vec<String> = markup::lines(title.unwrap_or_default()).iter().map(bold).collect();
        let headline = text(&self.headline());
        rows.push(if rows.is_empty() { bold(&headline) } else { row(18, &headline) });

        let moment = match self.vocabulary.moment {
            moment if boards && !moment.is_empty() => format!(" Boards are drawn {moment}."),
            _ => String::new(),
        };
        let summary = format!("{}. # is the order of expansion.{moment}", self.summary());
        rows.push(row(13, &coloured(MUTED, &text(&summary))));
        let legend = self.legend(boards);
        if !legend.is_empty() {
            // Graphviz shares out spare width among the cells, so empty ones keep the chips small.
            let spacers = "<TD></TD>".repeat(6);
            rows.push(format!(
                "<TR><TD><TABLE BORDER=\"0\" CELLSPACING=\"3\"><TR>{spacers}\n      {}{spacers}</TR></TABLE></TD></TR>",
                legend.join("\n      ")
            ));
        }
        format!("<TABLE BORDER=\"0\" CELLSPACING=\"1\" CELLPADDING=\"2\">\n    {}</TABLE>", rows.join("\n    "))
    }

    /// A chip for each kind of thing that this picture has.
    fn legend(&self, boards: bool) -> Vec<String> {
        let chip = |frame: &str, paper: &str, ink: &str, words: &str| {
            format!(
                "<TD><TABLE {frame}><TR><TD BGCOLOR=\"{paper}\">{}</TD></TR></TABLE></TD>",
                coloured(ink, &text(&format!(" {words} ")))
            )
        };
        let bare = "BORDER=\"0\" CELLSPACING=\"0\" CELLPADDING=\"4\"";
        let mut chips = Vec::new();
        for &(role, words) in self.vocabulary.legend {
            if boards && self.palette.iter().any(|tile| tile.role == role) {
                chips.push(chip(bare, colours(role).0, colours(role).1, words));
            }
        }
        for (fate, on_plan, words) in [
            (Fate::DeadEnd, true, "best plan"),
            (Fate::Pruned, false, "pruned, with its bound"),
            (Fate::Merged, false, "merged with a hidden state"),
            (Fate::Waiting, false, "still waiting at the end"),
        ] {
            if self.graph.node_weights().any(|state| state.fate == fate && state.on_plan == on_plan) {
                let (frame, head, ink) = look(fate, on_plan);
                chips.push(chip(&frame, head, ink, words));
            }
        }
        if self.graph.edge_weights().any(|step| step.merge) {
            chips.push(chip(bare, "#ffffff", MERGE, "- - ▷ merge into a known state"));
        }
        chips
    }
}
