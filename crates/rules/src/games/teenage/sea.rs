//! Where every fish and the shark are. It knows no rule.

use super::board::Fish;
use super::direction::Direction;
use crate::model::grid::Cell;

/// Where the shark is, and where it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Shark {
    pub(super) cell: Cell,
    pub(super) direction: Direction,
}

/// A position of Teenage Shark, without the score.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sea {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) shark: Shark,
    /// The fish of each cell, in reading order.
    cells: Vec<Option<Fish>>,
    /// The place of each fish that still lives, starting with fish 1. It spares a search of `cells` for every step.
    places: Vec<Option<Place>>,
}

/// A cell in two bytes, which keeps a [`Sea`] quick to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Place {
    row: u8,
    col: u8,
}

impl Sea {
    /// A sea that holds the shark and no fish.
    pub(super) fn empty(rows: usize, cols: usize, shark: Shark) -> Self {
        Sea { rows, cols, shark, cells: vec![None; rows * cols], places: vec![None; rows * cols] }
    }

    /// The highest number that a fish can have.
    pub(super) fn highest_number(&self) -> u8 {
        self.places.len() as u8
    }

    /// The fish at `cell`, if there is one.
    pub(super) fn fish_at(&self, cell: Cell) -> Option<Fish> {
        self.cells[cell.row * self.cols + cell.col]
    }

    /// The fish that has this number and its cell, unless it has been eaten.
    pub(super) fn find(&self, number: u8) -> Option<(Fish, Cell)> {
        let place = self.places[usize::from(number) - 1]?;
        let cell = Cell::new(place.row.into(), place.col.into());
        Some((self.fish_at(cell)?, cell))
    }

    /// Every living fish, in reading order.
    pub(super) fn fish(&self) -> impl Iterator<Item = Fish> {
        self.cells.iter().flatten().copied()
    }

    /// Takes the fish at `cell` out of the sea.
    pub(super) fn take(&mut self, cell: Cell) -> Option<Fish> {
        let fish = self.cells[cell.row * self.cols + cell.col].take()?;
        self.places[usize::from(fish.number) - 1] = None;
        Some(fish)
    }

    /// Puts `fish` into `cell`, which must hold none.
    pub(super) fn put(&mut self, fish: Fish, cell: Cell) {
        self.cells[cell.row * self.cols + cell.col] = Some(fish);
        self.places[usize::from(fish.number) - 1] = Some(Place { row: cell.row as u8, col: cell.col as u8 });
    }

    /// The memory that it owns, with an allocator's usual header for each of its two lists.
    pub(super) fn heap_bytes(&self) -> usize {
        let allocated = |bytes: usize| (bytes + size_of::<usize>()).next_multiple_of(16);
        allocated(size_of_val(&self.cells[..])) + allocated(size_of_val(&self.places[..]))
    }
}
