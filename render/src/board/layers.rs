//! The layers of a board's picture, from the bottom up. Each draws nothing on a board that lacks
//! its mechanic.

use super::mechanics::{axes, blockers, colours, doors, exit, gates, goals, holes, locks, walls};
use super::scene::Scene;
use super::{floor, stones, surround};
use crate::canvas::Canvas;

/// Its name, which the page gives its parts as a class, and what draws it.
type Layer = (&'static str, fn(&mut Canvas, &Scene));

/// What no move changes. An animation paints it only once.
const GROUND: &[Layer] = &[
    ("surround", surround::draw),
    ("floor", floor::draw),
    ("glow", doors::draw_glows),
    ("exit", exit::draw_arrows),
    ("goal", goals::draw_pads),
    ("blocker", blockers::draw),
    ("door", doors::draw),
    ("gate", gates::draw),
    ("hole", holes::draw_pits),
];

const REST: &[Layer] = &[
    ("body", stones::draw_under_rings),
    ("ring", holes::draw_rings),
    ("body", stones::draw_over_rings),
    ("gate", gates::draw_through_ruby),
    ("border", goals::draw_borders),
    ("wall", walls::draw),
    ("arrows", axes::draw),
    ("links", stones::link::draw),
    ("padlock", locks::draw),
    ("symbol", colours::draw),
    ("flag", goals::draw_flags),
    ("badge", goals::draw_numbers),
];

pub fn draw_ground(canvas: &mut Canvas, scene: &Scene) {
    GROUND.iter().for_each(|&(name, draw)| canvas.layer(name, |canvas| draw(canvas, scene)));
}

pub fn draw_rest(canvas: &mut Canvas, scene: &Scene) {
    REST.iter().for_each(|&(name, draw)| canvas.layer(name, |canvas| draw(canvas, scene)));
}
