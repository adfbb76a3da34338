//! What one draft is to have, drawn from the ranges of its family.

use slidegen_levels::board::{Colour, Layout, MAX_PIECES, Shape};

use super::family::Family;
use super::mix::{self, in_sets};
use crate::dice::Dice;
use crate::layouts::{Draft, Floor, Measure, PieceRule};
use crate::mechanics::blockers::BLOCKERS;
use crate::mechanics::colours::COLOURLESS;
use crate::mechanics::doors::DOORS;
use crate::mechanics::{Quota, Quotas};

/// The colours that are used unless a level has more. They are the easiest to tell apart.
const USUAL_COLOURS: usize = 6;

#[derive(Clone)]
pub(super) struct Plan {
    /// About the detours that it is to have.
    pub detours: u32,
    pub colours: Vec<Colour>,
    /// Just how many of each mechanic.
    pub quotas: Quotas,
    /// How many of each it could make do with.
    pub allowed_mechanics: Quotas,
    pub empty: usize,
    pub most_pieces: usize,
    /// The family's, but with shapes of their own, so that threads do not share reference counts.
    pub rules: Vec<PieceRule>,
    /// The most pieces of each rule. Small shapes fit most gaps, and would otherwise take over.
    pub most_of_each: Vec<usize>,
}

impl Plan {
    /// For a level of about this `difficulty`.
    pub fn draw(family: &Family, difficulty: u32, dice: &mut Dice) -> Self {
        let (floor, cells) = (&family.floor, family.floor.open_cells());
        let (detours, coloured) = if family.counts_par {
            split_par(family, difficulty, dice)
        } else {
            (difficulty, usize::MAX)
        };
        let allowed_mechanics = mix::narrowed(family, dice);
        let mut quotas = mix::counts(family, &allowed_mechanics, detours, dice);
        let needs = quotas.needs();
        let asked = family.required.range(Measure::Pieces).map_or(0..=MAX_PIECES, |it| it.counts());
        let most_pieces =
            coloured.saturating_add(quotas.least(&COLOURLESS)).min(*asked.end()).min(MAX_PIECES);

        // Doors are put at random, and so seldom fill the frame.
        let room = (family.room_for_doors() * 3 / 4).max(needs.doors);
        let most_doors = family.doors.as_ref().map_or(room, |it| *it.end());
        let first_doors = most_doors.min(room).saturating_sub(needs.second_doors);
        let count = colour_count(family, detours, most_pieces, first_doors, dice)
            .max(needs.colours.min(*family.colours.end()));
        let mut palette =
            Colour::PALETTE[..count.clamp(USUAL_COLOURS, Colour::PALETTE.len())].to_vec();
        dice.shuffle(&mut palette);
        let names = match family.has_fixed_doors() {
            true => floor.bare.colours().into_iter().map(Colour::name).collect(),
            false => palette[..count].to_vec(),
        };
        let least = (count + needs.second_doors).max(needs.doors.min(most_doors));
        let least = least.min(family.doors.as_ref().map_or(usize::MAX, |it| *it.end()).max(count));
        let allowed = family.doors.clone().unwrap_or(0..=least + floor.pattern.order() - 1);
        let allowed = least.max(*allowed.start())..=*allowed.end();
        let doors = match &family.doors {
            Some(_) => dice.within(&allowed, count + 4),
            None => least.max(
                count
                    + usize::from(
                        count < room.min(5) && most_pieces > 2 * count && dice.percent(25),
                    ),
            ),
        };
        let doors = in_sets(doors, &allowed, floor.pattern.order(), dice);
        for quota in &mut quotas.0 {
            // What the recipe allows but does not ask for must make do with those doors.
            let is_too_many = |it: &Quota| {
                let needs = (it.mechanic.needs)(*it.counts.start());
                let is_short =
                    needs.doors.max(count + needs.second_doors) > doors || needs.colours > count;
                *it.counts.start() > allowed_mechanics.least(it.mechanic) && is_short
            };
            while is_too_many(quota) {
                quota.fix(quota.counts.start() - 1);
            }
            if quota.mechanic.is(&DOORS) {
                quota.fix(doors - floor.bare.doors.len());
            }
        }

        // Detours come from crowding, and each gap on a large board multiplies its positions.
        let open = cells.saturating_sub(quotas.least(&BLOCKERS));
        let room = (open * 5 / 4).min(36 + open / 4);
        let percent = match detours {
            0 => dice.between(18, 28),
            1..=2 => dice.between(15, 22),
            3..=5 => dice.between(13, 19),
            6..=7 => dice.between(9, 14),
            _ => dice.between(6, 10),
        };

        let allowed = family.empty.counts();
        let empty = (room * percent).div_ceil(100).clamp(*allowed.start(), *allowed.end());
        let mut rules = floor.rules.clone();
        for form in rules.iter_mut().flat_map(|rule| &mut rule.forms) {
            form.shape =
                Shape::of(form.shape.cells().iter().copied()).expect("a shape has cells").0;
        }
        let most_of_each = most_of_each(&rules, open.saturating_sub(empty), *asked.start());
        let colours = names.into_iter().map(Colour::new).collect();
        Self {
            detours,
            colours,
            quotas,
            allowed_mechanics,
            empty,
            most_pieces,
            rules,
            most_of_each,
        }
    }

    /// A draft of `layout` in its colours.
    pub fn draft<'a>(&'a self, floor: &'a Floor, layout: Layout, dice: &'a mut Dice) -> Draft<'a> {
        let mut draft = Draft { colours: &self.colours, ..Draft::new(floor, layout, dice) };
        // Paint stays in sight.
        draft.kept_empty.insert(draft.layout.paint.iter().map(|paint| paint.cell));
        draft
    }
}

/// How many colours a level with so many `detours` gets: about one for every two pieces, and fewer
/// in the very easiest.
fn colour_count(
    family: &Family,
    detours: u32,
    most_pieces: usize,
    most_doors: usize,
    dice: &mut Dice,
) -> usize {
    let pieces = family.usual_pieces().min(most_pieces);
    let about =
        (pieces.div_ceil(2) + dice.between(pieces / 14, pieces / 5)).min(4 + 2 * detours as usize);
    // With three colours, nine pieces or more could seldom be shared evenly enough.
    let about = about.max(if pieces > 6 { 4 } else { 0 });
    let most = (*family.colours.end()).min(most_doors).min(Colour::PALETTE.len());
    let allowed = *family.colours.start()..=most.max(*family.colours.start());
    in_sets(
        about.clamp(*allowed.start(), *allowed.end()),
        &allowed,
        family.floor.pattern.order(),
        dice,
    )
}

/// Half as many again of each of `rules` as its weight would give it, where pieces cover so many
/// `cells`. There is no limit but a rule's own if that would leave fewer than `least` pieces.
fn most_of_each(rules: &[PieceRule], cells: usize, least: usize) -> Vec<usize> {
    let weights: usize = rules.iter().map(|rule| rule.weight).sum();
    let weighted_cells = rules.iter().map(|rule| rule.weight * rule.cells()).sum::<usize>().max(1);
    let is_enough = cells * weights / weighted_cells >= least;
    let most = |rule: &PieceRule| {
        let share = (3 * cells * rule.weight).div_ceil(2 * weighted_cells);
        if is_enough { share } else { usize::MAX }.clamp(*rule.count.start(), *rule.count.end())
    };
    rules.iter().map(most).collect()
}

/// The detours to plan for a level of this `par`, and the most coloured pieces. Unless `require`
/// says otherwise, a quarter of its moves or more are detours.
fn split_par(family: &Family, par: u32, dice: &mut Dice) -> (u32, usize) {
    let beyond_a_full_board = par.saturating_sub(family.floor.open_cells() as u32 / 3);
    let mut detours = dice.between(par as usize / 5, par as usize / 4) as u32;
    if let Some(pieces) = family.required.range(Measure::Pieces) {
        detours = detours.min(par.saturating_sub(pieces.low()));
    }
    if let Some(range) = family.required.range(Measure::Detours) {
        detours = detours.clamp(range.low(), range.high().unwrap_or(u32::MAX));
    }
    let coloured = (par.saturating_sub(detours) as usize).max(*family.colours.start());
    (detours.max(beyond_a_full_board), coloured)
}
