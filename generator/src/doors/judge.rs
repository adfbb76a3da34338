//! Scoring a draft of doors by how far it is from what is wanted.
//!
//! Left to itself, each further detour makes the proof several times as dear, and a climb soon grinds
//! to a halt. So the work of the proof counts against a draft: a detour is worth having if it at most
//! doubles that. Between detours, the climb drifts toward drafts that are cheaper to prove.

use slidegen_levels::board::Layout;

use super::family::Family;
use super::lengths;
use super::measures::{doors_by_move, unused_doors};
use super::trial::{MAX_CHECK_STATES, Solved, Standing, is_safe};
use crate::budget::Budget;
use crate::climbing::{Candidate, Climber, Rated, finish};
use crate::layouts::numbered;
use crate::mechanics::Part;

/// What a step costs beside its search, for each piece.
const WORK_A_PIECE: u64 = 6;

/// A proof counts as this much dearer than it is, since a step has other costs too.
const WORK_BESIDE_PROOF: u64 = 300;

/// What the proof of a draft counts as, if only a quick search has solved it.
const QUICK_WORK: u64 = 8000;

/// What a missing detour or bottleneck weighs, against a piece that leaves too early.
const DETOUR_WEIGHT: u32 = 2;

/// And what a part weighs that does not matter.
const SPARE_WEIGHT: u32 = 3;

/// The positions for deciding whether a part raises par, beside those that the level's own proof
/// took.
const MIN_CHECK_STATES: u64 = 300;

/// How far a draft is from what is wanted, with what matters most first.
#[derive(Clone, Copy, Default)]
pub(super) struct Distance {
    /// The changes that its plan and the recipe's ranges still ask for.
    pub broken_keys: u32,
    /// Without a solution, the fewest pieces that the search left on the board.
    pub pieces_left: u32,
    /// Its difficulty, its other measures and its spare parts, and until those are right the work of
    /// its proof.
    pub off_target: u32,
    /// They are counted once all else is right.
    pub unused_doors: u32,
}

impl Distance {
    pub fn score(self) -> i64 {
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

/// How the solution of a draft was found.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Search {
    #[default]
    Failed,
    /// By a step's own search, in so much work.
    Exact { work: u64 },
    /// By those of [`lengths`].
    Quick,
}

#[derive(Default)]
pub(super) struct Notes {
    pub detours: u32,
    pub search: Search,
    /// Whether its looks are right, and its parts matter.
    pub lacks_only_detours: bool,
    pub level: Option<Candidate>,
    /// The parts that are not shown to matter.
    pub spare: Vec<Part>,
}

/// A draft with its solution.
pub(super) struct Trial {
    pub layout: Layout,
    pub solved: Solved,
    pub search: Search,
    /// How many of the looks it lacks that its plan prefers.
    pub looks: u32,
}

/// Scores a draft that has a solution, unless it falls short of what is `needed`.
pub(super) fn judge(
    climber: &mut Climber<Family>,
    trial: Trial,
    needed: i64,
    budget: &mut Budget,
) -> Option<Rated<Notes>> {
    let Climber { family, plan, dice, target, .. } = climber;
    let Trial { layout, solved, search, looks } = trial;
    let work = if let Search::Exact { work } = search { work } else { QUICK_WORK };
    let (pace, is_rated) = (solved.pace, solved.standing == Standing::Rated);
    let difficulty = pace.detours + if family.counts_par { layout.door_moves() } else { 0 };
    let faults = |detours| {
        let missed =
            target.is_strict.then(|| pace.missed_preferences(family, plan, &layout, detours));
        pace.faults(family, &layout, detours) + looks + missed.unwrap_or(0)
    };
    // The rules of the level to come hold on the way there too.
    let loss = faults(pace.detours + target.best.saturating_sub(difficulty));
    let off = DETOUR_WEIGHT * difficulty.abs_diff(target.best) + loss;
    let score_with = |spare: usize| {
        let off_target = with_work(off + SPARE_WEIGHT * spare as u32, work);
        Distance { off_target, ..Distance::default() }.score()
    };
    let mut notes = Notes { detours: pace.detours, search, ..Notes::default() };
    let is_fit = !is_rated && target.admits(difficulty) && faults(pace.detours) == 0;
    // Parts are made to matter from the start, while the searches that show it are cheap.
    let draft = plan.draft(&family.floor, layout, dice);
    let most_positions = (MIN_CHECK_STATES + work).min(MAX_CHECK_STATES);
    for part in family.quotas.dealt_parts(&draft) {
        if score_with(notes.spare.len()) < needed && !(is_fit && notes.spare.is_empty()) {
            return None;
        } else if !lengths::matters(&part, &draft.layout, &solved, most_positions, budget) {
            notes.spare.push(part);
        }
    }
    notes.lacks_only_detours = looks == 0 && notes.spare.is_empty();
    let (layout, mut score) = (draft.layout, score_with(notes.spare.len()));
    if is_fit && notes.spare.is_empty() {
        match family.level(numbered(layout.clone()), &solved, budget) {
            Ok(level) => (notes.level, score) = (Some(level), score.max(needed)),
            Err(unused_doors) => score += Distance { unused_doors, ..Distance::default() }.score(),
        }
    }
    let loss = 2 * i64::from(loss) + notes.spare.len().min(2) as i64;
    Some(Rated::new(layout, difficulty, score, loss, notes))
}

impl Family {
    /// The level as it is to be stored, or else the number of its doors that are not used. Dead ends
    /// that it may not have count as one.
    fn level(
        &self,
        layout: Layout,
        solved: &Solved,
        budget: &mut Budget,
    ) -> Result<Candidate, u32> {
        let solution = solved.moves.spelt_out(&layout);
        budget.spend(12 * work_of(&layout));
        let mut level = finish(&self.floor, layout, solution).ok_or(u32::MAX)?;
        if let Standing::Confirmed(detours) = solved.standing {
            level.at_least = Some(detours + level.board.door_moves());
        }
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

/// The work of a step on `layout`, beside its search.
pub(super) fn work_of(layout: &Layout) -> u64 {
    WORK_A_PIECE * (layout.pieces.len() as u64 + 4)
}
