//! What lies around the cells, which tells the rules. A rim follows the board's outline, is open at
//! its exit, and has an arrow on each side if it tilts. Ice with an open edge is a floe, with no rim.

use slidegen_levels::Kind;
use slidegen_levels::board::{Cell, Direction, Edge, Motion};

use super::floor::{self, variant};
use super::mechanics::exit::Opening;
use super::mechanics::{doors, wrap};
use super::scene::Scene;
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::outline::{Outline, sides};
use crate::point::{Point, point};
use crate::region::{Region, offset};
use crate::theme::Theme;
use crate::tray::{self, CLEARANCE, RADIUS, Rim};
use crate::{Style, skin};

/// How far a floe reaches beyond its cells, at most, and how thick it is.
const FLOE_REACH: f32 = 0.26;
const FLOE_THICKNESS: f32 = 0.2;
/// The width of a rim that doors sit in.
const DOOR_RIM: f32 = 0.37;
/// The radius of a rim's outer edge in a concave corner.
const FILLET: f32 = 0.07;
/// The radius of a tilting board's arrows, in rims. So they too are alike throughout a pack.
const ARROW: f32 = 2.3;

/// An empty canvas with room for the `scene` in its middle.
pub fn canvas(scene: &Scene, style: &Style) -> Canvas {
    let (reach, padding) = reach(scene);
    Canvas::new(style, scene.extent(), reach + padding)
}

/// How far it reaches beyond the cells, and how much more a picture leaves free around that.
pub fn reach(scene: &Scene) -> (f32, f32) {
    let (board, usual, rim) = (scene.board, tray::rim(scene.extent()), rim_width(scene));
    if scene.is_floe() {
        (FLOE_REACH + FLOE_THICKNESS, 0.4 * usual)
    } else if board.edge == Edge::Wrap {
        (wrap::REACH, 0.5 * usual)
    } else if board.motion == Motion::Tilt {
        (CLEARANCE + 1.55 * ARROW * rim, 0.2 * ARROW * rim)
    } else if board.kind == Kind::Doors {
        (doors::reach(scene).max(CLEARANCE + rim) + CLEARANCE, 0.25 * usual)
    } else if board.exit.is_some() {
        (Opening::reach(rim), 0.5 * rim)
    } else {
        (CLEARANCE + rim, 0.5 * rim)
    }
}

fn is_plain(Scene { board, .. }: &Scene) -> bool {
    board.kind != Kind::Doors && board.outside.is_empty() && board.exit.is_none()
}

fn rim_width(scene: &Scene) -> f32 {
    match scene.board.kind {
        Kind::Doors => DOOR_RIM,
        Kind::Blocks if !is_plain(scene) => tray::shaped_rim(scene.extent()),
        _ => tray::rim(scene.extent()),
    }
}

/// Draws it, with a bare floor within.
pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (theme, extent, width) = (scene.theme, scene.extent(), rim_width(scene));
    if scene.is_floe() {
        return draw_floe(canvas, theme, extent);
    } else if scene.board.edge == Edge::Wrap {
        return wrap::draw(canvas, scene);
    }
    let arrow = (scene.board.motion == Motion::Tilt).then_some(ARROW * width);
    if let Some(radius) = arrow {
        canvas.layer("tilt", |canvas| draw_tabs(canvas, theme, extent, radius));
    }
    let floor = if scene.is_ice() { floor::seam(theme) } else { theme.floor };
    let floored = &Theme { floor, ..theme.clone() };
    if is_plain(scene) {
        tray::draw(canvas, floored, extent);
    } else {
        let rim = Rim::snapped(canvas, width);
        draw_shaped(canvas, floored, scene, rim);
    }
    if let Some(radius) = arrow {
        let heads = Direction::ALL.into_iter().fold(Figure::new(), |heads, way| {
            let (middle, ahead) = tab(extent, way, radius);
            let at = |out: f32, aside: f32| middle + (ahead * out + ahead.right() * aside) * radius;
            heads.polygon([at(-0.2, -0.62), at(0.56, 0.0), at(-0.2, 0.62)])
        });
        let colour = theme.frame.most_unlike([theme.text, theme.backdrop]);
        canvas.layer("tilt", |canvas| canvas.fill(&heads, colour));
    }
}

/// Draws a rim that follows the board's outline, and is open at its exit.
fn draw_shaped(canvas: &mut Canvas, theme: &Theme, scene: &Scene, rim: Rim) {
    let (inside, openings) = (&scene.inside(), Opening::all(scene.board));
    let (reach, (low, high)) = (rim.clearance + rim.width, inside.bounds());
    let (out, border) = (point(reach, reach), Outline::of(inside));
    // A rim that holds doors is so wide that it would leave only a slit in a notch of one cell. It is
    // also squarer where it juts into the floor, to give the doors there something to sit in.
    let (body, fillet) = match scene.board.kind {
        Kind::Doors => (with_narrow_gaps_filled(scene), RADIUS),
        _ => (scene.inside(), FILLET + rim.width),
    };
    // On a tiny picture, a whole pixel of rim would turn a hole inside out.
    let outer = Outline::of(&body).inset(-reach.min(0.5 - FILLET));
    canvas.halo(|| outer.rounded(RADIUS + rim.width, FILLET));
    if inside.rectangle().is_some()
        && skin::draw_frame(canvas, theme, (low - out, high + out), reach)
    {
        canvas.rectangle(low, high, theme.floor);
    } else {
        for (lowered, colour) in rim.layers(theme) {
            canvas.fill(&outer.trimmed(lowered, 0.0).rounded(RADIUS + rim.width, FILLET), colour);
            openings.iter().for_each(|it| canvas.fill(&it.posts(rim, lowered), colour));
        }
        canvas.fill(&border.inset(-rim.clearance).rounded(RADIUS, fillet), theme.floor);
    }
    openings.iter().for_each(|it| canvas.fill(&it.sill(rim), theme.floor));
}

/// The cells of the board, and those of its notches and holes that are one cell wide.
fn with_narrow_gaps_filled(scene: &Scene) -> Region {
    use Direction::{Down, Left, Right, Up};
    let mut body = scene.inside();
    loop {
        let is_narrow = |&cell: &Cell| {
            let lies_between =
                |ways: &[Direction; 2]| ways.iter().all(|&it| body.next(cell, it).is_some());
            !body.contains(cell) && [[Left, Right], [Up, Down]].iter().any(lies_between)
        };
        let narrow = Vec::from_iter(scene.board.outside.iter().copied().filter(is_narrow));
        if narrow.is_empty() {
            return body;
        }
        body = Region::new(body.cells().iter().copied().chain(narrow));
    }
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
    canvas.halo(|| top.clone());
    canvas.fill(&top, theme.lit(theme.ice, 0.6));
    canvas.rectangle(corners[0], extent, floor::seam(theme));
}
