//! Ice levels: their pars, their recipe's counts, their quality rules and their repeats.

use std::collections::BTreeSet;

use slidegen_generator::{
    Control, Ledger, Measures, Recipe, Repeats, Settings, Verdict, generate, measure,
};
use slidegen_levels::board::{Board, Cell, Edge, Motion, Symmetry, Wall};
use slidegen_levels::notation::read;
use slidegen_levels::{Grade, Level};
use slidegen_solver::ice::solve;
use slidegen_solver::{Algorithm, Limits, NEVER_STOP, Options};

pub fn recipe(preset: &str, keys: &str) -> Result<Recipe, String> {
    let toml = format!("preset = '{preset}'\n{}", keys.replace(" | ", "\n"));
    Settings::from_toml(&toml).and_then(|it| Recipe::new(&it, "seed")).map_err(|it| it.to_string())
}

/// The levels of a recipe, each checked against another search and the quality rules.
pub fn levels(preset: &str, keys: &str) -> Vec<(Board, u32, Measures)> {
    let made = generate(&recipe(preset, keys).unwrap(), None, &Control::default()).unwrap();
    assert_eq!(made.shortfalls, [], "{keys}");
    let mut options = Options::default();
    options.algorithm = Algorithm::Bfs;
    let checked = |level: &Level| {
        let (board, moves) = (level.puzzle.board().unwrap(), level.solution.as_ref().unwrap());
        let par = solve(board, &options).solved().unwrap().len() as u32;
        assert_eq!((level.par, level.puzzle.replay(moves)), (Some(par), Ok(())));
        let found = measure(board, moves.moves().unwrap(), &Limits::default(), 100_000, NEVER_STOP);
        assert_eq!(found["spare"].to_string(), "[]", "{board:?}");
        // A template's rock stays, whether it matters or not.
        if !keys.contains("decoys") && !keys.contains('#') {
            assert_eq!(
                [found["spare_blockers"].as_u64(), found["spare_walls"].as_u64()],
                [Some(0); 2],
                "{board:?}"
            );
        }
        if level.grade == Some(Grade::Easy) && !keys.contains("dead_end") {
            assert_eq!(found["dead_ends"], 0, "{board:?}");
        }
        (board.clone(), par, found)
    };
    made.pack.levels.iter().map(checked).collect()
}

#[test]
fn each_preset_follows_a_curve_under_its_own_rules() {
    for (preset, keys, rules) in [
        ("ice", "", (Motion::Single, Edge::Wall)),
        ("tilt", "", (Motion::Tilt, Edge::Wall)),
        ("lockout", "", (Motion::Single, Edge::Open)),
        ("robots", " | size = 10", (Motion::Single, Edge::Wall)),
    ] {
        let made = levels(preset, &format!("count = 3 | curve = '4..8'{keys}"));
        assert_eq!(Vec::from_iter(made.iter().map(|it| it.1)), [4, 6, 8], "{preset}");
        assert!(made.iter().all(|(board, ..)| (board.motion, board.edge) == rules));
    }
}

#[test]
fn hard_levels_have_no_dead_end_if_the_recipe_says_so() {
    for preset in ["ice", "tilt"] {
        let made = levels(preset, "count = 3 | par = 12 | dead_ends = false");
        assert!(made.iter().all(|it| it.2["dead_ends"] == 0));
    }
}

#[test]
fn a_recipes_counts_and_ranges_hold() {
    let keys = "count = 3 | size = 6 | par = '7..9' | stoppers = 2 | walls = 2 | blockers = '3..6' | \
                require = { pieces_moved = '2..', dead_end_share = '1..90' }";
    for (board, _, found) in levels("ice", keys) {
        assert_eq!((board.pieces.len(), board.walls.len()), (3, 2));
        assert!(
            (3..=6).contains(&board.blockers.len()) && found["pieces_moved"].as_u64() >= Some(2)
        );
        assert!((1..=90).contains(&found["dead_end_share"].as_u64().unwrap()));
    }
    for (board, ..) in
        levels("tilt", "count = 2 | par = 11 | marbles = 2 | colours = 2 | holes = 2")
    {
        assert_eq!((board.colours().len(), board.holes.len()), (2, 2));
    }
}

#[test]
fn a_range_of_pars_is_filled_even_if_its_lowest_is_out_of_reach() {
    assert_eq!(levels("ice", "count = 3 | size = 6 | grade = 'easy' | walls = '2..4'").len(), 3);
}

#[test]
fn decoys_are_rocks_that_do_not_matter() {
    let made = levels("ice", "count = 2 | par = 4 | blockers = 12 | decoys = true");
    assert!(made.iter().all(|(board, _, found)| board.blockers.len() == 12
        && found["spare_blockers"].as_u64() > Some(0)));
}

#[test]
fn a_template_is_in_every_level() {
    for (board, ..) in levels(
        "ice",
        "count = 3 | par = '7..9' | template = '~?????/??????/???*??/?.????/??????/R????#'",
    ) {
        let ruby = &board.pieces[board.ruby_index().unwrap()];
        assert_eq!((ruby.corner, ruby.goal), (Cell::new(0, 5), Some(Cell::new(3, 2))));
        assert!(board.outside == [Cell::new(0, 0)] && board.blockers.contains(&Cell::new(5, 5)));
        let mut covered =
            board.pieces.iter().flat_map(|piece| piece.cells()).chain(board.blockers.clone());
        assert!(covered.all(|cell| cell != Cell::new(1, 3)));
    }
}

#[test]
fn the_things_on_a_board_lie_in_every_quarter_and_near_every_side() {
    for (board, ..) in levels("ice", "count = 20 | curve = '3..12' | symmetric_starts = 0") {
        let pieces = board.pieces.iter().flat_map(|piece| piece.cells().chain(piece.goal));
        let things = Vec::from_iter(pieces.chain(board.blockers.iter().copied()));
        for symmetry in Symmetry::all() {
            let seen = || things.iter().map(|&cell| symmetry.cell(cell, 8, 8));
            assert!(
                seen().any(|it| it.x < 4 && it.y < 4) && seen().any(|it| it.x < 3),
                "{board:?}"
            );
        }
    }
}

/// The cells of each piece of `board`, its rocks, its holes and the two cells of each wall.
fn looks(board: &Board) -> [BTreeSet<BTreeSet<Cell>>; 4] {
    let alone = |cell| BTreeSet::from([cell]);
    let sides = |wall: &Wall| {
        wall.cell.step(wall.side.direction()).into_iter().chain([wall.cell]).collect()
    };
    [
        board.pieces.iter().map(|piece| piece.cells().collect()).collect(),
        board.blockers.iter().copied().map(alone).collect(),
        board.holes.iter().map(|hole| alone(hole.cell)).collect(),
        board.walls.iter().map(sides).collect(),
    ]
}

/// The places in [`Symmetry::all`] of the mirrors and turns that keep the looks of `board`: all of
/// them, or those of its floor.
fn symmetries(board: &Board, with_pieces: bool) -> BTreeSet<usize> {
    let first = usize::from(!with_pieces);
    let keeps =
        |it: &(usize, Symmetry)| looks(&board.seen_through(it.1))[first..] == looks(board)[first..];
    Symmetry::all().enumerate().skip(1).filter(keeps).map(|it| it.0).collect()
}

#[test]
fn every_preset_gives_symmetric_starts_with_and_without_outlines() {
    for (preset, keys) in [
        ("ice", "walls = '0..4'"),
        ("ice", "size = ['6x7', '7x7'] | outlines = 100 | goals = 2"),
        ("tilt", "outlines = 50"),
        ("tilt", "size = 6 | goal = 'anywhere' | holes = 2 | colours = 2 | marbles = '2..3'"),
        ("robots", "size = 10"),
        ("lockout", "outlines = 0"),
    ] {
        let keys = format!("count = 4 | par = '5..7' | symmetric_starts = 100 | {keys}");
        for (board, ..) in levels(preset, &keys) {
            assert!(!symmetries(&board, true).is_empty(), "{keys}: {board:?}");
            assert!(!keys.contains("outlines = 100") || !board.outside.is_empty());
        }
    }
}

#[test]
fn a_stated_symmetry_holds_for_the_floor_and_for_a_symmetric_start() {
    for (name, turns) in [
        ("mirror", &[1][..]),
        ("rotational", &[3]),
        ("diagonal", &[4]),
        ("double-mirror", &[1, 2, 3]),
        ("quarter-turn", &[3, 5, 6]),
        ("double-diagonal", &[3, 4, 7]),
        ("full", &[1, 2, 3, 4, 5, 6, 7]),
    ] {
        for (preset, keys, share) in [
            ("ice", "blockers = '4..' | walls = '0..8'", 0),
            ("ice", "size = 8", 100),
            ("robots", "size = 13", 0),
        ] {
            let keys = format!("{keys} | symmetry = '{name}' | symmetric_starts = {share}");
            for (board, ..) in levels(preset, &format!("count = 1 | par = 7 | {keys}")) {
                let kept = symmetries(&board, share > 0);
                assert!(turns.iter().all(|it| kept.contains(it)), "{keys}: {board:?}");
                assert!(board.blockers.len() + board.walls.len() > 0);
            }
        }
    }
}

#[test]
fn a_rock_is_not_spare_if_it_mirrors_one_that_matters() {
    let spare = |rows: &str| {
        let text = format!("kind: ice\n\n{}", rows.replace('/', "\n"));
        let board = read(text.as_bytes()).unwrap().pack.levels[0].puzzle.board().unwrap().clone();
        let moves = solve(&board, &Options::default()).solved().unwrap();
        measure(&board, &moves, &Limits::default(), 1000, NEVER_STOP)["spare_blockers"].as_u64()
    };
    assert_eq!(spare("#.R*#/...../....."), Some(0));
    assert_eq!(spare("..R*#/#..../....."), Some(1));
    assert_eq!(spare("#.R*#/...../#...#"), Some(0));
    assert_eq!(spare("#.R*#/.#.#./....."), Some(2));
}

#[test]
fn a_level_repeats_one_that_it_reaches_or_that_reaches_it() {
    let board = |rows: &str| {
        let text = format!("kind: ice\n\n{}", rows.replace('/', "\n"));
        read(text.as_bytes()).unwrap().pack.levels[0].puzzle.board().unwrap().clone()
    };
    let verdict = |old: &Board, new: &Board| {
        let mut ledger = Ledger::new([Repeats::Reachable]);
        ledger.add(&old.clone().into(), None);
        ledger.check(&new.clone().into(), None, Repeats::Reachable, &Limits::default(), &|| false)
    };
    // The ruby never comes back from the edge to the inner cells.
    let [inner, other, edge] =
        ["...../.R.../...../....*", "...../...R./...../....*", "R..../...../...../....*"]
            .map(board);
    for symmetry in Symmetry::all() {
        assert_eq!(verdict(&inner, &edge.seen_through(symmetry)), Verdict::Repeats(0));
        assert_eq!(verdict(&edge, &inner.seen_through(symmetry)), Verdict::Repeats(0));
        assert_eq!(verdict(&inner, &other.seen_through(symmetry)), Verdict::Fresh);
    }
}

#[test]
fn a_recipe_that_cannot_be_met_says_why() {
    for (preset, keys, cause) in [
        ("ice", "goals = 0", "nothing to do"),
        ("ice", "holes = 1", "give some, or no holes"),
        ("ice", "marbles = 1", "need `holes`"),
        ("ice", "metric = 'drag'", "one whole slide"),
        ("ice", "template = 'R-?/???'", "no gates"),
        ("ice", "size = 3 | stoppers = 9", "has room for 9"),
        ("ice", "fixed_walls = 'up'", "a side and its cells"),
        ("ice", "dead_ends = false | require = { dead_ends = '1..' }", "make them agree"),
        ("ice", "require = { detours = 1 }", "unknown measure"),
        ("ice", "blockers = 3 | symmetry = 'mirror'", "cannot follow this `symmetry`"),
        ("tilt", "size = 6 | symmetric_starts = 100", "no start can be symmetric"),
        ("tilt", "edge = 'open'", "open"),
        ("tilt", "colours = 2", "needs a hole and a marble"),
        ("lockout", "stoppers = 0 | blockers = 0", "nothing would stop the ruby"),
        ("ruby", "motion = 'tilt'", "use the preset ice"),
    ] {
        let error = recipe(preset, keys).unwrap_err();
        assert!(error.contains(cause), "{keys}: {error}");
    }
}
