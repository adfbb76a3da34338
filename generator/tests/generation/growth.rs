//! Extending packs, excluding others, and making a pack again from its own recipe.

use slidegen_generator::{Control, Recipe, Standard, extend, generate};
use slidegen_levels::{Bands, Level, Pack};

use crate::orders::{
    CROWDED, attempt, on_threads, pack, parts, recipe, settings, stopped_after, stored,
};
use crate::plain;

const SMALL: &str = "size = 3; count = 12; par = '4..6'; opals = 0; blockers = 0";

fn extend_under(control: &Control, pack: &Pack, keys: &str) -> Pack {
    stored(&extend(pack.clone(), &settings(keys), &[], "a spare seed", control).unwrap().pack)
}

fn extended(pack: &Pack, keys: &str) -> Pack {
    extend_under(&Control::default(), pack, keys)
}

fn recipe_of(pack: &Pack) -> Recipe {
    Recipe::of(pack).unwrap().unwrap()
}

#[track_caller]
fn assert_remade(pack: &Pack) {
    assert_eq!(attempt(&recipe_of(pack)).pack.to_json(), pack.to_json());
}

#[track_caller]
fn assert_apart(old: &[Level], new: &[Level]) {
    for level in old {
        let around = plain::reachable(parts(level).0);
        assert!(new.iter().all(|new| !around.contains(&plain::name(parts(new).0))));
    }
}

#[test]
fn an_extension_follows_the_last_settings_and_repeats_nothing() {
    let base = pack(SMALL);
    let grown = extended(&base, "count = 15");
    let (old, new) = grown.levels.split_at(12);
    assert_eq!((old, new.len()), (&base.levels[..], 15));
    assert!(new.iter().all(|level| parts(level).0.width == 3 && level.par <= Some(6)));
    assert_apart(old, new);
}

#[test]
fn exclusions_hold_for_later_extensions_too() {
    let shipped = pack(SMALL);
    let sequel = attempt(&recipe(SMALL).excluding(&shipped.levels)).pack;
    let grown = extended(&sequel, "count = 12");
    assert_eq!(grown.levels.len(), 24);
    assert_apart(&shipped.levels, &grown.levels);
    assert_remade(&grown);
}

#[test]
fn a_stopped_extension_is_finished_by_the_same_request() {
    let base = pack(SMALL);
    let whole = extended(&base, "count = 20");
    for levels in [0, 1, 9] {
        let stopped = || stopped_after(levels, |it| extend_under(it, &base, "count = 20"));
        let partial = on_threads(2, stopped);
        assert!(partial.incomplete && partial.levels.starts_with(&base.levels));
        assert_eq!(extended(&partial, "count = 20").to_json(), whole.to_json());
    }
}

#[test]
fn an_unfinished_pack_is_extended_as_it_stands_and_can_still_be_made_again() {
    let stopped = || stopped_after(25, |it| generate(&recipe(CROWDED), None, it)).unwrap().pack;
    for partial in [on_threads(5, stopped), attempt(&recipe("size = '2x3'; count = 60")).pack] {
        let grown = extended(&partial, "count = 3; size = 4");
        assert!(partial.incomplete && !grown.incomplete);
        assert_eq!(grown.levels[..grown.levels.len() - 3], partial.levels);
        assert_eq!(recipe_of(&grown).wanted(), grown.levels.len());
        assert!(recipe_of(&partial).is_recipe_of(&recipe_of(&grown)));
        assert_remade(&grown);
    }
}

#[test]
fn remaking_an_extended_pack_can_be_stopped_in_any_batch() {
    let whole = extended(&extended(&pack(SMALL), "count = 8"), "count = 4; size = 4");
    let recipe = recipe_of(&whole);
    for levels in [3, 12, 15, 21] {
        let partial = stopped_after(levels, |it| generate(&recipe, None, it)).unwrap().pack;
        let resumed = generate(&recipe, Some(&stored(&partial)), &Control::default()).unwrap();
        assert_eq!(resumed.pack.to_json(), whole.to_json());
    }
}

#[test]
fn a_pack_of_an_unknown_generator_can_be_extended_but_not_made_again() {
    let version = format!("\"generator\":{}", slidegen_generator::VERSION);
    let json = pack(SMALL).to_json().replace(&version, "\"generator\":0");
    let old = slidegen_levels::notation::read(json.as_bytes()).unwrap().pack;
    assert_eq!(extended(&old, "count = 2").levels.len(), 14);
    let refusal = generate(&recipe_of(&old), None, &Control::default()).unwrap_err();
    assert!(refusal.to_string().contains("generator version 0"));
}

#[test]
fn a_pack_without_a_recipe_takes_the_seed_that_it_is_given() {
    let by_hand = Pack::new(pack(SMALL).levels);
    let seed = |keys| recipe_of(&extended(&by_hand, keys)).seed().to_owned();
    assert_eq!([seed("count = 1"), seed("count = 1; seed = 7")], ["a spare seed", "7"]);
}

#[test]
fn each_level_is_held_to_its_own_chapter_wherever_it_is_moved() {
    let mut pack = pack(
        "size = 4; par = '8..12'; count = 2;
         [[chapters]]; bands = { medium = 2, hard = 3, expert = 4 }; [[chapters]]",
    );
    let (recipe, usual) = (recipe_of(&pack), pack.levels[0].puzzle.default_bands().unwrap());
    let low = Bands::new(2, 3, 4).unwrap();
    let bands = |levels: &[Level]| -> Vec<Bands> {
        Standard::of_each(levels, &recipe).unwrap().iter().map(|it| it.bands).collect()
    };
    assert_eq!(bands(&pack.levels), [low, low, usual, usual]);
    pack.levels.reverse();
    assert_eq!(bands(&pack.levels[..3]), [usual, usual, low]);
}
