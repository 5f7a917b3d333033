//! Making a graph of the statements of a text.

use super::board::Board;
use super::statement::{Edge, Parser, Statement};
use super::words::{Separator, split, unquoted};
use crate::model::switch::nearest_name;
use crate::model::terrain::{Link, Network};
use crate::model::total::Total;
use crate::text::{Found, Likeness, ReadError, Slice};
use std::collections::{BTreeMap, HashMap};

/// How many lines are enough to tell whether a text is an edge list.
const TELLING_LINES: usize = 200;

/// The statements of a text, by kind.
#[derive(Default)]
struct Draft<'a> {
    starts: Vec<Slice<'a>>,
    goals: Vec<Slice<'a>>,
    table: Vec<(Slice<'a>, Total)>,
    edges: Vec<Edge<'a>>,
}

impl<'a> Draft<'a> {
    fn add(&mut self, statement: Statement<'a>) {
        match statement {
            Statement::Start(name) => self.starts.push(name),
            Statement::Goals(names) => self.goals.push(names),
            Statement::H(name, h) => self.table.push((name, h)),
            Statement::Edge(edge) => self.edges.push(edge),
        }
    }

    /// Each cost and each h, with where it or its place stands.
    fn amounts(&self) -> impl Iterator<Item = (Total, Slice<'a>)> {
        self.edges.iter().filter_map(|edge| edge.cost).chain(self.table.iter().map(|&(name, h)| (h, name)))
    }

    /// As many decimals as are written, unless the sum of all costs would then have more digits than JSON keeps.
    fn decimals(&self) -> Result<u32, ReadError> {
        let sum = self.amounts().map(|(amount, _)| amount.to_f64()).sum::<f64>() + self.edges.len() as f64;
        let Some(room) = f64::DIGITS.checked_sub(sum.log10() as u32 + 1) else {
            let (_, largest) = self.amounts().max_by_key(|&(amount, _)| amount).expect("only costs make such a sum");
            return Err(largest.error("the costs add up to 10^15 or more", "give them in a larger unit"));
        };
        Ok(self.amounts().map(|(amount, _)| amount.decimals()).max().unwrap_or(0).min(room))
    }
}

/// The places that edges name, numbered in the order of the text.
#[derive(Default)]
struct Places {
    names: Vec<String>,
    numbers: HashMap<String, usize>,
}

impl Places {
    fn add(&mut self, word: Slice) -> usize {
        *self.numbers.entry(unquoted(word.text)).or_insert_with_key(|name| {
            self.names.push(name.clone());
            self.names.len() - 1
        })
    }

    fn find(&self, word: Slice) -> Result<usize, ReadError> {
        let name = unquoted(word.text);
        let unknown = || word.error(format!("no edge has the place `{name}`"), suggestion(&name, &self.names));
        self.numbers.get(&name).copied().ok_or_else(unknown)
    }

    /// The one place that `list` names, or else the several that commas or spaces part.
    fn find_all(&self, list: Slice) -> Result<Vec<usize>, ReadError> {
        let unknown = match self.find(list) {
            Ok(place) => return Ok(vec![place]),
            Err(error) => error,
        };
        let by_commas = split(list, Separator::Char(','))?;
        if by_commas.len() > 1 {
            return by_commas.into_iter().map(|word| self.find(word)).collect();
        }
        split(list, Separator::Spaces)?
            .into_iter()
            .map(|word| self.find(word).ok())
            .collect::<Option<_>>()
            .ok_or(unknown)
    }
}

/// Help for a name that is none of `places`.
pub(super) fn suggestion(name: &str, places: &[String]) -> String {
    let nearest = nearest_name(name, places.iter().map(String::as_str));
    nearest.map_or(String::new(), |nearest| format!("did you mean `{nearest}`?"))
}

pub(super) fn board(text: &str) -> Result<Found<Board>, ReadError> {
    let mut parser = Parser::default();
    let mut draft = Draft::default();
    for line in Slice::whole(text).lines() {
        parser.statement(line)?.into_iter().for_each(|statement| draft.add(statement));
    }
    if draft.edges.is_empty() {
        return Err(ReadError::new(0..0, "there is no edge here", "write one to a line, as in `Arad Sibiu 140`"));
    }
    if let Some(second) = draft.starts.get(1) {
        return Err(second.error("this is a second start", "keep one"));
    }

    let decimals = draft.decimals()?;
    let value = |amount: Total| amount.to_value(decimals).expect("the sum of all amounts fits");
    let mut places = Places::default();
    let link = |edge: &Edge| {
        let [from, to] = edge.ends.map(|end| places.add(end));
        Link { from, to, value: value(edge.cost.map_or(1.into(), |(cost, _)| cost)), is_one_way: edge.is_one_way }
    };
    let links = draft.edges.iter().map(link).collect();
    let start = draft.starts.first().map(|&name| places.find(name)).transpose()?;
    let goals = draft.goals.iter().map(|&list| places.find_all(list)).collect::<Result<Vec<_>, _>>()?.concat();
    let mut table = BTreeMap::new();
    for &(name, h) in &draft.table {
        if table.insert(places.find(name)?, value(h)).is_some() {
            return Err(name.error("this place has an h already", "keep one"));
        }
    }

    let mut found = Found::one(Board::new(Network { places: places.names, links, goals }, start, table, decimals));
    found.doubts = parser.doubts;
    if let Some((_, first)) = draft.amounts().find(|(amount, _)| amount.decimals() > decimals) {
        found
            .doubts
            .push(first.doubt(format!("rounded the costs to {decimals} decimals, so that their sums are exact")));
    }
    Ok(found)
}

/// Rows of numbers may be a shark's board, which may have words around it. So they are edges only under a header that
/// says so, or if the start or the goal is among them.
pub(super) fn likeness(text: &str) -> Likeness {
    let lines = || Slice::whole(text).lines();
    let end_in = |line: Slice| {
        ["start", "goal", "goals"].into_iter().find_map(|key| line.value_of(key)).map(|end| end.text.to_string())
    };
    let rows = || lines().filter(|&line| end_in(line).is_none());
    let mut parser = Parser::default();
    let mut draft = Draft::default();
    let mut strays = Vec::new();
    for line in rows().take(TELLING_LINES) {
        match parser.statement(line) {
            Ok(statement) => statement.into_iter().for_each(|statement| draft.add(statement)),
            Err(_) => strays.push(line),
        }
    }

    let ends: Vec<String> = lines().filter_map(end_in).take(2).collect();
    let is_in_rows = |end: &String| rows().any(|row| row.text.split([' ', '\t', ',', ';']).any(|word| word == end));
    let has_attributes =
        rows().take(TELLING_LINES).any(|row| row.text.ends_with(" {}") || row.text.contains("'weight':"));
    let has_board_row = strays.iter().any(|line| line.words().all(|word| word.text.parse::<u32>().is_ok()));
    let is_declared = (ends.len() == 2 && ends.iter().any(is_in_rows)) || has_attributes || parser.knows_columns;

    let is_name = |end: &Slice| unquoted(end.text).starts_with(char::is_alphabetic);
    let has_names = |edge: &&Edge| edge.is_one_way || edge.ends.iter().all(is_name);
    let named = draft.edges.iter().filter(has_names).count();
    let others = draft.edges.len() - named + strays.len();
    // Two words alone may be any text.
    let is_list = named > 1 || !ends.is_empty() || draft.edges.iter().any(|edge| edge.cost.is_some());
    if is_declared && !has_board_row {
        Likeness::Certain
    } else if is_list && named > others {
        Likeness::Likely
    } else {
        Likeness::None
    }
}
