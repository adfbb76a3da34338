//! The positions at one depth of a breadth-first search, split by hash into *parts*.
//!
//! Equal positions fall in the same part, so each part can be checked for duplicates alone: in a
//! table that fits the processor's cache, and by any thread.

use super::route::among;
use crate::bits::{Bits, hash_to_range};

pub(super) struct Layer<const K: usize> {
    /// A block for each part, and then again for each further round of the search. Each is of exact
    /// size, so that every byte can be counted.
    pub blocks: Vec<Box<[Bits<K>]>>,
    /// A power of two.
    pub parts: usize,
    pub len: usize,
    /// What stands for the blocks once they are [forgotten](Self::forget).
    outline: Option<BloomFilter>,
}

/// Which of so many `parts` holds `key`. With twice as many, each is split into two neighbours.
#[inline(always)]
pub(super) fn part_of<const K: usize>(key: Bits<K>, parts: usize) -> usize {
    // The high bits of the plain hash choose a slot in the part's table.
    hash_to_range(key.hash().wrapping_mul(0xbf58_476d_1ce4_e5b9), parts)
}

impl<const K: usize> Layer<K> {
    pub fn new(parts: usize) -> Self {
        Self { blocks: Vec::new(), parts, len: 0, outline: None }
    }

    pub fn push(&mut self, block: Box<[Bits<K>]>) {
        self.len += block.len();
        self.blocks.push(block);
    }

    pub fn slices(&self) -> impl Iterator<Item = &[Bits<K>]> {
        self.blocks.iter().map(|block| &block[..])
    }

    /// The blocks of finished rounds that may hold keys of one `part` of so many `parts`.
    pub fn around(&self, part: usize, parts: usize) -> impl Iterator<Item = &[Bits<K>]> + Clone {
        let own = part * self.parts / parts..((part + 1) * self.parts).div_ceil(parts);
        self.blocks.chunks_exact(self.parts).flat_map(move |it| &it[own.clone()]).map(|it| &it[..])
    }

    /// Those of `keys` that it holds; and once it is forgotten, perhaps a few more.
    pub fn holding(&self, mut keys: Vec<Bits<K>>) -> Vec<Bits<K>> {
        let Some(outline) = &self.outline else { return among(keys, self.slices()) };
        keys.retain(|&key| outline.may_hold(key));
        keys
    }

    pub fn is_forgotten(&self) -> bool {
        self.outline.is_some()
    }

    pub fn bytes(&self) -> usize {
        self.outline.as_ref().map_or(self.len * size_of::<Bits<K>>(), |it| 8 * it.words.len())
    }

    /// Keeps two bytes of each position: enough to trace a solution back through.
    pub fn forget(&mut self) {
        let mut outline = BloomFilter { words: vec![0; self.len / 4 + 1] };
        for block in std::mem::take(&mut self.blocks) {
            for &key in &block {
                let (word, bits) = outline.spot(key);
                outline.words[word] |= bits;
            }
        }
        self.outline = Some(outline);
    }
}

/// A set that holds all its own keys, and seems to hold about one in 200 of the others.
struct BloomFilter {
    words: Vec<u64>,
}

impl BloomFilter {
    fn may_hold<const K: usize>(&self, key: Bits<K>) -> bool {
        let (word, bits) = self.spot(key);
        self.words[word] & bits == bits
    }

    /// Four bits of one word. The words of a part lie together, and so stay in the cache.
    #[inline(always)]
    fn spot<const K: usize>(&self, key: Bits<K>) -> (usize, u64) {
        let bits = [58, 52, 46, 40].iter().fold(0, |all, at| all | 1 << (key.hash() >> at & 63));
        (part_of(key, self.words.len()), bits)
    }
}
