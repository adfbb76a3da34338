//! One group's pattern database: building it, and reading it.
//!
//! An entry stores only bit 1 of its distance from home. A move changes the distance by exactly
//! one, and `d - 1` and `d + 1` differ in that bit, so it tells the new distance from the old.

use std::sync::Arc;

use super::index::{Index, members, order_of};
use crate::Limit;
use crate::tiles::counter::PositionCounter;
use crate::tiles::grid::Grid;

/// Which table: the homes of a group's tiles, and the blank's home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pattern {
    pub grid: Grid,
    pub homes: u32,
    pub blank_home: usize,
}

pub(super) struct Table {
    pattern: Pattern,
    pub index: Arc<Index>,
    /// The words of a block.
    stride: usize,
    pub bits: Vec<u64>,
}

/// How a group's tiles stand, and how far that is from home.
#[derive(Clone, Copy, Default)]
pub(super) struct GroupState {
    set: u32,
    order: u16,
    pub moves: u16,
}

impl Table {
    /// How many words the table of a group with this `index` has.
    pub fn words(index: &Index) -> usize {
        index.blocks * index.orders.div_ceil(64)
    }

    /// The table with these `bits`, of which there must be [`Self::words`].
    pub fn new(pattern: Pattern, index: Arc<Index>, bits: Vec<u64>) -> Self {
        Self { pattern, stride: index.orders.div_ceil(64), index, bits }
    }

    /// Searches breadth first from home, telling `report` the thousandths that are done.
    pub fn build(
        pattern: Pattern,
        index: Arc<Index>,
        counter: &mut PositionCounter,
        report: &dyn Fn(u32),
    ) -> Result<Self, Limit> {
        let (words, (edges, starts)) = (Self::words(&index), index.edges());
        let mut table = Self::new(pattern, index, vec![0; words]);
        let Self { index, stride, bits, .. } = &mut table;
        let (stride, entries) = (*stride, (index.blocks * index.orders) as u64);
        // A move changes the parity of the tiles' cells, so a block is in every other layer only. The
        // layer that is read and the one that is written can therefore share an array.
        let (mut seen, mut reached) = (vec![0_u64; words], vec![0_u64; words]);
        let mut layer = vec![index.block(pattern.homes, pattern.blank_home)];
        reached[layer[0] as usize * stride] = 1;
        let (mut is_next, mut fresh, mut orders) =
            (vec![false; index.blocks], vec![0; stride], vec![]);
        let (mut moves, mut done) = (0, 0);
        while !layer.is_empty() {
            // Building counts no positions, so only the time limit and the watcher can end it.
            counter.check()?;
            for &block in &layer {
                let block = block as usize;
                orders.clear();
                for (word, fresh) in fresh.iter_mut().enumerate() {
                    let at = block * stride + word;
                    *fresh = std::mem::take(&mut reached[at]) & !seen[at];
                    seen[at] |= *fresh;
                    bits[at] |= if moves & 2 == 0 { 0 } else { *fresh };
                    let mut rest = *fresh;
                    while rest != 0 {
                        orders.push(word * 64 + rest.trailing_zeros() as usize);
                        rest &= rest - 1;
                    }
                }
                done += orders.len() as u64;
                for &edge in
                    edges[starts[block]..starts[block + 1]].iter().filter(|_| !orders.is_empty())
                {
                    is_next[edge.block as usize] = true;
                    let target = &mut reached[edge.block as usize * stride..][..stride];
                    if edge.keeps_order() {
                        target.iter_mut().zip(&fresh).for_each(|(word, fresh)| *word |= fresh);
                        continue;
                    }
                    let reorder = index.reorder(edge);
                    for order in orders.iter().map(|&order| usize::from(reorder[order])) {
                        target[order / 64] |= 1 << (order % 64);
                    }
                }
            }
            layer.clear();
            layer.extend(
                (0..)
                    .zip(&mut is_next)
                    .filter_map(|(block, is)| std::mem::take(is).then_some(block)),
            );
            moves += 1;
            report((done * 1000 / entries) as u32);
        }
        Ok(table)
    }

    /// How the group stands on a solvable board with `tiles`, which are named by their homes.
    pub fn state(&self, tiles: &[u8], blank: usize) -> GroupState {
        let Pattern { homes, blank_home, .. } = self.pattern;
        let is_ours = |cell: &usize| homes >> tiles[*cell] & 1 == 1;
        let set = (0..tiles.len()).filter(is_ours).map(|cell| 1 << cell).sum();
        let order = order_of(&Vec::from_iter(members(set).map(|cell| tiles[cell])));

        // The table gives only changes in distance, so the whole distance is found by walking home.
        // The walk may start from any number with the right two lowest bits: bit 1 is in the table,
        // and bit 0 is the parity of the Manhattan distance.
        let colour = |set| {
            members(set)
                .map(|it| self.pattern.grid.column_and_row(it))
                .map(|(x, y)| x + y)
                .sum::<usize>()
        };
        let mut block = self.index.block(set, blank);
        let first = 1000 + 2 * self.bit(block, order) + ((colour(set) + colour(homes)) % 2) as u16;
        let mut now = GroupState { set, order, moves: first };
        while (block, now.order) != (self.index.block(homes, blank_home), 0) {
            let after = |(from, to)| (self.after(now, from, to), from);
            let mut next = self.index.moves(now.set, block).map(after);
            let (nearer, blank) =
                next.find(|(it, _)| it.moves < now.moves).expect("a way leads home");
            (now, block) = (nearer, self.index.block(nearer.set, blank));
        }
        GroupState { set, order, moves: first - now.moves }
    }

    /// How the group stands once its tile has moved from one cell to the next.
    #[inline]
    pub fn after(&self, before: GroupState, from: usize, to: usize) -> GroupState {
        let set = before.set ^ 1 << from ^ 1 << to;
        let edge = self.index.edge(set, from, to);
        let order = self.index.reorder(edge)[usize::from(before.order)];
        let more = before.moves + 1;
        GroupState { set, order, moves: more - ((more ^ self.bit(edge.block, order) << 1) & 2) }
    }

    #[inline]
    fn bit(&self, block: u32, order: u16) -> u16 {
        let word = self.bits[block as usize * self.stride + usize::from(order / 64)];
        (word >> (order % 64) & 1) as u16
    }
}
