//! Which plots a comparison has, and the files that they go into.

mod figures;
mod quality;
mod scatter;
mod work;

use super::group::Group;
use super::report::Report;
use crate::console::note;
use crate::failure::Failure;
use crate::output::{Files, Output};
use figures::Figures;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The most characters that rules or a strategy add to a file's name.
const LONGEST_SLUG: usize = 60;

/// A folder that plots can be written into.
pub(crate) struct PlotFolder(PathBuf);

/// A plot that is drawn, and that replaces its file when it is finished.
pub(crate) struct PreparedPlot {
    path: PathBuf,
    output: Output,
}

impl PlotFolder {
    /// Fails now, before any long work, if the folder cannot be written.
    pub(crate) fn create(path: &Path, files: &Files) -> Result<Self, Failure> {
        files.will_write(path)?;
        let writable = std::fs::create_dir_all(path).and_then(|()| tempfile::tempfile_in(path));
        writable.map_err(|error| Failure::unwritable(path.display(), error))?;
        Ok(PlotFolder(path.into()))
    }

    /// Draws every plot of `report`, and claims a file for each.
    pub(crate) fn prepare(&self, report: &Report, files: &Files) -> Result<Vec<PreparedPlot>, Failure> {
        let mut plots = Vec::new();
        let mut names = HashSet::new();
        for group in &report.groups {
            if group.boards[0][0].game.is_none() {
                note(format!("{} is not plotted, since it is no game of this program", group.setup.game));
                continue;
            }
            let stem = stem(group, &report.groups);
            let figures = Figures { group, by: report.tables.by, partial_mark: report.partial_mark() };
            for (kind, svg) in draw(&figures) {
                let path = self.0.join(unused_name(&format!("{stem}-{kind}"), &mut names));
                let mut output = Output::open(Some(&path), files)?;
                output.write(svg)?;
                plots.push(PreparedPlot { path, output });
            }
        }
        Ok(plots)
    }
}

impl PreparedPlot {
    pub(crate) fn finish(self) -> Result<(), Failure> {
        self.output.finish()?;
        note(format!("wrote {}", self.path.display()));
        Ok(())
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
