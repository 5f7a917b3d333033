//! Items that are linked by index and reused.

use crate::limits::Stop;
use crate::run::{Allowance, Run};
use sharklab_rules::Game;
use std::ops::{Index, IndexMut};

/// Items that a pool grows by.
const BLOCK: usize = 32;

/// An item stays where it is, and keeps its last contents while it is free.
pub(super) struct Pool<T> {
    blocks: Vec<Box<[T]>>,
    free: Vec<u32>,
    allowance: Allowance,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Pool { blocks: Vec::new(), free: Vec::new(), allowance: Allowance::default() }
    }
}

impl<T> Pool<T> {
    /// How many items there are, taken or free.
    pub(super) fn capacity(&self) -> usize {
        self.blocks.len() * BLOCK
    }

    /// Takes a free item, or one of a new block. Each is metered with `extra` bytes that its owner spends on it.
    #[inline(always)]
    pub(super) fn take<G: Game>(&mut self, run: &mut Run<G>, extra: usize, item: impl Fn() -> T) -> Result<u32, Stop> {
        self.free.pop().map_or_else(|| self.grow(run, extra, item), Ok)
    }

    #[cold]
    fn grow<G: Game>(&mut self, run: &mut Run<G>, extra: usize, item: impl Fn() -> T) -> Result<u32, Stop> {
        let end = u32::try_from(self.capacity() + BLOCK).map_err(|_| Stop::Memory)?;
        self.allowance.grow(run, BLOCK * (size_of::<T>() + size_of::<u32>() + extra))?;
        self.blocks.push(std::iter::repeat_with(item).take(BLOCK).collect());
        let first = end - BLOCK as u32;
        self.free.extend((first + 1..end).rev());
        Ok(first)
    }

    #[inline(always)]
    pub(super) fn release(&mut self, index: u32) {
        self.free.push(index);
    }
}

impl<T> Index<u32> for Pool<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: u32) -> &T {
        &self.blocks[index as usize / BLOCK][index as usize % BLOCK]
    }
}

impl<T> IndexMut<u32> for Pool<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.blocks[index as usize / BLOCK][index as usize % BLOCK]
    }
}
