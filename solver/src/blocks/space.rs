//! A board compiled into tables, and positions packed into keys.
//!
//! A *place* is one class of piece on one corner. Places are numbered from 1, class by class and
//! then in reading order, and a position is the rising list of the places that are taken. Like
//! pieces therefore have no identity. A key packs that list into `K` words, a few bits a piece, and
//! a move changes it by an addition. Sets of cells take `M` words.

use slidegen_levels::blocks::{Board, Cell, Direction, Metric};

use super::census::{Census, Field};
use super::place::{Place, PlaceId, wall};
use crate::bits::Bits;

/// How one entry of the list is packed.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    /// The lowest place that this entry can hold, which is stored as 0.
    base: PlaceId,
    mask: u32,
    word: u8,
    shift: u8,
}

impl Slot {
    /// The bits of a key that it takes.
    pub fn field<const K: usize>(&self) -> Bits<K> {
        self.changed(Bits::ZERO, 0, self.mask)
    }

    #[inline(always)]
    fn changed<const K: usize>(&self, mut key: Bits<K>, from: PlaceId, to: PlaceId) -> Bits<K> {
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
    pub fn read<const K: usize>(&self, key: Bits<K>) -> PlaceId {
        let word = key.0[if K == 1 { 0 } else { usize::from(self.word) }];
        self.base + ((word >> self.shift) as u32 & self.mask)
    }
}

pub(super) struct Space<const K: usize, const M: usize> {
    pub board: Board,
    places: Vec<Place<M>>,
    /// The corner of each place.
    pub corners: Vec<Cell>,
    /// The places of each piece's class.
    pub ranges: Vec<std::ops::Range<PlaceId>>,
    /// The piece that each entry of the list stands for.
    pub owners: Vec<usize>,
    pub slots: Vec<Slot>,
    /// A key is solved if its bits under the first equal the second.
    pub goal: (Bits<K>, Bits<K>),
}

impl<const K: usize, const M: usize> Space<K, M> {
    /// The bytes that a space holds, with those that its searches keep for each place.
    pub fn bytes(census: &Census) -> u64 {
        (census.places * (size_of::<Place<M>>() + size_of::<Bits<M>>() + 8)) as u64
    }

    pub fn new(board: &Board, census: &Census) -> Self {
        let mut space = Self {
            board: board.clone(),
            places: Vec::with_capacity(census.places + 1),
            corners: Vec::with_capacity(census.places + 1),
            ranges: vec![0..0; board.pieces.len()],
            owners: Vec::with_capacity(board.pieces.len()),
            slots: Vec::with_capacity(board.pieces.len()),
            goal: (Bits::ZERO, Bits::ZERO),
        };
        space.places.push(Place::new(wall()));
        space.corners.push(Cell::new(0, 0));
        let mut cell_bits = vec![Bits::ZERO; board.area()];
        for (bit, cell) in (1..).zip(census.contested.cells()) {
            cell_bits[board.index(cell)] = Bits::bit(bit);
        }
        for class in &census.classes {
            let first = space.corners.len() as PlaceId;
            space.corners.extend(class.corners.cells());
            for (base, &piece) in (first..).zip(&class.members) {
                let Field { word, shift, bits } = census.fields[space.slots.len()];
                space.slots.push(Slot { base, mask: (1 << bits) - 1, word, shift });
                space.owners.push(piece);
                space.ranges[piece] = first..space.corners.len() as PlaceId;
            }
            space.link(class.members[0], &cell_bits);
        }
        space.goal = space.goal_pattern();
        space
    }

    /// Fills in the places of the class of the piece at `index`.
    fn link(&mut self, index: usize, cell_bits: &[Bits<M>]) {
        let (board, ids) = (&self.board, self.ranges[index].clone());
        let piece = &board.pieces[index];
        let mut id_at = vec![0; board.area()];
        let mut whole = Bits::ZERO;
        for id in ids.clone() {
            let corner = board.index(self.corners[id as usize]);
            id_at[corner] = id;
            let cells =
                piece.shape.cells().iter().map(|&cell| cell_bits[corner + board.index(cell)]);
            let body = cells.fold(Bits::ZERO, |body, cell| body | cell);
            self.places.push(Place::new(body));
            whole |= body;
        }
        for (forth, back) in [(Direction::Right, Direction::Left), (Direction::Down, Direction::Up)]
        {
            for id in ids.clone().filter(|_| piece.axis.allows(forth)) {
                let corner = self.corners[id as usize].step(forth).filter(|&it| board.contains(it));
                let other = corner.map_or(0, |corner| id_at[board.index(corner)]);
                for (from, to, way) in
                    [(id, other, forth), (other, id, back)].into_iter().filter(|_| other != 0)
                {
                    let target = self.places[to as usize].body;
                    self.places[from as usize].link(way as usize, to, target);
                }
            }
        }
        let longest = if board.metric == Metric::Step { 1 } else { usize::MAX };
        for id in ids {
            let mut range = whole;
            if board.metric != Metric::Drag {
                range = self.places[id as usize].body;
                for way in 0..4 {
                    self.line(id, way)
                        .take(longest)
                        .for_each(|to| range |= self.places[to as usize].body);
                }
            }
            self.places[id as usize].range = range;
        }
    }

    /// The places in a straight line from `from`, on a board with no other piece.
    pub fn line(&self, mut from: PlaceId, way: usize) -> impl Iterator<Item = PlaceId> + '_ {
        std::iter::from_fn(move || {
            from = self.places[from as usize].next[way];
            (from != 0).then_some(from)
        })
    }

    /// The place of the piece at `index` on `corner`, if it could ever get there.
    pub fn place_of(&self, index: usize, corner: Cell) -> Option<PlaceId> {
        let std::ops::Range { start, end } = self.ranges[index];
        let offset = self.corners[start as usize..end as usize].binary_search(&corner).ok()?;
        Some(start + offset as PlaceId)
    }

    /// Where each of the board's pieces starts.
    pub fn start_places(&self) -> Vec<PlaceId> {
        let pieces = self.board.pieces.iter().enumerate();
        pieces.filter_map(|(index, piece)| self.place_of(index, piece.corner)).collect()
    }

    pub fn start(&self) -> Bits<K> {
        self.pack(self.start_places())
    }

    /// The key of the position with the pieces on `places`, in any order.
    pub fn pack(&self, mut places: Vec<PlaceId>) -> Bits<K> {
        places.sort_unstable();
        let mut key = Bits::bit(0);
        for (slot, place) in self.slots.iter().zip(places) {
            key = slot.changed(key, slot.base, place);
        }
        key
    }

    fn goal_pattern(&self) -> (Bits<K>, Bits<K>) {
        let (mut mask, mut wanted) = (Bits::ZERO, Bits::ZERO);
        for (slot, &index) in self.slots.iter().zip(&self.owners) {
            let Some(goal) = self.board.pieces[index].goal else { continue };
            let Some(place) = self.place_of(index, goal) else { return (Bits::ZERO, Bits::bit(0)) };
            mask |= slot.field();
            wanted = slot.changed(wanted, slot.base, place);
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
        self.slots.len()
    }

    /// The places that `key` holds, rising.
    #[inline(always)]
    pub fn unpack(&self, key: Bits<K>) -> impl Iterator<Item = PlaceId> {
        self.slots.iter().map(move |slot| slot.read(key))
    }

    /// The wall, and the cells under the pieces of `key`.
    pub fn occupied(&self, key: Bits<K>) -> Bits<M> {
        self.unpack(key).fold(wall(), |taken, id| taken | self.place(id).body)
    }

    /// `id` must be one of this space's: read from one of its keys, or from one of its tables.
    #[inline(always)]
    #[expect(unsafe_code, reason = "the bounds check costs a tenth of a search")]
    pub fn place(&self, id: PlaceId) -> &Place<M> {
        debug_assert!((id as usize) < self.corners.len());
        // SAFETY: every id in the tables is below `corners.len()`, which is `places.len()`. Keys are
        // only made by `pack` and `moved`, from such ids, so that is all that a slot can read.
        unsafe { self.places.get_unchecked(id as usize) }
    }

    /// The key after `entry` moves to `to`, passing any like pieces on the way, and the entry that
    /// it is then. `list` holds the key's places between a 0 and the highest number, with that
    /// entry's at `at`.
    #[inline(always)]
    pub fn moved(
        &self,
        mut key: Bits<K>,
        list: &[PlaceId],
        mut at: usize,
        mut entry: usize,
        to: PlaceId,
    ) -> (Bits<K>, u8) {
        loop {
            let &[below, here, above] = &list[at - 1..at + 2] else { unreachable!() };
            let slot = &self.slots[entry];
            if to.wrapping_sub(below) < above - below {
                return (slot.changed(key, here, to), entry as u8);
            }
            let (passed, step) = if to > above { (above, 1) } else { (below, -1) };
            key = slot.changed(key, here, passed);
            (at, entry) = (at.wrapping_add_signed(step), entry.wrapping_add_signed(step));
        }
    }

    /// The board with its pieces on `places`, given in the order of its pieces.
    pub fn board_with(&self, places: &[PlaceId]) -> Board {
        let mut layout = self.board.clone().into_layout();
        for (piece, &place) in layout.pieces.iter_mut().zip(places) {
            piece.corner = self.corners[place as usize];
        }
        Board::new(layout).expect("moves keep a board valid")
    }

    /// The places of `key` dealt to the board's pieces, like pieces in reading order.
    pub fn deal(&self, key: Bits<K>) -> Vec<PlaceId> {
        let mut dealt = vec![0; self.pieces()];
        for (&piece, place) in self.owners.iter().zip(self.unpack(key)) {
            dealt[piece] = place;
        }
        dealt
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
        let mut places = vec![0; self.pieces()];
        for piece in &other.pieces {
            let (index, place) =
                self.board.pieces.iter().enumerate().find_map(|(index, ours)| {
                    let alike = (ours.kind, ours.axis, ours.goal, &ours.shape)
                        == (piece.kind, piece.axis, piece.goal, &piece.shape);
                    (alike && places[index] == 0)
                        .then(|| Some((index, self.place_of(index, piece.corner)?)))?
                })?;
            places[index] = place;
        }
        Some(self.pack(places))
    }
}
