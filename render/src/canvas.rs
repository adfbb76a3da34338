//! A surface that is measured in cells rather than pixels.

use tiny_skia::{
    FillRule, FilterQuality, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Pattern,
    Pixmap, Rect, Shader, SpreadMode, Stroke, Transform,
};

use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::text::Text;
use crate::{Picture, Style};

/// From this many pixels a cell, cells are a whole number of pixels, so that all look alike and
/// their edges are sharp. Below it, rounding down would waste too much of the picture.
const MIN_WHOLE_PIXEL_PITCH: f32 = 6.0;

/// Text whose capitals have fewer pixels than this is only a smudge, and is left out.
const MIN_TEXT_PIXELS: f32 = 2.0;

/// A picture with a grid centred in it. The grid's top-left corner is (0, 0).
#[derive(Clone)]
pub struct Canvas {
    pixmap: Pixmap,
    /// Pixels a cell.
    pitch: f32,
    to_pixels: Transform,
}

impl Canvas {
    /// The backdrop for a grid of `extent` cells, with at least `margin` cells around it.
    pub fn new(style: &Style, extent: Point, margin: f32) -> Self {
        let (width, height) = (style.width() as f32, style.height() as f32);
        let fit = (width / (extent.x + 2.0 * margin)).min(height / (extent.y + 2.0 * margin));
        let pitch = if fit < MIN_WHOLE_PIXEL_PITCH { fit } else { fit.floor() };
        let [left, top] =
            [width - extent.x * pitch, height - extent.y * pitch].map(|it| (it / 2.0).floor());
        let canvas = Self::blank((style.width(), style.height()), style.backdrop(), pitch);
        Self { to_pixels: canvas.to_pixels.post_translate(left, top), ..canvas }
    }

    /// A picture of a size within the limits, measured from its corner in units of `pitch` pixels.
    pub fn blank((width, height): (u32, u32), backdrop: Option<Colour>, pitch: f32) -> Self {
        let mut pixmap = Pixmap::new(width, height).expect("the size is within the limits");
        if let Some(backdrop) = backdrop {
            pixmap.fill(backdrop.into());
        }
        Self { pixmap, pitch, to_pixels: Transform::from_scale(pitch, pitch) }
    }

    /// Moves all that `draw` draws by `offset`, to the nearest pixel so that edges stay sharp.
    pub fn shifted(&mut self, offset: Point, draw: impl FnOnce(&mut Self)) {
        let unmoved = self.to_pixels;
        let [x, y] = [offset.x, offset.y].map(|cells| (cells * self.pitch).round());
        self.to_pixels = unmoved.post_translate(x, y);
        draw(self);
        self.to_pixels = unmoved;
    }

    /// Pixels a cell.
    pub fn pitch(&self) -> f32 {
        self.pitch
    }

    /// The nearest place that is the corner of a pixel.
    pub fn on_pixel(&self, place: Point) -> Point {
        point((place.x * self.pitch).round(), (place.y * self.pitch).round()) * self.pitch.recip()
    }

    /// The nearest length that is a whole number of pixels, unless that would be none.
    pub fn snap(&self, length: f32) -> f32 {
        let pixels = (length * self.pitch).round();
        if pixels == 0.0 { length } else { pixels / self.pitch }
    }

    /// `length`, or as much more as makes it `pixels` long.
    pub fn at_least(&self, pixels: f32, length: f32) -> f32 {
        length.max(pixels / self.pitch)
    }

    pub fn fill(&mut self, figure: &Figure, colour: Colour) {
        self.shade(figure, Shader::SolidColor(colour.into()));
    }

    /// Fills `figure` with a colour that changes evenly from one place to another.
    pub fn blend(&mut self, figure: &Figure, from: (Point, Colour), to: (Point, Colour)) {
        let [start, end] = [from.0, to.0].map(|it| tiny_skia::Point::from_xy(it.x, it.y));
        let stops =
            vec![GradientStop::new(0.0, from.1.into()), GradientStop::new(1.0, to.1.into())];
        let shader = LinearGradient::new(start, end, stops, SpreadMode::Pad, Transform::identity());
        self.shade(figure, shader.unwrap_or(Shader::SolidColor(from.1.into())));
    }

    /// Fills what lies within `outer` but not within `inner`.
    pub fn fill_between(&mut self, outer: &Figure, inner: &Figure, colour: Colour) {
        let mut both = tiny_skia::PathBuilder::new();
        [outer, inner].into_iter().filter_map(Figure::path).for_each(|it| both.push_path(&it));
        if let Some(path) = both.finish() {
            let paint = paint(Shader::SolidColor(colour.into()));
            self.pixmap.fill_path(&path, &paint, FillRule::EvenOdd, self.to_pixels, None);
        }
    }

    /// Fills `figure` with what it covers of `photo`, which is laid between two corners. The photo
    /// is not filtered, so it should have about as many pixels as it covers.
    pub fn print(&mut self, figure: &Figure, photo: &Pixmap, (low, high): (Point, Point)) {
        let (size, width, height) = (high - low, photo.width() as f32, photo.height() as f32);
        let place = Transform::from_row(size.x / width, 0.0, 0.0, size.y / height, low.x, low.y);
        let (spread, quality) = (SpreadMode::Pad, FilterQuality::Nearest);
        self.shade(figure, Pattern::new(photo.as_ref(), spread, quality, 1.0, place));
    }

    /// Puts back the pixels between two corners as they are in an `earlier` clone of this canvas.
    pub fn restore(&mut self, earlier: &Self, low: Point, high: Point) {
        let Transform { tx, ty, .. } = self.to_pixels;
        let (width, height) = (self.pixmap.width() as usize, self.pixmap.height() as usize);
        let pixel = |cells: f32, start: f32| ((cells * self.pitch).round() + start) as usize;
        let [left, right] = [low.x, high.x].map(|x| pixel(x, tx).min(width));
        for row in pixel(low.y, ty)..pixel(high.y, ty).min(height) {
            let span = row * width + left..row * width + right;
            self.pixmap.pixels_mut()[span.clone()].copy_from_slice(&earlier.pixmap.pixels()[span]);
        }
    }

    /// Copies the cell with one top-left corner to another. Both must lie on whole pixels.
    pub fn copy_cell(&mut self, from: Point, to: Point) {
        let Transform { tx, ty, .. } = self.to_pixels;
        let (width, side) = (self.pixmap.width() as usize, self.pitch as usize);
        let pixel = |cells: f32, start: f32| ((cells * self.pitch).round() + start) as usize;
        let [from, to] = [from, to].map(|it| pixel(it.y, ty) * width + pixel(it.x, tx));
        for row in (0..side).map(|row| row * width) {
            self.pixmap.pixels_mut().copy_within(from + row..from + row + side, to + row);
        }
    }

    /// Fills the rectangle between two corners, on whole pixels where there are enough.
    pub fn rectangle(&mut self, top_left: Point, bottom_right: Point, colour: Colour) {
        let rect = Rect::from_ltrb(top_left.x, top_left.y, bottom_right.x, bottom_right.y);
        let Some(mut rect) = rect.and_then(|rect| rect.transform(self.to_pixels)) else { return };
        let mut paint = paint(Shader::SolidColor(colour.into()));
        let edges = [rect.left(), rect.top(), rect.right(), rect.bottom()];
        let [left, top, right, bottom] = edges.map(f32::round);
        if self.pitch >= MIN_WHOLE_PIXEL_PITCH && left < right && top < bottom {
            rect = Rect::from_ltrb(left, top, right, bottom).unwrap_or(rect);
            paint.anti_alias = false;
        }
        self.pixmap.fill_rect(rect, &paint, Transform::identity(), None);
    }

    /// Draws the lines of `figure`, with round ends and joins.
    pub fn stroke(&mut self, figure: &Figure, width: f32, colour: Colour) {
        let Some(path) = figure.path() else { return };
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        let paint = paint(Shader::SolidColor(colour.into()));
        self.pixmap.stroke_path(&path, &paint, &stroke, self.to_pixels, None);
    }

    /// Strokes `figure` with an edge of `casing`, so that it shows on any ground.
    pub fn stroke_cased(&mut self, figure: &Figure, width: f32, colour: Colour, casing: Colour) {
        self.stroke(figure, width + self.at_least(1.2, 0.05), casing.faded(0.7));
        self.stroke(figure, width, colour);
    }

    /// Writes `text` from `start` along a baseline, with capitals and digits `height` high.
    pub fn write(&mut self, text: &Text, start: Point, height: f32, colour: Colour) {
        if height * self.pitch < MIN_TEXT_PIXELS {
            return;
        }
        let paint = paint(Shader::SolidColor(colour.into()));
        let mut line = self.to_pixels.pre_translate(start.x, start.y).pre_scale(height, height);
        // On a whole pixel, the feet of the letters are sharp.
        line.ty = line.ty.round();
        for (outline, along) in text.outlines() {
            let place = line.pre_translate(along, 0.0);
            self.pixmap.fill_path(outline, &paint, FillRule::Winding, place, None);
        }
    }

    /// As [`Self::write`], with the middle of the capitals and digits at `centre`.
    pub fn write_centred(&mut self, text: &Text, centre: Point, height: f32, colour: Colour) {
        self.write(text, centre + point(-text.width(), 1.0) * (height / 2.0), height, colour);
    }

    pub fn finish(self) -> Picture {
        Picture::new(self.pixmap)
    }

    fn shade(&mut self, figure: &Figure, shader: Shader) {
        if let Some(path) = figure.path() {
            self.pixmap.fill_path(&path, &paint(shader), FillRule::Winding, self.to_pixels, None);
        }
    }
}

fn paint(shader: Shader) -> Paint {
    Paint { shader, ..Paint::default() }
}
