//! The skin `cars`: a car park seen from above.

use slidegen_levels::board::{Axis, Direction};

use super::{Offer, Part, Role};
use crate::Theme;
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::region::offset;

const GLASS: Colour = Colour::rgb(0x1b2838);
const TYRE: Colour = Colour::rgb(0x111318);
const LAMP: Colour = Colour::rgb(0xfff6cf);

pub fn offer(part: &Part) -> Option<Offer> {
    match part.role {
        Role::Floor => Offer::plain(1),
        Role::Blocker => Offer::plain(2),
        Role::Ruby | Role::Piece => {
            let size = part.region.rectangle()?;
            let lengthwise =
                if lies_across(part, size) { Axis::Horizontal } else { Axis::Vertical };
            Some(Offer { variants: 2, shows_axis: part.axis == lengthwise && size.x != size.y })
        }
        _ => None,
    }
}

fn lies_across(part: &Part, size: Point) -> bool {
    size.x > size.y || size.x == size.y && part.axis == Axis::Horizontal
}

pub fn draw(canvas: &mut Canvas, theme: &Theme, part: &Part) {
    let (low, high) = part.region.bounds();
    match part.role {
        Role::Floor => {
            let line = canvas.snap(0.025);
            canvas.rectangle(low, high, theme.cell);
            for (x, y) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
                let (corner, inward) = (low + point(x, y), point(1.0 - 2.0 * x, 1.0 - 2.0 * y));
                for arm in [
                    point(0.13 * inward.x, line * inward.y),
                    point(line * inward.x, 0.13 * inward.y),
                ] {
                    let (from, to) = corner.bounds(corner + arm);
                    canvas.rectangle(from, to, theme.lit(theme.cell, 0.2));
                }
            }
        }
        Role::Blocker => draw_planter(canvas, theme, low, part.variant),
        _ => {
            let is_forward = part.role == Role::Ruby || part.variant == 0;
            let heading = match (lies_across(part, high - low), is_forward) {
                (true, true) => Direction::Right,
                (true, false) => Direction::Left,
                (false, true) => Direction::Down,
                (false, false) => Direction::Up,
            };
            draw_car(canvas, part, heading);
        }
    }
}

/// Draws a rectangle as a car, or if it is long as a lorry.
pub fn draw_car(canvas: &mut Canvas, part: &Part, heading: Direction) {
    Vehicle::new(part, offset(heading)).draw(canvas);
}

fn draw_planter(canvas: &mut Canvas, theme: &Theme, corner: Point, variant: usize) {
    let at = |x: f32, y| corner + point(if variant == 0 { x } else { 1.0 - x }, y);
    let panel = |inset: f32, radius| {
        Figure::new().panel(
            corner + point(inset, inset),
            corner + point(1.0 - inset, 1.0 - inset),
            radius,
        )
    };
    canvas.fill(&panel(0.02, 0.1), theme.wall);
    canvas.fill(&panel(0.1, 0.05), Colour::rgb(0x4a3a2a));
    let tufts = [(0.36, 0.38, 0.23), (0.64, 0.4, 0.21), (0.38, 0.65, 0.2), (0.63, 0.65, 0.22)];
    for (lift, size, green) in
        [(0.0, 1.0, 0x22663a), (0.035, 0.74, 0x3a9450), (0.08, 0.36, 0x6cbf6a)]
    {
        let add = |bush: Figure, (x, y, radius): (f32, f32, f32)| {
            bush.circle(at(x, y - lift), radius * size)
        };
        canvas.fill(&tufts.into_iter().fold(Figure::new(), add), Colour::rgb(green));
    }
}

/// Places on it are given as how far back from its front, and how far aside from its middle.
struct Vehicle {
    nose: Point,
    back: Point,
    length: f32,
    /// From its middle to the side of its body.
    half: f32,
    colour: Colour,
    is_ruby: bool,
}

impl Vehicle {
    fn new(part: &Part, ahead: Point) -> Self {
        let ((low, high), is_ruby) = (part.region.bounds(), part.role == Role::Ruby);
        let size = high - low;
        let (length, width) = if ahead.y == 0.0 { (size.x, size.y) } else { (size.y, size.x) };
        let nose = low.toward(high, 0.5) + ahead * (length / 2.0 - 0.06);
        let half = width / 2.0 - if length == 1.0 { 0.15 } else { 0.1 };
        Self { nose, back: ahead * -1.0, length: length - 0.12, half, colour: part.colour, is_ruby }
    }

    fn at(&self, back: f32, aside: f32) -> Point {
        self.nose + self.back * back + self.back.right() * aside
    }

    /// Adds the panel between two corners.
    fn panel(&self, figure: Figure, one: (f32, f32), other: (f32, f32), radius: f32) -> Figure {
        let (low, high) = self.at(one.0, one.1).bounds(self.at(other.0, other.1));
        figure.panel(low, high, radius.min(0.5 * (high.x - low.x).min(high.y - low.y)))
    }

    /// A panel across it, between two distances back, that stops `inset` short of its sides.
    fn across(&self, from: f32, to: f32, inset: f32, radius: f32) -> Figure {
        self.panel(Figure::new(), (from, inset - self.half), (to, self.half - inset), radius)
    }

    /// A panel on each side, between two distances back and two from the middle.
    fn pair(&self, (from, to): (f32, f32), (inner, outer): (f32, f32), radius: f32) -> Figure {
        let add = |figure, side: f32| {
            self.panel(figure, (from, side * inner), (to, side * outer), radius)
        };
        [-1.0, 1.0].into_iter().fold(Figure::new(), add)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Self { length, half, .. } = *self;
        let is_lorry = !self.is_ruby && length > 2.0;
        let wheel = 0.16 * length.min(2.0);
        for middle in [wheel * 1.35, length - wheel * 1.35] {
            canvas.fill(
                &self.pair(
                    (middle - wheel / 2.0, middle + wheel / 2.0),
                    (half - 0.1, half + 0.045),
                    0.04,
                ),
                TYRE,
            );
        }
        let radius = if is_lorry { 0.13 } else { (0.62 * half).min(0.4) };
        canvas.fill(&self.across(-0.025, length + 0.025, -0.025, radius + 0.025), TYRE.faded(0.55));
        let body = self.across(0.0, length, 0.0, radius);
        canvas.fill(&body, self.colour);
        canvas.fill_between(
            &body,
            &self.across(0.04, length - 0.04, 0.05, radius - 0.04),
            Colour::BLACK.faded(0.16),
        );
        if is_lorry {
            self.draw_cab_and_load(canvas)
        } else {
            self.draw_cabin(canvas)
        }
        canvas.fill(&self.pair((0.025, 0.095), (0.42 * half, 0.78 * half), 0.035), LAMP);
    }

    fn draw_cabin(&self, canvas: &mut Canvas) {
        let Self { length, half, .. } = *self;
        let stripes = |canvas: &mut Canvas, from: f32, to: f32| {
            if self.is_ruby {
                canvas.fill(
                    &self.pair((from * length, to * length), (0.07 * half, 0.29 * half), 0.0),
                    Colour::WHITE,
                );
            }
        };
        stripes(canvas, 0.0, 1.0);
        canvas.fill(&self.across(0.25 * length, 0.86 * length, 0.17 * half, 0.42 * half), GLASS);
        let glint = [(0.29, -0.5), (0.29, -0.1), (0.38, -0.3), (0.38, -0.55)];
        let glint = glint.map(|(back, aside)| self.at(back * length, aside * half));
        canvas.fill(&Figure::new().polygon(glint), Colour::WHITE.faded(0.22));
        let roof = self.across(0.41 * length, 0.76 * length, 0.3 * half, 0.2 * half);
        canvas.fill(&roof, self.colour);
        canvas.fill(&roof, Colour::WHITE.faded(0.12));
        stripes(canvas, 0.41, 0.76);
        let lights = self.pair((length - 0.07, length - 0.02), (0.42 * half, 0.74 * half), 0.025);
        canvas.fill(&lights, Colour::rgb(0x8f1020));
    }

    fn draw_cab_and_load(&self, canvas: &mut Canvas) {
        let Self { length, half, .. } = *self;
        canvas.fill(&self.across(0.17, 0.36, 0.08, 0.07), GLASS);
        canvas.fill(&self.across(0.68, 0.76, 0.0, 0.0), TYRE);
        canvas.fill(&self.across(0.82, length - 0.06, 0.06, 0.05), Colour::WHITE.faded(0.3));
        let count = ((length - 0.8) / 0.3) as u8;
        let rib = |ribs: Figure, rib: u8| {
            let back = 0.8 + (length - 0.84) * f32::from(rib) / f32::from(count);
            self.panel(ribs, (back - 0.018, 0.06 - half), (back + 0.018, half - 0.06), 0.0)
        };
        canvas.fill(&(1..count).fold(Figure::new(), rib), Colour::BLACK.faded(0.16));
    }
}
