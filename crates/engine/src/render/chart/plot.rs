//! Lines and marks between two axes, with a legend beside them.

use super::Caption;
use super::axis::{Axis, OFF_SCALE, Scale};
use super::canvas::{Anchor, Canvas, GRID, INK, MARGIN, MUTED, Pen, Point, text_width};

/// The room left of the frame, for the labels of the upright axis.
const LEFT: f64 = 86.0;
const FRAME_WIDTH: f64 = 480.0;
const FRAME_HEIGHT: f64 = 320.0;
const SQUARE_SIDE: f64 = 400.0;
/// The room below the frame, for the labels of the other axis.
const BELOW: f64 = 44.0;
const LEGEND_ROW: f64 = 21.0;
/// The room in the legend before a series' name.
const LEGEND_KEY: f64 = 54.0;
/// What the lane of values that are off the scale is called.
const LANE_LABEL: &str = "unsolved";

/// A pair of values, across and up.
type Values = (f64, f64);

#[derive(Clone, Copy, Default)]
pub(crate) struct Mark {
    pub(crate) at: Values,
    pub(crate) hollow: bool,
    /// The ends of a whisker from side to side.
    pub(crate) across: Option<(f64, f64)>,
    /// The ends of an upright whisker.
    pub(crate) up: Option<(f64, f64)>,
}

pub(crate) struct Series {
    pub(crate) name: String,
    /// The number of its colour, mark and dashes.
    pub(crate) style: usize,
    pub(crate) line: Vec<Values>,
    pub(crate) marks: Vec<Mark>,
}

/// The line on which the value up is `factor` times the value across.
pub(crate) struct Guide {
    pub(crate) factor: f64,
    pub(crate) label: &'static str,
}

/// Series are moved a few pixels apart, so that none can hide another with the same values.
pub(crate) enum Layout {
    /// For few values across, with room between them. Series stand side by side at each.
    SideBySide,
    /// For values that may be anywhere. Series are moved as little as shows them.
    Nudged,
    /// Nothing is moved, and both axes have one logarithmic scale.
    Square(Vec<Guide>),
}

pub(crate) struct Plot {
    pub(crate) caption: Caption,
    pub(crate) across: Axis,
    pub(crate) up: Axis,
    pub(crate) layout: Layout,
    pub(crate) series: Vec<Series>,
}

/// The rectangle between the axes.
struct Frame {
    across: Scale,
    up: Scale,
    right: f64,
    top: f64,
    bottom: f64,
}

impl Frame {
    fn point(&self, (x, y): Values) -> Point {
        (LEFT + self.across.place(x), self.bottom - self.up.place(y))
    }
}

impl Plot {
    pub(crate) fn to_svg(&self) -> String {
        let is_square = matches!(self.layout, Layout::Square(_));
        let (width, height) = if is_square { (SQUARE_SIDE, SQUARE_SIDE) } else { (FRAME_WIDTH, FRAME_HEIGHT) };
        let longest_name = self.series.iter().map(|series| text_width(&series.name)).fold(0.0, f64::max);
        let mut canvas = Canvas::new(LEFT + width + LEGEND_KEY + longest_name + MARGIN);
        let top = canvas.caption(&self.caption) + 4.0;

        let (mut xs, mut ys) = self.values();
        if is_square {
            xs.append(&mut ys);
            xs.push(OFF_SCALE);
            ys.clone_from(&xs);
        }
        let across = Scale::fit(self.across.unit, &xs, width);
        let up = Scale::fit(self.up.unit, &ys, height);
        let frame = Frame { across, up, right: LEFT + width, top, bottom: top + height };

        self.draw_axes(&mut canvas, &frame);
        if let Layout::Square(guides) = &self.layout {
            draw_lanes(&mut canvas, &frame);
            for guide in guides {
                draw_guide(&mut canvas, &frame, guide);
            }
        }
        self.draw_series(&mut canvas, &frame);
        let legend_bottom = self.draw_legend(&mut canvas, &frame);
        canvas.into_svg(legend_bottom.max(frame.bottom + BELOW))
    }

    /// Every value that must fit across, and every one that must fit up.
    fn values(&self) -> (Vec<f64>, Vec<f64>) {
        let mut points = Vec::new();
        for series in &self.series {
            points.extend(&series.line);
            for mark in &series.marks {
                points.push(mark.at);
                points.extend(mark.whiskers().into_iter().flatten());
            }
        }
        points.into_iter().unzip()
    }

    fn draw_axes(&self, canvas: &mut Canvas, frame: &Frame) {
        let Frame { right, top, bottom, .. } = *frame;
        for (place, label) in frame.across.ticks() {
            let x = LEFT + place;
            canvas.line(&[(x, top), (x, bottom)], Pen::thin(GRID));
            canvas.text((x, bottom + 14.0), &label, Anchor::Middle, INK);
        }
        for (place, label) in frame.up.ticks() {
            let y = bottom - place;
            canvas.line(&[(LEFT, y), (right, y)], Pen::thin(GRID));
            canvas.text((LEFT - 7.0, y), &label, Anchor::End, INK);
        }
        canvas.line(&[(LEFT, top), (LEFT, bottom), (right, bottom)], Pen::thin(MUTED));
        canvas.text(((LEFT + right) / 2.0, bottom + BELOW - 7.0), &self.across.label, Anchor::Middle, INK);
        canvas.upright_text((MARGIN + 4.0, (top + bottom) / 2.0), &self.up.label);
    }

    /// Marks come last, so that no line crosses one.
    fn draw_series(&self, canvas: &mut Canvas, frame: &Frame) {
        let point = |place: usize, values: Values| {
            let (x, y) = frame.point(values);
            let (dx, dy) = self.shift(place);
            (x + dx, y + dy)
        };
        for (place, series) in self.series.iter().enumerate() {
            let pen = Pen::of_series(series.style);
            for [from, to] in series.marks.iter().flat_map(Mark::whiskers) {
                canvas.whisker(point(place, from), point(place, to), pen.colour);
            }
            if !series.line.is_empty() {
                canvas.line(&series.line.iter().map(|&values| point(place, values)).collect::<Vec<_>>(), pen);
            }
        }
        for (place, series) in self.series.iter().enumerate() {
            for mark in &series.marks {
                canvas.mark(point(place, mark.at), series.style, mark.hollow);
            }
        }
    }

    /// The pixels by which the series at `place` is moved.
    fn shift(&self, place: usize) -> Point {
        let count = self.series.len() as f64;
        let from_middle = place as f64 - (count - 1.0) / 2.0;
        match self.layout {
            Layout::SideBySide => (from_middle * (30.0 / count).min(6.0), 0.0),
            Layout::Nudged => {
                let step = (6.0 / count).min(1.5);
                (from_middle * step, from_middle * step)
            }
            Layout::Square(_) => (0.0, 0.0),
        }
    }

    /// Gives the height at which it ends.
    fn draw_legend(&self, canvas: &mut Canvas, frame: &Frame) -> f64 {
        let mut y = frame.top + 10.0;
        let (key_start, key_end) = (frame.right + 16.0, frame.right + LEGEND_KEY - 6.0);
        for series in &self.series {
            if !series.line.is_empty() {
                canvas.line(&[(key_start, y), (key_end, y)], Pen::of_series(series.style));
            }
            let is_hollow = series.line.is_empty() && series.marks.first().is_some_and(|mark| mark.hollow);
            canvas.mark(((key_start + key_end) / 2.0, y), series.style, is_hollow);
            canvas.text((frame.right + LEGEND_KEY, y), &series.name, Anchor::Start, INK);
            y += LEGEND_ROW;
        }
        y
    }
}

impl Mark {
    /// The two ends of each of its whiskers.
    fn whiskers(&self) -> Vec<[Values; 2]> {
        let (x, y) = self.at;
        let across = self.across.map(|(low, high)| [(low, y), (high, y)]);
        let up = self.up.map(|(low, high)| [(x, low), (x, high)]);
        across.into_iter().chain(up).collect()
    }
}

/// Sets off the top and the right edge, where values that are off the scale lie.
fn draw_lanes(canvas: &mut Canvas, frame: &Frame) {
    let border_x = LEFT + frame.across.end();
    let border_y = frame.bottom - frame.up.end();
    canvas.line(&[(LEFT, border_y), (frame.right, border_y)], Pen::thin(MUTED));
    canvas.line(&[(border_x, frame.top), (border_x, frame.bottom)], Pen::thin(MUTED));
    canvas.line(&[(LEFT, frame.top), (frame.right, frame.top), (frame.right, frame.bottom)], Pen::thin(MUTED));
    let (_, lane_y) = frame.point((OFF_SCALE, OFF_SCALE));
    canvas.text((border_x + 10.0, frame.bottom + 14.0), LANE_LABEL, Anchor::Start, MUTED);
    canvas.text((LEFT - 7.0, lane_y), LANE_LABEL, Anchor::End, MUTED);
}

fn draw_guide(canvas: &mut Canvas, frame: &Frame, guide: &Guide) {
    let Scale { low, high, .. } = frame.across;
    let first = low.max(low / guide.factor);
    let last = high.min(high / guide.factor);
    if first >= last {
        return;
    }
    let (start, end) = (frame.point((first, first * guide.factor)), frame.point((last, last * guide.factor)));
    let dashes = if guide.factor == 1.0 { "none" } else { "3 4" };
    canvas.line(&[start, end], Pen { dashes, ..Pen::thin(MUTED) });
    if guide.factor > 1.0 {
        canvas.text((end.0 - 10.0, end.1), guide.label, Anchor::End, MUTED);
    } else if guide.factor < 1.0 {
        canvas.text((end.0 + 8.0, end.1 - 8.0), guide.label, Anchor::End, MUTED);
    }
}
