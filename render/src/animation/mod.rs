//! Solutions as animated PNG files.

mod apng;
mod timeline;

use slidegen_levels::sudoku::Cell;
use slidegen_levels::{Puzzle, ReplayError, Solution};

use crate::{Picture, RenderError, Style, kinds};

/// The side of the largest square animation. Every frame is drawn whole, so larger takes minutes.
const MAX_SQUARE: u32 = 2048;

/// What a kind of puzzle supplies to be animated: a solution as glides, one after another.
pub(crate) trait Animation {
    /// How far each glide goes, in cells.
    fn glides(&self) -> Vec<usize>;

    /// The picture once `done` glides are over and the next has gone `share` of its way. Frames
    /// are asked for in order.
    fn frame(&mut self, done: usize, share: f32) -> Picture;
}

/// An animated PNG file that plays `solution` over and over, with a pause at each end.
///
/// It has at most 1,500 frames, so a long solution plays faster. A viewer that knows only plain PNG
/// shows the start. A Sudoku is filled from the cells with the fewest digits to choose from.
///
/// # Errors
/// If the solution does not solve the puzzle, or the style has more pixels than 2048 by 2048.
pub fn animate(
    puzzle: &Puzzle,
    solution: &Solution,
    style: &Style,
) -> Result<Vec<u8>, RenderError> {
    animate_in_order(puzzle, solution, &[], style)
}

/// As [`animate`], but a Sudoku's cells are filled in `order` for as long as that lasts.
///
/// # Errors
/// As for [`animate`].
pub fn animate_in_order(
    puzzle: &Puzzle,
    solution: &Solution,
    order: &[Cell],
    style: &Style,
) -> Result<Vec<u8>, RenderError> {
    let (width, height) = (style.width(), style.height());
    if width * height > MAX_SQUARE * MAX_SQUARE {
        return Err(RenderError(format!(
            "an animation of {width}x{height} pixels is too large; the most is the area of {MAX_SQUARE}x{MAX_SQUARE}"
        )));
    }
    puzzle.replay(solution).map_err(|error| RenderError(error.to_string()))?;
    let animation = kinds::of(puzzle).animate(solution, order, style);
    let mut animation = animation.ok_or_else(|| RenderError(ReplayError::OtherKind.to_string()))?;
    let moments = timeline::plan(&animation.glides());
    let frames = moments.iter().map(|it| (animation.frame(it.done, it.share), it.milliseconds));
    Ok(apng::encode(style, frames)
        .expect("the frames fit the header, and memory takes every write"))
}
