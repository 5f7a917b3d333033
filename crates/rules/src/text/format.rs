//! What a game tells the reader about its boards.

/// How a game writes its board as a grid of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub(super) numbers_per_cell: usize,
    /// The help for a board that is not square, if such a board is refused.
    pub(super) help_for_rectangle: Option<&'static str>,
}

impl Format {
    /// Rectangles with this many numbers in each cell, which must be at least 1.
    pub const fn new(numbers_per_cell: usize) -> Self {
        assert!(numbers_per_cell > 0, "a cell holds at least one number");
        Format { numbers_per_cell, help_for_rectangle: None }
    }

    /// Refuses a board that is valid but not square, with this `help`.
    pub const fn only_squares(self, help: &'static str) -> Self {
        Format { help_for_rectangle: Some(help), ..self }
    }

    /// Whether `height` rows of `width` numbers are a square of cells.
    pub(super) fn is_square(self, height: usize, width: usize) -> bool {
        height >= 2 && height * self.numbers_per_cell == width
    }

    /// The side of the square that has `count` numbers, if there is one.
    pub(super) fn side_of_square(self, count: usize) -> Option<usize> {
        let side = (count / self.numbers_per_cell).isqrt();
        let fits = side >= 2 && side * side * self.numbers_per_cell == count;
        fits.then_some(side)
    }
}
