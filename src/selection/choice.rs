//! Reading which levels a user means: a list such as `5,12..14,intro`, or a chapter's name.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use slidegen_levels::words::{closest, count};

use super::UNNAMED;
use crate::error::{Result, bail, ensure};
use crate::{Chapter, Date, Level, LevelLabel, Pack};

/// An error lists this many chapters.
const MAX_LISTED: usize = 12;

/// A level of the input.
#[derive(Clone, Copy)]
pub(crate) enum Entry<'a> {
    Valid(&'a Level),
    /// Only its label could be read.
    Invalid(&'a LevelLabel),
}

impl<'a> Entry<'a> {
    fn level(self) -> Option<&'a Level> {
        if let Self::Valid(level) = self { Some(level) } else { None }
    }

    fn is_called(self, wanted: &str) -> bool {
        match self {
            Self::Valid(level) => level.id == wanted || level.name.as_deref() == Some(wanted),
            Self::Invalid(label) => label.title.as_deref() == Some(wanted),
        }
    }
}

/// The levels to choose from.
pub(crate) struct Choice<'a> {
    /// What messages call the input.
    pub name: &'a str,
    /// Every level of the input, in order.
    pub entries: Vec<Entry<'a>>,
    /// The numbers of those that are chosen so far, rising from 1.
    pub numbers: Vec<usize>,
}

impl<'a> Choice<'a> {
    /// All the levels of `pack`.
    pub fn of(pack: &'a Pack) -> Self {
        let entries = Vec::from_iter(pack.levels.iter().map(Entry::Valid));
        Self { name: UNNAMED, numbers: (1..=entries.len()).collect(), entries }
    }

    /// Keeps the levels in the list `wanted`.
    pub fn only(self, wanted: &str) -> Result<Self> {
        let mut numbers = self.listed(wanted)?;
        numbers.sort_unstable();
        Ok(Self { numbers, ..self })
    }

    /// The chosen levels in the list `wanted`, in its order and each once, unless all of that text
    /// is one level's id or name.
    pub fn listed(&self, wanted: &str) -> Result<Vec<usize>> {
        if let Some(number) = self.one(wanted, self.numbers.iter().copied()) {
            return Ok(vec![number]);
        }
        let is_whole = self.one(wanted, self.all()).is_some();
        let items =
            if is_whole { vec![wanted] } else { wanted.split(',').map(str::trim).collect() };
        let mut unlisted: HashSet<usize> = self.numbers.iter().copied().collect();
        let mut listed = Vec::new();
        for item in items {
            ensure!(
                is_whole || !item.is_empty(),
                "{wanted:?} lacks a level where one is expected; write a list as in 5,12..14"
            );
            listed.extend(self.item(item)?.into_iter().filter(|number| unlisted.remove(number)));
        }
        let before = count(self.numbers.len(), "level");
        let span = self.numbers.first().zip(self.numbers.last());
        let span = span.map(|(first, last)| format!("from {first} to {last}")).unwrap_or_default();
        ensure!(
            !listed.is_empty(),
            "{}: {wanted:?} is not among the {before} picked, whose numbers run {span}",
            self.name
        );
        Ok(listed)
    }

    /// Keeps the levels of the chapter `wanted`, and the invalid ones, which may be of any chapter.
    pub fn chapter(mut self, wanted: &str, listed: &[Chapter]) -> Result<Self> {
        let used = self.entries.iter().filter_map(|it| it.level()?.chapter.as_deref());
        let mut seen = HashSet::new();
        let known = listed.iter().map(|it| it.name.as_str()).chain(used);
        let known: Vec<&str> = known.filter(|&name| seen.insert(name)).collect();
        let name = self.name;
        ensure!(
            known.contains(&wanted),
            "{name} has no chapter {wanted:?}; {}",
            advice(wanted, &known)
        );
        let which = if self.numbers.len() < self.entries.len() { "picked " } else { "" };
        let is_in_it = |level: &Level| level.chapter.as_deref() == Some(wanted);
        self.numbers.retain(|number| self.entries[number - 1].level().is_none_or(is_in_it));
        ensure!(!self.numbers.is_empty(), "{name} has no {which}level in the chapter {wanted:?}");
        Ok(self)
    }

    fn all(&self) -> RangeInclusive<usize> {
        1..=self.entries.len()
    }

    /// The level with this number, or else the first with this id or name. `007` is no number,
    /// since it is more likely a mistyped id.
    fn one(&self, wanted: &str, mut among: impl Iterator<Item = usize> + Clone) -> Option<usize> {
        let number = wanted.parse().ok().filter(|it: &usize| it.to_string() == wanted);
        number
            .filter(|&number| among.clone().any(|it| it == number))
            .or_else(|| among.find(|number| self.entries[number - 1].is_called(wanted)))
    }

    /// The numbers that one item of a list stands for.
    fn item(&self, item: &str) -> Result<Vec<usize>> {
        let chosen = self.one(item, self.numbers.iter().copied());
        if let Some(number) = chosen.or_else(|| self.one(item, self.all())) {
            return Ok(vec![number]);
        }
        let (name, held) = (self.name, count(self.entries.len(), "level"));
        let range = item.split_once("..").map(|(from, to)| (from.trim(), to.trim()));
        let (from, to) = range.unwrap_or((item, item));
        let backwards = || format!("the range {item} runs backwards; write {to}..{from}");

        if let Some((first, last)) = ends(from, to, |text| text.parse::<Date>().ok()) {
            ensure!(first.zip(last).is_none_or(|(first, last)| first <= last), "{}", backwards());
            let is_within =
                |day| first.is_none_or(|it| it <= day) && last.is_none_or(|it| day <= it);
            let days =
                self.entries.iter().zip(1..).filter_map(|(it, at)| Some((it.level()?.date?, at)));
            let found = Vec::from_iter(days.clone().filter(|it| is_within(it.0)).map(|it| it.1));
            let dates = match days.clone().min().zip(days.max()) {
                Some(((first, _), (last, _))) => format!("its dates run from {first} to {last}"),
                None => "its levels have no dates".into(),
            };
            ensure!(!found.is_empty(), "{name} has no level dated {item}; {dates}");
            return Ok(found);
        }
        if let Some((first, last)) = range.and(ends(from, to, number)) {
            let is_held = [first, last].iter().flatten().all(|it| self.all().contains(it));
            ensure!(is_held, "{name} has {held}, numbered from 1, so {item} is out of range");
            let (first, last) = (first.unwrap_or(1), last.unwrap_or(self.entries.len()));
            ensure!(first <= last, "{}", backwards());
            return Ok((first..=last).collect());
        }
        let advice = match item.split_once('-').map(|(from, to)| (number(from), number(to))) {
            Some((Some(from), Some(to))) => format!("; for a range, write {from}..{to}"),
            _ if range.is_some() => "; a range is of numbers or dates, as in 12..14 or 40..".into(),
            _ => String::new(),
        };
        bail!("{name} has {held}, and none with the number, id or name {item:?}{advice}")
    }
}

/// The two ends of a range, if they can be read. One of them may be left open.
fn ends<T>(
    from: &str,
    to: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Option<(Option<T>, Option<T>)> {
    let end = |text: &str| if text.is_empty() { Some(None) } else { read(text).map(Some) };
    end(from).zip(end(to)).filter(|(first, last)| first.is_some() || last.is_some())
}

/// A number that is too large to hold is out of any pack's range all the same.
fn number(text: &str) -> Option<usize> {
    let is_number = !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(usize::MAX))
}

/// What to say of a chapter that is not one of those `known`.
fn advice(wanted: &str, known: &[&str]) -> String {
    let lower = Vec::from_iter(known.iter().map(|name| name.to_lowercase()));
    let near = closest(wanted, lower.iter().map(String::as_str));
    if let Some(index) = lower.iter().position(|name| Some(name.as_str()) == near) {
        return format!("did you mean {:?}?", known[index]);
    }
    let names = Vec::from_iter(known.iter().take(MAX_LISTED).map(|name| format!("{name:?}")));
    match known.len() {
        0 => "its levels have no chapters".into(),
        1..=MAX_LISTED => format!("it has {}", names.join(", ")),
        all => format!("it has {} and {} more", names.join(", "), all - MAX_LISTED),
    }
}
