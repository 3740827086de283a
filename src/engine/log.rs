//! A growing list whose copies share their past.

use std::sync::Arc;

/// The number of items in each shared chunk, and so the most that a clone has to copy.
const CHUNK_LEN: usize = 1024;

/// An append-only list that is cheap to clone however long it is, so that a state can hold its own
/// history.
#[derive(Clone, Debug)]
pub(crate) struct Log<T> {
    /// The older items, in full chunks that clones share.
    chunks: Vec<Arc<[T]>>,
    /// The items after the last chunk.
    tail: Vec<T>,
}

impl<T> Default for Log<T> {
    fn default() -> Self {
        Self { chunks: Vec::new(), tail: Vec::new() }
    }
}

impl<T: Copy> Log<T> {
    #[inline]
    pub fn push(&mut self, item: T) {
        if self.tail.len() == CHUNK_LEN {
            self.chunks.push(self.tail.as_slice().into());
            self.tail.clear();
        }
        self.tail.push(item);
    }

    /// Returns the items, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = T> {
        self.chunks.iter().flat_map(|chunk| chunk.iter()).chain(&self.tail).copied()
    }
}
