//! Rows of bars in panels side by side. Each bar has its value written after it.

use super::Caption;
use super::canvas::{Anchor, Canvas, INK, MARGIN, MUTED, Pen, text_width};

const ROW_HEIGHT: f64 = 24.0;
const BAR_HEIGHT: f64 = 13.0;
/// The room that the longest bars of all panels share.
const ALL_BARS: f64 = 390.0;
/// The space between two columns.
const GAP: f64 = 16.0;
/// Bars grow in proportion while the longest is at most this many times the shortest. Beyond, the short ones would vanish.
const MOST_LINEAR_RATIO: f64 = 100.0;

pub(crate) struct Bar {
    /// It is above zero.
    pub(crate) value: f64,
    pub(crate) label: String,
    pub(crate) hollow: bool,
    /// The ends of a whisker.
    pub(crate) range: Option<(f64, f64)>,
}

pub(crate) struct Panel {
    pub(crate) title: String,
    /// One for each row.
    pub(crate) bars: Vec<Bar>,
}

pub(crate) struct BarRow {
    pub(crate) name: String,
    /// A few words after the name.
    pub(crate) remark: String,
}

pub(crate) struct BarChart {
    pub(crate) caption: Caption,
    pub(crate) rows: Vec<BarRow>,
    pub(crate) panels: Vec<Panel>,
}

impl BarChart {
    pub(crate) fn to_svg(&self) -> String {
        let name_width = widest(self.rows.iter().map(|row| &row.name)) + GAP;
        let remark_width = widest(self.rows.iter().map(|row| &row.remark)) + GAP;
        let longest_bar = ALL_BARS / self.panels.len() as f64;
        let panels_width: f64 = self.panels.iter().map(|panel| panel.width(longest_bar)).sum();

        let mut canvas = Canvas::new(MARGIN + name_width + remark_width + panels_width);
        let top = canvas.caption(&self.caption) + 12.0;
        for (place, row) in self.rows.iter().enumerate() {
            canvas.text((MARGIN, middle_of_row(top, place)), &row.name, Anchor::Start, INK);
            canvas.text((MARGIN + name_width, middle_of_row(top, place)), &row.remark, Anchor::Start, MUTED);
        }
        let mut left = MARGIN + name_width + remark_width;
        for panel in &self.panels {
            panel.draw(&mut canvas, left, top, longest_bar);
            left += panel.width(longest_bar);
        }
        canvas.into_svg(middle_of_row(top, self.rows.len()) - ROW_HEIGHT / 2.0)
    }
}

impl Panel {
    fn width(&self, longest_bar: f64) -> f64 {
        let bars = longest_bar + 6.0 + widest(self.bars.iter().map(|bar| &bar.label));
        bars.max(text_width(&self.heading())) + GAP
    }

    /// The least value and the greatest, whiskers included.
    fn extremes(&self) -> (f64, f64) {
        let ranges = self.bars.iter().map(|bar| bar.range.unwrap_or((bar.value, bar.value)));
        ranges.fold((f64::MAX, 0.0), |(least, most), (low, high)| (least.min(low), most.max(high)))
    }

    fn is_logarithmic(&self) -> bool {
        let (least, most) = self.extremes();
        most > least * MOST_LINEAR_RATIO
    }

    fn heading(&self) -> String {
        if self.is_logarithmic() { format!("{} (log scale)", self.title) } else { self.title.clone() }
    }

    fn draw(&self, canvas: &mut Canvas, left: f64, top: f64, longest_bar: f64) {
        let (least, most) = self.extremes();
        // On a logarithmic scale, bars start at a round value that leaves the shortest visible.
        let origin = self.is_logarithmic().then(|| 10f64.powf((least / 2.0).log10().floor()));
        let x_of = |value: f64| match origin {
            Some(origin) => left + longest_bar * (value / origin).ln() / (most / origin).ln(),
            None => left + longest_bar * value / most,
        };

        canvas.text((left, top), &self.heading(), Anchor::Start, INK);
        for (place, bar) in self.bars.iter().enumerate() {
            let y = middle_of_row(top, place);
            let colour = Pen::of_series(place).colour;
            let mut end = x_of(bar.value);
            canvas.rectangle((left, y - BAR_HEIGHT / 2.0), (end, y + BAR_HEIGHT / 2.0), colour, bar.hollow);
            if let Some((low, high)) = bar.range {
                canvas.whisker((x_of(low), y), (x_of(high), y), INK);
                end = end.max(x_of(high));
            }
            canvas.text((end + 6.0, y), &bar.label, Anchor::Start, INK);
        }
        let bottom = middle_of_row(top, self.bars.len()) - ROW_HEIGHT / 2.0;
        canvas.line(&[(left, top + ROW_HEIGHT / 2.0), (left, bottom)], Pen::thin(MUTED));
    }
}

/// The headings of the panels are at `top`, and the rows follow.
fn middle_of_row(top: f64, place: usize) -> f64 {
    top + ROW_HEIGHT * (place + 1) as f64
}

fn widest<'a>(texts: impl Iterator<Item = &'a String>) -> f64 {
    texts.map(|text| text_width(text)).fold(0.0, f64::max)
}
