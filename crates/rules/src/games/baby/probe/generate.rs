//! Random boards for Baby Shark.

use crate::games::baby::board::{Board, SHARK};
use crate::games::baby::moves::playthrough::play_through;
use crate::games::baby::moves::pond::Pond;
use crate::games::baby::plain::Shark;
use crate::games::baby::rules::Rules;
use crate::model::grid::Cell;
use crate::model::random::Random;

/// The largest fish on the judge's boards.
pub(super) const LARGEST: usize = 6;
/// The side of the judge's largest board.
pub(super) const LARGEST_SIDE: usize = 20;

/// Puts the shark and the fish in random cells.
fn scatter(rows: usize, cols: usize, mut fish: Vec<u8>, random: &mut Random) -> Board {
    fish.resize(rows * cols - 1, 0);
    fish.push(SHARK);
    random.shuffle(&mut fish);
    Board::from_numbers(rows, cols, fish).expect("the shark was just added")
}

/// Sizes for `count` fish that a shark could eat one after another, if nothing stood in its way.
fn edible_sizes(count: usize, random: &mut Random) -> Vec<u8> {
    let mut shark = Shark::newborn(&Rules::DEFAULT);
    let mut sizes = Vec::new();
    for _ in 0..count {
        sizes.push(random.between(1, LARGEST.min(shark.size as usize - 1)) as u8);
        shark.count_meal(&Rules::DEFAULT);
    }
    sizes
}

/// How many fish the judge's shark eats.
fn meals(board: &Board) -> usize {
    play_through(&Pond::new(board, &Rules::DEFAULT)).len() - 1
}

/// A board on which the judge's shark eats at least half of the fish.
pub(crate) fn lively(rows: usize, cols: usize, fish: usize, random: &mut Random) -> Board {
    // On a crowded board the shark is often walled in at birth. Each failure swaps some more fish for the smallest.
    let attempt = |failures: usize| {
        let mut sizes = edible_sizes(fish, random);
        for size in sizes.iter_mut().rev().take(fish * failures / 32) {
            *size = 1;
        }
        scatter(rows, cols, sizes, random)
    };
    (0..).map(attempt).find(|board| 2 * meals(board) >= fish).expect("a board of only the smallest fish is eaten whole")
}

/// A square board whose fish have any size up to `largest`, each as likely.
pub(super) fn uniform(side: usize, fish: usize, largest: usize, random: &mut Random) -> Board {
    let sizes = (0..fish).map(|_| random.between(1, largest) as u8).collect();
    scatter(side, side, sizes, random)
}

/// Walls of the largest fish in every other row, each with one gap, and a few small fish between them.
fn maze(side: usize, random: &mut Random) -> Board {
    let mut board = lively(side, side, random.between(2, side), random);
    for row in (1..side).step_by(2).filter(|&row| row != board.shark.row) {
        let gap = [0, side - 1, random.below(side)][random.below(3)];
        for col in (0..side).filter(|&col| col != gap) {
            board.cells[row * side + col] = LARGEST as u8;
        }
    }
    board
}

/// A board with one of the smallest fish in a cage of the largest.
fn caged(side: usize, random: &mut Random) -> Board {
    let mut board = lively(side, side, random.between(1, side + 2), random);
    let cage = Cell::new(random.below(side), random.below(side));
    for cell in Cell::all(side, side).filter(|&cell| cell != board.shark) {
        match cell.row.abs_diff(cage.row) + cell.col.abs_diff(cage.col) {
            0 => board.cells[cell.row * side + cell.col] = 1,
            1 => board.cells[cell.row * side + cell.col] = LARGEST as u8,
            _ => {}
        }
    }
    board
}

/// A board for the judge that is likely to expose a faulty program.
pub(crate) fn challenge(index: usize, random: &mut Random) -> Board {
    let small = random.between(3, 5);
    let medium = random.between(6, 9);
    let large = random.between(10, 20);
    let mut fish_for = |side: usize, least_percent: usize| {
        let cells = side * side;
        random.between(cells * least_percent / 100, cells - 1).max(1)
    };
    let few = fish_for(small, 20);
    let many = fish_for(medium, 20);
    let crowd = fish_for(large, 50);
    match index % 12 {
        0 => lively(small, small, few, random),
        1 => lively(medium, medium, many, random),
        2 => caged(small + 1, random),
        3 => maze(medium, random),
        4 => uniform(small, few, 3, random),
        // Size 10 takes 44 meals.
        5 => lively(8, 8, random.between(48, 63), random),
        6 if index % 24 == 6 => uniform(random.between(2, 4), 0, 1, random),
        6 => uniform(2, random.between(1, 3), 2, random),
        7 => lively(20, 20, 399, random),
        8 => uniform(medium, many, LARGEST, random),
        9 if index % 24 == 9 => maze(20, random),
        9 => lively(large, large, crowd, random),
        10 => lively(large, large, random.between(3, 40), random),
        _ => uniform(medium, random.between(2, 12), 2, random),
    }
}
