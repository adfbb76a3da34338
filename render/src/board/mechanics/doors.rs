//! Doors, as gaps in the rim or a wall: a threshold in the door's colour between two posts. One that
//! takes nothing for now has a shutter.

use slidegen_levels::board::Door;

use super::cycles;
use crate::board::badges;
use crate::board::doorway::{Doorway, End};
use crate::board::scene::Scene;
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::point::point;
use crate::skin;
use crate::theme::Theme;
use crate::tray::CLEARANCE;

/// The space between a door and the next.
const GAP: f32 = 0.02;
/// The width of a post.
const POST: f32 = 0.1;
/// The radius in pixels that a symbol grows to where it can.
const SYMBOL_PIXELS: f32 = 2.4;
/// How far a door's light falls on the floor.
const GLOW: f32 = 0.7;

/// How far the doors ever reach beyond their cells.
pub fn reach(scene: &Scene) -> f32 {
    let longest = cycles::periods(&scene.board.doors).into_iter().max().unwrap_or(1);
    let all = (0..longest.into()).flat_map(|exits| Doorway::all(scene, exits));
    let tab = |it: &Doorway| scene.board.doors[it.door].conditions.cycle.map(|_| cycles::TAB_REACH);
    all.map(|it| it.depth() + tab(&it).unwrap_or(0.0)).fold(0.0, f32::max)
}

pub fn draw_glows(canvas: &mut Canvas, scene: &Scene) {
    Doorway::each(canvas, scene, |canvas, doorway| {
        if !cycles::is_shut(scene, doorway) {
            doorway.draw_glow(canvas);
        }
    });
}

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    Doorway::each(canvas, scene, |canvas, doorway| {
        let Door { colour, length, side, start, has_star, .. } = &scene.board.doors[doorway.door];
        let (colour, row, column) = (colour.name(), start.y + 1, start.x + 1);
        let label = || {
            let star = if *has_star { " with a star" } else { "" };
            let shut = if cycles::is_shut(scene, doorway) { ", shut for now" } else { "" };
            format!(
                "A door{star} for {colour} blocks, {length} long, on the {side} of row {row}, column {column}{shut}"
            )
        };
        canvas.labelled(label, |canvas| doorway.draw(canvas, scene, 0.0));
    });
}

pub fn draw_shutters(canvas: &mut Canvas, scene: &Scene) {
    if scene.board.doors.iter().all(|it| it.conditions == Default::default()) {
        return;
    }
    Doorway::each(canvas, scene, |canvas, doorway| {
        badges::in_each_door_row(canvas, scene, doorway, |canvas, row, waits| {
            if waits || cycles::is_shut(scene, doorway) {
                doorway.draw_shutter(canvas, scene.theme);
                doorway.draw_symbol_among(canvas, scene.theme, row.len());
            }
        });
    });
}

impl Doorway {
    /// Draws the light that it throws on the floor.
    fn draw_glow(&self, canvas: &mut Canvas) {
        let (hue, strength) = (self.look.hue, 0.4 / self.lane.1 as f32);
        let (near, far) = (self.at(CLEARANCE, 0.0), self.at(-GLOW, 0.0));
        let [first, last] = self.ends(0.0, 0.05);
        let area = self.panel((-GLOW, first), (CLEARANCE, last), 0.0);
        canvas.blend(&area, (near, hue.faded(strength)), (far, hue.faded(0.0)));
    }

    /// Draws it, brighter by `flash`, which is from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene, flash: f32) {
        let theme = scene.theme;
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

        if scene.board.doors[self.door].has_star {
            return self.draw_symbol_among(canvas, theme, 1);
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
        if scene.has_symbols {
            self.look.symbol.draw(canvas, theme, self.at(out, middle), radius, hue);
        }
        if radius * canvas.pitch() >= 3.0 {
            self.draw_arrows(canvas, scene, (out, middle), radius);
        }
    }

    /// Draws arrowheads that point the way out, in pairs on either side of the symbol, and one in
    /// its place if there is none.
    fn draw_arrows(
        &self,
        canvas: &mut Canvas,
        scene: &Scene,
        (out, middle): (f32, f32),
        radius: f32,
    ) {
        let pairs = (self.length / (9.0 * radius).max(2.0)) as u8;
        let [first, last] = self.ends(out, 0.0);
        let spacing = ((last - first) / 2.0 + 0.1) / f32::from(pairs + 1);
        let mut arrows = Figure::new();
        let paired = (1..=pairs).flat_map(|pair| [-1.0, 1.0].map(|it| it * f32::from(pair)));
        for aside in paired.chain((!scene.has_symbols).then_some(0.0)) {
            let at = |ahead: f32, wing: f32| {
                self.at(out + ahead * radius, middle + aside * spacing + wing * radius)
            };
            arrows = arrows.line([at(-0.3, -0.6), at(0.3, 0.0), at(-0.3, 0.6)]);
        }
        let colour = scene.theme.lit(self.look.hue, 0.65);
        canvas.stroke(&arrows, canvas.at_least(1.0, 0.3 * radius), colour);
    }

    /// Draws its symbol first in a row with so many `badges`.
    fn draw_symbol_among(&self, canvas: &mut Canvas, theme: &Theme, badges: usize) {
        let (centres, room) = self.row(canvas, 1 + badges);
        let radius = canvas.grown(SYMBOL_PIXELS, 0.33 * room);
        self.look.symbol.draw(canvas, theme, centres[0], radius, self.look.hue);
    }

    fn draw_shutter(&self, canvas: &mut Canvas, theme: &Theme) {
        let ([near, far], hue) = (self.lane_edges(canvas), self.look.hue);
        let (depth, gap) = (far - near, canvas.snap(GAP));
        let inset = gap + canvas.snap(POST);
        canvas.fill(&self.strip(near, far, inset), theme.shaded(hue, 0.72));
        for slat in [0.37, 0.69] {
            let slat = self.strip(near + slat * depth, near + (slat + 0.25) * depth, inset);
            canvas.fill(&slat, theme.shaded(hue, 0.38));
        }
        canvas.stroke(
            &self.strip(near, far, inset),
            canvas.at_least(0.6, 0.03),
            theme.darkened(hue, 0.72),
        );
        // A steel bar across the gap tells a shut door from an open one, even in a few pixels.
        let (out, width) = (near + 0.13 * depth, canvas.at_least(1.2, 0.19 * depth));
        let bar = Figure::new().line(self.ends(out, gap + width / 2.0).map(|it| self.at(out, it)));
        canvas.stroke_cased(&bar, width, theme.lit(theme.neutral, 0.7), theme.shadow);
    }
}
