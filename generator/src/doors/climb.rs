//! Rating a draft of doors.
//!
//! Each is searched briefly, and scored by how far it is from what is wanted. Left to itself, each
//! further detour makes the proof several times as dear, and a climb soon grinds to a halt. So the
//! work of the proof counts against a draft: a detour is worth having if it at most doubles that.
//! Between detours, the climb drifts toward drafts that are cheaper to prove.

use slidegen_levels::board::Layout;

use super::family::Family;
use super::measures::{doors_by_move, unused_doors};
use super::packing::PLACES_TO_MATTER;
use super::plan::Plan;
use super::trial::{MAX_CHECK_STATES, Moves, is_safe, search};
use crate::advice::{Advice, Miss};
use crate::budget::Budget;
use crate::climbing::{Candidate, Climbable, Climber, Origin, Rated, Target, finish};
use crate::dice::Dice;
use crate::layouts::{Floor, Measure, Outlines, numbered};
use crate::mechanics::Part;
use crate::recipe::{RecipeError, Settings};

/// What a step costs beside its search, for each piece.
const WORK_A_PIECE: u64 = 6;

// The next seven were tuned on `cargo bench --bench doors`.

/// The most positions of a step's search. Below that, it may find a few, and half as many more as
/// the last proof took work.
const MAX_STEP_STATES: u64 = 2500;
const MIN_STEP_STATES: u64 = 40;

/// A proof counts as this much dearer than it is, since a step has other costs too.
const WORK_BESIDE_PROOF: u64 = 300;

/// The steps without gain after which a climb is given up, for each piece, at four detours.
const IDLE_STEPS_A_PIECE: u64 = 15;

/// The steps after which a level does without a part that does not matter, if the recipe allows.
const STEPS_TO_MATTER: u64 = 30;

/// What a missing detour or bottleneck weighs, against a piece that leaves too early.
const DETOUR_WEIGHT: u32 = 2;

/// And what a part weighs that does not matter.
const SPARE_WEIGHT: u32 = 3;

/// The positions for deciding whether a part raises par, beside those that the level's own proof
/// took.
const MIN_CHECK_STATES: u64 = 300;

/// How far a draft is from what is wanted, with what matters most first.
#[derive(Clone, Copy, Default)]
struct Distance {
    /// The changes that its plan and the recipe's ranges still ask for.
    broken_keys: u32,
    /// Without a solution, the fewest pieces that the search left on the board.
    pieces_left: u32,
    /// Its difficulty, its other measures and its spare parts, and until those are right the work of
    /// its proof.
    off_target: u32,
    /// They are counted once all else is right.
    unused_doors: u32,
}

impl Distance {
    fn score(self) -> i64 {
        let parts = [
            (self.broken_keys, 12),
            (self.pieces_left, 12),
            (self.off_target, 24),
            (self.unused_doors, 12),
        ];
        -parts
            .iter()
            .fold(0, |all, &(part, bits)| all << bits | i64::from(part).min((1 << bits) - 1))
    }
}

#[derive(Default)]
pub(super) struct Notes {
    detours: u32,
    /// That of its proof, if it has one.
    work: Option<u64>,
    level: Option<Candidate>,
    /// The parts that are not shown to matter.
    spare: Vec<Part>,
}

impl Climbable for Family {
    type Plan = Plan;
    type Notes = Notes;

    fn new(settings: &Settings, floor: Floor) -> Result<Self, RecipeError> {
        Self::on(settings, floor)
    }

    fn floor(&self) -> &Floor {
        &self.floor
    }

    fn outlines(&self) -> Outlines {
        let (usual, asked) = (Outlines::default(), self.required.range(Measure::Pieces));
        let needed = 100 * asked.map_or(0, |it| it.low() as usize) / self.usual_pieces().max(1);
        // Cars get in each other's way where long lanes cross, and many pieces need room.
        let most =
            if self.keeps_to_lanes() { 12 } else { 100_usize.saturating_sub(needed).max(10) };
        if most < *usual.cut.end() { Outlines { cut: most / 4..=most, ..usual } } else { usual }
    }

    fn plan(&self, target: &Target, dice: &mut Dice) -> Plan {
        Plan::draw(self, target.best, dice)
    }

    fn fresh(
        Climber { family, plan, dice, .. }: &mut Climber<Self>,
        budget: &mut Budget,
    ) -> Option<Layout> {
        let mut layout = family.floor.start();
        for piece in &mut layout.pieces {
            piece.colour = dice.pick(&plan.colours).cloned();
        }
        let mut draft = plan.draft(&family.floor, layout, dice);
        plan.place(&mut draft);
        budget.spend(20 * work_of(&draft.layout));
        // No change mends doors or blockers that do not fit their pattern.
        plan.quotas.are_in_pattern(&draft).then_some(draft.layout)
    }

    fn changed(climber: &mut Climber<Self>, budget: &mut Budget) -> Option<Layout> {
        let Climber { family, plan, dice, here, idle_steps, .. } = climber;
        let Rated { layout: before, notes, .. } = here.as_ref()?;
        if let Some(part) = notes.spare.first().filter(|_| *idle_steps > STEPS_TO_MATTER) {
            plan.quotas.lower_for(part, before, &plan.allowed_mechanics);
        }
        budget.spend(work_of(before));
        let mut draft = plan.draft(&family.floor, before.clone(), dice);
        match notes.spare.first().filter(|_| draft.dice.percent(15)) {
            Some(part) => {
                budget.spend(PLACES_TO_MATTER * work_of(before) / 2);
                plan.deal_again(&mut draft, part);
            }
            None => plan.change(&mut draft)?,
        }
        Some(draft.layout).filter(|after| after != before)
    }

    fn rate(
        climber: &mut Climber<Self>,
        layout: Layout,
        origin: Origin,
        needed: i64,
        budget: &mut Budget,
    ) -> Option<Rated<Notes>> {
        let Climber { family, plan, dice, here, target, .. } = climber;
        let draft = plan.draft(&family.floor, layout, dice);
        let broken_keys = plan.distance(&draft)
            + family.empty.distance(draft.layout.empty_cells() as u64) as u32
            + family.required.distance(Measure::Pieces, draft.layout.pieces.len() as u32);
        let looks = if target.is_strict { plan.missed_preferences(&draft) } else { 0 };
        let (layout, mut distance) =
            (draft.layout, Distance { broken_keys, ..Distance::default() });
        if broken_keys > 0 {
            return Some(Rated::new(layout, 0, distance.score(), 0, Notes::default()));
        }

        let detours = here.as_ref().map_or(0, |here| here.notes.detours);
        let most_positions = match here.as_ref().and_then(|here| here.notes.work) {
            _ if origin == Origin::Pool => MAX_CHECK_STATES,
            Some(work) => (MIN_STEP_STATES + work / 2).min(MAX_STEP_STATES),
            None => layout.area() as u64 + 10,
        };
        let exits = if family.counts_par { layout.door_moves() } else { 0 };
        // A layout from the pool may be too hard, and is then made easier.
        let most = if origin == Origin::Pool { u32::MAX / 2 } else { target.window.1 };
        let most_detours = most.saturating_sub(exits).max(detours);
        let began = budget.spent();
        let (solved, moves) = match search(&layout, most_detours, most_positions, budget) {
            Ok(solved) => solved,
            Err(pieces_left) => {
                distance.pieces_left = pieces_left;
                return Some(Rated::new(layout, 0, distance.score(), 0, Notes::default()));
            }
        };

        let (difficulty, work) = (solved.detours + exits, budget.spent() - began);
        let faults = |detours| {
            let missed =
                target.is_strict.then(|| solved.missed_preferences(family, plan, &layout, detours));
            solved.faults(family, &layout, detours) + looks + missed.unwrap_or(0)
        };
        // The rules of the level to come hold on the way there too.
        let loss = faults(solved.detours + target.best.saturating_sub(difficulty));
        let off = DETOUR_WEIGHT * difficulty.abs_diff(target.best) + loss;
        let score_with = |spare: usize| {
            let off_target = with_work(off + SPARE_WEIGHT * spare as u32, work);
            Distance { off_target, ..distance }.score()
        };
        let mut notes = Notes { detours: solved.detours, work: Some(work), ..Notes::default() };
        let par = solved.detours + layout.door_moves();
        let is_fit = target.admits(difficulty) && faults(solved.detours) == 0;
        // Parts are made to matter from the start, while the searches that show it are cheap.
        let draft = plan.draft(&family.floor, layout, dice);
        let most_positions = (MIN_CHECK_STATES + work).min(MAX_CHECK_STATES);
        for part in family.quotas.dealt_parts(&draft) {
            if score_with(notes.spare.len()) < needed && !(is_fit && notes.spare.is_empty()) {
                return None;
            } else if part.matters_within(&draft.layout, par, most_positions, budget) != Some(true)
            {
                notes.spare.push(part);
            }
        }
        let (layout, mut score) = (draft.layout, score_with(notes.spare.len()));
        if is_fit && notes.spare.is_empty() {
            match family.level(numbered(layout.clone()), moves, budget) {
                Ok(level) => (notes.level, score) = (Some(level), score.max(needed)),
                Err(unused_doors) => score += Distance { unused_doors, ..distance }.score(),
            }
        }
        let loss = 2 * i64::from(loss) + notes.spare.len().min(2) as i64;
        Some(Rated::new(layout, difficulty, score, loss, notes))
    }

    fn harvest(climber: &mut Climber<Self>, _: &mut Budget) -> Option<Candidate> {
        climber.here.as_mut()?.notes.level.take()
    }

    fn is_stalled(climber: &Climber<Self>) -> bool {
        climber.here.as_ref().map_or(climber.idle_steps > 0, |Rated { layout, notes, .. }| {
            let size = (layout.pieces.len() as u64 + 4) * (4 + u64::from(notes.detours)) / 8;
            climber.idle_steps > IDLE_STEPS_A_PIECE * size
        })
    }

    fn advise(&self, miss: Miss, key: Option<&'static str>, _: u32) -> Advice {
        let mut remedies =
            vec![("size", "another size"), ("empty", "another range of empty cells")];
        if self.has_fixed_doors() {
            remedies.push(("fixed_doors", "other doors"));
        } else {
            remedies.push(("door_width", "another width of doors"));
            remedies.extend((*self.colours.start() > 1).then_some(("colours", "fewer colours")));
        }
        remedies.extend((!self.allows_dead_ends).then_some(("dead_ends", "dead ends")));
        let easier = if self.counts_par { "another par" } else { "fewer detours" };
        match key {
            None => Advice::new("no layout that was tried has a level with a detour", remedies),
            Some(key) if miss == Miss::OnlyRepeats => {
                Advice::for_repeats(key, vec![("size", "a larger size")])
            }
            Some(key) => Advice::for_no_layout((key, easier), remedies),
        }
    }
}

impl Family {
    /// The level as it is to be stored, or else the number of its doors that are not used. Dead ends
    /// that it may not have count as one.
    fn level(&self, layout: Layout, moves: Moves, budget: &mut Budget) -> Result<Candidate, u32> {
        let solution = moves.spelt_out(&layout);
        budget.spend(12 * work_of(&layout));
        let level = finish(&self.floor, layout, solution).ok_or(u32::MAX)?;
        match unused_doors(&level.board, &doors_by_move(&level.board, &level.solution)).len() {
            0 if self.allows_dead_ends || is_safe(&level.board, budget) => Ok(level),
            0 => Err(1),
            unused => Err(unused as u32),
        }
    }
}

/// How far a draft is `off` its target, with each doubling of its proof's `work` as another detour.
fn with_work(off: u32, work: u64) -> u32 {
    let quarters_of_doublings = u128::from((work + WORK_BESIDE_PROOF).min(1 << 30)).pow(4).ilog2();
    if off == 0 { 0 } else { 4 * off + DETOUR_WEIGHT * quarters_of_doublings }
}

fn work_of(layout: &Layout) -> u64 {
    WORK_A_PIECE * (layout.pieces.len() as u64 + 4)
}
