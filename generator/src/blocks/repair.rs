//! From a start at the right par to a level that keeps the quality rules.
//!
//! A piece or a blocker that does not matter is no reason to throw a start away: by definition it
//! can be lifted without changing par. And a piece that the solution leaves alone can be turned
//! into blockers, which cannot open a shorter solution. Both are done as far as the recipe's ranges
//! allow.

use slidegen_levels::board::{Board, CellSet, Layout, PieceKind};

use super::candidate::Candidate;
use super::draft::{has_opal, petrified};
use super::family::{Family, empty_cells};
use super::preferences::Preferences;
use super::quality::{Part, walled_off};
use crate::budget::Budget;

/// The most positions for deciding whether a part matters. A level that needs more is dropped.
const MAX_CHECK_STATES: u64 = 100_000;

/// Why a start was given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rejection {
    /// A search was too large to decide a rule.
    Undecided,
    FrozenPiece,
    SparePiece,
    SpareBlockers,
    SpareOpal,
    SpareGates,
    SpareGoal,
    WalledOff,
    /// It does not meet `require`.
    Unmet,
}

struct Repair<'a, 'b> {
    level: Candidate,
    family: &'a Family,
    wanted: &'a Preferences,
    budget: &'a mut Budget<'b>,
}

/// The candidate within the rules. `frozen` lists its pieces that are known to be.
pub(super) fn repair(
    level: Candidate,
    frozen: &[usize],
    family: &Family,
    wanted: &Preferences,
    budget: &mut Budget,
) -> Result<Candidate, Rejection> {
    let frozen = Vec::from_iter(frozen.iter().map(|&index| level.board.pieces[index].id.clone()));
    let mut repair = Repair { level, family, wanted, budget };
    // Lifting things leaves the others needed, but a new blocker may not.
    while repair.clear_idle_pieces(&frozen)? {}
    repair.fill_walled_off()?;
    repair.lift_spare_blockers()?;
    repair.check_the_rest()?;
    Ok(repair.level)
}

impl Repair<'_, '_> {
    fn matters(&mut self, part: Part) -> Result<bool, Rejection> {
        let mut can_solve = |board: &Board, moves| {
            self.budget
                .search(board, MAX_CHECK_STATES, |search| search.solve(board, moves))
                .map(|it| it.is_some())
        };
        part.matters(&self.level.board, self.level.par(), &mut can_solve)
            .ok_or(Rejection::Undecided)
    }

    /// Whether the family allows `layout`, which has lost something.
    fn may_become(&self, layout: &Layout) -> bool {
        let Self { family, wanted, level, .. } = self;
        empty_cells(layout) <= family.most_empty(level.par())
            && (has_opal(layout) || !wanted.opal)
            && family.pieces.iter().all(|rule| {
                *rule.count.start() == 0 || rule.tally(&layout.pieces) >= *rule.count.start()
            })
    }

    fn change_to(&mut self, layout: Layout) -> bool {
        self.may_become(&layout) && Board::new(layout).map(|board| self.level.board = board).is_ok()
    }

    /// Goes once through the idle pieces, the `frozen` ones first, and lifts or petrifies those
    /// that may not stay. Says whether any was petrified after another had been left as needed.
    fn clear_idle_pieces(&mut self, frozen: &[String]) -> Result<bool, Rejection> {
        let (family, board) = (self.family, &self.level.board);
        let idle = self.level.trace().idle(board);
        let mut ids = Vec::from_iter(idle.into_iter().map(|index| board.pieces[index].id.clone()));
        ids.sort_by_key(|id| !frozen.contains(id));
        let (mut any_needed, mut again) = (false, false);
        for id in ids {
            let is_banned = frozen.contains(&id) && !family.allowed.frozen;
            if family.allowed.spare_pieces && !is_banned {
                continue;
            }
            let index =
                self.level.board.pieces.iter().position(|it| it.id == id).expect("it is there");
            let matters = self.matters(Part::Piece(index));
            if matters == Ok(true) && !is_banned {
                any_needed = true;
                continue;
            }
            let (board, rejection) = (
                self.level.board.clone(),
                match matters {
                    _ if is_banned => Rejection::FrozenPiece,
                    Err(undecided) => undecided,
                    Ok(_) => Rejection::SparePiece,
                },
            );
            if family.floor.pins(&board.pieces[index]) {
                return Err(rejection);
            }
            if matters == Ok(false) && self.change_to(Part::Piece(index).taken_from(&board)) {
                continue;
            }
            if !petrified(family, board.into_layout(), index).is_some_and(|it| self.change_to(it)) {
                return Err(rejection);
            }
            again |= any_needed;
        }
        Ok(again)
    }

    fn fill_walled_off(&mut self) -> Result<(), Rejection> {
        let (family, cells) = (self.family, walled_off(&self.level.board));
        if family.allowed.walled || cells.is_empty() {
            return Ok(());
        }
        let mut layout = self.level.board.clone().into_layout();
        layout.blockers.extend(&cells);
        let is_allowed = cells.iter().all(|&cell| family.floor.buildable.contains(cell))
            && family.blockers_on(&layout) <= *family.blockers.end()
            && Board::new(layout.clone()).is_ok_and(|it| empty_cells(&it) >= family.least_empty);
        (is_allowed && self.change_to(layout)).then_some(()).ok_or(Rejection::WalledOff)
    }

    /// A group stays whether it matters or not if the template, a symmetry or the range asks for
    /// it.
    fn lift_spare_blockers(&mut self) -> Result<(), Rejection> {
        let family = self.family;
        if family.allowed.spare_blockers || family.is_large() || family.is_symmetric {
            return Ok(());
        }
        let blockers = CellSet::from_iter(self.level.board.blockers.iter().copied());
        for group in blockers.intersection(&family.floor.buildable).groups() {
            let (part, count) = (Part::Blockers(&group), family.blockers_on(&self.level.board));
            if count == *family.blockers.start() || self.matters(part)? {
                continue;
            }
            let lighter = part.taken_from(&self.level.board);
            if !(family.blockers.contains(&family.blockers_on(&lighter)) && self.change_to(lighter))
            {
                return Err(Rejection::SpareBlockers);
            }
        }
        Ok(())
    }

    fn check_the_rest(&mut self) -> Result<(), Rejection> {
        let (allowed, board) = (self.family.allowed, self.level.board.clone());
        let mut parts = Vec::new();
        for (index, piece) in board.pieces.iter().enumerate() {
            if piece.kind() == PieceKind::Opal && !allowed.spare_opals {
                parts.push((Part::Opal(index), Rejection::SpareOpal));
            }
            if piece.goal.is_some() && !piece.is_ruby && !allowed.spare_goals {
                parts.push((Part::Goal(index), Rejection::SpareGoal));
            }
        }
        if !board.gates.is_empty() && !allowed.spare_gates {
            parts.push((Part::Gates, Rejection::SpareGates));
        }
        for (part, rejection) in parts {
            if !self.matters(part)? {
                return Err(rejection);
            }
        }
        let moves = self.level.trace().moves;
        let unmoved = Vec::from_iter((0..moves.len()).filter(|&index| !moves[index]));
        if !allowed.frozen && !unmoved.is_empty() {
            let frozen =
                self.budget.search(&board, MAX_CHECK_STATES, |it| it.frozen(&board, &unmoved));
            if !frozen.ok_or(Rejection::Undecided)?.is_empty() {
                return Err(Rejection::FrozenPiece);
            }
        }
        let is_met =
            self.family.required.are_met_by(&self.level, self.family.floor.cells(), self.budget);
        is_met.then_some(()).ok_or(Rejection::Unmet)
    }
}
