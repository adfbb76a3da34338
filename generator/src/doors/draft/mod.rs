//! Placing a layout at random, and changing it a little. A draft is always a valid board but for
//! its ids, and may be any distance from what its plan asks for.

mod features;
mod frame;
mod pieces;

use slidegen_levels::board::{CellSet, Colour, Layout};
use slidegen_solver::doors::opening;

use super::family::{Family, Measure};
use super::plan::Plan;
use crate::blocks::shapes::PieceRule;
use crate::dice::Dice;
use features::FEATURES;
use pieces::tally;

/// How often to draw a shape for a cell, or a place for a door, before doing without.
const TRIES: usize = 12;

/// How often to recolour the pieces that cannot leave a new draft.
const RECOLOURINGS: usize = 24;

/// A layout, and the means to change it.
pub(super) struct Draft<'a> {
    pub family: &'a Family,
    pub plan: &'a Plan,
    pub dice: &'a mut Dice,
    /// The template's pieces come first, and stay where they are.
    pub layout: Layout,
}

impl Draft<'_> {
    /// Adds all that the plan asks for to the family's bare layout.
    pub fn place(&mut self) {
        (0..self.plan.blockers).for_each(|_| self.add_blocker());
        for colour in
            self.plan.colours.iter().cycle().take(self.plan.doors - self.layout.doors.len())
        {
            self.add_door(colour);
        }
        (0..self.layout.pieces.len()).for_each(|index| self.recolour(index));
        self.fill();
        // A piece that can leave still can once others have changed colour, so this only gains.
        for _ in 0..if self.plan.colours.len() > 1 { RECOLOURINGS } else { 0 } {
            let free = opening(&self.layout).concat();
            (0..self.layout.pieces.len())
                .filter(|it| !free.contains(it))
                .for_each(|it| self.recolour(it));
        }
        self.deal_features();
    }

    /// Makes one small change.
    pub fn change(&mut self) {
        let Plan { colours, colourless, locks, axes, .. } = self.plan;
        let any = self.dice.below(self.layout.pieces.len());
        let weights = [
            10,
            if self.layout.pieces.is_empty() { 0 } else { 4 },
            if self.layout.pieces.is_empty() || colours.len() == 1 { 0 } else { 8 },
            if self.family.has_fixed_doors() { 0 } else { 2 },
            2 * (colourless + locks + axes).min(2),
        ];
        match self.dice.weighted(&weights) {
            Some(1) => self.nudge(any),
            Some(2) => self.recolour(any),
            Some(3) => self.move_door(),
            Some(4) => self.drop_feature(),
            _ => self.refill_around(any),
        }
        self.deal_features();
    }

    /// How many changes it is from its plan and its family's ranges, roughly.
    pub fn misfit(&self) -> u32 {
        let (family, plan, Layout { pieces, doors, blockers, .. }) =
            (self.family, self.plan, &self.layout);
        let is_unused = |colour: &&Colour| {
            !pieces.iter().any(|piece| piece.colour.as_ref() == Some(colour))
                || !doors.iter().any(|door| door.colour == **colour)
        };
        let off_count = |rule: &PieceRule| {
            let count = tally(rule, pieces);
            count.abs_diff(count.clamp(*rule.count.start(), *rule.count.end()))
        };
        let features = FEATURES.iter().map(|&it| self.with(it).len().abs_diff(it.planned(plan)));
        let off = plan.colours.iter().filter(is_unused).count()
            + doors.len().abs_diff(plan.doors)
            + (blockers.len() - family.bare.blockers.len()).abs_diff(plan.blockers)
            + features.sum::<usize>()
            + plan.rules.iter().filter(|rule| is_counted(rule)).map(off_count).sum::<usize>();
        off as u32
            + family.empty.distance(self.empty_cells() as u64) as u32
            + family.distance(Measure::Pieces, pieces.len() as u32)
    }

    /// How much emptier it is than planned, and how far it leans to one colour. A level may ship
    /// with these, but looks better without.
    pub fn blemishes(&self) -> u32 {
        let (plan, pieces) = (self.plan, &self.layout.pieces);
        let is_full = pieces.len() >= plan.most_pieces;
        let gaps = if is_full {
            0
        } else {
            self.empty_cells().saturating_sub(plan.empty + plan.empty / 4 + 1)
        };
        let count = |colour| pieces.iter().filter(|it| it.colour.as_ref() == Some(colour)).count();
        let share = pieces.len().div_ceil(plan.colours.len()) * 3 / 2 + 1;
        (gaps + plan.colours.iter().map(|it| count(it).saturating_sub(share)).sum::<usize>()) as u32
    }

    fn empty_cells(&self) -> usize {
        let covered: usize = self.layout.pieces.iter().map(|it| it.shape.cells().len()).sum();
        self.family.size.area() - self.layout.blockers.len() - covered
    }

    /// The cells on which something may be put.
    fn free_cells(&self) -> CellSet {
        let mut free = self.family.buildable;
        free.remove(self.layout.blockers.iter().copied());
        self.layout.pieces.iter().for_each(|piece| free.remove(piece.cells()));
        free
    }
}

fn is_counted(rule: &PieceRule) -> bool {
    rule.count != (0..=usize::MAX)
}
