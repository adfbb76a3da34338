//! Colours: a piece that has one must leave the board, by a door or a hole of the same.

use std::collections::BTreeMap;

use super::key::{Key, Line, PIECES, Presence, Value};
use super::mechanic::{Description, Mechanic, Unmet, ensure};
use crate::Kind;
use crate::layout::{Colour, Layout, Piece};
use crate::text::{excerpt, find, groups, label, list, listed, unquote};

pub(super) const COLOURS: Mechanic = Mechanic {
    name: "colours",
    kinds: &[Kind::Doors, Kind::Ice],
    is_used: |layout| layout.coloured().next().is_some(),
    keys: &[Key {
        name: "colour",
        owner: PIECES,
        about: "The colour of the doors or holes that take it. With one it must leave, and without \
                one it never does.",
        presence: Presence::Rare,
        value: Value::Colour {
            get: |layout, piece| layout.pieces[piece].colour.as_ref(),
            set: |layout, piece, colour| layout.pieces[piece].colour = Some(colour),
        },
    }],
    lines: &[Line { key: "colours", is_list: true, read, write }],
    check: |layout| {
        ensure!(
            layout.colours().iter().all(|colour| !colour.name().is_empty()),
            "a colour's name is empty; give one, or leave the piece's colour out"
        );
        Ok(())
    },
    describe: |layout, id| id.each_piece(layout, |it| Description::colour(it.colour.as_ref())),
    unmet: Some(|layout| {
        layout.pieces.iter().position(|it| it.colour.is_some()).map(Unmet::StillThere)
    }),
    ..Mechanic::ORIGINAL
};

/// Reads `blue c; red a b`.
fn read(layout: &mut Layout, value: &str) -> Result<(), String> {
    for group in groups(value) {
        let colour = Colour::new(&unquote(group[0])?);
        for label in &group[1..] {
            let piece = find(layout, label)?;
            let before = layout.pieces[piece].colour.replace(colour.clone());
            ensure!(
                before.is_none_or(|it| it == colour),
                "piece {} has two colours",
                excerpt(label)
            );
        }
    }
    Ok(())
}

fn write(layout: &Layout) -> Option<String> {
    let mut by_colour: BTreeMap<&Colour, String> = BTreeMap::new();
    for piece in listed(layout) {
        if let Some(colour) = &piece.colour {
            let group = by_colour.entry(colour).or_insert_with(|| label(colour.name()).into());
            *group += &format!(" {}", label(&piece.id));
        }
    }
    list(by_colour.into_values(), "; ")
}

/// Says that no `way_out` has the colour of `piece`. Those that there are have the `others`.
pub(super) fn unmatched<'a>(
    piece: &Piece,
    way_out: &str,
    others: impl Iterator<Item = &'a Colour>,
) -> String {
    let (id, name) = (&piece.id, piece.colour.as_ref().map_or("", Colour::name));
    let is_alike = |other: &&str| {
        other.len().max(name.len()) <= 40
            && strsim::osa_distance(&other.to_lowercase(), &name.to_lowercase()) <= 1
    };
    let alike = others.map(Colour::name).find(is_alike).map(|it| format!(", though one is {it:?}"));
    format!("piece {id:?} is {name:?}, but no {way_out} is{}", alike.unwrap_or_default())
}
