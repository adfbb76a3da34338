//! From the detours that a search finds to a whole solution.

use slidegen_levels::board::{Direction, Layout, Move};

use super::space::{Corner, Crowd, Space, with_space};
use super::store::Detour;
use crate::bits::Bits;

/// A solution, as its detours.
#[derive(Clone, Debug)]
pub struct Route {
    detours: Vec<Detour>,
    /// How many pieces leave before the first detour, and then after each.
    exits: Vec<u32>,
}

impl Route {
    pub(super) fn new<const N: usize>(space: &Space<N>, detours: Vec<Detour>) -> Self {
        let mut exits = vec![0; detours.len() + 1];
        let mut play = Play::new(space);
        for (index, count) in exits.iter_mut().enumerate() {
            let before = play.crowd.coloured;
            play.crowd = space.cleared(&play.at, play.crowd);
            *count = before - play.crowd.coloured;
            detours.get(index).into_iter().for_each(|&detour| play.make(detour));
        }
        Self { detours, exits }
    }

    /// The number of moves by which no piece leaves.
    pub fn detours(&self) -> u32 {
        self.detours.len() as u32
    }

    /// The number of pieces that leave before the first detour.
    pub fn free_pieces(&self) -> u32 {
        self.exits[0]
    }

    /// The number of runs of detours, each of which ends when a piece can leave.
    pub fn bottlenecks(&self) -> u32 {
        self.exits[1..].iter().filter(|&&count| count > 0).count() as u32
    }

    /// Every move, on the `layout` that it was found for. Each piece takes its shortest way.
    pub fn moves(&self, layout: &Layout) -> Vec<Move> {
        let paths = with_space!(layout, |space| self.paths(&space));
        let named =
            |(piece, path): (usize, _)| Move { piece: layout.pieces[piece].id.clone(), path };
        paths.into_iter().map(named).collect()
    }

    fn paths<const N: usize>(&self, space: &Space<N>) -> Vec<(usize, Vec<Direction>)> {
        let (mut play, mut paths, mut detours) =
            (Play::new(space), Vec::new(), self.detours.iter());
        loop {
            let ways_out = play.leavers().into_iter().map(|piece| (piece, play.way_out(piece)));
            if let Some((piece, path)) = ways_out.min_by_key(|(_, path)| path.len()) {
                play.remove(piece);
                paths.push((piece, path));
            } else if let Some(&detour) = detours.next() {
                let piece = detour.piece.into();
                paths.push((piece, play.way_to(piece, Bits::bit(detour.to.into()))));
                play.make(detour);
            } else {
                return paths;
            }
        }
    }
}

/// One game, from the start.
pub(super) struct Play<'a, const N: usize> {
    space: &'a Space<N>,
    at: Vec<Corner>,
    crowd: Crowd<N>,
}

impl<'a, const N: usize> Play<'a, N> {
    pub fn new(space: &'a Space<N>) -> Self {
        Self { space, at: space.start.clone(), crowd: space.crowd(&space.start) }
    }

    /// The pieces that can leave by the next move.
    pub fn leavers(&self) -> Vec<usize> {
        let can_leave = |&piece: &usize| self.space.can_leave(piece, self.at[piece], &self.crowd);
        self.crowd.pieces.ones().filter(can_leave).collect()
    }

    pub fn remove(&mut self, piece: usize) {
        self.crowd = self.space.without(self.crowd, piece, self.at[piece]);
    }

    fn make(&mut self, Detour { piece, to }: Detour) {
        let (piece, covered) = (piece.into(), self.crowd.covered);
        let from = std::mem::replace(&mut self.at[piece], to);
        self.crowd.covered = covered & !self.space.cells(piece, from) | self.space.cells(piece, to);
    }

    /// The shortest path by which a piece that can leave does so.
    fn way_out(&self, piece: usize) -> Vec<Direction> {
        let (space, corner) = (self.space, self.at[piece]);
        let room = space.room(piece, corner, self.crowd.covered);
        let reach = space.reach(piece, corner, space.fits(piece, room));
        let paths = Direction::ALL.into_iter().filter_map(|last| {
            let exits = space.exits(piece, last, reach, room, &self.crowd);
            (!exits.is_zero()).then(|| [self.way_to(piece, exits), vec![last]].concat())
        });
        paths.min_by_key(Vec::len).expect("the piece can leave")
    }

    /// The shortest path to the nearest of `ends`, which one move can reach. It turns only where
    /// going straight on would be longer.
    fn way_to(&self, piece: usize, ends: Bits<N>) -> Vec<Direction> {
        let (space, mut corner) = (self.space, usize::from(self.at[piece]));
        let fits = space.fits(piece, space.room(piece, self.at[piece], self.crowd.covered));
        let within = space.reach(piece, self.at[piece], fits).all();
        let next = |corner: usize, way: Direction| {
            let (dx, dy) = way.offset();
            let x = (corner % space.width).checked_add_signed(dx.into())?;
            let y = (corner / space.width).checked_add_signed(dy.into())?;
            let to = y * space.width + x;
            (x < space.width && to < 64 * N && within.contains(to)).then_some(to)
        };
        // Each ring holds the corners that are at most one more step from an end than the last.
        let mut rings = vec![ends];
        while let Some(&ring) = rings.last().filter(|ring| !ring.contains(corner)) {
            let around = ring.ones().flat_map(|it| Direction::ALL.map(|way| next(it, way)));
            rings.push(ring | around.flatten().collect());
        }
        let mut path: Vec<Direction> = Vec::new();
        for ring in rings.iter().rev().skip(1) {
            let mut ways = path.last().copied().into_iter().chain(Direction::ALL);
            let closer = |way| Some((way, next(corner, way).filter(|&to| ring.contains(to))?));
            let (way, to) = ways.find_map(closer).expect("each ring borders on the one before");
            path.push(way);
            corner = to;
        }
        path
    }
}
