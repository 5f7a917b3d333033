//! Slips in names: one for its sibling or for one that is never read, two in each other's place, or one that lacks its `+ 1`.

use super::change::Change;
use super::change::Odds::{Fair, Likely, Long, Remote};
use super::code::{Code, Line};
use super::phrases::operand_ends;
use crate::check::source::Syntax;
use std::collections::{BTreeSet, HashMap, HashSet};

/// Any variable within so many lines may be the one that was meant.
const NEARBY_LINES: usize = 5;
/// A sibling is looked for this far away, or outside all functions.
const SIBLING_LINES: usize = 40;

pub(super) struct Names<'a> {
    /// The [`variables`] of each line.
    by_line: Vec<Vec<(usize, &'a str)>>,
    /// The names that stand side by side somewhere, as in `y, x` or `[row][col]`. Each pair is here both ways round.
    partners: HashSet<(&'a str, &'a str)>,
    /// The variables that are set and never read, each with its line. Something else may stand where one was meant.
    unused: Vec<(usize, &'a str)>,
}

/// The variables and the fields of a line, by their places.
fn variables<'a>(line: &Line<'a>) -> Vec<(usize, &'a str)> {
    let is_variable = |at: usize| {
        let is_type = line.tokens.get(at + 1).is_some_and(|next| next.is_name());
        line.tokens[at].is_name() && line.text(at + 1) != "(" && !is_type
    };
    (0..line.tokens.len()).filter(|&at| is_variable(at)).map(|at| (at, line.tokens[at].text)).collect()
}

/// Whether a name is followed by an index or a field, and whether it is a field. Only one of the same use can take its place.
fn use_of(line: &Line, at: usize) -> (bool, bool) {
    (["[", ".", "->"].contains(&line.text(at + 1)), [".", "->"].contains(&line.before(at)))
}

impl<'a> Names<'a> {
    pub(super) fn of(code: &Code<'a>) -> Self {
        let by_line = Vec::from_iter(code.lines.iter().map(variables));
        let mut partners = HashSet::new();
        for (line, own) in code.lines.iter().zip(&by_line) {
            for pair in own.windows(2) {
                let [(first, one), (second, other)] = [pair[0], pair[1]];
                let between = Vec::from_iter((first + 1..second).map(|at| line.text(at)));
                if matches!(between[..], [","] | [",", "int"] | ["]", "["]) {
                    partners.extend([(one, other), (other, one)]);
                }
            }
        }
        let mut mentions: HashMap<&str, usize> = HashMap::new();
        for token in code.lines.iter().flat_map(|line| &line.tokens) {
            *mentions.entry(token.text).or_default() += 1;
        }
        let mut unused = Vec::new();
        for (index, line) in code.lines.iter().enumerate() {
            let is_unused =
                |&(at, name): &(usize, &str)| mentions[name] == 1 && line.before(at) != "." && line.has("=");
            let set = by_line[index]
                .iter()
                .copied()
                .filter(is_unused)
                .filter(|&(at, _)| ["=", ","].contains(&line.text(at + 1)));
            unused.extend(set.map(|(_, name)| (index, name)));
        }
        Names { by_line, partners, unused }
    }

    /// Siblings are partners, or are spelled alike, as `nx` is to `ny` and to `x`, and `i` to `j`.
    fn are_siblings(&self, one: &'a str, other: &'a str) -> bool {
        let shared_start = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
        let shared_end =
            one.chars().rev().zip(other.chars().rev()).take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count();
        let shorter = one.chars().count().min(other.chars().count());
        let are_next_letters = matches!((one.as_bytes(), other.as_bytes()), ([a], [b]) if a.abs_diff(*b) == 1);
        self.partners.contains(&(one, other)) || are_next_letters || (2 * shared_start.max(shared_end) >= shorter)
    }

    pub(super) fn changes(&self, code: &Code<'a>, index: usize) -> Vec<Change> {
        let line = &code.lines[index];
        // Outside functions, the names of a language with types are mostly being declared.
        if code.syntax == Syntax::Typed && code.body_around(&line.tokens[line.tokens.len() / 2].span).is_none() {
            return Vec::new();
        }
        let mut known = BTreeSet::new();
        for (place, other) in
            code.lines.iter().enumerate().filter(|(_, other)| !other.has("import") && other.text(0) != "#")
        {
            let distance = place.abs_diff(index);
            if distance <= SIBLING_LINES || code.body_around(&other.code()).is_none() {
                known.extend(
                    self.by_line[place].iter().map(|&(at, name)| (name, use_of(other, at), distance <= NEARBY_LINES)),
                );
            }
        }

        let own = &self.by_line[index];
        let mut changes = Vec::new();
        for (place, &(at, name)) in own.iter().enumerate() {
            let span = line.tokens[at].span.clone();
            for &(other, _, is_near) in known.iter().filter(|(_, usage, _)| *usage == use_of(line, at)) {
                let odds = match (self.are_siblings(name, other), is_near) {
                    (true, true) => Fair,
                    (true, false) => Long,
                    (false, true) if line.has(other) => Long,
                    (false, true) => Remote,
                    (false, false) => continue,
                };
                changes.push(Change::new(span.clone(), other, odds));
            }
            for &(later, other) in own[place + 1..].iter().take(3).filter(|(_, other)| self.are_siblings(name, other)) {
                changes.push(renamed(code, line, &[(at, other), (later, name)]));
                let swapped = |&(at, text): &(usize, &str)| {
                    [(name, other), (other, name)].into_iter().find(|pair| pair.0 == text).map(|pair| (at, pair.1))
                };
                changes.push(renamed(code, line, &Vec::from_iter(own.iter().filter_map(swapped))));
            }
        }
        for &(_, name) in self.unused.iter().filter(|(set, _)| (set + 1..=set + 2 * NEARBY_LINES).contains(&index)) {
            for &(at, _) in own {
                let spans = operand_ends(line, at).into_iter().map(|end| line.span_of(at..end));
                changes.extend(spans.map(|span| Change::new(span, name, Likely)));
            }
        }
        changes.extend(off_by_one(line));
        changes
    }
}

/// Gives some tokens of a line other names. They are in order.
fn renamed(code: &Code, line: &Line, names: &[(usize, &str)]) -> Change {
    let start = line.tokens[names[0].0].span.start;
    let (mut text, mut end) = (String::new(), start);
    for &(at, name) in names {
        text += &code.text[end..line.tokens[at].span.start];
        text += name;
        end = line.tokens[at].span.end;
    }
    Change::new(start..end, text, Fair)
}

/// Adds or takes 1 wherever a value ends.
fn off_by_one(line: &Line) -> Vec<Change> {
    const AFTER_A_VALUE: [&str; 11] = ["", ")", "]", "}", ",", ";", ":", "&&", "||", "and", "or"];
    let is_value = |at: usize| line.tokens[at].is_name() || ["]", ")"].contains(&line.text(at));
    let ends = (0..line.tokens.len()).filter(|&at| is_value(at) && AFTER_A_VALUE.contains(&line.text(at + 1)));
    let after = |at: usize, term| {
        // It is most often forgotten as a value is read or stored.
        let is_stored = line.has("=") && !line.has("for") && ["", ";", "}"].contains(&line.text(at + 1));
        let odds = if is_stored || line.before(at) == "(" && line.text(at) == ")" { Fair } else { Long };
        Change::new(line.tokens[at].span.end..line.tokens[at].span.end, term, odds)
    };
    ends.flat_map(|at| [after(at, " + 1"), after(at, " - 1")]).collect()
}
