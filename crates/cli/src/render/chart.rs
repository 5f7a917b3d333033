//! Line charts as SVG. Each line has its own colour and dashes, so that it can be told in grey too.

use super::text::printable;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use std::error::Error;

const SIZE: (u32, u32) = (900, 500);
const FONT: &str = "DejaVu Sans, Helvetica, Arial, sans-serif";
const INK: RGBColor = RGBColor(17, 24, 39);
const MUTED: RGBColor = RGBColor(91, 100, 114);
/// Okabe and Ito's, without the yellow, and then three of Paul Tol's.
const COLOURS: [RGBColor; 10] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(0, 0, 0),
    RGBColor(86, 180, 233),
    RGBColor(136, 34, 85),
    RGBColor(153, 153, 51),
    RGBColor(51, 34, 136),
];
/// The lengths of a dash and of a gap. Their number shares no factor with that of the colours.
const DASHES: [(u32, u32); 3] = [(10_000, 0), (9, 5), (3, 3)];

pub(crate) struct Axis {
    pub(crate) label: String,
    pub(crate) logarithmic: bool,
    pub(crate) tick: fn(f64) -> String,
}

pub(crate) struct Series {
    pub(crate) name: String,
    pub(crate) line: Vec<(f64, f64)>,
    /// Points to mark, each filled or hollow.
    pub(crate) marks: Vec<((f64, f64), bool)>,
}

pub(crate) struct Chart {
    pub(crate) title: String,
    pub(crate) subtitle: String,
    pub(crate) x: Axis,
    pub(crate) y: Axis,
    pub(crate) series: Vec<Series>,
}

impl Axis {
    fn place(&self, value: f64) -> f64 {
        if self.logarithmic { value.max(1e-9).log10() } else { value }
    }

    /// With a margin, and wide enough to hold a labelled tick.
    fn range(&self, values: impl Iterator<Item = f64>) -> std::ops::Range<f64> {
        let ends = values
            .map(|value| self.place(value))
            .map(|place| (place, place))
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let (low, high) = ends.unwrap_or((0.0, 1.0));
        let (low, high) = if high - low < 2.0 { (low.floor(), high.ceil()) } else { (low, high) };
        let margin = if high > low { (high - low) * 0.04 } else { 1.0 };
        low - margin..high + margin
    }

    /// As many ticks as there are whole numbers, or powers of ten, up to a dozen.
    fn ticks(range: &std::ops::Range<f64>) -> usize {
        ((range.end - range.start) as usize + 1).min(12)
    }

    fn name(&self, place: f64) -> String {
        let whole = (place - place.round()).abs() < 1e-6;
        match (whole, self.logarithmic) {
            (false, _) => String::new(),
            (true, true) => (self.tick)(10f64.powf(place.round())),
            (true, false) => (self.tick)(place.round() + 0.0),
        }
    }
}

impl Chart {
    pub(crate) fn to_svg(&self) -> Result<String, Box<dyn Error>> {
        let mut svg = String::new();
        self.draw(&SVGBackend::with_string(&mut svg, SIZE).into_drawing_area())?;
        Ok(svg)
    }

    fn draw(&self, page: &DrawingArea<SVGBackend, plotters::coord::Shift>) -> Result<(), Box<dyn Error>> {
        let font = |size: u32, colour: &RGBColor| {
            (FONT, size).into_font().color(colour).pos(Pos::new(HPos::Left, VPos::Center))
        };
        page.fill(&WHITE)?;
        page.draw_text(&self.title, &font(26, &INK), (24, 28))?;
        page.draw_text(&self.subtitle, &font(16, &MUTED), (24, 56))?;

        let points = || self.series.iter().flat_map(|series| &series.line);
        let (across, up) = (self.x.range(points().map(|point| point.0)), self.y.range(points().map(|point| point.1)));
        let legend =
            70 + 8 * self.series.iter().map(|series| series.name.chars().count() as u32).max().unwrap_or(0).min(36);
        let mut chart = ChartBuilder::on(page)
            .margin_top(80)
            .margin_left(16)
            .margin_bottom(12)
            .margin_right(legend)
            .x_label_area_size(48)
            .y_label_area_size(72)
            .build_cartesian_2d(across.clone(), up.clone())?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(RGBColor(229, 231, 235))
            .axis_style(MUTED)
            .x_labels(Axis::ticks(&across))
            .y_labels(Axis::ticks(&up))
            .x_label_formatter(&|&place| self.x.name(place))
            .y_label_formatter(&|&place| self.y.name(place))
            .x_desc(&self.x.label)
            .y_desc(&self.y.label)
            .label_style((FONT, 16).into_font().color(&INK))
            .draw()?;

        let place = |&(x, y): &(f64, f64)| (self.x.place(x), self.y.place(y));
        for (index, series) in self.series.iter().enumerate() {
            let (colour, (dash, gap)) = (COLOURS[index % COLOURS.len()], DASHES[index % DASHES.len()]);
            let pen = colour.stroke_width(2);
            chart.draw_series(DashedLineSeries::new(series.line.iter().map(place), dash, gap, pen))?;
            for (point, filled) in &series.marks {
                let inside = if *filled { colour } else { WHITE };
                chart.draw_series([inside.filled(), pen].map(|style| Circle::new(place(point), 4, style)))?;
            }
            let (left, top) = ((SIZE.0 - legend) as i32 + 14, 92 + 24 * index as i32);
            page.draw(&plotters::element::DashedPathElement::new([(left, top), (left + 32, top)], dash, gap, pen))?;
            page.draw_text(&printable(&series.name), &font(16, &INK), (left + 40, top))?;
        }
        Ok(page.present()?)
    }
}
