//! Pieces, as glossy tiles with a symbol, a padlock and arrowheads where they have them.

use slidegen_levels::board::{Axis, Board, Cell, Piece};

use super::lock;
use super::palette::Palette;
use super::symbol::Symbol;
use crate::blocks::region::{Region, centre, corner};
use crate::blocks::{axis, diamond, link};
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::label;
use crate::point::{Point, point};
use crate::skin::{self, Part, Role};
use crate::theme::Theme;

/// The radius of a symbol and the width of a padlock that have a cell to themselves.
const SYMBOL: f32 = 0.25;
const LOCK: f32 = 0.56;
/// The same in pixels, which they grow toward in a small picture.
const SYMBOL_PIXELS: f32 = 2.7;
const LOCK_PIXELS: f32 = 8.0;
/// The fewest pixels a cell at which pieces are glossy. Below it, gloss is hardly seen and costs
/// a thumbnail much of its time.
const GLOSS_PITCH: f32 = 32.0;
/// How far a tile's face lies above the middle of its cells.
const LIFT: Point = point(0.0, -0.04);

/// A piece, with how it is to look.
#[derive(Clone)]
pub struct StyledPiece<'a> {
    /// As it is at the start.
    pub piece: &'a Piece,
    /// Where its corner is, or is nearest to as it glides.
    pub place: Cell,
    /// Its offset from there, during a glide.
    pub shift: Point,
    /// The count on its lock, or 0.
    pub lock: u8,
    colour: Colour,
    symbol: Option<Symbol>,
    /// How many pieces come before it.
    rank: usize,
}

impl<'a> StyledPiece<'a> {
    /// The pieces in reading order, so that a picture does not depend on how a file lists them.
    pub fn all(board: &'a Board, palette: &Palette, theme: &Theme) -> Vec<Self> {
        let mut pieces: Vec<&Piece> = board.pieces.iter().collect();
        pieces.sort_by_key(|piece| piece.first_cell());
        let styled = |(rank, piece): (usize, &'a Piece)| {
            let look = piece.colour.as_ref().map(|colour| palette.look(colour));
            let colour = match look {
                Some(look) if palette.has_one_colour() => shade(theme, look.hue, rank),
                Some(look) => look.hue,
                None => theme.neutral,
            };
            let (place, shift, lock) = (piece.corner, point(0.0, 0.0), piece.locked_until);
            Self { piece, place, shift, lock, colour, symbol: look.map(|it| it.symbol), rank }
        };
        pieces.into_iter().enumerate().map(styled).collect()
    }

    pub fn region(&self) -> Region {
        Region::new(self.piece.shape.at(self.place))
    }

    fn draw_body(&self, canvas: &mut Canvas, theme: &Theme) {
        let (region, axis) = (&self.region(), self.piece.axis);
        let part =
            Part { role: Role::Piece, region, axis, colour: self.colour, variant: self.rank };
        skin::draw_or(canvas, theme, part, |canvas, region| self.draw_tile(canvas, theme, region));
    }

    fn draw_tile(&self, canvas: &mut Canvas, theme: &Theme, region: &Region) {
        let bevel = diamond::bevel(canvas, region);
        if canvas.pitch() < GLOSS_PITCH {
            return bevel.draw_flat(canvas, theme, self.colour);
        }
        bevel.draw(canvas, theme, self.colour);
        // On a locked cell, the symbol takes the corner where the gleam would be.
        let is_crowded = self.lock > 0 && region.parts()[0].cells().len() == 1;
        if self.symbol.is_some() && !is_crowded {
            let at = |x, y| corner(region.cells()[0]) + point(x, y);
            let gleam =
                Figure::new().line([at(0.175, 0.3)]).round(at(0.175, 0.175), at(0.3, 0.175));
            canvas.stroke(&gleam, 0.045, theme.light.faded(0.55));
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas, theme: &Theme) {
        let region = self.region();
        // In a bar the marks are in the middle, but in other shapes they may share an end cell.
        let reach = if self.piece.shape.is_rectangle() { 0.28 } else { 0.35 };
        let arrows = axis::arrowheads(&region, self.piece.axis, (0.36, reach));
        let colour = match self.symbol {
            Some(_) => theme.lit(self.colour, 0.85),
            None => theme.shaded(self.colour, 0.6),
        };
        if !canvas.dress.shows_axis(Role::Piece, &region, self.piece.axis) {
            axis::stroke(canvas, theme, &arrows, colour);
        }

        // Each part has the symbol, and the first has the lock too.
        for (index, part) in region.parts().iter().enumerate() {
            let (anchor, scale) = (part.anchor(), self.room(part));
            let (mut symbol, mut padlock) = ((anchor, scale), (anchor, scale));
            let is_locked = self.lock > 0 && index == 0;
            if is_locked && self.symbol.is_some() {
                [symbol, padlock] = two_places(part, scale);
            }
            if is_locked {
                let size = grown(canvas, padlock.1 * LOCK, LOCK_PIXELS);
                lock::draw(canvas, theme, padlock.0 + LIFT, size, self.lock);
            }
            if let Some(own) = self.symbol {
                let radius = grown(canvas, symbol.1 * SYMBOL, SYMBOL_PIXELS);
                own.draw(canvas, theme, symbol.0 + LIFT, radius, self.colour);
            }
        }
        label::draw(canvas, &self.piece.id, &region, self.symbol.is_some() || self.lock > 0);
    }

    /// How many times its usual size a mark on `part` may be.
    fn room(&self, part: &Region) -> f32 {
        let size = part.rectangle().unwrap_or(point(1.0, 1.0));
        match self.piece.axis {
            Axis::Horizontal if size.x == 1.0 => 0.68,
            Axis::Vertical if size.y == 1.0 => 0.68,
            _ => (0.6 + 0.4 * size.x.min(size.y)).min(2.5),
        }
    }
}

/// Draws `pieces`. Links run above the pieces that they cross, but below their own and all marks.
pub fn draw_all(canvas: &mut Canvas, theme: &Theme, pieces: &[StyledPiece]) {
    let (whole, parted): (Vec<_>, Vec<_>) =
        pieces.iter().partition(|it| it.piece.shape.is_connected());
    for piece in whole {
        canvas.shifted(piece.shift, |canvas| piece.draw_body(canvas, theme));
    }
    for piece in parted {
        canvas.shifted(piece.shift, |canvas| {
            link::draw_lines(canvas, theme, &piece.region(), piece.colour, piece.rank);
            piece.draw_body(canvas, theme);
        });
    }
    for piece in pieces {
        canvas.shifted(piece.shift, |canvas| piece.draw_marks(canvas, theme));
    }
}

/// `size`, or up to a third more to bring it to so many `pixels`.
fn grown(canvas: &Canvas, size: f32, pixels: f32) -> f32 {
    canvas.at_least(pixels, size).min(1.33 * size)
}

/// One of several shades of `hue`, so that a board of one colour is not a flat wall of it.
fn shade(theme: &Theme, hue: Colour, rank: usize) -> Colour {
    match rank % 5 {
        0 => hue,
        1 => theme.shaded(hue, 0.3),
        2 => theme.lit(hue.mix(theme.lock, 0.22), 0.08),
        3 => theme.shaded(hue, 0.15),
        _ => theme.lit(hue, 0.22),
    }
}

/// The centres and scales of a symbol and a padlock that share `part`, where one mark has `scale`.
fn two_places(part: &Region, scale: f32) -> [(Point, f32); 2] {
    let anchor = part.anchor();
    if part.cells().len() == 1 {
        // The symbol moves to a corner. The padlock gives way, unless arrowheads hem it in.
        let padlock = if scale < 1.0 {
            (anchor + point(0.0, 0.02), 0.64)
        } else {
            (anchor + point(0.11, 0.09), 0.82)
        };
        return [(anchor + point(-0.26, -0.22), 0.5), padlock];
    }
    if let Some(size) = part.rectangle() {
        let scale = scale.min(0.2 + 0.45 * size.x.max(size.y));
        let along = if size.x >= size.y { point(0.35, 0.0) } else { point(0.0, 0.36) };
        let apart = along * scale.max(1.0);
        return [(anchor - apart, scale), (anchor + apart, scale)];
    }
    let beside = part.middle_cell().neighbours().find(|&cell| part.contains(cell));
    [(anchor, scale), (centre(beside.expect("a part is connected")), scale)]
}
