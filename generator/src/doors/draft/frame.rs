//! A draft's blockers and doors, and the colours that pair its pieces with those.

use slidegen_levels::board::{Axis, Cell, CellSet, Colour, Door, MAX_SIDE, Piece, Side};

use super::{Draft, TRIES};
use crate::doors::plan::within;

impl Draft<'_> {
    /// Adds one that neither walls any cell off nor stands in a doorway.
    pub(super) fn add_blocker(&mut self) {
        let mut open = CellSet::from_iter(self.layout.cells());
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

    pub(super) fn add_door(&mut self, colour: &Colour) {
        for _ in 0..4 * TRIES {
            let side = Side::ALL[self.dice.below(4)];
            let mut sites = self.family.door_sites[side as usize];
            sites.remove(self.layout.blockers.iter().copied());
            sites.remove(
                self.layout.doors.iter().filter(|it| it.side == side).flat_map(Door::cells),
            );
            // Side by side, two doors of one colour would pass for one.
            let alike =
                self.layout.doors.iter().filter(|it| it.side == side && it.colour == *colour);
            let beside = alike.flat_map(Door::cells).flat_map(Cell::neighbours);
            sites.remove(beside.filter(|it| it.x.max(it.y) < MAX_SIDE));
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
    pub(super) fn move_door(&mut self) {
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
    pub(super) fn has_door_for(&self, piece: &Piece, colour: &Colour) -> bool {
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
    pub(super) fn other_colour(&mut self, piece: &Piece) -> Option<Colour> {
        let colours = &self.plan.colours;
        let first = self.dice.below(colours.len());
        let mut others = colours[first..].iter().chain(&colours[..first]);
        others
            .find(|&it| piece.colour.as_ref() != Some(it) && self.has_door_for(piece, it))
            .cloned()
    }

    pub(super) fn recolour(&mut self, index: usize) {
        if let Some(colour) = self.other_colour(&self.layout.pieces[index].clone()) {
            self.layout.pieces[index].colour = Some(colour);
        }
    }
}
