//! Pins one snapshot for each scenario in `configs/`, at the same path under `snapshots/`.

use std::collections::BTreeSet;
use std::panic::catch_unwind;
use std::path::{Path, PathBuf};

/// The files under a folder that have this extension, without the folder and the extension.
fn stems(folder: &str, extension: &str) -> BTreeSet<PathBuf> {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let paths = paths.filter(|path| path.extension().is_some_and(|own| own == extension));
    paths.map(|path| path.strip_prefix(folder).unwrap().with_extension("")).collect()
}

fn pin(stem: &Path) {
    let scenario = format!("configs/{}.toml", stem.display()).replace('\\', "/");
    let text = sharklab::snapshot(&scenario).unwrap_or_else(|failure| panic!("{failure}"));
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(stem.parent().unwrap());
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.set_input_file(&scenario);
    settings.bind(|| insta::assert_snapshot!(stem.file_name().unwrap().to_str().unwrap(), text));
}

#[test]
fn every_scenario_matches_its_snapshot() {
    let scenarios = stems("configs", "toml");
    assert!(!scenarios.is_empty());
    // One mismatch must not hide the rest from a reviewer.
    let changed: Vec<_> = scenarios.iter().filter(|stem| catch_unwind(|| pin(stem)).is_err()).collect();
    assert!(changed.is_empty(), "run `cargo insta review` to see what changed in {changed:#?}");
}

#[test]
fn no_snapshot_outlives_its_scenario() {
    let orphans = &stems("snapshots", "snap") - &stems("configs", "toml");
    assert!(orphans.is_empty(), "these snapshots have no scenario: {orphans:#?}");
}
