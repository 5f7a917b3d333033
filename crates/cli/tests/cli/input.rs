use crate::{BABY_SAMPLE_3, Desk};

fn scenario(rest: &str) -> String {
    format!("game = \"baby-shark\"\nboard = \"\"\"\n{BABY_SAMPLE_3}\"\"\"\n{rest}")
}

#[test]
fn boards_and_scenarios_are_read_in_every_encoding_and_line_ending() {
    let desk = Desk::new();
    for text in [format!("예제 입력 3\n{BABY_SAMPLE_3}"), format!("title = \"아기 상어\"\n{}", scenario(""))] {
        let text = text.replace('\n', "\r\n");
        let marked = format!("\u{FEFF}{text}");
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        for bytes in [
            marked.clone().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&text, u16::to_le_bytes),
            encoding_rs::EUC_KR.encode(&text).0.into(),
        ] {
            let ran = desk.feed("solve --format json", bytes).exits(0);
            assert_eq!(ran.json()["answer"], 14);
            assert!(
                ran.json()["title"] == "아기 상어" || ran.err == "note: stdin:1: skipped `예제 입력 3`\n",
                "{ran:?}"
            );
        }
    }
}

#[test]
fn an_error_names_the_file_the_line_the_cause_and_the_fix() {
    let desk = Desk::new();
    for (name, text, place, words) in [
        ("b.txt", "3\n0 0 1\n0 0\n0 9 0\n".into(), "b.txt:3:1", "has 2 numbers"),
        ("s.toml", scenario("").replace("0 0 9 0", "0 0 9 9"), "s.toml:6:7", "second shark"),
        ("s.toml", scenario("").replace("baby-shark", "babyshark"), "s.toml:1:8", "did you mean `baby-shark`"),
        ("s.toml", scenario("stratgies = []"), "s.toml:9:1", "did you mean `strategies`"),
        ("s.toml", scenario("choice = \"any\""), "s.toml:9:1", "move it under [rules]"),
        ("s.toml", scenario("strategies = [\"dfs\", \"beem\"]"), "s.toml:9:22", "nearest is `beam`"),
        ("s.toml", scenario("[rules]\ntiebreak = \"smallest\""), "s.toml:10:1", "did you mean `tie_break`"),
        ("s.toml", scenario("[rules]\nchoice = \"nearst\""), "s.toml:10:10", "did you mean `nearest`"),
        ("s.toml", scenario("[rules]\nedges = \"wrap\""), "s.toml:10:1", "a switch of teenage-shark"),
        ("s.toml", scenario("[rules]\nstart_size = 2.5"), "s.toml:10:14", "a number from 1"),
        ("s.toml", scenario("[rules]\nstrategies = []"), "s.toml:10:1", "above the first [table]"),
        ("s.toml", scenario("[limits]\nmemory = 256"), "s.toml:10:10", "with its unit"),
        ("s.toml", scenario("[expect]\nanswer = \"14\""), "s.toml:10:10", "a whole number"),
        ("s.toml", scenario("title\u{A0}= 'x'"), "s.toml:9:", "U+00A0"),
        ("s.toml", scenario("title = “curly”"), "s.toml:9:9", "straight quotes"),
        ("s.toml", "game = \"baby-shark\"".into(), "s.toml:1:1", "has no `board`"),
        ("s.toml", scenario(&format!("title = {}", "[".repeat(100_000))), "s.toml:9:", "recurs"),
    ] {
        let ran = desk.write(name, text).run(&format!("solve {name}")).exits(2).says(place).says(words).says("^");
        assert_eq!(ran.out, "");
    }
    desk.run("solve baby-sample-1 --set tie_brake=smallest").exits(2).says("^^^^^^^^^").says("`tie_break`");
    desk.run("solve baby-sample-7").exits(2).says("cannot read baby-sample-7");
    desk.run("solve teenage-sample-1 --set start=[4,0]").exits(2).says("off this 4×4 board");
}

#[test]
fn a_scenario_can_be_pasted_with_its_code_fence() {
    assert_eq!(Desk::new().feed("solve", format!("```toml\n{}```\n", scenario(""))).exits(0).out, "14\n");
}

#[test]
fn a_rectangle_of_baby_shark_needs_its_game_named() {
    let (desk, board) = (Desk::new(), "1 0 0\n0 0 9\n");
    desk.feed("solve", board).exits(2).says("--game baby-shark");
    assert_eq!(desk.feed("solve --game baby-shark", board).exits(0).out, "3\n");
}

#[test]
fn too_much_input_or_a_binary_file_is_refused() {
    let desk = Desk::new();
    desk.write("big.txt", "0 ".repeat(3 << 20)).run("solve big.txt").exits(2).says("limit of 4 MiB");
    desk.write("image.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR and so on")
        .run("solve image.txt")
        .exits(2)
        .says("not text");
    #[cfg(unix)]
    desk.run("solve /dev/zero").exits(2).says("limit of 4 MiB");
}

#[test]
fn one_bad_file_in_a_folder_does_not_hide_the_others() {
    let desk = Desk::new();
    desk.write("f/a.txt", "nonsense").write("f/b.txt", BABY_SAMPLE_3).write("f/b.out", "14");
    desk.run("solve f").exits(2).prints("f/b.txt: 14\n").says("f/a.txt").says("passed over 1");
    desk.run("compare f -s dfs").exits(2).prints("proved").says("f/a.txt");
    desk.run("diff f --set neighbours=8").exits(2).prints("14 → 9").says("f/a.txt");
}
