//! Boards whose answers are known, and boards at the edge of what is allowed.

use slidegen_levels::Kind;
use slidegen_levels::board::{Board, Cell, Layout, Metric, Piece, Shape, sketch};
use slidegen_solver::blocks::{explore, reach, solve};
use slidegen_solver::{Algorithm, Limits, Options, Outcome};

pub fn huarong_dao(metric: Metric) -> Board {
    sketch("aRRb/aRRb/cdde/cfge/h..i", (1, 3), metric)
}

fn assert_par(board: &Board, par: usize) {
    for algorithm in [Algorithm::Auto, Algorithm::Bfs, Algorithm::AStar] {
        let mut options = Options::default();
        options.algorithm = algorithm;
        let moves = solve(board, &options).solved().unwrap();
        assert_eq!((moves.len(), board.replay(&moves)), (par, Ok(())), "{algorithm}");
    }
}

#[test]
fn huarong_dao_takes_116_steps_90_slides_or_81_drags() {
    for (metric, par) in [(Metric::Step, 116), (Metric::Slide, 90), (Metric::Drag, 81)] {
        assert_par(&huarong_dao(metric), par);
        assert_eq!(explore(&huarong_dao(metric), &Limits::default()).unwrap().size(), 25_955);
    }
}

#[test]
fn a_solved_board_takes_no_moves() {
    assert_par(&sketch("R", (0, 0), Metric::Step), 0);
}

#[test]
fn a_goal_behind_a_wall_is_unsolvable_however_open_the_board() {
    let board = sketch("R.a.b.c.#./.d.e.f..#./g.h.i.j.#./.k.l.m..#.", (9, 0), Metric::Step);
    assert_eq!(solve(&board, &Options::default()), Outcome::Unsolvable);
}

#[test]
fn reach_tells_its_own_positions_from_others() {
    let board = |rows| sketch(rows, (2, 0), Metric::Step);
    let reach = reach(&board("Ra."), &Limits::default(), &mut |_| true).unwrap();
    let others = [
        board(".Rz"),
        board("aR."),
        board("Raa"),
        board("R.."),
        sketch("Ra.", (1, 0), Metric::Step),
    ];
    assert_eq!(reach.holds(&others), [true, false, false, false, false]);
}

/// A square board whose lower rows hold `count` single cells. One more stands on the ruby's goal.
fn crowd(side: u8, count: usize, metric: Metric, with_goals: bool) -> Board {
    let single = Shape::rectangle(1, 1).unwrap();
    let mut layout = Layout::new(Kind::Blocks, side, side, metric);
    let cells: Vec<Cell> = layout.cells().collect();
    for &cell in cells.iter().rev().take(count).chain([&Cell::new(1, 0)]) {
        let mut piece = Piece::new(cell.to_string(), single.clone(), cell);
        piece.goal = (with_goals && cell.y > 0).then_some(cell);
        layout.pieces.push(piece);
    }
    layout.pieces.push(Piece::new("R", single, Cell::new(0, 0)).as_ruby(Cell::new(1, 0)));
    Board::new(layout).unwrap()
}

#[test]
fn every_width_of_key_works_up_to_255_pieces_on_32_by_32() {
    for (side, count) in [(5, 3), (7, 15), (7, 30), (9, 10), (12, 30), (18, 60), (32, 253)] {
        for with_goals in [false, true] {
            assert_par(&crowd(side, count, Metric::Step, with_goals), 2);
        }
    }
    assert_par(&crowd(32, 253, Metric::Slide, false), 2);
    assert_par(&crowd(12, 30, Metric::Drag, false), 2);
}
