//! Ranking the arrangements of a group of tiles, to index its pattern database.
//!
//! An entry's index has two parts. Its *block* says which cells the group takes, and which region
//! of the other cells the blank is in. Its *order* is the permutation of the tiles over those
//! cells, in reading order. A move along a row keeps the order. A move along a column takes one
//! tile out of the order and puts it back elsewhere.

use crate::tiles::grid::Grid;

/// The most tiles in a group. A place among them fits in three bits.
pub(super) const MAX_GROUP: usize = 8;
/// The cells of a set that are ranked by one lookup; the rest take another.
const LOW_BITS: usize = 13;

/// All the entries for groups of one size on one grid.
pub(super) struct Index {
    grid: Grid,
    group: usize,
    /// The rank of a set of cells is the sum of two lookups, by its low bits and by its high bits.
    low_ranks: Vec<u32>,
    high_ranks: Vec<u32>,
    /// For each set and cell. The low three bits count the taken cells before it. If the cell is
    /// free, the other bits give the block in which the blank is there.
    cells: Vec<u32>,
    /// For a place to take from, a place to put at, and an order: the new order.
    reorders: Vec<u16>,
    pub orders: usize,
    pub blocks: usize,
}

/// A tile's move, as it acts on entries.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub block: u32,
    /// Eight times the tile's old place in the order, plus its new one.
    places: u8,
}

impl Index {
    pub fn new(grid: Grid, group: usize) -> Self {
        let area = grid.area();
        let mut counts = [0; LOW_BITS + 1];
        let mut rank_among_like = |low: u32| {
            counts[low.count_ones() as usize] += 1;
            counts[low.count_ones() as usize] - 1
        };
        let low_ranks = (0..1 << area.min(LOW_BITS)).map(&mut rank_among_like).collect();
        let (mut high_ranks, mut sets) = (Vec::new(), 0);
        for high in 0..1_u32 << area.saturating_sub(LOW_BITS) {
            high_ranks.push(sets * area as u32);
            let low = group.checked_sub(high.count_ones() as usize);
            sets += low.map_or(0, |low| counts[low]);
        }
        let orders = (1..=group).product();
        let mut index = Self {
            grid,
            group,
            low_ranks,
            high_ranks,
            cells: Vec::with_capacity(sets as usize * area),
            reorders: reorders(group, orders),
            orders,
            blocks: 0,
        };
        index.low_ranks.iter_mut().for_each(|rank| *rank *= area as u32);
        index.number_regions();
        index
    }

    /// Every set of cells that a group can take, rising.
    fn sets(&self) -> impl Iterator<Item = u32> + use<> {
        let next = |&set: &u32| {
            let carried = set + (set & set.wrapping_neg());
            Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
        };
        let end = 1 << self.grid.area();
        std::iter::successors(Some((1 << self.group) - 1), next).take_while(move |&set| set < end)
    }

    fn number_regions(&mut self) {
        let (area, width) = (self.grid.area(), self.grid.width);
        let left_edge: u32 = (0..area).step_by(width).map(|cell| 1 << cell).sum();
        for set in self.sets() {
            let first = self.cells.len();
            self.cells.extend((0..area).scan(0, |before, cell| {
                Some(std::mem::replace(before, *before + (set >> cell & 1)) % MAX_GROUP as u32)
            }));
            let mut free = !set & ((1 << area) - 1);
            while free != 0 {
                let (mut region, mut grown) = (0, free & free.wrapping_neg());
                while grown != region {
                    region = grown;
                    let sideways = (region << 1 & !left_edge) | (region & !left_edge) >> 1;
                    grown |= (sideways | region << width | region >> width) & free;
                }
                free ^= region;
                members(region)
                    .for_each(|cell| self.cells[first + cell] |= (self.blocks as u32) << 3);
                self.blocks += 1;
            }
        }
    }

    #[inline]
    fn row(&self, set: u32) -> usize {
        let (low, high) = (set as usize & ((1 << LOW_BITS) - 1), set as usize >> LOW_BITS);
        (self.low_ranks[low] + self.high_ranks[high]) as usize
    }

    /// The block in which `set` is taken, and the blank is on a cell outside it.
    pub fn block(&self, set: u32, blank: usize) -> u32 {
        self.cells[self.row(set) + blank] >> 3
    }

    /// The move from one cell to another that leaves `set` taken, and the blank at `from`.
    #[inline]
    pub fn edge(&self, set: u32, from: usize, to: usize) -> Edge {
        let row = self.row(set);
        let (left, entered) = (self.cells[row + from], self.cells[row + to]);
        let old_place = left.wrapping_sub(u32::from(to < from)) & 7;
        Edge { block: left >> 3, places: (old_place << 3 | entered & 7) as u8 }
    }

    /// What `edge` makes of each order.
    #[inline]
    pub fn reorder(&self, edge: Edge) -> &[u16] {
        &self.reorders[usize::from(edge.places) * self.orders..][..self.orders]
    }

    /// Every move, as a cell to leave and a cell to enter, while the blank's region is `block`'s.
    pub fn moves(&self, set: u32, block: u32) -> impl Iterator<Item = (usize, usize)> {
        let is_open = move |to: usize| set >> to & 1 == 0 && self.block(set, to) == block;
        members(set).flat_map(move |from| {
            self.grid.neighbours(from).filter(move |&to| is_open(to)).map(move |to| (from, to))
        })
    }

    /// The edges of all blocks in one list, and where those of each block start.
    pub fn edges(&self) -> (Vec<Edge>, Vec<usize>) {
        let (mut edges, mut starts) = (Vec::new(), Vec::with_capacity(self.blocks + 1));
        for set in self.sets() {
            let free = members(!set & ((1 << self.grid.area()) - 1));
            let last = free.map(|cell| self.block(set, cell)).max().expect("the blank is free");
            for block in starts.len() as u32..=last {
                starts.push(edges.len());
                let edge =
                    |(from, to): (usize, usize)| self.edge(set ^ 1 << from ^ 1 << to, from, to);
                edges.extend(self.moves(set, block).map(edge));
            }
        }
        starts.push(edges.len());
        (edges, starts)
    }

    /// The bytes that it holds, near enough.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.cells[..]) + size_of_val(&self.reorders[..])
    }
}

impl Edge {
    pub fn keeps_order(self) -> bool {
        self.places >> 3 == self.places & 7
    }
}

/// The cells of `set`, rising.
pub(super) fn members(set: u32) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// The number of the order in which `tiles` stand. Rising tiles have 0.
pub(super) fn order_of(tiles: &[u8]) -> u16 {
    tiles.iter().enumerate().fold(0, |order, (place, tile)| {
        let lower_later = tiles[place..].iter().filter(|&later| later < tile).count();
        order * (tiles.len() - place) as u16 + lower_later as u16
    })
}

fn reorders(group: usize, orders: usize) -> Vec<u16> {
    let mut reorders = vec![0; MAX_GROUP * MAX_GROUP * orders];
    for order in 0..orders {
        let (mut unplaced, mut tiles) = (Vec::from_iter(0..group as u8), Vec::new());
        let mut weight = orders;
        while !unplaced.is_empty() {
            weight /= unplaced.len();
            tiles.push(unplaced.remove(order / weight % unplaced.len()));
        }
        for (old, new) in (0..group).flat_map(|old| (0..group).map(move |new| (old, new))) {
            let mut moved = [0; MAX_GROUP];
            moved[..group].copy_from_slice(&tiles);
            match old < new {
                true => moved[old..=new].rotate_left(1),
                false => moved[new..=old].rotate_right(1),
            }
            reorders[(old * MAX_GROUP + new) * orders + order] = order_of(&moved[..group]);
        }
    }
    reorders
}
