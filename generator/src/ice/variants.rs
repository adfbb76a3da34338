//! Reading a recipe off a finished board.

use slidegen_levels::board::{Board, Cell, Colour, Edge, Motion, Piece};
use slidegen_levels::notation::grid;

use crate::layouts::{shapes_like, template_of};
use crate::mechanics::{self, blockers::is_floor_scenery};
use crate::{Drawing, GoalArea, Preset, RecipeError, Repeats, Settings, Size, Span};

/// Any level that would not look out of place beside `board`.
pub(super) fn among(board: &Board) -> Settings {
    let count = |count: usize| Some(Span::only(count as u32));
    let about = |count: usize| {
        Some(Span::new(
            count.min(1).max(count.saturating_sub(2)) as u32,
            Some(count as u32 + u32::from(count > 0)),
        ))
    };
    let up_to = |count: usize| Some(Span::new(0, Some((count + count / 2) as u32)));
    let others = board.pieces.iter().enumerate().filter(|it| Some(it.0) != board.ruby_index());
    let uncoloured = others.map(|it| it.1).filter(|piece| piece.colour.is_none());
    let (ruby, marbles) = (
        board.ruby_index().map(|it| &board.pieces[it]),
        board.pieces.iter().filter(|it| it.colour.is_some()).count(),
    );
    let preset = match (board.motion, board.edge) {
        _ if ruby.is_none() => Preset::Tilt,
        _ if board.is_maze() && ruby.is_some_and(Piece::is_single) => Preset::Maze,
        (_, Edge::Open) => Preset::Lockout,
        (Motion::Single, _) if is_floor_scenery(board) && !board.walls.is_empty() => Preset::Robots,
        _ => Preset::Ice,
    };
    let middle = |cell: Cell| (cell.x, cell.y) == ((board.width - 1) / 2, (board.height - 1) / 2);
    let aim = ruby.and_then(|it| it.goal).or(board.holes.first().map(|hole| hole.cell));
    let is_central = matches!(preset, Preset::Tilt | Preset::Lockout) && aim.is_some_and(middle);
    Settings {
        preset: Some(preset),
        size: Some(Size { width: board.width.max(2), height: board.height.max(2) }.into()),
        outlines: Some(0),
        motion: Some(board.motion),
        edge: Some(board.edge),
        template: template_of(board, false).ok().flatten(),
        ruby: ruby.map(|it| Drawing(it.shape.clone())),
        ruby_axis: ruby.map(|it| it.axis),
        goal: Some(if is_central { GoalArea::Centre } else { GoalArea::Anywhere }),
        goals: count(board.pieces.iter().filter(|it| it.goal.is_some()).count()),
        marbles: about(marbles),
        holes: count(if marbles > 0 { board.holes.len() } else { 0 }),
        colours: count(board.colours().len().clamp(1, marbles.clamp(1, Colour::PALETTE.len()))),
        stoppers: about(board.pieces.iter().filter(|it| it.is_stopper()).count()),
        catching_goal: ruby.is_some_and(|it| it.is_single() && board.catches(it)).then_some(true),
        blockers: match (preset, (board.blockers.len() - board.outside.len()) as u32) {
            // How dense its rocks are is most of a maze's looks.
            (Preset::Maze, rocks) => Some(Span::new(rocks - rocks / 4, Some(rocks + rocks / 4))),
            (_, rocks) => up_to(rocks as usize),
        },
        walls: up_to(board.walls.len()).filter(|_| preset != Preset::Robots),
        shapes: shapes_like(uncoloured),
        ..mechanics::settings_like(board)
    }
}

/// Variants of `board`: as many pieces of its shapes. A board whose rocks and walls are scenery
/// keeps them. On a small one, and in a maze, they are the puzzle, and so it gets others.
pub(super) fn close_to(board: &Board) -> Result<Settings, RecipeError> {
    let count = |count: usize| Some(Span::only(count as u32));
    let mut settings = Settings {
        stoppers: count(board.pieces.iter().filter(|it| it.is_stopper()).count()),
        marbles: count(board.pieces.iter().filter(|it| it.colour.is_some()).count()),
        template: template_of(board, false)?,
        ..among(board)
    };
    if is_floor_scenery(board) && !board.is_maze() {
        settings.template = template_of(board, true)?;
        settings.blockers = count(board.blockers.len() - board.outside.len());
        (settings.fixed_walls, settings.walls, settings.corners) =
            (grid::write_walls(&board.walls), count(0), count(0));
        settings.goal = board
            .ruby_index()
            .and_then(|it| board.pieces[it].goal)
            .map(|it| GoalArea::Cells(vec![it]))
            .or(settings.goal);
        settings.repeats = Some(Repeats::Solution);
    }
    Ok(settings)
}
