//! The `.map` and `.scen` files of Moving AI's benchmarks.

use super::board::{Board, FLOOR, LONGEST_SIDE, Map, SWAMP, WALL, WATER};
use crate::model::grid::Cell;
use crate::model::total::Total;
use crate::text::{ReadError, Slice, Text};
use std::collections::HashMap;
use std::sync::Arc;

pub(super) const MOST_QUERIES: usize = 100_000;

const MAP_HELP: &str = "a map starts with the lines `type octile`, `height H`, `width W` and `map`";
const QUERY_HELP: &str = "a query is its bucket, map, width, height, start x and y, goal x and y, and length";

fn lines(text: &str) -> impl Iterator<Item = Slice<'_>> {
    Slice::whole(text).lines().map(Slice::trim).filter(|line| !line.is_blank())
}

fn starts_with(text: &str, words: [&str; 2]) -> bool {
    lines(text).next().is_some_and(|line| line.words().map(|word| word.text).eq(words))
}

pub(super) fn is_map(text: &str) -> bool {
    starts_with(text, ["type", "octile"])
}

pub(super) fn is_scenario(text: &str) -> bool {
    starts_with(text, ["version", "1"]) || starts_with(text, ["version", "1.0"])
}

/// Reads a map. Lines such as `start: (3, 4)` may follow it, with a row and a column.
pub(super) fn map(text: &str) -> Result<Board, ReadError> {
    if !is_map(text) {
        return Err(ReadError::new(0..0, "this is no map", MAP_HELP));
    }
    let end = Slice::whole(text).part(&text[text.trim_end().len()..][..0]);
    let mut lines = lines(text).skip(1);
    let mut next = || lines.next().unwrap_or(end);
    let header = [next(), next()];
    let (rows, cols) = (side("height", header)?, side("width", header)?);
    let line = next();
    if line.text != "map" {
        return Err(line.error("the word `map` is missing here", MAP_HELP));
    }

    let mut cells = Vec::with_capacity(rows * cols);
    for row in 0..rows {
        let line = next();
        if line.is_blank() {
            return Err(line.error(format!("the map ends after {row} of its {rows} rows"), "copy the whole file"));
        }
        for (at, letter) in line.text.char_indices() {
            let help = "a map has `.` and G for floor, `@`, O and T for obstacles, S for swamp and W for water";
            let unknown = || line.part(&line.text[at..at + letter.len_utf8()]).error("this is no terrain", help);
            cells.push(terrain(letter).ok_or_else(unknown)?);
        }
        if line.text.len() != cols {
            let message = format!("this row has {} cells, and the map's width is {cols}", line.text.len());
            return Err(line.error(message, "correct the row or the width"));
        }
    }

    let mut board = Board { map: Map::new(cols, cells, true), start: None, goals: Vec::new(), length: None };
    for line in lines {
        match (line.value_of("start").filter(|_| board.start.is_none()), line.value_of("goal")) {
            (Some(cell), _) => board.start = Some(written_cell(cell, &board.map)?),
            (_, Some(cell)) => board.goals.push(written_cell(cell, &board.map)?),
            _ => {
                return Err(
                    line.error(format!("this follows the map's {rows} rows"), "remove it, or correct the height")
                );
            }
        }
    }
    Ok(board)
}

fn side(name: &str, header: [Slice; 2]) -> Result<usize, ReadError> {
    let value = header.iter().find_map(|line| Some(line.part(line.text.strip_prefix(name)?).trim()));
    let value = value.ok_or_else(|| header[0].error(format!("the map has no {name}"), MAP_HELP))?;
    let side = value.text.parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    side.ok_or_else(|| value.error(format!("a map's {name} is 1 to {LONGEST_SIDE}"), "use a map within that limit"))
}

fn terrain(letter: char) -> Option<u8> {
    match letter {
        '.' | 'G' => Some(FLOOR),
        '@' | 'O' | 'T' => Some(WALL),
        'S' => Some(SWAMP),
        'W' => Some(WATER),
        _ => None,
    }
}

fn written_cell(written: Slice, map: &Map) -> Result<Cell, ReadError> {
    let help = "write a row and a column, as in `start: (3, 4)`";
    let numbers = written.text.trim_matches(['(', ')']).split_once(',');
    let cell = numbers.and_then(|(row, col)| Some(Cell::new(row.trim().parse().ok()?, col.trim().parse().ok()?)));
    let cell = cell.ok_or_else(|| written.error("this is no cell", help))?;
    map.objection(cell).map_or(Ok(cell), |objection| Err(written.error(format!("this {objection}"), help)))
}

/// Reads a scenario. Each map that it names is read once.
pub(super) fn queries(text: &Text) -> Result<Vec<Board>, ReadError> {
    let lines = || lines(text.as_str()).skip(1);
    if let Some(line) = lines().nth(MOST_QUERIES) {
        return Err(line.error("a scenario has at most 100,000 queries", "split it into several files"));
    }
    let mut maps: HashMap<&str, Arc<Map>> = HashMap::new();
    let mut boards = Vec::new();
    for line in lines() {
        // The map's path may have spaces, so the numbers are counted from the end.
        let words: Vec<Slice> = line.words().collect();
        let [_bucket, ref path @ .., width, height, start_x, start_y, goal_x, goal_y, length] = words[..] else {
            return Err(line.error("this query lacks a field", QUERY_HELP));
        };
        let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
            return Err(line.error("this query lacks a field", QUERY_HELP));
        };
        let path = line.between(first, last);
        if !maps.contains_key(path.text) {
            maps.insert(path.text, named_map(path, text)?);
        }
        let map = maps[path.text].clone();
        if (number(width)?, number(height)?) != (map.cols, map.rows) {
            let message = format!("{} has a width of {} and a height of {}", path.text, map.cols, map.rows);
            return Err(line.between(width, height).error(message, "put the map that this query is for beside it"));
        }

        let cell = |what: &str, x: Slice, y: Slice| {
            let cell = Cell::new(number(y)?, number(x)?);
            let help = "x is the column and y the row, from 0 at the top left";
            let error = |objection| line.between(x, y).error(format!("this {what} {objection}"), help);
            map.objection(cell).map(error).map_or(Ok(cell), Err)
        };
        let (start, goal) = (cell("start", start_x, start_y)?, cell("goal", goal_x, goal_y)?);
        let total = length.text.parse().ok().filter(|&length| length >= 0.0).and_then(Total::from_f64);
        let length = total.ok_or_else(|| length.error("this is no length", QUERY_HELP))?;
        boards.push(Board { map, start: Some(start), goals: vec![goal], length: Some(length) });
    }
    if boards.is_empty() { Err(ReadError::new(0..0, "this scenario has no query", QUERY_HELP)) } else { Ok(boards) }
}

fn number(word: Slice) -> Result<usize, ReadError> {
    word.text.parse().map_err(|_| word.error("this is not a whole number from 0", QUERY_HELP))
}

/// Published paths are often wrong, so the map is first looked for beside the scenario.
fn named_map(path: Slice, scenario: &Text) -> Result<Arc<Map>, ReadError> {
    let name = path.text.rsplit(['/', '\\']).next().unwrap_or(path.text);
    let file = scenario.open(name).or_else(|cause| scenario.open(path.text).map_err(|_| cause));
    let file = file.map_err(|cause| path.error(cause, format!("put {name} beside the scenario")))?;
    map(&file.text).map(|board| board.map).map_err(|error| error.in_file(file))
}
