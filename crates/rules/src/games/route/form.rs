//! Telling from its first row how a table or a list of edges is laid out.

use super::words::{Separator, is_arrow, is_number, split, unquoted};
use crate::text::{Doubt, ReadError, Slice};

/// The headings by which a table's columns are known.
const FROM: [&str; 10] = ["source", "from", "origin", "src", "u", "start", "node1", "city1", "tail", "출발"];
const TO: [&str; 12] =
    ["target", "to", "destination", "dst", "dest", "v", "end", "node2", "city2", "head", "goal", "도착"];
const COST: [&str; 8] = ["weight", "cost", "distance", "dist", "length", "km", "w", "거리"];

/// Where an edge's parts stand among the words of a row.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub(super) ends: [usize; 2],
    pub(super) cost: Option<usize>,
    pub(super) count: usize,
}

impl Columns {
    /// Those of a list without a header.
    pub(super) const USUAL: Columns = Columns { ends: [0, 1], cost: Some(2), count: 3 };

    /// Those under a header. `doubts` hears of each column that is passed over, or whose meaning is a guess.
    pub(super) fn under(line: Slice, headings: &[Slice], doubts: &mut Vec<Doubt>) -> Result<Self, ReadError> {
        let mut others: Vec<usize> = (0..headings.len()).filter(|&column| !headings[column].is_blank()).collect();
        let ends = known_ends(headings).unwrap_or_else(|| {
            doubts.push(line.doubt("read this line as a header, above two places and a cost"));
            [others[0], others[1]]
        });
        others.retain(|column| !ends.contains(column));
        let after_ends: Vec<usize> = others.iter().copied().filter(|&column| column > ends[0]).collect();
        let cost = match (column_named(&COST, headings), &after_ends[..]) {
            (Some(column), _) => Some(column),
            (None, []) => None,
            (None, &[column]) => {
                doubts
                    .push(headings[column].doubt(format!("read the column `{}` as the costs", headings[column].text)));
                Some(column)
            }
            _ => return Err(line.error("it is not clear which column has the costs", "head that one `cost`")),
        };
        let unused = others.into_iter().filter(|&column| Some(column) != cost).map(|column| headings[column]);
        doubts.extend(unused.map(|heading| heading.doubt(format!("passed over the column `{}`", heading.text))));
        Ok(Columns { ends, cost, count: headings.len() })
    }
}

/// A line is a row of a table if a delimiter parts it into a header, or into what spaces would not.
pub(super) fn separator_of(line: Slice) -> Separator {
    let fits = |&delimiter: &char| {
        let cells = split(line, Separator::Char(delimiter)).unwrap_or_default();
        match cells.len() {
            _ if cells.iter().any(is_torn) => false,
            0 | 1 => false,
            _ if is_header(&cells, Separator::Char(delimiter)) => true,
            // In `Arad Sibiu 1,5` the comma is a point.
            2 => delimiter != '\t' && !(cells[0].words().count() > 1 && is_number(&cells[1])),
            _ => delimiter != '\t' || cells.iter().all(|cell| !cell.is_blank()),
        }
    };
    [';', '\t', ','].into_iter().find(fits).map_or(Separator::Spaces, Separator::Char)
}

/// Whether a delimiter has cut through quotes or brackets to make this cell.
fn is_torn(cell: &Slice) -> bool {
    let count = |letter: char| cell.text.matches(letter).count();
    let is_quoted = cell.text.starts_with('"');
    count('"') % 2 == 1 || (!is_quoted && (count('(') != count(')') || count('{') != count('}')))
}

pub(super) fn is_header(words: &[Slice], separator: Separator) -> bool {
    let is_of_edge = |word: &Slice| {
        is_number(word) || is_arrow(word) || word.text.starts_with(|first: char| first.is_numeric() || first == '{')
    };
    let headings = words.iter().filter(|word| !word.is_blank()).count();
    let is_known = || known_ends(words).is_some();
    !words.iter().any(is_of_edge)
        && match separator {
            // `u v` and `start goal` are more likely edges.
            Separator::Spaces => is_known() && (headings > 2 || ["source", "from"].contains(&words[0].text)),
            Separator::Char(_) => is_known() || headings > 2,
        }
}

/// Whether `line` is a header that names the two ends of an edge.
pub(super) fn is_known_header(line: Slice) -> bool {
    let separator = separator_of(line);
    split(line, separator).is_ok_and(|words| is_header(&words, separator) && known_ends(&words).is_some())
}

fn known_ends(headings: &[Slice]) -> Option<[usize; 2]> {
    Some([column_named(&FROM, headings)?, column_named(&TO, headings)?])
}

fn column_named(names: &[&str], headings: &[Slice]) -> Option<usize> {
    let spelled: Vec<String> =
        headings.iter().map(|heading| unquoted(heading.text).to_lowercase().replace([' ', '_'], "")).collect();
    names.iter().find_map(|name| spelled.iter().position(|heading| heading == name))
}
