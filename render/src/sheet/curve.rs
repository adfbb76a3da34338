//! The difficulty curve: par against place in the pack, with a dot in the colour of each grade.
//!
//! Where all levels are graded by something else, as door puzzles are by detours, it shows that.

use std::ops::Range;

use slidegen_levels::{Grade, Level};

use super::Sheet;
use super::scale::{Scale, abridged, round_step};
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::kinds;
use crate::point::{Point, point};
use crate::text::Text;

const HEIGHT: f32 = 170.0;
/// What the names of chapters add to that.
const NAMES: f32 = 22.0;

/// The height of a label's capitals.
const LABEL: f32 = 8.0;
/// The least room for a dot. Where levels have less, the median of each few stands for them.
const MIN_DOT_SPACING: f32 = 4.0;

/// The index and the par or length of each level that has one. If none has, grades from 1 take
/// their place. With a [`shared_unit`], heights are in that.
pub fn heights(levels: &[Level]) -> impl Iterator<Item = (usize, u32)> {
    let by_moves = has_moves(levels);
    let by_difficulty = shared_unit(levels).is_some();
    levels.iter().enumerate().filter_map(move |(index, level)| {
        let height = match (by_moves, by_difficulty) {
            (true, true) => level.puzzle.difficulty(level.par.or(level.length)?),
            (true, false) => level.par.or(level.length)?,
            (false, _) => level.grade? as u32 + 1,
        };
        Some((index, height))
    })
}

/// The word for what the grades of all `levels` count, if it is the same and is not par.
pub fn shared_unit(levels: &[Level]) -> Option<&'static str> {
    let mut units = levels.iter().map(|level| kinds::of(&level.puzzle).difficulty_unit());
    let first = units.next()?;
    first.filter(|_| units.all(|unit| unit == first))
}

fn has_moves(levels: &[Level]) -> bool {
    levels.iter().any(|level| level.par.or(level.length).is_some())
}

fn is_unproven(level: &Level) -> bool {
    level.par.is_none() && level.length.is_some()
}

/// The height of the panel.
pub fn panel_height(sheet: &Sheet) -> f32 {
    HEIGHT + if sheet.chapters.is_empty() { 0.0 } else { NAMES }
}

/// Draws the curve of a sheet of two or more levels, on a panel with this top-left corner and
/// width. Those `shown` on the page are marked, unless they are all.
pub fn draw(
    canvas: &mut Canvas,
    sheet: &Sheet,
    (corner, width): (Point, f32),
    shown: &Range<usize>,
) {
    let (theme, levels, panel) = (&sheet.style.theme, sheet.levels, panel_height(sheet));
    let mut heights: Vec<(usize, u32)> = heights(levels).collect();
    let (has_moves, has_lengths) = (has_moves(levels), levels.iter().any(is_unproven));
    let scale = match has_moves {
        true => Scale::new(heights.iter().map(|&(_, height)| height as usize), has_lengths),
        false => Scale::of_ranks(Grade::NAMES.len()),
    };
    let label = |height: usize| match has_moves {
        true => Text::new(&abridged(height)),
        false => Text::new(Grade::NAMES[height - 1]),
    };
    let labels: Vec<_> = scale.marks().iter().map(|&it| (it, label(it))).collect();
    let indent = labels.iter().map(|(_, it)| it.width() * LABEL).fold(0.0, f32::max);
    let (low, high) = (
        corner + point(28.0 + indent, 36.0 + panel - HEIGHT),
        corner + point(width - 24.0, panel - 30.0),
    );
    let across = |index: usize| low.x + (high.x - low.x) * index as f32 / (levels.len() - 1) as f32;
    let up = |height: usize| high.y + (low.y - high.y) * scale.share(height);

    let tint = |share| theme.backdrop.mix(theme.text, share);
    canvas.fill(&Figure::new().panel(corner, corner + point(width, panel), 12.0), tint(0.05));
    if shown.len() < levels.len() {
        let (from, to) = (across(shown.start) - 2.0, across(shown.end - 1) + 2.0);
        canvas.rectangle(point(from, low.y), point(to, high.y), tint(0.14));
    }
    let measure = match shared_unit(levels) {
        _ if !has_moves => "Grade".into(),
        Some(unit) => format!("{}{}s", unit[..1].to_uppercase(), &unit[1..]),
        None => if has_lengths { "Moves" } else { "Par" }.into(),
    };
    let note = if has_lengths { "  ·  rings are not proven shortest" } else { "" };
    let title = Text::new(&format!("{measure} by level{note}"));
    canvas.write(&title, corner + point(16.0, 22.0), LABEL, theme.text);
    for (height, label) in &labels {
        let y = canvas.snap(up(*height));
        canvas.rectangle(point(low.x, y), point(high.x, y + canvas.snap(1.0)), tint(0.17));
        let start = point(low.x - 12.0 - label.width() * LABEL, y + LABEL / 2.0);
        canvas.write(label, start, LABEL, theme.muted());
    }
    for chapter in &sheet.chapters {
        let edge = |index: usize| match index {
            0 => low.x,
            _ => ((across(index - 1) + across(index)) / 2.0).min(high.x),
        };
        let (x, top) = (canvas.snap(edge(chapter.start)), low.y - NAMES + 4.0);
        canvas.rectangle(point(x, top), point(x + canvas.snap(1.0), high.y), tint(0.3));
        // With room for less than a few letters, the headings below must do.
        let room = (edge(chapter.end) - x - 10.0) / LABEL;
        if let Some(name) = levels[chapter.start].chapter.as_ref().filter(|_| room >= 3.0) {
            let name = Text::new(name).within(room);
            canvas.write(&name, point(x + 6.0, top + LABEL + 2.0), LABEL, theme.text);
        }
    }
    let stride = round_step(levels.len(), (width / 70.0) as usize);
    // Round numbers are marked, unless gaps among the numbers would bunch them up.
    let has_gaps = sheet.number(levels.len() - 1) - sheet.number(0) >= levels.len();
    let first = if has_gaps { 0 } else { sheet.number(0) };
    let is_marked = |&index: &usize| {
        index == 0 || ((first + index).is_multiple_of(stride) && 2 * index >= stride)
    };
    for index in (0..levels.len()).filter(is_marked) {
        let number = Text::new(&sheet.number(index).to_string());
        canvas.write_centred(&number, point(across(index), high.y + 15.0), LABEL, theme.muted());
    }

    let room = (high.x - low.x) / levels.len() as f32;
    let median = |few: &mut [(usize, u32)]| {
        few.sort_unstable_by_key(|&(index, height)| (height, index));
        let (index, height) = few[few.len() / 2];
        (point(across(index), up(height as usize)), &levels[index])
    };
    let dots: Vec<_> =
        heights.chunks_mut((MIN_DOT_SPACING / room).ceil() as usize).map(median).collect();
    let line = || dots.iter().map(|&(at, _)| at);
    let feet = [dots.len() - 1, 0].map(|end| point(dots[end].0.x, high.y));
    let wash = |y, share| (point(0.0, y), theme.text.faded(share));
    canvas.blend(&Figure::new().polygon(line().chain(feet)), wash(low.y, 0.14), wash(high.y, 0.02));
    canvas.stroke(&Figure::new().line(line()), (room / 4.0).clamp(0.8, 1.5), tint(0.45));
    for &(at, level) in &dots {
        let colour = level.grade.map_or(theme.muted(), |grade| theme.grades[grade as usize]);
        let radius = (room * 0.35).clamp(2.2, 4.5);
        canvas.fill(&Figure::new().circle(at, radius), colour);
        if is_unproven(level) {
            canvas.fill(&Figure::new().circle(at, 0.55 * radius), tint(0.05));
        }
    }
}
