//! The entries of a display list.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use tiny_skia::{FillRule, IntRect, Path, Pixmap, Rect, Transform};

use crate::colour::Colour;
use crate::point::Point;
use crate::skin::FittedSprite;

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
