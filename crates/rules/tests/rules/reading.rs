//! Boards as people paste them.

use crate::{BABY_SAMPLE_3, TEENAGE_SAMPLE_1};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sharklab_rules::{Board, GameKind};

fn read(text: &str) -> String {
    Board::read(text, None).unwrap_or_else(|error| panic!("{error} in {text:?}")).board.to_string()
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

#[test]
fn decoration_does_not_change_a_board() {
    for clean in [BABY_SAMPLE_3, TEENAGE_SAMPLE_1] {
        let rows = clean.strip_prefix("4\n").unwrap_or(clean);
        let lists = each_line(rows, |row| format!("    [{}],", row.replace(' ', ", ")));
        for text in [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', "\n\n"),
            clean.replace('\n', " "),
            clean.replace(' ', "\n"),
            clean.replace(' ', "\t"),
            clean.replace(' ', ","),
            clean.replace(' ', "\u{A0}"),
            clean.replace(' ', "\u{200B} "),
            format!("\u{FEFF}{clean}"),
            format!("예제 입력 1\n{clean}\n예제 출력 1\n14\n"),
            format!("```text\n{clean}```\n"),
            format!("{clean}answer: 14"),
            format!("{clean}14"),
            format!("/*\n{}*/", each_line(clean, |line| format!(" * {line}"))),
            each_line(clean, |line| format!("# {line}  ")),
            each_line(clean, |line| format!("  // {line}")),
            rows.to_string(),
            rows.replace('\n', " "),
            format!("board = [\n{lists}]"),
            format!("[{}]", lists.replace('\n', "")),
        ] {
            assert_eq!(read(&text), clean, "{text:?}");
        }
    }
}

#[test]
fn arrows_stand_for_directions() {
    assert_eq!(read("1↑ 2 ↖\n3← 4↗\n"), "1 1 2 2\n3 3 4 8\n");
}

#[test]
fn skipped_lines_are_reported() {
    let text = format!("Sample\n{BABY_SAMPLE_3}\n14\n");
    let skipped = Board::read(&text, None).unwrap().skipped;
    assert_eq!(skipped.iter().map(|line| &text[line.span.clone()]).collect::<Vec<_>>(), ["Sample", "14"]);
}

#[test]
fn a_wrong_board_gets_an_error_that_points_at_the_cause() {
    for (text, place, cause) in [
        ("3\n0 0 1\n0 0\n0 9 0\n", "0 0", "has 2 numbers"),
        ("3\n0 0 1\n0 9 0\n", "3", "size line says 3"),
        ("0 0 1\n0 9 0\n", "0 9 0", "not square"),
        ("2\n0 0 1\n0 0 0\n0 9 0\n", "2", "size line says 2"),
        ("2\n0 1\n9 0\n2\n1 1\n9 0\n", "1 1", "second board"),
        ("0 1\n9 0\n\n1 1\n9 0\n", "0 1\n9 0\n\n1 1\n9 0", ""),
        ("2\n0 1\n0 0\n", "0 1\n0 0", "no shark"),
        ("2\n9 1\n0 09\n", "09", "second shark"),
        ("2\n9 1\n0 12\n", "12", "0 to 9"),
        ("3\n0 0 1\n0 O 0\n0 9 0\n", "O", "not a number"),
        ("3\n0 0 1\n0 -1 0\n0 9 0\n", "-1", "not a number"),
        ("1 1 2 2\n3 3 02 4\n", "02", "fish 2"),
        ("1 1 2 2\n3 0 4 4\n", "0", "direction"),
        ("1 1 2 2\n3 3 5 4\n", "5", "1 to 4"),
        ("1 0 1\n0 9 0\n# 1 1 1\n", "# 1 1 1", "commented out"),
        ("1,,1\n0,,9\n", ",", "not a number"),
        ("3 3\n0 0 1\n0 0 0\n0 9 0\n", "3 3", "size line"),
        ("", "", "no board"),
    ] {
        let error = Board::read(text, None).expect_err(text);
        assert!(error.message.contains(cause) && !error.help.is_empty(), "{text:?}: {error:?}");
        assert!(place.contains(&text[error.span.clone()]), "{text:?}: {error:?}");
    }
}

#[test]
fn a_rectangle_never_loses_its_first_or_last_row_to_a_slip() {
    for text in ["0 0h0\n1 0 0\n0 9 0\n", "1 0 0\n0 9 0\n0.0.1\n", "1 0 0\n0 9 0\n0 l 0\n"] {
        assert!(Board::read(text, Some(GameKind::BabyShark)).unwrap_err().message.contains("not a number"), "{text}");
    }
}

#[test]
fn a_board_past_the_limit_is_refused_by_naming_it() {
    let baby = format!("9{}\n{}", " 0".repeat(256), format!("{}\n", "0 ".repeat(257)).repeat(256));
    assert!(Board::read(&baby, None).unwrap_err().message.contains("2 to 256"));
    let teenage: String =
        (1..=256).map(|fish| format!("{fish} 1{}", if fish % 16 == 0 { '\n' } else { ' ' })).collect();
    assert!(Board::read(&teenage, None).unwrap_err().message.contains("2 to 15"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_text_panics_and_errors_stay_inside_it(text in r"([0-9 ]{0,12}[\n\[\],:=#*/`a↖예\u{200B}\r]{0,2}){0,9}|\PC{0,40}", game in 0..3usize) {
        let spans = match Board::read(&text, GameKind::ALL.get(game).copied()) {
            Ok(reading) => reading.skipped.into_iter().map(|line| line.span).collect(),
            Err(error) => vec![error.span],
        };
        prop_assert!(spans.into_iter().all(|span| text.get(span).is_some()));
    }

    #[test]
    fn a_written_board_reads_back_the_same(game in 0..2usize, rows in 2..=15usize, cols in 2..=15usize, seed: u64) {
        let board = Board::generate(GameKind::ALL[game], rows, cols, None, seed).unwrap();
        let named = (board.game() == GameKind::BabyShark && rows != cols).then_some(board.game());
        prop_assert_eq!(Board::read(&board.to_string(), named).unwrap().board, board);
    }

    #[test]
    fn a_square_board_that_lost_a_number_is_never_read(game in 0..2usize, side in 3..=6usize, seed: u64, lost: prop::sample::Index) {
        let text = Board::generate(GameKind::ALL[game], side, side, None, seed).unwrap().to_string();
        let mut numbers: Vec<&str> = text.split_inclusive([' ', '\n']).collect();
        let index = 1 + lost.index(numbers.len() - 1);
        numbers[index] = numbers[index].trim_start_matches(char::is_numeric);
        prop_assert!(Board::read(&numbers.concat(), None).is_err());
    }
}
