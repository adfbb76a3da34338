//! Finding repeats among ice levels.
//!
//! That one start leads to another does not mean that the other leads back, so two levels repeat
//! each other if *either* reaches the other. Only levels with the same floor, goals and stoppers
//! can, and no level is explored until there is another such.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

use slidegen_levels::board::{Board, Cell, Move, Piece, Symmetry};
use slidegen_levels::{Puzzle, Solution};
use slidegen_solver::ice::explore;
use slidegen_solver::{Limits, NEVER_STOP};

use crate::Repeats;
use crate::repeats::{KindLedger, Verdict};

pub(super) const USUAL_REPEATS: Repeats = Repeats::Reachable;

#[derive(Default)]
pub(super) struct IceLedger {
    len: usize,
    by_id: HashMap<String, usize>,
    /// By [`floor_key`], each with its number.
    by_floor: HashMap<u64, Vec<(usize, Entry)>>,
}

/// A level, turned so that its floor has the lowest key. Positions are known by their hashes.
struct Entry {
    image: Board,
    /// The start of each such image; there are several if the floor is symmetric.
    starts: Vec<u64>,
    /// The positions on its solution, sorted.
    solution: Vec<u64>,
    /// All that it can reach, sorted, unless those proved too many.
    reach: OnceLock<Option<Vec<u64>>>,
}

impl Entry {
    fn new(board: &Board, solution: &[Move]) -> (u64, Self) {
        let images = Vec::from_iter(Symmetry::all().map(|it| (it, board.seen_through(it))));
        let keys = Vec::from_iter(images.iter().map(|it| floor_key(&it.1)));
        let lowest = *keys.iter().min().expect("there are eight");
        let mut images =
            Vec::from_iter(images.into_iter().zip(keys).filter(|it| it.1 == lowest).map(|it| it.0));
        let starts = images.iter().map(|it| position_hash(&it.1)).collect();
        let (symmetry, image) = images.swap_remove(0);
        let mut solution = Vec::from_iter(
            board.along(solution).map(|it| position_hash(&it.seen_through(symmetry))),
        );
        solution.sort_unstable();
        (lowest, Self { image, starts, solution, reach: OnceLock::new() })
    }

    /// Whether it leads to the start of `other` under a `rule`; `None` if that takes too many
    /// positions.
    fn leads_to(&self, other: &Self, rule: Repeats, limits: &Limits) -> Option<bool> {
        let is_among =
            |sorted: &[u64]| other.starts.iter().any(|it| sorted.binary_search(it).is_ok());
        if other.starts.contains(&self.starts[0]) {
            return Some(true);
        } else if rule == Repeats::Mirror {
            return Some(false);
        } else if rule == Repeats::Solution || is_among(&self.solution) {
            return Some(is_among(&self.solution));
        }
        let reach = self.reach.get_or_init(|| {
            let graph = explore(&self.image, limits, NEVER_STOP).ok()?;
            let kinds = Vec::from_iter(self.image.pieces.iter().map(kind_hash));
            let hash = |position| {
                graph
                    .places(position)
                    .map(|(it, corner)| placed(kinds[it], corner))
                    .fold(0, u64::wrapping_add)
            };
            let mut reach = Vec::from_iter(graph.short_of_a_win().map(hash));
            reach.sort_unstable();
            Some(reach)
        });
        reach.as_deref().map(is_among)
    }
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// It is the same for like pieces, wherever they are.
fn kind_hash(piece: &Piece) -> u64 {
    hash_of((&piece.shape, piece.axis, &piece.colour, piece.goal))
}

fn placed(kind: u64, corner: Cell) -> u64 {
    hash_of((kind, corner))
}

/// It is the same if like pieces change places.
fn position_hash(board: &Board) -> u64 {
    board
        .pieces
        .iter()
        .map(|piece| placed(kind_hash(piece), piece.corner))
        .fold(0, u64::wrapping_add)
}

/// A hash of all that no move changes.
fn floor_key(board: &Board) -> u64 {
    let lasting = board.pieces.iter().filter(|piece| piece.colour.is_none());
    let parts = (lasting.map(kind_hash))
        .chain(board.blockers.iter().map(hash_of))
        .chain(board.distinct_walls().into_iter().map(hash_of))
        .chain(board.holes.iter().map(|hole| hash_of((hole.cell, &hole.colour))));
    hash_of((board.width, board.height, board.motion, board.edge, parts.fold(0, u64::wrapping_add)))
}

fn entry(puzzle: &Puzzle, solution: Option<&Solution>) -> Option<(u64, Entry)> {
    Some(Entry::new(puzzle.board()?, solution.and_then(Solution::moves).unwrap_or_default()))
}

impl KindLedger for IceLedger {
    fn add(&mut self, puzzle: &Puzzle, solution: Option<&Solution>) {
        if let Some((key, entry)) = entry(puzzle, solution) {
            self.by_id.entry(puzzle.id()).or_insert(self.len);
            self.by_floor.entry(key).or_default().push((self.len, entry));
        }
        self.len += 1;
    }

    fn check(
        &self,
        puzzle: &Puzzle,
        solution: Option<&Solution>,
        rule: Repeats,
        limits: &Limits,
    ) -> Verdict {
        if rule == Repeats::Identical {
            return self.by_id.get(&puzzle.id()).map_or(Verdict::Fresh, |&it| Verdict::Repeats(it));
        }
        let Some((key, new)) = entry(puzzle, solution) else { return Verdict::Fresh };
        let mut verdict = Verdict::Fresh;
        for (number, old) in self.by_floor.get(&key).into_iter().flatten() {
            for (from, to) in [(old, &new), (&new, old)] {
                match from.leads_to(to, rule, limits) {
                    Some(true) => return Verdict::Repeats(*number),
                    Some(false) => {}
                    None => verdict = Verdict::Undecided,
                }
            }
        }
        verdict
    }
}
