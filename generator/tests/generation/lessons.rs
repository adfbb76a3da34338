//! The tiny levels that open a chapter.

use slidegen_generator::{Control, Editor, Recipe, Shards, extend, generate};
use slidegen_levels::board::{Axis, Board, Layout, Piece, PieceKind};
use slidegen_levels::{Level, Pack};
use slidegen_solver::{Limits, Outcome, general};

use crate::orders::{
    attempt, on_threads, pack, pars, parts, recipe, settings, stopped_after, stored,
};

/// Two worlds of blocks, of which the second brings a second goal.
const WORLDS: &str = "count = 5; lessons = 2; opals = 0; curve = '10..14'; \
                      [[chapters]]; name = 'One'; [[chapters]]; name = 'Two'; goals = 2";

fn boards(levels: &[Level]) -> impl Iterator<Item = &Board> {
    levels.iter().map(|level| parts(level).0)
}

fn is_tiny(board: &Board) -> bool {
    board.area() <= 25 && board.pieces.len() <= 5
}

/// Which levels of `pack` have a smaller board than 5×5.
fn small_ones(pack: &Pack) -> Vec<usize> {
    boards(&pack.levels).zip(0..).filter(|it| it.0.area() < 25).map(|it| it.1).collect()
}

/// The par of `level` after a `change`, by the plain search.
fn par_after(level: &Level, change: impl FnOnce(&mut Layout)) -> Option<u32> {
    let mut layout = parts(level).0.clone().into_layout();
    change(&mut layout);
    match general::solve(&layout, &Limits::states(1_000_000), &mut |_| true) {
        Outcome::Solved(moves) => Some(moves.len() as u32),
        Outcome::Unsolvable => None,
        other => panic!("{other:?}"),
    }
}

/// The three lessons of a chapter with these `keys`, which follows one with only the `shared` keys.
#[track_caller]
fn lessons(shared: &str, keys: &str) -> Vec<Level> {
    let chapters = "[[chapters]]; count = 1; lessons = 1; [[chapters]]; count = 3; lessons = 3";
    let levels = pack(&format!("{shared}; {chapters}; {keys}")).levels.split_off(1);
    assert!(boards(&levels).all(is_tiny) && levels.is_sorted_by_key(|it| it.par), "{keys}");
    levels
}

#[test]
fn lessons_are_among_the_count_and_outside_the_curve() {
    let made = pack("count = 6; lessons = 2; pars = [12, 10, 14]; first_date = '2027-01-01'");
    assert_eq!((small_ones(&made), &pars(&made)[2..]), (vec![0, 1], &[12, 10, 14, 12][..]));
    let days = made.levels.iter().map(|it| it.date.unwrap().to_string());
    assert!(days.eq((1..=6).map(|day| format!("2027-01-0{day}"))));
}

#[test]
fn lessons_come_first_and_rise_in_any_order() {
    for order in ["rising", "falling", "shuffled"] {
        let made = pack(&format!("count = 7; lessons = 3; curve = '10..13'; order = '{order}'"));
        assert_eq!(small_ones(&made), [0, 1, 2], "{order}");
        assert!(pars(&made)[..3].is_sorted() && pars(&made)[0] < pars(&made)[2], "{order}");
    }
}

#[test]
fn a_low_count_gives_the_first_lessons() {
    let [few, all] = [2, 3].map(|count| pack(&format!("count = {count}; lessons = 3")));
    assert!(few.levels.len() == 2 && few.levels.iter().all(|it| all.levels.contains(it)));
}

#[test]
fn a_second_goal_is_in_sight_and_matters_and_earlier_things_stay_away() {
    for level in lessons("gates = 1; opals = 100", "goals = 2") {
        let board = parts(&level).0;
        let goals =
            board.pieces.iter().flat_map(|it| it.goal.iter().flat_map(|&at| it.shape.at(at)));
        assert!(goals.into_iter().all(|cell| !board.pieces.iter().any(|it| it.covers(cell))));
        assert!(
            par_after(&level, |it| it.pieces[1..].iter_mut().for_each(|it| it.goal = None))
                < level.par
        );
        assert!(board.gates.is_empty() && board.blockers.is_empty());
        assert!(board.pieces.iter().all(|it| it.kind() != PieceKind::Opal));
    }
}

#[test]
fn each_new_thing_changes_the_par_of_its_lessons() {
    fn lift(layout: &mut Layout, is_new: fn(&Piece) -> bool) {
        layout.pieces.retain(|it| !is_new(it));
    }
    let ells = "shapes = [{ cells = 'xx', turn = true }, { cells = 'xx/x.', turn = true }]";
    let rails = "shapes = [{ cells = 'x' }, { cells = 'xx', axis = 'horizontal', turn = true }]";
    type Removal = fn(&mut Layout);
    let cases: [(&str, &str, Removal); 8] = [
        ("opals = 0", "gates = '0..2'", |it| it.gates.clear()),
        ("opals = 0", "opals = 20", |it| lift(it, |piece| piece.kind() == PieceKind::Opal)),
        ("opals = 15", "opals = 100", |it| lift(it, |piece| piece.kind() == PieceKind::Opal)),
        ("opals = 0", ells, |it| lift(it, |piece| !piece.shape.is_rectangle())),
        ("opals = 0", rails, |it| it.pieces.iter_mut().for_each(|it| it.axis = Axis::Both)),
        ("outlines = 0", "outlines = 50", |it| (it.outside, it.blockers) = (vec![], vec![])),
        ("preset = 'ice'", "walls = '0..4'", |it| it.walls.clear()),
        ("preset = 'ice'", "motion = 'tilt'", |it| it.motion = Default::default()),
    ];
    for (shared, keys, remove) in cases {
        for level in lessons(shared, keys) {
            assert_ne!(par_after(&level, remove), level.par, "{keys}");
        }
    }
}

#[test]
fn door_lessons_are_tiny_however_grand_their_chapter() {
    let grand = "preset = 'doors'; size = ['8x9', '9x9']; colours = '8..10'; outlines = 90; \
                 symmetric_starts = 50; require = { pieces = '16..' }";
    for board in boards(&lessons(grand, "door_locks = '1..3'")) {
        assert!(board.doors.iter().any(|door| door.conditions.locked_until > 0));
        assert!(board.colours().len() == 2 && board.blockers.is_empty());
        let is_plain = |it: &Piece| it.conditions.locked_until == 0 && it.axis == Axis::Both;
        assert!(board.coloured().filter(|it| is_plain(it)).count() == board.pieces.len());
    }
}

#[test]
fn several_new_things_take_turns() {
    let levels = lessons("preset = 'doors'; locks = 0", "locks = 1; door_locks = 1");
    let has = |board: &Board| {
        let on_a_piece = board.pieces.iter().any(|it| it.conditions.locked_until > 0);
        (on_a_piece, board.doors.iter().any(|it| it.conditions.locked_until > 0))
    };
    let each = Vec::from_iter(boards(&levels).map(has));
    assert_eq!(each, [(true, false), (false, true), (true, false)]);
}

#[test]
fn a_first_chapter_teaches_what_it_insists_on_or_else_the_basic_rule() {
    let gates = |keys| {
        let made = pack(&format!("count = 1; lessons = 1; {keys}"));
        parts(&made.levels[0]).0.gates.len()
    };
    assert_eq!([gates("gates = '0..3'"), gates("gates = '2..3'")], [0, 1]);
}

#[test]
fn every_preset_of_boards_has_lessons_alone_and_after_the_others() {
    let presets = [
        "ruby", "klotski", "rush", "doors", "jam", "parking", "ice", "tilt", "robots", "lockout",
        "maze",
    ];
    let chapter = |preset| format!("; [[chapters]]; preset = '{preset}'");
    for chapters in presets.map(chapter).into_iter().chain([presets.map(chapter).concat()]) {
        let made = pack(&format!("count = 2; lessons = 2{chapters}"));
        assert!(boards(&made.levels).all(is_tiny), "{chapters}");
        assert!(pars(&made).iter().all(|&par| par <= 8), "{chapters}");
    }
}

#[test]
fn each_thing_on_the_floor_of_ice_has_lessons_of_its_own() {
    for preset in ["preset = 'ice'", "preset = 'maze'"] {
        for (keys, name) in [
            ("rough = '1..2'", "rough"),
            ("arrows = '0..2'", "arrows"),
            ("portals = 1", "portals"),
            ("coins = '2..3'", "coins"),
            ("edge = 'wrap'", "wrap"),
        ] {
            let made = lessons(preset, keys);
            assert!(
                boards(&made).all(|it| is_tiny(it) && it.mechanics().any(|it| it == name)),
                "{keys}"
            );
        }
    }
    let made = lessons("preset = 'ice'", "catching_goal = true");
    assert!(boards(&made).all(|it| it.catches(&it.pieces[0])));
}

#[test]
fn an_idea_that_seldom_matters_under_some_rules_still_has_lessons() {
    let has_two_goals = |it: &Board| it.pieces.iter().filter(|it| it.goal.is_some()).count() == 2;
    assert!(boards(&lessons("metric = 'drag'", "goals = 2")).all(has_two_goals));
    let outlined = lessons("preset = 'parking'; outlines = 0", "outlines = 100");
    assert!(boards(&outlined).all(|it| !it.outside.is_empty()));
}

#[test]
fn tiles_and_sudoku_refuse_lessons() {
    for preset in ["tiles", "sudoku"] {
        let error = Recipe::new(&settings(&format!("preset = '{preset}'; lessons = 2")), "1");
        assert!(error.unwrap_err().to_string().contains("lessons"), "{preset}");
    }
}

#[test]
fn shared_lessons_do_not_take_the_place_of_a_boss() {
    let world = "[[chapters]]; name = 'One'";
    let made =
        pack(&format!("lessons = 1; count = 2; par = 10; {world}; {world}; count = 1; par = 15"));
    assert_eq!((small_ones(&made), pars(&made)[2]), (vec![0], 15));
}

#[test]
fn records_threads_shards_and_stopped_runs_give_the_same_lessons() {
    let (asked, control) = (recipe(WORLDS), Control::default());
    let whole = on_threads(1, || attempt(&asked)).pack;
    assert_eq!(small_ones(&whole), [0, 1, 5, 6]);
    let recorded = Recipe::of(&stored(&whole)).unwrap().unwrap();
    assert_eq!(on_threads(7, || attempt(&recorded)).pack.to_json(), whole.to_json());

    let shard = |part: &str| {
        (
            part.to_owned(),
            stored(&attempt(&asked.clone().sharded(part.parse().unwrap()).unwrap()).pack),
        )
    };
    let merged = Shards::new(["2/2", "1/2"].map(shard).into()).unwrap().merge(None, &control);
    assert_eq!(merged.unwrap().pack.to_json(), whole.to_json());

    for found in [1, 6] {
        let stopped = stopped_after(found, |it| generate(&asked, None, it)).unwrap().pack;
        let resumed = generate(&asked, Some(&stored(&stopped)), &control).unwrap().pack;
        assert_eq!(resumed.to_json(), whole.to_json());
    }
}

#[test]
fn an_extension_has_lessons_only_for_what_is_new() {
    let first = pack("count = 4; lessons = 2; opals = 0; pars = [10, 12, 14]");
    let extended = |keys: &str| {
        extend(stored(&first), &settings(keys), &[], "", &Control::default()).unwrap().pack
    };
    assert_eq!(pars(&extended("count = 2"))[2..], [10, 12, 14, 10]);
    assert_eq!(small_ones(&extended("count = 2; lessons = 2")), [0, 1]);

    let gated = extended("count = 2; [[chapters]]; name = 'Gates'; lessons = 1; gates = '0..1'");
    assert_eq!((small_ones(&gated), parts(&gated.levels[4]).0.gates.len()), (vec![0, 1, 4], 1));
    let again = attempt(&Recipe::of(&stored(&gated)).unwrap().unwrap()).pack;
    assert_eq!(again.to_json(), gated.to_json());

    let reseeded = attempt(&Recipe::of(&stored(&gated)).unwrap().unwrap().with_seed("2")).pack;
    let mut editor = Editor::new(stored(&reseeded)).unwrap();
    assert_eq!(editor.replace(&[0, 4], &settings(""), &Control::default()).unwrap(), []);
    assert_eq!(small_ones(&editor.finish()), [0, 1, 4]);
}

#[test]
fn a_lesson_is_replaced_by_a_lesson_wherever_it_has_been_moved() {
    let replaced = |pack: &Pack, indices: &[usize], keys: &str| {
        let mut editor = Editor::new(stored(pack)).unwrap();
        assert_eq!(editor.replace(indices, &settings(keys), &Control::default()).unwrap(), []);
        editor.finish()
    };
    let mut editor = Editor::new(pack(WORLDS)).unwrap();
    editor.move_to(&[5], 8);
    let mut made = editor.finish();
    for _ in 0..2 {
        let next = replaced(&made, &[8, 9, 0], "");
        assert!([0, 8, 9].iter().all(|&it| next.levels[it].id != made.levels[it].id));
        assert_eq!(small_ones(&next), [0, 1, 5, 8]);
        assert_eq!(
            parts(&next.levels[8]).0.pieces.iter().filter(|it| it.goal.is_some()).count(),
            2
        );
        made = next;
    }
    assert_eq!(small_ones(&replaced(&made, &[0], "par = 12")), [1, 5, 8]);
}

#[test]
fn lessons_that_run_out_are_reported_and_cost_no_other_level() {
    let keys = "preset = 'doors'; size = '2x2'; colours = 1; door_width = 2; blockers = 0; empty = '0..'; \
                shapes = [{ cells = 'xx' }]; lessons = 1; count = 2; detours = 0";
    let made = attempt(&recipe(keys));
    let [shortfall] = &made.shortfalls[..] else { panic!("{:?}", made.shortfalls) };
    assert!(shortfall.to_string().contains("for lessons about the basic rule"), "{shortfall}");
    assert_eq!(made.pack.levels.len(), 1);
}
