//! Door levels: their detours, their recipe's counts and their quality rules.

use slidegen_generator::{
    Control, Hunt, Ledger, Measures, Recipe, Repeats, Settings, Standard, Verdict, generate,
    measure, settings_for_variants,
};
use slidegen_levels::board::{Axis, Board, Cell, Colour, Metric, Symmetry};
use slidegen_levels::{Bands, Grade, Level};
use slidegen_solver::doors::{opening, solve};
use slidegen_solver::{Limits, NEVER_STOP, Options};

fn recipe(keys: &str) -> Result<Recipe, String> {
    let toml = keys.replace(" | ", "\n");
    let toml = if keys.contains("preset") { toml } else { format!("preset = 'doors'\n{toml}") };
    Settings::from_toml(&toml).and_then(|it| Recipe::new(&it, "seed")).map_err(|it| it.to_string())
}

/// The levels of a recipe, each checked against the solver and the quality rules.
fn levels(keys: &str) -> Vec<(Board, Measures)> {
    let made = generate(&recipe(keys).unwrap(), None, &Control::default()).unwrap();
    assert_eq!(made.shortfalls, [], "{keys}");
    let checked = |level: &Level| {
        let (board, moves) = (level.puzzle.board().unwrap(), level.solution.as_ref().unwrap());
        let shortest = solve(board, &Options::default()).solved().unwrap();
        assert_eq!((level.par, level.puzzle.replay(moves)), (Some(shortest.len() as u32), Ok(())));
        let found = measure(board, moves.moves().unwrap(), &Limits::default(), 1, NEVER_STOP);
        assert_eq!(level.grade, Some(Bands::of_detours().grade(number(&found, "detours"))));
        assert!(found.remarks.is_empty() && found.undecided.is_empty(), "{found:?}");
        assert!(
            level.grade == Some(Grade::Easy)
                || 3 * number(&found, "free_pieces") as usize <= board.coloured().count()
        );
        (board.clone(), found)
    };
    made.pack.levels.iter().map(checked).collect()
}

fn number(measures: &Measures, key: &str) -> u32 {
    measures[key].as_u64().unwrap() as u32
}

fn detours(keys: &str) -> Vec<u32> {
    levels(keys).iter().map(|(_, found)| number(found, "detours")).collect()
}

fn pars(keys: &str) -> Vec<u32> {
    levels(keys)
        .iter()
        .map(|(board, found)| number(found, "detours") + board.coloured().count() as u32)
        .collect()
}

#[test]
fn detours_follow_a_curve_a_range_or_a_grade() {
    assert_eq!(detours("count = 4 | detours = '0..6'"), [0, 2, 4, 6]);
    assert_eq!(detours("count = 3 | detours = '4..0'"), [4, 2, 0]);
    assert_eq!(detours("count = 3 | require = { detours = '1..3' }"), [1, 2, 3]);
    assert_eq!(detours("count = 3 | grade = 'easy'"), [0, 1, 2]);
    assert_eq!(detours("count = 2 | detours = 2 | rhythm = [200, 50]"), [4, 1]);
}

#[test]
fn par_keeps_its_meaning() {
    assert_eq!(pars("count = 4 | curve = '4..19'"), [4, 9, 14, 19]);
    assert_eq!(detours("count = 2 | par = 14 | require = { detours = 4 }"), [4, 4]);
}

#[test]
fn harder_levels_have_more_than_one_bottleneck() {
    assert!(
        levels("count = 6 | detours = '3..6'")
            .iter()
            .all(|(_, found)| number(found, "bottlenecks") > 1)
    );
}

#[test]
fn a_recipes_counts_hold() {
    let keys = "count = 4 | detours = '0..3' | colours = 3 | doors = 4 | door_width = 2 | locks = 2 | \
                colourless = 1 | axes = 1 | blockers = 1 | empty = '5..8'";
    for (board, _) in levels(keys) {
        let count = |has: fn(&slidegen_levels::board::Piece) -> bool| {
            board.pieces.iter().filter(|it| has(it)).count()
        };
        let features = [
            count(|it| it.conditions.locked_until > 0),
            count(|it| it.colour.is_none()),
            count(|it| it.axis != Axis::Both),
        ];
        assert_eq!(features, [2, 1, 1]);
        let blockers = board.blockers.len() - board.outside.len();
        assert_eq!((board.colours().len(), board.doors.len(), blockers), (3, 4, 1));
        assert!(board.doors.iter().all(|door| door.length == 2));
        assert!((5..=8).contains(&board.empty_cells()));
    }
}

#[test]
fn door_locks_are_as_many_as_asked_and_each_matters() {
    let locked = |board: &Board| {
        Vec::from_iter(
            (0..board.doors.len()).filter(|&it| board.doors[it].conditions.locked_until > 0),
        )
    };
    assert!(
        levels("count = 3 | detours = '0..4'").iter().all(|(board, _)| locked(board).is_empty())
    );
    let fixed = "fixed_doors = 'red top 0,0 3; blue right 5,0 3; green bottom 0,5 3'";
    for keys in ["", "preset = 'parking' | size = 6", "colours = 1", fixed] {
        for (board, _) in levels(&format!("{keys} | count = 3 | detours = '0..4' | door_locks = 2"))
        {
            assert_eq!(locked(&board).len(), 2);
            let play = |board: &Board| {
                (opening(board), solve(board, &Options::default()).map(|it| it.len()))
            };
            for door in locked(&board) {
                let mut without = board.clone().into_layout();
                without.doors[door].conditions.locked_until = 0;
                assert_ne!(play(&Board::new(without).unwrap()), play(&board));
            }
        }
    }
}

#[test]
fn a_hunt_and_variants_of_its_level_keep_door_locks() {
    let has_one = |level: &Level| {
        level.puzzle.board().unwrap().doors.iter().any(|it| it.conditions.locked_until > 0)
    };
    let hunt = Hunt::new(&recipe("size = 5 | door_locks = 1").unwrap()).unwrap();
    let hardest =
        hunt.run(Some(1600), &Control::default(), &mut |_| {}).unwrap().pack.levels.remove(0);
    assert!(has_one(&hardest));

    let easy = generate(
        &recipe("count = 1 | detours = 2 | door_locks = 1").unwrap(),
        None,
        &Control::default(),
    );
    let pack = easy.unwrap().pack;
    let mut settings =
        settings_for_variants(&pack.levels[0], &Standard::usual(&pack.levels[0])).unwrap();
    settings.count = Some(2);
    let variants =
        generate(&Recipe::new(&settings, "seed").unwrap(), None, &Control::default()).unwrap();
    assert_eq!(variants.pack.levels.iter().filter(|it| has_one(it)).count(), 2);
}

#[test]
fn a_door_lock_that_opens_before_it_is_needed_is_spare() {
    let spare = |picture: &str| {
        let text = format!(
            "kind: doors\ndoors: red right 2,0 1; blue right 2,1 1\ncolours: red a; blue b\n\
             door locks: blue 1\nhorizontal: a\n\n{picture}"
        );
        let pack = slidegen_levels::notation::read(text.as_bytes()).unwrap().pack;
        let board = pack.levels[0].puzzle.board().unwrap();
        let solution = solve(board, &Options::default()).solved().unwrap();
        measure(board, &solution, &Limits::default(), 1, NEVER_STOP)["spare_door_locks"].to_string()
    };
    assert_eq!(spare("ba.\n#.."), "[2]");
    assert_eq!(spare(".a.\nb.."), "[]");
}

#[test]
fn parking_has_bars_of_one_colour_on_their_axes() {
    for (board, _) in levels("preset = 'parking' | size = 6 | count = 3 | detours = '1..3'") {
        assert_eq!((board.metric, board.colours().len()), (Metric::Slide, 1));
        for piece in &board.pieces {
            let across = if piece.axis == Axis::Vertical {
                piece.shape.width()
            } else {
                piece.shape.height()
            };
            assert!(across == 1 && piece.axis != Axis::Both);
        }
    }
}

#[test]
fn a_template_and_fixed_doors_are_in_every_level() {
    let keys = "count = 3 | detours = '0..2' | template = '~~???/~~???/??.??/aa???/????#' | \
                fixed_doors = 'gold top 0,2 2; silver right 4,0 3'";
    for (board, _) in levels(keys) {
        assert_eq!((board.outside.len(), board.doors.len()), (4, 2));
        assert_eq!(board.colours(), [&Colour::new("gold"), &Colour::new("silver")]);
        assert!(
            board.pieces.iter().any(|piece| piece.id == "a" && piece.corner == Cell::new(0, 3))
        );
        assert!(board.pieces.iter().all(|piece| piece.cells().all(|it| it != Cell::new(2, 2))));
    }
}

#[test]
fn a_level_turned_and_recoloured_is_a_repeat() {
    let [(board, _), (other, _)] = &levels("count = 2 | detours = 1")[..] else { panic!() };
    let mut ledger = Ledger::new([Repeats::Mirror]);
    ledger.add(&board.clone().into(), None);
    let verdict = |board: Board| {
        ledger.check(&board.into(), None, Repeats::Mirror, &Limits::default(), &|| false)
    };
    for symmetry in Symmetry::all() {
        let mut layout = board.seen_through(symmetry).into_layout();
        let of_pieces = layout.pieces.iter_mut().filter_map(|piece| piece.colour.as_mut());
        for colour in of_pieces.chain(layout.doors.iter_mut().map(|door| &mut door.colour)) {
            *colour = Colour::new(&String::from_iter(colour.name().chars().rev()));
        }
        assert_eq!(verdict(Board::new(layout).unwrap()), Verdict::Repeats(0));
    }
    assert_eq!(verdict(other.clone()), Verdict::Fresh);
}

#[test]
fn a_recipe_that_cannot_be_met_says_why() {
    for (keys, cause) in [
        ("colours = 11", "from 1 to 10"),
        ("colours = 0", "from 1 to 10"),
        ("doors = 2", "need a door each"),
        ("doors = 3 | door_locks = 3", "needs 4 doors"),
        ("door_width = 7", "the frame has room for 0 doors"),
        ("par = 2", "a par of 3 or more"),
        ("metric = 'step'", "drag or slide"),
        ("detours = 5 | require = { detours = '0..2' }", "make them agree"),
        ("detours = 5 | par = 9", "only one of"),
        ("require = { pieces = 90 }", "needs 90 pieces"),
        ("require = { used = 50 }", "unknown measure"),
        ("template = '??*/???'", "no goal"),
        ("fixed_doors = 'red top 1,1 1'", "opens onto (1, 0)"),
        ("opals = 5", "means nothing for doors"),
        ("preset = 'ruby' | locks = 1", "use the preset doors"),
    ] {
        let error = recipe(keys).unwrap_err();
        assert!(error.contains(cause), "{keys}: {error}");
    }
}
