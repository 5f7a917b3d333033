//! Items that are linked by index and reused.

use crate::accounts::{Budget, Reservation};
use crate::limits::Stop;
use std::ops::{Index, IndexMut};

/// How many items a pool grows by.
const BLOCK: usize = 32;

/// An item stays where it is, and keeps its last contents while it is free.
pub(crate) struct Pool<T> {
    blocks: Vec<Box<[T; BLOCK]>>,
    free: Vec<u32>,
    reservation: Reservation,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Pool { blocks: Vec::new(), free: Vec::new(), reservation: Reservation::default() }
    }
}

impl<T: Default> Pool<T> {
    /// How many items there are, taken or free.
    pub(crate) fn capacity(&self) -> usize {
        self.blocks.len() * BLOCK
    }

    /// Takes a free item, or one of a new block. Each is metered with `extra` bytes that its owner spends on it.
    #[inline]
    pub(crate) fn take(&mut self, budget: &mut Budget, extra: usize) -> Result<u32, Stop> {
        match self.free.pop() {
            Some(index) => Ok(index),
            None => self.grow(budget, extra),
        }
    }

    #[cold]
    fn grow(&mut self, budget: &mut Budget, extra: usize) -> Result<u32, Stop> {
        let end = u32::try_from(self.capacity() + BLOCK).map_err(|_| Stop::Memory)?;
        let first = end - BLOCK as u32;
        budget.reserve(&mut self.reservation, BLOCK * (size_of::<T>() + extra + size_of::<u32>()))?;
        self.free.extend((first + 1..end).rev());
        // A block of large items is built on the heap, since an array would be built on the stack and then copied.
        let mut block = Vec::with_capacity(BLOCK);
        block.resize_with(BLOCK, T::default);
        let Ok(block) = block.try_into() else { unreachable!("the block has just been given its length") };
        self.blocks.push(block);
        Ok(first)
    }

    #[inline]
    pub(crate) fn release(&mut self, index: u32) {
        self.free.push(index);
    }
}

impl<T> Index<u32> for Pool<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        &self.blocks[index as usize / BLOCK][index as usize % BLOCK]
    }
}

impl<T> IndexMut<u32> for Pool<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.blocks[index as usize / BLOCK][index as usize % BLOCK]
    }
}
