//! The ruby, as a cut gem of any shape.
//!
//! The gem is two borders with their corners cut off: the girdle outside and the flat table
//! inside. The slope between them is cut into triangles, each as bright as it faces the light.

use slidegen_levels::board::Axis;

use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::outline::{Outline, sides};
use crate::point::{Point, point};
use crate::region::Region;
use crate::theme::Theme;

/// The direction that light comes from.
const LIGHT: Point = point(-0.5, -0.866);

/// How many times larger than a single cell's the facets can be.
fn bulk(part: &Region) -> f32 {
    part.rectangle().map_or(1.0, |size| 0.2 + 0.8 * size.x.min(size.y))
}

/// Draws one connected `part`.
pub fn draw(canvas: &mut Canvas, theme: &Theme, part: &Region, axis: Axis) {
    let bulk = bulk(part);
    let outline = Outline::of(part);
    let girdle = outline.inset(0.055).chamfered(0.255 * bulk);
    let table = outline.inset(0.055 + 0.21 * bulk).chamfered(0.13 * bulk);
    let (low, high) = part.bounds();
    // A bright rim sets the gem off from the floor, which red alone does not in greyscale.
    let rim = area(&outline.inset(0.02).chamfered(0.255 * bulk + 0.02));
    canvas.blend(&rim, (low, theme.facet(1.0)), (high, theme.facet(0.62)));
    // A middle tone beneath the facets keeps their soft edges from showing as dark seams.
    canvas.fill(&area(&girdle), theme.facet(0.55));
    for (outer, inner) in girdle.iter().zip(&table) {
        for (outer, inner) in sides(outer).zip(sides(inner)) {
            draw_slope(canvas, theme, outer, inner, bulk);
        }
    }
    let (lit, dim) = (low.toward(high, 0.25), low.toward(high, 0.8));
    canvas.blend(&area(&table), (lit, theme.facet(0.74)), (dim, theme.facet(0.42)));
    canvas.stroke(&area(&table), 0.018, theme.facet(1.0).faded(0.6));
    // On a ruby with arrowheads, a sparkle would blur one of them.
    if axis == Axis::Both {
        canvas.fill(&sparkle(table[0][0], 0.18 * bulk.sqrt()), theme.light);
    }
}

/// Cuts the slope between one side of the girdle and the same side of the table into a zigzag.
fn draw_slope(
    canvas: &mut Canvas,
    theme: &Theme,
    outer: (Point, Point),
    inner: (Point, Point),
    bulk: f32,
) {
    let along = (outer.1 - outer.0).unit();
    let facing = 0.46 - 0.36 * along.right().dot(LIGHT);
    let glance = 0.08 + 0.1 * along.dot(LIGHT).abs();
    let teeth = ((outer.1 - outer.0).length() / (0.6 * bulk)).round().max(1.0);
    for tooth in 0..teeth as u32 {
        let at =
            |(from, to): (Point, Point), share| from.toward(to, (tooth as f32 + share) / teeth);
        let tip = at(outer, 0.5);
        for (corners, brightness) in [
            ([at(outer, 0.0), tip, at(inner, 0.0)], facing - glance),
            ([at(inner, 0.0), tip, at(inner, 1.0)], facing + 0.2),
            ([at(inner, 1.0), tip, at(outer, 1.0)], facing + 0.02),
        ] {
            canvas.fill(&Figure::new().polygon(corners), theme.facet(brightness));
        }
    }
}

fn area(loops: &[Vec<Point>]) -> Figure {
    loops.iter().fold(Figure::new(), |figure, points| figure.polygon(points.iter().copied()))
}

/// A four-pointed star.
fn sparkle(centre: Point, radius: f32) -> Figure {
    let rays = std::iter::successors(Some(point(0.0, -radius)), |ray| Some(ray.right())).take(4);
    Figure::new().polygon(rays.flat_map(|ray| [centre + ray, centre + (ray + ray.right()) * 0.17]))
}
