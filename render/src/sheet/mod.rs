//! Contact sheets: a pack at a glance.
//!
//! Lengths here are in points. A column is 160 points wide, so text grows with the pictures.

mod answers;
mod caption;
mod curve;
mod drawing;
mod pages;
mod paper;
mod scale;

use std::collections::HashMap;
use std::ops::Range;

use slidegen_levels::Level;

use crate::canvas::svg::Svg;
use crate::point::point;
use crate::{Picture, RenderError, Style, limits, text};
use answers::Answers;
use pages::{Pages, Section};
pub use paper::Paper;

const COLUMN: f32 = 160.0;
/// The fewest pixels to a point at which captions can be read.
const MIN_PITCH: f32 = 0.8;
const MARGIN: f32 = 32.0;
const GAP: f32 = 16.0;
const HEADING: f32 = 68.0;
const CHAPTER_HEADING: f32 = 56.0;
/// The most columns on a page, and the most rows.
const MAX_GRID: usize = 10;
/// The heading and the curve need the width of this many columns.
const MIN_COLUMNS: usize = 3;

/// The most room for answers on a page that is not paper.
const ANSWERS_HEIGHT: f32 = 1200.0;

/// Levels in rows, each with its number, par and grade, under a title and the difficulty curve.
///
/// Each chapter starts a row, under a heading. A page holds up to 100 levels, and is drawn only
/// when it is asked for.
///
/// ```
/// # use slidegen_levels::board::{Metric, sketch};
/// use slidegen_render::{Sheet, Style};
/// # let levels = [sketch("R.", (1, 0), Metric::Step).into()];
///
/// let sheet = Sheet::new(&levels, &Style::new(160)?)?.with_title("First steps");
/// assert_eq!(sheet.pages(), 1);
/// let png = sheet.picture(0).png();
/// # Ok::<(), slidegen_render::RenderError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet<'a> {
    levels: &'a [Level],
    style: Style,
    title: &'a str,
    note: &'a str,
    /// Those of the levels, unless they count from 1.
    numbers: &'a [usize],
    remarks: HashMap<usize, String>,
    /// The levels under each heading.
    chapters: Vec<Range<usize>>,
    /// The most lines that a caption has under its par.
    lines: usize,
    pages: Pages,
    has_chart: bool,
    paper: Option<Paper>,
    answers: Answers,
}

impl<'a> Sheet<'a> {
    /// A sheet of `levels`, each drawn in `style`. Their pars, lengths and grades are shown as they
    /// are.
    ///
    /// # Errors
    /// If a page of even one level would be larger than a picture may be.
    pub fn new(levels: &'a [Level], style: &Style) -> Result<Self, RenderError> {
        Self::laid_out(levels, style, true, None)
    }

    /// As [`Self::new`], with the curve only if it `has_chart`, and in pages of any `paper`. There,
    /// three pictures fill a row, so their size gives the resolution.
    ///
    /// # Errors
    /// As for [`Self::new`], and if the pictures are too tall for the paper.
    pub fn laid_out(
        levels: &'a [Level],
        style: &Style,
        has_chart: bool,
        paper: Option<Paper>,
    ) -> Result<Self, RenderError> {
        let chapters = pages::chapters(levels);
        let mut sheet = Self {
            levels,
            style: style.clone(),
            title: "",
            note: "",
            numbers: &[],
            remarks: HashMap::new(),
            pages: Pages::new(&[], &[], 1),
            chapters,
            lines: 0,
            has_chart,
            paper,
            answers: Answers::default(),
        };
        sheet.lines = levels.iter().map(|it| sheet.lines_under(it).count()).max().unwrap_or(0);
        if let Some(paper) = paper {
            let heading =
                if sheet.chapters.is_empty() { 0.0 } else { CHAPTER_HEADING / sheet.row() };
            let (room, (width, height)) =
                ((paper.points()[1] - sheet.top() - MARGIN + GAP) / sheet.row(), sheet.size(0.0));
            if room >= 1.0 + heading && limits::fits(width, height) {
                let all = 0..levels.len();
                let runs =
                    if heading == 0.0 { std::slice::from_ref(&all) } else { &sheet.chapters };
                sheet.pages = Pages::filled(runs, MIN_COLUMNS, room, heading);
                return Ok(sheet);
            }
        }
        for grid in (1..=MAX_GRID).rev().filter(|_| paper.is_none()) {
            sheet.pages = Pages::new(levels, &sheet.chapters, grid);
            let tallest =
                sheet.pages.sections.iter().map(|it| sheet.height(it)).fold(0.0, f32::max);
            let (width, height) = sheet.size(tallest);
            if limits::fits(width, height) {
                return Ok(sheet);
            }
        }
        let (width, height) = (sheet.style.width(), sheet.style.height());
        Err(RenderError(format!("pictures of {width}x{height} pixels are too large for a sheet")))
    }

    /// Whether the font has all of `text`. It has Latin, Greek and Cyrillic; an ellipsis stands in
    /// for the rest.
    pub fn can_write(text: &str) -> bool {
        text::is_drawable(text)
    }

    /// This sheet under `title`.
    #[must_use]
    pub fn with_title(self, title: &'a str) -> Self {
        Self { title, ..self }
    }

    /// This sheet with `note` after the count of levels.
    #[must_use]
    pub fn with_note(self, note: &'a str) -> Self {
        Self { note, ..self }
    }

    /// This sheet with these rising `numbers`, one for each level, rather than 1, 2 and so on.
    #[must_use]
    pub fn with_numbers(self, numbers: &'a [usize]) -> Self {
        Self { numbers, ..self }
    }

    /// This sheet with each remark, such as "unsolvable", in place of the par of the level with
    /// that index.
    #[must_use]
    pub fn with_remarks(self, remarks: impl IntoIterator<Item = (usize, String)>) -> Self {
        Self { remarks: remarks.into_iter().collect(), ..self }
    }

    /// This sheet with pages of `answers` after its levels, one for each in turn. Give it its
    /// numbers first.
    #[must_use]
    pub fn with_answers(self, answers: impl IntoIterator<Item = String>) -> Self {
        let height =
            self.paper.map_or(ANSWERS_HEIGHT, |it| it.points()[1] - 2.0 * MARGIN - HEADING);
        let width = self.size(0.0).0 as f32 / self.pitch();
        // The largest pictures leave a page fewer lines.
        let most_pixels = (limits::MAX_SQUARE.pow(2) / self.size(0.0).0).min(limits::MAX_SIDE);
        let room = point(
            width - 2.0 * MARGIN,
            height.min(most_pixels as f32 / self.pitch() - 2.0 * MARGIN - HEADING),
        );
        let heading = |(index, level): (usize, &Level)| {
            let par = level.par.map(|par| format!("  ·  par {par}")).unwrap_or_default();
            caption::heading(level, self.number(index)) + &par
        };
        Self {
            answers: Answers::new(self.levels.iter().enumerate().map(heading).zip(answers), room),
            ..self
        }
    }

    /// The number of pages: at least one.
    pub fn pages(&self) -> usize {
        self.pages.sections.len() + self.answers.pages()
    }

    /// Draws a page, on the threads of the current rayon pool.
    ///
    /// # Panics
    /// If there is no such page. They count from 0.
    pub fn picture(&self, page: usize) -> Picture {
        let (canvas, places) = self.record(page);
        let picture = canvas.finish().with_levels(&places, &self.style);
        picture.printed_at(self.paper.map(|_| paper::POINTS_AN_INCH * self.pitch()))
    }

    /// The same page as the text of an SVG file.
    ///
    /// # Panics
    /// As [`Self::picture`].
    pub fn svg(&self, page: usize) -> String {
        let ((canvas, places), mut svg) = (self.record(page), Svg::default());
        let mut body = svg.elements(&canvas);
        for (level, (x, y)) in places {
            let elements =
                svg.elements(&crate::record(level, &self.style.clone().with_transparency(true)));
            body += &format!("<g transform=\"translate({x} {y})\">\n{elements}</g>\n");
        }
        svg.file(
            canvas.size(),
            self.paper.map(|it| it.millimetres().map(|it| format!("{it}mm"))),
            &body,
        )
    }

    /// The pixels of its largest page of levels.
    pub fn most_pixels(&self) -> usize {
        let sizes = self.pages.sections.iter().map(|it| self.size(self.height(it)));
        sizes.map(|(width, height)| width as usize * height as usize).max().unwrap_or(0)
    }

    /// The date of `level`, and its chapter unless a heading gives that. A line that the grade
    /// takes is empty.
    fn lines_under(&self, level: &Level) -> impl Iterator<Item = String> + use<> {
        let chapter = level.chapter.clone().filter(|_| self.chapters.is_empty());
        let grade = caption::has_grade_line(level).then(String::new);
        grade.into_iter().chain(level.date.map(caption::date)).chain(chapter)
    }

    fn number(&self, index: usize) -> usize {
        self.numbers.get(index).copied().unwrap_or(index + 1)
    }

    /// Pixels a point.
    fn pitch(&self) -> f32 {
        (self.style.width() as f32 / COLUMN).max(MIN_PITCH)
    }

    fn has_curve(&self) -> bool {
        self.has_chart && curve::heights(self.levels).nth(1).is_some()
    }

    /// Where the first row starts.
    fn top(&self) -> f32 {
        MARGIN + HEADING + if self.has_curve() { curve::panel_height(self) + 24.0 } else { 0.0 }
    }

    /// From the top of one row to the top of the next.
    fn row(&self) -> f32 {
        let caption = caption::HEIGHT + self.lines as f32 * caption::LINE;
        self.style.height() as f32 / self.pitch() + caption + GAP
    }

    /// The height of these `sections`, one below another.
    fn height(&self, sections: &[Section]) -> f32 {
        let rows: usize =
            sections.iter().map(|it| it.levels.len().div_ceil(self.pages.columns)).sum();
        let headings = if self.chapters.is_empty() { 0 } else { sections.len() };
        rows as f32 * self.row() + headings as f32 * CHAPTER_HEADING
    }

    /// The pixels of a page whose sections have this `height`.
    fn size(&self, height: f32) -> (u32, u32) {
        let width = 2.0 * MARGIN + span(self.pages.columns.max(MIN_COLUMNS));
        let height = self.top() + height + MARGIN - GAP;
        self.paper
            .map_or([width, height], Paper::points)
            .map(|points| (points * self.pitch()).ceil() as u32)
            .into()
    }
}

/// The width of so many columns side by side.
fn span(columns: usize) -> f32 {
    columns as f32 * (COLUMN + GAP) - GAP
}
