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
/// The strip of floor between an inner door and its cells.
const INNER_SILL: f32 = 0.035;
/// How far a door keeps from the floor that lies beside one of its ends.
const JAMB: f32 = 0.13;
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

/// What lies at one end of a door.
#[derive(Clone, Copy, PartialEq)]
enum End {
    /// More of the rim, or nothing.
    Plain,
    /// An inner corner, with floor round it. The door stops short of that, or it would seem to open
    /// onto both sides.
    Corner,
    /// An inner corner with another door round it. The two are cut on the slant, and share it.
    Mitre,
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
    end_forms: [End; 2],
}

impl Doorway {
    /// The doorways in a fixed order, so that a picture does not depend on how a file lists them.
    pub fn all(Scene { board, palette, .. }: &Scene) -> Vec<Self> {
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

    /// Draws the light that it throws on the floor.
    fn draw_glow(&self, canvas: &mut Canvas) {
        let (hue, strength) = (self.look.hue, 0.4 / self.lane.1 as f32);
        let (near, far) = (self.at(CLEARANCE, 0.0), self.at(-GLOW, 0.0));
        let [first, last] = self.ends(0.0, 0.05);
        let area = self.panel((-GLOW, first), (CLEARANCE, last), 0.0);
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
        let is_skinned = skin::draw_door(canvas, &threshold, bounds, turns as u8, hue);
        if !is_skinned {
            canvas.blend(
                &threshold,
                (inner, theme.shaded(hue, 0.3)),
                (outer, theme.lit(hue, 0.06)),
            );
        }
        for (index, from) in [a, b - post].into_iter().enumerate().filter(|_| !is_skinned) {
            if self.end_forms[index] == End::Mitre {
                // A slanted post is thinner, since the symbol has little room beside it.
                let on_slant = |out| self.at(out, self.ends(out, gap + 0.35 * post)[index]);
                let slant = [near + 0.25 * post, far - gap - 0.5 * post].map(on_slant);
                canvas.stroke(&Figure::new().line(slant), 0.5 * post, theme.lit(hue, 0.5));
            } else {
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

        // In a short mitred door, the room is near the floor and away from the cut.
        let (out, radius) = match (d - c).max(0.0) {
            ..0.1 => (0.36, 0.26),
            ..0.6 if self.end_forms.contains(&End::Mitre) => (0.44, 0.34),
            _ => (0.49, 0.37),
        };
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
        let inset = gap + canvas.snap(POST);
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
        let sill = canvas.snap(if self.outer_depth.is_some() { CLEARANCE } else { INNER_SILL });
        let depth = canvas.snap(self.depth()) - sill;
        [0, 1].map(|it| sill + depth * (self.lane.0 + it) as f32 / self.lane.1 as f32)
    }

    /// How far along its two ends are, so far `out` and drawn in by `inset`.
    fn ends(&self, out: f32, inset: f32) -> [f32; 2] {
        let [first, last] = self.end_forms.map(|end| match end {
            End::Plain => inset,
            End::Corner => inset + JAMB,
            End::Mitre => inset + out,
        });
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
        let [first, last] = self.ends(out, 0.0);
        let spacing = ((last - first) / 2.0 + 0.1) / f32::from(pairs + 1);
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
