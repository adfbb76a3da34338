//! What one level is to have, and building a draft to that.

use slidegen_levels::Grade;
use slidegen_levels::board::{Cell, Colour, Direction, Edge, Layout, MAX_COINS, Wall};

use super::family::Family;
use super::placing::place_pieces;
use crate::climbing::Target;
use crate::dice::Dice;
use crate::layouts::{Counts, Draft, Floor, Measure, hole_colour};
use crate::mechanics::blockers::BLOCKERS;
use crate::mechanics::coins::COINS;
use crate::mechanics::goals::{self, GOALS};
use crate::mechanics::holes::{self, HOLES};
use crate::mechanics::{Change, Quota, Quotas, ground};

/// How often to look for a move to take back before doing without.
const TRIES: usize = 40;

/// What a climb does with its drafts.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Method {
    Explore,
    Solve,
    /// They come from a census. Each has the right par, and is not worth changing.
    Census,
}

#[derive(Clone)]
pub(super) struct Plan {
    /// How many pieces have a goal, are marbles and are stoppers. No change adds or lifts one.
    pieces: [usize; 3],
    colours: Vec<Colour>,
    pub quotas: Quotas,
    /// How far above the best par it aims, since that may be too low for all that must matter.
    pub extra_par: u32,
    pub method: Method,
    /// Whether its climb may do without a proof, once its slot has long failed.
    pub allows_a_length: bool,
}

impl Plan {
    pub fn draw(family: &Family, target: &Target, dice: &mut Dice) -> Self {
        // A symmetry may leave no place for just the usual number of pieces.
        let is_loose = target.repeats > 0 || !target.is_strict || !family.floor.mirror.is_none();
        let holds_out = target.is_strict && family.bands.grade(target.best) > Grade::Easy;
        let room = if holds_out { 0 } else { target.window.1.saturating_sub(target.best) };
        let extra_par = dice.between(0, room as usize) as u32;
        let par = target.best + extra_par;
        // Each piece must matter, and a longer solution has use for more of them.
        let mut count = |counts: &Counts, par: u32| {
            let (low, range) = (*counts.start(), (counts.end() - counts.start()).min(5));
            let reach = (100 * par / family.high_par()).min(130) as usize;
            let usual =
                ((range * reach + dice.between(0, 150)).saturating_sub(35) / 100).min(range);
            // Levels with few pieces are the first to run out.
            let draws =
                if is_loose && dice.percent(50) { 1 + target.repeats.min(40) / 2 } else { 0 };
            low + (0..draws).map(|_| dice.between(0, range)).max().unwrap_or(usual)
        };
        // The things on a ground must matter too. Among them, each further piece makes a draft some forty
        // times as dear to explore.
        let has_things = ground::ALL.iter().any(|it| family.quotas.most(it) > 0);
        let moves_a_piece = if has_things { 0 } else { par };
        let moves_a_thing = if family.is_of_mazes() { par } else { par / 3 };
        let pieces @ [_, marbles, _] =
            [&family.goals, &family.marbles, &family.stoppers].map(|it| count(it, moves_a_piece));
        let mut quotas = family.quotas.clone();
        for quota in &mut quotas.0 {
            if ground::includes(quota.mechanic) && *quota.counts.end() > 0 {
                let most = if quota.mechanic.is(&COINS) { MAX_COINS } else { usize::MAX };
                quota.fix(count(&quota.counts, moves_a_thing).min(most));
            }
        }
        let most_colours = marbles.min(family.most_holes()).min(Colour::PALETTE.len());
        let colours = if marbles > 0 { dice.within(&family.colours, most_colours) } else { 0 };

        // At an open edge, pieces are meant to stop each other. But without a rock, some move
        // nearly always leads into a dead end.
        let Floor { bare, .. } = &family.floor;
        let has_use_for_rocks =
            bare.edge != Edge::Open || family.is_of_mazes() || family.must_be_safe(par);
        for quota in &mut quotas.0 {
            let (least, most) = quota.counts.clone().into_inner();
            let is_useless = quota.mechanic.is(&BLOCKERS) && !has_use_for_rocks;
            // There is room to finish a set of images.
            let room = family.floor.open_cells() / 4 + family.floor.pattern.order() - 1;
            quota.counts = least..=if is_useless { 0 } else { room }.clamp(least, most);
            if quota.mechanic.is(&HOLES) {
                let lacking = |holes: usize| holes.saturating_sub(bare.holes.len());
                let holes =
                    dice.within(&(least.max(lacking(colours))..=most), lacking(colours + 2));
                quota.fix(if colours > 0 { holes } else { 0 });
            }
        }
        let colours = (0..colours).map(hole_colour).collect();
        // Drawn aside, so that a level whose par is in reach is the same with the key as without.
        let allows_a_length =
            family.allows_lengths && !target.is_strict && dice.aside().percent(50);
        Self { pieces, colours, quotas, extra_par, method: Method::Explore, allows_a_length }
    }

    /// A draft of `layout` in its colours.
    pub fn draft<'a>(&'a self, floor: &'a Floor, layout: Layout, dice: &'a mut Dice) -> Draft<'a> {
        Draft { colours: &self.colours, ..Draft::new(floor, layout, dice) }
    }

    /// A random layout for a level of about this `par`, unless something finds no room.
    pub fn place(&self, family: &Family, par: u32, dice: &mut Dice) -> Option<Layout> {
        let count = self.pieces.iter().sum::<usize>() as u32;
        if family.required.distance(Measure::Pieces, count) > 0
            || self.colours.len() > self.pieces[1]
        {
            return None;
        }
        let draft = &mut self.draft(&family.floor, family.floor.start(), dice);
        for (hole, colour) in draft.layout.holes.iter_mut().zip(self.colours.iter().cycle()) {
            hole.colour = colour.clone();
        }
        for Quota { mechanic, counts, must_matter, .. } in &self.quotas.0 {
            if mechanic.is(&HOLES) {
                holes::place(draft, *counts.start())?;
                continue;
            } else if ground::includes(mechanic) {
                continue;
            }
            let mut usual = (mechanic.usual)(draft);
            if *must_matter && mechanic.is(&BLOCKERS) {
                // Those that do not matter will go, and a short solution has use for few.
                usual = usual.min((2 + par as usize) * family.floor.pattern.order());
            }
            if family.is_of_mazes() && mechanic.is(&BLOCKERS) {
                // A long solution on a small board needs more to stop at.
                usual = usual.max((2 * par as usize / 3).min(family.floor.open_cells() / 4));
            }
            let about = draft.dice.between(usual - usual / 8, usual + usual / 8);
            let wanted = about.clamp(*counts.start(), *counts.end());
            for _ in 0..wanted {
                if mechanic.dealt(draft).count() < wanted {
                    mechanic.add_within(draft, *counts.end());
                }
            }
            if mechanic.dealt(draft).count() < *counts.start() {
                return None;
            }
        }
        place_pieces(draft, self.pieces)?;
        for mechanic in ground::ALL {
            (0..self.quotas.least(mechanic)).try_for_each(|_| (mechanic.add)(draft))?;
        }
        Some(draft.layout.clone())
    }

    /// Makes one small change, unless it finds no room for it.
    pub fn change(&self, draft: &mut Draft) -> Option<()> {
        let move_piece = |draft: &mut Draft| {
            let piece = draft.any_loose_piece()?;
            draft.move_piece(piece, draft.layout.cells())
        };
        let move_goal = |draft: &mut Draft| {
            let piece = GOALS.any_dealt(draft)?;
            goals::place(draft, piece)
        };
        let loose = (draft.layout.pieces.len() - draft.floor.drawn_pieces()).min(2);
        let goal_moves = self.pieces[0] > usize::from(draft.floor.goals.len() == 1);
        let own: [(usize, Change); 3] = [
            (2 * loose, &move_piece),
            (3 * loose, &take_back_a_move),
            (goal_moves.into(), &move_goal),
        ];
        self.quotas.change(draft, &own)
    }
}

/// Draws a piece back from something that it lies against, as if it had yet to slide there. A hard
/// position always leads to one that is nearly as hard.
fn take_back_a_move(draft: &mut Draft) -> Option<()> {
    let mut free = draft.free_cells();
    free.insert(draft.kept_empty.cells());
    let (index, corners) = (0..TRIES).find_map(|_| {
        let (index, way) = (draft.any_loose_piece()?, draft.dice.below(4));
        let (layout, piece) = (&draft.layout, &draft.layout.pieces[index]);
        let is_stopped = |corner: Cell, way: Direction, by_edge: bool| {
            piece.shape.at(corner).any(|cell| {
                let ahead = cell.step(way).filter(|&it| layout.contains(it));
                ahead.map_or(by_edge, |it| !free.contains(it) && !piece.covers(it))
                    || layout.walls.contains(&Wall::ahead_of(cell, way))
            })
        };
        let (way, back) = (Direction::ALL[way], Direction::ALL[way ^ 1]);
        let before = |&corner: &Cell| corner.step(back).filter(|_| !is_stopped(corner, back, true));
        let corners = Vec::from_iter(std::iter::successors(before(&piece.corner), before));
        (is_stopped(piece.corner, way, layout.edge == Edge::Wall) && !corners.is_empty())
            .then_some((index, corners))
    })?;
    draft.move_piece(index, corners.into_iter())
}
