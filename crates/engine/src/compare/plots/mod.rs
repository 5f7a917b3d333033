//! Which plots a comparison has.

mod figures;
mod quality;
mod scatter;
mod work;

use super::group::Group;
use super::results::Comparison;
use crate::Engine;
use figures::Figures;
use std::collections::HashSet;

/// The most characters that rules or a strategy add to a file's name.
const LONGEST_SLUG: usize = 60;

impl Engine {
    /// Every plot of a comparison: a name for its file, and its SVG.
    pub fn plots(&self, comparison: &Comparison) -> Vec<(String, String)> {
        let mut plots = Vec::new();
        let mut names = HashSet::new();
        let groups = comparison.groups();
        for group in &groups {
            if group.boards[0][0].game.is_none() {
                self.note(format!("{} is not plotted, since it is no game of this program", group.setup.game));
                continue;
            }
            let stem = stem(group, &groups);
            let figures = Figures { group, by: comparison.by, partial_mark: comparison.partial_mark() };
            for (kind, svg) in draw(&figures) {
                plots.push((unused_name(&format!("{stem}-{kind}"), &mut names), svg));
            }
        }
        plots
    }
}

/// Each plot of a group: its kind, which ends its file's name, and its SVG.
fn draw(figures: &Figures) -> Vec<(String, String)> {
    if let [runs] = figures.group.boards[..] {
        return vec![("bars".into(), work::on_one_board(figures, runs).to_svg())];
    }
    let mut plots =
        vec![("work".into(), work::over_boards(figures)), ("proved".into(), work::proved(figures).to_svg())];
    plots.extend(quality::plot(figures).map(|plot| ("best".into(), plot.to_svg())));
    for strategy in &figures.group.strategies[1..] {
        plots.push((format!("scatter-{}", slug(strategy)), scatter::plot(figures, strategy).to_svg()));
    }
    plots
}

/// How a group's files begin: with its game, and with its rules if the game has other groups.
fn stem(group: &Group, all: &[Group]) -> String {
    let setup = group.setup;
    let mut words = vec![setup.game.to_string()];
    if all.iter().any(|other| other.setup.game == setup.game && other.setup.rules != setup.rules) {
        words.extend(setup.rules.map(|rules| rules.as_flags()));
    }
    if setup.steps {
        words.push("steps".into());
    }
    slug(&words.join(" "))
}

/// The letters and digits of `text`, with hyphens between. A journal is input, so it must not be able to name a path.
fn slug(text: &str) -> String {
    let words: Vec<&str> = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.join("-").to_ascii_lowercase().chars().take(LONGEST_SLUG).collect()
}

/// Two strategies may have one slug, and then the later file is numbered.
fn unused_name(stem: &str, taken: &mut HashSet<String>) -> String {
    let mut name = format!("{stem}.svg");
    let mut number = 1;
    while !taken.insert(name.clone()) {
        number += 1;
        name = format!("{stem}_{number}.svg");
    }
    name
}
