//! Maps with queries: three kinds that are made as Moving AI's are, or a folder of the real ones.

use crate::Result;
use crate::board::FIRST_SEED;
use sharklab::rules::{Grid, Instance, Kind, Random, Setting, Switches};
use std::path::Path;

const SIDE: usize = 512;
/// The width of a room or a corridor, with one of its walls.
const BLOCK: usize = 32;
const BLOCKS: usize = SIDE / BLOCK;
/// How many queries are asked of one map.
const QUERIES: usize = 200;

/// A row and a column.
type Cell = [usize; 2];
type Rows = Vec<Vec<u8>>;

pub(crate) struct Map {
    pub(crate) name: String,
    /// They share the map. Each has its published length, if there is one.
    pub(crate) queries: Vec<(Instance<Grid>, Option<f64>)>,
}

impl Map {
    /// A random map, one of rooms and a maze, with queries between random open cells.
    pub(crate) fn generated() -> Result<Vec<Map>> {
        let random = &mut Random::new(FIRST_SEED);
        let kinds = [("a random map", scattered(random)), ("rooms", rooms(random)), ("a maze", maze(random))];
        let with_queries = |(name, rows): (&str, Rows)| {
            let cells = std::iter::repeat_with(|| [random.below(SIDE), random.below(SIDE)]);
            let open: Vec<Cell> = cells.filter(|&[row, col]| rows[row][col] == b'.').take(2 * QUERIES).collect();
            let text =
                format!("type octile\nheight {SIDE}\nwidth {SIDE}\nmap\n{}\n", String::from_utf8(rows.join(&b'\n'))?);
            Map::new(name, &text, open.chunks(2).map(|ends| (ends[0], ends[1], None)))
        };
        kinds.into_iter().map(with_queries).collect()
    }

    /// Each `NAME.map` of a folder, with queries that are spread evenly through its `NAME.map.scen`.
    pub(crate) fn all_in(folder: &Path) -> Result<Vec<Map>> {
        let mut maps = Vec::new();
        for entry in folder.read_dir()? {
            let file = entry?.path();
            if file.extension().is_some_and(|ending| ending == "map") {
                let scenario = std::fs::read_to_string(file.with_extension("map.scen"))?;
                let queries: Vec<_> = scenario.lines().skip(1).filter_map(read_query).collect();
                let step = queries.len().div_ceil(QUERIES).max(1);
                let name = format!("`{}`", file.file_stem().unwrap_or_default().display());
                maps.push(Map::new(&name, &std::fs::read_to_string(&file)?, queries.into_iter().step_by(step))?);
            }
        }
        maps.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(maps)
    }

    fn new(name: &str, text: &str, queries: impl Iterator<Item = (Cell, Cell, Option<f64>)>) -> Result<Map> {
        let board = Grid::read(text)?;
        let setting = |cell: Cell| Setting::Numbers(cell.map(|number| number as i64).into());
        let query = |(start, goal, length)| -> Result<_> {
            let mut rules = <Grid as Kind>::Rules::default();
            rules.set("start", &setting(start))?;
            rules.set("goal", &setting(goal))?;
            Ok((Instance::new(board.clone(), rules)?, length))
        };
        Ok(Map { name: name.into(), queries: queries.map(query).collect::<Result<_>>()? })
    }
}

fn read_query(line: &str) -> Option<(Cell, Cell, Option<f64>)> {
    let [.., x, y, goal_x, goal_y, length] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    Some(([y.parse().ok()?, x.parse().ok()?], [goal_y.parse().ok()?, goal_x.parse().ok()?], length.parse().ok()))
}

/// A tenth of the cells are walls.
fn scattered(random: &mut Random) -> Rows {
    let mut cell = || if random.below(10) == 0 { b'@' } else { b'.' };
    (0..SIDE).map(|_| (0..SIDE).map(|_| cell()).collect()).collect()
}

/// Four walls in five have a door.
fn rooms(random: &mut Random) -> Rows {
    let mut rows = closed_blocks();
    for wall in inner_walls() {
        if random.below(5) > 0 {
            let [row, col] = wall.cell(random.between(1, BLOCK - 1));
            rows[row][col] = b'.';
        }
    }
    rows
}

/// A depth-first walk takes out whole walls, which leaves one long, winding corridor with side branches.
fn maze(random: &mut Random) -> Rows {
    let mut rows = closed_blocks();
    let mut visited = [[false; BLOCKS]; BLOCKS];
    let mut path = vec![[0, 0]];
    while let Some(&here) = path.last() {
        visited[here[0]][here[1]] = true;
        let leads_on = |wall: Wall| {
            let [row, col] = wall.other_side(here).filter(|&[row, col]| !visited[row][col])?;
            Some((wall, [row, col]))
        };
        let ways: Vec<(Wall, Cell)> = inner_walls().filter_map(leads_on).collect();
        if ways.is_empty() {
            path.pop();
            continue;
        }
        let (wall, next) = ways[random.below(ways.len())];
        (1..BLOCK).map(|offset| wall.cell(offset)).for_each(|[row, col]| rows[row][col] = b'.');
        path.push(next);
    }
    rows
}

fn closed_blocks() -> Rows {
    let cell = |row, col| if row % BLOCK == 0 || col % BLOCK == 0 { b'@' } else { b'.' };
    (0..SIDE).map(|row| (0..SIDE).map(|col| cell(row, col)).collect()).collect()
}

/// The wall above a block, or the one to its left.
#[derive(Clone, Copy)]
struct Wall {
    block: Cell,
    is_above: bool,
}

impl Wall {
    fn cell(self, offset: usize) -> Cell {
        let [row, col] = self.block.map(|number| number * BLOCK);
        if self.is_above { [row, col + offset] } else { [row + offset, col] }
    }

    fn other_side(self, block: Cell) -> Option<Cell> {
        let [row, col] = self.block;
        let beyond = if self.is_above { [row - 1, col] } else { [row, col - 1] };
        [(self.block, beyond), (beyond, self.block)]
            .into_iter()
            .find(|(side, _)| *side == block)
            .map(|(_, other)| other)
    }
}

fn inner_walls() -> impl Iterator<Item = Wall> {
    let pairs = (1..BLOCKS).flat_map(|across| (0..BLOCKS).map(move |along| (across, along)));
    pairs.flat_map(|(across, along)| {
        [Wall { block: [across, along], is_above: true }, Wall { block: [along, across], is_above: false }]
    })
}
