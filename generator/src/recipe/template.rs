//! A picture of a level's start, with gaps for the generator to fill.

use std::fmt;
use std::str::FromStr;

use slidegen_levels::board::{Cell, MAX_SIDE, Shape};

use super::lenient::serde_as_text;
use super::{RecipeError, Size, require};

/// A picture of the start, with rows on lines or parted by `/`.
///
/// `?` is the generator's to fill, `.` starts empty, `#` is a blocker, `-` a gate, `~` is outside
/// the board, `*` is the ruby's goal, and `R` and other letters are pieces that start just there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template {
    rows: Vec<String>,
}

impl Template {
    /// All of a board of this `size`, for the generator to fill.
    pub(crate) fn blank(size: Size) -> Self {
        Self { rows: vec!["?".repeat(size.width.into()); size.height.into()] }
    }

    pub(crate) fn size(&self) -> Size {
        Size { width: self.rows[0].len() as u8, height: self.rows.len() as u8 }
    }

    /// Each cell with its mark, in reading order.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (Cell, char)> {
        let rows = self.rows.iter().zip(0..);
        rows.flat_map(|(row, y)| row.chars().zip(0..).map(move |(mark, x)| (Cell::new(x, y), mark)))
    }

    /// The cells that have one of these `marks`.
    pub(crate) fn cells(&self, marks: &str) -> Vec<Cell> {
        self.marks().filter(|&(_, mark)| marks.contains(mark)).map(|(cell, _)| cell).collect()
    }

    pub(crate) fn mark(&self, Cell { x, y }: Cell) -> char {
        self.rows[usize::from(y)].as_bytes()[usize::from(x)].into()
    }

    pub(crate) fn has(&self, mark: char) -> bool {
        self.rows.iter().any(|row| row.contains(mark))
    }

    /// Puts a `mark` on these `cells`.
    pub(crate) fn draw(&mut self, mark: char, cells: Vec<Cell>) {
        for Cell { x, y } in cells {
            self.rows[usize::from(y)].replace_range(usize::from(x)..=x.into(), &mark.to_string());
        }
    }

    /// The letter, the shape and the corner of each piece that it draws.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = (String, Shape, Cell)> {
        letters().filter_map(|letter| {
            Shape::of(self.cells(&letter)).map(|(shape, corner)| (letter, shape, corner))
        })
    }
}

fn letters() -> impl Iterator<Item = String> {
    ('a'..='z').chain('A'..='Z').map(String::from)
}

/// Labels for any number of pieces, beside those that are `taken`.
pub(crate) fn labels_beside(taken: Vec<&str>) -> impl Iterator<Item = String> {
    letters()
        .filter(move |letter| !taken.contains(&letter.as_str()))
        .chain((52..).map(|number| format!("p{number}")))
}

serde_as_text!(Template);

impl FromStr for Template {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let lines =
            text.split(['\n', '\r', '/']).filter(|line| !line.trim_start().starts_with("```"));
        let rows = lines.map(|line| String::from_iter(line.split_whitespace()));
        let rows: Vec<String> = rows.filter(|row| !row.is_empty()).collect();
        require!(!rows.is_empty(), "the template is empty; draw it as in \"??~/?#?/??*\"");
        for (number, row) in (1..).zip(&rows) {
            if let Some(mark) =
                row.chars().find(|&it| !it.is_ascii_alphabetic() && !"?.#-~*".contains(it))
            {
                return Err(RecipeError::new(format!(
                    "row {number} of the template has a {mark:?}; use ? for a cell to fill, . for \
                     an empty one, # for a blocker, - for a gate, ~ for outside, * for the goal, \
                     and letters for pieces"
                )));
            }
            let (cells, first) = (row.len(), rows[0].len());
            require!(
                cells == first,
                "row {number} of the template has {cells} cells, but the first has {first}"
            );
        }
        let (width, height) = (rows[0].len(), rows.len());
        require!(
            [width, height].iter().all(|side| (2..=MAX_SIDE.into()).contains(side)),
            "the template is {width}x{height}, but its sides must be from 2 to {MAX_SIDE}"
        );
        Ok(Self { rows })
    }
}

impl fmt::Display for Template {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.rows.join("/"))
    }
}
