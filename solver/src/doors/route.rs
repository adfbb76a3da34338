//! From the steps that a search finds to a whole solution.

use slidegen_levels::board::{Direction, Layout, Move};

use super::gate::Clock;
use super::moves::Step;
use super::opening::free_pieces;
use super::space::{Crowd, GONE, Space, Spot, corner_of, with_space};
use crate::bits::Bits;

/// A solution, as its moves that are not forced.
#[derive(Clone, Debug)]
pub struct Route {
    steps: Vec<Step>,
    free_pieces: u32,
    bottlenecks: u32,
    pieces_after_last_detour: u32,
}

impl Route {
    pub(super) fn new<const N: usize>(space: &Space<N>, steps: Vec<Step>) -> Self {
        let (mut play, mut bottlenecks) = (Play::new(space, Clock::Running), 0);
        let (mut pieces_after_last_detour, mut follows_a_detour) = (space.coloured, false);
        for &step in &steps {
            space.settle_noting(&mut play.at, &mut play.crowd, &mut |_| follows_a_detour = false);
            if !step.is_door_move {
                bottlenecks += u32::from(!follows_a_detour);
                pieces_after_last_detour = play.crowd.coloured;
            }
            follows_a_detour = !step.is_door_move;
            play.make(step);
        }
        Self { steps, free_pieces: free_pieces(space), bottlenecks, pieces_after_last_detour }
    }

    /// The number of moves by which no piece leaves or loses a layer.
    pub fn detours(&self) -> u32 {
        Step::detours(&self.steps)
    }

    /// The number of pieces that leave in the level's [opening](super::opening()). Where exits can
    /// harm, this solution may let some of them wait.
    pub fn free_pieces(&self) -> u32 {
        self.free_pieces
    }

    /// The number of runs of detours, each of which ends when a piece leaves or loses a layer.
    pub fn bottlenecks(&self) -> u32 {
        self.bottlenecks
    }

    /// The number of pieces that leave after the last detour, which is all if there is none.
    pub fn pieces_after_last_detour(&self) -> u32 {
        self.pieces_after_last_detour
    }

    /// Every move, on the `layout` that it was found for. Each piece takes its shortest way.
    pub fn moves(&self, layout: &Layout) -> Vec<Move> {
        let paths = with_space!(layout, |space| self.paths(&space));
        let named =
            |(piece, path): (usize, _)| Move { piece: layout.pieces[piece].id.clone(), path };
        paths.into_iter().map(named).collect()
    }

    fn paths<const N: usize>(&self, space: &Space<N>) -> Vec<(usize, Vec<Direction>)> {
        let (mut play, mut paths) = (Play::new(space, Clock::Running), Vec::new());
        for step in play.clone().with_forced_moves(&self.steps) {
            // Where every exit is forced their order is free, and the shortest way out goes first.
            while !space.has_choices(&play.crowd) {
                let ways_out = play.passers().into_iter().map(|it| (it, play.way_out(it, None)));
                let Some((piece, path)) = ways_out.min_by_key(|(_, path)| path.len()) else {
                    break;
                };
                play.remove(piece);
                paths.push((piece, path));
            }
            let (piece, end) = (usize::from(step.piece), Bits::bit(step.to.into()));
            if play.at[piece] != GONE {
                let end_matters = !space.is_simple(piece, &play.at, &play.crowd);
                let path = match step.is_door_move {
                    true => play.way_out(piece, end_matters.then_some(end)),
                    false => play.way_to(piece, end),
                };
                paths.push((piece, path));
                play.make(step);
            }
        }
        paths
    }
}

/// One game, from the start.
#[derive(Clone)]
pub(super) struct Play<'a, const N: usize> {
    space: &'a Space<N>,
    pub at: Vec<Spot>,
    pub crowd: Crowd<N>,
}

impl<'a, const N: usize> Play<'a, N> {
    pub fn new(space: &'a Space<N>, clock: Clock) -> Self {
        Self { space, at: space.start.clone(), crowd: space.crowd(&space.start, clock) }
    }

    /// The pieces that have a door move.
    pub fn passers(&self) -> Vec<usize> {
        let can_pass = |&piece: &usize| self.space.can_pass(piece, &self.at, &self.crowd);
        self.crowd.pieces.ones().filter(can_pass).collect()
    }

    pub fn remove(&mut self, piece: usize) {
        let spot = std::mem::replace(&mut self.at[piece], GONE);
        self.crowd = self.space.without(self.crowd, piece, spot);
    }

    pub fn make(&mut self, step: Step) {
        self.space.make(step, &mut self.at, &mut self.crowd);
    }

    pub fn settle(&mut self) {
        self.space.settle(&mut self.at, &mut self.crowd);
    }

    /// The `steps` of a search, with the forced moves before, between and after them.
    pub fn with_forced_moves(mut self, steps: &[Step]) -> Vec<Step> {
        let (mut all, mut steps) = (Vec::new(), steps.iter());
        loop {
            self.space.settle_noting(&mut self.at, &mut self.crowd, &mut |step| all.push(step));
            let Some(&step) = steps.next() else { return all };
            all.push(step);
            self.make(step);
        }
    }

    /// The shortest path of a door move that a piece has, at one of these `ends` if any are given.
    fn way_out(&self, piece: usize, ends: Option<Bits<N>>) -> Vec<Direction> {
        let doorways = self.space.doorways(piece, &self.at, &self.crowd);
        let paths = Direction::ALL.into_iter().filter_map(|last| {
            let exits = doorways[last as usize] & ends.unwrap_or(!Bits::ZERO);
            (!exits.is_zero()).then(|| [self.way_to(piece, exits), vec![last]].concat())
        });
        paths.min_by_key(Vec::len).expect("the piece has a door move")
    }

    /// The shortest path to the nearest of `ends`, which one move can reach. It turns only where
    /// going straight on would be longer.
    fn way_to(&self, piece: usize, ends: Bits<N>) -> Vec<Direction> {
        let (space, mut corner) = (self.space, corner_of(self.at[piece]));
        let mover = space.mover(piece, &self.at, &self.crowd).expect("the piece can move");
        let within = mover.reach.all();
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
