//! Baby Shark (Baekjoon 16236).
//!
//! Start with [`plain`], which states the rules. Everything else tells what happens under them, or plays them faster.
//! Each module imports only those that are listed before it.
//!
//! | Module | Holds |
//! | --- | --- |
//! | `board`, `read`, `rules` | The board, how it is read from text, and the switches |
//! | `spanning_tree` | A minimum spanning tree over some cells of a grid |
//! | `plain` | The rules, under every switch |
//! | `picture`, `measures` | How a state is drawn, and what heuristics can measure of it |
//! | `plain_game` | The plain rules as a game to search |
//! | `steps` | Each meal as a search over cells |
//! | `play`, `narrate` | A game in progress, and its story |
//! | `moves` | Faster ways to find the same moves, and the fast game without choices |
//! | `bound` | Lower bounds on the time that is left |
//! | `aids` | A plan improver, a dominance rule and a retuned bound, for long tours |
//! | `branching` | The fast game with choices |
//! | `probe` | Random boards, simpler boards, and the mistakes that people make |
//! | `kind` | The registration, which picks the game for a board and rules |

mod aids;
mod board;
mod bound;
mod branching;
mod editor;
mod kind;
mod measures;
mod moves;
mod narrate;
mod picture;
mod plain;
mod plain_game;
mod play;
mod probe;
mod read;
mod rules;
mod spanning_tree;
mod steps;

pub use kind::BabyShark;
