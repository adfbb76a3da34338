//! A game's own sprites: which one suits a part, and fitting it to the part's pixels.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use resize::px::RGBA;
use slidegen_levels::board::{Axis, Cell, Shape};
use tiny_skia::{ColorU8, IntSize, Pixmap};

use super::words::Words;
use super::{Offer, Part, Role};
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::photo::Photo;
use crate::point::Point;

/// Fitted copies of a sprite are forgotten once they have more pixels than this.
const MAX_PIXELS_KEPT: u32 = 1 << 22;

/// A skin's entries, of which the first that suits a part is used.
#[derive(Debug, PartialEq)]
pub struct Sprites {
    pub entries: Vec<Entry>,
    /// The pixels of a cell in the sprites, which give the size of a sliced one's corners.
    pub cell: f32,
    pub words: Words,
    /// What they were read from: the text of `skin.toml`, and the bytes of each file by its name.
    pub toml: String,
    pub files: BTreeMap<String, Vec<u8>>,
}

#[derive(Debug, PartialEq)]
pub struct Entry {
    pub role: Role,
    pub variants: Vec<Arc<Sprite>>,
    /// Without one it is for one cell, or if it is sliced for any rectangle.
    pub shape: Option<Shape>,
    pub axis: Option<Axis>,
    pub may_turn: bool,
    pub is_tinted: bool,
}

pub struct Sprite {
    pub photo: Arc<Photo>,
    /// The pixels along each side that are not stretched. Most have none.
    pub slice: usize,
    pub is_smooth: bool,
    pub fitted: Mutex<HashMap<Fit, Arc<Pixmap>>>,
}

/// A size, the pixels of its border, its quarter turns and its tint.
type Fit = ((u32, u32), usize, u8, Option<Colour>);

/// A sprite as one part has it.
#[derive(Clone)]
pub struct FittedSprite {
    sprite: Arc<Sprite>,
    /// Quarter turns clockwise.
    turns: u8,
    /// Its slices' share of the part's width.
    border: f32,
    pub tint: Option<Colour>,
}

impl Sprites {
    /// The entry for `part`, and how often to turn it.
    fn find(&self, part: &Part) -> Option<(&Entry, u8)> {
        let shape = Shape::of(part.region.cells().iter().copied())?.0;
        self.entries.iter().filter(|entry| entry.role == part.role).find_map(|entry| {
            let suits = |&turns: &u8| {
                let has_shape = match &entry.shape {
                    Some(own) => turned(own, turns) == shape,
                    None if entry.variants[0].slice > 0 => shape.is_rectangle(),
                    None => shape.cells().len() == 1,
                };
                let axis = entry.axis.map(|axis| match (axis, turns % 2) {
                    (Axis::Horizontal, 1) => Axis::Vertical,
                    (Axis::Vertical, 1) => Axis::Horizontal,
                    _ => axis,
                });
                has_shape && axis.is_none_or(|axis| axis == part.axis)
            };
            Some((entry, (0..if entry.may_turn { 4 } else { 1 }).find(suits)?))
        })
    }

    pub fn offer(&self, part: &Part) -> Option<Offer> {
        let (entry, _) = self.find(part)?;
        Some(Offer { variants: entry.variants.len(), shows_axis: entry.axis.is_some() })
    }

    pub fn draw(&self, canvas: &mut Canvas, part: &Part) {
        if let Some((entry, turns)) = self.find(part) {
            self.lay(
                canvas,
                (entry, part.variant),
                part.region.bounds(),
                (turns, None),
                part.colour,
            );
        }
    }

    /// Draws a door or a frame, which fit any rectangle, and says whether it has one. `fit` is its
    /// turns, and the width of its border where that is not by the cell.
    pub fn draw_strip(
        &self,
        canvas: &mut Canvas,
        role: Role,
        bounds: (Point, Point),
        fit: (u8, Option<f32>),
        colour: Colour,
    ) -> bool {
        let Some(entry) = self.entries.iter().find(|entry| entry.role == role) else {
            return false;
        };
        self.lay(canvas, (entry, 0), bounds, fit, colour);
        true
    }

    fn lay(
        &self,
        canvas: &mut Canvas,
        (entry, variant): (&Entry, usize),
        bounds: (Point, Point),
        (turns, border): (u8, Option<f32>),
        colour: Colour,
    ) {
        let (sprite, size) = (entry.variants[variant].clone(), bounds.1 - bounds.0);
        let border = border.unwrap_or(sprite.slice as f32 / self.cell) / size.x;
        canvas.lay(
            FittedSprite { sprite, turns, border, tint: entry.is_tinted.then_some(colour) },
            bounds,
        );
    }
}

fn turned(shape: &Shape, turns: u8) -> Shape {
    let turn = |shape: Shape, _| {
        let cells = shape.cells().iter().map(|cell| Cell::new(shape.height() - 1 - cell.y, cell.x));
        Shape::of(cells).expect("it has cells").0
    };
    (0..turns).fold(shape.clone(), turn)
}

impl FittedSprite {
    /// It at this `size`, `with_tint` or not. Each is made once.
    pub fn pixels(&self, size: IntSize, with_tint: bool) -> Arc<Pixmap> {
        let border = (self.border * size.width() as f32).round() as usize;
        let fit = (size.dimensions(), border, self.turns, self.tint.filter(|_| with_tint));
        let mut fitted = self.sprite.fitted.lock().unwrap_or_else(PoisonError::into_inner);
        if !fitted.contains_key(&fit) {
            if fitted.keys().map(|((width, height), ..)| width * height).sum::<u32>()
                > MAX_PIXELS_KEPT
            {
                fitted.clear();
            }
            fitted.insert(fit, Arc::new(self.sprite.fit(fit)));
        }
        fitted[&fit].clone()
    }
}

impl Sprite {
    fn fit(&self, (size, border, turns, tint): Fit) -> Pixmap {
        let (width, height) = (size.0 as usize, size.1 as usize);
        let upright = if turns % 2 == 1 { (height, width) } else { (width, height) };
        let pixels = self.sliced(upright, border);
        let [red, green, blue, _] = tint.unwrap_or(Colour::WHITE).channels();
        let tinted = |own: u8, tint: u8| ((u16::from(own) * u16::from(tint) + 127) / 255) as u8;
        let mut pixmap = Pixmap::new(size.0, size.1).expect("the size is within the limits");
        for (index, pixel) in pixmap.pixels_mut().iter_mut().enumerate() {
            let (x, y) = (index % width, index / width);
            let (x, y) = match turns {
                0 => (x, y),
                1 => (y, width - 1 - x),
                2 => (width - 1 - x, height - 1 - y),
                _ => (height - 1 - y, x),
            };
            let RGBA { r, g, b, a } = pixels[y * upright.0 + x];
            *pixel = ColorU8::from_rgba(tinted(r, red), tinted(g, green), tinted(b, blue), a)
                .premultiply();
        }
        pixmap
    }

    /// Its nine slices at a size, those along its sides being `border` pixels wide.
    fn sliced(&self, (width, height): (usize, usize), border: usize) -> Vec<RGBA<u8>> {
        let border = if self.slice == 0 { 0 } else { border.min(width.min(height) / 2) };
        // Each third's start and length, in the sprite and then in the result.
        let thirds = |own: usize, wanted: usize| {
            let cut = |whole: usize, edge: usize| {
                [(0, edge), (edge, whole - 2 * edge), (whole - edge, edge)]
            };
            cut(own, self.slice).into_iter().zip(cut(wanted, border)).filter(|it| it.1.1 > 0)
        };
        let mut pixels = vec![RGBA::default(); width * height];
        for (rows, (top, down)) in thirds(self.photo.height(), height) {
            for (columns, (left, across)) in thirds(self.photo.width(), width) {
                // Dropping pixels would only spoil a sprite that shrinks.
                let is_smooth = self.is_smooth || across < columns.1 && down < rows.1;
                let part = self.photo.resampled(
                    (columns.0, rows.0),
                    (columns.1, rows.1),
                    (across, down),
                    is_smooth,
                );
                for (y, row) in (top..).zip(part.chunks(across)) {
                    pixels[y * width + left..][..across].copy_from_slice(row);
                }
            }
        }
        pixels
    }
}

impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        (&self.photo, self.slice, self.is_smooth) == (&other.photo, other.slice, other.is_smooth)
    }
}

impl fmt::Debug for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.photo.fmt(f)
    }
}
