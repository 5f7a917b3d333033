//! A map, which many queries can share, and one query on it.

use super::walls::Walls;
use crate::model::grid::Cell;
use crate::model::picture::{Role, Tile};
use crate::model::total::Total;
use sha2::{Digest, Sha256};
use std::fmt::{self, Write};
use std::sync::{Arc, OnceLock};

pub(super) const LONGEST_SIDE: usize = 4_096;

/// What a cell is. Beside these, a digit from 2 is floor that costs so much to enter.
pub(super) const FLOOR: u8 = b'.';
pub(super) const WALL: u8 = b'#';
pub(super) const SWAMP: u8 = b'S';
pub(super) const WATER: u8 = b'W';

/// How a cell is drawn when nothing stands on it.
pub(super) fn tile_of(ground: u8) -> Tile {
    match ground {
        FLOOR => Tile::new("", Role::Empty),
        WALL => Tile::new("#", Role::Blocked),
        SWAMP => Tile::new(":", Role::Plain),
        WATER => Tile::new("~", Role::Plain),
        toll => Tile::new(char::from(toll), Role::Rough),
    }
}

#[derive(Debug)]
pub(super) struct Map {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// The cells in reading order.
    pub(super) cells: Vec<u8>,
    /// Whether it is one of Moving AI's, on which a cell has eight neighbours.
    pub(super) is_octile: bool,
    digest: OnceLock<String>,
    walls: OnceLock<Option<Walls>>,
}

impl Map {
    pub(super) fn new(cols: usize, cells: Vec<u8>, is_octile: bool) -> Arc<Self> {
        Arc::new(Map {
            rows: cells.len() / cols,
            cols,
            cells,
            is_octile,
            digest: OnceLock::new(),
            walls: OnceLock::new(),
        })
    }

    /// Everything off the map is wall.
    #[inline]
    pub(super) fn at(&self, cell: Cell) -> u8 {
        if cell.row < self.rows && cell.col < self.cols { self.cells[cell.row * self.cols + cell.col] } else { WALL }
    }

    /// Its walls as bits, if all its other cells are plain floor. They are made once, for all queries.
    #[inline]
    pub(super) fn walls(&self) -> Option<&Walls> {
        let is_plain = || self.cells.iter().all(|cell| [FLOOR, WALL].contains(cell));
        let as_bits = || Walls::new(self.rows, self.cols, |cell| self.at(cell) == FLOOR);
        self.walls.get_or_init(|| is_plain().then(as_bits)).as_ref()
    }

    /// Says why no way can start or end at `cell`, if none can.
    pub(super) fn objection(&self, cell: Cell) -> Option<String> {
        if cell.row >= self.rows || cell.col >= self.cols {
            return Some(format!("is outside the map, which has {} rows and {} columns", self.rows, self.cols));
        }
        (self.at(cell) == WALL).then(|| "is on a blocked cell".into())
    }

    /// A short text that stands for all of it.
    pub(super) fn digest(&self) -> &str {
        self.digest.get_or_init(|| {
            let cells: String = Sha256::digest(&self.cells).iter().map(|byte| format!("{byte:02x}")).collect();
            format!("{} {} {cells}", self.cols, self.is_octile)
        })
    }
}

/// A map with a start and goals. It displays in the form that the map was read in.
#[derive(Clone, Debug)]
pub struct Board {
    pub(super) map: Arc<Map>,
    pub(super) start: Option<Cell>,
    pub(super) goals: Vec<Cell>,
    /// The published length of a query.
    pub(super) length: Option<Total>,
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Map { rows, cols, is_octile, .. } = *self.map;
        let mut letters = self.map.cells.clone();
        if is_octile {
            write!(f, "type octile\nheight {rows}\nwidth {cols}\nmap\n")?;
            letters.iter_mut().filter(|letter| **letter == WALL).for_each(|letter| *letter = b'@');
        } else {
            self.start.iter().for_each(|start| letters[start.row * cols + start.col] = b'S');
            self.goals.iter().for_each(|goal| letters[goal.row * cols + goal.col] = b'G');
        }
        for row in letters.chunks(cols) {
            f.write_str(&String::from_utf8_lossy(row))?;
            f.write_char('\n')?;
        }
        if is_octile {
            self.start.iter().try_for_each(|start| writeln!(f, "start: {start}"))?;
            self.goals.iter().try_for_each(|goal| writeln!(f, "goal: {goal}"))?;
        }
        Ok(())
    }
}
