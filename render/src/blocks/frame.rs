//! The tray of a board that has an outline or an exit: a rim that follows the cells inside.

use slidegen_levels::board::Board;

use super::exit::Opening;
use super::outline::Outline;
use super::region::Region;
use crate::canvas::Canvas;
use crate::point::point;
use crate::theme::Theme;
use crate::tray::{self, CLEARANCE, RADIUS, Rim};
use crate::{Style, skin};

/// The widest rim that leaves a hole of one cell open.
const MAX_RIM: f32 = 0.25;
/// The radius of the rim's outer edge in a concave corner.
const FILLET: f32 = 0.07;

/// A canvas with the bare tray of `board` in its middle, open at `openings`.
pub(super) fn canvas(board: &Board, openings: &[Opening], style: &Style) -> Canvas {
    if board.outside.is_empty() && openings.is_empty() {
        return tray::canvas(style, (board.width, board.height));
    }
    let extent = point(board.width.into(), board.height.into());
    let width = rim_width(board);
    let reach = if openings.is_empty() { CLEARANCE + width } else { Opening::reach(width) };
    let mut canvas = Canvas::new(style, extent, reach + 0.5 * width);
    let inside = Region::new(board.cells().filter(|&cell| board.is_inside(cell)));
    let rim = Rim::snapped(&canvas, width);
    draw_open(&mut canvas, &style.theme, &inside, rim, openings);
    canvas
}

/// Draws an unbroken rim and a bare floor around the cells `inside`.
pub fn draw(canvas: &mut Canvas, theme: &Theme, inside: &Region, rim: Rim) {
    draw_open(canvas, theme, inside, rim, &[]);
}

fn draw_open(canvas: &mut Canvas, theme: &Theme, inside: &Region, rim: Rim, openings: &[Opening]) {
    let (reach, (low, high)) = (rim.clearance + rim.width, inside.bounds());
    let out = point(reach, reach);
    let border = Outline::of(inside);
    if inside.rectangle().is_some()
        && skin::draw_frame(canvas, theme, (low - out, high + out), reach)
    {
        canvas.rectangle(low, high, theme.floor);
        return openings.iter().for_each(|it| canvas.fill(&it.sill(rim), theme.floor));
    }
    // On a tiny picture, a whole pixel of rim would turn a hole inside out.
    let outer = border.inset(-reach.min(0.5 - FILLET));
    for (lowered, colour) in rim.layers(theme) {
        canvas.fill(&outer.trimmed(lowered, 0.0).rounded(RADIUS + rim.width, FILLET), colour);
        for opening in openings {
            canvas.fill(&opening.posts(rim, lowered), colour);
        }
    }
    canvas.fill(&border.inset(-rim.clearance).rounded(RADIUS, FILLET + rim.width), theme.floor);
    for opening in openings {
        canvas.fill(&opening.sill(rim), theme.floor);
    }
}

/// Draws what lies in the `openings` of the tray, over the sockets of the goal.
pub(super) fn draw_exit(canvas: &mut Canvas, board: &Board, openings: &[Opening], style: &Style) {
    let rim = Rim::snapped(canvas, rim_width(board));
    for opening in openings {
        opening.draw_arrow(canvas, &style.theme, rim);
    }
}

fn rim_width(board: &Board) -> f32 {
    tray::rim(point(board.width.into(), board.height.into())).min(MAX_RIM)
}
