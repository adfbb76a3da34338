//! Parting a line into cells: its characters, or what stands between its spaces or commas.

use super::Legend;
use crate::tiles::MAX_SIDE;

/// A line with more cells than this is no row, and the rest of it is not looked at.
const MAX_CELLS: usize = MAX_SIDE as usize * MAX_SIDE as usize;
/// Between two of one of these there is a cell, even if nothing is written.
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// These stand around rows and cells in a program's source.
const BRACKETS: &str = "[](){}\"'";

/// The cells of one line.
pub(super) struct Cells<'a> {
    pub marks: Vec<&'a str>,
    /// Whether each character is one.
    pub is_packed: bool,
}

impl Legend {
    /// Whether some mark has this `character`, which therefore parts no cells.
    pub(super) fn uses(&self, character: char) -> bool {
        self.things(character.encode_utf8(&mut [0; 4])).is_some()
    }

    /// A `line` of a program's source without what stands around its marks, as in `rows = ["R.",`
    /// or `{0, 1}, # top`. It also says whether that declares a new grid.
    pub(super) fn without_code<'a>(&self, line: &'a str) -> (&'a str, bool) {
        let is_opening = |it: char| "[{(\"'".contains(it) && !self.uses(it);
        let Some((before, rest)) = line.find(is_opening).map(|at| line.split_at(at)) else {
            return (line, false);
        };
        let declared = ["=", "\":", "new "].into_iter().filter(|it| !self.uses('=') || *it != "=");
        let start = declared.filter_map(|it| {
            let from = line.find(it)? + it.len();
            Some(from + line[from..].find(is_opening)?)
        });
        let (start, is_listed) = (start.max(), before.trim().is_empty());
        let rest = start.map_or(rest, |at| &line[at..]);
        let comments = [" # ", " -- "].into_iter().filter_map(|it| rest.find(it));
        let end = comments.filter(|&at| rest[..at].trim_end().ends_with([',', ']', '}'])).min();
        let rest = end.map_or(rest, |at| &rest[..at]);
        // A title may have an equals sign too, but no list and only letters after it.
        let is_mark = |it: char| {
            it.is_ascii_digit() || it.is_ascii_graphic() && !it.is_alphabetic() && self.uses(it)
        };
        let count = |marks: &[char]| rest.matches(marks).count();
        match start {
            Some(_)
                if rest.contains(is_mark)
                    || rest.starts_with(['[', '{']) && rest.contains(['"', '\'', ',']) =>
            {
                (rest, count(&['[', '{']) > count(&[']', '}']))
            }
            None if is_listed => (rest, false),
            _ => (line, false),
        }
    }

    pub(super) fn cells<'a>(&self, line: &'a str) -> Cells<'a> {
        let is_padding = |it: char| {
            (it.is_whitespace() || BRACKETS.contains(it) || SEPARATORS.contains(&it))
                && !self.uses(it)
        };
        let bare = line.trim_matches(is_padding);
        let separator = SEPARATORS.into_iter().find(|&it| line.contains(it) && !self.uses(it));
        let has_blanks = self.things("").is_some();
        let marks: Vec<&str> = match separator {
            Some(separator) if bare.contains(separator) || has_blanks => {
                // A spreadsheet pads short rows, unless a blank cell is a mark.
                let row = if has_blanks { line } else { line.trim_end_matches(is_padding) };
                let row = row.trim_start_matches(|it| it == '|' && is_padding(it));
                row.split(separator)
                    .map(|it| it.trim_matches(is_padding))
                    .take(MAX_CELLS + 1)
                    .collect()
            }
            _ if self.uses(' ') => vec![bare],
            _ => bare
                .split_whitespace()
                .map(|it| it.trim_matches(is_padding))
                .take(MAX_CELLS + 1)
                .collect(),
        };
        match marks[..] {
            // With such marks as 1 and 11, it is one cell only if it cannot be several.
            [only] if self.things(only).is_none() || only.chars().all(|it| self.uses(it)) => {
                Cells {
                    marks: only.split_inclusive(|_| true).take(MAX_CELLS + 1).collect(),
                    is_packed: true,
                }
            }
            _ => Cells { marks, is_packed: false },
        }
    }
}
