//! The mechanics of door puzzles: that each can be read, and what the page is sent for it.

use std::collections::{BTreeSet, HashSet};

use serde_json::Value;
use slidegen_levels::board::{Board, Cell, Colour, Conditions, Crate, Layout, Paint};
use slidegen_levels::notation::grid::sketch;
use slidegen_levels::{Level, Puzzle, Solution};
use slidegen_render::{PageArt, Skin, Style, Subject, Theme, animate, draw};

use crate::animation::{frames, moves, style};
use crate::photo::is_red;

type Change = fn(&mut Layout);

/// A board from its keys and its rows, after a `change`.
fn board(keys: &str, rows: &str, change: impl FnOnce(&mut Layout)) -> Board {
    let Ok(Puzzle::Board(board)) = sketch(&format!("kind: doors|{keys}||{rows}")) else {
        panic!("{keys}");
    };
    let mut layout = board.into_layout();
    change(&mut layout);
    Board::new(layout).unwrap()
}

/// A 7×7 board with four single cells, and two doors in one place and one in another.
fn jam(change: impl FnOnce(&mut Layout)) -> Board {
    let doors = "doors: red top 0,0 2; blue top 0,0 2; green left 0,3 1";
    let rows = format!("abcd...{}", "|.......".repeat(6));
    board(&format!("{doors}|colours: red a b; blue c; green d"), &rows, change)
}

fn pixels(board: &Board, style: &Style) -> Vec<u8> {
    let mut level = Level::new(Puzzle::Board(board.clone()));
    // An id chooses among a skin's variants, which would make any two boards differ.
    level.id.clear();
    draw(&level, style).rgba().to_vec()
}

/// Each skin at a `size`, in a theme where all colours have one hue and all keys one metal.
fn without_hues(size: u32) -> impl Iterator<Item = (&'static str, Style)> {
    let (doors, keys) = ("'#707070',".repeat(Colour::PALETTE.len()), "'#c0c0c0',".repeat(4));
    let theme = Theme::from_toml(&format!("doors = [{doors}]\nkeys = [{keys}]")).unwrap();
    let style = Style::new(size).unwrap().with_theme(theme);
    Skin::NAMES.iter().map(move |&it| (it, style.clone().with_skin(Skin::built_in(it).unwrap())))
}

fn conditions(locked_until: u8, needs: &[&str]) -> Conditions {
    let mut conditions = Conditions::default();
    conditions.locked_until = locked_until;
    conditions.needs = needs.iter().map(|&it| it.into()).collect();
    conditions
}

fn with_keys(layout: &mut Layout) -> &mut Layout {
    (layout.pieces[2].key, layout.pieces[3].key) = (Some("gold".into()), Some("silver".into()));
    layout
}

fn with_crate(layout: &mut Layout, conditions: Conditions) {
    layout.crates.push(Crate::new(vec![Cell::new(0, 0), Cell::new(0, 1)], conditions));
}

fn with_cycles(layout: &mut Layout, cycles: [&str; 2]) {
    for (door, cycle) in layout.doors.iter_mut().zip(cycles) {
        door.conditions.cycle = cycle.parse().ok();
    }
}

fn joined(layout: &mut Layout, pieces: &[usize], until: u8) {
    for &index in pieces {
        (layout.pieces[index].joined, layout.pieces[index].joined_until) =
            (Some("A".into()), until);
    }
}

/// Changes to [`jam`] that each make another puzzle.
const CHANGES: &[Change] = &[
    |_| {},
    |it| _ = with_keys(it),
    |it| with_keys(it).pieces[0].conditions = conditions(0, &["gold"]),
    |it| with_keys(it).pieces[0].conditions = conditions(0, &["silver"]),
    |it| with_keys(it).pieces[0].conditions = conditions(2, &["gold", "silver"]),
    |it| with_keys(it).doors[2].conditions = conditions(0, &["gold"]),
    |it| with_keys(it).doors[2].conditions = conditions(0, &["silver"]),
    |it| with_crate(with_keys(it), conditions(0, &["gold"])),
    |it| with_crate(with_keys(it), conditions(0, &["silver"])),
    |it| with_crate(it, conditions(1, &[])),
    |it| with_crate(it, conditions(2, &[])),
    |it| it.pieces[0].conditions.cycle = "10".parse().ok(),
    |it| it.pieces[0].conditions.cycle = "01".parse().ok(),
    |it| it.pieces[0].conditions.cycle = "110".parse().ok(),
    |it| it.pieces[0].conditions.cycle = "101".parse().ok(),
    |it| with_cycles(it, ["10", "01"]),
    |it| with_cycles(it, ["01", "10"]),
    |it| with_cycles(it, ["110", "001"]),
    |it| with_cycles(it, ["100", "001"]),
    |it| with_cycles(it, ["100", "010"]),
    |it| with_cycles(it, ["010", "001"]),
    |it| it.pieces[0].layers = vec![Colour::new("blue")],
    |it| it.pieces[0].layers = vec![Colour::new("green")],
    |it| it.pieces[0].layers = vec![Colour::new("green"), Colour::new("blue")],
    |it| joined(it, &[0, 1], 0),
    |it| joined(it, &[0, 1], 2),
    |it| joined(it, &[0, 2], 0),
    |it| joined(it, &[0, 1, 2], 0),
    |it| it.pieces[0].hidden_until = 1,
    |it| it.pieces[0].hidden_until = 2,
    |it| it.pieces[0].has_star = true,
    |it| it.doors[2].has_star = true,
    |it| it.paint.push(Paint::new(Cell::new(3, 3), Colour::new("red"))),
    |it| it.paint.push(Paint::new(Cell::new(3, 3), Colour::new("blue"))),
    |it| it.paint.push(Paint::new(Cell::new(0, 0), Colour::new("red"))),
    |it| it.pieces[0].leave_by = 2,
    |it| it.pieces[0].leave_by = 3,
];

#[test]
fn each_mechanic_shows_at_96_pixels_without_hue_in_every_skin() {
    for (skin, style) in without_hues(96) {
        let mut seen = HashSet::new();
        for (index, change) in CHANGES.iter().enumerate() {
            assert!(seen.insert(pixels(&jam(change), &style)), "change {index} in {skin}");
        }
    }
}

#[test]
fn keys_of_any_name_and_number_are_told_apart_without_hue() {
    let names = ["amber", "gold", "iron", "jade", "rope", "tin"];
    let (_, style) = without_hues(96).next().unwrap();
    let needing = |name| {
        let board = board("doors: red top 0,0 1|colours: red a b c d e f g", "abcd|efg.", |it| {
            it.pieces.iter_mut().zip(names).for_each(|(piece, name)| piece.key = Some(name.into()));
            it.pieces[6].conditions = conditions(0, &[name]);
        });
        pixels(&board, &style)
    };
    assert_eq!(HashSet::from(names.map(needing)).len(), names.len());
}

#[test]
fn a_cell_with_every_badge_is_drawn_at_any_size() {
    let crowded = jam(|it| {
        joined(with_keys(it), &[0, 3], 200);
        with_cycles(it, ["10000000000000000000000000000000", "0101010"]);
        let piece = &mut it.pieces[0];
        (piece.conditions, piece.has_star, piece.leave_by) = (conditions(255, &["gold"]), true, 99);
        (piece.key, piece.layers) = (Some("tin".into()), vec![Colour::new("blue"); 5]);
        piece.conditions.cycle = "10000000000000000000000000000000".parse().ok();
    });
    for size in (4..40).chain([300]) {
        let pixels = pixels(&crowded, &Style::new(size).unwrap());
        assert!(pixels.chunks(4).any(|pixel| pixel != &pixels[..4]), "{size}");
    }
}

#[test]
fn nothing_in_a_hidden_piece_tells_its_colours() {
    let hidden = |colours: &str, layers: &[&str]| {
        let keys = format!("doors: red top 0,0 1; blue top 1,0 1|horizontal: a|{colours}");
        board(&keys, "aa.|b..", |it| {
            it.pieces[0].hidden_until = 1;
            it.pieces[0].layers = layers.iter().map(|it| Colour::new(it)).collect();
        })
    };
    let (red, blue) = (hidden("colours: red a b", &[]), hidden("colours: blue a; red b", &["red"]));
    for skin in Skin::NAMES {
        let style = Style::new(200).unwrap().with_skin(Skin::built_in(skin).unwrap());
        assert!(pixels(&red, &style) == pixels(&blue, &style), "{skin}");
    }
    assert_eq!(shown(&red, &red), shown(&blue, &blue));
}

/// The value that the page gives a state, on the board as it is `now`.
fn value(now: &Layout, name: &str, subject: &str) -> usize {
    let piece = now.pieces.iter().find(|it| it.id == subject);
    let index = || subject.parse::<usize>().unwrap();
    let conditions = match name.split_once('_') {
        Some(("door", _)) => Some(&now.doors[index()].conditions),
        Some(("crate", _)) => Some(&now.crates[index()].conditions),
        _ => piece.map(|it| &it.conditions),
    };
    let waits = |it: &Conditions| it.locked_until > 0 || it.missing_keys(&now.pieces).count() > 0;
    let value = match name {
        "lock" | "door_lock" | "crate_lock" => conditions.map(|it| it.locked_until.into()),
        "waits" | "door_waits" | "crate_waits" => conditions.map(|it| waits(it).into()),
        "key" => Some(now.pieces.iter().any(|it| it.key.as_deref() == Some(subject)).into()),
        "beat" => Some(now.pieces.len() % index()),
        "layers" => piece.map(|it| it.layers.len()),
        "hidden" => piece.map(|it| it.hidden_until.into()),
        "bomb" => piece.map(|it| it.leave_by.into()),
        "joined" => piece.map(|it| it.joined.is_some().into()),
        "joined_until" => piece.map(|it| it.joined_until.into()),
        _ => panic!("the page has no state {name}"),
    };
    value.unwrap_or(0)
}

/// The parts that the page shows of the art for a `start`, once the game has come to `now`. Each has
/// its place within the piece that carries it.
fn shown(start: &Layout, now: &Layout) -> BTreeSet<String> {
    let art = PageArt::new(&Skin::default(), [Some(("", Subject::Draft(start)))]);
    let art = serde_json::to_value(art).unwrap();
    let number = |it: &Value| it.as_u64().unwrap() as usize;
    let state = |it: &Value| value(now, it[0].as_str().unwrap(), it[1].as_str().unwrap());
    let describe = |part: &Value| {
        let (tag, drawing) = (&part[3], &art["drawings"][number(&part[0])]);
        let mut spans = tag["when"].as_array().into_iter().flatten();
        spans.all(|it| (number(&it[2])..=number(&it[3])).contains(&state(it))).then_some(())?;
        let mut origin = Cell::new(0, 0);
        if let Some(id) = tag["piece"].as_str() {
            now.pieces.iter().find(|it| it.id == id)?;
            origin = start.pieces.iter().find(|it| it.id == id)?.corner;
        }
        let [x, y] = [(1, origin.x), (2, origin.y)]
            .map(|(at, from)| part[at].as_i64().unwrap() - i64::from(from));
        let mut markup = drawing[1].as_str().unwrap().to_owned();
        if let Some(counts) = tag.get("counts") {
            let end = markup.find("</text>").unwrap();
            let digits = markup[..end].rfind('>').unwrap() + 1..end;
            markup.replace_range(digits, &state(counts).to_string());
        }
        Some(format!("{} {} {x},{y} {} {markup}", drawing[0], tag["piece"], tag["label"]))
    };
    art["levels"][0]["parts"].as_array().unwrap().iter().filter_map(describe).collect()
}

#[test]
fn the_page_needs_few_drawings_for_high_counts() {
    let drawings = |count: u8| {
        let board = jam(|it| {
            joined(it, &[0, 1], count);
            with_crate(it, conditions(count, &[]));
            let piece = &mut it.pieces[1];
            (piece.conditions.locked_until, piece.hidden_until) = (count, count);
            it.pieces[2].leave_by = count;
        });
        let art = PageArt::new(&Skin::default(), [Some(("", Subject::Draft(&board)))]);
        serde_json::to_value(art).unwrap()["drawings"].as_array().unwrap().len()
    };
    assert_eq!(drawings(2), drawings(9));
    assert!(drawings(255) <= drawings(2) + 12);
}

/// Games on four upright dominoes, each under its door: a change to that board, and a solution.
const GAMES: &[(Change, &str)] = &[
    (|it| with_keys(it).pieces[0].conditions = conditions(0, &["gold"]), "bU cU aU dU"),
    (|it| with_keys(it).doors[1].conditions = conditions(0, &["gold"]), "aU cU bU dU"),
    (|it| with_crate(it, conditions(2, &[])), "bU cU aU dU"),
    (|it| with_crate(with_keys(it), conditions(0, &["gold"])), "bU cU aU dU"),
    (|it| it.pieces[3].conditions.cycle = "100".parse().ok(), "aU bU cU dU"),
    (
        |it| {
            (it.doors[0].length, it.doors[1].start, it.doors[1].length) = (2, Cell::new(0, 0), 2);
            with_cycles(it, ["100", "001"]);
        },
        "aU cU bU dU",
    ),
    (|it| it.pieces[0].layers = vec![Colour::new("blue")], "aU bU aRU cU dU"),
    (|it| joined(it, &[0, 1, 2], 0), "bU aU cU dU"),
    (|it| joined(it, &[2, 3], 2), "aU bU cU dU"),
    (|it| it.pieces[3].hidden_until = 2, "aU bU cU dU"),
    (|it| it.pieces[3].leave_by = 4, "aU bU cU dU"),
];

fn dominoes(change: impl FnOnce(&mut Layout)) -> Board {
    let doors = "doors: red top 0,0 1; blue top 1,0 1; green top 2,0 1; pink top 3,0 1";
    board(&format!("{doors}|colours: red a; blue b; green c; pink d"), "abcd|abcd|....", change)
}

#[test]
fn the_art_for_a_start_shows_each_later_position_as_its_own_art_would() {
    for (index, &(change, solution)) in GAMES.iter().enumerate() {
        let (start, solution) = (dominoes(change), moves(solution));
        start.replay(&solution).unwrap();
        for now in start.along(&solution) {
            let (kept, own) = (shown(&start, &now), shown(&now, &now));
            let odd = Vec::from_iter(kept.symmetric_difference(&own));
            assert!(odd.is_empty(), "game {index}: {odd:#?}");
        }
    }
}

#[test]
fn an_animation_passes_through_the_picture_of_each_position() {
    for (index, &(change, solution)) in GAMES.iter().enumerate() {
        let (start, solution) = (dominoes(change), moves(solution));
        let (puzzle, played) = (Puzzle::Board(start.clone()), Solution::Moves(solution.clone()));
        let mut frames = frames(animate(&puzzle, &played, &style()).unwrap()).into_iter();
        for (done, now) in start.along(&solution).enumerate() {
            let still = pixels(&now, &style());
            // A still leaves out the floor under its pieces, which shows at their corners.
            let is_alike =
                |frame: &[u8]| frame.iter().zip(&still).all(|(a, b)| a.abs_diff(*b) < 30);
            assert!(frames.any(|it| is_alike(it.pixels.as_flattened())), "game {index}, {done}");
        }
    }
}

/// The first and the last column of red pixels on the middle row of each frame that has any.
fn red_columns(board: Board, solution: &str) -> Vec<(usize, usize)> {
    let png = animate(&Puzzle::Board(board), &Solution::Moves(moves(solution)), &style()).unwrap();
    let span = |pixels: &[[u8; 4]]| {
        let red =
            (0..96).filter(|x| matches!(pixels[48 * 96 + x], [r, g, b, _] if is_red([r, g, b])));
        red.clone().min().zip(red.max())
    };
    frames(png).iter().filter_map(|frame| span(&frame.pixels)).collect()
}

#[test]
fn a_joined_piece_glides_with_the_one_that_is_moved() {
    let keys = "doors: blue top 3,0 1; red top 2,0 1|colours: red a; blue b";
    let lefts = red_columns(board(keys, "ab..", |it| joined(it, &[0, 1], 0)), "bRRU aU");
    let places = BTreeSet::from_iter(lefts.iter().map(|it| it.0));
    assert!(places.len() > 5, "{places:?}");
}

#[test]
fn an_outer_layer_slides_off_and_shows_the_next_colour_little_by_little() {
    let keys = "doors: blue right 2,0 1; red top 0,0 3|colours: blue a";
    let layered = board(keys, "aaa", |it| it.pieces[0].layers = vec![Colour::new("red")]);
    let spans = red_columns(layered, "aR aU");
    let uncovered = BTreeSet::from_iter(spans.iter().filter(|it| it.0 < 20).map(|it| it.1));
    assert!(uncovered.len() > 4, "{spans:?}");
}
