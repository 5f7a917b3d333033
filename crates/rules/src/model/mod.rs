//! What any game is made of. Nothing here knows a particular game.

pub(crate) mod address;
pub(crate) mod any_game;
pub(crate) mod boxed;
pub mod checking;
pub(crate) mod divergence;
pub(crate) mod editor;
pub(crate) mod game;
pub(crate) mod grid;
pub(crate) mod instance;
pub(crate) mod kind;
pub(crate) mod measure;
pub(crate) mod name;
pub(crate) mod picture;
pub(crate) mod play;
pub(crate) mod random;
pub(crate) mod steps;
mod stroll;
pub(crate) mod switch;
pub(crate) mod switches;
pub(crate) mod terrain;
pub(crate) mod total;
pub(crate) mod vocabulary;
