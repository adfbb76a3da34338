//! How a mechanic declares its keys. The JSON reader, the writer and the schema all follow from a
//! [`Key`], and the text grid's from a [`Line`].

use crate::Place;
use crate::layout::{Cell, Colour, Layout};

/// The [owner](Key::owner) of the keys of the level itself.
pub(crate) const LEVEL: &str = "";
/// The owner of the keys of each piece.
pub(crate) const PIECES: &str = "pieces";

/// A key in JSON.
pub(crate) struct Key {
    pub name: &'static str,
    /// [`LEVEL`], or the name of the list whose every item has this key. The list may be another
    /// mechanic's.
    pub owner: &'static str,
    /// What the schema says of it.
    pub about: &'static str,
    pub presence: Presence,
    pub value: Value,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Presence {
    /// Input must have it.
    Required,
    /// It is always written, but input may leave it out.
    Optional,
    /// It is written only where it is not empty or 0.
    Rare,
}

/// Reads a value from a layout. The index is that of the item, in the list that owns the key.
type Get<T> = fn(&Layout, usize) -> T;
type Set<T> = fn(&mut Layout, usize, T);

/// The type of a key's value, and where in a layout it lies.
pub(crate) enum Value {
    /// A whole number from `least` to `most`.
    Number { least: u8, most: u8, get: Get<u8>, set: Set<u8> },
    /// One of some words.
    Word {
        words: fn(crate::Kind) -> Vec<&'static str>,
        get: Get<Option<&'static str>>,
        set: fn(&mut Layout, usize, &str) -> Result<(), String>,
    },
    /// True or false. It is false until it is raised.
    Flag { get: Get<bool>, raise: fn(&mut Layout, usize) },
    /// Any text that is not empty, or what matches the `pattern`.
    Text {
        pattern: Option<&'static str>,
        get: Get<Option<String>>,
        set: fn(&mut Layout, usize, &str) -> Result<(), String>,
    },
    /// A list of names.
    Names { most: usize, get: fn(&Layout, usize) -> Vec<&str>, add: fn(&mut Layout, usize, &str) },
    /// The name of a colour.
    Colour { get: fn(&Layout, usize) -> Option<&Colour>, set: Set<Colour> },
    /// A cell, as the two keys `x` and `y` in place of this one.
    Cell { get: Get<Cell>, set: Set<Cell> },
    /// A list of cells. A message calls one a `noun`, and a game's keys on it go to its `place`.
    Cells {
        noun: &'static str,
        place: fn(Cell) -> Place,
        get: fn(&Layout, usize) -> &[Cell],
        set: Set<Vec<Cell>>,
    },
    /// A list of objects, whose keys name it as their owner. `add` appends one to be filled in.
    List {
        noun: &'static str,
        most: usize,
        len: fn(&Layout) -> usize,
        add: fn(&mut Layout),
        place: Get<Place>,
    },
    /// A piece's id.
    Id,
    /// The cells of a piece.
    Shape,
    /// The goals of the pieces, each with its piece's id.
    Goals,
}

/// A `key: value` line of the text grid.
pub(crate) struct Line {
    pub key: &'static str,
    /// Whether a level may have several, which add up.
    pub is_list: bool,
    /// Does what a value says, to a layout that has all that the picture shows.
    pub read: fn(&mut Layout, &str) -> Result<(), String>,
    /// The value, unless the line is to be left out.
    pub write: fn(&Layout) -> Option<String>,
}
