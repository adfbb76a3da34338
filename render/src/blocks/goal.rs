//! Goals: a pad on the floor, and a border and a sign that no piece can hide.
//!
//! The ruby's goal is golden, and has a finishing flag planted in it. Nothing about it looks like a
//! gem, which would make a block that lies on it seem the piece to move. Any other has its piece's
//! colour, and the two bear the same number.

use slidegen_levels::board::Axis;

use super::StyledPiece;
use super::outline::{Outline, sides};
use super::region::{Region, corner};
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::skin::{self, Part, Role};
use crate::text::Text;
use crate::theme::Theme;

/// From the corner of a cell to the centre of a number that is tucked into it.
const BADGE_OFFSET: Point = point(0.2, 0.2);

/// The cells where a piece must end.
pub struct GoalMarker<'a> {
    pub stone: &'a StyledPiece<'a>,
    pub region: Region,
    pub colour: Colour,
    /// `None` for the ruby's.
    number: Option<usize>,
}

impl<'a> GoalMarker<'a> {
    /// The goals of `stones`, the ruby's first.
    pub fn all(stones: &'a [StyledPiece], theme: &Theme) -> Vec<Self> {
        let mut numbers = 1..;
        let goal = |stone: &'a StyledPiece| {
            let region = Region::new(stone.piece.shape.at(stone.piece.goal?));
            let (colour, number) = if stone.piece.is_ruby {
                (theme.goal, None)
            } else {
                (theme.lit(stone.colour, 0.5), numbers.next())
            };
            Some(Self { stone, region, colour, number })
        };
        let mut goals: Vec<Self> = stones.iter().filter_map(goal).collect();
        goals.sort_by_key(|goal| goal.number);
        goals
    }

    pub fn draw_pad(&self, canvas: &mut Canvas, theme: &Theme) {
        let pad = |canvas: &Canvas, region: &Region| {
            Outline::of(region).inset(canvas.snap(0.05)).rounded(0.13, 0.05)
        };
        if self.number.is_some() {
            return canvas
                .fill(&pad(canvas, &self.region), theme.cell.mix(self.stone.colour, 0.25));
        }
        self.draw_skinned_or(canvas, theme, |canvas, region| {
            canvas.fill(&pad(canvas, region), theme.cushion)
        });
    }

    /// Lets the skin draw the ruby's goal, and else draws it as `usual` does.
    pub fn draw_skinned_or(
        &self,
        canvas: &mut Canvas,
        theme: &Theme,
        usual: impl Fn(&mut Canvas, &Region),
    ) {
        let part = Part {
            axis: Axis::Both,
            colour: theme.goal,
            ..self.stone.part(Role::Goal, &self.region)
        };
        if self.number.is_none() {
            skin::draw_or(canvas, theme, part, usual)
        } else {
            usual(canvas, &self.region)
        }
    }

    /// Draws a bracket at each corner and dashes between them. A closed line would look like the
    /// edge of a piece. They lie `inset` within the cells.
    pub fn draw_border(&self, canvas: &mut Canvas, theme: &Theme, inset: f32) {
        let mut border = Figure::new();
        for corners in Outline::of(&self.region).inset(inset).loops() {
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
        let width = if self.number.is_none() { 0.075 } else { 0.05 };
        canvas.stroke_cased(&border, canvas.at_least(1.2, width), self.colour, theme.shadow);
    }

    /// Plants a flag in each part of the ruby's goal, until that is reached, and gives the centre
    /// and the scale of each.
    pub fn draw_flags(&self, canvas: &mut Canvas, theme: &Theme) -> Vec<(Point, f32)> {
        if self.number.is_some() || self.region == self.stone.region {
            return Vec::new();
        }
        let scale = |part: &Region| part.rectangle().map_or(1.0, |size| size.x.min(size.y).sqrt());
        let flags =
            Vec::from_iter(self.region.parts().iter().map(|part| (part.anchor(), scale(part))));
        flags.iter().for_each(|&(anchor, scale)| draw_flag(canvas, theme, anchor, scale));
        flags
    }
}

/// Draws the flags and the numbers of all `goals`, clear of each other, and gives the centre and
/// the scale of each flag.
pub fn draw_signs(canvas: &mut Canvas, theme: &Theme, goals: &[GoalMarker]) -> Vec<(Point, f32)> {
    let flags = Vec::from_iter(goals.iter().flat_map(|goal| goal.draw_flags(canvas, theme)));
    draw_numbers(canvas, theme, goals, &flags);
    flags
}

/// Whether one of these `signs` takes the room at a `place`.
pub fn is_near(signs: &[(Point, f32)], place: Point) -> bool {
    signs.iter().any(|&(sign, scale)| (sign - place).length() < 0.45 * scale)
}

/// Draws the numbers of `goals` on them and on their pieces, clear of some `signs`, each of
/// which is a centre and a scale.
pub fn draw_numbers(
    canvas: &mut Canvas,
    theme: &Theme,
    goals: &[GoalMarker],
    signs: &[(Point, f32)],
) {
    for &GoalMarker { stone, ref region, colour, number } in goals {
        let Some(number) = number else { continue };
        let dark = theme.shaded(stone.colour, 0.75);
        let anchor = stone.region.anchor();
        let has_stud = !stone.piece.shape.is_connected();
        let badge = if has_stud || is_near(signs, anchor) {
            let size = stone.region.rectangle().unwrap_or(point(1.0, 1.0));
            (anchor + size * 0.5 - BADGE_OFFSET, 0.17)
        } else {
            (anchor, 0.21)
        };
        canvas.shifted(stone.shift, |canvas| draw_badge(canvas, number, badge, colour, dark));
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
    let text = Text::new(&number.to_string());
    canvas.write_centred(&text, at, radius * 1.75 / point(text.width(), 1.0).length(), ink);
}
