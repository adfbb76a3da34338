//! From a start at the right par to a level that keeps the quality rules.
//!
//! A piece that the solution leaves alone is no reason to throw a start away. If it is spare, it can
//! be lifted, by definition, without changing par. And whatever it is, it can be turned into blockers:
//! that leaves the solution as it is and cannot open a shorter one. Either is done as far as the
//! recipe's ranges of empty cells and blockers allow.

use std::collections::HashMap;

use slidegen_levels::blocks::{Board, Move};
use slidegen_solver::Limits;
use slidegen_solver::blocks::frozen;

use super::draft::{OPAL, petrified};
use super::family::Family;
use super::quality::{beats, idle, walled_off, without};
use crate::budget::Budget;

/// The most positions for deciding one rule about one piece.
const RULING: u64 = 10_000;

/// A board and a shortest solution of it.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub board: Board,
    pub solution: Vec<Move>,
}

impl Candidate {
    pub fn par(&self) -> u32 {
        self.solution.len() as u32
    }

    /// The rows plus the columns between the ruby and its goal.
    pub(super) fn travel(&self) -> u32 {
        let ruby = self.board.ruby();
        ruby.goal.map_or(0, |goal| goal.distance(ruby.corner))
    }

    /// The candidate within the rules and with its final labels; `None` if it cannot be brought
    /// within them, or if that cannot be decided. `stuck` lists pieces known to be frozen.
    pub(super) fn polish(
        mut self,
        family: &Family,
        stuck: &[usize],
        budget: &mut Budget,
    ) -> Option<Self> {
        let stuck: Vec<String> =
            stuck.iter().map(|&index| self.board.pieces[index].id.clone()).collect();
        // Lifting a piece leaves the needed ones needed, but a new blocker may not.
        while self.clear_idle(family, &stuck, budget)? {}
        if !family.allow_walled {
            let mut layout = self.board.into_layout();
            layout.blockers.extend(walled_off(&layout));
            let allowed = layout.blockers.len() <= family.most_blockers
                && layout.empty_cells() >= family.least_empty;
            self.board = Board::new(layout).ok().filter(|_| allowed)?;
        }
        if !family.allow_frozen {
            let mut positions = 0;
            let stuck = frozen(
                &self.board,
                &idle(&self.board, &self.solution),
                &Limits::states(RULING),
                &mut |progress| {
                    positions = progress.positions;
                    true
                },
            );
            budget.spend_search(positions, self.board.pieces.len());
            stuck.ok().filter(Vec::is_empty)?;
        }
        self.relabel();
        // The solver's word is not enough: only what the plain rules accept is ever written.
        self.board.replay(&self.solution).is_ok().then_some(self)
    }

    /// Goes once through the idle pieces, the `stuck` ones first, and lifts or petrifies those that
    /// may not stay. Says whether any was petrified after another had been left as needed.
    fn clear_idle(
        &mut self,
        family: &Family,
        stuck: &[String],
        budget: &mut Budget,
    ) -> Option<bool> {
        let ids = idle(&self.board, &self.solution)
            .into_iter()
            .map(|index| self.board.pieces[index].id.clone());
        let mut ids: Vec<String> = ids.collect();
        ids.sort_by_key(|id| !stuck.contains(id));
        let (mut any_needed, mut again) = (false, false);
        for id in ids {
            let banned = stuck.contains(&id) && !family.allow_frozen;
            if family.allow_spare && !banned {
                continue;
            }
            let index = self.board.pieces.iter().position(|piece| piece.id == id)?;
            let lighter = without(&self.board, index);
            let may_lift = id != OPAL && lighter.empty_cells() <= family.most_empty(self.par());
            let mut needed = None;
            if !banned || (may_lift && family.is_airy(self.par())) {
                let positions;
                (needed, positions) = beats(&lighter, self.par(), Limits::states(RULING));
                budget.spend_search(2 * positions, lighter.pieces.len());
            }
            match needed {
                Some(true) if !banned => any_needed = true,
                Some(false) if may_lift => self.board = lighter,
                _ => {
                    self.board = Board::new(petrified(family, self.board.clone(), index)?).ok()?;
                    again |= any_needed;
                }
            }
        }
        Some(again)
    }

    /// Puts the ruby first, as `R`, and the other pieces in reading order, as `a`, `b` and so on.
    fn relabel(&mut self) {
        let letters =
            ('a'..='z').chain('A'..='Z').filter(|&letter| letter != 'R').map(String::from);
        let labels = ["R".to_owned()]
            .into_iter()
            .chain(letters)
            .chain((52..).map(|number| format!("p{number}")));
        let mut layout = self.board.clone().into_layout();
        layout.blockers.sort_unstable();
        layout.pieces.sort_by_key(|piece| (!piece.is_ruby(), piece.first_cell()));
        let renamed = layout
            .pieces
            .iter_mut()
            .zip(labels)
            .map(|(piece, label)| (std::mem::replace(&mut piece.id, label.clone()), label));
        let renamed: HashMap<String, String> = renamed.collect();
        self.solution.iter_mut().for_each(|it| it.piece.clone_from(&renamed[&it.piece]));
        self.board = Board::new(layout).expect("labels do not repeat");
    }
}
