//! The layers of a board's picture, from the bottom up. Each draws nothing on a board that lacks
//! its mechanic. Locks, keys, bombs and the like must share room, so `badges` draws them together.

use super::mechanics::{
    arrows, axes, blockers, coins, colours, crates, cycles, doors, exit, gates, goals, hidden,
    holes, joined, paint, portals, rough, walls,
};
use super::scene::Scene;
use super::{badges, floor, ground, helpers, stones, surround};
use crate::canvas::Canvas;

/// Its name, which the page gives its parts as a class, and what draws it. Badges name their own.
type Layer = (&'static str, fn(&mut Canvas, &Scene));

/// What lies under the pieces. An animation paints it again only when a door's cycle moves on.
const GROUND: &[Layer] = &[
    ("surround", surround::draw),
    ("floor", floor::draw),
    ("paint", paint::draw),
    ("rough", rough::draw),
    ("glow", doors::draw_glows),
    ("exit", exit::draw_arrows),
    ("goal", goals::draw_pads),
    ("rough", rough::draw_grit),
    ("arrow", arrows::draw),
    ("blocker", blockers::draw),
    ("door", doors::draw),
    ("gate", gates::draw),
    ("hole", holes::draw_pits),
    ("portal", portals::draw),
];

const REST: &[Layer] = &[
    ("coin", coins::draw),
    ("body", stones::draw_under_rings),
    ("ring", holes::draw_rings),
    ("body", stones::draw_over_rings),
    ("gate", gates::draw_through_ruby),
    ("border", goals::draw_borders),
    ("wall", walls::draw),
    ("beats", cycles::draw_grilles),
    ("paint", paint::draw_over_pieces),
    ("covered", ground::draw_over_pieces),
    ("arrows", axes::draw),
    ("links", stones::link::draw),
    ("chain", joined::draw),
    ("", badges::draw_on_pieces),
    ("symbol", colours::draw),
    ("letter", helpers::draw_letters),
    ("ice", hidden::draw_counts),
    ("crate", crates::draw),
    ("shutter", doors::draw_shutters),
    ("next", cycles::draw_tabs),
    ("", badges::draw_on_doors),
    ("flag", goals::draw_flags),
    ("badge", goals::draw_numbers),
];

pub fn draw_ground(canvas: &mut Canvas, scene: &Scene) {
    GROUND.iter().for_each(|&(name, draw)| canvas.layer(name, |canvas| draw(canvas, scene)));
}

pub fn draw_rest(canvas: &mut Canvas, scene: &Scene) {
    REST.iter().for_each(|&(name, draw)| canvas.layer(name, |canvas| draw(canvas, scene)));
}

/// Draws only the layers with these `names`.
pub fn draw_only(canvas: &mut Canvas, scene: &Scene, names: &[&str]) {
    GROUND
        .iter()
        .chain(REST)
        .filter(|it| names.contains(&it.0))
        .for_each(|(_, draw)| draw(canvas, scene));
}

/// Draws only the bodies and the symbols of the pieces.
pub fn draw_bare_pieces(canvas: &mut Canvas, scene: &Scene) {
    stones::draw_over_rings(canvas, scene);
    colours::draw(canvas, scene);
}
