//! Pictures of door puzzles, in the tray and with the tiles and walls of sliding blocks.
//!
//! A colour is a hue and a symbol together, on pieces and doors alike, so none depends on hue.

mod doorway;
mod lock;
pub mod palette;
mod piece;
pub mod playback;
pub mod symbol;

use slidegen_levels::board::{Board, Cell};

use crate::Style;
use crate::blocks::region::{Region, corner};
use crate::blocks::{frame, wall};
use crate::canvas::Canvas;
use crate::point::point;
use crate::tray::{self, CLEARANCE, Rim};
use doorway::Doorway;
use palette::Palette;
use piece::StyledPiece;

/// The width of the rim: more than that of blocks, so that doors sit in it.
const RIM: f32 = 0.37;

pub fn draw(board: &Board, style: &Style) -> Canvas {
    let palette = Palette::new(board.colours(), &style.theme);
    let covered = Region::new(board.pieces.iter().flat_map(|piece| piece.cells()));
    let mut canvas = empty_board(board, &Doorway::all(board, &palette), &covered, style);
    piece::draw_all(&mut canvas, &style.theme, &StyledPiece::all(board, &palette, &style.theme));
    canvas
}

/// All that never moves. Cells that are `covered` get no socket.
fn empty_board(board: &Board, doorways: &[Doorway], covered: &Region, style: &Style) -> Canvas {
    let (theme, extent) = (&style.theme, point(board.width.into(), board.height.into()));
    let (blockers, outside) =
        (Region::new(board.blockers.clone()), Region::new(board.outside.clone()));
    let cells = (0..board.height).flat_map(|y| (0..board.width).map(move |x| Cell::new(x, y)));
    let inside = Region::new(cells.filter(|&cell| !outside.contains(cell)));

    let reach = doorways.iter().map(Doorway::depth).fold(CLEARANCE + RIM, f32::max);
    let mut canvas = Canvas::new(style, extent, reach + CLEARANCE + 0.25 * tray::rim(extent));
    let rim = Rim::snapped(&canvas, RIM);
    frame::draw(&mut canvas, theme, &inside, rim);
    for &cell in inside.cells() {
        // A skin's art may not hide all of its cells.
        if style.dress.is_skinned() || !covered.contains(cell) && !blockers.contains(cell) {
            tray::draw_socket(&mut canvas, theme, corner(cell));
        }
    }
    for doorway in doorways {
        doorway.draw_glow(&mut canvas);
    }
    let walls = blockers.cells().iter().copied().filter(|&cell| inside.contains(cell));
    wall::draw(&mut canvas, theme, &Region::new(walls));
    doorway::draw_all(&mut canvas, theme, doorways);
    canvas
}
