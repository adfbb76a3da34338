//! Lines of text, as outlines to fill.
//!
//! The font is DejaVu Sans Bold, built in so that a picture is the same on every machine. It has
//! Latin, Greek and Cyrillic, and digits of equal width. Each glyph's outline is read once.

use std::sync::{LazyLock, OnceLock};

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// Stands for what is cut off, or cannot be drawn.
const ELLIPSIS: char = '…';

static FONT: LazyLock<Font> = LazyLock::new(Font::new);

struct Font {
    face: Face<'static>,
    /// Font units to the height of a capital.
    unit: f32,
    /// By glyph id. A space has none.
    outlines: Vec<OnceLock<Option<Path>>>,
}

impl Font {
    fn new() -> Self {
        let face = Face::parse(dejavu::sans::bold(), 0).expect("the font is sound");
        let capital = face.glyph_index('H').and_then(|id| face.glyph_bounding_box(id));
        let unit = f32::from(capital.expect("the font has an H").y_max).recip();
        Self { unit, outlines: vec![OnceLock::new(); face.number_of_glyphs().into()], face }
    }

    fn glyph(&self, mark: char) -> Option<GlyphId> {
        // The font has Hebrew and Arabic, but they would come out backwards and unjoined.
        let runs_leftward = matches!(mark, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}');
        self.face.glyph_index(mark).filter(|_| !runs_leftward)
    }

    fn advance(&self, glyph: GlyphId) -> f32 {
        f32::from(self.face.glyph_hor_advance(glyph).unwrap_or(0)) * self.unit
    }

    fn kerning(&self, left: GlyphId, right: GlyphId) -> f32 {
        let mut tables = self.face.tables().kern.into_iter().flat_map(|kern| kern.subtables);
        f32::from(tables.find_map(|it| it.glyphs_kerning(left, right)).unwrap_or(0)) * self.unit
    }

    fn outline(&self, glyph: GlyphId) -> Option<&Path> {
        let read = || {
            let mut pen = GlyphOutline(PathBuilder::new());
            self.face.outline_glyph(glyph, &mut pen)?;
            pen.0.finish()?.transform(tiny_skia::Transform::from_scale(self.unit, -self.unit))
        };
        self.outlines[usize::from(glyph.0)].get_or_init(read).as_ref()
    }
}

/// Whether the font has every character of `text`.
pub fn is_drawable(text: &str) -> bool {
    text.chars().all(|mark| mark.is_whitespace() || FONT.glyph(mark).is_some())
}

/// A line of text whose capitals and digits are 1 high. Its baseline starts at (0, 0).
pub struct Text {
    /// Each glyph, and how far along it starts.
    glyphs: Vec<(GlyphId, f32)>,
}

impl Text {
    /// Each run of characters that the font lacks becomes one ellipsis.
    pub fn new(text: &str) -> Self {
        let mut line = Self { glyphs: Vec::new() };
        let mut was_missing = false;
        for mark in text.chars() {
            let glyph = FONT.glyph(if mark.is_whitespace() { ' ' } else { mark });
            if glyph.is_some() || !was_missing {
                line.push(glyph);
            }
            was_missing = glyph.is_none();
        }
        line
    }

    /// The line, ended early by an ellipsis if it is wider than `most`.
    pub fn within(mut self, most: f32) -> Self {
        if self.width() > most {
            let room = most - Self::new(&ELLIPSIS.to_string()).width();
            while self.width() > room && self.glyphs.pop().is_some() {}
            self.push(None);
        }
        self
    }

    pub fn width(&self) -> f32 {
        self.glyphs.last().map_or(0.0, |&(glyph, start)| start + FONT.advance(glyph))
    }

    /// Each outline, and how far along the line it belongs.
    pub fn outlines(&self) -> impl Iterator<Item = (&'static Path, f32)> {
        self.glyphs.iter().filter_map(|&(glyph, start)| Some((FONT.outline(glyph)?, start)))
    }

    /// Adds a glyph, or else an ellipsis.
    fn push(&mut self, glyph: Option<GlyphId>) {
        let glyph = glyph.or_else(|| FONT.glyph(ELLIPSIS)).unwrap_or_default();
        let kerning = self.glyphs.last().map_or(0.0, |&(last, _)| FONT.kerning(last, glyph));
        self.glyphs.push((glyph, self.width() + kerning));
    }
}

struct GlyphOutline(PathBuilder);

impl OutlineBuilder for GlyphOutline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_the_font_lacks_becomes_one_ellipsis() {
        assert_eq!(Text::new("华容道\t2").glyphs, Text::new("… 2").glyphs);
        assert!(is_drawable("Éa Ωж\n") && !is_drawable("a道") && !is_drawable("שלום"));
    }

    #[test]
    fn a_long_line_is_cut_to_fit_and_a_short_one_is_not() {
        assert_eq!(Text::new("11111111").within(4.5).glyphs, Text::new("111…").glyphs);
        assert_eq!(Text::new("1111").within(4.5).glyphs, Text::new("1111").glyphs);
    }
}
