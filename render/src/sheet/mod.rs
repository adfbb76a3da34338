//! Contact sheets: a pack at a glance.
//!
//! Lengths here are in points. A column is 160 points wide, so text grows with the pictures.

mod answers;
mod caption;
mod curve;
mod pages;
mod paper;
mod scale;

use std::collections::HashMap;
use std::ops::Range;

use slidegen_levels::Level;
use slidegen_levels::words::count;

use crate::canvas::Canvas;
use crate::canvas::svg::Svg;
use crate::point::point;
use crate::text::{self, Text};
use crate::{Picture, RenderError, Style, style};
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

/// A level, and the pixel at which its picture starts.
type Placed<'a> = (&'a Level, (u32, u32));

/// Levels in rows, each with its number, par and grade, under a title and the difficulty curve.
///
/// Each chapter starts a row, under a heading. A page holds up to 100 levels, and is drawn only
/// when it is asked for.
///
/// ```
/// # use slidegen_levels::blocks::{Metric, sketch};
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
            if room >= 1.0 + heading && style::fits(width, height) {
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
            if style::fits(width, height) {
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
        let most_pixels = (style::MAX_SQUARE.pow(2) / self.size(0.0).0).min(style::MAX_SIDE);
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

    /// A page without its levels, and where those go.
    fn record(&self, page: usize) -> (Canvas, Vec<Placed<'a>>) {
        assert!(page < self.pages(), "the sheet has no page {page}");
        let Some(sections) = self.pages.sections.get(page) else {
            return (self.record_answers(page), Vec::new());
        };
        let (theme, pitch, columns) = (&self.style.theme, self.pitch(), self.pages.columns);
        let (width, height) = self.size(self.height(sections));
        let mut canvas = Canvas::blank((width, height), self.style.backdrop(), pitch);
        let inner = width as f32 / pitch - 2.0 * MARGIN;
        self.draw_heading(&mut canvas, page, inner);
        if let Some((first, last)) = sections.first().zip(sections.last())
            && self.has_curve()
        {
            let frame = (point(MARGIN, MARGIN + HEADING), inner);
            curve::draw(&mut canvas, self, frame, &(first.levels.start..last.levels.end));
        }

        // On paper the columns are spread from margin to margin.
        let gap = self.paper.map_or(GAP, |_| GAP + (inner - span(columns)) / (columns - 1) as f32);
        let left = MARGIN + self.paper.map_or((inner - span(columns)) / 2.0, |_| 0.0);
        let mut start = self.top();
        let mut places = Vec::new();
        for section in sections {
            if !self.chapters.is_empty() {
                self.draw_chapter_heading(&mut canvas, section, start, inner);
                start += CHAPTER_HEADING;
            }
            for (place, index) in section.levels.clone().enumerate() {
                let middle = left + (place % columns) as f32 * (COLUMN + gap) + COLUMN / 2.0;
                let top = start + (place / columns) as f32 * self.row();
                let (level, remark) = (&self.levels[index], self.remarks.get(&index));
                let below = point(middle, top + self.style.height() as f32 / pitch);
                caption::draw(&mut canvas, theme, below, level, self.number(index), remark);
                caption::draw_lines(&mut canvas, theme, below, self.lines_under(level));
                let x = middle * pitch - self.style.width() as f32 / 2.0;
                places.push((level, (x.round() as u32, (top * pitch).round() as u32)));
            }
            start += section.levels.len().div_ceil(columns) as f32 * self.row();
        }
        (canvas, places)
    }

    fn record_answers(&self, page: usize) -> Canvas {
        let own = page - self.pages.sections.len();
        let (width, height) =
            self.size(self.answers.height(own) + GAP + MARGIN + HEADING - self.top());
        let mut canvas = Canvas::blank((width, height), self.style.backdrop(), self.pitch());
        self.draw_heading(&mut canvas, page, width as f32 / self.pitch() - 2.0 * MARGIN);
        self.answers.draw(&mut canvas, &self.style.theme, own, point(MARGIN, MARGIN + HEADING));
        canvas
    }

    fn draw_heading(&self, canvas: &mut Canvas, page: usize, width: f32) {
        let theme = &self.style.theme;
        let is_legible =
            |mark: char| mark.is_alphanumeric() && text::is_drawable(&mark.to_string());
        let title = if self.title.contains(is_legible) { self.title } else { "Levels" };
        let title = Text::new(title).within(width / 20.0);
        canvas.write(&title, point(MARGIN, MARGIN + 20.0), 20.0, theme.text);

        let mut facts = if page < self.pages.sections.len() {
            facts(self.levels)
        } else {
            vec!["Answers".into()]
        };
        facts.extend((self.pages() > 1).then(|| format!("page {} of {}", page + 1, self.pages())));
        facts.extend((!self.note.is_empty()).then(|| self.note.to_owned()));
        let facts = Text::new(&facts.join("  ·  "));
        canvas.write(&facts.within(width / 9.0), point(MARGIN, MARGIN + 45.0), 9.0, theme.muted());
    }

    fn draw_chapter_heading(&self, canvas: &mut Canvas, section: &Section, top: f32, width: f32) {
        let (theme, levels) = (&self.style.theme, &self.levels[section.whole.clone()]);
        let name = levels[0].chapter.as_deref().unwrap_or("No chapter");
        let name = Text::new(name).within(0.6 * width / 14.0);
        canvas.write(&name, point(MARGIN, top + 28.0), 14.0, theme.text);

        let mut facts = facts(levels);
        if section.levels.start > section.whole.start {
            facts.insert(0, "continued".into());
        }
        let indent = name.width() * 14.0 + GAP;
        let facts = Text::new(&facts.join("  ·  ")).within((width - indent) / 9.0);
        canvas.write(&facts, point(MARGIN + indent, top + 28.0), 9.0, theme.muted());
        let y = canvas.snap(top + 40.0);
        let end = point(MARGIN + width, y + canvas.snap(1.0));
        canvas.rectangle(point(MARGIN, y), end, theme.backdrop.mix(theme.text, 0.2));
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

/// How many `levels` there are, and the range of their pars, detours and lengths.
fn facts(levels: &[Level]) -> Vec<String> {
    let pars = levels.iter().filter_map(|level| level.par);
    let unproven = levels.iter().filter(|level| level.par.is_none());
    let lengths = unproven.filter_map(|level| level.length);
    let graded = levels.iter().filter_map(|level| Some(level.puzzle.difficulty(level.par?)));
    let graded = graded.clone().min().zip(graded.max()).zip(curve::shared_unit(levels));
    let facts = [
        Some(count(levels.len(), "level")),
        pars.clone().min().zip(pars.max()).map(|(low, high)| match low == high {
            true => format!("par {low}"),
            false => format!("par {low} to {high}"),
        }),
        graded.map(|((low, high), unit)| match low == high {
            true => count(low as usize, unit),
            false => format!("{low} to {high} {unit}s"),
        }),
        lengths.clone().min().zip(lengths.max()).map(|(low, high)| caption::moves(low, high)),
    ];
    facts.into_iter().flatten().collect()
}

/// The width of so many columns side by side.
fn span(columns: usize) -> f32 {
    columns as f32 * (COLUMN + GAP) - GAP
}
