//! One recipe gives the same bytes on any threads, in any shards, and however often it is stopped.

use slidegen_generator::{Control, Hunt, Recipe, Shards, generate, reruns};
use slidegen_levels::Pack;

use crate::orders::{attempt, on_threads, pack, recipe, stopped_after, stored};

/// A family so small that many a first round is a repeat, though it is far from running out.
const CROWDED: &str = "size = 3; count = 20; par = '4..6'; opals = 0; blockers = 0";

const RERUNS: &str = "size = '2x5'; count = 9; par = '27..30'; goal = '0,0'; opals = 0; \
                      blockers = 0; repeats = 'solution'; order = 'shuffled'";

/// An ordinary request, one full of repeats, one with chapters, and one that falls short; then
/// tiles that run out, and tiles from each source among blocks; then levels that come from a pool,
/// and from an atlas so small that some must be reruns.
const REQUESTS: [&str; 8] = [
    "size = '4x4'; count = 16; curve = '8..20'",
    CROWDED,
    "size = 3; par = '4..7'; opals = 0; [[chapters]]; count = 10; [[chapters]]; count = 6; repeats = 'solution'",
    "size = '2x3'; count = 60",
    "preset = 'tiles'; size = '3x2'; par = '2..7'; count = 50; repeats = 'mirror'",
    "preset = 'tiles'; count = 3; [[chapters]]; size = 5; [[chapters]]; preset = 'ruby'; size = 3; [[chapters]]; size = 6; curve = '2..40'",
    "preset = 'rush'; count = 3; curve = '12..14'",
    RERUNS,
];

#[test]
fn any_number_of_threads_gives_the_same_bytes() {
    for recipe in REQUESTS.map(recipe) {
        let [one, two, five] = [1, 2, 5].map(|n| on_threads(n, || attempt(&recipe).pack.to_json()));
        assert_eq!((&one, &one), (&two, &five));
    }
}

#[test]
fn another_seed_gives_other_levels() {
    let with_seed = |seed| pack(&format!("seed = {seed}; {}", REQUESTS[0])).levels;
    assert_ne!(with_seed(1), with_seed(2));
}

fn shards(recipe: &Recipe, parts: usize, make: impl Fn(&Recipe) -> Pack) -> Vec<(String, Pack)> {
    let shard = |part| {
        let name = format!("{part}/{parts}");
        let recipe = recipe.clone().sharded(name.parse().unwrap()).unwrap();
        (name, stored(&make(&recipe)))
    };
    (1..=parts).rev().map(shard).collect()
}

fn merge(shards: &[(String, Pack)], earlier: Option<&Pack>, control: &Control) -> Pack {
    Shards::new(shards.to_vec()).unwrap().merge(earlier, control).unwrap().pack
}

#[test]
fn merged_shards_are_one_run() {
    for recipe in REQUESTS.map(recipe) {
        let whole = attempt(&recipe).pack.to_json();
        for parts in [1, 3, 20] {
            let shards = shards(&recipe, parts, |shard| attempt(shard).pack);
            assert_eq!(merge(&shards, None, &Control::default()).to_json(), whole);
        }
    }
}

#[test]
fn merging_again_keeps_the_keys_of_both_the_shards_and_the_merged_pack() {
    let with_key = |pack: &Pack, key: &str| {
        let json = pack.to_json().replacen('{', &format!("{{{key},"), 1);
        let json = json.replace(r#"{"kind""#, &format!(r#"{{{key},"kind""#));
        slidegen_levels::notation::read(json.as_bytes()).unwrap().pack
    };
    let (recipe, control) = (recipe(REQUESTS[0]), Control::default());
    let keyed = |key| shards(&recipe, 2, |shard| with_key(&attempt(shard).pack, key));
    let earlier = with_key(&attempt(&recipe).pack, r#""coins":1"#);
    let json = merge(&keyed(r#""music":2"#), Some(&earlier), &control).to_json();
    assert_eq!(["coins", "music"].map(|key| json.matches(key).count()), [17, 17]);

    let refusal = Shards::new(keyed(r#""coins":2"#)).unwrap().merge(Some(&earlier), &control);
    assert!(refusal.unwrap_err().to_string().contains(r#"the key "coins" of the pack"#));
}

#[test]
fn the_crowded_family_does_make_shards_repeat_each_other() {
    let shards = shards(&recipe(CROWDED), 3, |shard| attempt(shard).pack);
    let merged = merge(&shards, None, &Control::default());
    let mut made = shards.iter().flat_map(|(_, shard)| &shard.levels);
    assert!(made.any(|level| !merged.levels.contains(level)));
}

#[test]
fn the_small_atlas_does_leave_some_slots_a_rerun() {
    assert!(reruns(&pack(RERUNS).levels).iter().any(Option::is_some));
}

#[test]
fn merging_makes_what_unfinished_shards_lack() {
    let recipe = recipe(CROWDED);
    let stopped = |shard: &Recipe| stopped_after(4, |it| generate(shard, None, it)).unwrap().pack;
    let merged = merge(&shards(&recipe, 3, stopped), None, &Control::default());
    assert_eq!(merged.to_json(), attempt(&recipe).pack.to_json());
}

/// Stops `run` ever later, each time going on from what it left, and holds every pack that passes
/// for complete, and the last in any case, to be `whole`.
fn limp(whole: &Pack, run: impl Fn(Option<&Pack>, &Control) -> Pack + Sync) {
    for (threads, stride) in [(1, 1), (2, 3), (5, 7)] {
        let mut earlier = None;
        for levels in (0..whole.levels.len() + stride).step_by(stride).chain([usize::MAX]) {
            let pack =
                on_threads(threads, || stopped_after(levels, |it| run(earlier.as_ref(), it)));
            if !pack.incomplete || levels == usize::MAX {
                assert_eq!(pack.to_json(), whole.to_json(), "{levels} levels, {threads} threads");
            }
            earlier = Some(stored(&pack));
        }
    }
}

#[test]
fn a_run_that_is_stopped_and_resumed_is_one_run() {
    for recipe in REQUESTS.map(recipe) {
        limp(&attempt(&recipe).pack, |earlier, it| generate(&recipe, earlier, it).unwrap().pack);
    }
}

#[test]
fn a_merge_that_is_stopped_and_resumed_is_one_run() {
    let recipe = recipe(CROWDED);
    let shards = shards(&recipe, 2, |shard| attempt(shard).pack);
    limp(&attempt(&recipe).pack, |earlier, control| merge(&shards, earlier, control));
}

#[test]
fn a_stopped_run_keeps_what_it_found_and_asks_for_no_change() {
    let run = || stopped_after(5, |it| generate(&recipe(REQUESTS[0]), None, it)).unwrap();
    let generated = on_threads(1, run);
    assert!(generated.pack.incomplete);
    assert_eq!((generated.pack.levels.len(), generated.shortfalls[0].missing), (5, 11));
    assert!(generated.shortfalls[0].remedies.is_empty());
}

#[test]
fn a_hunt_is_repeated_by_its_attempts_and_by_its_recipe() {
    let hunt = Hunt::new(&recipe("size = '4x4'")).unwrap();
    let mut records = Vec::new();
    let best = hunt.run(Some(700), &Control::default(), &mut |it| records.push(it)).unwrap().pack;
    assert_eq!(best.to_json(), records.last().unwrap().pack.to_json());
    assert!(records.is_sorted_by(|a, b| a.pack.levels[0].par < b.pack.levels[0].par));

    for (record, threads) in records.iter().zip([1, 5].into_iter().cycle()) {
        let again = || hunt.run(Some(record.attempts), &Control::default(), &mut drop).unwrap();
        assert_eq!(on_threads(threads, again).pack.to_json(), record.pack.to_json());
        let recorded = Recipe::of(&stored(&record.pack)).unwrap().unwrap();
        assert!(hunt.made(&recorded));
        assert_eq!(attempt(&recorded).pack.to_json(), record.pack.to_json());
    }
}
