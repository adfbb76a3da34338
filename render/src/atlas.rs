//! Sprite atlases: many levels on each page, with indexes in TexturePacker's formats.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use serde::Serialize;
use slidegen_levels::Level;

use crate::limits::MAX_SQUARE;
use crate::{Picture, RenderError, Style};

/// Clear pixels between frames, so that a texture filter never reads from a neighbour.
const PADDING: u32 = 2;
const FORMAT: &str = "RGBA8888";
const APP: &str = "slidegen";

/// Levels laid out on pages. A page is drawn only when it is asked for.
///
/// ```
/// # use slidegen_levels::board::{Metric, sketch};
/// use slidegen_render::{Atlas, Style};
/// # let level = slidegen_levels::Level::from(sketch("R.", (1, 0), Metric::Step));
///
/// let atlas = Atlas::new([("first.png", &level)], &Style::default(), 2048)?;
/// assert_eq!((atlas.pages(), atlas.picture(0).width()), (1, 256));
/// assert!(atlas.index(0).contains("first.png"));
/// # Ok::<(), slidegen_render::RenderError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Atlas<'a> {
    frames: Vec<(&'a str, &'a Level)>,
    style: Style,
    /// The most columns and rows on a page.
    grid: (u32, u32),
}

impl<'a> Atlas<'a> {
    /// The name that the indexes expect the file of [`Self::multi_index`] to have.
    pub const MULTI_INDEX: &'static str = "atlas.json";

    /// Lays out `frames`, each a name and a level, on pages of at most `max_side` pixels a side.
    ///
    /// # Errors
    /// If a name is repeated, one frame is larger than a page, or `max_side` is over 8192.
    pub fn new(
        frames: impl IntoIterator<Item = (&'a str, &'a Level)>,
        style: &Style,
        max_side: u32,
    ) -> Result<Self, RenderError> {
        let (width, height) = (style.width(), style.height());
        if max_side > MAX_SQUARE {
            return Err(RenderError(format!("a page's side is at most {MAX_SQUARE} pixels")));
        }
        if width.max(height) > max_side {
            return Err(RenderError(format!(
                "a picture of {width}x{height} pixels does not fit on a page of {max_side}; make pages larger or pictures smaller"
            )));
        }
        let frames = Vec::from_iter(frames);
        let mut names = HashSet::new();
        if let Some((name, _)) = frames.iter().find(|&&(name, _)| !names.insert(name)) {
            return Err(RenderError(format!("two frames are called {name:?}")));
        }
        let fitting = |side| (max_side + PADDING) / (side + PADDING);
        Ok(Self { frames, style: style.clone(), grid: (fitting(width), fitting(height)) })
    }

    /// The same frames in the same rows and pages, for a screen that needs a smaller `style`.
    ///
    /// # Panics
    /// If `style` is wider or higher than this atlas's.
    #[must_use]
    pub fn reduced(&self, style: &Style) -> Self {
        assert!(style.width() <= self.style.width() && style.height() <= self.style.height());
        Self { style: style.clone(), ..self.clone() }
    }

    /// The number of pages. They count from 0, and the methods that take one panic beyond the last.
    pub fn pages(&self) -> usize {
        self.frames.len().div_ceil(self.capacity())
    }

    /// The names that the indexes expect the files of a page's picture and index to have.
    pub fn file_names(page: usize) -> [String; 2] {
        ["png", "json"].map(|extension| format!("atlas-{page}.{extension}"))
    }

    /// Draws a page, on the threads of the current rayon pool.
    pub fn picture(&self, page: usize) -> Picture {
        let Size { w, h } = self.size(page);
        let places: Vec<_> = self.places(page).map(|(_, level, at)| (level, at)).collect();
        Picture::clear(w, h).with_levels(&places, &self.style)
    }

    /// A page's index in the "JSON (Hash)" format. The first page's links to all the others.
    pub fn index(&self, page: usize) -> String {
        let others = (1..self.pages()).take_while(|_| page == 0);
        let related_multi_packs = others.map(|page| Self::file_names(page)[1].clone()).collect();
        let frames = self.places(page).map(|(name, _, at)| (name, self.frame(None, at))).collect();
        let texture = self.texture(page, self.style.scale.to_string());
        json(&PageIndex { frames, meta: Meta { app: APP, texture, related_multi_packs } })
    }

    /// One index of every page, in the format of Phaser's `multiatlas`.
    pub fn multi_index(&self) -> String {
        let page = |page| Page {
            texture: self.texture(page, self.style.scale),
            frames: self.places(page).map(|(name, _, at)| self.frame(Some(name), at)).collect(),
        };
        let textures = (0..self.pages()).map(page).collect();
        json(&MultiIndex { textures, meta: [("app", APP)].into() })
    }

    fn capacity(&self) -> usize {
        (self.grid.0 * self.grid.1) as usize
    }

    fn range(&self, page: usize) -> Range<usize> {
        assert!(page < self.pages(), "the atlas has no page {page}");
        page * self.capacity()..self.frames.len().min((page + 1) * self.capacity())
    }

    /// A page that is not full is kept about square, as far as its rows allow.
    fn columns(&self, page: usize) -> u32 {
        let count = self.range(page).len() as u32;
        ((count - 1).isqrt() + 1).max(count.div_ceil(self.grid.1)).min(self.grid.0)
    }

    fn corner(&self, column: u32, row: u32) -> (u32, u32) {
        (column * (self.style.width() + PADDING), row * (self.style.height() + PADDING))
    }

    fn size(&self, page: usize) -> Size {
        let columns = self.columns(page);
        let (x, y) = self.corner(columns, (self.range(page).len() as u32).div_ceil(columns));
        Size { w: x - PADDING, h: y - PADDING }
    }

    fn places(&self, page: usize) -> impl Iterator<Item = (&'a str, &'a Level, (u32, u32))> {
        let columns = self.columns(page);
        (0..).zip(&self.frames[self.range(page)]).map(move |(place, &(name, level))| {
            (name, level, self.corner(place % columns, place / columns))
        })
    }

    fn frame(&self, filename: Option<&'a str>, (x, y): (u32, u32)) -> Sprite<'a> {
        let size = Size { w: self.style.width(), h: self.style.height() };
        Sprite {
            filename,
            frame: Rectangle { x, y, size },
            rotated: false,
            trimmed: false,
            sprite_source_size: Rectangle { x: 0, y: 0, size },
            source_size: size,
        }
    }

    fn texture<S>(&self, page: usize, scale: S) -> Texture<S> {
        let [image, _] = Self::file_names(page);
        Texture { image, format: FORMAT, size: self.size(page), scale }
    }
}

fn json(index: &impl Serialize) -> String {
    serde_json::to_string(index).expect("every key is a string") + "\n"
}

#[derive(Clone, Copy, Serialize)]
struct Size {
    w: u32,
    h: u32,
}

#[derive(Serialize)]
struct Rectangle {
    x: u32,
    y: u32,
    #[serde(flatten)]
    size: Size,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Sprite<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    filename: Option<&'a str>,
    frame: Rectangle,
    rotated: bool,
    trimmed: bool,
    sprite_source_size: Rectangle,
    source_size: Size,
}

/// The scale is a string in one format and a number in the other.
#[derive(Serialize)]
struct Texture<S> {
    image: String,
    format: &'static str,
    size: Size,
    scale: S,
}

#[derive(Serialize)]
struct Meta {
    app: &'static str,
    #[serde(flatten)]
    texture: Texture<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    related_multi_packs: Vec<String>,
}

#[derive(Serialize)]
struct PageIndex<'a> {
    frames: BTreeMap<&'a str, Sprite<'a>>,
    meta: Meta,
}

#[derive(Serialize)]
struct Page<'a> {
    #[serde(flatten)]
    texture: Texture<f64>,
    frames: Vec<Sprite<'a>>,
}

#[derive(Serialize)]
struct MultiIndex<'a> {
    textures: Vec<Page<'a>>,
    meta: BTreeMap<&'static str, &'static str>,
}
