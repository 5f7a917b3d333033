//! Lines, marks and text on a page, measured in pixels from its top left corner.

use super::Caption;
use crate::render::text::{printable, width, wrap};
use svg::node::element::Element;
use svg::{Document, Node};

pub(super) const INK: &str = "#111827";
pub(super) const MUTED: &str = "#5b6472";
pub(super) const GRID: &str = "#e5e7eb";
/// The blank space around a chart.
pub(super) const MARGIN: f64 = 16.0;

const FONT: &str = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif";
const FONT_SIZE: f64 = 13.0;
const TITLE_SIZE: f64 = 15.0;
/// The room for one character. The reader's font is unknown, so this is enough for the widest of [`FONT`].
const CHARACTER_WIDTH: f64 = 0.6 * FONT_SIZE;
const LINE_HEIGHT: f64 = 18.0;
const MARK_RADIUS: f64 = 3.6;

/// Okabe and Ito's, without the yellow, and then four of Paul Tol's.
const COLOURS: [&str; 11] = [
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#000000", "#56b4e9", "#882255", "#999933", "#332288",
    "#888888",
];
/// The lengths of dashes and gaps. The numbers of colours, dashes and shapes share no factor.
const DASHES: [&str; 3] = ["none", "7 4", "2 3"];
/// Each shape is a regular polygon: its number of corners, and by how many degrees it is turned.
const SHAPES: [(usize, f64); 7] = [(16, 0.0), (4, 45.0), (3, 0.0), (4, 0.0), (3, 180.0), (3, 90.0), (3, 270.0)];

/// How far right, and how far down.
pub(super) type Point = (f64, f64);

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) colour: &'static str,
    pub(super) width: f64,
    pub(super) dashes: &'static str,
}

impl Pen {
    pub(super) fn thin(colour: &'static str) -> Self {
        Pen { colour, width: 1.0, dashes: DASHES[0] }
    }

    /// The pen of the series with this number.
    pub(super) fn of_series(style: usize) -> Self {
        Pen { colour: COLOURS[style % COLOURS.len()], width: 1.8, dashes: DASHES[style % DASHES.len()] }
    }
}

/// Which part of a text is at its point.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// The room that a line of text needs.
pub(super) fn text_width(text: &str) -> f64 {
    width(&printable(text)) as f64 * CHARACTER_WIDTH
}

pub(super) struct Canvas {
    width: f64,
    elements: Vec<Element>,
}

impl Canvas {
    pub(super) fn new(width: f64) -> Self {
        Canvas { width: width.ceil(), elements: Vec::new() }
    }

    /// Writes the caption at the top, and gives the height that it takes.
    pub(super) fn caption(&mut self, caption: &Caption) -> f64 {
        let columns = (self.width - 2.0 * MARGIN) / CHARACTER_WIDTH;
        let mut y = MARGIN + LINE_HEIGHT / 2.0;
        for line in wrap(&printable(&caption.title), (columns * FONT_SIZE / TITLE_SIZE) as usize) {
            let title = self.text((MARGIN, y), &line, Anchor::Start, INK);
            title.assign("font-size", TITLE_SIZE);
            title.assign("font-weight", "bold");
            y += LINE_HEIGHT + 3.0;
        }
        for line in wrap(&printable(&caption.explanation), columns as usize) {
            self.text((MARGIN, y), &line, Anchor::Start, MUTED);
            y += LINE_HEIGHT;
        }
        y
    }

    /// A line of text, whose middle is at the point's height.
    pub(super) fn text(&mut self, (x, y): Point, text: &str, anchor: Anchor, colour: &str) -> &mut Element {
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        // Converters to PDF ignore `dominant-baseline`, so the baseline is worked out here.
        let baseline = y + 0.35 * FONT_SIZE;
        let element = self.add("text", &[("x", &pixels(x)), ("y", &pixels(baseline)), ("text-anchor", anchor)]);
        element.assign("fill", colour);
        element.append(svg::node::Text::new(printable(text)));
        element
    }

    /// Text that runs upwards, with its middle at the point.
    pub(super) fn upright_text(&mut self, (x, y): Point, text: &str) {
        let turn = format!("rotate(-90 {} {})", pixels(x), pixels(y));
        self.text((x, y), text, Anchor::Middle, INK).assign("transform", turn);
    }

    pub(super) fn line(&mut self, points: &[Point], pen: Pen) -> &mut Element {
        let stroke = [("stroke", pen.colour), ("stroke-width", &pixels(pen.width)), ("stroke-dasharray", pen.dashes)];
        let element = self.add("polyline", &stroke);
        element.assign("points", point_list(points));
        element.assign("fill", "none");
        element
    }

    /// A pale line between two points, with a short bar across each end.
    pub(super) fn whisker(&mut self, from: Point, to: Point, colour: &'static str) {
        if from == to {
            return;
        }
        let (dx, dy) = if from.0 == to.0 { (2.5, 0.0) } else { (0.0, 2.5) };
        let cap = |(x, y): Point| [(x - dx, y - dy), (x + dx, y + dy)];
        let points = [cap(from), [from, to], cap(to)].concat();
        self.line(&points, Pen::thin(colour)).assign("stroke-opacity", 0.55);
    }

    /// The mark of the series with this number.
    pub(super) fn mark(&mut self, (x, y): Point, style: usize, hollow: bool) {
        let (corners, turn) = SHAPES[style % SHAPES.len()];
        // A shape with fewer corners reaches further, so that all look equally heavy.
        let radius = MARK_RADIUS * (1.0 + 3.5 / (corners * corners) as f64);
        let corner = |number: usize| {
            let angle = (turn + 360.0 * number as f64 / corners as f64).to_radians();
            (x + radius * angle.sin(), y - radius * angle.cos())
        };
        self.polygon(&(0..corners).map(corner).collect::<Vec<_>>(), Pen::of_series(style).colour, hollow);
    }

    pub(super) fn rectangle(&mut self, (left, top): Point, (right, bottom): Point, colour: &str, hollow: bool) {
        self.polygon(&[(left, top), (right, top), (right, bottom), (left, bottom)], colour, hollow);
    }

    fn polygon(&mut self, corners: &[Point], colour: &str, hollow: bool) {
        let fill = if hollow { "white" } else { colour };
        let points = point_list(corners);
        self.add("polygon", &[("points", &points), ("fill", fill), ("stroke", colour), ("stroke-width", "1.2")]);
    }

    fn add(&mut self, name: &str, attributes: &[(&str, &str)]) -> &mut Element {
        let mut element = Element::new(name);
        for &(name, value) in attributes {
            element.assign(name, value);
        }
        self.elements.push(element);
        self.elements.last_mut().expect("one has just been added")
    }

    /// The page, on white, ending a margin below `bottom`.
    pub(super) fn into_svg(self, bottom: f64) -> String {
        let height = (bottom + MARGIN).ceil();
        let mut document = Document::new()
            .set("width", self.width)
            .set("height", height)
            .set("viewBox", format!("0 0 {} {height}", self.width))
            .set("font-family", FONT)
            .set("font-size", FONT_SIZE)
            .add(svg::node::element::Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "white"));
        for element in self.elements {
            document.append(element);
        }
        format!("{document}\n")
    }
}

fn pixels(length: f64) -> String {
    format!("{length:.1}")
}

fn point_list(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}
