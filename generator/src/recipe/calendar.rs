//! The dates of a recipe's chapters. Each checked chapter has its own `first_date`, or no dates.

use slidegen_levels::Date;

use super::Settings;

impl Settings {
    /// The day after that of this chapter's last level.
    pub(super) fn next_date(&self) -> Option<Date> {
        self.first_date?.plus_days(self.count.unwrap_or(1).try_into().ok()?)
    }

    /// The settings of levels that follow on from this chapter's, and come after the `latest` date
    /// in use. Its lists go on as its dates do, which keeps a weekday's par on that weekday.
    pub(crate) fn continued(&self, latest: Option<Date>) -> Self {
        fn turn<T>(list: &mut Option<Vec<T>>, count: usize) {
            let list = list.as_deref_mut().unwrap_or_default();
            list.rotate_left(count.checked_rem(list.len()).unwrap_or(0));
        }
        let first_date = self.next_date().max(latest.and_then(|date| date.plus_days(1)));
        let days =
            first_date.zip(self.first_date).map(|(next, first)| next.days_after(first) as usize);
        let (mut next, passed) = (self.clone(), days.or(self.count).unwrap_or(1));
        // The lessons took no part in the lists, and are not given again.
        let passed = passed.saturating_sub(self.lesson_count());
        turn(&mut next.pars, passed);
        turn(&mut next.rhythm, passed);
        turn(&mut next.grades, passed);
        Self { first_date, lessons: None, ..next }
    }
}

/// Dates the `chapters` that have no date of their own: the first from `first`, and each other from
/// where the one before it ends.
pub(super) fn run_on<'a>(first: Date, chapters: impl IntoIterator<Item = &'a mut Settings>) {
    let mut next = Some(first);
    for chapter in chapters {
        chapter.first_date = chapter.first_date.or(next);
        next = chapter.next_date();
    }
}

/// Moves all `dates` alike, so that the earliest is `first`. Says whether there were any.
pub(super) fn shift(first: Date, dates: Vec<&mut Option<Date>>) -> bool {
    let Some(earliest) = dates.iter().filter_map(|date| **date).min() else { return false };
    for date in dates.into_iter().flatten() {
        // One that runs off the calendar is refused along with its chapter.
        *date = date.plus_days(first.days_after(earliest)).unwrap_or(Date::LAST);
    }
    true
}

/// Lays `flags` over checked `chapters`. One that began as the one before it ended still does.
pub(super) fn override_each(chapters: &mut [Settings], flags: &Settings) {
    let mut last_end = None;
    for chapter in chapters {
        let (start, old_end) = (chapter.first_date, chapter.next_date());
        *chapter = flags.over(chapter);
        if let Some((_, new)) = last_end.filter(|&(old, _)| start == Some(old)) {
            chapter.first_date = Some(new);
        }
        last_end = old_end.zip(chapter.next_date());
    }
}
