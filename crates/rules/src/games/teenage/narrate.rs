//! Teenage Shark in words and pictures.

use super::play::Play;
use super::state::{NONE, State, cell_of, spot_of};
use super::swim::{Step, Water};
use super::tables::Tables;
use crate::games::story::{Event, Scene};
use crate::model::grid::Cell;
use crate::model::picture::{Picture, Role, Tile};
use crate::model::switch::listed;

/// The board, with the fish at `marked` spots in the given role.
fn picture(water: &Water, shark: u8, facing: u8, tables: &Tables, marked: (&[u8], Role)) -> Picture {
    Picture::from_fn(tables.rows, tables.cols, |cell| {
        let spot = spot_of(cell);
        let rank = water.occupant[usize::from(spot)];
        let fish = (rank != NONE)
            .then(|| format!("{}{}", water.number(rank, tables), tables.direction(water.heading[usize::from(rank)])));
        match fish {
            Some(fish) if spot == shark => Tile::new(format!("S{}{fish}", tables.direction(facing)), Role::Player),
            None if spot == shark => Tile::new(format!("S{}", tables.direction(facing)), Role::Player),
            Some(fish) => Tile::new(fish, if marked.0.contains(&spot) { marked.1 } else { Role::Plain }),
            None => Tile::new("", Role::Empty),
        }
    })
}

/// The board after the swim, with the fish that the shark can take.
pub(super) fn outlook_picture(water: &Water, shark: u8, facing: u8, tables: &Tables) -> Picture {
    let mut targets = Vec::new();
    water.prey(shark, facing, tables, |rank| targets.push(water.spot[usize::from(rank)]));
    picture(water, shark, facing, tables, (&targets, Role::Target))
}

impl Play {
    /// The judge's pairs, with `0 0` for an empty cell and `-1` and its direction for the shark.
    pub(super) fn numbers(&self, water: &Water) -> Vec<Vec<i32>> {
        let tables = &self.tables;
        let pair = |cell: Cell| match water.occupant[usize::from(spot_of(cell))] {
            NONE if spot_of(cell) == self.state.shark => [-1, tables.direction(self.state.facing).number().into()],
            NONE => [0, 0],
            rank => {
                [water.number(rank, tables) as i32, tables.direction(water.heading[usize::from(rank)]).number().into()]
            }
        };
        (0..tables.rows).map(|row| (0..tables.cols).flat_map(|col| pair(Cell::new(row, col))).collect()).collect()
    }

    fn scene(&self, event: Event, text: String, water: &Water, marked: (&[u8], Role)) -> Scene {
        Scene::new(
            event,
            text,
            picture(water, self.state.shark, self.state.facing, &self.tables, marked),
            self.numbers(water),
        )
    }

    pub(crate) fn arrival(&self) -> Scene {
        let (shark, direction) = (cell_of(self.state.shark), self.tables.direction(self.state.facing));
        let (fish, total) = (self.eaten, self.total);
        let event = Event::Arrival {
            shark,
            fish: Some(fish),
            total,
            direction: Some(direction.number()),
            size: None,
            meals: None,
        };
        let text = format!("The shark eats {fish} at {shark} and faces {direction}. Score {total}.");
        self.scene(event, text, &self.still_water(), (&[], Role::Plain))
    }

    pub(crate) fn fish_steps(&self) -> Vec<Scene> {
        let mut scenes = Vec::new();
        self.swim(|water, step| scenes.push(self.fish_step(water, step)));
        scenes
    }

    fn fish_step(&self, water: &Water, step: Step) -> Scene {
        let tables = &self.tables;
        let (fish, from, to) = (water.number(step.rank, tables), cell_of(step.from), cell_of(step.landing.to));
        let (faced, faces) = (tables.direction(step.faced), tables.direction(step.landing.heading));
        let swaps_with = (step.displaced != NONE && from != to).then(|| water.number(step.displaced, tables));
        let action = swaps_with.map_or_else(|| format!("swims to {to}"), |other| format!("swaps with {other}"));
        let swam = (step.faced..step.faced + 8).find(|&heading| tables.ahead(step.from, heading) == step.landing.to);
        let text = match swam.map(|heading| tables.direction(heading & 7)) {
            None => format!("{fish} stays"),
            Some(way) if way == faced && faces == faced => format!("{fish} {action}"),
            Some(_) if faces != faced => format!("{fish} is blocked, turns to {faces}, {action}"),
            Some(way) => format!("{fish} is blocked, turns to {way}, {action}, and faces {faces} again"),
        };
        let event = Event::FishStep { fish, from, to, faced: faced.number(), faces: faces.number(), swaps_with };
        self.scene(event, text, water, (&[step.from, step.landing.to], Role::Route))
    }

    pub(crate) fn outlook(&self) -> Scene {
        let text = match &self.moves[..] {
            [] if self.faces_wall() => "The fish swim. The shark faces a wall, so the game ends.".into(),
            [] => "The fish swim. The shark can reach no fish ahead, so the game ends.".into(),
            moves => format!("The fish swim. The shark can take {}.", listed(moves.iter().map(|meal| meal.fish), "or")),
        };
        let targets: Vec<u8> = self.moves.iter().map(|meal| spot_of(meal.cell())).collect();
        self.scene(Event::Swim { moves: self.moves.clone() }, text, &self.water, (&targets, Role::Target))
    }

    /// Why no move eats at `cell`.
    pub(crate) fn why_not(&self, cell: Cell) -> String {
        let (tables, State { shark, facing, .. }) = (&self.tables, self.state);
        if cell.row >= tables.rows || cell.col >= tables.cols {
            return format!("{cell} is off the {}×{} board", tables.rows, tables.cols);
        }
        let spot = spot_of(cell);
        let mut ray = std::iter::successors(Some(shark), |&at| {
            Some(tables.ahead(at, facing)).filter(|&next| next != NONE && next != shark)
        });
        match ray.position(|at| at == spot) {
            Some(0) => format!("the shark is at {cell} already"),
            None => format!(
                "{cell} is not on the line of the shark at {}, which faces {}",
                cell_of(shark),
                tables.direction(facing)
            ),
            Some(_) if self.water.occupant[usize::from(spot)] == NONE => {
                format!("{cell} is empty once the fish have swum")
            }
            Some(distance) if distance > tables.reach => {
                format!("{cell} is {distance} cells ahead, and `shark_reach` is {}", tables.reach)
            }
            Some(_) if !tables.rules.shark_over_fish && !self.moves.is_empty() => {
                format!("another fish comes before {cell}, and `shark_over_fish` is false")
            }
            Some(_) => format!("an empty cell comes before {cell}, and `shark_over_empty` is false"),
        }
    }
}
