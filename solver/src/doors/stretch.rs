//! Shortening a solution of a door puzzle, one stretch at a time.
//!
//! A *stretch* runs from one exit to a later one. An exact search looks for a shorter way to get the
//! same pieces out. That leaves the others elsewhere, but a move only says where its piece is to go,
//! so most of the old moves that follow can still be made. Another exact search sees to the rest.

use super::gate::Clock;
use super::moves::Step;
use super::route::Play;
use super::search::{Scope, Search};
use super::space::{LAYER, PieceSet, Space};
use crate::quick::Budget;
use crate::{Limit, Limits, Outcome};

/// The part of the effort that one search may have.
const SEARCHES: u64 = 8;

/// `steps` or a solution with fewer detours, by searches of about so many `positions` in all.
pub(super) fn shortened<const N: usize>(
    space: &Space<N>,
    clock: Clock,
    mut steps: Vec<Step>,
    positions: u64,
    budget: &mut Budget,
) -> Vec<Step> {
    let mut start = Play::new(space, clock);
    start.settle();
    let positions = positions.min(budget.spare_positions());
    let mut shortener = Shortener { space, budget, most: positions / SEARCHES, left: positions };
    // Short stretches are the cheapest, and so are late ones, on an emptier board.
    for exits in (0..).map(|doublings| 1 << doublings) {
        let mut stops = stops(&start, &steps);
        let count = stops.len() - 1;
        for first in (0..=count.saturating_sub(exits)).rev() {
            let Some(from) = stops.get(first) else { continue };
            let to = &stops[(first + exits).min(stops.len() - 1)];
            match shortener.shorter_rest(from, to, &steps) {
                Ok(Some(rest)) => {
                    steps.splice(from.steps.., rest);
                    stops = self::stops(&start, &steps);
                }
                Ok(None) => {}
                Err(_) => return steps,
            }
        }
        if exits >= count {
            break;
        }
    }
    steps
}

/// The game at the start or after an exit, and the number of steps that lead there.
struct Stop<'a, const N: usize> {
    play: Play<'a, N>,
    steps: usize,
}

fn stops<'a, const N: usize>(start: &Play<'a, N>, steps: &[Step]) -> Vec<Stop<'a, N>> {
    let (mut play, mut stops) = (start.clone(), vec![Stop { play: start.clone(), steps: 0 }]);
    for (index, &step) in steps.iter().enumerate() {
        let before = play.crowd.coloured;
        play.make(step);
        play.settle();
        if play.crowd.coloured < before {
            stops.push(Stop { play: play.clone(), steps: index + 1 });
        }
    }
    stops
}

struct Shortener<'a, 'b, const N: usize> {
    space: &'a Space<N>,
    budget: &'a mut Budget<'b>,
    /// The positions of one search, and those of all that are to come.
    most: u64,
    left: u64,
}

impl<const N: usize> Shortener<'_, '_, N> {
    /// A way on `from` one stop with fewer detours than `steps` take, if it finds one by way of a
    /// shorter stretch `to` another.
    fn shorter_rest(
        &mut self,
        from: &Stop<N>,
        to: &Stop<N>,
        steps: &[Step],
    ) -> Result<Option<Vec<Step>>, Limit> {
        let (mut play, leavers) =
            (from.play.clone(), from.play.crowd.pieces & !to.play.crowd.pieces);
        let to_beat = Step::detours(&steps[from.steps..to.steps]);
        let Some(mut rest) = self.way_out(&play, leavers, to_beat)? else { return Ok(None) };
        for &step in &rest {
            play.make(step);
            play.settle();
        }
        let (after_stretch, stretch) = (play.clone(), rest.len());
        for &step in &steps[to.steps..] {
            let stays = !step.is_door_move && play.at[usize::from(step.piece)] % LAYER == step.to;
            if play.crowd.coloured > 0 && !stays && self.space.is_legal(step, &play.at, &play.crowd)
            {
                play.make(step);
                play.settle();
                rest.push(step);
            }
        }
        if play.crowd.coloured == 0 {
            return Ok(Some(rest));
        }
        rest.truncate(stretch);
        let to_beat = Step::detours(&steps[from.steps..]) - Step::detours(&rest);
        let end = self.way_out(&after_stretch, !PieceSet::ZERO, to_beat)?;
        Ok(end.map(|end| [rest, end].concat()))
    }

    /// The steps by which the `leavers` get out with fewer detours than there are `to_beat`.
    fn way_out(
        &mut self,
        play: &Play<N>,
        leavers: PieceSet,
        to_beat: u32,
    ) -> Result<Option<Vec<Step>>, Limit> {
        if self.left == 0 {
            return Err(Limit::Work);
        } else if to_beat < 2 {
            return Ok(None);
        }
        let limits = Limits { max_states: Some(self.most.min(self.left)), ..self.budget.limits() };
        let (most_detours, clock) = (to_beat - 1, play.crowd.clock);
        let scope = Scope { leavers, most_detours, clock, ..Scope::new(limits) };
        let mut search = Search::new(self.space, scope);
        let outcome = search.run(&play.at, &mut |_| self.budget.goes_on());
        self.left = self.left.saturating_sub(search.positions());
        self.budget.count(search.positions())?;
        match outcome {
            Outcome::Limit { limit: limit @ (Limit::Stopped | Limit::Time), .. } => Err(limit),
            outcome => Ok(outcome.solved()),
        }
    }
}
