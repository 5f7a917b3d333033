//! Changing the answer under a scenario's `[expect]`.

use crate::output::{Files, Output};
use sharklab_engine::Failure;
use sharklab_rules::Total;
use std::ops::Range;
use std::path::Path;
use toml::de::DeTable;

/// Replaces the digits of the answer and no other byte, so that comments, layout and line ends stay.
pub(super) fn rewrite(scenario: &Path, answer: Total) -> Result<(), Failure> {
    let text = std::fs::read_to_string(scenario).ok();
    let Some((mut text, span)) = text.and_then(|text| answer_span(&text).map(|span| (text, span))) else {
        let message = format!("cannot change [expect] in {}, which is no TOML file in UTF-8", scenario.display());
        return Err(Failure::new(message).help(format!("write `answer = {answer}` there yourself")));
    };
    text.replace_range(span, &answer.to_string());
    // This is the one output that is meant to replace an input, so the command's claims do not apply.
    Output::open(Some(scenario), &Files::default())?.finish_with(text)
}

fn answer_span(text: &str) -> Option<Range<usize>> {
    let top = DeTable::parse(text).ok()?;
    let expect = top.get_ref().get("expect")?.get_ref().as_table()?;
    Some(expect.get("answer")?.span())
}
