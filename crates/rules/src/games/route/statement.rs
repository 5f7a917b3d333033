//! What one line of an edge list or a CSV says.

use super::form::{Columns, is_header, is_known_header, separator_of};
use super::words::{Separator, amount, is_arrow, split, unquoted};
use crate::model::total::Total;
use crate::text::{Doubt, ReadError, Slice};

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

/// How many lines of titles may stand above a header.
const MOST_TITLES: usize = 8;

/// Reads line after line. The first edge or header sets the form of all.
#[derive(Default)]
pub(super) struct Parser<'a> {
    /// The lines above the header that are no row of its table.
    titles: Vec<&'a str>,
    separator: Option<Separator>,
    columns: Option<Columns>,
    /// The header's words for the two ends of an edge.
    pub(super) headings: Vec<Slice<'a>>,
    pub(super) doubts: Vec<Doubt>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: Slice<'a>) -> Self {
        let top: Vec<Slice> = text.lines().map(without_filling).take(MOST_TITLES + 1).collect();
        let header = top.iter().position(|&line| is_known_header(line) && separator_of(line) != Separator::Spaces);
        let above = top[..header.unwrap_or(0)].iter().filter(|&&line| separator_of(line) == Separator::Spaces);
        Parser { titles: above.map(|line| line.text).collect(), ..Parser::default() }
    }

    /// Gives nothing for a comment, a title or a header.
    pub(super) fn statement(&mut self, line: Slice<'a>) -> Result<Option<Statement<'a>>, ReadError> {
        let line = without_filling(line);
        // Excel may name its delimiter above the table.
        if line.is_blank() || line.text == "sep=" {
            return Ok(None);
        }
        if line.text.trim_start().starts_with('#') {
            let is_row = matches!(self.separator, Some(Separator::Char(delimiter)) if line.text.contains(delimiter));
            self.doubts
                .extend(is_row.then(|| line.doubt("read this row as a comment; if `#` starts a name, quote that")));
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
        if self.separator.is_none() && self.titles.contains(&line.text) {
            self.doubts.push(line.doubt("passed over this line above the header"));
            return Ok(None);
        }

        let is_first = self.separator.is_none();
        let separator = *self.separator.get_or_insert_with(|| separator_of(line));
        let words = split(line, separator)?;
        if is_first && is_header(&words, separator) {
            let columns = self.columns.insert(Columns::under(line, &words, &mut self.doubts)?);
            self.headings = columns.ends.iter().map(|&column| words[column]).collect();
            return Ok(None);
        }
        self.edge(line, words, separator).map(|edge| Some(Statement::Edge(edge)))
    }

    fn edge(
        &mut self,
        line: Slice<'a>,
        mut words: Vec<Slice<'a>>,
        separator: Separator,
    ) -> Result<Edge<'a>, ReadError> {
        let arrow = words.get(1).filter(|word| is_arrow(word)).map(|word| word.text);
        if arrow.is_some() {
            words.remove(1);
        }
        let Columns { ends, cost, count } = self.columns.unwrap_or(Columns::USUAL);
        let word = |column: usize| words.get(column).copied().filter(|word| !unquoted(word.text).is_empty());
        let (Some(from), Some(to)) = (word(ends[0]), word(ends[1])) else {
            return Err(line.error("an edge needs two places", EDGE_HELP));
        };
        let is_no_name =
            |word: &&Slice| is_arrow(word) || word.text.starts_with('{') || word.text.ends_with([',', ';', ':', '=']);
        if let Some(stray) = [from, to].iter().find(is_no_name) {
            return Err(stray.error("this is no name of a place", EDGE_HELP));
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
    fn weight_in(&mut self, attributes: Slice<'a>) -> Option<Slice<'a>> {
        let Some((_, rest)) = ["'weight':", "\"weight\":"].iter().find_map(|key| attributes.text.split_once(key))
        else {
            if attributes.text != "{}" {
                self.doubts.push(attributes.doubt("passed over these attributes, which have no `weight`"));
            }
            return None;
        };
        // NumPy writes its numbers as in `np.float64(2.5)`.
        let value = rest.split([',', '}', ')']).next()?;
        Some(attributes.part(value.rsplit('(').next()?.trim()))
    }
}

/// A spreadsheet fills a short row with delimiters.
fn without_filling(line: Slice<'_>) -> Slice<'_> {
    line.part(line.text.trim_end_matches([',', ';', '\t', ' ']))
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
