//! A piece's id on it, so that a solution such as "g left" can be followed.

use crate::blocks::region::{Region, corner};
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::point;
use crate::text::Text;

/// The widest id, in heights of a capital. A longer one is cut.
const MAX_WIDTH: f32 = 4.0;

/// Writes `id` on the piece that covers `region`, if the style has labels. It goes in the middle, or
/// in a corner if another mark `has_the_middle`. It is black on white, to show on any skin.
pub fn draw(canvas: &mut Canvas, id: &str, region: &Region, has_the_middle: bool) {
    if !canvas.dress.has_labels {
        return;
    }
    let first_row = region.cells().iter().take_while(|cell| cell.y == region.cells()[0].y);
    let (centre, radius) = match first_row.last().filter(|_| has_the_middle) {
        Some(&cell) => (corner(cell) + point(0.79, 0.21), 0.18),
        None => (region.anchor() - point(0.0, 0.02), 0.23),
    };
    // On a large board, it takes more of its cell.
    let least = (0.02 * canvas.size().0.min(canvas.size().1) as f32).max(4.5);
    let (radius, text) =
        (canvas.at_least(least, radius).min(0.36), Text::new(id).within(MAX_WIDTH));
    let height = radius * (3.0 / text.width()).min(1.05);
    let half = point((0.5 * height * text.width() + 0.3 * radius).max(radius), radius);
    let centre = if has_the_middle { centre - point(half.x - radius, 0.0) } else { centre };
    let tag = Figure::new().panel(centre - half, centre + half, radius);
    canvas.stroke(&tag, canvas.at_least(1.2, 0.04), Colour::BLACK.faded(0.75));
    canvas.fill(&tag, Colour::WHITE);
    // Small letters have no height above them, and some hang below.
    let lift =
        if id.chars().all(|it| it.is_lowercase() && !"bdfhiklt".contains(it)) { 0.2 } else { 0.0 };
    canvas.write_centred(&text, centre - point(0.0, lift * height), height, Colour::BLACK);
}
