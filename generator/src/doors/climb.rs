//! The steps of a climb among drafts of doors.
//!
//! Each changed draft is searched briefly, and then [judged](super::judge). Where a level may have a
//! length, a draft whose proof runs out gets the quick searches of [`lengths`] instead.

use slidegen_levels::board::Layout;

use super::family::Family;
use super::judge::{Distance, Notes, Search, Trial, judge, work_of};
use super::lengths;
use super::packing::PLACES_TO_MATTER;
use super::plan::Plan;
use super::scatter::{remoteness, scatter};
use super::trial::{MAX_CHECK_STATES, search};
use crate::advice::{Advice, Miss};
use crate::budget::Budget;
use crate::climbing::{Candidate, Climbable, Climber, Origin, Rated, Target};
use crate::dice::Dice;
use crate::layouts::{Floor, Measure, Outlines};
use crate::recipe::{RecipeError, Settings};

// These were tuned on `cargo bench --bench doors`.

/// The most positions of a step's search. Below that, it may find a few, and a quarter as many more as
/// the last proof took work.
const MAX_STEP_STATES: u64 = 2500;
const MIN_STEP_STATES: u64 = 40;

/// The steps without gain after which a climb is given up, for each piece, at four detours.
const IDLE_STEPS_A_PIECE: u64 = 15;

/// The steps after which a level does without a part that does not matter, if the recipe allows.
const STEPS_TO_MATTER: u64 = 30;

/// A level of more detours may do without a par from the start, and any other once its slot has lost
/// patience.
const MAX_PROVEN_DETOURS: u32 = 12;

/// The positions of a step's exact search, once the climb goes by quick ones.
const STEP_STATES_BESIDE_QUICK: u64 = 500;

/// What a draft must gain in [`remoteness`] to be the first of its climb that gets the quick searches,
/// and the idle steps that those then count as.
const LEAP: u32 = 30;
const STEPS_A_LEAP: u64 = 40;

/// The steps without gain after which a climb that goes by quick searches is given up.
const IDLE_QUICK_STEPS: u64 = 12;

/// How often a change is to [`scatter`] the colours, before a climb goes by quick searches and after.
const SCATTER_PERCENT: [usize; 2] = [10, 75];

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
        let allows_a_length = allows_a_length(climber);
        let Climber { family, plan, dice, here, idle_steps, target, .. } = climber;
        let Rated { layout: before, notes, difficulty, .. } = here.as_ref()?;
        let may_scatter = allows_a_length && notes.lacks_only_detours && *difficulty < target.best;
        let scatter_percent = SCATTER_PERCENT[usize::from(notes.search == Search::Quick)];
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
            None if may_scatter && draft.dice.percent(scatter_percent) => {
                budget.spend(work_of(before));
                // A trade adds a detour or two.
                let trades =
                    draft.dice.between(1, (target.best - *difficulty).div_ceil(2) as usize);
                scatter(&mut draft, trades)?;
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
        let allows_a_length = allows_a_length(climber);
        let Climber { family, plan, dice, here, target, idle_steps, .. } = climber;
        let draft = plan.draft(&family.floor, layout, dice);
        let broken_keys = plan.distance(&draft)
            + family.empty.distance(draft.layout.empty_cells() as u64) as u32
            + family.required.distance(Measure::Pieces, draft.layout.pieces.len() as u32);
        let looks = if target.is_strict { plan.missed_preferences(&draft) } else { 0 };
        let layout = draft.layout;
        let unsolved = |layout, distance: Distance| {
            Some(Rated::new(layout, 0, distance.score(), 0, Notes::default()))
        };
        if broken_keys > 0 {
            return unsolved(layout, Distance { broken_keys, ..Distance::default() });
        }

        let last = here.as_ref().map(|here| &here.notes);
        let detours = last.map_or(0, |it| it.detours);
        let most_positions = match last.map_or(Search::Failed, |it| it.search) {
            _ if origin == Origin::Pool => MAX_CHECK_STATES,
            Search::Exact { work } => (MIN_STEP_STATES + work / 4).min(MAX_STEP_STATES),
            Search::Quick => STEP_STATES_BESIDE_QUICK,
            Search::Failed => layout.area() as u64 + 10,
        };
        let exits = if family.counts_par { layout.door_moves() } else { 0 };
        // A layout from the pool may be too hard, and is then made easier.
        let most = if origin == Origin::Pool { u32::MAX / 2 } else { target.window.1 };
        let most_detours = most.saturating_sub(exits).max(detours);
        let began = budget.spent();
        let failure = match search(&layout, most_detours, most_positions, budget) {
            Ok(solved) => {
                let search = Search::Exact { work: budget.spent() - began };
                return judge(climber, Trial { layout, solved, search, looks }, needed, budget);
            }
            Err(failure) => failure,
        };
        // The quick searches cost as much as a hundred steps, so a draft must promise a leap.
        let goes_by_quick = last.is_some_and(|it| it.search == Search::Quick);
        let leaps_from = |here: &Rated<Notes>| {
            here.notes.lacks_only_detours && remoteness(&layout) >= remoteness(&here.layout) + LEAP
        };
        let may_be_long = failure.ran_out && allows_a_length && looks == 0;
        if !(may_be_long && (goes_by_quick || here.as_ref().is_some_and(leaps_from))) {
            let pieces_left = failure.pieces_left;
            return unsolved(layout, Distance { pieces_left, ..Distance::default() });
        }
        *idle_steps += if goes_by_quick { 0 } else { STEPS_A_LEAP };
        let window = (target.window.0.saturating_sub(exits), most_detours);
        let (layout, solved) = lengths::rate(&family.floor, layout, detours, window, budget)?;
        judge(climber, Trial { layout, solved, search: Search::Quick, looks }, needed, budget)
    }

    fn harvest(climber: &mut Climber<Self>, _: &mut Budget) -> Option<Candidate> {
        climber.here.as_mut()?.notes.level.take()
    }

    fn is_stalled(climber: &Climber<Self>) -> bool {
        climber.here.as_ref().map_or(climber.idle_steps > 0, |Rated { layout, notes, .. }| {
            let size = (layout.pieces.len() as u64 + 4) * (4 + u64::from(notes.detours)) / 8;
            let is_quick = notes.search == Search::Quick;
            climber.idle_steps > if is_quick { IDLE_QUICK_STEPS } else { IDLE_STEPS_A_PIECE * size }
        })
    }

    fn advise(&self, miss: Miss, key: Option<&'static str>, lowest: u32) -> Advice {
        let mut remedies =
            vec![("size", "another size"), ("empty", "another range of empty cells")];
        if self.has_fixed_doors() {
            remedies.push(("fixed_doors", "other doors"));
        } else {
            remedies.push(("door_width", "another width of doors"));
            remedies.extend((*self.colours.start() > 1).then_some(("colours", "fewer colours")));
        }
        remedies.extend(
            (!self.allows_dead_ends).then_some(("dead_ends", "levels that have dead ends")),
        );
        let easier = if self.counts_par { "another par" } else { "fewer detours" };
        match key {
            None => Advice::new("no layout that was tried has a level with a detour", remedies),
            Some(key) if miss == Miss::OnlyRepeats => {
                Advice::for_repeats(key, vec![("size", "a larger size")])
            }
            Some(_) if lowest == 0 => Advice::for_no_layout(remedies.remove(0), remedies),
            Some(key) => Advice::for_no_layout((key, easier), remedies),
        }
    }
}

/// Whether a draft whose proof runs out may be rated by a beam.
fn allows_a_length(climber: &Climber<Family>) -> bool {
    climber.family.allows_lengths
        && (climber.plan.detours > MAX_PROVEN_DETOURS
            || climber.earlier_work >= climber.tuning.patience)
}
