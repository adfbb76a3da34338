//! Choosing a search for a board.

use slidegen_levels::board::Direction;
use slidegen_levels::tiles::Board;

use super::conflicts::Conflicts;
use super::counter::PositionCounter;
use super::grid::Grid;
use super::landscape::{TileLandscape, blank_and_bound};
use super::patterns::{self, MAX_AREA, Partitions};
use super::{astar, ida, rows};
use crate::quick::{self, Budget};
use crate::{Algorithm, Limit, Options, Outcome, Progress};

/// The most cells on a board that A* solves sooner than tables could be built. The hardest
/// 8-puzzles take it 0.3 ms (docs/performance.md).
const MAX_ASTAR_AREA: usize = 9;
/// The most cells on a board whose search needs no limit. A 15-puzzle of 80 moves, the most that
/// any needs, takes seconds (docs/performance.md).
pub const MAX_UNLIMITED_AREA: usize = 16;

/// The most cells on a board where a beam may beat solving by rows.
const MAX_BEAM_AREA: usize = 400;

/// Finds a shortest solution, or with [`Algorithm::Rows`] or [`Algorithm::Quick`] any solution.
///
/// On more than 9 cells, [`Algorithm::Auto`] gives the first of the shortest solutions in the order
/// up, down, left, right. What a seed gives relies on that, so a faster search must keep to it.
///
/// Parity tells an unsolvable board at once. A search of more than 16 cells, or without room for
/// tables, may run for ever without filling memory. So unless `options` limit its positions, it
/// stops after a number of them that takes some seconds.
pub fn solve(board: &Board, options: &Options) -> Outcome<Vec<Direction>> {
    solve_watched(board, options, &mut |_| true)
}

/// As [`solve`], calling `watch` every so many positions. The search stops when it returns false.
pub fn solve_watched(
    board: &Board,
    options: &Options,
    watch: &mut dyn FnMut(Progress) -> bool,
) -> Outcome<Vec<Direction>> {
    if !board.parity().is_solvable() {
        return Outcome::Unsolvable;
    }
    if options.algorithm == Algorithm::Rows {
        return rows::plan(board).map_or(Outcome::Unsolvable, |plan| Outcome::Found(plan.moves));
    }
    let (grid, homes, blank) = (Grid::of(board), board.homes(), board.blank());
    let conflicts = Conflicts::new(grid, homes[blank].into());
    if options.algorithm == Algorithm::Quick {
        let exact = |options: &Options, watch: quick::Watcher| {
            // Tables would take longer to build than all the rest.
            let mut options = *options;
            options.limits.max_memory *= u64::from(grid.area() <= MAX_ASTAR_AREA);
            solve_watched(board, &options, watch)
        };
        let mut land = TileLandscape { conflicts: &conflicts, homes: &homes, blank };
        return quick::solve(options, watch, quick::EXACT_POSITIONS, exact, |budget| {
            Ok(roam(board, &mut land, budget))
        });
    }
    let mut counter = PositionCounter::new(options.limits, watch);
    let blank_path = match options.algorithm {
        Algorithm::Bfs => astar::search(&conflicts, &homes, blank, false, &mut counter),
        Algorithm::Auto if grid.area() > MAX_ASTAR_AREA => {
            deepen(&conflicts, &homes, blank, &mut counter)
        }
        _ => astar::search(&conflicts, &homes, blank, true, &mut counter),
    };
    counter.outcome(blank_path.map(|blank_path| grid.moves(&blank_path)))
}

/// The solution by rows, unless a beam finds a shorter one.
fn roam(board: &Board, land: &mut TileLandscape, budget: &mut Budget) -> Option<Vec<Direction>> {
    let (by_rows, grid) = (rows::plan(board)?.moves, land.conflicts.grid);
    let line = (grid.area() <= MAX_BEAM_AREA)
        .then(|| quick::roam(land, Some(by_rows.len() as u32), budget).ok().flatten());
    let blank_path =
        |line: quick::Line| Vec::from_iter(line.iter().map(|it| blank_and_bound(it).0));
    Some(line.flatten().map_or(by_rows, |line| grid.moves(&blank_path(line))))
}

/// A number of moves that no solution is shorter than: Manhattan distance and linear conflicts.
pub fn lower_bound(board: &Board) -> u32 {
    let homes = board.homes();
    Conflicts::new(Grid::of(board), homes[board.blank()].into()).bound(|cell| homes[cell].into())
}

/// The most bytes that the pattern databases for `board` take, or 0 if its search uses none.
pub fn table_bytes(board: &Board) -> u64 {
    let (grid, blank_home) = (Grid::of(board), board.homes()[board.blank()]);
    let has_tables = (MAX_ASTAR_AREA + 1..=MAX_AREA).contains(&grid.area());
    if has_tables { Partitions::new(grid, blank_home.into()).bytes() } else { 0 }
}

/// IDA*, at first without tables, since a board that is nearly solved needs none. The switch never
/// depends on which tables are cached, so a limit gives the same answer everywhere.
fn deepen(
    conflicts: &Conflicts,
    homes: &[u16],
    blank: usize,
    counter: &mut PositionCounter,
) -> Result<Vec<usize>, Limit> {
    let (grid, area) = (conflicts.grid, homes.len());
    let partitions = (area <= MAX_AREA).then(|| Partitions::new(grid, homes[blank].into()));
    let asked = counter.limits.max_states;
    let Some(partitions) = partitions.filter(|it| it.bytes() <= counter.limits.max_memory) else {
        // The bound takes longer to update along longer lines, so larger boards get fewer
        // positions.
        counter.allow(asked.or(Some(2_000_000_000 / (grid.width + grid.height) as u64)));
        return ida::search(conflicts, homes, blank, counter).map_err(|limit| match limit {
            Limit::States if asked.is_none() && area <= MAX_AREA => Limit::Memory,
            limit => limit,
        });
    };
    // 200 million positions take some seconds (docs/performance.md). The first try without tables
    // is longer where they take longer to build; its two lengths are rough choices.
    let most = asked.or((area > MAX_UNLIMITED_AREA).then_some(200_000_000));
    let probe = if area <= MAX_UNLIMITED_AREA { 2000 } else { 200_000 };
    counter.allow(Some(most.unwrap_or(probe).min(probe)));
    match ida::search(conflicts, homes, blank, counter) {
        Err(Limit::States) if most.is_none_or(|most| most > probe) => {
            counter.allow(most);
            patterns::search(grid, &partitions, homes, blank, counter)
        }
        ended => ended,
    }
}
