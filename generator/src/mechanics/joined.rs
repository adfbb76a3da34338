//! Joined pieces, which move as one. A group is known by the first of its pieces.

use slidegen_levels::board::{CellSet, Layout, Name, Piece};

use super::{Mechanic, MustMatter, Needs, marks};
use crate::layouts::Draft;

/// How often a group comes apart after some exits.
const TIMED_PERCENT: usize = 25;

pub(super) static JOINED: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.joined),
    is_at: |layout, piece| members(layout, piece).next() == Some(piece),
    cells: Some(|layout, piece| cells(layout, members(layout, piece))),
    needs: |count| Needs::pieces(2 * count),
    usual: |draft| draft.floor.open_cells().div_ceil(24),
    add,
    remove,
    tidy,
    must_matter: Some(MustMatter {
        // One piece may carry another to where that is needed.
        only_hinders: false,
        ..MustMatter::on_a_piece("spare_joined", "needlessly joined")
    }),
    ..Mechanic::OF_DOORS
};

/// The indices of the pieces in the group of this one, if it is in any.
fn members(layout: &Layout, piece: usize) -> impl Iterator<Item = usize> {
    let name = &layout.pieces[piece].joined;
    let count = if name.is_some() { layout.pieces.len() } else { 0 };
    (0..count).filter(move |&it| layout.pieces[it].joined == *name)
}

fn cells(layout: &Layout, pieces: impl IntoIterator<Item = usize>) -> CellSet {
    pieces.into_iter().flat_map(|it| layout.pieces[it].cells()).collect()
}

/// Joins two pieces that touch, and that can move along some axis together.
fn add(draft: &mut Draft) -> Option<()> {
    let mut pairs = marks::plain_pairs(&draft.layout);
    let pieces = &draft.layout.pieces;
    let has_way = |one: &Piece, other: &Piece| {
        slidegen_levels::board::Direction::ALL
            .iter()
            .any(|&it| one.axis.allows(it) && other.axis.allows(it))
    };
    pairs.retain(|&[one, other]| has_way(&pieces[one], &pieces[other]));
    let is_taken = |name: &Name| pieces.iter().any(|it| it.joined.as_ref() == Some(name));
    let names = ('A'..='Z').map(String::from).chain((27..).map(|it: u32| it.to_string()));
    let name = names.map(Name::from).find(|it| !is_taken(it))?;
    let pair = marks::choose(&JOINED, draft, pairs, |layout, &pair| cells(layout, pair))?;
    let until = if draft.dice.percent(TIMED_PERCENT) { marks::any_wait(draft)? } else { 0 };
    for index in pair {
        let piece = &mut draft.layout.pieces[index];
        (piece.joined, piece.joined_until) = (Some(name.clone()), until);
    }
    Some(())
}

fn remove(layout: &mut Layout, piece: usize) {
    for index in Vec::from_iter(members(layout, piece)) {
        (layout.pieces[index].joined, layout.pieces[index].joined_until) = (None, 0);
    }
}

/// Frees a piece that no longer touches another of its group.
fn tidy(Draft { layout, .. }: &mut Draft) {
    for index in 0..layout.pieces.len() {
        let touches =
            |it: usize| it != index && marks::touch(&layout.pieces[it], &layout.pieces[index]);
        if layout.pieces[index].joined.is_some() && !members(layout, index).any(touches) {
            remove(layout, index);
        }
    }
}
