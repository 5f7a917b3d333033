//! A map's walls as bits, along which a jump scans a word of cells at a time.

use super::steps::Step;
use crate::model::grid::Cell;

/// The walls by rows and by columns, with a border of wall around them.
#[derive(Debug)]
pub(super) struct Walls {
    rows: Lines,
    columns: Lines,
}

impl Walls {
    pub(super) fn new(rows: usize, cols: usize, is_open: impl Fn(Cell) -> bool) -> Self {
        let mut walls = Walls { rows: Lines::solid(rows, cols), columns: Lines::solid(cols, rows) };
        for row in 0..rows {
            for col in (0..cols).filter(|&col| is_open(Cell::new(row, col))) {
                walls.rows.open(row, col);
                walls.columns.open(col, row);
            }
        }
        walls.rows.find_stops();
        walls.columns.find_stops();
        walls
    }

    /// Which of the cells around `cell` are open, with a bit for each in reading order.
    #[inline(always)]
    pub(super) fn open_around(&self, cell: Cell) -> u8 {
        let Lines { walls, stride, .. } = &self.rows;
        let left = self.rows.place(cell.row, cell.col) - 1;
        let three_from = |place: usize| {
            let pair = u128::from(walls[place / 64]) | u128::from(walls[place / 64 + 1]) << 64;
            (pair >> (place % 64)) as u8 & 0b111
        };
        let (above, beside, below) = (three_from(left - stride), three_from(left), three_from(left + stride));
        !(above | (beside & 1) << 3 | (beside >> 2) << 4 | below << 5)
    }

    /// The view from `cell` in the direction of a straight step.
    #[inline]
    pub(super) fn ray(&self, cell: Cell, (rows, cols): Step) -> Ray<'_> {
        let is_level = rows == 0;
        let lines = if is_level { &self.rows } else { &self.columns };
        let rises = rows + cols > 0;
        Ray {
            walls: &lines.walls,
            stops: if rises { &lines.rising_stops } else { &lines.falling_stops },
            place: if is_level { lines.place(cell.row, cell.col) } else { lines.place(cell.col, cell.row) },
            strides: if is_level { (lines.stride as isize, 1) } else { (1, lines.stride as isize) },
            rises,
        }
    }
}

/// A cell and a direction in which to scan.
pub(super) struct Ray<'a> {
    walls: &'a [u64],
    stops: &'a [u64],
    place: usize,
    /// What a row and a column add to the place.
    strides: Step,
    rises: bool,
}

impl Ray<'_> {
    #[inline]
    pub(super) fn shift(&mut self, (rows, cols): Step) {
        self.place = self.place.wrapping_add_signed(rows * self.strides.0 + cols * self.strides.1);
    }

    #[inline]
    pub(super) fn is_in_wall(&self) -> bool {
        self.walls[self.place / 64] >> (self.place % 64) & 1 == 1
    }

    /// Goes straight on to a wall, or to a cell beside which a wall has just ended. It gives how many steps can be made,
    /// and whether they end at such a corner.
    #[inline(always)]
    pub(super) fn scan(&self) -> (usize, bool) {
        let mut word = self.place / 64;
        let bit = if self.rises {
            let mut stops = self.stops[word] & (u64::MAX << 1 << (self.place % 64));
            while stops == 0 {
                word += 1;
                stops = self.stops[word];
            }
            stops.trailing_zeros()
        } else {
            let mut stops = self.stops[word] & !(u64::MAX << (self.place % 64));
            while stops == 0 {
                word -= 1;
                stops = self.stops[word];
            }
            stops.ilog2()
        };
        let is_wall = self.walls[word] >> bit & 1 == 1;
        (self.place.abs_diff(64 * word + bit as usize) - usize::from(is_wall), !is_wall)
    }
}

/// All rows or all columns, one after another, with a bit for each cell.
#[derive(Debug)]
struct Lines {
    /// The bits from one line to the next, which are whole words.
    stride: usize,
    walls: Vec<u64>,
    /// Where a scan ends, if it goes up the line and if it goes down it.
    rising_stops: Vec<u64>,
    falling_stops: Vec<u64>,
}

impl Lines {
    fn solid(count: usize, length: usize) -> Self {
        let stride = (length + 2).next_multiple_of(64);
        // One more word lets every place be read together with the word after its own.
        let walls = vec![u64::MAX; (count + 2) * stride / 64 + 1];
        Lines { stride, rising_stops: walls.clone(), falling_stops: walls.clone(), walls }
    }

    #[inline]
    fn place(&self, line: usize, offset: usize) -> usize {
        (line + 1) * self.stride + offset + 1
    }

    fn open(&mut self, line: usize, offset: usize) {
        let place = self.place(line, offset);
        self.walls[place / 64] &= !(1 << (place % 64));
    }

    fn find_stops(&mut self) {
        let Lines { walls, rising_stops, falling_stops, .. } = self;
        let words = self.stride / 64;
        for word in words..walls.len() - 1 - words {
            rising_stops[word] = walls[word];
            falling_stops[word] = walls[word];
            for beside in [word - words, word + words] {
                rising_stops[word] |= !walls[beside] & (walls[beside] << 1 | walls[beside.saturating_sub(1)] >> 63);
                falling_stops[word] |= !walls[beside] & (walls[beside] >> 1 | walls[beside + 1] << 63);
            }
        }
    }
}
