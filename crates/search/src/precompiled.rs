//! Compiling the built-in strategies once, for the games that come with them.
//!
//! Strategies are generic, so every crate that searched a shark would compile them all again: the command, each test
//! and each example. That was most of a build. But rustc reuses a copy that a dependency already has, in an unoptimised
//! build or where the function is `#[inline(never)]`. These statics make it leave such copies here. Nothing reads them,
//! and the linker drops the copies that a program does not use.

use crate::{Audit, Census, Control, Formula, Limits, Registry, SpecError};
use sharklab_rules::{BoxedGame, Puzzle};

static _FOR_SHARKS: fn() -> Registry<Puzzle> = Registry::builtin;
static _FOR_ANY_GAME: fn() -> Registry<BoxedGame> = Registry::builtin;
static _CENSUS: fn(&Puzzle, Limits, &Control) -> Census = Census::take;
static _AUDIT: fn(&Puzzle, &Formula, Limits, &Control) -> Result<Audit, SpecError> = Audit::take;
