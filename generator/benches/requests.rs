//! Times requests that are drawn from a seed, over every preset, size, grade, metric and mechanic.
//! The other benchmarks repeat a few requests, to which the generator could be tuned; a new seed here
//! gives requests that it has never met.
//!
//! ```text
//! cargo bench -p slidegen-generator --bench requests                 # 200 requests of seed 1
//! cargo bench -p slidegen-generator --bench requests -- 7 500        # 500 of seed 7
//! cargo bench -p slidegen-generator --bench requests -- 7 500 rush   # of those, the ones with this word
//! ```
//!
//! Each is printed as the flags of `slidegen generate`, so that a slow one can be run by itself.

use std::error::Error;
use std::time::Instant;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slidegen_generator::{Control, Recipe, Settings, generate};

const LEVELS: usize = 20;
const LONGEST_SIDE: u32 = 10;
/// The seconds in which a request should be complete, and after which it is stopped.
const TARGET: f64 = 5.0;

/// A key and its value.
type Key = (&'static str, &'static str);

const BLOCKS: &[Key] = &[
    ("gates", "1..2"),
    ("goals", "2"),
    ("opals", "100"),
    ("blockers", "0"),
    ("blockers", "1..3"),
    ("outlines", "100"),
    ("symmetric_starts", "60"),
    ("decoys", "true"),
];
const LANES: &[Key] = &[("blockers", "0"), ("blockers", "1..3"), ("outlines", "50")];
const CARS: &[Key] = &[("locks", "1"), ("door_locks", "1"), ("keys", "1"), ("colours", "2..3")];
const DOORS: &[Key] = &[
    ("axes", "1..2"),
    ("colourless", "1"),
    ("locks", "1..2"),
    ("door_locks", "1"),
    ("keys", "1"),
    ("cycles", "1"),
    ("layers", "1..2"),
    ("joined", "1"),
    ("hidden", "1..2"),
    ("star_pieces", "1"),
    ("paint", "1"),
    ("crates", "1"),
    ("bombs", "1"),
    ("dead_ends", "false"),
];
const FLOOR: &[Key] = &[
    ("rough", "1..2"),
    ("arrows", "1..2"),
    ("portals", "1"),
    ("coins", "1..2"),
    ("edge", "wrap"),
    ("walls", "1..4"),
    ("outlines", "50"),
    ("dead_ends", "false"),
];
const MARBLES: &[Key] = &[("walls", "1..3"), ("outlines", "50"), ("stoppers", "0..1")];
const STOPPERS: &[Key] = &[("goals", "2"), ("outlines", "50")];

const ALL_METRICS: &[&str] = &["step", "slide", "drag"];
const DOOR_METRICS: &[&str] = &["slide", "drag"];

/// A preset with the shortest side that it is drawn with, its metrics, and the keys
/// of which a request states up to two.
type Preset = (&'static str, Option<u32>, &'static [&'static str], &'static [Key]);

const PRESETS: [Preset; 13] = [
    ("ruby", Some(4), ALL_METRICS, BLOCKS),
    ("klotski", Some(4), ALL_METRICS, BLOCKS),
    ("rush", Some(6), ALL_METRICS, LANES),
    ("doors", Some(5), DOOR_METRICS, DOORS),
    ("jam", Some(6), DOOR_METRICS, DOORS),
    ("parking", Some(6), DOOR_METRICS, CARS),
    ("ice", Some(5), &[], FLOOR),
    ("maze", Some(8), &[], FLOOR),
    ("tilt", Some(5), &[], MARBLES),
    ("robots", Some(8), &[], STOPPERS),
    ("lockout", Some(5), &[], STOPPERS),
    ("tiles", Some(3), &[], &[]),
    ("sudoku", None, &[], &[("symmetry", "none"), ("symmetry", "mirror")]),
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut words = std::env::args().skip(1).filter(|it| !it.starts_with("--"));
    let seed = words.next().map_or(Ok(1), |it| it.parse())?;
    let count = words.next().map_or(Ok(200), |it| it.parse())?;
    let word = words.next().unwrap_or_default();
    let (mut random, mut times, mut refused) = (ChaCha8Rng::seed_from_u64(seed), Vec::new(), 0);
    for number in 0..count {
        let mut keys = draw(&mut random);
        keys.extend([("count", LEVELS.to_string()), ("seed", format!("r{seed}-{number}"))]);
        let flag = |(key, value): &(&str, String)| format!("--{} {value}", key.replace('_', "-"));
        let flags = Vec::from_iter(keys.iter().map(flag)).join(" ");
        if !flags.contains(&word) {
            continue;
        }
        match time(&keys) {
            Ok((seconds, LEVELS)) if seconds <= TARGET => {
                times.push(seconds);
                println!("{seconds:5.2} s            {flags}");
            }
            Ok((seconds, made)) => {
                times.push(f64::INFINITY);
                println!("{seconds:5.2} s, only {made:2}   {flags}");
            }
            Err(reason) => {
                refused += 1;
                println!("refused            {flags}: {reason}");
            }
        }
    }
    times.sort_by(f64::total_cmp);
    println!(
        "{} of {} complete within {TARGET} s, half within {:.2} s; {refused} more were refused at once",
        times.partition_point(|it| it.is_finite()),
        times.len(),
        times.get(times.len() / 2).ok_or("no request was timed")?
    );
    Ok(())
}

fn draw(random: &mut ChaCha8Rng) -> Vec<(&'static str, String)> {
    let (preset, side, metrics, extras) = PRESETS[random.random_range(0..PRESETS.len())];
    let mut keys = vec![("preset", preset.to_string())];
    if let Some(side) = side {
        // Boards are seldom far from square.
        let short = random.random_range(side..=LONGEST_SIDE);
        let long = LONGEST_SIDE.min(short + random.random_range(0..3));
        let (width, height) = if random.random() { (short, long) } else { (long, short) };
        keys.push(("size", format!("{width}x{height}")));
    }
    let mut sometimes = |key, percent, values: &[&str]| {
        let value = values[random.random_range(0..values.len())];
        keys.extend(random.random_ratio(percent, 100).then(|| (key, value.to_string())));
    };
    sometimes("grade", 60, &["easy", "medium", "hard", "expert"]);
    if !metrics.is_empty() {
        sometimes("metric", 25, metrics);
    }
    for _ in 0..random.random_range(0..3) {
        let extra = extras.choose(random).filter(|new| keys.iter().all(|it| it.0 != new.0));
        keys.extend(extra.map(|&(key, value)| (key, value.to_string())));
    }
    keys
}

/// The seconds that a request took, and the levels that it gave.
fn time(keys: &[(&str, String)]) -> Result<(f64, usize), Box<dyn Error>> {
    let line = |(key, value): &(&str, String)| match value.parse::<u32>().is_ok()
        || value.parse::<bool>().is_ok()
    {
        true => format!("{key} = {value}\n"),
        false => format!("{key} = '{value}'\n"),
    };
    let began = Instant::now();
    let recipe = Recipe::new(&Settings::from_toml(&String::from_iter(keys.iter().map(line)))?, "")?;
    let stop = || began.elapsed().as_secs_f64() > TARGET;
    let mut control = Control::default();
    control.stop = Some(&stop);
    let made = generate(&recipe, None, &control)?;
    Ok((began.elapsed().as_secs_f64(), made.pack.levels.len()))
}
