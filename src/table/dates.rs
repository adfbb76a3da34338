//! Dates as spreadsheets write them.
//!
//! `01/02/2027` names two days. So a column is read as a whole: in the one order of day, month and
//! year that suits all its cells, or else in the one that gives most levels the dates that they have.

use chrono::{Days, NaiveDate, Weekday};

use super::{Row, Table};
use crate::Date;
use crate::error::Result;

/// The orders in which a date may have its numbers, when none of them is plainly the year.
const ORDERS: [&str; 3] = ["%d %m %Y", "%m %d %Y", "%Y %m %d"];
/// The day from which spreadsheets count, and so what they save where a cell has lost its format.
const DAY_ZERO: NaiveDate = NaiveDate::from_ymd_opt(1899, 12, 30).unwrap();

impl Table {
    /// The date in this `column` of each of the `rows`, whose levels now have the dates beside them.
    pub(crate) fn dates(
        &self,
        rows: &[(&Row, Option<Date>)],
        column: usize,
    ) -> Result<Vec<Option<Date>>> {
        let cells = Vec::from_iter(rows.iter().map(|(row, _)| row.text(column)));
        let readings = Vec::from_iter(cells.iter().map(|cell| ORDERS.map(|it| read(cell, it))));
        let mut orders = Vec::from_iter(0..ORDERS.len());
        for (index, own) in readings.iter().enumerate().filter(|it| !cells[it.0].is_empty()) {
            orders.retain(|&order| own[order].is_some());
            if orders.is_empty() {
                let wanted = match own.iter().any(Option::is_some) {
                    true => "a date with day and month in the order of those above",
                    false => "a date, as in 2027-01-31",
                };
                return Err(self.must_be(rows[index].0, column, wanted));
            }
        }
        let in_doubt = |orders: &[usize]| {
            let differs =
                |own: &[Option<Date>; 3]| orders.iter().any(|&it| own[it] != own[orders[0]]);
            Vec::from_iter((0..rows.len()).filter(|&index| differs(&readings[index])))
        };
        let doubtful = in_doubt(&orders);
        let unchanged =
            |order: usize| doubtful.iter().filter(|&&it| readings[it][order] == rows[it].1).count();
        // One row that keeps its date might as well be meant to get the other.
        let telling = orders.iter().find(|&&it| unchanged(it) > (doubtful.len() / 2).max(1));
        if let Some(&order) = telling {
            orders = vec![order];
        } else if let Some(&first) = doubtful.first() {
            let usual = |&order: &usize| match order {
                0 => true,
                1 => !cells[first].contains('.'),
                _ => cells[first].contains('-'),
            };
            orders = Vec::from_iter(orders.iter().copied().filter(usual).chain(
                // An unusual order is still better than none.
                orders.iter().copied().filter(|_| !orders.iter().any(usual)),
            ));
        }
        match in_doubt(&orders).first() {
            None => Ok(readings.iter().map(|own| own[orders[0]]).collect()),
            Some(&index) => {
                let days = orders.iter().filter_map(|&order| readings[index][order]);
                let days = Vec::from_iter(days.map(|day| day.to_string())).join(" or ");
                let (cell, advice) = (&cells[index], "write dates as year-month-day");
                Err(self.fault(rows[index].0, format_args!("{cell} may be {days}; {advice}")))
            }
        }
    }
}

/// The day that a `cell` names. If it is all small numbers, they are in this `order`.
fn read(cell: &str, order: &str) -> Option<Date> {
    let words = words(cell)?;
    let is_name = |word: &str| word.starts_with(char::is_alphabetic);
    let format = match words[..] {
        [days] if days.len() == 5 => {
            let day = DAY_ZERO.checked_add_days(Days::new(days.parse().ok()?))?;
            return day.to_string().parse().ok();
        }
        [digits] if digits.len() == 8 => "%Y%m%d",
        [month, _, _] if is_name(month) => "%B %d %Y",
        [year, month, _] if year.len() == 4 && is_name(month) => "%Y %B %d",
        [year, _, _] if year.len() == 4 => "%Y %m %d",
        [_, month, _] if is_name(month) => "%d %B %Y",
        [_, _, _] => order,
        _ => return None,
    };
    let year = words[if format.starts_with("%Y") { 0 } else { 2 }].len();
    let format = match year {
        2 => format.replace("%Y", "%y"),
        4 | 8 => format.into(),
        _ => return None,
    };
    NaiveDate::parse_from_str(&words.join(" "), &format).ok()?.to_string().parse().ok()
}

/// The day, the month and the year in a `cell`, without any weekday or midnight. Another time of day
/// may be a midnight of another time zone, and so of another date.
fn words(cell: &str) -> Option<Vec<&str>> {
    let (date, time) = cell.split_at(match cell.find(':') {
        Some(colon) => cell[..colon].rfind([' ', 'T'])?,
        None => cell.len(),
    });
    let hour = time.split(['+', '-', 'Z']).next()?.replace([' ', 'T', ':', '.', '0'], "");
    if !["", "12AM"].contains(&hour.to_uppercase().as_str()) {
        return None;
    }
    let words = date.split(|it: char| it.is_whitespace() || "-/.,年月日".contains(it));
    let words = words.filter(|word| !word.is_empty() && word.parse::<Weekday>().is_err());
    Some(words.take(4).map(bare).collect())
}

/// `word` as a parser of dates takes it: `1st` is 1, and `Sept` is `Sep`.
fn bare(word: &str) -> &str {
    let number = ["st", "nd", "rd", "th"].iter().find_map(|it| word.strip_suffix(it));
    match number.filter(|it| it.parse::<u8>().is_ok()) {
        None if word.eq_ignore_ascii_case("sept") => "Sep",
        number => number.unwrap_or(word),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The dates in some `cells`, whose levels now have these days of January 2027.
    fn dates(cells: &[&str], days: &[u32]) -> Result<String, String> {
        let table = Table::of(&format!("id;date\na;{}", cells.join("\na;"))).unwrap();
        let now = |index: usize| format!("2027-01-{:02}", days.get(index)?).parse().ok();
        let rows = Vec::from_iter(table.rows.iter().enumerate().map(|(at, row)| (row, now(at))));
        let dates = table.dates(&rows, 1).map_err(|it| it.to_string())?;
        Ok(Vec::from_iter(dates.iter().flatten().map(Date::to_string)).join(" "))
    }

    #[test]
    fn each_spelling_of_a_day_is_read() {
        let spellings = "2027-01-31|2027/1/31|31.01.2027|31/01/27|1/31/2027|31-Jan-27|20270131|46418|\
                         Sunday, January 31st, 2027|2027-01-31T00:00:00Z|1/31/2027 12:00:00 AM|2027年1月31日";
        for cell in spellings.split('|') {
            assert_eq!(dates(&[cell], &[]).as_deref(), Ok("2027-01-31"), "{cell}");
        }
        for cell in ["2027-02-30", "31 Jan", "2027-01-30T23:00:00Z", "1/2/3", "soon", "7", "é:"] {
            assert!(dates(&[cell], &[]).unwrap_err().contains("must be a date"), "{cell}");
        }
    }

    #[test]
    fn the_order_of_day_and_month_is_that_of_the_whole_column() {
        assert_eq!(dates(&["01/02/2027", "13/02/2027"], &[]).unwrap(), "2027-02-01 2027-02-13");
        assert_eq!(dates(&["01.02.2027", ""], &[]).unwrap(), "2027-02-01");
        let kept = dates(&["1/2/27", "1/3/27", "1/9/27"], &[2, 3, 4]);
        assert_eq!(kept.unwrap(), "2027-01-02 2027-01-03 2027-01-09");
        let doubt = dates(&["01/02/2027"], &[2]).unwrap_err();
        assert!(doubt.contains("line 2: 01/02/2027 may be 2027-02-01 or 2027-01-02"), "{doubt}");
        assert!(dates(&["13/01/2027", "01/14/2027"], &[]).unwrap_err().contains("line 3"));
    }
}
