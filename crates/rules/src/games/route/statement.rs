//! What one line of an edge list or a CSV says.

use super::words::{Separator, amount, is_number, split, unquoted};
use crate::model::total::Total;
use crate::text::{Doubt, ReadError, Slice};

/// The headings by which a table's columns are known.
const FROM: [&str; 10] = ["source", "from", "origin", "src", "u", "start", "node1", "city1", "tail", "출발"];
const TO: [&str; 12] =
    ["target", "to", "destination", "dst", "dest", "v", "end", "node2", "city2", "head", "goal", "도착"];
const COST: [&str; 8] = ["weight", "cost", "distance", "dist", "length", "km", "w", "거리"];

const EDGE_HELP: &str =
    "write two places and a cost, as in `Arad Sibiu 140`, with a name that has spaces in double quotes";

pub(super) enum Statement<'a> {
    Start(Slice<'a>),
    Goals(Slice<'a>),
    H(Slice<'a>, Total),
    Edge(Edge<'a>),
}

pub(super) struct Edge<'a> {
    pub(super) ends: [Slice<'a>; 2],
    pub(super) is_one_way: bool,
    /// The cost, and where it stands.
    pub(super) cost: Option<(Total, Slice<'a>)>,
}

/// Where an edge's parts stand among the cells of a row.
struct Columns {
    ends: [usize; 2],
    cost: Option<usize>,
    count: usize,
}

/// Reads line after line. The first edge or header sets the form of all.
#[derive(Default)]
pub(super) struct Parser {
    separator: Option<Separator>,
    columns: Option<Columns>,
    /// Whether a header has named the two ends of an edge.
    pub(super) knows_columns: bool,
    pub(super) doubts: Vec<Doubt>,
}

impl Parser {
    /// Gives nothing for a comment or a header.
    pub(super) fn statement<'a>(&mut self, line: Slice<'a>) -> Result<Option<Statement<'a>>, ReadError> {
        // A spreadsheet fills a short row with delimiters, and Excel may name its delimiter above the table.
        let line = line.part(line.text.trim_end_matches([',', ';', '\t', ' ']));
        if line.is_blank() || line.text.trim_start().starts_with('#') || line.text == "sep=" {
            return Ok(None);
        }
        if let Some(name) = line.value_of("start") {
            return Ok(Some(Statement::Start(without_comment(name)?)));
        }
        if let Some(names) = line.value_of("goal").or(line.value_of("goals")) {
            return Ok(Some(Statement::Goals(without_comment(names)?)));
        }
        if let Some(rest) = line.text.trim_start().strip_prefix("h(") {
            return h(line, rest).map(Some);
        }

        let is_first = self.separator.is_none();
        let separator = *self.separator.get_or_insert_with(|| separator_of(line));
        let words = split(line, separator)?;
        if is_first && is_header(&words, separator) {
            self.columns = Some(self.columns_of(line, &words)?);
            return Ok(None);
        }
        self.edge(line, words, separator).map(|edge| Some(Statement::Edge(edge)))
    }

    fn columns_of(&mut self, line: Slice, headings: &[Slice]) -> Result<Columns, ReadError> {
        let named: Vec<usize> = (0..headings.len()).filter(|&column| !headings[column].is_blank()).collect();
        let known = column_named(&FROM, headings).zip(column_named(&TO, headings));
        self.knows_columns = known.is_some();
        let ends = known.map_or([named[0], named[1]], <[usize; 2]>::from);
        let mut others: Vec<usize> = named.into_iter().filter(|column| !ends.contains(column)).collect();
        let cost = match column_named(&COST, headings) {
            Some(column) => Some(column),
            None if others.len() <= 1 => others.first().copied(),
            None => return Err(line.error("it is not clear which column has the costs", "head that one `cost`")),
        };
        others.retain(|&column| Some(column) != cost);
        self.doubts.extend(
            others
                .iter()
                .map(|&column| headings[column].doubt(format!("passed over the column `{}`", headings[column].text))),
        );
        Ok(Columns { ends, cost, count: headings.len() })
    }

    fn edge<'a>(
        &mut self,
        line: Slice<'a>,
        mut words: Vec<Slice<'a>>,
        separator: Separator,
    ) -> Result<Edge<'a>, ReadError> {
        let is_arrow = |word: &&Slice| ["->", "→", "<-", "←", "<->", "--", "-"].contains(&word.text);
        let arrow = words.get(1).filter(is_arrow).map(|word| word.text);
        if arrow.is_some() {
            words.remove(1);
        }
        let Columns { ends, cost, count } =
            *self.columns.as_ref().unwrap_or(&Columns { ends: [0, 1], cost: Some(2), count: 3 });
        let word = |column: usize| words.get(column).copied().filter(|word| !unquoted(word.text).is_empty());
        let (Some(from), Some(to)) = (word(ends[0]), word(ends[1])) else {
            return Err(line.error("an edge needs two places", EDGE_HELP));
        };
        if let Some(stray) = [from, to].iter().find(|word| is_arrow(word) || word.text.starts_with('{')) {
            return Err(stray.error("a place belongs here", EDGE_HELP));
        }
        if let Some(extra) = words.get(count) {
            return Err(extra.error("this is one word too many for an edge", EDGE_HELP));
        }
        let cost = match cost.and_then(word) {
            Some(word) if word.text.starts_with('{') => self.weight_in(word),
            word => word,
        };
        Ok(Edge {
            ends: if matches!(arrow, Some("<-" | "←")) { [to, from] } else { [from, to] },
            is_one_way: matches!(arrow, Some("->" | "→" | "<-" | "←")),
            cost: cost.map(|word| Ok((amount(word, separator)?, word))).transpose()?,
        })
    }

    /// The weight among an edge's attributes as networkx writes them, as in `{'weight': 2.5}`.
    fn weight_in<'a>(&mut self, attributes: Slice<'a>) -> Option<Slice<'a>> {
        let Some((_, rest)) = ["'weight':", "\"weight\":"].iter().find_map(|key| attributes.text.split_once(key))
        else {
            if attributes.text != "{}" {
                self.doubts.push(attributes.doubt("this edge has no `weight`, so it costs 1"));
            }
            return None;
        };
        // NumPy writes its numbers as in `np.float64(2.5)`.
        let value = rest.split([',', '}', ')']).next()?;
        Some(attributes.part(value.rsplit('(').next()?.trim()))
    }
}

fn without_comment(value: Slice<'_>) -> Result<Slice<'_>, ReadError> {
    let words = split(value, Separator::Spaces)?;
    let last = words.last().ok_or_else(|| value.error("a place is missing here", "name one, as in `start: Arad`"))?;
    Ok(value.between(value, *last))
}

/// Reads a `line` such as `h(Arad) = 366`, of which `rest` follows the bracket.
fn h<'a>(line: Slice<'a>, rest: &'a str) -> Result<Statement<'a>, ReadError> {
    let value_after = |bracket: usize| rest[bracket + 1..].trim_start().strip_prefix(['=', ':']);
    let parts = rest.match_indices(')').find_map(|(bracket, _)| Some((&rest[..bracket], value_after(bracket)?)));
    let malformed = || line.error("this is no entry of an h table", "write it as in `h(Arad) = 366`");
    let (name, value) = parts.ok_or_else(malformed)?;
    let [value] = split(line.part(value), Separator::Spaces)?[..] else { return Err(malformed()) };
    Ok(Statement::H(line.part(name).trim(), amount(value, Separator::Spaces)?))
}

/// A line is a row of a table if a delimiter parts it into a header, or into what spaces would not.
fn separator_of(line: Slice) -> Separator {
    let by_spaces = split(line, Separator::Spaces).unwrap_or_default();
    let line = by_spaces.last().map_or(line, |&last| line.between(line, last));
    let fits = |&delimiter: &char| {
        let cells = split(line, Separator::Char(delimiter)).unwrap_or_default();
        let are_whole = cells.iter().all(|cell| cell.text.matches('(').count() == cell.text.matches(')').count());
        let is_in_attributes = cells.iter().any(|cell| cell.text.contains('{') && !cell.text.starts_with('{'));
        match cells.len() {
            _ if !are_whole || is_in_attributes => false,
            0 | 1 => false,
            _ if is_header(&cells, Separator::Char(delimiter)) => true,
            // In `Arad Sibiu 1,5` the comma is a point.
            2 => delimiter != '\t' && !(cells[0].words().count() > 1 && is_number(&cells[1])),
            _ => delimiter != '\t' || cells.iter().all(|cell| !cell.is_blank()),
        }
    };
    [';', '\t', ','].into_iter().find(fits).map_or(Separator::Spaces, Separator::Char)
}

fn is_header(words: &[Slice], separator: Separator) -> bool {
    let has_known_names = column_named(&FROM, words).is_some() && column_named(&TO, words).is_some();
    // `u v` and `start goal` may as well be edges, unless a third word heads the costs.
    let may_be_edge =
        words.len() == 2 && separator == Separator::Spaces && !["source", "from"].contains(&words[0].text);
    let is_amount = |word: &Slice| is_number(word) || word.text.starts_with('{');
    let headings = words.iter().filter(|word| !word.is_blank()).count();
    !words.iter().any(is_amount)
        && !may_be_edge
        && (has_known_names || (separator != Separator::Spaces && headings >= 3))
}

fn column_named(names: &[&str], headings: &[Slice]) -> Option<usize> {
    let spelled = |heading: &Slice| unquoted(heading.text).to_lowercase().replace([' ', '_'], "");
    names.iter().find_map(|name| headings.iter().position(|heading| spelled(heading) == *name))
}
