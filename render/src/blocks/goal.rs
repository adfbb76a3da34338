//! Goals: a pad on the floor, and a border and a sign that no piece can hide.
//!
//! The ruby's goal is golden and bears a gem. Any other has its piece's colour, and the two bear
//! the same number.

use super::StyledPiece;
use super::outline::{Outline, sides};
use super::region::{Region, corner};
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::{Point, point};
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
            let (colour, number) = if stone.piece.is_ruby() {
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
        let pad = Outline::of(&self.region).inset(canvas.snap(0.05)).rounded(0.13, 0.05);
        let tint = theme.cell.mix(self.stone.colour, 0.25);
        canvas.fill(&pad, if self.number.is_none() { theme.cushion } else { tint });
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

    /// Where the ruby's goal shows a gem, and how large: in each of its parts, until it is reached.
    fn gems(&self) -> Vec<(Point, f32)> {
        if self.number.is_some() || self.region == self.stone.region {
            return Vec::new();
        }
        let scale = |part: &Region| part.rectangle().map_or(1.0, |size| size.x.min(size.y).sqrt());
        self.region.parts().iter().map(|part| (part.anchor(), scale(part))).collect()
    }
}

/// Draws the gems and the numbers of all `goals`, clear of each other.
pub fn draw_signs(canvas: &mut Canvas, theme: &Theme, goals: &[GoalMarker]) {
    let gems: Vec<(Point, f32)> = goals.iter().flat_map(GoalMarker::gems).collect();
    for &(anchor, scale) in &gems {
        draw_gem(canvas, theme, anchor, scale);
    }
    draw_numbers(canvas, theme, goals, &gems);
}

/// Draws the numbers of `goals` on them and on their pieces, clear of the signs at `gems`, each of
/// which is a centre and a scale.
pub fn draw_numbers(
    canvas: &mut Canvas,
    theme: &Theme,
    goals: &[GoalMarker],
    gems: &[(Point, f32)],
) {
    for &GoalMarker { stone, ref region, colour, number } in goals {
        let Some(number) = number else { continue };
        let dark = theme.shaded(stone.colour, 0.75);
        let anchor = stone.region.anchor();
        let has_stud = !stone.piece.shape.is_connected();
        let badge = if has_stud
            || gems.iter().any(|&(gem, scale)| (gem - anchor).length() < 0.45 * scale)
        {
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

/// Draws a gem as seen from the side.
fn draw_gem(canvas: &mut Canvas, theme: &Theme, anchor: Point, scale: f32) {
    let at = |(x, y)| anchor + point(x, y) * scale;
    let [left, right, tip] = [(-0.24, -0.05), (0.24, -0.05), (0.0, 0.22)].map(at);
    let [top_left, top_right] = [(-0.13, -0.18), (0.13, -0.18)].map(at);
    let [inner_left, inner_right] = [(-0.09, -0.05), (0.09, -0.05)].map(at);
    let gem = Figure::new().polygon([left, top_left, top_right, right, tip]);
    canvas.stroke(&gem, canvas.at_least(1.6, 0.06), theme.shadow.faded(0.7));
    canvas.fill(&gem, theme.goal);
    let crown = Figure::new().polygon([left, top_left, top_right, right]);
    canvas.fill(&crown, theme.lit(theme.goal, 0.55));
    canvas.fill(&Figure::new().polygon([left, inner_left, tip]), theme.lit(theme.goal, 0.25));
    canvas.fill(&Figure::new().polygon([inner_right, right, tip]), theme.shaded(theme.goal, 0.25));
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
