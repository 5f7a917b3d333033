//! What is measured against what. Each contest prints its rows of the table, and the raw figures to standard error.

mod baby;
mod teenage;
mod tiles;

use crate::Result;
use crate::contender::Programs;

type Contest = fn(&Programs) -> Result<()>;

pub(crate) const ALL: &[(&str, Contest)] = &[
    ("trees", teenage::trees),
    ("endings", teenage::endings),
    ("ponds", baby::ponds),
    ("astar", baby::astar),
    ("tiles", tiles::ida_star),
];

fn print_row(work: &str, against: &str, result: &str) {
    println!("| {work} | {against} | {result} |");
}
