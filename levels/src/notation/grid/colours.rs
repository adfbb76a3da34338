//! The `colours` line of door and ice levels, as in `blue c; red a b`.

use std::collections::BTreeMap;

use super::blocks::{find, words_of};
use super::entry::unquote;
use super::frame::Frame;
use super::write::{label, list};
use crate::blocks::Layout;
use crate::doors::Colour;
use crate::notation::lines::{self, excerpt};

/// The parts of `text` between semicolons.
pub(super) fn groups(text: &str) -> impl Iterator<Item = &str> {
    lines::split(text, |mark| mark == ';')
}

/// The colour of each piece of `floor`.
pub(super) fn read(frame: &Frame, floor: &Layout) -> Result<Vec<Option<Colour>>, String> {
    let mut colours = vec![None; floor.pieces.len()];
    let mut paint = |group: &str| {
        let words = words_of(group);
        let Some((name, labels)) = words.split_first() else { return Ok(()) };
        let colour = Colour::new(&unquote(name)?);
        for label in labels {
            if colours[find(&floor.pieces, label)?]
                .replace(colour.clone())
                .is_some_and(|it| it != colour)
            {
                return Err(format!("piece {} has two colours", excerpt(label)));
            }
        }
        Ok(())
    };
    for entry in frame.entries.iter().filter(|entry| entry.is("colours")) {
        groups(entry.words()).try_for_each(&mut paint).map_err(|cause| entry.line.fault(cause))?;
    }
    Ok(colours)
}

/// Names two of the `colours` that differ only in letter case, and so are likely meant as one.
pub(super) fn spelt_twice(colours: &[&Colour]) -> Option<String> {
    let mut spellings = BTreeMap::new();
    colours.iter().map(|colour| colour.name()).find_map(|name| {
        let (other, name) = (excerpt(spellings.insert(name.to_lowercase(), name)?), excerpt(name));
        Some(format!("{other} and {name} would be two colours; spell them the same"))
    })
}

/// The line for pieces with these ids and colours, unless none has one.
pub(super) fn write<'a>(
    pieces: impl Iterator<Item = (&'a str, Option<&'a Colour>)>,
) -> Option<String> {
    let mut by_colour: BTreeMap<&Colour, Vec<&str>> = BTreeMap::new();
    for (id, colour) in pieces {
        colour.into_iter().for_each(|colour| by_colour.entry(colour).or_default().push(id));
    }
    let group = |(colour, mut ids): (&Colour, Vec<&str>)| {
        ids.sort_by_key(|id| (id.len(), *id));
        Some(format!("{} {}", label(colour.name()), list(ids.into_iter().map(label), " ")?))
    };
    list(by_colour.into_iter().filter_map(group), "; ")
}
