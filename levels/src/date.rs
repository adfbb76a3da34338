//! The day on which a daily puzzle is played.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, Days, NaiveDate};
use serde::{Serialize, Serializer};

/// A day of the years 0 to 9999, in no time zone. It is written as `2027-01-31`.
///
/// ```
/// use slidegen_levels::Date;
///
/// let day: Date = "2028-02-28".parse()?;
/// assert_eq!(day.plus_days(2).unwrap().to_string(), "2028-03-01");
/// assert_eq!(day.weekday(), "Monday");
/// assert!("2027-02-29".parse::<Date>().is_err());
/// # Ok::<(), slidegen_levels::DateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(NaiveDate);

/// Text that names no day.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a date; write the year, month and day, as in 2027-01-31")]
pub struct DateError(String);

impl Date {
    /// The last day that can be written.
    pub const LAST: Self = Self(NaiveDate::from_ymd_opt(9999, 12, 31).unwrap());

    /// The day so many `days` later, or earlier, if that is within the years 0 to 9999.
    pub fn plus_days(self, days: i64) -> Option<Self> {
        let distance = Days::new(days.unsigned_abs());
        let day = match days < 0 {
            true => self.0.checked_sub_days(distance),
            false => self.0.checked_add_days(distance),
        };
        day.filter(|day| day.year() >= 0 && *day <= Self::LAST.0).map(Self)
    }

    /// How many days later it is than `other`.
    pub fn days_after(self, other: Self) -> i64 {
        (self.0 - other.0).num_days()
    }

    /// Its day of the week, in English.
    pub fn weekday(self) -> &'static str {
        let names = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
        names[self.0.weekday().num_days_from_monday() as usize]
    }
}

impl FromStr for Date {
    type Err = DateError;

    /// Only the form that is written is read, since games compare dates as text.
    fn from_str(text: &str) -> Result<Self, DateError> {
        let date = text.parse().ok().and_then(|day| Self(day).plus_days(0));
        date.filter(|date| date.to_string() == text).ok_or_else(|| DateError(text.to_owned()))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}
