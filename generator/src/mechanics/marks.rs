//! What the door mechanics share when they choose where to go.
//!
//! A piece carries one mark at most, so that a player can read it. On a symmetric start, a mechanic
//! goes first to the images of its own.

use slidegen_levels::board::{Axis, Cell, CellSet, Conditions, Layout, Piece};

use super::Mechanic;
use crate::layouts::Draft;

/// How often one goes to the image of another, and else to a place that is its own image. Never doing
/// otherwise would leave a climb no way out of a place where it does not matter.
const IMAGE_PERCENT: usize = 90;
const MIDDLE_PERCENT: usize = 25;

/// Whether `piece` has a colour, and nothing more.
pub(super) fn is_plain(layout: &Layout, piece: &Piece) -> bool {
    piece.colour.is_some() && !has_a_mark(piece) && !is_in_a_crate(layout, piece)
}

pub(super) fn has_a_mark(piece: &Piece) -> bool {
    piece.conditions != Conditions::default()
        || piece.key.is_some()
        || piece.joined.is_some()
        || piece.has_star
        || piece.hidden_until > 0
        || piece.leave_by > 0
        || !piece.layers.is_empty()
}

pub(super) fn is_in_a_crate(layout: &Layout, piece: &Piece) -> bool {
    layout.crates.iter().any(|it| it.cells.contains(&piece.first_cell()))
}

/// The indices of the plain pieces.
pub(super) fn plain_pieces(layout: &Layout) -> Vec<usize> {
    (0..layout.pieces.len()).filter(|&it| is_plain(layout, &layout.pieces[it])).collect()
}

/// The index of a plain piece that `suits`, for one more of `mechanic`.
pub(super) fn any_piece(
    mechanic: &Mechanic,
    draft: &mut Draft,
    suits: impl Fn(&Layout, &Piece) -> bool,
) -> Option<usize> {
    let mut pieces = plain_pieces(&draft.layout);
    pieces.retain(|&it| suits(&draft.layout, &draft.layout.pieces[it]));
    // An axis is drawn as arrows, which leave little room on a piece of one cell.
    pieces.retain(|&it| {
        draft.layout.pieces[it].axis == Axis::Both || !draft.layout.pieces[it].is_single()
    });
    choose(mechanic, draft, pieces, |layout, &it| piece_cells(layout, it))
}

/// One of some `choices` for one more of `mechanic`, each of which lies on some `cells`.
pub(super) fn choose<T>(
    mechanic: &Mechanic,
    draft: &mut Draft,
    mut choices: Vec<T>,
    cells: impl Fn(&Layout, &T) -> CellSet,
) -> Option<T> {
    if !draft.mirror.is_none() {
        let lacking = mechanic.lacking_images(draft);
        let odds = if lacking.is_empty() { MIDDLE_PERCENT } else { IMAGE_PERCENT };
        let is_wanted = draft.dice.percent(odds);
        let is_best = |choice: &T| match cells(&draft.layout, choice) {
            cells if lacking.is_empty() => draft.mirror.keeps(cells.cells()),
            cells => lacking.contains(&cells),
        };
        if is_wanted && choices.iter().any(is_best) {
            choices.retain(is_best);
        }
    }
    (!choices.is_empty()).then(|| choices.swap_remove(draft.dice.below(choices.len())))
}

pub(super) fn piece_cells(layout: &Layout, piece: usize) -> CellSet {
    layout.pieces[piece].cells().collect()
}

pub(super) fn door_cells(layout: &Layout, door: usize) -> CellSet {
    layout.doors[door].cells().collect()
}

/// The indices of the doors that are always open.
pub(super) fn open_doors(layout: &Layout) -> Vec<usize> {
    (0..layout.doors.len())
        .filter(|&it| layout.doors[it].conditions == Conditions::default())
        .collect()
}

/// The pairs of plain pieces that touch, by their indices.
pub(super) fn plain_pairs(layout: &Layout) -> Vec<[usize; 2]> {
    let plain = plain_pieces(layout);
    let pairs = plain.iter().flat_map(|&one| plain.iter().map(move |&other| [one, other]));
    pairs.filter(|&[a, b]| a < b && touch(&layout.pieces[a], &layout.pieces[b])).collect()
}

pub(super) fn touch(one: &Piece, other: &Piece) -> bool {
    one.cells().any(|cell| other.cells().any(|it: Cell| it.distance(cell) == 1))
}

/// How many exits something new waits for: up to those of two thirds of the pieces, so that it may
/// open before the jam, or end it.
pub(super) fn any_wait(draft: &mut Draft) -> Option<u8> {
    let most = 2 * draft.layout.pieces.len() / 3;
    (most > 0).then(|| draft.dice.between(1, most) as u8)
}
