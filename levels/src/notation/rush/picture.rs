//! Finds the cars in the cells of a line or a grid.
//!
//! `o`, `O` and `x` are cars on some boards, and empty cells or blockers on others. Their shape and
//! the other marks tell which.

use std::collections::BTreeMap;

use super::lot::{self, Exit, Lot, length};
use super::red_car::{self, CarA};
use crate::Kind;
use crate::board::{Axis, Board, Cell, Layout, MAX_SIDE, Metric, Piece};
use crate::notation::lines::excerpt;

/// The marks for an empty cell that are no letter. `*` is the goal of a text grid's `R`.
const EMPTY: [&str; 5] = [".", "_", "-", "0", "*"];

/// The cells that each mark is on.
pub(super) struct Picture<'a> {
    width: u8,
    height: u8,
    marks: BTreeMap<&'a str, Vec<Cell>>,
    pub exit: Option<Exit>,
}

pub(super) fn is_empty(mark: &str) -> bool {
    EMPTY.contains(&mark) || mark == ".."
}

/// The side of a square board of `cells`.
pub(super) fn side(cells: usize) -> Option<u8> {
    (2..=MAX_SIDE).find(|&side| usize::from(side).pow(2) == cells)
}

impl<'a> Picture<'a> {
    /// `marks` come row by row.
    pub fn new(width: u8, height: u8, marks: impl IntoIterator<Item = &'a str>) -> Self {
        let mut picture = Self { width, height, marks: BTreeMap::new(), exit: None };
        for (cell, mark) in
            Layout::new(Kind::Blocks, width, height, Metric::Slide).cells().zip(marks)
        {
            picture.marks.entry(mark).or_default().push(cell);
        }
        picture
    }

    /// Whether it has several cars, and few pieces of any other shape.
    pub fn is_mostly_cars(&self) -> bool {
        let labels = || self.marks.keys().filter(|it| !is_empty(it) && !"oOx#".contains(**it));
        let cars = labels().filter(|label| self.is_bar(label)).count();
        cars >= 2 && 4 * cars >= 3 * labels().count()
    }

    /// Whether every mark is a car, a blocker or an empty cell.
    pub fn is_sound(&self) -> bool {
        self.lot(None, &mut Vec::new()).is_ok_and(|lot| !lot.cars().is_empty())
    }

    /// The puzzle. `ruby` is the user's choice of the red car, and any doubt goes to `warnings`.
    pub fn board(
        &self,
        ruby: Option<&str>,
        car_a: CarA,
        warnings: &mut Vec<String>,
    ) -> Result<Board, String> {
        let lot = self.lot(ruby, warnings)?;
        let is_as_database = self.has("o") && lot.car("o").is_none();
        red_car::board(lot, ruby, if is_as_database { CarA::Red } else { car_a }, warnings)
    }

    fn has(&self, mark: &str) -> bool {
        self.marks.contains_key(mark)
    }

    fn is_bar(&self, mark: &str) -> bool {
        self.marks.get(mark).is_some_and(|cells| lot::car(mark, cells).is_some())
    }

    fn lot(&self, ruby: Option<&str>, warnings: &mut Vec<String>) -> Result<Lot, String> {
        let mut lot = Lot { marked_exit: self.exit, ..Lot::new(self.width, self.height) };
        // Digits stand for too many things to be taken for cars unasked.
        let has_numbers = ruby.is_some_and(|label| label.bytes().all(|it| it.is_ascii_digit()));
        let has_plain_empty = self.marks.keys().any(|mark| is_empty(mark));
        let is_lower_case = |mark: &str| mark.bytes().all(|byte| byte.is_ascii_lowercase());
        let has_lower_case = self.marks.keys().any(|it| is_lower_case(it) && !"ox".contains(it));
        for (&mark, cells) in &self.marks {
            match mark {
                _ if ruby == Some(mark) => {}
                "#" => {
                    lot.layout.blockers.extend(cells);
                    continue;
                }
                "x" => continue,
                "o" if has_plain_empty && self.is_bar(mark) && has_lower_case => {}
                "o" => {
                    if has_plain_empty && self.is_bar(mark) {
                        warnings.push("o is taken for empty cells; if it is a car, write O".into());
                    }
                    continue;
                }
                "O" if !has_plain_empty && !self.has("o") && !self.is_bar(mark) => continue,
                // Beside another mark for empty cells, 0 is a number like the rest.
                "0" if self.is_bar(mark)
                    && self.marks.keys().any(|&it| is_empty(it) && it != "0") =>
                {
                    if !has_numbers {
                        return Err(stray(mark, cells[0]));
                    }
                }
                "*" if !self.has("R") && !self.has("r") => return Err(stray(mark, cells[0])),
                _ if is_empty(mark) => continue,
                _ if mark.starts_with(|it: char| it.is_ascii_alphabetic()) => {}
                _ if has_numbers && mark.bytes().all(|byte| byte.is_ascii_digit()) => {}
                _ => return Err(stray(mark, cells[0])),
            }
            lot.layout.pieces.push(lot::car(mark, cells).ok_or_else(|| {
                format!("piece {mark:?} must be one straight bar of two or more cells")
            })?);
        }
        let empty = EMPTY.into_iter().filter(|&it| self.has(it) && lot.car(it).is_none());
        if let [one, other, ..] = Vec::from_iter(empty)[..] {
            warnings.push(format!("both {one} and {other} are taken for empty cells"));
        }
        if let Some(cells) = self.marks.get("x").filter(|_| ruby != Some("x")) {
            match lot::car("x", cells).filter(|x| self.is_x_a_car(&lot, x, ruby)) {
                Some(car) => lot.layout.pieces.push(car),
                None => lot.layout.blockers.extend(cells),
            }
            if lot.layout.empty_cells() == 0 {
                warnings.push("x is taken for blockers, which leaves no empty cell".into());
            }
        }
        lot.layout.blockers.sort_unstable();
        Ok(lot)
    }

    /// Whether the bar `x` is a car rather than blockers, given the other cars of `lot`.
    fn is_x_a_car(&self, lot: &Lot, x: &Piece, ruby: Option<&str>) -> bool {
        let (exit, is_as_database) = (lot.exit(), self.has("o") && lot.car("o").is_none());
        if lot.car("w").is_some() && !is_as_database {
            return true;
        } else if let Some(label) = ruby {
            return label == "X" && lot.car(label).is_none();
        }
        let mut claimants =
            lot.cars().iter().filter(|car| exit.suits(car) && red_car::has_claim(lot, car));
        (x.axis, length(x)) == (Axis::Horizontal, 2)
            && claimants.all(|car| {
                exit.faces(x)
                    && (car.id == "a" || !exit.faces(car))
                    && !(is_as_database && car.id == "A")
            })
    }
}

fn stray(mark: &str, cell: Cell) -> String {
    let advice = match mark.bytes().all(|byte| byte.is_ascii_digit()) {
        true => "; if numbers are cars, name the red one with --ruby",
        false => "",
    };
    let mark = mark.parse::<char>().map_or_else(|_| excerpt(mark), |mark| format!("{mark:?}"));
    format!(
        "{mark} at {cell} is not a piece's letter, x for a blocker, or . or o for an empty cell{advice}"
    )
}
