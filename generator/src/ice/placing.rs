//! Putting a plan's pieces on a draft.
//!
//! In a symmetric start a piece comes with its images, which have only its form. So roles are given
//! out afterwards: the ruby's image may be a stopper or a marble, and so may a marble's.

use slidegen_levels::board::{Axis, Cell, CellSet, Piece, Shape};

use crate::layouts::Draft;
use crate::mechanics::goals;

/// How often to draw a piece again whose images are more than the plan has left.
const TRIES: usize = 8;

/// Gives `draft` so many pieces with goals, marbles and stoppers, unless one finds no room.
pub(super) fn place_pieces(
    draft: &mut Draft,
    [goals, marbles, stoppers]: [usize; 3],
) -> Option<()> {
    let (floor, total, anywhere) = (draft.floor, goals + marbles + stoppers, Cell::new(0, 0));
    let left = |draft: &Draft| total.saturating_sub(draft.layout.pieces.len());
    if floor.has_ruby && floor.ruby_start.is_none() {
        let ruby = floor.ruby_at(anywhere, anywhere);
        let most = match is_allowed(draft, &ruby) {
            true => left(draft),
            false => 1 + if is_round(&ruby) { marbles } else { 0 },
        };
        put(draft, ruby, most)?;
    }
    for number in draft.layout.coloured().count()..marbles {
        let is_free = |piece: &Piece| piece.is_stopper() && is_round(piece);
        if !draft.layout.pieces[floor.drawn_pieces()..].iter().any(is_free) {
            let marble = Piece::new("", Shape::single(), anywhere);
            let most = if is_allowed(draft, &marble) { left(draft) } else { marbles - number };
            put(draft, marble, most)?;
        }
        let marble =
            draft.layout.pieces[floor.drawn_pieces()..].iter_mut().find(|it| is_free(it))?;
        marble.colour = Some(draft.colours[number % draft.colours.len()].clone());
    }
    draft.add_counted_pieces(0)?;
    // Shapes that a recipe counts may bring more pieces than the plan has, but images may not.
    if !draft.mirror.is_none() && draft.layout.pieces.len() > total {
        return None;
    }
    while left(draft) > 0 {
        add_stoppers(draft, left(draft))?;
    }
    let pieces = &draft.layout.pieces;
    let others = (floor.drawn_pieces()..pieces.len()).filter(|&it| pieces[it].is_stopper());
    let aimed = Vec::from_iter(draft.layout.ruby_index().into_iter().chain(others).take(goals));
    let is_within_counts = floor.rules.iter().all(|rule| draft.tally(rule) <= *rule.count.end());
    (draft.mirror.is_none() || is_within_counts).then_some(())?;
    aimed.into_iter().try_for_each(|piece| goals::place(draft, piece))
}

/// Whether `piece` has the form of a marble.
fn is_round(piece: &Piece) -> bool {
    piece.is_single() && piece.axis == Axis::Both
}

/// Whether the recipe allows a stopper with the form of `piece`.
fn is_allowed(draft: &Draft, piece: &Piece) -> bool {
    let mut forms = draft.floor.rules.iter().flat_map(|rule| &rule.forms);
    forms.any(|form| form.shape == piece.shape && form.axis == piece.axis)
}

/// Puts `piece` on any place where it and its images are at most so many.
fn put(draft: &mut Draft, mut piece: Piece, most: usize) -> Option<()> {
    let free = draft.free_cells();
    let mut places = draft.places(&piece.shape, &free);
    places.retain(|&it| draft.mirror.pieces_needed(&piece.shape, it, &free) <= Some(most));
    piece.corner = *draft.dice.pick(&places)?;
    draft.put(piece);
    Some(())
}

/// Adds a stopper, which with its images makes at most so many.
fn add_stoppers(draft: &mut Draft, most: usize) -> Option<()> {
    let (floor, mirror, before) = (draft.floor, draft.mirror, draft.layout.pieces.len());
    // Only a piece that lies across an axis has fewer images than the others.
    let is_by_an_axis = |&cell: &Cell| {
        let images = mirror.turns().map(|turn| mirror.cell(turn, cell));
        images.into_iter().any(|it| it.x.abs_diff(cell.x).max(it.y.abs_diff(cell.y)) <= 1)
    };
    let across = (most < mirror.order())
        .then(|| CellSet::from_iter(draft.layout.cells().filter(is_by_an_axis)));
    for _ in 0..TRIES {
        let mut weights = Vec::from_iter(floor.rules.iter().map(|rule| rule.weight));
        draft.add_piece(&floor.rules, &mut weights, 0, across.as_ref())?;
        if draft.layout.pieces.len() <= before + most {
            return Some(());
        }
        draft.layout.pieces.truncate(before);
    }
    None
}
