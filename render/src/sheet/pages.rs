//! Which levels go on which page, and in how many columns.

use std::collections::HashSet;
use std::ops::Range;

use slidegen_levels::Level;

const WEEK: usize = 7;

/// Levels that start a new row: a chapter, or as much of one as its page holds.
#[derive(Clone, Debug)]
pub struct Section {
    pub levels: Range<usize>,
    /// The levels of its chapter, on any page.
    pub whole: Range<usize>,
}

/// The levels of each chapter in turn. There are none if no level has a chapter, or if the chapters
/// are so mixed that headings would leave only a level or two in each row.
pub fn chapters(levels: &[Level]) -> Vec<Range<usize>> {
    let mut end = 0;
    let runs = levels.chunk_by(|a, b| a.chapter == b.chapter).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    let runs: Vec<_> = runs.collect();
    let names: HashSet<_> = runs.iter().map(|run| &levels[run.start].chapter).collect();
    let is_grouped = names.iter().any(|it| it.is_some()) && runs.len() <= 2 * names.len();
    if is_grouped { runs } else { Vec::new() }
}

/// The sections of each page.
#[derive(Clone, Debug)]
pub struct Pages {
    pub columns: usize,
    /// At least one, which may be empty.
    pub sections: Vec<Vec<Section>>,
}

impl Pages {
    /// Pages of at most `grid` columns and `grid`² levels. A chapter that does not fit on what is
    /// left of a page starts the next.
    pub fn new(levels: &[Level], chapters: &[Range<usize>], grid: usize) -> Self {
        let all = 0..levels.len();
        let runs = if chapters.is_empty() { std::slice::from_ref(&all) } else { chapters };
        let (columns, most_rows) = match grid >= WEEK && runs.len() == 1 && is_daily(levels) {
            true => (WEEK, grid * grid / WEEK),
            false => (columns(levels.len(), runs).min(grid), grid),
        };
        Self::filled(runs, columns, most_rows as f32, 0.0)
    }

    /// Pages with `room` for so many rows, of which each of these `runs` takes a share for its
    /// `heading`. There must be room for that and one row.
    pub fn filled(runs: &[Range<usize>], columns: usize, room: f32, heading: f32) -> Self {
        let most_rows = (room - heading) as usize;
        let (mut sections, mut page, mut rows) = (Vec::new(), Vec::new(), 0.0);
        for whole in runs {
            for start in whole.clone().step_by(columns * most_rows) {
                let levels = start..whole.end.min(start + columns * most_rows);
                let needed = levels.len().div_ceil(columns) as f32 + heading;
                if rows + needed > room && !page.is_empty() {
                    sections.push(std::mem::take(&mut page));
                    rows = 0.0;
                }
                rows += needed;
                page.push(Section { levels, whole: whole.clone() });
            }
        }
        sections.push(page);
        Self { columns, sections }
    }
}

/// Whether there is a level a day for over a week, so that a column can be a day of the week.
fn is_daily(levels: &[Level]) -> bool {
    let is_next = |pair: &[Level]| {
        pair[0].date.zip(pair[1].date).is_some_and(|(day, next)| next.days_after(day) == 1)
    };
    levels.len() > WEEK && levels.windows(2).all(is_next)
}

/// As many as make the rows about as high as they are wide, with the fewest gaps at their ends.
fn columns(count: usize, runs: &[Range<usize>]) -> usize {
    let longest = runs.iter().map(Range::len).max().unwrap_or(0).max(1);
    let least = if longest <= 5 { longest } else { longest.min(count.isqrt() + 1) };
    let places = |&columns: &usize| -> usize {
        runs.iter().map(|run| run.len().next_multiple_of(columns)).sum()
    };
    (least..least + 3).min_by_key(places).unwrap_or(least)
}

#[cfg(test)]
mod tests {
    use slidegen_levels::Date;
    use slidegen_levels::board::{Metric, sketch};

    use super::*;

    fn levels(chapters: &[(&str, usize)]) -> Vec<Level> {
        let of = |&(name, count): &(&str, usize)| {
            let mut level = Level::from(sketch("R.", (1, 0), Metric::Step));
            level.chapter = Some(name.into());
            vec![level; count]
        };
        chapters.iter().flat_map(of).collect()
    }

    /// The columns, and the number of levels in each section of each page.
    fn layout(levels: &[Level]) -> (usize, Vec<Vec<usize>>) {
        let Pages { columns, sections } = Pages::new(levels, &chapters(levels), 10);
        let sizes = |page: &Vec<Section>| page.iter().map(|it| it.levels.len()).collect();
        (columns, sections.iter().map(sizes).collect())
    }

    #[test]
    fn a_chapter_is_split_only_if_no_page_holds_it() {
        let levels = levels(&[("a", 50), ("b", 50), ("c", 31), ("d", 70), ("e", 120), ("f", 5)]);
        let pages = vec![vec![50, 50], vec![31], vec![70], vec![100], vec![20, 5]];
        assert_eq!(layout(&levels), (10, pages));
    }

    #[test]
    fn mixed_chapters_get_no_sections_and_dailies_a_week_a_row() {
        let mut levels = levels(&[("a", 1), ("b", 1)].repeat(60));
        assert_eq!(layout(&levels), (10, vec![vec![100], vec![20]]));
        let first: Date = "2027-01-01".parse().unwrap();
        levels.iter_mut().zip(0..).for_each(|(level, days)| level.date = first.plus_days(days));
        assert_eq!(layout(&levels), (7, vec![vec![98], vec![22]]));
    }
}
