//! Choosing between a picture on the board and a tree.

use super::Graph;
use crate::render::number::commas;
use crate::{Engine, Failure, Scenario};
use serde::Deserialize;
use sharklab_graph_export::{DotStyle, Drawing, Exploration};

/// The ceiling of a wave in a picture. So many cells make a PNG of some fifty million pixels.
const MOST_WAVE_CELLS: usize = 10_000;
/// The same for the places of a network, which Graphviz has to lay out.
const MOST_PLACES: usize = 300;

/// How a picture shows a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    /// On the board or the network itself.
    #[serde(alias = "network")]
    Board,
    /// As a tree of states.
    Tree,
}

impl View {
    /// Fails if a search of `scenario` cannot be drawn on its board.
    pub fn check_board(scenario: &Scenario) -> Result<(), Failure> {
        if scenario.puzzle.has_terrain(MOST_PLACES) {
            return Ok(());
        }
        let links = 3 * MOST_PLACES;
        let message = format!(
            "a picture on the board needs a search in steps, a grid, or a network of up to {MOST_PLACES} places and {links} links"
        );
        Err(match scenario.puzzle.has_steps() {
            true => Failure::new(message).help("add `steps`").naming("steps"),
            false => Failure::new(message).help("leave out `view`, to draw a tree").naming("view"),
        })
    }
}

impl Engine {
    /// Records searches for a [`Drawing`], and gives its style. With no `view` it is on the board, if that fits.
    pub fn picture(
        &self,
        scenario: &Scenario,
        request: &Graph,
        view: Option<View>,
    ) -> Result<(Vec<Exploration>, DotStyle), Failure> {
        let scenario = &scenario.clone().stepped(request.steps)?;
        let mut style = DotStyle::default();
        style.title = scenario.title.clone();
        style.explain = true;
        if view != Some(View::Tree) && scenario.puzzle.has_terrain(MOST_PLACES) {
            style.wave = true;
            let whole = Graph { max_nodes: request.max_nodes.or(Some(Graph::MANY_NODES)), ..request.clone() };
            let explorations = self.record(scenario, &whole, View::Board)?;
            let largest = Drawing::new(&explorations, &style).largest_wave();
            let Some((rows, cols)) = largest.filter(|(rows, cols)| rows * cols > MOST_WAVE_CELLS) else {
                return Ok((explorations, style));
            };
            let message =
                format!("the search spreads over {rows}×{cols} cells, and a picture holds {}", commas(MOST_WAVE_CELLS));
            if view.is_some() || scenario.puzzle.is_in_steps() {
                let help = "write to a file that ends in .html, which holds any number, or pass `view` tree";
                return Err(Failure::new(message).help(help).naming("view"));
            }
            self.note(format!("{message}, so this one is a tree; a file that ends in .html holds any number"));
            style.wave = false;
        }
        Ok((self.graph(scenario, request)?, style))
    }
}
