//! The floor of ice, and mazes.

use slidegen_generator::Measures;
use slidegen_levels::board::{Board, Cell, Edge, Layout};
use slidegen_solver::{Algorithm, Options};

use crate::ice::{levels, recipe};

/// By the plain rules.
fn par(layout: Layout) -> Option<u32> {
    let mut options = Options::default();
    options.algorithm = Algorithm::Plain;
    let outcome = slidegen_solver::solve(&Board::new(layout).unwrap(), &options, &mut |_| true);
    outcome.solved().map(|it| it.len() as u32)
}

/// `board` without each of the things on its floor in turn, but for a goal's own patch.
fn without_each(board: &Board) -> Vec<Layout> {
    let mut all = Vec::new();
    let mut without = |change: &dyn Fn(&mut Layout)| {
        let mut layout = Layout::clone(board);
        change(&mut layout);
        all.push(layout);
    };
    let is_goal = |cell: Cell| board.pieces.iter().any(|it| it.goal == Some(cell));
    for &cell in board.rough.iter().filter(|&&it| !is_goal(it)) {
        without(&|it| it.rough.retain(|&other| other != cell));
    }
    (0..board.arrows.len()).for_each(|index| without(&|it| _ = it.arrows.remove(index)));
    (0..board.coins.len()).for_each(|index| without(&|it| _ = it.coins.remove(index)));
    for &portal in &board.portals {
        without(&|it| it.portals.retain(|&other| other != portal && other != portal.reversed()));
    }
    if board.edge == Edge::Wrap {
        without(&|it| it.edge = Edge::Wall);
    }
    all
}

fn assert_all_matter((board, own, found): &(Board, u32, Measures)) {
    assert!(without_each(board).into_iter().all(|it| par(it) != Some(*own)), "{board:?}");
    for key in ["spare_rough", "spare_arrows", "spare_portals", "spare_coins"] {
        assert_eq!(found[key], 0, "{key} of {board:?}");
    }
}

#[test]
fn each_key_puts_its_things_on_the_floor_and_every_one_matters() {
    for (keys, counts) in [
        ("rough = 2", [2, 0, 0, 0]),
        ("arrows = 2", [0, 2, 0, 0]),
        ("portals = 1", [0, 0, 2, 0]),
        ("coins = 2", [0, 0, 0, 2]),
        ("edge = 'wrap'", [0; 4]),
        (
            "edge = 'wrap' | catching_goal = true | arrows = 1 | portals = 1 | coins = 1",
            [1, 1, 2, 1],
        ),
    ] {
        let keys = format!("count = 2 | size = 6 | par = '7..8' | stoppers = 1 | {keys}");
        for level in levels("ice", &keys) {
            let Layout { rough, arrows, portals, coins, .. } = &*level.0;
            assert_eq!([rough.len(), arrows.len(), portals.len(), coins.len()], counts, "{keys}");
            assert_all_matter(&level);
        }
    }
}

#[test]
fn a_maze_ends_far_from_its_start_and_a_hard_one_has_wrong_turns() {
    for (side, keys) in
        [(10, "arrows = 2"), (16, "portals = '1..2' | coins = 2"), (20, "rough = 2")]
    {
        let made = levels(
            "maze",
            &format!("count = 4 | size = {side} | curve = '6..30' | decoys = true | {keys}"),
        );
        assert_eq!(Vec::from_iter(made.iter().map(|it| it.1)), [6, 14, 22, 30]);
        for level @ (board, par, found) in &made {
            assert!(board.is_maze());
            assert_all_matter(level);
            let ruby = &board.pieces[0];
            assert!(ruby.corner.distance(ruby.goal.unwrap()) >= 2 * side / 3, "{board:?}");
            assert!(
                *par < 10 || found["wrong_turns"].as_u64() >= Some((par / 5).into()),
                "{board:?}"
            );
        }
    }
}

#[test]
fn wrong_turns_can_be_required() {
    let made =
        levels("maze", "count = 2 | par = 12 | decoys = true | require = { wrong_turns = '5..' }");
    assert!(made.iter().all(|it| it.2["wrong_turns"].as_u64() >= Some(5)));
}

#[test]
fn a_floor_that_can_have_no_effect_is_refused_with_the_cause() {
    for (preset, keys, cause) in [
        ("tilt", "arrows = 1", "a board that tilts cannot have"),
        ("tilt", "edge = 'wrap'", "tilts cannot have"),
        ("maze", "ruby = 'xx'", "is for a `ruby` of one cell"),
        ("maze", "coins = 33", "at most 32"),
        ("maze", "ruby_axis = 'vertical' | arrows = 1", "that has no axis"),
        ("maze", "size = 3 | portals = 4", "has room for 9"),
        ("ice", "ruby = 'xx' | edge = 'wrap'", "every piece has one cell"),
        ("ice", "ruby = 'xx' | stoppers = 0 | portals = 1", "goes through `portals`"),
        ("ice", "goals = 0 | marbles = 1 | holes = 1 | coins = 1", "with a goal takes `coins`"),
        ("ice", "require = { wrong_turns = '1..' }", "only a maze"),
    ] {
        let error = recipe(preset, keys).unwrap_err();
        assert!(error.contains(cause), "{keys}: {error}");
    }
}
