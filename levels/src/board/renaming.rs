//! A board with numbers for the names that it gives to colours, keys and groups.

use std::collections::BTreeMap;

use super::Board;
use crate::layout::{Colour, Layout, Name, Piece};
use crate::mechanics::{joined, keys};
use crate::sorting::Arrange;

impl Board {
    /// The same puzzle with numbers for its colours, so that it equals its recolourings. They count
    /// in the reading order of its doors, then of its holes and its paint, and then of its pieces.
    /// Its keys and its groups get numbers too.
    #[must_use]
    pub fn with_numbered_colours(mut self) -> Self {
        number_colours(&mut self.0);
        number_keys_and_groups(&mut self.0);
        self
    }
}

fn number_colours(Layout { doors, holes, paint, pieces, .. }: &mut Layout) {
    let mut all = Vec::new();
    for door in doors {
        // Doors that lie in one place differ in when they are open.
        let when = &door.conditions;
        let sort = (when.locked_until, when.cycle, when.needs.len(), door.has_star);
        all.push(((0, door.start, Some((door.side as u8, door.length, sort))), &mut door.colour));
    }
    all.extend(holes.iter_mut().map(|it| ((1, it.cell, None), &mut it.colour)));
    all.extend(paint.iter_mut().map(|it| ((1, it.cell, None), &mut it.colour)));
    for piece in pieces {
        let (cell, Piece { colour, layers, .. }) = (piece.first_cell(), piece);
        all.extend(colour.iter_mut().chain(layers).map(|it| ((2, cell, None), it)));
    }
    all.arrange_by(|it| it.0);
    let mut numbers = BTreeMap::new();
    for (_, colour) in all {
        let next = numbers.len();
        *colour =
            numbers.entry(colour.clone()).or_insert_with(|| Colour::new(&next.to_string())).clone();
    }
}

fn number_keys_and_groups(layout: &mut Layout) {
    let (keys, groups) = (keys::numbers(layout), joined::numbers(layout));
    let renamed = |numbers: &BTreeMap<Name, usize>, name: &Name| {
        numbers.get(name).map(|number| Name::from(number.to_string()))
    };
    for piece in &mut layout.pieces {
        piece.key = piece.key.as_ref().and_then(|name| renamed(&keys, name));
        piece.joined = piece.joined.as_ref().and_then(|name| renamed(&groups, name));
    }
    for conditions in layout.conditions_mut() {
        conditions.needs =
            conditions.needs.iter().filter_map(|name| renamed(&keys, name)).collect();
        conditions.needs.arrange();
    }
}
