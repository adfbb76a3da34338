//! Symmetry on one board: where each thing has its images, and whether a layout has them all.

use slidegen_levels::board::{Cell, CellSet, Door, Layout, Piece, Shape, Symmetry, Wall};

use crate::recipe::{self, Size};

/// The fewest blockers and walls whose symmetry is taken to be meant.
const MIN_PATTERN: usize = 4;

/// The mirrors and turns that leave something on a board as it is. They form a group: any two in a
/// row do what one of them does, or nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mirror {
    /// A bit for each of [`Symmetry::all`] but the first, which changes nothing.
    bits: u8,
    width: u8,
    height: u8,
}

impl Mirror {
    /// The one that asks for nothing.
    pub const NONE: Self = Self { bits: 0, width: 0, height: 0 };

    /// The one that a recipe names. One that swaps rows and columns needs a square `size`.
    pub fn new(symmetry: recipe::Symmetry, size: Size) -> Self {
        use recipe::Symmetry::*;
        let indices: &[u8] = match symmetry {
            None => &[],
            Mirror => &[1],
            Rotational => &[3],
            DoubleMirror => &[1, 2, 3],
            Diagonal => &[4],
            QuarterTurn => &[3, 5, 6],
            DoubleDiagonal => &[3, 4, 7],
            Full => &[1, 2, 3, 4, 5, 6, 7],
        };
        let bits = indices.iter().map(|index| 1 << index).sum();
        if bits == 0 { Self::NONE } else { Self { bits, width: size.width, height: size.height } }
    }

    /// Those that a level gets where the recipe names none, each with its weight. People see the
    /// likeness of left and right most readily, and so use it most.
    pub fn usual(size: Size) -> [(Self, usize); 3] {
        let of = |index: u8| Self { bits: 1 << index, width: size.width, height: size.height };
        [(of(1), 7), (of(3), 2), (of(2), 1)]
    }

    /// The one that the blockers and walls of `layout` show. A few may lie symmetrically by chance,
    /// so they count only if the pieces do too.
    pub fn of_floor(layout: &Layout) -> Self {
        let mut floor = layout.clone();
        if layout.blockers.len() + layout.walls.len() >= MIN_PATTERN {
            (floor.pieces, floor.holes) = Default::default();
        }
        Self::of_start(&floor)
    }

    /// The largest that [holds](Self::holds) for `layout`.
    pub fn of_start(layout: &Layout) -> Self {
        let (width, height) = (layout.width, layout.height);
        // The later four swap rows and columns.
        let bits = (1..if width == height { 8 } else { 4 }).map(|index| 1 << index);
        let bits = bits.filter(|&bits| Self { bits, width, height }.holds(layout)).sum();
        if bits == 0 { Self::NONE } else { Self { bits, width, height } }
    }

    /// Sorts `indices` into sets, given the rising indices of the `images` of each under it.
    pub fn group(
        self,
        indices: Vec<usize>,
        images: impl Fn(Self, usize) -> Vec<usize>,
    ) -> Vec<Vec<usize>> {
        let set = |&index: &usize| {
            let mut set = images(self, index);
            set.retain(|it| indices.contains(it));
            (set[0] == index).then_some(set)
        };
        indices.iter().filter_map(set).collect()
    }

    pub fn is_none(self) -> bool {
        self.bits == 0
    }

    /// The most images that a thing has, itself among them.
    pub fn order(self) -> usize {
        1 + self.bits.count_ones() as usize
    }

    /// Its mirrors and turns, without the one that changes nothing.
    pub fn turns(self) -> impl Iterator<Item = Symmetry> {
        let all = Symmetry::all().take(if self.is_none() { 0 } else { 8 }).enumerate();
        all.filter(move |(index, _)| self.bits >> index & 1 != 0).map(|(_, turn)| turn)
    }

    /// Where one of its `turns` takes `cell`.
    pub fn cell(self, turn: Symmetry, cell: Cell) -> Cell {
        turn.cell(cell, self.width, self.height)
    }

    /// Where one of its `turns` takes the corner of a piece of this `shape`.
    pub fn corner(self, turn: Symmetry, shape: &Shape, corner: Cell) -> Cell {
        // The places that a corner can take form a smaller rectangle.
        turn.cell(corner, self.width - shape.width() + 1, self.height - shape.height() + 1)
    }

    /// `thing` and then its images, each once.
    pub fn images<T: PartialEq>(self, thing: T, image: impl Fn(Symmetry, &T) -> T) -> Vec<T> {
        let mut images = vec![thing];
        for turn in self.turns() {
            let next = image(turn, &images[0]);
            if !images.contains(&next) {
                images.push(next);
            }
        }
        images
    }

    /// `cell` and its images.
    pub fn cells(self, cell: Cell) -> Vec<Cell> {
        self.images(cell, |turn, &it| self.cell(turn, it))
    }

    /// `cells` and their images.
    pub fn sets_like(self, cells: CellSet) -> Vec<CellSet> {
        self.images(cells, |turn, it| {
            it.cells().into_iter().map(|it| self.cell(turn, it)).collect()
        })
    }

    /// `wall` and its images, all normalised.
    pub fn walls(self, wall: Wall) -> Vec<Wall> {
        self.images(wall.normalised(), |turn, it| {
            Wall::new(self.cell(turn, it.cell), turn.side(it.side)).normalised()
        })
    }

    /// `door` and its images, which have its colour.
    pub fn doors(self, door: Door) -> Vec<Door> {
        self.images(door, |turn, it| {
            let mut image = it.clone();
            image.start = it.cells().map(|cell| self.cell(turn, cell)).min().unwrap_or(it.start);
            image.side = turn.side(it.side);
            image
        })
    }

    /// The cells of a board of this `size`, in the sets that it takes to each other.
    pub fn sets(self, size: Size) -> Vec<Vec<Cell>> {
        let set = |cell: Cell| {
            let mut cells = self.cells(cell);
            cells.sort_unstable();
            (cells[0] == cell).then_some(cells)
        };
        let cells = (0..size.height).flat_map(|y| (0..size.width).map(move |x| Cell::new(x, y)));
        cells.filter_map(set).collect()
    }

    /// How many pieces it takes to have this `shape` at `corner` and at each image of that, unless
    /// two of them would overlap or an image would not lie within `free`.
    pub fn pieces_needed(self, shape: &Shape, corner: Cell, free: &CellSet) -> Option<usize> {
        let mut unmoved_by = 1;
        for turn in self.turns() {
            let image = shape.at(corner).map(|cell| self.cell(turn, cell));
            match image.clone().filter(|&cell| shape.at(corner).any(|it| it == cell)).count() {
                0 if image.clone().all(|cell| free.contains(cell)) => {}
                shared if shared == shape.cells().len() => unmoved_by += 1,
                _ => return None,
            }
        }
        Some(self.order() / unmoved_by)
    }

    /// The index of the piece that one of its `turns` takes `piece` to, if there is one.
    pub fn twin(self, turn: Symmetry, piece: &Piece, pieces: &[Piece]) -> Option<usize> {
        let corner = self.corner(turn, &piece.shape, piece.corner);
        pieces.iter().position(|other| {
            other.corner == corner
                && other.shape.cells().len() == piece.shape.cells().len()
                && piece.cells().all(|cell| other.covers(self.cell(turn, cell)))
        })
    }

    /// The indices of the one of `pieces` at `index` and of its images, rising.
    pub fn twins(self, index: usize, pieces: &[Piece]) -> Vec<usize> {
        let images = self.turns().filter_map(|turn| self.twin(turn, &pieces[index], pieces));
        let mut twins = Vec::from_iter(images.chain([index]));
        twins.sort_unstable();
        twins.dedup();
        twins
    }

    /// Whether it takes these `cells` to each other.
    pub fn keeps(self, cells: impl IntoIterator<Item = Cell>) -> bool {
        let set = CellSet::from_iter(cells);
        let cells = set.cells();
        self.turns().all(|turn| cells.iter().all(|&cell| set.contains(self.cell(turn, cell))))
    }

    /// Whether it leaves the looks of `layout` as they are: the shapes and places of its pieces, and
    /// the places of its blockers, doors, walls and holes. Colours, types and goals are free.
    pub fn holds(self, layout: &Layout) -> bool {
        if self.is_none() {
            return true;
        }
        let (pieces, walls) = (&layout.pieces, layout.distinct_walls());
        let has_door = |door: &Door| layout.doors.iter().any(|it| is_same_place(it, door));
        self.turns().all(|turn| pieces.iter().all(|it| self.twin(turn, it, pieces).is_some()))
            && self.keeps(layout.blockers.iter().copied())
            && self.keeps(layout.outside.iter().copied())
            && self.keeps(layout.holes.iter().map(|hole| hole.cell))
            && layout.doors.iter().all(|door| self.doors(door.clone()).iter().all(has_door))
            && walls.iter().all(|&wall| self.walls(wall).iter().all(|it| walls.contains(it)))
    }
}

/// Whether two doors lie along the same side of the same cells.
pub(crate) fn is_same_place(one: &Door, other: &Door) -> bool {
    (one.start, one.side, one.length) == (other.start, other.side, other.length)
}
