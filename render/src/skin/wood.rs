//! The skin `wood`: sawn blocks in a wooden tray.

use slidegen_levels::board::{Cell, Direction};

use super::{Offer, Part, Role};
use crate::Theme;
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::outline::Outline;
use crate::point::{Point, point};
use crate::region::corner;

/// With fewer pixels a cell, grain is only noise.
const MIN_PITCH_FOR_GRAIN: f32 = 12.0;
const GRAIN: Colour = Colour::rgb(0x3a1c06);

pub fn offer(part: &Part) -> Option<Offer> {
    match part.role {
        Role::Floor | Role::Blocker => Offer::plain(1),
        Role::Ruby | Role::Piece | Role::Tile => Offer::plain(3),
        _ => None,
    }
}

pub fn draw(canvas: &mut Canvas, theme: &Theme, part: &Part) {
    let (low, high) = part.region.bounds();
    match part.role {
        Role::Floor => {
            let seam = point(1.0, 1.0) * canvas.snap(0.02);
            canvas.rectangle(low, high, theme.floor);
            canvas.rectangle(low + seam, high - seam, theme.cell);
        }
        Role::Blocker => draw_peg(canvas, theme, low),
        _ => draw_block(canvas, part),
    }
}

fn draw_block(canvas: &mut Canvas, part: &Part) {
    let body = Outline::of(part.region).inset(canvas.snap(0.035));
    let top = body.trimmed(0.0, canvas.snap(0.08));
    let [body, face, top] = [(body, 0.11), (top.inset(canvas.snap(0.045)), 0.07), (top, 0.11)]
        .map(|(outline, radius)| outline.rounded(radius, 0.04));
    canvas.fill(&body, part.colour);
    canvas.fill_between(&body, &top, GRAIN.faded(0.55));
    canvas.fill_between(&top, &face, Colour::WHITE.faded(0.2));
    if canvas.pitch() >= MIN_PITCH_FOR_GRAIN {
        canvas.fill(&grain(part), GRAIN.faded(0.2));
    }
    if part.role == Role::Ruby {
        // An inlay, so that it does not differ in colour alone.
        let size = part.region.rectangle().map_or(1.0, |size| size.x.min(size.y).sqrt());
        let centre = part.region.anchor() - point(0.0, 0.04);
        let lozenge = |radius: f32| {
            let tips = [(0.0, -1.0), (0.8, 0.0), (0.0, 1.0), (-0.8, 0.0)];
            Figure::new().polygon(tips.map(|(x, y)| centre + point(x, y) * (radius * size)))
        };
        canvas.fill(&lozenge(0.27), GRAIN.faded(0.5));
        canvas.fill(&lozenge(0.23), Colour::rgb(0xffe9b8));
        canvas.fill(&lozenge(0.1), part.colour);
    }
}

/// Slivers along the longer side of a block, through each run of its cells.
fn grain(part: &Part) -> Figure {
    let (low, high) = part.region.bounds();
    let (onward, back, along, across) = match high.x - low.x >= high.y - low.y {
        true => (Direction::Right, Direction::Left, point(1.0, 0.0), point(0.0, 1.0)),
        false => (Direction::Down, Direction::Up, point(0.0, 1.0), point(1.0, 0.0)),
    };
    let mut figure = Figure::new();
    let starts = part.region.cells().iter().filter(|&&cell| part.region.next(cell, back).is_none());
    for (run, &start) in starts.enumerate() {
        let cells =
            std::iter::successors(Some(start), |&cell: &Cell| part.region.next(cell, onward));
        let length = cells.count() as f32 - 0.28;
        for line in 0..4 {
            // Any uneven pattern will do.
            let wobble = |salt: usize| {
                ((line * 5 + run * 3 + part.variant * 7 + salt) * 13 % 11) as f32 / 10.0
            };
            let (from, to) = (0.25 * wobble(0), 1.0 - 0.25 * wobble(4));
            let at = |share: f32, aside: f32| -> Point {
                corner(start)
                    + along * (0.12 + length * (from + (to - from) * share))
                    + across * (0.2 + 0.175 * line as f32 + aside)
            };
            let (bend, half) = (0.16 * (wobble(2) - 0.5), 0.014 + 0.016 * wobble(7));
            figure = (figure.line([at(0.0, 0.0)]))
                .curve(at(0.3, bend - half), at(0.7, -bend - half), at(1.0, 0.0))
                .curve(at(0.7, half - bend), at(0.3, bend + half), at(0.0, 0.0))
                .close();
        }
    }
    figure
}

/// A dark block that is screwed down.
fn draw_peg(canvas: &mut Canvas, theme: &Theme, corner: Point) {
    let at = |x, y| corner + point(x, y);
    canvas.rectangle(at(0.0, 0.0), at(1.0, 1.0), theme.shaded(theme.wall, 0.5));
    canvas.rectangle(at(0.04, 0.04), at(0.96, 0.92), theme.lit(theme.wall, 0.14));
    canvas.rectangle(at(0.08, 0.08), at(0.92, 0.92), theme.wall);
    let (centre, steel) = (at(0.5, 0.49), Colour::rgb(0xb9b4aa));
    canvas.fill(&Figure::new().circle(centre + point(0.0, 0.02), 0.19), GRAIN);
    canvas.fill(&Figure::new().circle(centre, 0.16), steel);
    let slots =
        Figure::new().line([at(0.43, 0.42), at(0.57, 0.56)]).line([at(0.57, 0.42), at(0.43, 0.56)]);
    canvas.stroke(&slots, 0.04, GRAIN.faded(0.75));
}
