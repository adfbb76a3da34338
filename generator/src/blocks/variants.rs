//! Reading a recipe off finished boards.

use slidegen_levels::board::{Axis, Board, Move};
use slidegen_solver::{Limits, NEVER_STOP};

use super::measure;
use crate::layouts::{
    Form, empty_cells, form_counts, shape_rule, shapes_like, template_of, walled_off,
};
use crate::{Drawing, GoalArea, RecipeError, Repeats, Settings, ShapeRule, Size, Span};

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
    let forms = form_counts(&board.pieces, turn);
    // The largest pieces and the opals give a level its character, and never go.
    let largest = forms.keys().map(Form::cells).max();
    let about = |(form, count): (Form, u32)| {
        let stays = Some(form.cells()) == largest || !form.shape.is_connected();
        let range = Span::new((count - 1).max(stays.into()), Some(count + 1));
        ShapeRule { count: Some(range), ..shape_rule(form, count, turn) }
    };
    let shapes = Vec::from_iter(forms.into_iter().map(about));
    let empty = empty_cells(board) as u32;
    let leeway = 2 + empty / 6;
    let measures = measure(board, solution, &Limits::states(MAX_CHECK_STATES), 1, NEVER_STOP);
    let any = |key| measures[key].as_array().map(|ids| !ids.is_empty());
    Ok(Settings {
        template: template_of(board, true)?,
        goal: board.ruby().goal.map(|goal| GoalArea::Cells(vec![goal])),
        blockers: Some(Span::only((board.blockers.len() - board.outside.len()) as u32)),
        empty: Some(Span::new(
            empty.saturating_sub(leeway).max(empty.min(2)),
            Some(empty + leeway),
        )),
        shapes: Some(shapes).filter(|shapes| !shapes.is_empty()),
        // So few changes to its pieces would seldom leave a symmetric start.
        symmetric_starts: Some(0),
        allow_frozen: any("frozen"),
        allow_spare: any("spare"),
        allow_spare_opals: any("spare_opals"),
        allow_spare_goals: any("spare_goals"),
        allow_spare_gates: measures["spare_gates"].as_u64().map(|gates| gates > 0),
        allow_walled: Some(!walled_off(board).is_empty()),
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
    let blockers = alike.iter().map(|it| (it.blockers.len() - it.outside.len()) as u32).max();
    let empty = alike.iter().map(|it| empty_cells(it) as u32).min();
    // A lone ruby may have its goal anywhere. Klotski's and Rush Hour's is a part of the game.
    let ruby = board.ruby();
    let is_free = ruby.axis == Axis::Both && ruby.shape.cells().len() == 1 && board.exit.is_none();
    Ok(Settings {
        allow_walled: Some(!walled_off(board).is_empty()),
        template: template_of(board, false)?,
        goal: ruby.goal.filter(|_| !is_free).map(|goal| GoalArea::Cells(vec![goal])),
        blockers: Some(Span::new(0, blockers)),
        empty: empty.map(|least| Span::new(least.min(board.area() as u32 / 6), None)),
        shapes: shapes_like(alike.iter().flat_map(|it| &it.pieces)),
        repeats: Some(Repeats::Solution),
        allow_similar: Some(false),
        ..rules_of(board)
    })
}

/// What a player would call the rules of the level.
fn rules_of(board: &Board) -> Settings {
    let goals = board.pieces.iter().filter(|piece| piece.goal.is_some()).count();
    Settings {
        size: Some(Size { width: board.width, height: board.height }.into()),
        outlines: Some(0),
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
