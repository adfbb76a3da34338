//! What stands under a level: its number and name, then its par, length or givens, and its grade.
//! Where detours stand beside the par, the grade is a line lower. Further lines may tell its date
//! and chapter.

use slidegen_levels::words::count;
use slidegen_levels::{Date, Level};

use super::COLUMN;
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::kinds;
use crate::point::{Point, point};
use crate::text::{self, Text};
use crate::theme::Theme;

pub const HEIGHT: f32 = 50.0;
/// What each line under the par adds to that.
pub const LINE: f32 = 17.0;

/// The heights of capitals.
const NAME: f32 = 10.0;
const PAR: f32 = 9.0;
const SMALL_PAR: f32 = 6.5;
const GRADE: f32 = 8.0;
/// Half the height of the label that the grade is on.
const RADIUS: f32 = 9.0;

/// Lengths that are not proven shortest, and so are never called par.
pub fn moves(low: u32, high: u32) -> String {
    match (low, high) {
        (1, 1) => "1 move".into(),
        _ if low == high => format!("{low} moves"),
        _ => format!("{low} to {high} moves"),
    }
}

/// What the grade of `level` counts, as in `4 detours`, unless that is its par.
fn difficulty(level: &Level) -> Option<String> {
    let unit = kinds::of(&level.puzzle).difficulty_unit()?;
    Some(count(level.difficulty()? as usize, unit))
}

/// Whether the grade needs a line of its own, the first under the par.
pub fn has_grade_line(level: &Level) -> bool {
    level.grade.is_some() && difficulty(level).is_some()
}

/// Writes `lines` under the caption whose upper edge has its middle at `top`.
pub fn draw_lines(
    canvas: &mut Canvas,
    theme: &Theme,
    top: Point,
    lines: impl Iterator<Item = String>,
) {
    for (index, line) in lines.enumerate() {
        let middle = top + point(0.0, HEIGHT + 6.0 + index as f32 * LINE);
        canvas.write_centred(
            &Text::new(&line).within(COLUMN / GRADE),
            middle,
            GRADE,
            theme.muted(),
        );
    }
}

/// As in `Fri 2027-01-01`.
pub fn date(date: Date) -> String {
    format!("{} {date}", &date.weekday()[..3])
}

/// The `number` of a level, and any name that the font can write.
pub fn heading(level: &Level, number: usize) -> String {
    match level.name.as_ref().filter(|name| text::is_drawable(name)) {
        Some(name) => format!("{number}  {name}"),
        None => number.to_string(),
    }
}

/// `top` is the middle of the caption's upper edge. A `remark` takes the place of the par.
pub fn draw(
    canvas: &mut Canvas,
    theme: &Theme,
    top: Point,
    level: &Level,
    number: usize,
    remark: Option<&String>,
) {
    let heading = Text::new(&heading(level, number)).within(COLUMN / NAME);
    canvas.write_centred(&heading, top + point(0.0, 13.0), NAME, theme.text);

    let own = kinds::of(&level.puzzle).caption();
    let beside = difficulty(level).map_or(String::new(), |it| format!("  ·  {it}"));
    let par = remark.cloned().or(own).or_else(|| level.par.map(|par| format!("par {par}{beside}")));
    let par = par.or_else(|| level.length.map(|length| moves(length, length) + &beside));
    let par =
        Text::new(par.as_deref().unwrap_or(if level.grade.is_some() { "" } else { "no par" }));
    let grade = level.grade.map(|grade| (Text::new(grade.name()), theme.grades[grade as usize]));
    let label = grade.as_ref().map_or(0.0, |(name, _)| name.width() * GRADE + 2.0 * RADIUS);
    let is_below = has_grade_line(level);
    let inline = if is_below { 0.0 } else { label };
    let gap = if inline > 0.0 && par.width() > 0.0 { 8.0 } else { 0.0 };
    // Figures of many digits are made smaller before any is cut off.
    let room = COLUMN - inline - gap;
    let par = par.within(room / SMALL_PAR);
    let height = PAR.min(room / par.width());
    let width = par.width() * height + gap + inline;
    let left = top + point(-width / 2.0, 35.0);
    canvas.write(&par, left + point(0.0, height / 2.0), height, theme.muted());
    if let Some((name, colour)) = grade {
        let (start, end) =
            if is_below { (top + point(0.0, HEIGHT + 6.0), label / 2.0) } else { (left, width) };
        let ends = [end - label + RADIUS, end - RADIUS].map(|x| start + point(x, 0.0));
        canvas.stroke(&Figure::new().line(ends), 2.0 * RADIUS, colour);
        canvas.write_centred(&name, ends[0].toward(ends[1], 0.5), GRADE, theme.backdrop);
    }
}
