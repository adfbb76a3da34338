//! Goals: a pad on the floor, and a border and a sign that no piece can hide.
//!
//! The ruby's goal is golden, and has a finishing flag planted in it. Nothing about it looks like a
//! gem, which would make a block that lies on it seem the piece to move. Any other has its piece's
//! colour, and the two bear the same number.
//!
//! Where the rim has an exit, that says where the ruby must go. Its goal then has only its pad, so
//! that nothing covers the pieces in its way.

use slidegen_levels::board::Axis;

use super::exit;
use crate::board::scene::{Form, Scene, StyledPiece};
use crate::canvas::{Canvas, State};
use crate::colour::Colour;
use crate::figure::Figure;
use crate::outline::{Outline, sides};
use crate::point::{Point, point};
use crate::region::{Region, corner};
use crate::skin::{self, Part, Role};
use crate::theme::Theme;

/// From the corner of a cell to the centre of a number that is tucked into it.
const BADGE_OFFSET: Point = point(0.2, 0.2);
/// On ice a border keeps to the very edge of the cells, where it is not taken for part of a piece.
const INSET_ON_ICE: f32 = 0.02;

/// The cells where a piece must end.
struct Goal<'a> {
    stone: &'a StyledPiece<'a>,
    region: Region,
    colour: Colour,
    /// `None` for the ruby's.
    number: Option<usize>,
}

/// The goals of a scene, the ruby's first.
fn all<'a>(Scene { pieces, theme, .. }: &'a Scene) -> Vec<Goal<'a>> {
    let mut numbers = 1..;
    let goal = |stone: &'a StyledPiece| {
        let region = Region::new(stone.piece.shape.at(stone.piece.goal?));
        let (colour, number) = match stone.form {
            Form::Ruby => (theme.goal, None),
            _ => (theme.lit(stone.colour, 0.5), numbers.next()),
        };
        Some(Goal { stone, region, colour, number })
    };
    let mut goals = Vec::from_iter(pieces.iter().filter_map(goal));
    goals.sort_by_key(|goal| goal.number);
    goals
}

/// The goals that are marked above the pieces.
fn marked<'a>(scene: &'a Scene) -> impl Iterator<Item = Goal<'a>> {
    let has_exit = !exit::Opening::all(scene.board).is_empty();
    all(scene).into_iter().filter(move |goal| goal.number.is_some() || !has_exit)
}

/// The centre of a sign on a connected `part`, and how many times its usual size it is.
fn sign_on(part: &Region) -> (Point, f32) {
    (part.anchor(), part.rectangle().map_or(1.0, |size| size.x.min(size.y).sqrt()))
}

pub fn draw_pads(canvas: &mut Canvas, scene: &Scene) {
    let theme = scene.theme;
    for Goal { stone, ref region, colour, number } in all(scene) {
        let usual = |canvas: &mut Canvas, region: &Region| {
            if let Some(side) = scene.board.exit.filter(|_| number.is_none()) {
                return exit::draw_light(canvas, theme, region, side);
            } else if !scene.is_ice() {
                let pad = Outline::of(region).inset(canvas.snap(0.05)).rounded(0.13, 0.05);
                let tinted = theme.cell.mix(stone.colour, 0.25);
                return canvas.fill(&pad, if number.is_some() { tinted } else { theme.cushion });
            }
            let pad = Outline::of(region).inset(INSET_ON_ICE).rounded(0.12, 0.05);
            canvas.fill(&pad, theme.lit(colour, 0.4));
        };
        // A skin has art only for the ruby's goal.
        let part = Part { role: Role::Goal, region, axis: Axis::Both, colour, variant: stone.rank };
        canvas.part(|canvas| match number {
            None => skin::draw_or(canvas, theme, part, usual),
            Some(_) => usual(canvas, region),
        });
    }
}

/// Draws a bracket at each corner and dashes between them. A closed line would look like the edge
/// of a piece.
pub fn draw_borders(canvas: &mut Canvas, scene: &Scene) {
    let inset = if scene.is_ice() { INSET_ON_ICE } else { 0.07 };
    for goal in marked(scene) {
        let mut border = Figure::new();
        for corners in Outline::of(&goal.region).inset(inset).loops() {
            for (corner, next) in sides(corners) {
                let ([start, end], [from, to]) = (corner.flanks(0.24), corner.flanks(0.12));
                border = border.line([start, from]).round(corner.at, to).to(end);
                let length = (next.at - corner.at).length();
                let slots = length.round() as u32 * 2;
                for slot in (1..slots).filter(|_| slots > 2) {
                    let middle = corner.at.toward(next.at, slot as f32 / slots as f32);
                    border = border.line([-0.06, 0.06].map(|half| middle + corner.after * half));
                }
            }
        }
        let width = canvas.at_least(1.2, if goal.number.is_none() { 0.075 } else { 0.05 });
        canvas.part(|it| it.stroke_cased(&border, width, goal.colour, scene.theme.shadow));
    }
}

/// The ruby's goal has a flag in each part until it is reached.
fn has_flags(goal: &Goal) -> bool {
    goal.region != goal.stone.region
}

/// The centre and the scale of each flag that is shown.
pub fn flags(scene: &Scene) -> Vec<(Point, f32)> {
    let flagged = marked(scene).filter(|it| it.number.is_none() && has_flags(it));
    flagged.flat_map(|goal| goal.region.parts()).map(|part| sign_on(&part)).collect()
}

/// Whether one of these `flags` takes the room at a `place`.
pub fn is_near(flags: &[(Point, f32)], place: Point) -> bool {
    flags.iter().any(|&(flag, scale)| (flag - place).length() < 0.45 * scale)
}

pub fn draw_flags(canvas: &mut Canvas, scene: &Scene) {
    for goal in marked(scene).filter(|goal| goal.number.is_none()) {
        let (subject, now) = (&goal.stone.piece.id, has_flags(&goal).into());
        canvas.in_each(State { name: "flag", subject, now, most: 1 }, |canvas, is_shown| {
            for (anchor, scale) in goal.region.parts().iter().filter(|_| is_shown > 0).map(sign_on)
            {
                draw_flag(canvas, scene.theme, anchor, scale);
            }
        });
    }
}

/// Draws the number of each goal on it and on its piece.
pub fn draw_numbers(canvas: &mut Canvas, scene: &Scene) {
    let flags = flags(scene);
    for Goal { stone, region, colour, number } in all(scene) {
        let Some(number) = number else { continue };
        let (dark, anchor) = (scene.theme.shaded(stone.colour, 0.75), stone.region.anchor());
        // In the page a piece may pass under the flag at any time.
        let may_be_hidden = is_near(&flags, anchor) || canvas.is_for_page();
        let badge = if may_be_hidden || stone.look.is_some() || !stone.piece.shape.is_connected() {
            let size = stone.region.rectangle().unwrap_or(point(1.0, 1.0));
            (anchor + size * 0.5 - BADGE_OFFSET, 0.17)
        } else {
            (anchor, 0.21)
        };
        stone.carry(canvas, |canvas| draw_badge(canvas, number, badge, colour, dark));
        // The goal's number keeps to a corner, as the middle may hold another piece's.
        draw_badge(canvas, number, (corner(region.cells()[0]) + BADGE_OFFSET, 0.17), dark, colour);
    }
}

/// Draws a chequered flag on a pole.
fn draw_flag(canvas: &mut Canvas, theme: &Theme, anchor: Point, scale: f32) {
    let at = |x: f32, y: f32| anchor + point(x, y) * scale;
    let (casing, pole) =
        (theme.shadow.faded(0.8), Figure::new().line([at(-0.16, 0.25), at(-0.16, -0.28)]));
    // The cloth is three squares by two, and dips a little toward its free end.
    let cloth = |column: u8, row: u8| {
        at(
            -0.16 + 0.15 * f32::from(column),
            -0.29 + 0.15 * f32::from(row) + [0.0, -0.015, 0.03, 0.015][usize::from(column)],
        )
    };
    let whole = Figure::new()
        .polygon((0..4).map(|it| cloth(it, 0)).chain((0..4).rev().map(|it| cloth(it, 2))));
    let square = |figure: Figure, (x, y): (u8, u8)| {
        figure.polygon([cloth(x, y), cloth(x + 1, y), cloth(x + 1, y + 1), cloth(x, y + 1)])
    };
    let width = canvas.at_least(1.0, 0.05 * scale);
    // Its foot stands on the place that it marks.
    let pole = pole.line([at(-0.24, 0.25), at(-0.08, 0.25)]);
    canvas.stroke(&whole.with(&pole), width + canvas.at_least(1.2, 0.05), casing);
    canvas.fill(&whole, theme.goal);
    canvas.fill(&[(1, 0), (0, 1), (2, 1)].into_iter().fold(Figure::new(), square), theme.shadow);
    canvas.stroke(&whole.with(&pole), 0.5 * width, theme.goal);
    canvas.stroke(&pole, width, theme.goal);
}

fn draw_badge(
    canvas: &mut Canvas,
    number: usize,
    (at, radius): (Point, f32),
    ink: Colour,
    ground: Colour,
) {
    canvas.fill(&Figure::new().circle(at, radius + 0.025), ink);
    canvas.fill(&Figure::new().circle(at, radius), ground);
    canvas.write_number(number, at, |width| radius * 1.75 / point(width, 1.0).length(), ink);
}
