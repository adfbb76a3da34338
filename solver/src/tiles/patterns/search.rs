//! The depth-first search that reads the tables.

use std::sync::Arc;

use super::cache;
use super::partition::{MAX_GROUPS, Partitions};
use super::table::{GroupState, Table};
use crate::Limit;
use crate::tiles::counter::PositionCounter;
use crate::tiles::grid::Grid;

/// Room for every cell, as a power of two so that a masked index needs no check.
const PADDED_CELLS: usize = 32;

/// What a search needs to know of a tile in one partition.
#[derive(Clone, Copy)]
struct TileGroup<'a> {
    table: &'a Table,
    /// Its index in [`Search::states`].
    slot: usize,
}

struct Search<'a, 'b> {
    /// The tile on each cell, by its home.
    tiles: [u8; PADDED_CELLS],
    groups: [[TileGroup<'a>; 2]; PADDED_CELLS],
    /// Each cell's number in each partition's tables.
    cells: [[u8; 2]; PADDED_CELLS],
    states: [GroupState; 2 * MAX_GROUPS],
    /// For the blank's cell and the one it came from, those it can go on to, and how many.
    onward: [[([u8; 4], u8); PADDED_CELLS]; PADDED_CELLS],
    counter: &'a mut PositionCounter<'b>,
    /// The blank's cells in the solution, from the last.
    blank_path: Vec<usize>,
    limit: Option<Limit>,
}

/// The cells that the blank passes through in the first shortest solution of a solvable board.
pub(in crate::tiles) fn search(
    grid: Grid,
    Partitions(partitions): &Partitions,
    homes: &[u16],
    blank: usize,
    counter: &mut PositionCounter,
) -> Result<Vec<usize>, Limit> {
    let [one, other] = partitions.each_ref().map(|partition| {
        let tables = partition.patterns.iter().map(|&it| cache::table(it, counter));
        tables.collect::<Result<Vec<_>, Limit>>()
    });
    let tables = [one?, other?];
    let mut held: Vec<&Arc<Table>> = tables.iter().flatten().collect();
    held.sort_by_key(|table| Arc::as_ptr(table));
    held.dedup_by_key(|table| Arc::as_ptr(table));
    let index = held.iter().map(|table| table.index.bytes()).max().unwrap_or(0);
    counter.progress.memory =
        (index + held.iter().map(|it| size_of_val(&it.bits[..])).sum::<usize>()) as u64;
    let mut search = Search {
        tiles: [0; PADDED_CELLS],
        groups: [[TileGroup { table: &tables[0][0], slot: 0 }; 2]; PADDED_CELLS],
        cells: [[0; 2]; PADDED_CELLS],
        states: Default::default(),
        onward: [[([0; 4], 0); PADDED_CELLS]; PADDED_CELLS],
        counter,
        blank_path: Vec::new(),
        limit: None,
    };
    for (cell, &home) in homes.iter().enumerate() {
        search.tiles[cell] = home as u8;
        search.cells[cell] = partitions.each_ref().map(|partition| partition.cells[cell]);
        for before in grid.neighbours(cell).chain([cell]) {
            let (cells, count) = &mut search.onward[cell][before];
            for next in grid.neighbours(cell).filter(|&next| next != before) {
                cells[usize::from(*count)] = next as u8;
                *count += 1;
            }
        }
    }
    let mut sums = [0; 2];
    for (side, partition) in partitions.iter().enumerate() {
        let mut seen = vec![0; homes.len()];
        for (&cell, &home) in partition.cells.iter().zip(homes) {
            seen[usize::from(cell)] = partition.cells[usize::from(home)];
        }
        for (group, (pattern, table)) in partition.patterns.iter().zip(&tables[side]).enumerate() {
            let slot = side * MAX_GROUPS + group;
            search.states[slot] = table.state(&seen, partition.cells[blank].into());
            sums[side] += search.states[slot].moves;
            for home in
                (0..homes.len()).filter(|&home| pattern.homes >> partition.cells[home] & 1 == 1)
            {
                search.groups[home][side] = TileGroup { table, slot };
            }
        }
    }

    let mut budget = sums[0].max(sums[1]).max(search.counter.progress.depth as u16);
    loop {
        search.counter.prove(budget.into());
        if search.descend(blank, blank, budget, sums) {
            search.blank_path.push(blank);
            search.blank_path.reverse();
            return search.limit.map_or(Ok(search.blank_path), Err);
        }
        budget += 2;
    }
}

impl Search<'_, '_> {
    /// Tries all ways of `budget` moves. Says whether the search is over, solved or at a limit.
    fn descend(&mut self, blank: usize, before: usize, budget: u16, sums: [u16; 2]) -> bool {
        if budget == 0 {
            return true;
        }
        let blank = blank % PADDED_CELLS;
        let (onward, count) = self.onward[blank][before % PADDED_CELLS];
        for &from in &onward[..usize::from(count)] {
            if let Err(limit) = self.counter.tick() {
                self.limit = Some(limit);
                return true;
            }
            let from = usize::from(from) % PADDED_CELLS;
            let tile = self.tiles[from];
            let groups = self.groups[usize::from(tile) % PADDED_CELLS];
            let slots = groups.map(|group| group.slot % (2 * MAX_GROUPS));
            let old = slots.map(|slot| self.states[slot]);
            let after = |side: usize| {
                let (from, to) = (self.cells[from][side], self.cells[blank][side]);
                groups[side].table.after(old[side], from.into(), to.into())
            };
            let new = [after(0), after(1)];
            let sums = [0, 1].map(|side| sums[side] + new[side].moves - old[side].moves);
            if sums[0].max(sums[1]) < budget {
                self.tiles[blank] = tile;
                (self.states[slots[0]], self.states[slots[1]]) = (new[0], new[1]);
                if self.descend(from, blank, budget - 1, sums) {
                    self.blank_path.push(from);
                    return true;
                }
                self.tiles[from] = tile;
                (self.states[slots[0]], self.states[slots[1]]) = (old[0], old[1]);
            }
        }
        false
    }
}
