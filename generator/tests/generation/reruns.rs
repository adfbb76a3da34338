//! Levels that play like earlier ones are few, and stand apart.

use slidegen_generator::{Control, Editor, Likeness, Rerun, extend, reruns};
use slidegen_levels::Pack;

use crate::orders::{pack, pars, settings, stored};

/// Klotski has far too few long solutions for these all to differ.
const HARD: &str = "preset = 'klotski'; par = '55..80'";

/// How many places each rerun stands from the nearest level that it is like.
fn gaps(pack: &Pack) -> Vec<usize> {
    let each = reruns(&pack.levels).into_iter().enumerate();
    each.filter_map(|(index, rerun)| Some(index - rerun?.of)).collect()
}

#[track_caller]
fn assert_apart(pack: &Pack) {
    let gaps = gaps(pack);
    assert!(!gaps.is_empty(), "the pack must have reruns to show anything");
    assert!(gaps.iter().all(|&gap| gap >= Rerun::APART), "{gaps:?}");
}

#[test]
fn few_of_a_hundred_klotski_levels_share_half_a_solution() {
    let pack = pack("preset = 'klotski'; count = 100");
    assert!(gaps(&pack).len() <= 15, "{:?}", gaps(&pack));
    assert_apart(&pack);
    let mean = pars(&pack).iter().sum::<u32>() / 100;
    assert!((44..=45).contains(&mean), "the pars still spread from 10 to 80, but have mean {mean}");
}

#[test]
fn reruns_stand_apart_in_any_order() {
    for keys in [
        "preset = 'klotski'; count = 40; curve = '75..55'".into(),
        "preset = 'klotski'; count = 40; curve = '55..70'; rhythm = [100, 110, 80]".into(),
        format!("{HARD}; count = 40; order = 'falling'"),
        format!("{HARD}; count = 40; order = 'shuffled'"),
        format!("{HARD}; count = 12; [[chapters]]; [[chapters]]; order = 'falling'; [[chapters]]"),
    ] {
        assert_apart(&pack(&keys));
    }
}

#[test]
fn an_extension_minds_the_levels_on_both_sides() {
    let old =
        pack(&format!("{HARD}; count = 15; [[chapters]]; name = 'A'; [[chapters]]; name = 'B'"));
    let changes = settings("count = 12; [[chapters]]; name = 'A'");
    let longer = extend(stored(&old), &changes, &[], "", &Control::default()).unwrap().pack;
    assert_eq!((longer.levels.len(), &longer.levels[27]), (42, &old.levels[15]));
    assert_apart(&longer);
}

#[test]
fn a_replacement_minds_the_levels_round_its_place() {
    let mut editor = Editor::new(stored(&pack(&format!("{HARD}; count = 40")))).unwrap();
    let indices = [30, 8, 14, 15, 21, 27];
    assert!(editor.replace(&indices, &settings(""), &Control::default()).unwrap().is_empty());
    assert_apart(&editor.finish());
}

#[test]
fn rush_hour_levels_with_the_same_lanes_stand_apart() {
    let keys = "preset = 'rush'; count = 12; par = 36; blockers = 0";
    let likenesses = reruns(&pack(&format!("{keys}; allow_similar = true")).levels);
    let near = |(index, rerun): (usize, &Option<Rerun>)| {
        rerun.is_some_and(|it| it.likeness == Likeness::Lanes && index - it.of < Rerun::APART)
    };
    assert!(likenesses.iter().enumerate().any(near), "unchecked, lanes do come back soon");
    assert!(gaps(&pack(keys)).iter().all(|&gap| gap >= Rerun::APART));
}
