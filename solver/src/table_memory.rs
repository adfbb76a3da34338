//! Zeroed memory for hash tables.

use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;

/// From this size, a table is mapped from the system instead of taken from the allocator.
const MAPPED_BYTES: usize = 4 << 20;

/// A large table gets a mapping of its own. It then goes back to the system whole when it is
/// dropped, and on Linux it can have huge pages, without which most probes miss the TLB.
pub(crate) enum TableMemory {
    Allocated(Vec<u64>),
    Mapped(MmapMut),
}

impl TableMemory {
    pub fn zeroed(len: usize) -> Self {
        if len * 8 >= MAPPED_BYTES
            && let Ok(map) = MmapMut::map_anon(len * 8)
        {
            // Only a hint; a system without huge pages refuses it.
            #[cfg(target_os = "linux")]
            let _ = map.advise(memmap2::Advice::HugePage);
            return Self::Mapped(map);
        }
        Self::Allocated(vec![0; len])
    }
}

impl Default for TableMemory {
    fn default() -> Self {
        Self::Allocated(Vec::new())
    }
}

impl Deref for TableMemory {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        match self {
            Self::Allocated(words) => words,
            Self::Mapped(map) => bytemuck::cast_slice(map),
        }
    }
}

impl DerefMut for TableMemory {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        match self {
            Self::Allocated(words) => words,
            Self::Mapped(map) => bytemuck::cast_slice_mut(map),
        }
    }
}
