//! No command loses a file.

use crate::{BABY_SAMPLE_3, Desk, Ran};
use std::fs::File;

fn appending(desk: &Desk, name: &str) -> File {
    File::options().append(true).open(desk.path(name)).unwrap()
}

#[test]
fn a_member_of_an_input_folder_is_never_overwritten() {
    let desk = Desk::new();
    desk.write("d/a.txt", BABY_SAMPLE_3).write("d/deep/b.txt", BABY_SAMPLE_3);
    for command in ["solve d", "compare d -s dfs", "diff d --set neighbours=8"] {
        for member in ["d/a.txt", "d/deep/../deep/b.txt"] {
            desk.run(&format!("{command} -o {member}")).exits(2).says("is an input");
            assert_eq!(desk.read(member), BABY_SAMPLE_3);
        }
    }
}

#[test]
fn standard_input_is_never_overwritten() {
    let desk = Desk::new();
    desk.write("b", BABY_SAMPLE_3);
    for command in ["solve", "trace", "compare -s dfs", "graph", "snapshot", "diff - --set neighbours=8"] {
        let board = File::open(desk.path("b")).unwrap();
        let output = desk.command(&format!("{command} -o b")).stdin(board).output().unwrap();
        Ran::from(output).exits(2).says("b is an input (the same file as standard input)");
        assert_eq!(desk.read("b"), BABY_SAMPLE_3);
    }
}

#[test]
fn standard_output_is_never_an_input() {
    let desk = Desk::new();
    let output = desk.write("b", BABY_SAMPLE_3).command("solve b").stdout(appending(&desk, "b")).output().unwrap();
    Ran::from(output).exits(2).says("standard output is an input");
    assert_eq!(desk.read("b"), BABY_SAMPLE_3);
}

#[cfg(unix)]
#[test]
fn a_file_is_known_under_every_name() {
    use std::os::unix::fs::symlink;

    let desk = Desk::new();
    desk.write("d/b", BABY_SAMPLE_3);
    std::fs::hard_link(desk.path("d/b"), desk.path("hard")).unwrap();
    symlink("d/b", desk.path("soft")).unwrap();
    symlink("d", desk.path("folder")).unwrap();
    for alias in ["hard", "soft", "folder/b"] {
        desk.run(&format!("solve d/b -o {alias}")).exits(2).says("the same file as d/b");
    }
    assert_eq!(desk.read("hard"), BABY_SAMPLE_3);

    symlink("d/new.json", desk.path("broken")).unwrap();
    for alias in ["d/new.json", "./d/../d/new.json", "folder/new.json", "broken"] {
        desk.run(&format!("compare d/b --journal d/new.json -o {alias}")).exits(2).says("two outputs");
        assert!(!desk.path("d/new.json").exists());
    }
    desk.run("solve d/b -o broken").exits(0);
    assert_eq!(desk.read("d/new.json"), "14\n");
}

#[cfg(unix)]
#[test]
fn a_stream_that_the_shell_opened_is_appended_to() {
    let desk = Desk::new();
    desk.write("log", "first\n");
    let mut command = desk.command("solve baby-sample-3 -o /dev/stdout");
    assert!(command.stdout(appending(&desk, "log")).status().unwrap().success());
    let mut command = desk.command("solve baby-sample-2 -o /dev/stderr");
    assert!(command.stderr(appending(&desk, "log")).status().unwrap().success());
    assert_eq!(desk.read("log"), "first\n14\n3\n");
}

#[test]
fn a_run_with_no_whole_result_leaves_the_old_file_alone() {
    let desk = Desk::new();
    desk.write("o", "old").write("d/bad.txt", "nonsense").write("d/good.txt", BABY_SAMPLE_3);
    for (command, code, part) in [
        ("solve teenage-sample-3 -s bfs --max-states 2", 3, ""),
        ("trace teenage-sample-3 -s bfs --max-states 2", 3, ""),
        ("trace teenage-sample-1 --plan '2,2 0,3'", 2, "Move 1"),
        ("solve d", 2, "d/good.txt: 14"),
        ("diff d --set neighbours=8", 2, "1 changed, 1 not compared"),
    ] {
        desk.run(&format!("{command} -o o")).exits(code).prints(part).says("o was not written");
        assert_eq!(desk.read("o"), "old", "{command}");
    }
}

#[test]
fn text_is_never_written_under_a_pictures_name() {
    let desk = Desk::new();
    for (command, file, formats) in [
        ("compare baby-sample-3", "x.png", "text, markdown, csv"),
        ("trace baby-sample-3", "t.svg", "text, ascii, numbers, json"),
        ("solve baby-sample-3", "x.PDF", "text, json"),
        ("diff baby-sample-3 --set neighbours=8", "x.html", "text, markdown, json"),
        ("generate baby-shark", "x.jpg", "text, toml"),
        ("snapshot baby-sample-3", "x.svg", "are text"),
        ("list", "x.png", "text, markdown, json"),
    ] {
        desk.run(&format!("{command} -o {file}")).exits(2).says(formats);
        assert!(!desk.path(file).exists());
    }
    desk.run("solve baby-sample-3 -o answer.out").exits(0);
}

#[test]
fn a_saved_counterexample_never_replaces_a_file() {
    let desk = Desk::empty();
    desk.write("other.cpp", "mine").run("check 16236 --save other.cpp -- true").exits(2).says("exists already");
    assert_eq!(desk.read("other.cpp"), "mine");
}
