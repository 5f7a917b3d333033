//! The legend: a chip for each kind of thing that a picture has.

use super::look::Look;
use super::markup::{coloured, text};
use super::panel::Panel;
use crate::colours::{Colours, MERGE, WHITE};
use crate::model::Fate;
use sharklab_rules::Role;

const NO_FRAME: &str = r#"BORDER="0" CELLSPACING="0" CELLPADDING="4""#;

fn chip(frame: &str, Colours { paper, ink }: Colours, words: &str) -> String {
    let markup = coloured(ink, &text(&format!(" {words} ")));
    format!(r#"<TD><TABLE {frame}><TR><TD BGCOLOR="{paper}">{markup}</TD></TR></TABLE></TD>"#)
}

/// The rows of the heading that hold the legend. It is the same in every frame.
pub(super) fn rows(panels: &[Panel]) -> Vec<String> {
    let Some(first) = panels.first() else { return Vec::new() };
    let tiles = tile_chips(panels, first);
    let states = state_chips(panels, first);
    // One board is too narrow for all the chips in a line.
    let is_narrow = first.wave.is_some() && panels.len() == 1;
    let mut lines = if is_narrow { vec![tiles, states] } else { vec![[tiles, states].concat()] };
    lines.retain(|chips| !chips.is_empty());

    // Graphviz shares out spare width among the cells, so empty ones keep the chips small.
    let spacers = "<TD></TD>".repeat(6);
    let row = |chips: &Vec<String>| {
        let cells = format!("{spacers}\n      {}{spacers}", chips.join("\n      "));
        format!(r#"<TR><TD><TABLE BORDER="0" CELLSPACING="3"><TR>{cells}</TR></TABLE></TD></TR>"#)
    };
    lines.iter().map(row).collect()
}

fn tile_chips(panels: &[Panel], first: &Panel) -> Vec<String> {
    let mut chips = Vec::new();
    for &(role, words) in first.exploration.vocabulary.legend {
        let has_role = |panel: &Panel| panel.exploration.palette.tiles().iter().any(|tile| tile.role == role);
        if !panels.iter().any(has_role) {
            continue;
        }
        match (first.wave, role) {
            (Some(_), Role::Empty | Role::Plain) => {}
            (Some(_), Role::Player) => chips.push(chip(NO_FRAME, Colours::of_tile(role), "start")),
            (None, _) if !first.boards && first.is_tree() => {}
            (None, Role::Plain) => chips.push(chip(&Look::Expanded.card(), Colours::of_tile(role), words)),
            _ => chips.push(chip(NO_FRAME, Colours::of_tile(role), words)),
        }
    }
    chips
}

fn state_chips(panels: &[Panel], first: &Panel) -> Vec<String> {
    let states = || panels.iter().flat_map(|panel| panel.exploration.graph.node_weights());
    let is_frame = first.time.is_some();
    let is_wave = !first.is_tree();
    let mut words: Vec<&str> = panels.iter().filter_map(|panel| panel.exploration.pruned_word()).collect();
    words.sort_unstable();
    words.dedup();
    let has_bounds = !first.explain && !is_wave && words.contains(&"pruned");
    let pruned = words.join(" or ") + if has_bounds { ", with its bound" } else { "" };
    let has = |fate: Fate| {
        if is_frame {
            panels.iter().flat_map(|panel| panel.exploration.statuses()).any(|status| status.fate == fate)
        } else {
            states().any(|state| state.fate == fate && !state.on_plan)
        }
    };
    let has_plan = states().any(|state| state.fate == Fate::DeadEnd && state.on_plan);
    let kinds = [
        (has_plan, Look::Plan, if is_wave { "route" } else { "best plan" }),
        (is_frame || is_wave, Look::Expanded, "expanded"),
        (panels.iter().any(|panel| panel.exploration.is_from_both_ends()), Look::FromGoal, "expanded from the goal"),
        (is_frame, Look::JustExpanded, "just expanded"),
        (is_frame || (is_wave && has(Fate::Waiting)), Look::Frontier, "frontier"),
        (has(Fate::Pruned), Look::Pruned, &pruned),
        (has(Fate::Merged), Look::Merged, "merged with a hidden state"),
        (!is_frame && !is_wave && has(Fate::Waiting), Look::LeftWaiting, "still waiting at the end"),
    ];

    let mut chips = Vec::new();
    for (is_drawn, look, words) in kinds {
        if is_drawn {
            let colours =
                if first.wave.is_some() && look == Look::Expanded { Colours::of_ripple(0.5) } else { look.colours() };
            chips.push(chip(&look.card(), colours, words));
        }
    }
    let has_merges = panels.iter().any(|panel| panel.exploration.graph.edge_weights().any(|step| step.merge));
    if has_merges && !is_wave {
        chips.push(chip(NO_FRAME, Colours::new(WHITE, MERGE), "- - ▷ merge into a known state"));
    }
    chips
}
