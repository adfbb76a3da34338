//! Finding the grids in a text, among titles, sizes and comments.
//!
//! A row that was taken for a title would give another level without a word. So a line is a row
//! unless it plainly is something else, and a mark in it that the legend lacks is a fault.

use std::collections::BTreeMap;

use super::Legend;
use super::cells::Cells;
use super::drawing::{Drawing, Placed, Spot, Undrawn, read_drawings};
use crate::notation::grid::drawn;
use crate::notation::lines::{FENCE, before_comment, excerpt};
use crate::notation::tally::check_count;
use crate::notation::{ReadError, Reading};

/// One line, with all that it takes to tell what it is.
struct Line<'a> {
    number: usize,
    text: &'a str,
    cells: Cells<'a>,
    /// How many of its cells are marks of the legend, and how many are not. Spaces count for neither.
    known: (usize, usize),
    /// Whether it opens a new list in a program's source.
    is_first: bool,
}

/// The lines of one level.
#[derive(Default)]
struct Grid<'a> {
    title: Option<&'a str>,
    keys: Vec<(String, String)>,
    /// The width and the height that a line above it gives, in either order.
    size: Option<(usize, [usize; 2])>,
    rows: Vec<Line<'a>>,
}

pub(in crate::notation) fn read(text: &str, legend: &Legend) -> Result<Reading, ReadError> {
    if legend.marks.is_empty() {
        return Err(ReadError::Unreadable("the legend has no [marks] to read it by".into()));
    }
    let grids = grids(text, legend)?;
    if grids.is_empty() {
        return Err(ReadError::Unreadable("it has no row of the legend's marks".into()));
    }
    let strays = Vec::from_iter(grids.windows(2).map(|it| it[0].stray_gap(&it[1])));
    let drawing = |(index, grid): (usize, Grid)| {
        let stray =
            strays.iter().skip(index.saturating_sub(1)).take(1 + index.min(1)).flatten().next();
        let suspicion =
            stray.map(|line| format!("; note that the blank line {line} parts two levels"));
        let (title, drawing) = grid.drawing(legend)?;
        Ok((title, Drawing { suspicion: suspicion.unwrap_or_default(), ..drawing }))
    };
    read_drawings(grids.into_iter().enumerate().map(drawing), Some(legend))
}

fn grids<'a>(text: &'a str, legend: &Legend) -> Result<Vec<Grid<'a>>, ReadError> {
    let is_skipped = |text: &str| {
        let bare = text.trim_start();
        bare.starts_with("//") && !legend.uses('/')
            || bare.starts_with(FENCE)
            || bare.starts_with("sep=")
    };
    let lines = (1..).zip(text.lines()).filter(|it| !is_skipped(it.1));
    let mut lines = lines.map(|(number, text)| Line::new(number, text, legend)).peekable();
    let size = drawn::size(&legend.keys);
    let (mut grids, mut grid, mut gap) = (Vec::new(), Grid::default(), 0);
    while let Some(line) = lines.next() {
        check_count(grids.len())?;
        let (last, next) = (grid.rows.last().filter(|_| gap == 0), lines.peek());
        let fits = last.into_iter().chain(next).any(|it| it.is_as_wide_as(&line));
        let is_blank = line.known == (0, 0) && !(fits && legend.uses(' '));
        let is_full = size.is_some_and(|[_, height]| grid.rows.len() == height);
        let rows = line.rows(legend, size);
        let is_row = !is_blank && !line.is_heading(fits, next, legend);
        // In a file that is double-spaced, each row is a paragraph.
        let is_alone = next.is_none_or(|it| it.known == (0, 0));
        let goes_on =
            !line.is_first && (gap == 0 || gap == 1 && is_alone && grid.is_double_spaced(&line));
        if !grid.rows.is_empty() && !is_blank && (!is_row || !goes_on || is_full || rows.is_some())
        {
            grids.push(std::mem::take(&mut grid));
        }
        gap = if is_blank { gap + 1 } else { 0 };
        match rows {
            Some(rows) => grids.push(Grid { rows, ..std::mem::take(&mut grid) }),
            None if is_row => grid.rows.push(line),
            None if !is_blank => grid.head(&line),
            None => {}
        }
    }
    // Some games write each title below its grid.
    if grid.rows.is_empty()
        && grids.first().is_some_and(|it| it.title.is_none())
        && grid.title.is_some()
    {
        grids.iter_mut().rev().for_each(|it| std::mem::swap(&mut it.title, &mut grid.title));
    }
    match grids.last_mut() {
        // Keys at the end of the file go with the last grid.
        Some(last) if grid.rows.is_empty() => last.keys.append(&mut grid.keys),
        _ => grids.extend((!grid.rows.is_empty()).then_some(grid)),
    }
    Ok(grids)
}

impl<'a> Line<'a> {
    fn new(number: usize, text: &'a str, legend: &Legend) -> Self {
        let text = if legend.uses('/') { text } else { before_comment(text, "//") };
        let (text, is_first) = match drawn::key_of(text.trim()) {
            Some(_) if !text.contains(['[', '{']) => (text, false),
            _ => legend.without_code(text),
        };
        let cells = legend.cells(text);
        let marks = || cells.marks.iter().filter(|it| !it.trim().is_empty());
        let known = marks().filter(|it| legend.things(it).is_some()).count();
        Self { number, text, known: (known, marks().count() - known), cells, is_first }
    }

    /// Whether it is only letters, of which none is next to itself, as those of a piece would be.
    fn is_a_word(&self) -> bool {
        let marks = &self.cells.marks;
        let is_letters = marks.iter().all(|it| it.chars().all(char::is_alphabetic));
        self.cells.is_packed
            && is_letters
            && marks.len() > 2
            && marks.windows(2).all(|it| it[0] != it[1])
    }

    fn is_as_wide_as(&self, other: &Self) -> bool {
        let form = |it: &Self| (it.cells.marks.len(), it.cells.is_packed);
        form(self) == form(other) && !self.cells.marks.is_empty()
    }

    /// The rows of a whole level that is written on this line, if it is one. They are parted by
    /// slashes or brackets, or are all run together and have the legend's `size`.
    fn rows(&self, legend: &Legend, size: Option<[usize; 2]>) -> Option<Vec<Self>> {
        let parts =
            ["/", "]", "}", "\",", "',"].into_iter().filter(|it| legend.things(it).is_none());
        let mut parted = parts.filter(|it| self.text.contains(it)).map(|mark| {
            let rows = self
                .text
                .split(mark)
                .map(|it| Self::new(self.number, it.trim_start_matches([',', ' ']), legend));
            Vec::from_iter(rows.filter(|it| it.known != (0, 0)).take(usize::from(u8::MAX)))
        });
        let is_level = |rows: &Vec<Self>| {
            rows.len() > 1 && rows.iter().all(|it| it.known.0 > it.known.1.max(1))
        };
        parted.find(is_level).or_else(|| {
            let [width, height] = size.filter(|it| it[1] > 1 && self.known.0 > self.known.1)?;
            let row = |marks: &[&'a str]| Self {
                cells: Cells { marks: marks.into(), is_packed: false },
                ..*self
            };
            let is_whole = width.checked_mul(height) == Some(self.cells.marks.len());
            is_whole.then(|| self.cells.marks.chunks(width).map(row).collect())
        })
    }

    /// Whether it is no row, but a title, a key, a ruler or some numbers. It `fits` if it has as many
    /// cells as a line beside it.
    fn is_heading(&self, fits: bool, next: Option<&Self>, legend: &Legend) -> bool {
        let (known, unknown) = self.known;
        let bare = self.text.trim();
        if drawn::key_of(bare).is_some() {
            return true;
        } else if fits && unknown == 0 {
            return false;
        } else if let Some(numbers) =
            self.numbers().filter(|it| !fits || it.len() == 2 && known == 0)
        {
            // Where digits are marks, a short row must not pass for numbers.
            let width = next.map(|it| it.cells.marks.len());
            let is_short = known + 1 < width.unwrap_or(0) || matches!(numbers[..], [(2..), (2..)]);
            let is_size = is_short && numbers.iter().any(|&it| Some(it) == width);
            return unknown > 0 || is_size || matches!(numbers[..], [..=99]) && width != Some(3);
        }
        let words = bare.trim_start_matches(|it: char| !it.is_alphanumeric());
        let is_ruler = bare.len() >= 3
            && known == 0
            && bare.trim_matches(['-', '=', '_', '*', '~', '#']).is_empty();
        let is_comment =
            bare.starts_with(['#', ';']) && bare[1..].starts_with(' ') && !legend.uses(' ');
        let mut letters = words.chars();
        let is_capitalised = letters.next().is_some_and(char::is_uppercase)
            && matches!((letters.next(), letters.next()), (Some(a), Some(b)) if a != b && a.is_lowercase() && b.is_lowercase());
        let has_word = words
            .split(|it: char| !it.is_alphabetic())
            .any(|it| it.chars().count() >= 3 || !it.is_ascii());
        match fits {
            true => is_capitalised && known < unknown,
            false => {
                is_capitalised
                    || is_ruler
                    || has_word
                        && (known < unknown
                            || is_comment
                            || known == unknown && !self.cells.is_packed)
            }
        }
    }

    /// The numbers on a line such as `5`, `6 6`, `6x6`, `#12` or `; 3`.
    fn numbers(&self) -> Option<Vec<usize>> {
        let bare =
            self.text.trim().trim_start_matches(['#', ';']).trim_end_matches(['.', ':', ')']);
        let words = bare
            .split(|it: char| it.is_whitespace() || ",;xX×\"".contains(it))
            .filter(|it| !it.is_empty());
        let number = |word: &str| {
            word.parse().ok().filter(|_| word.len() <= 3 && (word == "0" || !word.starts_with('0')))
        };
        words
            .take(4)
            .map(number)
            .collect::<Option<Vec<usize>>>()
            .filter(|it| (1..=3).contains(&it.len()))
    }
}

impl<'a> Grid<'a> {
    /// Takes a `line` that stands above its rows.
    fn head(&mut self, line: &Line<'a>) {
        let text = line.text.trim_matches(|it: char| it.is_whitespace() || "#;,".contains(it));
        if let Some((key, value)) = drawn::key_of(line.text.trim()) {
            self.keys.push((key.into(), value.into()));
        } else if let Some(numbers) = line.numbers() {
            self.size =
                <[usize; 2]>::try_from(numbers).ok().map(|it| (line.number, it)).or(self.size);
        } else if text.contains(char::is_alphabetic) && !text.contains(['"', '[', '{', '=']) {
            let (key, value) = text.split_once(':').unwrap_or_default();
            match key.trim().to_lowercase().as_str() {
                "title" => self.title = Some(value.trim()),
                "author" | "comment" => {}
                _ => self.title = Some(text),
            }
        }
    }

    /// Whether each of its rows stood alone, and so may go on with this `line`.
    fn is_double_spaced(&self, line: &Line) -> bool {
        let is_apart =
            self.rows.last_chunk().is_none_or(|[one, next]| next.number > one.number + 1);
        is_apart && self.rows.last().is_some_and(|it| it.is_as_wide_as(line))
    }

    /// The blank line between it and the `next`, if they may have been meant as one.
    fn stray_gap(&self, next: &Self) -> Option<usize> {
        let (last, first) = (self.rows.last()?, next.rows.first()?);
        let is_bare =
            next.title.is_none() && next.keys.is_empty() && first.number == last.number + 2;
        let is_flat = self.rows.len().min(next.rows.len()) < last.cells.marks.len();
        (is_bare && is_flat && last.is_as_wide_as(first)).then_some(last.number + 1)
    }

    fn drawing(self, legend: &Legend) -> Result<(Option<String>, Drawing), Undrawn> {
        let title = self.title.map(String::from);
        let marks = self.marks(legend).map_err(|cause| Undrawn { title: title.clone(), cause })?;
        let mut drawing = Drawing { keys: self.keys, ..Drawing::default() };
        if let Some(title) = title
            .clone()
            .filter(|_| !drawing.keys.iter().any(|it| drawn::is_same_key(&it.0, "name")))
        {
            drawing.keys.push(("name".into(), title));
        }
        if let [top, next, ..] = &self.rows[..]
            && top.is_a_word()
            && top.cells.marks.iter().zip(&next.cells.marks).filter(|it| it.0 == it.1).count() < 2
        {
            let (line, word) = (top.number, excerpt(top.text.trim()));
            drawing.warnings.push(format!(
                "line {line}, {word}, is read as a row; if it is a title, start it with //"
            ));
        }
        let height = self.rows.len();
        let width = marks.values().flatten().map(|it| it.0 as usize + 1).max().unwrap_or(0);
        if let Some((line, [one, other])) =
            self.size.filter(|it| it.1 != [width, height] && it.1 != [height, width])
        {
            drawing.warnings.push(format!(
                "line {line} has the numbers {one} and {other}, but the grid is {width}×{height}"
            ));
        }
        for (mark, spots) in marks {
            let title = format!("the mark {}", excerpt(mark));
            let things = legend.things(mark).into_iter().flatten().cloned();
            let placed = |thing| Placed {
                thing,
                spots: spots.clone(),
                mark: mark.into(),
                title: title.clone(),
                is_object: false,
            };
            drawing.placed.extend(things.map(placed));
        }
        Ok((title, drawing))
    }

    /// The cells that have each mark.
    fn marks(&self, legend: &Legend) -> Result<BTreeMap<&'a str, Vec<Spot>>, String> {
        let (mut marks, top) = (BTreeMap::<_, Vec<Spot>>::new(), &self.rows[0]);
        let widest = self.rows.iter().map(|it| it.cells.marks.len()).max().unwrap_or(0);
        if widest.max(self.rows.len()) > 2 * usize::from(crate::tiles::MAX_SIDE) {
            return Err(format!(
                "on line {}, the grid is {widest}×{}, which is more than any board",
                top.number,
                self.rows.len()
            ));
        }
        // Editors drop the spaces at the end of a line, and programs its empty cells.
        let padding = [" ", ""].into_iter().find(|it| legend.things(it).is_some());
        for (y, row) in (0..).zip(&self.rows) {
            let Cells { marks: own, .. } = &row.cells;
            if let Some(column) = own.iter().position(|it| legend.things(it).is_none()) {
                let (line, mark) = (row.number, excerpt(own[column]));
                let advice = if row.known.0 < row.known.1 || y == 0 && row.is_a_word() {
                    "; if that line is a title, start it with //"
                } else {
                    ""
                };
                return Err(format!(
                    "on line {line}, column {}, the legend has no mark {mark}{advice}",
                    column + 1
                ));
            }
            if padding.is_none() && own.len() != top.cells.marks.len() {
                let (line, first) = (row.number, top.number);
                return Err(format!(
                    "on line {line}, the row has {} cells, but line {first} has {}",
                    own.len(),
                    top.cells.marks.len()
                ));
            }
            let padded = own.iter().copied().chain(padding.into_iter().cycle()).take(widest);
            (0..).zip(padded).for_each(|(x, mark)| marks.entry(mark).or_default().push((x, y)));
        }
        Ok(marks)
    }
}
