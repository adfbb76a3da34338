//! The entries of a display list.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use tiny_skia::{FillRule, IntRect, Path, Pixmap, Rect, Transform};

use crate::colour::Colour;
use crate::point::Point;
use crate::skin::FittedSprite;
use crate::text::Text;

/// One thing to draw, over all before it.
#[derive(Clone)]
pub enum Mark {
    /// A glyph's path is borrowed from the font. `place` takes the path, the pen and the ink to pixels.
    Shape {
        path: Cow<'static, Path>,
        place: Transform,
        pen: Pen,
        ink: Ink,
    },
    /// Digits or letters that are 1 high, centred on the origin of a baseline that `line` takes to
    /// pixels.
    Signs {
        signs: String,
        line: Transform,
        colour: Colour,
    },
    /// A line that only the page draws, and what takes it to pixels.
    Halo(Path, Transform),
    /// In pixels. A sharp one lies on whole pixels.
    Rectangle {
        area: Rect,
        colour: Colour,
        is_sharp: bool,
    },
    Sprite {
        area: IntRect,
        sprite: FittedSprite,
    },
    /// Some earlier `marks` again, which lie within an `area`, with the corner of that moved `to` a
    /// pixel.
    Repeat {
        marks: Range<usize>,
        area: IntRect,
        to: (i32, i32),
    },
}

impl Mark {
    /// A pixel near its top-left corner.
    pub fn corner(&self) -> (f32, f32) {
        match self {
            Self::Shape { path, place, .. } => corner_of(path, place),
            Self::Halo(path, place) => corner_of(path, place),
            Self::Signs { line, .. } => (line.tx, line.ty),
            Self::Rectangle { area, .. } => (area.x(), area.y()),
            Self::Sprite { area, .. } => (area.x() as f32, area.y() as f32),
            Self::Repeat { to, .. } => (to.0 as f32, to.1 as f32),
        }
    }
}

fn corner_of(path: &Path, place: &Transform) -> (f32, f32) {
    (path.bounds().x() * place.sx + place.tx, path.bounds().y() * place.sy + place.ty)
}

/// The shapes of a `text`, on a baseline that `line` takes to pixels.
pub fn glyphs(text: &Text, line: Transform, colour: Colour) -> Vec<Mark> {
    let glyph = |(outline, along)| Mark::Shape {
        path: Cow::Borrowed(outline),
        place: line.pre_translate(along, 0.0),
        pen: Pen::Fill(FillRule::Winding),
        ink: Ink::Plain(colour),
    };
    text.outlines().map(glyph).collect()
}

/// The shapes of a [`Mark::Signs`].
pub fn centred_glyphs(signs: &str, line: Transform, colour: Colour) -> Vec<Mark> {
    let text = Text::new(signs);
    glyphs(&text, line.pre_translate(-0.5 * text.width(), 0.0), colour)
}

#[derive(Clone, Copy)]
pub enum Pen {
    Fill(FillRule),
    /// Of this width, with round ends and joins.
    Stroke(f32),
}

#[derive(Clone)]
pub enum Ink {
    Plain(Colour),
    /// A colour that changes evenly from one place to another.
    Blend([(Point, Colour); 2]),
    /// A picture, and where its pixels lie.
    Photo(Arc<Pixmap>, Transform),
}
