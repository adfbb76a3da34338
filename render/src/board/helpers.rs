//! Helpers: the pieces with no goal on ice where pieces move singly and none has a colour. They are
//! often all of one shape, so each has a hue of its own and bears its id, by which moves name it.

use slidegen_levels::Kind;
use slidegen_levels::board::{Axis, Layout, Motion, Piece};

use super::palette::Palette;
use super::scene::Scene;
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::point::point;
use crate::theme::Theme;

/// Places among a theme's colours for doors. Red and yellow are left to the ruby and its goal.
const HUES: [usize; 8] = [1, 2, 5, 4, 6, 9, 7, 8];

/// The height of a capital, and the pixels that it grows toward in a small picture.
const HEIGHT: f32 = 0.46;
const HEIGHT_PIXELS: f32 = 6.0;

fn is_helper(board: &Layout, palette: &Palette, piece: &Piece) -> bool {
    let moves_singly = board.kind == Kind::Ice && board.motion == Motion::Single;
    moves_singly && palette.is_empty() && piece.goal.is_none()
}

/// The hue of a `piece`, if it is a helper. It goes by the order of the ids, so that a piece keeps
/// it while a board is arranged.
pub fn hue(board: &Layout, palette: &Palette, piece: &Piece, theme: &Theme) -> Option<Colour> {
    is_helper(board, palette, piece).then(|| {
        let earlier = board.pieces.iter().filter(|it| it.goal.is_none() && it.id < piece.id);
        theme.doors[HUES[earlier.count() % HUES.len()]]
    })
}

/// Writes on each helper its id, if that is one letter or digit and no other mark needs the room.
pub fn draw_letters(canvas: &mut Canvas, scene: &Scene) {
    if canvas.dress.has_labels {
        return;
    }
    for stone in scene.pieces.iter().filter(|it| is_helper(scene.start, &scene.palette, it.piece)) {
        let has_room = stone.piece.axis == Axis::Both && stone.piece.shape.is_connected();
        let &[letter] = stone.piece.id.as_bytes() else { continue };
        if !has_room || !letter.is_ascii_alphanumeric() {
            continue;
        }
        let height = canvas.at_least(HEIGHT_PIXELS, HEIGHT).min(0.6);
        // Most small letters have no height above them, and some hang below.
        let lift = match letter {
            b'g' | b'j' | b'p' | b'q' | b'y' => 0.26,
            _ if letter.is_ascii_lowercase() && !b"bdfhiklt".contains(&letter) => 0.12,
            _ => 0.0,
        };
        let centre = stone.region.anchor() - point(0.0, 0.03 + lift * height);
        let below = centre + point(0.0, canvas.at_least(0.6, 0.035));
        let (dark, bright) =
            (scene.theme.shaded(stone.colour, 0.6), scene.theme.lit(stone.colour, 0.94));
        stone.carry(canvas, |canvas| {
            canvas.write_letter(letter, below, height, dark);
            canvas.write_letter(letter, centre, height, bright);
        });
    }
}
