//! `diff --since` in repositories as people have them.

use crate::{Desk, scenario};

const EIGHT: &str = "[rules]\nneighbours = 8";
const COMMIT: &str = "git init -q && git add -A && git commit -qm pin";

fn committed() -> Desk {
    let desk = Desk::empty();
    desk.write("p/a.toml", scenario("[expect]\nanswer = 14")).write("p/x/b.toml", scenario(""));
    desk.shell(COMMIT).exits(0);
    desk
}

#[test]
fn it_says_that_both_sides_ran_under_todays_code() {
    committed().run("diff p --since HEAD").exits(0).prints("runs both under today's code");
}

#[test]
fn the_variables_of_a_hook_change_nothing() {
    let desk = committed();
    let hook = "GIT_DIR=$PWD/.git GIT_INDEX_FILE=$PWD/.git/index $SHARKLAB diff p --since HEAD";
    desk.shell(hook).exits(0).prints("2 with the same board and rules");
    desk.write("p/x/b.toml", scenario(EIGHT)).shell(hook).exits(1).prints("2 inputs: 1 changed, 1 with");
}

#[test]
fn a_deleted_expectation_is_a_change_and_an_added_one_is_only_named() {
    let desk = committed();
    desk.write("p/x/b.toml", scenario("[expect]\nanswer = 14"));
    desk.run("diff p --since HEAD").exits(0).prints("[expect] 14 is added in p/x/b.toml");
    desk.write("p/a.toml", scenario(""))
        .run("diff p --since HEAD")
        .exits(1)
        .prints("[expect] 14 is deleted in p/a.toml");
}

#[test]
fn a_submodule_is_compared_with_the_commit_that_it_was_at() {
    let desk = committed();
    desk.write("p/sub/c.toml", scenario(""));
    desk.shell(&format!("(cd p/sub && {COMMIT}) && git submodule -q add ./p/sub p/sub && {COMMIT}")).exits(0);
    desk.run("diff p --since HEAD").exits(0).prints("3 inputs: 3 with the same");
    desk.write("p/sub/c.toml", scenario(EIGHT)).shell("cd p/sub && git commit -qam eight").exits(0);
    for input in ["p", "p/sub", "p/sub/c.toml"] {
        desk.run(&format!("diff {input} --since HEAD")).exits(1).prints("14 → 9");
    }
    desk.shell("cd p/sub && $SHARKLAB diff . --since HEAD").exits(0);
}

#[test]
fn links_are_followed_as_they_were_and_ignored_files_are_no_change() {
    let desk = committed();
    desk.write("other/c.toml", scenario("")).write("other/d.toml", scenario(EIGHT));
    desk.write("p/mine.toml", scenario("")).write(".gitignore", "mine.toml");
    desk.shell(&format!("ln -s ../other p/more && ln -s ../other/c.toml p/e.toml && {COMMIT}")).exits(0);
    let ran = desk.run("diff p --since HEAD").exits(0).prints("6 inputs: 6 with the same");
    ran.prints("Not in git, and so taken as unchanged: p/mine.toml");
    desk.shell("ln -sf ../other/d.toml p/e.toml && rm other/c.toml").exits(0);
    desk.run("diff p --since HEAD").exits(1).prints("neighbours 4 → 8 in p/e.toml").prints("Removed: p/more/c.toml");
}

#[test]
fn a_change_in_an_extended_file_shows_in_each_scenario() {
    for folder in ["p", "p/x"] {
        let desk = committed();
        desk.write("p/x/b.toml", scenario("extends = '../variant.toml'"))
            .write("p/variant.toml", "")
            .shell(COMMIT)
            .exits(0);
        desk.run(&format!("diff {folder} --since HEAD")).exits(0);
        desk.write("p/variant.toml", format!("strategies = ['bfs']\n{EIGHT}"));
        let ran = desk.run(&format!("diff {folder} --since HEAD")).exits(1);
        ran.prints("neighbours 4 → 8 in p/x/b.toml").prints("strategies [bfs] is added in p/x/b.toml");
    }
}
