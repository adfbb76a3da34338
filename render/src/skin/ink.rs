//! The skin `ink`: black lines on white, for print.
//!
//! Its colours swap light and shadow, which turns every symbol and arrow black.

use super::{Offer, Part, Role};

use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::outline::Outline;
use crate::point::{Point, point};

const INK: Colour = Colour::BLACK;
const PAPER: Colour = Colour::WHITE;

pub fn offer(part: &Part) -> Option<Offer> {
    Offer::plain(1).filter(|_| {
        !matches!(part.role, Role::Frame | Role::Door | Role::Rough | Role::Portal | Role::Coin)
    })
}

pub fn draw(canvas: &mut Canvas, part: &Part) {
    let ((low, high), outline) = (part.region.bounds(), Outline::of(part.region));
    let (line, centre) = (canvas.at_least(1.0, 0.045), low.toward(high, 0.5));
    let mut outlined = |figure: Figure| {
        canvas.fill(&figure, PAPER);
        canvas.stroke(&figure, line, INK);
    };
    match part.role {
        Role::Piece => {
            // Its lip tells it from the empty cells around it.
            let body = outline.inset(0.06);
            canvas.fill(&body.rounded(0.13, 0.04), INK);
            canvas.fill(&body.inset(line).trimmed(0.0, 0.07).rounded(0.09, 0.06), PAPER);
        }
        Role::Goal => canvas.fill(&outline.inset(0.05).rounded(0.13, 0.05), INK.mix(PAPER, 0.68)),
        Role::Tile => outlined(outline.inset(0.09).rounded(0.1, 0.04)),
        Role::Marble => outlined(Figure::new().circle(centre, 0.4)),
        Role::Ruby => draw_ruby(canvas, part, &outline),
        Role::Hole => {
            canvas.fill(&Figure::new().circle(centre, 0.47), INK);
            canvas.fill(&Figure::new().circle(centre, 0.29), PAPER);
        }
        Role::Blocker => {
            canvas.rectangle(low, high, PAPER);
            canvas.stroke(&hatching(low, 5, false), canvas.at_least(0.8, 0.055), INK);
            canvas.stroke(&outline.rounded(0.0, 0.0), canvas.at_least(0.8, 0.035), INK);
        }
        Role::Gate => canvas.stroke(
            &hatching(low, 2, false).with(&hatching(low, 2, true)),
            canvas.at_least(0.5, 0.02),
            INK,
        ),
        _ => {
            let rule = point(1.0, 1.0) * canvas.snap(canvas.at_least(1.0, 0.015));
            canvas.rectangle(low, high, INK.mix(PAPER, 0.68));
            // Not exactly half: an edge midway between two pixels would round now up, now down.
            canvas.rectangle(low + rule * 0.4, high - rule * 0.6, PAPER);
        }
    }
}

/// A black girdle, cut into facets by white lines, around a white table.
fn draw_ruby(canvas: &mut Canvas, part: &Part, outline: &Outline) {
    let bulk = part.region.rectangle().map_or(1.0, |size| 0.2 + 0.8 * size.x.min(size.y));
    let girdle = outline.inset(0.05).chamfered(0.25 * bulk);
    let table = outline.inset(0.05 + 0.19 * bulk).chamfered(0.13 * bulk);
    let area = |loops: &[Vec<Point>]| {
        loops.iter().fold(Figure::new(), |figure, it| figure.polygon(it.iter().copied()))
    };
    canvas.fill(&area(&girdle), INK);
    canvas.fill(&area(&table), PAPER);
    let edges = girdle.iter().flatten().zip(table.iter().flatten());
    let edges = edges.fold(Figure::new(), |figure, (outer, inner)| {
        figure.line([outer.toward(*inner, 0.25), *inner])
    });
    canvas.stroke(&edges, 0.025, PAPER);
}

/// Diagonal lines through the cell with this `corner`, so many to a side.
fn hatching(corner: Point, count: u8, is_mirrored: bool) -> Figure {
    let at = |x: f32, y| corner + point(if is_mirrored { 1.0 - x } else { x }, y);
    (1..2 * count).fold(Figure::new(), |figure, line| {
        let sum = f32::from(line) / f32::from(count);
        let (near, far) = ((sum - 1.0).max(0.0), sum.min(1.0));
        figure.line([at(near, far), at(far, near)])
    })
}

pub fn draw_door(canvas: &mut Canvas, threshold: &Figure) {
    canvas.fill(threshold, PAPER);
    canvas.stroke(threshold, canvas.at_least(0.8, 0.035), INK);
}
