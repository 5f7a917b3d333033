//! `check` on source files. Each faulty program is a right one from `tests/programs`, with some text replaced.

use crate::check::names;
use crate::{Desk, Ran, repository};
use serde_json::{Value, json};

/// Some text of a right program, and what a faulty one has in its place.
pub(crate) type Edit = (&'static str, &'static str);
/// An edit, and the name of its diagnosis.
type Mistake = (&'static str, Edit);

/// A desk with an edited copy of a right program.
pub(crate) fn desk_with(file: &str, edits: &[Edit]) -> Desk {
    let mut text = std::fs::read_to_string(repository(&format!("crates/cli/tests/programs/{file}"))).unwrap();
    for (right, wrong) in edits {
        assert_eq!(text.matches(right).count(), 1, "`{right}` in {file}");
        text = text.replace(right, wrong);
    }
    let desk = Desk::empty();
    desk.write(file, text);
    desk
}

fn check(file: &str, edits: &[Edit], flags: &str) -> Ran {
    let problem = if file.starts_with("baby") { 16236 } else { 19236 };
    desk_with(file, edits).run(&format!("check {problem} {file} --mend-time 0 {flags}"))
}

fn report(file: &str, edits: &[Edit], flags: &str) -> Value {
    check(file, edits, &format!("{flags} --format json")).exits(1).json()
}

/// The right program passes, and with the first of these mistakes, for each of `counts`, it is told of exactly those.
fn assert_explained(file: &str, mistakes: [Mistake; 3], counts: &[usize]) {
    assert_eq!(check(file, &[], "--boards 12").exits(0).prints("Passed all").err, "");
    for &count in counts {
        let (mut wanted, edits): (Vec<&str>, Vec<Edit>) = mistakes[..count].iter().copied().unzip();
        let report = report(file, &edits, "");
        let mut told = names(&report);
        wanted.sort();
        told.sort();
        assert_eq!(told, wanted, "{file}: {report}");
    }
}

#[test]
#[ignore = "needs g++"]
fn mistakes_in_cpp_are_explained() {
    let baby = [
        (
            "leftmost-before-topmost",
            (
                "a.row < b.row || (a.row == b.row && a.col < b.col)",
                "a.col < b.col || (a.col == b.col && a.row < b.row)",
            ),
        ),
        ("start-not-cleared", ("pond[shark.row][shark.col] = 0;  // The start.", "")),
        ("equal-fish-block", ("fish > size", "fish >= size")),
    ];
    assert_explained("baby.cpp", baby, &[1, 2, 3]);
    let teenage = [
        ("fish-forget-turn", ("sea.facing[number] = direction;", "")),
        ("empty-cell-stops-shark", ("== 0) continue;", "== 0) break;")),
        ("fish-ignore-shark", (" || to == shark", "")),
    ];
    assert_explained("teenage.cpp", teenage, &[1, 2, 3]);
}

#[test]
#[ignore = "needs python3"]
fn mistakes_in_python_are_explained() {
    let baby = [
        ("first-found", ("min(found)", "found[0]")),
        ("ignores-blocking-fish", (" and pond[ny][nx] <= size", "")),
        ("meal-count-not-reset", ("size + 1, 0", "size + 1, eaten")),
    ];
    assert_explained("baby.py", baby, &[1, 3]);
    let teenage = [
        ("fish-left-out", ("range(1, 17)", "range(1, 16)")),
        ("shark-reaches-two", ("range(1, 4)", "range(1, 3)")),
        ("fish-turn-clockwise", ("facing[number] + turn", "facing[number] - turn")),
    ];
    assert_explained("teenage.py", teenage, &[2]);
}

#[test]
#[ignore = "needs Java"]
fn mistakes_in_java_are_explained() {
    let baby = [
        ("wrong-tie-break", ("distance[cell] < distance[meal]", "distance[cell] <= distance[meal]")),
        ("eats-equal-fish", ("pond[cell] < size", "pond[cell] <= size")),
        ("wrong-start-size", ("int size = 2", "int size = 3")),
    ];
    assert_explained("baby.java", baby, &[2]);
    let teenage = [
        ("fish-avoid-start", ("to != shark", "to != 0")),
        ("first-fish-twice", ("println(eat(", "println(fish[0] + eat(")),
        ("fish-forget-turn", ("facing[number] = direction;", "")),
    ];
    assert_explained("teenage.java", teenage, &[1, 3]);
}

#[test]
#[ignore = "needs g++"]
fn a_direction_that_does_not_wrap_is_not_blamed_on_copying_and_sanitizers_show_its_line() {
    let edits = [
        ("sea.facing[number] = direction;", "sea.facing[number] += turn;"),
        ("  swim(sea, shark);", "  if (sea.facing[meal] > 7) *(volatile int *)nullptr = 0;\n  swim(sea, shark);"),
    ];
    let report = report("teenage.cpp", &edits, "");
    assert_eq!(names(&report), ["turn-past-eight"]);
    assert_eq!(report["sanitizer"]["line"], 38, "{report}");
    assert!(report["sanitizer"]["message"].as_str().unwrap().contains("null pointer"));
}

#[test]
#[ignore = "needs g++"]
fn a_line_that_sanitizers_catch_leads_where_no_mistake_fits() {
    let overruns = ("  return meal + best;", "  return meal + best + sea.facing[meal + 17];");
    let ran = check("teenage.cpp", &[overruns], "").exits(1).prints("Diagnosis\nLine 47 of teenage.cpp: index");
    assert!(!ran.out.contains("We do not know"), "{}", ran.out);
}

#[test]
#[ignore = "needs g++"]
fn a_mistake_that_leaves_many_answers_unpredicted_is_not_named() {
    // Where `shark-trail-stays` predicts anything, it predicts these answers.
    let edits = [("to == shark", "sea.fish[to] == 0"), ("== 0) continue;\n    int rest", "== 0) break;\n    int rest")];
    for seed in 0..2 {
        let report = report("teenage.cpp", &edits, &format!("--seed {seed}"));
        let mut told = names(&report);
        told.sort();
        assert_eq!(told, ["empty-cell-stops-shark", "fish-avoid-empty-cells"], "{report}");
    }
}

#[test]
#[ignore = "needs python3"]
fn sorting_as_text_is_explained() {
    let as_text = ("min(found)", "min(found, key=str)");
    assert_eq!(names(&report("baby.py", &[as_text], "")), ["sorts-as-text"]);
}

#[test]
#[ignore = "needs python3"]
fn a_leak_that_follows_no_known_rule_is_told_by_its_sound_first_branch() {
    let keeps_direction = ("dict(facing), to))", "dict(facing), to))\n        facing[meal] = facing[fish[to]]");
    let report = report("teenage.py", &[keeps_direction], "");
    assert_eq!(names(&report), ["choice"]);
    assert!(report["diagnosis"][0]["explanation"].as_str().unwrap().contains("fails only when the shark has a choice"));
}

#[test]
#[ignore = "needs g++"]
fn a_source_file_gets_the_judges_time_and_memory() {
    let nap = [
        ("#include <cstdio>", "#include <unistd.h>\n#include <cstdio>"),
        ("int main() {", "int main() { usleep(1400000);"),
    ];
    check("teenage.cpp", &nap, "--boards 0")
        .exits(1)
        .prints("too slow for the judge's limit of 1s")
        .prints("`--timeout`");
    let hoard = "int main() { static volatile char hoard[520 << 20]; for (int at = 0; at < 520 << 20; at += 4096) hoard[at] = 1;";
    check("teenage.cpp", &[("int main() {", hoard)], "--boards 0 --threads 1 --timeout 1m")
        .exits(0)
        .says("the judge allows 512");
}

#[test]
#[ignore = "needs python3"]
fn a_program_that_is_slow_and_wrong_is_told_both() {
    let edits = [("min(found)", "found[0]"), ("print(play())", "while side > 15:\n    pass\nprint(play())")];
    let report = report("baby.py", &edits, "--timeout 2s");
    assert_eq!(names(&report), ["first-found", "large-board"]);
    assert_eq!(report["other_verdicts"], json!(["timeout"]));
}

#[test]
#[ignore = "needs python3"]
fn a_program_that_slows_by_degrees_is_not_searched_for_a_hang() {
    let works_longer_on_larger_boards = "import time
while time.process_time() < 0.15 * (side - 6) * (1 if side < 10 else 99):
    pass
print(play())";
    let edits = [("min(found)", "found[0]"), ("print(play())", works_longer_on_larger_boards)];
    let report = report("baby.py", &edits, "--timeout 2s");
    assert_eq!(names(&report), ["first-found", "large-board"]);
    let slowness = report["diagnosis"][1]["explanation"].as_str().unwrap();
    let (_, count) = slowness.split_once("ended in time on ").unwrap();
    let boards: usize = count.split(' ').next().unwrap().parse().unwrap();
    assert!(boards < 100, "{slowness}");
}

#[test]
#[ignore = "needs python3"]
fn a_line_that_reads_a_file_is_shown_and_an_exception_is_not_cut() {
    let reads = ("side, *cells =", "sys.stdin = open('input.txt')\nside, *cells =");
    check("baby.py", &[reads], "").exits(1).prints("Line 6 of baby.py reads a file").prints("FileNotFoundError");
    let raises = ("print(play())", "raise ValueError('long ' * 40 + 'end')");
    check("baby.py", &[raises], "").exits(1).prints("long long end\n").prints("Is it written for baby-shark?");
}

#[test]
#[ignore = "needs Java"]
fn java_runs_under_any_name_and_is_warned_of_what_the_judge_rejects() {
    let edits = [
        ("import java.io.BufferedReader;", "package week.one; import java.io.*;"),
        ("class Main", "public class Shark"),
    ];
    check("teenage.java", &edits, "--boards 0").exits(0).says("`package week.one;`").says("class name `Shark`");
}

#[test]
#[ignore = "needs gcc, node and rustc"]
fn the_other_languages_are_built_and_a_compile_error_is_shown_whole() {
    let desk = Desk::empty();
    for (file, text) in [
        ("-my shark.c", "#include <stdio.h>\nint main(void) { puts(\"7\"); }"),
        ("1 shark.rs", "fn main() { println!(\"7\"); }"),
        ("shark.js", "console.log(7);"),
    ] {
        desk.write(file, text)
            .run(&format!("check 19236 './{file}' --mend-time 0"))
            .exits(1)
            .prints("the same thing: 7");
    }
    let many_errors: String = (1..=60).map(|line| format!("int broken{line} = missing{line};\n")).collect();
    let ran = desk.write("bad.c", many_errors).run("check 19236 bad.c").exits(2);
    ran.says("bad.c:1:").says("bad.c:30:").says("bad.c:60:").says("bad.c does not compile as C");
}

#[test]
fn a_missing_compiler_or_an_unknown_language_is_named() {
    let desk = desk_with("baby.cpp", &[]);
    let without_compiler = desk.command("check 16236 baby.cpp").env("PATH", desk.path("")).output().unwrap();
    Ran::from(without_compiler).exits(2).says("C++ needs `g++`");
    desk.write("a.out", "").run("check 16236 a.out").exits(2).says("cannot tell the language").says("after `--`");
    desk.run("check 16236 baby.cpp --save baby.cpp").exits(2).says("is an input");
    desk.run("check 1000 baby.cpp").exits(2).says("19236");
}

#[test]
#[ignore = "needs Java 16 or later"]
fn java_that_is_too_new_for_the_judge_earns_a_warning() {
    let edits = [("    static int side;", "    static int side; record Cell(int row, int col) {}")];
    check("baby.java", &edits, "--boards 0").exits(0).says("Java 11, which would reject line 11");
}

#[test]
#[ignore = "needs node and Java"]
fn the_users_colours_and_locale_do_not_reach_a_program() {
    let korean = ("class Main", "public class 아기상어");
    for (file, edits, problem) in [("teenage.mjs", &[][..], 19236), ("baby.java", &[korean], 16236)] {
        let desk = desk_with(file, edits);
        let mut command = desk.command(&format!("check {problem} {file} --boards 0"));
        Ran::from(command.env("FORCE_COLOR", "1").env("LC_ALL", "C").output().unwrap()).exits(0);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_short_traceback_still_shows_its_recursion() {
    let program = "def one(depth):\n    return other(depth) if depth < 30 else [][0]\n\
        def other(depth):\n    return one(depth + 1)\none(0)\n";
    Desk::empty()
        .write("deep.py", program)
        .run("check 19236 deep.py --mend-time 0")
        .exits(1)
        .prints("in one  (31 times)");
}

#[test]
#[ignore = "needs python3"]
fn a_crash_or_a_shark_that_never_moves_is_evidence_of_no_mistake() {
    let read = "numbers = list(map(int, open(0).read().split()))\n";
    let desk = Desk::empty();
    for (problem, rest) in [
        (19236, "print(numbers[0])"),
        (19236, "print(0 // (sum(numbers) % 10 == 0))"),
        (19236, "print(numbers[0] // (numbers[1] in (1, 2, 3, 4, 8)))"),
        (16236, "print(0 // (sum(numbers) % 10 == 0))"),
    ] {
        let check = format!("check {problem} mine.py --mend-time 0 --format json");
        let report = desk.write("mine.py", format!("{read}{rest}\n")).run(&check).exits(1).json();
        let causes = report["diagnosis"].as_array().unwrap();
        assert!(causes.iter().all(|cause| !cause["explanation"].as_str().unwrap().contains("as if")), "{report}");
        assert_eq!(report["guess"], json!(null), "{rest}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_best_score_that_is_kept_only_where_the_line_meets_a_wall_is_caught_and_named() {
    let edits = [
        ("  int best = 0;", "  int best = -999;"),
        ("    if (to < 0) break;", "    if (to < 0) return meal + (best > 0 ? best : 0);"),
    ];
    assert_eq!(names(&report("teenage.cpp", &edits, "")), ["best-only-at-walls"]);
}
