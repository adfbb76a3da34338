//! Doors, as gaps in the rim or a wall: a threshold in the door's colour between two posts.
//!
//! Places are given as how far they lie out from the door's cells, and how far along the door.

use slidegen_levels::board::{Cell, Direction, Door};

use crate::board::palette::Look;
use crate::board::scene::Scene;
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::region::{Region, centre, offset};
use crate::skin;
use crate::theme::Theme;
use crate::tray::CLEARANCE;

/// How far a door reaches out into a cell of the board. Two fit back to back in a wall.
const INNER_DEPTH: f32 = 0.5;
/// How far one reaches beyond the board's edge, where there is room for a larger symbol.
const OUTER_DEPTH: f32 = 0.58;
/// The space between a door and the next.
const GAP: f32 = 0.02;
/// The width of a post.
const POST: f32 = 0.1;
/// The radius in pixels that a symbol grows to where it can.
const SYMBOL_PIXELS: f32 = 2.4;
/// How far a door's light falls on the floor.
const GLOW: f32 = 0.7;

pub fn draw_glows(canvas: &mut Canvas, scene: &Scene) {
    Doorway::all(scene).iter().for_each(|doorway| canvas.part(|it| doorway.draw_glow(it)));
}

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    for doorway in Doorway::all(scene) {
        let Door { colour, length, side, start, .. } = &scene.board.doors[doorway.door];
        let (colour, row, column) = (colour.name(), start.y + 1, start.x + 1);
        let label = || {
            format!(
                "A door for {colour} blocks, {length} long, on the {side} of row {row}, column {column}"
            )
        };
        canvas.labelled(label, |canvas| doorway.draw(canvas, scene.theme, 0.0));
    }
}

/// A door, or each stretch of it where the board's outline breaks it.
pub struct Doorway {
    /// The door's index on the board.
    pub door: usize,
    look: Look,
    start: Point,
    outward: Point,
    length: f32,
    /// How far it may reach out, if it opens onto the edge of the board and not onto a blocker.
    outer_depth: Option<f32>,
    /// Doors that overlap lie one behind another: its lane, and how many there are.
    lane: (usize, usize),
    /// Whether each end is cut on the slant, to meet another door in an inner corner.
    mitres: [bool; 2],
}

impl Doorway {
    /// The doorways in a fixed order, so that a picture does not depend on how a file lists them.
    pub fn all(Scene { board, palette, .. }: &Scene) -> Vec<Self> {
        let mut doors: Vec<(usize, &Door)> = board.doors.iter().enumerate().collect();
        doors
            .sort_by_key(|(_, it)| (it.side.direction().letter(), it.start, it.length, &it.colour));
        let outside = Region::new(board.outside.clone());
        // On a large board, doors are deeper so that they can still be seen.
        let outer_depth = OUTER_DEPTH.max(0.04 * f32::from(board.width.max(board.height)));
        let mut all = Vec::new();
        for (index, door) in doors {
            let way = door.side.direction();
            let back = if way.is_horizontal() { Direction::Up } else { Direction::Left };
            let cells: Vec<Cell> = door.cells().collect();
            for run in cells.split(|&cell| outside.contains(cell)).filter(|run| !run.is_empty()) {
                let is_outer =
                    run[0].step(way).is_none_or(|it| it.x >= board.width || it.y >= board.height);
                all.push(Self {
                    door: index,
                    look: palette.look(&door.colour),
                    start: centre(run[0]) + (offset(way) + offset(back)) * 0.5,
                    outward: offset(way),
                    length: run.len() as f32,
                    outer_depth: is_outer.then_some(outer_depth),
                    lane: (0, 1),
                    mitres: [false; 2],
                });
            }
        }
        assign_lanes(&mut all);
        for index in 0..all.len() {
            all[index].mitres = [0, 1].map(|end| all.iter().any(|it| all[index].meets(end, it)));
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

    /// Draws the light that it throws on the floor.
    fn draw_glow(&self, canvas: &mut Canvas) {
        let (hue, strength) = (self.look.hue, 0.4 / self.lane.1 as f32);
        let (near, far) = (self.at(CLEARANCE, 0.0), self.at(-GLOW, 0.0));
        let area = self.panel((-GLOW, 0.05), (CLEARANCE, self.length - 0.05), 0.0);
        canvas.blend(&area, (near, hue.faded(strength)), (far, hue.faded(0.0)));
    }

    /// Draws it, brighter by `flash`, which is from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme, flash: f32) {
        let hue = theme.lit(self.look.hue, 0.4 * flash);
        let ([near, far], gap, post) =
            (self.lane_edges(canvas), canvas.snap(GAP), canvas.snap(POST));
        let ends = |out: f32| self.ends(out, gap);
        let ([a, b], [c, d]) = (ends(near), ends(far - gap));
        let threshold = self.strip(near, far - gap, gap);
        let (inner, outer) = (self.at(near, 0.0), self.at(far, 0.0));
        let bounds = self.at(near, a.max(c)).bounds(self.at(far, b.min(d)));
        let turns = [point(0.0, -1.0), point(1.0, 0.0), point(0.0, 1.0)]
            .iter()
            .take_while(|&&it| it != self.outward)
            .count();
        let is_skinned = skin::draw_door(canvas, bounds, turns as u8, hue);
        if !is_skinned {
            canvas.blend(
                &threshold,
                (inner, theme.shaded(hue, 0.3)),
                (outer, theme.lit(hue, 0.06)),
            );
        }
        for (is_cut, from) in self.mitres.into_iter().zip([a, b - post]) {
            if !is_cut && !is_skinned {
                let grown = |by: f32| {
                    self.panel(
                        (near - by, from - by),
                        (far + gap + by, from + post + by),
                        0.45 * post + by,
                    )
                };
                canvas.fill(&grown(gap), theme.shaded(hue, 0.6));
                canvas.fill(&grown(0.0), theme.lit(hue, 0.5));
            }
        }

        // In a mitred door of one cell, the room is near the floor and away from the cut.
        let is_tight = self.length == 1.0 && self.mitres.contains(&true);
        let (out, radius) = if is_tight { (0.4, 0.28) } else { (0.49, 0.37) };
        let (out, radius) =
            (near + out * (far - near), radius * (far - near).min(0.8 * self.length));
        let radius = canvas.at_least(SYMBOL_PIXELS, radius).min(1.25 * radius);
        let middle = (ends(out)[0] + ends(out)[1]) / 2.0;
        self.look.symbol.draw(canvas, theme, self.at(out, middle), radius, hue);
        if radius * canvas.pitch() >= 3.0 {
            self.draw_arrows(canvas, theme, (out, middle), radius);
        }
    }

    /// Draws a shutter over it, which shows that it takes nothing for now. The symbol moves aside
    /// for a badge that says why. `badge` is given its centre, and how wide it may be.
    pub fn draw_shutter(
        &self,
        canvas: &mut Canvas,
        theme: &Theme,
        badge: impl FnOnce(&mut Canvas, (Point, f32)),
    ) {
        let ([near, far], hue) = (self.lane_edges(canvas), self.look.hue);
        let (depth, gap) = (far - near, canvas.snap(GAP));
        let inset = if self.mitres == [false; 2] { gap + canvas.snap(POST) } else { gap };
        canvas.fill(&self.strip(near, far, inset), theme.shaded(hue, 0.72));
        for slat in [0.37, 0.69] {
            let slat = self.strip(near + slat * depth, near + (slat + 0.25) * depth, inset);
            canvas.fill(&slat, theme.shaded(hue, 0.38));
        }
        // A steel bar across the gap tells a shut door from an open one, even in a few pixels.
        let (out, width) = (near + 0.13 * depth, canvas.at_least(1.2, 0.19 * depth));
        let bar = Figure::new().line(self.ends(out, gap + width / 2.0).map(|it| self.at(out, it)));
        canvas.stroke_cased(&bar, width, theme.lit(theme.neutral, 0.7), theme.shadow);

        let out = near + 0.58 * depth;
        let [first, last] = self.ends(out, gap);
        let (middle, room) = ((first + last) / 2.0, depth.min(0.5 * (last - first)));
        let (apart, radius) = ((0.27 * (last - first)).min(0.36), 0.32 * room);
        badge(canvas, (self.at(near + 0.46 * depth, middle + 0.85 * apart), 0.92 * room));
        let symbol = self.at(out, middle - apart);
        self.look.symbol.draw(canvas, theme, symbol, canvas.grown(SYMBOL_PIXELS, radius), hue);
    }

    /// How far out its lane starts and ends.
    fn lane_edges(&self, canvas: &Canvas) -> [f32; 2] {
        // A strip of floor parts it from a piece of its own colour.
        let sill = canvas.snap(if self.outer_depth.is_some() { CLEARANCE } else { GAP });
        let depth = canvas.snap(self.depth()) - sill;
        [0, 1].map(|it| sill + depth * (self.lane.0 + it) as f32 / self.lane.1 as f32)
    }

    /// How far along its two ends are, so far `out` and drawn in by `inset`.
    fn ends(&self, out: f32, inset: f32) -> [f32; 2] {
        let [first, last] = self.mitres.map(|is_cut| inset + if is_cut { out } else { 0.0 });
        [first.min(self.length / 2.0), (self.length - last).max(self.length / 2.0)]
    }

    /// Its whole length less `inset` at each end, between two distances out.
    fn strip(&self, near: f32, far: f32, inset: f32) -> Figure {
        let ([a, b], [c, d]) = (self.ends(near, inset), self.ends(far, inset));
        let corners = [(near, a), (near, b), (far, d), (far, c)];
        Figure::new().polygon(corners.map(|(out, along)| self.at(out, along)))
    }

    /// Draws arrowheads that point the way out, in pairs on either side of the symbol.
    fn draw_arrows(
        &self,
        canvas: &mut Canvas,
        theme: &Theme,
        (out, middle): (f32, f32),
        radius: f32,
    ) {
        let pairs = (self.length / (9.0 * radius).max(2.0)) as u8;
        let spacing = (self.length / 2.0 + 0.1) / f32::from(pairs + 1);
        let mut arrows = Figure::new();
        for aside in (1..=pairs).flat_map(|pair| [-1.0, 1.0].map(|it| it * f32::from(pair))) {
            let at = |ahead: f32, wing: f32| {
                self.at(out + ahead * radius, middle + aside * spacing + wing * radius)
            };
            arrows = arrows.line([at(-0.3, -0.6), at(0.3, 0.0), at(-0.3, 0.6)]);
        }
        canvas.stroke(&arrows, canvas.at_least(1.0, 0.3 * radius), theme.lit(self.look.hue, 0.65));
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
    fn panel(&self, one: (f32, f32), other: (f32, f32), radius: f32) -> Figure {
        let (low, high) = self.at(one.0, one.1).bounds(self.at(other.0, other.1));
        Figure::new().panel(low, high, radius.min(0.5 * (high.x - low.x).min(high.y - low.y)))
    }

    fn along(&self) -> Point {
        point(self.outward.y.abs(), self.outward.x.abs())
    }

    fn at(&self, out: f32, along: f32) -> Point {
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
