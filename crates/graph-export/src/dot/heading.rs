//! The words above a picture, and above each search in it.

use super::legend;
use super::markup::{self, bold, coloured, sized, text};
use super::panel::Panel;
use crate::colours::MUTED;
use crate::words::counted;
use thousands::Separable;

/// Room for a search's counts, which change from frame to frame, in points. A label that grew would move the graph.
const PROGRESS_WIDTH: usize = 400;
/// The same for the clock, which the counts may follow.
const CLOCK_WIDTH: usize = 620;

fn row(points: u8, markup: &str) -> String {
    format!("<TR><TD>{}</TD></TR>", sized(points, markup))
}

fn note(words: &str) -> String {
    row(13, &coloured(MUTED, &text(words)))
}

fn changing_row(width: usize, words: &str) -> String {
    format!(r#"<TR><TD WIDTH="{width}" HEIGHT="28">{}</TD></TR>"#, sized(16, &text(words)))
}

fn table(rows: &[String]) -> String {
    format!("<TABLE BORDER=\"0\" CELLSPACING=\"1\" CELLPADDING=\"2\">\n    {}</TABLE>", rows.join("\n    "))
}

/// The headline of the picture, which is only the game's name if the searches disagree. A frame does not give
/// the answer away.
fn shared_headline(panels: &[Panel], first: &Panel) -> String {
    let headline = first.exploration.headline();
    let agree = panels.iter().all(|panel| panel.exploration.headline() == headline);
    if agree && first.time.is_none() { headline } else { first.exploration.subject.clone() }
}

/// The label of the whole picture.
pub(super) fn of_picture(title: Option<&str>, panels: &[Panel], first: &Panel) -> String {
    let title_lines = markup::lines(title.unwrap_or_default());
    let mut rows: Vec<String> = title_lines.iter().map(|line| row(24, &bold(line))).collect();
    let headline = text(&shared_headline(panels, first));
    rows.push(if rows.is_empty() { row(24, &bold(&headline)) } else { row(18, &headline) });

    rows.extend(if first.is_tree() { notes_on_trees(panels, first) } else { notes_on_terrain(panels, first) });
    rows.extend(passes(first).filter(|_| panels.len() == 1));
    rows.extend(legend::rows(panels));

    if let Some(time) = first.time {
        let clock = format!("After {}", counted(time, "expansion"));
        let words = if panels.len() == 1 { format!("{clock}: {}", progress(first, time)) } else { clock };
        rows.push(changing_row(CLOCK_WIDTH, &words));
    }
    table(&rows)
}

fn notes_on_trees(panels: &[Panel], first: &Panel) -> Vec<String> {
    let summary = if panels.len() == 1 { summary(first) + ". " } else { String::new() };
    let moment = first.exploration.vocabulary.moment;
    let boards =
        if first.boards && !moment.is_empty() { format!(" Boards are drawn {moment}.") } else { String::new() };
    let mut rows = vec![note(&format!("{summary}# is the order of expansion.{boards}"))];
    rows.extend(shared_key(panels).map(|key| note(&key)));
    rows
}

fn notes_on_terrain(panels: &[Panel], first: &Panel) -> Vec<String> {
    let mut rows = Vec::new();
    if panels.len() == 1 {
        rows.push(row(16, &text(&summary(first))));
    }
    let total = first.exploration.vocabulary.total;
    let g = if first.wave.is_some() { "the large number" } else { "the first number below it" };
    let is_from_both_ends = panels.iter().any(|panel| panel.exploration.is_from_both_ends());
    rows.push(note(&format!("# is the order of expansion, and {g} is the {total}.")));
    if is_from_both_ends {
        rows.push(note(&format!(
            "Off the route, a search from both ends shows the {total} from the end that came there."
        )));
    }
    rows.extend(shared_key(panels).map(|key| note(&key)));
    rows.push(note(match first.wave {
        Some(_) => "Italics show what is on a cell that was not reached.",
        None => "A dark line is the way by which a place was reached.",
    }));
    if panels.iter().any(|panel| panel.exploration.went_on_after_goal()) && first.wave.is_some() {
        rows.push(note("The search goes on after ★, to rule out a better goal or one that wins a tie."));
    }
    rows
}

fn key_to_figures(panel: &Panel) -> Option<String> {
    panel
        .exploration
        .key_to_figures(panel.wave.is_some())
        .filter(|_| if panel.is_tree() { panel.explain } else { panel.shows_h })
}

/// The limit of each pass. A frame has only that of its own, among its counts.
fn passes(panel: &Panel) -> Option<String> {
    panel.exploration.passes().filter(|_| panel.explain && panel.time.is_none()).map(|passes| note(&passes))
}

/// The key of the panels that show h and f, if they all have the same. Otherwise each has its own.
fn shared_key(panels: &[Panel]) -> Option<String> {
    let mut keys = panels.iter().filter_map(key_to_figures);
    let first = keys.next()?;
    keys.all(|key| key == first).then_some(first)
}

/// The label of one of several searches.
pub(super) fn of_panel(panel: &Panel, panels: &[Panel]) -> String {
    let mut rows = vec![row(18, &bold(&text(&summary(panel))))];
    if panel.time.is_none() && panel.exploration.headline() != shared_headline(panels, panel) {
        rows.push(row(16, &text(&panel.exploration.result())));
    }
    rows.extend(passes(panel));
    if shared_key(panels).is_none() && panels.iter().any(|other| key_to_figures(other).is_some()) {
        // An empty line keeps the heading of a panel without a key level with the others.
        rows.push(note(&key_to_figures(panel).unwrap_or_default()));
    }
    rows.extend(panel.time.map(|time| changing_row(PROGRESS_WIDTH, &progress(panel, time))));
    // A cluster is no wider than its label, whose longest line would touch the frame.
    format!(r#"<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="10"><TR><TD>{}</TD></TR></TABLE>"#, table(&rows))
}

/// The strategy and its work. A frame has only the strategy, since the rest is yet to happen.
fn summary(panel: &Panel) -> String {
    let exploration = panel.exploration;
    match panel.time {
        Some(_) => exploration.strategy.clone(),
        None if panel.is_tree() => exploration.summary(),
        None => exploration.wave_summary(),
    }
}

/// As in "depth 2 · frontier 4 · best so far 76".
fn progress(panel: &Panel, time: u64) -> String {
    let exploration = panel.exploration;
    let limit = exploration.limit_at(time).map_or(String::new(), |limit| limit + " · ");
    let best = exploration.best_at(time).map_or("none".into(), |best| exploration.written(best));
    format!("{limit}frontier {} · best so far {best}", panel.frontier().separate_with_commas())
}
