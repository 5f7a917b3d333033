//! Running Graphviz for a command: with advice when it fails, and never outliving the command.

use crate::console::warn;
use crate::failure::Failure;
use crate::output::Output;
use crate::signals::{Listener, interrupted};
use sharklab_graph_export::{Graphviz, GraphvizError, Image};
use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

pub(crate) struct Renderer {
    graphviz: Graphviz,
    image: Image,
}

impl Renderer {
    /// Fails now, before any long work, if Graphviz is not there.
    pub(crate) fn new(image: Image, timeout: Duration) -> Result<Self, Failure> {
        let mut graphviz = Graphviz::default();
        graphviz.timeout = timeout;
        let renderer = Renderer { graphviz, image };
        renderer.render(&"digraph {}", &mut io::sink()).map_err(advise)?;
        Ok(renderer)
    }

    /// Writes the picture of `dot`, and passes on Graphviz's warnings.
    pub(super) fn render(&self, dot: &dyn Display, out: &mut dyn Write) -> Result<(), GraphvizError> {
        let _listener = Listener::new();
        let warnings = self.graphviz.render_to(dot, self.image, out, &interrupted)?;
        for line in warnings.lines() {
            warn(format!("Graphviz: {line}"));
        }
        if interrupted() { Err(GraphvizError::Cancelled) } else { Ok(()) }
    }

    pub(crate) fn render_into(&self, dot: &dyn Display, output: &mut Output) -> Result<(), Failure> {
        let mut rendering = Ok(());
        output.stream(|out| match self.render(dot, out) {
            Err(GraphvizError::Unwritable(error)) => Err(error),
            other => {
                rendering = other;
                Ok(())
            }
        })?;
        rendering.map_err(advise)
    }
}

/// The error with its remedy.
pub(super) fn advise(error: GraphvizError) -> Failure {
    let advice = match error {
        GraphvizError::Cancelled => return Failure::interrupted(),
        GraphvizError::Unwritable(_) => return Failure::new(error),
        GraphvizError::Missing => {
            "install it with `apt install graphviz`, `brew install graphviz` or `winget install graphviz`"
        }
        _ => "draw less with --max-nodes or --labels plain, allow longer with --graphviz-timeout",
    };
    Failure::new(error).help(format!("{advice}, or write to a file that ends in .html, which needs no Graphviz"))
}
