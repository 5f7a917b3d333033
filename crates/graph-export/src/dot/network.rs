//! A search drawn on the network itself. Each place that was reached shows its order and its cost.

use super::look::Look;
use super::markup::{bold, coloured, sized, text};
use super::panel::{Appearance, Panel};
use crate::colours::{Colours, INK, MUTED, PLAN, WHITE};
use crate::model::{Status, claim};
use crate::words::ordinal;
use foldhash::HashMap;
use petgraph::algo::dijkstra;
use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::visit::EdgeRef;
use sharklab_rules::{Link, Network, Role, Value};

use std::fmt::{self, Formatter};

/// Room enough for one character of a place's name and of its figures, in points.
const NAME_CHARACTER: usize = 10;
const FIGURE_CHARACTER: usize = 8;
/// The colour of what the search has not touched.
const FAINT: &str = "#b4bac4";

impl Panel<'_> {
    /// Writes the places, with each link running away from the start, so that all panels and frames are laid out alike.
    pub(super) fn write_network(&self, out: &mut Formatter, network: &Network, panels: &[Panel]) -> fmt::Result {
        let graph = &self.exploration.graph;
        let indices: HashMap<&str, usize> =
            network.places.iter().enumerate().map(|(at, name)| (&name[..], at)).collect();
        let place_of = |node: NodeIndex| indices.get(graph[node].name.as_deref()?).copied();
        let start = place_of(NodeIndex::new(0)).unwrap_or(0);
        // The start is numbered 0, as it is in a tree.
        let name = |place: usize| self.name(NodeIndex::new(if place == start { 0 } else { place + 1 }));

        let mut shown: Vec<Option<(NodeIndex, Appearance)>> = vec![None; network.places.len()];
        let strength =
            |appearance: Appearance| (appearance.look != Look::Plan, claim(&appearance.status, self.exploration.goal));
        for node in graph.node_indices() {
            if let Some((place, appearance)) = place_of(node).zip(self.appearance(node))
                && shown[place].is_none_or(|(_, holder)| strength(appearance) < strength(holder))
            {
                shown[place] = Some((node, appearance));
            }
        }
        let figures_width = panels.iter().map(Panel::longest_figures).max().unwrap_or(0) * FIGURE_CHARACTER;
        let most_expansions = panels.iter().map(|panel| panel.exploration.outcome.counts.expanded).max();
        let order_letters = ordinal(most_expansions.unwrap_or(0)).len();
        for (place, words) in network.places.iter().enumerate() {
            let letters: usize = words.chars().map(|letter| letter.len_utf8().min(2)).sum();
            let width = figures_width.max(NAME_CHARACTER * (letters + order_letters)) + 8;
            let label = self.place(words, network.goals.contains(&place), shown[place].map(|(_, how)| how), width);
            writeln!(out, "  {} [label=<{label}>];", name(place))?;
        }

        // How the search came to each place: from where, at what cost, and whether against the link.
        let way_in = |place: usize| {
            let (node, appearance) = shown[place]?;
            let on_plan = graph.edges_directed(node, petgraph::Incoming).find(|edge| edge.weight().on_plan);
            let edge = on_plan.filter(|_| self.shows_plan()).or(self.exploration.tree_edge(node))?;
            Some((place_of(edge.source())?, edge.weight().value, graph[node].is_backward, appearance.look))
        };
        let distances = distances(network, start);
        for link in &network.links {
            let look_at = |from: usize, to: usize| {
                let (source, value, is_backward, look) = way_in(to)?;
                let may_be_taken = !link.is_one_way || (from == link.from) != is_backward;
                (source == from && value == link.value && may_be_taken).then_some(look)
            };
            let looks = [look_at(link.from, link.to), look_at(link.to, link.from)];
            let is_turned = (distances[link.to], link.to) < (distances[link.from], link.from);
            let [tail, head] = if is_turned { [link.to, link.from] } else { [link.from, link.to] };
            writeln!(out, "  {} -> {} [{}];", name(tail), name(head), self.link(link, is_turned, looks))?;
        }
        Ok(())
    }

    /// The label of a place, which has one size whatever the search has done to it.
    fn place(&self, name: &str, is_goal: bool, appearance: Option<Appearance>, width: usize) -> String {
        let colours = appearance.map_or(Colours::new(WHITE, MUTED), |appearance| appearance.look.colours());
        let frame = appearance.map_or(format!(r#"BORDER="1" COLOR="{FAINT}""#), |appearance| appearance.look.frame());
        let row = |Colours { paper, ink }, markup: &str| {
            format!(r#"<TR><TD BGCOLOR="{paper}" WIDTH="{width}" HEIGHT="26">{}</TD></TR>"#, coloured(ink, markup))
        };
        let order = appearance.and_then(|how| how.order).map_or(String::new(), |order| ordinal(order) + " ");
        let head = row(
            if is_goal { Colours::of_tile(Role::Target) } else { colours },
            &sized(15, &(order + &bold(&text(name)))),
        );
        let figures =
            row(colours, &sized(13, &text(&appearance.map_or(String::new(), |how| self.figures(&how.status)))));
        format!(
            r#"<TABLE {frame} CELLBORDER="0" CELLSPACING="0" BGCOLOR="{}" WIDTH="{}" HEIGHT="56">{head}{figures}</TABLE>"#,
            colours.paper,
            width + 4
        )
    }

    /// As in "140 + 253 = 393", which is g, h and f.
    fn figures(&self, status: &Status) -> String {
        let figures = self.exploration.figures_with(status, |g, h, f| format!("{g} + {h} = {f}"));
        figures.filter(|_| self.shows_h).unwrap_or_else(|| self.exploration.shown(status.total).to_string())
    }

    fn longest_figures(&self) -> usize {
        self.exploration.statuses().map(|status| self.figures(status).len()).max().unwrap_or(0)
    }

    /// The attributes of a link. `looks` are those of the places that were reached along it.
    fn link(&self, link: &Link, is_turned: bool, looks: [Option<Look>; 2]) -> String {
        let direction = match (link.is_one_way, is_turned) {
            (false, _) => "none",
            (true, false) => "forward",
            (true, true) => "back",
        };
        let (colour, ink, width) = match looks {
            _ if looks.contains(&Some(Look::Plan)) => (PLAN, PLAN, 4),
            [None, None] => (FAINT, MUTED, 1),
            _ => (INK, INK, 2),
        };
        let cost = self.exploration.shown(link.value);
        format!(
            r#"label=" {cost} ", fontsize=14, dir={direction}, color="{colour}", fontcolor="{ink}", penwidth={width}"#
        )
    }
}

/// How far each place lies from `start`, whichever way the links run.
fn distances(network: &Network, start: usize) -> Vec<Value> {
    let roads =
        UnGraph::<(), Value, usize>::from_edges(network.links.iter().map(|link| (link.from, link.to, link.value)));
    let found = dijkstra(&roads, NodeIndex::new(start), None, |edge| *edge.weight());
    (0..network.places.len()).map(|place| found.get(&NodeIndex::new(place)).copied().unwrap_or(Value::MAX)).collect()
}
