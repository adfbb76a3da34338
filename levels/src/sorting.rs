//! Sorting that takes little code.
//!
//! The standard library compiles 4 KB of sort for each type and key, which adds up in a WebAssembly
//! module. There, these share one sort of indices. Hot loops use the standard sort.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

/// Stable sorts of a slice.
pub trait Arrange<T> {
    /// As [`slice::sort_by`].
    fn arrange_with(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// As [`slice::sort_by_key`].
    fn arrange_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.arrange_with(|one, other| key(one).cmp(&key(other)));
    }

    /// As [`slice::sort`].
    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_with(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_with(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if cfg!(target_family = "wasm") { by_indices(self, compare) } else { self.sort_by(compare) }
    }
}

/// As `collect`, which would compile a sort.
pub fn set_of<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}

/// As [`set_of`], for a map.
pub fn map_of<K: Ord, V>(items: impl IntoIterator<Item = (K, V)>) -> BTreeMap<K, V> {
    let mut map = BTreeMap::new();
    map.extend(items);
    map
}

fn by_indices<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    for (one, other) in swaps(items.len(), &|one, other| compare(&items[one], &items[other])) {
        items.swap(one, other);
    }
}

/// The swaps that sort so many items.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    let mut swaps = Vec::new();
    for first in 0..count {
        // Each swap puts one item of a cycle in its place, and carries the first item along.
        let mut at = first;
        loop {
            let source = std::mem::replace(&mut sources[at], at);
            if source == first || source == at {
                break;
            }
            swaps.push((at, source));
            at = source;
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_list_of_five_is_sorted_as_the_standard_library_does() {
        for number in 0..5_u32.pow(5) {
            let mut ours = Vec::from_iter((0..5).map(|at| (number / 5_u32.pow(at) % 5, at)));
            let mut standard = ours.clone();
            standard.sort_by_key(|it| it.0);
            by_indices(&mut ours, |one, other| one.0.cmp(&other.0));
            assert_eq!(ours, standard);
        }
    }
}
