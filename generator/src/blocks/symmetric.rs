//! Symmetric starts: where the ruby can stand in one, and finding them among a cluster's positions.

use slidegen_levels::board::{Axis, Cell, CellSet, Layout, Piece, Symmetry};

use super::family::Family;
use super::preferences::Preferences;
use crate::climbing::PER_MOVE;
use crate::layouts::Mirror;

impl Family {
    /// Whether the ruby can start on `corner`, with all its images on `free` cells. An image is an
    /// ordinary piece, so the recipe must have its shape, and it must not bar the way to the `goal`.
    pub fn has_room_for_ruby(&self, corner: Cell, goal: Cell, free: &CellSet) -> bool {
        let (mirror, ruby) = (self.floor.mirror, &self.floor.ruby);
        let Some(pieces) = mirror.pieces_needed(&ruby.shape, corner, free) else { return false };
        mirror.turns().all(|turn| {
            let (form, place) = (ruby.seen_through(turn), mirror.corner(turn, &ruby.shape, corner));
            let is_itself = place == corner && form.shape == ruby.shape;
            let mut rules = self.floor.rules.iter().filter(|it| it.forms.contains(&form));
            let is_ahead = shares_a_lane(&form.at(place), &ruby.at(corner))
                && place.cmp(&corner) == goal.cmp(&corner);
            is_itself || !is_ahead && rules.any(|rule| pieces - 1 <= *rule.count.end())
        })
    }
}

/// Of the ruby's `arrivals` from the start `board`, each a corner and the moves that it takes to get
/// there, keeps those that suit best as its goal. A cluster has few symmetric starts, so it is
/// mostly the choice of a goal that gives one the par that is `wanted`.
pub(super) fn keep_best_goals(
    arrivals: &mut Vec<(Cell, u32)>,
    board: &Layout,
    family: &Family,
    wanted: &Preferences,
) {
    let (ruby, others) = (&board.pieces[0], &board.pieces[1..]);
    let cost = |&(goal, par): &(Cell, u32)| {
        let is_covered = || ruby.shape.at(goal).any(|cell| others.iter().any(|it| it.covers(cell)));
        let penalty = wanted.goal_penalty(family, par)(ruby.corner.distance(goal), &is_covered)?;
        Some(PER_MOVE * i64::from(par.abs_diff(wanted.par)) + i64::from(penalty))
    };
    let least = arrivals.iter().filter_map(cost).min();
    arrivals.retain(|it| least.is_some() && cost(it) == least);
}

/// Whether both pieces keep to the same row or column, and so can never pass each other.
pub(super) fn shares_a_lane(one: &Piece, other: &Piece) -> bool {
    one.axis == other.axis
        && match one.axis {
            Axis::Both => false,
            Axis::Horizontal => one.corner.y == other.corner.y,
            Axis::Vertical => one.corner.x == other.corner.x,
        }
}

/// A test of whether the pieces of `layout` are symmetric when they stand on some other corners.
/// It is asked of every position of a cluster, so the shapes are compared beforehand.
pub(super) fn symmetry_test(mirror: Mirror, layout: &Layout) -> impl Fn(&[Cell]) -> bool {
    let pieces = &layout.pieces;
    let possible_twins = |turn: Symmetry, piece: &Piece| {
        let image = turn.shape(&piece.shape);
        Vec::from_iter((0..pieces.len()).filter(|&it| pieces[it].shape == image))
    };
    let mut checks = Vec::new();
    for turn in mirror.turns() {
        checks.extend((0..pieces.len()).map(|it| (turn, it, possible_twins(turn, &pieces[it]))));
    }
    // A piece with few of its like is the likeliest to fail.
    checks.sort_by_key(|(.., twins)| twins.len());
    move |corners| {
        checks.iter().all(|(turn, index, twins)| {
            let image = mirror.corner(*turn, &pieces[*index].shape, corners[*index]);
            twins.iter().any(|&twin| corners[twin] == image)
        })
    }
}
