//! The application builder.

use crate::failure::Failure;
use crate::flags::InputFlags;
use crate::{Registry, commands, input, render};
use sharklab_search::Strategy;
use std::path::Path;
use std::process::ExitCode;

/// The command line, with the strategies that it knows.
pub struct App {
    registry: Registry,
}

impl App {
    /// With the built-in strategies.
    pub fn builtin() -> Self {
        App { registry: Registry::builtin() }
    }

    /// Adds a strategy to every command.
    pub fn with<S: Strategy>(self) -> Self {
        App { registry: self.registry.with::<S>() }
    }

    /// Runs the command that the process's arguments name.
    pub fn main(self) -> ExitCode {
        ExitCode::from(commands::run(&self.registry) as u8)
    }

    /// What [`snapshot`] gives, for scenarios that name added strategies.
    pub fn snapshot(&self, input: impl AsRef<Path>) -> Result<String, Failure> {
        let scenario = input::load_one(Some(input.as_ref()), &InputFlags::default(), &self.registry)?;
        render::snapshot::text(&scenario, &self.registry)
    }
}

/// The text of `sharklab snapshot INPUT`: the rules, the answer, the plan, each strategy's counts and a small graph.
pub fn snapshot(input: impl AsRef<Path>) -> Result<String, Failure> {
    App::builtin().snapshot(input)
}
