//! A layout compiled for searching, and its positions.

use std::ops::Range;

use slidegen_levels::board::{Cell, Layout, Motion, Piece};

use super::floor::{BEYOND_ANY_SLIDE, Cells, Corner, Floor, GONE, Runs};
use super::position::{Masks, Position};

/// Calls a function whose one parameter `K` is wide enough for the positions of a space.
macro_rules! with_width {
    ($space:expr, $function:ident($($argument:expr),*)) => {
        $crate::widths::by_target!(
            match $space.pieces.len() {
                0..=4 => $function::<1>($($argument),*),
                5..=8 => $function::<2>($($argument),*),
                9..=32 => $function::<8>($($argument),*),
                _ => $function::<64>($($argument),*),
            },
            match $space.pieces.len() {
                0..=8 => $function::<2>($($argument),*),
                _ => $function::<64>($($argument),*),
            },
        )
    };
}
pub(super) use with_width;

/// The tables that like pieces share.
pub(super) struct Class {
    /// For each corner.
    pub runs: Vec<Runs>,
    /// How far it can slide before it meets a cell, by the cell's index less its corner, plus
    /// [`Space::origin`].
    pub gaps: Vec<Cells>,
}

/// A piece in a [`Space`].
pub(super) struct Slider {
    /// Its index in the layout.
    pub index: usize,
    pub class: usize,
    /// Which of [`Space::cells`] are its own.
    pub cells: Range<usize>,
    /// The pieces of its class.
    pub alike: Range<usize>,
    pub masks: Vec<Masks>,
    pub start: Corner,
    /// Where it must end, which is [`GONE`] if it must fall. A stopper may end anywhere.
    pub end: Option<Corner>,
}

pub(super) struct Space {
    pub tilts: bool,
    pub steps: [Corner; 4],
    /// Like pieces stand together, and the stoppers last.
    pub pieces: Vec<Slider>,
    /// How many are not stoppers.
    pub aimed: usize,
    pub classes: Vec<Class>,
    /// Every cell of every piece: the piece, and what the cell adds to its corner.
    pub cells: Vec<(usize, usize)>,
    /// Where in a table of gaps the piece's own corner is.
    pub origin: usize,
}

impl Space {
    /// `layout` must be valid but for its ids.
    pub fn new(layout: &Layout) -> Self {
        let floor = Floor::new(layout);
        let is_like = |one: &Piece, other: &Piece| {
            one.goal.or(other.goal).is_none()
                && (&one.shape, one.axis, &one.colour) == (&other.shape, other.axis, &other.colour)
        };
        let all = &layout.pieces;
        let first_like =
            |index: usize| all.iter().position(|it| is_like(it, &all[index])).unwrap_or(index);
        let mut order =
            Vec::from_iter((0..all.len()).map(|it| (all[it].is_stopper(), first_like(it), it)));
        order.sort_unstable();

        let (mut pieces, mut classes, mut cells) = (Vec::new(), Vec::new(), Vec::new());
        for &(_, first, index) in &order {
            let key = (all[index].is_stopper(), first);
            let alike = order.partition_point(|it| (it.0, it.1) < key)
                ..order.partition_point(|it| (it.0, it.1) <= key);
            let piece = &all[index];
            if first == index {
                classes.push(Class { runs: floor.runs(piece), gaps: gaps(piece, &floor, layout) });
            }
            let own = cells.len()..cells.len() + piece.shape.cells().len();
            cells.extend(
                piece.shape.cells().iter().map(|&it| (pieces.len(), floor.offset(it).into())),
            );
            let end = if piece.colour.is_some() {
                Some(GONE)
            } else {
                piece.goal.map(|it| floor.corner(it))
            };
            pieces.push(Slider {
                index,
                class: classes.len() - 1,
                cells: own,
                masks: Masks::of(pieces.len(), &alike),
                alike,
                start: floor.corner(piece.corner),
                end,
            });
        }
        Self {
            tilts: layout.motion == Motion::Tilt,
            steps: floor.steps(),
            aimed: pieces.iter().filter(|piece| piece.end.is_some()).count(),

            origin: floor.len(),
            pieces,
            classes,
            cells,
        }
    }

    /// With each piece where the layout has it, and so not sorted.
    pub fn start<const K: usize>(&self) -> Position<K> {
        Position::of(self.pieces.iter().map(|piece| piece.start))
    }

    /// `at` with like pieces in reading order.
    pub fn sorted<const K: usize>(&self, mut at: Position<K>) -> Position<K> {
        for (index, piece) in self.pieces.iter().enumerate() {
            if index == piece.alike.start {
                at[piece.alike.clone()].sort_unstable();
            }
        }
        at
    }

    #[inline(always)]
    pub fn is_won(&self, at: &[Corner]) -> bool {
        self.pieces[..self.aimed].iter().zip(at).all(|(piece, &corner)| piece.end == Some(corner))
    }

    pub fn corner(&self, cell: Cell) -> Corner {
        (Corner::from(cell.y) + 1) * self.steps[1] + Corner::from(cell.x)
    }

    /// The index in the layout of each piece that has not fallen, and its corner.
    pub fn places(&self, at: &[Corner]) -> impl Iterator<Item = (usize, Cell)> {
        let stride = self.steps[1];
        let present = self.pieces.iter().zip(at).filter(|it| *it.1 != GONE);
        present.map(move |(piece, corner)| {
            (piece.index, Cell::new((corner % stride) as u8, (corner / stride - 1) as u8))
        })
    }
}

/// [`Class::gaps`]. Its own cells are given none, so that a loop over all cells need not skip them.
fn gaps(piece: &Piece, floor: &Floor, layout: &Layout) -> Vec<Cells> {
    let mut gaps = vec![[BEYOND_ANY_SLIDE; 4]; 2 * floor.len()];
    let own =
        || piece.shape.cells().iter().map(|&cell| floor.len() + usize::from(floor.offset(cell)));
    let room = [layout.height - piece.shape.height(), layout.width - piece.shape.width()];
    for (way, step) in floor.steps().into_iter().enumerate() {
        for mut cell in own() {
            // One step beyond its room, a piece may stop it just where the edge would.
            for gap in 0..=room[way / 2] {
                cell = cell.wrapping_add_signed((step as i16).into());
                gaps[cell][way] = gaps[cell][way].min(gap);
            }
        }
    }
    own().for_each(|cell| gaps[cell] = [BEYOND_ANY_SLIDE; 4]);
    gaps
}
