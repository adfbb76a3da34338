//! Every start that can be won on one small floor, by its par.
//!
//! The hardest starts of Lunar Lockout are a few hundred among millions, and few are alike, so
//! changing one at random seldom finds another. Taking moves back from every won position finds
//! them all, and meets none that cannot be won.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use slidegen_levels::board::{Cell, Layout, Motion};

use super::floor::{Corner, GONE};
use super::position::Position;
use super::space::Space;
use crate::Stop;

/// The starts of each par, for a ruby and up to seven like stoppers.
pub struct Census {
    space: Space,
    by_par: Vec<Starts>,
}

/// They are numbered in the order of their corners. Few pars are asked for, so sorting waits.
type Starts = LazyLock<Vec<Position<2>>, Box<dyn FnOnce() -> Vec<Position<2>> + Send>>;

impl Census {
    /// That of the floor, the goal and the pieces of `layout`, wherever those stand. There is none
    /// unless they have one cell each and slide singly on plain ice, nor beyond so many positions, nor
    /// if it is stopped.
    pub fn of(layout: &Layout, most_positions: usize, stop: Stop) -> Option<Self> {
        let (space, floor) = (Space::new(layout), layout);
        let is_suitable = layout.motion == Motion::Single
            && layout.holes.is_empty()
            && !layout.has_ground()
            && layout.pieces.iter().all(|piece| piece.is_single())
            && (space.aimed, space.classes.len()) == (1, 2)
            && space.pieces.len() <= 8;
        let goal = space.pieces.first()?.end.filter(|&end| is_suitable && end != GONE)?;
        let cells =
            floor.cells().filter(|cell| !floor.blockers.contains(cell)).map(|it| space.corner(it));
        let cells = Vec::from_iter(cells.filter(|&corner| corner != goal));

        Self::won_positions(cells.len() + 1, space.pieces.len() - 1, most_positions)?;
        let mut layer = vec![Position::of([goal])];
        for piece in 1..space.pieces.len() {
            let later = |at: &Position<2>| {
                cells
                    .iter()
                    .filter(|&&it| piece == 1 || it > at[piece - 1])
                    .map(|&it| with(*at, piece, it))
                    .collect::<Vec<_>>()
            };
            layer = layer.iter().flat_map(later).collect();
        }

        let (mut known, mut by_par) =
            (FxHashSet::from_iter(layer.iter().map(|it| it.key().0)), Vec::new());
        while !layer.is_empty() {
            let mut earlier = Vec::new();
            for at in &layer {
                space.each_origin(at, |it| earlier.extend(known.insert(it.key().0).then_some(it)));
                if known.len() > most_positions || stop() {
                    return None;
                }
            }
            let mut starts = std::mem::replace(&mut layer, earlier);
            by_par.push(Starts::new(Box::new(move || {
                starts.sort_unstable_by(|one, other| one[..].cmp(&other[..]));
                starts
            })));
        }
        Some(Self { space, by_par })
    }

    /// How many positions are won on a floor of so many `cells`, with so many `stoppers`. It is
    /// `None` if there are none, or too many for a census of at most `most_positions`.
    pub fn won_positions(cells: usize, stoppers: usize, most_positions: usize) -> Option<usize> {
        let ways = (0..stoppers).try_fold(1_usize, |ways, it| {
            Some(ways.checked_mul(cells.checked_sub(it + 1)?)? / (it + 1))
        });
        // Several times as many can be won as are.
        ways.filter(|ways| (1..=most_positions / 10).contains(ways))
    }

    /// Every par up to this has a start.
    pub fn highest_par(&self) -> u32 {
        self.by_par.len() as u32 - 1
    }

    /// How many starts have this `par`.
    pub fn count(&self, par: u32) -> usize {
        self.by_par.get(par as usize).map_or(0, |starts| starts.len())
    }

    /// How many moves lead to the start of a `par` with this `number`.
    pub fn ways_into(&self, par: u32, number: usize) -> usize {
        let mut count = 0;
        self.space.each_origin(&self.by_par[par as usize][number], |_| count += 1);
        count
    }

    /// The index in the layout of each piece, and its cell, in the start of a `par` with this `number`.
    pub fn places(&self, par: u32, number: usize) -> impl Iterator<Item = (usize, Cell)> {
        self.space.places(&self.by_par[par as usize][number])
    }
}

fn with(mut at: Position<2>, piece: usize, corner: Corner) -> Position<2> {
    at[piece] = corner;
    at
}
