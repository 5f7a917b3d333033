//! Many changes in one build, of which a variable of the environment chooses one.
//!
//! A function's body becomes a chain of `if`s, with a changed copy in each branch. A number outside all functions
//! becomes a chain of `?:`. A compiler takes far longer to start than to read one more copy.

use super::change::Change;
use super::code::Code;
use crate::check::source::Selector;
use std::collections::BTreeMap;
use std::ops::Range;

/// The most bytes of copies in one build, and in one function. Java allows a method 64 KiB of bytecode.
const MOST_BYTES: usize = 240_000;
const MOST_BYTES_IN_ONE: usize = 90_000;
const MOST_CHANGES: usize = 250;

/// The parts of the text that are copied for a change, each as it is afterwards. Without any, it needs a build of its own.
fn copies_for(code: &Code, change: &Change, selector: &Selector) -> Vec<(Range<usize>, String)> {
    match code.body_around(&change.span) {
        Some(body) => vec![(body.clone(), change.applied_within(code.text, body.clone()))],
        None => changed_numbers(code, change).filter(|_| selector.works_in_tables).unwrap_or_default(),
    }
}

/// Each number with its new value, if a change only gives other values to those of a table or a variable.
fn changed_numbers(code: &Code, change: &Change) -> Option<Vec<(Range<usize>, String)>> {
    let line = &code.text[change.lines_in(code.text).start..change.span.start];
    // A constant of C++ may be the size of an array, which the compiler must know.
    let is_value = line.trim_end().ends_with(['{', ',', '=']) && (line.contains('{') || !line.contains("const"));
    let is_between = |c: char| "{}, ".contains(c);
    let (old, new) = (code.text[change.span.clone()].split(is_between), change.replacement.split(is_between));
    let mut new = new.filter(|number| !number.is_empty());
    let mut numbers = Vec::new();
    let mut start = change.span.start;
    for number in old {
        if !number.is_empty() {
            let other = new.next().filter(|other| [number, other].iter().all(|text| text.parse::<i64>().is_ok()))?;
            numbers.push((start..start + number.len(), other.to_string()));
        }
        start += number.len() + 1;
    }
    (is_value && new.next().is_none()).then_some(numbers)
}

/// Splits changes into builds. Those that need one of their own cost the most for each, so they come last.
pub(super) fn batches(code: &Code, changes: Vec<Change>, selector: &Selector) -> Vec<Vec<Change>> {
    let (mut batches, mut alone) = (vec![Vec::new()], Vec::new());
    let mut bytes: BTreeMap<usize, usize> = BTreeMap::new();
    for change in changes {
        let Some((site, _)) = copies_for(code, &change, selector).pop() else {
            alone.push(vec![change]);
            continue;
        };
        let is_full = bytes.get(&site.start) > Some(&MOST_BYTES_IN_ONE) || bytes.values().sum::<usize>() > MOST_BYTES;
        if is_full || batches[batches.len() - 1].len() == MOST_CHANGES {
            batches.push(Vec::new());
            bytes.clear();
        }
        *bytes.entry(site.start).or_default() += site.len();
        batches.last_mut().expect("there is a batch").push(change);
    }
    batches.extend(alone);
    batches.retain(|batch| !batch.is_empty());
    batches
}

/// A text that holds several changes.
pub(super) struct Together {
    pub(super) text: String,
    /// The lines, counted from 1, of each change's own copy.
    lines: Vec<Range<usize>>,
    line_count: usize,
}

impl Together {
    /// The changes are those of one of the [`batches`].
    pub(super) fn new(code: &Code, changes: &[Change], selector: &Selector) -> Self {
        let mut sites: BTreeMap<(usize, usize), Vec<(usize, String)>> = BTreeMap::new();
        for (number, change) in changes.iter().enumerate() {
            for (site, copy) in copies_for(code, change, selector) {
                sites.entry((site.start, site.end)).or_default().push((number, copy));
            }
        }
        let mut together = Together { text: String::new(), lines: vec![0..0; changes.len()], line_count: 1 };
        together.write(selector.prelude);
        let mut done = 0;
        let chosen = selector.chosen;
        for ((start, end), copies) in sites {
            let is_body = code.bodies.contains(&(start..end));
            together.write(&code.text[done..start]);
            together.write(if is_body { "{\n" } else { "(\n" });
            for (number, copy) in copies {
                let first_line = together.line_count;
                together.write(&match is_body {
                    true => format!("if ({chosen} == {number}) {copy} else\n"),
                    false => format!("{chosen} == {number} ? {copy} :\n"),
                });
                together.lines[number] = first_line..together.line_count;
            }
            together.write(&code.text[start..end]);
            together.write(if is_body { "}" } else { ")" });
            done = end;
        }
        together.write(&code.text[done..]);
        together.write(selector.postlude);
        together
    }

    /// Those of its changes in whose copies the compiler has found no error.
    pub(super) fn not_blamed(&self, changes: Vec<Change>, errors: &[usize]) -> Vec<Change> {
        let is_clean = |own: &Range<usize>| !errors.iter().any(|line| own.contains(line));
        changes.into_iter().zip(&self.lines).filter(|(_, own)| is_clean(own)).map(|(change, _)| change).collect()
    }

    fn write(&mut self, text: &str) {
        self.text += text;
        self.line_count += text.matches('\n').count();
    }
}
