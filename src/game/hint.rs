//! The way on from where a game stands, and the way back from a dead end.

use std::borrow::Cow;

use slidegen_levels::sorting::Arrange;
use slidegen_levels::words::count;

use super::Game;
use crate::plan::own_solution;
use crate::solve::started;
use crate::{Action, Algorithm, Control, Options, Outcome, Progress, Puzzle, Solution, kinds};

/// A way to win from where a [`Game`] stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The moves. The first is the hint proper, and may only go on with the player's last.
    pub moves: Vec<Action>,
    /// What they add to the game's count. Finishing the player's last move adds nothing, and
    /// dragging its piece back takes one off, so this can be below zero.
    pub to_go: i32,
}

/// Why a player can no longer win, as far as that is known.
#[derive(Clone, Debug, Default)]
pub(crate) struct Setback {
    pub reason: Option<String>,
    /// In a dead end, the fewest moves to take back.
    pub undo: Option<u32>,
}

impl Game {
    /// The way to win that adds the least to the count, short of taking back more than the last
    /// move. It is only [found](Outcome::Found) where that cannot be proven while a player waits,
    /// as on a huge board. In a level that has a length in place of a par, it follows the level's
    /// own solution, or else a quick search.
    pub fn hint(&self, options: &Options, control: &Control) -> Outcome<Hint> {
        let moves = |position: &Puzzle, solution: Solution| (self.rules)(position).moves(&solution);
        if let Some(rest) = self.rest_of_own_solution() {
            return Outcome::Found(self.hint_of(rest));
        }
        let plain =
            self.solve(options, control).0.map(|it| self.hint_of(moves(self.position(), it)));
        let mut best = match plain {
            Outcome::Solved(hint) if !hint.moves.is_empty() => hint,
            plain => return plain,
        };

        // Going on with the last move costs nothing, and taking it back gains a move. That is tried
        // last, so that no hint takes a piece back only to move it again.
        let mut exact = *options;
        if exact.algorithm == Algorithm::Quick {
            exact.algorithm = Algorithm::Auto;
        }
        let (par, mut is_proven) = (best.moves.len() as i32, true);
        for (gain, action, there) in self.free_moves() {
            let to_beat = best.to_go + gain;
            // One move lowers par by one at most.
            if to_beat < par {
                continue;
            } else if control.is_stopped() {
                return Outcome::Found(best);
            }
            let is_short = |moves: u32| moves < to_beat as u32;
            let mut watch = |reached: Progress| is_short(reached.depth) && !control.is_stopped();
            match (self.rules)(&there).solve(&started(&exact), &mut watch) {
                Outcome::Solved(rest) if is_short(rest.length()) => {
                    best = self.hint_of([action].into_iter().chain(moves(&there, rest)).collect());
                }
                Outcome::Limit { at_least, .. } if is_short(at_least) => is_proven = false,
                _ => {}
            }
        }
        if is_proven { Outcome::Solved(best) } else { Outcome::Found(best) }
    }

    /// What is left of the solution of a level with a length, if the player stands on its way.
    fn rest_of_own_solution(&self) -> Option<Vec<Action>> {
        let own = own_solution(&self.level).filter(|_| self.has_length() && !self.is_won())?;
        let (start, mut position) = (&self.level.puzzle, self.level.puzzle.clone());
        let (mut moves, mut made) = ((self.rules)(start).moves(own), None);
        for (index, action) in moves.iter().enumerate() {
            made = (position == *self.position()).then_some(index).or(made);
            position = kinds::play(start, &position, action).ok()?;
        }
        Some(moves.split_off(made?))
    }

    /// Whether its level has a short solution, and says that a proof is out of reach.
    fn has_length(&self) -> bool {
        self.level.par.is_none() && self.level.graded_moves().is_some()
    }

    /// The `options` that suit its level, and a player who is waiting.
    fn suited(&self, options: &Options) -> Options {
        let mut options = *options;
        options.is_brief = true;
        if self.has_length() {
            options.algorithm = Algorithm::Quick;
        }
        options
    }

    /// Each way to go on with the last move: what it takes off the count, and where it leads. The
    /// way back to where that move began comes last.
    fn free_moves(&self) -> Vec<(i32, Action, Puzzle)> {
        if !matches!(self.history.last(), Some((Action::Slide(_), _))) {
            return Vec::new();
        }
        let earlier = self.before_last_move();
        let made = |action| {
            let there = kinds::play(&self.level.puzzle, self.position(), &action);
            let there = there.expect("the move is legal");
            (i32::from(there == *earlier), action, there)
        };
        let free = self.legal_moves().into_iter().filter(|it| self.goes_on(it));
        let mut ways = free.map(made);
        let mut free: Vec<(i32, Action, Puzzle)> = Vec::new();
        // Each piece of a group can take it to the same places.
        while let Some(way) = ways.find(|way| free.iter().all(|it| it.2 != way.2)) {
            free.push(way);
        }
        free.arrange_by(|(gain, ..)| *gain);
        free
    }

    /// The hint of some winning `moves`. Those that go on with the player's own are counted by
    /// playing them, and each of the rest counts as one.
    fn hint_of(&self, moves: Vec<Action>) -> Hint {
        let (mut game, mut rest) = (Cow::Borrowed(self), &moves[..]);
        while let [next, later @ ..] = rest
            && game.goes_on(next)
        {
            game.to_mut().play(std::slice::from_ref(next)).expect("a solution is legal");
            rest = later;
        }
        let to_go = game.count() as i32 + rest.len() as i32 - self.count() as i32;
        Hint { moves, to_go }
    }

    /// Where the [hint](Self::hint) is that there is no solution: the fewest moves to undo until
    /// there is one. It is `None` if the level never had a solution, or if a search meets its limit.
    pub fn moves_to_undo(&self, options: &Options, control: &Control) -> Option<u32> {
        let is_stuck = self.solve(options, control).0 == Outcome::Unsolvable;
        is_stuck.then(|| self.setback(options, control).undo)?
    }

    /// What went wrong, given that the position has no solution.
    pub(crate) fn setback(&self, options: &Options, control: &Control) -> Setback {
        let start = &self.level.puzzle;
        if !(self.rules)(start).has_dead_ends() {
            return Setback { reason: self.rules().mistakes(start), undo: None };
        }
        let positions = [&self.first].into_iter().chain(self.history.iter().map(|it| &it.1));
        let earlier = Vec::from_iter(positions.take(self.history.len()));
        // No move leads out of a dead end, so the positions that can be won all come first.
        let mut is_sure = true;
        let winnable = earlier.partition_point(|position| {
            let options = started(&self.suited(options));
            let outcome = (self.rules)(position).solve(&options, &mut |_| !control.is_stopped());
            is_sure &= !matches!(outcome, Outcome::Limit { .. });
            outcome != Outcome::Unsolvable
        });
        let undo = (is_sure && winnable > 0).then(|| earlier.len() - winnable + 1);
        let reason = undo.map(|moves| format!("this is a dead end; undo {}", count(moves, "move")));
        Setback { reason, undo: undo.map(|moves| moves as u32) }
    }

    /// Solves the position for a waiting player, with no regard to the last move. No solution is
    /// shorter than the number that comes with the outcome.
    pub(crate) fn solve(&self, options: &Options, control: &Control) -> (Outcome<Solution>, u32) {
        let (options, mut depth) = (&started(&self.suited(options)), 0);
        let outcome = self.rules().solve_promptly(options, &mut |reached| {
            depth = depth.max(reached.depth);
            !control.is_stopped()
        });
        match outcome {
            Outcome::Found(found) if depth > 0 && found.length() <= depth => {
                (Outcome::Solved(found), depth)
            }
            outcome => (outcome, depth),
        }
    }
}
