//! Whether a player can get stuck, on boards with far too many positions to visit.
//!
//! Most detours can be taken back, even after other pieces have left. So from any position the
//! player can put the remaining pieces back where they started, and follow the level's solution with
//! the others struck out. That fails only for *risky* pieces:
//!
//! - one with a bomb, a cycle or a door with a cycle;
//! - one that may not step back onto paint, because it starts there or changes its colour;
//! - those of a group that parts into pieces so hooked together that they move only as one.
//!
//! A position without a risky piece can therefore be won. With some, three methods are tried, the
//! cheapest first: a spiteful game, which can show a dead end; a game for each turn with the clock
//! stopped, which can show that there is none; and exploring until no risky piece is left.

use slidegen_levels::board::{Direction, Layout, Piece};

use super::gate::Clock;
use super::outlook::{Verdict, explore};
use super::route::Play;
use super::space::{Crowd, PieceSet, Space, with_space};
use super::store::Store;
use crate::{Limits, Stop};

/// The positions that the spiteful game spends on freeing a piece that it would like to let out.
const SPITEFUL_STATES: u64 = 2000;

/// What [`has_dead_ends`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeadEnds {
    /// Whether there are any, if it could tell.
    pub exist: Option<bool>,
    /// About the number of positions that it generated.
    pub work: u64,
}

/// Whether a player can reach a position from which the level cannot be won. `layout` must have a
/// solution, and be valid but for its ids. Each of its searches has the `limits` to itself.
pub fn has_dead_ends(layout: &Layout, limits: Limits, stop: Stop) -> DeadEnds {
    with_space!(layout, |space| {
        let is_one_way = |&it: &usize| {
            meets_paint(&layout.pieces[it], layout)
                || space.parting.contains(it) && is_hooked(&space, it, layout)
        };
        let one_way = (0..layout.pieces.len()).filter(is_one_way).collect();
        let mut inquiry = Inquiry { space: &space, one_way, limits, stop, work: 0 };
        DeadEnds { exist: inquiry.answer(), work: inquiry.work }
    })
}

/// Whether a piece can come to stand on paint, or beyond paint, that it may not step onto.
fn meets_paint(piece: &Piece, layout: &Layout) -> bool {
    let outer = piece.colour.iter().chain(&piece.layers).take(piece.layers.len());
    layout.paint.iter().any(|paint| {
        outer.clone().any(|colour| *colour == paint.colour)
            || piece.covers(paint.cell) && piece.colour.as_ref() != Some(&paint.colour)
    })
}

/// Whether at some time the parts of a piece's group cannot take a step one after another.
fn is_hooked<const N: usize>(space: &Space<N>, piece: usize, layout: &Layout) -> bool {
    let group = space.links[piece].group;
    let blocks = |part: PieceSet, other: PieceSet, way: Direction| {
        let cells = part.ones().flat_map(|it| layout.pieces[it].cells());
        let mut ahead = cells.filter_map(|cell| cell.step(way));
        ahead.any(|cell| other.ones().any(|it| layout.pieces[it].covers(cell)))
    };
    let times = group.ones().map(|it| space.links[it].until).filter(|&it| it < space.coloured);
    // The order for one way, reversed, serves for the opposite way.
    times.flat_map(|it| [(it, Direction::Right), (it, Direction::Down)]).any(|(exits, way)| {
        let crowd = space.after_exits(space.crowd(&space.start, Clock::Stopped), exits);
        let mut waiting = group;
        loop {
            let mut parts = waiting.ones().map(|it| space.members(it, &crowd));
            match parts.find(|&part| !blocks(part, waiting & !part, way)) {
                Some(part) => waiting = waiting & !part,
                None => return !waiting.is_zero(),
            }
        }
    })
}

/// How a search for the next door move ended.
#[derive(PartialEq)]
enum Freed {
    Yes,
    Never,
    Unknown,
}

struct Inquiry<'a, const N: usize> {
    space: &'a Space<N>,
    /// The risky pieces whose detours cannot always be taken back.
    one_way: PieceSet,
    limits: Limits,
    stop: Stop<'a>,
    work: u64,
}

impl<const N: usize> Inquiry<'_, N> {
    fn answer(&mut self) -> Option<bool> {
        let space = self.space;
        let risky = self.one_way | space.timetable.timed();
        if risky.is_zero() {
            return Some(false);
        } else if self.loses_out_of_spite(risky) {
            return Some(true);
        } else if self.one_way.is_zero() && (0..space.coloured).all(|it| self.always_has_a_move(it))
        {
            return Some(false);
        }
        let mut is_lost = false;
        let outlook = explore(space, &self.limits, self.stop, &mut self.work, &mut |crowd| {
            is_lost = space.timetable.rules_out(crowd);
            match crowd.coloured > 0 && crowd.pieces.intersects(risky) {
                true if is_lost => Verdict::Enough,
                true => Verdict::Open,
                false => Verdict::Safe,
            }
        });
        outlook.map(|it| it.dead_ends > 0).or(is_lost.then_some(true))
    }

    /// Plays so that the `risky` pieces leave as late as they can, and says whether that loses.
    fn loses_out_of_spite(&mut self, risky: PieceSet) -> bool {
        let (space, mut play) = (self.space, Play::new(self.space, Clock::Running));
        let mut brief = self.limits;
        brief.max_states = Some(brief.max_states.unwrap_or(u64::MAX).min(SPITEFUL_STATES));
        while play.crowd.coloured > 0 && play.crowd.pieces.intersects(risky) {
            if space.timetable.rules_out(&play.crowd) {
                return true;
            }
            let is_wanted =
                |&it: &usize| space.forms[it].is_coloured && !space.timetable.bars(it, &play.crowd);
            let others = (play.crowd.pieces & !risky).ones().filter(is_wanted).collect();
            if self.free(others, &mut play, brief) != Freed::Yes {
                match self.free(play.crowd.pieces, &mut play, self.limits) {
                    Freed::Yes => {}
                    other => return other == Freed::Never,
                }
            }
        }
        false
    }

    /// Whether it can show that after so many `exits`, whichever they were, detours can always bring
    /// about a door move. If that holds for each number of exits, every game can be won.
    ///
    /// It plays from the start with the clock stopped at that number. A piece that gets out there
    /// could also move through a door in any real position that holds none of those that went before
    /// it. So a position without a door move holds none of the pieces that get out, and if those are
    /// more than the `exits`, there is no such position.
    fn always_has_a_move(&mut self, exits: u32) -> bool {
        let (space, timetable) = (self.space, &self.space.timetable);
        let mut play = Play::new(space, Clock::Stopped);
        play.crowd = space.after_exits(play.crowd, exits);
        let overdue = timetable.bombs.ones().filter(|&it| timetable.deadline(it) <= exits);
        overdue.for_each(|bomb| play.remove(bomb));
        let cyclic = timetable.cyclic & play.crowd.pieces;
        // A piece that is shut may have been left anywhere, and cannot be put back.
        if cyclic.ones().any(|it| !space.forms[it].gate.is_on_beat(exits)) {
            return false;
        }
        // A bomb that is due must get out past all the others, and two cannot both be in time.
        let mut due = timetable.bombs.ones().filter(|&it| timetable.deadline(it) == exits + 1);
        if let Some(bomb) = due.next() {
            let mut game = play.clone();
            let is_out = |crowd: &Crowd<N>| !crowd.pieces.contains(bomb);
            if due.next().is_some() || !self.free_until(PieceSet::bit(bomb), &mut game, is_out) {
                return false;
            }
            play.remove(bomb);
        }
        // While no door is shut by its cycle, the level's own solution has a door move to offer.
        !cyclic.ones().any(|piece| space.has_a_door_off_beat(piece, exits))
            || self
                .free_until(play.crowd.pieces, &mut play, |it| space.coloured - it.coloured > exits)
    }

    /// Makes door moves of the `wanted` pieces until it `is_done`, and says whether it could.
    fn free_until(
        &mut self,
        wanted: PieceSet,
        play: &mut Play<N>,
        is_done: impl Fn(&Crowd<N>) -> bool,
    ) -> bool {
        while !is_done(&play.crowd) {
            if self.free(wanted & play.crowd.pieces, play, self.limits) != Freed::Yes {
                return false;
            }
        }
        true
    }

    /// Makes the fewest detours after which a `wanted` piece has a door move, and that move.
    fn free(&mut self, wanted: PieceSet, play: &mut Play<N>, limits: Limits) -> Freed {
        let space = self.space;
        let door_move = |at: &[_], crowd: &Crowd<N>| {
            wanted.ones().find_map(|piece| space.door_moves_of(piece, at, crowd).next())
        };
        self.work += 1;
        if let Some(step) = door_move(&play.at, &play.crowd) {
            play.make(step);
            return Freed::Yes;
        } else if wanted.is_zero() {
            return Freed::Never;
        }
        let (mut store, mut at, mut child) =
            (Store::new(&space.classes), play.at.clone(), play.clone());
        store.start(&at);
        for node in 0.. {
            if node as usize == store.nodes.len() {
                break;
            } else if store.check(&limits, store.nodes.len() as u64, 0).is_err() || (self.stop)() {
                return Freed::Unknown;
            }
            at.copy_from_slice(store.spots(node));
            let crowd = Crowd { covered: space.crowd(&at, play.crowd.clock).covered, ..play.crowd };
            for step in space.detours(&at, &crowd) {
                child.at.copy_from_slice(&at);
                child.crowd = crowd;
                child.make(step);
                self.work += 1;
                if store.add(store.child(node, step, &child.at), &child.at).is_some() {
                    self.work += u64::from(wanted.count() / 4);
                    if let Some(last) = door_move(&child.at, &child.crowd) {
                        child.make(last);
                        *play = child;
                        return Freed::Yes;
                    }
                }
            }
        }
        Freed::Never
    }
}
