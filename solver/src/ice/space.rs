//! A layout compiled for searching, and its positions.

use std::ops::Range;

use slidegen_levels::board::{Cell, Layout, Motion, Piece};
use slidegen_levels::sorting::Arrange;

use super::floor::{BEYOND_ANY_SLIDE, Cells, Corner, Floor, GONE, Runs};
use super::ground::{Ground, Rider};
use super::position::{Masks, Position};

pub(super) const COINS_A_LANE: usize = Corner::BITS as usize;

/// Calls a function whose one parameter `K` is wide enough for the positions of a space.
macro_rules! with_width {
    ($space:expr, $function:ident($($argument:expr),*)) => {
        $crate::widths::by_target!(
            match $space.lanes {
                0..=4 => $function::<1>($($argument),*),
                5..=8 => $function::<2>($($argument),*),
                9..=32 => $function::<8>($($argument),*),
                _ => $function::<65>($($argument),*),
            },
            match $space.lanes {
                0..=8 => $function::<2>($($argument),*),
                _ => $function::<65>($($argument),*),
            },
        )
    };
}
pub(super) use with_width;

/// The tables that like pieces share. They are empty where there is a [`Ground`].
#[derive(Default)]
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
    pub ground: Option<Ground>,
    /// The places of a position that are in use: one for each piece, and then those of the coins.
    pub lanes: usize,
    coins: usize,
}

impl Space {
    /// `layout` must be valid but for its ids.
    pub fn new(layout: &Layout) -> Self {
        let floor = Floor::new(layout);
        let mut ground = Ground::new(layout, &floor);
        let is_like = |one: &Piece, other: &Piece| {
            one.goal.or(other.goal).is_none()
                && (&one.shape, one.axis, &one.colour) == (&other.shape, other.axis, &other.colour)
        };
        let all = &layout.pieces;
        let first_like =
            |index: usize| all.iter().position(|it| is_like(it, &all[index])).unwrap_or(index);
        let mut order =
            Vec::from_iter((0..all.len()).map(|it| (all[it].is_stopper(), first_like(it), it)));
        order.arrange();

        let (mut pieces, mut classes, mut cells) = (Vec::new(), Vec::new(), Vec::new());
        for &(_, first, index) in &order {
            let key = (all[index].is_stopper(), first);
            let alike = order.partition_point(|it| (it.0, it.1) < key)
                ..order.partition_point(|it| (it.0, it.1) <= key);
            let piece = &all[index];
            if let Some(ground) = ground.as_mut().filter(|_| first == index) {
                ground.riders.push(Rider::new(piece, layout, &floor));
                classes.push(Class::default());
            } else if first == index {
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
            lanes: pieces.len() + layout.coins.len().div_ceil(COINS_A_LANE),
            coins: layout.coins.len(),
            ground,
            origin: floor.len(),
            pieces,
            classes,
            cells,
        }
    }

    /// With each piece where the layout has it, and so not sorted.
    pub fn start<const K: usize>(&self) -> Position<K> {
        let all_coins = (1_u64 << self.coins) - 1;
        let coins = (0..self.lanes - self.pieces.len()).map(|it| all_coins >> (COINS_A_LANE * it));
        Position::of(self.pieces.iter().map(|it| it.start).chain(coins.map(|it| it as Corner)))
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
            && self.coins_left(at) == 0
    }

    pub fn coins_left(&self, at: &[Corner]) -> u32 {
        at[self.pieces.len()..self.lanes].iter().map(|lane| lane.count_ones()).sum()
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
