//! When a whole piece matters. Pieces are placed by [`Draft`](crate::layouts::Draft).

use slidegen_levels::Kind;
use slidegen_levels::board::{Layout, Move, PieceKind};

use super::mattering::piece_id;
use super::{Mechanic, MustMatter};
use crate::layouts::Mirror;

/// From this many images on, pieces on ice matter together, since few solutions have use for each.
const MANY_IMAGES: usize = 4;

pub(crate) static PIECES: Mechanic = Mechanic {
    remove: |layout, piece| drop(layout.pieces.remove(piece)),
    must_matter: Some(MustMatter {
        measure: "spare",
        remark: "spare",
        name: Some(piece_id),
        is_waived: |settings| settings.allow_spare == Some(true),
        is_suspect,
        group,
        only_hinders: true,
        ..MustMatter::NEW
    }),
    ..Mechanic::NEW
};

/// What makes an opal special is that it moves, so it is removed by fixing it in place.
pub(crate) static OPALS: Mechanic = Mechanic {
    kinds: &[Kind::Blocks],
    is_at: |layout, piece| layout.pieces[piece].kind() == PieceKind::Opal,
    remove: |layout, piece| layout.blockers.extend(layout.pieces.remove(piece).cells()),
    must_matter: Some(MustMatter {
        measure: "spare_opals",
        remark: "spare opal",
        name: Some(piece_id),
        is_waived: |settings| settings.allow_spare_opals.or(settings.allow_spare) == Some(true),
        is_suspect: |layout, piece, _| {
            layout.pieces[piece].goal.is_none_or(|goal| goal == layout.pieces[piece].corner)
        },
        ..MustMatter::NEW
    }),
    ..Mechanic::NEW
};

/// Where moves can be undone, a piece that the `solution` moves surely matters. On ice, only one
/// that is alone in having something to do does.
fn is_suspect(layout: &Layout, index: usize, solution: &[Move]) -> bool {
    let piece = &layout.pieces[index];
    match layout.kind {
        Kind::Ice => {
            piece.is_stopper() || layout.pieces.iter().filter(|it| !it.is_stopper()).count() > 1
        }
        _ => piece.is_stopper() && solution.iter().all(|it| it.piece != piece.id),
    }
}

/// In a start on ice with a manifold symmetry, a stopper goes with its images. They all have a use
/// if one of them is the ruby or a marble.
fn group(layout: &Layout, indices: Vec<usize>) -> Vec<Vec<usize>> {
    let pieces = &layout.pieces;
    let may_have_many = layout.kind == Kind::Ice && pieces.len() >= MANY_IMAGES;
    let mirror = if may_have_many { Mirror::of_start(layout) } else { Mirror::NONE };
    if mirror.order() < MANY_IMAGES {
        return (MustMatter::NEW.group)(layout, indices);
    }
    let twins = |mirror: Mirror, index: usize| mirror.twins(index, pieces);
    let mut sets = mirror.group(indices, twins);
    sets.retain(|set| twins(mirror, set[0]).into_iter().all(|it| pieces[it].is_stopper()));
    sets
}
