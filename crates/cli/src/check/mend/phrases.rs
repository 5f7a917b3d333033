//! Slips of several tokens: things in the wrong order, brackets in the wrong place, and the traps of each language.

use super::change::Change;
use super::change::Odds::{self, Fair, Likely, Long};
use super::code::{Code, Line};
use std::ops::Range;

/// The languages that a slip is made in, or none for all; its tokens; and what may have been meant.
///
/// A small letter after `$` stands for an operand, such as `-1` or `sea[y].fish`, and a capital for a whole expression.
const PHRASES: &[(&str, Odds, &str, &[&str])] = &[
    ("", Fair, "$a , $b", &["$b, $a"]),
    ("", Fair, "$a - $b", &["$b - $a"]),
    ("", Fair, "[ $A ] [ $B ]", &["[$B][$A]"]),
    ("", Likely, "= +", &["+="]),
    ("", Fair, "( - $a", &["($a"]),
    ("", Fair, ", - $a", &[", $a"]),
    ("", Long, "( $a ,", &["(-$a,"]),
    ("", Long, ", $a", &[", -$a"]),
    ("", Likely, "( $a + $b ) % $c", &["$a % $c + $b"]),
    ("", Likely, "$a % $c + $b", &["($a + $b) % $c"]),
    ("", Likely, "$a + $b % $c", &["($a + $b) % $c"]),
    ("", Fair, "( $a + $b ) * $c", &["$a + $b * $c"]),
    ("", Fair, "$a + $b * $c", &["($a + $b) * $c"]),
    ("Python C++", Fair, "$a = $B", &["$a = max($a, $B)", "$a = min($a, $B)"]),
    ("Java JavaScript", Fair, "$a = $b", &["$a = Math.max($a, $b)", "$a = Math.min($a, $b)"]),
    ("C C++ Java JavaScript", Fair, "[ $a ++ ]", &["[++$a]"]),
    ("C C++ Java JavaScript", Fair, "[ ++ $a ]", &["[$a++]"]),
    ("C C++ Java JavaScript", Likely, "( $A ) ; {", &["($A) {"]),
    // A copy where the thing itself was meant, and a second variable where the first was.
    ("C++", Likely, "( $a $b", &["($a& $b"]),
    ("C++", Likely, ", $a $b", &[", $a& $b"]),
    ("C++", Fair, "> $a", &[">& $a"]),
    ("C++", Fair, "$a $b =", &["$a& $b ="]),
    ("C C++ Java JavaScript", Long, "$a $b =", &["$b ="]),
    // The thing itself, or a copy of its top level, where a whole copy was meant.
    ("Python", Likely, "[ [ $A ] * $b ] * $c", &["[[$A] * $b for _ in range($c)]"]),
    ("Python", Likely, "$a [ : ]", PYTHON_COPIES),
    ("Python", Likely, "$a . copy ( )", PYTHON_COPIES),
    ("Python", Likely, "list ( $a )", PYTHON_COPIES),
    ("Python", Likely, "[ $B for $c in $a ]", PYTHON_COPIES),
    ("Python", Long, "$a", &["$a[:]", "copy.deepcopy($a)", "deepcopy($a)"]),
    ("Java", Likely, "$a . clone ( )", &["java.util.Arrays.stream($a).map(int[]::clone).toArray(int[][]::new)"]),
    ("Java", Fair, "= $a ;", &["= $a.clone();"]),
    ("JavaScript", Likely, ". fill ( $A )", &[".fill().map(() => $A)"]),
    ("JavaScript", Likely, "[ .. . $a ]", &["structuredClone($a)"]),
    ("JavaScript", Likely, "$a . slice ( )", &["structuredClone($a)"]),
    ("JavaScript", Likely, "$a . map ( $B )", &["structuredClone($a)"]),
    ("JavaScript", Fair, "= $a", &["= structuredClone($a)"]),
    // Text or a fraction, where a whole number was meant.
    ("JavaScript", Likely, ". sort ( )", JAVASCRIPT_SORTS),
    ("JavaScript", Fair, ". sort ( $A )", JAVASCRIPT_SORTS),
    ("JavaScript", Likely, "$a / $b", &["Math.floor($a / $b)"]),
    ("Python", Likely, ". pop ( )", &[".pop(0)"]),
    ("Python", Likely, ". pop ( 0 )", &[".pop()"]),
];

const JAVASCRIPT_SORTS: &[&str] =
    &[".sort((a, b) => a - b)", ".sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2])"];
const PYTHON_COPIES: &[&str] = &["copy.deepcopy($a)", "deepcopy($a)", "__import__(\"copy\").deepcopy($a)"];

/// The tokens that each letter of a phrase stands for.
type Parts<'p> = Vec<(&'p str, Range<usize>)>;

/// The changes of the phrases that start at a token.
pub(super) fn changes(code: &Code, line: &Line, start: usize) -> Vec<Change> {
    let mut changes = Vec::new();
    for &(languages, odds, phrase, meant) in PHRASES {
        if !languages.is_empty() && !languages.split(' ').any(|language| language == code.language) {
            continue;
        }
        let Some((end, parts)) = find(&Vec::from_iter(phrase.split(' ')), line, start) else { continue };
        for template in meant {
            let mut pieces = template.split('$');
            let mut text = String::from_iter(pieces.next());
            for (letter, rest) in pieces.map(|piece| piece.split_at(1)) {
                let (_, tokens) = parts.iter().find(|(known, _)| *known == letter).expect("the phrase has each letter");
                text += &code.text[line.span_of(tokens.clone())];
                text += rest;
            }
            changes.push(Change::new(line.span_of(start..end), text, odds));
        }
    }
    changes
}

/// Where the words of a phrase end, if they stand at `start`. A letter takes as many tokens as it can.
fn find<'p>(words: &[&'p str], line: &Line, start: usize) -> Option<(usize, Parts<'p>)> {
    let Some((word, rest)) = words.split_first() else { return Some((start, Vec::new())) };
    let Some(letter) = word.strip_prefix('$') else {
        return (line.text(start) == *word).then(|| find(rest, line, start + 1))?;
    };
    let ends =
        if letter.starts_with(char::is_lowercase) { operand_ends(line, start) } else { expression_ends(line, start) };
    ends.into_iter().rev().find_map(|end| {
        let (last, mut parts) = find(rest, line, end)?;
        parts.push((letter, start..end));
        Some((last, parts))
    })
}

/// The token after the bracket that closes the one at `open`.
fn after_brackets(line: &Line, open: usize) -> Option<usize> {
    let mut depth = 0;
    let close = (open..line.tokens.len()).find(|&at| {
        depth += line.nesting(at);
        depth <= 0
    });
    close.filter(|_| line.nesting(open) > 0).map(|close| close + 1)
}

/// An operand can end after its first word, and after each index, call or field.
pub(super) fn operand_ends(line: &Line, start: usize) -> Vec<usize> {
    let is_inside_another = line.before(start) == "." && line.before(start - 1) != "..";
    let first = start + usize::from(line.text(start) == "-" && ["(", "[", "{", ","].contains(&line.before(start)));
    let is_word = line.tokens.get(first).is_some_and(|token| token.is_operand());
    let first_end = if is_word { Some(first + 1) } else { after_brackets(line, first) };
    let next_end = |&end: &usize| match line.text(end) {
        "." | "->" => line.tokens.get(end + 1).filter(|field| field.is_word()).map(|_| end + 2),
        "(" | "[" => after_brackets(line, end),
        _ => None,
    };
    std::iter::successors(first_end.filter(|_| !is_inside_another), next_end).collect()
}

/// An expression can end wherever its brackets are closed.
fn expression_ends(line: &Line, start: usize) -> Vec<usize> {
    let next_end = |&at: &usize| match line.nesting(at) {
        0 => (!["", ",", ";"].contains(&line.text(at))).then_some(at + 1),
        _ => after_brackets(line, at),
    };
    std::iter::successors(next_end(&start), next_end).collect()
}
