//! What lies around the cells: a frame, with arrows if it tilts, or the broken edge of a floe.

use slidegen_levels::board::{Board, Cell, Direction, Edge, Motion};

use super::{floor, variant};
use crate::Style;
use crate::blocks::frame;
use crate::blocks::outline::sides;
use crate::blocks::region::{Region, offset};
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::theme::Theme;
use crate::tray::{self, CLEARANCE, Rim};

/// How far a floe reaches beyond its cells, at most, and how thick it is.
const FLOE_REACH: f32 = 0.26;
const FLOE_THICKNESS: f32 = 0.2;

/// A canvas with the surround of `board`, and bare ice in the cells `inside`.
pub fn canvas(board: &Board, inside: &Region, style: &Style) -> Canvas {
    let (theme, extent) = (&style.theme, point(board.width.into(), board.height.into()));
    let width = tray::rim(extent);
    if board.edge == Edge::Open {
        let mut canvas = Canvas::new(style, extent, FLOE_REACH + FLOE_THICKNESS + 0.4 * width);
        draw_floe(&mut canvas, theme, extent);
        return canvas;
    }
    // Like the rim, the arrows are about the same in every picture of a pack.
    let arrow = (board.motion == Motion::Tilt).then_some(2.3 * width);
    let reach = CLEARANCE + arrow.map_or(1.5 * width, |radius| 1.75 * radius);
    let mut canvas = Canvas::new(style, extent, reach);
    let rim = Rim::snapped(&canvas, width);
    if let Some(radius) = arrow {
        draw_tabs(&mut canvas, theme, extent, radius);
    }
    let iced = Theme { floor: floor::seam(theme), ..theme.clone() };
    if board.outside.is_empty() {
        tray::draw(&mut canvas, &iced, extent);
    } else {
        frame::draw(&mut canvas, &iced, inside, rim);
    }
    if let Some(radius) = arrow {
        let heads = Direction::ALL.into_iter().fold(Figure::new(), |heads, way| {
            let (middle, ahead) = tab(extent, way, radius);
            let at = |out: f32, aside: f32| middle + (ahead * out + ahead.right() * aside) * radius;
            heads.polygon([at(-0.2, -0.62), at(0.56, 0.0), at(-0.2, 0.62)])
        });
        canvas.fill(&heads, theme.frame.most_unlike([theme.text, theme.backdrop]));
    }
    canvas
}

/// The middle of the tab that bears the arrow for `way`, and the way that it points.
fn tab(extent: Point, way: Direction, radius: f32) -> (Point, Point) {
    let ahead = offset(way);
    let out = 0.5 * extent.dot(ahead).abs() + CLEARANCE + 0.55 * radius;
    (extent * 0.5 + ahead * out, ahead)
}

fn draw_tabs(canvas: &mut Canvas, theme: &Theme, extent: Point, radius: f32) {
    let tabs = Direction::ALL.into_iter().fold(Figure::new(), |tabs, way| {
        let (middle, ahead) = tab(extent, way, radius);
        let half = (ahead + ahead.right() * 1.35) * radius;
        let (low, high) = (middle - half).bounds(middle + half);
        tabs.panel(low, high, 0.85 * radius)
    });
    canvas.fill(&tabs, theme.frame);
}

fn draw_floe(canvas: &mut Canvas, theme: &Theme, extent: Point) {
    let corners = [point(0.0, 0.0), point(extent.x, 0.0), extent, point(0.0, extent.y)];
    let mut shore = Vec::new();
    for (side, (from, to)) in (0..).zip(sides(&corners)) {
        let (outward, steps) = ((from - to).unit().right(), (1.6 * (to - from).length()) as u8);
        for step in 0..=steps {
            let reach = [0.3, 1.0, 0.5, 0.8]
                [(usize::from(step % 2)) + 2 * variant(Cell::new(step, side), 2)];
            let along = from.toward(to, f32::from(step) / f32::from(steps));
            shore.push(along + outward * (reach * FLOE_REACH));
        }
    }
    let below = point(0.0, FLOE_THICKNESS);
    let lowered = Figure::new().polygon(shore.iter().map(|&it| it + below));
    canvas.fill(&lowered, floor::deep(theme, 0.75));
    // Every other face of the side catches the light.
    let faces = sides(&shore).filter(|(from, to)| to.x < from.x && to.y < from.y);
    let faces = faces.fold(Figure::new(), |faces, (from, to)| {
        faces.polygon([from, to, to + below, from + below])
    });
    canvas.fill(&faces, floor::deep(theme, 0.5));
    let top = Figure::new().polygon(shore);
    canvas.stroke(&top, canvas.at_least(1.2, 0.04), floor::deep(theme, 0.45));
    canvas.fill(&top, theme.lit(theme.ice, 0.6));
    canvas.rectangle(corners[0], extent, floor::seam(theme));
}
