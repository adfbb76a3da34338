//! Pictures of sliding-block puzzles.
//!
//! Each kind of thing has a form of its own, so that none depends on colour: the ruby is faceted,
//! diamonds are square-shouldered tiles, opals are round and linked, blockers are brickwork and
//! gates are bars. Whatever a piece could hide is drawn again, or only, above the pieces.

mod axis;
mod diamond;
mod gate;
mod goal;
mod link;
mod opal;
mod outline;
mod region;
mod ruby;
mod tray;
mod wall;

use slidegen_levels::blocks::{Board, Piece, PieceKind};

use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::point::point;
use crate::theme::Theme;
use crate::{Picture, Style};
use goal::Goal;
use region::Region;

/// A piece, with how it is to look.
struct Stone<'a> {
    piece: &'a Piece,
    region: Region,
    colour: Colour,
    /// How many pieces of its kind come before it.
    rank: usize,
}

pub fn draw(board: &Board, style: &Style) -> Picture {
    let theme = &style.theme;
    let stones = stones(board, theme);
    let goals = Goal::all(&stones, theme);
    let extent = point(board.width.into(), board.height.into());
    let mut canvas = Canvas::new(style, extent, tray::margin(board));

    tray::draw(&mut canvas, theme, board);
    wall::draw(&mut canvas, theme, &board.blockers);
    for goal in &goals {
        goal.draw_pad(&mut canvas, theme);
    }
    gate::draw(&mut canvas, theme, board);
    for stone in &stones {
        match stone.piece.kind {
            PieceKind::Ruby => ruby::draw(&mut canvas, theme, stone),
            PieceKind::Diamond => diamond::draw(&mut canvas, theme, stone),
            PieceKind::Opal => opal::draw(&mut canvas, theme, stone),
        }
        axis::draw(&mut canvas, theme, stone);
    }
    gate::draw_through_ruby(&mut canvas, theme, board);
    for goal in &goals {
        goal.draw_border(&mut canvas, theme);
    }
    for stone in &stones {
        link::draw(&mut canvas, theme, stone);
    }
    goal::draw_signs(&mut canvas, theme, &goals);
    canvas.finish()
}

/// The pieces in reading order, so that a picture does not depend on how a file lists them.
fn stones<'a>(board: &'a Board, theme: &Theme) -> Vec<Stone<'a>> {
    let mut pieces: Vec<&Piece> = board.pieces.iter().collect();
    pieces.sort_by_key(|piece| piece.first_cell());
    let stone = |(index, &piece): (usize, &&'a Piece)| {
        let rank = pieces[..index].iter().filter(|other| other.kind == piece.kind).count();
        let colour = match piece.kind {
            PieceKind::Ruby => theme.facet(0.7),
            PieceKind::Diamond => diamond::colour(theme, &piece.shape),
            PieceKind::Opal => theme.opals[rank % theme.opals.len()],
        };
        Stone { piece, region: Region::new(piece.cells()), colour, rank }
    };
    pieces.iter().enumerate().map(stone).collect()
}
