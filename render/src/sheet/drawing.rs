//! Drawing one page of a sheet that is laid out.

use slidegen_levels::Level;
use slidegen_levels::words::count;

use super::pages::Section;
use super::{CHAPTER_HEADING, COLUMN, GAP, HEADING, MARGIN, Sheet, caption, curve, span};
use crate::canvas::Canvas;
use crate::point::point;
use crate::text::{self, Text};

/// A level, and the pixel at which its picture starts.
type Placed<'a> = (&'a Level, (u32, u32));

impl<'a> Sheet<'a> {
    /// A page without its levels, and where those go.
    pub(super) fn record(&self, page: usize) -> (Canvas, Vec<Placed<'a>>) {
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
}

/// How many `levels` there are, and the range of their pars, detours and lengths.
fn facts(levels: &[Level]) -> Vec<String> {
    let pars = levels.iter().filter_map(|level| level.par);
    let unproven = levels.iter().filter(|level| level.par.is_none());
    let lengths = unproven.filter_map(|level| level.length);
    let graded = levels.iter().filter_map(Level::difficulty);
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
