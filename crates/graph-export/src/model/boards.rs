//! Boards in little memory. Thousands of them share a few hundred tiles, so each tile is stored once.

use foldhash::HashMap;
use sharklab_rules::{Cell, Picture, Tile};

/// A picture whose tiles are numbers in a [`Palette`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tiles {
    pub(crate) origin: Cell,
    pub(crate) cols: usize,
    /// The number of each tile, in reading order.
    pub(crate) cells: Box<[u32]>,
}

impl Tiles {
    pub(crate) fn rows(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        self.cells.chunks(self.cols.max(1))
    }

    /// The tile on `cell`, if that is in the picture.
    pub(crate) fn at(&self, cell: Cell) -> Option<u32> {
        let row = cell.row.checked_sub(self.origin.row)?;
        let col = cell.col.checked_sub(self.origin.col)?;
        self.rows().nth(row)?.get(col).copied()
    }

    pub(crate) fn longer_side(&self) -> usize {
        self.cols.max(self.rows().len())
    }
}

/// The distinct tiles of one exploration, numbered from 0.
#[derive(Clone, Debug, Default)]
pub(crate) struct Palette {
    tiles: Vec<Tile>,
    numbers: HashMap<Tile, u32>,
}

impl Palette {
    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(crate) fn tile(&self, number: u32) -> &Tile {
        &self.tiles[number as usize]
    }

    /// The number of `tile`, which is added if it is new.
    pub(crate) fn number(&mut self, tile: &Tile) -> u32 {
        if let Some(&known) = self.numbers.get(tile) {
            return known;
        }
        let number = self.tiles.len() as u32;
        self.numbers.insert(tile.clone(), number);
        self.tiles.push(tile.clone());
        number
    }

    pub(crate) fn encode(&mut self, picture: &Picture) -> Tiles {
        let mut cells = Vec::with_capacity(picture.area());
        for tile in picture.rows().iter().flatten() {
            cells.push(self.number(tile));
        }
        let cols = picture.rows().first().map_or(0, Vec::len);
        Tiles { origin: picture.origin(), cols, cells: cells.into() }
    }
}
