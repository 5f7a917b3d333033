//! The work of `graph`: recording searches within the limits, and having Graphviz draw them.

mod explore;
mod frames;
pub(crate) mod remarks;
mod renderer;
mod subject;

pub(crate) use explore::{Budget, explore};
pub(crate) use frames::write_frames;
pub(crate) use renderer::Renderer;
pub(crate) use subject::Subject;
