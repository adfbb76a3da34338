//! What is written reads back.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slidegen_levels::board::{Board, Name};
use slidegen_levels::notation::{grid, read, ruby_robbery, rush, sudoku, tiles};
use slidegen_levels::{Level, Pack, Puzzle};

use crate::random;

#[track_caller]
fn levels(text: &str) -> Vec<Level> {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{text}\n{error}")).pack.levels
}

/// What the grid says of `level`, in an order that does not depend on the file.
fn shown(level: &Level) -> Level {
    let mut shown = level.clone();
    (shown.solution, shown.thumbnail, shown.extras) = Default::default();
    let Puzzle::Board(board) = &level.puzzle else { return shown };
    let mut layout = board.clone().into_layout();
    layout.pieces.sort_by(|one, other| one.id.cmp(&other.id));
    layout.blockers.sort();
    layout.gates.sort();
    layout.outside.sort();
    shown.puzzle = Puzzle::Board(Board::new(layout).unwrap());
    shown
}

/// Asserts that `pack` reads back from every notation that can hold it.
pub fn assert_reads_back(pack: &Pack) {
    assert_eq!(levels(&pack.to_json()), pack.levels);
    if pack.levels.is_empty() {
        return;
    }
    let text = grid::write_all(&pack.levels).unwrap();
    let again = levels(&text);
    assert!(again.iter().map(shown).eq(pack.levels.iter().map(shown)), "{text}");
    assert_eq!(grid::write_all(&again).unwrap(), text);

    let puzzles = |levels: &[Level]| levels.iter().map(|it| it.puzzle.id()).collect::<Vec<_>>();
    let writers = [rush::write_all, ruby_robbery::write_all, tiles::write_all, sudoku::write_all];
    for text in writers.iter().flat_map(|write| write(&pack.levels)) {
        assert_eq!(puzzles(&levels(&text)), puzzles(&pack.levels), "{text}");
    }
}

#[test]
fn tile_boards_read_back_in_any_mix_of_spellings() {
    let mut dice = ChaCha8Rng::seed_from_u64(3);
    for _ in 0..1000 {
        let boards: Vec<_> = (0..3).map(|_| random::tile_board(&mut dice)).collect();
        let mut text = String::new();
        for board in &boards {
            let line = board.to_string();
            text += &match dice.random_range(0..4) {
                0 if board.width() == board.height() => line.replace('/', " ") + "\n\n",
                1 => format!("[[{}]]\n", line.replace(' ', ", ").replace('/', "], [")),
                2 => line + "\n",
                _ => tiles::picture(board) + "\n",
            };
        }
        assert_eq!(
            levels(&text),
            boards.into_iter().map(Level::from).collect::<Vec<_>>(),
            "{text}"
        );
    }
}

#[test]
fn sudoku_read_back_in_any_mix_of_spellings() {
    let mut dice = ChaCha8Rng::seed_from_u64(4);
    for _ in 0..1000 {
        let boards: Vec<_> = (0..3).map(|_| random::givens(&mut dice)).collect();
        let mut text = String::new();
        for board in &boards {
            let (line, picture) = (board.to_string(), sudoku::picture(board));
            text += &match dice.random_range(0..5) {
                0 => line + "\n",
                1 => line.replace('.', "0") + ",easy\n",
                2 => format!("Grid 01\n{}", picture.replace('.', "0").replace([' ', '|'], "")),
                3 => picture.replace("------+-------+------", "").replace('.', "_") + "\n",
                _ => picture,
            };
        }
        let expected: Vec<_> = boards.into_iter().map(Level::from).collect();
        assert_eq!(levels(&text), expected, "{text}");
    }
}

#[test]
fn awkward_levels_read_back_equal() {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    for count in (1..=3).cycle().take(1500) {
        assert_reads_back(&Pack::new((0..count).map(|_| random::level(&mut dice)).collect()));
    }
}

#[test]
fn an_id_owes_nothing_to_the_order_of_lists_or_to_the_names_of_keys_and_groups() {
    let mut dice = ChaCha8Rng::seed_from_u64(5);
    for _ in 0..1000 {
        let board = random::door_board(&mut dice);
        let mut layout = board.clone().into_layout();
        layout.pieces.shuffle(&mut dice);
        layout.doors.shuffle(&mut dice);
        layout.paint.shuffle(&mut dice);
        layout.crates.shuffle(&mut dice);
        let renamed = |name: &mut Name| *name = format!("{}{name}", name.len() % 2).into();
        for piece in &mut layout.pieces {
            piece.key.iter_mut().chain(&mut piece.joined).for_each(renamed);
        }
        let pieces = layout.pieces.iter_mut().map(|it| &mut it.conditions);
        let doors = layout.doors.iter_mut().map(|it| &mut it.conditions);
        for it in pieces.chain(doors).chain(layout.crates.iter_mut().map(|it| &mut it.conditions)) {
            it.needs.iter_mut().for_each(renamed);
            it.needs.reverse();
        }
        assert_eq!(Board::new(layout).unwrap().id(), board.id(), "{board:?}");
    }
}
