//! Numbers as spreadsheets write them: with a point or a comma, and with thousands set apart.
//!
//! Only one form has two readings, as in `1,234`. The table's other numbers mostly settle that.

use super::{Row, Table};
use crate::error::Result;

/// The marks that may stand before decimals.
const MARKS: [char; 2] = ['.', ','];

impl Table {
    /// The number in a cell, unless that is empty. If it `is_count`, a reading that is whole wins.
    pub(crate) fn number(&self, row: &Row, column: usize, is_count: bool) -> Result<Option<f64>> {
        let text = row.text(column);
        if text.is_empty() {
            return Ok(None);
        }
        match MARKS.map(|mark| read(&text, mark)) {
            [None, None] => Err(self.must_be(row, column, "a number")),
            [Some(point), Some(comma)] if point != comma => {
                let whole = [point, comma].map(|it| is_count && it.fract() == 0.0);
                match (self.decimal_mark(), whole) {
                    (Some('.'), _) | (None, [true, false]) => Ok(Some(point)),
                    (Some(_), _) | (None, [false, true]) => Ok(Some(comma)),
                    // That is how programs write tables.
                    _ if self.separator == b',' && text.contains('.') => Ok(Some(point)),
                    _ => Err(self.fault(row, format_args!(
                        "{text} may be {point} or {comma}; write it with no mark for thousands, or \
                         with other than three decimals"
                    ))),
                }
            }
            [point, comma] => Ok(point.or(comma)),
        }
    }

    /// The whole number from 1 up that is in a cell, unless that is empty.
    pub(crate) fn count(&self, row: &Row, column: usize) -> Result<Option<u32>> {
        match self.number(row, column, true)? {
            Some(it) if it.fract() != 0.0 || !(1.0..=u32::MAX.into()).contains(&it) => {
                Err(self.must_be(row, column, "a whole number from 1 up"))
            }
            number => Ok(number.map(|it| it as u32)),
        }
    }

    fn decimal_mark(&self) -> Option<char> {
        *self.decimal_mark.get_or_init(|| {
            let cells = || self.rows.iter().flat_map(|row| &row.cells).map(str::trim);
            let is_shown = |mark, other| {
                cells().any(|cell| read(cell, mark).is_some() && read(cell, other).is_none())
            };
            match (is_shown('.', ','), is_shown(',', '.')) {
                (true, false) => Some('.'),
                (false, true) => Some(','),
                _ => None,
            }
        })
    }
}

/// Whether `text` is a number in some spelling.
pub(crate) fn is_number(text: &str) -> bool {
    MARKS.iter().any(|&mark| read(text, mark).is_some())
}

/// The number that `text` is, if this `mark` stands before decimals.
fn read(text: &str, mark: char) -> Option<f64> {
    let (whole, decimals) = text.split_once(mark).unwrap_or((text, ""));
    let sets_apart = |it: char| it.is_whitespace() || ".,'’".contains(it);
    let mut groups = whole.split(sets_apart);
    let first = groups.next()?.trim_start_matches(['-', '+']);
    let may_lead = (1..=3).contains(&first.len()) && !first.starts_with('0');
    if !groups.all(|group| may_lead && group.len() == 3) {
        return None;
    }
    let point = if decimals.is_empty() { "" } else { "." };
    let plain = format!("{}{point}{decimals}", whole.replace(sets_apart, ""));
    plain.parse().ok().filter(|it: &f64| it.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The number in the second column of the first row.
    fn first(text: &str, is_count: bool) -> Result<f64, String> {
        let table = Table::of(text).unwrap();
        table.number(&table.rows[0], 1, is_count).map(Option::unwrap).map_err(|it| it.to_string())
    }

    #[test]
    fn each_spelling_of_a_number_is_read() {
        for cell in ["1234.5", "1234,5", "1,234.5", "1.234,50", "1 234,5", "1'234.5", "1.2345E+03"]
        {
            assert_eq!(first(&format!("id;n\na;{cell}"), false), Ok(1234.5), "{cell}");
        }
        for cell in ["1 2", "1,2,3", "NaN", "inf", "1e999", "12%", "-"] {
            assert!(first(&format!("id;n\na;{cell}"), false).unwrap_err().contains("a number"));
        }
    }

    #[test]
    fn three_digits_after_a_mark_are_read_as_the_table_shows() {
        assert_eq!(first("id;n\na;1,234\nb;2,5", false), Ok(1.234));
        assert_eq!(first("id;n\na;1,234\nb;2.5", false), Ok(1234.0));
        assert_eq!(first("id;n\na;1.234", true), Ok(1234.0));
        assert_eq!(first("id,n\na,1.234", false), Ok(1.234));
        assert!(first("id;n\na;1,234", false).unwrap_err().contains("may be 1234 or 1.234"));
        assert!(first("id;n\na;12,000", true).is_err());
    }
}
