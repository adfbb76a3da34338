//! Putting a chapter's finished levels in playing order, under its name and on its dates.

use std::collections::HashMap;

use serde_json::Value;
use slidegen_levels::{Chapter, Extras, Level, Pack, Place};

use crate::dice::Dice;
use crate::maker::Maker;
use crate::recipe::{CheckedChapter, Origin};
use crate::{Order, Settings};

/// The order of one chapter's levels. Whatever that is, its lessons come first, and rise.
pub(crate) struct Arrangement<'a> {
    settings: &'a Settings,
    maker: &'a dyn Maker,
    lessons: usize,
    /// That of each slot after the lessons, if each has a place of its own.
    places: Option<Vec<usize>>,
}

impl<'a> Arrangement<'a> {
    /// That of a chapter with these `settings`. `dice` shuffle it.
    pub fn new(
        settings: &'a Settings,
        &CheckedChapter { count, lessons, ref maker, .. }: &'a CheckedChapter,
        mut dice: Dice,
    ) -> Self {
        let places = match settings.order.unwrap_or_default() {
            Order::Planned => (lessons..count).map(|slot| maker.place(slot)).collect(),
            Order::Rising | Order::Falling => None,
            Order::Shuffled => {
                let mut places = Vec::from_iter(lessons..count);
                dice.shuffle(&mut places);
                Some(places)
            }
        };
        Self { settings, maker: &**maker, lessons, places }
    }

    pub fn place(&self, slot: usize) -> Option<usize> {
        self.places.as_ref()?.get(slot.checked_sub(self.lessons)?).copied()
    }

    /// What sorts the `level` of a `slot`. Without the level, that is known only if the slot has a
    /// place of its own.
    pub fn key(&self, slot: usize, level: Option<&Level>) -> Option<[i64; 4]> {
        let rank = level.map(|it| i64::from(self.maker.rank(it)));
        let sign = if self.settings.order == Some(Order::Falling) { -1 } else { 1 };
        Some(match self.place(slot) {
            _ if slot < self.lessons => {
                [0, level?.par_or_length().unwrap_or(0).into(), rank?, slot as i64]
            }
            Some(place) => [1, place as i64, 0, 0],
            None => [2, sign * rank?, sign * slot as i64, 0],
        })
    }

    /// Sorts and labels the chapter's `levels`.
    ///
    /// Where each slot has a place of its own, an empty one leaves its day empty too, so that every
    /// other level keeps its weekday.
    pub fn arrange(&self, levels: &mut [(Origin, Level)]) {
        let Settings { first_date, name, .. } = self.settings;
        levels.sort_by_key(|(origin, level)| self.key(origin.slot, Some(level)));
        for (position, (origin, level)) in levels.iter_mut().enumerate() {
            let day = self.place(origin.slot).unwrap_or(position) as i64;
            level.date = first_date.and_then(|first| first.plus_days(day)).or(level.date);
            level.chapter = name.clone().or(level.chapter.take());
            give_extra(level, self.settings);
        }
    }
}

/// Moves each of `items` after the first so many, which are `old`, to the end of the old ones of
/// its `world`. Those of a new world, or of none, stay last.
pub(crate) fn join_worlds<T>(items: &mut Vec<T>, old: usize, world: impl Fn(&T) -> Option<String>) {
    let ends: HashMap<String, usize> =
        items[..old].iter().zip(0..).filter_map(|(it, place)| Some((world(it)?, place))).collect();
    let mut placed = Vec::from_iter(items.drain(..).enumerate());
    for (place, item) in &mut placed[old..] {
        *place = world(item).and_then(|name| ends.get(&name).copied()).unwrap_or(*place);
    }
    placed.sort_by_key(|&(place, _)| place);
    items.extend(placed.into_iter().map(|(_, item)| item));
}

/// Lists the chapter with these `settings` in `pack`, if it has a name. Chapters of one name are
/// one.
pub(crate) fn list(pack: &mut Pack, settings: &Settings) {
    let Some(name) = &settings.name else { return };
    let index = pack.chapters.iter().position(|it| it.name == *name).unwrap_or_else(|| {
        pack.chapters.push(Chapter::new(name));
        pack.chapters.len() - 1
    });
    if pack.chapters[index].extras.is_empty() {
        pack.chapters[index].extras = extras(settings.extra.as_ref());
    }
}

/// Gives `level` the data that its chapter's `settings` have for it, unless it has some already.
pub(crate) fn give_extra(level: &mut Level, settings: &Settings) {
    if level.extras.is_empty() {
        level.extras = extras(settings.level_extra.as_ref());
    }
}

/// A recipe's `extra`, as the keys of a pack, a chapter or a level.
pub(crate) fn extras(extra: Option<&Value>) -> Extras {
    let mut extras = Extras::default();
    if let Some(extra) = extra {
        let json = serde_json::value::to_raw_value(extra).expect("it is JSON already");
        extras.push(Place::Top, "extra".into(), json);
    }
    extras
}
