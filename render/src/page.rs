//! The art of levels for the browser page, which thus has none of its own.
//!
//! A level is recorded as it is for a thumbnail, and then cut into the parts that its layers have
//! marked. Each part becomes a *drawing* in SVG, measured from a cell's corner. Equal drawings are
//! sent once, however many levels have them. Every colour is given for both of the page's themes.
//!
//! The WebAssembly module has this too, so nothing here may need the font or paint any pixels.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use slidegen_levels::Puzzle;
use slidegen_levels::board::Layout;

use crate::canvas::svg::Svg;
use crate::canvas::{Canvas, Tag};
use crate::{Skin, Style, board, sudoku, tiles};

/// The art of some levels, which `player/src/art.js` reads as JSON.
#[derive(Default, Serialize)]
pub struct PageArt {
    /// The gradients and pictures that drawings refer to, by ids that depend only on their content.
    definitions: BTreeMap<String, String>,
    drawings: Drawings,
    levels: Vec<Option<LevelArt>>,
}

/// The name of its layer, and its markup.
type Drawing = (&'static str, String);

/// Each different drawing once, in the order of adding.
#[derive(Default, Serialize)]
#[serde(transparent)]
struct Drawings {
    list: Vec<Drawing>,
    #[serde(skip)]
    indices: HashMap<Drawing, usize>,
}

impl Drawings {
    /// Gives its index.
    fn add(&mut self, drawing: Drawing) -> usize {
        *self.indices.entry(drawing).or_insert_with_key(|drawing| {
            self.list.push(drawing.clone());
            self.list.len() - 1
        })
    }
}

/// Something for the page to show.
pub enum Subject<'a> {
    /// A puzzle of any kind.
    Puzzle(&'a Puzzle),
    /// A board that is being arranged, and may not be a puzzle yet.
    Draft(&'a Layout),
}

#[derive(Serialize)]
struct LevelArt {
    /// The left, top, width and height of all that is drawn, in cells.
    view: [f32; 4],
    /// From the bottom up: the index of a drawing, the column and the row of its origin, and its tag.
    parts: Vec<(usize, i32, i32, Tag)>,
}

impl PageArt {
    /// That of some `levels` in a `skin`. Each comes with its id, which chooses among the skin's
    /// variants. A `None` keeps its place, as `null`.
    pub fn new<'a>(
        skin: &Skin,
        levels: impl IntoIterator<Item = Option<(&'a str, Subject<'a>)>>,
    ) -> Self {
        let (style, mut svg) = (Style::for_page(skin), Svg::in_page());
        let mut drawings = Drawings::default();
        let mut art_of = |(id, subject): (&str, Subject)| {
            let style = &style.for_id(id);
            let canvas = &mut Canvas::for_page(style);
            let (extent, margin) = match subject {
                Subject::Draft(layout) => board::draw_for_page(canvas, layout, style),
                Subject::Puzzle(Puzzle::Board(it)) => board::draw_for_page(canvas, it, style),
                Subject::Puzzle(Puzzle::Tiles(it)) => tiles::draw_for_page(canvas, it, style),
                Subject::Puzzle(Puzzle::Sudoku(it)) => sudoku::draw_for_page(canvas, it, style),
            };
            let parts = (svg.parts(canvas).into_iter())
                .map(|(tag, (x, y), markup)| (drawings.add((tag.layer, markup)), x, y, tag));
            let view = [-margin, -margin, extent.x + 2.0 * margin, extent.y + 2.0 * margin];
            LevelArt { view, parts: parts.collect() }
        };
        let levels = levels.into_iter().map(|level| level.map(&mut art_of)).collect();
        Self { definitions: svg.into_definitions().collect(), drawings, levels }
    }

    /// The art of its levels and then of some `more`, just as if they had been drawn together.
    #[must_use]
    pub fn and(mut self, mut more: Self) -> Self {
        let indices =
            Vec::from_iter(more.drawings.list.into_iter().map(|it| self.drawings.add(it)));
        let parts = more.levels.iter_mut().flatten().flat_map(|level| &mut level.parts);
        parts.for_each(|(index, ..)| *index = indices[*index]);
        self.definitions.extend(more.definitions);
        self.levels.extend(more.levels);
        self
    }
}
