//! Listing moves and making them, for a piece alone or a group of joined pieces.

use slidegen_levels::board::Direction;

use super::space::{Crowd, GONE, LAYER, PieceSet, Reach, Space, Spot, corner_of};
use crate::bits::Bits;

/// One move: a piece goes to a corner with its group, and there it may go into a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub piece: u8,
    pub to: u16,
    pub is_door_move: bool,
}

impl Step {
    #[inline(always)]
    pub fn detour(piece: usize, to: usize) -> Self {
        Self { piece: piece as u8, to: to as u16, is_door_move: false }
    }

    pub fn door_move(piece: usize, to: usize) -> Self {
        Self { is_door_move: true, ..Self::detour(piece, to) }
    }

    /// The number of detours among `steps`.
    pub fn detours(steps: &[Self]) -> u32 {
        steps.iter().filter(|step| !step.is_door_move).count() as u32
    }
}

/// What one move of a piece can do.
#[derive(Clone, Copy)]
pub(super) struct Mover<const N: usize> {
    /// The cells that are free for the piece and its group.
    room: Bits<N>,
    /// Where the piece itself can go.
    pub reach: Reach<N>,
}

impl<const N: usize> Space<N> {
    /// A piece, and those that it starts joined to.
    #[inline(always)]
    pub fn group(&self, piece: usize) -> PieceSet {
        self.links.get(piece).map_or(PieceSet::bit(piece), |link| link.group)
    }

    /// The first of those, which stands for them all.
    #[inline(always)]
    pub fn head(&self, piece: usize) -> usize {
        self.links.get(piece).and_then(|link| link.group.ones().next()).unwrap_or(piece)
    }

    /// A piece of `crowd`, and those that are joined to it now.
    #[inline(always)]
    pub fn members(&self, piece: usize, crowd: &Crowd<N>) -> PieceSet {
        let is_joined = |&it: &usize| self.links[it].until > crowd.exits;
        match self.joined.contains(piece) && is_joined(&piece) {
            true => (self.links[piece].group & crowd.pieces).ones().filter(is_joined).collect(),
            false => PieceSet::bit(piece),
        }
    }

    #[inline(always)]
    pub fn is_alone(&self, piece: usize, crowd: &Crowd<N>) -> bool {
        self.links.is_empty()
            || !self.joined.contains(piece)
            || self.members(piece, crowd).count() == 1
    }

    /// Whether a piece is the one by which the detours of its group are listed.
    #[inline(always)]
    pub fn is_leader(&self, piece: usize, crowd: &Crowd<N>) -> bool {
        self.is_alone(piece, crowd) || self.members(piece, crowd).ones().next() == Some(piece)
    }

    /// Whether a door move of a piece just takes it away, so that it is all one where it is made.
    #[inline(always)]
    pub fn is_simple(&self, piece: usize, at: &[Spot], crowd: &Crowd<N>) -> bool {
        self.is_plain || !self.form(piece, at[piece]).has_layer && self.is_alone(piece, crowd)
    }

    /// The cells of a piece and its group.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn group_cells(&self, piece: usize, at: &[Spot], crowd: &Crowd<N>) -> Bits<N> {
        if self.is_alone(piece, crowd) {
            return self.cells(piece, at[piece]);
        }
        self.members(piece, crowd).ones().fold(Bits::ZERO, |all, it| all | self.cells(it, at[it]))
    }

    /// What a piece can do, unless it or one of its group is held.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn mover(&self, piece: usize, at: &[Spot], crowd: &Crowd<N>) -> Option<Mover<N>> {
        let spot = at[piece];
        if !self.is_alone(piece, crowd) {
            return self.group_mover(piece, at, crowd);
        } else if self.is_held(piece, spot, crowd) {
            return None;
        }
        let room = crowd.room(self.cells(piece, spot));
        let reach = self.reach(piece, spot, self.form(piece, spot).fits(room));
        Some(Mover { room, reach })
    }

    /// A group fits where each member does, so their corners are shifted onto those of `piece`.
    #[inline(never)]
    fn group_mover(&self, piece: usize, at: &[Spot], crowd: &Crowd<N>) -> Option<Mover<N>> {
        let members = self.members(piece, crowd);
        if members.ones().any(|it| self.is_held(it, at[it], crowd)) {
            return None;
        }
        let (room, corner) = (crowd.room(self.group_cells(piece, at, crowd)), corner_of(at[piece]));
        let (mut fits, mut leftmost, mut rightmost) = (!Bits::ZERO, self.width, 0);
        for member in members.ones() {
            let (own, other) = (self.form(member, at[member]).fits(room), corner_of(at[member]));
            fits = fits
                & match other.checked_sub(corner) {
                    Some(ahead) => own.shifted_far_down(ahead),
                    None => own.shifted_far_up(corner - other),
                };
            let column = other % self.width;
            (leftmost, rightmost) = (leftmost.min(column), rightmost.max(column));
        }
        // A shift wraps around the edge, so keep to the columns at which no member does.
        let column = corner % self.width;
        let columns = column - leftmost..self.width - (rightmost - column);
        let span = columns.fold(Bits::ZERO, |all, x| all | self.first_column.shifted_far_up(x));
        Some(Mover { room, reach: self.reach(piece, at[piece], fits & span) })
    }

    /// For each direction, the corners at which the next move of a piece can end in a door.
    pub fn doorways(&self, piece: usize, at: &[Spot], crowd: &Crowd<N>) -> [Bits<N>; 4] {
        let (spot, mut doorways) = (at[piece], [Bits::ZERO; 4]);
        let form = self.form(piece, spot);
        if !form.is_coloured || !form.has_layer && self.timetable.bars(piece, crowd) {
            return doorways;
        }
        let Some(Mover { room, reach }) = self.mover(piece, at, crowd) else {
            return doorways;
        };
        let members = self.members(piece, crowd);
        for direction in Direction::ALL {
            let exits = Self::exits(form, direction, reach, room, crowd);
            let hollow = form.hollows[direction as usize].shifted_far_up(corner_of(spot));
            let is_in_the_way = |other: usize| {
                !self.links[other].axis.allows(direction)
                    || self.cells(other, at[other]).intersects(hollow)
            };
            if !exits.is_zero() && !members.ones().any(|it| it != piece && is_in_the_way(it)) {
                doorways[direction as usize] = exits;
            }
        }
        doorways
    }

    /// The door moves of a piece, in the reading order of their corners. A simple piece has one.
    pub fn door_moves_of(
        &self,
        piece: usize,
        at: &[Spot],
        crowd: &Crowd<N>,
    ) -> impl Iterator<Item = Step> + use<N> {
        let corners = match self.can_pass(piece, at, crowd) {
            true => {
                self.doorways(piece, at, crowd).into_iter().fold(Bits::ZERO, |all, it| all | it)
            }
            false => Bits::ZERO,
        };
        let most = if self.is_simple(piece, at, crowd) { 1 } else { usize::MAX };
        corners.ones().take(most).map(move |to| Step::door_move(piece, to))
    }

    pub fn door_moves(&self, at: &[Spot], crowd: &Crowd<N>) -> impl Iterator<Item = Step> {
        crowd.pieces.ones().flat_map(|piece| self.door_moves_of(piece, at, crowd))
    }

    /// Every detour, with those of a group only once.
    pub fn detours(&self, at: &[Spot], crowd: &Crowd<N>) -> impl Iterator<Item = Step> {
        crowd.pieces.ones().filter(|&piece| self.is_leader(piece, crowd)).flat_map(|piece| {
            let reach = self.mover(piece, at, crowd).map_or(Bits::ZERO, |it| it.reach.all());
            let others = reach & !Bits::bit(corner_of(at[piece]));
            others.ones().map(move |to| Step::detour(piece, to))
        })
    }

    /// Whether a piece of `crowd` has a door move.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn can_pass(&self, piece: usize, at: &[Spot], crowd: &Crowd<N>) -> bool {
        if !self.is_alone(piece, crowd) {
            return self.doorways(piece, at, crowd).iter().any(|it| !it.is_zero());
        }
        let spot = at[piece];
        let (form, room) = (self.form(piece, spot), crowd.room(self.cells(piece, spot)));
        let fits = form.fits(room);
        // A piece may stand on paint that it could not step onto.
        let may_fit = fits.intersects(form.any_exit) | form.any_exit.contains(corner_of(spot));
        if !may_fit || self.is_held(piece, spot, crowd) {
            return false;
        }
        let reach = self.reach(piece, spot, fits);
        Direction::ALL.iter().any(|&way| !Self::exits(form, way, reach, room, crowd).is_zero())
            && (form.has_layer || !self.timetable.bars(piece, crowd))
    }

    pub fn is_legal(&self, step: Step, at: &[Spot], crowd: &Crowd<N>) -> bool {
        let (piece, to) = (usize::from(step.piece), usize::from(step.to));
        if at[piece] == GONE {
            false
        } else if step.is_door_move {
            self.doorways(piece, at, crowd).iter().any(|it| it.contains(to))
        } else {
            self.mover(piece, at, crowd).is_some_and(|it| it.reach.all().contains(to))
        }
    }

    /// Makes a legal move.
    pub fn make(&self, step: Step, at: &mut [Spot], crowd: &mut Crowd<N>) {
        let piece = usize::from(step.piece);
        let offset = step.to.wrapping_sub(at[piece] % LAYER);
        crowd.covered = crowd.covered & !self.group_cells(piece, at, crowd);
        if self.is_alone(piece, crowd) {
            at[piece] = at[piece].wrapping_add(offset);
        } else {
            self.members(piece, crowd).ones().for_each(|it| at[it] = at[it].wrapping_add(offset));
        }
        crowd.covered |= self.group_cells(piece, at, crowd);
        if step.is_door_move && self.form(piece, at[piece]).has_layer {
            at[piece] += LAYER;
        } else if step.is_door_move {
            *crowd = self.without(*crowd, piece, std::mem::replace(&mut at[piece], GONE));
        }
    }
}
