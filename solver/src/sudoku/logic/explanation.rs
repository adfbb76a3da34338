//! A step in words: what follows, and then why.

use std::fmt::{self, Display};

use slidegen_levels::sudoku::House;

use super::cells::{Cells, HOUSES, first, members};
use super::step::cell;
use super::{Step, Technique};

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, since {}", self.conclusion(), self.reason())
    }
}

impl Step {
    fn conclusion(&self) -> String {
        if let Some((cell, digit)) = self.placement() {
            return format!("{cell} is {digit}");
        }
        // Digits that leave the same cells are named together.
        let mut clauses: Vec<(Cells, u16)> = Vec::new();
        for (digit, &cells) in self.removed.iter().enumerate().filter(|it| *it.1 != 0) {
            match clauses.iter_mut().find(|it| it.0 == cells) {
                Some((_, digits)) => *digits |= 1 << digit,
                None => clauses.push((cells, 1 << digit)),
            }
        }
        let clause =
            |&(from, lost)| format!("{} cannot be {}", cells(from, "and"), digits(lost, "or"));
        Vec::from_iter(clauses.iter().map(clause)).join("; ")
    }

    fn reason(&self) -> String {
        use Technique::*;
        let (all, [these, those]) = (digits(self.digits, "and"), self.cells);
        let [here, there] = self.houses.map(houses);
        let (listed, either) = (cells(these, "and"), cells(those, "or"));
        let lost = (0..9).filter(|&digit| self.removed[digit] != 0).map(|digit| 1 << digit).sum();
        match self.technique {
            FullHouse => format!("it is the last empty cell of {here}"),
            BoxSingle | LineSingle => format!("{here} has no other place for it"),
            NakedSingle => "its row, column and box rule out every other digit".into(),
            Pointing | Claiming => format!("the {all} of {here} must lie in {there}"),
            DirectPointing => {
                let left =
                    houses(HOUSES.iter().position(|&it| it == those).map_or(0, |it| 1 << it));
                format!(
                    "the {all} of {here} must lie in {there}, which leaves {left} no other place for one"
                )
            }
            NakedPair | NakedTriple | NakedQuad => {
                format!("{listed} take {all} between them in {here}")
            }
            HiddenPair | HiddenTriple | HiddenQuad => format!("{here} has only {listed} for {all}"),
            DirectHiddenPair | DirectHiddenTriple => {
                format!("{here} has only {listed} for {all}, and then no other place for it")
            }
            XWing | Swordfish | Jellyfish => format!("the {all}s of {here} must lie in {there}"),
            Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle => format!(
                "{here} and {there} each need their {all}, and {listed} can hold only one, so {either} is {all}"
            ),
            XyWing | XyzWing => {
                let (own, lost) = (digits(self.digits, "or"), digits(lost, "or"));
                format!("whether {listed} is {own}, {either} is {lost}")
            }
            WWing => format!(
                "if {listed} were both {all}, {here} would have no place for it, so one of them is {}",
                digits(lost, "or")
            ),
            UniqueRectangle | UniqueLoop => {
                let threat = format!("{all} alone in {listed} could swap and give a second answer");
                match self.houses {
                    [0, 0] => format!("{threat}, so {either} has another digit"),
                    [_, 0] => format!(
                        "{threat}, and the {} of {here} must be {either}",
                        digits(self.digits ^ lost, "or")
                    ),
                    _ => format!(
                        "{threat}, so {either} has another digit, and completes a subset with {} in {there}",
                        cells(self.partners, "and")
                    ),
                }
            }
            ForcingChain => {
                let forced = self.chain[1..]
                    .iter()
                    .map(|&(at, digit)| format!("{} is {}, ", cell(at), digit + 1));
                let end = match these {
                    0 => format!("{here} has no place for {all}"),
                    _ => format!("{} has no digit left", cell(first(these))),
                };
                format!(
                    "then {}{}{end}",
                    String::from_iter(forced),
                    if self.chain.len() > 1 { "and " } else { "" }
                )
            }
            Search => "a search finds no answer with any other digit there".into(),
        }
    }
}

/// `a, b and c`.
fn list(items: impl Iterator<Item = impl Display>, conjunction: &str) -> String {
    match &Vec::from_iter(items.map(|item| item.to_string()))[..] {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

fn cells(set: Cells, conjunction: &str) -> String {
    list(members(set).map(cell), conjunction)
}

fn digits(set: u16, conjunction: &str) -> String {
    list(members(set).map(|digit| digit + 1), conjunction)
}

/// `box 4`, or `rows 2 and 7`.
fn houses(set: u32) -> String {
    let houses = members(set).map(|house| House(house as u8));
    let Some(noun) = houses.clone().next().map(House::noun) else { return String::new() };
    let plural = if set.count_ones() > 1 { "s" } else { "" };
    format!("{noun}{plural} {}", list(houses.map(House::number), "and"))
}
