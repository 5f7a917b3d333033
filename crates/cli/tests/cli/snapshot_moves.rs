//! Which snapshot is whose, as scenarios are edited, moved and removed.

use crate::{Desk, scenario};
use sharklab::rules::Random;
use std::collections::{BTreeMap, BTreeSet};

fn pinned() -> Desk {
    let desk = Desk::empty();
    for name in ["a", "x/b", "y/c"] {
        desk.write(format!("p/{name}.toml"), scenario(&format!("title = '{name}'\nstrategies = ['dfs']")));
    }
    desk.run("snapshot p --dir s --accept").exits(0).prints("Wrote 3");
    desk
}

#[test]
fn a_moved_folder_keeps_its_snapshots_whichever_part_is_accepted_first() {
    for parts in [["q", "q/x"], ["q/x", "q"], ["q/x/b.toml", "q"]] {
        let desk = pinned();
        desk.shell("mv p q").exits(0);
        desk.run("snapshot q --dir s --check").exits(0);
        for part in parts {
            desk.run(&format!("snapshot {part} --dir s --accept")).exits(0).prints("removed 0");
        }
        desk.run("snapshot q/x --dir s --accept").exits(0).prints("Wrote 0 snapshots and removed 0");
        assert!(desk.read("s/y/c.snap").contains("input_file: q/y/c.toml"));
    }
}

#[test]
fn the_snapshots_of_a_folder_that_may_only_have_moved_are_kept() {
    let desk = pinned();
    desk.write("r/d.toml", scenario("")).shell("mv p q").exits(0);
    desk.run("snapshot r --dir s --accept").exits(2).says("s has 3 snapshots of p, and that folder is gone");
    desk.run("snapshot q r --dir s --check").exits(0).prints("4 the same");
}

#[test]
fn an_orphan_shows_in_a_worktree_inside_the_checkout() {
    let desk = pinned();
    desk.shell("git init -q && git add . && git commit -qm pin && git worktree add -q inner && rm inner/p/a.toml")
        .exits(0);
    desk.shell("cd inner && $SHARKLAB snapshot p --dir s --check").exits(1).prints("s/a.snap\n  orphaned");
}

#[test]
fn an_orphan_shows_behind_a_link_and_a_second_way_to_a_snapshot_is_none() {
    let desk = pinned();
    desk.shell("mv s/x kept && ln -s ../kept s/x && ln -s y s/z && rm p/x/b.toml").exits(0);
    desk.run("snapshot p --dir s --check").exits(1).prints("s/x/b.snap\n  orphaned").prints("1 orphaned");
    desk.run("snapshot p --dir s --accept").exits(0).prints("removed 1");
    assert!(desk.path("s/y/c.snap").exists());
}

#[test]
fn snapshots_may_lie_deeper_than_their_scenarios_or_among_them() {
    for dir in ["tests/snapshots", "p/x/snapshots"] {
        let desk = pinned();
        desk.run(&format!("snapshot p --dir {dir} --accept")).exits(0);
        for part in ["p/x", "p/y", "p/a.toml"] {
            desk.run(&format!("snapshot {part} --dir {dir} --accept"))
                .exits(0)
                .prints("Wrote 0 snapshots and removed 0");
        }
        desk.write("p/x/d.toml", scenario("")).shell("rm p/x/b.toml").exits(0);
        desk.run(&format!("snapshot p --dir {dir} --check")).exits(1).prints("1 orphaned, 2 the same");
    }
}

#[test]
fn inputs_at_any_depth_share_a_folder_and_each_may_be_accepted_alone() {
    for dir in ["s", "p/s", "p/x/s", "deep/er/s"] {
        let desk = pinned();
        desk.write("r/d.toml", scenario("")).write("e.toml", scenario("")).write("deep/er/p/f.toml", scenario(""));
        let parts = ["p", "r", "deep/er/p", "e.toml"];
        for part in parts {
            desk.run(&format!("snapshot {part} --dir {dir} --accept")).exits(0).prints("removed 0");
        }
        for part in parts {
            desk.run(&format!("snapshot {part} --dir {dir} --accept"))
                .exits(0)
                .prints("Wrote 0 snapshots and removed 0");
        }
    }
}

#[test]
fn a_moved_folder_of_snapshots_keeps_them_all() {
    for (from, to) in [("p/s", "t"), ("t", "p/s"), ("t", "r/t")] {
        let desk = pinned();
        desk.write("r/d.toml", scenario("")).run(&format!("snapshot p --dir {from} --accept")).exits(0);
        desk.shell(&format!("mv {from} {to}")).exits(0);
        desk.run(&format!("snapshot p --dir {to} --check")).exits(0).prints("3 the same");
        for part in ["r", "p/x", "p"] {
            desk.run(&format!("snapshot {part} --dir {to} --accept")).prints("removed 0");
        }
        desk.run(&format!("snapshot p r --dir {to} --check")).exits(0).prints("4 the same");
    }
}

#[test]
fn a_scenario_that_becomes_a_variant_leaves_an_orphan() {
    let desk = pinned();
    desk.write("p/x/b.toml", scenario("extends = '../a.toml'")).run("snapshot p --dir s --accept").exits(0);
    desk.write("p/a.toml", "game = 'baby-shark'\nstrategies = ['dfs']");
    desk.run("snapshot p --dir s --check").exits(1).prints("s/a.snap\n  orphaned");
}

#[test]
fn a_submodule_that_is_not_checked_out_is_neither_gone_nor_taken_as_unchanged() {
    let desk = pinned();
    let commit = "git add . && git commit -qm step";
    desk.shell(&format!("(cd p/x && git init -q && {commit}) && git init -q && {commit}")).exits(0);
    desk.shell(&format!("(cd p/x && echo >> b.toml && {commit}) && {commit} && git clone -q . clone")).exits(0);
    let in_clone = |line| desk.shell(&format!("cd clone && $SHARKLAB {line}"));
    in_clone("snapshot p --dir s --accept").exits(2).says("p/x, a submodule that is not checked out");
    assert!(desk.path("clone/s/x/b.snap").exists());
    in_clone("diff p --since HEAD").exits(0);
    in_clone("diff p --since HEAD~1").exits(2).says("cannot read the submodule");
}

#[cfg(target_os = "linux")]
#[test]
fn two_names_that_are_not_utf_8_are_two_inputs() {
    let desk = Desk::empty();
    desk.write("right", scenario("[expect]\nanswer = 14")).write("wrong", scenario("[expect]\nanswer = 15"));
    desk.shell(r#"mkdir p && mv right "p/$(printf '\260\241').toml" && mv wrong "p/$(printf '\263\252').toml""#)
        .exits(0);
    desk.run("compare p -s dfs").exits(1).says("p/%B3%AA.toml: expected 15");
    desk.run("snapshot p --dir s --accept").exits(1).prints("Wrote 2");
    desk.shell("git init -q && git add . && git commit -qm pin").exits(0);
    desk.run("snapshot p/%B3%AA.toml --dir s --accept --update-expect").exits(0).prints("removed 0");
    desk.run("snapshot p --dir s --check").exits(0).prints("2 the same");
    desk.run("diff p --since HEAD").exits(1).prints("[expect] 15 → 14 in p/%B3%AA.toml");
}

/// A repository of scenarios, with what it should hold. A scenario is its path below the root, and its title.
struct History {
    desk: Desk,
    root: String,
    scenarios: BTreeMap<String, usize>,
    pinned: BTreeMap<String, usize>,
    random: Random,
}

impl History {
    fn any_name(&mut self) -> String {
        format!("{}{}", ["", "x/", "y/", "x/z/"][self.random.below(4)], ["a", "b", "c"][self.random.below(3)])
    }

    fn write(&mut self, name: String, title: usize) {
        self.desk
            .write(format!("{}/{name}.toml", self.root), scenario(&format!("title = '{title}'\nstrategies = ['dfs']")));
        self.scenarios.insert(name, title);
    }

    fn remove_any(&mut self) -> usize {
        let name = self.scenarios.keys().nth(self.random.below(self.scenarios.len())).unwrap().clone();
        self.desk.shell(&format!("git rm -qf {}/{name}.toml", self.root)).exits(0);
        self.scenarios.remove(&name).unwrap()
    }

    fn change(&mut self, step: usize) {
        let name = self.any_name();
        match self.random.below(6) {
            0 | 1 => self.write(name, step),
            2 if self.scenarios.len() > 3 => drop(self.remove_any()),
            3 => {
                let title = self.remove_any();
                self.write(name, title);
            }
            4 => {
                self.desk.shell(&format!("git mv {} p{step}", self.root)).exits(0);
                self.root = format!("p{step}");
            }
            _ => {}
        }
        self.desk.shell("git add -A && git commit -q --allow-empty -m change").exits(0);
    }

    /// Accepts the scenarios whose paths begin with `part`.
    fn accept(&mut self, part: &str) {
        self.desk.run(&format!("snapshot {}/{part} --dir s --accept", self.root)).exits(0);
        self.pinned.retain(|name, _| self.scenarios.contains_key(name));
        self.pinned.extend(self.scenarios.clone().into_iter().filter(|(name, _)| name.starts_with(part)));
    }

    fn stored(&self) -> BTreeSet<String> {
        let paths = walkdir::WalkDir::new(self.desk.path("s")).into_iter().map(|entry| entry.unwrap().into_path());
        let below = |path: std::path::PathBuf| path.strip_prefix(self.desk.path("s")).unwrap().with_extension("");
        paths.filter(|path| path.is_file()).map(|path| below(path).display().to_string()).collect()
    }
}

#[test]
fn through_random_changes_a_check_fails_exactly_when_it_should_and_no_live_snapshot_is_lost() {
    let mut failed_checks = 0;
    for seed in 0..6 {
        let (scenarios, pinned) = Default::default();
        let mut history =
            History { desk: Desk::empty(), root: "p".into(), scenarios, pinned, random: Random::new(seed) };
        for (title, name) in ["a", "x/a", "x/b", "y/c"].into_iter().enumerate() {
            history.write(name.into(), 100 + title);
        }
        history.accept("");
        history.desk.shell("git init -q && git add -A").exits(0);
        for step in 0..30 {
            history.change(step);
            let has_changed = history.scenarios != history.pinned;
            history.desk.run(&format!("snapshot {} --dir s --check", history.root)).exits(has_changed.into());
            failed_checks += usize::from(has_changed);

            let part = ["", "", "x/", "y/", "no part"][history.random.below(5)];
            if history.scenarios.keys().any(|name| name.starts_with(part)) {
                history.accept(part);
            }
            assert_eq!(history.stored(), history.pinned.keys().cloned().collect(), "seed {seed}, step {step}");
        }
    }
    assert!((40..160).contains(&failed_checks), "{failed_checks} of 180 checks failed");
}
