//! Door puzzles.

use std::collections::HashSet;

use slidegen_levels::board::Colour;
use slidegen_levels::notation::grid::sketch;
use slidegen_levels::{Grade, Level, Solution};
use slidegen_render::{Picture, Sheet, Skin, Style, Theme, animate, draw};

use crate::animation::{frames, moves, style};
use crate::photo::is_red;

/// A level from its keys and its rows, each parted by `|`.
fn level(keys: &str, rows: &str) -> Level {
    Level::new(sketch(&format!("kind: doors|{keys}||{rows}")).unwrap())
}

fn picture(keys: &str, rows: &str) -> Picture {
    draw(&level(keys, rows), &Style::new(96).unwrap())
}

/// The pixels in a theme where all colours, and pieces with none, have the same hue.
fn without_hues(keys: &str, rows: &str) -> Vec<u8> {
    let text =
        format!("neutral = '#707070'\ndoors = [{}]", "'#707070',".repeat(Colour::PALETTE.len()));
    let style = Style::new(96).unwrap().with_theme(Theme::from_toml(&text).unwrap());
    draw(&level(keys, rows), &style).rgba().to_vec()
}

/// The columns and rows of the red pixels in a picture that is 96 wide.
fn red_places(rgba: &[u8]) -> Vec<(usize, usize)> {
    let pixels = rgba.as_chunks::<4>().0.iter().enumerate();
    let red = pixels.filter(|&(_, &[r, g, b, _])| is_red([r, g, b]));
    red.map(|(index, _)| (index % 96, index / 96)).collect()
}

#[test]
fn every_colour_is_told_by_its_symbol_on_pieces_and_on_doors() {
    for keys in ["colours: NAME a", "doors: NAME top 1,0 1"] {
        let pictures =
            Colour::PALETTE.map(|it| without_hues(&keys.replace("NAME", it), "a..|...|..."));
        assert_eq!(HashSet::from(pictures).len(), Colour::PALETTE.len(), "{keys}");
    }
}

#[test]
fn other_names_take_the_unused_looks_in_order_and_then_numbers() {
    let named = |names: [&str; 2]| {
        picture(&format!("colours: red a; green b; {} c; {} d", names[0], names[1]), "ab|cd")
    };
    assert_eq!(named(["teal", "amber"]).rgba(), named(["yellow", "blue"]).rgba());

    let doors = Vec::from_iter((0..26).map(|it| format!("c{it:02} top 0,0 1"))).join("; ");
    let piece = |it| without_hues(&format!("doors: {doors}|colours: c{it:02} a"), "..|.a");
    assert_eq!(HashSet::<_>::from_iter((0..26).map(piece)).len(), 26);
}

#[test]
fn a_door_lies_beyond_its_cells_on_its_side() {
    for (door, columns, rows) in [
        ("top 0,0 2", 0..48, 0..13),
        ("bottom 2,3 2", 48..96, 83..96),
        ("left 0,2 2", 0..13, 48..96),
        ("right 3,0 2", 83..96, 0..48),
        ("right 0,1 1", 29..40, 29..48),
    ] {
        let red = red_places(picture(&format!("doors: red {door}"), "....|.#..|..a.|....").rgba());
        assert!(red.len() > 20, "{door}");
        assert!(
            red.iter().all(|(x, y)| columns.contains(x) && rows.contains(y)),
            "{door}: {red:?}"
        );
    }
}

#[test]
fn doors_that_overlap_both_show_however_they_are_listed() {
    let both = picture("doors: red top 0,0 2; blue top 0,0 2", "a.|..");
    let is_blue = |pixel: &[u8]| is_red([pixel[2], 0, pixel[0]]);
    assert!(red_places(both.rgba()).len() > 100);
    assert!(both.rgba().chunks(4).filter(|it| is_blue(it)).count() > 100);
    assert_eq!(both.rgba(), picture("doors: blue top 0,0 2; red top 0,0 2", "a.|..").rgba());
}

#[test]
fn one_cell_shows_its_colour_its_axis_and_its_count_together() {
    let mut seen = HashSet::new();
    for colour in ["red", "blue"] {
        for axis in ["horizontal", "vertical"] {
            for lock in [0, 1, 2, 12, 255] {
                let keys = format!("colours: {colour} a|{axis}: a|locks: a {lock}");
                assert!(seen.insert(without_hues(&keys, "a..|...|...")), "{keys}");
            }
        }
    }
}

#[test]
fn any_board_is_drawn_at_any_size() {
    let wide = format!("a{}{}", ".".repeat(31), format!("|{}", ".".repeat(32)).repeat(31));
    for level in [
        level("doors: red top 0,0 1; red left 0,0 1|colours: red a|locks: a 9", "a"),
        level("doors: red right 31,0 32|colours: red a", &wide),
        level(
            "doors: red right 0,1 1; blue bottom 1,0 1; x top 0,0 4; y top 3,0 1; z top 1,2 1|\
             colours: red a; blue b|locks: a 1; b 2|vertical: b|outside: ~",
            "a.a~|.~.b|c.bb",
        ),
    ] {
        for size in (1..40).chain([300]) {
            let picture = draw(&level, &Style::new(size).unwrap());
            let is_blank = picture.rgba().chunks(4).all(|pixel| pixel == &picture.rgba()[..4]);
            assert!(size < 4 || !is_blank, "{size}");
        }
    }
}

#[test]
fn a_piece_slides_out_through_its_door_and_no_further() {
    // The door is an inner one, so a piece that went on would show beyond the wall.
    let level = level("doors: red right 2,0 1|colours: red a", "aa.#..|......");
    for solution in ["aRR", "aR aR"] {
        let solution = Solution::Moves(moves(solution));
        let frames = frames(animate(&level.puzzle, &solution, &style()).unwrap());
        let red = Vec::from_iter(frames.iter().map(|it| red_places(it.pixels.as_flattened())));
        let lefts = Vec::from_iter(red.iter().filter_map(|it| it.iter().map(|at| at.0).min()));
        assert!(lefts.is_sorted() && HashSet::<_>::from_iter(&lefts).len() > 6, "{lefts:?}");
        assert!(lefts[lefts.len() - 1] >= 48, "only the door is left");
        assert!(red.iter().flatten().all(|&(x, _)| x < 56));
    }
}

#[test]
fn a_lock_counts_down_as_pieces_leave() {
    let level =
        level("doors: red top 0,0 3|colours: red a b c|locks: c 2|metric: slide", "abc|..n");
    let solution = Solution::Moves(moves("aU bU cU"));
    let frames = frames(animate(&level.puzzle, &solution, &style()).unwrap());
    // The middle of the last cell of the first row.
    let lock = |pixels: &[[u8; 4]]| {
        Vec::from_iter((28..44).flat_map(|y| pixels[y * 96..][63..79].to_vec()))
    };
    let mut looks = Vec::from_iter(frames.iter().map(|it| lock(&it.pixels)));
    looks.dedup();
    for (look, count) in looks.iter().zip([2, 1, 0]) {
        let keys = format!("doors: red top 0,0 3|colours: red a b c|locks: c {count}");
        let still = draw(&self::level(&keys, "abc|..n"), &style());
        assert!(*look == lock(still.rgba().as_chunks().0), "at {count}");
    }
    assert!(looks.len() > 3);
}

#[test]
fn a_locked_door_shows_its_count_and_its_colour_without_hue_in_every_skin() {
    let grey =
        Theme::from_toml(&format!("doors = [{}]", "'#707070',".repeat(Colour::PALETTE.len())))
            .unwrap();
    let rows = format!("a.....{}", "|......".repeat(5));
    for skin in Skin::NAMES {
        let style = Style::new(96).unwrap().with_theme(grey.clone());
        let (style, mut seen) = (style.with_skin(Skin::built_in(skin).unwrap()), HashSet::new());
        for door in ["red top 2,0 1", "blue top 2,0 1", "red left 0,2 1", "blue left 0,2 1"] {
            for count in [0, 1, 2, 12] {
                let level = level(&format!("doors: {door}|door locks: 1 {count}"), &rows);
                assert!(seen.insert(draw(&level, &style).rgba().to_vec()), "{skin} {door} {count}");
            }
        }
    }
}

#[test]
fn a_door_lock_counts_down_as_pieces_leave() {
    let level = |count: u8| {
        let doors = "doors: red top 0,0 2; blue bottom 0,1 3|colours: red a b; blue c";
        level(&format!("{doors}|door locks: blue {count}"), "abc|...")
    };
    let solution = Solution::Moves(moves("aU bU cDD"));
    let frames = frames(animate(&level(2).puzzle, &solution, &style()).unwrap());
    // The rows below the floor, where the blue door is.
    let door = |pixels: &[[u8; 4]]| pixels[72 * 96..].to_vec();
    let mut looks = Vec::from_iter(frames.iter().map(|it| door(&it.pixels)));
    looks.dedup();
    let stills = [2, 1, 0].map(|count| door(draw(&level(count), &style()).rgba().as_chunks().0));
    assert!(looks[..3] == stills);
}

#[test]
fn a_sheet_charts_and_tells_detours() {
    let sheet = |colours: &str, par| {
        let mut levels = [level("colours: red a", "ab|.."), level(colours, "ab|..")];
        (levels[0].par, levels[1].par) = (Some(4), Some(par));
        levels.iter_mut().for_each(|it| it.grade = Some(Grade::Easy));
        let picture = Sheet::new(&levels, &Style::new(160).unwrap()).unwrap().picture(0);
        let rows = Vec::from_iter(picture.rgba().chunks(4 * picture.width() as usize));
        (rows[100..270].concat(), rows[rows.len() - 90..].concat())
    };
    let (curve, caption) = sheet("colours: red a", 3);
    let (same_detours, same_par) = (sheet("colours: red a b", 4), sheet("colours: red a b", 3));
    assert!(same_detours.0 == curve && same_detours.1 != caption);
    assert!(same_par.0 != curve && same_par.1 != caption);
}

/// The colour of a picture of a 5×5 board at a place in cells. Such a board has cells of 60 pixels.
fn on_five_by_five(keys: &str, rows: &str) -> impl Fn(f32, f32) -> [u8; 3] + use<> {
    let picture = draw(&level(keys, rows), &Style::new(384).unwrap());
    move |x, y| {
        let [x, y] = [x, y].map(|it| (42.0 + 60.0 * it) as usize);
        let [red, green, blue, _] = picture.rgba().as_chunks().0[y * 384 + x];
        [red, green, blue]
    }
}

#[test]
fn a_notch_or_a_hole_of_one_cell_is_solid_rim_and_a_wider_one_is_open() {
    let keys = "doors: red bottom 0,4 1|outside: ~";
    let narrow = on_five_by_five(keys, "..~..|..~..|.....|..~..|a....");
    let (backdrop, rim) = (narrow(-0.65, -0.65), narrow(-0.25, 2.5));
    assert_ne!(backdrop, rim);
    assert_eq!([narrow(2.5, 0.0), narrow(2.5, 1.0), narrow(2.5, 3.5)], [rim; 3]);
    let wide = on_five_by_five(keys, ".....|.~~..|.~~..|.....|a....");
    assert_eq!([wide(2.0, 2.0), wide(1.25, 2.0)], [backdrop, rim]);
}

#[test]
fn a_door_in_an_inner_corner_keeps_clear_of_the_floor_or_the_door_round_it() {
    let rows = "~~...|~~...|.....|.....|a....";
    let alone = on_five_by_five("doors: red top 1,2 1|outside: ~", rows);
    assert!(is_red(alone(1.7, 1.6)));
    assert_eq!(alone(1.9, 1.6), alone(5.25, 2.5));
    let both = on_five_by_five("doors: red top 1,2 1; blue left 2,1 1|outside: ~", rows);
    let is_blue = |[red, _, blue]: [u8; 3]| blue > red.saturating_add(80);
    let is_reddish = |[red, _, blue]: [u8; 3]| red > blue.saturating_add(80);
    assert!(is_reddish(both(1.72, 1.9)) && is_blue(both(1.9, 1.72)));
}

#[test]
fn a_car_park_of_one_colour_has_no_symbols_and_any_other_has() {
    let lot = |colours: &str, axes: &str| {
        let keys = |it| format!("colours: {colours}|{axes}").replace("NAME", it);
        HashSet::from(["green", "pink"].map(|it| without_hues(&keys(it), "aa.|bb.|..."))).len()
    };
    assert_eq!(lot("NAME a b", "horizontal: a b"), 1);
    assert_eq!(lot("NAME a; blue b", "horizontal: a b"), 2);
    assert_eq!(lot("NAME a", "horizontal: a b"), 2);
    assert_eq!(lot("NAME a b", "horizontal: a"), 2);
    assert_eq!(lot("NAME a b", "vertical: a b"), 2);
}

#[test]
fn a_car_faces_its_door() {
    // Only headlamps are so pale a yellow.
    let lamps = |door: &str| {
        let level = level(&format!("doors: blue {door} 1|colours: blue a|horizontal: a"), "aa");
        let picture = draw(&level, &Style::new(240).unwrap());
        let pixels = picture.rgba().as_chunks::<4>().0.iter().enumerate();
        HashSet::from_iter(
            pixels.filter(|it| *it.1 == [255, 246, 207, 255]).map(|it| it.0 % 240 / 120),
        )
    };
    assert_eq!([lamps("left 0,0"), lamps("right 1,0")], [HashSet::from([0]), HashSet::from([1])]);
}
