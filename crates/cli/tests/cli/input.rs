use crate::{BABY_SAMPLE_3, Desk};
use serde_json::{Value, json};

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
fn a_short_korean_heading_is_read_in_cp949() {
    let desk = Desk::new();
    for heading in ["예제", "입력", "답", "반례 1", "상어", "똠"] {
        let bytes = encoding_rs::EUC_KR.encode(&format!("{heading}\n{BABY_SAMPLE_3}")).0.into_owned();
        desk.feed("solve", bytes).exits(0).prints("14").says(&format!("skipped `{heading}`"));
    }
}

#[test]
fn utf_16_without_its_mark_is_refused() {
    let bytes: Vec<u8> = BABY_SAMPLE_3.encode_utf16().flat_map(u16::to_le_bytes).collect();
    Desk::new().feed("solve", bytes).exits(2).says("save it as plain text in UTF-8");
}

#[test]
fn each_board_of_a_file_is_an_input_of_its_own() {
    let desk = Desk::new();
    let text = format!("2\n2\n9 0\n0 1\n{BABY_SAMPLE_3}");
    desk.write("b.txt", &text);
    assert_eq!(desk.run("solve b.txt").exits(0).out, "b.txt#1: 2\nb.txt#2: 14\n");
    assert_eq!(desk.run("solve 'b.txt#2'").exits(0).out, "14\n");
    assert_eq!(desk.feed("solve 'stdin#1'", text).exits(0).out, "2\n");
    desk.run("solve 'b.txt#3'").exits(2).says("b.txt#1 to b.txt#2");
    desk.run("solve 'b.txt#1' -o b.txt").exits(2).says("is an input");

    for command in ["trace", "graph", "snapshot"] {
        desk.run(&format!("{command} b.txt")).exits(2).says("holds 2 boards").says("b.txt#1 to b.txt#2");
        desk.run(&format!("{command} 'b.txt#1'")).exits(0);
    }
    desk.write("b.txt#1", BABY_SAMPLE_3);
    assert_eq!(desk.run("solve 'b.txt#1'").exits(0).out, "14\n");
}

#[test]
fn a_scenario_holds_one_board() {
    let text = scenario("").replace("1 2 3 4\n", "1 2 3 4\n2\n9 0\n0 1\n");
    Desk::new().feed("solve", text).exits(2).says("a second board").says("stdin:9:1");
}

#[test]
fn a_board_in_source_code_is_no_scenario() {
    let code = format!("board = \"\"\"\n{BABY_SAMPLE_3}\"\"\"\ngame = Game(board)\n");
    Desk::new().feed("solve", code).exits(0).prints("14").says("skipped `game = Game(board)`");
}

#[test]
fn a_damaged_scenario_is_refused_at_its_line_and_never_solved_as_a_bare_board() {
    let desk = Desk::new();
    for rest in ["", "[rules]\nneighbours = 8\n"] {
        for line in [
            "game = baby-shark",
            "game = “baby-shark”",
            "game: baby-shark",
            "game \"baby-shark\"",
            "Game = \"baby-shark\"",
            "gmae = \"baby-shark\"",
            "\u{200B}game = \"baby-shark\"",
        ] {
            let text = scenario(rest).replace("game = \"baby-shark\"", line);
            desk.write("s.txt", &text).run("solve s.txt").exits(2).says("s.txt:1:").says("^");
            desk.feed("solve", text).exits(2).says("stdin:1:");
        }
    }
    let without_game = scenario("[rules]\nneighbours = 8\n").replace("game = \"baby-shark\"", "");
    desk.feed("solve", without_game).exits(2).says("has no `game`");
    for rules in ["rules.neighbours = 8", "[rule]\nneighbours = 8", "rules = { neighbours = 8 }"] {
        desk.feed("solve", format!("{BABY_SAMPLE_3}{rules}\n")).exits(2).says("not valid TOML");
    }
    let as_json = json!({ "game": "baby-shark", "board": BABY_SAMPLE_3, "rules": { "neighbours": 8 } });
    desk.feed("solve", as_json.to_string()).exits(2).says("not valid TOML");
}

#[test]
fn a_header_of_column_numbers_is_never_read_in_silence() {
    let desk = Desk::new();
    let table = BABY_SAMPLE_3.replacen('4', "0 1 2 3", 1).replace(' ', ",");
    desk.feed("solve --game baby-shark", table.clone())
        .exits(0)
        .says("stdin:1: read this line as the top row of a 5×4");
    desk.feed("solve", table).exits(2).says("stdin:1:1").says("header of column numbers");
}

/// Whether `value` fits a schema that uses only the keywords which limits use.
fn fits(value: &Value, schema: &Value) -> bool {
    let parts = |list: &Value| -> Vec<bool> { list.as_array().unwrap().iter().map(|part| fits(value, part)).collect() };
    schema.as_object().unwrap().iter().all(|(keyword, argument)| match keyword.as_str() {
        "type" if argument == "integer" => value.as_f64().is_some_and(|number| number.fract() == 0.0),
        "type" if argument == "string" => value.is_string(),
        "minimum" => value.as_f64() >= argument.as_f64(),
        "pattern" => {
            let pattern = regex_lite::Regex::new(argument.as_str().unwrap()).unwrap();
            value.as_str().is_none_or(|text| pattern.is_match(text))
        }
        "anyOf" => parts(argument).contains(&true),
        "not" => !fits(value, argument),
        "description" => true,
        other => panic!("this test does not know the keyword `{other}`"),
    })
}

#[test]
fn the_schema_and_the_reader_agree_on_limits() {
    let desk = Desk::new();
    let schema = desk.run("list schema").exits(0).json();
    for (key, accepted, refused) in [
        ("states", r#"[0x10, 1_000, 1e6, "1000", "1,000", "+5"]"#, r#"[0, -1, 1.5, "0", "0x10", "1e6", "", true]"#),
        ("time", r#"["10s", "1.5 min", "1h 30m", "500ms", "2 days"]"#, r#"[10, "10", "0s", "s", "10 S", "1.s"]"#),
        ("memory", r#"["256MiB", "1.5 gb", "64m", "99999999B"]"#, r#"[256, "256", "0MB", "MiB", "2 gigs", " 1GB"]"#),
    ] {
        for (list, is_valid) in [(accepted, true), (refused, false)] {
            for written in toml::de::DeValue::parse(list).unwrap().get_ref().as_array().unwrap() {
                let line = format!("{key} = {}", &list[written.span()]);
                let value = json!(line.parse::<toml::Table>().unwrap()[key]);
                assert_eq!(fits(&value, &schema["properties"]["limits"]["properties"][key]), is_valid, "{line}");
                let ran = desk.feed("solve", scenario(&format!("[limits]\n{line}")));
                assert_eq!(ran.code != Some(2), is_valid, "{line}: {ran:?}");
            }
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
        ("s.toml", scenario("[expect]\nanswer = \"14\""), "s.toml:10:10", "a number"),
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
    let desk = Desk::new();
    let board = "1 0 0\n0 0 9\n";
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
    desk.feed("solve", "2\n9 0\n0 1\n".repeat(10_001)).exits(2).says("the limit is 10000");
    #[cfg(unix)]
    desk.run("solve /dev/zero").exits(2).says("limit of 40 MiB");
}

#[test]
fn one_bad_file_in_a_folder_does_not_hide_the_others() {
    let desk = Desk::new();
    desk.write("f/a.txt", "nonsense").write("f/b.txt", BABY_SAMPLE_3).write("f/b.out", "14");
    desk.run("solve f").exits(2).prints("f/b.txt: 14\n").says("f/a.txt").says("passed over 1");
    desk.run("compare f -s dfs").exits(2).prints("proved").says("f/a.txt");
    desk.run("diff f --set neighbours=8").exits(2).prints("14 → 9").says("f/a.txt");
}
