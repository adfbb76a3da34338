//! Pieces, doors and crates alike, for the mechanics that any of them may have.
//!
//! A line of text names one of them and then gives its value, as in `a 2; b 5`.

use std::collections::BTreeSet;

use super::key::PIECES;
use super::mechanic::{Description, ensure};
use crate::layout::{Conditions, Crate, Door, Layout, Piece};
use crate::sorting::Arrange;
use crate::text::{self, excerpt, label, list, listing_key, number, unquote};

/// A thing that has [`Conditions`].
pub(super) trait Holder: Sized + 'static {
    /// The name of their list in JSON.
    const LIST: &'static str;
    /// What a message calls one.
    const NOUN: &'static str;
    /// A word by which a line of text may name one.
    const EXAMPLE: &'static str;

    fn all(layout: &Layout) -> &[Self];
    fn all_mut(layout: &mut Layout) -> &mut [Self];
    fn conditions(&self) -> &Conditions;
    fn conditions_mut(&mut self) -> &mut Conditions;

    /// The words that the id adds for the one with this index, unless it leaves that one out.
    fn notes(id: &mut Description, index: usize) -> Option<&mut String>;

    /// The indices of those that `word` names in a line of text. There is at least one.
    fn find(layout: &Layout, word: &str) -> Result<Vec<usize>, String>;

    /// Each with the word that names it alone, in the order in which lines list them.
    fn named(layout: &Layout) -> Vec<(String, &Self)>;

    /// What a message calls the one with this index.
    fn title(_: &Layout, index: usize) -> String {
        format!("{} {}", Self::NOUN, index + 1)
    }
}

impl Holder for Piece {
    const LIST: &'static str = PIECES;
    const NOUN: &'static str = "piece";
    const EXAMPLE: &'static str = "a";

    fn all(layout: &Layout) -> &[Self] {
        &layout.pieces
    }

    fn all_mut(layout: &mut Layout) -> &mut [Self] {
        &mut layout.pieces
    }

    fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    fn conditions_mut(&mut self) -> &mut Conditions {
        &mut self.conditions
    }

    fn notes(id: &mut Description, index: usize) -> Option<&mut String> {
        id.pieces.get_mut(index).map(|(_, after)| after)
    }

    fn find(layout: &Layout, word: &str) -> Result<Vec<usize>, String> {
        Ok(vec![text::find(layout, word)?])
    }

    fn named(layout: &Layout) -> Vec<(String, &Self)> {
        let mut all = Vec::from_iter(layout.pieces.iter().map(|it| (label(&it.id).into(), it)));
        all.arrange_by(|it| listing_key(it.1));
        all
    }

    fn title(layout: &Layout, index: usize) -> String {
        format!("piece {:?}", layout.pieces[index].id)
    }
}

impl Holder for Door {
    const LIST: &'static str = "doors";
    const NOUN: &'static str = "door";
    const EXAMPLE: &'static str = "red";

    fn all(layout: &Layout) -> &[Self] {
        &layout.doors
    }

    fn all_mut(layout: &mut Layout) -> &mut [Self] {
        &mut layout.doors
    }

    fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    fn conditions_mut(&mut self) -> &mut Conditions {
        &mut self.conditions
    }

    fn notes(id: &mut Description, index: usize) -> Option<&mut String> {
        id.doors.get_mut(index)
    }

    /// A colour stands for all its doors, and a number for one, from 1.
    fn find(layout: &Layout, word: &str) -> Result<Vec<usize>, String> {
        let (name, nth) = (unquote(word)?, number(word).map(usize::from));
        let is_meant =
            |&at: &usize| nth.map_or(layout.doors[at].colour.name() == name, |nth| nth == at + 1);
        let meant = Vec::from_iter((0..layout.doors.len()).filter(is_meant));
        if meant.is_empty() {
            Err(format!("there is no door {}", excerpt(&name)))
        } else {
            Ok(meant)
        }
    }

    fn named(layout: &Layout) -> Vec<(String, &Self)> {
        let word = |nth: usize, door: &Door| {
            let name = label(door.colour.name());
            let is_alone = layout.doors.iter().filter(|it| it.colour == door.colour).count() == 1;
            if is_alone && number(&name).is_none() { name.into() } else { nth.to_string() }
        };
        (1..).zip(&layout.doors).map(|(nth, door)| (word(nth, door), door)).collect()
    }
}

impl Holder for Crate {
    const LIST: &'static str = "crates";
    const NOUN: &'static str = "crate";
    const EXAMPLE: &'static str = "1";

    fn all(layout: &Layout) -> &[Self] {
        &layout.crates
    }

    fn all_mut(layout: &mut Layout) -> &mut [Self] {
        &mut layout.crates
    }

    fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    fn conditions_mut(&mut self) -> &mut Conditions {
        &mut self.conditions
    }

    fn notes(id: &mut Description, index: usize) -> Option<&mut String> {
        id.crates.get_mut(index)
    }

    fn find(layout: &Layout, word: &str) -> Result<Vec<usize>, String> {
        match number(word).map(usize::from).filter(|nth| (1..=layout.crates.len()).contains(nth)) {
            Some(nth) => Ok(vec![nth - 1]),
            None => Err(format!(
                "there is no crate {}; crates count from 1, as the `crates` line lists them",
                excerpt(word)
            )),
        }
    }

    fn named(layout: &Layout) -> Vec<(String, &Self)> {
        (1..).zip(&layout.crates).map(|(nth, it): (usize, _)| (nth.to_string(), it)).collect()
    }
}

/// How a line gives a value, for the message about one that does not.
pub(super) struct Form {
    /// As in "a lock".
    pub what: &'static str,
    /// What follows the thing's name, in words and as an example.
    pub value: &'static str,
    pub example: &'static str,
}

impl Form {
    fn advice<H: Holder>(&self) -> String {
        let (Self { what, value, example }, noun, name) = (self, H::NOUN, H::EXAMPLE);
        format!("write {what} as its {noun} and {value}, as in `{name} {example}`")
    }
}

/// Reads `a 2; b 5`: things, each with one word that `parse` takes, for the field that `of` gives.
/// A second, different value for one thing is refused, since either may be the one that is meant.
pub(super) fn read_values<H: Holder, T: Clone + Default + PartialEq>(
    layout: &mut Layout,
    line: &str,
    form: &Form,
    parse: impl Fn(&str) -> Option<T>,
    of: impl Fn(&mut H) -> &mut T,
) -> Result<(), String> {
    let mut named = BTreeSet::new();
    for pair in text::words(line).chunks(2) {
        let value = pair.get(1).and_then(|word| parse(word)).ok_or_else(|| form.advice::<H>())?;
        for index in H::find(layout, pair[0])? {
            let before = std::mem::replace(of(&mut H::all_mut(layout)[index]), value.clone());
            let is_first = named.insert(index) && before == T::default();
            ensure!(
                is_first || before == value,
                "{} has two different values for {}; keep one",
                H::title(layout, index),
                form.what
            );
        }
    }
    Ok(())
}

/// Reads `a blue red; b green`: things, each with some names for the list that `of` gives.
pub(super) fn read_lists<H: Holder, T>(
    layout: &mut Layout,
    line: &str,
    form: &Form,
    name: impl Fn(&str) -> T,
    of: impl Fn(&mut H) -> &mut Vec<T>,
) -> Result<(), String> {
    for group in text::groups(line) {
        let names = group[1..].iter().map(|it| unquote(it)).collect::<Result<Vec<_>, _>>()?;
        if names.is_empty() {
            return Err(form.advice::<H>());
        }
        for index in H::find(layout, group[0])? {
            let list = of(&mut H::all_mut(layout)[index]);
            // One more than the most is enough for the board's check to refuse.
            let room = (MAX_NAMES + 1).saturating_sub(list.len());
            list.extend(names.iter().take(room).map(|it| name(it)));
        }
    }
    Ok(())
}

/// The most layers of a piece, and the most keys that one thing needs.
pub(super) const MAX_NAMES: usize = 32;

/// The line of the things that have a `value`, unless none has.
pub(super) fn write<H: Holder, T: std::fmt::Display>(
    layout: &Layout,
    value: impl Fn(&H) -> Option<T>,
) -> Option<String> {
    let each = H::named(layout).into_iter();
    list(each.filter_map(|(name, it)| Some(format!("{name} {}", value(it)?))), "; ")
}

/// Adds `word` and its `value` to the id, for each thing that has one.
pub(super) fn describe<H: Holder, T: std::fmt::Display>(
    layout: &Layout,
    id: &mut Description,
    word: &str,
    value: impl Fn(&H) -> Option<T>,
) {
    for (index, it) in H::all(layout).iter().enumerate() {
        if let Some((value, notes)) = value(it).zip(H::notes(id, index)) {
            *notes += &format!(" {word} {value}");
        }
    }
}

/// A count, unless it is 0.
pub(super) fn counted(exits: u8) -> Option<u8> {
    (exits > 0).then_some(exits)
}
