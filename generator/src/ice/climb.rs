//! Climbing from a random draft to a level.
//!
//! Each step changes the draft a little, and keeps the change unless the draft is now farther from
//! what is wanted. A draft with few positions is explored, which tries all of them as its start at
//! once. One with many, such as four robots have, is only solved.

use slidegen_levels::board::{Board, Layout, Move};
use slidegen_levels::{Level, Solution};
use slidegen_solver::Limits;

use super::draft::Draft;
use super::family::{Family, Measure};
use super::measures::{dead_end_share, pieces_moved};
use super::quality::{Checks, Part, is_small};
use super::survey::{choose_goals, choose_start};
use crate::budget::Budget;
use crate::climbing::{self, Wanted};
use crate::dice::Dice;
use crate::recipe::labels_beside;

/// What a step costs beside its searches.
const WORK_A_STEP: u64 = 30;

/// The positions for the last checks of a level, and for proving without them that it has no dead
/// end.
const MAX_CHECK_STATES: u64 = 100_000;
const MAX_SETTLING_STATES: u64 = 3_000_000;

/// The positions to explore for a draft: so many, and so many more for each move of its par.
const EXPLORED_STATES: (u64, u64) = (1000, 200);
/// Those to solve it with: so many, and so many more for the cube of its par.
const SOLVED_STATES: (u64, u64) = (1000, 20);
/// The steps without a gain that end a climb: so many, and so many more for each move of its par.
const MAX_IDLE_STEPS: (u64, u64) = (40, 12);

/// After so many first drafts that are too large to explore, a climb only solves its drafts.
const MAX_UNEXPLORED_DRAFTS: u64 = 8;

/// What is known of a draft that has a solution.
#[derive(Clone, Copy)]
struct Findings {
    par: u32,
    /// Whether it is known to have dead ends that it should not.
    is_unsafe: bool,
    /// The pieces that do not matter. They are counted once the par will do.
    spare_pieces: Option<u32>,
    /// How far it is from the other rules, which are checked once all else is right.
    faults: u32,
}

/// What a climb does with its drafts.
#[derive(Clone, Copy, PartialEq)]
enum Method {
    Explore,
    Solve,
    /// It has just one, from a census. That has the right par, and is not worth changing.
    Check,
}

pub(super) struct Climb<'a> {
    /// `None` if there was no room for one.
    draft: Option<Draft<'a>>,
    findings: Option<Findings>,
    method: Method,
    /// How far above the best par it aims, since that may be too low for all that must matter.
    lift: u32,
    /// The steps since it last came closer.
    idle: u64,
}

impl<'a> Climb<'a> {
    pub fn new(
        family: &'a Family,
        wanted: &Wanted,
        follows_a_repeat: bool,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Self {
        budget.spend(10 * WORK_A_STEP);
        let is_loose = follows_a_repeat || !wanted.is_choosy;
        let room = if wanted.is_choosy { 0 } else { wanted.window.1.saturating_sub(wanted.best) };
        let lift = if room > 0 { dice.between(0, room as usize) as u32 } else { 0 };
        let wanted = Wanted { best: wanted.best + lift, ..*wanted };
        let mut draft = Draft::new(family, wanted.best, is_loose, dice);
        let is_from_census = draft
            .as_mut()
            .and_then(|it| it.start_from_census(wanted.best, is_loose, dice, budget.stop()))
            .is_some();
        Self {
            draft,
            findings: None,
            method: if is_from_census { Method::Check } else { Method::Explore },
            lift,
            idle: 0,
        }
    }

    fn par(&self) -> u64 {
        self.findings.map_or(0, |it| it.par).into()
    }

    /// The par of `draft`, whose start and goals it may change, unless that is more than `slack`
    /// too high.
    fn survey(
        &mut self,
        draft: &mut Draft,
        wanted: &Wanted,
        slack: u32,
        dice: &mut Dice,
        checks: &mut Checks,
    ) -> Option<Findings> {
        let findings =
            |(par, is_unsafe)| Findings { par, is_unsafe, spare_pieces: None, faults: 0 };
        if self.method == Method::Explore {
            checks.limits = Limits::states(EXPLORED_STATES.0 + EXPLORED_STATES.1 * self.par());
            if let Some(mut graph) = checks.explore(&draft.layout) {
                if self.findings.is_none() || dice.percent(50) {
                    choose_goals(draft, &mut graph, wanted, dice);
                }
                return choose_start(draft, &graph, wanted, dice).map(findings);
            } else if !draft.family.is_roomy()
                || self.findings.is_some()
                || self.idle < MAX_UNEXPLORED_DRAFTS
            {
                return None;
            }
            self.method = Method::Solve;
        }
        checks.limits = Limits::states(match self.method {
            Method::Check => MAX_CHECK_STATES,
            _ => SOLVED_STATES.0 + SOLVED_STATES.1 * self.par().pow(3),
        });
        let par =
            checks.solve(&draft.layout, wanted.best.saturating_add(slack)).solved()?.len() as u32;
        (par > 0).then(|| findings((par, false)))
    }
}

impl climbing::Climb for Climb<'_> {
    fn is_stalled(&self) -> bool {
        let is_over = match self.method {
            Method::Check => self.idle > 0 || self.findings.is_some(),
            _ => self.idle > MAX_IDLE_STEPS.0 + MAX_IDLE_STEPS.1 * self.par(),
        };
        is_over || self.draft.is_none()
    }

    fn step(&mut self, wanted: &Wanted, dice: &mut Dice, budget: &mut Budget) -> Option<Level> {
        let wanted = &Wanted { best: wanted.best + self.lift, ..*wanted };
        budget.spend(WORK_A_STEP);
        let is_untried = self.findings.is_none() && self.idle == 0;
        self.idle += 1;
        let mut draft = self.draft.clone()?;
        if !is_untried {
            draft.change(dice)?;
        }
        let before = self.findings.map_or(u32::MAX, |it| it.distance(&draft, wanted));
        let mut checks = Checks::new(Limits::default(), budget.stop());
        let mut findings = self.survey(&mut draft, wanted, before.min(2), dice, &mut checks);
        let level =
            findings.as_mut().and_then(|it| it.complete(&draft, wanted, before, &mut checks));
        budget.spend(checks.work);

        let after = findings.map_or(u32::MAX, |it| it.distance(&draft, wanted));
        if after <= before {
            self.idle = if after < before { 0 } else { self.idle };
            (self.draft, self.findings) = (Some(draft), findings);
        }
        level
    }
}

impl Findings {
    /// How far its draft is from what is wanted.
    fn distance(&self, draft: &Draft, wanted: &Wanted) -> u32 {
        let off = 2 * self.par.abs_diff(wanted.best) + 3 * u32::from(self.is_unsafe);
        // Until the pieces are checked, half of them are taken to be spare.
        let rest = self
            .spare_pieces
            .filter(|_| wanted.admits(self.par))
            .map(|spare| 2 * spare + self.faults);
        off + rest.unwrap_or(draft.layout.pieces.len() as u32)
    }

    /// Finds out as much more as could keep `draft` within a `distance`, and gives its level if it
    /// is one.
    fn complete(
        &mut self,
        draft: &Draft,
        wanted: &Wanted,
        distance: u32,
        checks: &mut Checks,
    ) -> Option<Level> {
        if self.is_unsafe || !wanted.admits(self.par) {
            return None;
        }
        checks.limits = Limits::states(MAX_CHECK_STATES);
        self.spare_pieces = Some(0);
        for piece in pieces_to_check(draft.family, &draft.layout) {
            if self.spare_pieces > Some(0) && self.distance(draft, wanted) > distance {
                return None;
            } else if checks.is_spare(piece, &draft.layout, self.par) != Some(false) {
                self.spare_pieces = self.spare_pieces.map(|count| count + 1);
            }
        }
        if self.spare_pieces > Some(0) {
            return None;
        }
        finish(draft.family, draft.layout.clone(), self.par, checks)
            .map_err(|faults| self.faults = faults)
            .ok()
    }
}

/// The pieces that must matter. One that is alone in having something to do surely does.
fn pieces_to_check(family: &Family, layout: &Layout) -> Vec<Part> {
    let aimed = layout.pieces.iter().filter(|piece| !piece.is_stopper()).count();
    let is_in_doubt =
        |&index: &usize| !family.allows_spare && (aimed > 1 || layout.pieces[index].is_stopper());
    (0..layout.pieces.len()).filter(is_in_doubt).map(Part::Piece).collect()
}

/// The level of a `layout` whose pieces all matter, or else how far it is from being one.
fn finish(
    family: &Family,
    mut layout: Layout,
    par: u32,
    checks: &mut Checks,
) -> Result<Level, u32> {
    if is_small(&layout) && !family.allows_decoys && clear_decoys(family, &mut layout, par, checks)?
    {
        let mut pieces = pieces_to_check(family, &layout).into_iter();
        if pieces.any(|piece| checks.is_spare(piece, &layout, par) != Some(false)) {
            return Err(1);
        }
    }
    let board = labelled(family, layout);
    checks.limits = Limits::default();
    // It has that par, so only a search that was stopped finds no solution.
    let solution = checks.solve(&board, par).solved().ok_or(1_u32)?;
    board.replay(&solution).expect("a generated solution keeps the plain rules");
    match faults(family, &board, &solution, checks) {
        0 => Ok(family.standard.proven(board.into(), Solution::Moves(solution))),
        faults => Err(faults),
    }
}

/// Takes away the rocks and walls that do not matter, and says whether there were any. The error
/// counts those that the recipe's ranges keep.
fn clear_decoys(
    family: &Family,
    layout: &mut Layout,
    par: u32,
    checks: &mut Checks,
) -> Result<bool, u32> {
    let (bare, mut has_cleared) = (&family.bare, false);
    let least_rocks = bare.blockers.len() + family.rocks.start();
    let least_walls = bare.walls.len() + family.walls.start() + 2 * family.corners.start();
    // What mattered may no longer do so once something else has gone.
    loop {
        let (count, mut kept) = (layout.blockers.len() + layout.walls.len(), 0);
        let rocks = (bare.blockers.len()..layout.blockers.len()).rev().map(Part::Rock);
        for part in rocks.chain((bare.walls.len()..layout.walls.len()).rev().map(Part::Wall)) {
            if checks.is_spare(part, layout, par).ok_or(1_u32)? {
                let without = part.taken_from(layout);
                match without.blockers.len() >= least_rocks && without.walls.len() >= least_walls {
                    true => *layout = without,
                    false => kept += 1,
                }
            }
        }
        if count == layout.blockers.len() + layout.walls.len() {
            return if kept > 0 { Err(kept) } else { Ok(has_cleared) };
        }
        has_cleared = true;
    }
}

/// How far a level is from `require`, and from having no dead end if it may not.
fn faults(family: &Family, board: &Board, solution: &[Move], checks: &mut Checks) -> u32 {
    let must_be_safe = family.must_be_safe(solution.len() as u32);
    let needs_outlook =
        family.required.iter().any(|it| !matches!(it.0, Measure::Pieces | Measure::PiecesMoved));
    checks.limits = Limits::states(MAX_CHECK_STATES);
    let graph = (must_be_safe || needs_outlook).then(|| checks.explore(board)).flatten();
    let outlook = graph.map(|graph| graph.pars().outlook(0));
    checks.limits = Limits::states(MAX_SETTLING_STATES);
    let mut is_safe = None;
    let mut is_safe = || {
        *is_safe.get_or_insert_with(|| {
            outlook.map_or_else(|| checks.settles(board), |it| it.dead_ends == 0)
        })
    };

    let mut faults = 0;
    for &(measure, range) in &family.required {
        let value = match (measure, outlook) {
            (Measure::Pieces, _) => board.pieces.len() as u64,
            (Measure::PiecesMoved, _) => pieces_moved(board, solution) as u64,
            (Measure::Positions, Some(it)) => it.positions,
            (Measure::ShortestSolutions, Some(it)) => it.shortest_solutions,
            (Measure::DeadEnds, Some(it)) => it.dead_ends,
            (Measure::DeadEndShare, Some(it)) => dead_end_share(&it),
            (Measure::MovesToDeadEnd, Some(it)) => {
                it.moves_to_dead_end.map_or(u32::MAX, |it| it).into()
            }
            (Measure::DeadEnds | Measure::DeadEndShare, None) if is_safe() => 0,
            (Measure::MovesToDeadEnd, None) if is_safe() => u32::MAX.into(),
            (_, None) => return 4,
        };
        // Counts of positions are far larger than those of moves.
        faults += (u64::BITS - range.distance(value).leading_zeros()).min(4);
    }
    faults + u32::from(faults == 0 && must_be_safe && !is_safe())
}

/// `layout` in order, with `R` for its ruby and letters for its other pieces. The template's keep
/// their own.
fn labelled(family: &Family, mut layout: Layout) -> Board {
    let ruby = layout.ruby_index();
    ruby.into_iter().for_each(|ruby| layout.pieces[ruby].id = "R".into());
    layout.pieces.sort_by_key(|piece| (piece.id != "R", piece.first_cell()));
    let labels =
        labels_beside(family.bare.pieces.iter().map(|it| it.id.as_str()).chain(["R"]).collect());
    layout
        .pieces
        .iter_mut()
        .filter(|it| it.id.is_empty())
        .zip(labels)
        .for_each(|(piece, label)| piece.id = label);
    layout.blockers.sort_unstable();
    layout.holes.sort_by_key(|hole| hole.cell);
    layout.walls = layout.distinct_walls();
    Board::new(layout).expect("a draft is a valid board")
}
