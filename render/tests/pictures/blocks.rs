//! Sliding-block levels.

use slidegen_levels::board::{Axis, Board, Cell, Metric, Piece, sketch};
use slidegen_render::{Style, draw};

use crate::photo::{Photo, Rgb, grey, is_gold, is_red};

fn board(rows: &str, goal: (u8, u8)) -> Board {
    sketch(rows, goal, Metric::Step)
}

fn photo(rows: &str, goal: (u8, u8)) -> Photo {
    Photo::of(&board(rows, goal), 256)
}

fn with_piece(board: &Board, id: &str, change: impl FnOnce(&mut Piece)) -> Board {
    let mut layout = board.clone().into_layout();
    change(layout.pieces.iter_mut().find(|piece| piece.id == id).unwrap());
    Board::new(layout).unwrap()
}

fn darkest(colours: Vec<Rgb>) -> i32 {
    colours.into_iter().map(grey).min().unwrap()
}

#[test]
fn the_file_holds_the_pictures_pixels() {
    let board = board("Ra/#.", (1, 1));
    let picture = draw(&board.clone().into(), &Style::default());
    let decoded = Photo::of(&board, 256).pixels;
    assert!(
        decoded.iter().flat_map(|&[r, g, b]| [r, g, b, 255]).eq(picture.rgba().iter().copied())
    );
}

#[test]
fn labels_and_order_do_not_change_a_byte() {
    let png = |board: Board| draw(&board.into(), &Style::default()).png();
    let mut layout = board("xyxy/R#z#/--z.", (3, 2)).into_layout();
    layout.pieces.reverse();
    layout.blockers.reverse();
    layout.gates.reverse();
    assert!(png(Board::new(layout).unwrap()) == png(board("opop/R#a#/--a.", (3, 2))));
}

#[test]
fn a_thumbnail_is_a_small_file() {
    let level = board("aab../oRocc/d#e.f/dge.f/.g#hh", (4, 0)).into();
    assert!(draw(&level, &Style::default()).png().len() < 30_000);
}

#[test]
fn every_cell_of_a_ruby_of_any_shape_is_red() {
    for rows in ["R..", "RR.", "RR./RR.", "R../RR.", "RRR/.R.", "RRR/R.R/RRR", "R.R", "R./.R"] {
        let board = board(rows, (0, 0));
        let photo = Photo::of(&board, 256);
        for cell in board.cells() {
            let red = photo.cell(cell.x, cell.y).into_iter().filter(|&it| is_red(it)).count();
            let is_ruby = board.ruby().cells().any(|it| it == cell);
            assert_eq!(red > 300, is_ruby, "{rows} at {cell} has {red} red samples");
        }
    }
}

#[test]
fn nothing_but_the_ruby_is_red() {
    let photo = photo("Rabbcdde/#fffcdde/opqs-gge/..opqsg.", (7, 3));
    for (x, y) in (0..8).flat_map(|x| (0..4).map(move |y| (x, y))) {
        let red = photo.cell(x, y).into_iter().filter(|&it| is_red(it)).count();
        assert_eq!(red > 0, (x, y) == (0, 0), "at ({x}, {y})");
    }
}

#[test]
fn a_seam_parts_two_pieces_but_not_the_cells_of_one() {
    for size in [96, 256] {
        let photo = Photo::of(&board("aabc/dd../dd../R...", (3, 3)), size);
        assert!(darkest(photo.line((0.5, 0.5), (1.5, 0.5))) > 90);
        assert!(darkest(photo.line((0.5, 1.5), (1.5, 2.5))) > 90);
        assert!(darkest(photo.line((2.5, 0.5), (3.5, 0.5))) < 40);
    }
}

#[test]
fn the_floor_shows_through_a_hole_in_a_piece() {
    let photo = photo("aaaR/a.a./aaa.", (3, 2));
    assert_eq!(photo.at(1.5, 1.5), photo.at(3.5, 1.5));
    assert_ne!(photo.at(1.5, 1.5), photo.at(0.5, 1.5));
}

#[test]
fn pieces_of_one_shape_look_alike() {
    let photo = photo("aa.bb/c.R../c....", (4, 2));
    assert_eq!(photo.at(0.5, 0.5), photo.at(3.5, 0.5));
    assert_ne!(photo.at(0.5, 0.5), photo.at(0.5, 1.5));
}

#[test]
fn a_covered_goal_shows_in_each_of_its_cells() {
    for size in [96, 256] {
        let photo = Photo::of(&board("RR.aa/RR.aa/...bb", (3, 0)), size);
        let has_gold = |x, y| photo.cell(x, y).into_iter().any(is_gold);
        assert!(has_gold(3, 0) && has_gold(4, 0) && has_gold(3, 1) && has_gold(4, 1));
        assert!(!has_gold(3, 2) && !has_gold(0, 0));
    }
}

#[test]
fn another_goal_marks_both_its_place_and_its_piece() {
    let plain = board("a.b/c../R..", (2, 2));
    let aimed = with_piece(&plain, "a", |piece| piece.goal = Some(Cell::new(2, 0)));
    let [plain, aimed] = [plain, aimed].map(|board| Photo::of(&board, 256));
    assert!(aimed.difference(&plain, 0, 0) > 10);
    assert!(aimed.difference(&plain, 2, 0) > 10);
    assert_eq!(aimed.difference(&plain, 0, 1), 0);
}

#[test]
fn like_pieces_that_swap_goals_give_another_picture() {
    let aimed = |first, second| {
        let board = board("aRb/.../...", (1, 1));
        let board = with_piece(&board, "a", |piece| piece.goal = Some(Cell::new(first, 2)));
        Photo::of(&with_piece(&board, "b", |piece| piece.goal = Some(Cell::new(second, 2))), 256)
    };
    assert!(aimed(0, 2).difference(&aimed(2, 0), 0, 2) > 0);
}

#[test]
fn an_opals_link_passes_over_other_pieces() {
    for size in [96, 256] {
        let [linked, apart] =
            ["oabo/R...", "oabp/R..."].map(|it| Photo::of(&board(it, (3, 1)), size));
        assert!(linked.difference(&apart, 1, 0) > 5 && linked.difference(&apart, 2, 0) > 5);
    }
}

#[test]
fn two_opals_differ_in_outline_as_well_as_colour() {
    let photo = photo("o.o/p.p/R..", (2, 2));
    let stud = |y| {
        let cell = photo.cell(0, y);
        let middle = cell[20 * 40 + 20];
        (middle, cell.into_iter().map(|it| it == middle).collect::<Vec<_>>())
    };
    let (first, second) = (stud(0), stud(1));
    assert_ne!(first.0, second.0);
    assert!(first.1.iter().zip(&second.1).filter(|(a, b)| a != b).count() > 20);
}

#[test]
fn arrowheads_lie_along_the_axis() {
    let free = board("aa./aa./R..", (2, 2));
    let marks = |axis| {
        let tied = Photo::of(&with_piece(&free, "a", |piece| piece.axis = axis), 256);
        let free = Photo::of(&free, 256);
        [((0.2, 1.0), (0.6, 1.0)), ((1.0, 0.2), (1.0, 0.6))]
            .map(|(from, to)| tied.line(from, to) != free.line(from, to))
    };
    assert_eq!(marks(Axis::Horizontal), [true, false]);
    assert_eq!(marks(Axis::Vertical), [false, true]);
}

#[test]
fn bricks_run_on_from_one_blocker_to_the_next() {
    let photo = photo("##.../R....", (4, 1));
    let brick = photo.line((0.85, 0.5), (1.15, 0.5));
    assert!(brick.iter().all(|&it| it == brick[0]));
    assert_ne!(brick[0], photo.at(2.5, 0.5));
}

#[test]
fn a_gate_shows_even_under_the_ruby() {
    let open = board("R../...", (2, 1));
    let mut gated = open.clone().into_layout();
    gated.gates.push(Cell::new(0, 0));
    let gated = Photo::of(&Board::new(gated).unwrap(), 256);
    assert!(gated.difference(&Photo::of(&open, 256), 0, 0) > 5);
}

#[test]
fn all_things_differ_in_a_small_greyscale_picture() {
    let firsts = ["....R", "#...R", "-...R", "a...R", "o.o.R", "R...."];
    let photos = firsts.map(|row| Photo::of(&board(&format!("{row}/....."), (4, 1)), 96));
    for (index, photo) in photos.iter().enumerate() {
        for (other, row) in photos[..index].iter().zip(firsts) {
            assert!(photo.difference(other, 0, 0) > 20, "{} is like {row}", firsts[index]);
        }
    }
}

#[test]
fn a_board_that_is_not_square_is_centred() {
    let pixels = photo("Ra...", (4, 0)).pixels;
    let is_bare = |row: &&[Rgb]| row.iter().all(|&it| it == pixels[0]);
    let above = pixels.chunks(256).take_while(is_bare).count();
    let below = pixels.chunks(256).rev().take_while(is_bare).count();
    assert!(above > 64 && above.abs_diff(below) <= 1, "{above} rows above, {below} below");
}

#[test]
fn the_ruby_shows_on_the_smallest_and_largest_boards() {
    let wide = format!("R{}", ".".repeat(31));
    let tall = format!("R{}", "/.".repeat(31));
    let chequered = format!("/{}/{}", "o#".repeat(16), "-p".repeat(16)).repeat(15);
    let full = format!("{wide}/{}{chequered}", "a".repeat(32));
    for (rows, goal) in [("R", (0, 0)), (&wide, (31, 0)), (&tall, (0, 31)), (&full, (31, 0))] {
        let board = board(rows, goal);
        for size in [96, 256, 1000] {
            assert!(Photo::of(&board, size).pixels.into_iter().any(is_red), "{rows} at {size}");
        }
        let tiny = Photo::of(&board, 16).pixels;
        assert!(tiny.iter().any(|&it| it != tiny[0]));
    }
}
