//! Placing a layout at random, and changing it a little. A draft is always a valid board but for
//! its ids, and may be any distance from what its plan asks for.

use slidegen_levels::blocks::{Axis, Cell, Direction, Side};
use slidegen_levels::doors::{Colour, Door, Layout, Piece};
use slidegen_solver::doors::opening;

use super::family::{Family, Measure};
use super::plan::{Plan, within};
use crate::blocks::cell_set::CellSet;
use crate::blocks::shapes::{Form, PieceRule};
use crate::dice::Dice;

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
        let mut colours = self.plan.colours.iter().cycle();
        for colour in colours.by_ref().take(self.plan.doors - self.layout.doors.len()) {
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
            if self.layout.pieces.is_empty() { 0 } else { 5 },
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

    /// Adds one that neither walls any cell off nor stands in a doorway.
    fn add_blocker(&mut self) {
        let mut open = CellSet::from_iter(self.layout.as_blocks().cells());
        open.remove(self.layout.blockers.iter().copied());
        let mut free = self.free_cells();
        free.remove(self.layout.doors.iter().flat_map(Door::cells));
        let (parts, mut cells) = (open.groups().len(), free.cells());
        self.dice.shuffle(&mut cells);
        self.layout.blockers.extend(cells.into_iter().find(|&cell| {
            let mut rest = open;
            rest.remove([cell]);
            rest.groups().len() <= parts
        }));
    }

    fn add_door(&mut self, colour: &Colour) {
        for _ in 0..4 * TRIES {
            let side = Side::ALL[self.dice.below(4)];
            let mut sites = self.family.door_sites[side as usize];
            sites.remove(self.layout.blockers.iter().copied());
            sites.remove(
                self.layout.doors.iter().filter(|it| it.side == side).flat_map(Door::cells),
            );
            let Some(&start) = self.dice.pick(&sites.cells()) else { continue };
            let longest = self.layout.width.max(self.layout.height).into();
            let door = Door::new(
                colour.clone(),
                start,
                side,
                within(&self.family.door_width, longest, self.dice) as u8,
            );
            if door.cells().all(|cell| sites.contains(cell)) {
                return self.layout.doors.push(door);
            }
        }
    }

    /// Puts a door elsewhere, or adds one that found no place before.
    fn move_door(&mut self) {
        let (doors, colours) = (&mut self.layout.doors, &self.plan.colours);
        let colour = if doors.len() < self.plan.doors {
            let has_none = |colour: &&Colour| doors.iter().all(|door| door.colour != **colour);
            colours.iter().find(has_none).unwrap_or(&colours[0]).clone()
        } else {
            doors.swap_remove(self.dice.below(doors.len())).colour
        };
        self.add_door(&colour);
        for index in 0..self.layout.pieces.len() {
            let piece = &self.layout.pieces[index];
            if piece.colour.as_ref().is_some_and(|own| !self.has_door_for(piece, own)) {
                self.recolour(index);
            }
        }
        let (pinned, mut pieces) =
            (self.family.bare.pieces.len(), std::mem::take(&mut self.layout.pieces));
        let is_trapped = |piece: &mut Piece| {
            piece.colour.as_ref().is_some_and(|own| !self.has_door_for(piece, own))
        };
        let trapped = pieces.extract_if(pinned.., is_trapped).count();
        self.layout.pieces = pieces;
        if trapped > 0 {
            self.fill();
        }
    }

    /// Whether `piece` would fit through a door of this `colour`, were it alone on the board.
    fn has_door_for(&self, piece: &Piece, colour: &Colour) -> bool {
        self.layout.doors.iter().filter(|door| door.colour == *colour).any(|door| {
            let direction = door.side.direction();
            let (own, breadth, start) = match direction.is_horizontal() {
                true => (piece.corner.y, piece.shape.height(), door.start.y),
                false => (piece.corner.x, piece.shape.width(), door.start.x),
            };
            let lane = if piece.axis == Axis::Both { start } else { own };
            piece.axis.allows(direction) && start <= lane && lane + breadth <= start + door.length
        })
    }

    /// A colour, other than its own, whose door `piece` fits through.
    fn other_colour(&mut self, piece: &Piece) -> Option<Colour> {
        let colours = &self.plan.colours;
        let first = self.dice.below(colours.len());
        let mut others = colours[first..].iter().chain(&colours[..first]);
        others
            .find(|&it| piece.colour.as_ref() != Some(it) && self.has_door_for(piece, it))
            .cloned()
    }

    fn recolour(&mut self, index: usize) {
        if let Some(colour) = self.other_colour(&self.layout.pieces[index].clone()) {
            self.layout.pieces[index].colour = Some(colour);
        }
    }

    /// Packs pieces into the free cells in reading order, and leaves about as many empty as planned.
    fn fill(&mut self) {
        let mut free = self.free_cells();
        let cells = free.cells();
        let wanted = (self.plan.empty + self.dice.below(3)).saturating_sub(1);
        let mut to_skip = wanted.saturating_sub(self.empty_cells() - cells.len());
        let mut remaining = cells.len();
        // With few pieces allowed, the gaps must be spread too.
        let room = self.plan.most_pieces.saturating_sub(self.layout.pieces.len());
        to_skip = to_skip.max(remaining.saturating_sub(3 * room));
        for cell in cells {
            if !free.contains(cell) || self.layout.pieces.len() >= self.plan.most_pieces {
                continue;
            }
            let is_skipped = self.dice.below(remaining) < to_skip;
            match (!is_skipped)
                .then(|| self.piece_at(cell, &free, remaining - to_skip + 1))
                .flatten()
            {
                Some(piece) => {
                    remaining -= piece.shape.cells().len();
                    free.remove(piece.cells());
                    self.layout.pieces.push(piece);
                }
                None => (remaining, to_skip) = (remaining - 1, to_skip.saturating_sub(1)),
            }
        }
    }

    /// A coloured piece of at most so many cells that lies within `free`, with its first on `cell`.
    fn piece_at(&mut self, cell: Cell, free: &CellSet, most_cells: usize) -> Option<Piece> {
        let weight =
            |rule: &PieceRule| match is_counted(rule).then(|| tally(rule, &self.layout.pieces)) {
                Some(count) if count >= *rule.count.end() => 0,
                Some(count) if count < *rule.count.start() => 4 * rule.weight.max(4),
                _ => rule.weight,
            };
        let rules = &self.plan.rules;
        let weights = Vec::from_iter(rules.iter().map(weight));
        for _ in 0..TRIES {
            let rule = &rules[self.dice.weighted(&weights)?];
            let Form { shape, axis } = self.dice.pick(&rule.forms)?;
            let Some(x) = cell.x.checked_sub(shape.cells()[0].x) else { continue };
            let corner = Cell::new(x, cell.y);
            if rule.cells() <= most_cells && shape.at(corner).all(|it| free.contains(it)) {
                let mut piece = Piece::new("", None, shape.clone(), corner);
                piece.axis = *axis;
                piece.colour = self.other_colour(&piece);
                if piece.colour.is_some() {
                    return Some(piece);
                }
            }
        }
        None
    }

    /// Takes away a piece and perhaps some that touch it, and fills the board again.
    fn refill_around(&mut self, index: usize) {
        let pinned = self.family.bare.pieces.len();
        if index >= pinned && index < self.layout.pieces.len() {
            let gone = self.layout.pieces.swap_remove(index);
            let around = CellSet::from_iter(
                gone.cells().flat_map(Cell::neighbours).filter(|it| it.x.max(it.y) < 32),
            );
            let goes_too = |piece: &mut Piece| {
                piece.cells().any(|it| around.contains(it)) && self.dice.percent(25)
            };
            self.layout.pieces.extract_if(pinned.., goes_too).for_each(drop);
        }
        self.fill();
    }

    /// Shifts a piece by one cell, if there is room.
    fn nudge(&mut self, first: usize) {
        let (pinned, count) = (self.family.bare.pieces.len(), self.layout.pieces.len());
        let (free, mut ways) = (self.free_cells(), Direction::ALL);
        self.dice.shuffle(&mut ways);
        for index in (first..count).chain(0..first).filter(|&index| index >= pinned) {
            let piece = &mut self.layout.pieces[index];
            let fits = |corner: &Cell| {
                piece
                    .shape
                    .at(*corner)
                    .all(|cell| free.contains(cell) || piece.cells().any(|it| it == cell))
            };
            if let Some(corner) = ways.iter().filter_map(|&way| piece.corner.step(way)).find(fits) {
                return piece.corner = corner;
            }
        }
    }

    /// The indices of the pieces that have a `feature`.
    fn with(&self, feature: Feature) -> Vec<usize> {
        let has = |piece: &Piece| match feature {
            Feature::Colourless => piece.colour.is_none(),
            Feature::Lock => piece.locked_until > 0,
            Feature::Axis => {
                let is_own = |form: &Form| form.axis == piece.axis && form.shape == piece.shape;
                piece.axis != Axis::Both
                    && !self.plan.rules.iter().flat_map(|it| &it.forms).any(is_own)
            }
        };
        (0..).zip(&self.layout.pieces).filter(|it| has(it.1)).map(|it| it.0).collect()
    }

    /// Takes a feature from one piece, for [`Self::deal_features`] to give to another.
    fn drop_feature(&mut self) {
        let all =
            FEATURES.iter().flat_map(|&it| self.with(it).into_iter().map(move |index| (it, index)));
        let all = Vec::from_iter(all);
        match self.dice.pick(&all) {
            Some(&(Feature::Colourless, index)) => self.recolour(index),
            Some(&(Feature::Lock, index)) => self.layout.pieces[index].locked_until = 0,
            Some(&(Feature::Axis, index)) => self.layout.pieces[index].axis = Axis::Both,
            None => {}
        }
    }

    /// Gives random pieces the features of which there are too few.
    fn deal_features(&mut self) {
        let count = self.layout.pieces.len();
        for feature in FEATURES.into_iter().filter(|it| it.planned(self.plan) > 0 && count > 1) {
            for _ in self.with(feature).len()..feature.planned(self.plan) {
                let piece = &mut self.layout.pieces[self.dice.below(count)];
                match feature {
                    Feature::Colourless => (piece.colour, piece.locked_until) = (None, 0),
                    Feature::Lock if piece.colour.is_some() => {
                        piece.locked_until = self.dice.between(1, count / 2) as u8;
                    }
                    Feature::Axis if piece.axis == Axis::Both => {
                        piece.axis = [Axis::Horizontal, Axis::Vertical][self.dice.below(2)];
                    }
                    _ => {}
                }
            }
        }
    }
}

/// What a plan gives to a certain number of pieces.
#[derive(Clone, Copy)]
enum Feature {
    Colourless,
    Lock,
    Axis,
}

const FEATURES: [Feature; 3] = [Feature::Colourless, Feature::Lock, Feature::Axis];

impl Feature {
    fn planned(self, plan: &Plan) -> usize {
        [plan.colourless, plan.locks, plan.axes][self as usize]
    }
}

fn is_counted(rule: &PieceRule) -> bool {
    rule.count != (0..=usize::MAX)
}

/// How many of `pieces` have a shape of `rule`.
fn tally(rule: &PieceRule, pieces: &[Piece]) -> usize {
    let is_of = |piece: &Piece, form: &Form| {
        form.shape == piece.shape && [Axis::Both, piece.axis].contains(&form.axis)
    };
    pieces.iter().filter(|piece| rule.forms.iter().any(|form| is_of(piece, form))).count()
}
