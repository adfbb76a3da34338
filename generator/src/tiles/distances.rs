//! Every board up to some par, by a breadth-first search from the target.
//!
//! A board is kept as the one move that leads to it, so a table of 100×100 costs no more than one of
//! 4×4. Tiles are named here by the index of their home.

use std::collections::HashMap;
use std::iter::successors;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;
use slidegen_levels::board::{Cell, Direction, Symmetry};

use super::family::{Candidate, Family};
use super::fingerprint::{code, number};
use crate::Repeats;

/// The most cells on a board whose table is always complete: 3×3 has 181,440 boards.
const MAX_COMPLETE_CELLS: usize = 9;

/// What a complete table takes at most, and what any other takes for each board that its last layer
/// must have.
const COMPLETE_TABLE_BYTES: u64 = 12_000_000;
const BYTES_A_LAST_BOARD: u64 = 400;

/// The tables of a batch. Chapters that would build the same one share it.
#[derive(Default)]
pub(crate) struct DistanceTables(HashMap<TableKey, Arc<LazyDistanceTable>>);

/// All that a table depends on. Of the target, that is only the blank's home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct TableKey {
    size: (u8, u8),
    blank: usize,
    skips_mirrors: bool,
    /// It ends at the first par that has this many boards.
    last_layer_size: usize,
}

/// A table that is built when it is first wanted.
pub(super) struct LazyDistanceTable {
    key: TableKey,
    table: OnceLock<DistanceTable>,
}

impl DistanceTables {
    /// On all but small boards, it ends at the first par that has `last_layer_size` boards.
    pub(super) fn of(
        &mut self,
        family: &Family,
        repeats: Repeats,
        last_layer_size: usize,
    ) -> Arc<LazyDistanceTable> {
        let key = TableKey {
            size: (family.size.width, family.size.height),
            blank: family.solved.blank(),
            skips_mirrors: repeats == Repeats::Mirror,
            last_layer_size: if family.size.area() <= MAX_COMPLETE_CELLS {
                usize::MAX
            } else {
                last_layer_size
            },
        };
        let unbuilt = || Arc::new(LazyDistanceTable { key, table: OnceLock::new() });
        Arc::clone(self.0.entry(key).or_insert_with(unbuilt))
    }
}

impl LazyDistanceTable {
    /// A name for it, and about the most bytes that it takes while it is built.
    pub fn memory(&self) -> (String, u64) {
        let bytes = match self.key.last_layer_size {
            usize::MAX => COMPLETE_TABLE_BYTES,
            boards => BYTES_A_LAST_BOARD * boards as u64,
        };
        (format!("distances {:?}", self.key), bytes)
    }

    /// `family` must be one that [`DistanceTables::of`] gave it for.
    pub fn get(&self, family: &Family) -> &DistanceTable {
        self.table.get_or_init(|| DistanceTable::build(family, self.key))
    }
}

struct Node {
    parent: u32,
    /// How the blank came from the parent, and the cell that it came to.
    way: Direction,
    blank: u16,
    /// The tile that it changed places with.
    tile: u16,
}

pub(super) struct DistanceTable {
    /// The target first.
    nodes: Vec<Node>,
    /// The nodes of each par. Of boards that repeat each other, only one is listed.
    layers: Vec<Vec<u32>>,
    /// Whether there is no board beyond the layers.
    pub is_complete: bool,
}

impl DistanceTable {
    fn build(
        family: &Family,
        TableKey { blank, skips_mirrors, last_layer_size, .. }: TableKey,
    ) -> Self {
        let target = Node { parent: 0, way: Direction::Up, blank: blank as u16, tile: 0 };
        let mut table = Self { nodes: vec![target], layers: vec![vec![0]], is_complete: false };
        let mirrors = if skips_mirrors { mirrors(family) } else { Vec::new() };
        let (mut layer, mut seen) = (vec![(0, 0)], FxHashSet::from_iter([0]));
        while !table.is_complete && layer.len() < last_layer_size {
            layer = table.expand(family, &layer, &mut seen);
            let is_lowest = |&&(node, hash): &&(u32, u128)| {
                mirrors.iter().all(|&mirror| hash <= table.image(family, node, mirror))
            };
            let listed: Vec<u32> = layer.iter().filter(is_lowest).map(|&(node, _)| node).collect();
            table.is_complete = listed.is_empty();
            table.layers.extend((!table.is_complete).then_some(listed));
        }
        table
    }

    /// The highest par that it lists.
    pub fn depth(&self) -> u32 {
        self.layers.len() as u32 - 1
    }

    /// How many boards have a par from `low` to `high`, if it knows.
    pub fn count(&self, low: u32, high: u32) -> Option<usize> {
        let layers = self.layers.iter().take((high as usize).saturating_add(1)).skip(low as usize);
        (self.is_complete || high <= self.depth()).then(|| layers.map(Vec::len).sum())
    }

    /// The board at `index` among those whose par is `low` or more.
    pub fn board(&self, family: &Family, low: u32, mut index: usize) -> Option<Candidate> {
        let layer = self
            .layers
            .iter()
            .skip(low as usize)
            .find(|layer| index.checked_sub(layer.len()).map(|rest| index = rest).is_none())?;
        let mut ways: Vec<Direction> = self.steps(layer[index]).map(|(_, to)| to.way).collect();
        ways.reverse();
        Some(family.scrambled(&ways))
    }

    /// The nodes one move beyond `layer` that are not yet `seen`, each with its hash.
    fn expand(
        &mut self,
        family: &Family,
        layer: &[(u32, u128)],
        seen: &mut FxHashSet<u128>,
    ) -> Vec<(u32, u128)> {
        let mut next = Vec::new();
        for &(parent, hash) in layer {
            let Node { parent: before, blank: from, .. } = self.nodes[parent as usize];
            // A third of all moves only take back the last one.
            let back = usize::from(self.nodes[before as usize].blank);
            for (way, blank) in family.beside(from.into()).filter(|it| it.1 != back) {
                // Followed back through the moves, whatever is on a cell comes to its home.
                let tile = self.steps(parent).fold(blank as u16, |cell, (from, to)| {
                    if cell == from.blank { to.blank } else { cell }
                });
                let node = Node { parent, way, blank: blank as u16, tile };
                let hash = hash ^ change(from, &node, |index| family.cell(index.into()));
                if seen.insert(hash) {
                    next.push((self.nodes.len() as u32, hash));
                    self.nodes.push(node);
                }
            }
        }
        next
    }

    /// The hash of a node's mirror image.
    fn image(&self, family: &Family, node: u32, mirror: Symmetry) -> u128 {
        let size = family.size;
        let seen = |index: u16| mirror.cell(family.cell(index.into()), size.width, size.height);
        self.steps(node).fold(0, |hash, (from, to)| hash ^ change(from.blank, to, seen))
    }

    /// The nodes before and after each move that leads to `node`, the last move first.
    fn steps(&self, node: u32) -> impl Iterator<Item = (&Node, &Node)> {
        let at = |index: u32| &self.nodes[index as usize];
        let trail = successors(Some(node), move |&index| Some(at(index).parent));
        trail.take_while(|&index| index != 0).map(move |index| (at(at(index).parent), at(index)))
    }
}

/// What a move from the blank's cell `from` does to a hash.
fn change(from: u16, to: &Node, cell: impl Fn(u16) -> Cell) -> u128 {
    let tile = number(cell(to.tile));
    code(cell(from), tile) ^ code(cell(to.blank), tile)
}

/// The mirrors and turns that leave the frame and the blank's home as they are.
fn mirrors(family: &Family) -> Vec<Symmetry> {
    let (size, home) = (family.size, family.cell(family.solved.blank()));
    let keeps = |symmetry: &Symmetry| {
        let seen = |cell| symmetry.cell(cell, size.width, size.height);
        let corners = [0, size.area() - 1].map(|index| seen(family.cell(index)));
        seen(home) == home && corners.iter().all(|it| it.x < size.width && it.y < size.height)
    };
    Symmetry::all().skip(1).filter(keeps).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Settings;

    #[test]
    fn chapters_share_a_table_unless_it_would_differ() {
        let mut tables = DistanceTables::default();
        let mut of = |target: &str, repeats, last_layer_size| {
            let settings = Settings::from_toml(&format!("size = 3\ntarget = '{target}'")).unwrap();
            tables.of(&Family::new(&settings).unwrap(), repeats, last_layer_size)
        };
        let usual = of("blank-last", Repeats::Identical, 1000);
        assert!(Arc::ptr_eq(&usual, &of("8 7 6/5 4 3/2 1 0", Repeats::Identical, 5000)));
        assert!(!Arc::ptr_eq(&usual, &of("blank-first", Repeats::Identical, 1000)));
        assert!(!Arc::ptr_eq(&usual, &of("blank-last", Repeats::Mirror, 1000)));
    }
}
