//! Stars: a piece that has one takes only a door that has one. Such a door takes the others too.

use super::holder::{self, Holder};
use super::key::{Key, Line, Presence, Value};
use super::mechanic::Mechanic;
use crate::Kind;
use crate::layout::{Colour, Door, Layout, Piece};
use crate::text::{self, list};

pub(super) const STAR_PIECES: Mechanic = Mechanic {
    name: "star_pieces",
    kinds: &[Kind::Doors],
    is_used: |layout| {
        layout.pieces.iter().any(|it| it.has_star) || layout.doors.iter().any(|it| it.has_star)
    },
    keys: &[
        key::<Piece>("Whether only a door with a star takes it."),
        key::<Door>("Whether it takes star pieces, as well as the others of its colour."),
    ],
    lines: &[line::<Piece>("star pieces"), line::<Door>("star doors")],
    describe: |layout, id| {
        holder::describe(layout, id, "star", |it: &Piece| it.has_star.then_some(1));
        holder::describe(layout, id, "star", |it: &Door| it.has_star.then_some(1));
    },
    bars: Some(|step, door| {
        (step.piece().has_star && !step.layout.doors[door].has_star)
            .then(|| step.because(format_args!("it has a star, and the door has none")))
    }),
    // No exit changes which doors take a piece.
    can_exits_harm: false,
    why_unsolvable,
    ..Mechanic::NEW
};

trait Starred: Holder {
    fn has_star(&self) -> bool;
    fn give_star(&mut self);
}

impl Starred for Piece {
    fn has_star(&self) -> bool {
        self.has_star
    }

    fn give_star(&mut self) {
        self.has_star = true;
    }
}

impl Starred for Door {
    fn has_star(&self) -> bool {
        self.has_star
    }

    fn give_star(&mut self) {
        self.has_star = true;
    }
}

const fn key<H: Starred>(about: &'static str) -> Key {
    Key {
        name: "star",
        owner: H::LIST,
        about,
        presence: Presence::Rare,
        value: Value::Flag {
            get: |layout, index| H::all(layout)[index].has_star(),
            raise: |layout, index| H::all_mut(layout)[index].give_star(),
        },
    }
}

const fn line<H: Starred>(key: &'static str) -> Line {
    Line {
        key,
        is_list: true,
        read: |layout, line| {
            for word in text::words(line) {
                H::find(layout, word)?
                    .into_iter()
                    .for_each(|it| H::all_mut(layout)[it].give_star());
            }
            Ok(())
        },
        write: |layout| {
            list(H::named(layout).into_iter().filter(|it| it.1.has_star()).map(|it| it.0), " ")
        },
    }
}

fn why_unsolvable(layout: &Layout) -> Option<String> {
    layout.coloured().filter(|piece| piece.has_star).find_map(
        |Piece { id, colour, layers, .. }| {
            let has_door =
                |colour: &Colour| layout.doors.iter().any(|it| it.has_star && it.colour == *colour);
            let colour = colour.iter().chain(layers).find(|&it| !has_door(it))?.name();
            Some(format!("piece {id:?} has a star, but no {colour:?} door has one"))
        },
    )
}
