//! Cycles. A piece has a dial of its beats, and a grille while it is shut. Doors that take turns
//! in one place are drawn as one, with a tab behind it that shows the beats to come.

use slidegen_levels::board::{Cell, Cycle, Door};

use crate::board::doorway::Doorway;
use crate::board::scene::Scene;
use crate::board::spots::Spot;
use crate::canvas::{Canvas, State};
use crate::colour::Colour;
use crate::figure::Figure;
use crate::outline::Outline;
use crate::point::{Point, point};
use crate::region::{Region, corner};
use crate::theme::Theme;

/// How far a tab reaches beyond its door.
pub const TAB_REACH: f32 = 0.42;
/// The width on a tab of the arrow, of the next beat at least and at most, and of each later one.
const ARROW: f32 = 0.16;
const NEXT: [f32; 2] = [0.38, 0.62];
const LATER: f32 = 0.25;
/// The radius of a dial that has a cell to itself, and the pixels that any grows toward.
const DIAL: f32 = 0.31;
const DIAL_PIXELS: f32 = 4.0;

/// Has `draw` draw something that repeats after `period` exits. It is given how many exits from now
/// to draw it for, which is 0 but in the page.
pub fn in_each_beat(
    canvas: &mut Canvas,
    scene: &Scene,
    period: u8,
    draw: impl Fn(&mut Canvas, usize),
) {
    // The page tells the beat by the number of pieces, and no game has more exits than pieces.
    let pieces = scene.board.pieces.len();
    let period = usize::from(period).min(pieces + 1);
    let (subject, now) = (&period.to_string(), pieces % period);
    let beat = State { name: "beat", subject, now: now as u8, most: (period - 1) as u8 };
    canvas
        .in_each(beat, |canvas, value| draw(canvas, (now + period - usize::from(value)) % period));
}

/// For each door, after how many exits it and all that overlap it are the same again.
pub fn periods(doors: &[Door]) -> Vec<u8> {
    let own = |door: &Door| door.conditions.cycle.map_or(1, |cycle| cycle.length() as u8);
    let mut periods = Vec::from_iter(doors.iter().map(own));
    let mut changed = Vec::from_iter((0..doors.len()).filter(|&it| periods[it] > 1));
    while let Some(one) = changed.pop() {
        let overlaps =
            |it: &usize| doors[one].cells().any(|cell| lies_at(&doors[*it], &doors[one], cell));
        for other in (0..doors.len()).filter(overlaps) {
            let mut multiples = (periods[other]..=u8::MAX).step_by(periods[other].into());
            let common = multiples.find(|it| it % periods[one] == 0).unwrap_or(u8::MAX);
            if common != periods[other] {
                periods[other] = common;
                changed.push(other);
            }
        }
    }
    periods
}

/// Whether a `door` lies along `cell`, on the same side as an `other` does.
fn lies_at(door: &Door, other: &Door, cell: Cell) -> bool {
    door.side == other.side && door.cells().any(|it| it == cell)
}

/// For how many exits a `door` with a cycle stays shut, once there have been so many `exits`.
fn wait(door: &Door, exits: usize) -> Option<usize> {
    let cycle = door.conditions.cycle?;
    Some((0..Cycle::MAX_LENGTH).take_while(|it| !cycle.is_open_after(exits + it)).count())
}

/// Whether the door with this `index` is shut after so many `exits`, and one that opens sooner is
/// drawn along `cell` in its place.
pub fn gives_way(doors: &[Door], index: usize, cell: Cell, exits: usize) -> bool {
    let turn = |it: usize| {
        let door = &doors[it];
        Some((wait(door, exits)?, &door.colour, door.start, door.length, it))
    };
    let Some(own) = turn(index).filter(|own| own.0 > 0) else { return false };
    let mut rivals = (0..doors.len()).filter(|&it| lies_at(&doors[it], &doors[index], cell));
    rivals.any(|it| turn(it).is_some_and(|other| other < own))
}

/// Whether its cycle shuts a `doorway`.
pub fn is_shut(scene: &Scene, doorway: &Doorway) -> bool {
    wait(&scene.board.doors[doorway.door], doorway.exits).is_some_and(|it| it > 0)
}

/// The door that is open along most of a `doorway`, so many exits `later`.
fn successor<'a>(scene: &Scene<'a>, doorway: &Doorway, later: usize) -> Option<&'a Door> {
    let own = &scene.board.doors[doorway.door];
    let shared = |door: &Door| doorway.cells.iter().filter(|&&it| lies_at(door, own, it)).count();
    let open = scene.board.doors.iter().filter(|it| wait(it, doorway.exits + later) == Some(0));
    open.filter(|it| shared(it) > 0).max_by_key(|&it| (shared(it), it == own, &it.colour))
}

pub fn draw_tabs(canvas: &mut Canvas, scene: &Scene) {
    if scene.board.doors.iter().all(|door| door.conditions.cycle.is_none()) {
        return;
    }
    Doorway::each(canvas, scene, |canvas, doorway| {
        let door = &scene.board.doors[doorway.door];
        let label = || {
            let (colour, next) = (door.colour.name(), successor(scene, doorway, 1));
            let then =
                next.map_or("shut".into(), |it| format!("open for {} blocks", it.colour.name()));
            format!("After the next exit, the {colour} door is {then}")
        };
        if door.conditions.cycle.is_some() {
            canvas.labelled(label, |canvas| draw_tab(canvas, scene, doorway));
        }
    });
}

fn draw_tab(canvas: &mut Canvas, scene: &Scene, doorway: &Doorway) {
    let (theme, pale) = (scene.theme, scene.theme.palest());
    // In a small picture, the beats take the room of the arrow and of the border.
    let is_small = canvas.pitch() < 16.0;
    let (arrow, thickness) = if is_small { (0.0, 0.46) } else { (ARROW, 0.36) };
    let room = doorway.length + 0.05 - arrow;
    let later_beats = usize::from(doorway.period.saturating_sub(2));
    let later_beats = later_beats.min(((room - NEXT[0]) / LATER) as usize);
    let next = (room - 0.2 - LATER * later_beats as f32).clamp(NEXT[0], NEXT[1]);
    let length = arrow + next + LATER * later_beats as f32;
    let (out, first) = (doorway.depth() + TAB_REACH - 0.23, (doorway.length - length) / 2.0);
    let plate =
        doorway.panel((out - 0.22, first - 0.04), (out + 0.22, first + length + 0.03), 0.12);
    canvas.fill(&plate, theme.darkest());
    if !is_small {
        canvas.stroke(&plate, canvas.at_least(0.6, 0.02), pale.faded(0.7));
        let head = [(-0.085, 0.025), (0.0, 0.125), (0.085, 0.025)];
        canvas
            .fill(&Figure::new().polygon(head.map(|(x, y)| doorway.at(out + x, first + y))), pale);
    }

    let mut from = first + arrow;
    for later in 1..=1 + later_beats {
        let width = if later == 1 { next } else { LATER };
        let (centre, half) =
            (doorway.at(out, from + width / 2.0), width.min(thickness) / 2.0 - 0.015);
        let chip = doorway.panel(
            (out - half, from + 0.015),
            (out + half, from + width - 0.015),
            0.5 * half,
        );
        match successor(scene, doorway, later).map(|it| scene.palette.look(&it.colour)) {
            Some(look) => {
                canvas.fill(&chip, look.hue);
                let radius = 0.72 * half;
                look.symbol.draw_flat(canvas, centre, radius, theme.lit(look.hue, 0.94));
            }
            None => draw_pause(canvas, centre, 0.66 * half, pale.faded(0.85)),
        }
        from += width;
    }
}

/// Draws slats in a steel frame over each piece while its cycle shuts it, as on a shut door. Merely
/// to dim it would turn orange into brown.
pub fn draw_grilles(canvas: &mut Canvas, scene: &Scene) {
    for stone in &scene.pieces {
        let Some(cycle) = stone.piece.conditions.cycle else { continue };
        let grille = |canvas: &mut Canvas, exits| {
            if !cycle.is_open_after(exits) {
                draw_grille(canvas, scene.theme, &stone.region);
            }
        };
        stone.carry(canvas, |canvas| in_each_beat(canvas, scene, cycle.length() as u8, grille));
    }
}

fn draw_grille(canvas: &mut Canvas, theme: &Theme, region: &Region) {
    let mut slats = Figure::new();
    for (cell, length) in region.rows() {
        for y in [0.24, 0.45, 0.66] {
            let at = |x: f32, y: f32| corner(cell) + point(x, y);
            slats = slats.panel(at(0.08, y), at(length - 0.08, y + 0.09), 0.0);
        }
    }
    canvas.fill(&slats, theme.darkest().faded(0.4));
    let frame = Outline::of(region).inset(0.08).rounded(0.12, 0.08);
    canvas.stroke_cased(&frame, canvas.at_least(0.9, 0.06), theme.keys[1], theme.darkest());
}

/// Draws a ring of the beats, clockwise from the present one at the top. Those that are open are
/// lit. Within it is the sign for play or for pause.
pub fn draw_dial(canvas: &mut Canvas, scene: &Scene, (centre, scale): Spot, cycle: Cycle) {
    let (dark, pale) = (scene.theme.darkest(), scene.theme.palest());
    let (radius, beats) = (canvas.grown(DIAL_PIXELS, scale * DIAL), cycle.length());
    in_each_beat(canvas, scene, beats as u8, |canvas, exits| {
        canvas.fill(&Figure::new().circle(centre, radius), dark);
        for beat in 0..beats {
            let is_open = cycle.is_open_after(exits + beat);
            let half = (0.5 - 0.035 * beats as f32).max(0.25);
            let turns = (-6..=6).map(|it| (beat as f32 + half * it as f32 / 6.0) / beats as f32);
            let rim =
                |share: f32| turns.clone().map(move |it| centre + clockwise(it) * (share * radius));
            let arc = Figure::new().polygon(rim(0.9).chain(rim(0.62).rev()));
            canvas.fill(&arc, if is_open { pale } else { dark.mix(pale, 0.26) });
        }
        if cycle.is_open_after(exits) {
            let corners = [(-0.24, -0.36), (0.4, 0.0), (-0.24, 0.36)];
            let play = Figure::new().polygon(corners.map(|(x, y)| centre + point(x, y) * radius));
            canvas.fill(&play, pale);
        } else {
            draw_pause(canvas, centre, 0.34 * radius, pale);
        }
    });
}

fn draw_pause(canvas: &mut Canvas, centre: Point, half: f32, colour: Colour) {
    let at = |x: f32, y: f32| centre + point(x, y) * half;
    let bars = Figure::new().panel(at(-0.85, -1.0), at(-0.2, 1.0), 0.15 * half);
    canvas.fill(&bars.panel(at(0.2, -1.0), at(0.85, 1.0), 0.15 * half), colour);
}

/// The offset of length 1 that is so many `turns` clockwise from straight up. It doubles a small
/// angle again and again, since `sin` does not round alike on every platform.
fn clockwise(turns: f32) -> Point {
    let small = point(1.0, turns * std::f32::consts::TAU / 256.0).unit();
    let Point { x: cos, y: sin } = (0..8).fold(small, |it, _| it * it.x + it.right() * it.y);
    point(sin, -cos)
}
