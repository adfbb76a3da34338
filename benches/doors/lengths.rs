//! How honest the lengths of generated levels are.

use rayon::prelude::*;
use slidegen::Level;
use slidegen_solver::NEVER_STOP;
use slidegen_solver::doors::short_route;

/// Every so many levels without a par are searched again.
const SAMPLE_STEP: usize = 8;
/// The patience of the generator's longest quick search, and how many times as long the check is.
const LAST_POSITIONS: u64 = 900_000;
const CHECK_FACTOR: u64 = 100;

/// What a far longer search makes of the detours of a sample, and its median gain.
pub fn print_shortenings(levels: &[Level]) {
    let unproven = Vec::from_iter(levels.iter().filter(|level| level.par.is_none()));
    let search = |level: &&Level| {
        let board = level.puzzle.board()?;
        let (detours, least) = (board.detours(level.length?), board.detours(level.at_least?));
        let found = short_route(board, least, CHECK_FACTOR * LAST_POSITIONS, NEVER_STOP).0;
        Some((detours, found.map_or(detours, |route| route.detours().min(detours))))
    };
    let mut pairs: Vec<_> = unproven.par_iter().step_by(SAMPLE_STEP).filter_map(search).collect();
    let gain = |&(before, after): &(u32, u32)| 100 * (before - after) / before;
    pairs.sort_by_key(gain);
    if let Some(median) = pairs.get(pairs.len() / 2).map(gain) {
        let list = pairs.iter().map(|(before, after)| format!("{before} to {after}"));
        println!(
            "  {} have no par; searched {CHECK_FACTOR} times as long: {}; median {median}%",
            unproven.len(),
            Vec::from_iter(list).join(", ")
        );
    }
}
