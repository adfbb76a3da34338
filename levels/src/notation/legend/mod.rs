//! A game's own files: a *legend* says what each mark of a grid, or each tile of a map, stands for.
//!
//! Nothing here guesses at a meaning. A mark stands for some `thing`s, and a `drawing` is those things
//! on their cells. `grids` makes drawings of a text, and the `slidegen` crate of Tiled's maps.
//! `assemble` makes a board of a drawing, and `parts` takes a board apart again.

mod assemble;
mod cells;
mod drawing;
mod floor;
mod grids;
mod parts;
mod starter;
#[cfg(test)]
mod tests;
mod thing;
mod values;

use std::collections::BTreeMap;

pub use drawing::{Drawing, Placed, Spot, Undrawn, read_drawings};
pub(super) use grids::read;
pub use parts::{level_keys, parts};
pub(super) use starter::starter;
pub use thing::{Class, Thing};

use super::grid;
use crate::text::excerpt;

/// The most marks, with every range spelt out.
const MAX_MARKS: usize = 10_000;

/// What the marks of a grid of characters, or the tiles of a Tiled map, mean.
///
/// ```
/// use slidegen_levels::notation::{Legend, ReadOptions, read_with};
///
/// let toml = "kind = 'ice'\n[marks]\n_ = 'empty'\n0 = 'blocker'\nS = 'ruby'\nF = 'goal rough'";
/// let mut options = ReadOptions::default();
/// options.legend = Some(Legend::from_toml(toml)?);
/// let pack = read_with(b"Level 1\nS_F_\n_0__", &options)?.pack;
/// assert_eq!(pack.levels[0].puzzle.size(), (4, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    /// The keys of the text grid that hold for every level, each with a line's value.
    keys: Vec<(String, String)>,
    marks: BTreeMap<String, Vec<Thing>>,
}

/// What is wrong with a [`Legend`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LegendError(String);

impl Legend {
    /// Reads keys of the text grid, and under `[marks]` the words for each mark.
    pub fn from_toml(text: &str) -> Result<Self, LegendError> {
        let text =
            Vec::from_iter(text.lines().map(|it| if it.starts_with("```") { "" } else { it }));
        let text = text.join("\n");
        let table: toml::Table = toml::from_str(&text).map_err(|error: toml::de::Error| {
            let line = text[..error.span().map_or(0, |it| it.start)].matches('\n').count() + 1;
            let advice = r#"put marks and their words in quotes, as in "." = "empty""#;
            LegendError(format!("line {line}: {}; {advice}", error.message()))
        })?;
        let mut legend = Self::default();
        for (key, value) in table {
            match value {
                toml::Value::Table(marks) if key.eq_ignore_ascii_case("marks") => {
                    legend.add_marks(marks)
                }
                value => legend.add_key(&key, value),
            }
            .map_err(LegendError)?;
        }
        Ok(legend)
    }

    /// What a `mark` stands for.
    #[doc(hidden)]
    pub fn things(&self, mark: &str) -> Option<&[Thing]> {
        self.marks.get(mark).map(Vec::as_slice)
    }

    fn add_key(&mut self, key: &str, value: toml::Value) -> Result<(), String> {
        if !grid::drawn::is_key(key) {
            let advice = match grid::drawn::meant(key) {
                Some(meant) => format!("did you mean {meant:?}?"),
                None => "a legend has the keys of the text grid, and then [marks]".into(),
            };
            return Err(format!("unknown key {}; {advice}", excerpt(key)));
        }
        self.keys.push((key.into(), in_words(value)));
        Ok(())
    }

    /// A mark that is listed by itself wins over a range that has it.
    fn add_marks(&mut self, marks: toml::Table) -> Result<(), String> {
        let (ranges, singles): (Vec<_>, Vec<_>) =
            marks.into_iter().partition(|it| range(&it.0).is_some());
        for (mark, words) in ranges.into_iter().chain(singles) {
            let things = Thing::list(&in_words(words)).map_err(|cause| {
                let is_key = mark.len() > 2 && grid::drawn::is_key(&mark);
                let advice = if is_key { "; if this is a key, move it above [marks]" } else { "" };
                format!("the mark {}: {cause}{advice}", excerpt(&mark))
            })?;
            let all = range(&mark).unwrap_or_else(|| vec![mark]);
            self.marks.extend(all.into_iter().map(|mark| (mark, things.clone())));
            if self.marks.len() > MAX_MARKS {
                return Err(format!("it has more than {MAX_MARKS} marks"));
            }
        }
        Ok(())
    }
}

/// A `value` as a line of the text grid has it.
fn in_words(value: toml::Value) -> String {
    match value {
        toml::Value::String(text) => text,
        toml::Value::Integer(number) => number.to_string(),
        toml::Value::Float(number) => number.to_string(),
        toml::Value::Boolean(truth) => truth.to_string(),
        toml::Value::Datetime(date) => date.to_string(),
        toml::Value::Array(items) => Vec::from_iter(items.into_iter().map(in_words)).join(" "),
        toml::Value::Table(keys) => {
            Vec::from_iter(keys.into_iter().map(|(key, it)| format!("{key} {}", in_words(it))))
                .join(", ")
        }
    }
}

/// The marks that a range such as `a..z` or `10..99` stands for.
fn range(mark: &str) -> Option<Vec<String>> {
    let (first, last) = mark.split_once("..")?;
    let marks = match (
        first.parse::<u32>(),
        last.parse::<u32>(),
        first.parse::<char>(),
        last.parse::<char>(),
    ) {
        (Ok(first), Ok(last), ..) => {
            Vec::from_iter((first..=last).take(MAX_MARKS + 1).map(|it| it.to_string()))
        }
        (.., Ok(first), Ok(last)) if first.is_alphabetic() && last.is_alphabetic() => (first
            ..=last)
            .filter(|it| it.is_alphabetic())
            .take(MAX_MARKS + 1)
            .map(String::from)
            .collect(),
        _ => return None,
    };
    (!marks.is_empty()).then_some(marks)
}
