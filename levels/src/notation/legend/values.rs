//! The keys that mechanics declare for a piece, a door or another item, with their values as text.
//!
//! So a new mechanic's keys can be given in a legend or as properties in Tiled, with no code here.

use super::thing::{OWN_KEYS, Thing, is_key};
use crate::Place;
use crate::layout::{Colour, Layout};
use crate::mechanics::{self, Key, Presence, Value};
use crate::notation::rule_keys;
use crate::text::excerpt;
use crate::words::closest;

/// Those of the items of one `list` that have such a value.
fn keys(layout: &Layout, list: &'static str) -> impl Iterator<Item = &'static Key> + use<> {
    let all = mechanics::of(layout.kind).flat_map(|it| it.keys);
    // The others follow from where a thing is drawn, and from its class.
    let is_drawn =
        |key: &&Key| ["cell", "cells", "id", "type", "side", "way", "length"].contains(&key.name);
    all.filter(move |key| key.owner == list && !is_drawn(key))
}

/// Gives the keys of a `thing` to the item with this `index` in a `list`.
pub(super) fn set(
    thing: &Thing,
    layout: &mut Layout,
    list: &'static str,
    index: usize,
    warnings: &mut Vec<String>,
) -> Result<(), String> {
    for (name, text) in thing.keys.iter().filter(|it| !is_nothing(it.1)) {
        match keys(layout, list).find(|key| key.name == name) {
            Some(key) => set_one(key, text.trim(), layout, index)?,
            None if OWN_KEYS.contains(&name.as_str()) || name == "id" => {}
            None => warnings.push(pass_over(thing, name, layout)?),
        }
    }
    let is_missing = |key: &&Key| {
        key.name == "colour"
            && key.presence == Presence::Required
            && thing.get("colour").is_none_or(is_nothing)
    };
    match keys(layout, list).find(is_missing) {
        Some(_) => Err("it needs a colour".into()),
        None => Ok(()),
    }
}

/// Tiled gives each property of a class a value, wanted or not.
fn is_nothing(text: &str) -> bool {
    text.trim().is_empty()
}

/// The warning for a key that is the game's own, unless it may be a rule.
fn pass_over(thing: &Thing, name: &str, layout: &Layout) -> Result<String, String> {
    let (level, key) = (layout.kind.a_level(), excerpt(name));
    let all = mechanics::of(layout.kind).flat_map(|it| it.keys).map(|key| key.name);
    let meant = rule_keys::meant(layout.kind, &Place::Piece(String::new()), name);
    let changes_nothing = ["0", "false"].contains(&thing.keys[name].trim());
    match meant.or_else(|| closest(name, all).map(|it| format!("{it:?}"))) {
        _ if changes_nothing => {}
        _ if is_key(name) => return Err(format!("in {level} it has no {key}")),
        Some(meant) => {
            return Err(format!("{key} may be a rule; write {meant}, or give it another name"));
        }
        None => {}
    }
    Ok(format!("the property {key} is no rule, and is left out"))
}

fn set_one(key: &Key, text: &str, layout: &mut Layout, index: usize) -> Result<(), String> {
    let must_be = |wanted: &str| format!("{} must be {wanted}, not {}", key.name, excerpt(text));
    match key.value {
        // That is how a game says that there is no lock, or no bomb.
        Value::Number { least: 1.., .. } if text == "0" => {}
        Value::Number { least, most, set, .. } => {
            let number = crate::text::number(text).filter(|it| (least..=most).contains(it));
            set(layout, index, number.ok_or_else(|| must_be(&format!("from {least} to {most}")))?);
        }
        Value::Word { set, .. } | Value::Text { set, .. } => set(layout, index, text)?,
        Value::Flag { raise, .. } => match text.to_lowercase().as_str() {
            "true" | "1" => raise(layout, index),
            "false" | "0" => {}
            _ => return Err(must_be("true or false")),
        },
        Value::Names { add, .. } => {
            let plain = || {
                text.split([',', '+', ' ']).filter(|it| !it.is_empty()).map(String::from).collect()
            };
            let names: Vec<String> = serde_json::from_str(text).unwrap_or_else(|_| plain());
            names.iter().for_each(|name| add(layout, index, name));
        }
        Value::Colour { set, .. } => set(layout, index, Colour::new(text)),
        _ => unreachable!("{} follows from where a thing is drawn", key.name),
    }
    Ok(())
}

/// `thing` with the keys of the item with this `index` in a `list`, less those that say nothing.
pub(super) fn get(mut thing: Thing, layout: &Layout, list: &'static str, index: usize) -> Thing {
    for key in keys(layout, list) {
        let text = match key.value {
            Value::Number { get, .. } => Some(get(layout, index))
                .filter(|&it| it > 0 || key.presence == Presence::Required)
                .map(|it| it.to_string()),
            Value::Word { get, .. } => {
                get(layout, index).filter(|&it| it != "both").map(String::from)
            }
            Value::Flag { get, .. } => get(layout, index).then(|| "true".into()),
            Value::Text { get, .. } => get(layout, index),
            Value::Colour { get, .. } => get(layout, index).map(|it| it.name().into()),
            Value::Names { get, .. } => match get(layout, index) {
                names if names.is_empty() => None,
                names if names.iter().all(|it| it.chars().all(char::is_alphabetic)) => {
                    Some(names.join(", "))
                }
                names => serde_json::to_string(&names).ok(),
            },
            _ => None,
        };
        thing.keys.extend(text.map(|text| (key.name.into(), text)));
    }
    thing
}
