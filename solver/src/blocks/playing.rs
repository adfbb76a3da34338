//! Playing moves without a search: to see whether a solution still works, to drop its idle moves,
//! and to see which pieces can move at all.

use slidegen_levels::board::{Direction, Move};

use super::placement::PlacementId;
use super::space::Space;
use crate::bits::{Bits, hash_to_range, hash_words};

/// A position, with the placement of each of the board's pieces.
#[derive(Clone)]
struct Game<'a, const K: usize, const M: usize> {
    space: &'a Space<K, M>,
    at: Vec<PlacementId>,
    occupied: Bits<M>,
}

impl<'a, const K: usize, const M: usize> Game<'a, K, M> {
    fn new(space: &'a Space<K, M>) -> Self {
        Self { space, at: space.start_placements(), occupied: space.occupied(space.start()) }
    }

    /// Moves a `piece` along a `path`, and says whether the rules allow that. If not, it stays.
    fn play(&mut self, piece: usize, path: &[Direction]) -> bool {
        let mut id = self.at[piece];
        let others = self.occupied & !self.space.placement(id).body;
        for &way in path {
            id = self.space.placement(id).next[way as usize];
            if id == 0 || self.space.placement(id).body.intersects(others) {
                return false;
            }
        }
        (self.at[piece], self.occupied) = (id, others | self.space.placement(id).body);
        true
    }

    fn is_solved(&self) -> bool {
        let mut pieces = self.space.board.pieces.iter().zip(&self.at);
        pieces.all(|(it, &id)| it.goal.is_none_or(|goal| goal == self.space.corners[id as usize]))
    }

    /// Those of `moves` that can be played in their order, up to the one that solves the board.
    fn solve_by<'m>(mut self, moves: &[(usize, &'m Move)]) -> Option<Vec<(usize, &'m Move)>> {
        let mut played = Vec::with_capacity(moves.len());
        for &(piece, next) in moves {
            if self.play(piece, &next.path) {
                played.push((piece, next));
                if self.is_solved() {
                    return Some(played);
                }
            }
        }
        None
    }
}

/// A solution that is made of some of `moves`, if they hold one. No move of it can be left out along
/// with those that it makes room for.
pub(super) fn needed<const K: usize, const M: usize>(
    space: &Space<K, M>,
    moves: &[Move],
) -> Option<Vec<Move>> {
    let index = |it: &Move| space.board.pieces.iter().position(|piece| piece.id == it.piece);
    let moves = Vec::from_iter(moves.iter().filter_map(|it| Some((index(it)?, it))));
    let (mut game, mut done) = (Game::new(space), 0);
    let mut moves = game.clone().solve_by(&moves)?;
    while let Some(&(piece, next)) = moves.get(done) {
        if let Some(rest) = game.clone().solve_by(&moves[done + 1..]) {
            moves.splice(done.., rest);
        } else {
            game.play(piece, &next.path);
            done += 1;
        }
    }
    Some(moves.into_iter().map(|it| it.1.clone()).collect())
}

/// Those of `suspects` that stay put while so many random steps are tried, and the number that it
/// took to see the others move.
pub(super) fn unmoved<const K: usize, const M: usize>(
    space: &Space<K, M>,
    mut suspects: Vec<usize>,
    tries: u64,
) -> (Vec<usize>, u64) {
    let (mut game, mut tried) = (Game::new(space), 0);
    while tried < tries && !suspects.is_empty() {
        tried += 1;
        let choice = hash_to_range(hash_words(&[tried, hash_words(&[tried])]), 4 * space.pieces());
        if game.play(choice / 4, &[Direction::ALL[choice % 4]]) {
            suspects.retain(|&it| it != choice / 4);
        }
    }
    (suspects, tried)
}

/// The key of each position of a `solution`, the start among them.
pub(super) fn keys<const K: usize, const M: usize>(
    space: &Space<K, M>,
    solution: &[Move],
) -> Vec<Bits<K>> {
    let (mut game, mut keys) = (Game::new(space), vec![space.start()]);
    for Move { piece, path } in solution {
        let piece = space.board.pieces.iter().position(|it| it.id == *piece);
        game.play(piece.expect("it is a solution"), path);
        keys.push(space.pack(&mut game.at.clone()));
    }
    keys
}
