//! A vector that hot loops can append to without branching.

/// A loop writes each entry past the end, and then adds 0 or 1 to `len` to drop or keep it. That
/// avoids a branch which would be mispredicted half the time. The storage never shrinks.
pub(crate) struct BranchlessVec<T> {
    pub items: Vec<T>,
    pub len: usize,
}

impl<T: Copy> BranchlessVec<T> {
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

    pub fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        for index in 0..std::mem::take(&mut self.len) {
            self.items[self.len] = self.items[index];
            self.len += usize::from(keep(&self.items[index]));
        }
    }

    pub fn as_slice(&self) -> &[T] {
        &self.items[..self.len]
    }
}
