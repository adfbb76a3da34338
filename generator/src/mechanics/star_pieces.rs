//! Star pieces, which take only a star door. That can matter only where their colour has a plain
//! door too.

use slidegen_levels::board::{Layout, Piece};

use super::colours::fits;
use super::{Mechanic, MustMatter, Needs, marks};
use crate::layouts::Draft;

pub(super) static STAR_PIECES: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.star_pieces),
    is_at: |layout, piece| layout.pieces[piece].has_star,
    needs: |count| Needs { second_doors: 1, ..Needs::pieces(count + 1) },
    usual: |draft| draft.floor.open_cells().div_ceil(24),
    add,
    remove: |layout, piece| layout.pieces[piece].has_star = false,
    tidy,
    must_matter: Some(MustMatter::on_a_piece("spare_stars", "spare star")),
    ..Mechanic::OF_DOORS
};

/// The indices of the doors of its colour that `piece` fits through.
fn doors_for(layout: &Layout, piece: &Piece) -> Vec<usize> {
    let suits = |&it: &usize| {
        piece.colour.as_ref() == Some(&layout.doors[it].colour) && fits(piece, &layout.doors[it])
    };
    (0..layout.doors.len()).filter(suits).collect()
}

fn add(draft: &mut Draft) -> Option<()> {
    // Yellow's own symbol is a star, so it gets none if there is any choice.
    let has_choice = draft.colours.len() > 1 && draft.floor.bare.doors.is_empty();
    let is_clear =
        |it: &Piece| !has_choice || it.colour.as_ref().is_some_and(|it| it.name() != "yellow");
    let suits =
        |layout: &Layout, piece: &Piece| is_clear(piece) && doors_for(layout, piece).len() > 1;
    let piece = marks::any_piece(&STAR_PIECES, draft, suits)?;
    let doors = doors_for(&draft.layout, &draft.layout.pieces[piece]);
    if !doors.iter().any(|&door| draft.layout.doors[door].has_star) {
        draft.layout.doors[*draft.dice.pick(&doors)?].has_star = true;
    }
    draft.layout.pieces[piece].has_star = true;
    Some(())
}

/// Takes the star off a piece that has no choice of doors, and off a door that no piece needs.
fn tidy(Draft { layout, .. }: &mut Draft) {
    let mut needed = Vec::new();
    for index in 0..layout.pieces.len() {
        if layout.pieces[index].has_star {
            let doors = doors_for(layout, &layout.pieces[index]);
            let stars = doors.iter().filter(|&&door| layout.doors[door].has_star).count();
            layout.pieces[index].has_star = (1..doors.len()).contains(&stars);
            needed.extend(doors.into_iter().filter(|_| layout.pieces[index].has_star));
        }
    }
    layout.doors.iter_mut().enumerate().for_each(|(at, it)| it.has_star &= needed.contains(&at));
}
