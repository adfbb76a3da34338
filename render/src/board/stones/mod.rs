//! The bodies of pieces: the ruby is faceted, diamonds are square-shouldered tiles, opals are round
//! and linked, and marbles are balls.

pub mod link;
mod opal;
mod ruby;

use super::badges;
use super::mechanics::hidden;
use super::scene::{Form, Scene, StyledPiece};
use crate::bevel::Bevel;
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::outline::Outline;
use crate::point::point;
use crate::region::{Region, corner};
use crate::skin::{self, Role};
use crate::theme::Theme;

/// The radius of a marble.
const MARBLE: f32 = 0.42;
/// The fewest pixels a cell at which pieces are glossy. Below it, gloss is hardly seen and costs
/// a thumbnail much of its time.
const GLOSS_PITCH: f32 = 32.0;

/// A hole's ring shows through a piece that lies over it, but not through one that falls in.
fn is_under_rings(scene: &Scene, stone: &StyledPiece) -> bool {
    !scene.board.holes.is_empty() && !stone.piece.is_single()
}

pub fn draw_under_rings(canvas: &mut Canvas, scene: &Scene) {
    draw_all(canvas, scene, scene.pieces.iter().filter(|it| is_under_rings(scene, it)).collect());
}

pub fn draw_over_rings(canvas: &mut Canvas, scene: &Scene) {
    draw_all(canvas, scene, scene.pieces.iter().filter(|it| !is_under_rings(scene, it)).collect());
}

fn draw_all(canvas: &mut Canvas, scene: &Scene, mut stones: Vec<&StyledPiece>) {
    // A marble that is falling lies below the one that follows it in. In the page a piece's links
    // lie just above its body, so pieces that have links come last.
    stones.sort_by_key(|it| {
        (it.depth == 0.0, it.at_start.joined.is_some() || !it.piece.shape.is_connected())
    });
    for stone in stones {
        scene.in_each_look(canvas, stone, |canvas, stone| draw(canvas, scene, stone));
        stone.carry(canvas, |canvas| {
            canvas.halo(|| match stone.form {
                Form::Marble => Figure::new().circle(stone.region.anchor(), 0.47),
                _ => Outline::of(&stone.region).inset(0.015).rounded(0.17, 0.08),
            });
        });
    }
}

fn draw(canvas: &mut Canvas, scene: &Scene, stone: &StyledPiece) {
    let (theme, colour) = (scene.theme, stone.colour);
    if stone.form == Form::Frozen {
        return hidden::draw_ice(canvas, theme, &stone.region);
    } else if let Some(heading) = stone.heading {
        return skin::draw_car(canvas, &stone.part(), heading);
    } else if stone.form == Form::Marble {
        // A sprite does not shrink, so a marble falls as it does with no skin.
        let place = (stone.region.bounds().0, stone.rank);
        if stone.depth > 0.0 || !skin::draw_cell_as(canvas, theme, Role::Marble, place, colour) {
            draw_marble(canvas, theme, stone);
        }
        return;
    }
    skin::draw_or(canvas, theme, stone.part(), |canvas, region| match stone.form {
        Form::Ruby => {
            region.parts().iter().for_each(|part| ruby::draw(canvas, theme, part, stone.piece.axis))
        }
        Form::Opal => opal::draw(canvas, theme, region, colour),
        Form::Glossy => draw_glossy(canvas, theme, stone, region),
        _ => {
            if scene.is_ice() {
                // Its lit edge alone would be lost against the ice.
                let border = Outline::of(region).inset(0.01).rounded(0.18, 0.04);
                canvas.fill(&border, theme.shaded(colour, 0.55));
            }
            Bevel::of_region(canvas, region).draw(canvas, theme, colour);
        }
    });
}

fn draw_glossy(canvas: &mut Canvas, theme: &Theme, stone: &StyledPiece, region: &Region) {
    let bevel = Bevel::of_region(canvas, region);
    if canvas.pitch() < GLOSS_PITCH {
        return bevel.draw_flat(canvas, theme, stone.colour);
    }
    bevel.draw(canvas, theme, stone.colour);
    // On a cell with a badge, the symbol takes the corner where the gleam would be.
    let is_crowded = badges::has_any(stone.piece) && region.parts()[0].cells().len() == 1;
    if stone.look.is_some() && !is_crowded {
        let at = |x, y| corner(region.cells()[0]) + point(x, y);
        let gleam = Figure::new().line([at(0.175, 0.3)]).round(at(0.175, 0.175), at(0.3, 0.175));
        canvas.stroke(&gleam, 0.045, theme.light.faded(0.55));
    }
}

fn draw_marble(canvas: &mut Canvas, theme: &Theme, stone: &StyledPiece) {
    let (centre, radius) = (stone.region.anchor(), MARBLE * stone.scale());
    let mut disc = |(x, y), size: f32, colour| {
        let disc = Figure::new().circle(centre + point(x, y) * radius, size * radius);
        canvas.fill(&disc, colour);
    };
    let lit = |share| theme.shaded(theme.lit(stone.colour, share), 0.85 * stone.depth);
    disc((0.06, 0.14), 1.0, theme.shadow.faded(0.22));
    disc((0.0, 0.0), 1.0, theme.shaded(lit(0.0), 0.42));
    disc((-0.04, -0.07), 0.88, lit(0.0));
    disc((-0.14, -0.2), 0.62, lit(0.14));
    disc((-0.46, -0.5), 0.15, lit(0.85));
}
