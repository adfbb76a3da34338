//! The positions that the general search has met, in a few bytes each.
//!
//! Whatever a mechanic changes is somewhere in a [`Layout`], so a position must tell any two of
//! those apart. But few floors and few states of a piece ever occur. Each gets a number, and a
//! position's key is its floor's number and then its pieces' numbers, in order. Like pieces that have
//! changed places therefore give the same key.

use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

use slidegen_levels::board::{Layout, Piece};

pub(super) type Key = Rc<[u32]>;

/// Values that are numbered in the order in which they came.
struct Numbered<T> {
    values: Vec<T>,
    numbers: HashMap<T, u32>,
}

impl<T: Clone + Eq + Hash> Numbered<T> {
    fn new() -> Self {
        Self { values: Vec::new(), numbers: HashMap::new() }
    }

    fn number(&mut self, value: T) -> u32 {
        *self.numbers.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() as u32 - 1
        })
    }

    /// An estimate, for values that each own so many `more` bytes. Both tables may have just grown.
    fn bytes(&self, more: usize) -> u64 {
        (self.values.len() * (5 * size_of::<T>() + more)) as u64
    }
}

pub(super) struct Positions {
    /// Layouts without their pieces.
    floors: Numbered<Layout>,
    /// Pieces without their ids.
    pieces: Numbered<Piece>,
    keys: Numbered<Key>,
}

impl Positions {
    /// Just the `start`, whose number is 0.
    pub fn new(start: &Layout) -> Self {
        let mut all =
            Self { floors: Numbered::new(), pieces: Numbered::new(), keys: Numbered::new() };
        let key = all.key(start, None);
        all.number(key);
        all
    }

    /// The key of `layout`. It is found faster given the position before, as [`Self::layout`] gave
    /// it, and the number of that.
    pub fn key(&mut self, layout: &Layout, before: Option<(&Layout, u32)>) -> Key {
        let before = before.map(|(it, number)| (it, &self.keys.values[number as usize]));
        let floor = match before {
            Some((it, key)) if it.has_floor_of(layout) => key[0],
            _ => {
                let mut floor = layout.clone();
                floor.pieces = Vec::new();
                self.floors.number(floor)
            }
        };
        let mut key = vec![floor];
        key.extend(layout.pieces.iter().enumerate().map(|(index, piece)| match before {
            Some((it, key)) if it.pieces.get(index) == Some(piece) => key[1 + index],
            _ => self.pieces.number(piece.nameless()),
        }));
        key[1..].sort_unstable();
        key.into()
    }

    /// The number of the position with this `key`. A new one gets the next.
    pub fn number(&mut self, key: Key) -> u32 {
        self.keys.number(key)
    }

    pub fn key_of(&self, number: u32) -> &Key {
        &self.keys.values[number as usize]
    }

    /// The position with this `number`. Its pieces have no ids.
    pub fn layout(&self, number: u32) -> Layout {
        let key = self.key_of(number);
        let mut layout = self.floors.values[key[0] as usize].clone();
        layout.pieces.extend(key[1..].iter().map(|&it| self.pieces.values[it as usize].clone()));
        layout
    }

    pub fn bytes(&self) -> u64 {
        let (floor, key) = (8 * self.floors.values[0].area(), 32 + 4 * self.key_of(0).len());
        self.floors.bytes(floor) + self.pieces.bytes(0) + self.keys.bytes(key)
    }
}
