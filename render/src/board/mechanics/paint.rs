//! Paint: a flat patch of floor with its colour's symbol on each cell. Its dashed border lies above
//! the pieces, and a cell under a piece that shows another colour has its symbol in a corner.

use std::collections::BTreeMap;

use slidegen_levels::board::Piece;

use crate::board::palette::Look;
use crate::board::scene::Scene;
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::outline::{Outline, sides};
use crate::point::point;
use crate::region::{Region, centre, corner};

/// The name and the look of each colour of paint, and its cells.
fn patches<'a>(scene: &Scene<'a>) -> impl Iterator<Item = (&'a str, Look, Region)> {
    let mut cells = BTreeMap::<_, Vec<_>>::new();
    scene.board.paint.iter().for_each(|it| cells.entry(&it.colour).or_default().push(it.cell));
    cells.into_iter().map(|(it, cells)| (it.name(), scene.palette.look(it), Region::new(cells)))
}

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let theme = scene.theme;
    for (name, look, region) in patches(scene) {
        // It is duller than a piece, so that none takes it for one.
        let hue = theme.lit(look.hue, 0.12).mix(theme.floor, 0.45);
        canvas.part(|it| it.fill(&Outline::of(&region).inset(0.01).rounded(0.08, 0.04), hue));
        for &cell in region.cells() {
            let label =
                || format!("Paint for {name} blocks on row {}, column {}", cell.y + 1, cell.x + 1);
            canvas.labelled(label, |canvas| {
                let radius = canvas.grown(2.7, 0.22);
                let ink =
                    hue.most_unlike([theme.lit(look.hue, 0.45), theme.shaded(look.hue, 0.25)]);
                look.symbol.draw_flat(canvas, centre(cell), radius, ink);
            });
        }
    }
}

pub fn draw_over_pieces(canvas: &mut Canvas, scene: &Scene) {
    let theme = scene.theme;
    for (name, look, region) in patches(scene) {
        let is_unlike = |piece: &Piece| {
            piece.hidden_until > 0 || piece.colour.as_ref().is_none_or(|it| it.name() != name)
        };
        let is_covered = |cell: &&_| {
            scene.pieces.iter().any(|it| it.region.contains(**cell) && is_unlike(it.piece))
        };
        for &cell in region.cells().iter().filter(is_covered) {
            let at = |x, y| corner(cell) + point(x, y);
            let ear = Figure::new().line([at(0.03, 0.62)]).round(at(0.38, 0.62), at(0.38, 0.97));
            let ear = ear.to(at(0.03, 0.97)).close();
            canvas.part(|canvas| {
                canvas.stroke(&ear, 0.04, theme.darkened(look.hue, 0.7));
                canvas.fill(&ear, theme.shaded(look.hue, 0.15));
                look.symbol.draw_flat(canvas, at(0.185, 0.82), 0.095, theme.lit(look.hue, 0.9));
            });
        }
        let mut dashes = Figure::new();
        for (from, to) in Outline::of(&region).inset(0.035).loops().iter().flat_map(|it| sides(it))
        {
            // A dash is centred on each corner.
            let count = (3.0 * (to.at - from.at).length()).round();
            let along = |step: f32| from.at.toward(to.at, (step / count).clamp(0.0, 1.0));
            for step in (0..=count as u16).map(f32::from) {
                dashes = dashes.line([along(step - 0.2), along(step + 0.2)]);
            }
        }
        let (bright, dark) = (theme.lit(look.hue, 0.5), theme.shaded(look.hue, 0.75));
        canvas.part(|it| it.stroke_cased(&dashes, it.at_least(0.8, 0.05), bright, dark));
    }
}
