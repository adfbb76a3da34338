//! Rating a draft of ice.
//!
//! A draft with few positions is explored, which tries all of them as its start at once. One with
//! many, such as four robots have, is only solved.

use slidegen_levels::board::{Board, Edge, Layout, Move};
use slidegen_solver::has_fast_path;

use super::family::Family;
use super::ground;
use super::lengths::{self, Known};
use super::plan::{Method, Plan};
use super::quality::{MAX_CHECK_STATES, explore, level, spare_pieces};
use super::spread::excess_huddle;
use super::survey::{choose_goals, choose_start, walk_to_goals};
use crate::advice::{Advice, Miss};
use crate::budget::Budget;
use crate::climbing::{Candidate, Climbable, Climber, Origin, Rated, Target};
use crate::dice::Dice;
use crate::layouts::{Floor, numbered};
use crate::mechanics::arrows::ARROWS;
use crate::mechanics::blockers::BLOCKERS;
use crate::mechanics::coins::COINS;
use crate::mechanics::portals::PORTALS;
use crate::mechanics::rough::ROUGH;
use crate::mechanics::walls::{CORNERS, WALLS};
use crate::recipe::{RecipeError, Settings};
use crate::searches;

/// What a step costs beside its searches.
const WORK_A_STEP: u64 = 30;

/// The positions to explore for a draft: so many, and so many more for each move of its par.
const EXPLORED_STATES: (u64, u64) = (1000, 200);
/// On a ground, the first of those is enough for two pieces to stand anywhere on 8×8.
const EXPLORED_ON_A_GROUND: u64 = 3000;
/// Those to solve it with: so many, and so many more for the cube of its par.
const SOLVED_STATES: (u64, u64) = (1000, 50);
/// Those to try before a beam, where a level may do without a par.
const STATES_BEFORE_A_BEAM: u64 = 10_000;
/// It may once its slot has spent so many times its patience.
const PROOF_PATIENCE: u64 = 2;
/// The steps without a gain that end a climb: so many, and so many more for each move of its par.
const MAX_IDLE_STEPS: (u64, u64) = (40, 12);

/// The most moves of the walk that gives a first draft its goals.
const WALK_LENGTH: u32 = 8;

/// The percentage of steps that may leave the solution standing, and how often any other draws again.
const DRIFT_PERCENT: usize = 25;
const MAX_HARMLESS_CHANGES: usize = 8;

/// After so many first drafts that are too large to explore, a climb only solves its drafts.
const MAX_UNEXPLORED_DRAFTS: u64 = 8;

/// On a larger board, even two pieces have too many positions.
const MAX_EXPLORED_AREA: usize = 144;

/// How much more huddle a slot allows for each time that it spends its patience.
const HUDDLE_A_PATIENCE: u64 = 4;

/// That of a draft with no solution.
const LOWEST_SCORE: i64 = -(u32::MAX as i64);

#[derive(Default)]
pub(super) struct Notes {
    /// The level, if the draft is one.
    level: Option<Candidate>,
    /// A shortest solution, if the draft was solved and not explored.
    solution: Vec<Move>,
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

    fn plan(&self, target: &Target, dice: &mut Dice) -> Plan {
        Plan::draw(self, target, dice)
    }

    fn fresh(climber: &mut Climber<Self>, budget: &mut Budget) -> Option<Layout> {
        let Climber { family, plan, dice, target, .. } = climber;
        budget.spend(11 * WORK_A_STEP);
        let par = target.best + plan.extra_par;
        let mut layout = plan.place(family, par, dice)?;
        let has_one_floor = plan.quotas.most(&BLOCKERS) == 0 && family.varies_only_in_start();
        if has_one_floor
            && has_fast_path(&layout)
            && family.censuses.place(&mut layout, par, target, dice, budget.stop()).is_some()
        {
            plan.method = Method::Census;
        }
        Some(layout)
    }

    fn changed(climber: &mut Climber<Self>, budget: &mut Budget) -> Option<Layout> {
        if climber.plan.method == Method::Census {
            return Self::fresh(climber, budget);
        }
        let Climber { family, plan, dice, here, target, .. } = climber;
        let Rated { layout, difficulty, notes: Notes { solution, .. }, .. } = here.as_ref()?;
        // A change that leaves the solution standing cannot lengthen it, yet is the dearest to solve.
        let must_break =
            *difficulty <= target.window.1 && !solution.is_empty() && !dice.percent(DRIFT_PERCENT);
        for _ in 0..MAX_HARMLESS_CHANGES {
            budget.spend(WORK_A_STEP);
            let mut draft = plan.draft(&family.floor, layout.clone(), dice);
            plan.change(&mut draft)?;
            if !must_break {
                return Some(draft.layout);
            }
            budget.spend(WORK_A_STEP + 10 * solution.len() as u64);
            let board = Board::new(numbered(draft.layout.clone()));
            if !board.is_ok_and(|it| it.replay(solution).is_ok()) {
                return Some(draft.layout);
            }
        }
        None
    }

    fn rate(
        climber: &mut Climber<Self>,
        mut layout: Layout,
        origin: Origin,
        needed: i64,
        budget: &mut Budget,
    ) -> Option<Rated<Self::Notes>> {
        let target =
            Target { best: climber.target.best + climber.plan.extra_par, ..climber.target };
        // The farthest from the target that is of any use.
        let most = needed.max(LOWEST_SCORE).unsigned_abs() as u32;
        let Some(Surveyed { known, is_unsafe, solution }) =
            survey(climber, &mut layout, origin, &target, most.min(2), budget)
        else {
            return (origin != Origin::Pool)
                .then(|| Rated::new(layout, 0, LOWEST_SCORE, 0, Notes::default()));
        };
        let par = known.moves();
        let off = 2 * par.abs_diff(target.best);
        // Until the pieces are checked, half of them are taken to be spare.
        let (mut faults, mut found) = (3 * u32::from(is_unsafe) + layout.pieces.len() as u32, None);
        faults += ground::assumed_faults(&layout);
        if !is_unsafe && target.admits(par) {
            let most_huddle = most_huddle(climber);
            let Climber { family, dice, .. } = climber;
            // Clearing the spare rocks seldom spreads the rest, so this saves the searches for them.
            faults = excess_huddle(&layout, most_huddle);
            if off + faults <= most {
                let demands = (target.is_strict, most - off - faults);
                faults += ground::faults(family, &layout, &known, demands, budget);
            }
            if off + faults <= most {
                faults +=
                    2 * spare_pieces(family, &layout, &known, (most - off - faults) / 2, budget);
            }
            if faults == 0 {
                found = level(family, layout.clone(), &known, most_huddle, dice, budget)
                    .map_err(|it| faults = it)
                    .ok();
            }
        }
        // A level is taken even where another draft was nearer to the best par.
        let score = (-i64::from(off + faults)).max(if found.is_some() { needed } else { i64::MIN });
        Some(Rated::new(layout, par, score, faults.into(), Notes { level: found, solution }))
    }

    fn harvest(climber: &mut Climber<Self>, _: &mut Budget) -> Option<Candidate> {
        climber.here.as_mut()?.notes.level.take()
    }

    fn is_stalled(climber: &Climber<Self>) -> bool {
        let most = MAX_IDLE_STEPS.0 + MAX_IDLE_STEPS.1 * u64::from(climber.difficulty());
        match climber.here {
            None => climber.idle_steps > 0,
            Some(_) => climber.plan.method == Method::Census || climber.idle_steps > most,
        }
    }

    fn outgrows_proofs(&self) -> bool {
        self.is_roomy()
    }

    fn advise(&self, miss: Miss, key: Option<&'static str>, par: u32) -> Advice {
        let mut remedies =
            vec![("stoppers", "another number of stoppers"), ("size", "another size")];
        let least: usize =
            [&BLOCKERS, &WALLS, &CORNERS].map(|it| self.quotas.least(it)).iter().sum();
        let must_matter = self.quotas.of(&BLOCKERS).must_matter && least > 2;
        remedies.extend(must_matter.then_some(("decoys", "rocks and walls that do not matter")));
        let fewer = [
            (&ROUGH, ("rough", "fewer rough cells")),
            (&ARROWS, ("arrows", "fewer arrows")),
            (&PORTALS, ("portals", "fewer portals")),
            (&COINS, ("coins", "fewer coins")),
        ];
        remedies.extend(fewer.iter().filter(|it| self.quotas.least(it.0) > 0).map(|it| it.1));
        if self.must_be_safe(par) {
            remedies.insert(0, ("dead_ends", "levels that have dead ends"));
        }
        remedies.extend((!self.required.is_empty()).then_some(("require", "wider ranges")));
        let has_pattern = !self.floor.pattern.is_none();
        remedies.extend(has_pattern.then_some(("symmetry", "a simpler symmetry")));
        remedies.extend(
            self.is_always_symmetric.then_some(("symmetric_starts", "fewer symmetric starts")),
        );
        match key {
            None => Advice::new(
                "no layout that was tried has a level in which every piece matters",
                remedies,
            ),
            Some(key) if miss == Miss::OnlyRepeats => Advice::for_repeats(key, remedies),
            Some(key) => Advice::for_no_layout((key, "another par"), remedies),
        }
    }
}

/// How much the things of a level may huddle. That rises with the work that its slot has spent in
/// vain, since a template or a high par may leave no choice. There is no limit for the pool,
/// which is only for depth, nor for the few starts of a census, nor at an open edge, where things must
/// line up to stop each other.
fn most_huddle(climber: &Climber<Family>) -> Option<u32> {
    let is_limited = climber.target.is_strict
        && climber.plan.method != Method::Census
        && climber.family.floor.bare.edge == Edge::Wall;
    is_limited.then(|| (HUDDLE_A_PATIENCE * climber.earlier_work / climber.tuning.patience) as u32)
}

struct Surveyed {
    known: Known,
    /// Whether it is known to have dead ends that it should not.
    is_unsafe: bool,
    /// As in [`Notes`].
    solution: Vec<Move>,
}

/// The par of `layout`, whose start and goals it may change, unless that is more than `slack` too
/// high.
fn survey(
    climber: &mut Climber<Family>,
    layout: &mut Layout,
    origin: Origin,
    target: &Target,
    slack: u32,
    budget: &mut Budget,
) -> Option<Surveyed> {
    let (last_par, is_known) = (u64::from(climber.difficulty()), origin == Origin::Pool);
    // A slot first looks for a level with a par.
    let allows_a_length = climber.plan.allows_a_length
        && climber.earlier_work >= PROOF_PATIENCE * climber.tuning.patience;
    let Climber { family, plan, dice, idle_steps, .. } = climber;
    // On a ground, pieces can stop nearly anywhere.
    let is_roomy = family.is_roomy()
        || layout.has_ground() && layout.pieces.len() > 2
        || layout.area() > MAX_EXPLORED_AREA;
    if plan.method == Method::Explore {
        let most = if is_known {
            MAX_CHECK_STATES
        } else {
            // Each coin may double the positions.
            let base = if layout.has_ground() { EXPLORED_ON_A_GROUND } else { EXPLORED_STATES.0 };
            (base << layout.coins.len().min(4)) + EXPLORED_STATES.1 * last_par
        };
        if let Some(mut graph) = explore(layout, most, budget) {
            let mut draft = plan.draft(&family.floor, layout.clone(), dice);
            // A goal that catches changes the moves, so the graph holds only for where it is.
            let is_goal_free = !is_known && !family.floor.has_catching_goal;
            if is_goal_free && (last_par == 0 || draft.dice.percent(50)) {
                choose_goals(&mut draft, &mut graph, target);
            }
            let found = choose_start(family, &mut draft, &graph, target);
            *layout = draft.layout;
            let (par, is_unsafe) = found?;
            return Some(Surveyed { known: Known::Par(par), is_unsafe, solution: Vec::new() });
        } else if has_fast_path(layout)
            && (!is_roomy || last_par > 0 || *idle_steps < MAX_UNEXPLORED_DRAFTS)
        {
            return None;
        }
        plan.method = Method::Solve;
    }
    if plan.method == Method::Solve && last_par == 0 && !is_known {
        let mut draft = plan.draft(&family.floor, layout.clone(), dice);
        walk_to_goals(&mut draft, target.best.min(WALK_LENGTH), budget);
        *layout = draft.layout;
    }
    let (most_moves, most_positions) = match plan.method {
        _ if is_known => (u32::MAX, 10 * MAX_CHECK_STATES),
        Method::Census => (target.best, MAX_CHECK_STATES),
        _ if allows_a_length => (target.best + slack, STATES_BEFORE_A_BEAM),
        _ => (target.best + slack, SOLVED_STATES.0 + SOLVED_STATES.1 * last_par.pow(3)),
    };
    *layout = numbered(layout.clone());
    let mut solution = Vec::new();
    let known = match searches::solve(layout, most_moves, most_positions, budget) {
        Some(shortest) => {
            solution = shortest?;
            Known::Par(solution.len() as u32)
        }
        None if allows_a_length && has_fast_path(layout) => {
            match lengths::rate(layout, target.best + slack, last_par as u32, budget)? {
                Known::Length { solution, .. } if target.admits(solution.len() as u32) => {
                    lengths::confirm(layout, &solution, budget)?
                }
                known => known,
            }
        }
        None => return None,
    };
    (known.moves() > 0).then_some(Surveyed { known, is_unsafe: false, solution })
}
