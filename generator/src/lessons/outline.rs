//! Outlines for boards that are too small for the usual ones.
//!
//! Each reaches far enough into the board to be in a piece's way.

use crate::dice::Dice;
use crate::{Size, Template};

/// A board of this `size` with a notch, a corner cut out, a waist or a hole.
pub(super) fn any(Size { width, height }: Size, dice: &mut Dice) -> Template {
    let is_middle = |at: u8, side: u8| (2 * at + 1).abs_diff(side) <= 1;
    // A hole needs room around it.
    let style = dice.below(if width.min(height) > 4 { 4 } else { 3 });
    let is_outside = |x: u8, y: u8| match style {
        0 => is_middle(x, width) && y < height / 2,
        1 => x >= width.div_ceil(2) && y < height / 2,
        2 => is_middle(x, width) && (y == 0 || y == height - 1),
        _ => is_middle(x, width) && is_middle(y, height),
    };
    let row = |y| String::from_iter((0..width).map(|x| if is_outside(x, y) { '~' } else { '?' }));
    Vec::from_iter((0..height).map(row)).join("/").parse().expect("it has only a template's marks")
}
