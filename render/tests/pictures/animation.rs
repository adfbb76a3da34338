//! Animated solutions, played as a viewer would.

use slidegen_levels::board::Direction::{self, Down, Left, Right, Up};
use slidegen_levels::board::{Board, Metric, Move, sketch};
use slidegen_levels::{Level, Puzzle, Solution, tiles};
use slidegen_render::{RenderError, Style, animate, draw};

use crate::photo::is_red;

const SIDE: usize = 96;

pub struct Frame {
    /// The whole picture once it is shown.
    pub pixels: Vec<[u8; 4]>,
    /// How many pixels the file holds for it.
    area: usize,
    milliseconds: u16,
}

pub fn style() -> Style {
    Style::new(SIDE as u32).unwrap().with_transparency(true)
}

pub fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|it| Move::from_letters(&it[..1], &it[1..]).unwrap()).collect()
}

fn file(board: &Board, text: &str) -> Result<Vec<u8>, RenderError> {
    animate(&Puzzle::Board(board.clone()), &Solution::Moves(moves(text)), &style())
}

fn play(board: &Board, text: &str) -> Vec<Frame> {
    frames(file(board, text).unwrap())
}

pub fn frames(file: Vec<u8>) -> Vec<Frame> {
    let file = std::io::Cursor::new(file);
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let (mut pixels, mut bytes) = (vec![[0; 4]; SIDE * SIDE], vec![0; 4 * SIDE * SIDE]);
    let count = reader.info().animation_control.unwrap().num_frames;
    let next = |_| {
        reader.next_frame(&mut bytes).unwrap();
        let control = reader.info().frame_control.unwrap();
        assert_eq!((control.blend_op, control.delay_den), (png::BlendOp::Source, 1000));
        let [x, y, width, height] =
            [control.x_offset, control.y_offset, control.width, control.height]
                .map(|it| it as usize);
        for (row, line) in bytes.as_chunks().0.chunks(width).take(height).enumerate() {
            pixels[(y + row) * SIDE + x..][..width].copy_from_slice(line);
        }
        Frame { pixels: pixels.clone(), area: width * height, milliseconds: control.delay_num }
    };
    (0..count).map(next).collect()
}

/// Whether the frame is the board's still picture, but for the faint sockets beneath pieces.
fn shows(frame: &Frame, board: &Board) -> bool {
    let still = draw(&board.clone().into(), &style());
    frame.pixels.as_flattened().iter().zip(still.rgba()).all(|(a, b)| a.abs_diff(*b) < 30)
}

#[test]
fn it_pauses_on_the_start_and_on_the_solved_board() {
    let board = sketch("Ra./#..", (2, 0), Metric::Step);
    let frames = play(&board, "aD RR RR");
    let [first, moving @ .., last] = &frames[..] else { panic!() };
    assert!(shows(first, &board) && !shows(last, &board));
    assert!(shows(last, &board.after(&moves("aD RR RR")).unwrap()));
    assert!(first.milliseconds >= 1000 && last.milliseconds >= 1000);
    assert!(moving.iter().all(|it| it.milliseconds <= 40 && it.area < SIDE * SIDE / 4));
}

#[test]
fn a_piece_glides_round_a_corner_rather_than_across_it() {
    let frames = play(&sketch("R../##./##.", (2, 2), Metric::Drag), "RRRDD");
    let ruby = |frame: &Frame| {
        let red = frame.pixels.iter().enumerate().filter(|&(_, &[r, g, b, _])| is_red([r, g, b]));
        red.fold((SIDE, SIDE), |(x, y), (at, _)| (x.min(at % SIDE), y.min(at / SIDE)))
    };
    let places: Vec<_> = frames.iter().map(ruby).collect();
    let (start, end) = (places[0], places[places.len() - 1]);
    assert!(places.iter().all(|it| it.1.abs_diff(start.1) < 4 || it.0.abs_diff(end.0) < 4));
    let jump =
        |pair: &[(usize, usize)]| pair[0].0.abs_diff(pair[1].0) + pair[0].1.abs_diff(pair[1].1);
    assert!(end.0 > start.0 + 50 && places.windows(2).all(|pair| jump(pair) < 15), "{places:?}");
}

#[test]
fn opals_keep_their_colours_when_they_pass_each_other() {
    let frames = play(&sketch("o.o./.p.p/..../R...", (1, 3), Metric::Slide), "oDD RR");
    // The middle of the cell (1, 1), where `p` stays.
    let stud = |frame: &Frame| frame.pixels[38 * SIDE + 37];
    assert!(stud(&frames[0])[1] > 100);
    assert_eq!(stud(&frames[0]), stud(&frames[frames.len() - 1]));
}

#[test]
fn a_solved_board_is_one_frame_and_a_false_solution_is_refused() {
    assert_eq!(play(&sketch("R.", (0, 0), Metric::Step), "").len(), 1);
    let error = file(&sketch("R#", (0, 0), Metric::Step), "RR").unwrap_err();
    assert!(error.to_string().contains("is a blocker"));
}

/// The frames of `moves`, played on the board that they solve. The first and the last must be the
/// still pictures.
fn play_tiles(width: u8, height: u8, moves: Vec<Direction>) -> Vec<Frame> {
    let end = tiles::Board::solved(width, height).unwrap();
    let undo = |&way: &Direction| [Down, Up, Right, Left][way as usize];
    let start = end.after(&Vec::from_iter(moves.iter().rev().map(undo))).unwrap();
    let [start, end] = [start, end].map(Puzzle::Tiles);
    let frames = frames(animate(&start, &Solution::Tiles(moves), &style()).unwrap());
    for (frame, puzzle) in [(&frames[0], start), (&frames[frames.len() - 1], end)] {
        assert!(frame.pixels.as_flattened() == draw(&Level::new(puzzle), &style()).rgba());
    }
    frames
}

#[test]
fn tiles_glide_and_leave_no_trace() {
    for (width, height) in [(3, 3), (4, 3), (9, 9)] {
        let frames = play_tiles(width, height, vec![Right, Down, Right, Up, Left, Left]);
        let moving = frames.windows(2).filter(|pair| pair[0].pixels != pair[1].pixels).count();
        assert!(moving > 20 && frames[1..].iter().all(|it| it.area < SIDE * SIDE / 3));
    }
}

#[test]
fn a_million_moves_take_no_more_frames_than_any_other_solution() {
    let lap = [Right, Down, Left, Up].map(|way| [way; 25]).concat();
    assert_eq!(play_tiles(30, 30, lap.repeat(10_000)).len(), 1500);
}
