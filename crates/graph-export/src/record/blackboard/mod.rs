//! From a search to its table of [`Expansions`].
//!
//! A strategy keeps its frontier as it likes, so the order is read off what happens later: states are listed in the order
//! in which they were then taken. Those that never were follow by their priority, or as a queue or a stack has them.

mod log;

use super::position::{BoxedPosition, Position, Start, WithStart};
use crate::model::{Expansion, Expansions, Listed};
use crate::words::{estimate, limit};
use foldhash::{HashMap, HashSet};
use log::{Entry, Log};
use sharklab_rules::{AnyGame, Goal, Value};
use sharklab_search::{Control, Estimate, Limits, Outcome, Search, SpecError, fingerprint};

impl Expansions {
    /// The most states that are named in a frontier or an explored set.
    pub const MOST_LISTED: usize = 24;

    /// Runs `search` on one thread, and tabulates its first `most_rows` expansions.
    pub fn of<A: AnyGame>(search: &Search<A>, game: &A, limits: Limits, control: &Control, most_rows: usize) -> Self {
        let mut log = Log::new(most_rows);
        let outcome = search.run_with(game, limits.with_threads(1), control, Some(&mut log));
        log.end_row();
        let mut table =
            Expansions { strategy: search.to_string(), subject: String::new(), total: "", outcome, rows: Vec::new() };
        let error = game.accept(WithStart(&mut |start| table.fill(&log, start)));
        table.outcome.error = table.outcome.error.take().or(error.map(SpecError::of_game));
        table
    }

    fn fill(&mut self, log: &Log, start: &Start) {
        self.subject = start.facts.vocabulary.title.into();
        self.total = start.facts.vocabulary.total;
        let mut writer = Writer::new(log, start, &self.outcome);
        self.rows = (0..log.rows.len()).map(|row| writer.row(row)).collect();
    }
}

/// Writes the rows in order.
struct Writer<'a, 'game> {
    log: &'a Log,
    start: &'a dyn Position<'game>,
    goal: Goal,
    decimals: u32,
    /// Whether the strategy went by estimates, or by bounds that say more than the total so far.
    is_informed: bool,
    /// Whether a state was ever taken before one of an earlier parent, as a stack gives them.
    is_stack: bool,
    positions: HashMap<usize, BoxedPosition<'game>>,
    /// The number of each state that has no name, by its identity.
    numbers: HashMap<u64, usize>,
    /// The entries that may be waiting. The later ones from `next_entry` on have not been looked at.
    waiting: Vec<usize>,
    next_entry: usize,
    /// The entries that were expanded in this pass, each state once, and the best total of each state among them.
    explored: Vec<usize>,
    explored_at: HashMap<u64, Value>,
}

impl<'a, 'game> Writer<'a, 'game> {
    fn new(log: &'a Log, start: &'a Start<'game>, outcome: &Outcome) -> Self {
        let is_informed =
            |entry: &Entry| entry.estimate.is_some() || entry.bound.is_some_and(|bound| bound != entry.total);
        let is_overtaking = |pair: &[log::Row]| {
            let Some((time, _)) = pair[0].end.filter(|_| pair[0].pass == pair[1].pass) else { return false };
            let earlier = &log.entries[log.passes[pair[1].pass].start..pair[1].entry];
            earlier.iter().any(|entry| entry.waits_at(time + 1))
        };
        Writer {
            log,
            start: &*start.position,
            goal: start.facts.goal,
            decimals: outcome.decimals,
            is_informed: log.entries.iter().any(is_informed) && !log.entries.iter().any(|entry| entry.is_backward),
            is_stack: log.rows.windows(2).take(1_000).any(is_overtaking),
            positions: HashMap::default(),
            numbers: HashMap::default(),
            waiting: Vec::new(),
            next_entry: 0,
            explored: Vec::new(),
            explored_at: HashMap::default(),
        }
    }

    fn row(&mut self, index: usize) -> Expansion {
        let log = self.log;
        let row = &log.rows[index];
        let pass = &log.passes[row.pass];
        if self.next_entry <= pass.start {
            self.next_entry = pass.start;
            self.waiting.clear();
            self.explored.clear();
            self.explored_at.clear();
        }
        let entry = &log.entries[row.entry];
        if self.explored_at.insert(entry.identity, entry.total).is_none() {
            self.explored.push(row.entry);
        }

        let mut state = self.name(row.entry);
        if let Some(label) = self.last_move(row.entry) {
            state += &format!(": {label}");
        }
        let frontier = self.frontier(row.end.expect("every row has been ended"));
        let first_listed = self.explored.len().saturating_sub(Expansions::MOST_LISTED);
        let explored = (first_listed..self.explored.len()).map(|at| self.name(self.explored[at])).collect();
        Expansion {
            pass: row.pass + 1,
            limit: pass.limit.map(|reason| limit(reason, self.decimals)),
            state,
            identity: self.identity(row.entry),
            g: entry.total,
            estimate: self.guide(entry),
            frontier,
            explored: Listed { states: explored, left_out: first_listed },
        }
    }

    /// What waits at `time`, when so many entries exist. Of several ways to a state, only the first to be taken is listed.
    fn frontier(&mut self, (time, entry_count): (u64, usize)) -> Listed {
        let entries = &self.log.entries;
        self.waiting.extend(self.next_entry..entry_count);
        self.next_entry = entry_count;
        self.waiting.retain(|&index| entries[index].waits_at(time));
        let is_stack = self.is_stack;
        self.waiting.sort_by_key(|&index| {
            let Entry { left_at, priority, total, step, was_expanded, .. } = entries[index];
            let taken_at = left_at.filter(|_| was_expanded || priority.is_none());
            let parent = step.map_or(0, |(parent, _)| parent as isize);
            let turn = match priority {
                Some(_) => (total as isize, -(index as isize)),
                None => (if is_stack { -parent } else { 0 }, index as isize),
            };
            (taken_at.unwrap_or(u64::MAX), priority, turn)
        });

        let mut listed = HashSet::default();
        let is_stale = |entry: &Entry| {
            // Of a way that was never taken, only a better one in a priority queue would have been expanded again.
            let would_reopen = |explored| {
                entry.left_at.is_none() && entry.priority.is_some() && self.goal.prefers(entry.total, explored)
            };
            !entry.was_expanded
                && self.explored_at.get(&entry.identity).is_some_and(|&explored| !would_reopen(explored))
        };
        let is_listed = |&index: &usize| !is_stale(&entries[index]) && listed.insert(entries[index].identity);
        let all: Vec<usize> = self.waiting.iter().copied().filter(is_listed).collect();
        let states = all.iter().take(Expansions::MOST_LISTED).map(|&index| self.name_with_f(index)).collect();
        Listed { states, left_out: all.len().saturating_sub(Expansions::MOST_LISTED) }
    }

    fn guide(&self, entry: &Entry) -> Option<Estimate> {
        // A search reports only a bound that is tighter than the parent's.
        let mut line = std::iter::successors(Some(entry), |entry| Some(&self.log.entries[entry.step?.0]));
        let of_bound = |bound: Value| Estimate { h: (bound - entry.total) as f64, f: bound as f64 };
        entry.estimate.or_else(|| line.find_map(|entry| entry.bound).filter(|_| self.is_informed).map(of_bound))
    }

    /// As in "Sibiu (393)".
    fn name_with_f(&mut self, index: usize) -> String {
        let entry = &self.log.entries[index];
        let f = entry.estimate.map(|estimate| estimate.f).or(entry.priority.map(|_| entry.total as f64));
        self.name(index) + &f.map_or(String::new(), |f| format!(" ({})", estimate(f, self.decimals)))
    }

    /// A state that the game does not name gets a number. One of a search from the goals has an arrow.
    fn name(&mut self, index: usize) -> String {
        let Entry { identity, is_backward, .. } = self.log.entries[index];
        let name = self.position(index).name().unwrap_or_else(|| {
            let next = self.numbers.len() + 1;
            format!("s{}", self.numbers.entry(identity).or_insert(next))
        });
        if is_backward { format!("←{name}") } else { name }
    }

    /// Two strategies may search different forms of a game, whose states hash differently and look the same.
    fn identity(&mut self, index: usize) -> u64 {
        let Entry { identity, is_backward, .. } = self.log.entries[index];
        let position = self.position(index);
        if let Some(name) = position.name() {
            return fingerprint(&(name, is_backward));
        }
        let picture = position.picture();
        if picture.area() > 0 { fingerprint(&(picture.origin(), picture.rows(), is_backward)) } else { identity }
    }

    /// The move that led to a state that has only a number.
    fn last_move(&mut self, index: usize) -> Option<String> {
        let (parent, move_index) = self.log.entries[index].step.filter(|_| self.start.name().is_none())?;
        self.position(parent).move_labels(&[move_index]).pop()
    }

    /// Its parent has had a row, so this goes back one move at most.
    fn position(&mut self, index: usize) -> &dyn Position<'game> {
        let Some((parent, move_index)) = self.log.entries[index].step else { return self.start };
        if !self.positions.contains_key(&index) {
            let mut child = None;
            self.position(parent).follow(&[move_index], &mut |position, _| child = Some(position));
            self.positions.extend(child.map(|child| (index, child)));
        }
        // A game that has failed may not give the same moves again.
        self.positions.get(&index).map_or(self.start, |position| &**position)
    }
}
