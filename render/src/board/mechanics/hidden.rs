//! Hidden colours: the piece is a block of ice, with the number of exits until it thaws in place of
//! its symbol. Nothing in its picture depends on its colours.

use slidegen_levels::board::{Direction, Piece};

use crate::board::badges;
use crate::board::scene::{Form, Scene, StyledPiece};
use crate::canvas::{Canvas, State};
use crate::figure::Figure;
use crate::outline::Outline;
use crate::point::point;
use crate::region::{Region, corner};
use crate::theme::Theme;

/// The height of a count that has a cell to itself, and the pixels that any grows toward.
const HEIGHT: f32 = 0.44;
const PIXELS: f32 = 6.0;

pub fn count_of(piece: &Piece) -> State<'_> {
    State::counting_down("hidden", &piece.id, piece.hidden_until)
}

/// A piece as it looks while it is hidden.
pub fn frozen<'a>(stone: &StyledPiece<'a>, theme: &Theme) -> StyledPiece<'a> {
    StyledPiece {
        form: Form::Frozen,
        colour: theme.frost[0],
        look: None,
        layers: &[],
        ..stone.clone()
    }
}

/// Draws a body of ice, whose cut corners tell it from a piece of any colour.
pub fn draw_ice(canvas: &mut Canvas, theme: &Theme, region: &Region) {
    let area = |outline: &Outline, cut: f32| {
        outline.chamfered(cut).into_iter().fold(Figure::new(), Figure::polygon)
    };
    let (low, high) = region.bounds();
    let (top, bottom) = (point(0.0, low.y), point(0.0, high.y));
    let (body, white) = (Outline::of(region).inset(0.05), theme.palest());
    let [thin, deep] = theme.frost;
    let (block, face) = (area(&body, 0.17), area(&body.inset(0.09).trimmed(0.0, 0.04), 0.12));
    canvas.blend(&block, (top, white), (bottom, deep));
    canvas.blend(&face, (top, thin.mix(deep, 0.3)), (bottom, thin.mix(white, 0.6)));
    canvas.stroke(&block, canvas.at_least(0.8, 0.035), theme.darkened(deep, 0.75));
    if canvas.pitch() < 16.0 {
        return;
    }
    let (mut glints, mut icicles) = (Figure::new(), Figure::new());
    for &cell in region.cells() {
        let at = |(x, y)| corner(cell) + point(x, y);
        glints = glints
            .polygon([(0.16, 0.62), (0.62, 0.16), (0.76, 0.16), (0.16, 0.76)].map(at))
            .polygon([(0.48, 0.8), (0.84, 0.44), (0.84, 0.51), (0.55, 0.8)].map(at));
        if region.next(cell, Direction::Up).is_none() {
            let tips = [(0.22, 0.13), (0.29, 0.29), (0.36, 0.15), (0.41, 0.22), (0.47, 0.13)];
            let more = [(0.6, 0.13), (0.65, 0.21), (0.69, 0.15), (0.74, 0.32), (0.8, 0.13)];
            icicles = icicles.polygon(tips.map(at)).polygon(more.map(at));
        }
    }
    canvas.fill(&glints, theme.light.faded(0.25));
    canvas.stroke(&face, 0.018, theme.light.faded(0.8));
    canvas.fill(&icicles, theme.light);
}

pub fn draw_counts(canvas: &mut Canvas, scene: &Scene) {
    let theme = scene.theme;
    let ink = theme.darkened(theme.frost[1], 0.8);
    for stone in scene.pieces.iter().filter(|stone| stone.piece.hidden_until > 0) {
        let draw = |canvas: &mut Canvas, count: u8| {
            badges::at_symbol(canvas, scene, &frozen(stone, theme), |canvas, (at, scale)| {
                let height = canvas.grown(PIXELS, scale * HEIGHT);
                let height_for = |width: f32| height * (1.5 / width).min(1.0);
                canvas.write_number(count.into(), at + point(0.0, 0.03), height_for, ink);
            });
        };
        stone.carry(canvas, |canvas| canvas.counting(count_of(stone.piece), draw));
    }
}
