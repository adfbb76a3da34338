//! The small values of a recipe, each written the same way in flags, TOML and JSON.

use std::fmt;
use std::str::FromStr;

use slidegen_levels::board::{Cell, Direction, MAX_SIDE, Shape};
use slidegen_levels::tiles;

use super::lenient::{serde_as_text, text};
use super::{RecipeError, require};

serde_as_text!(Span, Size, Drawing, GoalArea, Shard);

/// Whole numbers from `low` to `high`, both included: `10..40`, `25` or `10..`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    low: u32,
    high: Option<u32>,
    /// Only a curve may run from `high` down to `low`.
    is_falling: bool,
}

impl Span {
    pub(crate) const MOST: u32 = 100_000;

    pub(crate) fn new(low: u32, high: Option<u32>) -> Self {
        Self { low, high, is_falling: false }
    }

    /// Reads a curve, which unlike a range may fall, as `40..10` does.
    pub fn curve(text: &str) -> Result<Self, RecipeError> {
        let number = |part: &str| {
            let parsed = part.trim().parse().ok().filter(|&number| number <= Self::MOST);
            parsed.ok_or_else(|| {
                RecipeError::new(format!(
                    "{text:?} is not a range; write it as 10..40, 25 or 10.., with numbers up to \
                     {}",
                    Self::MOST
                ))
            })
        };
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let first = number(first)?;
        if last.trim().is_empty() {
            return Ok(Self::new(first, None));
        }
        let last = number(last.trim_start_matches('='))?;
        Ok(Self { low: first.min(last), high: Some(first.max(last)), is_falling: last < first })
    }

    /// Just this number.
    pub(crate) fn only(number: u32) -> Self {
        Self::new(number, Some(number))
    }

    pub(crate) fn is_falling(self) -> bool {
        self.is_falling
    }

    /// The lowest number.
    pub fn low(self) -> u32 {
        self.low
    }

    /// The highest number, unless the end is open.
    pub fn high(self) -> Option<u32> {
        self.high
    }

    /// As a range of counts.
    pub(crate) fn counts(self) -> std::ops::RangeInclusive<usize> {
        self.low as usize..=self.high.map_or(usize::MAX, |high| high as usize)
    }

    /// How far outside it `value` lies.
    pub(crate) fn distance(self, value: u64) -> u64 {
        value.abs_diff(value.clamp(self.low.into(), self.high.map_or(u64::MAX, u64::from)))
    }
}

pub(super) fn some_curve<'de, D: serde::Deserializer<'de>>(
    from: D,
) -> Result<Option<Span>, D::Error> {
    Span::curve(&text(from)?).map(Some).map_err(serde::de::Error::custom)
}

impl FromStr for Span {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let span = Self::curve(text)?;
        let rising = Self::new(span.low, span.high);
        require!(span == rising, "the range {span} runs backwards; write {rising}");
        Ok(span)
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.high {
            Some(high) if high == self.low => write!(f, "{high}"),
            Some(high) if self.is_falling => write!(f, "{high}..{}", self.low),
            Some(high) => write!(f, "{}..{high}", self.low),
            None => write!(f, "{}..", self.low),
        }
    }
}

/// The size of a board to generate: `5x4` is five wide and four high, and `5` is square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub(crate) width: u8,
    pub(crate) height: u8,
}

impl Size {
    pub(crate) fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }
}

impl FromStr for Size {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match [width, height].map(|side| {
            side.trim().parse().ok().filter(|side| (2..=tiles::MAX_SIDE).contains(side))
        }) {
            [Some(width), Some(height)] => Ok(Self { width, height }),
            _ => Err(RecipeError::new(format!(
                "{text:?} is not a size; write width and height as in 5x4, each from 2 to \
                 {MAX_SIDE}, or to {} for tiles",
                tiles::MAX_SIDE
            ))),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A shape drawn as text: `x` or `#` for a cell and `.` for a gap, with rows on lines or parted by
/// `/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing(pub(crate) Shape);

impl FromStr for Drawing {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let fault = |why: String| RecipeError::new(format!("the shape {:?} {why}", text.trim()));
        let mut cells = Vec::new();
        for (y, row) in
            text.split(['\n', '/']).map(str::trim).filter(|row| !row.is_empty()).enumerate()
        {
            for (x, mark) in row.chars().enumerate() {
                if x.max(y) >= MAX_SIDE.into() {
                    return Err(fault(format!("is more than {MAX_SIDE} cells across")));
                }
                match mark {
                    'x' | 'X' | '#' => cells.push(Cell::new(x as u8, y as u8)),
                    '.' => {}
                    _ => {
                        return Err(fault(format!(
                            "has a {mark:?}; draw cells as x and gaps as a full stop, as in \
                             \"xx/x.\""
                        )));
                    }
                }
            }
        }
        Shape::of(cells)
            .map(|(shape, _)| Self(shape))
            .ok_or_else(|| fault("has no cells; draw them as x".into()))
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mark = |x, y| if self.0.cells().contains(&Cell::new(x, y)) { 'x' } else { '.' };
        let rows: Vec<String> = (0..self.0.height())
            .map(|y| (0..self.0.width()).map(|x| mark(x, y)).collect())
            .collect();
        f.write_str(&rows.join("/"))
    }
}

/// Where the ruby's goal may be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GoalArea {
    /// Wherever the ruby fits.
    Anywhere,
    /// Against any side.
    Edge,
    /// In any corner.
    Corner,
    /// In the middle of the top side.
    Top,
    /// In the middle of the bottom side.
    Bottom,
    /// In the middle of the left side.
    Left,
    /// In the middle of the right side.
    Right,
    /// With its top-left corner on one of these cells, written as in `0,0 4,2`.
    Cells(Vec<Cell>),
    /// In the middle of the board.
    Centre,
}

impl GoalArea {
    const WORDS: [(&str, Self); 8] = [
        ("anywhere", Self::Anywhere),
        ("edge", Self::Edge),
        ("corner", Self::Corner),
        ("top", Self::Top),
        ("bottom", Self::Bottom),
        ("left", Self::Left),
        ("right", Self::Right),
        ("centre", Self::Centre),
    ];

    /// Whether the goal may be at `cell`, when `last` is the lowest, rightmost place that it could
    /// be, and the ruby `fits` only where it lies within the board's outline.
    pub(crate) fn holds(&self, cell: Cell, last: Cell, fits: impl Fn(Cell) -> bool) -> bool {
        let is_against =
            |ways: [Direction; 2]| ways.iter().any(|&way| !cell.step(way).is_some_and(&fits));
        let at_side = is_against([Direction::Left, Direction::Right]);
        let at_end = is_against([Direction::Up, Direction::Down]);
        match self {
            Self::Anywhere => true,
            Self::Edge => at_side || at_end,
            Self::Corner => at_side && at_end,
            Self::Top => cell == Cell::new(last.x / 2, 0),
            Self::Bottom => cell == Cell::new(last.x / 2, last.y),
            Self::Left => cell == Cell::new(0, last.y / 2),
            Self::Right => cell == Cell::new(last.x, last.y / 2),
            Self::Cells(cells) => cells.contains(&cell),
            Self::Centre => cell == Cell::new(last.x / 2, last.y / 2),
        }
    }
}

impl FromStr for GoalArea {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        if let Some((_, area)) = Self::WORDS
            .into_iter()
            .find(|(word, _)| *word == text.trim().to_ascii_lowercase().replace("center", "centre"))
        {
            return Ok(area);
        }
        let cell = |pair: &str| {
            pair.split_once(',')
                .and_then(|(x, y)| Some(Cell::new(x.parse().ok()?, y.parse().ok()?)))
        };
        let cells: Option<Vec<Cell>> =
            text.replace(", ", ",").split_whitespace().map(cell).collect();
        cells.filter(|cells| !cells.is_empty()).map(Self::Cells).ok_or_else(|| {
            let words = Self::WORDS.map(|(word, _)| word).join(", ");
            RecipeError::new(format!(
                "{text:?} is no place for a goal; use one of {words}, or cells as in \"0,0 4,2\""
            ))
        })
    }
}

impl fmt::Display for GoalArea {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words: Vec<String> = match self {
            Self::Cells(cells) => {
                cells.iter().map(|cell| format!("{},{}", cell.x, cell.y)).collect()
            }
            _ => Self::WORDS
                .iter()
                .filter(|(_, area)| area == self)
                .map(|(word, _)| (*word).to_owned())
                .collect(),
        };
        f.write_str(&words.join(" "))
    }
}

/// Part `K/N` of a run: every `N`th slot, starting with the `K`th.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub(crate) part: usize,
    pub(crate) parts: usize,
}

impl Shard {
    pub(crate) fn holds(self, slot: usize) -> bool {
        slot % self.parts == self.part - 1
    }
}

impl FromStr for Shard {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        match text.split_once('/').map(|(part, parts)| (part.trim().parse(), parts.trim().parse()))
        {
            Some((Ok(part), Ok(parts))) if (1..=parts).contains(&part) && parts <= 100_000 => {
                Ok(Self { part, parts })
            }
            _ => Err(RecipeError::new(format!(
                "{text:?} is not a shard; write K/N with K from 1 to N, as in 2/8"
            ))),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.part, self.parts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn again<T: FromStr<Err = RecipeError> + ToString>(text: &str) -> String {
        text.parse::<T>().map_or_else(|error| error.to_string(), |value| value.to_string())
    }

    #[test]
    fn values_are_written_one_way_however_they_were_typed() {
        assert_eq!(
            ["10..40", " 7 ", "3..3", "5..", "1..=2"].map(again::<Span>),
            ["10..40", "7", "3", "5..", "1..2"]
        );
        assert_eq!(["5x4", "6", "3×2", "4X4"].map(again::<Size>), ["5x4", "6x6", "3x2", "4x4"]);
        assert_eq!(["\n  .#.\n  .##\n", "x.x"].map(again::<Drawing>), ["x./xx", "x.x"]);
        assert_eq!(["Edge", "1, 3 0,0"].map(again::<GoalArea>), ["edge", "1,3 0,0"]);
    }

    #[test]
    fn bad_values_say_how_to_write_them() {
        assert!(again::<Span>("40..10").ends_with("write 10..40"));
        assert!(again::<Span>("10-40").contains("write it as 10..40"));
        assert!(again::<Size>("1x5").contains("from 2 to 32"));
        assert!(again::<Drawing>("x x").contains("has a ' '"));
        assert!(again::<Drawing>("..").contains("no cells"));
        assert!(again::<GoalArea>("middle").contains("anywhere, edge"));
        assert!(again::<Shard>("0/4").contains("from 1 to N"));
    }
}
