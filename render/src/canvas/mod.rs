//! A surface that is measured in cells rather than pixels.
//!
//! Drawing on it only records a display list of `mark`s. One back end paints those as `pixels`, and
//! the other writes them as `svg`, so no drawing is written twice.

mod mark;
mod parts;
mod pixels;
pub mod svg;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use tiny_skia::{FillRule, IntRect, Pixmap, Rect, Transform};

use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::skin::{Dress, FittedSprite};
use crate::text::Text;
use crate::{Picture, Style};
use mark::{Ink, Mark, Pen};
pub use parts::{State, Tag};

/// The units of a cell in the page's drawings. `player/src/art.js` scales them back.
const PAGE_PITCH: f32 = 64.0;

/// The width of each digit, in heights. A number is sized by this and not by the font, so that the
/// WebAssembly module needs no font to draw for the page.
const DIGIT_WIDTH: f32 = 1425.0 / 1493.0;

/// From this many pixels a cell, cells are a whole number of pixels, so that all look alike and
/// their edges are sharp. Below it, rounding down would waste too much of the picture.
const MIN_WHOLE_PIXEL_PITCH: f32 = 6.0;

/// Text whose capitals have fewer pixels than this is only a smudge, and is left out.
const MIN_TEXT_PIXELS: f32 = 2.0;

/// A picture with a grid centred in it. The grid's top-left corner is (0, 0).
#[derive(Clone)]
pub struct Canvas {
    size: (u32, u32),
    backdrop: Option<Colour>,
    /// What was painted before the `marks`, if any was.
    painted: Option<Pixmap>,
    marks: Vec<Mark>,
    /// In the page: the index of the mark at which each part starts, and its tag.
    cuts: Vec<(usize, Tag)>,
    /// How the level on it is to look, beside its theme.
    pub dress: Dress,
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
        Self {
            to_pixels: canvas.to_pixels.post_translate(left, top),
            dress: style.dress.clone(),
            ..canvas
        }
    }

    /// A picture of a size within the limits, measured from its corner in units of `pitch` pixels.
    pub fn blank(size: (u32, u32), backdrop: Option<Colour>, pitch: f32) -> Self {
        let (marks, cuts, dress) = Default::default();
        Self {
            size,
            backdrop,
            painted: None,
            marks,
            cuts,
            dress,
            pitch,
            to_pixels: Transform::from_scale(pitch, pitch),
        }
    }

    /// A canvas that is cut into parts as it is drawn on.
    pub fn for_page(style: &Style) -> Self {
        let (cuts, dress) = (vec![(0, Tag::default())], style.dress.clone());
        Self { cuts, dress, ..Self::blank((1, 1), None, PAGE_PITCH) }
    }

    /// Moves all that `draw` draws by `offset`, to the nearest pixel so that edges stay sharp.
    pub fn shifted(&mut self, offset: Point, draw: impl FnOnce(&mut Self)) {
        let unmoved = self.to_pixels;
        let [x, y] = [offset.x, offset.y].map(|cells| (cells * self.pitch).round());
        self.to_pixels = unmoved.post_translate(x, y);
        draw(self);
        self.to_pixels = unmoved;
    }

    pub fn size(&self) -> (u32, u32) {
        self.size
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

    /// `length`, or up to a third more to bring it to so many `pixels`.
    pub fn grown(&self, pixels: f32, length: f32) -> f32 {
        self.at_least(pixels, length).min(1.33 * length)
    }

    pub fn fill(&mut self, figure: &Figure, colour: Colour) {
        self.add(figure, Pen::Fill(FillRule::Winding), Ink::Plain(colour));
    }

    /// Fills `figure` with a colour that changes evenly from one place to another.
    pub fn blend(&mut self, figure: &Figure, from: (Point, Colour), to: (Point, Colour)) {
        self.add(figure, Pen::Fill(FillRule::Winding), Ink::Blend([from, to]));
    }

    /// Fills what lies within `outer` but not within `inner`.
    pub fn fill_between(&mut self, outer: &Figure, inner: &Figure, colour: Colour) {
        self.add(&outer.with(inner), Pen::Fill(FillRule::EvenOdd), Ink::Plain(colour));
    }

    /// Fills `figure` with what it covers of `photo`, which is laid between two corners. The photo
    /// is not filtered, so it should have about as many pixels as it covers.
    pub fn print(&mut self, figure: &Figure, photo: &Arc<Pixmap>, (low, high): (Point, Point)) {
        let (size, width, height) = (high - low, photo.width() as f32, photo.height() as f32);
        let place = Transform::from_row(size.x / width, 0.0, 0.0, size.y / height, low.x, low.y);
        self.add(figure, Pen::Fill(FillRule::Winding), Ink::Photo(photo.clone(), place));
    }

    /// Lays a `sprite` between two corners, on whole pixels.
    pub fn lay(&mut self, sprite: FittedSprite, (low, high): (Point, Point)) {
        self.marks.extend(self.area(low, high).map(|area| Mark::Sprite { area, sprite }));
    }

    fn area(&self, low: Point, high: Point) -> Option<IntRect> {
        let Transform { tx, ty, .. } = self.to_pixels;
        let pixel = |cells: f32, start: f32| ((cells * self.pitch).round() + start) as i32;
        IntRect::from_ltrb(pixel(low.x, tx), pixel(low.y, ty), pixel(high.x, tx), pixel(high.y, ty))
    }

    /// Paints all that is recorded, so that the frames of an animation need not each do so.
    pub fn paint(&mut self) -> &mut Pixmap {
        let pixmap = self.painted.get_or_insert_with(|| {
            let mut pixmap =
                Pixmap::new(self.size.0, self.size.1).expect("the size is within the limits");
            self.backdrop.into_iter().for_each(|backdrop| pixmap.fill(backdrop.into()));
            pixmap
        });
        self.marks.drain(..).for_each(|mark| pixels::paint(pixmap, &mark));
        pixmap
    }

    /// The same canvas, once it is [painted](Self::paint).
    pub fn painted(mut self) -> Self {
        self.paint();
        self
    }

    /// Puts back the pixels between two corners as they are in an `earlier` clone of this canvas,
    /// which must have been [painted](Self::painted).
    pub fn restore(&mut self, earlier: &Self, low: Point, high: Point) {
        let (width, height) = self.size;
        let area = self.area(low, high).zip(IntRect::from_xywh(0, 0, width, height));
        let Some(area) = area.and_then(|(area, whole)| area.intersect(&whole)) else { return };
        let (earlier, now) = (earlier.painted.as_ref().expect("it was painted"), self.paint());
        for row in area.top()..area.bottom() {
            let start = (row * width as i32 + area.x()) as usize;
            let span = start..start + area.width() as usize;
            now.pixels_mut()[span.clone()].copy_from_slice(&earlier.pixels()[span]);
        }
    }

    /// The marks that `draw` makes, to [repeat](Self::repeat).
    pub fn recorded(&mut self, draw: impl FnOnce(&mut Self)) -> Range<usize> {
        let first = self.marks.len();
        draw(self);
        first..self.marks.len()
    }

    /// Repeats the `marks` of the cell with one top-left corner in another. Both must lie on whole
    /// pixels.
    pub fn repeat(&mut self, marks: Range<usize>, from: Point, to: Point) {
        let [area, to] = [from, to].map(|corner| self.area(corner, corner + point(1.0, 1.0)));
        self.marks.extend(area.zip(to).map(|(area, to)| Mark::Repeat {
            marks,
            area,
            to: (to.x(), to.y()),
        }));
    }

    /// Fills the rectangle between two corners, on whole pixels where there are enough.
    pub fn rectangle(&mut self, top_left: Point, bottom_right: Point, colour: Colour) {
        let rect = Rect::from_ltrb(top_left.x, top_left.y, bottom_right.x, bottom_right.y);
        let Some(exact) = rect.and_then(|rect| rect.transform(self.to_pixels)) else { return };
        let [left, top, right, bottom] =
            [exact.left(), exact.top(), exact.right(), exact.bottom()].map(f32::round);
        let is_sharp = self.pitch >= MIN_WHOLE_PIXEL_PITCH && left < right && top < bottom;
        let area = Rect::from_ltrb(left, top, right, bottom).filter(|_| is_sharp).unwrap_or(exact);
        self.marks.push(Mark::Rectangle { area, colour, is_sharp });
    }

    /// Draws the lines of `figure`, with round ends and joins.
    pub fn stroke(&mut self, figure: &Figure, width: f32, colour: Colour) {
        self.add(figure, Pen::Stroke(width), Ink::Plain(colour));
    }

    /// Strokes `figure` with an edge of `casing`, so that it shows on any ground.
    pub fn stroke_cased(&mut self, figure: &Figure, width: f32, colour: Colour, casing: Colour) {
        self.stroke(figure, width + self.at_least(1.2, 0.05), casing.faded(0.7));
        self.stroke(figure, width, colour);
    }

    /// Writes `text` from `start` along a baseline, with capitals and digits `height` high.
    pub fn write(&mut self, text: &Text, start: Point, height: f32, colour: Colour) {
        if let Some(line) = self.line(start, height) {
            self.marks.extend(mark::glyphs(text, line, colour));
        }
    }

    /// Writes a `number` about `centre`. `height_for` gives its height, from its width in heights.
    pub fn write_number(
        &mut self,
        number: usize,
        centre: Point,
        height_for: impl Fn(f32) -> f32,
        colour: Colour,
    ) {
        let digits = number.to_string();
        let height = height_for(DIGIT_WIDTH * digits.len() as f32);
        self.write_signs(digits, centre, height, colour);
    }

    /// Writes an ASCII `letter` or digit about `centre`. Unlike [`Self::write`], it suits the page.
    pub fn write_letter(&mut self, letter: u8, centre: Point, height: f32, colour: Colour) {
        assert!(letter.is_ascii_alphanumeric(), "the page gets it as markup");
        self.write_signs(char::from(letter).into(), centre, height, colour);
    }

    fn write_signs(&mut self, signs: String, centre: Point, height: f32, colour: Colour) {
        let line = self.line(centre + point(0.0, height / 2.0), height);
        self.marks.extend(line.map(|line| Mark::Signs { signs, line, colour }));
    }

    /// What takes a line of text to pixels, unless it is too small to read.
    fn line(&self, start: Point, height: f32) -> Option<Transform> {
        let line = self.to_pixels.pre_translate(start.x, start.y).pre_scale(height, height);
        // On a whole pixel, the feet of the letters are sharp.
        (height * self.pitch >= MIN_TEXT_PIXELS)
            .then_some(Transform { ty: line.ty.round(), ..line })
    }

    /// As [`Self::write`], with the middle of the capitals and digits at `centre`.
    pub fn write_centred(&mut self, text: &Text, centre: Point, height: f32, colour: Colour) {
        self.write(text, centre + point(-text.width(), 1.0) * (height / 2.0), height, colour);
    }

    pub fn finish(self) -> Picture {
        Picture::new(self.painted().painted.expect("it is painted"))
    }

    /// It as an SVG file. Nothing may have been painted.
    pub fn into_svg(self) -> String {
        let mut svg = svg::Svg::default();
        let body = svg.elements(&self);
        svg.file(self.size, None, &body)
    }

    fn add(&mut self, figure: &Figure, pen: Pen, ink: Ink) {
        let place = self.to_pixels;
        self.marks.extend(figure.path().map(|path| Mark::Shape {
            path: Cow::Owned(path),
            place,
            pen,
            ink,
        }));
    }
}
