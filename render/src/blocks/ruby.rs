//! The ruby, as a cut gem of any shape.
//!
//! The gem is two borders with their corners cut off: the girdle outside and the flat table
//! inside. The slope between them is cut into triangles, each as bright as it faces the light.

use super::Stone;
use super::outline::{Outline, sides};
use super::region::Region;
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::theme::Theme;

/// The direction that light comes from.
const LIGHT: Point = point(-0.5, -0.866);

pub fn draw(canvas: &mut Canvas, theme: &Theme, stone: &Stone) {
    for part in stone.region.parts() {
        draw_gem(canvas, theme, &part);
    }
}

/// The area that a ruby of these cells covers, `inset` from their border.
fn silhouette(part: &Region, inset: f32) -> Figure {
    area(&Outline::of(part).inset(inset).chamfered(0.27 * bulk(part) - 0.6 * (inset - 0.03)))
}

/// How many times larger than a single cell's the facets can be.
fn bulk(part: &Region) -> f32 {
    part.rectangle().map_or(1.0, |size| 0.2 + 0.8 * size.x.min(size.y))
}

fn draw_gem(canvas: &mut Canvas, theme: &Theme, part: &Region) {
    let bulk = bulk(part);
    let outline = Outline::of(part);
    let girdle = outline.inset(0.055).chamfered(0.255 * bulk);
    let table = outline.inset(0.055 + 0.21 * bulk).chamfered(0.13 * bulk);
    canvas.fill(&silhouette(part, 0.025), theme.facet(0.12));
    // A middle tone beneath the facets keeps their soft edges from showing as dark seams.
    canvas.fill(&area(&girdle), theme.facet(0.55));
    for (outer, inner) in girdle.iter().zip(&table) {
        for (outer, inner) in sides(outer).zip(sides(inner)) {
            draw_slope(canvas, theme, outer, inner, bulk);
        }
    }
    let (low, high) = part.bounds();
    let (lit, dim) = (low.toward(high, 0.25), low.toward(high, 0.8));
    canvas.blend(&area(&table), (lit, theme.facet(0.74)), (dim, theme.facet(0.42)));
    canvas.stroke(&area(&table), 0.018, theme.facet(1.0).faded(0.6));
    canvas.fill(&sparkle(table[0][0].toward(table[0][1], 0.5), 0.17 * bulk.sqrt()), theme.light);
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
    let glance = 0.06 + 0.08 * along.dot(LIGHT).abs();
    let teeth = ((outer.1 - outer.0).length() / (0.6 * bulk)).round().max(1.0);
    for tooth in 0..teeth as u32 {
        let at =
            |(from, to): (Point, Point), share| from.toward(to, (tooth as f32 + share) / teeth);
        let tip = at(outer, 0.5);
        for (corners, brightness) in [
            ([at(outer, 0.0), tip, at(inner, 0.0)], facing - glance),
            ([at(inner, 0.0), tip, at(inner, 1.0)], facing + 0.16),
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
