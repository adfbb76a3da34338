//! One thing that a mark stands for, and the words that say so: `hole green`, `door red locked_until=2`.

use std::collections::BTreeMap;

use crate::layout::{Axis, Colour, Direction, Side};
use crate::mechanics::{self, LEVEL};
use crate::text::{excerpt, split, unquote};
use crate::words::closest;

/// What sort of thing it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Class {
    /// A cell with nothing on it.
    Empty,
    /// The same. In a map that has any, a cell with no tile is outside.
    Floor,
    /// No part of the board.
    Outside,
    /// A fixed cell.
    Blocker,
    /// A cell that only the ruby may cover.
    Gate,
    /// A cell on which a sliding piece stops.
    Rough,
    /// Paint of some colour.
    Paint,
    /// An arrow on ice.
    Arrow,
    /// A hole of some colour.
    Hole,
    /// A coin.
    Coin,
    /// One of a pair of portals.
    Portal,
    /// Where a piece must end.
    Goal,
    /// A gap in the frame, against which the ruby must end.
    Exit,
    /// A door of some colour.
    Door,
    /// A thin wall along one side.
    Wall,
    /// The ruby, all of whose cells are one piece.
    Ruby,
    /// Each cell is a piece of its own.
    Piece,
    /// The cells that touch are one piece.
    Block,
    /// All the cells are one piece.
    Opal,
    /// The cells that touch are one crate.
    Crate,
    /// A numbered tile, or a Sudoku's given.
    Number,
}

crate::named!(Class, "word", {
    Empty => "empty", Floor => "floor", Outside => "outside", Blocker => "blocker", Gate => "gate",
    Rough => "rough", Paint => "paint", Arrow => "arrow", Hole => "hole", Coin => "coin",
    Portal => "portal", Goal => "goal", Exit => "exit", Door => "door", Wall => "wall", Ruby => "ruby",
    Piece => "piece", Block => "block", Opal => "opal", Crate => "crate", Number => "number",
});

/// The keys that a thing may have beside those of its JSON.
pub(super) const OWN_KEYS: [&str; 5] = ["side", "piece", "pair", "shape", "number"];
/// The words that set a key, beside sides, axes and colours. A `car` slides along its length.
const SHORTHANDS: [(&str, (&str, &str)); 2] =
    [("car", ("axis", "car")), ("star", ("star", "true"))];
/// These lie close to words of a legend, but are no slips for them.
const MORE_COLOURS: [&str; 4] = ["black", "gold", "rose", "coal"];

impl Class {
    /// Whether it is a piece of any sort.
    pub fn moves(self) -> bool {
        matches!(self, Self::Ruby | Self::Piece | Self::Block | Self::Opal)
    }

    fn takes_colour(self) -> bool {
        self.moves()
            || matches!(self, Self::Paint | Self::Hole | Self::Door | Self::Goal | Self::Portal)
    }
}

/// A class, and the keys that it has in JSON, with their values as text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Thing {
    /// What it is.
    pub class: Class,
    /// Such as `colour`. A direction is always under `side`.
    pub keys: BTreeMap<String, String>,
}

impl From<Class> for Thing {
    fn from(class: Class) -> Self {
        Self { class, keys: BTreeMap::new() }
    }
}

impl Thing {
    /// The things in some `words`. Each class starts one, and other words describe the last.
    pub fn list(words: &str) -> Result<Vec<Self>, String> {
        let mut things: Vec<Self> = Vec::new();
        for word in split(words, |it| it.is_whitespace() || it == ',').filter(|it| !it.is_empty()) {
            let is_number = word.parse::<u16>().is_ok();
            match (word.parse::<Class>(), things.last_mut()) {
                (Ok(class), _) => things.push(class.into()),
                _ if word.eq_ignore_ascii_case("rock") => things.push(Class::Blocker.into()),
                (_, None) if is_number => {
                    things.push(Self::from(Class::Number).with("number", word))
                }
                (Err(_), None) => return Err(unknown(word)),
                (_, Some(last)) if last.class == Class::Number && is_number => {
                    last.set("number", word)
                }
                // A cell may have walls on several sides.
                (_, Some(last))
                    if last.class == Class::Wall
                        && last.side().is_some()
                        && side(word).is_some() =>
                {
                    things.push(Self::from(Class::Wall).with("side", word));
                }
                (_, Some(last)) => last.describe(word)?,
            }
        }
        if things.is_empty() { Err(unknown("")) } else { Ok(things) }
    }

    fn describe(&mut self, word: &str) -> Result<(), String> {
        let lower = word.to_lowercase();
        if let Some((key, value)) = word.split_once('=').filter(|_| !word.starts_with('"')) {
            let key = usual_key(key);
            if !is_key(&key) {
                let meant = closest(&key, all_keys()).map(|it| format!("; did you mean {it}?"));
                return Err(format!(
                    "nothing has the key {}{}",
                    excerpt(&key),
                    meant.unwrap_or_default()
                ));
            }
            self.set(&key, &unquote(value)?);
        } else if let Some((_, (key, value))) = SHORTHANDS.iter().find(|it| it.0 == lower) {
            self.set(key, value);
        } else if side(word).is_some() {
            self.set("side", word);
        } else if word.parse::<Axis>().is_ok() {
            self.set("axis", word);
        } else if self.class.takes_colour() && self.get("colour").is_none() && !is_slip(&lower) {
            self.set("colour", &unquote(word)?);
        } else {
            return Err(unknown(word));
        }
        Ok(())
    }

    /// The value of a `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.keys.get(key).map(String::as_str)
    }

    /// Sets a `key`, by any of its usual names.
    pub fn set(&mut self, key: &str, value: &str) {
        let key = usual_key(key);
        let value = side(value).filter(|_| key == "side").map_or(value, |it| it.name());
        self.keys.insert(key, value.into());
    }

    /// The same thing with that `key`.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.set(key, &value.to_string());
        self
    }

    /// The side that it lies on, or points to.
    pub fn side(&self) -> Option<Side> {
        side(self.get("side")?)
    }

    /// Mirrors or turns it, so that each direction becomes what `turn` makes of it.
    pub fn turn(&mut self, turn: impl Fn(Direction) -> Direction) {
        if let Some(side) = self.side() {
            self.set("side", turn(side.direction()).name());
        }
        match self.get("axis").and_then(|it| it.parse().ok()) {
            _ if turn(Direction::Right).is_horizontal() => {}
            Some(Axis::Horizontal) => self.set("axis", Axis::Vertical.name()),
            Some(Axis::Vertical) => self.set("axis", Axis::Horizontal.name()),
            _ => {}
        }
    }
}

/// The side that a `word` such as `top` or `up` names.
fn side(word: &str) -> Option<Side> {
    let way = || Direction::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(word.trim()));
    word.parse().ok().or_else(|| way().map(Direction::side))
}

fn usual_key(key: &str) -> String {
    match key.trim().to_lowercase().replace([' ', '-'], "_").as_str() {
        "color" => "colour".into(),
        "way" | "direction" => "side".into(),
        key => key.into(),
    }
}

fn all_keys() -> impl Iterator<Item = &'static str> {
    let keys = mechanics::ALL.iter().flat_map(|it| it.keys).filter(|key| key.owner != LEVEL);
    keys.map(|key| key.name).chain(OWN_KEYS)
}

/// Whether anything has such a `key`.
pub(super) fn is_key(key: &str) -> bool {
    all_keys().any(|it| it == key)
}

fn meant(word: &str) -> Option<&'static str> {
    let lists = [Class::NAMES, Axis::NAMES, Side::NAMES, &["down", "star"]];
    closest(word, lists.into_iter().flatten().copied())
}

/// Any word may name a colour, so a misspelt rule would pass for one.
fn is_slip(word: &str) -> bool {
    meant(word).is_some() && !Colour::PALETTE.iter().chain(&MORE_COLOURS).any(|it| *it == word)
}

fn unknown(word: &str) -> String {
    let all = Class::NAMES.join(", ");
    match meant(word) {
        Some(meant) => format!("unknown word {}; did you mean {meant}?", excerpt(word)),
        None if word.chars().all(|it| it == '?') => format!("say what it is, with one of: {all}"),
        None => format!("unknown word {}; start each thing with one of: {all}", excerpt(word)),
    }
}
