//! Charts as SVG, for print. Each series has its own colour, mark and dashes, so that it can be told in grey too.

mod axis;
mod bars;
mod canvas;
mod plot;

pub(crate) use axis::{Axis, OFF_SCALE, Unit};
pub(crate) use bars::{Bar, BarChart, BarRow, Panel};
pub(crate) use plot::{Guide, Layout, Mark, Plot, Series};

/// The words above a chart.
pub(crate) struct Caption {
    pub(crate) title: String,
    /// How to read the chart.
    pub(crate) explanation: String,
}
