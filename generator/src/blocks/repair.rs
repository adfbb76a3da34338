//! From a start at the right par to a level that keeps the quality rules.
//!
//! A piece or a blocker that does not matter is no reason to throw a start away: by definition it
//! can be lifted without changing par. And a piece that the solution leaves alone can be turned
//! into blockers, which cannot open a shorter solution. Both are done as far as the recipe's ranges
//! allow. In a symmetric start, a thing is lifted or turned only together with its images.
//!
//! A start with no proven par is held to the same rules, by the searches of [`lengths`].

use std::collections::BTreeSet;

use slidegen_levels::board::{Axis, Board, Layout, Side};
use slidegen_solver::blocks::Bounded;

use super::decoys::with_decoys;
use super::draft::has_opal;
use super::family::Family;
use super::lengths;
use super::preferences::Preferences;
use super::required::meets_required;
use super::trace::Trace;
use crate::budget::Budget;
use crate::climbing::{Candidate, finish};
use crate::dice::Dice;
use crate::layouts::{empty_cells, walled_off};
use crate::mechanics::Part;
use crate::mechanics::blockers::BLOCKERS;
use crate::mechanics::pieces::PIECES;

/// The most positions for deciding whether a part matters. A level that needs more is dropped.
const MAX_CHECK_STATES: u64 = 100_000;
/// How long a slot refuses levels in which too few decoys find room, by `Family::usual_work`.
const DECOY_PATIENCE: u64 = 40;

/// Each of its steps gives `None` if the start must be given up.
struct Repair<'a, 'b> {
    level: Candidate,
    family: &'a Family,
    wanted: &'a Preferences,
    dice: &'a mut Dice,
    budget: &'a mut Budget<'b>,
}

/// `start` as a finished level, if its penalty is within the `tolerance` and it can be brought
/// within the rules. `frozen` lists its pieces that are known to be.
pub(super) fn repair(
    start: Candidate,
    frozen: &[usize],
    family: &Family,
    wanted: &Preferences,
    tolerance: u32,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Option<Candidate> {
    wanted.penalty(family, &start, &Trace::of(&start)).filter(|&penalty| penalty <= tolerance)?;
    let frozen = Vec::from_iter(frozen.iter().map(|&index| start.board.pieces[index].id.clone()));
    let mut repair = Repair { level: start, family, wanted, dice, budget };
    // Lifting things leaves the others needed, but a new blocker may not.
    while repair.clear_idle_pieces(&frozen)? {}
    repair.fill_walled_off()?;
    repair.add_decoys()?;
    repair.lift_spare_blockers()?;
    let board = &repair.level.board;
    let is_allowed = repair.may_become(board) && repair.is_full_enough(board);
    if !(is_allowed && repair.keeps_the_other_rules()?) {
        return None;
    }
    let mut layout = repair.level.board.into_layout();
    layout.exit = exit(&layout).filter(|_| family.has_exit);
    let level = finish(&family.floor, layout, repair.level.solution)?;
    Some(Candidate { at_least: repair.level.at_least, ..level })
}

/// A side that the ruby's goal lies against, and through which the ruby could slide on.
fn exit(layout: &Layout) -> Option<Side> {
    let sides = match layout.pieces[0].axis {
        Axis::Both => &[Side::Bottom, Side::Right, Side::Top, Side::Left][..],
        Axis::Horizontal => &[Side::Right, Side::Left],
        Axis::Vertical => &[Side::Bottom, Side::Top],
    };
    sides.iter().copied().find(|&side| layout.exit_cells(side).is_some())
}

impl Repair<'_, '_> {
    fn matters(&mut self, part: &Part) -> Option<bool> {
        if self.level.at_least.is_some() {
            return lengths::matters(part, &self.level, self.budget);
        }
        part.matters_within(&self.level.board, self.level.par(), MAX_CHECK_STATES, self.budget)
    }

    /// Whether the family allows `layout`, which may have lost something.
    fn may_become(&self, layout: &Layout) -> bool {
        let Self { family, wanted, .. } = self;
        (family.has_decoys || self.is_full_enough(layout))
            && (has_opal(layout) || !wanted.opal)
            && family.floor.rules.iter().all(|rule| {
                *rule.count.start() == 0 || rule.tally(&layout.pieces) >= *rule.count.start()
            })
    }

    fn is_full_enough(&self, layout: &Layout) -> bool {
        empty_cells(layout) <= self.family.most_empty(self.level.par())
    }

    fn add_decoys(&mut self) -> Option<()> {
        let Self { level, family, wanted, dice, budget } = self;
        if wanted.pieces == 0 {
            return Some(());
        }
        let layout = with_decoys(level, family, wanted, dice, budget);
        if family.is_sparse(&layout) && budget.spent() < DECOY_PATIENCE * family.usual_work() {
            return None;
        }
        self.change_to(layout)
    }

    fn change_to(&mut self, layout: Layout) -> Option<()> {
        self.level.board = Board::new(layout).ok().filter(|board| self.may_become(board))?;
        Some(())
    }

    /// Goes once through the idle pieces, the `frozen` ones first, and lifts or petrifies those
    /// that may not stay. Says whether any was petrified after another had been left as needed.
    fn clear_idle_pieces(&mut self, frozen: &[String]) -> Option<bool> {
        let (family, board) = (self.family, &self.level.board);
        let idle = Trace::of(&self.level).idle(board);
        let mut idle = Vec::from_iter(idle.into_iter().map(|it| board.pieces[it].id.clone()));
        idle.sort_by_key(|id| !frozen.contains(id));
        let (mut any_needed, mut again) = (false, false);
        for id in &idle {
            let is_banned = frozen.contains(id) && !family.allows_frozen;
            // On a large board, lifting it would free more positions than a search can check.
            let is_a_decoy = family.has_decoys && family.floor.is_large();
            if (family.allows_spare(&PIECES) || is_a_decoy) && !is_banned {
                continue;
            }
            let layout = Layout::clone(&self.level.board);
            // It may have gone with an image of its own.
            let Some(index) = layout.pieces.iter().position(|it| it.id == *id) else { continue };
            let mut part = Part { mechanic: &PIECES, indices: vec![index] };
            let mut matters = self.matters(&part);
            if matters == Some(true) && !is_banned {
                any_needed = true;
                continue;
            }
            let twins = family.draft(layout.clone(), true, self.dice).twins(index);
            // Four or eight images hardly ever all have a part, so those need only matter together.
            // Nor do two, on a board too large for a proof.
            let matter_together = family.floor.mirror.order() > 2 || self.level.at_least.is_some();
            let may_stay = !is_banned && (family.has_decoys || matter_together);
            if !twins.iter().all(|&it| idle.contains(&layout.pieces[it].id)) {
                // Its image has a part, so it can only stay.
                may_stay.then_some(())?;
                continue;
            } else if family.floor.pins(&layout.pieces[index]) {
                return None;
            } else if twins.len() > 1 {
                part.indices = twins;
                matters = self.matters(&part);
                if matters == Some(true) && may_stay {
                    any_needed = true;
                    continue;
                }
            }
            if matters != Some(false) || self.change_to(part.removed_from(&layout)).is_none() {
                self.change_to(family.petrified(layout, &part.indices)?)?;
                again |= any_needed;
            }
        }
        Some(again)
    }

    fn fill_walled_off(&mut self) -> Option<()> {
        let (family, cells) = (self.family, walled_off(&self.level.board));
        if family.allows_walled || cells.is_empty() {
            return Some(());
        }
        self.change_to(family.blocked(Layout::clone(&self.level.board), &cells)?)?;
        (empty_cells(&self.level.board) >= family.least_empty).then_some(())
    }

    /// A group stays whether it matters or not if the template, a named symmetry or the range asks
    /// for it. Any other goes with its images, so they must not matter together either.
    fn lift_spare_blockers(&mut self) -> Option<()> {
        let family = self.family;
        if family.allows_spare(&BLOCKERS) || family.names_pattern {
            return Some(());
        }
        let groups = |board: &Board| BLOCKERS.suspects(board, &[], Some(&family.floor.bare));
        let mut kept = 0;
        while family.blockers_on(&self.level.board) > *family.blockers.start()
            && let Some(part) = groups(&self.level.board).get(kept)
        {
            if self.matters(part)? {
                kept += 1;
            } else {
                let (board, pattern) = (&self.level.board, family.floor.pattern);
                let images =
                    part.indices.iter().flat_map(|&it| BLOCKERS.with_images(board, pattern, it));
                let indices = Vec::from_iter(BTreeSet::from_iter(images));
                let all = Part { mechanic: &BLOCKERS, indices };
                if all.indices != part.indices && self.matters(&all)? {
                    return None;
                }
                let lighter = all.removed_from(&self.level.board);
                self.change_to(
                    Some(lighter).filter(|it| family.blockers.contains(&family.blockers_on(it)))?,
                )?;
            }
        }
        Some(())
    }

    /// Whether it keeps the rules that cannot be repaired.
    fn keeps_the_other_rules(&mut self) -> Option<bool> {
        let (family, Candidate { board, solution, .. }) = (self.family, self.level.clone());
        for part in family.quotas.suspects(&family.floor, &board, &solution) {
            let is_repaired = part.mechanic.is(&PIECES) || part.mechanic.is(&BLOCKERS);
            if !is_repaired && !self.matters(&part)? {
                return Some(false);
            }
        }
        let moves = Trace::of(&self.level).moves;
        let unmoved = Vec::from_iter((0..moves.len()).filter(|&index| !moves[index]));
        let has_frozen = match self.level.at_least {
            _ if family.allows_frozen || unmoved.is_empty() => false,
            Some(_) => !lengths::all_can_move(&board, &unmoved, self.budget),
            None => {
                let frozen = |it: &mut Bounded| it.frozen(&board, &unmoved);
                !self.budget.search(&board, MAX_CHECK_STATES, frozen)?.is_empty()
            }
        };
        Some(!has_frozen && meets_required(family, &self.level, self.budget))
    }
}
