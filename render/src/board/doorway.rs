//! Where each door lies in a picture.
//!
//! Places are given as how far they lie out from the door's cells, and how far along the door.

use slidegen_levels::board::{Cell, Direction, Door};

use super::mechanics::cycles;
use super::palette::Look;
use super::scene::Scene;
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::region::{Region, centre, offset};
use crate::tray::CLEARANCE;

/// How far a door reaches out into a cell of the board. Two fit back to back in a wall.
const INNER_DEPTH: f32 = 0.5;
/// How far one reaches beyond the board's edge, where there is room for a larger symbol.
const OUTER_DEPTH: f32 = 0.58;
/// The strip of floor between an inner door and its cells.
const INNER_SILL: f32 = 0.035;
/// How far a door keeps from the floor that lies beside one of its ends.
const JAMB: f32 = 0.13;

/// What lies at one end of a door.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// More of the rim, or nothing.
    Plain,
    /// An inner corner, with floor round it. The door stops short of that, or it would seem to open
    /// onto both sides.
    Corner,
    /// An inner corner with another door round it. The two are cut on the slant, and share it.
    Mitre,
}

/// A door, or each stretch of it where the board's outline breaks it, or a door that is
/// open sooner takes its place.
pub struct Doorway {
    /// The door's index on the board.
    pub door: usize,
    pub look: Look,
    /// The cells that it lies along.
    pub cells: Vec<Cell>,
    /// After how many more exits it looks so.
    pub exits: usize,
    /// After how many exits it and the doors that it overlaps are the same again.
    pub period: u8,
    start: Point,
    pub outward: Point,
    pub length: f32,
    /// How far it may reach out, if it opens onto the edge of the board and not onto a blocker.
    outer_depth: Option<f32>,
    /// Doors that overlap lie one behind another: its lane, and how many there are.
    pub lane: (usize, usize),
    pub end_forms: [End; 2],
}

impl Doorway {
    /// Has `draw` draw on each doorway as it is now, or in the page as it is at each beat.
    pub fn each(canvas: &mut Canvas, scene: &Scene, draw: impl Fn(&mut Canvas, &Self)) {
        let mut periods = cycles::periods(&scene.board.doors);
        periods.sort_unstable();
        periods.dedup();
        for period in periods {
            cycles::in_each_beat(canvas, scene, period, |canvas, exits| {
                for doorway in Self::all(scene, exits).iter().filter(|it| it.period == period) {
                    canvas.part(|canvas| draw(canvas, doorway));
                }
            });
        }
    }

    /// The doorways after so many more `exits`. They come in a fixed order, so that a picture does
    /// not depend on how a file lists them.
    pub fn all(Scene { board, palette, .. }: &Scene, exits: usize) -> Vec<Self> {
        let periods = cycles::periods(&board.doors);
        let mut doors: Vec<(usize, &Door)> = board.doors.iter().enumerate().collect();
        doors
            .sort_by_key(|(_, it)| (it.side.direction().letter(), it.start, it.length, &it.colour));
        let [outside, blockers] =
            [&board.outside, &board.blockers].map(|it| Region::new(it.clone()));
        // On a large board, doors are deeper so that they can still be seen.
        let outer_depth = OUTER_DEPTH.max(0.04 * f32::from(board.width.max(board.height)));
        let mut all = Vec::new();
        for (index, door) in doors {
            let way = door.side.direction();
            let (back, on) = match way.is_horizontal() {
                true => (Direction::Up, Direction::Down),
                false => (Direction::Left, Direction::Right),
            };
            let end = |cell: Cell, aside: Direction| {
                let beside = cell.step(way).and_then(|behind| behind.step(aside));
                let is_floor = |it: Cell| board.contains(it) && !blockers.contains(it);
                if beside.is_some_and(is_floor) { End::Corner } else { End::Plain }
            };
            let cells: Vec<Cell> = door.cells().collect();
            let is_gap = |&cell: &Cell| {
                outside.contains(cell) || cycles::gives_way(&board.doors, index, cell, exits)
            };
            for run in cells.split(is_gap).filter(|run| !run.is_empty()) {
                let is_outer =
                    run[0].step(way).is_none_or(|it| it.x >= board.width || it.y >= board.height);
                all.push(Self {
                    door: index,
                    look: palette.look(&door.colour),
                    cells: run.to_vec(),
                    exits,
                    period: periods[index],
                    start: centre(run[0]) + (offset(way) + offset(back)) * 0.5,
                    outward: offset(way),
                    length: run.len() as f32,
                    outer_depth: is_outer.then_some(outer_depth),
                    lane: (0, 1),
                    end_forms: [end(run[0], back), end(run[run.len() - 1], on)],
                });
            }
        }
        assign_lanes(&mut all);
        for (index, end) in (0..all.len()).flat_map(|index| [(index, 0), (index, 1)]) {
            if all.iter().any(|other| all[index].meets(end, other)) {
                all[index].end_forms[end] = End::Mitre;
            }
        }
        all
    }

    /// How far it and the doors that it overlaps reach out, together.
    pub fn depth(&self) -> f32 {
        match (self.outer_depth, self.lane.1) {
            (None, _) => INNER_DEPTH,
            (Some(depth), 1) => depth,
            (Some(depth), _) => 1.5 * depth,
        }
    }

    /// How far out its lane starts and ends.
    pub fn lane_edges(&self, canvas: &Canvas) -> [f32; 2] {
        // A strip of floor parts it from a piece of its own colour.
        let sill = canvas.snap(if self.outer_depth.is_some() { CLEARANCE } else { INNER_SILL });
        let depth = canvas.snap(self.depth()) - sill;
        [0, 1].map(|it| sill + depth * (self.lane.0 + it) as f32 / self.lane.1 as f32)
    }

    /// The centres of so many things that stand in a row on it, and how wide each may be.
    pub fn row(&self, canvas: &Canvas, count: usize) -> (Vec<Point>, f32) {
        let [near, far] = self.lane_edges(canvas);
        let out = near + 0.55 * (far - near);
        let [first, last] = self.ends(out, 0.06);
        let step = ((last - first) / count as f32).min(0.66);
        let from = (first + last - step * (count - 1) as f32) / 2.0;
        let centres = (0..count).map(|index| self.at(out, from + step * index as f32));
        (centres.collect(), (far - near).min(1.05 * step))
    }

    /// How far along its two ends are, so far `out` and drawn in by `inset`.
    pub fn ends(&self, out: f32, inset: f32) -> [f32; 2] {
        let [first, last] = self.end_forms.map(|end| match end {
            End::Plain => inset,
            End::Corner => inset + JAMB,
            End::Mitre => inset + out,
        });
        [first.min(self.length / 2.0), (self.length - last).max(self.length / 2.0)]
    }

    /// Its whole length less `inset` at each end, between two distances out.
    pub fn strip(&self, near: f32, far: f32, inset: f32) -> Figure {
        let ([a, b], [c, d]) = (self.ends(near, inset), self.ends(far, inset));
        let corners = [(near, a), (near, b), (far, d), (far, c)];
        Figure::new().polygon(corners.map(|(out, along)| self.at(out, along)))
    }

    /// Whether the two lie along the same side of some cell.
    fn overlaps(&self, other: &Self) -> bool {
        let apart = other.start - self.start;
        let along = apart.dot(self.along());
        self.outward == other.outward
            && apart.dot(self.outward) == 0.0
            && along < self.length
            && -along < other.length
    }

    /// Whether `other` opens across this one's first or last `end`, into the same corner of a cell.
    fn meets(&self, end: usize, other: &Self) -> bool {
        let (corner, inward) = match end {
            0 => (self.start, self.along()),
            _ => (self.at(0.0, self.length), self.along() * -1.0),
        };
        let beside = corner + self.outward * 0.5 - other.start;
        other.outward == inward
            && beside.dot(inward) == 0.0
            && (0.0..other.length).contains(&beside.dot(other.along()))
    }

    /// The rectangle between two opposite corners.
    pub fn panel(&self, one: (f32, f32), other: (f32, f32), radius: f32) -> Figure {
        let (low, high) = self.at(one.0, one.1).bounds(self.at(other.0, other.1));
        Figure::new().panel(low, high, radius.min(0.5 * (high.x - low.x).min(high.y - low.y)))
    }

    pub fn along(&self) -> Point {
        point(self.outward.y.abs(), self.outward.x.abs())
    }

    pub fn at(&self, out: f32, along: f32) -> Point {
        self.start + self.outward * out + self.along() * along
    }
}

/// Gives each doorway the first lane that is free. All that are joined by overlaps share one count.
fn assign_lanes(all: &mut [Doorway]) {
    let mut groups: Vec<usize> = (0..all.len()).collect();
    for index in 0..all.len() {
        let earlier: Vec<usize> = (0..index).filter(|&it| all[it].overlaps(&all[index])).collect();
        let mut lanes = 0..=earlier.len();
        let free = lanes.find(|&lane| earlier.iter().all(|&it| all[it].lane.0 != lane));
        all[index].lane.0 = free.expect("there are more lanes than rivals");
        for joined in earlier.iter().map(|&it| groups[it]).collect::<Vec<_>>() {
            groups.iter_mut().filter(|group| **group == joined).for_each(|group| *group = index);
        }
    }
    for index in 0..all.len() {
        let group = (0..all.len()).filter(|&it| groups[it] == groups[index]);
        all[index].lane.1 = 1 + group.map(|it| all[it].lane.0).max().unwrap_or(0);
    }
}
