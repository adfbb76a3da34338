//! Random levels with everything that could trip a notation up.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use slidegen_levels::Kind;
use slidegen_levels::board::{
    Axis, Board, Cell, Colour, Conditions, Crate, Door, Layout, Metric, Name, Paint, Piece, Shape,
    Side,
};
use slidegen_levels::{Grade, Level, Stars, sudoku, tiles};

const SHORT: &[&str] = &["R", "r", "A", "a", "b", "x", "o", "0", "1", "=", "_", "~", "@", "?"];
const AWKWARD: &[&str] = &[
    "R", "d1", "10", "cao", "Level", "one", "*", "**", ".", "#", "-", "//", "a/b", "a b", " ",
    "\"", "\\", "'", "goal:", "1,2", ";", "{", "[", "é", "华", "\u{a0}", "\u{feff}", "\n", "\r",
    "\t\t", "a // b", "# c", "R./.*", "\u{1b}", "\0",
];

pub fn level(dice: &mut ChaCha8Rng) -> Level {
    let mut level = match dice.random_range(0..14) {
        10.. => Level::from(door_board(dice)),
        0..3 => tile_level(dice),
        3..5 => givens(dice).into(),
        _ => Level::from(std::iter::repeat_with(|| board(dice)).flatten().next().unwrap()),
    };
    let text = |dice: &mut ChaCha8Rng| {
        (0..dice.random_range(1..4)).map(|_| *AWKWARD.choose(dice).unwrap()).collect::<String>()
    };
    level.name = dice.random_bool(0.5).then(|| text(dice));
    if dice.random_bool(0.3) {
        level.id = text(dice);
    }
    if dice.random_bool(0.5) {
        level.grade = Grade::ALL.choose(dice).copied();
    }
    if level.grade.is_some() && level.puzzle.sudoku().is_none() {
        level.par = Some(dice.random());
        level.stars = Some(Stars { three: dice.random(), two: 1, one: 0 });
    }
    level
}

/// Any share of a full grid, from none of it to all.
pub fn givens(dice: &mut ChaCha8Rng) -> sudoku::Board {
    let (names, share) = (shuffled(9, dice), f64::from(dice.random_range(0..=10)) / 10.0);
    let digit = |cell: usize| names[(cell / 9 * 3 + cell / 27 + cell % 9) % 9] as u8 + 1;
    let digits = std::array::from_fn(|cell| if dice.random_bool(share) { digit(cell) } else { 0 });
    sudoku::Board::new(digits).unwrap()
}

pub fn tile_board(dice: &mut ChaCha8Rng) -> tiles::Board {
    let (width, height) = (dice.random_range(2..6), dice.random_range(2..6));
    tiles::Board::new(width, height, shuffled(width * height, dice)).unwrap()
}

fn shuffled(count: u8, dice: &mut ChaCha8Rng) -> Vec<u16> {
    let mut tiles: Vec<u16> = (0..count.into()).collect();
    tiles.shuffle(dice);
    tiles
}

fn tile_level(dice: &mut ChaCha8Rng) -> Level {
    let board = tile_board(dice);
    let target = shuffled(board.width() * board.height(), dice);
    let mut level = Level::from(match dice.random_range(0..3) {
        0 => board,
        1 => board.with_blank_first(),
        _ => board.with_target(target).unwrap(),
    });
    level.length = dice.random_bool(0.3).then(|| dice.random());
    level
}

fn board(dice: &mut ChaCha8Rng) -> Option<Board> {
    let (width, height) = (dice.random_range(1..6), dice.random_range(1..6));
    let mut layout = Layout::new(Kind::Blocks, width, height, *Metric::ALL.choose(dice)?);
    let mut labels = if dice.random() { SHORT } else { AWKWARD }.to_vec();
    labels.shuffle(dice);
    let mut owned = vec![Vec::new(); dice.random_range(1..7)];
    for cell in layout.cells() {
        let owner = dice.random_range(0..owned.len());
        match dice.random_range(0..10) {
            0 | 1 => layout.blockers.push(cell),
            2 => layout.gates.push(cell),
            3 => {}
            4 => {
                layout.gates.push(cell);
                owned[0].push(cell);
            }
            _ => owned[owner].push(cell),
        }
    }
    for (label, (shape, corner)) in labels.into_iter().zip(owned.into_iter().filter_map(Shape::of))
    {
        let mut piece = Piece::new(label, shape, corner);
        piece.is_ruby = layout.pieces.is_empty();
        piece.axis = *Axis::ALL.choose(dice)?;
        let elsewhere = Cell::new(dice.random_range(0..width), dice.random_range(0..height));
        let goal = if dice.random() { corner } else { elsewhere };
        piece.goal = (piece.is_ruby || dice.random_bool(0.3)).then_some(goal);
        layout.pieces.push(piece);
    }
    if dice.random() {
        layout.outside = layout.blockers.iter().copied().filter(|_| dice.random()).collect();
        layout.exit = Side::ALL.choose(dice).copied().filter(|&it| layout.exit_cells(it).is_some());
    }
    Board::new(layout).ok()
}

/// A door level that may have any mechanic.
pub fn door_board(dice: &mut ChaCha8Rng) -> Board {
    let (width, height) = (dice.random_range(2..6), dice.random_range(2..6));
    let mut layout = Layout::new(Kind::Doors, width, height, Metric::Drag);
    let mut labels = if dice.random() { SHORT } else { AWKWARD }.to_vec();
    labels.shuffle(dice);
    // Colours that differ only in letter case are refused as a slip.
    labels.retain(|label| !["r", "A"].contains(label));
    // The same few words serve as labels and as the names of colours, keys and groups.
    let name = |dice: &mut ChaCha8Rng| *labels[..3].choose(dice).unwrap();
    let rarely = |dice: &mut ChaCha8Rng| dice.random_bool(0.2);
    let count = |dice: &mut ChaCha8Rng| if rarely(dice) { dice.random_range(1..4) } else { 0 };
    let conditions = |dice: &mut ChaCha8Rng, may_cycle: bool| {
        let mut conditions = Conditions::default();
        conditions.locked_until = count(dice);
        conditions.needs =
            labels[..3].iter().filter(|_| rarely(dice)).map(|&it| it.into()).collect();
        let cycle = ["1", "01", "110", "0010"].choose(dice).unwrap().parse().ok();
        conditions.cycle = cycle.filter(|_| may_cycle && rarely(dice));
        conditions
    };
    let mut cells = Vec::from_iter(layout.cells());
    cells.shuffle(dice);
    for (&label, &cell) in labels.iter().zip(&cells).take(dice.random_range(1..6)) {
        let mut piece = Piece::new(label, Shape::single(), cell);
        piece.colour = Some(Colour::new(name(dice)));
        piece.layers = (0..count(dice)).map(|_| Colour::new(name(dice))).collect();
        piece.conditions = conditions(dice, true);
        piece.key = rarely(dice).then(|| Name::from(name(dice)));
        piece.joined = dice.random_bool(0.4).then(|| Name::from(name(dice)));
        piece.joined_until = if piece.joined.is_some() { count(dice) } else { 0 };
        (piece.hidden_until, piece.leave_by, piece.has_star) =
            (count(dice), count(dice), rarely(dice));
        layout.pieces.push(piece);
    }
    for _ in 0..dice.random_range(1..5) {
        let start = Cell::new(dice.random_range(0..2), 0);
        let mut door = Door::new(Colour::new(name(dice)), start, Side::Top, 1);
        (door.conditions, door.has_star) = (conditions(dice, true), rarely(dice));
        layout.doors.push(door);
    }
    cells.shuffle(dice);
    for &cell in &cells[..count(dice).into()] {
        layout.paint.push(Paint::new(cell, Colour::new(name(dice))));
    }
    for _ in 0..count(dice) {
        layout
            .crates
            .push(Crate::new(cells[..dice.random_range(1..4)].into(), conditions(dice, false)));
    }
    Board::new(layout).unwrap()
}
