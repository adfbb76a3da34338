//! The floor of ice. The pictures are 96 pixels wide.

use crate::ice::{pixels, places, play};
use crate::photo::{is_gold, is_red};

const ROWS: &str = "R.......|........|........|........|........|........|........|........";

/// The lightness of each pixel.
fn grey(keys: &str) -> Vec<u8> {
    let lightness =
        |[r, g, b, _]: [u8; 4]| (3 * u32::from(r) + 6 * u32::from(g) + u32::from(b)) / 10;
    pixels(&format!("goals: R 7,7|{keys}"), ROWS)
        .into_iter()
        .map(|it| lightness(it) as u8)
        .collect()
}

/// How many pixels are plainly lighter or darker in one than in the other.
fn difference(one: &str, other: &str) -> usize {
    grey(one).into_iter().zip(grey(other)).filter(|&(a, b)| a.abs_diff(b) > 40).count()
}

#[test]
fn each_thing_differs_from_all_others_without_its_hue() {
    let all = [
        "edge: wall",
        "edge: wrap",
        "rough: 3,3",
        "rough: 7,7",
        "arrows: up 3,3",
        "arrows: left 3,3",
        "coins: 3,3",
        "portals: 3,3 to 5,5",
        "portals: 5,5 to 3,3",
        "portals: 3,3 to 5,5; 5,5 to 3,3",
    ];
    for (index, one) in all.iter().enumerate() {
        for other in &all[..index] {
            assert!(difference(one, other) >= 12, "{one} and {other}");
        }
    }
}

#[test]
fn which_portals_pair_up_shows_without_hue() {
    let pairs = |[a, b, c, d]: [&str; 4]| {
        format!("portals: {a} to {b}; {b} to {a}; {c} to {d}; {d} to {c}")
    };
    let [one, other] = [["2,2", "5,2", "2,5", "5,5"], ["2,2", "2,5", "5,2", "5,5"]].map(pairs);
    assert!(difference(&one, &other) > 60);
}

#[test]
fn what_a_piece_starts_on_shows_over_a_corner_of_it() {
    let ruby =
        |keys: &str| places(&pixels(&format!("goals: R 2,2|{keys}"), "R..|...|..."), is_red).len();
    for keys in
        ["rough: 0,0", "arrows: up 0,0", "coins: 0,0", "portals: 0,0 to 1,1", "portals: 1,1 to 0,0"]
    {
        assert!(ruby(keys) + 15 < ruby("edge: wall"), "{keys}");
    }
}

#[test]
fn a_coin_goes_as_the_piece_passes_it() {
    let frames = play("goals: R 7,0|coins: 2,0", "R.......", "R:RRRRRRR");
    let has_coin = |frame| places(frame, is_gold).iter().any(|&(x, _)| (26..38).contains(&x));
    let is_past = |frame| places(frame, is_red).iter().all(|&(x, _)| x > 40);
    let passed = Vec::from_iter(frames.iter().filter(|it| is_past(it)));
    assert!(has_coin(&frames[0]) && passed.len() > 1 && !passed.into_iter().any(has_coin));
}

#[test]
fn a_piece_that_wraps_or_jumps_is_never_seen_between() {
    for (keys, rows, solution) in [
        ("edge: wrap|goals: R 7,0", ".R....#.", "R:LL"),
        ("portals: 0,0 to 7,0|goals: R 7,0", ".R......", "R:L"),
    ] {
        let frames = play(keys, rows, solution);
        let columns = |frame| Vec::from_iter(places(frame, is_red).into_iter().map(|it| it.0));
        assert!(frames.iter().flat_map(columns).all(|x| !(34..66).contains(&x)), "{keys}");
        assert!(columns(&frames[frames.len() - 1]).iter().all(|&x| x > 66), "{keys}");
    }
}
