//! Ice puzzles.

use std::collections::HashSet;

use slidegen_levels::board::Colour;
use slidegen_levels::notation::{grid::sketch, moves};
use slidegen_levels::{Level, Solution};
use slidegen_render::{Style, Theme, animate, draw};

use crate::animation::{frames, style};
use crate::photo::{is_gold, is_red};

type Pixels = Vec<[u8; 4]>;

/// A level from its keys and its rows, each parted by `|`.
pub fn level(keys: &str, rows: &str) -> Level {
    Level::new(sketch(&format!("kind: ice|{keys}||{rows}")).unwrap())
}

pub fn pixels(keys: &str, rows: &str) -> Pixels {
    draw(&level(keys, rows), &style()).rgba().as_chunks().0.to_vec()
}

pub fn play(keys: &str, rows: &str, solution: &str) -> Vec<Pixels> {
    let puzzle = level(keys, rows).puzzle;
    let solution = Solution::Moves(moves::read(solution, puzzle.board().unwrap()).unwrap());
    frames(animate(&puzzle, &solution, &style()).unwrap()).into_iter().map(|it| it.pixels).collect()
}

/// The columns and rows of the pixels of some colour, in a picture that is 96 wide.
pub fn places(pixels: &Pixels, is_wanted: fn([u8; 3]) -> bool) -> Vec<(usize, usize)> {
    let wanted = pixels.iter().enumerate().filter(|&(_, &[r, g, b, _])| is_wanted([r, g, b]));
    wanted.map(|(index, _)| (index % 96, index / 96)).collect()
}

#[test]
fn the_surround_tells_the_motion_and_the_edge() {
    let frame = |keys| {
        let rows = "R....|.....|..*..|.....|.....";
        places(&pixels(keys, rows), |colour| colour == [0x3a, 0x42, 0x63]).len()
    };
    assert!(frame("edge: wall") > 300 && frame("edge: open") == 0);
    let arrows = |keys| places(&pixels(keys, "a..|...|..."), |it| it == [0xee, 0xf1, 0xfb]);
    assert_eq!(arrows("motion: single"), []);
    let sides = arrows("motion: tilt").into_iter().map(|(x, y)| (x / 32, y / 32));
    assert_eq!(HashSet::from_iter(sides), HashSet::from([(1, 0), (0, 1), (2, 1), (1, 2)]));
}

#[test]
fn outside_cells_are_rocks_only_where_the_edge_is_open() {
    assert!(pixels("edge: open|outside: ~", "a.~|...") == pixels("edge: open", "a.#|..."));
    assert!(pixels("edge: wall|outside: ~", "a.~|...") != pixels("edge: wall", "a.#|..."));
}

#[test]
fn each_wall_shows_however_it_is_told() {
    let walled = |walls| pixels(&format!("edge: open|walls: {walls}"), "a..|...");
    assert!(walled("right 1,0") == walled("left 2,0; right 1,0"));
    let all = ["right 1,0", "right 1,1", "bottom 1,0", "top 1,0", "left 0,0", "right 2,1"];
    assert_eq!(HashSet::from(all.map(walled)).len(), all.len());
}

#[test]
fn every_colour_is_told_by_its_symbol_on_marbles_and_in_holes() {
    let text =
        format!("neutral = '#707070'\ndoors = [{}]", "'#707070',".repeat(Colour::PALETTE.len()));
    let style = style().with_theme(Theme::from_toml(&text).unwrap());
    for keys in ["colours: NAME a", "holes: NAME 1,1"] {
        let picture = |name| draw(&level(&keys.replace("NAME", name), "a..|...|..."), &style);
        let pictures = Colour::PALETTE.map(|name| picture(name).rgba().to_vec());
        assert_eq!(HashSet::from(pictures).len(), Colour::PALETTE.len(), "{keys}");
    }
}

#[test]
fn a_piece_hides_neither_a_hole_nor_a_goal() {
    assert!(places(&pixels("holes: red 1,1", "aaa|aaa|aaa"), is_red).len() > 60);
    let gold = |keys| places(&pixels(keys, "R..|.a.|..."), is_gold);
    assert!(gold("goals: R 1,1").len() > 40);
}

#[test]
fn a_goal_has_the_same_flag_whether_it_is_free_or_covered() {
    let flag = |rows| {
        let gold = places(&pixels("goals: R 1,1", rows), |it| it == [0xff, 0xcb, 0x47]);
        Vec::from_iter(
            gold.into_iter().filter(|at| [at.0, at.1].iter().all(|it| (40..56).contains(it))),
        )
    };
    assert!(flag("R..|...|...").len() > 10);
    assert_eq!(flag("R..|...|..."), flag("R..|.a.|..."));
    assert_eq!(flag("...|.R.|..."), []);
}

#[test]
fn each_helper_has_its_own_hue_and_shows_its_id_without_that() {
    let at_a_corner = |rows| pixels("edge: wall", rows)[40 * 96 + 39];
    let hues = ["Rbc|.a.|..*", "Rac|.b.|..*", "Rab|.c.|..*"].map(at_a_corner);
    assert_eq!(HashSet::from(hues).len(), 3);
    assert_eq!(hues[0], at_a_corner("R..|.a.|cb*"));
    assert!(pixels("edge: wall", "R..|.a.|..*") != pixels("edge: wall", "R..|.b.|..*"));
    // A tilt names no piece.
    assert!(pixels("motion: tilt", "R..|.ab|..*") == pixels("motion: tilt", "R..|.ba|..*"));
}

#[test]
fn a_wall_beyond_the_outline_is_not_drawn() {
    let walled = |walls| pixels(&format!("outside: ~|walls: {walls}"), "a~~|...");
    assert!(walled("right 0,1") == walled("right 0,1 1,0; top 2,0"));
    assert!(walled("right 0,1") != walled("right 0,1; bottom 2,0"));
}

#[test]
fn any_board_is_drawn_at_any_size() {
    let wide = format!("R{}*{}", ".".repeat(30), format!("|{}", ".".repeat(32)).repeat(31));
    let crowded = "goals: R 2,0; a 2,0; b 0,0|walls: top 0,0 0,0; right 3,2; left 1,1|vertical: b|\
                   holes: x 2,2; red 0,0|colours: red a R; y b|outside: ~";
    for rule in ["edge: wall", "edge: open", "motion: tilt"] {
        for level in [
            level(rule, "."),
            level(&format!("{rule}|outside: ~"), "~"),
            level(rule, &wide),
            level(&format!("{rule}|{crowded}"), "RR#~|a~.b|c.bb"),
            level(&format!("{rule}|colours: red a"), "a.a|b.b"),
        ] {
            for size in (1..24).chain([300]) {
                assert_eq!(draw(&level, &Style::new(size).unwrap()).width(), size);
            }
        }
    }
}

#[test]
fn a_piece_slides_the_whole_of_each_move() {
    let frames = play("edge: wall", "R...|....|...*", "R:RRR R:DD");
    assert!(frames[0] == pixels("edge: wall", "R...|....|...*"));
    assert!(frames[frames.len() - 1] == pixels("goals: R 3,2", "....|....|...R"));
    let top = |it| places(it, is_red).into_iter().map(|(x, y)| (y, x)).min().unwrap();
    assert!(HashSet::<_>::from_iter(frames.iter().map(top)).len() > 15);
}

#[test]
fn a_tilt_moves_marbles_together_and_drops_them_into_their_hole() {
    let keys = "motion: tilt|holes: red 3,0 3,2";
    let frames = play(&format!("{keys}|colours: red a b"), "a...|c...|b...", "R");
    assert!(frames[frames.len() - 1] == pixels(keys, "....|...c|...."));
    let mut counts = Vec::new();
    for red in frames.iter().map(|it| places(it, is_red)) {
        let left = |is_upper| red.iter().filter(|at| (at.1 < 48) == is_upper).map(|at| at.0).min();
        assert_eq!(left(true), left(false));
        counts.push(red.len());
    }
    let (first, last) = (counts[0], counts[counts.len() - 1]);
    assert!(counts.iter().any(|&it| last < it && it < (first + last) / 2), "{counts:?}");
}
