//! Outlines and exits.

use slidegen_levels::board::{Board, Metric, Side, Symmetry, sketch};
use slidegen_render::{Style, draw};

use crate::photo::{Photo, is_gold};

/// A board whose blockers are all outside.
fn shaped(rows: &str, goal: (u8, u8), exit: Option<Side>) -> Board {
    let mut layout = sketch(rows, goal, Metric::Step).into_layout();
    (layout.outside, layout.exit) = (layout.blockers.clone(), exit);
    Board::new(layout).unwrap()
}

#[test]
fn the_rim_follows_notches_and_holes() {
    let photo = Photo::of(&shaped("R...#/...../..#../...../.....", (4, 4), None), 256);
    let (backdrop, rim) = (photo.pixels[0], photo.at(-0.12, 2.5));
    assert_ne!(backdrop, rim);
    for (x, y) in [(4.5, 0.5), (5.1, 0.4), (2.5, 2.5)] {
        assert_eq!(photo.at(x, y), backdrop, "at ({x}, {y})");
    }
    for (x, y) in [(4.12, 0.5), (2.12, 2.5), (2.88, 2.5), (2.5, 2.12)] {
        assert_eq!(photo.at(x, y), rim, "at ({x}, {y})");
    }
}

#[test]
fn an_arrow_lies_beyond_the_goal_on_the_side_of_the_exit() {
    let board = shaped("...../...../R..../...../.....", (4, 2), Some(Side::Right));
    for board in Symmetry::all().map(|symmetry| board.seen_through(symmetry)) {
        let photo = Photo::of(&board, 256);
        for side in Side::ALL {
            let (x, y) = side.direction().offset();
            let at = |out: f32| (2.5 + f32::from(x) * out, 2.5 + f32::from(y) * out);
            let has_arrow = photo.line(at(2.47), at(2.7)).into_iter().any(is_gold);
            assert_eq!(has_arrow, board.exit == Some(*side), "{side} of {:?}", board.exit);
        }
    }
}

#[test]
fn any_outline_is_drawn_at_any_size() {
    let board = shaped("R#.#./#.#.#/.#.#.", (2, 0), Some(Side::Bottom)).into();
    for size in (16..64).chain([512]) {
        let picture = draw(&board, &Style::new(size).unwrap());
        assert!(picture.rgba().chunks(4).any(|pixel| pixel != &picture.rgba()[..4]));
    }
}

#[test]
fn beside_an_exit_nothing_is_drawn_over_the_pieces_on_the_goal() {
    let covered = |exit| Photo::of(&shaped("RR../RR../.ab./.cc.", (1, 2), exit), 256);
    let has_gold = |photo: &Photo| {
        [(1.0, 2.5), (1.0, 3.0), (1.0, 3.3)]
            .into_iter()
            .any(|(x, y)| photo.line((x, y), (x + 2.0, y)).into_iter().any(is_gold))
    };
    assert!(has_gold(&covered(None)) && !has_gold(&covered(Some(Side::Bottom))));
}
