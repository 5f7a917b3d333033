//! What can be told from the text of a source file.

use std::ops::Range;

/// Calls and types that open a file, in any of the languages.
const OPENERS: &[&str] = &[
    "freopen",
    "freopen_s",
    "fopen",
    "ifstream",
    "open",
    "setIn",
    "FileInputStream",
    "FileReader",
    "File",
    "readFileSync",
    "createReadStream",
];
/// How those are pointed at standard input.
const STANDARD_INPUT: &[&str] = &["/dev/stdin", "(0", "stdin.fd", "stdin.fileno"];

/// The text with spaces in place of its comments and of what its strings hold. Every byte keeps its place.
pub(crate) fn bare_code(text: &str, has_hash_comments: bool) -> String {
    let mut code = String::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let hidden = hidden_length(rest, has_hash_comments);
        if hidden == 0 {
            code.push(first);
        } else {
            code.extend(rest[..hidden].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        }
        rest = &rest[hidden.max(first.len_utf8())..];
    }
    code
}

/// The length of the comment or the string with which `text` starts, or 0.
fn hidden_length(text: &str, has_hash_comments: bool) -> usize {
    let line = text.find('\n').unwrap_or(text.len());
    let through = |close: &str| text[close.len()..].find(close).map_or(text.len(), |at| at + 2 * close.len());
    if text.starts_with(if has_hash_comments { "#" } else { "//" }) {
        return line;
    }
    if !has_hash_comments && text.starts_with("/*") {
        return through("*/");
    }
    if text.starts_with("\"\"\"") || text.starts_with("'''") {
        return through(&text[..3]);
    }
    if text.starts_with('`') {
        return through("`");
    }
    let Some(quote @ ('"' | '\'')) = text.chars().next() else { return 0 };
    let mut chars = text[..line].char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        if c == quote {
            return at + 1;
        }
        if c == '\\' {
            chars.next();
        }
    }
    // A quote that its line does not close is no string, such as a lifetime in Rust.
    0
}

/// The names and keywords of bare code, with each other sign as a word of its own.
pub(super) fn words(code: &str) -> Vec<&str> {
    spans_of_words(code, &[]).map(|span| &code[span]).collect()
}

/// Where those words are. Each of `long_signs` is one word, and comes before the signs that it begins with.
pub(crate) fn spans_of_words(code: &str, long_signs: &[&str]) -> impl Iterator<Item = Range<usize>> {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut rest = code;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let name = rest.find(|c| !is_in_name(c)).unwrap_or(rest.len());
        let sign = long_signs.iter().find(|&sign| rest.starts_with(sign)).map_or(0, |sign| sign.len());
        let length = rest.chars().next()?.len_utf8().max(name).max(sign);
        let start = code.len() - rest.len();
        rest = &rest[length..];
        Some(start..start + length)
    })
}

pub(crate) fn can_start_name(c: char) -> bool {
    c.is_alphabetic() || c == '_' || c == '$'
}

/// The number of each line of `file` that a compiler's or a sanitizer's messages name, as in `mine.c:12`.
///
/// A longer name that ends alike is another file's, and so is the same name in another folder than `folder`.
pub(super) fn lines_named(messages: &str, folder: &str, file: &str) -> Vec<usize> {
    let marker = format!("{file}:");
    let line_at = |(at, _): (usize, &str)| {
        let before = &messages[..at];
        let is_own =
            before.chars().next_back().is_none_or(char::is_whitespace) || before.ends_with(&format!("{folder}/"));
        messages[at + marker.len()..].split(|c: char| !c.is_ascii_digit()).next().filter(|_| is_own)?.parse().ok()
    };
    messages.match_indices(&marker).filter_map(line_at).collect()
}

/// The number of the first line that opens a file to read, counted from 1.
pub(super) fn line_that_reads_a_file(text: &str, has_hash_comments: bool) -> Option<usize> {
    let opens_file = |(line, code): (&str, &str)| {
        let words = words(code);
        let is_called = |at: usize| words[at + 1..].iter().take(2).any(|&word| word == "(");
        let opens = (0..words.len()).any(|at| OPENERS.contains(&words[at]) && is_called(at));
        opens && !STANDARD_INPUT.iter().any(|name| line.contains(name)) && !words.contains(&"stdout")
    };
    let code = bare_code(text, has_hash_comments);
    text.lines().zip(code.lines()).position(opens_file).map(|index| index + 1)
}

#[cfg(test)]
mod tests {
    use super::{line_that_reads_a_file, lines_named};

    #[test]
    fn only_the_file_itself_is_named() {
        let report = "#0 in abort stdlib/abort.c:79\n#1 in f lib/t.c:5\n#2 in main /tmp/own/t.c:12\nt.c:7:3: error";
        assert_eq!(lines_named(report, "own", "t.c"), [12, 7]);
    }

    #[test]
    fn a_file_is_read_only_by_code_that_is_not_pointed_at_standard_input() {
        for (text, has_hash_comments, line) in [
            ("import sys\nsys.stdin = open('input.txt')\n", true, Some(2)),
            ("# sys.stdin = open('input.txt')\n'''\nopen(a)\n'''\nopen(0).read()\n", true, None),
            ("/* freopen(\n*/ // freopen(\nputs(\"open(\");\nfreopen(\"in\", \"r\", stdin);", false, Some(4)),
            ("import java.io.FileInputStream;\nSystem.setIn(stream);", false, Some(2)),
            ("ifstream in(\"a.txt\");", false, Some(1)),
            ("require('fs').readFileSync('/dev/stdin')", false, None),
        ] {
            assert_eq!(line_that_reads_a_file(text, has_hash_comments), line, "{text}");
        }
    }
}
