//! Boards as people paste them.

use crate::{BABY_SAMPLE_3, TEENAGE_SAMPLE_1};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sharklab_rules::{BabyShark, Found, Kind, ReadError, TeenageShark, Text};

/// The one board in `text`, as the shark reads it that the text is more like.
fn find(text: &str) -> Result<Found<String>, ReadError> {
    let is_baby = BabyShark::likeness(&Text::new(text)) > TeenageShark::likeness(&Text::new(text));
    if is_baby { find_as::<BabyShark>(text, false) } else { find_as::<TeenageShark>(text, false) }
}

fn find_as<K: Kind>(text: &str, named: bool) -> Result<Found<String>, ReadError> {
    let found = K::find_boards(&Text::new(text), named)?.map(|board| board.to_string());
    found.clone().only().and(Ok(found))
}

fn read(text: &str) -> String {
    find(text).unwrap_or_else(|error| panic!("{error} in {text:?}")).boards.remove(0)
}

fn generated(is_baby: bool, rows: usize, cols: usize, seed: u64) -> String {
    if is_baby {
        crate::generated::<BabyShark>(rows, cols, None, seed).board().to_string()
    } else {
        crate::generated::<TeenageShark>(rows, cols, None, seed).board().to_string()
    }
}

/// Every board of the game `K` in `text`, in the judge's form.
fn boards<K: Kind>(text: &str, named: bool) -> Result<Vec<String>, ReadError> {
    Ok(K::find_boards(&Text::new(text), named)?.map(|board| board.to_string()).boards)
}

#[track_caller]
fn assert_blames(text: &str, error: ReadError, place: &str, cause: &str) {
    assert!(error.message.contains(cause) && !error.help.is_empty(), "{text:?}: {error:?}");
    assert_eq!(&text[error.span.clone()], place, "{text:?}: {error:?}");
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

#[test]
fn decoration_does_not_change_a_board() {
    for clean in [BABY_SAMPLE_3, TEENAGE_SAMPLE_1] {
        let rows = without_size(clean);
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
            each_line(clean, |line| format!("\"{}\"", line.replace(' ', "\",\""))),
            each_line(clean, |line| format!("{}.0", line.replace(' ', ".0,"))),
            each_line(rows, |row| format!("{}.000000e+00", row.replace(' ', ".000000e+00 "))),
            each_line(rows, |row| format!("| {} |\n|---|---|", row.replace(' ', " | "))),
            rows.to_string(),
            rows.replace('\n', " "),
            format!("board = [\n{lists}]"),
            format!("[{}]", lists.replace('\n', "")),
        ] {
            assert_eq!(read(&text), clean, "{text:?}");
        }
    }
}

/// A board among source code and notes, as a function from its judge's text and its rows without the size line.
const SURROUNDINGS: [fn(&str, &str) -> String; 19] = [
    |clean, _| format!("{clean:?}"),
    |clean, _| format!("solve({:?});", clean.replace('\n', "\r\n")),
    |clean, _| format!("assertEquals(14, solve({clean:?}));"),
    |clean, _| format!("cases = [({:?}, 14)]", clean.trim_end()),
    |clean, _| format!("const input = `{}`.split('\\n');", clean.trim_end()),
    |clean, _| format!("data = \"\"\"{clean}\"\"\"\ndx = [-1, 0, 1, 0]\nqueue.append((0, 0))"),
    |clean, _| format!("String input =\n{}\"\";", each_line(clean, |line| format!("  \"{line}\\n\" +"))),
    |clean, _| each_line(clean, |line| format!("text.append(\"{line}\\n\");")),
    |_, rows| format!("sea = np.array([{}], dtype=np.int32)", lists(rows, "[", "],\n")),
    |_, rows| format!("[{}]", each_line(rows, |row| format!(" [{}.]", row.replace(' ', ". ")))),
    |_, rows| format!("np.array([{}]).reshape(4, 4)", rows.replace([' ', '\n'], ", ")),
    |_, rows| format!("int[][] grid = new int[][]{{{}}};", lists(rows, "{", "}, ")),
    |_, rows| format!("int n = 4;\nint grid[20][20] = {{{}}};", lists(rows, "{", "}, // 1 row\n")),
    |_, rows| format!("let grid = vec![{}];", lists(rows, "vec![", "],\n")),
    |_, rows| format!("assert solution(4, [{}]) == 14", lists(rows, "[", "], ")),
    |clean, _| format!("{clean}#1 14"),
    |clean, _| format!("{clean}expected: 14, got: 16"),
    |clean, _| format!("{clean}expected 14 got 16"),
    |_, rows| format!("shark at (2, 2)\n{rows}"),
];

fn lists(rows: &str, open: &str, close: &str) -> String {
    rows.lines().map(|row| format!("{open}{}{close}", row.replace(' ', ", "))).collect()
}

fn without_size(clean: &str) -> &str {
    clean.strip_prefix("4\n").unwrap_or(clean)
}

#[test]
fn a_board_is_found_inside_source_code_and_notes() {
    for clean in [BABY_SAMPLE_3, TEENAGE_SAMPLE_1] {
        for surround in SURROUNDINGS {
            let text = surround(clean, without_size(clean));
            assert_eq!(read(&text), clean, "{text}");
        }
    }
    assert_eq!(read("2\n9 0\n0 1\n#1 2\n"), "2\n9 0\n0 1\n");
    assert_eq!(read("[[(1, 1), (2, 2)], [(3, 3), (4, 8)]]"), "1 1 2 2\n3 3 4 8\n");
}

#[test]
fn a_damaged_board_inside_source_code_keeps_its_caret() {
    for surround in SURROUNDINGS {
        for row in ["4 3 2 1", "0 0 0 0", "1 2 3 4"] {
            let damaged = |new_row: String| {
                let clean = BABY_SAMPLE_3.replace(row, &new_row);
                surround(&clean, without_size(&clean))
            };
            let text = damaged(format!("{} O", &row[..5]));
            let error = find_as::<BabyShark>(&text, true).expect_err(&text);
            assert!(text[error.span].starts_with('O'), "{text}: {}", error.message);

            let text = damaged(format!("{} 77", &row[..5]));
            let error = find_as::<BabyShark>(&text, true).expect_err(&text);
            assert!(text[error.span].starts_with("77"), "{text}: {}", error.message);

            let text = damaged(row[..5].to_string());
            let error = find_as::<BabyShark>(&text, true).expect_err(&text);
            assert!(error.message.contains("has 3 numbers") || text.contains("reshape"), "{text}: {error:?}");
        }
    }
}

#[test]
fn several_boards_are_found_after_a_count_or_between_labels_and_answers() {
    let (small, large) = ("2\n9 0\n0 1\n", BABY_SAMPLE_3);
    let (small_rows, large_rows) = (&small[2..], without_size(large));
    for text in [
        format!("2\n{small}{large}"),
        format!("{small}2\n{large}14\n"),
        format!("first\n{small}answer\n2\n-----\nsecond\n{large}answer\n14\n"),
        format!("{small}{large}#1 2\n#2 14\n"),
        format!("2\n{small_rows}\n{large_rows}"),
        format!("{small_rows}{large_rows}"),
        format!("a = [{}]\nb = [{}]", lists(small_rows, "[", "],"), lists(large_rows, "[", "],")),
        format!("[({small:?}, 2), ({large:?}, 14)]"),
    ] {
        assert_eq!(boards::<BabyShark>(&text, false), Ok(vec![small.into(), large.into()]), "{text}");
    }

    let board = TEENAGE_SAMPLE_1;
    for text in [format!("4\n{}", board.repeat(4)), format!("{board}33\n").repeat(4), format!("{board}\n").repeat(4)] {
        assert_eq!(boards::<TeenageShark>(&text, false), Ok(vec![board.into(); 4]), "{text}");
    }
}

#[test]
fn rows_that_can_be_cut_in_two_ways_are_refused() {
    let text = "9 0 0\n0 0 1\n\n0 2 0\n0 9 0\n0 0 0\n1 0 0\n";
    assert_blames(text, boards::<BabyShark>(text, true).unwrap_err(), "0 2 0", "two ways");
    let labelled = text.replace("\n\n", "\ncase 2\n");
    assert_eq!(boards::<BabyShark>(&labelled, true).unwrap()[0], "9 0 0\n0 0 1\n");
}

#[test]
fn a_damaged_board_among_several_is_never_skipped() {
    for (second, place, cause) in [
        ("3\n0 0 1\n0 9 0\n", "3", "size line says 3"),
        ("4\n0 0 1\n0 9 0\n0 0 0\n", "4", "size line says 4"),
        ("3\n0 0 1\n0 9\n0 0 0\n", "0 9", "has 2 numbers"),
        ("2\n9 0\n0 l\n", "9 0", "do not make a square"),
        ("\n0 0 1\n0 0 0\n0 0 2\n", "0 0 1\n0 0 0\n0 0 2", "no shark"),
        ("case 2\n0 0 1\nO 9 0\n0 0 0\n", "O", "not a number"),
    ] {
        let text = format!("{BABY_SAMPLE_3}{second}");
        assert_blames(&text, boards::<BabyShark>(&text, false).expect_err(&text), place, cause);
    }
}

#[test]
fn no_board_is_lost_or_cut_short_among_labelled_or_counted_ones() {
    for (text, place, cause) in [
        ("a=[[9,1],[1,0]]\nb=[[9,2],[1]]\nc=[[9,0],[0,1]]", "9,2", "do not make a square"),
        ("3\n2\n9 1\n1 0\nlost\n2\n9 0\n0 1\n", "3", "counts 3 boards"),
        ("Case A:\n9 1\n1 0\nCase B:\n4\n5 3 9 1\n", "4", "size line says 4"),
    ] {
        assert_blames(text, boards::<BabyShark>(text, false).expect_err(text), place, cause);
    }
}

#[test]
fn a_rectangle_that_may_be_something_else_is_never_read_in_silence() {
    let two_blocks = format!("{}\n1 1 2 2\n", without_size(BABY_SAMPLE_3));
    for (text, words) in [(two_blocks.as_str(), "as one 5×4 board"), ("3 2\n9 1\n1 0\n0 1\n", "rows and columns")] {
        let doubts = find_as::<BabyShark>(text, true).unwrap().doubts;
        assert!(doubts.len() == 1 && doubts[0].message.contains(words), "{doubts:?}");
    }
}

#[test]
fn a_tables_labels_are_never_read_in_silence() {
    let rows = without_size(BABY_SAMPLE_3).replace(' ', ",");
    let with_header = format!("0,1,2,3\n{rows}");
    let with_index: String = rows.lines().enumerate().map(|(index, row)| format!("{index},{row}\n")).collect();
    for (text, words) in [(&with_header, "top row of a 5×4 board"), (&with_index, "cell of a 4×5 board")] {
        let doubts = find_as::<BabyShark>(text, true).unwrap().doubts;
        assert!(doubts.len() == 1 && doubts[0].message.contains(words), "{doubts:?}");
    }
    for text in [with_header, format!(",0,1,2,3\n{with_index}")] {
        assert_blames(&text, find(&text).unwrap_err(), "0,1,2,3", "header");
    }
    assert_eq!(find(BABY_SAMPLE_3).unwrap().doubts, []);
}

#[test]
fn arrows_stand_for_directions() {
    assert_eq!(read("1↑ 2 ↖\n3← 4↗\n"), "1 1 2 2\n3 3 4 8\n");
}

#[test]
fn skipped_lines_are_reported() {
    let text = format!("Sample\n{BABY_SAMPLE_3}\n14\n");
    let skipped = |text: &str| -> Vec<String> {
        find(text).unwrap().skipped.into_iter().map(|part| text[part.span].into()).collect()
    };
    assert_eq!(skipped(&text), ["Sample", "14"]);
    assert_eq!(skipped("sea = np.array([[9, 0], [0, 1]])  # 2"), ["sea = np.array", "# 2"]);
}

#[test]
fn a_wrong_board_gets_an_error_that_points_at_the_cause() {
    for (text, place, cause) in [
        ("3\n0 0 1\n0 0\n0 9 0\n", "0 0", "has 2 numbers"),
        ("3\n0 0 1\n0 9 0\n", "3", "size line says 3"),
        ("0 0 1\n0 9 0\n", "0 9 0", "not square"),
        ("2\n0 0 1\n0 0 0\n0 9 0\n", "2", "size line says 2"),
        ("2\n0 1\n9 0\n2\n1 1\n9 0\n", "1 1", "second board"),
        ("0 1\n9 0\n\n1 1\n9 0\n", "1 1", "second board"),
        ("2\n0 1\n0 0\n", "0 1\n0 0", "no shark"),
        ("2\n9 1\n0 09\n", "09", "second shark"),
        ("2\n9 1\n0 12\n", "12", "0 to 9"),
        ("3\n0 0 1\n0 O 0\n0 9 0\n", "O", "not a number"),
        ("3\n0 0 1\n0 -1 0\n0 9 0\n", "-1", "not a number"),
        ("1 1 2 2\n3 3 02 4\n", "02", "fish 2"),
        ("1 1 2 2\n3 0 4 4\n", "0", "direction"),
        ("1 1 2 2\n3 3 5 4\n", "5", "1 to 4"),
        ("1 0 1\n0 9 0\n# 1 1 1\n", "1 1 1", "commented out"),
        ("1,,1\n0,,9\n", ",", "not a number"),
        ("1 0 0\nand then\n0 9 0\n0 0 1\n", "and", "not a number"),
        ("0 0 9 0\n1\n0 0 0 0\n0 0 0 1\n", "1", "has 1 number"),
        ("1 0 0\n0 9 0\n0 0 1 last row of all\n", "last", "not a number"),
        ("3 3\n0 0 1\n0 0 0\n0 9 0\n", "3 3", "size line"),
        ("", "", "no board"),
    ] {
        assert_blames(text, find(text).expect_err(text), place, cause);
    }
}

#[test]
fn a_rectangle_never_loses_its_first_or_last_row_to_a_slip() {
    for text in ["0 0h0\n1 0 0\n0 9 0\n", "1 0 0\n0 9 0\n0.0.1\n", "1 0 0\n0 9 0\n0 l 0\n"] {
        assert!(find_as::<BabyShark>(text, true).unwrap_err().message.contains("not a number"), "{text}");
    }
}

#[test]
fn a_board_past_the_limit_is_refused_by_naming_it() {
    let baby = format!("9{}\n{}", " 0".repeat(256), format!("{}\n", "0 ".repeat(257)).repeat(256));
    assert!(find(&baby).unwrap_err().message.contains("2 to 256"));
    let teenage: String =
        (1..=256).map(|fish| format!("{fish} 1{}", if fish % 16 == 0 { '\n' } else { ' ' })).collect();
    assert!(find(&teenage).unwrap_err().message.contains("2 to 15"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_text_panics_and_errors_stay_inside_it(text in r"([0-9 ]{0,12}[\n\[\],:=#*/`'\\n.+a↖예\u{200B}\r]{0,3}){0,9}|\PC{0,40}", game in 0..3usize) {
        let spans = match [find(&text), find_as::<BabyShark>(&text, true), find_as::<TeenageShark>(&text, true)][game].clone() {
            Ok(reading) => reading.skipped.into_iter().map(|line| line.span).collect(),
            Err(error) => vec![error.span],
        };
        prop_assert!(spans.into_iter().all(|span| text.get(span).is_some()));
    }

    #[test]
    fn a_written_board_reads_back_the_same(is_baby: bool, rows in 2..=15usize, cols in 2..=15usize, seed: u64) {
        let board = generated(is_baby, rows, cols, seed);
        let found = if is_baby && rows != cols { find_as::<BabyShark>(&board, true) } else { find(&board) };
        prop_assert_eq!(found.unwrap().boards, [board]);
    }

    #[test]
    fn a_square_board_that_lost_a_number_is_never_read(is_baby: bool, side in 3..=6usize, seed: u64, lost: prop::sample::Index) {
        let text = generated(is_baby, side, side, seed);
        let mut numbers: Vec<&str> = text.split_inclusive([' ', '\n']).collect();
        let index = 1 + lost.index(numbers.len() - 1);
        numbers[index] = numbers[index].trim_start_matches(char::is_numeric);
        prop_assert!(find(&numbers.concat()).is_err());
    }
}
