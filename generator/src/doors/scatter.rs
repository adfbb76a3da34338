//! Making a level longer without a search, by giving pieces the colours of far doors.
//!
//! On a full board each cell that a piece must travel takes a few detours, until enough others have
//! left. So a dozen such trades do what thousands of blind changes would.

use slidegen_levels::board::{Layout, Piece};

use super::packing::trade_colours;
use crate::layouts::Draft;

/// What a piece is worth at each distance from its door. The nearest leave first and make room for
/// the others, so their distance counts the most.
const WORTH: [u32; 8] = [0, 10, 18, 24, 28, 31, 33, 34];

/// The pairs that are tried for each piece, before it is taken that no trade gains.
const TRIES_A_PIECE: usize = 8;

/// How far the pieces of `layout` are from their doors.
pub(super) fn remoteness(layout: &Layout) -> u32 {
    layout.coloured().map(|piece| worth(layout, piece)).sum()
}

/// Makes up to so many `trades` of colours, each of which adds to the [`remoteness`]. Fails if it
/// finds none.
pub(super) fn scatter(draft: &mut Draft, trades: usize) -> Option<()> {
    let mut made = 0;
    for _ in 0..TRIES_A_PIECE * draft.layout.pieces.len() {
        let [one, other] = [(); 2].map(|()| draft.any_piece(|it| it.colour.is_some()));
        let (pair, layout) = ([one?, other?], &mut draft.layout);
        let both = |layout: &Layout| pair.map(|it| worth(layout, &layout.pieces[it])).iter().sum();
        let before: u32 = both(layout);
        if trade_colours(layout, pair).is_some() && both(layout) > before {
            made += 1;
        } else {
            trade_colours(layout, pair);
        }
        if made == trades {
            break;
        }
    }
    (made > 0).then_some(())
}

fn worth(layout: &Layout, piece: &Piece) -> u32 {
    let doors = layout.doors.iter().filter(|door| piece.colour.as_ref() == Some(&door.colour));
    let ways = doors.flat_map(|door| piece.cells().map(move |cell| cell.distance(door.start)));
    WORTH[(ways.min().unwrap_or(0) as usize).min(WORTH.len() - 1)]
}
