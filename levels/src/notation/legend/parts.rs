//! Taking a level apart into the things and the keys from which it would be assembled again.

use super::drawing::{Placed, Spot};
use super::thing::{Class, Thing};
use super::values;
use crate::layout::{Cell, Layout};
use crate::mechanics::PIECES;
use crate::text::list;
use crate::{Kind, Level, Pin, Stars};

/// Each thing on a board, from the bottom up. A door lies on the cells beyond its side.
pub fn parts(layout: &Layout) -> Vec<Placed> {
    let mut parts = Parts { layout, all: Vec::new() };
    let inside = Vec::from_iter(layout.cells().filter(|&it| layout.is_inside(it)));
    let spans = |of: fn(&Cell) -> u8, side: u8| {
        [0, side - 1].iter().all(|&end| inside.iter().any(|it| of(it) == end))
    };
    // A whole row that is outside would be cut off, and the level would be another.
    let keeps_outline = spans(|it| it.x, layout.width) && spans(|it| it.y, layout.height);
    for cell in layout.cells().filter(|&it| !keeps_outline || layout.is_inside(it)) {
        parts.add(
            if layout.blockers.contains(&cell) { Class::Blocker } else { Class::Floor },
            [cell],
        );
    }
    for (class, cells) in [(Class::Gate, &layout.gates), (Class::Rough, &layout.rough)] {
        cells.iter().for_each(|&cell| parts.add(class, [cell]));
    }
    for (index, paint) in layout.paint.iter().enumerate() {
        parts.add(values::get(Class::Paint.into(), layout, "paint", index), [paint.cell]);
    }
    for arrow in &layout.arrows {
        parts.add(Thing::from(Class::Arrow).with("side", arrow.way.name()), [arrow.cell]);
    }
    for (index, hole) in layout.holes.iter().enumerate() {
        parts.add(values::get(Class::Hole.into(), layout, "holes", index), [hole.cell]);
    }
    layout.coins.iter().for_each(|&cell| parts.add(Class::Coin, [cell]));
    parts.add_portals();
    let ruby = layout.ruby_index();
    for (index, piece) in layout.pieces.iter().enumerate() {
        let goal = Thing::from(Class::Goal);
        let goal = if ruby == Some(index) { goal } else { goal.with("piece", &piece.id) };
        piece.goal.inspect(|&corner| parts.add(goal, piece.shape.at(corner)));
    }
    for (index, door) in layout.doors.iter().enumerate() {
        let thing = values::get(Class::Door.into(), layout, "doors", index).with("side", door.side);
        let (dx, dy) = door.side.direction().offset();
        let beyond = door.cells().map(spot).map(|(x, y)| (x + i32::from(dx), y + i32::from(dy)));
        parts.add_at(thing, beyond.collect());
    }
    for (index, piece) in layout.pieces.iter().enumerate() {
        let class = if ruby == Some(index) { Class::Ruby } else { Class::Piece };
        parts.add(
            values::get(class.into(), layout, PIECES, index).with("id", &piece.id),
            piece.cells(),
        );
    }
    for wall in &layout.walls {
        parts.add(Thing::from(Class::Wall).with("side", wall.side), [wall.cell]);
    }
    for (index, item) in layout.crates.iter().enumerate() {
        parts.add(
            values::get(Class::Crate.into(), layout, "crates", index),
            item.cells.iter().copied(),
        );
    }
    parts.all
}

struct Parts<'a> {
    layout: &'a Layout,
    all: Vec<Placed>,
}

impl Parts<'_> {
    fn add(&mut self, thing: impl Into<Thing>, cells: impl IntoIterator<Item = Cell>) {
        self.add_at(thing.into(), cells.into_iter().map(spot).collect());
    }

    fn add_at(&mut self, thing: Thing, spots: Vec<Spot>) {
        let (mark, title) = (String::new(), thing.class.to_string());
        self.all.push(Placed {
            is_object: thing.class >= Class::Portal,
            thing,
            spots,
            mark,
            title,
        });
    }

    /// Two that lead to each other share a number, so that either can be moved alone.
    fn add_portals(&mut self) {
        let portals = &self.layout.portals;
        let pairs = Vec::from_iter(
            portals.iter().filter(|it| it.cell < it.to && portals.contains(&it.reversed())),
        );
        for (index, portal) in portals.iter().enumerate() {
            let thing = match pairs.iter().position(|it| [**it, it.reversed()].contains(portal)) {
                Some(pair) => Thing::from(Class::Portal).with("pair", pair + 1),
                None => values::get(Class::Portal.into(), self.layout, "portals", index),
            };
            self.add(thing, [portal.cell]);
        }
    }
}

fn spot(Cell { x, y }: Cell) -> Spot {
    (x.into(), y.into())
}

/// The keys of the text grid that say of a `level` what its [`parts`] do not. What follows from its
/// par is left out, since a change to the board would make that untrue.
pub fn level_keys(level: &Level) -> Vec<(&'static str, String)> {
    let (kind, board) = (level.puzzle.kind(), level.puzzle.board());
    let ice = board.filter(|_| kind == Kind::Ice);
    let stars = level.stars.filter(|_| level.pinned.contains(&Pin::Stars));
    let keys = [
        ("kind", Some(kind.to_string())),
        ("metric", board.filter(|_| ice.is_none()).map(|it| it.metric.to_string())),
        ("motion", ice.map(|it| it.motion.to_string())),
        ("edge", ice.map(|it| it.edge.to_string())),
        ("exit", board.and_then(|it| it.exit).map(|it| it.to_string())),
        ("id", Some(level.id.clone()).filter(|id| *id != level.puzzle.id())),
        ("name", level.name.clone()),
        ("chapter", level.chapter.clone()),
        ("date", level.date.map(|it| it.to_string())),
        ("grade", level.grade_or(None).map(|it| it.to_string())),
        ("stars", stars.map(|Stars { three, two, one }| format!("{three} {two} {one}"))),
        ("limits", level.limits.any().map(|it| it.to_string())),
        ("pinned", list(level.pinned.iter().map(|it| it.name()), " ")),
    ];
    keys.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}
