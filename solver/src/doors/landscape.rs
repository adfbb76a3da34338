//! A door puzzle as the [quick search](crate::quick) sees it. Its moves are those that are not
//! forced, which on most boards are the detours.
//!
//! A position scores by the door moves that are left, and by how often the piece that moved has
//! stood there with just those pieces on the board.

use super::gate::Clock;
use super::moves::Step;
use super::space::{Crowd, GONE, Space, Spot};
use crate::Limit;
use crate::bits::{hash_words, pack_u16, u16_at};
use crate::quick::{self, Budget, Landscape, Tally};

/// The [patience](Landscape::patience), times about the pieces.
const PATIENCE: u64 = 30_000_000;

/// The moves that are not forced of a short solution, or `None` if there is proven to be none.
pub(super) fn roam<const N: usize>(
    space: &Space<N>,
    clock: Clock,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>, Limit> {
    let mut land = DoorLandscape { space, clock };
    if land.is_solved(&land.start()) {
        return Ok(Some(Vec::new()));
    }
    let line = quick::roam(&mut land, None, budget)?;
    let between = |pair: &[Vec<u64>]| {
        let mut found = None;
        land.each_step(&pair[0], &mut |it, next| found = found.or((next == pair[1]).then_some(it)));
        found.expect("a move leads from each position to the next")
    };
    Ok(line.map(|line| line.windows(2).map(between).collect()))
}

/// A position is the spot of each piece, and then a word that counts the door moves left.
struct DoorLandscape<'a, const N: usize> {
    space: &'a Space<N>,
    clock: Clock,
}

impl<const N: usize> DoorLandscape<'_, N> {
    fn each_step(&self, position: &[u64], visit: &mut dyn FnMut(Step, &[u64])) {
        let space = self.space;
        let at = Vec::from_iter((0..space.start.len()).map(|piece| u16_at(position, piece)));
        let (crowd, mut child, mut words) = (space.crowd(&at, self.clock), at.clone(), Vec::new());
        let door_moves = space.has_choices(&crowd).then(|| space.door_moves(&at, &crowd));
        door_moves.into_iter().flatten().chain(space.detours(&at, &crowd)).for_each(|step| {
            let mut after = crowd;
            child.copy_from_slice(&at);
            space.make(step, &mut child, &mut after);
            self.settle(&mut child, &mut after, &mut words);
            if !space.timetable.rules_out(&after) {
                visit(step, &words);
            }
        });
    }

    /// Makes the forced moves, and sets `words` to the position.
    fn settle(&self, at: &mut [Spot], crowd: &mut Crowd<N>, words: &mut Vec<u64>) {
        self.space.settle(at, crowd);
        let layered = (crowd.pieces & self.space.layered).ones();
        let layers: u32 = layered.map(|it| self.space.door_moves_left(it, at[it]) - 1).sum();
        words.clear();
        pack_u16(at, words);
        words.push((crowd.coloured + layers).into());
    }
}

impl<const N: usize> Landscape for DoorLandscape<'_, N> {
    fn start(&self) -> Vec<u64> {
        let (mut at, mut words) = (self.space.start.clone(), Vec::new());
        let mut crowd = self.space.crowd(&at, self.clock);
        self.settle(&mut at, &mut crowd, &mut words);
        words
    }

    fn neighbours(&mut self, position: &[u64], out: &mut Vec<u64>) {
        self.each_step(position, &mut |_, next| out.extend(next));
    }

    fn is_solved(&self, position: &[u64]) -> bool {
        position.last() == Some(&0)
    }

    fn score(&mut self, parent: &[u64], position: &[u64], tally: &mut Tally) -> u32 {
        let spots = (0..self.space.start.len()).map(|it| (it as u64, u16_at(position, it)));
        let gone = spots.clone().filter(|it| it.1 == GONE);
        let gone = gone.fold(0, |hash, (piece, _)| hash_words(&[hash + 1, piece]));
        let moved = spots.filter(|&(piece, at)| at != u16_at(parent, piece as usize));
        let familiar = moved.map(|(piece, at)| tally.count(gone, &[piece << 16 | u64::from(at)]));
        64 * position[position.len() - 1] as u32 + familiar.min().unwrap_or(0)
    }

    fn patience(&self) -> u64 {
        PATIENCE / (self.space.start.len() as u64 + 4)
    }
}
