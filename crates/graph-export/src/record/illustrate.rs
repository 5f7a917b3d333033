//! Playing the recorded moves again, to give states their boards and moves their labels.

use super::assemble::{Link, Skeleton};
use super::position::{BoxedPosition, Position};
use crate::model::{Omissions, Palette, Tiles};
use foldhash::HashMap;
use sharklab_rules::{Cell, Network, Picture, Role, Terrain, Total};

/// Of a board with more cells than this, only what the search came near is drawn.
const MOST_BOARD_CELLS: usize = 512 * 512;
/// A network with more places than this is not drawn.
const MOST_PLACES: usize = 10_000;

pub(super) struct Illustrator<'a> {
    pub(super) skeleton: Skeleton,
    pub(super) palette: Palette,
    /// The board, in a game that is a walk over one.
    pub(super) board: Option<Tiles>,
    /// The tiles of that board which the states' own pictures show.
    pub(super) backdrop: HashMap<Cell, u32>,
    pub(super) network: Option<Network>,
    /// How many more cells of boards there is room for.
    cells_left: usize,
    /// Only the nodes numbered below this get a board, so that the room goes to the plan and then to the earliest.
    boards_wanted: usize,
    /// Whether each visit's moves have their labels.
    labelled: Vec<bool>,
    /// Whether each visit has been drawn, or passed over for want of room.
    drawn: Vec<bool>,
    must_stop: &'a dyn Fn() -> bool,
}

impl<'a> Illustrator<'a> {
    pub(super) fn new(skeleton: Skeleton, most_cells: usize, must_stop: &'a dyn Fn() -> bool) -> Self {
        let visits = skeleton.nodes.len();
        Illustrator {
            skeleton,
            palette: Palette::default(),
            board: None,
            backdrop: HashMap::default(),
            network: None,
            cells_left: most_cells,
            boards_wanted: 0,
            labelled: vec![false; visits],
            drawn: vec![false; visits],
            must_stop,
        }
    }

    /// Illustrates the plan, which is the first `plan_length` visits, and then the rest until it must stop.
    pub(super) fn run(&mut self, start: &dyn Position, plan_length: usize, decimals: u32, omissions: &mut Omissions) {
        let most = if start.cell().is_some() { MOST_BOARD_CELLS } else { MOST_PLACES };
        match start.terrain(most) {
            Some(Terrain::Board(whole)) => self.board = Some(self.palette.encode(&whole)),
            Some(Terrain::Network(network)) => self.network = Some(network),
            _ => {}
        }
        let area = start.picture().area();
        self.boards_wanted = self.cells_left.checked_div(area).unwrap_or(0);
        self.draw(0, start);
        let visits = self.skeleton.nodes.len();
        if plan_length < visits {
            self.walk(start, plan_length);
        }
        self.walk(start, visits);

        let graph = &self.skeleton.graph;
        if area > 0 {
            omissions.boards = graph.node_weights().filter(|state| state.board.cells.is_empty()).count();
        }
        let unlabelled = (0..visits).filter(|&visit| !self.labelled[visit]);
        let links: Vec<Link> = unlabelled.flat_map(|visit| self.skeleton.children(visit)).copied().collect();
        for link in links {
            let step = &mut self.skeleton.graph[link.edge];
            if step.label.is_empty() {
                step.label = format!("{:+}", Total::shown(step.value, decimals));
                omissions.labels += 1;
            }
        }
    }

    /// Goes through the visits numbered below `end`. It goes depth first and keeps no leaf, so it holds few states.
    fn walk<'game>(&mut self, start: &dyn Position<'game>, end: usize) {
        let mut stack = Vec::new();
        self.descend(0, start, end, &mut stack);
        while let Some((visit, position)) = stack.pop() {
            self.descend(visit, &*position, end, &mut stack);
        }
    }

    /// Labels the moves of one visit and draws its children. Those that have children of their own go on the stack.
    fn descend<'game>(
        &mut self,
        visit: usize,
        position: &dyn Position<'game>,
        end: usize,
        stack: &mut Vec<(usize, BoxedPosition<'game>)>,
    ) {
        let mut links = self.skeleton.children(visit).to_vec();
        if links.is_empty() || (self.must_stop)() {
            return;
        }
        if !self.labelled[visit] {
            self.labelled[visit] = true;
            let moves: Vec<usize> = links.iter().map(|link| link.step.index).collect();
            for (link, label) in links.iter().zip(position.move_labels(&moves)) {
                self.skeleton.graph[link.edge].label = label;
            }
        }

        links.retain(|link| link.child < end);
        let moves: Vec<usize> = links.iter().map(|link| link.step.index).collect();
        let mut children = links.iter().map(|link| link.child);
        position.follow(&moves, &mut |position, _| {
            let Some(child) = children.next() else { return };
            if !(self.must_stop)() {
                self.draw(child, &*position);
                if !self.skeleton.children(child).is_empty() {
                    stack.push((child, position));
                }
            }
        });
    }

    fn draw(&mut self, visit: usize, position: &dyn Position) {
        if self.drawn[visit] || !self.skeleton.owns_node[visit] {
            return;
        }
        self.drawn[visit] = true;
        let node = self.skeleton.nodes[visit];
        let cell = position.cell();
        self.skeleton.graph[node].cell = cell;
        self.skeleton.graph[node].name = self.network.as_ref().and_then(|_| position.name());

        let wants_board = node.index() < self.boards_wanted;
        let extends_backdrop = cell.is_some_and(|cell| !self.backdrop_surrounds(cell));
        if !wants_board && !extends_backdrop {
            return;
        }
        let picture = position.picture();
        if extends_backdrop {
            self.stitch(&picture, visit == 0);
        }
        if wants_board && picture.area() <= self.cells_left {
            self.cells_left -= picture.area();
            self.skeleton.graph[node].board = self.palette.encode(&picture);
        }
    }

    /// Whether the backdrop has the cells diagonally next to `cell`, and so those all around it.
    fn backdrop_surrounds(&self, cell: Cell) -> bool {
        let rows = [cell.row.saturating_sub(1), cell.row + 1];
        let cols = [cell.col.saturating_sub(1), cell.col + 1];
        rows.iter().all(|&row| cols.iter().all(|&col| self.backdrop.contains_key(&Cell::new(row, col))))
    }

    /// Adds the cells of `picture` that the backdrop lacks. The player is shown only where it starts.
    fn stitch(&mut self, picture: &Picture, is_start: bool) {
        let origin = picture.origin();
        for (row, tiles) in picture.rows().iter().enumerate() {
            for (col, tile) in tiles.iter().enumerate() {
                if is_start || tile.role != Role::Player {
                    let cell = Cell::new(origin.row + row, origin.col + col);
                    self.backdrop.entry(cell).or_insert_with(|| self.palette.number(tile));
                }
            }
        }
    }
}
