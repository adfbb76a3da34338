//! Putting a chapter's finished levels in playing order, under its name and on its dates.

use std::collections::HashMap;

use serde_json::Value;
use slidegen_levels::{Chapter, Extras, Level, Pack, Place};

use crate::dice::Dice;
use crate::recipe::{CheckedChapter, Origin};
use crate::{Order, Settings};

/// Sorts and labels the `levels` of a chapter with these `settings`. `dice` shuffle them. Whatever
/// the order, its lessons come first, and rise.
///
/// Where each slot has a place of its own, an empty one leaves its day empty too, so that every
/// other level keeps its weekday.
pub(crate) fn arrange(
    levels: &mut [(Origin, Level)],
    settings: &Settings,
    &CheckedChapter { count, lessons, ref maker, .. }: &CheckedChapter,
    mut dice: Dice,
) {
    let order = settings.order.unwrap_or_default();
    let places: Option<Vec<usize>> = match order {
        Order::Planned => (lessons..count).map(|slot| maker.place(slot)).collect(),
        Order::Rising | Order::Falling => None,
        Order::Shuffled => {
            let mut places = Vec::from_iter(lessons..count);
            dice.shuffle(&mut places);
            Some(places)
        }
    };
    let place = |origin: &Origin| places.as_ref()?.get(origin.slot.checked_sub(lessons)?).copied();

    levels.sort_by_key(|(origin, _)| origin.slot);
    let (first, rest) = levels.split_at_mut(levels.partition_point(|it| it.0.slot < lessons));
    first.sort_by_key(|(_, level)| (level.par, maker.rank(level)));
    rest.sort_by_key(|(origin, level)| (place(origin), maker.rank(level)));
    if order == Order::Falling {
        rest.reverse();
    }
    for (position, (origin, level)) in levels.iter_mut().enumerate() {
        let day = place(origin).unwrap_or(position) as i64;
        level.date = settings.first_date.and_then(|first| first.plus_days(day)).or(level.date);
        level.chapter = settings.name.clone().or(level.chapter.take());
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

/// A recipe's `extra`, as the keys of a pack or a chapter.
pub(crate) fn extras(extra: Option<&Value>) -> Extras {
    let mut extras = Extras::default();
    if let Some(extra) = extra {
        let json = serde_json::value::to_raw_value(extra).expect("it is JSON already");
        extras.push(Place::Top, "extra".into(), json);
    }
    extras
}
