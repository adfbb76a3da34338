//! The fast rules: a board as bitboards, with a bit a cell in reading order.
//!
//! A piece stands at the index of its bounding box's top-left corner. All the corners at which it
//! fits come from shifting the free cells once for each of its own, and those that it can reach
//! from a flood fill.

use slidegen_levels::board::{Axis, Cell, Direction, Layout, Piece};

use super::form::{Form, Grid, within};
use super::gate::{Clock, Gate};
use super::timetable::Timetable;
use crate::bits::Bits;

/// A piece's corner, plus [`LAYER`] for each layer that it has lost; or [`GONE`].
pub(super) type Spot = u16;
pub(super) const GONE: Spot = Spot::MAX;
/// The cells of the largest board. That leaves room for 62 layers, and a piece has at most 32.
pub(super) const LAYER: Spot = 1024;

#[inline(always)]
pub(super) fn corner_of(spot: Spot) -> usize {
    (spot % LAYER).into()
}

/// Pieces, by their indices.
pub(super) type PieceSet = Bits<4>;

/// Evaluates `$body` with `$space` bound to the narrowest [`Space`] that `$layout` fits.
macro_rules! with_space {
    ($layout:expr, |$space:ident| $body:expr) => {
        $crate::widths::by_target!(
            with_space!(@try $layout, $space, $body, 1 2 4 16),
            with_space!(@try $layout, $space, $body, 2 16),
        )
    };
    (@try $layout:expr, $space:ident, $body:expr, $($words:literal)+) => {
        $(if usize::from($layout.width) * usize::from($layout.height) <= 64 * $words {
            let $space = $crate::doors::space::Space::<$words>::new($layout);
            $body
        } else)+ {
            unreachable!("the widest search holds any board")
        }
    };
}
pub(super) use with_space;

pub(super) struct Space<const N: usize> {
    /// Those of the pieces as they start.
    pub forms: Vec<Form<N>>,
    /// For each piece up to the last that has layers, its forms after it has lost each.
    inner_forms: Vec<Vec<Form<N>>>,
    /// For each piece, the first that it can stand in for.
    pub classes: Vec<u8>,
    pub start: Vec<Spot>,
    pub width: usize,
    pub cells: usize,
    blockers: Bits<N>,
    pub first_column: Bits<N>,
    last_column: Bits<N>,
    /// The number of coloured pieces, and so of exits.
    pub coloured: u32,
    pub coloured_pieces: PieceSet,
    crates: Vec<(Bits<N>, Gate)>,
    /// Whether more than a lock can keep a piece from moving.
    has_conditions: bool,
    pub layered: PieceSet,
    /// The pieces that start in a group, and those of them whose group parts at some exit.
    pub joined: PieceSet,
    pub parting: PieceSet,
    /// That of each piece, if any piece is joined.
    pub links: Vec<Link>,
    pub timetable: Timetable,
    /// Whether it has no layers, groups, cycles or bombs, so that every door move is forced.
    pub is_plain: bool,
}

/// How a piece is joined to others.
pub(super) struct Link {
    /// The pieces that it starts with, and itself.
    pub group: PieceSet,
    /// The exits from which it is free of them.
    pub until: u32,
    pub axis: Axis,
}

/// Some of the pieces, where they stand.
#[derive(Clone, Copy)]
pub(super) struct Crowd<const N: usize> {
    pub pieces: PieceSet,
    /// Their cells and the blockers.
    pub covered: Bits<N>,
    /// The cells of the crates that are shut.
    pub crated: Bits<N>,
    /// How many of them are coloured.
    pub coloured: u32,
    /// All other coloured pieces count as having left, unless the clock is stopped.
    pub exits: u32,
    pub clock: Clock,
}

impl<const N: usize> Crowd<N> {
    /// The cells that are free for whatever covers the cells `own`.
    #[inline(always)]
    pub fn room(&self, own: Bits<N>) -> Bits<N> {
        !(self.covered | self.crated) | own
    }
}

/// The corners that a piece can reach in one move that ends along each axis.
#[derive(Clone, Copy)]
pub(super) struct Reach<const N: usize> {
    across: Bits<N>,
    down: Bits<N>,
}

impl<const N: usize> Reach<N> {
    pub fn all(self) -> Bits<N> {
        self.across | self.down
    }
}

impl<const N: usize> Space<N> {
    pub fn new(layout: &Layout) -> Self {
        let (grid, pieces) = (Grid { width: layout.width, height: layout.height }, &layout.pieces);
        let forms = Vec::from_iter(pieces.iter().map(|piece| Form::new(piece, 0, layout)));
        let layered: PieceSet = (0..pieces.len()).filter(|&it| forms[it].has_layer).collect();
        let inner = |piece: &Piece| {
            (1..=piece.layers.len()).map(|layers| Form::new(piece, layers, layout)).collect()
        };
        let up_to_last_layered = &pieces[..layered.ones().last().map_or(0, |last| last + 1)];
        let inner_forms: Vec<Vec<_>> = up_to_last_layered.iter().map(inner).collect();
        let links = links(layout);
        let joined: PieceSet = (0..links.len()).filter(|&it| links[it].group.count() > 1).collect();
        let coloured = layout.coloured().count() as u32;
        let parts = |piece: &usize| links[*piece].group.ones().any(|it| links[it].until < coloured);
        let timetable = Timetable::new(layout, |piece| {
            std::iter::once(&forms[piece]).chain(inner_forms.get(piece).into_iter().flatten())
        });
        let is_like = |one: usize, other: usize| {
            forms[one] == forms[other]
                && (!layered.contains(one) || inner_forms[one] == inner_forms[other])
                && pieces[one].key == pieces[other].key
                && pieces[one].leave_by == pieces[other].leave_by
                && !(joined.contains(one) || joined.contains(other))
        };
        let class = |piece| (0..piece).find(|&other| is_like(piece, other)).unwrap_or(piece) as u8;
        let cells = |cells: &[Cell]| cells.iter().map(|&cell| grid.index(cell)).collect();
        let crates = layout.crates.iter();
        let crates = crates.map(|it| (cells(&it.cells), Gate::new(&it.conditions, layout)));
        let column = |x| grid.rectangle(Cell::new(x, 0), 1, layout.height);
        Self {
            classes: (0..pieces.len()).map(class).collect(),
            start: pieces.iter().map(|piece| grid.index(piece.corner) as Spot).collect(),
            width: layout.width.into(),
            cells: layout.area(),
            blockers: cells(&layout.blockers),
            first_column: column(0),
            last_column: column(layout.width - 1),
            coloured,
            coloured_pieces: (0..pieces.len()).filter(|&it| forms[it].is_coloured).collect(),
            crates: crates.collect(),
            has_conditions: !layout.crates.is_empty()
                || forms.iter().any(|it| it.gate.cycle.is_some() || !it.gate.keys.is_zero()),
            is_plain: (layered | joined | timetable.timed()).is_zero(),
            parting: joined.ones().filter(parts).collect(),
            forms,
            inner_forms,
            layered,
            joined,
            links,
            timetable,
        }
    }

    /// Whether some coloured piece, in one of its colours, fits through none of its doors.
    pub fn traps_a_piece(&self) -> bool {
        let mut forms = self.forms.iter().chain(self.inner_forms.iter().flatten());
        forms.any(|form| form.is_coloured && form.any_exit.is_zero())
    }

    #[inline(always)]
    pub fn form(&self, piece: usize, spot: Spot) -> &Form<N> {
        match spot / LAYER {
            0 => &self.forms[piece],
            lost => &self.inner_forms[piece][usize::from(lost) - 1],
        }
    }

    /// Whether a cycle shuts a door of a piece, in any of its colours, after so many `exits`.
    pub fn has_a_door_off_beat(&self, piece: usize, exits: u32) -> bool {
        let inner = self.inner_forms.get(piece).into_iter().flatten();
        let mut doors = inner.chain([&self.forms[piece]]).flat_map(|form| &form.gated_exits);
        doors.any(|(_, _, gate)| !gate.is_on_beat(exits))
    }

    /// The door moves that a piece has still to make.
    pub fn door_moves_left(&self, piece: usize, spot: Spot) -> u32 {
        let layers = self.inner_forms.get(piece).map_or(0, Vec::len) as u32;
        u32::from(self.forms[piece].is_coloured) + layers - u32::from(spot / LAYER)
    }

    #[inline(always)]
    pub fn cells(&self, piece: usize, spot: Spot) -> Bits<N> {
        self.forms[piece].cells.shifted_far_up(corner_of(spot))
    }

    /// The pieces that are on the board `at` these spots.
    pub fn crowd(&self, at: &[Spot], clock: Clock) -> Crowd<N> {
        let (mut pieces, mut covered, mut coloured) = (PieceSet::ZERO, self.blockers, 0);
        for (piece, &spot) in at.iter().enumerate().filter(|it| *it.1 != GONE) {
            pieces.insert(piece);
            covered |= self.cells(piece, spot);
            coloured += u32::from(self.forms[piece].is_coloured);
        }
        let crowd = Crowd { pieces, covered, crated: Bits::ZERO, coloured, exits: 0, clock };
        self.after_exits(crowd, self.coloured - coloured)
    }

    /// The same `crowd`, as if there had been so many `exits`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn after_exits(&self, mut crowd: Crowd<N>, exits: u32) -> Crowd<N> {
        crowd.exits = exits;
        if !self.crates.is_empty() {
            let shut = self.crates.iter().filter(|(_, gate)| !gate.is_open(&crowd));
            crowd.crated = shut.fold(Bits::ZERO, |all, (cells, _)| all | *cells);
        }
        crowd
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn without(&self, mut crowd: Crowd<N>, piece: usize, spot: Spot) -> Crowd<N> {
        let is_coloured = self.forms[piece].is_coloured;
        crowd.pieces.remove(piece);
        crowd.covered = crowd.covered & !self.cells(piece, spot);
        crowd.coloured -= u32::from(is_coloured);
        let is_counted = is_coloured && crowd.clock != Clock::Stopped;
        self.after_exits(crowd, crowd.exits + u32::from(is_counted))
    }

    /// `crowd` without any of these `pieces`, which it has.
    pub fn without_all(&self, crowd: Crowd<N>, pieces: PieceSet, at: &[Spot]) -> Crowd<N> {
        pieces.ones().fold(crowd, |rest, piece| self.without(rest, piece, at[piece]))
    }

    /// Whether a piece is not open, or is under a crate.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn is_held(&self, piece: usize, spot: Spot, crowd: &Crowd<N>) -> bool {
        let gate = &self.forms[piece].gate;
        match self.has_conditions {
            true => !gate.is_open(crowd) || self.cells(piece, spot).intersects(crowd.crated),
            false => gate.from > crowd.exits,
        }
    }

    /// At least the cells that could be what keeps a piece within these `corners`, and on the
    /// board.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn surroundings(&self, piece: usize, corners: Bits<N>) -> Bits<N> {
        let form = &self.forms[piece];
        let whole = form.hollows.into_iter().fold(form.cells, |all, hollow| all | hollow);
        let swept =
            corners.ones().fold(Bits::ZERO, |all, corner| all | whole.shifted_far_up(corner));
        let row = self.width as u32;
        swept
            | swept.shifted_up(1)
            | swept.shifted_down(1)
            | swept.shifted_up(row)
            | swept.shifted_down(row)
    }

    /// Where one move takes a piece that `fits` at these corners, from and with its own `spot`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn reach(&self, piece: usize, spot: Spot, fits: Bits<N>) -> Reach<N> {
        let from = Bits::bit(corner_of(spot));
        if self.forms[piece].turns_corners {
            let (across, down) =
                (self.flood(from, fits, Bits::ZERO), self.flood(from, Bits::ZERO, fits));
            return Reach { across, down };
        }
        let all = self.flood(from, fits, fits);
        Reach { across: all, down: all }
    }

    /// Spreads from `reached` by steps `across` and `down` into those corners.
    #[inline(always)]
    fn flood(&self, mut reached: Bits<N>, across: Bits<N>, down: Bits<N>) -> Bits<N> {
        let (rightward, leftward) = (across & !self.first_column, across & !self.last_column);
        let row = self.width as u32;
        loop {
            let further = reached
                | reached.shifted_up(1) & rightward
                | reached.shifted_down(1) & leftward
                | (reached.shifted_up(row) | reached.shifted_down(row)) & down;
            if further == reached {
                return reached;
            }
            reached = further;
        }
    }

    /// The corners within `reach` from which a step in `direction` is through an open door, with
    /// nothing but `room` between.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn exits(
        form: &Form<N>,
        direction: Direction,
        reach: Reach<N>,
        room: Bits<N>,
        crowd: &Crowd<N>,
    ) -> Bits<N> {
        let way = direction as usize;
        let mut open = form.exits[way];
        for (corners, outward, gate) in &form.gated_exits {
            if *outward == direction && gate.is_open(crowd) {
                open |= *corners;
            }
        }
        let exits = open & [reach.down, reach.down, reach.across, reach.across][way];
        if exits.is_zero() { exits } else { within(exits, form.hollows[way], room) }
    }
}

fn links(layout: &Layout) -> Vec<Link> {
    let pieces = &layout.pieces;
    let link = |(index, piece): (usize, &Piece)| {
        let is_fellow = |&it: &usize| {
            it == index || piece.joined.is_some() && pieces[it].joined == piece.joined
        };
        let until = if piece.joined_until == 0 { u32::MAX } else { piece.joined_until.into() };
        Link { group: (0..pieces.len()).filter(is_fellow).collect(), until, axis: piece.axis }
    };
    match pieces.iter().any(|piece| piece.joined.is_some()) {
        true => pieces.iter().enumerate().map(link).collect(),
        false => Vec::new(),
    }
}
