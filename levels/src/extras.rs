//! Keys that belong to the game rather than to slidegen.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use crate::layout::Cell;
use crate::notation::json::object::Object;

/// The JSON object, within a pack or a level, that held a key.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Place {
    /// The pack or the level itself.
    Top,
    /// The piece with this id.
    Piece(String),
    /// The goal of the piece with this id.
    Goal(String),
    /// The blocker, gate, hole, rough patch, arrow or portal on this cell.
    Fixture(Cell),
    /// This cell of a piece.
    Cell(Cell),
    /// The solution's move with this index.
    Move(usize),
    /// The level's `stars`.
    Stars,
    /// The door with this index.
    Door(usize),
    /// The wall with this index.
    Wall(usize),
    /// The painted cell with this index.
    Paint(usize),
    /// The crate with this index.
    Crate(usize),
    /// This cell of a crate.
    CrateCell(Cell),
    /// The coin on this cell.
    Coin(Cell),
}

/// `extra` and every unknown key, kept as the JSON text that they came as.
#[derive(Clone, Debug, Default)]
pub struct Extras(BTreeMap<Place, Vec<(String, Box<RawValue>)>>);

impl Extras {
    /// Drops the keys that are about the moves of a solution, for a level that has a new one.
    pub fn forget_moves(&mut self) {
        self.0.retain(|place, _| !matches!(place, Place::Move(_)));
    }

    /// Keeps `key` after the others at `place`. The caller sees to it that keys do not repeat.
    pub fn push(&mut self, place: Place, key: String, value: Box<RawValue>) {
        self.0.entry(place).or_default().push((key, value));
    }

    /// Like [`Self::push`], for many keys.
    pub(crate) fn extend(&mut self, place: Place, keys: Vec<(String, Box<RawValue>)>) {
        if !keys.is_empty() {
            self.0.entry(place).or_default().extend(keys);
        }
    }

    /// The keys kept at `place`, in the order they were read.
    pub fn at(&self, place: &Place) -> &[(String, Box<RawValue>)] {
        self.0.get(place).map_or(&[], Vec::as_slice)
    }

    /// The keys of the object under `extra`, in their order; `None` if that is no object.
    pub fn extra(&self) -> Option<Vec<(String, Box<RawValue>)>> {
        match self.at(&Place::Top).iter().find(|(key, _)| key == "extra") {
            Some((_, value)) => Some(Object::parse(value).ok()?.check(&[]).ok()?.0),
            None => Some(Vec::new()),
        }
    }

    /// Makes `extra` an object with these `keys`, or takes it away if there are none.
    pub fn set_extra(&mut self, keys: &[(String, Box<RawValue>)]) {
        let top = self.0.entry(Place::Top).or_default();
        top.retain(|(key, _)| key != "extra");
        let each = keys.iter().map(|(key, value)| format!("{}:{value}", Value::from(key.as_str())));
        let object = RawValue::from_string(format!("{{{}}}", Vec::from_iter(each).join(",")));
        if !keys.is_empty() {
            top.insert(0, ("extra".into(), object.expect("each part is JSON")));
        } else if top.is_empty() {
            self.0.remove(&Place::Top);
        }
    }

    /// Takes over the keys of `other`. Fails with the first key that both have with different
    /// values.
    pub fn adopt(&mut self, other: &Self) -> Result<(), String> {
        for (place, keys) in &other.0 {
            let ours: BTreeMap<&String, &str> =
                self.at(place).iter().map(|(key, value)| (key, value.get())).collect();
            let mut new = Vec::new();
            for (key, value) in keys {
                match ours.get(key) {
                    None => new.push((key.clone(), value.clone())),
                    Some(&ours) if ours == value.get() => {}
                    Some(_) => return Err(key.clone()),
                }
            }
            self.extend(place.clone(), new);
        }
        Ok(())
    }

    /// Whether the game has no `key` of its own at the top. A key may occur only once, so slidegen
    /// writes one of that name only then.
    pub fn lacks(&self, key: &str) -> bool {
        self.at(&Place::Top).iter().all(|(own, _)| own != key)
    }

    /// Whether the game has a key of its own anywhere but under `extra`.
    pub(crate) fn has_unknown_keys(&self) -> bool {
        self.texts().any(|(place, key, _)| (place, key) != (&Place::Top, "extra"))
    }

    /// Whether no key is kept.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each key with its place and the text of its value.
    pub(crate) fn texts(&self) -> impl Iterator<Item = (&Place, &str, &str)> {
        self.0.iter().flat_map(|(place, keys)| {
            keys.iter().map(move |(key, value)| (place, key.as_str(), value.get()))
        })
    }
}

impl PartialEq for Extras {
    fn eq(&self, other: &Self) -> bool {
        self.texts().eq(other.texts())
    }
}
