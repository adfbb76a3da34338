//! A run heeds its caller's stop, and a stop changes no level.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use slidegen_generator::{Control, Generated, Recipe, generate};

use crate::orders::{on_threads, recipe};

/// Generates on one thread until `stop` says yes.
fn until(recipe: &Recipe, stop: &(dyn Fn() -> bool + Sync)) -> Generated {
    let mut control = Control::default();
    control.stop = Some(stop);
    on_threads(1, || generate(recipe, None, &control).unwrap())
}

/// The longest time between two questions is how long a caller could be kept waiting.
#[test]
fn every_kind_at_its_largest_size_keeps_asking_whether_to_stop() {
    const WATCHED_FOR: Duration = Duration::from_millis(800);
    const LONGEST_WAIT: Duration = Duration::from_secs(3);
    for keys in [
        "size = 32; count = 1",
        "preset = 'doors'; size = 32; count = 1",
        "preset = 'doors'; size = 32; count = 1; locks = 20; colourless = 20",
        "preset = 'ice'; size = 32; count = 1; par = 40",
        "preset = 'robots'; size = 32; count = 1; par = 30",
        "preset = 'tilt'; size = 32; count = 1; par = 50",
        "preset = 'lockout'; count = 1; stoppers = 6; par = 18",
        "preset = 'tiles'; size = 100; count = 100",
        "preset = 'tiles'; size = '2x8'; count = 1; par = 100",
        "preset = 'sudoku'; count = 1; givens = 18",
    ] {
        let (recipe, began) = (recipe(keys), Instant::now());
        let last_asked = Mutex::new(began);
        let stop = || {
            let waited =
                std::mem::replace(&mut *last_asked.lock().unwrap(), Instant::now()).elapsed();
            assert!(waited < LONGEST_WAIT, "{keys}: {waited:?}");
            began.elapsed() > WATCHED_FOR
        };
        until(&recipe, &stop);
        assert!(began.elapsed() < WATCHED_FOR + LONGEST_WAIT, "{keys}: {:?}", began.elapsed());
    }
}

#[test]
fn wherever_a_stop_falls_a_run_keeps_only_the_levels_that_its_seed_gives() {
    for keys in [
        "size = 4; count = 2; par = '8..12'",
        "preset = 'doors'; count = 2; grade = 'easy'; locks = 1",
        "preset = 'ice'; count = 2; par = '4..6'",
        "preset = 'lockout'; count = 2; stoppers = 3; blockers = 0; par = 5; dead_ends = true",
    ] {
        let (recipe, asked) = (recipe(keys), AtomicU64::new(0));
        let whole = until(&recipe, &|| asked.fetch_add(1, Relaxed) == u64::MAX).pack.levels;
        let questions = asked.load(Relaxed);
        // The last checks of a level are where a search that was cut short could pass for a result.
        for cut in
            (questions.saturating_sub(40)..questions).chain((0..10).map(|it| it * questions / 10))
        {
            asked.store(0, Relaxed);
            let kept = until(&recipe, &|| asked.fetch_add(1, Relaxed) >= cut).pack.levels;
            assert!(kept.iter().all(|level| whole.contains(level)), "{keys}: stopped at {cut}");
        }
    }
}
