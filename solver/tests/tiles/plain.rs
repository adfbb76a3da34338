//! Boards to test on, and a breadth-first search that knows only the plain rules.

use std::collections::{HashMap, VecDeque};

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use slidegen_levels::board::Direction;
use slidegen_levels::tiles::Board;
use slidegen_solver::{Algorithm, Options, tiles};

/// The board written as in `1 2/3 0`.
pub fn board(text: &str) -> Board {
    let tiles: Vec<u16> = text.split([' ', '/']).map(|tile| tile.parse().unwrap()).collect();
    let height = text.split('/').count();
    Board::new((tiles.len() / height) as u8, height as u8, tiles).unwrap()
}

/// The fewest moves from `solved` to each arrangement that it can reach.
pub fn distances(solved: &Board) -> HashMap<Vec<u16>, usize> {
    let mut distances = HashMap::from([(solved.tiles().to_vec(), 0)]);
    let mut queue = VecDeque::from([(solved.clone(), 0)]);
    while let Some((board, distance)) = queue.pop_front() {
        for next in Direction::ALL.iter().filter_map(|&it| board.after(&[it]).ok()) {
            distances.entry(next.tiles().to_vec()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

/// Every arrangement of `count` tiles, the blank among them.
pub fn arrangements(count: u16) -> Vec<Vec<u16>> {
    (0..count).fold(vec![Vec::new()], |shorter, tile| {
        let with_tile = |tiles: Vec<u16>| {
            (0..=tiles.len()).map(move |at| [&tiles[..at], &[tile], &tiles[at..]].concat())
        };
        shorter.into_iter().flat_map(with_tile).collect()
    })
}

pub struct Dealer(pub ChaCha8Rng);

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A solved board with any target.
    pub fn solved(&mut self, width: u8, height: u8) -> Board {
        let mut tiles = Board::solved(width, height).unwrap().tiles().to_vec();
        tiles.shuffle(&mut self.0);
        Board::new(width, height, tiles.clone()).unwrap().with_target(tiles).unwrap()
    }

    /// Any solvable board with the target of `solved`.
    pub fn shuffled(&mut self, solved: &Board) -> Board {
        loop {
            let board = arranged(solved, self.solved(solved.width(), solved.height()).tiles());
            if board.parity().is_solvable() {
                return board;
            }
        }
    }

    /// `solved` after this many tries at a move.
    pub fn scrambled(&mut self, solved: &Board, tries: usize) -> Board {
        (0..tries).fold(solved.clone(), |board, _| {
            board.after(&[*Direction::ALL.choose(&mut self.0).unwrap()]).unwrap_or(board)
        })
    }
}

/// The board with these `tiles` and the target of `like`.
pub fn arranged(like: &Board, tiles: &[u16]) -> Board {
    let board = Board::new(like.width(), like.height(), tiles.into()).unwrap();
    board.with_target(like.target().into()).unwrap()
}

pub fn options(algorithm: Algorithm) -> Options {
    let mut options = Options::default();
    options.algorithm = algorithm;
    options
}

/// The length of the solver's solution, which must replay.
#[track_caller]
pub fn par(board: &Board, options: &Options) -> usize {
    let moves = tiles::solve(board, options).solved().unwrap_or_else(|| panic!("{board:?}"));
    assert_eq!(board.replay(&moves), Ok(()), "{board:?}");
    moves.len()
}
