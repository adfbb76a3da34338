//! A* under the bound of `conflicts`, and breadth-first search, which is A* under none.
//!
//! A move changes the bound by one, so it leaves moves-plus-bound as it was or raises it by two. The
//! queue is therefore two stacks: the positions to take now, and those to take next.

use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::conflicts::Conflicts;
use super::counter::PositionCounter;
use crate::Limit;

/// The tiles of a position, by their homes.
trait PackedTiles: Clone + Eq + Hash {
    fn new(homes: &[u16]) -> Self;
    fn at(&self, cell: usize) -> usize;
    fn swapped(&self, one: usize, other: usize) -> Self;
    /// The bytes that it holds beyond its own size.
    fn heap(&self) -> usize;
}

/// Four bits a cell.
impl PackedTiles for u64 {
    fn new(homes: &[u16]) -> Self {
        homes.iter().rfold(0, |packed, &home| packed << 4 | Self::from(home))
    }

    fn at(&self, cell: usize) -> usize {
        (self >> (4 * cell) & 15) as usize
    }

    fn swapped(&self, one: usize, other: usize) -> Self {
        let difference = (self.at(one) ^ self.at(other)) as Self;
        self ^ difference << (4 * one) ^ difference << (4 * other)
    }

    fn heap(&self) -> usize {
        0
    }
}

impl PackedTiles for Box<[u16]> {
    fn new(homes: &[u16]) -> Self {
        homes.into()
    }

    fn at(&self, cell: usize) -> usize {
        self[cell].into()
    }

    fn swapped(&self, one: usize, other: usize) -> Self {
        let mut tiles = self.clone();
        tiles.swap(one, other);
        tiles
    }

    fn heap(&self) -> usize {
        // An allocator rounds up, and adds a header.
        size_of_val(&**self) + 24
    }
}

struct Node<T> {
    tiles: T,
    blank: u16,
    /// Where the blank was a move before; for the start, where it is.
    before: u16,
}

/// The cells that the blank passes through in a shortest solution of a solvable board.
pub(super) fn search(
    conflicts: &Conflicts,
    homes: &[u16],
    blank: usize,
    is_guided: bool,
    counter: &mut PositionCounter,
) -> Result<Vec<usize>, Limit> {
    match homes.len() {
        ..=16 => run::<u64>(conflicts, homes, blank, is_guided, counter),
        _ => run::<Box<[u16]>>(conflicts, homes, blank, is_guided, counter),
    }
}

fn run<T: PackedTiles>(
    conflicts: &Conflicts,
    homes: &[u16],
    blank: usize,
    is_guided: bool,
    counter: &mut PositionCounter,
) -> Result<Vec<usize>, Limit> {
    let (start, goal) = (T::new(homes), T::new(&Vec::from_iter(0..homes.len() as u16)));
    let grid = conflicts.grid;
    let neighbours: Vec<Vec<usize>> =
        (0..homes.len()).map(|cell| grid.neighbours(cell).collect()).collect();
    let mut bound = if is_guided { conflicts.bound(|cell| start.at(cell)) } else { 0 };
    let mut now = vec![Node { tiles: start, blank: blank as u16, before: blank as u16 }];
    let (mut next, mut closed) = (Vec::new(), FxHashMap::<T, u16>::default());
    loop {
        counter.prove(bound);
        while let Some(Node { tiles, blank, before }) = now.pop() {
            let Entry::Vacant(entry) = closed.entry(tiles.clone()) else { continue };
            entry.insert(before);
            if tiles == goal {
                return Ok(blank_path(&closed, tiles, blank.into()));
            }
            for &from in
                neighbours[usize::from(blank)].iter().filter(|&&it| it != usize::from(before))
            {
                counter.tick()?;
                let falls = is_guided && conflicts.falls(from, blank.into(), |cell| tiles.at(cell));
                let tiles = tiles.swapped(from, blank.into());
                let stack = if falls { &mut now } else { &mut next };
                stack.push(Node { tiles, blank: from as u16, before: blank });
            }
            // Each of the three collections may double, and holds its old storage too while it
            // does.
            let (slots, held) = (closed.len() * 8 / 7 + 1, closed.len() + now.len() + next.len());
            let room = 3 * (slots + (now.len() + next.len())) * (size_of::<Node<T>>() + 1);
            counter.progress.memory = (room + held * goal.heap()) as u64;
            if counter.progress.memory > counter.limits.max_memory {
                return Err(Limit::Memory);
            }
        }
        std::mem::swap(&mut now, &mut next);
        bound += 1 + u32::from(is_guided);
    }
}

fn blank_path<T: PackedTiles>(
    closed: &FxHashMap<T, u16>,
    mut tiles: T,
    mut blank: usize,
) -> Vec<usize> {
    let mut blank_path = vec![blank];
    while let before = usize::from(closed[&tiles])
        && before != blank
    {
        (tiles, blank) = (tiles.swapped(blank, before), before);
        blank_path.push(blank);
    }
    blank_path.reverse();
    blank_path
}
