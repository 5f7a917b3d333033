//! The plans of runs. One may take megabytes, so they wait apart until a report asks for them.

use crate::catalog::Puzzle;
use crate::failure::Failure;
use crate::record::Plan;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use std::io::{self, Read, Seek, SeekFrom, Write};

/// The fields of a [`Plan`], as JSON text.
#[derive(Default, Serialize, Deserialize)]
pub struct PlanText {
    plan: Option<Box<RawValue>>,
    moves: Option<Box<RawValue>>,
}

impl PlanText {
    pub(super) fn replay(puzzle: &Puzzle, indices: &[usize]) -> Self {
        let Plan { plan, moves } = Plan::replay(puzzle, indices);
        PlanText {
            plan: Some(to_raw_value(&plan).expect("the facts of a move are plain data")),
            moves: Some(to_raw_value(&moves).expect("a label is text")),
        }
    }
}

/// Where a plan is in a [`PlanStore`].
#[derive(Clone, Copy)]
pub(super) struct StoredPlan {
    offset: u64,
    length: usize,
}

trait Storage: Read + Write + Seek + Send {}

impl<T: Read + Write + Seek + Send> Storage for T {}

/// Where plans wait until a comparison is serialised. By default they are dropped, and its JSON has none.
#[derive(Default)]
pub struct PlanStore(Option<Box<dyn Storage>>);

impl PlanStore {
    /// A store in a file, or in anything like one.
    pub fn in_file(file: impl Read + Write + Seek + Send + 'static) -> Self {
        PlanStore(Some(Box::new(file)))
    }

    /// A store in memory.
    pub fn in_memory() -> Self {
        PlanStore::in_file(io::Cursor::new(Vec::new()))
    }

    /// Whether it keeps plans.
    pub fn is_wanted(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn put(&mut self, plan: &PlanText) -> Result<Option<StoredPlan>, Failure> {
        let Some(file) = &mut self.0 else { return Ok(None) };
        let stored = append(file, plan).map_err(|error| Failure::unwritable("a temporary file", error))?;
        Ok(Some(stored))
    }

    pub(super) fn get(&mut self, stored: Option<StoredPlan>) -> io::Result<PlanText> {
        let (Some(file), Some(stored)) = (&mut self.0, stored) else { return Ok(PlanText::default()) };
        let mut text = vec![0; stored.length];
        file.seek(SeekFrom::Start(stored.offset))?;
        file.read_exact(&mut text)?;
        Ok(serde_json::from_slice(&text)?)
    }
}

fn append(file: &mut Box<dyn Storage>, plan: &PlanText) -> io::Result<StoredPlan> {
    let text = serde_json::to_vec(plan)?;
    let offset = file.seek(SeekFrom::End(0))?;
    file.write_all(&text)?;
    Ok(StoredPlan { offset, length: text.len() })
}
