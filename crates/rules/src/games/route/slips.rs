//! Lines that read as edges, and were probably meant as something else.

use super::statement::Edge;
use super::words::{is_number, unquoted};
use crate::text::{Doubt, ReadError, Slice};
use std::collections::HashMap;

fn ends<'a>(edges: &[Edge<'a>]) -> impl Iterator<Item = Slice<'a>> {
    edges.iter().flat_map(|edge| edge.ends)
}

/// Fails where taking the text at its word would most likely give a wrong answer.
pub(super) fn refuse(edges: &[Edge], headings: &[Slice]) -> Result<(), ReadError> {
    if let Some(heading) = headings.iter().find(|heading| ends(edges).any(|end| end.text == heading.text)) {
        let help = "if this line is an edge, give it a cost; if it is a header, name its columns otherwise";
        return Err(heading.error("this reads as the heading of a column, but it is also a place", help));
    }
    let (weighted, bare): (Vec<&Edge>, Vec<&Edge>) = edges.iter().partition(|edge| edge.cost.is_some());
    let are_named = !weighted.is_empty() && !weighted.iter().flat_map(|edge| &edge.ends).any(is_number);
    match bare.iter().find(|edge| are_named && !is_number(&edge.ends[0]) && is_number(&edge.ends[1])) {
        Some(edge) => {
            let help = "write an edge as `A B 2`, and an h as `h(A) = 2`; if this is a place, give its edge a cost";
            Err(edge.ends[1].error("this number stands where the second place belongs", help))
        }
        None => Ok(()),
    }
}

/// What is read as it is written, although it may be a slip.
pub(super) fn doubts(edges: &[Edge]) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    if edges.iter().any(|edge| edge.cost.is_some()) {
        let bare = edges.iter().filter(|edge| edge.cost.is_none());
        doubts.extend(bare.map(|edge| edge.ends[0].doubt("this edge has no cost, so it costs 1")));
    }

    let is_in_capitals = ends(edges).all(|end| end.text == "h" || !end.text.starts_with(char::is_lowercase));
    let h = edges.iter().map(|edge| edge.ends[0]).find(|end| end.text == "h" && is_in_capitals);
    doubts.extend(h.map(|h| h.doubt("read `h` as a place; an entry of the table is written as `h(A) = 2`")));

    let mut spellings = HashMap::new();
    for end in ends(edges) {
        let name = unquoted(end.text);
        let folded = name.trim_end_matches(['.', ' ']).to_lowercase();
        let first = spellings.entry(folded).or_insert_with(|| name.clone());
        if *first != name && name.len() > 1 {
            doubts.push(end.doubt(format!("read `{name}` and `{first}` as two places")));
        }
    }
    doubts
}
