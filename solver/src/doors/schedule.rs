//! Fitting a solution that ignores cycles and bombs to them, with no other detours.
//!
//! That solution is the *plan*. A depth-first search may make any door move, but only the plan's
//! detours, and each once. It tries first what the plan suggests, so it seldom has to go back: the
//! exits that a bomb waits for, then those that it has time for, and then the plan's next move.

use super::gate::Clock;
use super::moves::Step;
use super::route::Play;
use super::space::{Crowd, PieceSet, Space, Spot};
use super::store::Store;
use crate::{Limit, Limits};
use slidegen_levels::sorting::Arrange;

/// The positions after which it gives up, whatever its limits.
const MOST_POSITIONS: usize = 100_000;
/// The positions between two questions whether to go on.
const ASK_EVERY: usize = 1024;

pub(super) struct Schedule<'a, const N: usize> {
    space: &'a Space<N>,
    /// The plan's moves, but for the exits of simple pieces.
    plan: Vec<Step>,
    /// For each piece, the deadline of the first bomb that waits for it.
    deadlines: Vec<u32>,
    /// As those of a [search](super::search::Search).
    pub work: u64,
    pub fewest_left: u32,
}

/// When a move is tried, the least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// The exit of a simple piece: by its deadline, and a piece with a cycle while it has the chance.
    Exit {
        deadline: u32,
        has_no_cycle: bool,
    },
    /// By its place in the plan.
    Planned(usize),
    /// An exit that takes a turn which a bomb needs, if the plan is followed.
    EarlyExit,
    Unplanned,
}

impl<'a, const N: usize> Schedule<'a, N> {
    /// The `steps` must be a search's solution with the clock ignored.
    pub fn new(space: &'a Space<N>, steps: &[Step]) -> Self {
        let (mut plan, mut play) = (Vec::new(), Play::new(space, Clock::Ignored));
        for step in Play::new(space, Clock::Ignored).with_forced_moves(steps) {
            if !step.is_door_move || !space.is_simple(step.piece.into(), &play.at, &play.crowd) {
                plan.push(step);
            }
            play.make(step);
        }
        let deadlines = vec![space.coloured; space.start.len()];
        let mut schedule = Self { space, plan, deadlines, work: 0, fewest_left: space.coloured };
        schedule.find_deadlines();
        schedule
    }

    /// For each bomb, holds back pieces that the plan lets out before it until it is in time.
    fn find_deadlines(&mut self) {
        let timetable = &self.space.timetable;
        let mut bombs = Vec::from_iter(timetable.bombs.ones());
        bombs.arrange_by(|&bomb| timetable.deadline(bomb));
        let mut settled = PieceSet::ZERO;
        for bomb in bombs {
            let deadline = timetable.deadline(bomb);
            let mut needed =
                self.leavers_up_to(bomb, !PieceSet::ZERO).unwrap_or(PieceSet::bit(bomb));
            for piece in (needed & !settled).ones().filter(|&piece| piece != bomb) {
                if (needed | settled).count() > deadline && needed.contains(piece) {
                    let others = (needed | settled) & !PieceSet::bit(piece);
                    needed = self.leavers_up_to(bomb, others).unwrap_or(needed);
                }
            }
            (needed & !settled).ones().for_each(|piece| self.deadlines[piece] = deadline);
            settled |= needed;
        }
    }

    /// Follows the plan as far as it can while only the `allowed` pieces leave. If `bomb` gets out,
    /// gives the pieces that have left by then.
    fn leavers_up_to(&mut self, bomb: usize, allowed: PieceSet) -> Option<PieceSet> {
        let (space, mut plan) = (self.space, self.plan.iter());
        let mut play = Play::new(space, Clock::Ignored);
        let all = play.crowd.pieces;
        while play.crowd.pieces.contains(bomb) {
            let Play { at, crowd, .. } = &play;
            self.work += 2;
            let mut pieces = std::iter::once(bomb).chain((crowd.pieces & allowed).ones());
            let leaver =
                pieces.find(|&it| space.is_simple(it, at, crowd) && space.can_pass(it, at, crowd));
            let may_make = |step: &Step| {
                let piece = usize::from(step.piece);
                space.is_legal(*step, at, crowd)
                    && (allowed.contains(piece) || !is_exit(space, *step, at))
            };
            match leaver {
                Some(piece) => play.remove(piece),
                None => play.make(plan.by_ref().copied().find(may_make)?),
            }
        }
        Some(all & !play.crowd.pieces)
    }

    /// The moves that are not forced of a real solution, if it finds one.
    pub fn run(
        &mut self,
        limits: &Limits,
        goes_on: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Vec<Step>>, Limit> {
        let (space, mut store) = (self.space, Store::new(&self.space.classes));
        let Play { mut at, mut crowd, .. } = Play::new(space, Clock::Running);
        space.settle(&mut at, &mut crowd);
        if crowd.coloured == 0 {
            return Ok(Some(Vec::new()));
        }
        store.start(&at);
        let mut stack = Vec::from_iter(self.moves(&[], &at, &crowd).map(|step| (0, step)));
        while let Some((parent, step)) = stack.pop() {
            at.copy_from_slice(store.spots(parent));
            crowd = space.crowd(&at, Clock::Running);
            space.make(step, &mut at, &mut crowd);
            space.settle(&mut at, &mut crowd);
            self.work += u64::from(crowd.coloured / 2 + 1);
            if space.timetable.rules_out(&crowd) {
                continue;
            }
            let Some(node) = store.add(store.child(parent, step, &at), &at) else { continue };
            let way = store.way_to(node);
            self.fewest_left = self.fewest_left.min(crowd.coloured);
            if crowd.coloured == 0 {
                return Ok(Some(way));
            } else if store.nodes.len() > MOST_POSITIONS {
                break;
            } else if store.nodes.len().is_multiple_of(ASK_EVERY) && !goes_on() {
                return Err(Limit::Stopped);
            }
            store.check(limits, store.nodes.len() as u64, size_of_val(&stack[..]))?;
            self.work += u64::from(crowd.coloured);
            stack.extend(self.moves(&way, &at, &crowd).map(|step| (node, step)));
        }
        Ok(None)
    }

    /// The moves to try after those `made`, the most promising last.
    fn moves(
        &self,
        made: &[Step],
        at: &[Spot],
        crowd: &Crowd<N>,
    ) -> impl Iterator<Item = Step> + use<N> {
        let (space, mut left) = (self.space, self.plan.clone());
        for step in made {
            if let Some(index) = left.iter().position(|it| it == step) {
                left.remove(index);
            }
        }
        let rank = |step: Step| {
            let piece = usize::from(step.piece);
            if is_exit(space, step, at) && !self.has_time_for(piece, crowd) {
                Rank::EarlyExit
            } else if step.is_door_move && space.is_simple(piece, at, crowd) {
                let has_no_cycle = !space.timetable.cyclic.contains(piece);
                Rank::Exit { deadline: self.deadlines[piece], has_no_cycle }
            } else {
                left.iter().position(|it| *it == step).map_or(Rank::Unplanned, Rank::Planned)
            }
        };
        let detours = left.iter().copied().filter(|it| !it.is_door_move);
        let detours = detours.filter(|&step| space.is_legal(step, at, crowd));
        let steps = space.door_moves(at, crowd).chain(detours);
        let mut ranked = Vec::from_iter(steps.map(|step| (rank(step), step)));
        ranked.arrange_by(|it| it.0);
        ranked.into_iter().rev().map(|it| it.1)
    }

    /// Whether each bomb has turns enough for the pieces that it waits for, if this one goes first.
    fn has_time_for(&self, piece: usize, crowd: &Crowd<N>) -> bool {
        (self.space.timetable.bombs & crowd.pieces).ones().all(|bomb| {
            let deadline = self.space.timetable.deadline(bomb);
            let is_ahead = |&it: &usize| it == piece || self.deadlines[it] <= deadline;
            self.deadlines[piece] <= deadline
                || crowd.exits + crowd.pieces.ones().filter(is_ahead).count() as u32 <= deadline
        })
    }
}

fn is_exit<const N: usize>(space: &Space<N>, step: Step, at: &[Spot]) -> bool {
    let piece = usize::from(step.piece);
    step.is_door_move && !space.form(piece, at[piece]).has_layer
}
