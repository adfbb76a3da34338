//! Which cells of a drawing are the board.
//!
//! Games draw a frame around it, and their doors in that frame. So whole rows and columns that are
//! outside are cut off, and a door that is drawn there belongs to the cells beside it.

use std::collections::{BTreeSet, HashSet};

use super::drawing::{Drawing, Placed, Spot};
use super::thing::Class;
use crate::layout::{Cell, Side};
use crate::tiles::MAX_SIDE;

pub(super) struct Floor {
    pub width: u8,
    pub height: u8,
    corner: Spot,
    /// The cells that are not outside.
    inside: HashSet<Spot>,
    blockers: HashSet<Spot>,
}

/// A run of cells along whose `side` a door or an exit lies.
pub(super) struct Opening {
    pub cells: Vec<Cell>,
    pub side: Side,
}

impl Floor {
    pub fn of(drawing: &mut Drawing) -> Result<Self, String> {
        // In most games a wall is a whole cell.
        let walls = drawing.placed.iter_mut().filter(|it| it.thing.class == Class::Wall);
        walls
            .filter(|it| it.thing.get("side").is_none())
            .for_each(|it| it.thing.class = Class::Blocker);
        let spots = |wanted: &dyn Fn(&Placed) -> bool| {
            HashSet::<Spot>::from_iter(
                drawing
                    .placed
                    .iter()
                    .filter(|it| wanted(it))
                    .flat_map(|it| it.spots.iter().copied()),
            )
        };
        let is_opening = |it: &Placed| matches!(it.thing.class, Class::Door | Class::Exit);
        let has_floor = drawing.placed.iter().any(|it| it.thing.class == Class::Floor);
        // An object that has slipped off a map's floor must not add to it.
        let is_ground =
            |it: &Placed| !has_floor || !it.is_object || it.thing.class <= Class::Blocker;
        let mut inside = spots(&|it| !is_opening(it) && is_ground(it));
        if let Some((width, height)) = drawing.size.filter(|_| !has_floor) {
            let frame = spots(&|it| is_opening(it) && it.thing.get("side").is_none());
            let all = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
            inside.retain(|&(x, y)| (0..width).contains(&x) && (0..height).contains(&y));
            inside.extend(all.filter(|it| !frame.contains(it)));
        }
        let inside = &inside - &spots(&|it| it.thing.class == Class::Outside);
        let span = |of: fn(&Spot) -> i32| {
            let (least, most) = inside
                .iter()
                .map(of)
                .min()
                .zip(inside.iter().map(of).max())
                .ok_or("it has no cell that is not outside")?;
            let cells = u8::try_from(most - least + 1).ok().filter(|&it| it <= MAX_SIDE);
            Ok::<_, String>((
                least,
                cells.ok_or(format!("it is more than {MAX_SIDE} cells across"))?,
            ))
        };
        let ((left, width), (top, height)) = (span(|it| it.0)?, span(|it| it.1)?);
        let blockers = spots(&|it| it.thing.class == Class::Blocker);
        Ok(Self { width, height, corner: (left, top), inside, blockers })
    }

    /// The cell of the board at a `spot`.
    pub fn cell(&self, (x, y): Spot) -> Option<Cell> {
        let [x, y] = [x - self.corner.0, y - self.corner.1].map(|it| u8::try_from(it).ok());
        Some(Cell::new(x.filter(|&x| x < self.width)?, y.filter(|&y| y < self.height)?))
    }

    /// The cells of the board that lie outside its outline.
    pub fn is_outside(&self, Cell { x, y }: Cell) -> bool {
        !self.inside.contains(&(self.corner.0 + i32::from(x), self.corner.1 + i32::from(y)))
    }

    fn is_open(&self, spot: Spot) -> bool {
        self.inside.contains(&spot) && !self.blockers.contains(&spot)
    }

    /// The doors that some `spots` which touch stand for. Unless their `side` is given, it is the only
    /// one that leads from the floor to the frame.
    pub fn openings(&self, spots: &[Spot], side: Option<Side>) -> Result<Vec<Opening>, String> {
        let step = |(x, y): Spot, side: Side, steps: i32| {
            let (dx, dy) = side.direction().offset();
            (x + steps * i32::from(dx), y + steps * i32::from(dy))
        };
        let back = -i32::from(spots.iter().all(|&it| !self.is_open(it)));
        let within = |side: Side| spots.iter().map(move |&it| step(it, side, back));
        let fits = |&side: &Side| {
            within(side).all(|it| self.is_open(it) && !self.is_open(step(it, side, 1)))
        };
        let side = match (side, &Vec::from_iter(Side::ALL.iter().copied().filter(fits))[..]) {
            (Some(side), _) | (None, &[side]) => side,
            (None, []) => return Err("it does not lie along the edge of the floor".into()),
            (None, sides) => {
                let sides = Vec::from_iter(sides.iter().map(|it| it.name())).join(" or ");
                return Err(format!("it could lead out on the {sides}; add that word"));
            }
        };
        let astray =
            format!("it leads out on the {side}, but has no floor behind it; turn or move it");
        let cells = within(side).map(|it| self.cell(it).ok_or(astray.as_str()));
        let is_upright = side.direction().is_horizontal();
        let along = |it: Cell| if is_upright { (it.x, it.y) } else { (it.y, it.x) };
        let cells = Vec::from_iter(
            cells.map(|it| it.map(|it| (along(it), it))).collect::<Result<BTreeSet<_>, _>>()?,
        );
        let runs = cells.chunk_by(|(one, _), (next, _)| *next == (one.0, one.1 + 1));
        Ok(runs.map(|run| Opening { cells: run.iter().map(|it| it.1).collect(), side }).collect())
    }
}

/// The groups of `spots` that touch, in the order of their first.
pub(super) fn touching(spots: &[Spot]) -> Vec<Vec<Spot>> {
    let mut left = HashSet::<Spot>::from_iter(spots.iter().copied());
    let group = |&first: &Spot| {
        let mut group = vec![left.take(&first)?];
        let mut next = 0;
        while let Some(&(x, y)) = group.get(next) {
            group.extend(
                [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
                    .iter()
                    .filter_map(|it| left.take(it)),
            );
            next += 1;
        }
        Some(group)
    };
    spots.iter().filter_map(group).collect()
}
