use crate::{BABY_SAMPLE_3, Desk, Ran};
use std::process::Stdio;

#[test]
fn a_title_stays_text_in_the_terminal_csv_and_markdown() {
    let desk = Desk::new();
    desk.write(
        "t.toml",
        format!("title = \"=1+1|<b>*x*\\u001b[2J\\n\\\"\"\ngame = 'baby-shark'\nboard = '''\n{BABY_SAMPLE_3}'''\n"),
    );
    for command in ["compare t.toml -s dfs", "trace t.toml", "snapshot t.toml", "diff t.toml --set neighbours=8"] {
        assert!(!desk.run(command).prints("=1+1|<b>*x*\\u{1b}[2J \"").out.contains('\u{1b}'));
    }
    desk.run("compare t.toml -s dfs --format csv").prints(",\"'=1+1|<b>*x*\\u{1b}[2J \"\"\",");
    desk.run("compare t.toml -s dfs --format markdown").prints("### =1+1\\|&lt;b\\>\\*x\\*");
}

#[test]
fn a_bad_output_path_is_refused_before_the_work_and_an_input_is_never_overwritten() {
    let desk = Desk::new();
    desk.run("generate teenage-shark --size 15 -o big.txt").exits(0);
    desk.run("solve big.txt -s bfs --max-memory 1GiB -o missing/answer.txt").exits(2).says("missing/answer.txt");
    desk.run("solve big.txt -s bfs --max-memory 1GiB -o configs").exits(2).says("cannot write");
    desk.write("b.txt", BABY_SAMPLE_3).run("solve b.txt -o ./b.txt").exits(2).says("is an input");
    assert_eq!(desk.read("b.txt"), BABY_SAMPLE_3);
}

#[test]
fn a_file_is_replaced_only_by_a_whole_result() {
    let desk = Desk::new();
    desk.write("out/answer.txt", "old").feed("solve -o out/answer.txt", "nonsense").exits(2);
    assert_eq!(desk.read("out/answer.txt"), "old");
    desk.run("solve baby-sample-3 -o out/answer.txt").exits(0);
    assert_eq!(
        (desk.read("out/answer.txt").as_str(), std::fs::read_dir(desk.path("out")).unwrap().count()),
        ("14\n", 1)
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::new();
    let mut command = desk.command("trace teenage-sample-3 --set edges=wrap --tree");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(Ran::from(child.wait_with_output().unwrap()).exits(0).err, "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let desk = Desk::new();
    desk.run("solve baby-sample-3 -o /dev/full").exits(2).says("No space left");
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    Ran::from(desk.command("list").stdout(full).output().unwrap()).exits(2).says("No space left");
}

#[test]
fn colour_follows_the_usual_variables() {
    let desk = Desk::new();
    let coloured = |variables: &[(&str, &str)]| {
        desk.command("trace teenage-sample-1").envs(variables.iter().copied()).output().unwrap().stdout.contains(&0x1b)
    };
    assert_eq!(
        [&[][..], &[("CLICOLOR_FORCE", "1")], &[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]].map(coloured),
        [false, true, false]
    );
}
