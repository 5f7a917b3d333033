//! Making a graph of the statements of a text.

use super::board::Board;
use super::slips;
use super::statement::{Edge, Parser, Statement};
use super::words::{Separator, split, unquoted};
use crate::model::switch::nearest_name;
use crate::model::terrain::{Link, Network};
use crate::model::total::Total;
use crate::text::{Found, ReadError, Slice};
use std::collections::{BTreeMap, HashMap};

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
        let number = |word: &Slice| self.numbers.get(&unquoted(word.text)).copied();
        let (by_commas, by_spaces) = (split(list, Separator::Char(','))?, split(list, Separator::Spaces)?);
        let names = match number(&list) {
            None if by_commas.len() > 1 => by_commas,
            None if by_spaces.iter().all(|word| number(word).is_some()) => by_spaces,
            _ => vec![list],
        };
        names.into_iter().map(|name| self.find(name)).collect()
    }
}

/// Help for a name that is none of `places`.
pub(super) fn suggestion(name: &str, places: &[String]) -> String {
    let nearest = nearest_name(name, places.iter().map(String::as_str));
    nearest.map_or(String::new(), |nearest| format!("did you mean `{nearest}`?"))
}

pub(super) fn board(text: &str) -> Result<Found<Board>, ReadError> {
    let mut parser = Parser::new(Slice::whole(text));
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

    slips::refuse(&draft.edges, &parser.headings)?;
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
    found.doubts = [parser.doubts, slips::doubts(&draft.edges)].concat();
    if let Some((_, first)) = draft.amounts().find(|(amount, _)| amount.decimals() > decimals) {
        found
            .doubts
            .push(first.doubt(format!("rounded the costs to {decimals} decimals, so that their sums are exact")));
    }
    Ok(found)
}
