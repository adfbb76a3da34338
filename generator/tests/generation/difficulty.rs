//! Ranges, curves and grades, and requests that cannot be met.

use slidegen_generator::Shortfall;
use slidegen_levels::Grade;

use crate::orders::{attempt, pack, pars, recipe};

#[test]
fn a_curve_never_falls_never_jumps_and_hits_both_ends() {
    for (count, first, last) in [(2, 6, 20), (7, 5, 29), (40, 6, 18), (3, 9, 9)] {
        let pars =
            pars(&pack(&format!("size = '4x4'; count = {count}; curve = '{first}..{last}'")));
        assert_eq!((pars[0], pars[count - 1]), (first, last));
        let stride = (last - first).div_ceil(count as u32 - 1);
        assert!(pars.windows(2).all(|it| (it[0]..=it[0] + stride).contains(&it[1])), "{pars:?}");
    }
}

#[test]
fn a_range_is_spread_over_and_ordered_easiest_first() {
    let pars = pars(&pack("count = 20; par = '10..30'"));
    assert!(pars.is_sorted() && pars.iter().all(|par| (10..=30).contains(par)), "{pars:?}");
    assert!(pars[0] < 15 && pars[19] > 25, "{pars:?}");
}

#[test]
fn a_range_relaxes_to_the_pars_that_a_board_has() {
    let pars = pars(&pack("size = '3x3'; count = 4; par = '6..500'"));
    assert!(pars.iter().all(|par| (6..100).contains(par)), "{pars:?}");
}

#[test]
fn a_grade_follows_the_recipes_own_bands_and_stars() {
    let pack = pack(
        "size = '4x4'; count = 5; grade = 'hard'; bands = { medium = 4, hard = 8, expert = 11 };
         stars = { three = 1, two = 2, one = 3 }",
    );
    for level in &pack.levels {
        let par = level.par.unwrap();
        assert!((8..11).contains(&par));
        assert_eq!((level.grade, level.stars.unwrap().one), (Some(Grade::Hard), 3 * par));
    }
}

fn shortfall(keys: &str) -> (usize, Shortfall) {
    let mut generated = attempt(&recipe(keys));
    assert!(generated.pack.incomplete && generated.shortfalls.len() == 1);
    (generated.pack.levels.len(), generated.shortfalls.remove(0))
}

#[test]
fn a_par_that_no_board_has_ends_with_advice() {
    for strategy in ["guided", "random"] {
        let (found, shortfall) = shortfall(&format!("size = 2; par = 50; strategy = '{strategy}'"));
        assert_eq!((found, shortfall.missing), (0, 30));
        let text = shortfall.to_string();
        assert!(text.starts_with("30 levels on 2x2 with par 50 are missing"), "{text}");
        assert!(text.contains("a lower par, a larger size"), "{text}");
    }
}

#[test]
fn a_family_that_runs_out_keeps_what_it_has() {
    let (found, shortfall) = shortfall("size = '2x3'; count = 5000");
    assert!(found > 0 && found + shortfall.missing == 5000);
    assert!(shortfall.remedies.iter().any(|remedy| remedy.key == "repeats"), "{shortfall}");
}

#[test]
fn a_curve_that_climbs_too_high_names_the_pars_that_it_lacks() {
    let (found, shortfall) = shortfall("size = '2x3'; count = 3; curve = '4..100'");
    assert_eq!((found, shortfall.what.as_str()), (1, "2x3 with par 52..100"));
    assert_eq!(shortfall.remedies[0].key, "curve");
}

#[test]
fn the_usual_range_is_met_where_small_pieces_would_have_too_many_positions() {
    for keys in ["preset = 'klotski'; size = 6; count = 2", "preset = 'ice'; size = 20; count = 3"]
    {
        pack(keys).levels.iter().for_each(|level| assert!(level.par.is_some(), "{keys}"));
    }
}
