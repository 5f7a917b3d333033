//! The words above a picture, and above each search in it.

use super::legend;
use super::markup::{self, bold, coloured, sized, text};
use super::panel::Panel;
use crate::colours::MUTED;
use thousands::Separable;

/// Room for a line that changes from frame to frame, in points. A label that grew would move the graph below it.
const CHANGING_LINE_WIDTH: usize = 440;

fn row(points: u8, markup: &str) -> String {
    format!("<TR><TD>{}</TD></TR>", sized(points, markup))
}

fn note(words: &str) -> String {
    row(13, &coloured(MUTED, &text(words)))
}

fn changing_row(words: &str) -> String {
    format!(r#"<TR><TD WIDTH="{CHANGING_LINE_WIDTH}" HEIGHT="28">{}</TD></TR>"#, sized(16, &text(words)))
}

fn table(rows: &[String]) -> String {
    format!("<TABLE BORDER=\"0\" CELLSPACING=\"1\" CELLPADDING=\"2\">\n    {}</TABLE>", rows.join("\n    "))
}

/// The headline of the picture, which is only the game's name if the searches disagree.
fn shared_headline(panels: &[Panel], first: &Panel) -> String {
    let headline = first.exploration.headline();
    let agree = panels.iter().all(|panel| panel.exploration.headline() == headline);
    if agree { headline } else { first.exploration.subject.clone() }
}

/// The label of the whole picture.
pub(super) fn of_picture(title: Option<&str>, panels: &[Panel], first: &Panel) -> String {
    let mut rows: Vec<String> =
        markup::lines(title.unwrap_or_default()).iter().map(|line| row(24, &bold(line))).collect();
    let headline = text(&shared_headline(panels, first));
    rows.push(if rows.is_empty() { row(24, &bold(&headline)) } else { row(18, &headline) });

    let is_alone = panels.len() == 1;
    let summary = if is_alone { summary(first) + ". " } else { String::new() };
    if first.wave.is_some() {
        let total = first.exploration.vocabulary.total;
        if is_alone {
            rows.push(row(16, &text(&first.exploration.wave_summary())));
        }
        rows.push(note(&format!("# is the order of expansion, and the large number the {total}.")));
    } else {
        let moment = first.exploration.vocabulary.moment;
        let boards =
            if first.boards && !moment.is_empty() { format!(" Boards are drawn {moment}.") } else { "".into() };
        rows.push(note(&format!("{summary}# is the order of expansion.{boards}")));
    }
    if first.explain || first.wave.is_some() {
        let key = panels.iter().find_map(|panel| panel.exploration.key_to_figures(panel.wave.is_some()));
        rows.extend(key.map(|key| note(&key)));
    }
    rows.extend(legend::rows(panels));

    if let Some(time) = first.time {
        let noun = if time == 1 { "expansion" } else { "expansions" };
        rows.push(changing_row(&format!("After {} {noun}", time.separate_with_commas())));
        if is_alone {
            rows.push(changing_row(&progress(first, time)));
        }
    }
    table(&rows)
}

/// The label of one of several searches.
pub(super) fn of_panel(panel: &Panel, panels: &[Panel]) -> String {
    let mut rows = vec![row(18, &bold(&text(&summary(panel))))];
    let headline = panel.exploration.headline();
    if headline != shared_headline(panels, panel) {
        rows.push(row(13, &text(&headline)));
    }
    rows.extend(panel.time.map(|time| changing_row(&progress(panel, time))));
    table(&rows)
}

fn summary(panel: &Panel) -> String {
    if panel.wave.is_some() { panel.exploration.wave_summary() } else { panel.exploration.summary() }
}

/// As in "frontier 4 · best so far 76".
fn progress(panel: &Panel, time: u64) -> String {
    let best = panel.exploration.best_at(time).map_or("none".into(), |best| best.separate_with_commas());
    format!("frontier {} · best so far {best}", panel.frontier().separate_with_commas())
}
