//! The levels so far, kept so that a repeat is found without comparing every pair.

use std::borrow::Borrow;
use std::collections::{HashMap, HashSet};
use std::fmt;

use slidegen_levels::board::{Board, Move};
use slidegen_levels::{Kind, Level, Puzzle, Solution};
use slidegen_solver::{Limits, NEVER_STOP, Stop, has_fast_path};

use super::images::{self, Images};
use super::looks::{Gallery, Looks};
use super::marks::Marks;
use super::reach::Kin;
use super::reruns::{Rerun, Reruns, Seat};
use super::{Verdict, hash, memo};
use crate::{RecipeError, Repeats, Standard, sudoku, tiles};

/// Levels that later ones may repeat. A [`Verdict`] names one by the order of adding, from 0.
#[derive(Default)]
pub struct Ledger {
    len: usize,
    rules: Vec<Repeats>,
    /// The number of the first level with each hash: just as it stands,
    exact: HashMap<u64, usize>,
    /// the same under mirror and turn,
    starts: HashMap<u64, usize>,
    /// and likewise for every position on its solution.
    trodden: HashMap<u64, usize>,
    /// Boards by the hash of their inventory.
    kin: HashMap<u64, Kin>,
    looks: HashMap<Kind, Gallery>,
    reruns: Reruns,
    /// The ids of levels that are known by nothing else.
    avoided: HashSet<String>,
}

impl Ledger {
    /// The most positions that the generator spends on whether one level can reach another.
    pub const MAX_REACH_STATES: u64 = 300_000;

    /// An empty ledger that can be asked about any of `rules`.
    pub fn new(rules: impl IntoIterator<Item = Repeats>) -> Self {
        let asked = Vec::from_iter(rules);
        let rules = Vec::from_iter(Repeats::ALL.iter().copied().filter(|it| asked.contains(it)));
        Self { rules, ..Self::default() }
    }

    /// Adds a level, with the solution that was `proven` or else the one that it claims.
    pub fn add(&mut self, level: &Level, proven: Option<&Solution>) {
        let (number, puzzle) = (self.len, &level.puzzle);
        self.len += 1;
        if self.rules.contains(&Repeats::Identical) {
            self.exact.entry(exact(puzzle)).or_insert(number);
        }
        let Some(board) = puzzle.board() else {
            if self.rules != [Repeats::Identical] {
                self.starts.entry(start(puzzle).0).or_insert(number);
            }
            return self.reruns.add(Marks::default());
        };
        self.looks.entry(board.kind).or_default().add(Looks::of(&board.pieces));
        let images = Images::of(board);
        self.starts.entry(images.start()).or_insert(number);
        let positions = positions(board, || &images, moves(level, proven));
        let asked = |rule| self.rules.iter().any(|&it| applied(it, &images) == rule);
        let (follows_solution, follows_reach) =
            (asked(Repeats::Solution), asked(Repeats::Reachable));
        if follows_solution || follows_reach && puzzle.kind() == Kind::Ice {
            for &position in &positions {
                self.trodden.entry(position).or_insert(number);
            }
        }
        self.reruns.add(Marks::new(board, positions));
        if follows_reach {
            self.kin.entry(images.inventory).or_default().add(number, images);
        }
    }

    /// How many levels have been added.
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// Gives a `seat` to the level that was added with this `number`, or keeps it for one to come.
    pub(crate) fn seat(&mut self, seat: Seat, number: Option<usize>) {
        self.reruns.seat(seat, number);
    }

    /// Adds the level of each [memo].
    pub(crate) fn add_memos(&mut self, lines: &[String]) -> Result<(), RecipeError> {
        for line in lines {
            let damaged =
                || RecipeError::new(format!("recipe: the excluded level {line:?} is damaged"));
            self.add(&memo::read(line).ok_or_else(damaged)?, None);
        }
        Ok(())
    }

    /// Keeps the generator from making any level with one of these `ids`.
    pub(crate) fn avoid(&mut self, ids: &[String]) {
        self.avoided.extend(ids.iter().cloned());
    }

    /// Whether a level repeats one that was added. `proven` is as for [`Self::add`], and `limits`
    /// and `stop` bound the search for what a level can reach.
    pub fn check(
        &self,
        level: &Level,
        proven: Option<&Solution>,
        rule: Repeats,
        limits: &Limits,
        stop: Stop,
    ) -> Verdict {
        self.check_before(self.len, level, proven, rule, limits, stop)
    }

    /// As [`Self::check`], among the levels that were added before the one with this `number`. So
    /// many levels can be added first, and then checked side by side.
    pub fn check_before(
        &self,
        number: usize,
        level: &Level,
        proven: Option<&Solution>,
        rule: Repeats,
        limits: &Limits,
        stop: Stop,
    ) -> Verdict {
        let find = |firsts: &HashMap<u64, usize>, hash: u64| {
            firsts.get(&hash).copied().filter(|&first| first < number)
        };
        let verdict = |found: Option<usize>| found.map_or(Verdict::Fresh, Verdict::Repeats);
        if rule == Repeats::Identical {
            return verdict(find(&self.exact, exact(&level.puzzle)));
        }
        let (start, images) = start(&level.puzzle);
        let (None, Some(images)) = (find(&self.starts, start), images) else {
            return verdict(find(&self.starts, start));
        };
        let on_a_solution = || {
            let ours = || images.along(moves(level, proven)).into_iter();
            find(&self.trodden, start).or_else(|| ours().find_map(|it| find(&self.starts, it)))
        };
        let kin = self.kin.get(&images.inventory).filter(|kin| kin.images_before(number) > 0);
        match (applied(rule, &images), kin) {
            (Repeats::Solution, _) => verdict(on_a_solution()),
            // On ice the search may well be too long, so the solutions get a say first.
            (Repeats::Reachable, Some(kin)) => {
                match (level.puzzle.kind() == Kind::Ice).then(on_a_solution) {
                    Some(found @ Some(_)) => verdict(found),
                    _ => kin.check(number, &images, limits, stop),
                }
            }
            _ => Verdict::Fresh,
        }
    }

    /// The latest level that `level` is a rerun of, if any. `proven` is as for [`Self::add`].
    pub fn rerun(&self, level: &Level, proven: Option<&Solution>) -> Option<Rerun> {
        self.reruns.find(&Self::marks(level, proven))
    }

    /// If a level with these `marks` is a rerun: how many places it would stand from its like on
    /// this `seat`, up to [`Rerun::APART`].
    pub(crate) fn gap(&self, marks: &Marks, seat: impl FnOnce() -> Seat) -> Option<usize> {
        self.reruns.find(marks).map(|_| self.reruns.gap(marks, seat()))
    }

    /// Tiles and Sudoku have none. All the solutions of a tile puzzle end alike, and a Sudoku's is
    /// no way through positions.
    pub(crate) fn marks(level: &Level, proven: Option<&Solution>) -> Marks {
        level.puzzle.board().map_or_else(Marks::default, |board| {
            Marks::new(board, positions(board, || Images::of(board), moves(level, proven)))
        })
    }

    /// Whether `level` is known to repeat none that was added, and looks different enough.
    ///
    /// Its short search cannot be stopped, since a stopped run asks this of the levels that it keeps.
    pub(crate) fn is_fresh(&self, level: &Level, standard: &Standard) -> bool {
        let board = level.puzzle.board().filter(|_| !standard.allows_similar);
        let has_one_like = board.is_some_and(|board| {
            self.looks.get(&board.kind).is_some_and(|it| it.has_one_like(&Looks::of(&board.pieces)))
        });
        let limits = Limits::states(Self::MAX_REACH_STATES);
        (self.avoided.is_empty() || !self.avoided.contains(&level.puzzle.id()))
            && !has_one_like
            && self.check(level, None, standard.repeats, &limits, NEVER_STOP) == Verdict::Fresh
    }
}

/// For each of `levels`, the latest one before it that it is a rerun of. They are compared by the
/// solutions that they claim.
pub fn reruns(levels: &[Level]) -> Vec<Option<Rerun>> {
    let mut earlier = Reruns::default();
    let rerun = |level| {
        let marks = Ledger::marks(level, None);
        let rerun = earlier.find(&marks);
        earlier.add(marks);
        rerun
    };
    levels.iter().map(rerun).collect()
}

/// The hash of the start of a `board` with these `images`, and of the position after each move. A
/// door level has none, since each piece that leaves makes it another puzzle.
fn positions<I: Borrow<Images>>(
    board: &Board,
    images: impl FnOnce() -> I,
    moves: &[Move],
) -> Vec<u64> {
    if board.kind == Kind::Doors {
        return Vec::new();
    }
    let images = images();
    let mut positions = images.borrow().along(moves);
    positions.push(images.borrow().start());
    positions
}

/// The strictest rule, up to the one that is `asked` for, that can be applied to a board.
fn applied(asked: Repeats, images: &Images) -> Repeats {
    let board = &images.all[0].1;
    match asked {
        // A position on a door level's solution has fewer pieces, and is another puzzle.
        Repeats::Reachable | Repeats::Solution if board.kind == Kind::Doors => Repeats::Mirror,
        Repeats::Reachable if !has_fast_path(board) => Repeats::Solution,
        _ => asked,
    }
}

fn moves<'a>(level: &'a Level, proven: Option<&'a Solution>) -> &'a [Move] {
    proven.or(level.solution.as_ref()).and_then(Solution::moves).unwrap_or_default()
}

fn exact(puzzle: &Puzzle) -> u64 {
    match puzzle {
        Puzzle::Board(board) => images::exact(board),
        Puzzle::Tiles(board) => hash::of(tiles::fingerprint::exact(board)),
        Puzzle::Sudoku(givens) => hash::of(givens.digits()),
    }
}

/// The hash that `puzzle` shares with its mirror images, and those of a board.
fn start(puzzle: &Puzzle) -> (u64, Option<Images>) {
    match puzzle {
        Puzzle::Board(board) => {
            let images = Images::of(board);
            (images.start(), Some(images))
        }
        Puzzle::Tiles(board) => (hash::of(tiles::fingerprint::lowest_image(board)), None),
        Puzzle::Sudoku(givens) => (hash::of(sudoku::fingerprint::lowest_image(givens)), None),
    }
}

impl fmt::Debug for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Ledger").field("len", &self.len).finish_non_exhaustive()
    }
}
