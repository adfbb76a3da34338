//! Climbing from a random draft to a level.
//!
//! Each step changes the draft a little, searches it briefly, and keeps the change unless the draft
//! is now farther from what is wanted. Most kept steps change nothing that is measured, and it is
//! by drifting so that a climb finds its next detour. One that has long gained nothing starts
//! afresh.

use slidegen_levels::board::{Board, Layout};
use slidegen_levels::{Grade, Level, Solution};
use slidegen_solver::doors::{Route, trial};
use slidegen_solver::{Limits, Outcome};

use super::draft::Draft;
use super::family::{Family, Measure};
use super::maker::DoorMaker;
use super::plan::Plan;
use super::quality::{Spares, doors_by_move, excess_free_pieces, unused_doors};
use crate::budget::Budget;
use crate::climbing::{self, Wanted};
use crate::dice::Dice;
use crate::recipe::labels_beside;

/// What a step costs beside its search, for each piece.
const WORK_A_PIECE: u64 = 6;

// The next three were tuned on `cargo bench --bench doors`.

/// The positions that a step's search may find for each detour that the draft has, beside about
/// one for each cell. A draft that needs more is slow to climb from.
const STATES_A_DETOUR: u64 = 25;

/// The steps without gain after which a climb is given up, for each piece, at four detours.
const PATIENCE_A_PIECE: u64 = 15;

/// What a missing detour or bottleneck weighs, against a piece that leaves too early.
const DETOUR_WEIGHT: u32 = 2;

/// The positions for deciding whether a lock or a colourless piece raises par.
const MAX_CHECK_STATES: u64 = 20_000;

/// What is known of a draft.
#[derive(Clone, Default)]
struct Findings {
    misfit: u32,
    blemishes: u32,
    route: Option<Route>,
    /// Without a route, the fewest pieces that the search left on the board.
    stuck: u32,
    /// The doors, locks and pieces that do not matter. They are counted once all else is right.
    spares: u32,
}

pub(super) struct Climb<'a> {
    maker: &'a DoorMaker,
    family: &'a Family,
    plan: Plan,
    layout: Layout,
    findings: Findings,
    /// The steps since it last came closer.
    idle: u64,
}

impl<'a> Climb<'a> {
    pub fn new(
        maker: &'a DoorMaker,
        wanted: &Wanted,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Self {
        let family = &maker.family;
        let (detours, coloured) = match maker.counts_par {
            true => split_par(family, wanted.best, dice),
            false => (wanted.best, usize::MAX),
        };
        let plan = Plan::draw(family, detours, coloured, dice);
        let mut draft = Draft { family, plan: &plan, dice, layout: family.bare.clone() };
        draft.place();
        let layout = draft.layout;
        budget.spend(20 * WORK_A_PIECE * (layout.pieces.len() as u64 + 4));
        let findings = Findings { misfit: u32::MAX, ..Findings::default() };
        Self { maker, family, plan, layout, findings, idle: 0 }
    }
}

impl climbing::Climb for Climb<'_> {
    fn is_stalled(&self) -> bool {
        self.idle
            > PATIENCE_A_PIECE * (self.layout.pieces.len() as u64 + 4) * (4 + self.detours()) / 8
    }

    fn step(&mut self, wanted: &Wanted, dice: &mut Dice, budget: &mut Budget) -> Option<Level> {
        let mut draft =
            Draft { family: self.family, plan: &self.plan, dice, layout: self.layout.clone() };
        draft.change();
        budget.spend(WORK_A_PIECE * (draft.layout.pieces.len() as u64 + 4));
        self.idle += 1;
        let misfit = draft.misfit();
        if misfit > self.findings.misfit
            || draft.layout == self.layout && misfit == self.findings.misfit
        {
            return None;
        }
        let mut findings = Findings { misfit, blemishes: draft.blemishes(), ..Findings::default() };
        let layout = draft.layout;
        if misfit == 0 {
            self.search(&layout, wanted, &mut findings, budget);
        }
        let before = self.distance(&self.layout, &self.findings, wanted);
        let mut level = None;
        if self.distance(&layout, &findings, wanted) <= before
            && self.will_do(&layout, &findings, wanted)
        {
            match self.finish(&layout, findings.route.as_ref()?, budget) {
                Ok(finished) => level = Some(finished),
                Err(spares) => findings.spares = spares,
            }
        }
        let after = self.distance(&layout, &findings, wanted);

        if after <= before {
            self.idle = if after < before { 0 } else { self.idle };
            (self.layout, self.findings) = (layout, findings);
        }
        level
    }
}

impl Climb<'_> {
    fn detours(&self) -> u64 {
        self.findings.route.as_ref().map_or(0, Route::detours).into()
    }

    fn search(
        &self,
        layout: &Layout,
        wanted: &Wanted,
        findings: &mut Findings,
        budget: &mut Budget,
    ) {
        let exits = if self.maker.counts_par { layout.coloured().count() as u32 } else { 0 };
        let limits =
            Limits::states(self.family.size.area() as u64 + 10 + STATES_A_DETOUR * self.detours());
        let found = trial(layout, wanted.window.1.saturating_sub(exits), limits, budget.stop());
        budget.spend(found.work);
        match found.outcome {
            Outcome::Solved(route) => findings.route = Some(route),
            _ => findings.stuck = found.fewest_left.max(1),
        }
    }

    /// How far a draft is from what is wanted, with what matters most first.
    fn distance(&self, layout: &Layout, findings: &Findings, wanted: &Wanted) -> [u32; 4] {
        let off = findings.route.as_ref().map_or(0, |route| {
            let difficulty = self.difficulty(layout, route);
            // The rules of the level to come hold on the way there too.
            let detours = route.detours() + wanted.best.saturating_sub(difficulty);
            (DETOUR_WEIGHT * difficulty.abs_diff(wanted.best))
                .saturating_add(self.faults(layout, findings, detours, wanted))
        });
        [findings.misfit, findings.stuck, off, findings.spares]
    }

    /// How far a solved draft is from the rules for a level of so many `detours`.
    fn faults(&self, layout: &Layout, findings: &Findings, detours: u32, wanted: &Wanted) -> u32 {
        let Some(route) = &findings.route else { return u32::MAX };
        let (family, is_easy) =
            (self.family, self.maker.standard.bands.grade(detours) == Grade::Easy);
        let mut faults = 3 * family.distance(Measure::Detours, route.detours())
            + family.distance(Measure::FreePieces, route.free_pieces())
            + 4 * family.distance(Measure::Bottlenecks, route.bottlenecks());
        if !is_easy {
            faults += excess_free_pieces(route.free_pieces(), layout);
        }
        if wanted.is_choosy {
            let wants_more = !is_easy && family.required(Measure::Bottlenecks).is_none();
            faults += findings.blemishes
                + DETOUR_WEIGHT * u32::from(wants_more && route.bottlenecks() < 2);
        }
        faults
    }

    fn will_do(&self, layout: &Layout, findings: &Findings, wanted: &Wanted) -> bool {
        findings.route.as_ref().is_some_and(|route| {
            wanted.admits(self.difficulty(layout, route))
                && self.faults(layout, findings, route.detours(), wanted) == 0
        })
    }

    /// The level as it is to be stored, or else the number of things in it that do not matter.
    fn finish(&self, layout: &Layout, route: &Route, budget: &mut Budget) -> Result<Level, u32> {
        let mut spares =
            Spares::new(layout, route.detours(), Limits::states(MAX_CHECK_STATES), budget.stop());
        let count = |found: Option<Vec<usize>>| found.map_or(1, |pieces| pieces.len() as u32);
        let spare = count(spares.locks()) + count(spares.colourless());
        budget.spend(spares.work);
        if spare > 0 {
            // Any unused doors are yet to be counted, and must not make a mended draft look worse.
            return Err(spare + layout.doors.len() as u32);
        }
        budget.spend(20 * WORK_A_PIECE * layout.pieces.len() as u64);
        let mut layout = self.labelled(layout.clone());
        let solution = route.moves(&layout);
        layout.pieces.sort_by_key(|piece| piece.first_cell());
        layout.blockers.sort_unstable();
        layout.doors.sort_by_key(|door| (door.side as u8, door.start));
        let board = Board::new(layout).expect("a draft is a valid board");
        board.replay(&solution).expect("a generated solution keeps the plain rules");
        match unused_doors(&board, &doors_by_move(&board, &solution)).len() {
            0 => Ok(self.maker.standard.proven(board.into(), Solution::Moves(solution))),
            unused => Err(unused as u32),
        }
    }

    /// `layout` with letters for its pieces, in reading order. The template's keep their own.
    fn labelled(&self, mut layout: Layout) -> Layout {
        let pinned = &self.family.bare.pieces;
        let labels = labels_beside(pinned.iter().map(|it| it.id.as_str()).collect());
        let mut others = Vec::from_iter(&mut layout.pieces[pinned.len()..]);
        others.sort_by_key(|piece| piece.first_cell());
        others.into_iter().zip(labels).for_each(|(piece, label)| piece.id = label);
        layout
    }

    fn difficulty(&self, layout: &Layout, route: &Route) -> u32 {
        route.detours() + if self.maker.counts_par { layout.coloured().count() as u32 } else { 0 }
    }
}

/// The detours to plan for a level of this `par`, and the most coloured pieces. Unless `require`
/// says otherwise, a quarter of its moves or more are detours.
fn split_par(family: &Family, par: u32, dice: &mut Dice) -> (u32, usize) {
    let beyond_a_full_board = par.saturating_sub(family.open_cells() as u32 / 3);
    let mut detours = dice.between(par as usize / 5, par as usize / 4) as u32;
    if let Some(pieces) = family.required(Measure::Pieces) {
        detours = detours.min(par.saturating_sub(pieces.low()));
    }
    if let Some(range) = family.required(Measure::Detours) {
        detours = detours.clamp(range.low(), range.high().unwrap_or(u32::MAX));
    }
    let coloured = (par.saturating_sub(detours) as usize).max(*family.colours.start());
    (detours.max(beyond_a_full_board), coloured)
}
