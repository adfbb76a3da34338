//! Reading a recipe off finished boards.

use std::collections::BTreeMap;

use slidegen_levels::board::{Axis, Board, Cell, Layout, Move, Piece, Symmetry};
use slidegen_solver::Limits;

use super::Measures;
use super::family::empty_cells;
use super::quality::walled_off;
use super::shapes::Form;
use crate::recipe::require;
use crate::{Drawing, GoalArea, RecipeError, Repeats, Settings, ShapeRule, Size, Span, Template};

/// The most positions for deciding which quality rules a favourite keeps.
const MAX_CHECK_STATES: u64 = 200_000;
const TINY_BOARD: usize = 16;

/// Variants of `board`, which has this shortest `solution`: the same floor and goal, and each of
/// its shapes about as often. They are held to the quality rules that it keeps itself.
pub(super) fn close_to(board: &Board, solution: &[Move]) -> Result<Settings, RecipeError> {
    // A bulky ruby or a tiny board leaves few layouts with just those pieces, so there they may
    // turn.
    let is_bulky = board.ruby().axis == Axis::Both && board.ruby().shape.cells().len() > 2;
    let turn = is_bulky || board.area() - board.blockers.len() <= TINY_BOARD;
    let forms = tally(&board.pieces, turn);
    // The largest pieces and the opals give a level its character, and never go.
    let largest = forms.keys().map(Form::cells).max();
    let about = |(form, count): (Form, u32)| {
        let stays = Some(form.cells()) == largest || !form.shape.is_connected();
        let range = Span::new((count - 1).max(stays.into()), Some(count + 1));
        ShapeRule { count: Some(range), ..rule(form, count, turn) }
    };
    let shapes = Vec::from_iter(forms.into_iter().map(about));
    let empty = empty_cells(board) as u32;
    let leeway = 2 + empty / 6;
    let measures = Measures::of(board, solution, &Limits::states(MAX_CHECK_STATES), 1);
    let any = |pieces: Option<Vec<String>>| pieces.map(|ids| !ids.is_empty());
    Ok(Settings {
        template: template(board, &board.blockers, &board.gates)?,
        goal: board.ruby().goal.map(|goal| GoalArea::Cells(vec![goal])),
        blockers: Some(Span::only((board.blockers.len() - board.outside.len()) as u32)),
        empty: Some(Span::new(
            empty.saturating_sub(leeway).max(empty.min(2)),
            Some(empty + leeway),
        )),
        shapes: Some(shapes).filter(|shapes| !shapes.is_empty()),
        allow_frozen: any(measures.frozen),
        allow_spare: any(measures.spare),
        allow_spare_opals: any(measures.spare_opals),
        allow_spare_goals: any(measures.spare_goals),
        allow_spare_gates: measures.spare_gates.map(|gates| gates > 0),
        allow_walled: Some(measures.walled_off > 0),
        ..rules_of(board)
    })
}

/// Any level that would not look out of place where `board` is, in a pack of these `boards`.
pub(super) fn among<'a>(
    board: &Board,
    boards: impl Iterator<Item = &'a Board>,
) -> Result<Settings, RecipeError> {
    let frame = |it: &Board| (it.width, it.height, it.metric);
    let alike = Vec::from_iter(boards.filter(|it| frame(it) == frame(board)));
    let forms = tally(alike.iter().flat_map(|it| &it.pieces), true).into_iter();
    let shapes = Vec::from_iter(forms.map(|(form, count)| rule(form, count, true)));
    let blockers = alike.iter().map(|it| (it.blockers.len() - it.outside.len()) as u32).max();
    let empty = alike.iter().map(|it| empty_cells(it) as u32).min();
    // A lone ruby may have its goal anywhere. Klotski's and Rush Hour's is a part of the game.
    let ruby = board.ruby();
    let is_free = ruby.axis == Axis::Both && ruby.shape.cells().len() == 1 && board.exit.is_none();
    let outline = template(board, &[], &[])?;
    Ok(Settings {
        allow_walled: Some(!walled_off(board).is_empty()),
        template: outline,
        goal: ruby.goal.filter(|_| !is_free).map(|goal| GoalArea::Cells(vec![goal])),
        blockers: Some(Span::new(0, blockers)),
        empty: empty.map(|least| Span::new(least.min(board.area() as u32 / 6), None)),
        shapes: Some(shapes).filter(|shapes| !shapes.is_empty()),
        repeats: Some(Repeats::Solution),
        allow_similar: Some(false),
        ..rules_of(board)
    })
}

/// What a player would call the rules of the level.
fn rules_of(board: &Board) -> Settings {
    let goals = board.pieces.iter().filter(|piece| piece.goal.is_some()).count();
    Settings {
        size: Some(Size { width: board.width, height: board.height }),
        metric: Some(board.metric),
        ruby: Some(Drawing(board.ruby().shape.clone())),
        ruby_axis: Some(board.ruby().axis),
        exit: Some(board.exit.is_some()),
        goals: Some(Span::only(goals as u32)),
        gates: Some(Span::only(board.gates.len() as u32)),
        // Its own opals are among its shapes.
        opals: Some(0),
        ..Settings::default()
    }
}

/// The outline of `board` with these `blockers` and `gates`, unless that leaves nothing to draw.
pub(crate) fn template(
    board: &Layout,
    blockers: &[Cell],
    gates: &[Cell],
) -> Result<Option<Template>, RecipeError> {
    require!(
        board.width.min(board.height) > 1,
        "no level can be made on a board that is only one cell across"
    );
    let marked = [(&board.outside[..], '~'), (blockers, '#'), (gates, '-')];
    let mark = |cell| marked.iter().find(|it| it.0.contains(&cell)).map_or('?', |it| it.1);
    let row = |y| String::from_iter((0..board.width).map(|x| mark(Cell::new(x, y))));
    let rows = Vec::from_iter((0..board.height).map(row));
    marked.iter().any(|it| !it.0.is_empty()).then(|| rows.join("/").parse()).transpose()
}

/// How many of `pieces`, the ruby apart, have each form. With `turn`, a form stands for its turns
/// too.
pub(crate) fn tally<'a>(
    pieces: impl IntoIterator<Item = &'a Piece>,
    turn: bool,
) -> BTreeMap<Form, u32> {
    let mut counts = BTreeMap::new();
    for piece in pieces.into_iter().filter(|piece| !piece.is_ruby) {
        let form = Form { shape: piece.shape.clone(), axis: piece.axis };
        let turns = Symmetry::all().filter(|_| turn).map(|it| form.seen_through(it));
        *counts.entry(turns.min().unwrap_or(form)).or_default() += 1;
    }
    counts
}

pub(crate) fn rule(Form { shape, axis }: Form, weight: u32, turn: bool) -> ShapeRule {
    let weight = weight.try_into().unwrap_or(u16::MAX);
    ShapeRule { cells: Drawing(shape), weight, axis, turn, count: None, min_board: None }
}
