//! Having Graphviz draw pictures and frames.

mod frames;
mod graphviz;

pub(crate) use frames::write_frames;
pub(crate) use graphviz::Graphviz;
