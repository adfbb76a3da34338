//! Door levels: their detours, their recipe's counts and their quality rules.

use slidegen_generator::doors::Measures;
use slidegen_generator::{Control, Ledger, Recipe, Repeats, Settings, Verdict, generate};
use slidegen_levels::board::{Axis, Board, Cell, Colour, Metric, Symmetry};
use slidegen_levels::{Bands, Grade, Level};
use slidegen_solver::doors::solve;
use slidegen_solver::{Limits, Options};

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
        let found = Measures::of(board, moves.moves().unwrap(), &Limits::default());
        assert_eq!(level.grade, Some(Bands::of_detours().grade(found.detours)));
        assert_eq!((&found.spare, &found.spare_locks), (&Some(vec![]), &Some(vec![])));
        assert!(found.unused_doors.is_empty());
        assert!(
            level.grade == Some(Grade::Easy) || 3 * found.free_pieces <= board.coloured().count()
        );
        (board.clone(), found)
    };
    made.pack.levels.iter().map(checked).collect()
}

fn detours(keys: &str) -> Vec<u32> {
    levels(keys).iter().map(|(_, found)| found.detours).collect()
}

fn pars(keys: &str) -> Vec<u32> {
    levels(keys)
        .iter()
        .map(|(board, found)| found.detours + board.coloured().count() as u32)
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
    assert!(levels("count = 6 | detours = '3..6'").iter().all(|(_, found)| found.bottlenecks > 1));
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
            count(|it| it.locked_until > 0),
            count(|it| it.colour.is_none()),
            count(|it| it.axis != Axis::Both),
        ];
        assert_eq!(features, [2, 1, 1]);
        assert_eq!((board.colours().len(), board.doors.len(), board.blockers.len()), (3, 4, 1));
        assert!(board.doors.iter().all(|door| door.length == 2));
        assert!((5..=8).contains(&board.empty_cells()));
    }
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
        ("colours = 9", "from 1 to 8"),
        ("colours = 0", "from 1 to 8"),
        ("doors = 2", "need a door each"),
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
