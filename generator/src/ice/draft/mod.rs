//! Placing a layout at random, and changing it a little. A draft is always a valid board but for
//! its ids, and has the pieces that it began with.

pub(super) mod census;
mod fixtures;
mod pieces;

use slidegen_levels::board::{Cell, CellSet, Edge, Layout, Piece, Wall};

use super::family::{Counts, Family, Measure};
use crate::dice::Dice;

/// How often to draw a place for something before doing without.
const TRIES: usize = 40;

#[derive(Clone)]
pub(super) struct Draft<'a> {
    pub family: &'a Family,
    /// In each of its lists, what the family's bare layout has comes first and stays.
    pub layout: Layout,
    /// The cell of each corner. Their walls follow the fixed ones, two by two.
    corners: Vec<Cell>,
    most_rocks: usize,
}

impl<'a> Draft<'a> {
    /// A draft for a level of about this `par`, unless its pieces find no room. If it `is_loose`,
    /// it may have any number of them that the recipe allows.
    pub fn new(family: &'a Family, par: u32, is_loose: bool, dice: &mut Dice) -> Option<Self> {
        // At an open edge, pieces are meant to stop each other. But without a rock, some move
        // nearly always leads into a dead end.
        let has_use_for_rocks = family.bare.edge == Edge::Wall || family.must_be_safe(par);
        let most_rocks = if has_use_for_rocks { family.open.len() / 4 } else { 0 };
        let most_rocks = most_rocks.clamp(*family.rocks.start(), *family.rocks.end());
        let mut draft =
            Self { family, layout: family.bare.clone(), corners: Vec::new(), most_rocks };
        // Each piece must matter, and a longer solution has use for more of them.
        let mut pieces = |counts: &Counts| {
            let (low, range) = (*counts.start(), (counts.end() - counts.start()).min(5));
            let reach = (100 * par / family.high_par()).min(130) as usize;
            let usual =
                ((range * reach + dice.between(0, 150)).saturating_sub(35) / 100).min(range);
            low + if is_loose && dice.percent(50) { dice.between(0, range) } else { usual }
        };
        let [goals, marbles, stoppers] =
            [&family.goals, &family.marbles, &family.stoppers].map(&mut pieces);
        let colours = if marbles > 0 {
            dice.between(*family.colours.start(), marbles.min(*family.colours.end()).min(8))
        } else {
            0
        };
        let count = (goals + marbles + stoppers) as u64;
        let is_allowed = family.required(Measure::Pieces).is_none_or(|it| it.distance(count) == 0);
        if !is_allowed || colours > marbles.min(*family.holes.end()) {
            return None;
        }
        draft.place_holes(colours, dice)?;
        draft.place_walls(dice)?;
        draft.place_pieces([goals, marbles, stoppers], colours, dice)?;
        draft.place_rocks(par, dice)?;
        Some(draft)
    }

    /// Makes one small change, unless it finds no room for it.
    pub fn change(&mut self, dice: &mut Dice) -> Option<()> {
        let (family, layout) = (self.family, &self.layout);
        let loose_pieces = layout.pieces.len() - family.bare.pieces.len();
        let loose_holes = layout.holes.len() - family.bare.holes.len();
        let weights = [
            2 * loose_pieces.min(2),
            3 * loose_pieces.min(2),
            if self.most_rocks > 0 { 8 } else { 0 },
            if *family.walls.end() > 0 { 2 } else { 0 },
            if self.corners.is_empty() { 0 } else { 4 },
            usize::from(
                family.ruby.is_some() && (family.goal_sites.len() > 1 || *family.goals.end() > 1),
            ),
            usize::from(
                loose_holes > usize::from(family.ruby.is_none() && family.goal_sites.len() == 1),
            ),
        ];
        match dice.weighted(&weights)? {
            0 => self.move_piece(dice),
            1 => self.take_back_a_move(dice),
            2 => self.change_rocks(dice),
            3 => self.change_walls(dice),
            4 => self.move_corner(dice),
            5 => self.move_goal(dice),
            _ => self.move_hole(dice),
        }
    }

    /// Whether the ruby's goal may be on `cell`. Among corners, it lies in one if it can.
    pub fn is_goal_site(&self, cell: Cell) -> bool {
        let sites = &self.family.goal_sites;
        let is_site = |cell: &Cell| sites.binary_search(cell).is_ok();
        is_site(&cell) && (self.corners.contains(&cell) || !self.corners.iter().any(is_site))
    }

    /// Those of `cells` on which there is no rock and no piece.
    fn uncovered(&self, mut cells: CellSet) -> CellSet {
        cells.remove(self.layout.blockers.iter().copied());
        self.layout.pieces.iter().for_each(|piece| cells.remove(piece.cells()));
        cells
    }

    fn any_cell(&self, dice: &mut Dice) -> Cell {
        Cell::new(
            dice.below(self.layout.width.into()) as u8,
            dice.below(self.layout.height.into()) as u8,
        )
    }
}

/// Whether `piece` has a cell on each side of `wall`.
fn straddles(piece: &Piece, wall: Wall) -> bool {
    let covers = |cell| piece.cells().any(|it| it == cell);
    covers(wall.cell) && wall.cell.step(wall.side.direction()).is_some_and(covers)
}

/// Some number near `usual` that is one of `counts`.
fn about(usual: usize, counts: &Counts, dice: &mut Dice) -> usize {
    dice.between(usual - usual / 8, usual + usual / 8).clamp(*counts.start(), *counts.end())
}
