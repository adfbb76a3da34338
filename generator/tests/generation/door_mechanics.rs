//! Door levels with mechanics: their counts, that each matters, and the pace that they give.

use slidegen_generator::{Measures, Recipe, measure};
use slidegen_levels::board::{Board, CellSet, Conditions, Layout, Piece};
use slidegen_solver::doors::{opening, solve};
use slidegen_solver::{Limits, NEVER_STOP, Options};

use crate::orders::{pack, parts, settings};

/// A mechanic's key, how many a layout has, and how to take away one of them.
type Mechanic = (&'static str, fn(&Layout) -> usize, fn(&mut Layout));

fn count(layout: &Layout, has: fn(&Piece) -> bool) -> usize {
    layout.pieces.iter().filter(|it| has(it)).count()
}

fn first(layout: &mut Layout, has: fn(&Piece) -> bool) -> &mut Piece {
    layout.pieces.iter_mut().find(|it| has(it)).unwrap()
}

fn conditions(layout: &mut Layout) -> impl Iterator<Item = &mut Conditions> {
    let doors = layout.doors.iter_mut().map(|it| &mut it.conditions);
    layout.pieces.iter_mut().map(|it| &mut it.conditions).chain(doors)
}

const MECHANICS: [Mechanic; 9] = [
    (
        "keys",
        |it| count(it, |it| it.key.is_some()),
        |it| conditions(it).for_each(|it| it.needs.clear()),
    ),
    (
        "cycles",
        |it| conditions(&mut it.clone()).filter(|it| it.cycle.is_some()).count(),
        |it| conditions(it).for_each(|it| it.cycle = None),
    ),
    (
        "layers",
        |it| count(it, |it| !it.layers.is_empty()),
        |it| first(it, |it| !it.layers.is_empty()).layers.clear(),
    ),
    (
        "joined",
        |it| count(it, |it| it.joined.is_some()) / 2,
        |it| it.pieces.iter_mut().for_each(|it| (it.joined, it.joined_until) = (None, 0)),
    ),
    (
        "hidden",
        |it| count(it, |it| it.hidden_until > 0),
        |it| first(it, |it| it.hidden_until > 0).hidden_until = 0,
    ),
    (
        "star_pieces",
        |it| count(it, |it| it.has_star),
        |it| first(it, |it| it.has_star).has_star = false,
    ),
    (
        "paint",
        |it| CellSet::from_iter(it.paint.iter().map(|it| it.cell)).groups().len(),
        |it| it.paint.clear(),
    ),
    ("crates", |it| it.crates.len(), |it| it.crates.clear()),
    (
        "bombs",
        |it| count(it, |it| it.leave_by > 0),
        |it| first(it, |it| it.leave_by > 0).leave_by = 0,
    ),
];

fn levels(keys: &str) -> Vec<(Board, Measures)> {
    let measured = |level| {
        let (board, solution) = parts(level);
        assert_eq!(board.replay(solution), Ok(()));
        let measures = measure(board, solution, &Limits::states(100_000), 20_000, NEVER_STOP);
        assert!(measures.remarks.is_empty(), "{keys}: {measures:?}");
        (board.clone(), measures)
    };
    pack(&format!("preset = 'jam'; {keys}")).levels.iter().map(measured).collect()
}

#[test]
fn a_level_has_as_many_of_a_mechanic_as_asked_and_plays_otherwise_without() {
    let play =
        |board: &Board| (opening(board), solve(board, &Options::default()).map(|it| it.len()));
    for (key, count, remove) in MECHANICS {
        for (board, _) in levels(&format!("size = '5x6'; count = 3; detours = '0..3'; {key} = 1")) {
            assert_eq!(count(&board), 1, "{key}: {board:?}");
            let mut without = board.clone().into_layout();
            remove(&mut without);
            assert_ne!(play(&Board::new(without).unwrap()), play(&board), "{key}: {board:?}");
        }
    }
}

#[test]
fn a_level_draws_so_many_of_the_mechanics_that_are_allowed() {
    let allowed = MECHANICS.map(|it| format!("{} = '0..1'", it.0)).join("; ");
    for (board, _) in
        levels(&format!("size = 6; count = 4; detours = '0..2'; mechanics = 3; {allowed}"))
    {
        assert_eq!(MECHANICS.iter().filter(|it| it.1(&board) > 0).count(), 3, "{board:?}");
    }
}

#[test]
fn marks_lie_symmetrically_on_a_symmetric_start() {
    let keys = "size = 6; count = 3; detours = 1; symmetric_starts = 100; symmetry = 'mirror'";
    for (board, _) in levels(&format!("{keys}; hidden = 2")) {
        let hidden = board.pieces.iter().filter(|it| it.hidden_until > 0).flat_map(Piece::cells);
        let cells = CellSet::from_iter(hidden).cells();
        let has_image = |cell: &slidegen_levels::board::Cell| {
            cells.iter().any(|it| (it.x + cell.x, it.y) == (5, cell.y))
        };
        assert!(cells.iter().all(has_image), "{board:?}");
    }
}

#[test]
fn a_level_with_mechanics_opens_with_an_exit_and_ends_soon_after_its_last_detour() {
    let levels = levels("size = 6; count = 7; detours = '3..5'; keys = 1");
    let most = |holds: fn(&Measures) -> bool| levels.iter().filter(|it| holds(&it.1)).count() > 4;
    assert!(most(|it| it["free_pieces"].as_u64() > Some(0)));
    assert!(most(|it| it["release"].as_u64().is_some_and(|share| share < 40)));
}

#[test]
fn a_recipe_may_forbid_dead_ends() {
    for key in ["bombs", "cycles"] {
        let keys = format!("size = 4; colours = 3; count = 3; detours = '0..1'; {key} = 1");
        let safe = levels(&format!("{keys}; dead_ends = false"));
        assert!(safe.iter().all(|it| it.1["dead_ends"] == 0), "{key}");
    }
}

#[test]
fn mechanics_that_cannot_be_had_are_refused() {
    for (keys, cause) in [
        ("preset = 'parking'; layers = 1", "need two `colours`"),
        ("preset = 'doors'; colours = 3; doors = 3; star_pieces = 1", "two doors"),
        ("preset = 'jam'; mechanics = 2; keys = 1", "1 to 1 mechanics"),
        ("preset = 'jam'; mechanics = 1; keys = 1; bombs = 1", "2 to 2 mechanics"),
        ("preset = 'doors'; keys = 40", "needs 80 pieces"),
    ] {
        let error = Recipe::new(&settings(keys), "seed").unwrap_err().to_string();
        assert!(error.contains(cause), "{keys}: {error}");
    }
}
