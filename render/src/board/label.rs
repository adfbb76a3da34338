//! A piece's id on it, so that a solution such as "g left" can be followed.

use super::badges;
use super::mechanics::goals;
use super::scene::{Form, Scene};
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::point;
use crate::region::{Region, corner};
use crate::text::Text;

/// The widest id, in heights of a capital. A longer one is cut.
const MAX_WIDTH: f32 = 4.0;

/// Writes each piece's id on it, if the style has labels.
pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    if !canvas.dress.has_labels {
        return;
    }
    let flags = goals::flags(scene);
    for stone in scene.pieces.iter().filter(|it| it.depth == 0.0 && !it.piece.id.is_empty()) {
        let piece = stone.piece;
        let has_badge = stone.look.is_some()
            || badges::has_any(piece)
            || !piece.shape.is_connected()
            || piece.goal.is_some() && stone.form != Form::Ruby
            || goals::is_near(&flags, stone.region.anchor());
        stone.carry(canvas, |canvas| write(canvas, &piece.id, &stone.region, has_badge));
    }
}

/// Writes `id` on the piece that covers `region`. It goes in the middle, or in a corner if another
/// mark `has_the_middle`. It is black on white, to show on any skin.
fn write(canvas: &mut Canvas, id: &str, region: &Region, has_the_middle: bool) {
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
