//! Random boards with U shapes, pieces in parts, inner doors, axes, locks of both sorts and colourless pieces.

use rand::Rng;
use rand::seq::IndexedRandom;
use slidegen_levels::Kind;
use slidegen_levels::board::{
    Axis, Board, Cell, Colour, Conditions, Crate, Door, Layout, Metric, Paint, Piece, Shape, Side,
    Symmetry,
};
use slidegen_solver::doors::solve;
use slidegen_solver::{Limits, Options};

const SHAPES: &[&str] =
    &["x", "x", "xx", "xx", "xx", "xx/xx", "xx/x.", "x.x/xxx", "x.x/xxx", "x.x", "x./.x"];

fn turned(drawing: &str, rng: &mut impl Rng) -> Shape {
    let rows = drawing.split('/').enumerate();
    let cells =
        rows.flat_map(|(y, row)| row.match_indices('x').map(move |it| (it.0 as u8, y as u8)));
    let drawn = Shape::of(cells.map(|(x, y)| Cell::new(x, y))).unwrap().0;
    Symmetry::all().nth(rng.random_range(0..8)).unwrap().shape(&drawn)
}

fn coloured(id: String, colour: Colour, shape: Shape, corner: Cell) -> Piece {
    let mut piece = Piece::new(id, shape, corner);
    piece.colour = Some(colour);
    piece
}

fn change(layout: &mut Layout, number: usize, rng: &mut impl Rng) {
    let cell = Cell::new(rng.random_range(0..layout.width), rng.random_range(0..layout.height));
    let colour = Colour::new(Colour::PALETTE[rng.random_range(0..3)]);
    let any = rng.random_range(0..layout.pieces.len().max(1));
    match (rng.random_range(0..20), layout.pieces.get_mut(any)) {
        (0, _) if number < 30 => layout.blockers.push(cell),
        (1..8, _) if layout.doors.len() < 4 => {
            let side = *Side::ALL.choose(rng).unwrap();
            layout.doors.push(Door::new(colour, cell, side, rng.random_range(1..=3)));
        }
        (13, _) if !layout.doors.is_empty() => {
            let door = rng.random_range(0..layout.doors.len());
            layout.doors[door].conditions.locked_until = rng.random_range(0..3);
        }
        (8, Some(piece)) => piece.axis = *Axis::ALL.choose(rng).unwrap(),
        (9, Some(piece)) => piece.conditions.locked_until = rng.random_range(0..3),
        (10..13, Some(piece)) => piece.colour = rng.random_bool(0.7).then_some(colour),
        _ => layout.pieces.push(coloured(
            format!("p{number}"),
            colour,
            turned(SHAPES.choose(rng).unwrap(), rng),
            cell,
        )),
    }
}

/// Makes random changes to a bare board. Few boards at random have a solution, so all but the last
/// changes are kept only if the solver does not find a shorter one, or none.
pub fn board(
    rng: &mut impl Rng,
    (width, height): (u8, u8),
    metric: Metric,
    most_pieces: usize,
) -> Board {
    let mut bare = Layout::new(Kind::Doors, width, height, metric);
    // Chance seldom gives a U both the room and the door that it needs.
    if rng.random_bool(0.4) {
        let red = Colour::new("red");
        bare.pieces.push(coloured(
            "u".into(),
            red.clone(),
            turned("x.x/xxx", rng),
            Cell::new(0, 0),
        ));
        bare.doors.push(Door::new(red, Cell::new(0, 0), Side::Top, 3));
    }
    let (mut board, mut detours) = (Board::new(bare).unwrap(), 0);
    let mut options = Options::default();
    options.limits = Limits::states(2000);
    for number in 0..200 {
        let mut layout = board.clone().into_layout();
        change(&mut layout, number, rng);
        let Some(next) = Board::new(layout).ok().filter(|it| it.pieces.len() <= most_pieces) else {
            continue;
        };
        match solve(&next, &options).solved().map(|it| next.detours(it.len() as u32)) {
            Some(found) if found >= detours => (board, detours) = (next, found),
            _ if number >= 199 => board = next,
            _ => {}
        }
    }
    board
}

/// The mechanics that [`with_mechanics`] can add.
pub const MECHANICS: [&str; 9] =
    ["keys", "cycles", "layers", "joined", "hidden", "star_pieces", "paint", "crates", "bombs"];

fn add(mechanic: &str, layout: &mut Layout, rng: &mut impl Rng) -> Option<()> {
    let Layout { pieces, doors, paint, crates, width, height, .. } = layout;
    let cell = Cell::new(rng.random_range(0..*width), rng.random_range(0..*height));
    let (colour, count) = (doors.choose(rng)?.colour.clone(), pieces.len());
    let [one, other] = [0; 2].map(|_| rng.random_range(0..count.max(1)));
    let (door, exits) = (rng.random_range(0..doors.len()), rng.random_range(1..count.max(2)) as u8);
    let name = *["gold", "silver"].choose(rng)?;
    let piece = pieces.get_mut(one)?;
    match mechanic {
        "keys" => {
            piece.key = Some(name.into());
            let conditions = match (rng.random_range(0..3), crates.last_mut()) {
                (0, _) => &mut doors[door].conditions,
                (1, Some(it)) => &mut it.conditions,
                _ => &mut pieces[other].conditions,
            };
            conditions.needs = vec![name.into()];
        }
        "cycles" => {
            let holder = if rng.random_bool(0.3) {
                &mut piece.conditions
            } else {
                &mut doors[door].conditions
            };
            holder.cycle =
                ["10", "01", "110", "011", "101", "0111", "1110"].choose(rng)?.parse().ok();
        }
        "layers" => piece.layers.push(colour),
        "joined" if one != other => {
            piece.joined_until = if rng.random_bool(0.3) { exits } else { 0 };
            [one, other].into_iter().for_each(|it| pieces[it].joined = Some(name.into()));
        }
        "hidden" => piece.hidden_until = exits,
        "star_pieces" => (piece.has_star, doors[door].has_star) = (true, true),
        "paint" => paint.push(Paint::new(cell, colour)),
        "crates" => {
            let mut conditions = Conditions::default();
            conditions.locked_until = exits;
            crates.push(Crate::new(vec![cell], conditions));
        }
        "bombs" => piece.leave_by = exits,
        _ => return None,
    }
    Some(())
}

/// A random board with these `mechanics`, and now and then an outline. A change is kept only if the
/// solver finds a solution, but for the last on one board in four.
pub fn with_mechanics(
    rng: &mut impl Rng,
    size: (u8, u8),
    metric: Metric,
    most_pieces: usize,
    mechanics: &[&str],
) -> Board {
    let mut board = board(rng, size, metric, most_pieces);
    let mut options = Options::default();
    options.limits = Limits::states(2000);
    let mut changes = mechanics.repeat(rng.random_range(1..=2));
    let may_be_unsolvable = rng.random_bool(0.25);
    while let Some(mechanic) = changes.pop() {
        let mut attempts = (0..12).filter_map(|_| {
            let mut layout = board.clone().into_layout();
            add(mechanic, &mut layout, rng)?;
            Board::new(layout).ok()
        });
        let is_wild = may_be_unsolvable && changes.is_empty();
        let next = attempts.find(|it| is_wild || solve(it, &options).solved().is_some());
        board = next.unwrap_or(board);
    }
    let mut outlined = board.clone().into_layout();
    outlined.outside = outlined.blockers.clone();
    Board::new(outlined).unwrap_or(board)
}

/// The same puzzle in the bottom right corner of a larger board, of which the rest is blockers.
pub fn walled_in(board: &Board, side: u8) -> Board {
    let mut layout = board.clone().into_layout();
    let offset = Cell::new(side - board.width, side - board.height);
    (layout.width, layout.height) = (side, side);
    let corners = layout.pieces.iter_mut().map(|piece| &mut piece.corner);
    let starts = layout.doors.iter_mut().map(|door| &mut door.start);
    let paint = layout.paint.iter_mut().map(|paint| &mut paint.cell);
    let crates = layout.crates.iter_mut().flat_map(|it| &mut it.cells);
    let cells = corners.chain(starts).chain(paint).chain(crates).chain(&mut layout.blockers);
    cells.chain(&mut layout.outside).for_each(|cell| *cell = cell.plus(offset));
    let walls = layout.cells().filter(|cell| cell.x < offset.x || cell.y < offset.y);
    layout.blockers.extend(walls);
    Board::new(layout).unwrap()
}
