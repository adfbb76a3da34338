//! Lines and areas to fill or stroke.

use tiny_skia::{Path, PathBuilder};

use crate::point::{Point, point};

/// How far toward the corner a cubic curve's handles reach to make a quarter circle: 4(√2 − 1)/3.
const QUARTER_CIRCLE_HANDLE: f32 = 0.5523;

/// Any number of lines and closed loops. A loop that winds the other way inside another is a hole.
#[derive(Clone, Default)]
pub struct Figure(PathBuilder);

impl Figure {
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds straight lines through `points`.
    pub fn line(mut self, points: impl IntoIterator<Item = Point>) -> Self {
        for (index, Point { x, y }) in points.into_iter().enumerate() {
            if index == 0 { self.0.move_to(x, y) } else { self.0.line_to(x, y) }
        }
        self
    }

    /// Adds a closed loop through `points`.
    pub fn polygon(self, points: impl IntoIterator<Item = Point>) -> Self {
        self.line(points).close()
    }

    pub fn circle(mut self, centre: Point, radius: f32) -> Self {
        self.0.push_circle(centre.x, centre.y, radius);
        self
    }

    /// Adds the rectangle between two corners, rounded by `radius`.
    pub fn panel(self, low: Point, high: Point, radius: f32) -> Self {
        let corners = [point(high.x, low.y), high, point(low.x, high.y), low];
        let mut ahead = point(radius, 0.0);
        let mut figure = self.line([low + ahead]);
        for corner in corners {
            figure = figure.to(corner - ahead).round(corner, corner + ahead.right());
            ahead = ahead.right();
        }
        figure.close()
    }

    /// Goes straight on to `to`.
    pub fn to(mut self, to: Point) -> Self {
        self.0.line_to(to.x, to.y);
        self
    }

    /// Goes on to `to`, cutting `corner` by a quarter of an ellipse.
    pub fn round(self, corner: Point, to: Point) -> Self {
        let from = self.0.last_point().map_or(corner, |last| Point { x: last.x, y: last.y });
        let [first, second] = [from, to].map(|end| end.toward(corner, QUARTER_CIRCLE_HANDLE));
        self.curve(first, second, to)
    }

    /// Goes on to `to` by a cubic curve with these two handles.
    pub fn curve(mut self, first: Point, second: Point, to: Point) -> Self {
        self.0.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
        self
    }

    /// Returns to where the current line began.
    pub fn close(mut self) -> Self {
        self.0.close();
        self
    }

    /// The lines and loops of both.
    pub fn with(&self, other: &Self) -> Self {
        let mut both = self.0.clone();
        other.path().iter().for_each(|path| both.push_path(path));
        Self(both)
    }

    /// `None` if there is nothing to draw.
    pub fn path(&self) -> Option<Path> {
        self.0.clone().finish()
    }
}
