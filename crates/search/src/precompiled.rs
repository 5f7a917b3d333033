//! Compiling the built-in strategies once, for the games that come with them.
//!
//! Strategies are generic, so every crate that searched a shark would compile them all again: the command, each test
//! and each example. That was most of a build. But rustc reuses a copy that a dependency already has, in an unoptimised
//! build or where the function is `#[inline(never)]`. These statics make it leave such copies here. Nothing reads them,
//! and the linker drops the copies that a program does not use.

use crate::Registry;
use sharklab_rules::{BabyShark, BoxedGame, Grid, Instance, Route, SlidingTiles, TeenageShark};

static _FOR_TEENAGE_SHARK: fn() -> Registry<Instance<TeenageShark>> = Registry::builtin;
static _FOR_BABY_SHARK: fn() -> Registry<Instance<BabyShark>> = Registry::builtin;
static _FOR_ROUTE: fn() -> Registry<Instance<Route>> = Registry::builtin;
static _FOR_GRID: fn() -> Registry<Instance<Grid>> = Registry::builtin;
static _FOR_TILES: fn() -> Registry<Instance<SlidingTiles>> = Registry::builtin;
static _FOR_ANY_GAME: fn() -> Registry<BoxedGame> = Registry::builtin;
