//! The raised look of diamonds and tiles: a lip in shadow, a lit edge and a slightly dished face.

use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::outline::Outline;
use crate::point::{Point, point};
use crate::region::Region;
use crate::theme::Theme;

/// The space between a body and the border of its cells.
pub const GAP: f32 = 0.04;
/// The height of the lip below the top, and the width of the edge around the face.
pub const EDGE: f32 = 0.07;
/// Of the corners of the body and the top.
pub const RADIUS: f32 = 0.15;
pub const FACE_RADIUS: f32 = RADIUS - 0.06;

/// Three shapes, each within the one before.
pub struct Bevel {
    pub body: Figure,
    pub top: Figure,
    pub face: Figure,
    /// The top-left and bottom-right corners of the cells.
    pub bounds: (Point, Point),
}

impl Bevel {
    /// For the one cell with this top-left corner.
    pub fn of_cell(canvas: &Canvas, corner: Point) -> Self {
        let (gap, edge, cell) = (canvas.snap(GAP), canvas.snap(EDGE), point(1.0, 1.0));
        let panel = |inset: f32, lip: f32, radius: f32| {
            let high = corner + cell * (1.0 - inset) - point(0.0, lip);
            Figure::new().panel(corner + cell * inset, high, radius)
        };
        Self {
            body: panel(gap, 0.0, RADIUS),
            top: panel(gap, edge, RADIUS),
            face: panel(gap + edge, edge, FACE_RADIUS),
            bounds: (corner, corner + cell),
        }
    }

    /// For any cells.
    pub fn of_region(canvas: &Canvas, region: &Region) -> Self {
        let body = Outline::of(region).inset(canvas.snap(GAP));
        let top = body.trimmed(0.0, canvas.snap(EDGE));
        Self {
            body: body.rounded(RADIUS, 0.06),
            top: top.rounded(RADIUS, 0.06),
            face: top.inset(canvas.snap(EDGE)).rounded(FACE_RADIUS, 0.12),
            bounds: region.bounds(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme, colour: Colour) {
        let (top, bottom) = (point(0.0, self.bounds.0.y), point(0.0, self.bounds.1.y));
        let (lit, shaded) = (|it| theme.lit(colour, it), |it| theme.shaded(colour, it));
        canvas.fill(&self.body, shaded(0.45));
        canvas.blend(&self.top, (top, lit(0.44)), (bottom, lit(0.2)));
        canvas.blend(&self.face, (top, shaded(0.12)), (bottom, lit(0.03)));
    }

    /// As [`Self::draw`], in flat colours, which are much faster than blends.
    pub fn draw_flat(&self, canvas: &mut Canvas, theme: &Theme, colour: Colour) {
        canvas.fill(&self.body, theme.shaded(colour, 0.45));
        canvas.fill(&self.top, theme.lit(colour, 0.3));
        canvas.fill(&self.face, theme.shaded(colour, 0.03));
    }

    /// Adds only the shadow and the light, to a body that is already painted.
    pub fn glaze(&self, canvas: &mut Canvas, theme: &Theme) {
        canvas.fill_between(&self.body, &self.top, theme.shadow.faded(0.45));
        canvas.fill_between(&self.top, &self.face, theme.light.faded(0.14));
    }
}
