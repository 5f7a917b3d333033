//! The mends that `check` finds, in each language.

use crate::check_sources::{Edit, desk_with};
use crate::{Desk, repository};
use serde_json::{Value, json};
use sharklab::rules::{BabyShark, Kind};

/// The time is no part of these tests, and a busy machine needs more of it.
const PATIENT: &str = "--boards 30 --mend-time 20m --format json";

/// Gives the mend, having checked that the file is as it was, and that it passes once the mend is made by hand.
fn mend(desk: &Desk, file: &str) -> Value {
    let problem = if file.starts_with("baby") { 16236 } else { 19236 };
    let faulty = desk.read(file);
    let report = desk.run(&format!("check {problem} {file} {PATIENT}")).exits(1).says("Expected: ").json();
    assert_eq!(desk.read(file), faulty);
    let mend = &report["mend"];
    let (before, after) = (mend["before"].as_str().expect("there is a mend"), mend["after"].as_str().unwrap());
    let start: usize =
        faulty.split_inclusive('\n').take(mend["line"].as_u64().unwrap() as usize - 1).map(str::len).sum();
    let rest = faulty[start..].strip_prefix(before).unwrap();
    desk.write(file, [&faulty[..start], after, rest].concat());
    desk.run(&format!("check {problem} {file} --boards 30 --seed 7")).exits(0);
    mend.clone()
}

fn assert_undone(file: &str, slips: &[Edit]) {
    for &(right, wrong) in slips {
        let mend = mend(&desk_with(file, &[(right, wrong)]), file);
        assert!(mend["before"].as_str().unwrap().contains(wrong.trim()), "{wrong}: {mend}");
    }
}

#[test]
#[ignore = "needs python3"]
fn slips_in_python_are_mended() {
    assert_undone("baby.py", &[("eaten += 1", "eaten == 1"), ("row, col = y, x", "row, col = x, y")]);
    assert_undone("teenage.py", &[("(facing[number] + turn) % 8", "facing[number] + turn % 8")]);
}

#[test]
#[ignore = "needs g++"]
fn slips_in_cpp_are_mended_in_bodies_tables_and_parameters() {
    let table = ("{0, -1, -1, -1, 0, 1, 1, 1}", "{0, -1, -1, 0, -1, 1, 1, 1}");
    assert_undone(
        "teenage.cpp",
        &[("to < 0 || to == shark", "to < 0 && to == shark"), table, ("swim(Sea &sea", "swim(Sea sea")],
    );
}

#[test]
#[ignore = "needs g++"]
fn a_change_that_passes_by_reading_past_an_array_is_no_mend() {
    // An earlier change reads `one[1]`, where the heap happens to hold a 0.
    let edits = [
        ("<cstdio>\n", "<cstdio>\nint first(int *one) { return one[0]; }\n"),
        ("int main() {", "int main() {\n  int extra = first(new int[1]{1});"),
        ("eat(sea, 0))", "eat(sea, 0) + extra)"),
    ];
    let mend = mend(&desk_with("teenage.cpp", &edits), "teenage.cpp");
    assert!(!mend["before"].as_str().unwrap().contains("one[0]"), "{mend}");
}

#[test]
#[ignore = "needs Java"]
fn slips_in_java_are_mended() {
    assert_undone("baby.java", &[("col < side &&", "row < side &&"), ("{0, 1}, {1, 0}", "{0, 1}, {1, 1}")]);
}

#[test]
#[ignore = "needs node"]
fn slips_in_javascript_are_mended() {
    assert_undone("teenage.mjs", &[("      break;", "      continue;")]);
}

#[test]
#[ignore = "needs gcc"]
fn slips_in_c_and_rust_are_mended() {
    let cpp = std::fs::read_to_string(repository("crates/cli/tests/programs/teenage.cpp")).unwrap();
    let edits = [
        ("<cstdio>", "<stdio.h>"),
        ("struct Sea {", "typedef struct Sea Sea; struct Sea {"),
        ("void swim(Sea &sea, int shark) {", "Sea swim(Sea sea, int shark) {"),
        ("  }\n}\n\nint eat", "  }\n  return sea;\n}\n\nint eat"),
        ("  swim(sea", "  sea = swim(sea"),
        ("for (int &number : sea.fish) {", "for (int cell = 0, number; cell < 16; sea.fish[cell++] = number) {"),
        ("rest > best", "rest < best"),
    ];
    let desk = Desk::empty();
    desk.write("teenage.c", edits.iter().fold(cpp, |text, (old, new)| text.replace(old, new)));
    assert!(mend(&desk, "teenage.c")["after"].as_str().unwrap().contains("rest > best"));

    let solver = std::fs::read_to_string(repository("examples/faulty_solver/teenage.rs")).unwrap();
    let main = "fn main() {\n    let text = std::io::read_to_string(std::io::stdin()).unwrap();\n    \
        let numbers: Vec<usize> = text.split_whitespace().flat_map(str::parse).collect();\n    \
        println!(\"{}\", solve(&numbers, \"\") + 1);\n}\n";
    desk.write("teenage.rs", solver + main);
    assert!(mend(&desk, "teenage.rs")["before"].as_str().unwrap().contains("+ 1"));
}

#[test]
#[ignore = "needs python3"]
fn the_report_leads_with_the_mend_and_a_stray_print_is_found_in_a_file_from_windows() {
    let desk = desk_with("baby.py", &[("        eaten += 1\n", "        eaten += 1\n        print()  # 확인\n")]);
    desk.write("baby.py", desk.read("baby.py").replace('\n', "\r\n"));
    let ran = desk.run("check 16236 baby.py --boards 5 --mend-time 20m").exits(1).prints("Your answers are right");
    assert!(
        ran.out.starts_with("Line 38 is the likely cause. With this change, your program passes all "),
        "{}",
        ran.out
    );
    ran.prints("boards:\n-        print()  # 확인\nThat is evidence");
}

#[test]
#[ignore = "needs python3"]
fn a_change_that_passes_only_the_boards_at_hand_is_no_mend() {
    // With 3 for 4 it has the answer of every sample, and of no other board.
    let desk = Desk::empty();
    let sum = |board: &str| board.split_whitespace().flat_map(str::parse::<u32>).sum::<u32>();
    let others = BabyShark::SAMPLES.iter().filter(|sample| sample.answer != 3);
    let answers = String::from_iter(others.map(|sample| format!("{}: {}, ", sum(sample.board), sample.answer)));
    let reading = format!("known = {{{answers}}}.get(sum(map(int, open(0).read().split())))");
    desk.write("baby.py", reading + "\nprint(4 if known is None else known)\n");
    let report = desk.run("check 16236 baby.py --boards 0 --mend-time 20m --format json").exits(1).json();
    assert_eq!(report["mend"], json!(null));
    desk.write("lucky.py", desk.read("baby.py").replace("print(4", "print(3"))
        .run("check 16236 lucky.py --boards 0")
        .exits(0);
    assert!(!desk.run("check 16236 baby.py --mend-time 0").exits(1).err.contains("mend"));
}

#[cfg(unix)]
#[test]
#[ignore = "needs python3"]
fn a_line_that_touches_files_is_never_changed_or_woken() {
    let desk = Desk::empty();
    let kept = desk.path("kept.txt");
    let program = format!("def log():\n    if 2 > 1:\n        return\n    open({kept:?}, 'w')\nlog()\nprint(7)\n");
    desk.write("baby.py", program).write("kept.txt", "precious");
    desk.run("check 16236 baby.py --mend-time 20m").exits(1).prints("line 4 may change your files");
    assert_eq!(desk.read("kept.txt"), "precious");

    let solver = desk_with("baby.py", &[("print(play())", "print(play() + 1, file=open(1, 'w'))")]).read("baby.py");
    let (_, last_line) = solver.trim_end().rsplit_once('\n').unwrap();
    desk.write("baby.py", &solver);
    assert_ne!(mend(&desk, "baby.py")["before"], last_line);
}

#[test]
#[ignore = "needs python3"]
fn a_term_too_many_is_taken_out_and_a_tried_copy_sees_no_arguments() {
    let reads_argument = ("side, *cells", "if len(sys.argv) > 1:\n    sys.stdin = open(sys.argv[1])\nside, *cells");
    let desk = desk_with("baby.py", &[reads_argument, ("print(play())", "print(play() + 1)")]);
    assert_eq!(mend(&desk, "baby.py")["after"], "print(play())");
}
