//! The state space of a board: its tables, and its positions packed into keys.
//!
//! A *placement* is a piece of one class with its corner on one cell. Placements are numbered from
//! 1, class by class and then in reading order. A position is the sorted list of the placements in
//! use, so swapping two like pieces gives the same position. An *entry* is an index into that list.
//! A key packs the list into `K` words, a few bits a piece, and a move changes it by an addition.
//! Sets of cells take `M` words.

use std::ops::Range;

use slidegen_levels::board::{Board, BoardError, Cell, Direction, Metric};

use super::analysis::{BoardAnalysis, Field};
use super::placement::{Placement, PlacementId, wall};
use crate::bits::Bits;

/// How one entry of the list is packed.
#[derive(Clone, Copy, Default)]
pub(super) struct KeyEntry {
    /// The lowest placement that this entry can hold, which is stored as 0.
    base: PlacementId,
    mask: u32,
    word: u8,
    shift: u8,
}

impl KeyEntry {
    /// The bits of a key that it takes.
    pub fn field<const K: usize>(&self) -> Bits<K> {
        self.changed(Bits::ZERO, 0, self.mask)
    }

    /// The bits that it sets for `placement`.
    pub fn holding<const K: usize>(&self, placement: PlacementId) -> Bits<K> {
        self.changed(Bits::ZERO, self.base, placement)
    }

    /// How many values its bits can have.
    pub fn values(&self) -> usize {
        self.mask as usize + 1
    }

    /// An entry that reads the same bits as a number from `base` up.
    pub fn counted_from(self, base: u32) -> Self {
        Self { base, ..self }
    }

    /// An entry that reads the bits of `next` too, if they lie just above its own.
    pub fn joined(self, next: Self) -> Option<Self> {
        let bits = self.mask.count_ones() as u8;
        ((self.word, self.shift + bits) == (next.word, next.shift))
            .then(|| Self { mask: next.mask << bits | self.mask, ..self })
    }

    #[inline(always)]
    fn changed<const K: usize>(
        &self,
        mut key: Bits<K>,
        from: PlacementId,
        to: PlacementId,
    ) -> Bits<K> {
        let change = u64::from(to).wrapping_sub(from.into()) << self.shift;
        if K <= 4 {
            // Selecting instead of indexing keeps a short key in registers.
            for (index, word) in key.0.iter_mut().enumerate() {
                *word = word.wrapping_add(if K == 1 || index == usize::from(self.word) {
                    change
                } else {
                    0
                });
            }
        } else {
            let word = &mut key.0[usize::from(self.word)];
            *word = word.wrapping_add(change);
        }
        key
    }

    #[inline(always)]
    pub fn read<const K: usize>(&self, key: &Bits<K>) -> PlacementId {
        let word = key.0[if K == 1 { 0 } else { usize::from(self.word) }];
        self.base + ((word >> self.shift) as u32 & self.mask)
    }
}

/// The placements of a [`Space`], whatever its widths. What sets up from these is compiled once,
/// and not for each width.
pub(super) struct Placements<'a> {
    pub board: &'a Board,
    pub corners: &'a [Cell],
    pub ranges: &'a [Range<PlacementId>],
    pub owners: &'a [usize],
    /// Where a step in each direction leads, or 0.
    pub next: &'a dyn Fn(PlacementId) -> [PlacementId; 4],
}

impl Placements<'_> {
    /// As [`Space::line`].
    pub fn line(&self, from: PlacementId, way: usize) -> impl Iterator<Item = PlacementId> {
        let step = move |&id: &PlacementId| Some((self.next)(id)[way]).filter(|&to| to != 0);
        std::iter::successors(step(&from), step)
    }

    /// The ruby's.
    pub fn ruby(&self) -> Range<PlacementId> {
        let ruby = self.board.pieces.iter().position(|piece| piece.is_ruby);
        self.ranges[ruby.expect("a board has a ruby")].clone()
    }

    /// One piece of each class, with the class's placements.
    pub fn classes(&self) -> Vec<(usize, Range<PlacementId>)> {
        let mut classes: Vec<_> =
            self.owners.iter().map(|&piece| (piece, self.ranges[piece].clone())).collect();
        classes.dedup_by_key(|(_, ids)| ids.start);
        classes
    }
}

pub(super) struct Space<const K: usize, const M: usize> {
    pub board: Board,
    placements: Vec<Placement<M>>,
    /// The corner of each placement.
    pub corners: Vec<Cell>,
    /// The placements of each piece's class.
    pub ranges: Vec<Range<PlacementId>>,
    /// The piece that each entry of the list stands for.
    pub owners: Vec<usize>,
    /// The entry that stands for each piece.
    entry_of_piece: Vec<usize>,
    pub key_entries: Vec<KeyEntry>,
    /// The one that holds the ruby's placement.
    pub ruby_entry: KeyEntry,
    /// A mask and a value: a key is solved if `key & mask == value`.
    pub goal: (Bits<K>, Bits<K>),
}

impl<const K: usize, const M: usize> Space<K, M> {
    /// The bytes that a space holds, with those that its searches keep for each placement.
    pub fn bytes(analysis: &BoardAnalysis) -> u64 {
        (analysis.placements * (size_of::<Placement<M>>() + size_of::<Bits<M>>() + 8)) as u64
    }

    pub fn new(board: &Board, analysis: &BoardAnalysis) -> Self {
        let mut space = Self {
            board: board.clone(),
            placements: Vec::with_capacity(analysis.placements + 1),
            corners: Vec::with_capacity(analysis.placements + 1),
            ranges: vec![0..0; board.pieces.len()],
            entry_of_piece: vec![0; board.pieces.len()],
            owners: Vec::with_capacity(board.pieces.len()),
            key_entries: Vec::with_capacity(board.pieces.len()),
            ruby_entry: KeyEntry::default(),
            goal: (Bits::ZERO, Bits::ZERO),
        };
        space.placements.push(Placement::new(wall()));
        space.corners.push(Cell::new(0, 0));
        let mut cell_bits = vec![Bits::ZERO; board.area()];
        for (bit, cell) in (1..).zip(analysis.contested.cells()) {
            cell_bits[board.index(cell)] = Bits::bit(bit);
        }
        for class in &analysis.classes {
            let first = space.corners.len() as PlacementId;
            space.corners.extend(class.corners.cells());
            for (base, &piece) in (first..).zip(&class.members) {
                let Field { word, shift, bits } = analysis.fields[space.key_entries.len()];
                space.key_entries.push(KeyEntry { base, mask: (1 << bits) - 1, word, shift });
                space.entry_of_piece[piece] = space.owners.len();
                space.owners.push(piece);
                space.ranges[piece] = first..space.corners.len() as PlacementId;
            }
            space.link(class.members[0], &cell_bits);
        }

        space.ruby_entry = space.entries_for(space.with_placements(|it| it.ruby().start))[0];
        space.goal = space.goal_pattern();
        space
    }

    /// Fills in the placements of the class of the piece at `index`.
    fn link(&mut self, index: usize, cell_bits: &[Bits<M>]) {
        let (board, ids) = (&self.board, self.ranges[index].clone());
        let piece = &board.pieces[index];
        let mut id_at = vec![0; board.area()];

        for id in ids.clone() {
            let corner = board.index(self.corners[id as usize]);
            id_at[corner] = id;
            let cells =
                piece.shape.cells().iter().map(|&cell| cell_bits[corner + board.index(cell)]);
            let body = cells.fold(Bits::ZERO, |body, cell| body | cell);
            self.placements.push(Placement::new(body));
        }
        for (forth, back) in [(Direction::Right, Direction::Left), (Direction::Down, Direction::Up)]
        {
            for id in ids.clone().filter(|_| piece.axis.allows(forth)) {
                let corner = self.corners[id as usize].step(forth).filter(|&it| board.contains(it));
                let other = corner.map_or(0, |corner| id_at[board.index(corner)]);
                for (from, to, way) in
                    [(id, other, forth), (other, id, back)].into_iter().filter(|_| other != 0)
                {
                    let target = self.placements[to as usize].body;
                    self.placements[from as usize].link(way as usize, to, target);
                }
            }
        }
        let longest = if board.metric == Metric::Step { 1 } else { usize::MAX };
        for id in ids.filter(|_| board.metric != Metric::Drag) {
            let passed = (0..4).flat_map(|way| self.line(id, way).take(longest));
            let range = passed.fold(Bits::ZERO, |all, to| all | self.placements[to as usize].body);
            self.placements[id as usize].range |= range;
        }
    }

    pub fn with_placements<T>(&self, work: fn(&Placements) -> T) -> T {
        let Self { board, corners, ranges, owners, .. } = self;
        work(&Placements { board, corners, ranges, owners, next: &|id| self.placement(id).next })
    }

    /// The placements in a straight line from `from`, on a board with no other piece.
    pub fn line(
        &self,
        mut from: PlacementId,
        way: usize,
    ) -> impl Iterator<Item = PlacementId> + '_ {
        std::iter::from_fn(move || {
            from = self.placements[from as usize].next[way];
            (from != 0).then_some(from)
        })
    }

    /// The placement of the piece at `index` on `corner`, if it could ever get there.
    pub fn placement_of(&self, index: usize, corner: Cell) -> Option<PlacementId> {
        let Range { start, end } = self.ranges[index];
        let offset = self.corners[start as usize..end as usize].binary_search(&corner).ok()?;
        Some(start + offset as PlacementId)
    }

    /// Where each of the board's pieces starts.
    pub fn start_placements(&self) -> Vec<PlacementId> {
        let pieces = self.board.pieces.iter().enumerate();
        pieces.filter_map(|(index, piece)| self.placement_of(index, piece.corner)).collect()
    }

    pub fn start(&self) -> Bits<K> {
        self.pack(&mut self.start_placements())
    }

    /// The key of the position with the pieces on `placements`, in any order.
    pub fn pack(&self, placements: &mut [PlacementId]) -> Bits<K> {
        placements.sort_unstable();
        let mut key = Bits::bit(0);
        for (key_entry, &mut placement) in self.key_entries.iter().zip(placements) {
            key = key_entry.changed(key, key_entry.base, placement);
        }
        key
    }

    fn goal_pattern(&self) -> (Bits<K>, Bits<K>) {
        let (mut mask, mut wanted) = (Bits::ZERO, Bits::ZERO);
        for (key_entry, &index) in self.key_entries.iter().zip(&self.owners) {
            let Some(goal) = self.board.pieces[index].goal else { continue };
            let Some(placement) = self.placement_of(index, goal) else {
                return (Bits::ZERO, Bits::bit(0));
            };
            mask |= key_entry.field();
            wanted = key_entry.changed(wanted, key_entry.base, placement);
        }
        (mask, wanted)
    }

    /// Whether each piece could reach its goal if it were alone.
    pub fn goals_in_range(&self) -> bool {
        !self.goal.0.is_zero()
    }

    #[inline(always)]
    pub fn is_solved(&self, key: Bits<K>) -> bool {
        key & self.goal.0 == self.goal.1
    }

    pub fn pieces(&self) -> usize {
        self.key_entries.len()
    }

    /// The placements that `key` holds, rising.
    #[inline(always)]
    pub fn unpack(&self, key: Bits<K>) -> impl Iterator<Item = PlacementId> {
        self.key_entries.iter().map(move |key_entry| key_entry.read(&key))
    }

    /// The wall, and the cells under the pieces of `key`.
    pub fn occupied(&self, key: Bits<K>) -> Bits<M> {
        self.unpack(key).fold(wall(), |taken, id| taken | self.placement(id).body)
    }

    /// `id` must be one of this space's: read from one of its keys, or from one of its tables.
    #[inline(always)]
    #[expect(unsafe_code, reason = "the bounds check costs a tenth of a search")]
    pub fn placement(&self, id: PlacementId) -> &Placement<M> {
        debug_assert!((id as usize) < self.corners.len());
        // SAFETY: every id in the tables is below `corners.len()`, which is `placements.len()`.
        // Keys are only made by `pack` and `moved`, from such ids, so that is all that an entry can
        // read.
        unsafe { self.placements.get_unchecked(id as usize) }
    }

    /// Puts `to` in `entry`. Returns the new key, and whether it is still sorted. `list` holds the
    /// key's placements between two zeros, with that of `entry` at index `at`.
    #[inline(always)]
    pub fn put(
        &self,
        key: Bits<K>,
        list: &[PlacementId],
        at: usize,
        entry: usize,
        to: PlacementId,
    ) -> (Bits<K>, bool) {
        let &[below, here, above] = &list[at - 1..][..3] else { unreachable!() };
        // No entry holds 0, so less one it is above every placement. That ends the list.
        let is_sorted = (below < to) & (to <= above.wrapping_sub(1));
        (self.key_entries[entry].changed(key, here, to), is_sorted)
    }

    /// As [`Self::put`] where that would not be sorted. Returns the sorted key, and the entry that
    /// the piece has in it.
    #[inline(always)]
    pub fn moved(
        &self,
        mut key: Bits<K>,
        list: &[PlacementId],
        mut at: usize,
        mut entry: usize,
        to: PlacementId,
    ) -> (Bits<K>, u8) {
        let step = if to > list[at] { 1 } else { -1 };
        loop {
            let next = at.wrapping_add_signed(step);
            let passed = list[next];
            key = self.key_entries[entry].changed(key, list[at], passed);
            (at, entry) = (next, entry.wrapping_add_signed(step));
            let beyond = list[at.wrapping_add_signed(step)];
            if (beyond == 0) | ((beyond > to) == (step > 0)) {
                return (self.key_entries[entry].changed(key, passed, to), entry as u8);
            }
        }
    }

    /// The board with its pieces on `placements`, given in the order of its pieces.
    pub fn board_with(&self, placements: &[PlacementId]) -> Board {
        let mut layout = self.board.clone().into_layout();
        for (piece, &placement) in layout.pieces.iter_mut().zip(placements) {
            piece.corner = self.corners[placement as usize];
        }
        Board::new(layout).expect("moves keep a board valid")
    }

    /// The placement of each of the board's pieces in `key`. Like pieces get theirs in reading
    /// order.
    pub fn assign_to_pieces(&self, key: Bits<K>) -> Vec<PlacementId> {
        let mut dealt = vec![0; self.pieces()];
        for (&piece, placement) in self.owners.iter().zip(self.unpack(key)) {
            dealt[piece] = placement;
        }
        dealt
    }

    /// The placements that `entry` may hold. Like pieces before and after it need theirs.
    pub fn choices(&self, entry: usize) -> Range<PlacementId> {
        let class = &self.ranges[self.owners[entry]];
        let later = self.owners[entry + 1..].iter().take_while(|&&it| self.ranges[it] == *class);
        self.key_entries[entry].base..class.end - later.count() as PlacementId
    }

    /// The entries that may hold `placement`.
    pub fn entries_for(&self, placement: PlacementId) -> &[KeyEntry] {
        let class = |piece: usize| &self.ranges[piece];
        let first = self.owners.partition_point(|&it| class(it).end <= placement);
        &self.key_entries[first..self.owners.partition_point(|&it| class(it).start <= placement)]
    }

    /// Keys do not depend on goals, so they all stay good.
    pub fn set_ruby_goal(&mut self, goal: Cell) -> Result<(), BoardError> {
        let mut layout = self.board.clone().into_layout();
        layout.pieces.iter_mut().filter(|piece| piece.is_ruby).for_each(|it| it.goal = Some(goal));
        self.board = Board::new(layout)?;
        self.goal = self.goal_pattern();
        Ok(())
    }

    /// The corner of each of the board's pieces in `key`, like pieces in reading order.
    pub fn corners_of(&self, key: Bits<K>) -> impl Iterator<Item = Cell> {
        self.entry_of_piece
            .iter()
            .map(move |&it| self.corners[self.key_entries[it].read(&key) as usize])
    }

    /// The key of `other`, if it is this puzzle with its pieces somewhere that they could be.
    pub fn key_of(&self, other: &Board) -> Option<Bits<K>> {
        let sorted =
            |cells: &[Cell]| cells.iter().copied().collect::<std::collections::BTreeSet<_>>();
        let frame = |it: &Board| {
            (it.width, it.height, it.pieces.len(), sorted(&it.blockers), sorted(&it.gates))
        };
        if frame(&self.board) != frame(other) {
            return None;
        }
        let mut placements = vec![0; self.pieces()];
        for piece in &other.pieces {
            let (index, placement) =
                self.board.pieces.iter().enumerate().find_map(|(index, ours)| {
                    let alike = (ours.kind(), ours.axis, ours.goal, &ours.shape)
                        == (piece.kind(), piece.axis, piece.goal, &piece.shape);
                    (alike && placements[index] == 0)
                        .then(|| Some((index, self.placement_of(index, piece.corner)?)))?
                })?;
            placements[index] = placement;
        }
        Some(self.pack(&mut placements))
    }
}
