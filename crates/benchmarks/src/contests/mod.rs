//! What is measured against what. Each contest prints its rows of the table, and the raw figures to standard error.

mod grids;
mod ponds;
mod regressions;
mod teenage;
mod tiles;
mod tours;

use crate::Result;
use crate::programs::Programs;

type Contest = fn(&Programs) -> Result<()>;

pub(crate) const ALL: &[(&str, Contest)] = &[
    ("trees", teenage::trees),
    ("endings", teenage::endings),
    ("sweeps", teenage::sweeps),
    ("ponds", ponds::in_process),
    ("process", ponds::whole_process),
    ("astar", tours::astar),
    ("tours", tours::hundred_fish),
    ("gaps", tours::hundred_and_fifty_fish),
    ("shoals", tours::two_hundred_fish),
    ("tiles", tiles::ida_star),
    ("patterns", tiles::many_boards),
    ("grids", grids::queries),
    ("regressions", regressions::against_earlier),
];

fn print_row(work: &str, against: &str, result: &str) {
    println!("| {work} | {against} | {result} |");
}
