//! Teenage Shark (Baekjoon 19236).
//!
//! Start with `plain.rs`, which states the rules. Traces play them through `play.rs`, and searches through `game.rs`.
//! `fast/` is the same game for the switches that it accepts, built from the compact states of `moves/` and the vector
//! kernel of `vector/`. `probe/` has random boards, simpler boards and known mistakes.

mod board;
mod bound;
mod direction;
mod editor;
mod fast;
mod game;
mod kind;
mod measures;
mod moves;
mod narrate;
mod plain;
mod play;
mod probe;
mod read;
mod rules;
mod sea;
#[cfg_attr(
    not(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128")),
    allow(unused, reason = "there is no unit")
)]
mod vector;

pub use kind::TeenageShark;
