//! Pages of answers, in columns of text.

use crate::canvas::Canvas;
use crate::point::{Point, point};
use crate::text::Text;
use crate::theme::Theme;

/// The height of a capital, and from one line to the next.
const TEXT: f32 = 6.5;
const LINE: f32 = 12.5;
const GAP: f32 = 24.0;
const MIN_COLUMN: f32 = 150.0;

#[derive(Clone, Debug, Default)]
struct Line {
    text: String,
    is_heading: bool,
}

/// Answers, broken into lines, and those into columns.
#[derive(Clone, Debug, Default)]
pub struct Answers {
    columns: Vec<Vec<Line>>,
    /// How many a page has, and their width.
    across: usize,
    width: f32,
}

impl Answers {
    /// Each of `answers` is a heading and a text, which is broken at its newlines and after commas.
    /// They fill pages that have this much `room`.
    pub fn new(answers: impl Iterator<Item = (String, String)>, room: Point) -> Self {
        let across = (((room.x + GAP) / (MIN_COLUMN + GAP)) as usize).max(1);
        let (width, most) =
            ((room.x + GAP) / across as f32 - GAP, ((room.y / LINE) as usize).max(2));
        let mut columns: Vec<Vec<Line>> = Vec::new();
        for (heading, text) in answers {
            let body = text.lines().flat_map(|it| wrapped(it, width / TEXT));
            let mut lines = vec![Line { text: heading, is_heading: true }];
            lines.extend(body.map(|text| Line { text, is_heading: false }));
            // An answer is split only if no column holds it.
            match columns.last_mut().filter(|last| last.len() + lines.len() < most) {
                Some(last) => last.extend([Line::default()].into_iter().chain(lines)),
                None => columns.extend(lines.chunks(most).map(<[_]>::to_vec)),
            }
        }
        Self { columns, across, width }
    }

    pub fn pages(&self) -> usize {
        self.columns.len().div_ceil(self.across.max(1))
    }

    /// The height of the longest column of a page.
    pub fn height(&self, page: usize) -> f32 {
        self.on(page).map(Vec::len).max().unwrap_or(0) as f32 * LINE
    }

    /// Writes a page from its top-left `corner`.
    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme, page: usize, corner: Point) {
        for (column, lines) in self.on(page).enumerate() {
            for (row, Line { text, is_heading }) in lines.iter().enumerate() {
                let start =
                    corner + point(column as f32 * (self.width + GAP), row as f32 * LINE + TEXT);
                let (height, colour) =
                    if *is_heading { (1.2 * TEXT, theme.text) } else { (TEXT, theme.muted()) };
                canvas.write(&Text::new(text).within(self.width / height), start, height, colour);
            }
        }
    }

    fn on(&self, page: usize) -> impl Iterator<Item = &Vec<Line>> {
        self.columns.iter().skip(page * self.across).take(self.across)
    }
}

/// `text` in lines of at most this `width`, in heights of a capital. It breaks after a comma, or
/// where a phrase is too long for that, after a word.
fn wrapped(text: &str, width: f32) -> Vec<String> {
    let fits = |text: &str| Text::new(text.trim_end()).width() <= width;
    let mut lines = vec![String::new()];
    for phrase in text.split_inclusive(", ") {
        let words = if fits(phrase) { vec![phrase] } else { phrase.split_inclusive(' ').collect() };
        for word in words {
            match lines.last_mut().filter(|last| last.is_empty() || fits(&format!("{last}{word}")))
            {
                Some(last) => *last += word,
                None => lines.push(word.into()),
            }
        }
    }
    lines.into_iter().map(|line| line.trim_end().into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_word_of_a_long_answer_is_lost_and_each_line_fits() {
        let text = ["a left 2", "b down, right"].repeat(400).join(", ");
        let answers = Answers::new([("1".into(), text.clone())].into_iter(), point(500.0, 700.0));
        let lines = Vec::from_iter(answers.columns.iter().flatten().skip(1).map(|it| &*it.text));
        assert!(answers.pages() > 1 && answers.height(0) <= 700.0);
        assert!(lines.iter().all(|it| Text::new(it).width() * TEXT <= answers.width));
        assert_eq!(lines.join(" "), text);
    }
}
