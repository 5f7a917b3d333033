//! The slips that people make in a sign, a word, a number or a line, each as the change that would undo it.

use super::change::Change;
use super::change::Odds::{self, Fair, Likely, Long, Remote};
use super::code::{Code, Line};
use super::guard::touches_outside;
use super::names::Names;
use super::phrases;
use crate::check::source::Syntax;
use std::collections::{BTreeSet, HashSet};

/// In each group, any one may stand where another was meant.
const MISTAKEN_FOR_EACH_OTHER: &[(Odds, &str)] = &[
    (Likely, "< <=, > >=, == !=, === !==, && ||, and or, min max, break continue, true false, True False, .. ..="),
    (Fair, "< >, <= >=, + -, += -= =, ++ --, / %, // % /, any all, some every, greater less, if elif"),
    (Fair, "pop popleft, append appendleft, pop shift, push unshift, front back, poll pollLast, add addFirst"),
    (Fair, "pop_front pop_back, push_front push_back, copy deepcopy, break return, continue return, in of, var let"),
    (Long, "< <= > >= == !=, < <= > >= === !==, + *, if while"),
];

/// A longer line is data, and its changes would crowd out all others.
const MOST_TOKENS: usize = 200;
/// How many of a file's numbers are tried in the place of any other.
const MOST_NUMBERS: usize = 16;

/// Every change that is worth a try, the likeliest first. No two give the same text.
pub(super) fn changes(code: &Code) -> Vec<Change> {
    let names = Names::of(code);
    let numbers: BTreeSet<i64> =
        code.lines.iter().flat_map(|line| &line.tokens).filter_map(|token| token.number()).collect();
    let mut changes = Vec::new();
    for (index, line) in
        code.lines.iter().enumerate().filter(|(_, line)| !touches_outside(line) && line.tokens.len() <= MOST_TOKENS)
    {
        let brackets = angle_brackets(line, code.syntax);
        for at in (0..line.tokens.len()).filter(|at| !brackets.contains(at)) {
            changes.extend(other_words(code, line, at));
            changes.extend(other_numbers(line, at, &numbers));
            changes.extend(without_part(line, at));
        }
        changes.extend((0..line.tokens.len()).flat_map(|at| phrases::changes(code, line, at)));
        changes.extend(names.changes(code, index));
        changes.extend(whole_line(code, index));
    }
    // Taking out what is too much comes before another change that would only make up for it.
    changes.sort_by_key(|change| (change.odds, !change.replacement.is_empty()));
    let mut known = HashSet::new();
    changes.retain(|change| {
        let lines = change.lines_in(code.text);
        let after = change.applied_within(code.text, lines.clone());
        after != code.text[lines.clone()] && known.insert((lines, after))
    });
    changes
}

/// The tokens from each `<` of a generic type to its `>`.
fn angle_brackets(line: &Line, syntax: Syntax) -> Vec<usize> {
    let is_in_type = |text: &str| text.starts_with(char::is_alphanumeric) || "<>>,::.[]?*&_".contains(text);
    let closer = |open: usize| {
        let inside = (open + 1..line.tokens.len()).take_while(|&at| is_in_type(line.text(at)));
        inside.filter(|&at| [">", ">>"].contains(&line.text(at))).last()
    };
    let opens = (0..line.tokens.len()).filter(|&at| syntax == Syntax::Typed && line.text(at) == "<");
    opens.filter_map(|open| Some(open..=closer(open)?)).flatten().filter(|&at| !line.tokens[at].is_word()).collect()
}

fn other_words(code: &Code, line: &Line, at: usize) -> Vec<Change> {
    let (token, syntax) = (&line.tokens[at], code.syntax);
    let instead = |word: &str, odds| Change::new(token.span.clone(), word, odds);
    let is_foreign = |word: &str| match word {
        "elif" | "//" => syntax != Syntax::Python,
        "of" | "===" | "!==" => code.language != "JavaScript",
        _ => false,
    };
    let mut changes = Vec::new();
    for (odds, groups) in MISTAKEN_FOR_EACH_OTHER {
        let own = groups.split(',').filter(|group| group.split_whitespace().any(|word| word == token.text));
        changes.extend(
            own.flat_map(str::split_whitespace).filter(|word| !is_foreign(word)).map(|word| instead(word, *odds)),
        );
    }
    // An `=` that declares, or an `==` that tests, would mostly not compile as anything else.
    let is_test = line.tokens[..at].iter().any(|token| ["if", "elif", "while", "return"].contains(&token.text));
    let declares =
        syntax != Syntax::Python && at >= 2 && line.tokens[at - 2].is_word() && line.tokens[at - 1].is_word();
    match token.text {
        "=" if declares => changes.clear(),
        "=" if is_test => changes.push(instead("==", Likely)),
        "==" | "===" if is_test => changes.push(instead("=", Long)),
        "==" | "===" => changes.extend([instead("=", Likely), instead("+=", Fair)]),
        "if" if syntax != Syntax::Python && line.before(at) != "else" => changes.push(instead("else if", Long)),
        _ => {}
    }
    changes
}

fn other_numbers(line: &Line, at: usize, elsewhere: &BTreeSet<i64>) -> Vec<Change> {
    let Some(digits) = line.tokens[at].number().filter(|_| line.before(at) != "." && line.text(at + 1) != ".") else {
        return Vec::new();
    };
    let follows_operand = at >= 2 && (line.tokens[at - 2].is_name() || ends_operand(line.text(at - 2)));
    let is_negative = line.before(at) == "-" && !follows_operand;
    let span = line.tokens[at - usize::from(is_negative)].span.start..line.tokens[at].span.end;
    let number = if is_negative { -digits } else { digits };
    let is_after_sign = !is_negative && ["+", "-"].contains(&line.before(at));

    let near = [(number.saturating_add(1), Likely), (number - 1, Likely), (-number, Fair)];
    let further = [(number.saturating_add(2), Long), (number - 2, Long), (number.saturating_mul(10), Remote)];
    let others =
        near.into_iter().chain(further).chain(elsewhere.iter().take(MOST_NUMBERS).map(|&other| (other, Remote)));
    // For `+ 0` there is a plainer change, which leaves the term out.
    others
        .filter(|&(other, _)| other > 0 || !is_after_sign)
        .map(|(other, odds)| Change::new(span.clone(), other.to_string(), odds))
        .collect()
}

fn ends_operand(text: &str) -> bool {
    text == ")" || text == "]" || text.starts_with(|first: char| first.is_ascii_digit())
}

/// Leaves out a `+ 1`, a negation, an `else`, the `&` of a reference, or one side of an `and` or an `or`.
fn without_part(line: &Line, at: usize) -> Vec<Change> {
    let start = |at: usize| line.tokens.get(at).map_or(line.span.end, |token| token.span.start);
    let end = |at: usize| line.tokens[at].span.end;
    let cut = |span, odds| Change::new(span, "", odds);
    match (line.text(at), line.text(at + 1)) {
        ("+" | "-", "1") if at > 0 => vec![cut(end(at - 1)..end(at + 1), Likely)],
        ("!" | "not" | "&", _) | ("else", "if") => vec![cut(start(at)..start(at + 1), Fair)],
        ("&&" | "||" | "and" | "or", _) if at > 0 => {
            let first = at - operand_length(line, (0..at).rev(), -1);
            let last = at + operand_length(line, at + 1..line.tokens.len(), 1);
            vec![cut(start(first)..start(at + 1), Long), cut(end(at - 1)..end(last), Long)]
        }
        _ => Vec::new(),
    }
}

/// How many of these tokens make up one side of a logical operator.
fn operand_length(line: &Line, tokens: impl Iterator<Item = usize>, direction: i32) -> usize {
    const ENDS: [&str; 13] = ["&&", "||", "and", "or", "if", "elif", "while", "return", ":", ";", "=", "?", "{"];
    let mut depth = 0;
    let goes_on = |&at: &usize| {
        let is_end = depth == 0 && ENDS.contains(&line.text(at));
        depth += direction * line.nesting(at);
        !is_end && depth >= 0
    };
    tokens.take_while(goes_on).count()
}

/// Takes a line out, swaps it with the next, shifts it in Python, or lets its test always hold.
fn whole_line(code: &Code, index: usize) -> Vec<Change> {
    let line = &code.lines[index];
    let is_python = code.syntax == Syntax::Python;
    let text = |line: &Line| &code.text[line.span.start + line.indent()..line.span.end];
    let indentation = |line: &Line| &code.text[line.span.start..][..line.indent()];
    let (earlier, later) = (index.checked_sub(1).map(|index| &code.lines[index]), code.lines.get(index + 1));
    let mut changes = Vec::new();

    if line.text(0) == "if" && [":", "{"].contains(&line.last()) {
        changes.push(Change::new(line.code(), if is_python { "if True:" } else { "if (true) {" }, Long));
    }
    if is_statement(line, is_python) {
        let is_alone =
            earlier.is_some_and(|head| head.last() == ":") && later.is_none_or(|later| later.indent() < line.indent());
        let nothing = if is_python && is_alone { format!("{}pass", indentation(line)) } else { String::new() };
        changes.push(Change::new(line.span.clone(), nothing, Fair));
    }
    if is_python && is_statement(line, true) {
        let mut depths: Vec<&str> = code.lines[..index].iter().rev().take(12).map(indentation).collect();
        depths.retain(|depth| earlier.is_some_and(|earlier| depth.len() <= earlier.indent() && earlier.last() != ":"));
        depths.retain(|depth| later.is_none_or(|later| later.indent() <= depth.len()));
        let old = line.span.start..line.span.start + line.indent();
        changes.extend(depths.into_iter().map(|depth| Change::new(old.clone(), depth, Fair)));
    }

    // A statement may also belong on the other side of a brace.
    let can_move = |line: &Line| is_statement(line, is_python) || (line.tokens.len() == 1 && line.text(0) == "}");
    if let Some(later) = later.filter(|later| !touches_outside(later) && can_move(line) && can_move(later)) {
        let between = &code.text[line.span.end..later.span.start];
        let [first, second] = [(line, later), (later, line)]
            .map(|(place, moved)| [indentation(if is_python { place } else { moved }), text(moved)].concat());
        changes.push(Change::new(line.span.start..later.span.end, format!("{first}{between}{second}"), Fair));
    }
    changes
}

/// Whether a line is whole by itself, as far as it shows.
fn is_statement(line: &Line, is_python: bool) -> bool {
    let is_balanced = (0..line.tokens.len()).map(|at| line.nesting(at)).sum::<i32>() == 0;
    let is_head = if is_python {
        line.last() == ":"
    } else {
        line.last() == ")" && ["for", "if", "while"].contains(&line.text(0))
    };
    is_balanced && !is_head && !["}", "#", "else"].contains(&line.text(0)) && line.last() != ","
}
