//! What one draft is to have, drawn from the ranges of its family.

use std::ops::RangeInclusive;

use slidegen_levels::board::{Colour, MAX_PIECES, Shape};

use super::family::{Family, Measure};
use crate::blocks::shapes::PieceRule;
use crate::dice::Dice;

/// The colours that are used unless a level has more. They are the easiest to tell apart.
const USUAL_COLOURS: usize = 6;

pub(super) struct Plan {
    pub colours: Vec<Colour>,
    pub doors: usize,
    /// Those beside the template's.
    pub blockers: usize,
    pub empty: usize,
    pub most_pieces: usize,
    pub colourless: usize,
    pub locks: usize,
    pub axes: usize,
    /// The family's, but with shapes of their own, so that threads do not share reference counts.
    pub rules: Vec<PieceRule>,
    /// The most pieces of each rule. Small shapes fit most gaps, and would otherwise take over.
    pub quotas: Vec<usize>,
}

impl Plan {
    /// For a level of about so many `detours`, and at most so many `coloured` pieces.
    pub fn draw(family: &Family, detours: u32, coloured: usize, dice: &mut Dice) -> Self {
        let cells = family.open_cells();
        // A teaching level has nothing but pieces and doors, unless the recipe insists.
        let mut now_and_then =
            |counts: &RangeInclusive<usize>| match detours > 0 && dice.percent(60) {
                true => within(counts, cells / 12, dice),
                false => *counts.start(),
            };
        let [blockers, colourless, locks, axes] =
            [&family.blockers, &family.colourless, &family.locks, &family.axes]
                .map(&mut now_and_then);
        let asked = family.required(Measure::Pieces).map_or(0..=MAX_PIECES, |it| it.counts());
        let most_pieces = coloured.saturating_add(colourless).min(*asked.end()).min(MAX_PIECES);

        let most_doors = family.doors.as_ref().map_or(usize::MAX, |it| *it.end());
        let room = (cells / 6).min(most_pieces / 2).min(most_doors).min(3 + detours as usize);
        let count = within(&family.colours, room.min(Colour::PALETTE.len()), dice);
        let mut palette =
            Colour::PALETTE[..count.clamp(USUAL_COLOURS, Colour::PALETTE.len())].to_vec();
        dice.shuffle(&mut palette);
        let names = match family.has_fixed_doors() {
            true => family.bare.colours().into_iter().map(Colour::name).collect(),
            false => palette[..count].to_vec(),
        };
        let doors = match &family.doors {
            Some(doors) => within(&(count.max(*doors.start())..=*doors.end()), count + 4, dice),
            None => count + usize::from(count < 5 && most_pieces > 2 * count && dice.percent(25)),
        };

        // Detours come from crowding, and each gap on a large board multiplies its positions.
        let open = cells - blockers;
        let room = (open * 5 / 4).min(36 + open / 4);
        let percent = match detours {
            0 => dice.between(18, 28),
            1..=2 => dice.between(14, 22),
            3..=5 => dice.between(10, 16),
            _ => dice.between(7, 13),
        };

        let allowed = family.empty.counts();
        let empty = (room * percent).div_ceil(100).clamp(*allowed.start(), *allowed.end());
        let mut rules = family.rules.clone();
        for form in rules.iter_mut().flat_map(|rule| &mut rule.forms) {
            form.shape =
                Shape::of(form.shape.cells().iter().copied()).expect("a shape has cells").0;
        }
        let quotas = quotas(&rules, open.saturating_sub(empty), *asked.start());
        let colours = names.into_iter().map(Colour::new).collect();
        Self {
            colours,
            doors,
            blockers,
            empty,
            most_pieces,
            colourless,
            locks,
            axes,
            rules,
            quotas,
        }
    }
}

/// Half as many again of each of `rules` as its weight would give it, where pieces cover so many
/// `cells`. There is no limit but a rule's own if that would leave fewer than `least` pieces.
fn quotas(rules: &[PieceRule], cells: usize, least: usize) -> Vec<usize> {
    let weights: usize = rules.iter().map(|rule| rule.weight).sum();
    let weighted_cells = rules.iter().map(|rule| rule.weight * rule.cells()).sum::<usize>().max(1);
    let is_enough = cells * weights / weighted_cells >= least;
    let quota = |rule: &PieceRule| {
        let share = (3 * cells * rule.weight).div_ceil(2 * weighted_cells);
        if is_enough { share } else { usize::MAX }.clamp(*rule.count.start(), *rule.count.end())
    };
    rules.iter().map(quota).collect()
}

/// Any of `counts`, but no more than `sensible` unless they start above that.
pub(super) fn within(counts: &RangeInclusive<usize>, sensible: usize, dice: &mut Dice) -> usize {
    dice.between(*counts.start(), sensible.min(*counts.end()))
}
