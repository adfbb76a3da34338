//! Asking for packs in TOML.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use slidegen_generator::{Control, Generated, Recipe, Settings, generate};
use slidegen_levels::board::{Board, Move};
use slidegen_levels::{Level, Pack, Puzzle, Solution};

/// A family so small that many slots first find a repeat of an earlier one.
pub const CROWDED: &str = "size = '3x3'; count = 40; par = '4..6'; opals = 0; blockers = 0";

/// `keys` is TOML in which `;` also ends a line.
pub fn settings(keys: &str) -> Settings {
    Settings::from_toml(&keys.replace(';', "\n")).unwrap()
}

pub fn recipe(keys: &str) -> Recipe {
    Recipe::new(&settings(keys), "a seed").unwrap()
}

pub fn attempt(recipe: &Recipe) -> Generated {
    generate(recipe, None, &Control::default()).unwrap()
}

/// The pack of a recipe that can be met.
#[track_caller]
pub fn pack(keys: &str) -> Pack {
    let Generated { pack, shortfalls, .. } = attempt(&recipe(keys));
    assert!(shortfalls.is_empty() && !pack.incomplete, "{keys}: {shortfalls:?}");
    pack
}

/// `pack` as it comes back from its file.
pub fn stored(pack: &Pack) -> Pack {
    slidegen_levels::notation::read(pack.to_json().as_bytes()).unwrap().pack
}

/// Runs `work` under a control that stops it once this many `levels` are found.
pub fn stopped_after<T>(levels: usize, work: impl FnOnce(&Control) -> T) -> T {
    let found = AtomicUsize::new(0);
    let (count, stop) = (|| _ = found.fetch_add(1, Relaxed), || found.load(Relaxed) >= levels);
    let mut control = Control::default();
    control.on_level = Some(&count);
    control.stop = Some(&stop);
    work(&control)
}

pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

pub fn parts(level: &Level) -> (&Board, &[Move]) {
    let (Puzzle::Board(board), Solution::Moves(moves)) =
        (&level.puzzle, level.solution.as_ref().unwrap())
    else {
        panic!("not a block level")
    };
    (board, moves)
}

pub fn pars(pack: &Pack) -> Vec<u32> {
    pack.levels.iter().map(|level| level.par.unwrap()).collect()
}
