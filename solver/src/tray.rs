//! A list for loops that must not branch.

/// A list that only ever grows its storage, so that a loop can write an entry before it knows
/// whether to count it. That spares a branch which the processor would guess wrong half the time.
pub(crate) struct Tray<T> {
    pub items: Vec<T>,
    pub len: usize,
}

impl<T: Copy> Tray<T> {
    pub fn new() -> Self {
        Self { items: Vec::new(), len: 0 }
    }

    /// Room for `more` entries past the end; new storage is filled with `blank`.
    #[inline(always)]
    pub fn spare(&mut self, more: usize, blank: T) -> &mut [T] {
        if self.items.len() < self.len + more {
            self.items.resize(self.len + more, blank);
        }
        &mut self.items[self.len..]
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.spare(1, item)[0] = item;
        self.len += 1;
    }

    pub fn as_slice(&self) -> &[T] {
        &self.items[..self.len]
    }
}
